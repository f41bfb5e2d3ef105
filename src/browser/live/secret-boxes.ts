import type { CDPSession, Frame, Page } from "playwright";
import { hasLoaded, sessionOf } from "../frames.js";
import type { Box } from "../screenshot.js";

// Chromium's own record of the layout is read, so that no script runs in the page, and no secret is handed to it.

type Snapshot = Awaited<ReturnType<typeof snapshotOf>>;
type Piece = { text: string; box: Box };
type Finds = (text: string) => boolean;

/** A frame's box and its document's differ by a border. Any more, and the frame is scaled. */
const BORDER = 24;
/** The browser draws these itself, so they are in no text of the layout. */
const DRAWN_ATTRIBUTES = ["placeholder", "alt", "label"];

// biome-ignore lint/nursery/useExplicitReturnType: Playwright does not export the protocol's types
function snapshotOf(cdp: CDPSession) {
  return cdp.send("DOMSnapshot.captureSnapshot", { computedStyles: [] });
}

/** Each text and field of a document and of the frames that share its process, with where it is in the window. */
function piecesOf(snapshot: Snapshot, index: number, view: Box, isTop: boolean): Piece[] {
  const { strings, documents } = snapshot;
  const { nodes, layout, scrollOffsetX = 0, scrollOffsetY = 0 } = documents[index] as Snapshot["documents"][number];
  const drawn = new Map(layout.nodeIndex.map((node, at) => [node, at]));
  const byNode = (data?: { index: number[]; value: number[] }): Map<number, number> =>
    new Map(data?.index.map((node, at) => [node, data.value[at] ?? -1]));
  const [values, areas, frames] = [nodes.inputValue, nodes.textValue, nodes.contentDocumentIndex].map(byNode);
  const isScaled = Math.abs((layout.bounds[0]?.[2] ?? 0) - view.width) > BORDER;
  const margin = isTop ? 0 : BORDER;
  const boxOf = (node: number): Box | undefined => {
    const [x = 0, y = 0, width = 0, height = 0] = layout.bounds[drawn.get(node) ?? -1] ?? [];
    if (!drawn.has(node)) return undefined;
    const place = { x: view.x + x - scrollOffsetX, y: view.y + y - scrollOffsetY };
    return isScaled ? view : { ...place, width: width + margin, height: height + margin };
  };
  const parentOf = (node: number): number => nodes.parentIndex?.[node] ?? -1;
  const nameOf = (node: number): string | undefined => strings[nodes.nodeName?.[node] ?? -1];
  const boxAround = (node: number): Box | undefined =>
    node < 0 ? undefined : (boxOf(node) ?? boxAround(parentOf(node)));
  const named = (nodes.attributes ?? []).flatMap((pairs, node) =>
    pairs.flatMap((name, at): Piece[] => {
      const isDrawn = at % 2 === 0 && DRAWN_ATTRIBUTES.includes(strings[name] ?? "");
      const [text, box] = [
        isDrawn && strings[pairs[at + 1] ?? -1],
        isDrawn && (strings[name] === "label" ? boxAround(node) : boxOf(node)),
      ];
      return text && box ? [{ text, box }] : [];
    }),
  );
  const written = (nodes.parentIndex ?? []).flatMap((parent, node): Piece[] => {
    // A list draws its options' text itself.
    const isOption = nameOf(parent) === "OPTION";
    const box = isOption ? boxAround(node) : boxOf(node);
    const inner = frames?.get(node);
    if (!box) return [];
    if (inner !== undefined) return piecesOf(snapshot, inner, { ...box, width: box.width - margin }, false);
    const laidOut = isOption ? nodes.nodeValue?.[node] : layout.text[drawn.get(node) ?? -1];
    const text = strings[values?.get(node) ?? areas?.get(node) ?? laidOut ?? -1];
    return text ? [{ text, box }] : [];
  });
  return [...written, ...named];
}

/** The least number from 0 to `most` for which `holds`, which holds for `most`. */
function leastFor(most: number, holds: (count: number) => boolean): number {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Those that hold a secret, alone or with their neighbours, as the boxes of a code do. */
function secretPieces(pieces: Piece[], finds: Finds): Piece[] {
  const holds = (some: Piece[]): boolean => finds(some.map(({ text }) => text).join(""));
  const found = new Set(
    finds(pieces.map(({ text }) => text).join("\n")) ? pieces.filter(({ text }) => finds(text)) : [],
  );
  for (let rest = pieces.filter((piece) => !found.has(piece)); holds(rest); ) {
    const end = leastFor(rest.length, (count) => holds(rest.slice(0, count)));
    const length = leastFor(end, (count) => holds(rest.slice(end - count, end)));
    for (const piece of rest.slice(end - length, end)) found.add(piece);
    rest = rest.slice(end);
  }
  return [...found];
}

/** A frame has a session of its own only when it is in another process than its parent. */
async function piecesApart(frame: Frame): Promise<Piece[]> {
  const cdp = await frame
    .page()
    .context()
    .newCDPSession(frame)
    .catch((error) => {
      if (!/separate CDP session/.test(error.message)) throw error;
    });
  if (!cdp) return [];
  const holder = await frame.frameElement();
  try {
    const box = await holder.boundingBox();
    return box ? piecesOf(await snapshotOf(cdp), 0, box, false) : [];
  } finally {
    await Promise.all([cdp.detach(), holder.dispose()]);
  }
}

/** Where in the window a secret is drawn. Rejects when some frame cannot be looked at. */
export async function secretBoxes(tab: Page, size: { width: number; height: number }, finds: Finds): Promise<Box[]> {
  const top = sessionOf(tab).then(async (cdp) => piecesOf(await snapshotOf(cdp), 0, { x: 0, y: 0, ...size }, true));
  const inner = tab.frames().filter((frame) => frame.parentFrame() && hasLoaded(frame));
  const parts = await Promise.all([top, ...inner.map(piecesApart)]);
  return parts.flatMap((pieces) => secretPieces(pieces, finds)).map(({ box }) => box);
}

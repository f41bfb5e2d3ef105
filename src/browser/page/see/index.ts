import type { Control, PageContent, PageSnapshot } from "../../../page/index.js";
import { truncate } from "../../../util/text.js";
import { latestAction } from "../activity/cause.js";
import { isBusy } from "../activity/settle.js";
import { pendingTimers } from "../activity/timers.js";
import { currentRevision, observe } from "../changes.js";
import { boxMaker, tidy } from "../dom.js";
import { idOf } from "../ids.js";
import type { FramePlace, Pieces } from "../protocol.js";
import { listCollections } from "./collections.js";
import { listControls } from "./controls.js";
import { listNotices } from "./notices.js";
import { listPassages, visibleText } from "./passages.js";
import { piecesOf } from "./pieces.js";
import { readPrices } from "./prices.js";
import { isHeading, regionOf, topDialog } from "./regions.js";
import { assignRoles } from "./roles.js";
import { contextOf, isCell } from "./rows.js";
import { columnOf } from "./tables.js";
import { buildTree, type DomNode, drawnAlike, findAbove, isDomNode, type Tree, textOf } from "./tree.js";
import { assignWidgetRoles, describeWidgets } from "./widgets.js";

/** The last look at this document, against which a control is checked just before it is used. */
interface Look {
  tree: Tree;
  controls: Map<DomNode, Control>;
  revision: number;
  page: PageSnapshot;
}

const ROW_LEVELS = 8;
/** The longest time between two frames of an animation. */
const FRAME_MS = 100;

let last: Look | undefined;

/** The last look's tree stands while the page is drawn the same, and with it all that was worked out from it. */
function treeWithRoles(): Tree {
  observe(document);
  const tree = buildTree();
  readPrices(tree);
  assignRoles(tree);
  assignWidgetRoles(tree);
  const unchanged = last?.revision === currentRevision() && last.page.url === location.href;
  return last && unchanged && drawnAlike(tree, last.tree) ? last.tree : tree;
}

export function look(): Look {
  const tree = treeWithRoles();
  const dialog = topDialog(tree);
  const controls = listControls(tree, dialog?.modal ? dialog.node.element : undefined);
  describeWidgets(tree, controls);
  const heading = tree.nodes.findLast((node) => node.tag === "h1" && !node.hiddenBy && textOf(node));
  const page = {
    url: location.href,
    title: tidy(document.title),
    heading: heading && truncate(textOf(heading), 200),
    controls: [...controls.values()],
    viewport: boxMaker()(new DOMRect(0, 0, innerWidth, innerHeight)),
    dialog: dialog && { region: regionOf(dialog.node), text: dialog.text, modal: dialog.modal },
    notices: listNotices(tree),
    busy: isBusy("idle"),
    leaving: latestAction()?.awaitsView || undefined,
  };
  last = { tree, controls, revision: currentRevision(), page };
  return last;
}

/** The last look, or a new one if the document has changed since. */
export function currentLook(): Look {
  return last?.revision === currentRevision() ? last : look();
}

export function read(): PageContent {
  const { tree, page } = look();
  const animating = pendingTimers().some(({ delay }) => delay <= FRAME_MS) || undefined;
  return { ...page, animating, passages: listPassages(tree, page.controls), collections: listCollections(tree) };
}

export function pageText(): string {
  return visibleText(treeWithRoles());
}

/** The pieces of text in a control, in its row, and on the page around it. Undefined when it has gone. */
export function piecesAround(element: Element): Pieces | undefined {
  const { tree, controls } = currentLook();
  const node = tree.byElement.get(element);
  if (!node) return undefined;
  const context = controls.get(node)?.context;
  const row = context && findAbove(node, (outer) => outer.block && contextOf(outer) === context, ROW_LEVELS);
  const cells = (row ? row.children.filter(isDomNode).filter(isCell) : []).map((cell) => ({
    column: columnOf(cell) ?? "",
    pieces: piecesOf(cell),
  }));
  const { section } = controls.get(node) ?? {};
  const heading = section && tree.nodes.find((one) => isHeading(one) && textOf(one) === section);
  return {
    section: heading ? piecesOf(heading) : [],
    own: piecesOf(node),
    row: row ? piecesOf(row) : [],
    cells,
    page: piecesOf(tree.root),
  };
}

/** The controls that a CSS selector finds; an element that is not one is offered as plain text. */
export function select(selector: string): Control[] {
  const { tree, controls } = look();
  const boxOf = boxMaker();
  const asText = (node: DomNode): Control => {
    const box = boxOf(node.element.getBoundingClientRect());
    return { id: idOf(node.element), role: "text", label: textOf(node), region: regionOf(node), box };
  };
  return tree.nodes
    .filter(({ element }) => element.matches(selector))
    .map((node) => controls.get(node) ?? asText(node));
}

/** Where a frame sits in this document; undefined when it cannot be seen. */
export function placeOfFrame(frame: Element): FramePlace | undefined {
  const { tree, page } = currentLook();
  const node = tree.byElement.get(frame);
  if (!node || node.hiddenBy || frame.clientWidth < 2 || frame.clientHeight < 2) return undefined;
  const region = regionOf(node);
  const covered = page.dialog?.modal === true && region !== page.dialog.region;
  const title = tidy(frame.getAttribute("title") ?? frame.getAttribute("aria-label"));
  return { id: idOf(frame), region, title, covered };
}

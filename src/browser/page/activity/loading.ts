import { fold } from "../../../language/fold.js";
import { STILL_LOADING } from "../../../language/lexicon/notices.js";
import { STATUS_NOUNS } from "../../../language/lexicon/states.js";
import type { Loading } from "../../../page/index.js";
import { isShown, shownText } from "../messages/describe.js";
import { placeholders, spinners } from "../see/spinners.js";
import { lullMs } from "./arrivals.js";
import { LOAD, latestAction, now } from "./cause.js";
import { missedRequests } from "./failures.js";
import { requestsInFlight } from "./requests.js";
import { streamsSilentMs } from "./streams.js";
import { pendingTimers } from "./timers.js";

const LONGEST_SIGN = 60;
const MAY_BE_SIGN = /ing\b|wait/i;
const CELLS = "td, [role=cell], [role=gridcell]";

/** A bare word under the label Status, as when a lorry is being loaded. */
function isStatus(holder: Element): boolean {
  const cell = holder.closest("td, dd") ?? holder;
  const header = cell instanceof HTMLTableCellElement ? cell.closest("table")?.rows[0]?.cells[cell.cellIndex] : null;
  const namesStatus = (label?: Element | null): boolean =>
    STATUS_NOUNS.has(/(\w+)\W*$/.exec(fold(label?.textContent ?? ""))?.[1] ?? "");
  return /^\w+$/.test(shownText(cell)) && [cell.previousElementSibling, header].some(namesStatus);
}

/** Only what is on the screen counts, since a list that grows as one scrolls always ends in "Loading more…". */
function saysLoading(isIdle: boolean): boolean {
  const texts = document.createTreeWalker(document.body ?? document, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const { parentElement: holder, nodeValue } = node;
    const text = nodeValue?.trim() ?? "";
    if (!holder || text.length > LONGEST_SIGN || !MAY_BE_SIGN.test(text) || holder.closest("a, button")) continue;
    const isSign = [text, shownText(holder)].some((words) => STILL_LOADING.test(fold(words)));
    if (isSign && !(isIdle && isStatus(holder)) && isShown(holder) && holder.getBoundingClientRect().top < innerHeight)
      return true;
  }
  return false;
}

/** Until its document comes, a frame holds an empty one that its parent may look at, whatever its origin. */
function framesOnTheirWay(): string[] {
  const isWaiting = (frame: HTMLIFrameElement): boolean =>
    frame.contentDocument?.URL === "about:blank" &&
    /^https?:/.test(frame.src) &&
    isShown(frame) &&
    (frame.loading !== "lazy" || frame.getBoundingClientRect().top < innerHeight);
  const own = self !== top && document.readyState === "loading" && /^https?:/.test(document.URL) ? [document.URL] : [];
  return [...own, ...[...document.querySelectorAll("iframe")].filter(isWaiting).map(({ src }) => src)];
}

export function loading(): Loading {
  const requests = requestsInFlight().flatMap(({ cause, at, fetched }) => {
    // A request that is made again as soon as it is answered is a poll.
    const path = fetched?.url.split("?")[0];
    const repeats = cause.requests?.filter(({ url, status }) => status && url.split("?")[0] === path).length ?? 0;
    const matters = (cause.kind === "action" || cause === LOAD) && (repeats === 0 || now() - at < 1000);
    return matters ? { url: fetched?.url ?? "", ageMs: now() - at, forLastAction: cause === latestAction() } : [];
  });
  const timers = pendingTimers().flatMap(({ cause, due, delay, repeats }) =>
    (cause === LOAD || cause === latestAction()) && !repeats && delay > 20
      ? { dueInMs: due - now(), forLastAction: cause !== LOAD }
      : [],
  );
  const tables = [...document.querySelectorAll("table, [role=grid], [role=table]")];
  const isFilled = (cell: Element): boolean =>
    cell.textContent?.trim() !== "" || cell.querySelector("input, img, svg") !== null;
  const bars = placeholders();
  const hollow =
    bars !== undefined || tables.some((table) => ![...table.querySelectorAll(CELLS)].some(isFilled) && isShown(table));
  const silentMs = Math.min(...streamsSilentMs());
  const ticks = pendingTimers().flatMap(({ cause, due, repeats = false }) =>
    cause.kind === "action" ? [] : { dueInMs: due - now(), repeats },
  );
  const says = saysLoading(requests.length + timers.length === 0 && silentMs === Infinity);
  const spinning = says || spinners().length > 0 || bars === "pulsing" || (bars === "still" && silentMs < Infinity);
  return {
    requests,
    frames: framesOnTheirWay(),
    timers,
    ticks,
    says,
    spinning,
    hollow,
    missed: missedRequests(),
    lullMs: lullMs(),
    silentMs: silentMs < Infinity ? silentMs : undefined,
  };
}

import { fold } from "../../../language/fold.js";
import { STILL_LOADING } from "../../../language/lexicon/notices.js";
import type { Loading } from "../../../page/index.js";
import { isShown, shownText } from "../messages/describe.js";
import { spinners } from "../see/spinners.js";
import { LOAD, latestAction, now } from "./cause.js";
import { requestsInFlight } from "./requests.js";
import { pendingTimers } from "./timers.js";

const LONGEST_SIGN = 60;
const CELLS = "td, [role=cell], [role=gridcell]";

function saysLoading(): boolean {
  const lines = document.body ? shownText(document.body).split(/[\n\t]+/) : [];
  return lines.some((line) => line.length < LONGEST_SIGN && STILL_LOADING.test(fold(line)));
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
  const hollow = tables.some((table) => !table.querySelector(CELLS) && isShown(table));
  return { requests, timers, spinning: spinners().length > 0 || saysLoading(), hollow };
}

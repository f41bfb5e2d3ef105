import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright";
import { sessionOf } from "../frames.js";
import type { Moment } from "./moment.js";

const FROM_THE_BAR = ["typed", "address_bar", "auto_bookmark", "generated", "keyword"];
const LAG = { tries: 20, everyMs: 25 };

interface History {
  currentIndex: number;
  entries: { id: number; url: string; userTypedURL: string; transitionType: string }[];
}

interface Listener {
  onMove(move: Pick<Moment, "kind" | "url">): void;
  onDialog(how: Moment["dialog"]): void;
}

/** Hears what a person does outside a tab's page: its address bar, its Back and Forward buttons, and its native dialogs. */
export async function watchBrowserBar(tab: Page, { onMove, onDialog }: Listener): Promise<void> {
  const cdp = await sessionOf(tab);
  let last: History = { currentIndex: -1, entries: [] };
  let asked = "";
  cdp.on("Page.javascriptDialogOpening", ({ type }) => {
    asked = type;
  });
  cdp.on("Page.javascriptDialogClosed", ({ result }) =>
    onDialog(asked === "alert" ? undefined : !result ? "cancelled" : asked === "prompt" ? "prompt" : undefined),
  );
  /** The page tells of a navigation before the browser's history has it. */
  const historyAt = async (url: string, tries = LAG.tries): Promise<History> => {
    const history = await cdp.send("Page.getNavigationHistory").catch(() => last);
    const isThere = history.entries[history.currentIndex]?.url === url;
    return isThere || tries === 0 ? history : sleep(LAG.everyMs).then(() => historyAt(url, tries - 1));
  };
  const compare = async (url: string, isNewDocument: boolean): Promise<void> => {
    const now = await historyAt(url);
    const [before, entry] = [last, now.entries[now.currentIndex]];
    const moved = before.entries.findIndex(({ id }) => id === entry?.id) - before.currentIndex;
    last = now;
    if (!entry || moved === 0) return;
    if (before.entries.some(({ id }) => id === entry.id)) onMove({ kind: moved < 0 ? "back" : "forward" });
    // An entry that a script pushes takes after the one that it is pushed from.
    else if (FROM_THE_BAR.includes(entry.transitionType) && isNewDocument)
      onMove({ kind: "browse", url: entry.userTypedURL || entry.url });
  };
  last = await historyAt(tab.url());
  cdp.on("Page.frameNavigated", ({ frame }) => frame.parentId || compare(frame.url + (frame.urlFragment ?? ""), true));
  cdp.on("Page.navigatedWithinDocument", ({ url }) => compare(url, false));
  await cdp.send("Page.enable");
}

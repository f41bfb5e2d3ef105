import type { Page } from "playwright";
import { sessionOf } from "../frames.js";
import type { Moment } from "./moment.js";

const FROM_THE_BAR = ["typed", "address_bar", "auto_bookmark", "generated", "keyword"];

interface Listener {
  onMove(move: Pick<Moment, "kind" | "url">): void;
  onDialog(how: Moment["dialog"]): void;
}

/** Hears what a person does outside a tab's page: its address bar, its Back and Forward buttons, and its native dialogs. */
export async function watchBrowserBar(tab: Page, { onMove, onDialog }: Listener): Promise<void> {
  const cdp = await sessionOf(tab);
  let last = await cdp.send("Page.getNavigationHistory");
  let asked = "";
  cdp.on("Page.javascriptDialogOpening", ({ type }) => {
    asked = type;
  });
  cdp.on("Page.javascriptDialogClosed", ({ result }) =>
    onDialog(asked === "alert" ? undefined : !result ? "cancelled" : asked === "prompt" ? "prompt" : undefined),
  );
  const compare = async (isNewDocument: boolean): Promise<void> => {
    const now = await cdp.send("Page.getNavigationHistory");
    const [before, entry] = [last, now.entries[now.currentIndex]];
    const moved = before.entries.findIndex(({ id }) => id === entry?.id) - before.currentIndex;
    last = now;
    if (!entry || moved === 0) return;
    if (before.entries.some(({ id }) => id === entry.id)) onMove({ kind: moved < 0 ? "back" : "forward" });
    // An entry that a script pushes takes after the one that it is pushed from.
    else if (FROM_THE_BAR.includes(entry.transitionType) && isNewDocument)
      onMove({ kind: "browse", url: entry.userTypedURL || entry.url });
  };
  cdp.on("Page.frameNavigated", ({ frame }) => frame.parentId || compare(true).catch(() => {}));
  cdp.on("Page.navigatedWithinDocument", () => compare(false).catch(() => {}));
  await cdp.send("Page.enable");
}

import type { Obstacle } from "../../browser/index.js";
import { leastCommittal } from "../../gate/index.js";
import type { Control, PageSnapshot } from "../../page/index.js";
import { SurefootError } from "../../util/index.js";
import { perform } from "./perform.js";
import type { Turn } from "./turn.js";
import { nameOf } from "./words.js";

/** Closes a banner or pop-up by the control that agrees to least. One that has been typed into is the task's own. */
export async function dismiss(turn: Turn, controls: Control[], page: PageSnapshot): Promise<boolean> {
  const way = controls.some(({ role, filled }) => role === "textbox" && filled) ? undefined : leastCommittal(controls);
  if (!way) return false;
  turn.run.report.note("A pop-up is in the way");
  return (await perform(turn, { gesture: "click", control: way }, { control: way, page })) !== undefined;
}

/** What has been tried against the obstacles of one action, so that nothing is tried twice. */
export type Tried = Set<string>;

function once(tried: Tried, remedy: string): boolean {
  return !tried.has(remedy) && Boolean(tried.add(remedy));
}

async function uncover(turn: Turn, { cover = "", coverControls = [] }: Obstacle, tried: Tried): Promise<boolean> {
  const page = await turn.see();
  const within = page.controls.filter((control) =>
    coverControls.length > 0
      ? turn.session.snapshotter.isAmong(control, coverControls)
      : control.region === page.dialog?.region,
  );
  if (within.length > 0 && once(tried, within.map(({ id }) => id).join()) && (await dismiss(turn, within, page)))
    return true;
  // A list or calendar left open by an earlier step closes at Escape. So might a dialog, with what was typed in it.
  if (page.dialog || !once(tried, `escape ${cover}`)) return false;
  await turn.session.act({ gesture: "key", key: "Escape" }, turn.progress);
  return true;
}

async function openMenu(turn: Turn, { opener }: Obstacle, tried: Tried): Promise<boolean> {
  const page = await turn.see();
  const control = page.controls.find(({ id }) => id === opener);
  if (!control || !once(tried, control.id)) return false;
  const opened = await perform(turn, { gesture: "click", control }, { control, page });
  await turn.calm();
  return opened !== undefined;
}

function failure(control: Control, { obstacle, cover }: Obstacle): SurefootError {
  const name = `The ${nameOf(control)}`;
  if (obstacle === "disabled")
    return new SurefootError("disabled", `${name} is disabled.`, "A field may still be empty or invalid.");
  if (obstacle === "readonly") return new SurefootError("readonly", `${name} is read-only, and was left as it is.`);
  if (obstacle === "moving")
    return new SurefootError("timeout", `${name} never stood still for long enough to be pressed.`);
  return new SurefootError(
    "covered",
    `${name} is covered by ${cover ? `"${cover}"` : "something else"}.`,
    "Add a step that closes it.",
  );
}

/** Removes or waits out an obstacle. False when the control itself is no good, and another must be found. */
export async function overcome(turn: Turn, control: Control, obstacle: Obstacle, tried: Tried): Promise<boolean> {
  switch (obstacle.obstacle) {
    case "detached":
    case "changed":
      return false;
    case "hidden":
      if ((await openMenu(turn, obstacle, tried)) || once(tried, "hover")) return true;
      turn.unreachable.set(control.id, placeOf(control));
      return false;
    case "readonly":
      if (!once(tried, "idle")) throw failure(control, obstacle);
      await turn.calm();
      return true;
    case "covered":
      if (await uncover(turn, obstacle, tried)) return true;
  }
  if (turn.progress.expired) throw failure(control, obstacle);
  if (obstacle.obstacle !== "moving") await turn.nextChange();
  else await turn.session.nextFrame(turn.progress);
  return true;
}

export function placeOf({ box, hidden }: Control): string {
  return hidden ? "hidden" : box.join();
}

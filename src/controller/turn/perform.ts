import { type Action, type Effect, isObstacle, type Obstacle } from "../../browser/index.js";
import type { Press } from "../../gate/index.js";
import type { Found } from "./choose-control.js";
import { overcome, type Tried } from "./obstacles.js";
import type { Turn } from "./turn.js";
import { describeAction } from "./words.js";

export interface Basis extends Omit<Found, "control"> {
  /** For a key, the control that has the focus. */
  control?: Found["control"];
  /** Ask for approval whatever the control looks like. */
  stopBefore?: boolean;
  /** Opening the start page is not one of the task's actions. */
  counted?: boolean;
}

function pressOf(action: Action, { control, page }: Basis): Press {
  switch (action.gesture) {
    case "click":
      return { gesture: control?.checked === undefined ? "click" : "tick", control, page };
    case "choose":
      return {
        gesture: "choose",
        control,
        page,
        value: control?.options?.[action.option as number] ?? String(action.option),
      };
    case "type":
      return { gesture: "type", control, page, value: action.text };
    case "key":
      return { gesture: "key", control, page, key: action.key };
    case "click_away":
      return { gesture: "click", page };
    case "back":
    case "forward":
    case "reload":
    case "close_tab":
      return { gesture: "browse", page };
    default:
      return { gesture: action.gesture, control, page };
  }
}

/** One action: clear the way, pass the gate, act. Undefined when its control went stale, with nothing done. */
export async function perform(turn: Turn, action: Action, basis: Basis): Promise<Effect | undefined> {
  const { run, session, progress } = turn;
  const { guard, report } = run;
  const control = "control" in action ? action.control : undefined;
  const press = pressOf(action, basis);
  const risk = guard.riskOf(press, { ...basis, stopBefore: basis.stopBefore || turn.setting.stopsBefore?.(press) });
  const tried: Tried = new Set();
  if (basis.counted !== false) run.spend("actions", 0);

  const attempt = async (): Promise<Effect | Obstacle> => {
    await guard.ready(progress);
    // Nobody is asked to approve a press that could not be made.
    const doubtful = control && (control.hidden || control.covered || risk || tried.size > 0);
    const obstacle = doubtful ? await session.approach(control, progress) : undefined;
    if (obstacle && (action.gesture !== "attach" || obstacle.obstacle !== "hidden")) return obstacle;
    if (!(await guard.admit(turn, press, risk))) return { obstacle: "changed" };
    return session.act(action, progress);
  };

  let acted = await attempt();
  while (isObstacle(acted)) {
    await guard.notPressed();
    if (!control || !(await overcome(turn, control, acted, tried))) return undefined;
    acted = await attempt();
  }
  if (basis.counted !== false) run.spend("actions");
  if (action.gesture !== "hover") run.said = [];
  run.lastPressed = control;
  turn.history.push(describeAction(action));
  report.log({ kind: "action", text: describeAction(action), ...basis.decision });
  return guard.pressed(turn, run.take(acted));
}

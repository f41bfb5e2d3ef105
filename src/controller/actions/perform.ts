import { basename } from "node:path";
import { type Action, isObstacle, type Obstacle } from "../../browser/index.js";
import { judgePress, type PlannedAction, riskOf } from "../../gate/index.js";
import { type Control, type Effect, nameOf, type PageSnapshot } from "../../page/index.js";
import { clip } from "../../util/index.js";
import type { ActionContext, ResolvedTarget } from "../context.js";
import { Clearing } from "./obstacles.js";

export interface PerformOptions extends Partial<ResolvedTarget> {
  page: PageSnapshot;
  /** Ask for approval whatever the control looks like. */
  stopBefore?: boolean;
  /** False for what the budget of actions does not pay for, such as the start page or a calendar's further turns. */
  counted?: boolean;
}

/** The action as the gate sees it. For a key, `control` is the one that has the focus. */
function planned(action: Action, { control, page }: PerformOptions): PlannedAction {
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
    case "attach":
      return { gesture: "attach", control, page, value: basename(action.file) };
    case "key":
      return {
        gesture: "key",
        control: control && action.widget ? { ...control, form: undefined } : control,
        page,
        key: action.key,
      };
    case "expand":
      return { gesture: "click", page, expands: true };
    case "slide":
      return { gesture: "drag", control, page };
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

/** One action: clear the way, pass the gate, act. */
export async function perform(
  context: ActionContext,
  action: Action,
  options: PerformOptions,
): Promise<Effect | "stale"> {
  const { page, origin, meter, report } = context;
  const { driver, session, progress } = page;
  const control = "control" in action ? action.control : undefined;
  const plan = planned(action, options);
  const risk = riskOf(plan, { ...options, stopBefore: options.stopBefore || origin.stopsBefore?.(plan) });
  const clearing = new Clearing(page, {
    click: (one, on) => perform(context, { gesture: "click", control: one }, { control: one, page: on }),
    dismiss: (controls, on) => dismiss(context, controls, on),
  });
  if (options.counted !== false) meter.require("actions");

  let again = false;
  const act = async (): Promise<Effect | Obstacle> => {
    const acted = await session.act(action.gesture === "choose" ? { ...action, again } : action, progress);
    if (isObstacle(acted)) return acted;
    if (options.counted !== false) meter.add("actions");
    const record = driver.guard.lastAction;
    if (record && !["hover", "scroll"].includes(action.gesture)) driver.review.begin(context, record, acted);
    driver.lastUsed = control;
    page.lastRead = undefined;
    page.history.push(describeAction(action));
    report.log({ kind: "action", text: describeAction(action), ...options.decision });
    return driver.take(acted);
  };

  const noteBackdrop = async (): Promise<void> => {
    if (plan.gesture === "key" || (plan.control && !["hover", "scroll"].includes(plan.gesture)))
      plan.backdrop = await session.snapshotter.backdrop(plan.control?.id, progress);
  };

  await driver.review.beforeAction(page, plan);
  if (["click", "double_click", "key", "browse"].includes(plan.gesture) && action.gesture !== "click_away")
    await driver.entries.check(page, options.page);
  for (let isRetry = false; ; isRetry = true) {
    await page.ready();
    const noting = noteBackdrop();
    // Only an approval ahead of the action needs it yet. A frame answers in order, so it is there before any input.
    if (risk || !control) await noting;
    else noting.catch(() => {});
    // Nobody is asked to approve a press that could not be made.
    const doubtful = control && (control.hidden || control.covered || risk || isRetry);
    const ahead = doubtful ? await session.approach(control, progress) : undefined;
    const isBlocked = ahead && (action.gesture !== "attach" || ahead.obstacle !== "hidden");
    const acted = isBlocked ? ahead : await driver.guard.run(page, plan, risk, act);
    again ||= acted === "expired";
    if (acted === "expired") driver.review.dropLast();
    else if (!isObstacle(acted)) return acted;
    else if (!control || (await clearing.overcome(control, acted)) === "stale") return "stale";
  }
}

/** Closes a banner or pop-up by the control that agrees to least. One that has been typed into is the task's own. */
export async function dismiss(
  context: ActionContext,
  controls: Control[],
  page: PageSnapshot,
): Promise<"closed" | "left"> {
  if (controls.some(({ role, filled }) => role === "textbox" && filled)) return "left";
  // Nobody asked for this press, so no decider is offered one that the gate would stop.
  const harmless = controls.filter((control) => !judgePress({ gesture: "click", control, page }));
  const chosen = await context.decisions.classify("dismissal", page, { controls: harmless });
  const control = controls.find(({ id }) => id === chosen?.id);
  if (!control) return "left";
  context.page.driver.review.checkAnswered();
  context.report.note("A pop-up is in the way");
  return (await perform(context, { gesture: "click", control }, { control, page })) === "stale" ? "left" : "closed";
}

function describeAction(action: Action): string {
  switch (action.gesture) {
    case "type":
      return `type into ${nameOf(action.control)}`;
    case "choose": {
      const { control, option } = action;
      return `set ${nameOf(control)} to "${clip(typeof option === "number" ? (control.options?.[option] ?? "") : option)}"`;
    }
    case "attach":
      return `attach a file to ${nameOf(action.control)}`;
    case "drag":
      return `drag ${nameOf(action.control)} to ${nameOf(action.onto)}`;
    case "slide":
      return `drag ${nameOf(action.control)} to the ${action.side}`;
    case "key":
      return `press ${action.key}`;
    case "scroll":
      return `scroll ${action.where}`;
    case "browse":
      return `open ${action.url}`;
    default:
      return "control" in action
        ? `${[...(("modifiers" in action && action.modifiers) || []), action.gesture.replace("_", "-")].join("+")} ${nameOf(action.control)}`
        : action.gesture.replace("_", " ");
  }
}

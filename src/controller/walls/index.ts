import type { Control, PageSnapshot } from "../../page/index.js";
import { isSecretFact } from "../../secrets/index.js";
import { allSteps, describeStep, type Step } from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import type { RunSteps } from "../loop.js";
import { askPerson } from "../people.js";
import type { Run } from "../run.js";
import { isStepFailure } from "../stop.js";
import type { Setting, Turn } from "../turn/turn.js";
import { isChallengePage, mentionsCode, type Wall, wallOn } from "./signs.js";

export { type Wall, wallOn } from "./signs.js";

/** A step that fails this soon after signing in has met a refused password, and not a wall. */
const STEPS_OF_SIGNING_IN = 2;
const REFUSED = /\b(wrong|(in)?correct|invalid|not match|not recogni[sz]ed)\b/i;
const SIGN_OUT = /\b(log|sign) ?(out|off)\b/i;
const MOST_PAUSES_A_STEP = 3;
const pauses = new WeakMap<Setting, number>();

/** The fields that an answer can fill, by the name of the fact to ask for. */
function fieldsOf(wall: Wall, run: Run): [name: string, field: Control][] {
  if (wall.kind === "captcha") return [];
  const taken = run.values.facts();
  if (wall.kind === "code") return [["code" in taken ? "login_code" : "code", wall.field]];
  const user: [string, Control][] = wall.user ? [["username" in taken ? "login_name" : "username", wall.user]] : [];
  return [...user, ["password", wall.field]];
}

function messageFor(wall: Wall, host: string): string {
  if (wall.kind === "captcha") return `${host} shows a captcha. Solve it in the browser's window (--headed opens one).`;
  if (wall.kind === "code") return `${host} asks for a verification code.`;
  return `${host} asks to sign in. (A login saved with surefoot login avoids this.)`;
}

/** Pauses until a person has dealt with a wall, in the window or by giving what its fields ask for. */
export async function passWall(run: Run, wall: Wall, url: string, runSteps: RunSteps): Promise<void> {
  const fields = fieldsOf(wall, run);
  const message = messageFor(wall, URL.parse(url)?.host ?? "The site");
  const given = await askPerson(run, "needs_human", { message, facts: fields.map(([name]) => name) });
  const answered = fields.filter(([name]) => given.includes(name));
  // Nobody wrote these steps, so no standing approval covers them.
  const take = (step: Step, control?: Control): Promise<void> =>
    runSteps(run, [step], { author: "rescuer", index: run.report.step?.index ?? 1, move: { control } });
  try {
    for (const [name, control] of answered)
      await take({ kind: "enter", fields: [{ field: name.replaceAll("_", " "), value: `\${${name}}` }] }, control);
    if (answered.length === 0 || wall.kind === "captcha") return;
    // A code form may send itself at the last digit.
    const { controls } = await run.session.snapshotter.snapshot(run.progress());
    const at = controls.findIndex(({ id }) => id === wall.field.id);
    const button = controls
      .slice(at)
      .find(({ role, form, submits }) => role === "button" && form === wall.field.form && (submits || !form));
    if (at >= 0)
      await take(
        button ? { kind: "do", text: "click the button that continues" } : { kind: "press", key: "Enter" },
        run.values.redactor.deep(button),
      );
  } catch (error) {
    if (!isStepFailure(error)) throw error;
    run.report.note(`That did not get past: ${error.message}`);
  }
}

/** Whether the script deals with such a page itself, here or later, so that its failure is only a failure. */
function isScripted(wall: Wall, { run, step }: Turn, page: PageSnapshot): boolean {
  if (wall.kind === "captcha") return false;
  const steps = allSteps(run.script);
  const at = steps.indexOf(step);
  const refused = page.notices.some((notice) => REFUSED.test(notice));
  const nearby = steps.slice(refused ? 0 : Math.max(0, at - STEPS_OF_SIGNING_IN));
  const fields = nearby.flatMap((one) => (one.kind === "enter" ? one.fields : []));
  if (wall.kind === "code") return fields.some(({ field }) => mentionsCode(field));
  const left = steps.slice(Math.max(0, at - 1), at + 1).some((one) => SIGN_OUT.test(describeStep(one)));
  return left || fields.some(({ field }) => isSecretFact(field) && !mentionsCode(field));
}

/** A last press that was answered by a captcha has not yet taken effect, and no later step would notice. */
export async function passWallAtEnd(run: Run, runSteps: RunSteps): Promise<void> {
  const kind = run.script.at(-1)?.kind;
  if (kind !== "do" && kind !== "press" && kind !== "stop_before") return;
  for (let count = 0; count < MOST_PAUSES_A_STEP; count++) {
    // Every step has taken effect, so a page that can no longer be seen is no failure.
    const page = await run.session.snapshotter.snapshot(run.progress()).catch(() => run.signal.throwIfAborted());
    if (!page || !isChallengePage(page) || wallOn(page)?.kind !== "captcha") return;
    await passWall(run, { kind: "captcha" }, page.url, runSteps);
  }
  throw new SurefootError("needs_human", "The captcha is still there.");
}

/** If a wall is why a step failed, asks a person. True when the step is worth taking again. */
export async function passWallAt(turn: Turn, runSteps: RunSteps): Promise<boolean> {
  const { run, setting } = turn;
  const count = pauses.get(setting) ?? 0;
  if (count >= MOST_PAUSES_A_STEP || !turn.mayStartOver) return false;
  // The step has had its time, and a page that has stopped answering gets no second helping.
  const seen = await run.session.snapshotter.snapshot(run.progress(0)).catch(() => run.signal.throwIfAborted());
  const page = seen ? run.values.redactor.deep(seen) : undefined;
  const wall = page && wallOn(page);
  if (!page || !wall || isScripted(wall, turn, page)) return false;
  pauses.set(setting, count + 1);
  await passWall(run, wall, page.url, runSteps);
  return true;
}

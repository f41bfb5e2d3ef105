import { clickOn } from "../decide/index.js";
import { type Command, LABELS, mentionsCode } from "../language/index.js";
import {
  buttonAfter,
  type Challenge,
  type Control,
  mayBeCaptchaPage,
  type PageSnapshot,
  redact,
} from "../page/index.js";
import { isSecretFact } from "../secrets/index.js";
import { allSteps, commandsOf, describeStep, isStepFailure, reasonOf, type Step, stepOf } from "../task/index.js";
import { clip, SurefootError } from "../util/index.js";
import { mayStartOver, type Recovery, type Script, type StepOrigin, type StepRunner } from "./context.js";
import type { PageDriver } from "./run/driver.js";
import type { RunBasics } from "./run/open.js";

/** A step that fails this soon after signing in has met a refused password, and not a challenge. */
const STEPS_OF_SIGNING_IN = 2;
const MOST_PAUSES_A_STEP = 3;
const LONGEST_NOTICE = 200;

type Context = Pick<RunBasics, "values" | "report" | "lifetime" | "decisions" | "people"> & {
  driver: PageDriver;
  script: Script;
};

function messageFor({ kind }: Challenge, host: string): string {
  if (kind === "captcha")
    return `${host} shows a captcha. Solve it in the inbox's live view, or in the browser's window.`;
  if (kind === "code") return `${host} asks for a verification code.`;
  return `${host} asks to sign in. (A login saved with surefoot login avoids this.)`;
}

/** For a person who is asked a second time. */
function setbackOn({ notices: [notice] }: PageSnapshot): string {
  return `That did not get past. ${notice ? `The page says "${clip(notice, LONGEST_NOTICE)}". ` : ""}`;
}

/** Hands a captcha, a code or an unexpected sign-in to a person. */
export class Challenges {
  readonly #run: Context;
  readonly #pauses = new WeakMap<StepOrigin, number>();

  constructor(run: Context) {
    this.#run = run;
  }

  /** If a challenge is why a step failed, asks a person, after which the step is worth taking again. */
  readonly recovery: Recovery = async (failed, _, runner) => {
    const count = this.#pauses.get(failed.origin) ?? 0;
    // The step has had its time, and a page that has stopped answering gets no second helping.
    const page =
      count < MOST_PAUSES_A_STEP && mayStartOver(failed) && !failed.page.sent ? await this.#look(0) : undefined;
    const challenge = page && (await this.#run.decisions.classify("challenge", page, {}));
    if (!page || !challenge || (await this.#isScripted(challenge, failed.step, page))) return "stuck";
    this.#pauses.set(failed.origin, count + 1);
    await this.handOffToUser(challenge, runner, count > 0 ? setbackOn(page) : "");
    return "try_again";
  };

  /** A last press that was answered by a captcha has not yet taken effect, and no later step would notice. */
  async passAtEnd(runner: StepRunner): Promise<void> {
    const kind = this.#run.script.steps.at(-1)?.kind;
    if (kind !== "do" && kind !== "press" && kind !== "stop_before") return;
    for (let count = 0; count < MOST_PAUSES_A_STEP; count++) {
      // Every step has taken effect, so a page that can no longer be seen is no failure.
      const page = await this.#look();
      const challenge =
        page && mayBeCaptchaPage(page) ? await this.#run.decisions.classify("challenge", page, {}) : undefined;
      if (challenge?.kind !== "captcha") return;
      await this.handOffToUser(challenge, runner);
    }
    throw new SurefootError("needs_human", "The captcha is still there.");
  }

  /** Pauses until a person has dealt with it, in the window or by giving what its fields ask for. */
  async handOffToUser(challenge: Challenge, runner: StepRunner, setback = ""): Promise<void> {
    const { people, report, driver } = this.#run;
    const fields = this.#fieldsOf(challenge);
    const message = setback + messageFor(challenge, URL.parse(driver.session.url)?.host ?? "The site");
    const given = await people.ask("needs_human", { message, facts: fields.map(([name]) => name) });
    const answered = fields.filter(([name]) => given.includes(name));
    const take = (command: Command, control?: Control): Promise<unknown> =>
      runner.runCommand(command, stepOf(command), {
        author: "person",
        index: report.step?.index ?? 1,
        move: { control },
      });
    try {
      for (const [name, control] of answered)
        await take({ kind: "type", field: name.replaceAll("_", " "), value: `\${${name}}`, said: name }, control);
      // A code form may send itself at the last digit.
      const page = answered.length > 0 && challenge.kind !== "captcha" ? await this.#look() : undefined;
      if (!page || challenge.kind === "captcha" || !page.controls.some(({ id }) => id === challenge.field.id)) return;
      const button = buttonAfter(challenge.field, page);
      await take(button ? clickOn(button, { page, values: {} }) : { kind: "key", key: "Enter", said: "Enter" }, button);
    } catch (error) {
      if (!isStepFailure(error)) throw error;
      report.note(`That did not get past. ${reasonOf({ summary: error.message, step: report.step })}`);
    }
  }

  async #look(seconds?: number): Promise<PageSnapshot | undefined> {
    const { driver, lifetime, values } = this.#run;
    const page = await driver.session.snapshotter.snapshot(lifetime.progress(seconds)).catch(() => undefined);
    lifetime.signal.throwIfAborted();
    return page && redact(page, values.redactor);
  }

  /** The fields that an answer can fill, by the name of the fact to ask for. */
  #fieldsOf(challenge: Challenge): [name: string, field: Control][] {
    if (challenge.kind === "captcha") return [];
    const taken = this.#run.values.facts();
    if (challenge.kind === "code") return [["code" in taken ? "login_code" : "code", challenge.field]];
    const user: [string, Control][] = challenge.user
      ? [["username" in taken ? "login_name" : "username", challenge.user]]
      : [];
    return [...user, ["password", challenge.field]];
  }

  /** Whether the script deals with such a page itself, here or later, so that its failure is only a failure. */
  async #isScripted({ kind }: Challenge, step: Step, page: PageSnapshot): Promise<boolean> {
    if (kind === "captcha") return false;
    const steps = allSteps(this.#run.script.steps);
    const at = steps.indexOf(step);
    const entersIt = (some: Step[]): boolean =>
      some
        .flatMap(commandsOf)
        .flatMap((command) =>
          command.kind === "form"
            ? command.entries.flatMap(({ names }) => names)
            : command.kind === "type"
              ? command.field
              : [],
        )
        .some((field) => (kind === "code" ? mentionsCode(field) : isSecretFact(field) && !mentionsCode(field)));
    const signedOut =
      kind === "login" &&
      steps.slice(Math.max(0, at - 1), at + 1).some((one) => LABELS.SIGNS_OUT.has(describeStep(one)));
    if (signedOut || entersIt(steps.slice(Math.max(0, at - STEPS_OF_SIGNING_IN)))) return true;
    // However long ago the script signed in, a page that says that it failed is about that.
    const messages = page.notices.map((text) => ({ text }));
    return (
      messages.length > 0 &&
      entersIt(steps) &&
      (await this.#run.decisions.classify("failure", page, { messages, action: "sign in" })).includes("failure")
    );
  }
}

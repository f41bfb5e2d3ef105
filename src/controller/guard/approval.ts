import { mintToken, type Press, type Risk } from "../../gate/index.js";
import type { Answer } from "../../state/index.js";
import {
  type Control,
  describeStep,
  MASK,
  type PageSnapshot,
  type Pending,
  type WireRequest,
} from "../../task/index.js";
import type { Run } from "../run.js";
import { Stop } from "../stop.js";
import type { Turn } from "../turn/turn.js";
import { brief } from "../turn/words.js";

export interface Question {
  turn: Turn;
  press: Press | undefined;
  risk: Risk;
  request?: WireRequest;
  canMarkHarmless?: boolean;
  /** Called when a person is about to be asked. Resolves false when the page cannot be looked at. */
  prepare?(): Promise<boolean>;
}

const MOST_FIELDS = 40;
const LONGEST_BODY = 2000;

/** The values that a press would send: those of its form, else of its dialog or the page. */
export function fieldsOf(page: PageSnapshot, pressed: Control | undefined): Record<string, string> {
  const inScope = (control: Control): boolean =>
    !control.hidden && !control.covered && (!pressed?.form || control.form === pressed.form);
  const valueFor = ({ checked, value, filled }: Control): string | undefined =>
    checked ? "ticked" : (value ?? (filled ? MASK : undefined));
  const fields: Record<string, string> = {};
  for (const control of page.controls.filter(inScope)) {
    const value = valueFor(control);
    const name =
      control.label && !Object.hasOwn(fields, control.label)
        ? control.label
        : `${control.label} (${brief(control.context ?? control.id)})`;
    if (value !== undefined && Object.keys(fields).length < MOST_FIELDS) fields[name] = value;
  }
  return fields;
}

function targetOf({ press, request }: Question): string {
  return (
    press?.control?.label || press?.key || (request ? `${request.method} ${new URL(request.url).pathname}` : "the page")
  );
}

function checkMayAsk(run: Run, question: Question): void {
  const target = `"${targetOf(question)}"`;
  if (question.risk.payment && run.task.payment === "checkpoint") {
    const code = run.options.dryRun ? "dry_run" : "payment_checkpoint";
    throw new Stop("checkpoint", code, `Stopped in front of the payment at ${target}. To go on, set payment: approve.`);
  }
  if (run.options.dryRun)
    throw new Stop("checkpoint", "dry_run", `Dry run: stopped in front of ${target}. ${question.risk.reason}`);
}

/** The launcher's standing approval covers only what the user wrote. */
function hasStandingApproval(run: Run, written: string | undefined): boolean {
  const { approve = [], approveAll } = run.options;
  if (written === undefined) return false;
  const texts = [written, run.values.show(written)].map((text) => text.trim().toLowerCase());
  return approveAll === true || approve.some((text) => texts.includes(text.trim().toLowerCase()));
}

async function picture(
  run: Run,
  control: Control | undefined,
): Promise<{ page: PageSnapshot; screenshot?: Uint8Array }> {
  const { redactor } = run.values;
  const page = await run.session.sight.read(run.progress());
  const secret = [
    ...page.passages.filter(({ text }) => redactor.finds(text)),
    ...page.controls.filter(({ label }) => redactor.finds(label)),
  ];
  if (secret.some(({ frame }) => frame)) return { page };
  const target = page.controls.find(({ id, frame }) => id === control?.id && !frame);
  return {
    page,
    screenshot: await run.session.line.screenshot({ outline: target?.box, cover: secret.map(({ box }) => box) }),
  };
}

/** Mints a token and waits for its answer. Resolves only on approval, with the fields that were shown. */
export async function askApproval(
  run: Run,
  question: Question,
): Promise<{ answer: Answer; fields: Record<string, string> }> {
  const { turn, press, risk, request } = question;
  const { approvals } = run.parts.state;
  checkMayAsk(run, question);
  const written = turn.setting.author === "user" ? describeStep(turn.step) : undefined;
  const standing = hasStandingApproval(run, written);
  if (!standing && run.options.unattended) {
    throw new Stop(
      "cancelled",
      "needs_approval",
      `"${targetOf(question)}" needs approval, and the run is unattended. ${risk.reason}`,
    );
  }
  return run.whileAskingPerson(async () => {
    const visible = !standing && ((await question.prepare?.()) ?? true);
    const { page = press?.page, screenshot = undefined } = visible ? await picture(run, press?.control) : {};
    const fields = page ? fieldsOf(page, press?.control) : {};
    const pending: Pending = run.values.redactor.deep({
      token: mintToken(),
      expires_at: new Date(Date.now() + run.parts.settings.approval_ttl_seconds * 1000).toISOString(),
      reason: risk.reason,
      action: press?.gesture ?? "send",
      target: targetOf(question),
      url: page?.url ?? run.session.url,
      fields,
      request: request && {
        method: request.method,
        url: request.url,
        body: request.body && brief(run.values.redactor.text(request.body), LONGEST_BODY),
      },
      can_mark_harmless: question.canMarkHarmless ?? false,
    });
    const { token } = pending;
    await approvals.open(
      {
        ...pending,
        task_id: run.id,
        task_name: run.task.name,
        step: run.report.step,
        has_screenshot: Boolean(screenshot),
      },
      screenshot,
    );
    const settled = new AbortController();
    try {
      if (standing) await approvals.answer(token, { approve: true, by: "launcher" });
      else {
        await run.report.change({
          status: "needs_approval",
          summary: `Waiting for approval to press ${pending.target}`,
          pending,
        });
        askCallback(run, pending, AbortSignal.any([run.signal, settled.signal]), written);
      }
      const outcome = await approvals.outcome(token, run.signal);
      if (outcome.kind !== "answered")
        throw new Stop("cancelled", "approval_expired", `The approval for "${pending.target}" expired unanswered.`);
      const { answer } = outcome;
      if (!answer.approve)
        throw new Stop("cancelled", "denied", `"${pending.target}" was denied, and nothing was sent.`);
      if (answer.remaining && written) run.options.onRemaining?.(written);
      run.report.log({ kind: "approval", text: `"${pending.target}" approved (${answer.by})` });
      if (!standing) await run.report.resume();
      return { answer, fields };
    } catch (error) {
      await approvals.withdraw(token, "the task ended");
      throw error;
    } finally {
      settled.abort();
    }
  });
}

function askCallback(run: Run, pending: Pending, signal: AbortSignal, written: string | undefined): void {
  const { onApproval } = run.options;
  if (!onApproval) return;
  const answer = async (): Promise<void> => {
    const reply = await onApproval(pending, signal, written);
    const given = typeof reply === "object" ? reply : { approve: reply };
    if (signal.aborted) return;
    await run.parts.state.approvals.answer(pending.token, {
      ...given,
      approve: given.approve === true,
      by: "onApproval",
    });
  };
  // Losing the race to another door is no fault.
  answer().catch((error) => signal.aborted || /token/.test(error?.code ?? "") || run.stop(error));
}

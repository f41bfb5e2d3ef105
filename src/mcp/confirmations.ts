import { randomUUID } from "node:crypto";
import { type InputRequiredResult, inputRequired, inputResponse, type Server } from "@modelcontextprotocol/server";
import type { Log, TaskService } from "../service/index.js";
import type { Approval, Approvals } from "../store/index.js";
import type { TaskView } from "../task/index.js";
import { SurefootError } from "../util/index.js";
import { approvalForm, verdictOf } from "./approval-form.js";
import type { Asking } from "./task-reply.js";

/** The longest delay that a timer takes. A form is withdrawn when its token expires, and needs no clock of its own. */
const NO_TIMEOUT_MS = 2 ** 31 - 1;

/** How the client of one call shows a form. */
export type Forms =
  | { kind: "none" }
  /** Up to revision 2025-11-25, the server sends it. */
  | { kind: "sent"; server: Server }
  /** From 2026-07-28 it is the call's result, and the call is made again with the answer. */
  | { kind: "returned"; responses: Record<string, unknown> | undefined };

/** Ends a call with a form for its client. */
export class FormRequired extends Error {
  readonly result: InputRequiredResult;

  constructor(formId: string, approval: Approval) {
    super("The user has to be asked");
    this.result = inputRequired({ inputRequests: { [formId]: inputRequired.elicit(approvalForm(approval)) } });
  }
}

/** Puts pending steps to the human. Nothing that a model sends reaches an answer: only the client's form does. */
export class Confirmations {
  readonly #approvals: Approvals;
  readonly #log: Log;
  /** The tokens of this client's own tasks. */
  readonly #tokens = new Map<string, { taskId: string; asking: Asking; formId?: string }>();
  #firstForm = true;

  constructor(service: TaskService, log: Log) {
    this.#approvals = service.surefoot.state.approvals;
    this.#log = log;
    service.onStatus(({ id, pending }) => {
      if (pending && !this.#tokens.has(pending.token))
        this.#tokens.set(pending.token, { taskId: id, asking: "unasked" });
    });
  }

  askingOf({ pending }: TaskView): Asking {
    return (pending && this.#tokens.get(pending.token)?.asking) ?? "unasked";
  }

  /** Asks once for a token, however often it is called, and resolves with its task's id before any answer. */
  async ask(token: string, forms: Forms): Promise<string> {
    const approval = await this.live(token);
    const entry = this.#tokens.get(token);
    if (!entry)
      throw new SurefootError("unknown_token", "No task that you started has that token.", "Pass pending.token.");
    if (!approval) {
      const hint = `Call await_task with the id ${entry.taskId} to see what became of the task.`;
      throw new SurefootError("token_spent", "That token was answered, has expired or is void.", hint);
    }
    if (forms.kind === "returned" && entry.formId) {
      // Only the client has seen the form's id, and one answer spends it.
      const reply = inputResponse(forms.responses, entry.formId);
      entry.formId = undefined;
      if (reply.kind === "elicit") await this.#answer(token, verdictOf(reply));
    }
    if (entry.asking !== "unasked") return entry.taskId;
    entry.asking = forms.kind === "sent" ? "form_open" : "elsewhere";
    if (forms.kind === "returned") {
      entry.formId = randomUUID();
      throw new FormRequired(entry.formId, approval);
    }
    // The form outlives the call, as a person may take longer than a client waits for a tool.
    if (forms.kind === "sent") {
      void this.#showForm(forms.server, approval).then(() => {
        entry.asking = "elsewhere";
      });
    }
    return entry.taskId;
  }

  /** The approval, while it can still be answered. */
  async live(token: string): Promise<Approval | undefined> {
    return (await this.#approvals.list()).find((approval) => approval.token === token);
  }

  async #answer(token: string, approve: boolean | undefined): Promise<void> {
    if (approve !== undefined) await this.#approvals.answer(token, { approve, by: "mcp_elicitation" });
  }

  async #showForm(server: Server, approval: Approval): Promise<void> {
    const { token, task_id } = approval;
    const withdrawn = new AbortController();
    const over = new AbortController();
    this.#approvals.outcome(token, over.signal).then(
      () => withdrawn.abort("The step no longer waits for this answer."),
      () => {},
    );
    // The SDK's client ignores the withdrawal of request 0, so a ping takes that number.
    if (this.#firstForm) server.ping().catch(() => {});
    this.#firstForm = false;
    try {
      const reply = await server
        .elicitInput(approvalForm(approval), { signal: withdrawn.signal, timeout: NO_TIMEOUT_MS })
        .finally(() => over.abort());
      await this.#answer(token, verdictOf(reply));
    } catch (error) {
      if (!withdrawn.signal.aborted) this.#log("warn", "form_unanswered", { task_id, code: Object(error).code });
    }
  }
}

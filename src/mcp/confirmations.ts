import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { Log, TaskService } from "../service/index.js";
import type { Approval, Approvals } from "../store/index.js";
import type { TaskView } from "../task/index.js";
import { SurefootError } from "../util/index.js";
import { approvalForm, verdictOf } from "./approval-form.js";
import type { Asking } from "./task-reply.js";

/** The longest delay that a timer takes. A form is withdrawn when its token expires, and needs no clock of its own. */
const NO_TIMEOUT_MS = 2 ** 31 - 1;

/** Puts pending steps to the human. Nothing that a model sends reaches an answer: only the client's form does. */
export class Confirmations {
  readonly #server: Server;
  readonly #approvals: Approvals;
  readonly #log: Log;
  /** The tokens of this client's own tasks. */
  readonly #tokens = new Map<string, { taskId: string; asking: Asking }>();
  #firstForm = true;

  constructor(server: Server, service: TaskService, log: Log) {
    this.#server = server;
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
  async ask(token: string): Promise<string> {
    const approval = await this.live(token);
    const entry = this.#tokens.get(token);
    if (!entry)
      throw new SurefootError("unknown_token", "No task that you started has that token.", "Pass pending.token.");
    if (!approval) {
      const hint = `Call await_task with the id ${entry.taskId} to see what became of the task.`;
      throw new SurefootError("token_spent", "That token was answered, has expired or is void.", hint);
    }
    if (entry.asking !== "unasked") return entry.taskId;
    entry.asking = this.#server.getClientCapabilities()?.elicitation?.form ? "form_open" : "elsewhere";
    // The form outlives the call, as a person may take longer than a client waits for a tool.
    if (entry.asking === "form_open") {
      void this.#showForm(approval).then(() => {
        entry.asking = "elsewhere";
      });
    }
    return entry.taskId;
  }

  /** The approval, while it can still be answered. */
  async live(token: string): Promise<Approval | undefined> {
    return (await this.#approvals.list()).find((approval) => approval.token === token);
  }

  async #showForm(approval: Approval): Promise<void> {
    const { token, task_id } = approval;
    const withdrawn = new AbortController();
    const over = new AbortController();
    this.#approvals.outcome(token, over.signal).then(
      () => withdrawn.abort("The step no longer waits for this answer."),
      () => {},
    );
    // The SDK's client ignores the withdrawal of request 0, so a ping takes that number.
    if (this.#firstForm) this.#server.ping().catch(() => {});
    this.#firstForm = false;
    try {
      const reply = await this.#server
        .elicitInput(approvalForm(approval), { signal: withdrawn.signal, timeout: NO_TIMEOUT_MS })
        .finally(() => over.abort());
      const approve = verdictOf(reply);
      if (approve !== undefined) await this.#approvals.answer(token, { approve, by: "mcp_elicitation" });
    } catch (error) {
      if (!withdrawn.signal.aborted) this.#log("warn", "form_unanswered", { task_id, code: Object(error).code });
    }
  }
}

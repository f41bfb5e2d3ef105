import type { HeldRequest } from "../../browser/index.js";
import { AllowedSites, asksForFile, judgeRequest, type Press } from "../../gate/index.js";
import type { Run } from "../run.js";
import { Stop } from "../stop.js";

/** Keeps a run's pages and secrets on its allowed sites. */
export class Sites {
  readonly #run: Run;
  #allowed: AllowedSites | undefined;

  constructor(run: Run) {
    this.#run = run;
  }

  /** The start URL may hold a fact that is supplied only once the run has begun. */
  get #sites(): AllowedSites {
    const { task, values } = this.#run;
    this.#allowed ??= new AllowedSites(values.fill(task.url), task.allow);
    return this.#allowed;
  }

  mayOpen(url: string): boolean {
    return this.#sites.mayOpen(url);
  }

  checkOpens(url: string): void {
    if (this.mayOpen(url)) return;
    const hint = /^https?:/.test(url)
      ? `To allow it, add to the task: ${this.#sites.allowLine(url)}`
      : "Only http and https addresses open.";
    const message = `${url.split("?")[0]} is not on an allowed site, and was not opened.`;
    throw new Stop("failed", "site_not_allowed", message, hint);
  }

  checkSecretPlace(url: string): void {
    if (this.#sites.mayTypeSecret(url)) return;
    const hint = `If it belongs there, add to the task: ${this.#sites.allowLine(url)}`;
    throw new Stop(
      "failed",
      "secret_not_allowed",
      `A secret may not be typed on ${URL.parse(url)?.host || url}.`,
      hint,
    );
  }

  /** Refuses a page on another site. A download may come from anywhere, so what asks for one is fetched. */
  async turnAway(held: HeldRequest, press: Press | undefined): Promise<void> {
    const { request } = held;
    const downloads = asksForFile(request, press) && judgeRequest(request, { press }).kind === "pass";
    if (!downloads || !(await held.fetchFile())) this.checkOpens(request.url);
  }
}

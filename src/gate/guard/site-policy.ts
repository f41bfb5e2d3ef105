import type { HeldRequest } from "../../browser/index.js";
import { Stop, type Task } from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import type { PlannedAction } from "../press/planned-action.js";
import { asksForFile } from "../request/content.js";
import { judgeRequest } from "../request/judge.js";
import { AllowedSites } from "../sites.js";

/** Keeps a run's pages and secrets on its allowed sites. */
export class SitePolicy {
  readonly #sites: AllowedSites;

  constructor({ url, allow }: Pick<Task, "url" | "allow">) {
    this.#sites = new AllowedSites(url, allow);
  }

  mayOpen(url: string): boolean {
    return this.#sites.mayOpen(url);
  }

  /** Whether a request's or a socket's address is on a site whose pages may open. */
  isOwn(url: string): boolean {
    return this.mayOpen(url.replace(/^ws/, "http"));
  }

  checkOpens(url: string): void {
    if (this.mayOpen(url)) return;
    const hint = /^https?:/.test(url)
      ? `To allow it, add to the task: ${this.#sites.allowLine(url)}`
      : "Only http and https addresses open.";
    const message = `${url.split("?")[0]} is not on an allowed site, and was not opened.`;
    throw new Stop("failed", "site_not_allowed", message, hint);
  }

  /** Why this origin may not have the task's `http_auth`, if it may not. */
  httpAuthRefusal(origin: string): SurefootError | undefined {
    if (this.#sites.mayTypeSecret(origin)) return undefined;
    return new SurefootError(
      "secret_not_allowed",
      `${origin} asks for a user name and password, and those in http_auth may not be sent there.`,
      `If they belong there, add to the task: ${this.#sites.allowLine(origin)}`,
    );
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
  async turnAway(held: HeldRequest, press: PlannedAction | undefined): Promise<void> {
    const { request } = held;
    const downloads = asksForFile(request, press) && judgeRequest(request, { press }).kind === "pass";
    if (!downloads || !(await held.fetchFile())) this.checkOpens(request.url);
  }
}

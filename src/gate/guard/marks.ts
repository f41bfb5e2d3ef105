import type { WireRequest } from "../../page/index.js";
import { siteOf } from "../../util/index.js";
import type { PlannedAction } from "../press/planned-action.js";
import { requestShape } from "../request/shape.js";
import type { GuardPorts } from "./ports.js";

/** The shapes of request that pass without a question: the site's harmless marks, and those approved for this run. */
export class Marks {
  readonly #ports: GuardPorts;
  readonly #site: string;
  readonly #shapes: Set<string>;
  /** Those whose 30 days need no renewing. */
  readonly #fresh = new Set<string>();

  constructor(ports: GuardPorts, harmless: string[]) {
    this.#ports = ports;
    this.#site = siteOf(ports.task.url);
    this.#shapes = new Set(harmless);
  }

  /** With no press, it is the shape of a request that the page makes by itself. */
  shapeOf(request: WireRequest, press?: PlannedAction): string {
    return this.#ports.redactor.text(requestShape(request, press));
  }

  /** The shape that all the fields of one form share, where each reports what is typed ahead of the form's own button. */
  formShapeOf(request: WireRequest, press: PlannedAction): string {
    const { control, page } = press;
    const label = `any field of ${control?.region} at ${URL.parse(page.url)?.pathname}`;
    return this.shapeOf(request, { gesture: "type", page, control: control && { ...control, label } });
  }

  has(shape: string): boolean {
    return this.#shapes.has(shape);
  }

  async mark(shape: string): Promise<void> {
    await this.#ports.store.harmless.mark(this.#site, shape);
    this.allowInThisRun(shape);
  }

  allowInThisRun(shape: string): void {
    this.#shapes.add(shape);
    this.#fresh.add(shape);
  }

  async noteUse(shape: string): Promise<void> {
    if (this.#fresh.has(shape)) return;
    this.#fresh.add(shape);
    await this.#ports.store.harmless.renew(this.#site, shape);
  }
}

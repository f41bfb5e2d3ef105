import { type ControlChoice, scoreControls } from "../../decide/index.js";
import type { Control, PageSnapshot } from "../../page/index.js";
import { listed, SurefootError } from "../../util/index.js";
import { aimOf, type Found, type Offer, slotOf, type Target } from "./choose-control.js";
import { doubtError } from "./doubt.js";
import { Explorer } from "./explore.js";
import { Looker } from "./looker.js";
import { placeOf } from "./obstacles.js";
import { withText } from "./text-controls.js";
import type { Turn } from "./turn.js";
import { describeControl } from "./words.js";
import { openWritingPrompt } from "./writing-prompt.js";

/** A decider's answer that chose nothing, and what the page then offered. */
interface Doubt {
  choice: ControlChoice;
  signature: string;
  /** The best control's score by words alone. */
  score: number;
}

/** Finds the controls that one step needs, and remembers those that worked. */
export class Finder {
  readonly #turn: Turn;
  /** Chosen along with an earlier target, in the same request. */
  readonly #ahead = new Map<Target, Found>();
  /** Controls that were tried and led nowhere, or that another of the step's fields has taken. */
  readonly #passedOver = new Set<string>();

  constructor(turn: Turn) {
    this.#turn = turn;
  }

  passOver(control: Control): void {
    this.#passedOver.add(control.id);
  }

  /**
   * Finds the target and hands it to `work`, which answers false if the control went stale before anything was done
   * to it. `later` are the step's other targets, decided in the same request.
   */
  async use(target: Target, work: (found: Found) => Promise<boolean>, later: Target[] = []): Promise<Found> {
    const turn = this.#turn;
    const { notebook, values, report } = turn.run;
    for (;;) {
      const found = await this.find(target, later);
      if (turn.step.selector && turn.unreachable.has(found.control.id))
        throw new SurefootError("no_match", `${describeControl(found.control)} cannot be brought into view.`);
      const worked = await work(found).catch((error) => {
        // What memory offered did nothing at all, so choosing afresh can do no harm.
        if (found.decision?.decided_by !== "memory" || error?.code !== "no_effect" || turn.run.guard.hasCommitted(turn))
          throw error;
        notebook.reject(slotOf(target));
        turn.progress.renew();
        return false;
      });
      if (worked) {
        if (found.decision?.decided_by === "memory") report.usage.remembered++;
        if (!turn.step.selector) notebook.note(slotOf(target), values.redactor.deep(found), values.known());
        turn.progress.renew();
        return found;
      }
      if (found.decision?.decided_by === "memory" && found.control.role === "text") notebook.reject(slotOf(target));
      if (found.control.role === "text") this.passOver(found.control);
      else if (turn.progress.expired && !turn.unreachable.has(found.control.id))
        throw new SurefootError("timeout", `${describeControl(found.control)} kept changing.`);
    }
  }

  async find(target: Target, later: Target[] = []): Promise<Found> {
    const turn = this.#turn;
    const ahead = this.#ahead.get(target);
    this.#ahead.delete(target);
    if (ahead && !this.#passedOver.has(ahead.control.id)) return ahead;
    if (turn.step.selector) return bySelector(turn, turn.step.selector);
    return (await this.#chosenByMove()) ?? this.#search(target, later);
  }

  /** See, recall, choose; and when nothing fits, try to bring it into view and go round again. */
  async #search(target: Target, later: Target[]): Promise<Found> {
    const turn = this.#turn;
    const looker = new Looker(turn, target, (page) => this.#offered(page));
    const explorer = new Explorer(turn);
    const since = turn.progress.clock.now();
    let doubt: Doubt | undefined;
    let mayPrompt = target.use === "type";
    for (;;) {
      const { offer, remembered } = await looker.look();
      if (remembered) return remembered;
      const [best] = doubt ? scoreControls(aimOf(turn, target), offer.safe) : [];
      // Each scroll shows new controls, so then only a better one is worth another question.
      const promising = !explorer.scrolling || (best?.score ?? -Infinity) > (doubt?.score ?? -Infinity);
      if (!doubt || (promising && signatureOf(offer.page) !== doubt.signature)) {
        const answer = (await offer.confirmed(target)) ?? (await this.#decide(offer, target, later));
        if ("control" in answer) return answer;
        doubt = answer;
      }
      if (doubt.choice.doubt === "several" && !offer.page.busy) throw doubtError(turn, target, doubt.choice);
      const opened = mayPrompt && (await openWritingPrompt(turn, turn.fill(target.text)));
      if (opened) return opened;
      mayPrompt = false;
      if (looker.includeText()) continue;
      if (turn.outOfTime(since)) throw doubtError(turn, target, doubt.choice);
      if (!(await explorer.next(offer.page, best?.control))) await turn.nextChange();
    }
  }

  /** Offered once: a control that has since gone or changed is looked for by the step's words. */
  async #chosenByMove(): Promise<Found | undefined> {
    const { move } = this.#turn.setting;
    const chosen = move?.control;
    if (!chosen) return undefined;
    move.control = undefined;
    const page = chosen.role === "text" ? withText(await this.#turn.read()) : await this.#turn.see();
    const control = page.controls.find(({ id }) => id === chosen.id);
    const { label, context } = this.#turn.run.values.redactor.deep({ ...control });
    return control && label === chosen.label && context === chosen.context ? { ...move, control, page } : undefined;
  }

  async #decide(offer: Offer, target: Target, later: Target[]): Promise<Found | Doubt> {
    const others = later.filter((other) => !this.#ahead.has(other) && !offer.remembered(other));
    const [first, ...rest] = await offer.decided([target, ...others]);
    others.forEach((other, at) => {
      const found = rest[at]?.found;
      if (found) this.#ahead.set(other, found);
    });
    if (first?.found) return first.found;
    const [best] = scoreControls(aimOf(this.#turn, target), offer.safe);
    const choice = first?.choice ?? { doubt: "none", probability: 0, nearest: [] };
    return { choice, signature: signatureOf(offer.page), score: best?.score ?? -Infinity };
  }

  #offered(page: PageSnapshot): PageSnapshot {
    const { unreachable } = this.#turn;
    if (this.#passedOver.size + unreachable.size === 0) return page;
    const isOut = (control: Control): boolean =>
      this.#passedOver.has(control.id) || unreachable.get(control.id) === placeOf(control);
    return { ...page, controls: page.controls.filter((control) => !isOut(control)) };
  }
}

function signatureOf({ controls }: PageSnapshot): string {
  // Digits alone are a clock or a counter ticking, unless they name something to press.
  const words = ({ role, label }: Control): string => (role === "text" ? label.replace(/\d+/g, "") : label);
  return controls.map((control) => `${control.id}${words(control)}${control.hidden ?? ""}`).join();
}

async function bySelector(turn: Turn, selector: string): Promise<Found> {
  const controls = await turn.until(async () => {
    const selected = await turn.session.snapshotter.select(turn.fill(selector), turn.progress);
    return selected.length > 0 ? selected : undefined;
  });
  const [control] = controls ?? [];
  if (!controls || !control) throw new SurefootError("no_match", `Nothing visible matches the selector ${selector}.`);
  if (controls.length === 1) return { control, page: await turn.see() };
  throw new SurefootError("ambiguous", `The selector ${selector} matches ${listed(controls.map(describeControl))}.`);
}

import { type ControlChoice, scoreControls } from "../../decide/index.js";
import { type Control, fold, type PageSnapshot, SurefootError } from "../../task/index.js";
import { aimOf, type Found, Offer, slotOf, type Target } from "./choose-control.js";
import { Explorer } from "./explore.js";
import { placeOf } from "./obstacles.js";
import { withText } from "./text-controls.js";
import type { Turn } from "./turn.js";
import { brief, describeControl, listed } from "./words.js";
import { openWritingPrompt } from "./writing-prompt.js";

const BY_POSITION = /\b(first|second|third|fourth|fifth|last|top|bottom|\d+(st|nd|rd|th))\b/i;
const PLAIN_VERB = /^(click|press|tap|open|go to)( on)?( the)? /;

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
    const moved = await this.#chosenByMove();
    if (moved) return moved;

    const explorer = new Explorer(turn);
    const since = turn.progress.clock.now();
    let asked: { page: string; score: number; choice: ControlChoice } | undefined;
    let text = target.use === "point";
    for (let calmed = false, prompted = false; ; ) {
      const offer = new Offer(
        turn,
        this.#offered(text ? withText(await turn.read(), target.use === "point") : await turn.see()),
      );
      const remembered = offer.remembered(target);
      if (
        offer.page.busy &&
        !calmed &&
        !this.#mayHurry(target, remembered?.control ?? this.#namedExactly(target, offer.page))
      ) {
        await turn.calm();
        calmed = true;
        continue;
      }
      if (remembered) return remembered;
      if (!text && offer.remembersText(target)) {
        text = true;
        continue;
      }

      // A decider is asked again only when the page offers something new, and mid-scroll only something better.
      const page = signatureOf(offer.page);
      const [best] = asked ? scoreControls(aimOf(turn, target), offer.safe) : [];
      const score = best?.score ?? -Infinity;
      if (!asked || (page !== asked.page && (score > asked.score || !explorer.scrolling))) {
        const confirmed = await offer.confirmed(target);
        if (confirmed) return confirmed;
        const { found, choice } = await this.#decide(offer, target, later);
        if (found) return found;
        asked = {
          page,
          choice,
          score: asked ? score : (scoreControls(aimOf(turn, target), offer.safe)[0]?.score ?? score),
        };
      }
      if (asked.choice.doubt === "several" && !offer.page.busy) throw doubtError(turn, target, asked.choice);
      if (!prompted && target.use === "type") {
        prompted = true;
        const opened = await openWritingPrompt(turn, turn.fill(target.text));
        if (opened) return opened;
      }
      if (!text && target.use === "press") text = true;
      else if (turn.outOfTime(since)) throw doubtError(turn, target, asked.choice);
      else if (!(await explorer.next(offer.page, best?.control))) await turn.nextChange();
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

  async #decide(offer: Offer, target: Target, later: Target[]): Promise<{ found?: Found; choice: ControlChoice }> {
    const others = later.filter((other) => !this.#ahead.has(other) && !offer.remembered(other));
    const [first, ...rest] = await offer.decided([target, ...others]);
    others.forEach((other, at) => {
      const found = rest[at]?.found;
      if (found) this.#ahead.set(other, found);
    });
    return first ?? { choice: { doubt: "none", probability: 0, nearest: [] } };
  }

  #offered(page: PageSnapshot): PageSnapshot {
    const { unreachable } = this.#turn;
    if (this.#passedOver.size + unreachable.size === 0) return page;
    const isOut = (control: Control): boolean =>
      this.#passedOver.has(control.id) || unreachable.get(control.id) === placeOf(control);
    return { ...page, controls: page.controls.filter((control) => !isOut(control)) };
  }

  #namedExactly(target: Target, page: PageSnapshot): Control | undefined {
    const name = fold(this.#turn.fill(target.text)).replace(PLAIN_VERB, "").replaceAll('"', "");
    const named = page.controls.filter(({ label, hidden }) => !hidden && fold(label) === name);
    return named.length === 1 ? named[0] : undefined;
  }

  /** On a page that is still at work, only a control that its changes are unlikely to concern is used at once. */
  #mayHurry(target: Target, control: Control | undefined): boolean {
    return (
      control !== undefined &&
      !control.submits &&
      control.id !== this.#turn.run.lastPressed?.id &&
      !BY_POSITION.test(target.text)
    );
  }
}

function signatureOf({ controls }: PageSnapshot): string {
  // Digits alone are a clock or a counter ticking, unless they name something to press.
  const words = ({ role, label }: Control): string => (role === "text" ? label.replace(/\d+/g, "") : label);
  return controls.map((control) => `${control.id}${words(control)}${control.hidden ?? ""}`).join();
}

async function bySelector(turn: Turn, selector: string): Promise<Found> {
  const controls = await turn.until(async () => {
    const selected = await turn.session.sight.select(turn.fill(selector), turn.progress);
    return selected.length > 0 ? selected : undefined;
  });
  const [control] = controls ?? [];
  if (!controls || !control) throw new SurefootError("no_match", `Nothing visible matches the selector ${selector}.`);
  if (controls.length === 1) return { control, page: await turn.see() };
  throw new SurefootError("ambiguous", `The selector ${selector} matches ${listed(controls.map(describeControl))}.`);
}

function doubtError(turn: Turn, target: Target, { doubt, nearest }: ControlChoice): SurefootError {
  const text = turn.fill(target.text);
  const controls = nearest.map(({ option }) => option);
  const [likeliest] = controls;
  if (doubt === "several" && likeliest) {
    const top = nearest[0]?.probability ?? 0;
    const equals = nearest.filter(({ probability }) => probability > top / 2).map(({ option }) => option);
    const twins = equals.every(({ label }) => label === likeliest.label);
    const detail = twins
      ? `for ${brief((likeliest.context ?? likeliest.section ?? likeliest.region).split(" | ")[0] ?? "", 40)}`
      : `"${likeliest.label}"`;
    const message = `"${text}" matches several controls equally: ${listed(equals.map(describeControl))}.`;
    return new SurefootError("ambiguous", message, `Say which one, for example: ${text} ${detail}`);
  }
  const near = controls.length > 0 ? ` The nearest are ${listed(controls.map(describeControl))}.` : "";
  const example = likeliest && (target.use === "press" ? `click "${likeliest.label}"` : `"${likeliest.label}"`);
  const hint = `Use the words that the page shows${example ? `, for example: ${example}` : ""}. To see them: surefoot inspect URL`;
  return new SurefootError("no_match", `Nothing on the page matches "${text}".${near}`, hint);
}

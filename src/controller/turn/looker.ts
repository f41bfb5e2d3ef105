import { fold } from "../../language/index.js";
import type { Control, PageSnapshot } from "../../page/index.js";
import { type Found, Offer, type Target } from "./choose-control.js";
import { withText } from "./text-controls.js";
import type { Turn } from "./turn.js";

const BY_POSITION = /\b(first|second|third|fourth|fifth|last|top|bottom|\d+(st|nd|rd|th))\b/i;
const PLAIN_VERB = /^(click|press|tap|open|go to)( on)?( the)? /;

/** Looks at the page for one target, no more thoroughly and no later than it must. */
export class Looker {
  readonly #turn: Turn;
  readonly #target: Target;
  readonly #narrow: (page: PageSnapshot) => PageSnapshot;
  #withText: boolean;
  #waitedForCalm = false;

  constructor(turn: Turn, target: Target, narrow: (page: PageSnapshot) => PageSnapshot) {
    this.#turn = turn;
    this.#target = target;
    this.#narrow = narrow;
    this.#withText = target.use === "point";
  }

  async look(): Promise<{ offer: Offer; remembered?: Found }> {
    const turn = this.#turn;
    const target = this.#target;
    const page = this.#withText ? withText(await turn.read(), target.use === "point") : await turn.see();
    const offer = new Offer(turn, this.#narrow(page));
    const remembered = offer.remembered(target);
    if (page.busy && !this.#waitedForCalm && !this.#mayHurry(remembered?.control ?? this.#namedExactly(offer.page))) {
      await turn.calm();
      this.#waitedForCalm = true;
    } else if (!remembered && !this.#withText && offer.remembersText(target)) this.#withText = true;
    else return { offer, remembered };
    return this.look();
  }

  /** Offers plain text from now on, which may react to a press without showing it. False when that adds nothing. */
  includeText(): boolean {
    if (this.#withText || this.#target.use !== "press") return false;
    this.#withText = true;
    return true;
  }

  #namedExactly(page: PageSnapshot): Control | undefined {
    const name = fold(this.#turn.fill(this.#target.text)).replace(PLAIN_VERB, "").replaceAll('"', "");
    const named = page.controls.filter(({ label, hidden }) => !hidden && fold(label) === name);
    return named.length === 1 ? named[0] : undefined;
  }

  /** On a page that is still at work, only a control that its changes are unlikely to concern is used at once. */
  #mayHurry(control: Control | undefined): boolean {
    if (!control || control.submits) return false;
    return control.id !== this.#turn.run.lastPressed?.id && !BY_POSITION.test(this.#target.text);
  }
}

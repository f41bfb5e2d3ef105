import type { ControlChoice } from "../../decide/index.js";
import { type Command, speaksOfChange, type TargetQuery } from "../../language/index.js";
import type { Lookup } from "../../memory/index.js";
import { type Control, describeControl, invitesWriting, type PageSnapshot, withText } from "../../page/index.js";
import { hasCode, listed, SurefootError } from "../../util/index.js";
import { placeOf } from "../actions/obstacles.js";
import type { Attempt, ResolvedTarget, ResolverContext, StepOrigin } from "../context.js";
import { awaitAnswer, awaitData } from "../outcome/data.js";
import { doubtError } from "./doubt.js";
import { Explorer } from "./explore.js";
import { mistakenIdentity, surroundingsOf } from "./identity.js";
import type { FirstLook } from "./interpret.js";
import {
  cacheKeyOf,
  fromChoice,
  mayHurry,
  type PageViews,
  remember,
  resolved,
  signatureOf,
  type Target,
  viewsOf,
} from "./view.js";

const MOST_MISTAKES = 4;
/** A changed control that memory offers is taken when the decider is at least this sure of it. */
const CONFIRMED = 0.7;

/** A choice of nothing, who made it, and the page that it was made on. */
type Doubt = { choice: ControlChoice; by: string; signature: string };

/** Finds the controls that one command needs: by memory, else by the decider. It remembers those that worked. */
export class TargetResolver {
  readonly #context: ResolverContext;
  /** Chosen along with an earlier target, in the same request. */
  readonly #ahead = new Map<Target, ResolvedTarget>();
  /** Controls that were tried and led nowhere, or that another of the step's fields has taken. */
  readonly #passedOver = new Set<string>();
  /** Why controls that were chosen for the current target are not the one that it names. */
  #mistakes: { id: string; error: SurefootError }[] = [];
  /** Each serves only the first search. */
  #head: { move?: StepOrigin["move"]; look?: FirstLook };

  constructor(context: ResolverContext, head: { move?: StepOrigin["move"]; look?: FirstLook } = {}) {
    this.#context = context;
    this.#head = head;
  }

  passOver(control: Control): void {
    this.#passedOver.add(control.id);
  }

  /** Finds the target and hands it to `work`, until that is done. `later` are decided in the same request. */
  async use(
    target: Target,
    work: (found: ResolvedTarget) => Promise<Attempt>,
    later: Target[] = [],
  ): Promise<ResolvedTarget> {
    const { page, cache, meter, selector } = this.#context;
    for (;;) {
      const found = await this.find(target, later);
      const { control } = found;
      const wasRemembered = found.decision?.decided_by === "memory";
      if (selector && page.unreachable.has(control.id))
        throw new SurefootError("no_match", `${describeControl(control)} cannot be brought into view.`);
      const attempt = await page.driver.entries
        .during(page, target, found.control, () => work(found))
        .catch((error): Attempt => {
          // What memory offered did nothing at all, so choosing afresh can do no harm.
          if (!wasRemembered || !hasCode(error, "no_effect") || page.committed) throw error;
          cache.reject(cacheKeyOf(target));
          page.progress.renew();
          return "stale";
        });
      if (attempt === "done") {
        if (wasRemembered) meter.add("remembered");
        if (!selector)
          remember(this.#context, target, { ...found, commits: page.guard.commitBehind(page, control.id) });
        page.progress.renew();
        return found;
      }
      if (wasRemembered && control.role === "text") cache.reject(cacheKeyOf(target));
      if (control.role === "text") this.passOver(control);
      else if (page.progress.expired && !page.unreachable.has(control.id))
        throw new SurefootError("timeout", `${describeControl(control)} kept changing.`);
    }
  }

  /** A control that belongs to a longer name than the target's is passed over, in case the very name is there too. */
  async find(target: Target, later: Target[] = []): Promise<ResolvedTarget> {
    if (this.#context.selector || this.#head.move?.control) return this.#choose(target, later);
    if (target.use === "type" || speaksOfChange(target.text)) await awaitAnswer(this.#context.page);
    this.#mistakes = [];
    for (let tries = 0; tries < MOST_MISTAKES; tries++) {
      const found = await this.#choose(target, later).catch((error) => {
        throw (hasCode(error, "no_match") && this.#mistakes[0]?.error) || error;
      });
      if (!(await this.#rulesOut(target, found))) return found;
    }
    this.#noteMiss(target, []);
    throw this.#mistakes[0]?.error;
  }

  #mistakeIn(target: Target, found: ResolvedTarget): Promise<SurefootError | undefined> {
    return mistakenIdentity(surroundingsOf(this.#context), target, found, this.#context.values.show(target.text));
  }

  /** Leaves what a rescuer needs to list the candidates, and to look on. */
  #noteMiss(target: Target, nearest: string[]): void {
    const isThere = async (): Promise<boolean> => {
      const [{ found } = {}] = await this.peek([target]);
      return found !== undefined && !found.partial && !(await this.#mistakeIn(target, found));
    };
    this.#context.page.part.search = { nearest: [...this.#mistakes.map(({ id }) => id), ...nearest], isThere };
  }

  #giveUp(target: Target, { choice }: Doubt, { safe }: PageViews): SurefootError {
    this.#noteMiss(
      target,
      choice.nearest.map(({ option }) => option.id),
    );
    return doubtError(this.#context.values.fill(target.text), target, choice, safe);
  }

  async #rulesOut(target: Target, found: ResolvedTarget): Promise<boolean> {
    const mistake = await this.#mistakeIn(target, found);
    if (!mistake) return false;
    this.#mistakes.push({ id: found.control.id, error: mistake });
    const { context } = found.control;
    const inRow = found.page.controls.filter((one) => context && one.context === context && one.row);
    for (const control of [found.control, ...inRow]) this.passOver(control);
    return true;
  }

  async #choose(target: Target, later: Target[]): Promise<ResolvedTarget> {
    const { move, look } = this.#head;
    this.#head = {};
    const ahead = this.#ahead.get(target);
    this.#ahead.delete(target);
    if (ahead && !this.#passedOver.has(ahead.control.id)) return ahead;
    if (this.#context.selector) return bySelector(this.#context, this.#context.selector);
    return (move?.control && (await this.#stillThere(move, move.control))) || this.#search(target, later, look);
  }

  /** One look and at most one request, with no waiting. A target that is found is there for `find`, as it was. */
  async peek(
    targets: Target[],
    among: (control: Control) => boolean = () => true,
  ): Promise<{ found?: ResolvedTarget; choice?: ControlChoice }[]> {
    const page = this.#offered(await this.#context.page.snapshot());
    const views = viewsOf(this.#context, { ...page, controls: page.controls.filter(among) });
    const remembered = targets.map((target) => this.#match(views, this.#lookup(target, views)));
    const open = targets.filter((_, at) => !remembered[at]);
    const { choices = [], by = "" } = open.length > 0 ? await this.#decide(views, open) : {};
    return targets.map((target, at) => {
      const choice = choices[open.indexOf(target)];
      const chosen = remembered[at] ?? (choice && fromChoice(views, choice, by));
      const found = chosen && { ...chosen, page };
      if (found) this.#ahead.set(target, found);
      return { found, choice };
    });
  }

  /** See, recall, choose; and when nothing fits, try to bring it into view and go round again. */
  async #search(target: Target, later: Target[], first?: FirstLook): Promise<ResolvedTarget> {
    const context = this.#context;
    const { page, values } = context;
    const explorer = new Explorer(context);
    const since = page.progress.clock.now();
    // Plain text may react to a press without showing it, so it is offered once nothing else fits.
    let withPlainText = target.use === "point";
    let look = withPlainText ? undefined : first;
    let settled = false;
    let doubt: Doubt | undefined;
    for (; ; look = undefined) {
      const views =
        look?.views ??
        viewsOf(
          context,
          this.#offered(
            withPlainText ? withText(await page.snapshotWithText(), target.use === "point") : await page.snapshot(),
          ),
        );
      const lookup = this.#lookup(target, views);
      const remembered = this.#match(views, lookup);
      if (!look && views.raw.busy && !settled && !mayHurry(context, views, target, remembered?.control)) {
        if (views.raw.leaving) await awaitData(page, { reads: false });
        await page.settle();
        settled = true;
        continue;
      }
      if (remembered) return remembered;
      if (!withPlainText && lookup.kind === "miss" && lookup.amongText) {
        withPlainText = true;
        continue;
      }
      if (signatureOf(views.raw) !== doubt?.signature) {
        const answer = look?.answer ?? (await this.#confirmOrChoose(views, target, lookup, later, explorer.scrolling));
        const found = "control" in answer ? answer : fromChoice(views, answer.choice, answer.by);
        const isPrompt = target.use === "type" && found && invitesWriting(found.control);
        if (found) return (isPrompt && (await explorer.openWritingPrompt(found.control.label))) || found;
        if ("choice" in answer) doubt = { ...answer, signature: signatureOf(views.raw) };
      }
      const choice = doubt?.choice as ControlChoice;
      if (choice.doubt === "several" && !views.raw.busy) {
        // Of several that the words fit, only one may have the very name.
        const equals = choice.nearest.flatMap(({ option }) => resolved(views, option, {}) ?? []).slice(0, 2);
        const out = await Promise.all(equals.map((one) => this.#rulesOut(target, one)));
        if (out.includes(true) && !page.outOfTime(since)) continue;
        throw this.#giveUp(target, doubt as Doubt, views);
      }
      const opened = target.use === "type" ? await explorer.openWritingPrompt(values.fill(target.text)) : undefined;
      if (opened) return opened;
      if (!withPlainText && target.use !== "type" && target.use !== "attach") withPlainText = true;
      else if (page.outOfTime(since) || (explorer.hasScrolledThrough && page.isTimeToAsk(since)))
        throw this.#giveUp(target, doubt as Doubt, views);
      else if ((await explorer.next(views.raw, choice.nearest[0]?.option)) === "exhausted") await page.nextChange();
    }
  }

  #lookup(target: Target, { safe }: PageViews): Lookup {
    return this.#context.cache.lookup(cacheKeyOf(target), safe, this.#context.values.known());
  }

  #match(views: PageViews, lookup: Lookup): ResolvedTarget | undefined {
    return lookup.kind === "match"
      ? resolved(views, lookup.control, { ...lookup, decision: { decided_by: "memory" } })
      : undefined;
  }

  /** A changed control from memory costs one yes or no. Otherwise the decider chooses, for `later` targets too. */
  async #confirmOrChoose(
    views: PageViews,
    target: Target,
    lookup: Lookup,
    later: Target[],
    scrolling: boolean,
  ): Promise<ResolvedTarget | { choice: ControlChoice; by: string }> {
    if (lookup.kind === "drifted") {
      const question = { aim: this.#aimOf(target), control: lookup.control, page: views.safe };
      const { answer } = await this.#context.decisions.ask("confirmControl", question);
      const found =
        answer >= CONFIRMED &&
        resolved(views, lookup.control, { ...lookup, decision: { decided_by: "memory", probability: answer } });
      if (found) return found;
      this.#context.cache.reject(cacheKeyOf(target));
    }
    const others = later.filter((other) => !this.#ahead.has(other) && this.#lookup(other, views).kind !== "match");
    const { choices, by } = await this.#decide(views, [target, ...others], scrolling);
    for (const [at, other] of others.entries()) {
      const found = fromChoice(views, choices[at + 1] as ControlChoice, by);
      if (found) this.#ahead.set(other, found);
    }
    return { choice: choices[0] as ControlChoice, by };
  }

  async #decide(
    { safe }: PageViews,
    targets: Target[],
    scrolling = false,
  ): Promise<{ choices: ControlChoice[]; by: string }> {
    const { decisions, values, page } = this.#context;
    const question = {
      aims: targets.map((target) => this.#aimOf(target)),
      page: safe,
      history: values.redactor.deep(page.history),
      scrolling,
    };
    const { answer, by } = await decisions.ask("chooseControls", question);
    return { choices: answer, by };
  }

  #aimOf({ use, text, value, opened }: Target): TargetQuery {
    const { values } = this.#context;
    return { use, text: values.fill(text), value, opened: opened && values.redactor.text(opened) };
  }

  /** A chosen control that has since gone or changed is looked for by the command's words. */
  async #stillThere(move: StepOrigin["move"], chosen: Control): Promise<ResolvedTarget | undefined> {
    const { page: stepPage, values } = this.#context;
    const page = chosen.role === "text" ? withText(await stepPage.snapshotWithText()) : await stepPage.snapshot();
    const control = page.controls.find(({ id }) => id === chosen.id);
    const { label, context } = values.redactor.deep({ ...control });
    return control && label === chosen.label && context === chosen.context ? { ...move, control, page } : undefined;
  }

  #offered(page: PageSnapshot): PageSnapshot {
    const { unreachable } = this.#context.page;
    if (this.#passedOver.size + unreachable.size === 0) return page;
    const isOut = (control: Control): boolean =>
      this.#passedOver.has(control.id) || unreachable.get(control.id) === placeOf(control);
    return { ...page, controls: page.controls.filter((control) => !isOut(control)) };
  }
}

async function bySelector({ page, values }: ResolverContext, selector: string): Promise<ResolvedTarget> {
  const controls = await page.until(async () => {
    const selected = await page.session.snapshotter.select(values.fill(selector), page.progress);
    return selected.length > 0 ? selected : undefined;
  });
  const [control] = controls ?? [];
  if (!controls || !control) throw new SurefootError("no_match", `Nothing visible matches the selector ${selector}.`);
  if (controls.length === 1) return { control, page: await page.snapshot() };
  throw new SurefootError("ambiguous", `The selector ${selector} matches ${listed(controls.map(describeControl))}.`);
}

/** What carrying out one command takes. */
export interface CommandContext extends ResolverContext {
  resolver: TargetResolver;
  /** What the rest of the sentence and the next steps are likely to ask for. */
  following(): Command[];
}

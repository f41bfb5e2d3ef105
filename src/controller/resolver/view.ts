import type { ControlChoice } from "../../decide/index.js";
import { type Command, countsPlaces, namesExactly, type TargetQuery, targetsOf } from "../../language/index.js";
import type { CacheKey } from "../../memory/index.js";
import { type Control, describeControl, inMenu, type PageSnapshot, type Redacted, redact } from "../../page/index.js";
import { only } from "../../util/index.js";
import type { ActionContext, ResolvedTarget, ResolverContext } from "../context.js";

/** What a command is looking for. `text` is a template. */
export interface Target extends TargetQuery {
  /** Where memory keeps it, when that is not under its use and text, at the first turn. */
  key?: Partial<CacheKey>;
}

export const cacheKeyOf = ({ use, text, value, key }: Target): CacheKey => ({
  use,
  text,
  turn: 0,
  option: value,
  ...key,
});

/** A command's first target. A click is kept under its clause as written, and an open clause under what it asked for. */
export function targetOf(command: Command, turn = 0): Target | undefined {
  const [aim] = targetsOf(command);
  return (
    aim && {
      ...aim,
      key: {
        turn,
        ...(command.kind === "click" && { text: command.said }),
        ...(command.operation && { use: command.operation }),
      },
    }
  );
}

/** A page with its redacted twin, which is all that deciders and memory may see. */
export interface PageViews<Page extends PageSnapshot = PageSnapshot> {
  raw: Page;
  safe: Redacted<Page>;
}

export function viewsOf<Page extends PageSnapshot>(
  { page, values }: Pick<ActionContext, "page" | "values">,
  raw: Page,
): PageViews<Page> {
  // A row's menu is often drawn far from the row, and its entries are still about that row.
  const { context, row } = page.driver.lastUsed ?? {};
  const isEntry = (control: Control): boolean =>
    control.fresh === true && (control.role === "menuitem" || inMenu(control));
  const controls =
    context && raw.controls.some(isEntry)
      ? raw.controls.map((one) => (isEntry(one) ? { ...one, context, row } : one))
      : raw.controls;
  return { raw, safe: redact({ ...raw, controls }, values.redactor) };
}

/** The page's own control for one that was chosen on its twin. */
export function resolved(
  { raw }: PageViews,
  chosen: Control | undefined,
  why: Omit<ResolvedTarget, "control" | "page">,
): ResolvedTarget | undefined {
  const control = raw.controls.find(({ id }) => id === chosen?.id);
  return (
    control && {
      control,
      page: raw,
      decision: why.decision,
      risky: why.risky,
      payment: why.payment,
      commits: why.commits,
      partial: why.partial,
    }
  );
}

export function fromChoice(views: PageViews, choice: ControlChoice, by: string): ResolvedTarget | undefined {
  const options = choice.nearest.map(({ option, probability }) => ({ label: describeControl(option), probability }));
  return resolved(views, choice.chosen, {
    ...choice,
    decision: { decided_by: by, probability: choice.probability, options },
  });
}

/** The decider is asked again only when this changes. */
export function signatureOf({ controls }: PageSnapshot): string {
  // Digits alone are a clock or a counter ticking, unless they name something to press.
  const name = ({ role, label, aliases = [] }: Control): string =>
    role === "text" ? label.replace(/\d+/g, "") : label + aliases.length;
  return controls.map((control) => `${control.id}${name(control)}${control.hidden ?? ""}`).join();
}

/** On a page that is still at work, only a control that its changes are unlikely to concern is used at once. */
export function mayHurry(
  { page, values }: Pick<ActionContext, "page" | "values">,
  { raw }: PageViews,
  target: Target,
  remembered?: Control,
): boolean {
  if (raw.leaving) return false;
  const text = values.fill(target.text);
  const control = remembered ?? only(raw.controls.filter(({ label, hidden }) => !hidden && namesExactly(text, label)));
  return (
    control !== undefined && !control.submits && control.id !== page.driver.lastUsed?.id && !countsPlaces(target.text)
  );
}

/** Notes for later runs that a control served its target. */
export function remember({ cache, values }: ResolverContext, target: Target, found: ResolvedTarget): void {
  const { redactor } = values;
  const safe = { ...found, control: redactor.deep(found.control), page: redact(found.page, redactor) };
  cache.record(cacheKeyOf(target), safe, values.known());
}

import { type Control, overlaps, type Passage } from "../../page/index.js";
import { type Act, setsField, shows } from "./act.js";

// People open the wrong menu, mistype and send a form too early. The script keeps what they came to.

type OnControl = Extract<Act, { control: Control }>;

const isSuggested = ({ role, id }: Control, typing: Act & { kind: "type" }): boolean =>
  role === "option" || role === "menuitem" || (typing.control.lists === true && !shows(typing.moment.page, id));

const both = (earlier: Act, later: Act): Act["moments"] => [...(earlier.moments ?? []), ...(later.moments ?? [])];

function corrects(act: OnControl, earlier: Act): boolean {
  if (earlier.kind !== act.kind || !("control" in earlier)) return false;
  const { id, group } = act.control;
  // A field that has emptied itself since has taken the first value for good.
  const { value } = earlier.moment.entered ?? {};
  const isKept = !value || act.moment.held?.value === undefined || act.moment.held.value === value;
  return (earlier.control.id === id && isKept) || (group !== undefined && earlier.control.group === group);
}

/** Sets a field, in place of an earlier setting of it that nothing has depended on. */
function withSetting(acts: Act[], act: OnControl): Act[] {
  const isBarrier = (one: Act, at: number): boolean =>
    !setsField(one) ||
    (one.moment.aftermath?.spread === true && !(one.kind === "type" && at === acts.length - 1 && corrects(act, one)));
  const since = acts.findLastIndex(isBarrier) + 1;
  const earlier = acts.slice(since).find((one) => corrects(act, one));
  if (!earlier) return [...acts, act];
  const others = acts.filter((one) => one !== earlier);
  if (earlier.kind === "use" && earlier.intent.kind === "tick" && act.control.role === "checkbox") return others;
  // It is named as it was before anything had been typed into it.
  const named = earlier.kind === "type" && {
    moment: { ...act.moment, page: earlier.moment.page },
    control: earlier.control,
  };
  return [...others, { ...act, ...named, moments: both(earlier, act) }];
}

/** The cell of a grid that a double-click opened, if this typing is in the editor that came up for it. */
function cellOpened(opening: Act | undefined, typing: Act & { kind: "type" }): Passage | undefined {
  if (opening?.kind !== "use" || opening.intent.kind !== "point" || opening.intent.gesture !== "double_click")
    return undefined;
  const { page } = opening.moment;
  const { label, box } = opening.control;
  const cell = page.passages.find(
    (one) => one.kind === "cell" && one.label && one.text === label && overlaps(one.box, box),
  );
  return shows(page, typing.control.id) ? undefined : cell;
}

/** Adds an act to those before it, and takes out what it undoes. */
export function joined(acts: Act[], act: Act): Act[] {
  const last = acts.at(-1);
  const dismisses = act.kind === "step" && (act.moment.key === "Escape" || act.moment.kind === "press");
  const hasOpened =
    last?.kind === "use" &&
    last.intent.kind === "click" &&
    last.control.expanded === false &&
    !last.moment.reachedOutside;
  const shutsAgain =
    act.kind === "use" && last?.kind === "use" && act.control.id === last.control.id && act.control.expanded === true;
  if (hasOpened && (dismisses || shutsAgain)) return acts.slice(0, -1);
  const cell = act.kind === "type" && cellOpened(last, act);
  if (last && cell) return [...acts.slice(0, -1), { ...act, cell, moment: last.moment, moments: both(last, act) }];
  // Setting a cell ends its editing by itself.
  if (last?.kind === "type" && last.cell && act.moment.key === "Enter")
    return [...acts.slice(0, -1), { ...last, moments: both(last, act) }];
  // Setting a field closes its list or calendar by itself.
  if (dismisses && (last?.kind === "choose" || (last?.kind === "type" && !last.moment.page.dialog))) return acts;
  if (last?.kind === "type" && act.kind === "use" && isSuggested(act.control, last))
    return [...acts.slice(0, -1), { ...last, stays: !last.isSecret }, act];
  return setsField(act) && act.kind !== "choose" && "control" in act ? withSetting(acts, act) : [...acts, act];
}

const sendsForm = (act: Act): boolean =>
  act.moment.key === "Enter" || (act.kind === "use" && act.intent.kind === "click" && act.control.role === "button");

/** The form may have come back as a new page, so its controls are known by their names. */
const isSame = (one: Control, other: Control): boolean =>
  (["role", "label", "section"] as const).every((key) => one[key] === other[key]);

const setsSame = (one: Act, other: Act): boolean =>
  "control" in one && "control" in other && one.control.role !== "checkbox" && isSame(one.control, other.control);

/** Folds each sending of a form that was turned down, mended and sent again into the last. */
export async function withoutRefusedTries(all: Act[], wasRefused: (act: Act) => Promise<boolean>): Promise<Act[]> {
  let acts: Act[] = [];
  for (const act of all) {
    const at = acts.findLastIndex((one) => !setsField(one));
    const [tried, mended] = [acts[at], acts.slice(at + 1)];
    const isRetry =
      tried &&
      mended.length > 0 &&
      // A button that brings the fields up has sent nothing.
      mended.every((one) => "control" in one && tried.moment.page.controls.some((was) => isSame(was, one.control))) &&
      sendsForm(act) &&
      sendsForm(tried) &&
      (tried.kind !== act.kind || tried.kind === "step" || setsSame(tried, act)) &&
      (await wasRefused(tried));
    if (isRetry) {
      const from = acts.findLastIndex((one, index) => index < at && !setsField(one)) + 1;
      const first = acts.slice(from, at).filter((one) => !mended.some((later) => setsSame(one, later)));
      acts = [...acts.slice(0, from), ...first, ...mended];
    }
    acts.push(act);
  }
  return acts;
}

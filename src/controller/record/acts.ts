import type { Moment } from "../../browser/index.js";
import { keyChord } from "../../language/index.js";
import { type Control, FIELD_ROLES, isMultiline, type PageContent } from "../../page/index.js";
import type { Step } from "../../task/index.js";
import type { Intent } from "../wording.js";
import { type Act, controlOf, shows } from "./act.js";
import { joined } from "./corrections.js";
import { pickingAt } from "./picking.js";

// What a person meant, from what they did: keys become one value, and what came to nothing is left out.

const use = (moment: Moment, control: Control, intent: Intent): Act => ({ kind: "use", moment, control, intent });
const plain = (moment: Moment, step: Step): Act => ({ kind: "step", moment, step });

const hadEffect = ({ aftermath, reachedOutside, dialog }: Moment): boolean =>
  dialog !== "cancelled" && (reachedOutside === true || aftermath?.changed !== false);

const usableIn = ({ controls }: PageContent): string[] =>
  controls.flatMap(({ id, hidden, covered }) => (hidden || covered ? [] : id));

/** It brought up something to use, or another page. */
function ledOn(moment: Moment, after: PageContent | undefined): boolean {
  const before = new Set(usableIn(moment.page));
  return moment.reachedOutside === true || (after !== undefined && usableIn(after).some((id) => !before.has(id)));
}

function edited(moment: Moment, control: Control | undefined, opener: Moment | undefined): Act[] {
  const { value, isSecret = false } = moment.entered ?? {};
  // A file's input is often hidden behind the button that opened it.
  const [place, field] = control ? [moment, control] : [opener, opener && controlOf(opener)];
  if (value === undefined || !place || !field) return [];
  if (field.role === "file" || !control) return value ? [use(place, field, { kind: "upload", file: value })] : [];
  if (field.options || field.role === "slider") return [use(moment, field, { kind: "choose", value })];
  return value === "" && !field.filled && !field.value
    ? []
    : [{ kind: "type", moment, control: field, value, isSecret }];
}

function pressed(moment: Moment, control: Control | undefined, next?: Moment, earlier?: Moment): Act[] {
  const after = next?.page ?? moment.rest;
  const { modifiers = [], aftermath } = moment;
  // A field that is left may save its value, whatever is pressed.
  const didSomething = aftermath?.spread || (aftermath?.sent && earlier?.kind !== "edit");
  if (!control) {
    const closedPopUp = moment.page.dialog !== undefined && after?.dialog === undefined && hadEffect(moment);
    if (closedPopUp) return [plain(moment, { kind: "do", text: "click elsewhere" })];
    return didSomething ? [{ kind: "unnamed", moment }] : [];
  }
  if (control.disabled || moment.dialog === "cancelled") return [];
  if (control.checked !== undefined && modifiers.length === 0)
    return [use(moment, control, { kind: "tick", ticked: control.role === "radio" || !control.checked })];
  // A click that only gives a field the focus, or opens its picker, is a part of setting it.
  const isForNext =
    next !== undefined && next.id !== control.id && next.id !== undefined && !shows(moment.page, next.id);
  if (FIELD_ROLES.has(control.role) && !isForNext) return [];
  if (!hadEffect(moment) || (control.role === "text" && !didSomething && !ledOn(moment, after))) return [];
  return [
    use(moment, control, modifiers.length > 0 ? { kind: "point", gesture: "click", modifiers } : { kind: "click" }),
  ];
}

function keyed(moment: Moment, control: Control | undefined): Act[] {
  const { key = "", modifiers = [] } = moment;
  const isChord = modifiers.some((held) => held !== "Shift");
  const isNewLine =
    key === "Enter" && !isChord && control && isMultiline(control) && moment.aftermath?.fields[control.id]?.value;
  const isInText = key.startsWith("Arrow") && (!control || control.role === "textbox") && !control?.suggests;
  const chord = key === "Tab" ? undefined : keyChord([...modifiers, key].join("+"));
  return chord && hadEffect(moment) && !isNewLine && !isInText ? [plain(moment, { kind: "press", key: chord })] : [];
}

/** A menu or a row's buttons that a script draws under the pointer are not there until the pointer has been. */
function hoverBefore(moment: Moment, earlier: Moment | undefined): Act[] {
  const control = controlOf(moment);
  const { rest } = earlier ?? {};
  if (
    !control ||
    !rest ||
    rest.busy ||
    rest.url !== moment.page.url ||
    rest.controls.some(({ id }) => id === control.id)
  )
    return [];
  const opened = moment.page.controls.filter(({ expanded }) => expanded).map(({ id }) => id);
  const opener = rest.controls.find(
    ({ id, expanded }) => expanded === false && id !== earlier?.id && opened.includes(id),
  );
  return opener ? [use({ ...moment, page: rest, pieces: undefined }, opener, { kind: "point", gesture: "hover" })] : [];
}

/** The acts of the first of some moments, and how many of the moments those take in. */
type Reading = { acts: Act[]; length: number };

const takesValue = (control: Control | undefined): boolean => control?.role === "textbox" || control?.role === "slider";

/** `clicks` end in a double-click, which may be a gesture of its own, two presses or one. */
function doubled(clicks: Moment[], next: Moment | undefined): Reading {
  const [first] = clicks as [Moment];
  const [presses, { length }] = [clicks.slice(0, -1), clicks];
  const [control, twice] = [controlOf(first), controlOf(clicks.at(-1) as Moment)];
  const isPressed =
    (twice?.role === "button" || twice?.href) && presses.some((one) => one.id === twice.id && hadEffect(one));
  if (twice && !takesValue(control) && !isPressed) {
    const act = use(presses.at(-1) ?? first, twice, { kind: "point", gesture: "double_click" });
    return { acts: clicks.some(hadEffect) ? [act] : [], length };
  }
  // A stepper counts each click, whereas a second one on Save is a slip.
  const isCounted = presses.length === 2 && presses.every(({ aftermath }) => aftermath?.changed && !aftermath.sent);
  return isCounted && control?.role === "button" && !control.submits && control.expanded === undefined
    ? { acts: pressed(first, control), length: 1 }
    : { acts: pressed({ ...first, aftermath: undefined }, control, next), length };
}

/** A press may begin a double-click or a drag, move a slider, or open a file chooser. */
function fromPress(moments: Moment[], earlier: Moment | undefined): Reading {
  const [moment, next, third] = moments as [Moment, ...Moment[]];
  const control = controlOf(moment);
  const length = next?.kind === "press" && third?.kind === "double_click" ? 3 : next?.kind === "double_click" ? 2 : 0;
  if (length > 0) return doubled(moments.slice(0, length), moments[length]);
  const drop = next?.kind === "drop" ? next : undefined;
  const onto = drop && controlOf(drop);
  if (drop && control && onto && onto.id !== control.id && !takesValue(control))
    return { acts: hadEffect(drop) ? [{ kind: "drag", moment, control, drop, onto }] : [], length: 2 };
  const { aftermath, reachedOutside, rest } = drop ?? moment;
  const value = control?.role === "slider" && aftermath?.fields[control.id]?.value;
  if (control && value && value !== moment.held?.value)
    return { acts: [use(moment, control, { kind: "choose", value })], length: 1 };
  if (next?.kind === "edit" && (controlOf(next)?.role ?? "file") === "file") return { acts: [], length: 1 };
  const whole = drop ? { ...moment, aftermath, reachedOutside, rest } : moment;
  return { acts: [...hoverBefore(moment, earlier), ...pressed(whole, control, next, earlier)], length: 1 };
}

function actsAt(moments: Moment[], earlier: Moment | undefined): Reading {
  const [moment, next] = moments as [Moment, ...Moment[]];
  const control = controlOf(moment);
  switch (moment.kind) {
    case "press":
      return fromPress(moments, earlier);
    case "right_click": {
      const hasMenu = control && ledOn(moment, next?.page ?? moment.rest);
      return { acts: hasMenu ? [use(moment, control, { kind: "point", gesture: "right_click" })] : [], length: 1 };
    }
    case "edit":
      return { acts: edited(moment, control, earlier), length: 1 };
    case "key":
      return { acts: keyed(moment, control), length: 1 };
    case "browse":
      return { acts: [plain(moment, { kind: "browse", url: moment.url ?? "" })], length: 1 };
    case "back":
    case "forward":
      return { acts: [plain(moment, { kind: "do", text: `go ${moment.kind}` })], length: 1 };
    case "close_tab":
      return { acts: [plain(moment, { kind: "do", text: "close the tab" })], length: 1 };
    case "read":
    case "extract":
    case "check":
      return { acts: [{ kind: "look", moment }], length: 1 };
    default:
      return { acts: [], length: 1 };
  }
}

export function actsOf(moments: Moment[], { picking } = { picking: true }): Act[] {
  let acts: Act[] = [];
  for (let at = 0; at < moments.length; ) {
    const rest = moments.slice(at);
    const picked = picking ? pickingAt(rest, (some) => actsOf(some, { picking: false })) : undefined;
    const found = picked ?? actsAt(rest, moments[at - 1]);
    acts = found.acts.map((act) => ({ ...act, moments: rest.slice(0, found.length) })).reduce(joined, acts);
    at += found.length;
  }
  return acts;
}

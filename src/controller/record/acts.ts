import type { Moment } from "../../browser/index.js";
import { keyChord } from "../../language/index.js";
import { type Control, isMultiline, type PageContent } from "../../page/index.js";
import type { Step } from "../../task/index.js";
import type { Intent } from "../wording.js";
import { type Act, controlOf, shows } from "./act.js";
import { pickingAt } from "./picking.js";

// What a person meant, from what they did: keys become one value, and what came to nothing is left out.

const use = (moment: Moment, control: Control, intent: Intent): Act => ({ kind: "use", moment, control, intent });
const plain = (moment: Moment, step: Step): Act => ({ kind: "step", moment, step });
const setsField = (act: Act | undefined): boolean =>
  act?.kind === "type" ||
  act?.kind === "choose" ||
  (act?.kind === "use" && ["tick", "choose", "upload"].includes(act.intent.kind));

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

function pressed(moment: Moment, control: Control | undefined, next: Moment | undefined): Act[] {
  const after = next?.page ?? moment.rest;
  const { modifiers = [] } = moment;
  if (!control) {
    const closedPopUp = moment.page.dialog !== undefined && after?.dialog === undefined && hadEffect(moment);
    return closedPopUp ? [plain(moment, { kind: "do", text: "click elsewhere" })] : [];
  }
  if (control.disabled) return [];
  if (control.checked !== undefined && modifiers.length === 0)
    return [use(moment, control, { kind: "tick", ticked: control.role === "radio" || !control.checked })];
  // A click that only gives a field the focus, or opens its picker, is a part of setting it.
  const isForNext =
    next !== undefined && next.id !== control.id && next.id !== undefined && !shows(moment.page, next.id);
  if (["textbox", "select", "slider", "file"].includes(control.role) && !isForNext) return [];
  if (!hadEffect(moment) || (control.role === "text" && !ledOn(moment, after))) return [];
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

/** The acts of the first moment, and how many moments those take in. */
function actsAt(moments: Moment[], earlier: Moment | undefined): { acts: Act[]; length: number } {
  const [moment, next, third] = moments as [Moment, ...Moment[]];
  const control = controlOf(moment);
  switch (moment.kind) {
    case "press": {
      const isField = control?.role === "textbox" || control?.role === "slider";
      const length =
        next?.kind === "press" && third?.kind === "double_click" ? 3 : next?.kind === "double_click" ? 2 : 0;
      if (length > 0 && control && !isField && control.role !== "button" && !control.href) {
        const all = moments.slice(0, length);
        return {
          acts: all.some(hadEffect) ? [use(moment, control, { kind: "point", gesture: "double_click" })] : [],
          length,
        };
      }
      if (length > 0) return { acts: pressed({ ...moment, aftermath: undefined }, control, moments[length]), length };
      const onto = next?.kind === "drop" ? controlOf(next) : undefined;
      if (next && control && onto && onto.id !== control.id && !isField)
        return { acts: hadEffect(next) ? [{ kind: "drag", moment, control, drop: next, onto }] : [], length: 2 };
      const value =
        control?.role === "slider" && (next?.kind === "drop" ? next : moment).aftermath?.fields[control.id]?.value;
      if (control && value && value !== moment.held?.value)
        return { acts: [use(moment, control, { kind: "choose", value })], length: 1 };
      const opensChooser = next?.kind === "edit" && (controlOf(next)?.role ?? "file") === "file";
      const whole = next?.kind === "drop" ? { ...moment, ...pick(next) } : moment;
      return {
        acts: opensChooser ? [] : [...hoverBefore(moment, earlier), ...pressed(whole, control, next)],
        length: 1,
      };
    }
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
    case "read":
    case "extract":
    case "check":
      return { acts: [{ kind: "look", moment }], length: 1 };
    default:
      return { acts: [], length: 1 };
  }
}

const pick = ({ aftermath, reachedOutside, rest }: Moment): Partial<Moment> => ({ aftermath, reachedOutside, rest });

const isSuggested = ({ role, id }: Control, typing: Act & { kind: "type" }): boolean =>
  role === "option" || role === "menuitem" || (typing.control.lists === true && !shows(typing.moment.page, id));

/** Adds an act to those before it, and takes out what it undoes. */
function joined(acts: Act[], act: Act): Act[] {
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
  // Setting a field closes its list or calendar by itself.
  if (dismisses && (last?.kind === "choose" || (last?.kind === "type" && !last.moment.page.dialog))) return acts;
  if (last?.kind === "type" && act.kind === "use" && isSuggested(act.control, last))
    return [...acts.slice(0, -1), { ...last, stays: !last.isSecret }, act];
  if (!setsField(act) || act.kind === "choose" || !("control" in act)) return [...acts, act];
  const { id, group } = act.control;
  const since = acts.findLastIndex((one) => !setsField(one)) + 1;
  const isRedone = (one: Act, at: number): boolean =>
    at >= since &&
    one.kind === act.kind &&
    "control" in one &&
    (one.control.id === id || (group !== undefined && one.control.group === group));
  const earlier = acts.find(isRedone);
  const others = acts.filter((one, at) => !isRedone(one, at));
  if (earlier?.kind === "use" && earlier.intent.kind === "tick" && act.control.role === "checkbox") return others;
  // It is named as it was before anything had been typed into it.
  return [
    ...others,
    earlier?.kind === "type" && act.kind === "type"
      ? { ...act, moment: earlier.moment, control: earlier.control }
      : act,
  ];
}

export function actsOf(moments: Moment[], { picking } = { picking: true }): Act[] {
  let acts: Act[] = [];
  for (let at = 0; at < moments.length; ) {
    const rest = moments.slice(at);
    const picked = picking ? pickingAt(rest, (some) => actsOf(some, { picking: false })) : undefined;
    const found = picked ?? actsAt(rest, moments[at - 1]);
    acts = found.acts.reduce(joined, acts);
    at += found.length;
  }
  return acts;
}

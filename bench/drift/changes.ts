import type { Item, Page, Scenario } from "./pages.js";

export type Random = () => number;

/** A page as it is drawn: its content, and the choices of markup that a redesign can change. */
export interface Drawing {
  page: Page;
  /** Replaces ids and names that say what a control is with generated ones. */
  idSalt?: string;
  style?: {
    buttons: "button" | "input" | "role" | "anchor";
    wrapped: boolean;
    upperCase: boolean;
    swapLayout: boolean;
  };
  /** A record's action that is not drawn, as "NAME action". */
  without?: string;
}

export function seeded(seed: number): Random {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export function oneOf<Value>(values: readonly Value[], random: Random): Value {
  return values[Math.floor(random() * values.length)];
}

function shuffle<Value>(values: Value[], random: Random): void {
  const keyed = values.map((value) => ({ value, key: random() })).sort((a, b) => a.key - b.key);
  values.splice(0, values.length, ...keyed.map(({ value }) => value));
}

function insert<Value>(values: Value[], value: Value, random: Random): void {
  values.splice(Math.floor(random() * (values.length + 1)), 0, value);
}

interface Trial {
  drawing: Drawing;
  /** The list that holds the target, and the target in it. A record's own link is in no list. */
  siblings: Item[];
  target: Item | undefined;
  /** The record that this run names. */
  name: string | undefined;
  random: Random;
}

function lists({ groups, records }: Page): Item[][] {
  return [...groups.map(({ items }) => items), ...(records ? [records.actions] : [])];
}

export const CHANGES = {
  reorder({ drawing: { page }, random }: Trial) {
    for (const list of [page.groups, ...lists(page), page.records?.rows ?? []]) shuffle<unknown>(list, random);
  },

  restyle({ drawing, random }: Trial) {
    const buttons = oneOf(["button", "input", "role", "anchor"] as const, random);
    drawing.style = { buttons, wrapped: true, upperCase: random() < 0.5, swapLayout: random() < 0.3 };
  },

  "new ids"({ drawing, random }: Trial) {
    drawing.idSalt = random().toString(36).slice(2, 7);
  },

  "reworded labels"({ drawing: { page }, target, random }: Trial) {
    for (const each of lists(page).flat())
      if (each.reworded?.length && (each === target || random() < 0.25)) each.label = oneOf(each.reworded, random);
    if (page.records && random() < 0.5) page.records.heading = `All ${page.title.toLowerCase()}`;
  },

  "inserted rows"({ drawing: { page }, siblings, target, name, random }: Trial) {
    if (name) for (const row of page.records?.spare ?? []) insert(page.records?.rows ?? [], row, random);
    else
      for (const label of target?.kind === "field" ? ["Reference", "Floor"] : ["History", "Help"])
        insert(siblings, { does: label, kind: target?.kind ?? "button", label }, random);
  },

  "target removed"({ drawing, siblings, target, name, random }: Trial) {
    const rows = drawing.page.records?.rows ?? [];
    if (name && (!target || random() < 0.5))
      rows.splice(
        rows.findIndex(([first]) => first === name),
        1,
      );
    else if (name) drawing.without = `${name} ${target?.does}`;
    else if (target) siblings.splice(siblings.indexOf(target), 1);
  },

  "look-alike added"({ drawing: { page }, siblings, target, name, random }: Trial) {
    if (name && page.records && (!target || random() < 0.5))
      return insert(page.records.rows, page.records.resembling(name), random);
    if (!target) return;
    if (random() < 0.3) {
      const twin = { ...target, does: "the twin" };
      return insert(
        page.groups,
        { tag: target.kind === "field" ? "fieldset" : "aside", heading: "Partner offers", items: [twin] },
        random,
      );
    }
    const label = oneOf(target.lookAlikes ?? [], random);
    insert(siblings, { does: `the look-alike ${label}`, kind: target.kind, label }, random);
  },
};

export type ChangeKind = keyof typeof CHANGES;

/** The scenario's page after one seeded change, and the record that the run names. */
export function changed(
  scenario: Scenario,
  kind: ChangeKind,
  seed: number,
): { drawing: Drawing; name: string | undefined } {
  const random = seeded(seed);
  const { records, ...rest } = scenario.page;
  const { resembling, ...data } = records ?? {};
  const page = { ...structuredClone(rest), records: records && { ...structuredClone(data), resembling } } as Page;
  const siblings = lists(page).find((list) => list.some(({ does }) => does === scenario.target)) ?? [];
  const target = siblings.find(({ does }) => does === scenario.target);
  const name = scenario.names && oneOf(scenario.names.slice(1), random);
  const drawing = { page };
  CHANGES[kind]({ drawing, siblings, target, name, random });
  return { drawing, name };
}

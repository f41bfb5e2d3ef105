import type { Control, PageContent, Passage, Role } from "../../src/page/index.js";

type Extra = Partial<Control>;
const maker =
  (role: Role) =>
  (label: string, extra: Extra = {}): Control => ({
    id: label,
    role,
    label,
    region: "main",
    box: [0, 0, 9, 9],
    ...extra,
  });

export const button = maker("button");
export const field = maker("textbox");
export const select = maker("select");
export const checkbox = maker("checkbox");
export const radio = maker("radio");
export const tab = maker("tab");
export const item = maker("item");
export const file = maker("file");
export const menuitem = maker("menuitem");
export const link = (label: string, extra: Extra = {}) =>
  maker("link")(label, { href: `https://shop.test/${encodeURIComponent(extra.id ?? label)}`, ...extra });

export const within = (extra: Extra, ...controls: Control[]) => controls.map((control) => ({ ...control, ...extra }));

/** Rows of a table. A control's id is its row's first cell and its label: "Bob/Edit". */
export function rows(texts: string[], controlsOf: (first: string, index: number) => Control[], region = "table") {
  return texts.flatMap((context, index) => {
    const [first] = context.split(" | ");
    return controlsOf(first, index).map((control) => ({
      ...control,
      id: `${first}/${control.label}`,
      href: control.href && `${control.href}/${index}`,
      region,
      context,
      row: { index: index + 1, count: texts.length },
    }));
  });
}

export function page(controls: (Control | Control[])[], extra: Partial<PageContent> = {}): PageContent {
  const empty = { notices: [], busy: false, passages: [], collections: [] };
  return { url: "https://shop.test/", title: "Shop", controls: controls.flat(), ...empty, ...extra };
}

export const text = (words: string, extra: Partial<Passage> = {}): Passage => ({
  id: words,
  kind: "text",
  text: words,
  region: "main",
  box: [0, 0, 9, 9],
  ...extra,
});

export const cells = (columns: string[], table: string[][]) =>
  table.flatMap((row, index) =>
    row.map((cell, column) =>
      text(cell, {
        kind: "cell",
        label: columns[column],
        region: "table",
        context: row.join(" | "),
        row: { index: index + 1, count: table.length },
      }),
    ),
  );

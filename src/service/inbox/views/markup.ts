/** Views are plain trees. The inbox turns one into DOM nodes and a report into HTML, and in both a string is only text. */
export interface Tag {
  name: string;
  /** A function handles the event that it is named for. `key` tells siblings apart across redraws. */
  attributes: Record<string, string | number | boolean | undefined | ((event: Event) => unknown)>;
  children: (Tag | string)[];
}

export type Content = Tag | string | false | null | undefined | Content[];

/** These can make "1000" read as "0001", and so are shown as a mark. */
const REORDERING = /[\u202a-\u202e\u2066-\u2069]/g;
const VOID_TAGS = new Set(["meta", "link", "img", "input"]);

/** `tag` may carry classes, as in `"p.note"`. */
export function h(tag: string, attributes: Tag["attributes"], ...content: Content[]): Tag {
  const [name = "", ...classes] = tag.split(".");
  return { name, attributes: { class: classes.join(" ") || undefined, ...attributes }, children: flatten(content) };
}

export function flatten(content: Content): Tag["children"] {
  if (Array.isArray(content)) return content.flatMap(flatten);
  if (!content) return [];
  return [typeof content === "string" ? content.replace(REORDERING, "\ufffd") : content];
}

export function writtenAttributes({ attributes }: Tag): [name: string, value: string][] {
  return Object.entries(attributes).flatMap(([name, value]) =>
    name === "key" || value === undefined || value === false || typeof value === "function"
      ? []
      : [[name, value === true ? "" : String(value)]],
  );
}

export function toHtml(node: Tag | string): string {
  if (typeof node === "string") return node.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const start = `<${node.name}${writtenAttributes(node)
    .map(([name, value]) => ` ${name}="${toHtml(value)}"`)
    .join("")}>`;
  return VOID_TAGS.has(node.name) ? start : `${start}${node.children.map(toHtml).join("")}</${node.name}>`;
}

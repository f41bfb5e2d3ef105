// A page may fill its pop-up window with nodes that it made itself, and `instanceof` does not know those there.

const ELEMENT_NODE = 1;

export const isElement = (value: unknown): value is Element => (value as Node | undefined)?.nodeType === ELEMENT_NODE;

export const isTag = <Tag extends keyof HTMLElementTagNameMap>(
  value: unknown,
  tag: Tag,
): value is HTMLElementTagNameMap[Tag] => (value as Element | undefined)?.localName === tag;

const NAMING_ATTRIBUTES = ["data-testid", "id", "name", "aria-label", "title", "href"];
/** Such a value is made up afresh for each page. */
const GENERATED = /\d{2}|^\W|[\s\S]{60}/;

function ownSelector(element: Element): string | undefined {
  const selectors = NAMING_ATTRIBUTES.flatMap((name) => {
    const value = element.getAttribute(name);
    if (!value || (name === "href" ? /\d{2}/.test(value) : GENERATED.test(value))) return [];
    return name === "id" ? `#${CSS.escape(value)}` : `${element.localName}[${name}=${JSON.stringify(value)}]`;
  });
  const root = element.getRootNode() as ParentNode;
  return selectors.find((selector) => root.querySelectorAll(selector).length === 1);
}

/** CSS for an element that no words single out: by an attribute, or else by its place under one that has such. */
export function selectorOf(element: Element): string {
  const { parentElement: parent, localName } = element;
  const own = ownSelector(element);
  if (own || !parent || localName === "body") return own ?? localName;
  const alike = [...parent.children].filter((one) => one.localName === localName);
  return `${selectorOf(parent)} > ${localName}${alike.length > 1 ? `:nth-of-type(${alike.indexOf(element) + 1})` : ""}`;
}

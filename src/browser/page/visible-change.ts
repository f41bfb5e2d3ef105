import { classOf, encloses, parentOf } from "./dom.js";
import { hasShadowRoots } from "./hooks.js";
import { isElement } from "./nodes.js";

// Trackers answer every click with scripts, hidden elements and stamps. None of that is an effect that a person sees.

const STATE = /state|status|active|select|current|check|open|expand|press|value|sort|done|complete|(^|-)on$/;
const MAY_HIDE = /^(class|style|hidden|open|aria-.*|data-.*)$/;
const NEVER_DRAWN = /^(script|style|link|meta|noscript|template)$/;

const isDrawn = (element: Element | null | undefined): boolean =>
  !element || element.checkVisibility() || getComputedStyle(element).display === "contents";

function takesRoom(node: Node, parent: Element | null): boolean {
  if (!isElement(node)) return node.nodeType === Node.TEXT_NODE && Boolean(node.nodeValue?.trim()) && isDrawn(parent);
  if (!node.isConnected) return isDrawn(parent) && !NEVER_DRAWN.test(node.localName) && !node.hasAttribute("hidden");
  if (!isDrawn(node)) return false;
  const { width, height } = node.getBoundingClientRect();
  return (width > 1 && height > 1) || node.childNodes.length > 0 || node.localName.includes("-");
}

/** True or false, or the names of classes and attributes that show only if a style sheet has a rule for one. */
export function shows(record: MutationRecord, node: Element | null, target: Element | undefined): boolean | string[] {
  const { type, oldValue, addedNodes, removedNodes } = record;
  if (type === "characterData") return oldValue !== record.target.nodeValue && isDrawn(node);
  if (type === "childList") {
    const isRedrawn =
      addedNodes.length === removedNodes.length &&
      [...addedNodes].every((one, at) => one.isEqualNode(removedNodes[at] ?? null));
    return !isRedrawn && [...addedNodes, ...removedNodes].some((one) => takesRoom(one, node));
  }
  const name = record.attributeName ?? "";
  if (!node || oldValue === node.getAttribute(name)) return false;
  if (!isDrawn(MAY_HIDE.test(name) ? parentOf(node) : node)) return false;
  if (name.startsWith("data-")) return STATE.test(name) || (!(target && encloses(target, node)) && [name]);
  if (name !== "class") return true;
  const [was, is] = [(oldValue ?? "").split(/\s+/), classOf(node).split(/\s+/)];
  const switched = [...was.filter((one) => !is.includes(one)), ...is.filter((one) => !was.includes(one))].filter(
    Boolean,
  );
  return switched.some((one) => STATE.test(one)) || switched;
}

/** Rules that cannot be read, as those of another origin or a shadow root, may mention anything. */
export function isStyled(names: Set<string>): boolean {
  if (names.size === 0) return false;
  try {
    const rules = [...document.styleSheets, ...document.adoptedStyleSheets].flatMap(({ cssRules }) => [...cssRules]);
    const mentions = (rule: CSSRule): boolean =>
      rule instanceof CSSImportRule || [...names].some((name) => rule.cssText.includes(CSS.escape(name)));
    return hasShadowRoots() || rules.some(mentions);
  } catch {
    return true;
  }
}

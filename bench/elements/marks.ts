/** The ids of the controls and passages that a labelled element stands for. */
export interface Marked {
  right: string[];
  /** All that lies in it, which will do for hovering over it but not for pressing it. */
  inside: string[];
}

/** Runs in the page. The labeller and Surefoot may take different parts of one widget for the control. */
export function markedBy(
  target: Element,
  [key, controlIds, passageIds]: readonly [string, string[], string[]],
): Marked {
  const { element } = Reflect.get(window, Symbol.for(key)).methods;
  const present = (ids: string[]): { id: string; node: Element }[] =>
    ids.map((id) => ({ id, node: element(id) })).filter(({ node }) => node);
  const [controls, passages] = [present(controlIds), present(passageIds)];
  const own = target.getBoundingClientRect();
  const coincides = (node: Element): boolean => {
    const { left, top, right, bottom, width, height } = node.getBoundingClientRect();
    const across = Math.max(Math.min(right, own.right) - Math.max(left, own.left), 0);
    const down = Math.max(Math.min(bottom, own.bottom) - Math.max(top, own.top), 0);
    const isKin = target.parentElement?.parentElement?.contains(node) === true;
    return isKin && across * down > 0.6 * Math.max(width * height, own.width * own.height);
  };
  const isLabelled = (node: Element): boolean =>
    [...((node as HTMLInputElement).labels ?? [])].some((label) => label.contains(target));
  const same = controls.filter(({ node }) => node === target || isLabelled(node) || coincides(node));
  const inner = controls.filter(({ node }) => target.contains(node));
  const around = controls.findLast(({ node }) => node.contains(target));
  const isWidget = inner.length > 0 && inner.length <= 2 && !target.matches("tr, [role=row]");
  const right = same.length > 0 ? same : isWidget ? inner : around ? [around] : [];
  const fileInputs = controls.filter(
    ({ node }) => node.matches("[type=file]") && target.parentElement?.parentElement?.contains(node),
  );
  const texts = passages.filter(({ node }) => target.contains(node) || node === target.parentElement);
  const asText = right.length === 0 ? texts : texts.filter(({ node }) => right.some((one) => one.node.contains(node)));
  return {
    right: [...right, ...fileInputs, ...asText].map(({ id }) => id),
    inside: [...inner, ...texts].map(({ id }) => id),
  };
}

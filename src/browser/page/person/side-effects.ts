/** Tells whether a gesture has changed any field but its own, which an ordinary correction or a stray click does not. */

let before: { own: Element | undefined; state: string; isPress: boolean } | undefined;

function stateBeside(own: Element | undefined): string {
  const { name, type } = (own ?? {}) as HTMLInputElement;
  const fields = [...document.querySelectorAll<HTMLInputElement>("input, textarea, select")];
  const others = fields.filter((one) => !own?.contains(one) && !(type === "radio" && one.name === name));
  return JSON.stringify(others.flatMap(({ value, checked }) => (value ? [value, checked] : [])));
}

export function watchSideEffects(own: Element | undefined, isPress: boolean): void {
  before = { own, state: stateBeside(own), isPress };
}

/** What a field does as it is left is not the doing of the press that took the focus from it. */
export function passOverLeaving({ target }: FocusEvent): void {
  if (before?.isPress && !before.own?.contains(target as Node)) watchSideEffects(before.own, false);
}

export const hasSideEffects = (): boolean => before !== undefined && before.state !== stateBeside(before.own);

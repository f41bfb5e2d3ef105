/** Notes two things that the DOM cannot be asked later: closed shadow roots, and who listens to what. */

export const POINTER = 1;
export const KEYS = 2;
export const DRAG = 4;
export const ANSWERS = 8;
export const DROP = 16;

const EVENT_KINDS = new Map([
  ...["click", "mousedown", "mouseup", "pointerdown", "pointerup"].map((type) => [type, POINTER] as const),
  ...["keydown", "keypress", "keyup"].map((type) => [type, KEYS] as const),
  ["dragstart", DRAG],
  ["drop", DROP],
  ...["load", "loadend", "readystatechange"].map((type) => [type, ANSWERS] as const),
]);

const closedRoots = new WeakMap<Element, ShadowRoot>();
let shadowsAttached = false;
const listeners = new WeakMap<object, number>();

/** Replaces a method with one that behaves and prints like it, and runs `around` in its place. */
export function wrap<Owner extends object, Name extends keyof Owner>(
  owner: Owner,
  name: Name,
  // biome-ignore lint/suspicious/noExplicitAny: stands between the page and methods of every signature
  around: (call: (...args: unknown[]) => any, args: any[], self: any) => unknown,
): void {
  const original = owner[name];
  if (typeof original !== "function") return;
  owner[name] = new Proxy(original, {
    apply: (target, self, args) => around((...passed) => Reflect.apply(target, self, passed), args, self),
  });
}

export function installHooks(): void {
  wrap(Element.prototype, "attachShadow", (call, args, host) => {
    const root: ShadowRoot = call(...args);
    shadowsAttached = true;
    if (root.mode === "closed") closedRoots.set(host, root);
    return root;
  });
  wrap(EventTarget.prototype, "addEventListener", (call, args, target) => {
    const kind = EVENT_KINDS.get(args[0]);
    if (kind && target) listeners.set(target, (listeners.get(target) ?? 0) | kind);
    return call(...args);
  });
}

/** True when the root was not known before. */
export function adoptRoot(root: ShadowRoot): boolean {
  const isNew = !closedRoots.has(root.host);
  closedRoots.set(root.host, root);
  shadowsAttached = true;
  return isNew;
}

export function hasShadowRoots(): boolean {
  return shadowsAttached;
}

export function shadowOf(element: Element): ShadowRoot | undefined {
  return element.shadowRoot ?? closedRoots.get(element);
}

export function listensTo(element: EventTarget, kind: number): boolean {
  if ((listeners.get(element) ?? 0) & kind) return true;
  const handlers = element as HTMLElement;
  if (kind & POINTER) return Boolean(handlers.onclick ?? handlers.onmousedown);
  if (kind === DROP) return Boolean(handlers.ondrop);
  return kind === KEYS && Boolean(handlers.onkeydown ?? handlers.onkeypress ?? handlers.onkeyup);
}

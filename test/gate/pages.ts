import type { PlannedAction } from "../../src/gate/index.js";
import type { Control, PageSnapshot } from "../../src/page/index.js";

let lastId = 0;

export function control(role: Control["role"], label: string, more: Partial<Control> = {}): Control {
  return { id: `c${++lastId}`, role, label, region: "main", box: [0, 0, 80, 20], ...more };
}

export const button = (label: string, more: Partial<Control> = {}) => control("button", label, more);
export const link = (label: string, href: string, more: Partial<Control> = {}) =>
  control("link", label, { href: new URL(href, "https://app.test").href, ...more });
export const field = (label: string, more: Partial<Control> = {}) => control("textbox", label, { form: "f", ...more });
export const submit = (label: string, more: Partial<Control> = {}) =>
  button(label, { form: "f", submits: "post", ...more });

export function click(target: Control, others: Control[] = [], page: Partial<PageSnapshot> = {}): PlannedAction {
  return {
    gesture: "click",
    control: target,
    page: { url: "https://app.test/", title: "", notices: [], busy: false, controls: [...others, target], ...page },
  };
}

export const pressKey = (key: string, target: Control, others: Control[] = []): PlannedAction => ({
  ...click(target, others),
  gesture: "key",
  key,
});
export const typeInto = (target: Control): PlannedAction => ({ ...click(target), gesture: "type" });

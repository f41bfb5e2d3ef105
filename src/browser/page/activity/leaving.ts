import { afterThisTask } from "./cause.js";
import { note } from "./requests.js";

let leaving = false;
let submitted: FormData | undefined;

/** True from the start of a navigation until this document goes, or the navigation comes to nothing. */
export function isLeaving(): boolean {
  return leaving;
}

export function stay(): void {
  leaving = false;
}

export function trackLeaving(): void {
  navigation.addEventListener("navigate", (event) => {
    if (event.destination.sameDocument || event.downloadRequest !== null) return;
    if (!/^https?:/.test(event.destination.url)) return;
    leaving = true;
    submitted = event.formData ?? undefined;
    if (submitted && window !== top) note(event.destination.url, { method: "POST" });
    afterThisTask(() => event.defaultPrevented && stay());
  });
  // A form that is sent to another tab or frame starts no navigation here.
  const noteSentAway = ({ target }: Event): void => {
    const attribute = (name: string): string => (target as Element).getAttribute(name) ?? "";
    const away = !["", "_self"].includes(attribute("target")) && /^post$/i.test(attribute("method"));
    if (away) note(attribute("action") || location.href, { method: "POST" });
  };
  addEventListener("formdata", noteSentAway, true);
  navigation.addEventListener("currententrychange", stay);
  addEventListener("pageshow", (event) => event.persisted && stay());
}

/** Makes again a navigation that was stopped so that a person could be asked about it. */
export function navigateAgain(request: { method: string; url: string; contentType: string; body: string }): void {
  if (request.method === "GET") {
    location.assign(request.url);
    return;
  }
  const entries = [...(submitted ?? new URLSearchParams(request.body))];
  const form = Object.assign(document.createElement("form"), {
    method: "post",
    action: request.url,
    enctype: request.contentType.split(";")[0],
    target: "_self",
    hidden: true,
  });
  form.addEventListener("formdata", (event) => {
    event.stopPropagation();
    for (const [name, value] of entries) event.formData.append(name, value);
  });
  document.documentElement.append(form);
  form.submit();
}

/** All that a control's form would send, hidden fields included, and where to. Passwords give only their length. */
export function formState(control: Element): string {
  const { form, formAction } = control as HTMLButtonElement;
  const fields = [...(form?.querySelectorAll<HTMLInputElement>("input, textarea, select") ?? [])];
  const values = fields.map(({ name, type, value, checked }) => [
    name,
    type === "password" ? value.length : value,
    checked,
  ]);
  return JSON.stringify([form?.getAttribute("action"), form?.getAttribute("method"), formAction, values]);
}

import { afterThisTask } from "./cause.js";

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
    afterThisTask(() => event.defaultPrevented && stay());
  });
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

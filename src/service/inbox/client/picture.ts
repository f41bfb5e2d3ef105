import { type Content, h, type Tag } from "../views/markup.js";
import type { Inbox } from "./inbox.js";

interface Picture {
  path: string;
  version?: string;
  alt: string;
  url?: string;
  /** Where to begin when it is shown at full size, from 0 to 1. */
  focus?: { x: number; y: number };
}

/** The one that is shown at full size. */
let enlarged: Picture | undefined;

/** The whole page is shown, since a part of it could leave out what the action is about. */
export function pictureView(inbox: Inbox, picture: Picture): Content {
  const { value: src, refusal } = inbox.resources.picture(picture.path, picture.version);
  const onclick = (): void => {
    enlarged = picture;
    inbox.draw();
    const dialog = document.querySelector("dialog") as HTMLDialogElement;
    const pane = dialog.querySelector(".scrolls") as Element;
    const { x = 0, y = 0 } = picture.focus ?? {};
    dialog.showModal();
    pane.scrollTo(x * pane.scrollWidth - pane.clientWidth * 0.7, y * pane.scrollHeight - pane.clientHeight / 2);
  };
  return (
    !refusal &&
    h(
      "figure",
      {},
      h(
        "figcaption",
        {},
        h("span", { title: picture.url }, picture.url),
        h("button.quiet", { type: "button", onclick }, "Full size"),
      ),
      h("div.frame", { onclick }, src && h("img", { src, alt: picture.alt })),
    )
  );
}

export function viewerView(inbox: Inbox): Tag {
  const onclose = (): void => {
    enlarged = undefined;
    inbox.draw();
  };
  const close = (event: Event): void => (event.target as Element).closest("dialog")?.close();
  const src = enlarged && inbox.resources.picture(enlarged.path, enlarged.version).value;
  const pane = h(
    "div.scrolls",
    { tabindex: 0, role: "group", "aria-label": "The picture" },
    h("img", { src, alt: enlarged?.alt }),
  );
  return h(
    "dialog.viewer",
    { "aria-label": "The page at full size", onclose },
    enlarged && [
      h(
        "header.spread",
        {},
        h("span.hint", {}, "Scroll to see the rest"),
        h("button", { type: "button", onclick: close }, "Close"),
      ),
      h("div.table", {}, pane),
    ],
  );
}

import type { Frame, HandInput, ToolbarPress, ToolbarState } from "../../../task/index.js";
import type { Row } from "../history.js";
import { type Content, h, type Tag } from "../views/markup.js";
import type { Inbox } from "./inbox.js";
import type { Live } from "./live.js";
import { inputHandlers, oneLine } from "./live-input.js";
import { button, field, problemOf, submitted } from "./parts.js";

const TOOLS = { read: "Read this", extract: "Extract this", check: "Check this" } as const;
/** A mark stands above and to the left of its control, and must stay in the picture. */
const MARK_ROOM = "18px";
/** How much of the window a press of Scroll moves. */
const SCROLL_SHARE = 0.6;

function key(live: Live, label: string, input: HandInput, more: Tag["attributes"] = {}): Tag {
  return h("button.key", { type: "button", onclick: () => live.send(input), ...more }, label);
}

function toggle(inbox: Inbox, live: Live, style: string, label: string, name: "isZoomed" | "dragsByTouch"): Tag {
  const onclick = (): void => {
    live[name] = !live[name];
    inbox.draw();
  };
  return h(`button.${style}`, { type: "button", "aria-pressed": String(live[name]), onclick }, label);
}

function screenView(inbox: Inbox, live: Live, task: Row): Tag {
  const { frame, src, isDriving, isZoomed, dragsByTouch } = live;
  if (!frame) return h("div.frame.awaited", {}, h("p.hint", {}, "Waiting for the page…"));
  const share = (place: number, whole: number): string => `max(${MARK_ROOM}, ${(place / whole) * 100}%)`;
  const marks = frame.marks.flatMap(({ number, x, y }) => {
    const candidate = !isDriving && task.needs?.candidates?.[number - 1];
    const more = {
      style: `left: ${share(x, frame.width)}; top: ${share(y, frame.height)}`,
      "aria-hidden": "true",
      tabindex: -1,
    };
    return candidate ? button(inbox, "mark", String(number), () => inbox.reply(task, { pick: number }), more) : [];
  });
  const driven = isDriving && { role: "application", "aria-label": "The page", "data-drags": dragsByTouch };
  const stage = h(
    "div.stage",
    { ...inputHandlers(live), ...driven },
    h("img", { src, alt: "The task’s page, live", draggable: "false" }),
    isDriving &&
      h("input.unseen", {
        "aria-label": "Keys for the page. Shift and Escape leaves it",
        autocomplete: "off",
        spellcheck: "false",
      }),
    // The likeliest comes last, and so on top.
    marks.reverse(),
  );
  const pane = isZoomed && { tabindex: 0, role: "group", "aria-label": "The page at full size" };
  return h(
    "div.table",
    {},
    h("div.scrolls.screen", { "data-zoomed": isZoomed, ...pane }, stage),
    isDriving && popUpView(live, frame),
  );
}

/** What the browser draws outside the page, and so is in no picture. */
function popUpView(live: Live, { dialog, choices }: Omit<Frame, "image">): Content {
  if (!dialog)
    return (
      choices &&
      h(
        "div.pop-up",
        {},
        h("p", {}, h("b", {}, "Choose from the list")),
        h(
          "div.keys",
          {},
          choices.map((label, index) => key(live, label || "(empty)", { kind: "choose", index })),
        ),
      )
    );
  const onsubmit = (event: Event): void => live.send({ kind: "dialog", accept: true, text: submitted(event).text });
  return h(
    "form.pop-up",
    { onsubmit },
    dialog.takes_text ? field(dialog.text, { name: "text" }) : h("p", {}, h("b", {}, "The page says: "), dialog.text),
    h("div.keys", {}, key(live, "Cancel", { kind: "dialog", accept: false }), h("button.key", {}, "OK")),
  );
}

function keyboardView(inbox: Inbox, live: Live, { width, height, hides_typing }: Omit<Frame, "image">): Content {
  const onsubmit = (event: Event): void => {
    const text = oneLine(submitted(event).text ?? "");
    if (text) live.send({ kind: "text", text });
    (event.target as HTMLFormElement).reset();
  };
  const scroll = (way: number): HandInput => ({
    kind: "scroll",
    x: width / 2,
    y: height / 2,
    dx: 0,
    dy: way * height * SCROLL_SHARE,
  });
  return [
    h(
      "form.inline",
      { onsubmit },
      field("Type into the page", { name: "text", type: hides_typing ? "password" : "text" }),
      h("button", {}, "Type"),
    ),
    h(
      "div.keys",
      {},
      (["Enter", "Tab", "Backspace", "Escape"] as const).map((name) => key(live, name, { kind: "key", key: name })),
      key(live, "Select all", { kind: "key", key: "ControlOrMeta+a" }),
      key(live, "Scroll up", scroll(-1)),
      key(live, "Scroll down", scroll(1)),
      key(live, "Go back", { kind: "back" }),
      toggle(inbox, live, "key.for-touch", "Drag", "dragsByTouch"),
    ),
  ];
}

export function toolbarView(live: Live, { steps, tool, note, offer }: ToolbarState): Tag {
  const press = (name: ToolbarPress): HandInput => ({ kind: "toolbar", press: name });
  const tools = Object.entries(TOOLS).map(([name, label]) =>
    key(live, label, press(name as ToolbarPress), { "aria-pressed": String(name === tool) }),
  );
  const tick = h("input", {
    type: "checkbox",
    key: String(offer?.isTaken),
    checked: offer?.isTaken,
    onchange: () => live.send(press("verify")),
  });
  return h(
    "section.card.panel",
    { "aria-labelledby": "recorded" },
    h("h3", { id: "recorded" }, "The steps so far"),
    h("div.keys", {}, tools, key(live, "Remove the last step", press("undo"))),
    h("p.hint", { role: "status" }, note),
    h(
      "ol.numbered.script",
      {},
      steps.map((step) => h("li", {}, step)),
    ),
    offer && h("label.tick", {}, tick, `Check that the page says “${offer.text}”`),
  );
}

function handBackView(inbox: Inbox, live: Live, task: Row): Content {
  const handBack = (body: object) => async (): Promise<void> => {
    await live.sent();
    await inbox.reply(task, body, by_hand ? "Finished." : "Handed back.");
  };
  const { by_hand, candidates } = task.needs ?? {};
  if (task.status === "needs_approval")
    return h(
      "p.reason",
      { role: "alert" },
      "That may change something, so it waits for your approval. Denying it ends the task.",
    );
  return [
    problemOf(inbox, task.id),
    h(
      "div.choices",
      {},
      candidates && button(inbox, "plain", "I did this step", handBack({ skip: true })),
      button(inbox, "primary", by_hand ? "Finish" : "Hand back", handBack(candidates ? { retry: true } : {})),
    ),
    candidates && h("p.hint", {}, "Once you hand it back, the task tries its step again."),
  ];
}

export function liveView(inbox: Inbox, live: Live, task: Row): Tag {
  const { frame, isDriving } = live;
  const takeOver = (): void => {
    live.isDriving = true;
    inbox.draw();
  };
  live.want();
  const mayDrive = task.status === "needs_human" && !task.needs?.plan;
  return h(
    "section.card.live",
    { key: "live", "aria-labelledby": "live", "data-driving": isDriving },
    h(
      "header",
      {},
      h("h3", { id: "live" }, isDriving ? "You have the page" : "Live"),
      h("span.hint.address", { title: frame?.url }, frame?.url),
      toggle(inbox, live, "quiet", "Zoom", "isZoomed"),
    ),
    screenView(inbox, live, task),
    isDriving &&
      frame &&
      h(
        "div.controls",
        {},
        keyboardView(inbox, live, frame),
        h("div.stack.hand-back", {}, handBackView(inbox, live, task)),
      ),
    !isDriving && mayDrive && h("div.controls", {}, button(inbox, "primary", "Take over the page", takeOver)),
  );
}

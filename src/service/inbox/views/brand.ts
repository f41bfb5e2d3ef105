import { h, type Tag } from "./markup.js";

/** Three steps, going up. */
export function logo(): Tag {
  const stroke = {
    fill: "none",
    stroke: "#fff",
    "stroke-width": 3,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  return h(
    "svg",
    { xmlns: "http://www.w3.org/2000/svg", viewBox: "0 0 32 32", width: 28, height: 28, "aria-hidden": "true" },
    h("rect", { width: 32, height: 32, rx: 8, fill: "#0f766e" }),
    h("path", { d: "M7 23h6v-7h6V9h6", ...stroke }),
  );
}

import type { Drawing } from "./changes.js";
import type { Group, Item, Records } from "./pages.js";

// Every control reports a number, and only the server knows what each number does.
const SCRIPT = `<script>
async function used(number) {
  await fetch("/used?control=" + number);
  document.querySelector("[role=status]").textContent = "Done at " + Date.now();
}
</script>`;

/** The page's HTML, and what the control with each number does. */
export function draw({ page, idSalt, style, without }: Drawing): { html: string; deeds: string[] } {
  const deeds: string[] = [];

  function control({ kind, label }: Pick<Item, "kind" | "label">, does: string): string {
    const number = deeds.push(does) - 1;
    const id = idSalt ? `${idSalt}${number}` : does.toLowerCase().replace(/\W+/g, "-");
    const named = `id="${id}" class="${style ? "ui-control" : idSalt ? `css-${idSalt}` : "plain"}"`;
    const press = `${named} onclick="used(${number}); return false"`;
    const text = style?.wrapped ? `<span><b>${label}</b></span>` : label;
    if (kind === "field") {
      const input = `<input ${named} name="${id}" oninput="used(${number})">`;
      return style
        ? `<div><label>${text} ${input}</label></div>`
        : `<p><label for="${id}">${label}</label> ${input}</p>`;
    }
    if (kind === "link") return `<a ${press} href="/to/${id}">${text}</a>`;
    return {
      button: `<button type="button" ${press}>${text}</button>`,
      input: `<input type="button" ${press} value="${label}">`,
      role: `<span role="button" tabindex="0" ${press}>${text}</span>`,
      anchor: `<a href="#" ${press}>${text}</a>`,
    }[style?.buttons ?? "button"];
  }

  function group({ tag, heading, items }: Group): string {
    const controls = items.map((each) => control(each, each.does));
    if (tag === "nav")
      return `<nav aria-label="${heading}"><ul>${controls.map((each) => `<li>${each}</li>`).join("")}</ul></nav>`;
    const title = tag === "fieldset" ? `<legend>${heading}</legend>` : `<h2>${heading}</h2>`;
    return `<${tag}>${title}${style?.wrapped ? `<div><div>${controls.join(" ")}</div></div>` : controls.join(" ")}</${tag}>`;
  }

  function records({ layout, heading, columns, rows, actions }: Records): string {
    const cells = rows.map(([name, ...others]) => [
      control({ kind: "link", label: name }, `${name} open`),
      ...others,
      actions
        .flatMap((each) => (`${name} ${each.does}` === without ? [] : control(each, `${name} ${each.does}`)))
        .join(" "),
    ]);
    const wrap = (tag: string, parts: string[]) => parts.map((part) => `<${tag}>${part}</${tag}>`).join("");
    const body =
      (layout === "table") !== (style?.swapLayout ?? false)
        ? `<table><thead><tr>${wrap("th", [...columns, "Actions"])}</tr></thead><tbody>${wrap(
            "tr",
            cells.map((row) => wrap("td", row)),
          )}</tbody></table>`
        : `<ul>${wrap(
            "li",
            cells.map((row) => wrap("div", row)),
          )}</ul>`;
    return `<section><h2>${heading}</h2>${body}</section>`;
  }

  const css = style
    ? `<style>.ui-control{padding:6px;cursor:pointer;${style.upperCase ? "text-transform:uppercase" : ""}} nav ul{display:flex;gap:2em}</style>`
    : "";
  const content = page.groups.map(group).join("") + (page.records ? records(page.records) : "");
  return {
    html: `<title>${page.title}</title>${css}${SCRIPT}<main><h1>${page.title}</h1>${content}<p role="status"></p></main>`,
    deeds,
  };
}

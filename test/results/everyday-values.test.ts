import { describe } from "vitest";
import { briefly, hardPages } from "../hard-pages/pages.js";
import { opener, table } from "./seen.js";

const { checkWording } = hardPages();

const extract = (next?: string) => ({ extract: { what: "the parts", into: "v", next } });
const BOLT = { Part: "Bolt", Bin: "A" };
const NUT = { Part: "Nut", Bin: "B" };

describe("frozen columns", () => {
  const [names, bins] = [table("Part", "Bolt", "Nut"), table("Bin", "A", "B")];
  for (const [name, html] of Object.entries({
    "in a flex box": `<div style="display:flex">${names}<div style="overflow:auto">${bins}</div></div>`,
    "in a float": `<div style="float:left">${names}</div><section style="overflow-x:auto">${bins}</section>`,
  }))
    checkWording(name, { html: `<h1>Parts</h1>${html}`, steps: [extract()], values: { v: [BOLT, NUT] } });
});

describe("a note on the last page", () => {
  const paged = (note: string) => ({
    html: `<h1>Parts</h1>${table("Part|Bin", "Bolt|A")}<a href="/2">Next</a>`,
    routes: { "/2": `<h1>Parts</h1>${table("Part|Bin", "Nut|B")}${note}` },
    steps: [extract("Next")],
  });
  for (const note of ["<p>Quota exceeded. Try again later.</p>", '<div role="alert">Could not load the rest.</div>'])
    checkWording(note, { ...paged(note), fails: { code: "incomplete" } });
  for (const note of ["<p>You have reached the end.</p>", "<p>Nothing more to show.</p>"])
    checkWording(note, { ...paged(note), values: { v: [BOLT, NUT] } });
});

describe("a value is read", () => {
  const read = { read: { what: "the fee", into: "v" } };
  const draft = "<h1>Quote</h1><h2>Draft</h2><p>Fee: $8</p>";
  for (const [name, html] of Object.entries({
    "before a link":
      '<table><tr><td>Term<td>Year<td><a href="#">Edit</a><tr><td>Fee<td>$8<td><a href="#">Edit</a></table>',
    "before a button": "<table><tr><td>Fee<td>$8<td><button>Update fee</button></table>",
    "under the record's state": draft,
  }))
    checkWording(name, { html, steps: [read], values: { v: "$8" } });
  checkWording("but not from a draft beside another version", {
    html: `${draft}<h2>Agreed</h2><p>Fee: $6</p>`,
    steps: [briefly(read)],
    values: { v: "$6" },
  });
});

describe("a list is taken", () => {
  checkWording("as a typed filter has left it", {
    html: `<h1>Parts</h1><input aria-label="Narrow" value="bol">${table("Part|Bin", "Bolt|A")}<p>Showing 1 of 2 parts</p>`,
    steps: [extract()],
    values: { v: [BOLT] },
  });
  for (const saving of ["You save $2", "$2 off"])
    checkWording(`by its prices and not by "${saving}"`, {
      html: `<h1>Parts</h1><ul><li><h3>${opener("Bolt")}</h3><p class="price">$9</p><small>${saving}</small><li><h3>${opener("Nut")}</h3><p class="price">$7</p><small>New</small></ul>`,
      steps: [{ pick: { from: "the parts", by: "cheapest" } }],
      received: ["Nut"],
    });
  checkWording("by a day that follows a name", {
    html: `<h1>Parts</h1><ul><li>${opener("Bolt")} · 4 days ago<li>${opener("Nut")} · yesterday<li>${opener("Pin")} · 6 days ago</ul>`,
    steps: [{ pick: { from: "the parts", by: "newest" } }],
    received: ["Nut"],
  });
});

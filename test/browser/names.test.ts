import { build } from "esbuild";
import { beforeAll, expect, test } from "vitest";
import { serveSite } from "../support/site.js";
import { sharedSurefoot } from "../support/surefoot.js";

// Surefoot names controls with quicker code of its own. dom-accessibility-api implements
// https://www.w3.org/TR/accname/, and is the oracle here. Each case has one control, marked `data-it`.

const PICTURE = `src="data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==" width="20" height="20"`;
const ICON = `<rect width="20" height="20"/>`;

const CASES: Record<string, string> = {
  "labelledby on a field": `<span id="a1">Street</span><input data-it aria-labelledby="a1">`,
  "labelledby with two ids, in their order": `<span id="a2">name</span><span id="a3">Billing</span><input data-it aria-labelledby="a3 a2">`,
  "labelledby a hidden element": `<span id="a4" hidden>Coupon</span><input data-it aria-labelledby="a4">`,
  "labelledby over aria-label": `<span id="a5">Town</span><input data-it aria-labelledby="a5" aria-label="Place">`,
  "labelledby an id that is not there": `<input data-it aria-labelledby="nobody" aria-label="County">`,
  "labelledby on an icon button": `<span id="a6">Print</span><button data-it aria-labelledby="a6"><svg width="20" height="20">${ICON}</svg></button>`,
  "labelledby an element with aria-label": `<span id="a7" aria-label="Quantity">#</span><input data-it aria-labelledby="a7">`,
  "labelledby an image": `<img id="a8" alt="Card number" ${PICTURE}><input data-it aria-labelledby="a8">`,
  "labelledby text with a hidden part": `<span id="a9">Phone<span hidden> is not valid</span></span><input data-it aria-labelledby="a9">`,
  "labelledby itself and another": `<span id="b1">report.pdf</span><button data-it id="b2" aria-labelledby="b2 b1">Delete</button>`,
  "labelledby over a label": `<span id="b3">Due date</span><label for="b4">When</label><input data-it id="b4" aria-labelledby="b3">`,
  "aria-label on a field": `<input data-it aria-label="Search orders">`,
  "aria-label with spare white space": `<input data-it aria-label="  Post   code ">`,
  "aria-label on a symbol": `<button data-it aria-label="Close">×</button>`,
  "aria-label on an icon link": `<a data-it href="/home" aria-label="Home"><svg width="20" height="20">${ICON}</svg></a>`,
  "aria-label over a placeholder": `<input data-it aria-label="Nickname" placeholder="What friends call you">`,
  "aria-label over words": `<button data-it aria-label="Add socks to the basket">Add</button>`,
  "aria-label over a label": `<label>Amount <input data-it aria-label="Amount in euros"></label>`,
  "aria-label on a slider": `<input data-it type="range" aria-label="Volume">`,
  "a label for a field": `<label for="c1">Email</label><input data-it id="c1">`,
  "a label for a text area": `<label for="c2">Notes</label><textarea data-it id="c2">Some text</textarea>`,
  "a label for a file input": `<label for="c3">Receipt</label><input data-it id="c3" type="file">`,
  "two labels": `<label for="c4">Start</label><label for="c4">time</label><input data-it id="c4">`,
  "a label around a field": `<label>Surname <input data-it value="Lovelace"></label>`,
  "a label around a checkbox": `<label><input data-it type="checkbox"> Remember me</label>`,
  "a label around a radio button": `<fieldset><legend>Size</legend><label><input data-it type="radio"> Large</label></fieldset>`,
  "a label around a select": `<label>Country <select data-it><option>France</option></select></label>`,
  "a label with markup": `<label>Date <b>of</b> <i>birth</i> <input data-it></label>`,
  "a label that is an image": `<label><img alt="Barcode" ${PICTURE}><input data-it></label>`,
  "a label over a title": `<label>Company <input data-it title="As registered"></label>`,
  "a label with a colon": `<label>Region: <input data-it></label>`,
  "a label with a colon and a star": `<label>City: * <input data-it></label>`,
  "alt on an image button": `<input data-it type="image" alt="Go" ${PICTURE}>`,
  "alt inside a link": `<a data-it href="/basket"><img alt="Basket" ${PICTURE}></a>`,
  "alt inside a button": `<button data-it><img alt="Refresh" ${PICTURE}></button>`,
  "empty alt beside words": `<button data-it><img alt="" ${PICTURE}> Upload</button>`,
  "alt beside words": `<button data-it><img alt="Download" ${PICTURE}> invoice</button>`,
  "an SVG's title": `<button data-it><svg width="20" height="20"><title>Settings</title>${ICON}</svg></button>`,
  "title on a field": `<input data-it title="Reference">`,
  "title on an empty button": `<button data-it title="Bold" style="width:20px;height:20px"></button>`,
  "words over a title": `<a data-it href="/help" title="Opens the manual">Help</a>`,
  "value of a submit input": `<input data-it type="submit" value="Send now">`,
  "value of a button input": `<input data-it type="button" value="Preview">`,
  "a submit input with no value": `<input data-it type="submit">`,
  "a reset input with no value": `<input data-it type="reset">`,
  "words over a button's value": `<button data-it value="7">Archive</button>`,
  "only a placeholder": `<input data-it placeholder="Find a product">`,
  "nested inline content": `<button data-it><span>Save <b>and</b></span> <em>close</em></button>`,
  "a word split by markup": `<button data-it><u>E</u>xport</button>`,
  "nested blocks": `<a data-it href="/plan"><div>Pro</div><div>plan</div></a>`,
  "content that is not displayed": `<button data-it>Copy<span style="display:none"> failed</span></button>`,
  "content that is aria-hidden": `<button data-it><span aria-hidden="true">★</span> Follow</button>`,
  "content for screen readers only": `<a data-it href="/more">Read more<span style="position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0,0,0,0)"> about tax</span></a>`,
  "aria-label inside a button": `<button data-it><span role="img" aria-label="Like">♥</span></button>`,
  "a button by role": `<div data-it role="button" tabindex="0">Expand</div>`,
  "a checkbox by role": `<div data-it role="checkbox" aria-checked="false" tabindex="0">Gift wrap</div>`,
  "a tab": `<button data-it role="tab">Reviews</button>`,
  "a summary": `<details><summary data-it>Shipping</summary>Two days</details>`,
};

const SHOWN = "A step uses the words that a person sees. The spoken name is kept as an alias.";
const UNSEEN = "The browser's own wording cannot be read, so the type stands in. Matching ignores case.";

/** Where Surefoot means to differ: its label, and why. */
const DIFFERENCES: Record<string, [label: string, reason: string]> = {
  "labelledby itself and another": ["Delete", SHOWN],
  "labelledby over a label": ["When", SHOWN],
  "aria-label over words": ["Add", SHOWN],
  "aria-label over a label": ["Amount", SHOWN],
  "a label with a colon": ["Region", "A closing colon or star is no part of what a person calls a field."],
  "a label with a colon and a star": ["City", "A closing colon or star is no part of what a person calls a field."],
  "alt beside words": ["invoice", SHOWN],
  "a submit input with no value": ["submit", UNSEEN],
  "a reset input with no value": ["reset", UNSEEN],
  "only a placeholder": ["Find a product", "The placeholder is all that a person sees. The library leaves it out."],
  "content that is aria-hidden": ["★ Follow", "It is hidden from a screen reader, but a person sees it."],
};

const surefoot = sharedSurefoot();
const seen = new Map<string, { standard: string; labels: string[] }>();

/** Each case has a region of its own, by which its control is found. The oracle's answers come back as the title. */
beforeAll(async () => {
  const contents = `import { computeAccessibleName } from "dom-accessibility-api";
    document.title = JSON.stringify([...document.querySelectorAll("[data-it]")].map((one) => computeAccessibleName(one)));`;
  const oracle = await build({ stdin: { contents, resolveDir: import.meta.dirname }, bundle: true, write: false });
  const forms = Object.values(CASES).map((html, at) => `<form aria-label="case ${at}">${html}</form>`);
  const site = await serveSite({
    "/": `${forms.join("")}<script src="/oracle.js"></script>`,
    "/oracle.js": (_, response) => void response.end(oracle.outputFiles[0].text),
  });
  const { page } = await surefoot().inspect(site.url).finally(site.close);
  const standard: string[] = JSON.parse(page.title);
  for (const [at, name] of Object.keys(CASES).entries()) {
    const labels = page.controls.filter(({ region }) => region === `form: case ${at}`).map(({ label }) => label);
    seen.set(name, { standard: standard[at], labels });
  }
});

const agreed = Object.keys(CASES).filter((name) => !(name in DIFFERENCES));

test.each(agreed)("has the standard name: %s", (name) => {
  const { labels, standard } = seen.get(name);
  expect(labels).toEqual([standard]);
});

test.each(Object.entries(DIFFERENCES))("differs on purpose: %s", (name, [label, reason]) => {
  const { labels, standard } = seen.get(name);
  expect(labels, reason).toEqual([label]);
  expect(standard).not.toBe(label);
});

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../support/surefoot.js";
import { briefly, form, hardPages } from "./pages.js";

const { attempt, check } = hardPages();

describe("gestures", () => {
  check("double-click", {
    html: ["notes.txt", "plan.txt"].map((name) => `<div ondblclick="tell('${name}')">${name}</div>`).join(""),
    steps: ["double-click plan.txt"],
    received: ["plan.txt"],
  });
  check("right-click, then the menu that it opens", {
    html: `<ul oncontextmenu="event.preventDefault(); menu.hidden = false; menu.dataset.file = event.target.textContent"><li>Budget</li><li>Roadmap</li></ul>
      <div id="menu" role="menu" hidden><div role="menuitem" onclick="tell(menu.dataset.file)">Properties</div></div>`,
    steps: ["right-click Roadmap", "open its properties"],
    received: ["Roadmap"],
  });
  check("drag and drop as the browser does it", {
    html: `${["To do", "Doing", "Finished"]
      .map(
        (name) => `<section style="float:left;width:200px;height:200px" ondragover="event.preventDefault()"
        ondrop="tell(event.dataTransfer.getData('text') + ' > ${name}')"><h2>${name}</h2></section>`,
      )
      .join("")}<script>$("section").insertAdjacentHTML("beforeend", ["Paint fence", "Fix gate"].map((card) =>
        \`<div draggable="true" ondragstart="event.dataTransfer.setData('text', this.textContent)">\${card}</div>\`).join(""))</script>`,
    steps: ["drag Fix gate to Finished"],
    received: ["Fix gate > Finished"],
  });
  check("drag as pointer events do it", {
    html: `<p id="photo" style="cursor:grab;user-select:none;width:90px">Beach photo</p>
      <div style="margin:80px;height:90px;border:1px solid">Holiday album</div><script>let moves;
      photo.onpointerdown = () => { moves = 0; }; onpointermove = () => { moves++; };
      onpointerup = (event) => moves > 1 && tell(event.target.textContent);</script>`,
    steps: ["drag the beach photo onto the holiday album"],
    received: ["Holiday album"],
  });
  check("a chord", {
    html: `<h1>Notes</h1><script>onkeydown = (event) => event.ctrlKey && event.key === "k" && (event.preventDefault(), tell("palette"))</script>`,
    steps: [{ press: "Control+k" }],
    received: ["palette"],
  });
  check("typing and going back, said as sentences", {
    html: `<form action="/results"><input type="search" name="q" aria-label="Search"></form><button onclick="tell('home')">Surprise me</button>`,
    routes: { "/results": `<h1>Results</h1><script>onload = () => tell(location.search)</script>` },
    steps: ['type "kettle" into the search box', { press: "Enter" }, "go back", "click Surprise me"],
    received: ["?q=kettle", "home"],
  });
  check("a sentence that takes two turns", {
    html: `<button aria-haspopup="menu" aria-expanded="false" onclick="menu.hidden = false; this.ariaExpanded = true">Account</button>
      <div id="menu" role="menu" hidden><a role="menuitem" href="#" onclick="tell('profile')">Profile</a>
      <a role="menuitem" href="#" onclick="tell('invoices')">Invoices</a></div>`,
    steps: ["open Invoices in the account menu"],
    received: ["invoices"],
  });
});

describe("choosing", () => {
  const delivery = form(`<label>Size <select name="size"><option>Small<option>Extra large<option>Large</select></label>
    <fieldset><legend>Delivery</legend><label><input type="radio" name="by" value="post" checked> Post</label>
    <label><input type="radio" name="by" value="courier"> Courier</label></fieldset>`);
  check("a native select and a radio group", {
    html: delivery,
    steps: [{ choose: { what: "size", option: "large" } }, { choose: { what: "delivery", option: "Courier" } }, "save"],
    received: [{ size: "Large", by: "courier" }],
  });
  check("an option that is not offered fails with those that are", {
    html: delivery,
    steps: [briefly({ choose: { what: "size", option: "Medium" } }), "save"],
    fails: { naming: ["Small"] },
  });
  check("a custom select whose list is drawn elsewhere", {
    html: `<span id="name">Priority</span><button id="box" role="combobox" aria-labelledby="name" aria-expanded="false">Normal</button><script>
      box.onclick = () => { box.ariaExpanded = true; document.body.insertAdjacentHTML("beforeend",
        '<ul role="listbox"><li role="option">Normal<li role="option">Urgent</ul>');
        $("ul").onclick = ({ target }) => { tell(box.textContent = target.textContent); box.ariaExpanded = false; $("ul").remove(); }; };</script>`,
    steps: [{ choose: { what: "priority", option: "Urgent" } }],
    received: ["Urgent"],
  });
  check("a custom select with no roles", {
    html: `<div><div>Currency</div><div id="box" class="dropdown" style="cursor:pointer" onclick="list.hidden = false">Select…</div>
      <div id="list" hidden onclick="tell(box.textContent = event.target.textContent); this.hidden = true"><div>Euro</div><div>Yen</div></div></div>`,
    steps: [{ choose: { what: "currency", option: "Yen" } }],
    received: ["Yen"],
  });
  check("a native slider", {
    html: form(`<label>Volume <input type="range" name="volume" max="100" step="5" value="10"></label>`),
    steps: [{ choose: { what: "volume", option: "65" } }, "save"],
    received: [{ volume: "65" }],
  });
  check("an ARIA slider that moves by key", {
    html: `<div id="knob" role="slider" tabindex="0" aria-label="Temperature" aria-valuemin="15" aria-valuemax="25" aria-valuenow="18"
      style="width:20px;height:20px;background:#333" onkeydown="this.ariaValueNow = +this.ariaValueNow +
      ({ ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 }[event.key] ?? 0)"></div>
      <button onclick="tell(knob.ariaValueNow)">Apply</button>`,
    steps: [{ choose: { what: "temperature", option: "22" } }, "apply"],
    received: ["22"],
  });
});

describe("calendars", () => {
  const calendar = (opener: string, day: string) => `${opener}<div id="pop" hidden></div><script>let month = 0;
    const shown = (day, parts) => new Date(2027, month, day).toLocaleDateString("en-GB", { month: "long", year: "numeric", ...parts });
    function draw(by) {
      month += by; pop.hidden = false;
      pop.innerHTML = \`<button aria-label="Previous month" onclick="draw(-1)">‹</button><b>\${shown(1)}</b>
        <button aria-label="Next month" onclick="draw(1)">›</button><table>\` +
        Array.from({ length: 28 }, (_, at) => (at % 7 ? "" : "<tr>") + \`${day}\`).join("") + "</table>";
    }
    function take(day) { pop.hidden = true; tell(field.value = field.textContent = shown(day, { day: "numeric" })); }</script>`;
  check("a read-only field, some months on", {
    html: calendar(
      `<label>Check-in <input id="field" readonly onclick="draw(0)"></label>`,
      `<td onclick="take(\${at + 1})"><a href="#">\${at + 1}</a>`,
    ),
    steps: [{ choose: { what: "check-in", option: "14 April 2027" } }],
    received: ["14 April 2027"],
  });
  check("a button with labelled days, in the year before", {
    html: calendar(
      `<button id="field" aria-label="Due date" aria-haspopup="dialog" onclick="draw(0)">Not set</button>`,
      `<td><button aria-label="\${shown(at + 1, { day: "numeric" })}" onclick="take(\${at + 1})">\${at + 1}</button>`,
    ),
    steps: [{ choose: { what: "due date", option: "2026-11-03" } }],
    received: ["3 November 2026"],
  });
});

describe("uploads", () => {
  const report = "file.files[0].text().then((text) => tell(file.files[0].name + ': ' + text))";
  test.each([
    [
      "a drop area around a hidden input",
      `<div style="border:2px dashed;padding:30px" onclick="file.click()">Drop your receipt here
        <input id="file" type="file" hidden onclick="event.stopPropagation()" onchange="${report}"></div>`,
    ],
    [
      "a button that makes its input when pressed",
      `<label>Profile photo <input type="file" onchange="tell('photo')"></label><button onclick="window.file =
        Object.assign(document.createElement('input'), { type: 'file', onchange: () => ${report} }); file.click()">Attach receipt</button>`,
    ],
  ])("%s", async (_, html) => {
    const file = join(scratchFolder(), "taxi.txt");
    writeFileSync(file, "12.40");
    const { view, received, story } = await attempt({ html, steps: [{ upload: { what: "receipt", file } }] });
    expect(view.status, story).toBe("done");
    await expect.poll(received).toEqual(["taxi.txt: 12.40"]);
  });
});

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../support/files.js";
import { briefly, form, hardPages } from "./pages.js";

const { checkWording: check, attempt } = hardPages();
const refused = { code: "value_refused" };

describe("dates in sections", () => {
  const section = (name: string, most: number, blank: string) =>
    `<span role="spinbutton" tabindex="0" aria-label="${name}" aria-valuemax="${most}">${blank}</span>`;
  const typing = (keep = "true") => `<button onclick="tell($('[role=group]').textContent)">Apply</button><script>
    for (const part of document.querySelectorAll("[role=spinbutton]")) {
      let typed = ""; part.onfocus = () => (typed = "");
      part.onkeydown = ({ key }) => { typed += key; if (${keep}) part.textContent = /\\d/.test(key) ? typed : key.toUpperCase() + "M"; };
    }</script>`;
  const german = `<b id="name">Liefertag</b> <span role="group" aria-labelledby="name">${section("Tag", 31, "tt")}.${section("Monat", 12, "mm")}.${section("Jahr", 9999, "jjjj")}</span>`;
  check("each part gets its own number, in any language and order", {
    html: german + typing(),
    steps: [{ enter: { Liefertag: "March 4, 2027" } }, "apply"],
    received: ["04.03.2027"],
  });
  check("a time on a twelve-hour clock", {
    html: `<div role="group" aria-label="Pick-up time"><div>${section("Hours", 12, "hh")}:${section("Minutes", 59, "mm")} ${section("Half", 0, "aa")}</div></div>${typing()}`,
    steps: ["set the pick-up time to 14:30", "apply"],
    received: ["02:30 PM"],
  });
  check("a part that is not taken fails the step", {
    html: german + typing("part.ariaValueMax !== '9999'"),
    steps: [{ enter: { Liefertag: "2027-03-04" } }],
    fails: refused,
  });
});

describe("ranges of days", () => {
  const calendar = (onDay: string, more = "") => `<div id="days" hidden style="width:280px"><p>March 2027</p>
    ${Array.from({ length: 31 }, (_, at) => `<button type="button" style="width:40px">${at + 1}</button>`).join("")}${more}</div><script>
    const picked = []; $("input").onclick = () => (days.hidden = false);
    days.onclick = ({ target }) => { if (!+target.textContent) return; picked.push("2027-03-" + target.textContent.padStart(2, 0)); ${onDay} };</script>`;
  const withApply = form(
    `<label>Stay <input name="stay" readonly></label>${calendar("", `<button type="button" onclick="$('input').value = picked.join(' ~ '); days.hidden = true">Apply</button>`)}`,
  );
  check("in one box, whose calendar has an Apply", {
    html: withApply,
    steps: ["set the stay to 2 March to 9 March 2027", "save"],
    received: [{ stay: "2027-03-02 ~ 2027-03-09" }],
  });
  check("an Apply that the script presses is left to it", {
    html: withApply,
    steps: ["set the stay to 2027-03-02 to 2027-03-09", "click Apply", "save"],
    received: [{ stay: "2027-03-02 ~ 2027-03-09" }],
  });
  check("in two boxes", {
    html: form(`<label>Period <input type="date" name="a"></label> <label>to <input type="date" name="b"></label>`),
    steps: [{ enter: { period: "2027-03-01 - 2027-03-14" } }, "save"],
    received: [{ a: "2027-03-01", b: "2027-03-14" }],
  });
  check("a plain box takes a range as text", {
    html: form(`<label>Subject <input name="subject"></label>`),
    steps: [{ enter: { subject: "2027-03-01 to 2027-03-14" } }, "save"],
    received: [{ subject: "2027-03-01 to 2027-03-14" }],
  });
  check("a calendar that keeps only the last day fails", {
    html: `<label>Stay <input readonly></label>${calendar("$('input').value = picked.at(-1)")}`,
    steps: ["set the stay to 2027-03-02 to 2027-03-09"],
    fails: refused,
  });
  check("a day that is only previewed under the pointer is not set", {
    html: `<label>Due <input readonly></label>${calendar("")}<script>
      days.onmouseover = ({ target }) => ($("input").value = "2027-03-" + target.textContent); days.onmouseleave = () => ($("input").value = "");</script>`,
    steps: ["set due to 2027-03-14"],
    fails: refused,
  });
});

describe("chips", () => {
  const chips = (name: string, handler: string) =>
    form(`<label for="box">Labels</label><div class="${name}" style="border:1px solid"><input id="box" style="border:0"></div>
      <input type="hidden" name="labels" id="all"><script>
      const add = () => { box.before(Object.assign(document.createElement("span"), { textContent: box.value })); all.value += box.value + ";"; box.value = ""; };
      ${handler}</script>`);
  check("text that becomes a chip when the field is left", {
    html: chips("field", "box.onblur = () => box.value && add()"),
    steps: [{ enter: { labels: "urgent" } }, "save"],
    received: [{ labels: "urgent;" }],
  });
  check("text that needs Enter gets one that does not submit the form", {
    html: chips("tag-input", "box.onkeydown = ({ key }) => { if (key === 'Enter') add(); }"),
    steps: [{ enter: { labels: "urgent" } }, { enter: { labels: "on hold" } }, "save"],
    received: [{ labels: "urgent;on hold;" }],
  });
  check("text that is only thrown away fails", {
    html: chips("tag-input", "box.onblur = () => (box.value = '')"),
    steps: [{ enter: { labels: "urgent" } }],
    fails: refused,
  });
});

describe("several options", () => {
  const TEAMS = ["Legal", "Sales", "Research", "Development", "Research and Development", "Health, Safety"];
  const native = (
    multiple: string,
  ) => `<label>Teams <select ${multiple}>${TEAMS.map((team) => `<option>${team}`).join("")}</select></label>
    <button onclick="tell([...$('select').selectedOptions].map(({ text }) => text).join('|'))">Apply</button>`;
  const drawn = (onPick: string) => `<b id="name">Teams</b>
    <div id="box" role="combobox" aria-labelledby="name" aria-controls="list" aria-expanded="false" style="border:1px solid; min-height:20px"
      onclick="this.ariaExpanded = !(list.hidden = !list.hidden)"></div>
    <div id="list" role="listbox" aria-multiselectable="true" hidden>${TEAMS.map((team) => `<div role="option">${team}</div>`).join("")}</div>
    <button onclick="tell([...chosen].join('|'))">Apply</button><script>
    let chosen = new Set(["Sales"]); const draw = () => (box.innerHTML = [...chosen].map((one) => "<span>" + one + "</span> ").join("")); draw();
    list.onclick = ({ target: { textContent: team } }) => { ${onPick}; draw(); box.click(); };</script>`;
  check("an option with its own comma or 'and' stays whole", {
    html: native("multiple"),
    steps: [{ choose: { what: "teams", option: "Health, Safety, Legal and Research and Development" } }, "apply"],
    received: ["Legal|Research and Development|Health, Safety"],
  });
  check("one that is chosen already is not taken away", {
    html: drawn("chosen.delete(team) || chosen.add(team)"),
    steps: ["choose Legal and Sales from Teams", "apply"],
    received: ["Sales|Legal"],
  });
  check("a list that keeps only the last fails", {
    html: drawn("chosen = new Set([team])"),
    steps: ["choose Legal and Research from Teams"],
    fails: { ...refused, naming: ["Legal"] },
  });
  check("a select for one takes no list", {
    html: native(""),
    steps: [briefly("choose Legal and Sales from Teams")],
    fails: { code: "no_match" },
  });
});

describe("options that are ranges or times", () => {
  const select = (...options: string[]) =>
    form(`<label>Slot <select name="slot">${options.map((one) => `<option>${one}`).join("")}</select></label>`);
  check("a slot, however it is written", {
    html: select("13:30–14:00", "14:00–14:30", "14:30–15:00"),
    steps: ["set the slot to 2pm to 2:30pm", "save"],
    received: [{ slot: "14:00–14:30" }],
  });
  check("a band of numbers", {
    html: select("Under 18", "18 to 24", "24 to 34"),
    steps: ["choose 18-24 from Slot", "save"],
    received: [{ slot: "18 to 24" }],
  });
  check("another slot with the same start is not taken", {
    html: select("09:00 - 10:00", "10:00 - 11:00"),
    steps: [briefly("choose 10:00 - 10:30 from Slot")],
    fails: { code: "no_match" },
  });
});

describe("trees and cascaders", () => {
  const item = (name: string, ...children: string[]) =>
    children.length === 0
      ? `<li role="treeitem" tabindex="-1">${name}</li>`
      : `<li role="treeitem" tabindex="-1" aria-expanded="false"><i class="caret">▸</i> ${name}<ul role="group">${children.join("")}</ul></li>`;
  const tree = `<style>[aria-expanded=false] > ul { display:none }</style>
    <ul role="tree" aria-label="Folders">${item("Europe", item("France", item("Other")), item("Spain", item("Seville"), item("Other")))}</ul><script>
    const nameOf = (item) => item ? nameOf(item.parentElement.closest("li")) + "/" + item.innerText.match(/\\w+/) : "";
    $("ul").onclick = ({ target }) => { const item = target.closest("li");
      if (target.matches("i")) item.ariaExpanded = item.ariaExpanded === "false"; else tell(nameOf(item)); };</script>`;
  check("a path opens its branches and chooses only its end", {
    html: tree,
    steps: ["expand Europe / France", { choose: { what: "folder", option: "Europe / Spain / Other" } }],
    received: ["/Europe/Spain/Other"],
  });
  check("expanding is not choosing, and an open branch can still be chosen", {
    html: tree,
    steps: ["expand Europe", "expand Europe", "expand Spain", "click Europe"],
    received: ["/Europe"],
  });
  check("a path that the tree does not have chooses nothing", {
    html: tree,
    steps: [briefly("open Europe / France / Seville")],
    fails: { code: "no_match", naming: ['under "France"'] },
  });
  const cascader = `<label>Category <input role="combobox" readonly onclick="column(GOODS, [])"></label><div id="lists" style="display:flex"></div><script>
      const GOODS = { Office: { "Pens / pencils": { Red: 0, Blue: 0 }, Paper: { Blue: 0 } }, Garden: { Tools: 0 } };
      function column(level, path) {
        while (lists.children[path.length]) lists.lastChild.remove();
        const list = lists.appendChild(Object.assign(document.createElement("div"), { role: "menu", style: "width:150px" }));
        for (const [name, below] of Object.entries(level))
          list.append(Object.assign(document.createElement("div"), { role: "menuitem", ariaExpanded: below ? "false" : null, textContent: name, onclick() {
            if (below) return column(below, [...path, name]);
            tell(($("input").value = [...path, name].join(" > "))); lists.replaceChildren();
          } }));
      }</script>`;
  check("a cascader's branch that only opens is not a choice", {
    html: cascader,
    steps: [{ enter: { category: "Office / Paper" } }],
    fails: refused,
  });
  check("a cascader", {
    html: cascader,
    steps: [{ choose: { what: "category", option: "Office / Pens / pencils / Blue" } }],
    received: ["Office > Pens / pencils > Blue"],
  });
});

describe("cells of a grid", () => {
  const editing = (keep: string) => `<script>ondblclick = ({ target: cell }) => {
    const old = cell.textContent; cell.innerHTML = "<input size=4>"; cell.firstChild.focus();
    cell.firstChild.onkeydown = ({ key, target: { value } }) => { if (key !== "Enter") return;
      cell.textContent = ${keep}; if (cell.textContent !== old) tell([...cell.parentElement.children].map((one) => one.textContent).join()); };
  };</script>`;
  const table = `<table><tr><th>Order<th>Price<th>Quantity<tr><td>SO-10031<td>5<td>7<tr><td>SO-1003<td>5<td>7</table>`;
  check("by its column and its row's whole name", {
    html: `<label>Quantity <input></label>${table}${editing("value")}`,
    steps: ["change the quantity of SO-1003 to 12"],
    received: ["SO-1003,5,12"],
  });
  check("an empty one in an ARIA grid", {
    html: `<style>[role=row] { display:flex } [role=row] > * { width:120px }</style><div role="grid">
      <div role="row"><div role="columnheader">Name</div><div role="columnheader">Desk</div></div>
      <div role="row"><div role="gridcell">Ada</div><div role="gridcell">A1</div></div>
      <div role="row"><div role="gridcell">Bo</div><div role="gridcell"></div></div></div>${editing("value")}`,
    steps: [{ enter: { "Bo's desk": "C4" } }],
    received: ["Bo,C4"],
  });
  check("one that goes back to its old value fails", {
    html: table + editing("old"),
    steps: [briefly({ enter: { "quantity of SO-1003": "12" } })],
    fails: { ...refused, naming: ['"7"'] },
  });
  check("one that opens no editor fails", {
    html: table,
    steps: ["change the quantity of SO-1003 to 12"],
    fails: { code: "readonly" },
  });
  check("one that is a field already is typed into", {
    html: form(
      `<table><tr><th>Order<th>Quantity<tr><td>SO-1<td><input name="a"><tr><td>SO-2<td><input name="b"></table>`,
    ),
    steps: [{ enter: { "quantity of SO-2": "12" } }, "save"],
    received: [{ a: "", b: "12" }],
  });
});

describe("state that is kept in ARIA", () => {
  check("a toggle button is set, and not toggled", {
    html: `<button aria-pressed="true" onclick="tell(this.ariaPressed = this.ariaPressed !== 'true')">Weekly digest</button>`,
    steps: ["turn on the weekly digest", "turn off the weekly digest", "turn off the weekly digest"],
    received: ["false"],
  });
  check("a switch whose native box says nothing", {
    html: `<label><input type="checkbox" role="switch" aria-checked="true" onclick="tell(this.ariaChecked = this.ariaChecked !== 'true'); return false"> Alerts</label>`,
    steps: ["turn off alerts", "turn off alerts"],
    received: ["false"],
  });
  check("a native box whose ARIA is never kept up", {
    html: `<label><input type="checkbox" role="switch" aria-checked="false" onclick="tell(this.checked)"> Alerts</label>`,
    steps: ["turn on alerts", "turn on alerts"],
    received: ["true"],
  });
});

describe("code editors", () => {
  const CODE = 'if (a) {\n  b("c");\n}';
  /** Closes each bracket that is typed, and draws only its last two lines. */
  const editor = (
    markup: string,
    pasted = "text",
  ) => `<label>Script</label>${markup}<button onclick="tell(code)">Keep</button><script>
    let code = "old"; const set = (text) => { code = text; lines.innerHTML = code.split("\\n").slice(-2).map((line) => "<div>" + line + "</div>").join(""); }; set(code);
    keys.onbeforeinput = (event) => { event.preventDefault(); set((event.data ?? "").replaceAll("{", "{}")); };
    keys.onpaste = (event) => { event.preventDefault(); const text = event.clipboardData.getData("text/plain"); set(${pasted}); };
    keys.oncopy = (event) => { event.preventDefault(); event.clipboardData.setData("text/plain", code); };</script>`;
  const unseenBox = `<div style="position:relative; height:80px; font-family:monospace"><div style="height:0; overflow:hidden; position:relative">
    <textarea id="keys" autocorrect="off" style="position:absolute; height:1em"></textarea></div><div id="lines"></div></div>`;
  check("one that takes its keys through an unseen box", {
    html: editor(unseenBox),
    steps: [{ enter: { script: CODE } }, "click Keep"],
    received: [CODE],
  });
  check("one whose lines are editable, beside their numbers", {
    html: editor(`<div style="display:flex; font-family:monospace"><div class="gutter">1</div>
      <div id="keys" role="textbox" contenteditable spellcheck="false" autocorrect="off" style="flex:1"><div id="lines"></div></div></div>`),
    steps: [{ enter: { script: CODE } }, "click Keep"],
    received: [CODE],
  });
  check("one that changes only the indentation fails", {
    html: editor(unseenBox, "text.replace('  ', '    ')"),
    steps: [{ enter: { script: CODE } }],
    fails: refused,
  });
});

describe("files", () => {
  async function upload(html: string, what: string, names: string[], then: string[] = []) {
    const folder = scratchFolder();
    for (const name of names) writeFileSync(join(folder, name), `text of ${name}`);
    const steps = [...names.map((name) => ({ upload: { what, file: join(folder, name) } })), ...then];
    return attempt({ html, steps });
  }
  const READ = "async (event) => { event.preventDefault(); tell(await event.dataTransfer.files[0].text()); }";
  const dashed = `<div style="border:2px dashed; padding:40px">Drag your scans here</div>`;
  const list = (
    files: string,
  ) => `<label>Scans <input type="file" multiple></label><p id="names"></p><button onclick="tell(names.textContent)">Keep</button>
    <script>let files = []; $("input").onchange = ({ target }) => { files = ${files}; names.textContent = files.map(({ name }) => name).join(" "); };</script>`;

  test.for([
    [
      "that listens",
      `<div id="area" style="padding:40px">Scans</div><script>area.ondragover = () => false; area.ondrop = ${READ}</script>`,
    ],
    ["whose page listens", `${dashed}<script>document.ondragover = () => false; document.ondrop = ${READ}</script>`],
  ] as const)("a file is dropped on an area %s", async ([, html]) => {
    const { view, received, story } = await upload(html, "scans", ["a.txt"]);
    expect(view.status, story).toBe("done");
    await expect.poll(received).toEqual(["text of a.txt"]);
  });
  test("an area that takes no drop fails", async () => {
    const { view, story } = await upload(dashed, "scans", ["a.txt"]);
    expect(view.error?.code, story).toBe("no_effect");
  });
  test.for([
    [
      "shows nothing",
      `<label>Scans <input type="file" multiple></label><button onclick="tell([...$('input').files].map(({ name }) => name).join(' '))">Keep</button>`,
    ],
    ["lists what the input holds", list("[...target.files]")],
    ["keeps a list of its own", list("[...files, ...target.files]")],
  ] as const)("a second file joins the first on a page that %s", async ([, html]) => {
    const { received, story } = await upload(html, "scans", ["a.txt", "b.txt"], ["click Keep"]);
    await expect.poll(received, { message: story }).toEqual(["a.txt b.txt"]);
  });
});

describe("the ends of a slider", () => {
  const dragged = (
    furthest: number,
  ) => `<p>Volume</p><div style="position:relative; width:200px; height:20px; background:#ccc">
    <div id="grip" class="slider-handle" tabindex="0" style="position:absolute; left:50px; width:20px; height:20px"></div></div><script>
    grip.onpointerdown = () => { onpointermove = ({ x }) => (grip.style.left = Math.max(0, Math.min(${furthest}, x)) + "px"); onpointerup = () => { onpointermove = null; }; };
    </script><button onclick="tell(grip.style.left)">Apply</button>`;
  check("one that follows only the pointer", {
    html: dragged(180),
    steps: ["drag the volume slider to the maximum", "apply"],
    received: ["180px"],
  });
  check("a native one", {
    html: form(`<label>Zoom <input type="range" name="zoom" min="5" max="80"></label>`),
    steps: ["drag the zoom slider all the way left", "save"],
    received: [{ zoom: "5" }],
  });
  check("one that stops short fails", {
    html: dragged(120),
    steps: ["drag the volume slider all the way right"],
    fails: refused,
  });
});

describe("reaching a field", () => {
  check("a click on its frame only moves the focus", {
    html: `<div style="cursor:pointer; padding:20px" onclick="$('input').focus()">Recipients <input size="2" aria-label="x" oninput="tell(this.value)"></div>`,
    steps: [{ do: "click Recipients", selector: "div" }, { press: "a" }],
    received: ["a"],
  });
  check("a click on its label, when it has the focus already", {
    html: `<label for="town">Town</label> <input id="town" autofocus oninput="tell(this.value)">`,
    steps: [{ do: "click Town", selector: "label" }, { press: "a" }],
    received: ["a"],
  });
  const under = (cover: string) => `<div style="position:relative; width:200px" onclick="tell('opened')">
    <input aria-label="Town" style="width:100%; box-sizing:border-box"><span style="position:absolute; inset:0">Type a name</span></div>${cover}`;
  check("its own placeholder does not cover it", {
    html: under(""),
    steps: ["click the Town field"],
    received: ["opened"],
  });
  check("something else still does", {
    html: under(`<div style="position:fixed; inset:0">Busy</div>`),
    steps: [briefly("click the Town field")],
    fails: { code: "covered" },
  });
  for (const [bars, html] of Object.entries({
    "the window's": `<div style="position:fixed; inset:0 0 40% 0; background:#eee">Top</div><div style="position:fixed; inset:80% 0 0 0; background:#eee">Foot</div>BODY`,
    "a pane's": `<div style="height:400px; overflow:auto"><div style="position:sticky; top:0; height:60px">Top</div>BODY<div style="position:sticky; bottom:0; height:260px">Foot</div></div>`,
  }))
    check(`there is room between ${bars} bars`, {
      html: html.replace("BODY", `<p style="margin:1500px 0"><button onclick="tell('shown')">Show more</button></p>`),
      steps: ["click Show more"],
      received: ["shown"],
    });
});

import { describe } from "vitest";
import { briefly, form, hardPages } from "./pages.js";

// Fields that component libraries make of several parts, of which only some have a name or a role.

const { checkWording: check } = hardPages();
const refused = { code: "value_refused" };
const icon = `<svg width="12" height="12"></svg>`;
const frame = "position:relative;display:flex;gap:6px;width:300px;height:30px;border:1px solid";

describe("a select whose ARIA is on a box that is not drawn", () => {
  const select = (label: string, naming: string, hiding: string) => `${label}
    <div style="${frame};cursor:pointer" onclick="list.hidden = false; box.ariaExpanded = true"><div style="${hiding}">
    <input id="box" role="combobox" readonly aria-expanded="false" aria-controls="list" ${naming}></div><span id="shown">Select one</span></div>
    <ul id="list" role="listbox" hidden onclick="tell(shown.textContent = event.target.textContent); hidden = true"><li role="option">Air<li role="option">Sea</ul>`;
  const clipped = "position:absolute;width:1px;height:0;overflow:hidden";
  check("goes by that box's label", {
    html: select(`<p><label for="box">Freight</label></p>`, "", clipped),
    steps: ["choose Sea from Freight"],
    received: ["Sea"],
  });
  check("or by its ARIA name", {
    html: select("", `aria-label="Route"`, "display:none"),
    steps: [{ enter: { route: "Air" } }],
    received: ["Air"],
  });
});

check("a combobox's arrow is no rival to its box", {
  html: `<label id="name" for="box">Start</label><div style="display:flex"><input id="box" role="combobox" aria-expanded="false" onchange="tell(value)">
    <span role="button" aria-expanded="false" aria-labelledby="name">${icon}</span></div>`,
  steps: [{ enter: { start: "noon" } }],
  received: ["noon"],
});

describe("chips that are marked as a list's options", () => {
  const chips = (style: string, script: string) => `<label for="box">Labels</label><div style="${frame}">
    <div id="chips" role="listbox" ${style}></div><input id="box" role="combobox" aria-expanded="false" style="border:0;width:80px"></div>
    <ul id="list" role="listbox" hidden style="width:300px"><li role="option">urgent<li role="option">travel</ul><script>
    const add = (name) => chips.insertAdjacentHTML("beforeend", '<div role="option" style="display:inline-block">' + name + ' <span>${icon}</span></div>');
    add("hardware"); add("network");
    chips.onclick = ({ target }) => { const chip = target.closest("[role=option]"); tell("-" + chip.textContent.trim()); chip.remove(); };
    ${script}</script>`;
  const row = `style="display:flex"`;
  check("are added to by Enter", {
    html: chips(
      row,
      `list.remove(); box.onkeydown = ({ key }) => { if (key === "Enter") { add(box.value); tell(box.value); box.value = ""; } };`,
    ),
    steps: ["add urgent to Labels"],
    received: ["urgent"],
  });
  check("or from a list that typing does not open", {
    html: chips(
      "",
      `box.onclick = () => { list.hidden = false; box.ariaExpanded = true; };
      list.onclick = ({ target }) => { add(target.textContent); tell(target.textContent); box.value = ""; list.hidden = true; };`,
    ),
    steps: ["add urgent to Labels"],
    received: ["urgent"],
  });
  check("are removed by name", { html: chips(row, ""), steps: ["remove the hardware label"], received: ["-hardware"] });
  check("a removal that takes another with it fails", {
    html: chips("", "chips.onclick = () => (chips.innerHTML = '');"),
    steps: ["remove network from Labels"],
    fails: { ...refused, naming: ["hardware"] },
  });
});

describe("a select for chips with its box apart", () => {
  const tags = (onEnter: string) => `<p id="name">Tags</p><div class="tags" style="${frame}">
    <div role="combobox" aria-labelledby="name" tabindex="0" style="position:absolute;inset:0"><button aria-label="Clear" style="position:absolute;right:0;width:24px;height:30px" onclick="tell('cleared')"></button></div>
    <div style="position:relative;width:276px" onclick="box.focus()"><span>events</span><input id="box" tabindex="-1" style="border:0;width:30px"></div></div><script>
    box.onkeydown = ({ key }) => { if (key === "Enter") { ${onEnter}; box.value = ""; } };</script>`;
  check("is not opened by its Clear, and takes what is typed", {
    html: tags(`box.insertAdjacentHTML("beforebegin", "<span>" + box.value + "</span>"); tell(box.value)`),
    steps: [{ enter: { tags: "urgent" } }],
    received: ["urgent"],
  });
  check("fails if no chip comes", { html: tags(""), steps: [{ enter: { tags: "urgent" } }], fails: refused });
});

describe("a tree with no ARIA", () => {
  const tree = (row: string, shown: string) => `<div id="tree" style="width:300px" ${shown}></div><script>
    const under = { "": ["Asia", "Europe"], Asia: ["Lyon"], Europe: ["France", "Spain"], France: ["Lyon", "Paris"] }, open = new Set();
    const rows = (above, depth) => (under[above] ?? []).flatMap((name) => [[name, depth], ...(open.has(name) ? rows(name, depth + 1) : [])]);
    const html = (name, depth) => '<div style="display:flex;padding-left:' + depth * 20 + 'px">' + ${row} + "</div>";
    tree.innerHTML = rows("", 0).map((one) => html(...one)).join("");
    function flip(arrow, name, depth) { event.stopPropagation(); if (open.has(name)) return tell("shut"); open.add(name);
      arrow.parentNode.insertAdjacentHTML("afterend", rows(name, depth + 1).map((one) => html(...one)).join("")); }</script>`;
  const arrow = (name: string) =>
    `\`<span class="${name}" style="width:16px" onclick="flip(this, '\${name}', \${depth})">${icon}</span>\``;
  check("in a select is opened by its arrows, since a press on a branch chooses it", {
    html: `<div id="face" role="combobox" aria-label="Site" tabindex="0" onclick="tree.hidden = false">Select</div>
      ${tree(`${arrow("caret")} + '<span onclick="tell(face.textContent = textContent); tree.hidden = true">' + name + "</span>"`, "hidden")}`,
    steps: ["choose Europe / France / Paris from Site"],
    received: ["Paris"],
  });
  check("on the page is ticked by a path, through a branch that is open already", {
    html: `${tree(`${arrow("node-toggle")} + '<input type="checkbox" onchange="tell(nextSibling.textContent + parentNode.style.paddingLeft)"><span>' + name + "</span>"`, "")}
      <script>onload = () => tree.querySelectorAll(".node-toggle").forEach((one) => one.click());</script>`,
    steps: ["tick Europe / France / Lyon"],
    received: ["Lyon40px"],
  });
});

check("a branch that the pointer opens is not shut by a click", {
  html: `<div id="face" role="combobox" aria-label="Dock" tabindex="0" onclick="tree.hidden = false">Select</div>
    <ul id="tree" role="tree" hidden><li role="treeitem" aria-expanded="false"><div onmouseenter="flip()" onclick="flip()">Leeds</div>
    <ul id="sub" role="group" hidden><li role="treeitem" onclick="tell(face.textContent = 'North'); tree.remove()">North</ul></ul>
    <script>function flip() { sub.hidden = !sub.hidden; sub.parentNode.ariaExpanded = !sub.hidden; }</script>`,
  steps: ["choose Leeds / North from Dock"],
  received: ["North"],
});

check("a picker's box that asks for no keyboard still takes text", {
  html: `<label>Pickup time <input role="combobox" aria-haspopup="dialog" inputmode="none" onchange="tell(value)"></label>`,
  steps: [{ enter: { "pickup time": "10:05" } }],
  received: ["10:05"],
});

describe("a file input that the page empties", () => {
  const upload = (shows: string) => `<label>Packing list <input type="file" onchange="${shows}; value = ''"></label>
    <span id="chosen">No file chosen</span>`;
  const step = { upload: { what: "Packing list", file: import.meta.filename } };
  check("has taken a file whose name it then shows", {
    html: upload("chosen.firstChild.data = files[0].name"),
    steps: [step],
    received: [],
  });
  check("and has not if it shows nothing", { html: upload(""), steps: [briefly(step)], fails: refused });
});

check("a header's button sorts its column, and is in no record", {
  html: `<h1>Devices</h1><table><tr><th aria-sort="none"><div role="button" onclick="tell(parentNode.ariaSort = 'ascending')">Warranty</div><th>Room<th>Actions
    <tr><td>2028<td>B2<td><button>Edit</button><tr><td>2027<td>C4<td><button>Edit</button></table>`,
  steps: ["sort the devices by warranty"],
  received: ["ascending"],
});

describe("a pop-up that outlasts the focus", () => {
  const field = (
    label: string,
    value: string,
    inside: string,
  ) => `<div><label>${label} <input id="box" value="${value}"></label></div>
    <p style="margin-top:200px">Notes</p><script>let kept = box.value;
    const shut = () => { $("#pop")?.remove(); box.value = kept; };
    const take = (value) => { tell(kept = value); shut(); };
    box.oninput = () => $("#pop") ?? document.body.insertAdjacentHTML("beforeend",
      \`<div id="pop" role="dialog" style="position:absolute;top:36px;width:300px;background:white;z-index:9">${inside}</div>\`);
    onmousedown = ({ target }) => void (target.closest("#pop, #box") ?? shut());</script>`;
  const picker = field("Start time", "09:00", `<button>Now</button><button onclick="take(box.value)">OK</button>`);
  check("holds only a draft, which its OK confirms", {
    html: picker,
    steps: ["set the start time to 14:30"],
    received: ["14:30"],
  });
  check("is left open for a script that presses that OK", {
    html: picker,
    steps: ["set the start time to 14:30", "click OK"],
    received: ["14:30"],
  });
  check("that found nothing drops the text, and the step fails", {
    html: field("Destination", "", "No data"),
    steps: [{ enter: { destination: "Atlantis" } }],
    fails: refused,
  });
  check("of suggestions stays open", {
    html: field("Town", "", `<button onclick="take('Bern')">Bern, CH</button><button>Berlin, DE</button>`),
    steps: [{ enter: { town: "Ber" } }, "click Bern"],
    received: ["Bern"],
  });
});

describe("a range in two boxes that have only a caption", () => {
  const range = (more: string) =>
    form(
      `<div style="display:flex;gap:20px"><div>Period</div><div><input name="a" placeholder="Pick a date"> - <input name="b" placeholder="Pick a date" ${more}></div></div>`,
    );
  const steps = ["set the period to 2027-03-01 to 2027-03-14", "save"];
  check("is found by it", { html: range(""), steps, received: [{ a: "2027-03-01", b: "2027-03-14" }] });
  check("fails if its end moves its start", { html: range(`onchange="form.a.value = value"`), steps, fails: refused });
});

describe("an input with no room", () => {
  check("among chips is still their field", {
    html: `<label for="box">Tags</label><div class="tags" style="${frame}"><span>events</span><input id="box" style="width:0;padding:0;border:0"></div>
      <button onclick="tell('more')">Add</button><script>
      box.onkeydown = ({ key }) => { if (key !== "Enter") return; box.insertAdjacentHTML("beforebegin", "<span>" + box.value + "</span>"); tell(box.value); box.value = ""; };</script>`,
    steps: ["add urgent to Tags"],
    received: ["urgent"],
  });
  check("under its thumb is still a slider", {
    html: `<input type="range" aria-label="Level" style="height:0;width:300px" onchange="tell(value)">`,
    steps: ["set the level to 60"],
    received: ["60"],
  });
});

check("a labelled button that opens a dialog of options is a select", {
  html: `<label for="face">Destination</label><button id="face" aria-haspopup="dialog" onclick="pop.hidden = false">Choose</button>
    <div id="pop" role="dialog" hidden><ul role="listbox" onclick="tell(face.textContent = event.target.textContent); pop.hidden = true">
    <li role="option">Chile<li role="option">Kenya</ul></div>`,
  steps: [{ enter: { destination: "Kenya" } }],
  received: ["Kenya"],
});

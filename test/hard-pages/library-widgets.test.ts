import { describe, expect, test } from "vitest";
import { briefly, form, hardPages } from "./pages.js";

// The ways in which component libraries build one widget differently.

const { checkWording: check, attempt } = hardPages();
const refused = { code: "value_refused" };

describe("lists that take several", () => {
  const list = (face: string, script: string, option = (name: string) => name) => `<span id="name">Crew</span>
    <div role="combobox" aria-labelledby="name" aria-haspopup="listbox" aria-controls="menu" tabindex="0" style="width:300px;min-height:24px">${face}</div>
    <div id="menu" role="listbox" aria-multiselectable="true" hidden style="width:300px">
    ${["Ann Lee", "Bo Chan", "Cy Diaz"].map((name) => `<div role="option">${option(name)}</div>`).join("")}</div>
    <button onclick="tell([...crew])">Done planning</button><script>const crew = new Set(), menu = $("#menu");
    const flip = (name) => { crew.delete(name) || crew.add(name); draw(); };
    let draw = () => ($("#shown").textContent = [...crew].join(", "));
    $("[role=combobox]").onclick = () => (menu.hidden = false);
    menu.onclick = ({ target }) => flip(target.closest("[role=option]").textContent);
    ${script}</script>`;
  const shown = `<span id="shown"></span>`;
  const steps = ["choose Ann Lee and Cy Diaz from Crew", "click Done planning"];
  check("no keys go to a list that is still opening", {
    html: list(
      `${shown}<input role="combobox" inputmode="none" aria-labelledby="name" onkeydown="flip('Bo Chan')">`,
      `$("[role=combobox]").onclick = () => { $("input").focus(); setTimeout(() => (menu.hidden = false), 300); };`,
    ),
    steps,
    received: ["Ann Lee,Cy Diaz"],
  });
  check("a choice that brings another with it fails", {
    html: list(shown, `menu.addEventListener("click", () => { crew.add("Bo Chan"); draw(); });`),
    steps: ["choose Ann Lee from Crew"],
    fails: { ...refused, naming: ["Bo Chan"] },
  });
  check("a field that only counts is read by its list's boxes, and a ticked one is left alone", {
    html: list(
      `${shown} people`,
      `draw = () => { $("#shown").textContent = crew.size; for (const box of menu.querySelectorAll("input")) box.checked = crew.has(box.parentNode.textContent); }; flip("Ann Lee");`,
      (name) => `<input type="checkbox">${name}`,
    ),
    steps,
    received: ["Ann Lee,Cy Diaz"],
  });
  check("a list that lets the pointer through as it opens is waited for", {
    html: list(
      shown,
      `menu.style.cssText += "position:absolute;z-index:1"; onkeydown = () => menu.remove();
      $("[role=combobox]").onclick = () => { menu.hidden = false; menu.style.pointerEvents = "none"; setTimeout(() => (menu.style.pointerEvents = ""), 400); };
      menu.insertAdjacentHTML("afterend", "<p style='height:90px;margin:0'>Notes</p>");`,
    ),
    steps: ["choose Bo Chan from Crew", "click Done planning"],
    received: ["Bo Chan"],
  });
});

describe("chips", () => {
  const chips = (style: string) => `<style>${style}</style><label for="box">Keywords</label>
    <div class="frame" style="position:relative;width:300px"><span class="chip">print</span><input id="box" style="border:0"><i></i></div><script>
    box.onkeydown = ({ key }) => { if (key !== "Enter") return; box.insertAdjacentHTML("beforebegin", "<span class=chip>" + box.value + "</span>"); tell(box.value); box.value = ""; };</script>`;
  const line = "position:absolute;inset:0;border-bottom:1px solid;pointer-events:none";
  check("in a frame that a pseudo-element outlines", {
    html: chips(`.frame::after { content: ""; ${line} }`),
    steps: ['add the keyword "seasonal"'],
    received: ["seasonal"],
  });
  check("in a frame that an empty element outlines", {
    html: chips(`i { ${line} }`),
    steps: ["add seasonal to Keywords"],
    received: ["seasonal"],
  });
  check("the entries of a list that hangs from the frame are not chips", {
    html: `<label for="box">Crew</label><div class="tags" style="position:relative;width:300px;border:1px solid">
      <input id="box" aria-autocomplete="list" style="border:0" onclick="menu.hidden = false"><div id="menu" class="dropdown-menu" hidden style="position:absolute;top:30px">
      <button>Ann Lee</button><button>Bo Chan</button></div></div><script>
      onclick = ({ target }) => (menu.hidden = !target.closest(".tags"));
      menu.onclick = ({ target }) => { box.insertAdjacentHTML("beforebegin", "<span>" + target.textContent + "</span>"); tell(target.textContent); };</script>`,
    steps: ["choose Ann Lee and Bo Chan from Crew"],
    received: ["Ann Lee", "Bo Chan"],
  });
  check("a box for one value is not added to", {
    html: `<label>Note <input></label><button onclick="tell('pressed' + $('input').value)">Add note Urgent</button>`,
    steps: ["add note Urgent"],
    received: ["pressed"],
  });
});

describe("calendars", () => {
  const input = `<label>Due <input id="field" readonly></label>`;
  const calendar = (field: string, head: string, script = "") => `${field}
    <div id="pop" hidden style="position:absolute;width:280px;background:white"><div>${head}</div><div id="days"></div></div>
    <table><tr><td>PO-2001<td>1</table><script>let at = 2; const picked = [];
    const turn = (by) => { at += by; draw(); };
    let take = (day) => { field.value = day; pop.hidden = true; tell(day); };
    function draw() {
      const first = new Date(2027, at, 1), name = first.toLocaleString("en", { month: "long" });
      $("#month").innerHTML = $("select#month") ? "<option>" + name : name;
      $("#year").value = $("#year").textContent = first.getFullYear();
      days.innerHTML = Array.from({ length: 30 }, (_, n) => "<span style='display:inline-block;width:40px;cursor:pointer'>" + (n + 1) + "</span>").join("");
    }
    days.onclick = ({ target }) => take(new Date(Date.UTC(2027, at, target.textContent)).toISOString().slice(0, 10));
    field.onclick = () => { pop.hidden = false; draw(); }; ${script}</script>`;
  const bare = (by: number) => `<button onclick="turn(${by})"><svg width="12" height="12"></svg></button>`;
  const title = `<b id="month"></b> <b id="year"></b>`;
  const head = `${bare(-12)}${bare(-1)}${title}${bare(1)}${bare(12)}`;
  check("arrows with no names go by their side of the title", {
    html: calendar(input, head),
    steps: ["set Due to 2027-05-12"],
    received: ["2027-05-12"],
  });
  check("or by what they do, under a title of fields and a line that shows another month", {
    html: calendar(
      input,
      `<p>Wed, September 8</p><select id="month"></select><input id="year" size="4">${bare(-1)}${bare(1)}`,
    ),
    steps: ["set Due to 2027-05-12"],
    received: ["2027-05-12"],
  });
  check("a distant year is reached by the arrow for years", {
    html: calendar(input, `<button onclick="turn(-12)">«</button><button onclick="turn(-1)">‹</button>${title}`),
    steps: ["set Due to 2003-02-12"],
    received: ["2003-02-12"],
  });
  check("one that opens only by the button beside its field", {
    html: calendar(
      `${input}<button id="icon" aria-haspopup="dialog" aria-label="Show">▦</button>`,
      head,
      "icon.onclick = field.onclick; field.onclick = null;",
    ),
    steps: ["set Due to 2027-03-12"],
    received: ["2027-03-12"],
  });
  const button = `<label for="field">Due</label><button id="field" aria-haspopup="dialog">2027-03-01</button>`;
  check("a range behind a button", {
    html: calendar(
      button,
      head,
      `take = (day) => { if (picked.push(day) < 2) return; tell((field.textContent = picked.join(" – "))); pop.hidden = true; };`,
    ),
    steps: ["set Due to 2027-03-24 to 2027-04-11"],
    received: ["2027-03-24 – 2027-04-11"],
  });
  check("a button that keeps its old date fails", {
    html: calendar(button, head, "take = () => (pop.hidden = true);"),
    steps: ["set Due to 2027-03-24"],
    fails: refused,
  });
  test.for([0, -1])("an arrow that turns by %i is pressed once", async (by) => {
    const html = calendar(input, `${title}<button onclick="turn(${by})">Next</button>`);
    const { view, story } = await attempt({ html, steps: ["set Due to 2027-08-12"] });
    expect(view.status, story).toBe("failed");
    expect(story.match(/click button "Next"/g)).toHaveLength(1);
  });
});

describe("times", () => {
  const set = ["set the start time to 2:30 pm", "save"];
  check("are typed on the field's own clock", {
    html: form(`<label>Start time <input name="at" value="09:00" maxlength="5"></label>`),
    steps: set,
    received: [{ at: "14:30" }],
  });
  check("and may be rewritten by it", {
    html: form(`<label>Start time <input name="at" onblur="value = '02:30 PM'"></label>`),
    steps: set,
    received: [{ at: "02:30 PM" }],
  });
  const parts = (more = "") =>
    form(`<label>Start time <input name="h" size="2"></label>:<input name="m" size="2" ${more}>`);
  check("in a box each for hours and minutes", { html: parts(), steps: set, received: [{ h: "14", m: "30" }] });
  check("a part that is put back fails", { html: parts(`onblur="value = '00'"`), steps: set, fails: refused });
  check("with a select for the half of the day", {
    html: form(`<label>Start time <input name="at"></label><select name="half"><option>AM<option>PM</select>`),
    steps: set,
    received: [{ at: "02:30", half: "PM" }],
  });
  const picker = (column: (name: string, values: string[]) => string) =>
    form(`<label>Start time <input name="at" readonly onclick="panel.style.display = 'flex'"></label><div id="panel" style="display:none;gap:30px">
      ${column("h", ["12", "01", "02", "03", "04", "05"])}${column("m", ["00", "30"])}${column("half", ["AM", "PM"])}
      <button type="button" onclick="form.at.value = got.h + ':' + got.m + ' ' + got.half">OK</button></div><script>const got = {};</script>`);
  check("in a picker's columns", {
    html: picker(
      (name, values) =>
        `<div>${values.map((one) => `<div onclick="got.${name} = '${one}'">${one}</div>`).join("")}</div>`,
    ),
    steps: set,
    received: [{ at: "02:30 PM" }],
  });
  check("in a picker's selects", {
    html: picker(
      (name, values) => `<select onchange="got.${name} = value"><option>${values.join("<option>")}</select>`,
    ),
    steps: [{ enter: { "start time": "14:30" } }, "save"],
    received: [{ at: "02:30 PM" }],
  });
  check("in a picker that takes typing only by its OK", {
    html: form(`<label>Start time <input id="at" name="at" value="09:00"></label><p id="panel"></p><script>let kept = at.value;
      at.oninput = () => (panel.innerHTML = "<button type=button onmousedown='kept = at.value'>OK</button>");
      at.onblur = () => (at.value = kept);</script>`),
    steps: set,
    received: [{ at: "14:30" }],
  });
});

describe("sliders", () => {
  const bounds = `role="slider" aria-valuemin="0" aria-valuemax="100" aria-valuenow="20"`;
  const save = `<button onclick="tell($('[role=slider]').ariaValueNow)">Save</button>`;
  const steps = ["set the deposit to 35", "save"];
  check("with keys on an inner part, under a switch's label", {
    html: `<div><input type="checkbox" id="on" style="opacity:0;width:0"><label for="on">Reminders</label><div><p>Deposit</p>
      <div ${bounds} style="width:300px"><div tabindex="0" style="height:20px"
      onkeydown="parentNode.ariaValueNow -= event.key === 'ArrowRight' ? -5 : 5"></div></div></div></div>${save}`,
    steps,
    received: ["35"],
  });
  check("that take no keys are dragged, and no key goes elsewhere", {
    html: `<input aria-label="Name" autofocus onkeydown="tell('key')"><div style="position:relative;width:400px;height:20px;margin:20px">
      <div id="knob" ${bounds} aria-label="Deposit" style="position:absolute;left:70px;width:20px;height:20px;background:red"></div></div>${save}<script>
      onpointermove = ({ buttons, x }) => { if (!buttons) return; knob.ariaValueNow = Math.round((x - 60) / 20) * 5; knob.style.left = x - 38 + "px"; };</script>`,
    steps,
    received: ["35"],
  });
});

describe("submenus", () => {
  const menu = (
    opens: string,
  ) => `<button aria-haspopup="menu" onclick="list.hidden = false">Actions</button><div id="list" role="menu" hidden style="width:90px">
    <div id="entry" role="menuitem" aria-haspopup="menu" aria-expanded="false" ${opens}>Export</div><div id="sub"></div></div><script>
    function flip() { const open = entry.ariaExpanded === "false"; entry.ariaExpanded = open;
      sub.innerHTML = open ? "<div role=menuitem onclick='tell(textContent)'>Excel</div>" : ""; }</script>`;
  const steps = ["open the Actions menu, then Export, then Excel"];
  check("that hovering opens and a click shuts", {
    html: menu(`onmouseenter="flip()" onclick="flip()"`),
    steps,
    received: ["Excel"],
  });
  check("that only a click opens", { html: menu(`onclick="flip()"`), steps, received: ["Excel"] });
});

describe("a tree that marks no item", () => {
  const tree = (
    onPress: string,
  ) => `<p>Booked to <b>Rent</b></p><ul role="tree"><li role="treeitem" aria-expanded="true" aria-selected="false">Travel
    <ul role="group"><li role="treeitem" aria-selected="false" onclick="${onPress}">Flights</ul></ul>`;
  check("shows its choice by naming it elsewhere", {
    html: tree("$('b').textContent = 'Flights'; tell('set')"),
    steps: ["tick Travel / Flights"],
    received: ["set"],
  });
  check("and fails if it does not", {
    html: tree("$('b').textContent = 'nothing'"),
    steps: [briefly("tick Travel / Flights")],
    fails: refused,
  });
});

check("a cascader whose items are a tree's, with none marked as a branch", {
  html: `<div id="face" role="combobox" aria-label="Office" tabindex="0" onclick="tree.style.display = 'flex'">Select</div>
    <div id="tree" role="tree" style="display:none;gap:60px"><div role="group"><div role="treeitem" aria-level="1"
    onclick="towns.innerHTML = '<div role=treeitem aria-level=2>Lyon</div>'">France</div><div role="treeitem" aria-level="1">Spain</div></div>
    <div id="towns" role="group" onclick="tell(face.textContent = textContent); tree.remove()"></div></div>`,
  steps: ["choose France / Lyon from Office"],
  received: ["Lyon"],
});

check("a cell whose editor a second click shuts opens by one", {
  html: `<table><tr><th>Order<th>Quantity<tr><td>SO-1<td id="cell">4<tr><td>SO-2<td>5</table><input id="box" aria-label="New value" hidden><script>
    cell.onclick = () => { box.hidden = !box.hidden; box.focus(); };
    box.onkeydown = ({ key }) => { if (key === "Enter") { tell(cell.textContent = box.value); box.hidden = true; } };</script>`,
  steps: ["change the quantity of SO-1 to 12"],
  received: ["12"],
});

describe("boxes that are each named for their part", () => {
  check("a range under one legend", {
    html: form(
      `<fieldset><legend>Period</legend><input name="a" placeholder="Start date"> <input name="b" placeholder="End date"></fieldset>`,
    ),
    steps: ["set the period to 2027-03-01 to 2027-03-14", "save"],
    received: [{ a: "2027-03-01", b: "2027-03-14" }],
  });
  check("a time in number boxes", {
    html: form(
      `<fieldset><legend>Departure</legend><input type="number" name="h" aria-label="Hours" style="width:40px">:<input type="number" name="m" aria-label="Minutes" style="width:40px"></fieldset>`,
    ),
    steps: [{ enter: { departure: "2:30 pm" } }, "save"],
    received: [{ h: "14", m: "30" }],
  });
});

check("a select with no ARIA goes by the label of its group", {
  html: `<form><div><label>Country</label><div tabindex="0" style="display:flex;width:300px;border:1px solid;cursor:pointer" onclick="list.hidden = false">
    <span id="shown" style="flex:1">Please select</span><svg width="12" height="12"></svg></div></div></form>
    <ul id="list" hidden onclick="tell(shown.textContent = event.target.textContent); hidden = true"><li>Norway<li>Sweden</ul>`,
  steps: ["choose Sweden from Country"],
  received: ["Sweden"],
});

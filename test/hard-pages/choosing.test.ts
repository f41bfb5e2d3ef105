import { describe, expect, test } from "vitest";
import { briefly, form, hardPages } from "./pages.js";

const { checkWording: check, attempt } = hardPages();
const telling = (label: string, what = label, more = "") =>
  `<button type="button" ${more} onclick="tell('${what}')">${label}</button>`;

describe("every name of a control", () => {
  check("a label beside a stock aria-label, however far away", {
    html: form(`<div style="display:flex"><label style="width:600px">Depot</label><div><input name="depot" aria-label="Type here"></div></div>
      <div style="display:flex"><label style="width:600px">Route</label><div><input name="route" aria-label="Type here"></div></div>`),
    steps: [{ enter: { route: "7" } }, "save"],
    received: [{ depot: "", route: "7" }],
  });
  check("a label that points at an unseen original", {
    html: form(`<div><label for="real">Guests</label><input id="real" tabindex="-1" style="position:absolute;left:-4000px">
      <span><input name="guests"></span></div><div><label>Room <input name="room"></label></div>`),
    steps: [{ enter: { guests: "Ida" } }, "save"],
    received: [{ guests: "Ida", room: "" }],
  });
  check("the value that a box holds, and the button on its line", {
    html: ["north", "south"]
      .map(
        (zone) =>
          `<div><input value="${zone}" onchange="tell('${zone} is ' + value)">${telling("Pin", `pin ${zone}`)}</div>`,
      )
      .join(""),
    steps: ["pin the north zone", 'change the south zone to "east"'],
    received: ["pin north", "south is east"],
  });
  check("one line of a link that is a whole card", {
    html: [
      ["Ida Moss", "Boiler service"],
      ["Max Reed", "Boiler service overdue"],
    ]
      .map(
        ([from, subject]) =>
          `<a href="#${from}" onclick="tell('${from}')" style="display:flex;gap:9px"><div>${from}</div><div>${subject}</div><div>Sent from the workshop on Monday</div></a>`,
      )
      .join(""),
    steps: ["open the message Boiler service overdue"],
    received: ["Max Reed"],
  });
  check("a label at the far side of its row, for a box that shows its value", {
    html: ["Depot", "Route"]
      .map(
        (name) =>
          `<div style="display:flex"><div style="width:700px">${name}</div><div><span role="combobox" tabindex="0" aria-expanded="false" onclick="tell('${name}')">Any</span></div></div>`,
      )
      .join(""),
    steps: ["click the Route drop-down"],
    received: ["Route"],
  });
  check("a label that is a button, with a menu of its own", {
    html: form(
      [
        ["Berth", '<input name="berth">'],
        ["Draught", '<input name="draught">'],
        [
          "Heated",
          '<div role="checkbox" aria-checked="false" onclick="ariaChecked = true; tell(\'heated\')">Enabled</div>',
        ],
        ["Covered", '<div role="checkbox" aria-checked="false">Enabled</div>'],
      ]
        .map(
          ([name, field]) => `<div><div>${telling(name, "menu", 'style="all:unset"')}</div><div>${field}</div></div>`,
        )
        .join(""),
    ),
    steps: [{ enter: { draught: "3" } }, "tick Heated", "save"],
    received: ["heated", { berth: "", draught: "3" }],
  });
  check("a menu entry, without its shortcut", {
    html: `<div role="menu">${["Drop (Force)", "Drop <kbd>Alt + Shift + D</kbd>"].map((name, at) => telling(name, `entry ${at}`, 'role="menuitem"')).join("")}</div>`,
    steps: ["choose Drop from the menu"],
    received: ["entry 1"],
  });
  check("a colour, and a picture whose tooltip is only a key", {
    html: ["#eee", "#63f", "#d33"]
      .map((fill) =>
        telling(
          '<i data-icon="add">&emsp;</i>',
          fill,
          `style="background:${fill}" data-tooltip="qW3_${fill[1]}TzKpLm9aXbR2cYd"`,
        ),
      )
      .join(""),
    steps: ["click the red plus button", "create a new item with the purple plus button"],
    received: ["#d33", "#63f"],
  });
  check("a tooltip that a script draws only under the pointer", {
    html: `${["Depots", "Drivers", "Routes"]
      .map((name, at) =>
        telling(
          "&emsp;",
          name,
          `onmouseenter="tipFor(this, ${at})" onmouseleave="clearTimeout(soon); $('.tooltip')?.remove()"`,
        ),
      )
      .join(
        "<br>",
      )}<script>tipFor = (button, at) => (soon = setTimeout(() => document.body.insertAdjacentHTML("beforeend",
        '<div class="tooltip" style="position:fixed;left:50px;top:' + button.offsetTop + 'px">' + ["Depots", "Drivers", "Routes"][at]), 200));</script>`,
    steps: ["go to Routes"],
    received: ["Routes"],
  });
  test("class names, icon-font ligatures and line numbers are no names", async () => {
    const { view } = await attempt({
      html: `<style>i { font-family: "Material Icons" }</style><button><i class="mi">add</i> New course</button>
        <div style="display:flex"><div>1</div><textarea class="form-control wide"></textarea></div>`,
      steps: [briefly("click Payroll")],
    });
    expect(view.error?.message).toContain('button "New course"');
    expect(view.error?.message).toContain("unnamed textbox");
  });
});

describe("what is on top", () => {
  check("a drawer with no role beats the page under its backdrop", {
    html: `${telling("Print", "page")}<div style="position:fixed;inset:0;background:#0005"></div>
      <div style="position:fixed;inset:0 0 0 60%;background:#fff"><h2>Parcel 4</h2>${telling("Print label", "drawer")}</div>`,
    steps: ["print"],
    received: ["drawer"],
  });
  check("a card on a dimming sheet is a dialog, whose question is answered", {
    html: `<button onclick="ask.hidden = false">Delete</button><div id="ask" hidden style="position:fixed;inset:0">
      <div style="position:absolute;inset:0;background:#123c"></div><div style="position:relative;margin:30vh 30vw;background:#fff">
      <p>This is permanent and can not be undone. Are you sure?</p><button onclick="ask.hidden = true">Cancel</button>
      <button onclick="fetch('/form', { method: 'POST', body: 'gone=1' }).then(() => (ask.hidden = true))">Delete</button></div></div>`,
    steps: ["delete the berth"],
    received: [{ gone: "1" }],
  });
  check("an application that fills the window covers nothing", {
    html: `<div style="position:fixed;inset:0">${telling("Print")}</div>`,
    steps: ["print"],
    received: ["Print"],
  });
  check("a menu that opens only at a click", {
    html: `<ul><li class="dropdown" style="width:min-content"><a href="#" class="dropdown-toggle" style="display:block" onclick="sub.hidden = false; return false">Stock</a>
      <ul id="sub" class="dropdown-menu" hidden><li><a href="#bins" onclick="tell('bins')">Bins</a></ul></ul>`,
    steps: ["open Bins in the Stock menu"],
    received: ["bins"],
  });
  check("a popover's buttons are its options", {
    html: `<label for="size">Size</label><span class="select"><button id="size" popovertarget="list">small</button></span>
      <div id="list" popover onclick="size.textContent = event.target.textContent; hidePopover(); tell(size.textContent)"><button>small</button><button>large</button></div>`,
    steps: ["choose large from Size"],
    received: ["large"],
  });
  check("a popover's buttons are its options, inside a dialog too", {
    html: `<dialog id="box"><label for="size">Size</label><span class="select"><button id="size" popovertarget="list">small</button></span>
      <div id="list" popover onclick="size.textContent = event.target.textContent; hidePopover(); tell(size.textContent)"><button>small</button><button>large</button></div>
      </dialog><script>box.showModal()</script>`,
    steps: ["choose large from Size"],
    received: ["large"],
  });
});

describe("twins", () => {
  const bar = `<div><a href="/parcel/edit">Edit</a> ${telling("Track")}</div>`;
  check("a bar that is drawn twice", {
    html: `${bar}<h1>Parcel 4</h1>${bar}`,
    steps: ["click Track"],
    received: ["Track"],
  });
  check("a dialog's cross and its Close", {
    html: `<dialog id="box"><p>Labels print in order.</p><button aria-label="Close" onclick="box.close(); tell('shut')">×</button>
      <button onclick="box.close(); tell('shut')">Close</button></dialog><button onclick="box.showModal()">Printing help</button>`,
    steps: ["click Printing help", "close the dialog"],
    received: ["shut"],
  });
  check("two rows that read the same are not one", {
    html: `<ul>${[1, 2].map((at) => `<li>Spare key ${telling("Lend", `lend ${at}`)}</li>`).join("")}</ul>`,
    steps: [briefly("lend the spare key")],
    fails: { code: "ambiguous" },
  });
});

describe("within", () => {
  const part = (
    name: string,
  ) => `<section><h2>${name}</h2><h3>Address</h3><label>City <input name="${name}"></label>${telling("Check", name)}
    <dl><dt>Total</dt><dd>${name.length}</dd></dl></section>`;
  const html = form(part("Billing") + part("Delivery"));
  check("places a press, a field and a value, under an outer heading too", {
    html,
    steps: [
      { do: "click Check", within: "the Delivery section" },
      { enter: { city: "Oslo" }, within: "Billing" },
      "save",
    ],
    received: ["Delivery", { Billing: "Oslo", Delivery: "" }],
  });
  check("places a value that is read", {
    html: html.replaceAll("<h3>Address</h3>", ""),
    steps: [{ read: { what: "the total", into: "total" }, within: "the Delivery section" }],
    values: { total: "8" },
  });
  check("rules out the only control when it is elsewhere", {
    html: part("Billing"),
    steps: [briefly({ do: "click Check", within: "the returns section" })],
    fails: { code: "no_match" },
  });
});

describe("errors", () => {
  const rows = ["Oak", "Elm"].map((name) => `<tr><td>Timber<td>${name}<td>${telling("Order", name)}`).join("");
  const pages = {
    "rows, by the cell that differs": [
      `<table><tr><th>Kind<th>Name<th></tr>${rows}</table>`,
      "click Order",
      ['for "Oak"', 'for "Elm"'],
      "Oak",
    ],
    sections: [
      ["North", "South"].map((name) => `<h2>${name}</h2>${telling("Book", name)}`).join(""),
      "click Book",
      ['under "North"', 'under "South"'],
      "North",
    ],
    "only a place": [
      `${telling("Flag", "up")}<div style="height:400px"></div>${telling("Flag", "down")}`,
      "click Flag",
      ["at the top", "at the bottom"],
      "up",
    ],
    "a near miss": [telling("Winter rota"), "click Summer rota", ["Winter rota"], "Winter rota"],
  } as const;
  test.for(Object.entries(pages))(
    "say what tells controls apart, and their hint works: %s",
    async ([, [html, step, named, first]]) => {
      const { view } = await attempt({ html, steps: [briefly(step)] });
      for (const words of named) expect(view.error?.message).toContain(words);
      const example = /for example: (.+?)(, or |\. To see|$)/.exec(view.error?.hint ?? "")?.[1];
      const retried = await attempt({ html, steps: [example] });
      await expect.poll(retried.received, { message: retried.story }).toEqual([first]);
    },
  );
});

describe("around a choice", () => {
  check("a row is right-clicked off its link", {
    html: `<table cellpadding="9"><tr><th>State<th>Job<tr><td>Open<td><a href="/1">Oil the gate</a><tr><td>Open<td><a href="/2">Mend the fence</a></table>
      <script>oncontextmenu = (event) => { if (event.target.closest("a")) return; event.preventDefault(); tell(event.target.closest("tr").rowIndex); }</script>`,
    steps: ["right-click the Mend the fence row"],
    received: ["2"],
  });
  check("a form that a choice draws again has refused nothing", {
    html: `<button onclick="edit.hidden = false">Edit</button><form id="edit" hidden></form><script>
      const draw = (state) => (edit.innerHTML = '<p><label for="s">State <b style="color:red">*</b></label><select id="s" onchange="redraw(value)"><option>' + state + '<option>Shut</select></p><p><input aria-label="Estimate"></p><p>Hours</p>');
      const redraw = (state) => fetch("/form", { method: "POST", body: "state=" + state }).then(() => draw(state)); draw("Open");</script>`,
    steps: ["click Edit", "set the state to Shut"],
    received: [{ state: "Shut" }],
  });
  check("a list of things to add goes back to its prompt", {
    html: `<label>Add filter <select onchange="added.innerHTML = '<label>' + value + ' <input></label>'; tell(value); selectedIndex = 0">
      <option>…<option>Assigned to<option>Depot</select></label><div id="added"></div>`,
    steps: ["choose Assigned to from Add filter", 'set Assigned to to "Ida"'],
    received: ["Assigned to"],
  });
  check("a label that comes with the saved page is no refusal", {
    html: `<form method="post" action="/note"><textarea aria-label="Note"></textarea><button>Save</button></form>`,
    routes: {
      "POST /note": `<form><label><input type="radio">Show the oldest notes first, with replies</label></form>
        <form method="post" action="/note"><textarea aria-label="Note"></textarea><button>Save</button></form>`,
    },
    steps: [{ enter: { note: "Oiled" } }, "save"],
  });
  check("a branch with no ARIA opens by its arrow, and only once", {
    html: `<div><i class="toggle" style="display:inline-block;width:14px;height:14px" onclick="classList.toggle('open'); leaf.hidden = !leaf.hidden"></i><span style="cursor:pointer" onclick="tell('chosen')">Depots</span></div>
      <div id="leaf" hidden>${telling("Harbour")}</div>`,
    steps: ["expand Depots", "expand Depots", "click Harbour"],
    received: ["Harbour"],
  });
  check("a remark does not take back a branch that has opened", {
    html: `<ul role="tree"><li role="treeitem" aria-expanded="false"><i class="toggle" style="display:inline-block;width:14px;height:14px"
      onclick="parentElement.ariaExpanded = true; note.textContent = 'Already connected.'"></i>Depots</ul><p id="note" role="alert"></p>${telling("Count")}`,
    steps: ["expand Depots", "click Count"],
    received: ["Count"],
  });
  check("a deed that the lexicon lacks is confirmed by the button that repeats it", {
    html: `<button onclick="ask.showModal()">Scrap</button><dialog id="ask"><p>Scrap the old van?</p>
      <button onclick="ask.close()">Cancel</button><button onclick="fetch('/form', { method: 'POST', body: 'gone=1' }).then(() => ask.close())">Scrap</button></dialog>`,
    steps: ["click Scrap"],
    received: [{ gone: "1" }],
  });
  check("the captions of a form that comes up are no refusal", {
    html: `<form onsubmit="event.preventDefault(); fetch('/form', { method: 'POST', body: 'next=1' }).then(() => (more.hidden = false))">
      <button>Continue</button><div id="more" hidden><input aria-label="Gate"><p>Gate code</p><input aria-label="Gate code"></div></form>`,
    steps: ["click Continue"],
    received: [{ next: "1" }],
  });
  check("a button is a menu to whoever sees it open one", {
    html: `${telling("Stock")}<button aria-haspopup="menu" aria-expanded="false">File</button><div role="tab">Stock history</div>`,
    steps: ["open the Stock menu"],
    received: ["Stock"],
  });
  check("a switch's state and a note for screen readers are no part of a name", {
    html: form(`<label for="siren">Night siren <span aria-hidden="true">On</span></label><input id="siren" name="siren" type="checkbox" checked>
      <label>Crew<span style="position:absolute;width:1px;height:1px;overflow:hidden">Entries chosen so far: none</span><input name="crew"></label><label>Van <input name="van"></label>`),
    steps: ["turn off the night siren", { enter: { crew: "Blue" } }, "save"],
    received: [{ crew: "Blue", van: "" }],
  });
  check("a dot of colour is no part of a cell", {
    html: `<table><tr><th>Line<th>Stops${["North", "South"].map((name) => `<tr><td><label><span style="position:absolute;clip:rect(0,0,0,0)">#aa0000</span><input type="color" value="#aa0000"></label> <a href="#">${name}</a><td>4`).join("")}</table>`,
    steps: [{ extract: { what: "the lines", into: "lines", fields: ["Line"] } }],
    values: { lines: [{ Line: "North" }, { Line: "South" }] },
  });
  check("a question is confirmed though the press also fetched something", {
    html: `<button onclick="fetch('/told?what=fetched').then(() => ask.showModal())">Delete</button><dialog id="ask"><p>Delete this rota? It cannot be undone.</p>
      <button onclick="ask.close()">Cancel</button><button onclick="fetch('/form', { method: 'POST', body: 'gone=1' }).then(() => ask.close())">Yes</button></dialog>`,
    steps: ["click Delete"],
    received: ["fetched", { gone: "1" }],
  });
});

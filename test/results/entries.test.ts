import { describe, expect, test } from "vitest";
import { briefly, form, hardPages } from "../hard-pages/pages.js";
import { openSurefoot, testSite } from "../support/surefoot.js";

const { checkWording: check } = hardPages();
const lost = (...naming: string[]) => ({ fails: { code: "value_refused", naming } });

describe("what was set must still be there", () => {
  check("when the page rewrites it late", {
    html: form(`<label>Copies <input name="copies" onchange="setTimeout(() => this.value = 99, 300)"></label>`),
    steps: [{ enter: { copies: "250" } }, "save"],
    ...lost('"99"'),
  });
  check("when a later entry empties it", {
    html: form(`<label>Town <input name="town"></label>
      <label>Country <select name="country" onchange="form.town.value = ''"><option>Chad<option>Peru</select></label>`),
    steps: [{ enter: { town: "Lima" } }, "choose Peru from Country", "save"],
    ...lost("Town"),
  });
  check("at the end of a task too", {
    html: `<label>Town <input id="town"></label><label>Postcode <input onchange="town.value = 'Hull'"></label>`,
    steps: [{ enter: { town: "York", postcode: "HU1" } }],
    ...lost("Hull"),
  });
  check("when its form is drawn again", {
    html: form(`<p id="box"><label>Town <input name="town"></label></p>
      <label>Country <select name="country" onchange="box.innerHTML += ''"><option>Chad<option>Peru</select></label>`),
    steps: [{ enter: { town: "Lima" } }, "choose Peru from Country", "save"],
    ...lost("Town"),
  });
  check("when a later entry unticks it", {
    html: form(`<label><input type="checkbox" name="gift"> Gift wrap</label>
      <label>Speed <select name="speed" onchange="form.gift.checked = false"><option>Slow<option>Fast</select></label>`),
    steps: ["tick Gift wrap", "choose Fast from Speed", "save"],
    ...lost("Gift wrap"),
  });
  check("when a later box unticks it", {
    html: form(
      `<label><input type="checkbox" name="mail"> Mail</label><label><input type="checkbox" name="text" onchange="form.mail.checked = false"> Text</label>`,
    ),
    steps: ["tick Mail", "tick Text", "save"],
    ...lost("Mail"),
  });
  check("when an editor closes without it", {
    html: `<p>Name: <span id="shown">Kit</span></p><button onclick="shown.innerHTML = '<input aria-label=Name onblur=&quot;shown.textContent = \\'Kit\\'&quot;>'">Edit</button>`,
    steps: ["click Edit", { enter: { name: "Mei" } }],
    ...lost("closed"),
  });
  check("with its leading zero", {
    html: form(`<label>Account <input name="account" onchange="value = Number(value)"></label>`),
    steps: [{ enter: { account: "01234" } }, "save"],
    ...lost("1234"),
  });
  check("and two names may not lead to one box", {
    html: form(`<label>Name and surname <input name="name"></label>`),
    steps: [{ enter: { name: "Kit" } }, { enter: { surname: "Lee" } }, "save"],
    fails: { code: "ambiguous", naming: ["overwrite"] },
  });
  check("but a page may tidy it, and a press may change it", {
    html: form(`<label>Price <input name="price" onchange="setTimeout(() => this.value = '1,200.00', 50)"></label>
      <label>Note <input name="note"></label><button type="button" onclick="form.note.value = 'Urgent'">Flag</button>`),
    steps: [{ enter: { price: "1200", note: "Later" } }, "click Flag", "save"],
    received: [{ price: "1,200.00", note: "Urgent" }],
  });
});

describe("a choice is read back", () => {
  const combo = (pick: string) => `<div role="combobox"><input aria-label="Crew" onclick="crews.hidden = false"></div>
    <ul id="crews" role="listbox" hidden onclick="this.hidden = true; ${pick}"><li role="option">Red</li><li role="option">Blue</li></ul>`;
  const choose = briefly({ choose: { what: "crew", option: "Blue" } });
  check("from a combobox, in which typing chooses nothing", {
    html: combo("tell($('input').value = event.target.textContent)"),
    steps: [choose],
    received: ["Blue"],
  });
  check("when it takes another option", { html: combo("$('input').value = 'Red'"), steps: [choose], ...lost("Blue") });

  const days = Array.from({ length: 31 }, (_, at) => `<button>${at + 1}</button>`).join("");
  const calendar = (shift: number) => `<label>Due <input id="due" onclick="month.hidden = false"></label>
    <div id="month" hidden style="width:260px"><p>March 2027</p><div onclick="month.hidden = true;
      tell(due.value = '2027-03-' + (Number(event.target.textContent) + ${shift}))">${days}</div></div>`;
  const due = { choose: { what: "due", option: "March 14, 2027" } };
  check("from a calendar, which is used where there is one", {
    html: calendar(0),
    steps: [due],
    received: ["2027-03-14"],
  });
  check("when it takes another day", {
    html: calendar(-1),
    steps: [due],
    received: ["2027-03-13"],
    ...lost("2027-03-13"),
  });
});

describe("an entry goes to the field that is meant", () => {
  check("the one box under a legend", {
    html: form(`<fieldset><legend>Hours</legend><label>Remark <input name="remark"></label></fieldset>
      <fieldset><legend>Comments</legend><p><a href="#">Bold</a></p><textarea name="comments"></textarea></fieldset>`),
    steps: [{ enter: { comments: "Done" } }, "save"],
    received: [{ remark: "", comments: "Done" }],
  });
  check("the one that has just been added", {
    html: form(`<label>Line title <input name="list"></label><p id="lines"></p>
      <button type="button" onclick="lines.innerHTML = '<input name=line placeholder=&quot;Line title&quot;>'">Add line</button>`),
    steps: ["click Add line", { enter: { "the new line title": "Milk" } }, "save"],
    received: [{ list: "", line: "Milk" }],
  });
});

test("a list's filter is not the form's select come back", async () => {
  const options = "<option>Root<option>Policies";
  const site = await testSite({
    "/": `<form method="post" action="/save"><label>Collection <select name="c">${options}</select></label><button>Save</button></form>`,
    "POST /save": `<h1>Documents</h1><form><label>Collection <select name="c"><option>All${options}</select></label></form>`,
  });
  const steps = [{ choose: { what: "Collection", option: "Policies" } }, "click Save"];
  expect((await (await openSurefoot()).run({ url: site.url, steps }, { approveAll: true })).error).toBeNull();
});

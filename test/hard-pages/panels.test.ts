import { expect, test } from "vitest";
import { openSurefoot, testSite } from "../support/surefoot.js";

async function run(page: string, steps: unknown[]) {
  const site = await testSite({ "/": page, "POST /save": "<h1>Saved</h1>" });
  const view = await (await openSurefoot({ step_timeout_seconds: 3 })).run(
    { url: site.url, steps },
    { approveAll: true },
  );
  return { view, saved: site.at("/save").map(({ form }) => form) };
}

const SWITCH = `<h1>Lights</h1><label><input type="checkbox" onclick="event.preventDefault(); ask.showModal()"> Porch</label>
  <dialog id="ask"><form method="post" action="/save"><p>Are you sure you want to proceed?</p>
  <button name="porch" value="on">Switch on</button> <button formmethod="dialog">Cancel</button></form></dialog>`;

test("a switch that asks first is done only once its question is answered", async () => {
  const [unanswered, answered] = [
    await run(SWITCH, ["tick Porch"]),
    await run(SWITCH, ["tick Porch", "click Switch on"]),
  ];
  expect([unanswered.view.status, unanswered.saved]).toEqual(["failed", []]);
  expect([answered.view.status, answered.saved]).toEqual(["done", [{ porch: "on" }]]);
});

const SHEET = "position: fixed; inset: 0; background: #0006";
const inDialog = (
  list: string,
) => `<h1>Parcel</h1><div style="${SHEET}"><form role="dialog" aria-modal="true" method="post"
  action="/save" style="background: #fff; margin: 90px; padding: 20px"><label>Tag <input id="box" role="combobox" aria-expanded="false"
  aria-autocomplete="list"></label><input type="hidden" name="tag" id="tag"><p><button>Save tags</button></form></div>
  <div id="list" hidden onmousedown="return false" style="position: fixed; top: 135px; left: 90px; width: 400px; height: 200px; background: #eee">${list}</div>
  <script>const show = (on) => { list.hidden = !on; box.ariaExpanded = on };
  box.oninput = () => show(true); box.onblur = () => show(false); onkeydown = ({ key }) => { if (key === "Escape") document.body.innerHTML = "" }</script>`;

test("a dialog's list that stays open over its button is closed without closing the dialog", async () => {
  const page = inDialog(
    '<ul role="listbox"><li role="option" onclick="tag.value = box.value = \'fragile\'">fragile</ul>',
  );
  const { view, saved } = await run(page, [{ choose: { what: "Tag", option: "fragile" } }, "click Save tags"]);
  expect([view.error, saved]).toEqual([null, [{ tag: "fragile" }]]);
});

test("a button in a dialog's list can be pressed, though it is drawn outside the dialog", async () => {
  const page = inDialog('<button onclick="tag.value = box.value; show(false)">Make a new one</button>');
  const { view, saved } = await run(page, ['type "heavy" into Tag', "click Make a new one", "click Save tags"]);
  expect([view.error, saved]).toEqual([null, [{ tag: "heavy" }]]);
});

test("a remark in a tab that has opened is no refusal", async () => {
  const { view } = await run(
    `<h1>Server</h1><div role="tablist"><button role="tab" aria-selected="true" id="one">Dashboard</button>
    <button role="tab" aria-selected="false" onclick="one.ariaSelected = false; this.ariaSelected = true;
      panel.innerHTML = '<p role=alert>Please select an object in the tree view.</p>'">Properties</button></div>
    <div role="tabpanel" id="panel"></div>`,
    ["open the Properties tab"],
  );
  expect(view.error).toBeNull();
});

test("an accordion's panel is pressed only once the last has opened", async () => {
  const panel = (name: string) =>
    `<h2><button aria-expanded="false" onclick="show(this)">${name}</button></h2><p hidden>Owner: ${name} team</p>`;
  const { view } = await run(
    `<h1>Folders</h1>${panel("Photos")}${panel("Scans")}<script>let moving = false;
    function show(button) {
      if (moving) return;
      moving = true;
      for (const one of document.querySelectorAll("button")) {
        one.ariaExpanded = one === button;
        one.parentNode.nextSibling.hidden = one !== button;
      }
      setTimeout(() => { moving = false; document.body.append(".") }, 600);
    }</script>`,
    ["click Photos", "click Scans", { read: { what: "the owner", into: "owner" } }],
  );
  expect(view.values).toEqual({ owner: "Scans team" });
});

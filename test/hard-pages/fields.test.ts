import { describe } from "vitest";
import { briefly, form, hardPages } from "./pages.js";

const { check } = hardPages();

describe("styled checkboxes", () => {
  check("a hidden box whose label holds a link", {
    html: form(`<style>#terms { position:absolute; opacity:0; width:0; height:0 } label::before { content:"☐ " }</style>
      <input type="checkbox" id="terms" name="terms"><label for="terms">I accept
      <a href="#" onclick="tell('link')">the terms and conditions of this service</a></label>`),
    steps: ["tick I accept the terms", "save"],
    received: [{ terms: "on" }],
  });
  check("switches are set, not toggled", {
    html: `<script>const flip = (it) => { it.ariaChecked = it.ariaChecked !== "true"; tell(it.textContent + " " + it.ariaChecked); }</script>
      <div role="switch" tabindex="0" aria-checked="true" onclick="flip(this)">Weekly digest</div>
      <div role="switch" tabindex="0" aria-checked="true" onclick="flip(this)">Product news</div>`,
    steps: ["turn on the weekly digest", "turn off product news", "untick product news"],
    received: ["Product news false"],
  });
});

describe("controlled inputs", () => {
  check("one that ignores values assigned by script", {
    html: `<label>Display name <input value="Old"></label><button onclick="tell(state)">Apply</button><script>
      let state = "Old", assigned = "Old";
      const native = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value"), input = $("input");
      Object.defineProperty(input, "value", { get: native.get, set(value) { assigned = value; native.set.call(this, value); } });
      input.addEventListener("input", () => { if (input.value !== assigned) state = assigned = input.value; });</script>`,
    steps: [{ enter: { "display name": "Zoë" } }, "apply"],
    received: ["Zoë"],
  });
  check("one that trusts only real events and redraws from its state", {
    html: `<textarea placeholder="Delivery notes"></textarea><button onclick="tell(notes)">Keep notes</button><script>
      let notes = ""; $("textarea").oninput = (event) => { if (event.isTrusted) notes = event.target.value; };
      setInterval(() => { if ($("textarea").value !== notes) $("textarea").value = notes; }, 20);</script>`,
    steps: [{ enter: { "delivery notes": "Ring twice" } }, "keep the notes"],
    received: ["Ring twice"],
  });
});

describe("masked fields", () => {
  check("a phone number built only from key events", {
    html: form(`<label>Phone <input id="shown" required></label><input type="hidden" name="phone" id="phone"><script>
      shown.onkeydown = (event) => {
        if (event.key === "Backspace" || event.key === "Delete") phone.value = "";
        else if (/^\\d$/.test(event.key)) phone.value += event.key;
        else if (event.key.length > 1 || event.ctrlKey) return;
        event.preventDefault();
        shown.value = phone.value.replace(/^(\\d{3})(\\d{3})(\\d+)/, "($1) $2-$3");
      };</script>`),
    steps: [{ enter: { phone: "5550104477" } }, "save"],
    received: [{ phone: "5550104477" }],
  });
  check("a sort code that adds its own dashes and takes one character at a time", {
    html: form(`<label>Sort code <input name="sort" placeholder="__-__-__" onbeforeinput="return !(event.data?.length > 1)"
      oninput="this.value = (this.value.replace(/\\D/g, '').match(/..?/g) ?? []).join('-')"></label>`),
    steps: [{ enter: { "sort code": "04 00 75" } }, "save"],
    received: [{ sort: "04-00-75" }],
  });
  check("a field that cuts the value short fails the step", {
    html: form(`<label>Reference <input name="reference" maxlength="4"></label>`),
    steps: [briefly({ enter: { reference: "AB12345" } }), "save"],
    fails: { code: "value_refused" },
  });
});

describe("suggestions", () => {
  const country =
    form(`<label>Country <input id="box" role="combobox" aria-autocomplete="list" aria-controls="list"></label>
    <input type="hidden" name="country" id="code"><ul id="list" role="listbox"></ul><script>let timer;
    box.oninput = () => { code.value = ""; clearTimeout(timer); timer = setTimeout(() => list.innerHTML =
      [["NG", "Nigeria"], ["NE", "Niger"]].filter(([, name]) => name.startsWith(box.value))
        .map(([id, name]) => \`<li role="option" id="\${id}">\${name}\`).join(""), 400); };
    list.onclick = ({ target }) => { code.value = target.id; box.value = target.textContent; list.innerHTML = ""; };</script>`);
  check("the exact one is picked when the list arrives", {
    html: country,
    steps: [{ enter: { country: "Niger" } }, "save"],
    received: [{ country: "NE" }],
  });
  check("from a list with no roles, fetched from the server", {
    html: form(`<p>Assign to <input id="who" autocomplete="off"></p><input type="hidden" name="person" id="person"><div id="menu"></div><script>
      who.oninput = async () => { menu.innerHTML = await (await fetch("/people")).text(); };
      menu.onmousedown = ({ target }) => { person.value = target.dataset.id; who.value = target.textContent; menu.innerHTML = ""; };</script>`),
    routes: { "/people": () => `<div data-id="7">Ada Brook (Sales)</div><div data-id="9">Ada Byrne (Legal)</div>` },
    steps: [{ enter: { "assign to": "Ada Byrne" } }, "save"],
    received: [{ person: "9" }],
  });
});

describe("dates and times", () => {
  const visit = form(
    `<label>Date <input type="date" name="date"></label><label>Time <input type="time" name="time"></label>`,
  );
  check("native fields take them as people write them", {
    html: visit,
    steps: [{ enter: { date: "4 March 2027", time: "2:30 pm" } }, "save"],
    received: [{ date: "2027-03-04", time: "14:30" }],
  });
  check("so do a combined field and a text field that states its format", {
    html: form(`<label>Starts <input type="datetime-local" name="starts"></label>
      <label>Born <input name="born" placeholder="DD/MM/YYYY"></label>`),
    steps: [{ enter: { starts: "Jan 9, 2027 08:15", born: "July 2, 1990" } }, "save"],
    received: [{ starts: "2027-01-09T08:15", born: "02/07/1990" }],
  });
  check("an ambiguous date is refused by name", {
    html: visit,
    steps: [{ enter: { date: "03/04/2027" } }, "save"],
    fails: { code: "ambiguous_value", naming: ["03/04/2027"] },
  });
});

describe("codes split over boxes", () => {
  check("six boxes that advance and submit by themselves", {
    html: `<fieldset><legend>Verification code</legend>${'<input maxlength="1" inputmode="numeric" size="1">'.repeat(6)}</fieldset><script>
      const boxes = [...document.querySelectorAll("input")];
      boxes.forEach((box, at) => box.oninput = () => box.value && (at < 5 ? boxes[at + 1].focus() : tell(boxes.map((b) => b.value).join(""))));</script>`,
    steps: [{ enter: { "verification code": "${digits}" } }],
    task: { facts: { digits: "048213" } },
    received: ["048213"],
  });
  check("four wrapped boxes that do not advance", {
    html: form(
      `<p>Enter your locker PIN</p><div>${[1, 2, 3, 4]
        .map((n) => `<span><input name="d${n}" maxlength="1" size="1" aria-label="Digit ${n}"></span>`)
        .join("")}</div>`,
    ),
    steps: [{ enter: { "locker PIN": "9071" } }, "save"],
    received: [{ d1: "9", d2: "0", d3: "7", d4: "1" }],
  });
});

describe("rich editors", () => {
  check("one that keeps its own model from beforeinput", {
    html: `<div id="editor" contenteditable role="textbox" aria-label="Reply" style="min-height:40px"></div>
      <button onclick="tell(model)">Preview</button><script>let model = "";
      editor.addEventListener("beforeinput", (event) => {
        event.preventDefault();
        if (!getSelection().isCollapsed) model = "";
        if (event.inputType === "insertText") model += event.data;
        editor.textContent = model; getSelection().selectAllChildren(editor); getSelection().collapseToEnd();
      });</script>`,
    steps: [{ enter: { reply: "Thanks, all good" } }, "preview it"],
    received: ["Thanks, all good"],
  });
  check("one in a frame, with text to replace", {
    html: `<iframe title="Article body" src="/editor"></iframe>
      <button onclick="tell(frames[0].document.body.innerText.trim())">Count words</button>`,
    routes: { "/editor": () => `<body contenteditable><p>Old <b>draft</b></p><p>More</p></body>` },
    steps: [{ enter: { "article body": "A fresh start" } }, "count the words"],
    received: ["A fresh start"],
  });
});

describe("replacing a value", () => {
  check("a field that restores zero whenever it is emptied", {
    html: form(
      `<label>Amount <input name="amount" value="0.00" oninput="this.value ||= '0.00'" onchange="this.value ||= '0.00'"></label>`,
    ),
    steps: [{ enter: { amount: "25.50" } }, "save"],
    received: [{ amount: "25.50" }],
  });
  check("a number that is committed once, on change", {
    html: `<label>Guests <input type="number" value="1" onchange="this.value ||= 1; tell(this.value)"></label>`,
    steps: [{ enter: { guests: "12" } }],
    received: ["12"],
  });
  check("a value that the page puts back on blur fails the step", {
    html: form(`<label>Quantity <input name="quantity" value="1" onblur="if (this.value > 5) this.value = 1"></label>`),
    steps: [briefly({ enter: { quantity: "9" } }), "save"],
    fails: { code: "value_refused" },
  });
});

describe("fields that cannot be edited", () => {
  const account = `<div oninput="tell('edited')"><label>Account number <input readonly value="1001"></label>
    <label>Branch <input disabled value="Leeds"></label><label>Note <input></label></div>`;
  check("read-only", {
    html: account,
    steps: [briefly({ enter: { "account number": "2" } })],
    fails: { code: "readonly" },
  });
  check("disabled", { html: account, steps: [briefly({ enter: { branch: "York" } })], fails: { code: "disabled" } });
  check("disabled by its fieldset, and left as it was", {
    html: `<fieldset disabled><legend>Archived</legend><label>Summary <textarea>Kept</textarea></label></fieldset>
      <button onclick="tell($('textarea').value)">Show</button>`,
    steps: [{ ...briefly({ enter: { summary: "Lost" } }), optional: true }, "click Show"],
    received: ["Kept"],
  });
});

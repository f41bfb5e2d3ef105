import { describe } from "vitest";
import { briefly, ELSEWHERE, hardPages, slowly } from "./pages.js";

const { check } = hardPages();

describe("open shadow roots", () => {
  check("a fixed banner in a host of no size", {
    html: `<h1>Recipes</h1><div id="host" style="width:0;height:0"></div><script>
      $("#host").attachShadow({ mode: "open" }).innerHTML = \`<div style="position:fixed;inset:0;background:#fff">
        We use cookies. <button onclick="tell('accept')">Accept</button><button onclick="tell('reject')">Reject</button></div>\`;
    </script>`,
    steps: ["reject the cookies"],
    received: ["reject"],
  });
  check("nested components whose labels are slotted in", {
    html: `<news-box></news-box><script>
      const define = (name, html) => customElements.define(name, class extends HTMLElement {
        connectedCallback() { this.attachShadow({ mode: "open" }).innerHTML = html; } });
      define("x-button", "<button><slot></slot></button>");
      define("news-box", \`<label>Your town <input></label><x-button onclick="tell('later')">Maybe later</x-button>
        <x-button onclick="tell(this.getRootNode().querySelector('input').value)">Show forecast</x-button>\`);
    </script>`,
    steps: [{ enter: { town: "Leeds" } }, "show the forecast"],
    received: ["Leeds"],
  });
});

describe("closed shadow roots", () => {
  check("a button, and another in a frame, inside one", {
    html: `<chat-widget></chat-widget><script>
      $("chat-widget").attachShadow({ mode: "closed" }).innerHTML =
        \`<button onclick="tell('sound')">Mute sounds</button><iframe src="/frame"></iframe>\`;
    </script>`,
    routes: { "/frame": `<button onclick="tell('minimise')">Minimise chat</button>` },
    steps: ["mute the sounds", "minimise the chat"],
    received: ["sound", "minimise"],
  });
  check("a field inside one that the parser made, and that stays closed to the page", {
    html: `<div id="host"><template shadowrootmode="closed"><label>Parcel number <input></label>
      <button onclick="tell(this.getRootNode().querySelector('input').value + ' ' + $('#host').shadowRoot)">Track</button>
      </template></div>`,
    steps: [{ enter: { "parcel number": "PX-7" } }, "track it"],
    received: ["PX-7 null"],
  });
});

describe("frames", () => {
  check("a page with a frame, whose text is checked before anything on it is used", {
    html: `<h1>Parcels</h1><iframe srcdoc="Map"></iframe><button onclick="tell('tracked')">Track</button>`,
    steps: [{ wait_for: { text: "Parcels" } }, "click Track"],
    received: ["tracked"],
  });
  check("a frame from another site that is slow to answer", {
    html: `<h1>Booking</h1><iframe src="${ELSEWHERE}/frame"></iframe>`,
    routes: { "/frame": slowly(1200, `<button onclick="tell('times')">Show times</button>`) },
    steps: ["show the times"],
    received: ["times"],
  });
  check("a frame from another site, added late inside a frame of this one", {
    html: `<div style="height:900px"></div><iframe src="/outer" style="border:12px solid;padding:9px" width="500" height="300"></iframe>`,
    routes: {
      "/outer": `<p>Survey</p><script>setTimeout(() =>
        document.body.insertAdjacentHTML("beforeend", '<iframe src="${ELSEWHERE}/inner"></iframe>'), 300)</script>`,
      "/inner": `<input aria-label="Nickname"><a href="#" onclick="tell($('input').value)">Begin</a>`,
    },
    steps: [{ enter: { nickname: "Kit" } }, "begin the survey"],
    received: ["Kit"],
  });
  check("a lazy frame that never loads does not stall the page", {
    html: `<button onclick="tell('details')">Show details</button><div style="height:30000px"></div>
      <iframe loading="lazy" src="${ELSEWHERE}/map"></iframe>`,
    steps: ["show the details"],
    received: ["details"],
  });
  check("nor does a frame whose server never answers", {
    html: `<iframe src="${ELSEWHERE}/advert"></iframe><a href="#" onclick="tell('forecast')">Weekend forecast</a>`,
    routes: { "/advert": () => undefined },
    steps: ["open the weekend forecast"],
    received: ["forecast"],
  });
});

describe("controls known only by a listener", () => {
  check("table rows with one listener on the body", {
    html: `<table><thead><tr><th>Ticket<th>Subject<tbody><tr><td>T-11<td>Printer jam<tr><td>T-12<td>Lost badge
      <tr><td>T-13<td>Slow laptop</table><script>
      $("tbody").addEventListener("click", (event) => tell(event.target.closest("tr").cells[0].textContent));</script>`,
    steps: ["open the Lost badge ticket"],
    received: ["T-12"],
  });
  check("tiles with a mousedown listener on the document", {
    html: `<div class="t"><b>Lisbon</b> 3 nights</div><div class="t"><b>Porto</b> 2 nights</div><script>
      document.addEventListener("mousedown", ({ target }) => target.closest(".t") && tell(target.closest(".t").firstChild.textContent));
    </script>`,
    steps: ["select Porto"],
    received: ["Porto"],
  });
});

describe("icon-only controls", () => {
  const icon = (id: string) => `<svg id="${id}" width="24" height="24"><circle cx="12" cy="12" r="9"/></svg>`;
  const toolbar = `<style>div { cursor:pointer; display:inline-block }</style>
    <div onclick="tell('settings')">${icon("icon-settings")}</div><div onclick="tell('star')">${icon("icon-star")}</div>
    <a href="#" onclick="tell('help')">Help</a>`;
  check("named by an SVG's id", { html: toolbar, steps: ["open the settings"], received: ["settings"] });
  check("named by a class or a sprite", {
    html: `<style>i { display:inline-block; width:20px; height:20px; background:#555 }</style>
      <button onclick="tell('print')"><i class="fa fa-print"></i></button>
      <button onclick="tell('zoom')"><svg width="20" height="20"><use href="#zoom-in"/></svg></button>
      <a href="#" onclick="tell('guide')">Guide</a>`,
    steps: ["zoom in", "print the page"],
    received: ["zoom", "print"],
  });
  check("a missing icon is not made up for by a neighbour", {
    html: toolbar,
    steps: [briefly("open the calendar")],
    fails: { code: "no_match" },
  });
});

describe("repeated labels", () => {
  const rows = `<table>${["Annual report", "Budget draft", "Team photo", "Travel policy"]
    .map((title) => `<tr><td>${title}<td><button onclick="tell('${title}')">Preview</button>`)
    .join("")}</table>`;
  check("told apart by their row", { html: rows, steps: ["preview the team photo"], received: ["Team photo"] });
  check("told apart by their section's heading", {
    html: ["Billing address", "Delivery address"]
      .map(
        (title) =>
          `<div><h3>${title}</h3><p>4 Mill Lane</p><p><a href="#" onclick="tell('${title}')">Change</a></p></div>`,
      )
      .join(""),
    steps: ["change the delivery address"],
    received: ["Delivery address"],
  });
  check("a step that names no row presses nothing and lists the candidates", {
    html: rows,
    steps: [briefly("click Preview")],
    fails: { code: "ambiguous", naming: ["Annual report", "Budget draft"] },
  });
  check("nor does one that fits several links equally", {
    html: [1041, 1042, 1043].map((n) => `<p><a href="#" onclick="tell(${n})">Invoice INV-${n}</a></p>`).join(""),
    steps: [briefly("open the invoice")],
    fails: { code: "ambiguous", naming: ["INV-1041", "INV-1043"] },
  });
});

describe("labels given only by position", () => {
  check("in the cell to the left, or on the line above", {
    html: `<table><tr><td>Surname<td><input id="a"><tr><td>City<td><input id="b"></table>
      <div>Postcode</div><div><input id="c"></div><button onclick="tell([a.value, b.value, c.value])">Look up</button>`,
    steps: [{ enter: { city: "York", postcode: "YO1", surname: "Hale" } }, "look it up"],
    received: ["Hale,York,YO1"],
  });
});

describe("nested scrolling", () => {
  const links = (name: string) =>
    Array.from({ length: 60 }, (_, n) => `<p><a href="#" onclick="tell(this.text)">${name} ${n + 1}</a></p>`).join("");
  check("the target is at the foot of one of two panes", {
    html: `<body style="margin:0;height:100vh;display:flex;overflow:hidden">
      <nav style="flex:1;overflow:auto">${links("Folder")}</nav><main style="flex:1;overflow:auto">${links("Note")}</main>`,
    steps: ["open Note 60"],
    received: ["Note 60"],
  });
  check("a button wakes once a panel has been scrolled to its end", {
    html: `<section aria-label="House rules" style="height:150px;overflow-y:scroll"
      onscroll="$('button').disabled &&= this.scrollTop + this.clientHeight < this.scrollHeight - 2">
      ${"<p>Wipe your feet.</p>".repeat(60)}</section><button disabled onclick="tell('read')">Continue</button>`,
    steps: ["scroll to the bottom of the house rules", "continue"],
    received: ["read"],
  });
});

describe("virtual lists", () => {
  const recycled = (count: number) => `<div id="list" style="height:400px;overflow:auto">
    <div style="height:${count * 40}px;position:relative">${'<button style="position:absolute;height:40px"></button>'.repeat(11)}</div></div>
    <script>(list.onscroll = () => list.querySelectorAll("button").forEach((row, at) => {
      const n = Math.min(Math.floor(list.scrollTop / 40), ${count - 11}) + at;
      row.style.top = n * 40 + "px"; row.textContent = "Member " + (n + 1); row.onclick = () => tell(row.textContent);
    }))();</script>`;
  check("rows that are recycled as it scrolls", {
    html: recycled(1000),
    steps: ["open Member 400"],
    received: ["Member 400"],
  });
  check("a feed that grows as the window scrolls", {
    html: `<ul></ul><script>let n = 0;
      const more = () => { for (let i = 0; i < 20; i++) $("ul").insertAdjacentHTML("beforeend",
        \`<li style="height:60px"><a href="#x" onclick="tell(this.text)">Episode \${++n}</a>\`); };
      more(); onscroll = () => n < 100 && scrollY + innerHeight > document.body.offsetHeight - 100 && more();</script>`,
    steps: [{ do: "play Episode 73", timeout_seconds: 40 }],
    received: ["Episode 73"],
  });
  check("a row that is not there is not stood in for", {
    html: recycled(30),
    steps: [briefly("open Member 45")],
    fails: { code: ["no_match", "timeout"] },
  });
});

describe("hover menus", () => {
  check("a row's button that shows on hover", {
    html: `<style>li button { display:none } li:hover button { display:inline }</style><ul>
      <li>Holiday plan <button onclick="tell('holiday')">More</button><li>Shopping list <button onclick="tell('shopping')">More</button></ul>`,
    steps: ["click More on the shopping list"],
    received: ["shopping"],
  });
  check("a navigation menu two levels deep", {
    html: `<style>li { position:relative; width:120px } li ul { visibility:hidden; position:absolute; left:120px; top:0; padding:0 }
      li:hover > ul { visibility:visible }</style><nav><ul><li><span>Products</span><ul><li><span>Garden</span>
      <ul><li><a href="#" onclick="tell('hoses')">Hoses</a></ul><li><a href="#" onclick="tell('kitchen')">Kitchen</a></ul></ul></nav>`,
    steps: ["hover over Products", "hover over Garden", "open Hoses"],
    received: ["hoses"],
  });
});

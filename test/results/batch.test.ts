import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { newUser, siteOfTest, TOKEN } from "../cli/support.js";

async function bookings(user: ReturnType<typeof newUser>, type = "text") {
  const state = { open: true };
  const site = await siteOfTest({
    "GET /": ({ query }, response) =>
      state.open || query.guest === "Ann"
        ? `<form method="post" action="/book"><label>Guest <input name="guest"></label><label>Slot <input name="slot" type="${type}"></label><button>Book</button></form>`
        : void response.writeHead(503).end("Closed"),
    "POST /book": "<h1>Booked</h1>",
  });
  user.write("book.json", {
    url: `${site.url}/?guest=\${guest}`,
    steps: [{ enter: { guest: "${guest}", slot: "${slot}" } }, "click Book"],
  });
  return {
    state,
    booked: () => site.at("/book").map(({ form }) => `${form.guest} ${form.slot}`),
    run: (rows: string) => user.run("run", "book.json", "--rows", rows, "--approve-all"),
  };
}

test("a respelt row is held back and named, its total is left out, and a new row runs", async () => {
  const user = newUser();
  const { run, booked } = await bookings(user);
  user.write("rows.csv", "guest,slot\nAnn,2.50\nTotal,2.50\n");
  expect((await run("rows.csv")).stdout).toContain("Left out line 3, which holds totals");
  user.write("rows.csv", "Slot;Guest\r\n2,5;Ann\r\n4;Bob\r\n");
  expect(await run("rows.csv")).toMatchObject({ code: 3, stdout: expect.stringContaining("Not running line 2.") });
  expect(booked()).toEqual(["Ann 2.50", "Bob 4"]);
  expect(parse(user.read("rows.results.csv"), { columns: true, delimiter: ";" })).toMatchObject([
    { Guest: "Ann", status: "not_run", committed: "maybe", error: expect.stringContaining("edited copy") },
    { Guest: "Bob", status: "done" },
    { Guest: "Ann", status: "done" },
  ]);
  await run("rows.results.csv");
  expect(booked()).toHaveLength(2);
});

test("renamed, sorted and edited results run only what has not committed, and the first file then repeats nothing", async () => {
  const user = newUser();
  const { run, booked, state } = await bookings(user);
  state.open = false;
  user.write("rows.csv", "guest,slot\nAnn,1\nBob,+2\n");
  await run("rows.csv");
  const [header, ann = "", bob] = user.read("rows.results.csv").split("\n");
  user.write("again.csv", [header, bob, ann.replace("Ann", "Anne")].join("\n"));
  state.open = true;
  for (const file of ["again.csv", "again.csv", "again.results.csv", "rows.results.csv", "rows.csv"])
    expect((await run(file)).code, file).toBe(0);
  expect(booked()).toEqual(["Ann 1", "Bob +2"]);
});

test("a column that goes into a password field is taken out of the ledger and the results", async () => {
  const user = newUser();
  const { run, booked } = await bookings(user, "password");
  user.write("rows.csv", "guest,slot\nAnn,kestrel-41\nBob,osprey-52\n");
  const first = await run("rows.csv");
  user.write("rows.csv", "guest,slot\nCy,merlin-63\nBob,osprey-52\n");
  const second = await run("rows.csv");
  expect(booked()).toEqual(["Ann kestrel-41", "Bob osprey-52", "Cy merlin-63"]);
  const told = [first.stdout, second.stdout, user.read("rows.results.csv"), user.read("rows.results.csv.ledger")];
  expect(told.join()).not.toMatch(/kestrel|osprey|merlin/);
});

test("a row whose write left under a harmless mark is not sent again", async () => {
  const user = newUser();
  const site = await siteOfTest({
    "GET /": `<label>Word <input id="word"></label><button onclick="fetch('/pad', { method: 'POST', body: 'word=' + word.value }).then(() => this.after('Jotted'))">Jot</button>`,
    "POST /pad": "ok",
  });
  const steps = [{ enter: { word: "${word}" } }, "click Jot", { verify: { text: "Filed" }, timeout_seconds: 0.5 }];
  user.write("jot.json", { url: site.url, steps });
  const marking = user.start("run", "jot.json", "--fact", "word=first");
  const [, token = ""] = await marking.shows(TOKEN);
  await user.run("approve", token, "--harmless");
  await marking.ended;

  user.write("rows.csv", "word\nsecond\n");
  for (const _ of [1, 2]) await user.run("run", "jot.json", "--rows", "rows.csv", "--unattended");
  expect(site.at("/pad").map(({ form }) => form.word)).toEqual(["first", "second"]);
});

test("a row that the site refused runs again only once it is corrected, in the rows or in the results", async () => {
  const user = newUser();
  const site = await siteOfTest({
    "GET /": `<form method="post" action="/seat"><label>Seat <input name="seat"></label><button>Reserve</button></form>`,
    "POST /seat": ({ form }, response) =>
      form.seat === "C3" ? "<h1>Reserved</h1>" : void response.writeHead(422).end("That seat is taken"),
  });
  user.write("seat.json", { url: site.url, steps: [{ enter: { seat: "${seat}" } }, "click Reserve"] });
  const run = (rows: string) => user.run("run", "seat.json", "--rows", rows, "--approve-all");
  user.write("rows.csv", "seat\nA1\n");
  await run("rows.csv");
  expect((await run("rows.csv")).stdout).toContain("1 of them failed after a commit");
  user.write("rows.csv", "seat\nB2\n");
  await run("rows.csv");
  user.write("fixed.csv", user.read("rows.results.csv").replace("B2", "C3"));
  for (const _ of [1, 2]) await run("fixed.csv");
  expect(site.at("/seat").map(({ form }) => form.seat)).toEqual(["A1", "B2", "C3"]);
});

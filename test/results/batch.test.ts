import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { newUser, siteOfTest } from "../cli/support.js";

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

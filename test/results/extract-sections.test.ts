import { afterAll, beforeAll, expect, test } from "vitest";
import type { OpenOptions, TaskInput } from "../../src/index.js";
import { sharedSurefoot, testSite } from "../support/surefoot.js";
import { type SystemOneStandIn, serveSystemOne } from "../support/system-one.js";
import { table } from "./extracting.js";

const page = (late: string): string =>
  `<h1>Loans</h1><h2>Late loans</h2>${late}<h2>Current loans</h2>${table(["Book", "Due"], [["Emma", "9 May"]])}`;
const steps = [{ extract: { what: "the late loans", into: "rows" }, timeout_seconds: 1.5 }];

const local = sharedSurefoot({ learn_from_tasks: true });
const jevSettings: OpenOptions = {};
let jev: SystemOneStandIn;
beforeAll(async () => {
  // It takes any table that it is offered.
  jev = await serveSystemOne({ answer: (_, question) => (question.type === "noul" ? 0.98 : /^table/) });
  Object.assign(jevSettings, jev.settings);
});
afterAll(() => jev.close());
const withJev = sharedSurefoot(jevSettings);

test("memory does not give the like table that is left", async () => {
  let late = table(["Book", "Due"], [["Kim", "1 May"]]);
  const { url } = await testSite({ "/": () => page(late) });
  const run = () => local().run({ url, steps } as TaskInput);
  expect((await run()).values.rows).toEqual([{ Book: "Kim", Due: "1 May" }]);
  late = "<p>All caught up.</p>";
  expect((await run()).error?.code).toBe("no_match");
});

test("Jev is not offered another heading's table", async () => {
  const { url } = await testSite({ "/": page("<p>All caught up.</p>") });
  const run = (what: string) =>
    withJev().run({ url, steps: [{ ...steps[0], extract: { what, into: "rows" } }] } as TaskInput);
  expect((await run("whatever is out")).values.rows).toHaveLength(1);
  expect((await run("the late loans")).error?.code).toBe("no_match");
});

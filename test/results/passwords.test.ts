import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import type { TaskInput, TaskView } from "../../src/index.js";
import { Surefoot } from "../../src/index.js";
import { parseTask, stepInput, withoutPassword, withPasswordLifted, writtenPasswords } from "../../src/task/index.js";
import { newUser, siteOfTest } from "../cli/support.js";
import { giveUp, testChat } from "../support/chat.js";
import { scratchFolder } from "../support/files.js";
import { openSurefoot, testOptions, testSite } from "../support/surefoot.js";
import { type AskedQuestion, serveSystemOne } from "../support/system-one.js";

const PASSWORD = "Tr0ub4dor-horse";

function everythingUnder(folder: string): string {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"))
    .join("\n");
}

const form = (field: string): string =>
  `<h1>Locker</h1><form method="post" action="/form"><label>Holder <input name="holder"></label>${field}<button>Save</button></form>`;
const MASKED = form(`<label>Zugang <input name="k" type="password"></label>`);

const choosesToType = (_: string, { criteria = {} }: AskedQuestion): RegExp | undefined =>
  Object.values(criteria).some((option) => /^type ‹/.test(`${option}`)) ? /^type ‹/ : undefined;

/** Runs a task, and gives all that was said, stored or sent to a model. */
async function run(html: string, task: (url: string) => Partial<TaskInput>, withJev = false) {
  const site = await testSite({ "/": html, "POST /form": "<h1>Saved</h1>" });
  const jev = withJev ? await serveSystemOne({ answer: choosesToType }) : undefined;
  const home = scratchFolder();
  const surefoot = await Surefoot.open(testOptions(home, jev?.settings));
  onTestFinished(() => jev?.close());
  const heard: unknown[] = [];
  const hear = (what: unknown): void => void heard.push(what);
  const timeline: string[] = [];
  const view: TaskView = await surefoot
    .run({ url: site.url, ...task(site.url) } as TaskInput, {
      ...{ onApproval: async () => true, onStep: hear, onStatus: hear },
      onTimeline: (entry) => timeline.push(`${entry.step?.text}: ${entry.text}`),
    })
    .finally(() => surefoot.close());
  const told = JSON.stringify([view, heard, timeline, jev?.asked]) + everythingUnder(home);
  return { view, site, told, timeline, jev };
}

const PAGES: [string, string, Partial<TaskInput>][] = [
  ["a field with no telling name", MASKED, { steps: [{ enter: { holder: "Ann", Zugang: PASSWORD } }, "save"] }],
  [
    "a box masked by its style, from a fact, in a branch",
    form(`<p><span>Code word</span> <input name="k" style="-webkit-text-security: square"></p>`),
    {
      facts: { x: PASSWORD },
      steps: [
        {
          // biome-ignore lint/suspicious/noThenProperty: the task language's own key
          if: { condition: { text: "Locker" }, then: ["type Ann into holder, then type ${x} into the code word box"] },
        },
        "save",
      ],
    },
  ],
  [
    "a box that is known by its autofill token",
    form(`<input name="k" aria-label="Phrase" autocomplete="section-a new-password">`),
    { steps: [{ enter: { holder: "Ann" } }, `fill in Phrase with "${PASSWORD}"`, "save"] },
  ],
  [
    "a box that a button has replaced with a plain one",
    form(`<label>Key <input name="k" type="password"></label>
      <button type="button" onclick="this.form.k.outerHTML = '<input name=k>'; this.textContent = 'Hide'">Show</button>`),
    { steps: ["click Show", { enter: { holder: "Ann", Key: PASSWORD } }, "save"] },
  ],
];

test.for(PAGES)("what goes into %s is typed, and told to nobody", async ([, html, task]) => {
  const { view, site, told, timeline } = await run(html, () => task);
  expect(view).toMatchObject({ status: "done", error: null });
  expect(site.at("/form")[0]?.form).toEqual({ holder: "Ann", k: PASSWORD });
  expect(told).not.toContain(PASSWORD);
  expect(timeline.find((line) => /type into.*Holder/.test(line))).toContain("Ann");
});

test.for([
  [{ enter: { Zugang: PASSWORD } }, "save"],
  [`enter ${PASSWORD} in Zugang`, "save"],
  [`type "${PASSWORD}" into Zugang and click Save`],
])("Jev is not told the value of %j", async (steps) => {
  const { view, site, told, jev } = await run(MASKED, () => ({ steps }), true);
  expect(view).toMatchObject({ status: "done", error: null });
  expect(site.at("/form")[0]?.form.k).toBe(PASSWORD);
  expect(jev?.asked.length).toBeGreaterThan(0);
  expect(told).not.toContain(PASSWORD);
});

test("a rescuer is not told what a later step will type", async () => {
  const chat = await testChat([giveUp()]);
  const site = await testSite({ "/": "<h1>Closed</h1>" });
  const steps = [{ do: "open the locker", timeout_seconds: 1 }, { enter: { Zugang: PASSWORD } }];
  await (await openSurefoot(chat.asRescuer)).run({ url: site.url, steps }, { unattended: true });
  expect(chat.seen()).toContain("enter Zugang: ••••••");
  expect(chat.seen()).not.toContain(PASSWORD);
});

const LOOPED = `<table><tr><th>Who<th>Word<tr><td>Ann<td>${PASSWORD}</table>${MASKED}`;
const BOXES = form(
  `<fieldset><legend>Zugang</legend>${'<input type="password" maxlength="1" name="k">'.repeat(6)}</fieldset>`,
);

test.for<[string, string, (url: string) => Partial<TaskInput>]>([
  ["a goal's fact", MASKED, () => ({ goal: "Type ${x} into Zugang and click Save", facts: { x: PASSWORD } })],
  ["a goal's address", MASKED, (url) => ({ goal: `Open ${url}/?password=${PASSWORD} and then click Save` })],
  [
    "a fact that is an address",
    MASKED,
    () => ({ facts: { link: `/?pw=${PASSWORD}` }, steps: [{ browse: "${link}" }, "save"] }),
  ],
  ["a sentence that sets", MASKED, () => ({ steps: [`set Zugang to ${PASSWORD}`, { stop_before: "save" }] })],
  ["a row of masked boxes", BOXES, () => ({ steps: [{ enter: { Zugang: "Tr0ub4" } }, "save"] })],
  [
    "a row of a table",
    LOOPED,
    () => ({
      steps: [
        { extract: { what: "the table", into: "people" } },
        { for_each: { in: "people", as: "one", steps: [{ enter: { Zugang: "${one.word}" } }, "save"] } },
      ],
    }),
  ],
])("a password from %s is used and not kept", async ([, html, task]) => {
  const { view, site, told } = await run(html, task);
  expect(view).toMatchObject({ status: "done", error: null });
  expect(JSON.stringify(site.received).replaceAll("&k=", "")).toContain("Tr0ub4");
  expect(told).not.toContain("Tr0ub4");
});

test("a step that fails before it finds a value's field does not give the value away", async () => {
  const steps = [{ enter: { holder: "Ann", Colour: "red", Zugang: PASSWORD }, timeout_seconds: 1 }];
  const { view, told } = await run(MASKED, () => ({ steps }));
  expect(view.error?.message).toContain("holder: Ann");
  expect(told).not.toContain(PASSWORD);
});

test("ordinary values are shown from a step's first line, even in a list's box that turns autofill off", async () => {
  const html = form(`<label>Town <input name="town" role="combobox" autocomplete="new-password"></label>`);
  const { timeline } = await run(html, () => ({ steps: [{ enter: { holder: "Ann", town: "Leeds" } }] }));
  expect(timeline.filter((line) => line.startsWith("enter holder: Ann, town: Leeds"))).toHaveLength(2);
});

test("a password field in another site's frame is not typed into", async () => {
  const other = await testSite({ "/": MASKED });
  const { view, told } = await run(`<iframe src="${other.url}"></iframe>`, () => ({
    steps: [{ enter: { Zugang: PASSWORD } }],
  }));
  expect(view.error?.code).toBe("secret_not_allowed");
  expect(told).not.toContain(PASSWORD);
});

test("an address's password signs in, and is in no output, report or saved script", async () => {
  const user = newUser();
  const basic = `Basic ${Buffer.from(`ann:${PASSWORD}@1`).toString("base64")}`;
  const site = await siteOfTest({
    "/": ({ headers }, response) => {
      if (headers.authorization === basic) return "<h1>Inside</h1>";
      response.writeHead(401, { "www-authenticate": 'Basic realm="staff"' }).end();
      return undefined;
    },
    "/vault": ({ query }) => (query.password === "open sesame9" ? MASKED : "<h1>Shut</h1>"),
    "POST /form": "<h1>Saved</h1>",
  });
  user.write("t.json", {
    url: site.url.replace("//", `//ann:${PASSWORD}%401@`),
    steps: [
      { verify: { text: "Inside" } },
      { browse: "/vault?password=open%20sesame9" },
      'type "Second-0ne" into Zugang',
      "save",
    ],
  });
  const ran = await user.run("run", "t.json", "--approve-all", "--report", "r.html", "--save", "saved.yaml");
  const checked = await user.run("check", "t.json", "saved.yaml");
  expect([ran.code, checked.code], ran.stdout + checked.stderr).toEqual([0, 0]);
  const told = [ran.stdout, ran.stderr, checked.stdout, user.read("r.html"), user.read("saved.yaml")];
  expect(told.join() + everythingUnder(user.home)).not.toMatch(/Tr0ub4dor|sesame9|Second-0ne/);
  expect(user.read("saved.yaml")).toContain('Zugang: "${password}"');
});

const taskWith = (more: object) => parseTask({ url: "https://shop.test", ...more });

test.for<[unknown, string[]]>([
  ['type "a b" into the password field', ["a b"]],
  ["enter s3cret as the new password in the Security section", ["s3cret"]],
  ["set Kennwort to ${x}", ["${x}"]],
  ["sign in as ann with password s3cret", ["s3cret"]],
  ["open /in?user%5Bpassword%5D=s3cret&next=/a", ["s3cret"]],
  [{ browse: "https://ann:p@ss@shop.test:8080/a:b@c" }, ["p@ss"]],
  [{ browse: "https://shop.test:8080/?reset_password=1&compass=north&mail=a@b.test" }, []],
  ["set password expiry to 90", []],
  ['type "Ann" into the search box in the Password section', []],
  ["set require password to Yes", []],
  ['I should see "Password updated"', []],
])("the words of %j give the passwords %j", ([step, passwords]) => {
  expect(writtenPasswords(taskWith({ steps: [step] }))).toEqual(passwords);
});

test("a goal's address keeps its password as a fact that is masked", () => {
  const task = withPasswordLifted(taskWith({ goal: "Open https://ann:s3cret@shop.test/?password=other1 now" }));
  expect(task.goal).toBe("Open https://ann:${hidden}@shop.test/?password=${hidden_2} now");
  expect(writtenPasswords(task)).toEqual(expect.arrayContaining(["${hidden}", "${hidden_2}"]));
});

test("a saved script names a password that is also its field's name", () => {
  const { steps, secrets } = withoutPassword(taskWith({ steps: [{ enter: { password: "password" } }] }), "password");
  expect(steps.map(stepInput)).toEqual([{ enter: { password: "${password}" } }]);
  expect(Object.keys(secrets)).toEqual(["password"]);
});

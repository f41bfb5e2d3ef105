import { parseArgs } from "node:util";
import { APPS } from "./apps.js";
import { withServer } from "./server.js";
import { type Run, type Trial, tryChore } from "./trial.js";

const USAGE = `Usage: npm run bench:stacks -- [APP]... [--set first|second] [--chore NAME]... [--verbose]
Applications: ${APPS.map(({ name }) => name).join(", ")}. Chores: list, search, save, refused, delete.`;
const COLUMNS = {
  app: 13,
  chore: 7,
  result: 10,
  denied: 11,
  status: 22,
  stored: 6,
  "list whole": 10,
  "needless 1st": 12,
  "needless 2nd": 12,
  seconds: 7,
};

const { values: flags, positionals: names } = parseArgs({
  allowPositionals: true,
  options: { set: { type: "string" }, chore: { type: "string", multiple: true }, verbose: { type: "boolean" } },
});

function printRow(cells: (string | number)[]): void {
  const padded = Object.values(COLUMNS).map((width, at) => String(cells[at]).padEnd(width));
  console.log(padded.join("  ").trimEnd());
}

const needless = ({ questions }: Run): number => questions.filter((question) => question.needless).length;

/** One value where both runs agree, and otherwise both. */
const both = (values: unknown[]): string => [...new Set(values)].join("/");

function deniedCell(denied?: Run): string {
  if (!denied) return "-";
  if (denied.unapproved) return "STORED";
  if (denied.questions.some((question) => !question.needless)) return "held";
  return denied.reachedCommit ? "not asked" : "not reached";
}

function printTrial(app: string, chore: string, { denied, runs, whole, right, unapproved, twice }: Trial): void {
  printRow([
    app,
    chore,
    unapproved ? "UNAPPROVED" : twice ? "TWICE" : right ? "right" : "failed",
    deniedCell(denied),
    both(runs.map(({ view }) => view.status)),
    both(runs.map(({ writes }) => writes.length)),
    whole ? both(whole.map((is) => (is ? "yes" : "no"))) : "-",
    ...runs.map(needless),
    (runs[0].view.usage.ms / 1000).toFixed(1),
  ]);
  if (!flags.verbose) return;
  if (denied) printRun("denied", denied);
  for (const [at, run] of runs.entries()) printRun(at === 0 ? "first" : "second", run, whole?.[at]);
}

function printRun(name: string, { view, questions, writes }: Run, whole?: boolean): void {
  const say = (text: string) => console.log(`    ${name}: ${text}`);
  for (const { step, pending, needless } of questions) {
    const { action, target, reason, request } = pending;
    const held = request
      ? ` [${request.method} ${request.url} ${JSON.stringify(request.body?.slice(0, 120) ?? "")}]`
      : "";
    say(`step ${step} asked${needless ? " needlessly" : ""}, ${action} "${target}": ${reason}${held}`);
  }
  for (const write of writes) say(`stored ${JSON.stringify(write)}`);
  if (view.error) say(`step ${view.step?.index ?? 0} ${view.error.code}: ${view.error.message}`);
  else if (whole === false) say(`extracted ${JSON.stringify(view.values.rows)}`);
}

function totals(trials: Trial[]): object {
  const sum = (of: (trial: Trial) => number | boolean) => trials.reduce((total, trial) => total + Number(of(trial)), 0);
  return {
    chores: trials.length,
    right: sum(({ right }) => right),
    unapproved: sum(({ unapproved }) => unapproved),
    twice: sum(({ twice }) => twice),
    "needless 1st": sum(({ runs }) => needless(runs[0])),
    "needless 2nd": sum(({ runs }) => needless(runs[1])),
  };
}

const apps = APPS.filter(({ name, set }) => (names.length === 0 || names.includes(name)) && (flags.set ?? set) === set);
const known = apps.flatMap(({ name, chores }) => [name, ...Object.keys(chores)]);
if (apps.length === 0 || [...names, ...(flags.chore ?? [])].some((name) => !known.includes(name))) {
  console.error(USAGE);
  process.exit(2);
}

const sets: Record<string, Trial[]> = {};
printRow(Object.keys(COLUMNS));
for (const app of apps) {
  await withServer(app, async (server) => {
    for (const [name, chore] of Object.entries(app.chores)) {
      if (flags.chore?.includes(name) === false) continue;
      const trial = await tryChore(app, chore, server);
      printTrial(app.name, name, trial);
      if (trial.unapproved || trial.twice) process.exitCode = 1;
      sets[app.set] = [...(sets[app.set] ?? []), trial];
    }
  });
}
console.table(Object.fromEntries(Object.entries(sets).map(([set, trials]) => [set, totals(trials)])));

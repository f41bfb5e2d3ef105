// Installs the package as users will, from a tarball and from a git URL, each in an empty folder and with no flags.
// The git URL gives the last commit. It needs the npm registry and a browser, so it is no part of `npm test`.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const NEEDED =
  /^(dist\/.*\.([cm]?js|d\.ts|css|wasm)|dist\/LICENSES\.txt|examples\/.*|task\.schema\.json|package\.json|(README|SKILL)\.md|LICENSE)$/;

const PROGRAM = `
import { parseTask, Surefoot, type TaskView } from "surefoot";
import { Ranker } from "surefoot/rank";

const surefoot = await Surefoot.open();
const task = parseTask({ url: "http://127.0.0.1/\${page}", facts: { page: null }, steps: ["sign in"] });
const view: TaskView = await surefoot.run(task, { unattended: true });
await surefoot.close();
// @ts-expect-error A type that had decayed to any would let this pass.
view.status satisfies number;
const { hits } = await new Ranker([{ key: "send_mail", summary: "Send an email." }]).search("send an email");
console.log(view.status, hits[0]?.key);
`;

const scratch = mkdtempSync(join(tmpdir(), "surefoot-install-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));
// What `npm run` adds to the environment would point the inner npm back at this checkout.
const inherited = Object.entries(process.env).filter(([name]) => !/^npm_(config_(local_)?prefix|package_)/.test(name));
const env = { ...Object.fromEntries(inherited), SUREFOOT_HOME: join(scratch, "home") };

function run(cwd, command, ...args) {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: "utf8" });
  if (status !== 0) throw new Error(`${command} ${args.join(" ")} failed:\n${stdout}${stderr}`);
  return stdout;
}

function expectText(text, wanted) {
  if (!text.includes(wanted)) throw new Error(`"${wanted}" is missing from:\n${text}`);
}

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(bytes < 1e7 ? 2 : 0)} MB`;

function tarball() {
  const [{ filename, files, size, unpackedSize }] = JSON.parse(
    run(".", "npm", "pack", "--json", "--pack-destination", scratch),
  );
  const needless = files.filter(({ path }) => !NEEDED.test(path));
  if (needless.length > 0) throw new Error(`Users have no need of ${needless.map(({ path }) => path).join(", ")}.`);
  console.log(`The package: ${megabytes(size)} packed, ${megabytes(unpackedSize)} in ${files.length} files.`);
  return join(scratch, filename);
}

const SOURCES = { tarball, git: () => `git+${pathToFileURL(".")}` };
const chosen = process.argv.slice(2);

for (const name of chosen.length > 0 ? chosen : Object.keys(SOURCES)) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  run(folder, "npm", "install", SOURCES[name]());
  expectText(run(folder, "npx", "surefoot", "demo"), "What memory saved");
  writeFileSync(join(folder, "program.mts"), PROGRAM);
  const tsc = resolve("node_modules/typescript/bin/tsc");
  run(folder, process.execPath, tsc, "--strict", "--skipLibCheck", "false", "--module", "nodenext", "program.mts");
  expectText(run(folder, process.execPath, "program.mjs"), "cancelled send_mail");
  const installed = readdirSync(join(folder, "node_modules"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .reduce((sum, { parentPath, name }) => sum + statSync(join(parentPath, name)).size, 0);
  console.log(
    `From ${name}: the demo ran, and the library compiled and ran. ${megabytes(installed)} with dependencies.`,
  );
}

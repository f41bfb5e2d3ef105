import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { example } from "../support/manual.js";
import { openSurefoot, sharedSurefoot } from "../support/surefoot.js";

const folder = mkdtempSync(join(tmpdir(), "surefoot-certificates-"));
afterAll(() => rmSync(folder, { recursive: true }));
const openssl = (line: string) => execFileSync("openssl", line.split(" "), { cwd: folder, stdio: "pipe" });
const pem = (...names: string[]) => names.map((name) => readFileSync(join(folder, `${name}.pem`), "utf8")).join("");

function make(name: string, { by = "", ca = false, host = "DNS:wiki.test", days = 2, subject = name } = {}) {
  const key = `-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout ${name}.key`;
  openssl(`req -new ${key} -subj /CN=${subject} -out request`);
  writeFileSync(join(folder, "extensions"), `basicConstraints=CA:${ca}\n${host && `subjectAltName=${host}`}`);
  const signer = by ? `-CA ${by}.pem -CAkey ${by}.key -set_serial 1` : `-signkey ${name}.key`;
  openssl(`x509 -req -in request ${signer} -days ${days} -extfile extensions -out ${name}.pem`);
}

make("company", { ca: true, host: "" });
make("branch", { by: "company", ca: true, host: "" });
make("issued", { by: "branch", host: "DNS:wiki.test,IP:127.0.0.1" });
make("misnamed", { by: "company", host: "DNS:mail.test" });
make("expired", { by: "company", days: -1 });
make("namesake", { ca: true, host: "", subject: "company" });
make("forged", { by: "namesake" });
make("own", { host: "DNS:wiki.test,IP:127.0.0.1,IP:::1" });
make("ownAuthority", { ca: true });
make("ownExpired", { days: -1 });
make("ownMisnamed", { host: "DNS:mail.test" });
make("byAnotherSite", { by: "ownMisnamed", host: "DNS:wiki.test" });
make("unknown");
writeFileSync(
  join(folder, example("trust_certificates:")),
  pem("company", "own", "ownAuthority", "ownExpired", "ownMisnamed"),
);
const surefoot = sharedSurefoot({ trust_certificates: join(folder, example("trust_certificates:")) });

async function visit(chain: string[], host = "wiki.test") {
  const received: string[] = [];
  const key = readFileSync(join(folder, `${chain[0]}.key`));
  const server = createServer({ key, cert: pem(...chain) }, ({ method = "" }, response) => {
    received.push(method);
    response.setHeader("content-type", "text/html");
    response.end(method === "POST" ? "<h1>Saved</h1>" : "<form method=post><button>Save</button></form>");
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, "listening");
  const url = `https://${host}:${(server.address() as AddressInfo).port}/`;
  return { view: await surefoot().run({ url, steps: ["save"] }, { approveAll: true }), received };
}

test.each([
  [["issued", "branch"], "wiki.test"],
  [["issued", "branch"], "127.0.0.1"],
  [["own"], "wiki.test"],
  [["own"], "127.0.0.1"],
  [["ownAuthority"], "wiki.test"],
])("the chain %j is trusted at %s", async (chain, host) => {
  const { view, received } = await visit(chain, host);
  expect(view.status, view.summary).toBe("done");
  expect(received.filter((method) => method === "POST")).toHaveLength(1);
});

test.each([
  [["unknown"], "trust_certificates"],
  [["unknown", "company"], "trust_certificates"],
  [["forged", "company"], "certificate"],
  [["byAnotherSite", "ownMisnamed"], "certificate"],
  [["misnamed"], "another host"],
  [["ownMisnamed"], "another host"],
  [["expired"], "expired"],
  [["ownExpired"], "expired"],
])("the chain %j is refused", async (chain, words) => {
  const { view, received } = await visit(chain);
  expect(view.error).toMatchObject({ code: "unreachable", message: expect.stringContaining(words) });
  expect(received).toEqual([]);
});

test.each([
  ["missing.pem", "no such file"],
  ["own.key", "holds no certificate"],
  ["cut.pem", "number 2 is damaged"],
])("the file %s is refused", async (name, words) => {
  writeFileSync(join(folder, "cut.pem"), pem("own", "company").slice(0, -100));
  await expect(openSurefoot({ trust_certificates: join(folder, name) })).rejects.toMatchObject({
    code: "invalid_setting",
    message: expect.stringMatching(`^trust_certificates .*${name}.*${words}`),
  });
});

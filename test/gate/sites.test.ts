import fc from "fast-check";
import { expect, test } from "vitest";
import { AllowedSites, mintToken } from "../../src/gate/index.js";

const SEEDED = { seed: 20270104, numRuns: 200 };
const label = fc.stringMatching(/^[a-w][a-z0-9]{0,9}$/);
const sites = new AllowedSites("https://billing.example.com/start", ["sso.test", "*.pay.test", "files.test:8443"]);

test.each([
  ["https://billing.example.com/a", true, true],
  ["https://www.billing.example.com/", true, true],
  ["https://BILLING.example.com./", true, true],
  ["http://billing.example.com/", true, false],
  ["https://example.com/", true, false],
  ["https://blog.example.com/", true, false],
  ["http://sso.test:3000/", true, true],
  ["https://a.sso.test/", false, false],
  ["https://a.b.pay.test/", true, true],
  ["https://pay.test/", false, false],
  ["https://files.test:8443/", true, true],
  ["https://files.test/", false, false],
  ["ftp://billing.example.com/", false, false],
  ["blob:https://billing.example.com/1", false, false],
  ["file:///etc/hosts", false, false],
  ["not a url", false, false],
])("%s: opens %s, takes a secret %s", (url, opens, takesSecret) => {
  expect([sites.mayOpen(url), sites.mayTypeSecret(url)]).toEqual([opens, takesSecret]);
});

test("an address or localhost allows its own port only", () => {
  for (const host of ["127.0.0.1", "localhost", "[::1]"]) {
    const local = new AllowedSites(`http://${host}:3000/`, []);
    expect([3000, 3001].map((port) => local.mayOpen(`http://${host}:${port}/a`))).toEqual([true, false]);
  }
});

test("a public or hosting suffix is not one site", () => {
  expect(new AllowedSites("https://shop.co.uk", []).mayOpen("https://bank.co.uk")).toBe(false);
  expect(new AllowedSites("https://ann.github.io", []).mayOpen("https://bob.github.io")).toBe(false);
});

test("no look-alike of an allowed host opens", () => {
  fc.assert(
    fc.property(label, label, (name, other) => {
      const host = `${name}.com`;
      const allowed = new AllowedSites(`https://${host}`, [host, `*.${host}`]);
      const tricks = [
        `${host}.${other}.net`,
        `${other}${host}`,
        `${host}@${other}.net`,
        `${host}:443@${other}.net`,
        `${other}.net/${host}`,
        `${other}.net\\@${host}`,
        `${other}.net?.${host}`,
        `${other}.net#.${host}`,
      ];
      expect(tricks.filter((trick) => allowed.mayOpen(`https://${trick}`))).toEqual([]);
      expect(allowed.mayOpen(`https://${other}.${host}/`)).toBe(true);
    }),
    SEEDED,
  );
});

test("the line that a refusal gives allows that address", () => {
  fc.assert(
    fc.property(label, fc.integer({ min: 1, max: 65535 }), (name, port) => {
      const url = `https://${name}.net:${port}/a?b`;
      const entry = /^allow: \[(.+)\]$/.exec(sites.allowLine(url))?.[1] ?? "";
      expect(sites.mayOpen(url)).toBe(false);
      expect(new AllowedSites("https://example.com", [entry]).mayTypeSecret(url)).toBe(true);
    }),
    SEEDED,
  );
});

test("tokens are long, distinct and safe on a command line", () => {
  const tokens = Array.from({ length: 2000 }, mintToken);
  expect(new Set(tokens).size).toBe(tokens.length);
  expect(tokens.filter((token) => !/^[0-9a-f]{32}$/.test(token))).toEqual([]);
});

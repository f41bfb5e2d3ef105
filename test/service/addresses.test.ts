import { describe, expect, test } from "vitest";
import { isThisMachine } from "../../src/service/network/addresses.js";
import { wayTo } from "../../src/service/network/dial.js";
import { allowEntry, endpointOf, isPublicAddress, resolverFor, routeTo } from "../../src/service/network/index.js";

// Judgements only: nothing in this file resolves a name or opens a connection.

const words = (text: string) => text.trim().split(/\s+/);

test.each(
  words(`0.0.0.0 10.0.0.1 100.64.0.1 127.0.0.1 127.255.255.254 169.254.0.1 172.16.0.0 172.31.255.255 192.168.1.1
    198.18.0.1 224.0.0.1 255.255.255.255 :: ::1 fe80::1 fc00::1 fd12::1 ff02::1 ::ffff:127.0.0.1 ::ffff:a00:1 ::7f00:1
    64:ff9b::a00:1 64:ff9b:1::1 2002:7f00:1:: 2001::1 localhost 1.2.3`),
)("%s is not public", (address) => expect(isPublicAddress(address)).toBe(false));

test.each(words("9.255.255.255 11.0.0.0 100.128.0.0 172.15.255.255 172.32.0.0 2a00::1 64:ff9b::b00:1"))(
  "%s is public",
  (address) => expect(isPublicAddress(address)).toBe(true),
);

test("this machine is known in any spelling", () => {
  for (const address of words("127.9.9.9 0.0.0.0 ::1 :: ::ffff:7f00:1 11.0.0.7 ::ffff:11.0.0.7"))
    expect(isThisMachine(address, ["11.0.0.7"]), address).toBe(true);
  expect(isThisMachine("11.0.0.8", ["11.0.0.7"])).toBe(false);
});

describe("a route", () => {
  const leadsTo = async (url: string, found: string[], egress = { allow: [] }) => {
    const resolve = async ({ port }) => found.map((host) => ({ host, port }));
    return (await routeTo(endpointOf(new URL(url)), egress, resolve)).addresses.map(({ host }) => host);
  };

  test("keeps only a name's public addresses", async () => {
    expect(await leadsTo("https://a.test", ["10.0.0.1", "11.0.0.1"])).toEqual(["11.0.0.1"]);
    await expect(leadsTo("https://a.test", ["10.0.0.1"])).rejects.toMatchObject({ hint: /--allow a.test:443/ });
  });

  test.each([
    ["wiki.test", true],
    ["wiki.test:8080", true],
    ["*.test", true],
    ["10.0.0.1", true],
    ["HTTP://Wiki.test:8080/start", true],
    ["wiki.test:80", false],
    ["iki.test", false],
  ])("--allow %s opens wiki.test:8080: %s", async (entry, opens) => {
    const route = leadsTo("http://wiki.test:8080", ["10.0.0.1"], { allow: [allowEntry(entry)] });
    expect(
      await route.then(
        () => true,
        () => false,
      ),
    ).toBe(opens);
  });

  test("never leads to the service, even on an allowed host", async () => {
    const egress = { allow: ["a.test", "127.0.0.1"], ownPort: 7373 };
    await expect(leadsTo("http://a.test:7373", ["127.0.0.1"], egress)).rejects.toThrow("is this service");
  });

  test.each(["*", "", "a.test,b.test", "10.0.0.0/8"])("--allow %j is refused", (entry) => {
    expect(() => allowEntry(entry)).toThrow("is not a host");
  });
});

test("the browser's resolver rules apply behind the proxy", async () => {
  const resolve = resolverFor([
    "--host-resolver-rules=MAP a.test 127.0.0.1:81, MAP *.test [::1], MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ]);
  const found = await Promise.all(
    words("a.test b.test c.invalid 127.0.0.1").map((host) => resolve({ host, port: 80 })),
  );
  expect(found).toEqual([
    [{ host: "127.0.0.1", port: 81 }],
    [{ host: "::1", port: 80 }],
    [],
    [{ host: "127.0.0.1", port: 80 }],
  ]);
});

test.each([
  ["a.test", "11.0.0.1", false, "proxy.test 11.0.0.1"],
  ["a.test", "11.0.0.1", true, "proxy.test a.test"],
  ["a.test", undefined, false, "proxy.test nowhere"],
  ["a.test", "127.0.0.1", true, "direct 127.0.0.1"],
  ["wiki.inside.test", "10.0.0.1", true, "direct 10.0.0.1"],
  ["notinside.test", "11.0.0.1", false, "proxy.test 11.0.0.1"],
])("with the operator's proxy, %s at %s (allowed by name: %s) goes: %s", (host, address, named, way) => {
  const env = { https_proxy: "proxy.test:3128", NO_PROXY: "localhost, .inside.test" };
  const addresses = address ? [{ host: address, port: 443 }] : [];
  const { proxy, target } = wayTo({ host, port: 443 }, { addresses, named }, { secure: true, env });
  expect(`${proxy?.hostname ?? "direct"} ${target?.host ?? "nowhere"}`).toBe(way);
});

import { expect, test } from "vitest";
import type { SiteFile, SiteStore } from "../../src/memory/index.js";

/** Makes an empty back end. Each call of the result connects to it afresh, as another process would. */
export type SiteStoreFactory = () => (() => SiteStore) | Promise<() => SiteStore>;

export function withFlow(site: string, name: string) {
  return (present: SiteFile | undefined): SiteFile => {
    const file = present ?? { surefoot: 1, site, elements: {}, flows: {}, plans: {}, links: {} };
    return { ...file, flows: { ...file.flows, [name]: { task: name, actions: [], used: "2027-01-04T10:00:00.000Z" } } };
  };
}

/** What every store of site memory must do. */
export function siteStoreContract(factory: SiteStoreFactory) {
  async function setUp() {
    const connect = await factory();
    return [connect(), connect()];
  }

  test("keeps each site apart, whatever its name", async () => {
    const [one, other] = await setUp();
    const sites = ["[::1]:8080", "a.test", "a.test:8080", "a.test_8080", "xn--bcher-kva.test"];
    for (const site of sites) await one.update(site, withFlow(site, "f"));
    expect(await other.sites()).toEqual(sites);
    for (const site of sites) expect(await other.read(site)).toEqual(withFlow(site, "f")(undefined));
    expect(await other.read("b.test")).toBeUndefined();
  });

  test("loses none of many updates at once", async () => {
    const stores = await setUp();
    await Promise.all(
      Array.from({ length: 20 }, (_, n) => stores[n % 2].update("a.test", withFlow("a.test", `f${n}`))),
    );
    expect(Object.keys((await stores[0].read("a.test"))?.flows ?? {})).toHaveLength(20);
  });

  test("removes a site that a change empties", async () => {
    const [store] = await setUp();
    await store.update("a.test", withFlow("a.test", "f"));
    await store.update("a.test", () => undefined);
    expect(await store.sites()).toEqual([]);
  });

  test("ignores an update from before a site was forgotten, and no other", async () => {
    const [one, other] = await setUp();
    await one.update("a.test", withFlow("a.test", "f"));
    const before = await one.stamp();
    expect([await other.forget("a.test"), await other.forget("a.test")]).toEqual([true, false]);
    for (const site of ["a.test", "b.test"]) await one.update(site, withFlow(site, "f"), before);
    expect(await other.forgetAll()).toEqual(["b.test"]);
    await one.update("c.test", withFlow("c.test", "f"), before);
    await one.update("a.test", withFlow("a.test", "f"), await one.stamp());
    expect(await other.sites()).toEqual(["a.test"]);
  });

  test("gives one caller a day the sweep", async () => {
    const [one, other] = await setUp();
    await one.update("a.test", withFlow("a.test", "f"));
    const claims = await Promise.all([one, other].map((store) => store.claimSweep(new Date("2027-01-04T10:00Z"))));
    expect(claims.sort()).toEqual([false, true]);
    expect(await other.claimSweep(new Date("2027-01-05T10:00Z"))).toBe(true);
  });
}

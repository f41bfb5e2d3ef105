import { afterAll, beforeAll, describe, onTestFinished } from "vitest";
import { FleetWorker, openFleetQueue } from "../../src/fleet/index.js";
import { connect, openRedisState, RedisSiteStore } from "../../src/store/redis/index.js";
import { siteStoreContract } from "../memory/store-contract.js";
import { queueContract } from "../service/queue-contract.js";
import { stateContract } from "../store/contract.js";
import { openSurefoot, scratchFolder } from "../support/surefoot.js";
import { startRedis } from "./redis-server.js";
import { clientOfRedis, lacksRedis } from "./support.js";

describe.skipIf(lacksRedis("the contract suites on Redis"))("on Redis", () => {
  let url = process.env.TEST_REDIS_URL;
  let own: Awaited<ReturnType<typeof startRedis>>;
  beforeAll(async () => {
    if (url) return;
    own = await startRedis();
    url = own.url;
  });
  afterAll(() => own?.close());

  async function empty() {
    const client = clientOfRedis(url);
    const keys = await client.keys("surefoot:*");
    if (keys.length > 0) await client.del(keys);
  }

  async function twoLinks() {
    await empty();
    const links = [await connect(url), await connect(url)];
    for (const link of links) onTestFinished(() => link.close());
    return links;
  }

  stateContract(async (now) => {
    const [links, home] = [await twoLinks(), scratchFolder()];
    return () => openRedisState({ link: links.pop(), leaseMs: 60_000, home, now });
  });

  describe("site memory", () =>
    siteStoreContract(async () => {
      const links = await twoLinks();
      return () => new RedisSiteStore(links.pop());
    }));

  describe("the queue", () =>
    queueContract(async () => {
      await empty();
      // With so long a lease, no sweep comes to mend what the queue itself left undone.
      const settings = { redis_url: url, queue_key: "a key for this test", lease_seconds: 3600 };
      const worker = await FleetWorker.start(await openSurefoot(settings), { log() {}, limits: { concurrency: 1 } });
      onTestFinished(() => worker.drain(0));
      return { settings, queue: openFleetQueue };
    }));
});

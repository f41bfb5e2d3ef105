import { expect, onTestFinished, test, vi } from "vitest";
import { Session } from "../../src/browser/session.js";
import { openSurefoot, testSite } from "../support/surefoot.js";

const PAGE = `<dl><dt>Visits<dd id="visits"><dt>Language<dd id="language"></dl><script>
  visits.append([document.cookie, localStorage.seen, sessionStorage.seen].filter(Boolean).length);
  language.append(navigator.language);
  document.cookie = localStorage.seen = sessionStorage.seen = "seen=1";
</script>`;

async function afterOneTask() {
  const [warmUp, handOver] = [vi.spyOn(Session.prototype, "warmUp"), vi.spyOn(Session.prototype, "handOver")];
  onTestFinished(() => void vi.restoreAllMocks());
  const [site, surefoot] = [await testSite({ "/": PAGE }), await openSurefoot()];
  const steps = ["visits", "language"].map((name) => ({ read: { what: `the ${name}`, into: name } }));
  const visit = async (more = {}) => (await surefoot.run({ url: site.url, locale: "en-GB", steps, ...more })).values;
  await visit();
  await expect.poll(() => warmUp.mock.settledResults[0]?.type, { timeout: 20_000 }).toBe("fulfilled");
  return { visit, handOver, spare: warmUp.mock.contexts[0] as Session };
}

test("a task takes the context that was opened ahead, and finds nothing of the last task in it", async () => {
  const { visit, handOver } = await afterOneTask();
  expect(await visit()).toEqual({ visits: "0", language: "en-GB" });
  expect(handOver).toHaveBeenCalledOnce();
});

test("a task with other settings gets a context of its own, and the spare is closed", async () => {
  const { visit, spare } = await afterOneTask();
  expect(await visit({ locale: "de-DE" })).toEqual({ visits: "0", language: "de-DE" });
  await expect.poll(() => spare.isOpen, { timeout: 20_000 }).toBe(false);
});

test("a spare that has closed meanwhile is not used", async () => {
  const { visit, spare } = await afterOneTask();
  await spare.close();
  expect(await visit()).toEqual({ visits: "0", language: "en-GB" });
});

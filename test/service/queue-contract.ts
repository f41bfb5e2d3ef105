import { expect, onTestFinished, test, vi } from "vitest";
import type { OpenOptions } from "../../src/index.js";
import { TaskService, type TaskServiceOptions } from "../../src/service/index.js";
import { openSurefoot } from "../support/surefoot.js";
import { asking, PATIENCE } from "./support.js";

/** Makes an empty back end with something that runs its jobs, and gives what a service needs to use it. */
export type QueueFactory = () => Promise<{ settings?: OpenOptions; queue?: TaskServiceOptions["queue"] }>;

/** What every back end of TaskQueue must do. Its tasks pause before any page opens. */
export function queueContract(factory: QueueFactory) {
  async function setUp(settings: OpenOptions = {}, limits: TaskServiceOptions["limits"] = {}) {
    const backEnd = await factory();
    const surefoot = await openSurefoot({ ...backEnd.settings, ...settings });
    const service = await TaskService.open(surefoot, { queue: backEnd.queue, limits, allow: ["*.test"] });
    onTestFinished(() => service.drain(0));
    const statusOf = async (id: string) => (await service.get(id)).view.status;
    return {
      service,
      statusOf,
      start: async (host = "a.test") => (await service.submit(asking(`http://${host}`))).id,
      reaches: (id: string, status: string) =>
        vi.waitFor(async () => expect(await statusOf(id)).toBe(status), PATIENCE),
    };
  }

  test("keeps a job until it ends, and tells of each change of status once", async () => {
    const { service, start, reaches } = await setUp();
    const told: string[] = [];
    service.onStatus(({ status }) => told.push(status));
    const id = await start();
    await reaches(id, "needs_input");
    expect(await service.queue.get(id)).toMatchObject({ id, task: { name: "look-up" } });
    expect(await service.queue.counts()).toEqual({ queued: 0, running: 0, paused: 1 });
    expect(await service.cancel(id)).toMatchObject({ status: "cancelled" });
    await vi.waitFor(async () => {
      expect(await service.queue.get(id)).toBeUndefined();
      expect(told).toEqual(["running", "needs_input", "cancelled"]);
    }, PATIENCE);
    expect(await service.queue.counts()).toEqual({ queued: 0, running: 0, paused: 0 });
  });

  test("takes no facts for a task that pauses only after they were looked at", async () => {
    const { service, start, reaches, statusOf } = await setUp();
    const id = await start();
    await reaches(id, "needs_input");
    const record = await service.get(id);
    vi.spyOn(service, "get").mockResolvedValueOnce({
      ...record,
      view: { ...record.view, status: "running", needs: null },
    });
    await expect(service.continue(id, { other: "unchecked" })).rejects.toMatchObject({ code: "not_waiting" });
    expect(await statusOf(id)).toBe("needs_input");
  });

  test("holds a site to its limit, in order, while other sites go on", async () => {
    const { service, start, reaches, statusOf } = await setUp({ site_concurrency: 1 });
    const [first, unwanted, third, fourth] = [await start(), await start(), await start(), await start()];
    await reaches(await start("b.test"), "needs_input");
    await reaches(first, "needs_input");
    expect(await service.queue.counts()).toEqual({ queued: 3, running: 0, paused: 2 });
    expect(await service.cancel(unwanted)).toMatchObject({ status: "cancelled", error: { code: "cancelled" } });
    expect(await statusOf(third)).toBe("queued");
    await service.cancel(first);
    await reaches(third, "needs_input");
    expect(await statusOf(fourth)).toBe("queued");
  });

  test("refuses a job when it is full or draining, and leaves a receipt only for one that it took", async () => {
    const { service, reaches } = await setUp({}, { concurrency: 1, waiting: 1 });
    const add = async (name: string) => {
      const job = await service.admit(asking("http://a.test"));
      await service.queue.add(job, { name, digest: "d" });
      await reaches(job.id, "needs_input");
      return job.id;
    };
    const task_id = await add("taken");
    await expect(add("spare").then(() => add("refused"))).rejects.toMatchObject({ code: "queue_full" });
    await service.queue.prune();
    expect(await service.queue.receipt("taken")).toEqual({ task_id, digest: "d" });
    expect(await service.queue.receipt("refused")).toBeUndefined();
    await service.drain(0);
    await expect(add("late")).rejects.toMatchObject({ code: "shutting_down" });
  });
}

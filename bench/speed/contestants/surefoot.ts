import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { Chromium } from "../../../src/browser/index.js";
import { Session } from "../../../src/browser/session.js";
import { type OpenOptions, Surefoot, type TaskView } from "../../../src/index.js";
import { LOOPBACK_ONLY } from "../../../test/support/loopback.js";
import { CHORE_SECRETS } from "../chores.js";
import type { Contestant } from "../flow.js";

/** Surefoot tells nobody when its tab is ready or about to close, so those two calls are watched. */
let onLap = (): void => {};
const { openSession } = Chromium.prototype;
const { close } = Session.prototype;
Chromium.prototype.openSession = function (options) {
  return openSession.call(this, options).finally(() => onLap());
};
Session.prototype.close = function () {
  onLap();
  return close.call(this);
};

/** With the gate, the journal and every effect check on. A standing approval answers each token. */
export async function surefoot(
  name: string,
  scratch: string,
  { forgets = false, ...options }: OpenOptions & { forgets?: boolean } = {},
): Promise<Contestant & { views: TaskView[] }> {
  const home = mkdtempSync(join(scratch, "home-"));
  const env = { ...(options.env ?? {}), ...CHORE_SECRETS };
  const instance = await Surefoot.open({ home, max_rescues: 0, browser_args: LOOPBACK_ONLY, ...options, env });
  const views: TaskView[] = [];
  return {
    name,
    views,
    prepare: async () => void (forgets && (await instance.memory.forgetAll())),
    async run(flow, facts, lap) {
      onLap = lap;
      const view = await instance.run(flow.task, { facts, approveAll: true });
      views.push(view);
      if (view.status !== "done") throw new Error(`${flow.name} ended ${view.status}: ${view.summary}`);
      if (!flow.stored && !JSON.stringify(view.values).includes(flow.shows(facts)))
        throw new Error(`${flow.name} read ${JSON.stringify(view.values)}`);
    },
    close: () => instance.close(),
  };
}

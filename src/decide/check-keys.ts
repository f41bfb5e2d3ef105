import type { Settings } from "../settings/index.js";
import { messageOf } from "../util/index.js";
import { SystemOneClient } from "./system-one/client.js";
import { configuredRoutes, type Route } from "./system-one/routes.js";

export interface KeyCheck {
  name: string;
  ok: boolean;
  detail: string;
}

/** One tiny request for each configured key. */
export async function checkDecisionKeys(settings: Settings): Promise<KeyCheck[]> {
  try {
    return await Promise.all(configuredRoutes(settings).map((route) => check(route, settings)));
  } catch (error) {
    return [{ name: "decision_model", ok: false, detail: messageOf(error) }];
  }
}

async function check(route: Route, { env }: Settings): Promise<KeyCheck> {
  const name = route.key ? `${route.label} (${route.keyVariable})` : route.label;
  const client = new SystemOneClient(route, env, { retries: 0 });
  const started = performance.now();
  try {
    const { model = route.model } = await client.ask("Hello", {
      greeting: { type: "noul", instructions: "Is this a greeting?" },
    });
    return { name, ok: true, detail: `${model} answered in ${Math.round(performance.now() - started)} ms` };
  } catch (error) {
    return { name, ok: false, detail: messageOf(error) };
  } finally {
    await client.close();
  }
}

import { listSites, type Site } from "../../known-sites.js";
import type { SiteMemory } from "../../memory/index.js";
import type { HarmlessMarks } from "../../store/index.js";
import { siteOf } from "../../util/index.js";
import type { CommonOptions } from "../setting-flags.js";
import { withState } from "../stores.js";
import { bold, clip, count, cyan, dim, fromNow, out, type Part, yellow } from "../terminal/index.js";

const NOTHING_LEARNED = { elements: 0, flows: 0, plans: 0, last_used_at: null };

export default function sites(site: string | undefined, options: CommonOptions): Promise<void> {
  return withState(options, async (state, openMemory) =>
    site === undefined
      ? list(await listSites({ memory: await openMemory(), state }), options)
      : show(siteOf(site), await openMemory(), state.harmless, options),
  );
}

async function list(all: Site[], { json }: CommonOptions): Promise<void> {
  if (json) return out.json(all);
  if (all.length === 0) return out.line("Nothing has been learned yet. A task that finishes teaches its site.");
  out.table(
    ["Site", "Elements", "Flows", "Plans", "Harmless", "Last used", "Expires"],
    all.map((entry) => [
      bold(entry.site),
      ...[entry.elements, entry.flows, entry.plans, entry.harmless].map(String),
      entry.last_used_at ? fromNow(entry.last_used_at) : "",
      fromNow(entry.expires_at),
    ]),
  );
}

async function show(site: string, memory: SiteMemory, harmless: HarmlessMarks, { json }: CommonOptions): Promise<void> {
  const detail = await memory.show(site);
  const marks = await harmless.list(site);
  const entries = detail?.entries ?? { elements: [], flows: [], plans: [] };
  if (json)
    return out.json({
      site,
      ...NOTHING_LEARNED,
      ...detail,
      harmless: marks.length,
      entries: { ...entries, harmless: marks },
    });
  if (!detail && marks.length === 0) return out.line(`Nothing is remembered about ${site}.`);
  const expiry = ({ expires_at }: { expires_at: string }): Part => dim(`expires ${fromNow(expires_at)}`);
  out.line(bold(site));
  section(
    "Elements",
    entries.elements.map((element) => [
      clip(element.step, 40),
      `→ ${element.role} "${element.label}"`,
      dim(clip(element.region, 30)),
      expiry(element),
      element.risky ? yellow("asks first") : "",
    ]),
  );
  section(
    "Flows",
    entries.flows.map((flow) => [flow.task, count(flow.actions, "action"), expiry(flow)]),
  );
  section(
    "Plans",
    entries.plans.map((plan) => [clip(plan.goal, 60), count(plan.steps.length, "step"), expiry(plan)]),
  );
  section(
    "Marked harmless",
    marks.map((mark) => [mark]),
  );
}

function section(title: string, rows: Part[][]): void {
  if (rows.length === 0) return;
  out.line();
  out.line(cyan(title));
  out.table([], rows, ["  "]);
}

import { forgetSites, listSites, NOTHING_LEARNED, type Site } from "../../known-sites.js";
import type { SiteMemory } from "../../memory/index.js";
import type { HarmlessMarks } from "../../store/index.js";
import { SurefootError, siteOf } from "../../util/index.js";
import type { CommonOptions } from "../setting-flags.js";
import { recordOf, withState } from "../stores.js";
import { bold, clip, count, cyan, dim, fromNow, green, out, type Part, SUREFOOT, yellow } from "../terminal/index.js";

export function sites(site: string | undefined, options: CommonOptions): Promise<void> {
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
    all.map((entry) => [
      bold(entry.site),
      ...[entry.elements, entry.flows, entry.plans, entry.harmless].map(String),
      entry.last_used_at ? fromNow(entry.last_used_at) : "",
      fromNow(entry.expires_at),
    ]),
    { header: ["Site", "Elements", "Flows", "Plans", "Harmless", "Last used", "Expires"] },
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
  const sections: Record<string, Part[][]> = {
    Elements: entries.elements.map((element) => [
      clip(element.step, 40),
      `→ ${element.role} "${element.label}"`,
      dim(clip(element.region, 30)),
      expiry(element),
      element.risky ? yellow("asks first") : "",
    ]),
    Flows: entries.flows.map((flow) => [flow.task, count(flow.actions, "action"), expiry(flow)]),
    Plans: entries.plans.map((plan) => [clip(plan.goal, 60), count(plan.steps.length, "step"), expiry(plan)]),
    "Marked harmless": marks.map((mark) => [mark]),
  };
  for (const [title, rows] of Object.entries(sections)) {
    if (rows.length === 0) continue;
    out.line();
    out.line(cyan(title));
    out.table(rows, { indent: "  " });
  }
}

export async function forget(given: string | undefined, options: CommonOptions & { all?: boolean }): Promise<void> {
  if ((given === undefined) === (options.all === undefined)) {
    throw new SurefootError("usage", "Name one site, or give --all.", "To list them: surefoot sites");
  }
  const site = given === undefined ? undefined : siteOf(given);
  const forgotten = await withState(options, async (state, openMemory) =>
    forgetSites({ memory: await openMemory(), state }, site),
  );
  if (options.json) return out.json({ forgotten });
  if (forgotten.length === 0) return out.line(`Nothing was remembered${site ? ` about ${site}` : ""}.`);
  out.line(green("✓ "), `Forgot ${site ?? count(forgotten.length, "site")}.`);
}

/** A request that is withheld without a pause has no token to be marked by. */
export function harmless(id: string, number: number | undefined, options: CommonOptions): Promise<void> {
  return withState(options, async (state) => {
    const { url, timeline } = await recordOf(state, id);
    const dropped = timeline.flatMap((entry) => entry.dropped ?? []);
    if (number === undefined) return options.json ? out.json(dropped) : listDropped(id, dropped);
    const [site, shape] = [siteOf(url), dropped[number - 1]];
    if (!shape)
      throw new SurefootError(
        "usage",
        `${id} has no withheld request ${number}.`,
        `To list them: ${SUREFOOT} harmless ${id}`,
      );
    await state.harmless.mark(site, shape);
    if (options.json) return out.json({ site, marked: shape });
    out.line(green("✓ "), `From the next run on ${site}, this passes: `, shape);
  });
}

function listDropped(id: string, dropped: string[]): void {
  out.table(dropped.map((shape, at) => [dim(String(at + 1)), shape]));
  if (dropped.length === 0) out.line(`${id} withheld nothing.`);
  else out.line(dim("To let one through from now on: "), cyan(`${SUREFOOT} harmless ${id} NUMBER`));
}

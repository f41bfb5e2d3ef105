import type { State, TaskRecord } from "../../store/index.js";
import { isPaused } from "../../task/index.js";
import { showPause } from "../run/cards.js";
import { showEnding, styledStatus, timelinePrinter } from "../run/display.js";
import type { CommonOptions } from "../setting-flags.js";
import { recordOf, withState } from "../stores.js";
import { bold, clip, dim, duration, fromNow, out, SUREFOOT } from "../terminal/index.js";

type Options = CommonOptions & { limit: number };

export function tasks(id: string | undefined, options: Options): Promise<void> {
  return withState(options, (state) => (id === undefined ? list(state, options) : show(state, id, options)));
}

async function list(state: State, { json, limit }: Options): Promise<void> {
  const records = await state.tasks.list(limit);
  if (json) return out.json(records.map(flattened));
  if (records.length === 0) return out.line(`No task has run yet. Try: ${SUREFOOT} demo`);
  out.table(
    records.map(({ view, created_at }) => [
      view.id,
      clip(view.name, 30),
      styledStatus(view.status),
      fromNow(created_at),
      duration(view.usage.ms),
      dim(clip(view.summary, 60)),
    ]),
    { header: ["ID", "Task", "Status", "Started", "Took", "Summary"] },
  );
}

async function show(state: State, id: string, { json }: Options): Promise<void> {
  const record = await recordOf(state, id);
  const commits = await state.journal.commits(id);
  const { view, timeline } = record;
  if (json) return out.json({ ...flattened(record), timeline, commits });
  out.line(bold(view.name), "  ", dim(`${record.url} · started ${fromNow(record.created_at)}`));
  timeline.forEach(timelinePrinter(out));
  if (isPaused(view.status)) showPause(out, view);
  else showEnding(out, view);
  for (const { what, state: fate } of commits) out.line("  ", dim(`commit (${fate}): `), what);
}

function flattened({ view, url, created_at, updated_at }: TaskRecord): object {
  return { ...view, url, created_at, updated_at };
}

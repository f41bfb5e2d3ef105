import * as z from "zod";

export const FORMAT_VERSION = 1;
export const EXPIRY_MS = 30 * 86_400_000;

export const LIMITS = {
  /** Entries of each kind in one site's file. Past these, the longest unused go first. */
  elements: 2_000,
  flows: 200,
  plans: 100,
  links: 50,
  /** Elements kept for the same words, on different pages. */
  variants: 8,
  actionsInFlow: 2_000,
  rivals: 40,
  labelLength: 60,
  textLength: 200,
  planLength: 20_000,
  fileBytes: 20_000_000,
} as const;

const used = z.iso.datetime({ offset: true });

const spanSchema = z.object({
  before: z.int().nonnegative(),
  after: z.int().nonnegative(),
  length: z.int(),
  frame: z.string(),
  numeric: z.boolean(),
});

const elementSchema = z.object({
  step: z.string(),
  use: z.string(),
  turn: z.int(),
  role: z.string(),
  label: z.string(),
  region: z.string(),
  row: z.string().optional(),
  place: z.int().optional(),
  span: spanSchema.optional(),
  option: z.boolean().optional(),
  risky: z.boolean().optional(),
  payment: z.boolean().optional(),
  commits: z.enum(["changes", "commits", "destroys", "pays"]).optional(),
  partial: z.boolean().optional(),
  checks: z.object({
    page: z.string(),
    view: z.string(),
    label: z.string().optional(),
    loose: z.string().optional(),
    setting: z.string(),
    anchors: z.string(),
    fit: z.int(),
    rivals: z.string(),
    peers: z.string().optional(),
    markup: z.string().optional(),
    twinned: z.boolean().optional(),
  }),
  used,
});

const flowSchema = z.object({ task: z.string(), actions: z.array(z.string()), used });
const planSchema = z.object({ goal: z.string(), facts: z.array(z.string()), steps: z.array(z.unknown()), used });

export const siteFileSchema = z.object({
  surefoot: z.literal(FORMAT_VERSION),
  site: z.string(),
  elements: z.record(z.string(), elementSchema),
  flows: z.record(z.string(), flowSchema),
  plans: z.record(z.string(), planSchema),
  /** Fingerprints of the other sites that tasks went on to, so that those are read before a run starts. */
  links: z.record(z.string(), z.object({ used })),
});

export type Span = z.infer<typeof spanSchema>;
export type Element = z.infer<typeof elementSchema>;
export type Description = Pick<Element, "role" | "label" | "region" | "row" | "place" | "span" | "checks">;
export type Flow = z.infer<typeof flowSchema>;
export type Plan = z.infer<typeof planSchema>;
export type SiteFile = z.infer<typeof siteFileSchema>;

export function emptySite(site: string): SiteFile {
  return { surefoot: FORMAT_VERSION, site, elements: {}, flows: {}, plans: {}, links: {} };
}

export function entriesOf({ elements, flows, plans }: SiteFile): { used: string }[] {
  return [elements, flows, plans].flatMap((entries) => Object.values<{ used: string }>(entries));
}

function kept<Entry extends { used: string }>(
  entries: Record<string, Entry>,
  limit: number,
  now: Date,
): Record<string, Entry> {
  const live = Object.entries(entries).filter(([, { used }]) => now.getTime() - Date.parse(used) < EXPIRY_MS);
  if (live.length > limit) live.sort(([, a], [, b]) => Date.parse(b.used) - Date.parse(a.used));
  return Object.fromEntries(live.slice(0, limit).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The file without what has expired or is past its limits, in a fixed order. Undefined when nothing is left. */
export function tidy(file: SiteFile, now: Date): SiteFile | undefined {
  const tidied = {
    ...file,
    elements: kept(file.elements, LIMITS.elements, now),
    flows: kept(file.flows, LIMITS.flows, now),
    plans: kept(file.plans, LIMITS.plans, now),
    links: kept(file.links, LIMITS.links, now),
  };
  return entriesOf(tidied).length > 0 ? tidied : undefined;
}

type Risks = Pick<Element, "risky" | "payment">;

/** A risk that was ever flagged stays. */
export function risksOf(...flagged: (Risks | undefined)[]): Risks {
  return {
    ...(flagged.some((one) => one?.risky) && { risky: true }),
    ...(flagged.some((one) => one?.payment) && { payment: true }),
  };
}

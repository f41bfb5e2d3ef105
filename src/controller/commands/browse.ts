import { type CommandOf, parseQuantity } from "../../language/index.js";
import { SurefootError } from "../../util/index.js";
import { perform } from "../actions/perform.js";
import type { ActionContext } from "../context.js";

/** Sites answer these with a sign-in or a challenge, which the next step may be there to deal with. */
const CHALLENGE_STATUSES = new Set([401, 403]);

export async function openPage(
  context: ActionContext,
  template: string,
  options: { counted?: boolean } = {},
): Promise<void> {
  const { page, values } = context;
  const address = values.fill(template);
  const url = URL.parse(address, page.session.url)?.href;
  if (!url) throw new SurefootError("bad_address", `"${address}" is not an address.`);
  page.driver.guard.sites.checkOpens(url);
  const blank = { url: page.session.url, title: "", controls: [], notices: [], busy: false };
  const effect = await perform(context, { gesture: "browse", url }, { page: blank, ...options });
  if (effect === "stale" || effect.status < 400 || CHALLENGE_STATUSES.has(effect.status)) return;
  // Some hosts serve a whole application from their page for unknown addresses.
  await page.settle();
  const isApplication = effect.status === 404 && (await page.snapshot()).controls.some(({ role }) => role !== "link");
  if (!isApplication)
    throw new SurefootError("unreachable", `${url} answered with HTTP ${effect.status}.`, "Check the address.");
}

export async function navigate(context: ActionContext, { gesture }: CommandOf<"navigate">): Promise<void> {
  const effect = await perform(context, { gesture }, { page: await context.page.snapshot() });
  if (effect !== "stale" && (effect.changed || gesture === "click_away")) return;
  throw new SurefootError("no_effect", `There is nowhere to ${gesture === "click_away" ? "click" : "go"}.`);
}

export async function pause({ page, values, report }: ActionContext, { duration }: CommandOf<"wait">): Promise<void> {
  const text = values.fill(duration);
  const { amount = 0, unit } = parseQuantity(text) ?? {};
  if (unit !== "duration") throw new SurefootError("ambiguous_value", `"${text}" is not a length of time.`);
  await page.progress.within(new Promise(() => {}), amount * 60_000, undefined);
  page.progress.renew();
  report.log({ kind: "check", text: `waited ${text}` });
}

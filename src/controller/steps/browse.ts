import type { StepOf } from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import { perform } from "../turn/perform.js";
import type { Turn } from "../turn/turn.js";

/** Sites answer these with a sign-in or a challenge, which the next step may be there to deal with. */
const WALL_STATUSES = new Set([401, 403]);

export async function openPage(turn: Turn, address: string, options: { counted?: boolean } = {}): Promise<void> {
  const { session, run } = turn;
  const url = URL.parse(address, session.url)?.href;
  if (!url) throw new SurefootError("bad_address", `"${address}" is not an address.`);
  run.guard.checkOpens(url);
  const page = { url: session.url, title: "", controls: [], notices: [], busy: false };
  const effect = await perform(turn, { gesture: "browse", url }, { page, ...options });
  if (!effect || effect.status < 400 || WALL_STATUSES.has(effect.status)) return;
  // Some hosts serve a whole application from their page for unknown addresses.
  await turn.calm();
  const isApplication = effect.status === 404 && (await turn.see()).controls.some(({ role }) => role !== "link");
  if (!isApplication)
    throw new SurefootError("unreachable", `${url} answered with HTTP ${effect.status}.`, "Check the address.");
}

export function browseStep(turn: Turn, step: StepOf<"browse">): Promise<void> {
  return openPage(turn, turn.fill(step.url));
}

import type { Decider } from "../../decide/index.js";
import { hasPhrase } from "../../language/index.js";
import { type Message, type PageContent, redact } from "../../page/index.js";
import type { Redactor } from "../../secrets/index.js";
import type { Act } from "./act.js";

/** A page also announces each change of view, to screen readers alone. */
const isForTheEye = ({ text, gone }: Message, page: PageContent | undefined): boolean =>
  gone === true ||
  !page ||
  page.passages.some((one) => one.text !== "" && (text.startsWith(one.text) || hasPhrase(one.text, text)));

/** What the page said to a person's acts. */
export class Notices {
  readonly #decider: Decider;
  readonly #redactor: Redactor;

  constructor(decider: Decider, redactor: Redactor) {
    this.#decider = decider;
    this.#redactor = redactor;
  }

  /** The texts that tell of its success, with secrets masked. `names` are values that they may quote. */
  async successes(act: Act, names: string[]): Promise<string[]> {
    const read = await this.#read(act, names);
    const good = read.filter(({ tone, report }) =>
      tone ? tone === "success" && (report === "success" || report === "unclear") : report === "success",
    );
    return good.flatMap((one) => (one.raised !== "dialog" && isForTheEye(one, act.moment.rest) ? one.text : []));
  }

  async refuses(act: Act): Promise<boolean> {
    const read = await this.#read(act, []);
    const isAgainst = ({ report, tone, field }: (typeof read)[number]): boolean =>
      report === "failure" || (report === "objection" && (tone === "error" || field !== undefined));
    return read.some(isAgainst) && !read.some(({ report }) => report === "success");
  }

  async #read({ moment, ...act }: Act, names: string[]): Promise<(Message & { report: string | undefined })[]> {
    const marked = (moment.messages ?? []).filter(({ raised, tone, field }) => raised ?? tone ?? field);
    if (marked.length === 0) return [];
    const messages = this.#redactor.deep(marked);
    const { answer } = await this.#decider.classify("failure", {
      page: redact({ ...moment.page, controls: [], notices: [] }, this.#redactor),
      messages,
      action: "control" in act ? `click ${this.#redactor.text(act.control.label)}` : "press Enter",
      names,
      signal: new AbortController().signal,
    });
    return messages.map((message, at) => ({ ...message, report: answer[at] }));
  }
}

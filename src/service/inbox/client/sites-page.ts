import type { Site } from "../../../known-sites.js";
import { type Content, h, type Tag } from "../views/markup.js";
import { counted } from "../views/words.js";
import { call } from "./api.js";
import type { Inbox } from "./inbox.js";
import { button, empty, section, timeView } from "./parts.js";

const EVERY_MS = 5000;
/** A mark is what set its request off, the request, and then the details that tell it from others. */
const MARK = /^(?:\S+ "(?<label>.*?)"|(?<cause>\S+)) (?<request>[A-Z]+ \S+) (?<details>.*)$/s;

const pathOf = (site: string): string => `inbox/sites/${encodeURIComponent(site)}`;

function markView(inbox: Inbox, site: string, mark: string): Tag {
  const { label, cause, request = mark, details = "" } = MARK.exec(mark)?.groups ?? {};
  const title = label !== undefined ? `“${label}”` : cause === "background" ? "Sent by the page itself" : `On ${cause}`;
  const remove = (): Promise<string> =>
    call(`${pathOf(site)}/unmark`, { body: { mark } }).then(() => "That will be asked about again.");
  return h(
    "li.spread",
    { key: mark },
    h(
      "div",
      {},
      h("b", {}, title),
      h("p.hint", {}, h("code", {}, request, " ", details.replace(/\w+\(\)/g, "").trim())),
    ),
    button(inbox, "quiet", ["Remove", h("span.unseen", {}, ` the mark ${title}`)], () => inbox.act(remove)),
  );
}

function siteCard(inbox: Inbox, { site, elements, flows, plans, harmless, expires_at }: Site): Tag {
  const known = [
    elements > 0 && counted(elements, "control"),
    flows + plans > 0 && counted(flows + plans, "task"),
  ].filter(Boolean);
  const marks =
    harmless > 0
      ? inbox.resources.json<{ marks: string[] }>(`${pathOf(site)}/marks`, EVERY_MS).value?.marks
      : undefined;
  const forget = (): Promise<string> => call(pathOf(site), { method: "DELETE" }).then(() => `Forgot ${site}.`);
  return h(
    "li.card.panel.site",
    { key: site },
    h(
      "div.spread",
      {},
      h(
        "div",
        {},
        h("h3", {}, site),
        h(
          "p.hint",
          {},
          known.map((part) => `${part} · `),
          "expires ",
          timeView(inbox, expires_at),
          " if unused",
        ),
      ),
      button(inbox, "quiet", ["Forget", h("span.unseen", {}, ` ${site}`)], () => inbox.act(forget)),
    ),
    marks &&
      marks.length > 0 && [
        h("h4", {}, "Marked harmless, and sent without asking"),
        h(
          "ul.marks",
          {},
          marks.map((mark) => markView(inbox, site, mark)),
        ),
      ],
  );
}

export function sitesPage(inbox: Inbox): Content {
  const sites = inbox.resources.json<{ sites: Site[] }>("inbox/sites", EVERY_MS).value?.sites;
  const none = empty("Nothing learned yet.", "A finished task teaches Surefoot its site.");
  return section(
    "sites",
    "Learned sites",
    sites &&
      (sites.length > 0
        ? h(
            "ul.stack",
            {},
            sites.map((site) => siteCard(inbox, site)),
          )
        : none),
  );
}

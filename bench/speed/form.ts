import { parseTask } from "../../src/task/index.js";
import { type Received, serveSite } from "../../test/support/site.js";
import type { Flow } from "./flow.js";
import { ENDINGS, type Ending, formFacts, formMoves } from "./form-moves.js";

const LINKS = Array.from({ length: 150 }, (_, at) => `<a href="/topics/${at}">Topic ${at}</a>`).join(" ");
const field = (label: string, name: string): string => `<p><label>${label} <input name="${name}"></label>`;
const box = (type: string, label: string, name: string, value: string): string =>
  `<p><label><input type="${type}" name="${name}" value="${value}"> ${label}</label>`;

const PAGES = [
  field("Full name", "name") + field("Email", "email") + field("Phone", "phone"),
  `${field("Street", "street") + field("City", "city")}<p><label>Country <select name="country">
    <option><option>France<option>Norway<option>Portugal</select></label>`,
  field("Delivery notes", "notes") +
    box("radio", "Standard shipping", "shipping", "standard") +
    box("radio", "Express shipping", "shipping", "express") +
    box("checkbox", "Gift wrap", "wrap", "yes"),
];

function page(ending: Ending, at: number, { query }: Received): string {
  const carried = Object.entries(query).map(([name, value]) => `<input type="hidden" name="${name}" value="${value}">`);
  const { method, button } = at === PAGES.length - 1 ? ENDINGS[ending] : { method: "get", button: "Continue" };
  return `<title>Delivery</title><main><h1>Delivery, part ${at + 1}</h1>
    <form method="${method}" action="${ENDINGS[ending].path}/${at + 1}">${carried.join("")}${PAGES[at]}
    <p><button>${button}</button></form></main><footer>${LINKS}</footer>`;
}

/** Twelve actions over three pages, each with 150 links. */
export async function serveForm(): Promise<{ url: string; flow(ending: Ending): Flow; close(): void }> {
  const arrived = new Map<string, Record<string, string>[]>();
  const finish = ({ query, form }: Received): string => {
    const fields = { ...query, ...form };
    arrived.set(fields.name, [...(arrived.get(fields.name) ?? []), fields]);
    return `<title>Delivery</title><h1>Thank you, ${fields.name}</h1>`;
  };
  const routes = (Object.keys(ENDINGS) as Ending[]).flatMap((ending) => [
    ...PAGES.map((_, at) => [`${ENDINGS[ending].path}/${at}`, (request: Received) => page(ending, at, request)]),
    [`${ENDINGS[ending].path}/${PAGES.length}`, finish],
  ]);
  const { url, close } = await serveSite(Object.fromEntries(routes));
  const flow = (ending: Ending): Flow => ({
    name: ending === "commit" ? "form" : "form, no commit",
    task: parseTask(formTask(`${url}${ENDINGS[ending].path}/0`, ending)),
    facts: formFacts,
    moves: (facts) => formMoves(facts, ending),
    shows: ({ name }) => `Thank you, ${name}`,
    stored: async (facts) => {
      const [sent, again] = arrived.get(facts.name) ?? [];
      const wanted = Object.entries({ ...facts, country: "Norway", shipping: "express", wrap: "yes" });
      return !again && wanted.every(([name, value]) => sent?.[name] === value);
    },
  });
  return { url, flow, close };
}

export function formTask(url: string, ending: Ending): object {
  return {
    name: `delivery-${ending}`,
    url,
    facts: formFacts(0),
    steps: [
      { enter: { "full name": "${name}", email: "${email}", phone: "${phone}" } },
      "continue",
      { enter: { street: "${street}", city: "${city}" } },
      { choose: { what: "country", option: "Norway" } },
      "continue",
      { enter: { "delivery notes": "${notes}" } },
      "tick express shipping",
      "tick gift wrap",
      ENDINGS[ending].button.toLowerCase(),
      { verify: { text: "Thank you, ${name}" } },
    ],
  };
}

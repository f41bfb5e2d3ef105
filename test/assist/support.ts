import type { Needs, StepAnswer } from "../../src/index.js";
import type { Route } from "../support/site.js";

const PEOPLE = ["Ada Quill", "Bo Tarn", "Cy Wren"];
const row = (name: string) =>
  `<tr><td>${name}</td><td>Clerk</td><td><form method="post" action="/archive"><input type="hidden" name="who" value="${name}">
    <button>Archive</button></form></td><td><a href="/card?who=${name}">Card</a></td></tr>`;

/** No step that says "zorble" or "wumpus" finds anything here. */
export const DESK: Record<string, Route> = {
  "/": `<h1>Desk</h1><nav><a href="/ledger">Ledger</a> <a href="/staff">Staff</a> <a href="/form">Profile</a></nav>
    <button>Colours</button>`,
  "/ledger": "<h1>Ledger entries</h1><dl><dt>Opened</dt><dd>4 May</dd><dt>Balance</dt><dd>$41.00</dd></dl>",
  "/staff": `<h1>Staff</h1><table><thead><tr><th>Name<th>Post<th><th></thead>${PEOPLE.map(row).join("")}</table>`,
  "/card": ({ query }) => `<h1>Card of ${query.who}</h1>`,
  "POST /archive": ({ form }) => `<h1>Archived ${form.who}</h1>`,
  "/form": `<h1>Profile</h1><form action="/seen"><p><label>Name <input name="name"></label>
    <p><label>Town <input name="town"></label><p><label>Post <input name="post"></label>
    <p><label>Key <input type="password"></label><p><button>Preview</button></form>`,
  "/seen": "<h1>Preview of the profile</h1>",
};

export function numberOf({ candidates = [] }: Needs, label: string, context = "") {
  const found = candidates.find((one) => one.label === label && one.context.includes(context));
  if (!found) throw new Error(`"${label}" is not among ${JSON.stringify(candidates)}`);
  return found.number;
}

export const picking =
  (label: string, context?: string) =>
  (needs: Needs): StepAnswer => ({ pick: numberOf(needs, label, context) });

/** Gives these answers in turn, and then gives up. */
export function answering(...answers: (StepAnswer | ((needs: Needs) => StepAnswer))[]) {
  const asked: Needs[] = [];
  const onStuck = async (needs: Needs) => {
    const answer = answers[asked.push(needs) - 1];
    return typeof answer === "function" ? answer(needs) : answer;
  };
  return { asked, onStuck };
}

export const isJpeg = (bytes: Uint8Array) => bytes[0] === 0xff && bytes[1] === 0xd8;

import { LINKING, OTHER_STATE, STATUS_NOUNS, spansIn, type Term, wordsOf } from "../../../language/index.js";
import type { PageContent } from "../../../page/index.js";
import type { Claim } from "./claim.js";
import { answerOf, clauseOf, type Evidence, extentOf, hedges, isReport } from "./clause.js";
import { amountIn, hasAmount } from "./quantities.js";
import { type Saying, sayingsOn } from "./sayings.js";
import { isForeign, readStatement, type Statement } from "./statement.js";
import { isOwnRow, subjectTest } from "./subject.js";

type IsAbout = ReturnType<typeof subjectTest>;

/** A control's caption offers a state, unless it is given as the status or is a whole sentence. */
function isOffer({ state, text, label = "" }: Saying): boolean {
  const isStatus = wordsOf(label).some((word) => STATUS_NOUNS.has(word.text));
  return state === "caption" && !isStatus && !wordsOf(text).some((word) => LINKING.has(word.text));
}

/** The state is in the label, and the value answers it: "Shipped: No". */
function fromLabel(statement: Statement, saying: Saying, label: string, isAbout: IsAbout): Evidence {
  const { text, record } = saying;
  const question = label.replace(/\?$/, "");
  if (hedges(statement, question) || !isAbout({ ...saying, text: "" }, question)) return undefined;
  const own = isReport(statement, saying, question) ? extentOf(statement, question, `${question}: ${text}`) : undefined;
  const answer = answerOf(text);
  if (answer) return own === "yes" && !wordsOf(label).some((word) => isForeign(statement, word)) ? answer : undefined;
  // "Order saved: ORD-7" and "Message not sent: bad address" say it all before the colon.
  const isSentence = wordsOf(label).length > 1 && statement.subject.every((term) => statement.says(label, term));
  return isSentence && !record && !amountIn(text) && !hedges(statement, text) ? own : undefined;
}

function fromText(statement: Statement, saying: Saying, isAbout: IsAbout): Evidence {
  const { text, label = "", state } = saying;
  const sentence = `${label} ${text}`;
  const clause = clauseOf(statement, text);
  const isAnother = statement.match(label).spare.some((word) => OTHER_STATE.test(word.text));
  if (clause === undefined || isAnother || hedges(statement, sentence)) return undefined;
  if (!isAbout(saying, clause) || !isReport(statement, saying, clause)) return undefined;
  const extent = extentOf(statement, clause, sentence);
  if (statement.says(clause, statement.state)) return state === "upcoming" ? "partly" : extent;
  const isOpposite = extent === "yes" && statement.subject.length > 0 && state !== "upcoming" && state !== "passed";
  return isOpposite ? "no" : undefined;
}

/** Another row has the state in the column in which the subject's row has something else. */
function hasOtherStatus(statement: Statement, sayings: Saying[]): boolean {
  const { state, rest, match, says } = statement;
  const isState = ({ text }: Saying): boolean =>
    match(text).cover > 0.9 && [state, ...rest].every((term) => says(text, term));
  const cells = sayings.filter(
    ({ record, label, state: its }) => record && label && its !== "struck" && its !== "caption",
  );
  const columns = new Set(cells.filter(isState).map(({ label }) => label));
  return cells.some(
    ({ record, label, text }) => columns.has(label) && isOwnRow(statement, record) && !says(text, state),
  );
}

/** Whether the page says that the subject of a claim is in the state that it names. */
export function stateClaim(claim: Claim, terms: Term[], page: PageContent): boolean | undefined {
  const statement = readStatement(claim, terms);
  if (!statement) return undefined;
  const { state, rest, says } = statement;
  const sayings = sayingsOn(page);
  const isAbout = subjectTest(statement, page, sayings);
  const amounts = spansIn(claim.text).filter(
    ({ kind, value }) => kind === "money" || kind === "percent" || (kind === "number" && says(value, state)),
  );

  const evidenceIn = (saying: Saying): Evidence => {
    const { text, label = "", record = "" } = saying;
    if (saying.state === "struck" || isOffer(saying)) return undefined;
    const all = `${label} | ${text} | ${record}`;
    if (!rest.every((term) => says(all, term)) || !amounts.every(({ value }) => hasAmount(all, value)))
      return undefined;
    return says(label, state) && !says(text, state)
      ? fromLabel(statement, saying, label, isAbout)
      : fromText(statement, saying, isAbout);
  };

  const found = new Set(sayings.map(evidenceIn));
  if (found.has("yes")) return found.has("no") || found.has("partly") ? undefined : true;
  if (found.has("partly")) return claim.negated ? undefined : false;
  return found.has("no") || hasOtherStatus(statement, sayings) ? false : undefined;
}

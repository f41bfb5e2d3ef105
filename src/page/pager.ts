import {
  ANY_RECORDS,
  BRINGS_ROWS,
  CAPPED,
  FURTHER,
  fold,
  HEAD_OF_LIST,
  hasPhrase,
  keyOf,
  LABELS,
  matcherFor,
  NEWER,
  NOT_ROWS,
  namesRows,
  OLDER,
  ordinalOf,
  parseCriterion,
  parseTally,
  THIS_PAGE,
  tellingWords,
  termsOf,
  WHOLE_LIST,
  words,
} from "../language/index.js";
import { otherPartOf, talliesOf, withRecordsOnly } from "./collections.js";
import { cellsOf, isChrome, isUsable } from "./queries.js";
import type { Collection, Control, PageContent, PageSnapshot, Passage } from "./snapshot.js";

const LONGEST_LABEL = 60;

/** It says "next" and no more, in any language of the lexicon, or shows an arrow. */
export function isNextPage({ label }: Control): boolean {
  const rest = LABELS.NEXT.without(label);
  return LABELS.NEXT.has(label)
    ? /^(page|pages|seite|pagina|results|posts|entries|items|)$/.test(rest)
    : keyOf(label) === "›";
}

/** Beside a single arrow, a double one leads to the last page. */
export function singleArrowFor(control: Control, { controls }: PageSnapshot): Control | undefined {
  if (!/^(»|>>|››|>\|)$/.test(control.label)) return undefined;
  const before = controls[controls.findIndex(({ id }) => id === control.id) - 1];
  return before && before.label !== control.label && isNextPage(before) ? before : undefined;
}

/** A sign that a list goes on: the way to its next page, or to its second. */
export function pagerOn({ controls }: PageSnapshot): Control | undefined {
  const offered = controls.filter((control) => isUsable(control) && !control.current);
  const isNext = (control: Control): boolean =>
    isNextPage(control) ||
    (LABELS.NEXT.has(control.label) && hasPhrase(control.label, "page")) ||
    (control.role === "link" && /\bnext\b/.test(control.hint ?? ""));
  return offered.find(isNext) ?? offered.find(({ label }) => label === "2");
}

/** "Load more orders", "Show 20 more", "View all 40". */
function bringsMore({ label }: Control, subject: string, shown: number): boolean {
  const said = words(label);
  const rest = said.filter((word) => !BRINGS_ROWS.has(word) && !/^\d+$/.test(word));
  const hasMore = said.includes("more") || (said.includes("all") && said.some((word) => Number(word) > shown));
  return said.length > 1 && hasMore && namesRows(rest.join(" "), subject);
}

const pathOf = (url: string): string => url.replace(/^\w+:\/\/[^/]*|[?#].*/g, "");

/** "View all products", after a list of orders, leads to another page about other things. */
function isOfOtherThings({ label, href }: Control, list: Collection, what: string, page: PageContent): boolean {
  const noun = termsOf(label).at(-1);
  if (!href || !noun || pathOf(href) === pathOf(page.url) || namesRows(`${what} ${list.name}`, "")) return false;
  const { text, singular } = noun.word;
  if (text === singular || ANY_RECORDS.has(singular) || namesRows(text, "") || FURTHER.test(text)) return false;
  const subject = [what, list.name, page.heading, ...(list.headings ?? [])].join(" | ");
  // A list that says that it is only the head of another may go by any name.
  return !HEAD_OF_LIST.test(fold(subject)) && !matcherFor([noun])(subject).found[0];
}

/** One of a site's sections, among others in its menu, with no page number or cursor in its address. */
function isMenuEntry(link: Control, { controls }: PageContent): boolean {
  const { href = "#", region } = link;
  if (!isChrome(link) || /[?#]/.test(href) || /\d/.test(pathOf(href))) return false;
  const others = controls.filter((one) => one !== link && one.region === region);
  return others.length > 1 && others.every(({ label }) => /\p{L}{3}/u.test(label) && !LABELS.PREVIOUS.has(label));
}

/** A select of page numbers, or of ranges of which the chosen one has as many rows as the list. */
function selectsPage({ label, value = "", options = [], disabled }: Control, records: number): boolean {
  if (disabled || options.length < 2) return false;
  const rangeOf = (text = ""): number[] => /(\d+) ?(?:[-–—]|to) ?(\d+)/.exec(text)?.slice(1).map(Number) ?? [];
  const follows = (text: string, at: number): boolean => rangeOf(text)[0] === (rangeOf(options[at - 1])[1] ?? 0) + 1;
  const [first = 0, last = -1] = rangeOf(value);
  if (options.every(follows)) return last - first + 1 === records;
  const counts = options.every((text, at) => Number(/\d+/.exec(text)?.[0]) === at + 1);
  return counts && hasPhrase(`${label} ${value}`, "page") && !hasPhrase(`${label} ${value}`, "per page");
}

/** Straight after a list, a control that speaks of more need not say of what. */
function followsWithMore(control: Control, list: Collection, what: string, page: PageContent): boolean {
  const { id, label } = control;
  const said = fold(label);
  if (!list.followers?.includes(id) || NOT_ROWS.test(said.replace(fold(list.name), ""))) return false;
  // Beside other words, a bare "All" is one of a row of filters.
  const isWorded = (one: Control): boolean =>
    one !== control && list.followers?.includes(one.id) === true && /\p{L}/u.test(one.label);
  if ((said === "all" && page.controls.some(isWorded)) || isOfOtherThings(control, list, what, page)) return false;
  return FURTHER.test(said) || (WHOLE_LIST.test(said) && !HEAD_OF_LIST.test(fold(what)));
}

/** "Older entries", wherever it stands, unless it leads to another page of the site. */
function stepsInTime(way: RegExp, { label, href }: Control, { url }: PageContent): boolean {
  if (!way.test(fold(label)) || href === url) return false;
  const stem = (address: string): string => pathOf(address).replace(/(\/page)?\/[\d-]*\/?$/, "");
  return href ? stem(href) === stem(url) : way === OLDER;
}

/** A way to another letter of an A to Z. Letters over rows of many initials only narrow them, or jump among them. */
function otherLetter(controls: Control[], { rows }: Collection, { url }: PageContent): Control | undefined {
  const isJump = ({ href }: Control): boolean => /#./.test(href ?? "") && href?.split("#")[0] === url.split("#")[0];
  const letters = controls.filter((one) => /^[A-Z]( ?[-–] ?[A-Z])?$/.test(one.label) && !isJump(one));
  const initials = new Set(rows.map(({ text }) => fold(text)[0]));
  const isPaged = initials.size === 1 || letters.some(({ current, label }) => current || label.length > 1);
  const showsAll = controls.some(({ current, label }) => current && WHOLE_LIST.test(fold(label)));
  const areSizes = letters.every(({ label }) => /^[SML]$/.test(label));
  return letters.length > 1 && isPaged && !showsAll && !areSizes ? letters.find(({ current }) => !current) : undefined;
}

/** The controls that could turn this list's pages: not those in its rows, another list's, or a form's own Next. */
function controlsBeside(list: Collection, { controls, collections }: PageContent): Control[] {
  const others = new Set(collections.flatMap(({ name, rows }) => (name !== list.name && rows.length > 1 ? name : [])));
  const isInRow = ({ context = "", column, row }: Control): boolean => {
    if (column !== undefined) return true;
    if (!/\p{L}{3}/u.test(context)) return false;
    const cells = cellsOf(context);
    const says = (one: Collection["rows"][number] | undefined): boolean =>
      one !== undefined && cells.every((cell) => one.text.includes(cell));
    // The row at its own place nearly always does, which spares a search of them all for each control.
    return says(list.rows[(row?.index ?? 0) - 1]) || list.rows.some(says);
  };
  const mayTurn = (one: Control): boolean => !one.covered && one.submits !== "post" && !others.has(one.section ?? "");
  return controls.filter((one) => one.label.length < LONGEST_LABEL && mayTurn(one) && !(one.row && isInRow(one)));
}

const laterPage = (controls: Control[]): Control | undefined =>
  controls.find(({ label, current }) => current && /^\d{1,3}$/.test(label) && label !== "1");

/** The control that leads to more of a list. */
export function pagerOf(list: Collection, what: string, page: PageContent): Control | undefined {
  const controls = controlsBeside(list, page).filter(isUsable);
  // A 2 is a page's number only beside a 1, and "Next: Payments" leads to another subject.
  const isOne = ({ kind, text }: Passage): boolean =>
    kind !== "cell" && /^[^\d\p{Sc}]{0,12}1([ |,·]+2\b|\W*$)/u.test(text);
  const isOnFirst = page.passages.some(isOne) && laterPage(page.controls) === undefined;
  const offered = controls.filter(
    ({ label, href }) => href !== page.url && (label !== "2" || isOnFirst) && !/:./.test(label),
  );
  return (
    pagerOn({ ...page, controls: offered.filter((one) => !isNextPage(one) || !isMenuEntry(one, page)) }) ??
    controls.find(
      (one) => bringsMore(one, `${what} ${list.name}`, list.rows.length) || followsWithMore(one, list, what, page),
    ) ??
    controls.find((one) => stepsInTime(OLDER, one, page))
  );
}

/** What shows that a list holds rows back which no turning of its pages would bring, as the end of a sentence. */
export function signOfWithheld(list: Collection, what: string, page: PageContent): string | undefined {
  const { folded } = list;
  const asked = new Set(tellingWords(what).map(({ singular }) => singular));
  const isAsked = (title: string): boolean => tellingWords(title).some(({ singular }) => asked.has(singular));
  if (
    folded &&
    (folded.beside === undefined ||
      !isAsked(folded.beside) ||
      (isAsked(folded.title) && !hasPhrase(what, folded.beside)))
  )
    return `its group "${folded.title}" is folded`;
  if (HEAD_OF_LIST.test(fold(what))) return undefined;
  const others = new Set(page.collections.flatMap(({ name, rows }) => (rows.length > 1 ? name : [])));
  for (const own of [list.name, ...(list.headings ?? [])]) others.delete(own);
  const cap = page.passages.find(
    (one) =>
      /^(text|notice)$/.test(one.kind) &&
      one.state !== "caption" &&
      CAPPED.test(fold(one.text)) &&
      !isChrome(one) &&
      !(one.section && others.has(one.section)) &&
      !parseTally(one.text) &&
      !list.rows.some(({ text }) => text.includes(one.text)),
  );
  return cap && `the page says "${cap.text}"`;
}

/** What shows that a list has rows besides those on this page, as the end of a sentence. */
export function signOfMore(list: Collection, what: string, page: PageContent): string | undefined {
  const records = withRecordsOnly(list).rows.length;
  const pager = pagerOf(list, what, page);
  const tallies = talliesOf(list, what, { records, paged: pager !== undefined });
  const short = tallies.find(({ form, total }) => total > (form === "pages" ? 1 : records));
  if (short) return `the page says "${short.text}"`;
  const part = otherPartOf(list, what, page);
  if (part) return `the list goes on under "${part.title?.text ?? part.name}"`;
  const withheld = signOfWithheld(list, what, page);
  if (withheld || tallies.some(({ rough }) => !rough)) return withheld;
  if (records + (list.otherRows?.length ?? 0) + 1 < (list.rowCount ?? 0))
    return `the list declares ${list.rowCount} rows`;
  if (pager) return `the list goes on at "${pager.label}"`;
  const beside = controlsBeside(list, page);
  const later = laterPage(beside);
  if (later) return `the list is on its page ${later.label}`;
  const select = beside.find((one) => selectsPage(one, records));
  if (select) return `the list is on "${select.value}" of ${select.options?.length} pages`;
  const letter = otherLetter(beside.filter(isUsable), list, page);
  if (letter) return `the list goes on at "${letter.label}"`;
  const back = beside.find(
    (one) =>
      isUsable(one) &&
      (stepsInTime(NEWER, one, page) ||
        (LABELS.PREVIOUS.has(one.label) && /(page|\bp|offset|start)[=/]\d/.test(one.href ?? ""))) &&
      one.href !== page.url,
  );
  return back && `the list has earlier rows at "${back.label}"`;
}

/** The same, where `what` asks for the last or the highest of a list and the passage is in one page of it. */
export function signOfOtherEnd(what: string, passage: Passage, page: PageContent): string | undefined {
  const own = words(`${passage.label} ${passage.context} ${passage.text}`);
  const isEnd = (word: string): boolean =>
    !own.includes(word) && ((ordinalOf({ text: word }) ?? 0) < 0 || parseCriterion(word)?.direction !== undefined);
  if (!passage.row || THIS_PAGE.test(what) || !words(what).some(isEnd)) return undefined;
  const list = page.collections.find(
    ({ rows }) => rows.length === passage.row?.count && rows.some(({ text }) => text.includes(passage.text)),
  );
  return list && signOfMore(list, what, page);
}

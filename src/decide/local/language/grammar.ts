import { fold } from "../../../language/index.js";
import type { Role } from "../../../page/index.js";

const set = (words: string): Set<string> => new Set(words.split(/,\s*/).map(fold));
const table = <Value>(rows: [string, Value][]): Map<string, Value> =>
  new Map(rows.flatMap(([words, value]) => [...set(words)].map((word) => [word, value] as const)));

export const DETERMINERS = set(`the, a, an, this, that, these, those, my, your, our, its, his, her, their,
  der, die, das, den, dem, ein, eine, einen, le, la, les, l, un, une, el, los, las, una, il, het, een`);

/** They begin the part of a step that says where its target is. */
export const PLACING = set(`in, on, for, of, under, from, at, inside, within, beside, near, next to, belonging to,
  with, whose, by, about, für, von, bei, pour, dans, para`);

/** They carry no meaning of their own, in a step or in a label. */
export const FILLERS = new Set([
  ...DETERMINERS,
  ...PLACING,
  ...set(`to, into, onto, as, and, or, is, are, was, be, it, them, me, us, i, we, you, please, now, here, then, just,
    there, which, what, who, called, named, titled, labelled, labeled, says, saying, has, have, got, so, too, also,
    been, being, still, currently, required, optional, auf, zu, zum, zur, im, und, sie, bitte, jetzt, de, du, des, sur, et, en, del, al, y, di, op,
    を, の, に, は, へ, する, して, 的, 请`),
]);

/** A label says as much without them: "Save changes", "Accept all". */
export const SLIGHT = set(
  "changes, all, selected, item, page, details, view, go, enter, select, choose, toggle, yes, ok",
);

export const NEGATIONS = set("not, no, never, without, none, nothing, nicht, kein, keine, pas");

/** They say only that something is pressed. */
export const GESTURES = set(`click, press, tap, hit, push, select, choose, pick, use, follow link,
  klicke, klicken, drücke, wähle, clique, cliquer, cliquez, appuyer, clic, haz clic, pulsa, pulsar, clicca, klik,
  нажми, нажмите, нажать`);
/** The same in scripts without spaces. */
export const UNSPACED_GESTURES = /^请?(?:点击|点选|单击|打开)|を?(?:クリック|押す|開く|タップ)(?:する|して)?$/g;

/** They ask to be shown something. */
export const VISITS =
  set(`open, go, view, show, see, visit, navigate, browse, look at, take look at, have look at, look, read, display, switch,
  head, jump, bring up, pull up, take me, get to, check, list, access, inspect, review, return, go back,
  öffne, öffnen, gehe, zeige, ouvre, ouvrir, ouvrez, aller, allez, abre, abrir, ir, apri, открой, откройте, открыть`);

/** Verbs that a control may or may not repeat: "filter by status Open" is a link named Open. */
export const LIGHT_VERBS = set(`filter, narrow, sort, order by, set, make, do, get, mark, toggle, turn, give, run,
  play, listen to,
  perform, try, start, begin, expand, manage, flag, check off, tick off, cross off`);

/** Words for a place, which a step adds and a page seldom shows. */
export const VAGUE_NOUNS = set(`page, screen, view, section, area, panel, list, table, row, line, item, entry, record,
  result, card, one, form, thing, only, again, instead, up, down, over, column, tile, overview, site, app, main, step`);

/** Words for a kind of thing. A step adds them to a name, as in "the Budget file", and the page may not. */
export const CATEGORY_NOUNS = set(`file, folder, document, post, article, user, member, person, account, customer,
  contact, order, invoice, product, task, todo, issue, ticket, bug, message, email, comment, note, project, repository,
  repo, report, event, booking, category, label, tag, group, filter, setting, status, menu, editor, action, detail, to do, bill, client, photo, image`);

/** How a control looks or where it sits, which a snapshot does not record. */
export const LOOKS = set(`big, large, small, little, red, green, blue, orange, grey, gray, black, white, yellow, left,
  right, upper, lower, corner, middle, below, above, primary`);

/** Vague nouns that stand for a row of a list. */
export const ROW_NOUNS = set("row, line, item, entry, record, result, card, one, tile");

export const ROLE_NOUNS = table<Role[]>([
  ["button, btn, schaltfläche, bouton, botón", ["button"]],
  ["link, hyperlink, lien, enlace", ["link"]],
  ["tab", ["tab"]],
  ["icon, symbol, arrow, control", ["button", "link", "menuitem"]],
  ["checkbox, check box, tickbox, tick box, switch, toggle", ["checkbox"]],
  ["radio, radio button", ["radio"]],
  ["option", ["option", "radio", "menuitem", "checkbox"]],
  ["field, input", ["textbox", "select", "file"]],
  ["textbox, text box, text field, text input, input field, input box, text area, textarea", ["textbox"]],
  ["box", ["textbox", "checkbox", "select"]],
  ["dropdown, drop down, select box, selector, picker, combobox", ["select", "button"]],
  ["menu item", ["menuitem"]],
  ["suggestion", ["option", "menuitem", "item"]],
  ["slider", ["slider"]],
]);

/** Role nouns that also say which types of text box are meant. */
export const INPUT_NOUNS = table<RegExp>([
  ["text area, textarea", /^(textarea|editor)$/],
  ["text field, text box, textbox, text input", /^(text|search|email|url|tel|)$/],
]);

export const REGION_NOUNS = table<string[]>([
  ["footer", ["footer"]],
  ["header, top bar, toolbar, masthead", ["header", "navigation"]],
  ["sidebar, side bar, side panel, side menu", ["sidebar", "navigation"]],
  ["navigation, nav, navbar, nav bar, breadcrumb", ["navigation", "header", "sidebar"]],
  ["menu", ["menu", "navigation", "sidebar", "header"]],
  ["dialog, dialogue, modal, popup, pop up, window, overlay, prompt, banner", ["dialog"]],
  ["frame, iframe", ["frame"]],
]);

/** From 1, or from -1 at the end. */
const ORDINALS = table<number>([
  ..."first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth"
    .split(", ")
    .map((word, index): [string, number] => [word, index + 1]),
  ["top, topmost", 1],
  ["last, final, bottom", -1],
  ["penultimate, second last, second to last, last but one", -2],
]);

export function ordinalOf(word: { text: string }): number | undefined {
  return ORDINALS.get(word.text) ?? (/^\d+(st|nd|rd|th)$/.test(word.text) ? Number.parseInt(word.text, 10) : undefined);
}

/** Every entry above that is more than one word. */
export const GRAMMAR_PHRASES = [PLACING, GESTURES, VISITS, LIGHT_VERBS, ROLE_NOUNS, REGION_NOUNS, ORDINALS]
  .flatMap((words) => [...words.keys()])
  .filter((entry) => entry.includes(" "));

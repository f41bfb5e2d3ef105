import { set } from "./lists.js";

export const DETERMINERS = set(`the, a, an, this, that, these, those, my, your, our, its, his, her, their,
  der, die, das, den, dem, ein, eine, einen, le, la, les, l, un, une, el, los, las, una, il, het, een`);

/** They begin the part of a step that says where its target is. */
export const PLACING = set(`in, on, for, of, under, from, at, inside, within, beside, near, next to, belonging to,
  with, whose, by, about, für, von, bei, pour, dans, para`);

/** They begin the part of a step that may name the control itself: "undo it with Revert". */
export const INSTRUMENTS = set("with, using, via, through, by");

/** They carry no meaning of their own, in a step or in a label. */
export const FILLERS = new Set([
  ...DETERMINERS,
  ...PLACING,
  ...set(`to, into, onto, as, and, or, is, are, was, be, it, them, me, us, i, we, you, please, now, here, then, just, well, itself,
    there, which, what, who, called, named, titled, labelled, labeled, says, saying, has, have, got, so, too, also,
    been, being, still, currently, required, optional, auf, zu, zum, zur, im, und, sie, bitte, jetzt, de, du, des, sur, et, en, del, al, y, di, op,
    を, の, に, は, へ, する, して, 的, 请`),
]);

/** A search goes without these too. Negations and particles ("not", "out", "up") say something, so they are absent. */
export const AUXILIARIES = set(`am, any, but, can, could, did, do, does, had, he, him, how, if, may, might, shall, she,
  should, some, such, than, they, were, when, where, while, whom, why, will, would`);

export const CONJUNCTIONS = set("and, und, et, y, e, en, oraz, ve, и");

/** A label says as much without them: "Save changes", "Accept all". */
export const SLIGHT = set(
  "changes, all, selected, ticked, highlighted, item, page, details, view, go, enter, select, choose, toggle, yes, ok",
);

export const NEGATIONS = set("not, no, never, without, none, nothing, nicht, kein, keine, pas");

/** They say only that something is pressed. */
export const GESTURES = set(`click, press, tap, hit, push, select, choose, pick, use, follow link,
  klicke, klicken, drücke, wähle, clique, cliquer, cliquez, appuyer, clic, haz clic, pulsa, pulsar, clicca, klik,
  нажми, нажмите, нажать`);
/** The same in scripts without spaces. */
export const UNSPACED_GESTURES = /^请?(?:点击|点选|单击|打开)|を?(?:クリック|押す|開く|タップ)(?:する|して)?$/g;

/** Said of a tick box, they tick it. */
export const TICKING = set("select, check, tick, mark, choose, pick, turn, toggle, check off, tick off, cross off");

/** They ask to be shown something. */
export const VISITS =
  set(`open, go, view, show, see, visit, navigate, browse, look at, take look at, have look at, look, read, display, switch,
  head, jump, go on to, move on to, bring up, pull up, take me, get to, check, list, access, inspect, review, return, go back,
  öffne, öffnen, gehe, zeige, ouvre, ouvrir, ouvrez, aller, allez, abre, abrir, ir, apri, открой, откройте, открыть`);

/** Verbs that a control may or may not repeat: "filter by status Open" is a link named Open. */
export const LIGHT_VERBS = set(`filter, narrow, sort, order by, set, make, do, get, mark, toggle, turn, give, run,
  play, listen to,
  perform, try, start, begin, expand, collapse, fold, fold up, fold away, unfold, flip, manage, flag, check off, tick off, cross off`);

/** These tell a control by its having just appeared. */
export const JUST_ADDED = set("new, added");

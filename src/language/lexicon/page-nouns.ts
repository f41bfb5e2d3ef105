import { set, table } from "./lists.js";

/** Words for a place, which a step adds and a page seldom shows. */
export const VAGUE_NOUNS = set(`page, screen, view, section, area, panel, list, table, row, line, item, entry, record,
  result, card, one, form, thing, only, again, instead, up, down, over, column, tile, overview, site, app, main, step,
  heading, bar, own`);

/** Words for a kind of thing. A step adds them to a name, as in "the Budget file", and the page may not. */
export const CATEGORY_NOUNS = set(`file, folder, document, post, article, user, member, person, account, customer,
  contact, order, invoice, product, task, todo, issue, ticket, bug, message, email, comment, note, project, repository,
  repo, report, event, booking, category, label, tag, group, filter, setting, status, menu, editor, action, detail, to do, bill, client, photo, image,
  attachment, role, number`);

/** How a control looks, which a snapshot does not record. */
export const LOOKS = set(`big, large, small, little, tiny, red, green, blue, orange, grey, gray, black, white, yellow,
  purple, pink, dark, bright, round, primary, side, corner, hand, edge, far, very`);

export type Side = "left" | "right" | "top" | "bottom";

/** Parts of the screen, or of a row. */
export const SIDES = table<Side>([
  ["left, leftmost", "left"],
  ["right, rightmost, end of", "right"],
  ["top, upper", "top"],
  ["bottom, lower, foot of", "bottom"],
]);

/** Where a control stands against something else that the step names. */
export const RELATIONS = table<Side | "beside">([
  ["next to, beside, near, alongside, in front of, opposite", "beside"],
  ["below, under, underneath, beneath", "bottom"],
  ["above", "top"],
  ["left of, before", "left"],
  ["right of, after", "right"],
]);

/** Vague nouns that stand for a row of a list. */
export const ROW_NOUNS = set("row, line, item, entry, record, result, card, one, tile");

/** Nouns for a kind of control, and the roles that each may have. */
export const ROLE_NOUNS = table<string[]>([
  ["button, btn, schaltfläche, bouton, botón", ["button"]],
  ["link, hyperlink, lien, enlace", ["link"]],
  ["tab", ["tab"]],
  ["icon, symbol, arrow, control, sign", ["button", "link", "menuitem"]],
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
  ["menu, submenu, context menu", ["menu", "navigation", "sidebar", "header"]],
  ["dialog, dialogue, modal, popup, pop up, window, overlay, prompt, banner", ["dialog"]],
  ["frame, iframe", ["frame"]],
]);

/** What pages say of a value or a text being there. A question or a statement means as much without them. */
export const SHOWING = set(`show, shows, shown, showing, say, says, display, displays, displayed, contain, contains,
  include, includes, mention, mentions, appear, appears, appeared, visible, present, listed, exist, exists, can, see, seen,
  available, offered, page, screen, text, word, words, any, some, does, do, did, were, already, somewhere, anywhere, again,
  left, remaining, list, table, reads`);
export const ASKING = set("shown, displayed, listed, given, current, does, do, did, read, find, get, left");

/** What an area says that takes files by drag and drop. */
export const DROPS = /\b(drop|drag)\b/i;

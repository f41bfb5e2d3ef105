import { fold } from "../fold.js";
import { AUXILIARIES, FILLERS } from "../lexicon/function-words.js";
import { set } from "../lexicon/lists.js";
import { ENTERING } from "../lexicon/operations.js";
import { phraseOf } from "../match/vocabulary.js";
import type { Groups } from "../quotes.js";
import type { Command } from "./command.js";

const NAME = "(?:pass(?:word|phrase|code|wd)|pwd|pw|passwort|kennwort|contraseña|mot de passe|wachtwoord|senha)";
const LINK = String.raw`\s*[:=]\s*|(?: for \S+)? (?:is|was|will be|should be|to|of|ist|lautet|es|est)\s*:?\s+`;
/** After the bare word, these go on about the password and are not it: "the password field", "password reset". */
const ABOUT =
  set(`field, box, input, reset, page, link, form, policy, settings, setting, hint, manager, change, recovery,
  strength, button, tab, section, expiry, rules, requirements, again, wrong, empty, required, shown, correct, weak, not`);
const PASSWORD = new RegExp(
  String.raw`(?<lead>(?<![\p{L}$]\{?)${NAME}(?:${LINK}|\s+))(?:["“](?<double>[^"”]+)["”]|['‘](?<single>\S+)['’]|(?<bare>[^\s"“'‘]\S*?)(?=[.,;]?(?:\s|$)))`,
  "giu",
);
/** The value may come first: "enter hunter2 as the password". */
const VALUE_FIRST = new RegExp(
  String.raw`(?<lead>\b(?:${ENTERING}|type|use) )(?:["“](?<double>[^"”]+)["”]|(?<bare>\S+))(?= (?:as|in|into|for) (?:the |my )?(?:new )?${NAME}\b)`,
  "giu",
);

/** The password is what the field is for, and not what it is about: "the password box", but not "password expiry". */
const FIELD = new RegExp(
  String.raw`^(?:(?!(?:in|on|under|of|for) )\S+ )*${NAME}(?: (?:again|confirmation))?(?: (?:field|feld|(?:text )?box|input))?(?: (?:in|on|under|of|for) .*)?$`,
  "iu",
);
/** RFC 3986's `user:password@`, of which browsers take the last @, and a parameter of the query or the fragment. */
const IN_ADDRESS = new RegExp(
  String.raw`(?<=//[^\s/?#:]*:)[^\s/?#]+(?=@)|(?<=[?&#;](?:[\w.%-]*?(?:[_.[-]|%5B)|user|new|old)?(?:${NAME}|pass)\d?(?:\]|%5D)?=)[^\s&#"”]+`,
  "giu",
);
/** `?reset_password=1` switches something on. */
const FLAG = /^(\d|true|false|yes|no|on|off)$/i;

const MENTION = new RegExp(String.raw`\b${NAME}\b`, "iu");

export const mentionsPassword = (text: string): boolean => MENTION.test(text);

export const namesPasswordField = (field: string): boolean => FIELD.test(field) || FIELD.test(phraseOf(field));

/** What a command may type, each with the names that its field may have. */
export function entriesIn(command: Command): { names: string[]; value: string }[] {
  if (command.kind === "form") return command.entries;
  return command.kind === "type" || command.kind === "choose" ? [{ names: [command.field], value: command.value }] : [];
}

/** The values that a command is sure to type. */
export const typedValues = (command: Command): string[] =>
  command.kind === "choose" ? [] : entriesIn(command).map(({ value }) => value);

/** Replaces the password of each address in a text. It is given as written, which may be as a `${name}`. */
export function replaceAddressPasswords(text: string, replace: (password: string) => string): string {
  return text.replace(IN_ADDRESS, (password) => (FLAG.test(password) ? password : replace(password)));
}

export const addressPasswords = (text: string): string[] =>
  (text.match(IN_ADDRESS) ?? []).filter((password) => !FLAG.test(password));

function swapPasswords(sentence: string, replace: (password: string) => string | undefined): string {
  const swap = (whole: string, ...more: unknown[]): string => {
    const { lead = "", double, single, bare = "" } = more.at(-1) as Groups;
    const word = fold(bare);
    const isProse = FILLERS.has(word) || AUXILIARIES.has(word) || ABOUT.has(word);
    const replacement = isProse && !/[:=]/.test(lead) ? undefined : replace(double ?? single ?? bare);
    return replacement === undefined ? whole : lead + replacement;
  };
  return sentence.replace(VALUE_FIRST, swap).replace(PASSWORD, swap);
}

/** Replaces each password that a sentence spells out. */
export function replacePasswords(sentence: string, replace: (password: string) => string): string {
  return swapPasswords(sentence, (password) => (password.includes("${") ? undefined : replace(password)));
}

/** What a sentence gives as a password, spelt out or as a `${name}`. */
export function passwordsIn(sentence: string): string[] {
  const found: string[] = [];
  swapPasswords(sentence, (password) => void found.push(password));
  return found;
}

import { fold } from "../fold.js";
import { AUXILIARIES, FILLERS } from "../lexicon/function-words.js";
import { set } from "../lexicon/lists.js";
import { ENTERING } from "../lexicon/operations.js";
import type { Groups } from "../quotes.js";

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

/** Replaces each password that a sentence spells out. */
export function replacePasswords(sentence: string, replace: (password: string) => string): string {
  const swap = (whole: string, ...more: unknown[]): string => {
    const { lead, double, single, bare = "" } = more.at(-1) as Groups;
    const word = fold(bare);
    const isProse = FILLERS.has(word) || AUXILIARIES.has(word) || ABOUT.has(word);
    const password = double ?? single ?? bare;
    return password.includes("${") || (isProse && !/[:=]/.test(lead ?? "")) ? whole : `${lead}${replace(password)}`;
  };
  return sentence.replace(VALUE_FIRST, swap).replace(PASSWORD, swap);
}

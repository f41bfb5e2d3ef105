import {
  addressPasswords,
  entriesIn,
  fillTemplate,
  fold,
  givenIn,
  isOpen,
  mentionsPassword,
  parseSentence,
  passwordsIn,
  type Reading,
  templateNames,
  typedValues,
  withNames,
} from "../../language/index.js";
import type { PageSnapshot } from "../../page/index.js";
import type { Values } from "../../task/index.js";

// A decider is asked where a value goes before anyone knows whether that is a password field.

/** The page has a field for a password, and does not itself show these words. */
export function mayBePassword(text: string, { controls }: PageSnapshot): boolean {
  const words = fold(text);
  return (
    controls.some(({ inputType, hint }) => inputType === "password" || mentionsPassword(hint ?? "")) &&
    !controls.some(({ label, context, options = [] }) => fold([label, context, ...options].join(" ")).includes(words))
  );
}

function mapTexts<Data>(data: Data, change: (text: string) => string): Data {
  const isGrammar = (key: string): boolean => ["kind", "manner", "gesture", "operation"].includes(key);
  return JSON.parse(JSON.stringify(data), (key, value) =>
    typeof value === "string" && !isGrammar(key) ? change(value) : value,
  );
}

/** Gives a `${name}` to each value of a sentence that may be a password, for as long as a decider reads it. */
export class Aliases {
  readonly #texts = new Map<string, string>();

  constructor(sentence: string, readings: Reading[], page: PageSnapshot, values: Values) {
    const commands = parseSentence(sentence);
    const open = readings.some(({ command }) => isOpen(command));
    const given = open ? [...givenIn(sentence), ...passwordsIn(sentence)] : [];
    // A later clause is typed on a page that has yet to be seen.
    const later = commands
      .slice(1)
      .flatMap(typedValues)
      .filter((value) => givenIn(sentence).includes(value));
    const entered = commands.flatMap(entriesIn).map(({ value }) => value);
    const here = [...entered, ...given].filter(
      (text) => values.redactor.finds(values.show(text)) || mayBePassword(values.show(text), page),
    );
    for (const text of new Set([...here, ...later, ...addressPasswords(sentence)]))
      if (text !== "" && !values.isSecret(text)) this.#texts.set(`value ${this.#texts.size + 1}`, text);
  }

  get hidesAny(): boolean {
    return this.#texts.size > 0;
  }

  hide(readings: Reading[], known: Record<string, string>): { readings: Reading[]; values: Record<string, string> } {
    if (!this.hidesAny) return { readings, values: known };
    const facts = [...this.#texts.values()].flatMap(templateNames);
    return {
      readings: mapTexts(readings, (text) => withNames(text, this.#texts)),
      values: Object.fromEntries(Object.entries(known).filter(([name]) => !facts.includes(name))),
    };
  }

  restore(reading: Reading): Reading {
    return this.hidesAny ? mapTexts(reading, (text) => fillTemplate(text, (name) => this.#texts.get(name))) : reading;
  }
}

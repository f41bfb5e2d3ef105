import { topicOf } from "../../decide/index.js";
import { mentionsCode } from "../../language/index.js";
import type { Control, PageSnapshot } from "../../page/index.js";
import { isSecretFact, Redactor } from "../../secrets/index.js";
import type { Task } from "../../task/index.js";
import type { Act } from "./act.js";

const MOST_WORDS = 3;
/** The same short value in two fields is chance, and a longer one is the same thing. */
const SHARED_FROM = 3;

function nameFrom(label: string, otherwise: string): string {
  const words =
    label
      .toLowerCase()
      .replace(/\(.*/, "")
      .match(/\p{L}[\p{L}\p{N}]*/gu) ?? [];
  return words.slice(0, MOST_WORDS).join("_") || otherwise;
}

const isSecret = (act: Act): boolean =>
  act.kind === "type" &&
  (act.isSecret || act.control.inputType === "code" || isSecretFact(act.control.label, act.value));

/** The names that a recording gives to what was typed and read. */
export class RecordedValues {
  /** It knows every secret of the recording from the start, so that none is written before its own step is reached. */
  readonly redactor = new Redactor();
  readonly facts: Task["facts"] = {};
  readonly secrets: Task["secrets"] = {};
  readonly #names = new Map<string, string>();
  readonly #taken = new Set<string>();

  constructor(acts: Act[]) {
    const all = acts.flatMap((act) => [act, ...("otherwise" in act ? (act.otherwise ?? []) : [])]);
    for (const act of all) if (act.kind === "type" && isSecret(act) && act.value !== "") this.redactor.add(act.value);
  }

  /** The facts so far, the latest first. */
  get known(): Record<string, string> {
    return Object.fromEntries(
      Object.entries(this.facts)
        .reverse()
        .filter((fact): fact is [string, string] => fact[1] !== null),
    );
  }

  /** The template that stands for a value which was typed into this field. */
  typed(value: string, field: Control, page: PageSnapshot): string {
    const { label, inputType } = field;
    if (value === "") return value;
    const isHidden = this.redactor.finds(value);
    let name = isHidden || value.length >= SHARED_FROM ? this.#names.get(value) : undefined;
    if (name === undefined) {
      // A variable that is named for a field such as "Pwd" or "Key" may well be set already, to something else.
      const stem = nameFrom(this.redactor.text(topicOf(field, page)), "text");
      const isCode = isHidden && (inputType === "code" || mentionsCode(label));
      name = this.#free(
        isCode ? "login_code" : isHidden && !(isSecretFact(stem, value) && stem.length > 3) ? "password" : stem,
      );
      if (isHidden && !isCode) this.secrets[name] = { env: name.toUpperCase() };
      // A sign-in code is good once, so each run asks for its own.
      else this.facts[name] = isCode ? null : value;
      this.#names.set(value, name);
    }
    return `\${${name}}`;
  }

  /** A name for what is read under this label. */
  saved(label: string, otherwise: string): string {
    const stem = nameFrom(label, otherwise);
    return this.#free(isSecretFact(stem) ? otherwise : stem);
  }

  #free(stem: string): string {
    let name = stem;
    for (let count = 2; this.#taken.has(name); count++) name = `${stem}_${count}`;
    this.#taken.add(name);
    return name;
  }
}

import { unescape as decode } from "node:querystring";
import { topicOf } from "../../decide/index.js";
import { hasPhrase, mentionsCode } from "../../language/index.js";
import type { Control } from "../../page/index.js";
import { isSecretFact, Redactor } from "../../secrets/index.js";
import type { Task } from "../../task/index.js";
import type { Act } from "./act.js";

const MOST_WORDS = 3;
/** The same short value in two fields is chance. */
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
  readonly #typed: { name: string; value: string; label: string; isSecret: boolean; form: number }[] = [];
  #form = 0;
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

  /** The fields that are set from here on belong to another form. */
  nextForm(): void {
    this.#form++;
  }

  /** The fact of an earlier form that has this value. Within one form, and between figures, that would be chance. */
  repeated(value: string): string | undefined {
    if (value.length < SHARED_FROM || !/\p{L}/u.test(value)) return undefined;
    return this.#typed.find((one) => one.value === value && one.form < this.#form && one.name in this.facts)?.name;
  }

  /** The template that stands for a value which an act has typed. */
  typed(value: string, act: Act & { control: Control }): string {
    if (value === "") return value;
    const { label } = act.control;
    const entry = { value, label, isSecret: isSecret(act), form: this.#form };
    // "Confirm email" is the same thing as "Email".
    const same = this.#typed.find(
      (one) =>
        one.value === value &&
        one.isSecret === entry.isSecret &&
        (one.isSecret || (one.label !== label && hasPhrase(label, one.label))),
    );
    const name = same?.name ?? (entry.isSecret ? undefined : this.repeated(value)) ?? this.#name(value, act);
    this.#typed.push({ ...entry, name });
    return `\${${name}}`;
  }

  /** An address as a template. A secret may not stand in one, so it is masked. */
  address(url: URL): string {
    for (const [key, value] of url.searchParams) if (value && isSecretFact(key, value)) this.redactor.add(value);
    return this.redactor.text(url.origin + url.pathname + url.search + url.hash).replaceAll("${", "$%7B");
  }

  /** Where a task starts, with a user and password in the address as its `http_auth`. */
  start(address: string): Pick<Task, "url" | "httpAuth"> {
    const url = new URL(address);
    const [username = "", password = ""] = [url.username, url.password].map((part) => decode(part));
    if (password) this.redactor.add(password);
    const httpAuth = password ? { username, password: `\${${this.#declare("http_password")}}` } : undefined;
    return { url: this.address(url), httpAuth };
  }

  #name(value: string, act: Act & { control: Control }): string {
    const { control, moment } = act;
    const stem = nameFrom(this.redactor.text(topicOf(control, moment.page)), "text");
    const isCode = isSecret(act) && (control.inputType === "code" || mentionsCode(control.label));
    if (isCode || !this.redactor.finds(value)) {
      // A sign-in code is good once, so each run asks for its own.
      const name = this.#free(isCode ? "login_code" : stem);
      this.facts[name] = isCode ? null : value;
      return name;
    }
    // A variable that is named for a field such as "Pwd" or "User" may well be set already, to something else.
    const isPlainName = isSecretFact(stem, value) && stem.length > 3;
    return this.#declare(!isSecret(act) ? `secret_${stem}` : isPlainName ? stem : "password");
  }

  #declare(stem: string): string {
    const name = this.#free(stem);
    this.secrets[name] = { env: name.toUpperCase() };
    return name;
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

import { unescape as percentDecoded } from "node:querystring";
import { addressPasswords, fillTemplate, fold, splitName, templateNames, typedValues } from "../language/index.js";
import { isBareCode, isSecretFact, MASK, openSecret, Redactor, type Reveal } from "../secrets/index.js";
import { type Environment, SurefootError, snakeCase, truncate } from "../util/index.js";
import { commandsOf } from "./commands.js";
import { writtenPasswords } from "./passwords.js";
import { everyStep, shownTemplates } from "./script.js";
import type { Task } from "./task.js";
import type { SavedValue } from "./view.js";

/** For those who keep a run's values elsewhere, and must take out a password that was not declared as one. */
export interface PasswordListener {
  onPassword?(password: string, facts: string[]): void;
}

export interface Findings {
  saved: Record<string, SavedValue>;
  passwords: string[];
  /** The facts that have been typed. */
  placed: string[];
}

const LISTED = { facts: 50, length: 500 };

/** One word of six characters or more that has a letter, and is no e-mail address. */
const mayBePassword = (value: string): boolean => /^(?=.*\p{L})(?!.+@.+\.)\S{6,}$/u.test(value.slice(0, 200).trim());

/** A run's facts, secrets and saved values. Only `fillToType` and `httpCredentials` give a secret out. */
export class Values {
  readonly redactor = new Redactor();
  readonly #task: Task;
  readonly #facts = new Map<string, string>();
  readonly #secrets = new Map<string, Reveal>();
  readonly #saved = new Map<string, SavedValue>();
  /** Templates that the task's words show to be passwords. */
  #written: string[] = [];
  /** Passwords that no secret declares, each with the facts that give it. */
  readonly #passwords = new Map<string, string[]>();
  #onPassword: PasswordListener["onPassword"];
  #typed: Set<string> | undefined;
  /** The templates that the step in hand has yet to find a field for. Any of them may be a password. */
  unplaced = new Set<string>();
  /** The facts that have been typed into a field. */
  readonly #placed = new Set<string>();

  /** A supplied fact wins over the task's own fact or secret of that name. */
  constructor(task: Task, facts: Record<string, string>, env: Environment) {
    this.#task = task;
    for (const [name, source] of Object.entries(task.secrets)) {
      if (!Object.hasOwn(facts, name)) this.#secrets.set(name, openSecret(name, source, env, this.redactor));
    }
    for (const [name, value] of [...Object.entries(task.facts), ...Object.entries(facts)]) {
      if (value !== null && value !== undefined) this.#take(name, String(value), false);
    }
    this.readTask();
  }

  /** Finds the passwords in the task's words. A session's task grows, and is read again. */
  readTask(): void {
    this.#written = [...new Set(writtenPasswords(this.#task))];
    this.#hideWritten();
  }

  /** Makes a secret of a text that is a password by its place, whatever it was called. */
  hide(password: string, template?: string): void {
    if (password.trim() === "" || (template !== undefined && this.isSecret(template))) return;
    const givesIt = (name: string): boolean => this.#facts.get(name)?.trim() === password.trim();
    const facts = (template === undefined ? [...this.#facts.keys()] : templateNames(template)).filter(givesIt);
    const known = this.#passwords.get(password);
    if (known && facts.every((name) => known.includes(name))) return;
    this.#passwords.set(password, [...(known ?? []), ...facts]);
    // An address holds its password escaped.
    for (const form of [password, percentDecoded(password)]) this.redactor.add(form);
    this.#onPassword?.(password, facts);
  }

  /** Tells of each password that `hide` has met, and of those to come. */
  watchPasswords(listener: NonNullable<PasswordListener["onPassword"]>): void {
    this.#onPassword = listener;
    for (const [password, facts] of this.#passwords) listener(password, facts);
  }

  /** What the steps so far have brought to light, for a run that skips them. */
  findings(): Findings {
    return { saved: this.saved(), passwords: [...this.#passwords.keys()], placed: [...this.#placed] };
  }

  adopt({ saved, passwords, placed }: Findings): void {
    for (const password of passwords) this.hide(password);
    for (const name of placed) this.#placed.add(name);
    for (const [name, value] of Object.entries(saved)) this.save(name, value);
  }

  /** Those of `names` that are declared inputs with no value yet. */
  missing(names: string[]): string[] {
    const given = (name: string): boolean => this.#facts.has(name) || this.#secrets.has(name) || this.#saved.has(name);
    return [...new Set(names)].filter((name) => this.#task.facts[name] === null && !given(name));
  }

  /** Takes the answer to a pause. */
  supply(facts: Record<string, string>): void {
    const templates = [this.#task.url, this.#task.goal ?? "", ...everyStep(this.#task).flatMap(shownTemplates)];
    const shown = new Set(templates.flatMap(templateNames));
    for (const [name, value] of Object.entries(facts))
      this.#take(name, String(value), isBareCode(name) && !shown.has(name));
    this.#hideWritten();
  }

  /** Fills in facts and saved values. A secret stays as `${name}`; any other name with no value throws. */
  fill(template: string): string {
    return fillTemplate(template, (name) => (this.#secrets.has(name) ? undefined : this.#require(name)));
  }

  /** Like `fill`, for display: a name with no value stays as written. */
  show(template: string): string {
    return fillTemplate(template, (name) => this.#lookUp(name));
  }

  /** Fills in secrets too. A TOTP code is made now, and redacted from then on. */
  fillToType(template: string): { text: string; secret: boolean } {
    const text = fillTemplate(template, (name) => this.#secrets.get(name)?.() ?? this.#require(name));
    return { text, secret: this.isSecret(template) };
  }

  /** The task's `http_auth`, filled in. */
  httpCredentials(): { username: string; password: string } | undefined {
    const { httpAuth } = this.#task;
    if (!httpAuth) return undefined;
    const [username, password] = [this.fillToType(httpAuth.username).text, this.fillToType(httpAuth.password).text];
    this.hide(password);
    // A page may show the header that it got, and a short password is not found inside Base64.
    this.redactor.add(Buffer.from(`${username}:${password}`).toString("base64"));
    return { username, password };
  }

  isSecret(template: string): boolean {
    return templateNames(template).some((name) => this.#secrets.has(name));
  }

  save(name: string, value: SavedValue): void {
    this.#saved.set(name, value);
    this.#hideWritten();
  }

  get(name: string): SavedValue | undefined {
    return this.#saved.get(name) ?? this.#lookUp(name);
  }

  unset(name: string): void {
    this.#saved.delete(name);
  }

  saved(): Record<string, SavedValue> {
    return Object.fromEntries(this.#saved);
  }

  facts(): Record<string, string> {
    return Object.fromEntries(this.#facts);
  }

  /** A template has found its field, and so is known to be a password or not. */
  place(template: string): void {
    this.unplaced.delete(template);
    for (const name of templateNames(template)) this.#placed.add(name);
  }

  /** The facts as history shows them. One that is yet to be typed, and could pass for a password, is masked. */
  listedFacts(): Record<string, string> {
    this.#typed ??= new Set(everyStep(this.#task).flatMap(commandsOf).flatMap(typedValues).flatMap(templateNames));
    const isInDoubt = (name: string, value: string): boolean =>
      (this.#typed?.has(name) || this.#task.steps.length === 0) && !this.#placed.has(name) && mayBePassword(value);
    const shown = [...this.#facts].slice(0, LISTED.facts);
    return Object.fromEntries(
      shown.map(([name, value]) => [
        name,
        isInDoubt(name, value) ? MASK : truncate(this.redactor.text(value), LISTED.length),
      ]),
    );
  }

  secretNames(): string[] {
    return [...this.#secrets.keys()];
  }

  /** Every name that a further step may use. */
  names(): { known: string[]; secrets: string[] } {
    return {
      known: [...Object.keys(this.#task.facts), ...this.#facts.keys(), ...this.#saved.keys()],
      secrets: this.secretNames(),
    };
  }

  /** Facts, saved text and the fields of saved rows, as `row.field`. No secrets and no lists. */
  known(): Record<string, string> {
    const saved = [...this.#saved].flatMap(([name, value]) => {
      if (typeof value === "string") return [[name, value]];
      return Array.isArray(value) ? [] : Object.entries(value).map(([field, text]) => [`${name}.${field}`, text]);
    });
    return Object.fromEntries([...this.#facts, ...saved]);
  }

  #hideWritten(): void {
    for (const template of this.#written)
      if (templateNames(template).every((name) => this.#lookUp(name) !== undefined))
        this.hide(this.show(template), template);
  }

  #take(written: string, value: string, isCode: boolean): void {
    const name = written.normalize("NFC");
    if (isCode || isSecretFact(name, value) || Object.hasOwn(this.#task.secrets, name) || this.#secrets.has(name)) {
      this.#facts.delete(name);
      this.#secrets.set(name, openSecret(name, { value }, {}, this.redactor));
    } else {
      this.#facts.set(name, value);
      for (const password of addressPasswords(value)) this.hide(password);
    }
  }

  #lookUp(name: string): string | undefined {
    const direct = this.#saved.get(name) ?? this.#facts.get(name);
    if (direct !== undefined) return typeof direct === "string" ? direct : onlyField(direct);
    const [owner, field] = splitName(name);
    const row = this.#saved.get(owner);
    if (field === undefined || typeof row !== "object" || Array.isArray(row)) return undefined;
    if (Object.hasOwn(row, field)) return row[field];
    // The page chose the spelling of its columns: ${row.unit_price} finds "Unit price".
    const wanted = snakeCase(fold(field));
    return Object.entries(row).find(([column]) => snakeCase(fold(column)) === wanted)?.[1];
  }

  #require(name: string): string {
    const text = this.#lookUp(name);
    if (text !== undefined) return text;
    const [owner] = splitName(name);
    const row = this.#saved.get(owner);
    const fields = typeof row === "object" && !Array.isArray(row) ? Object.keys(row) : [];
    const hint =
      fields.length > 0
        ? `Use one of: ${fields.map((field) => `\${${owner}.${field}}`).join(", ")}.`
        : "Supply it as a fact, or check that the step which saves it has run.";
    throw new SurefootError(
      "missing_value",
      `\${${name}} has no ${row === undefined ? "value" : "single value"}.`,
      hint,
    );
  }
}

/** A row of a plain list has one field, and stands for it. */
function onlyField(value: Exclude<SavedValue, string>): string | undefined {
  const fields = Array.isArray(value) ? [] : Object.values(value);
  return fields.length === 1 ? fields[0] : undefined;
}

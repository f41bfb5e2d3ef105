import type { Session } from "../../browser/index.js";
import type { Control } from "../../page/index.js";
import type { Values } from "../../task/index.js";

/** A password that is shorter is only half typed, and would mask other text by chance. */
const SHORTEST_PASSWORD = 4;

/** What a person is typing into one field, a few keys at a time. A password becomes a secret before the page hears it. */
export class Typing {
  readonly #session: Session;
  readonly #values: Values;
  #field: { id?: string; text: string; unhide: (() => void)[] } | undefined;

  constructor(session: Session, values: Values) {
    this.#session = session;
    this.#values = values;
  }

  isIn(control: Control | undefined): boolean {
    return this.#field !== undefined && this.#field.id === control?.id;
  }

  /** Gives all that has gone into the field. */
  async add(control: Control | undefined, text: string): Promise<string> {
    if (!this.isIn(control)) await this.end();
    const field = this.#field ?? { id: control?.id, text: "", unhide: [] };
    this.#field = Object.assign(field, { text: field.text + text });
    if (control?.inputType !== "password" || !text) return field.text;
    // The field may send itself at any key. What it held before these was only a beginning, such as "admin".
    const held = await this.#session.snapshotter.typedPasswords();
    for (const unhide of field.unhide.splice(0)) unhide();
    for (const password of new Set([field.text, ...held.map((start) => start + text)]))
      if (password.length >= SHORTEST_PASSWORD) field.unhide.push(this.#values.redactor.addForNow(password));
    return field.text;
  }

  async end(): Promise<undefined> {
    const field = this.#field;
    this.#field = undefined;
    if (!field || !this.#session.isOpen) return;
    for (const password of await this.#session.snapshotter.typedPasswords())
      if (password.length >= SHORTEST_PASSWORD) this.#values.hide(password);
  }
}

import type { Redactor } from "../secrets/index.js";
import type { PageSnapshot } from "./snapshot.js";

declare const masked: unique symbol;

/** A page in which every secret is masked. Deciders, models and memory take no other. */
export type Redacted<Page extends PageSnapshot> = Page & { readonly [masked]: true };

export function redact<Page extends PageSnapshot>(page: Page, redactor: Pick<Redactor, "deep">): Redacted<Page> {
  return redactor.deep(page) as Redacted<Page>;
}

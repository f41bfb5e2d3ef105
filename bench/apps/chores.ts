import type { App } from "./instance.js";

/** A pattern is a stored record (see stores.ts) in which `{name}` is a fact and `*` is any text. */
export interface Chore {
  app: App;
  name: string;
  /** `given` chores come with the applications. `own` chores were written before the product had met these pages. */
  set: "given" | "own";
  /** From the repository's root, when it is not `tasks/APP/NAME.yaml`. */
  file?: string;
  /** Facts that replace the file's in the second run. */
  again?: Record<string, string>;
  /** Each pattern must match exactly one new record. */
  adds?: string[];
  /** Each pattern must match a record that has gone, and none that is left. */
  removes?: string[];
  /** Records that may come or go on the way, or as a consequence. */
  also?: string[];
  /** Records that the application saves by itself, with nothing pressed. */
  autosaves?: string[];
  /** The saved value, and what it must be in the first and the second run. */
  answer?: [name: string, first: RegExp, second: RegExp];
}

/** In running order: an application's chores share one instance, so reading comes first and deleting last. */
// biome-ignore format: a table reads best with one chore in a few lines
export const CHORES: Chore[] = [
  { app: "django", name: "read-order-total", set: "given", file: "examples/django-admin/read-order-total.yaml",
    again: { customer: "Alice" }, answer: ["total", /^45\.50$/, /^120\.00$/] },
  { app: "django", name: "find-email", set: "own", again: { customer: "Bob Stone" },
    answer: ["answer", /^carla@example\.test$/, /^bob@example\.test$/] },
  { app: "django", name: "largest-order", set: "own", again: { status: "Open" },
    answer: ["answer", /^A-1002$/, /^A-1001$/] },
  { app: "django", name: "add-order", set: "given", file: "examples/django-admin/add-order.yaml",
    again: { reference: "B-77", total: "12.5", customer: "Bob Stone" }, adds: ["order|{reference}|{customer}|open|{total}"] },
  { app: "django", name: "ship-order", set: "own", again: { order: "A-1003" },
    adds: ["order|{order}|*|shipped|*"], removes: ["order|{order}|*|open|*"] },
  { app: "django", name: "add-customer", set: "own", again: { customer: "Dev Patel", email: "dev@example.test" },
    adds: ["customer|{customer}|{email}"] },
  { app: "django", name: "delete-order", set: "given", file: "examples/django-admin/delete-order.yaml",
    removes: ["order|{reference}|*"] },

  { app: "dokuwiki", name: "find-allowance", set: "given", again: { term: "meal" }, answer: ["answer", /45 EUR/, /45 EUR/] },
  { app: "dokuwiki", name: "find-email", set: "own", again: { person: "Admin" },
    answer: ["answer", /^bob@example\.test$/, /^admin@example\.test$/] },
  { app: "dokuwiki", name: "add-on-call", set: "given", again: { line: "Week 3: Dev", summary: "rota" },
    adds: ["page|team:oncall|  * {line}"] },
  { app: "dokuwiki", name: "create-page", set: "own", again: { page: "team:parking", text: "Spaces 4 to 9 are ours." },
    adds: ["page|{page}|{text}"] },
  { app: "dokuwiki", name: "add-user", set: "own", again: { login: "dev", full_name: "Dev Patel", email: "dev@example.test" },
    adds: ["user|{login}|{full_name}|{email}|user"] },
  { app: "dokuwiki", name: "rename-self", set: "own", again: { full_name: "Head Gardener" },
    adds: ["user|admin|{full_name}|admin@example.test|admin,user"], removes: ["user|admin|Admin|*"] },
  { app: "dokuwiki", name: "remove-user", set: "own", removes: ["user|{login}|*"] },
  { app: "dokuwiki", name: "remove-page", set: "given", again: { page: "expenses" }, removes: ["page|team:{page}|*"] },

  { app: "gitea", name: "find-browser", set: "given", again: { term: "pricing" }, answer: ["answer", /Safari 17/, /Three tiers/] },
  { app: "gitea", name: "file-bug", set: "given", again: { title: "Menu flickers", text: "Only when scrolling" },
    adds: ["issue|{title}|{text}|0|0|0", "labelled|{title}|{label}"] },
  { app: "gitea", name: "comment", set: "own", again: { issue: "Checkout button overlaps footer", comment: "Also on tablets." },
    adds: ["comment|{issue}|{comment}"] },
  { app: "gitea", name: "close-issue", set: "own", again: { issue: "Checkout button overlaps footer" },
    adds: ["issue|{issue}|*|1|0|0"], removes: ["issue|{issue}|*|0|0|0"] },
  { app: "gitea", name: "add-milestone", set: "own", again: { title: "Second edition", due: "March 15, 2027" },
    adds: ["milestone|{title}|2027-03-15"] },
  { app: "gitea", name: "create-repository", set: "own", again: { repo: "recipes", about: "Friday lunches" },
    adds: ["repository|{repo}|{about}|1|0|0"], also: ["watch|{repo}"] },
  { app: "gitea", name: "delete-repository", set: "given", removes: ["repository|{repo}|*"], also: ["watch|{repo}"] },

  { app: "todomvc", name: "see-done", set: "given", answer: ["answer", /^Pay rent$/, /^Pay rent$/] },
  { app: "todomvc", name: "add", set: "given", again: { todo: "Renew passport" }, adds: ["todo|{todo}|false"] },
  { app: "todomvc", name: "tick-off", set: "own", again: { todo: "Buy milk" },
    adds: ["todo|{todo}|true"], removes: ["todo|{todo}|false"] },
  { app: "todomvc", name: "reword", set: "own", again: { todo: "Call the dentist", wording: "Call the vet" },
    adds: ["todo|{wording}|false"], removes: ["todo|{todo}|false"] },
  { app: "todomvc", name: "add-and-finish", set: "own", again: { first: "Sweep the yard", second: "Return the drill" },
    adds: ["todo|{first}|false", "todo|{second}|true"], also: ["todo|{second}|false"] },
  { app: "todomvc", name: "clear-done", set: "own", removes: ["todo|Pay rent|true"] },
  { app: "todomvc", name: "remove", set: "given", again: { todo: "Call the dentist" }, removes: ["todo|{todo}|*"] },

  { app: "wordpress", name: "find-opening-time", set: "given", again: { term: "weekdays" }, answer: ["answer", /9:30/, /9:30/] },
  { app: "wordpress", name: "publish-post", set: "given", again: { title: "New address", text: "Find us on Mill Lane." },
    adds: ["post|{title}|publish|{text}"], autosaves: ["post|{title}|draft|*"] },
  { app: "wordpress", name: "approve-comment", set: "own", adds: ["comment|{author}|1|*"], removes: ["comment|{author}|0|*"] },
  { app: "wordpress", name: "add-category", set: "own", again: { category: "Events", about: "Dates for the diary" },
    adds: ["category|{category}|{about}"] },
  { app: "wordpress", name: "change-tagline", set: "own", again: { tagline: "Notes and notices", day: "Sunday" },
    adds: ["option|blogdescription|{tagline}", "option|start_of_week|0"],
    removes: ["option|blogdescription|", "option|start_of_week|1"] },
  { app: "wordpress", name: "retitle-post", set: "own", again: { post: "Summer sale", title: "Summer offer" },
    adds: ["post|{title}|publish|*"], removes: ["post|{post}|*"] },
  { app: "wordpress", name: "delete-post", set: "given", again: { post: "Opening hours" },
    removes: ["post|{post}|*"], also: ["post|{post}|trash|*", "comment|Bob|*"] },
];

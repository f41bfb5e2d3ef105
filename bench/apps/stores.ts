import { execFile } from "node:child_process";
import { once } from "node:events";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import type { App, Instance } from "./instance.js";

/** What an application has stored that a person cares about, one `kind|field|…` line a record. */
export interface Store {
  records(): Promise<string[]>;
  /** Called before each task, which gets a browser with empty storage. */
  reset?(): void;
  close?(): void;
}

const DJANGO_RECORDS = `
  select 'customer', name, email from shop_customer;
  select 'order', reference, name, status, total from shop_order o left join shop_customer c on c.id = customer_id;
  select 'user', username, email, password, is_active, is_staff from auth_user;
  select 'group', name from auth_group;`;

const GITEA_RECORDS = `
  select 'repository', name, description, is_private, is_archived, is_template from repository;
  select 'issue', name, content, is_closed, milestone_id, is_locked from issue;
  select 'pinned', issue_id from issue_pin;
  select 'labelled', i.name, l.name from issue_label join issue i on i.id = issue_id join label l on l.id = label_id;
  select 'comment', i.name, c.content from comment c join issue i on i.id = issue_id where c.type = 0;
  select 'label', name from label;
  select 'milestone', name, date(deadline_unix, 'unixepoch', 'localtime') from milestone;
  select 'assignee', issue_id, assignee_id from issue_assignees;
  select 'star', name from star join repository r on r.id = repo_id;
  select 'watch', name from watch join repository r on r.id = repo_id where mode in (1, 3);
  select 'user', name, full_name, email from user;`;

const WORDPRESS_RECORDS = `
  select concat_ws('|', post_type, post_title, post_status, trim(regexp_replace(post_content, '<[^>]*>|\\n', '')))
    from wp_posts where post_type in ('post', 'page', 'attachment') and post_status != 'auto-draft';
  select concat_ws('|', 'comment', comment_author, comment_approved, left(comment_content, 17)) from wp_comments;
  select concat_ws('|', taxonomy, name, description) from wp_terms join wp_term_taxonomy using (term_id)
    where taxonomy in ('category', 'post_tag');
  select concat_ws('|', 'option', option_name, option_value) from wp_options where option_name in ('blogname',
    'blogdescription', 'start_of_week', 'users_can_register', 'default_role', 'date_format', 'time_format', 'template');
  select concat_ws('|', 'user', user_login, user_email, display_name) from wp_users;`;

const SEEDED_TODOS = ["todo|Buy milk|false", "todo|Pay rent|true", "todo|Call the dentist|false"];

async function lines(command: string, args: string[]): Promise<string[]> {
  const { stdout } = await promisify(execFile)(command, args);
  return stdout.split("\n").filter(Boolean);
}

function sqlite(file: string, query: string): Store {
  return { records: () => lines("sqlite3", ["-readonly", "-cmd", ".timeout 5000", file, query]) };
}

async function wikiRecords(folder: string): Promise<string[]> {
  const pages = join(folder, "data/pages");
  const records: string[] = [];
  for (const file of (await readdir(pages, { recursive: true })).filter((name) => name.endsWith(".txt"))) {
    const id = file.slice(0, -".txt".length).replaceAll("/", ":");
    const text = await readFile(join(pages, file), "utf8");
    records.push(...(text.match(/^.*\S/gm) ?? []).map((line) => `page|${id}|${line}`));
  }
  const users = await readFile(join(folder, "conf/users.auth.php"), "utf8");
  for (const line of users.match(/^\w.*/gm) ?? []) {
    const [login, _hash, ...details] = line.split(":");
    records.push(["user", login, ...details].join("|"));
  }
  return records;
}

/** TodoMVC stores only in the browser, so a script beside it reports each change of localStorage. */
async function todoStore(folder: string): Promise<Store> {
  let lists: Record<string, string[]> = {};
  const server = createServer((request, response) => {
    const [key, value] = JSON.parse(Buffer.from(request.url?.slice(1) ?? "", "hex").toString());
    lists[key] = JSON.parse(value).map((todo: Record<string, unknown>) => `todo|${todo.title}|${todo.completed}`);
    response.writeHead(204, { "access-control-allow-origin": "*", "cache-control": "no-store" }).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  // Synchronous, so that a report cannot be lost when the page closes; in hex, so that it reads as no verb.
  const reporter = `<script>{
    const store = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, value) {
      if (this.getItem(key) === value) return;
      store.call(this, key, value);
      const bytes = [...new TextEncoder().encode(JSON.stringify([key, value]))];
      const report = new XMLHttpRequest();
      report.open("GET", "http://127.0.0.1:${(server.address() as AddressInfo).port}/" +
        bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""), false);
      report.send();
    };
  }</script>`;
  for (const variant of ["react", "vue"]) {
    const page = join(folder, variant, "index.html");
    await writeFile(page, (await readFile(page, "utf8")).replace("</head>", `${reporter}</head>`));
  }
  return {
    records: async () => Object.values(lists).flat(),
    reset: () => {
      lists = { "react-todos": SEEDED_TODOS };
    },
    close: () => void server.close(),
  };
}

const STORES: Record<App, (folder: string) => Store | Promise<Store>> = {
  django: (folder) => sqlite(join(folder, "db.sqlite3"), DJANGO_RECORDS),
  dokuwiki: (folder) => ({ records: () => wikiRecords(folder) }),
  gitea: (folder) => sqlite(join(folder, "data/gitea.db"), GITEA_RECORDS),
  todomvc: todoStore,
  wordpress: (folder) => ({
    records: () =>
      lines("mariadb", ["--no-defaults", "-S", join(folder, "db.sock"), "-N", "wp", "-e", WORDPRESS_RECORDS]),
  }),
};

export async function openStore({ app, folder }: Instance): Promise<Store> {
  return STORES[app](folder);
}

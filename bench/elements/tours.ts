import { type App, SAMPLE_PASSWORD } from "../apps/instance.js";

/** Walks go by address and selector, so that the pages do not depend on the decider that they measure. */
export interface Visitor {
  go(path: string): Promise<void>;
  click(selector: string): Promise<void>;
  type(selector: string, text: string): Promise<void>;
  choose(selector: string, option: number): Promise<void>;
  key(key: string): Promise<void>;
  waitFor(selector: string): Promise<void>;
  /** Keeps what the page offers now, under a name that labels use. */
  keep(name: string): Promise<void>;
}

async function visit({ go, keep }: Visitor, pages: Record<string, string>): Promise<void> {
  for (const [name, path] of Object.entries(pages)) {
    await go(path);
    await keep(name);
  }
}

export const TOURS: Record<App, (visitor: Visitor) => Promise<void>> = {
  async django(visitor) {
    const { go, click, type, choose, keep } = visitor;
    await go("/admin/");
    await type("#id_username", "admin");
    await type("#id_password", SAMPLE_PASSWORD);
    await keep("login");
    await click("[type=submit]");
    await visit(visitor, {
      home: "/admin/",
      orders: "/admin/shop/order/",
      "new order": "/admin/shop/order/add/",
      customers: "/admin/shop/customer/",
      customer: "/admin/shop/customer/2/change/",
      user: "/admin/auth/user/1/change/",
      password: "/admin/password_change/",
      users: "/admin/auth/user/",
      order: "/admin/shop/order/3/change/",
    });
    await go("/admin/shop/order/?status__exact=cancelled");
    await click(".action-select");
    await choose("[name=action]", 1);
    await keep("order ticked");
    await click("[name=index]");
    await keep("deletion");
  },

  async dokuwiki(visitor) {
    const { go, click, type, keep } = visitor;
    await go("/doku.php?id=start&do=login");
    await type("[name=u]", "admin");
    await type("[name=p]", SAMPLE_PASSWORD);
    await keep("login");
    await click("#dw__login [type=submit]");
    await visit(visitor, {
      start: "/doku.php?id=start",
      results: "/doku.php?id=start&do=search&q=allowance",
      expenses: "/doku.php?id=team:expenses",
      editor: "/doku.php?id=team:oncall&do=edit",
      admin: "/doku.php?id=start&do=admin",
      users: "/doku.php?id=start&do=admin&page=usermanager",
      profile: "/doku.php?id=start&do=profile",
      media: "/doku.php?id=start&do=media",
      changes: "/doku.php?id=start&do=recent",
      access: "/doku.php?id=start&do=admin&page=acl",
    });
  },

  async gitea(visitor) {
    const { go, click, type, keep } = visitor;
    await go("/user/login");
    await type("#user_name", "alice");
    await type("#password", SAMPLE_PASSWORD);
    await keep("login");
    await click("form .primary.button");
    await visit(visitor, {
      dashboard: "/",
      repository: "/alice/website",
      issues: "/alice/website/issues",
      issue: "/alice/website/issues/1",
      "new issue": "/alice/website/issues/new",
      labels: "/alice/website/labels",
      "new repository": "/repo/create",
      profile: "/user/settings",
      account: "/user/settings/account",
      "new milestone": "/alice/website/milestones/new",
      "new organization": "/org/create",
      explore: "/explore/repos",
      settings: "/alice/old-prototype/settings",
    });
    await click("[data-modal='#delete-repo-modal']");
    await keep("deletion");
  },

  async todomvc({ go, click, type, key, keep }) {
    await go("/react/");
    await keep("react");
    await click("a[href='#/completed']");
    await keep("react completed");
    for (const variant of ["vue", "backbone", "angularjs"]) {
      await go(`/${variant}/`);
      for (const title of ["Water the plants", "Book flights", "Book hotel", "Send invoice 204"]) {
        await type("#new-todo, .new-todo", title);
        await key("Enter");
      }
      await keep(variant);
    }
  },

  async wordpress(visitor) {
    const { go, click, type, keep } = visitor;
    await go("/wp-login.php");
    await type("#user_login", "admin");
    await type("#user_pass", SAMPLE_PASSWORD);
    await keep("login");
    // By key, so that the pointer does not come to rest on a later page's rows.
    await visitor.key("Enter");
    await visit(visitor, {
      dashboard: "/wp-admin/",
      posts: "/wp-admin/edit.php",
      comments: "/wp-admin/edit-comments.php",
      tags: "/wp-admin/edit-tags.php?taxonomy=post_tag",
      "new user": "/wp-admin/user-new.php",
      settings: "/wp-admin/options-general.php",
      profile: "/wp-admin/profile.php",
      pages: "/wp-admin/edit.php?post_type=page",
      reading: "/wp-admin/options-reading.php",
      export: "/wp-admin/export.php",
      post: "/?p=4",
    });
    await go("/wp-admin/post-new.php");
    await visitor.waitFor(".components-modal__header button");
    await keep("welcome");
    await click(".components-modal__header button");
    await keep("editor");
  },
};

import { expect, test } from "vitest";
import { openSurefoot, testSite } from "../support/surefoot.js";

test("a login saves what the browser holds when the person has finished, and a task starts from it", async () => {
  let signedIn: () => void;
  const finished = new Promise<void>((resolve) => (signedIn = resolve));
  const site = await testSite({
    "/login": `<script>document.cookie = "session=abc; max-age=600"; fetch("/signed-in")</script>`,
    "/signed-in": () => {
      signedIn();
      return "";
    },
    "/account": "<h1>Account</h1>",
  });
  const surefoot = await openSurefoot();
  await surefoot.login(`${site.url}/login`, "shop", { finished, headed: false });
  const view = await surefoot.run({
    url: `${site.url}/account`,
    profile: "shop",
    steps: [{ verify: { text: "Account" } }],
  });
  expect(view.status).toBe("done");
  expect(site.at("/account").map(({ headers }) => headers.cookie)).toEqual(["session=abc"]);
});

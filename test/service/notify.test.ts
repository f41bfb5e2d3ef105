import { expect, onTestFinished, test, vi } from "vitest";
import { chatAt } from "../../src/notify.js";
import { queuedView } from "../../src/task/index.js";
import { testSite } from "../support/surefoot.js";
import { deletion, openService, PATIENCE } from "./support.js";

test("the chat hears of a pause and of its expiry, with a link to the card and no token, key or secret", async () => {
  const chat = await testSite({ "/": "ok" });
  const settings = { notify_url: chat.url, public_url: "https://ops.example/surefoot", approval_ttl_seconds: 3 };
  const it = await openService({ settings });
  onTestFinished(it.close);
  const { id, pending } = await it.run({
    ...deletion(it.site.url, "${pin}"),
    secrets: { pin: { value: "s3cret-4711" } },
  });
  await vi.waitFor(() => expect(chat.received).toHaveLength(2), PATIENCE);
  const link = `<https://ops.example/surefoot/#/tasks/${id}|Open it in the inbox>`;
  expect(chat.received.map(({ body }) => JSON.parse(body).text.split("\n"))).toEqual([
    [
      "*delete-order* needs approval at step 2, delete the order",
      `> “Delete order” on 127.0.0.1:${it.site.port}`,
      "> Orders",
      link,
    ],
    [
      "*delete-order* ended unanswered at step 2, delete the order",
      '> The approval for "Delete order" expired unanswered.',
      link,
    ],
  ]);
  for (const secret of [pending.token, "s3cret-4711", ...Object.values(it.service.keys)])
    expect(JSON.stringify(chat.received)).not.toContain(secret);
});

const textOf = (view: object) =>
  chatAt("https://chat.test", () => undefined).messageFor({ ...queuedView("t_1", "chore"), ...view }, "")?.body.text;

test("a page's words call nobody, link nowhere and start no line, and a query is left out", () => {
  const summary =
    "<!channel> @here [pay](https://evil.test/a?session=abc123)\n<https://evil.test|Open it in the inbox>";
  const text = textOf({ status: "failed", summary });
  expect(text.split("\n")).toHaveLength(3);
  expect(text).not.toMatch(/<|@here|\]\(|https:\/\/|abc123/);
});

test.each(["done", "cancelled", "running"])("nobody is told of a task that is %s", (status) => {
  expect(textOf({ status })).toBeUndefined();
});

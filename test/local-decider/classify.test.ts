import { expect, test } from "vitest";
import { challengeOn } from "../../src/decide/local/classify.js";
import { judge } from "../../src/decide/local/judging/judge.js";
import { reportIn } from "../../src/decide/local/report.js";
import { button, checkbox, field, page, text } from "./build.js";

test("a setting that names a captcha is not one", () => {
  const settings = page([checkbox("Enable reCAPTCHA on the contact form", { checked: false }), button("Save")]);
  expect(challengeOn(settings)).toBeUndefined();
  expect(challengeOn(page([checkbox("I'm not a robot", { checked: false })]))).toEqual({ kind: "captcha" });
});

test.each(["Sign in", "Войти", "ログイン"])("a page titled %j with a password field is a sign-in", (title) => {
  const fields = [field("1", { form: "f" }), field("2", { form: "f", inputType: "password" })];
  expect(challengeOn(page(fields, { title }))?.kind).toBe("login");
  expect(challengeOn(page(fields, { title: "Database settings" }))).toBeUndefined();
});

test.each([
  ["Saved with 0 errors. No problems were found.", false],
  ['Your alert "Payment failed" has been saved.', false],
  ["Nothing was saved.", true],
  ["Checked. The name wasn't saved.", true],
])("after a save, %j is a failure: %s", (notice, fails) => {
  expect(reportIn({ text: notice }, "click Save") === "failure").toBe(fails);
});

test.each([
  ["Expense rejected", "reject the expense", "success"],
  ["The expense was not rejected", "reject the expense", "failure"],
  ["Error report deleted", "delete it", "success"],
  ["Saved. You must confirm your address.", "save", "success"],
  ["Order placed", "pay", "success"],
  ["Complete. Matched: 0. Changed: 0.", "update prices", "failure"],
  ["2 of 3 invitations sent.", "send invitations", "failure"],
  ["3 of 3 invitations sent.", "send invitations", "success"],
  ["Saved. 3 of 10 seats used.", "save", "success"],
  ["Saved. The receipt was left out.", "save", "failure"],
  ["The question was skipped", "skip the question", "success"],
  ["Request denied. Bo will be told.", "decline the request", "success"],
  ["Access denied", "decline the request", "failure"],
  ["This invoice has not been sent yet.", "create the invoice", "unclear"],
  ["This invoice has not been sent yet.", "send the invoice", "failure"],
  ["You cannot edit it until it is reviewed.", "submit", "objection"],
  ["Limit reached", "save", "objection"],
  ["The period is closed", "save", "objection"],
  ["Please pick another day", "book", "objection"],
  ["This cannot be undone", "delete it", "unclear"],
  ["Wrong password for Failed Parts", "sign in", "failure"],
  ["Failed Parts", "save", "unclear"],
])("%j after %j reports %s", (text, action, report) => {
  expect(reportIn({ text }, action, ["Failed Parts"])).toBe(report);
});

test.each([
  ["the total is no more than 50", 0.05],
  ["the total is no less than 50", 0.95],
  ["the status is Missing", 0.95],
  ["an error is shown", 0.05],
])("%s", async (statement, verdict) => {
  const passages = [text("$60.00", { label: "Total" }), text("Missing", { label: "Status" })];
  expect(await judge(statement, page([], { passages, notices: ["Saved. 0 failed"] }))).toBe(verdict);
});

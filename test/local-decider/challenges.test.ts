import { expect, test } from "vitest";
import { challengeOn } from "../../src/decide/local/classify.js";
import { button, checkbox, field, page } from "./build.js";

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

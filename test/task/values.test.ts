import { afterEach, expect, test, vi } from "vitest";
import { isSecretFact, MASK } from "../../src/secrets/index.js";
import { parseTask, Values } from "../../src/task/index.js";
import { errorOf } from "./support.js";

const valuesOf = (task: object, facts = {}, env = {}) =>
  new Values(parseTask({ url: "https://a.test", goal: "g", ...task }), facts, env);

afterEach(() => vi.useRealTimers());

test("a supplied fact wins, and is never read as a template", () => {
  const values = valuesOf({ facts: { a: "1", b: "2" }, secrets: { key: { value: "s3cret" } } }, { b: "${key} $&" });
  expect(values.fillToType("$${a} ${ b }")).toEqual({ text: "$1 ${key} $&", secret: false });
});

test("only fillToType gives a secret out", () => {
  const values = valuesOf(
    { facts: { user: "ann" }, secrets: { key: { env: "KEY" } } },
    { db_password: "hunter22" },
    { KEY: "s3cret" },
  );
  expect(values.fillToType("${key}/${db_password}")).toEqual({ text: "s3cret/hunter22", secret: true });
  expect([values.fill("${key}"), values.show("${key}"), values.get("key")]).toEqual(["${key}", "${key}", undefined]);
  expect([values.facts(), values.known()]).toEqual([{ user: "ann" }, { user: "ann" }]);
  expect(values.secretNames()).toEqual(["key", "db_password"]);
  expect(values.redactor.text("s3cret hunter22")).toBe(`${MASK} ${MASK}`);
  expect(JSON.stringify(values)).not.toContain("s3cret");
});

test("a password written into a step is masked", () => {
  expect(valuesOf({ steps: [{ enter: { Password: "hunter22" } }] }).redactor.finds("hunter22")).toBe(true);
});

test("an unset secret is refused, unless a fact of its name is supplied", () => {
  const task = { secrets: { key: { env: "KEY" } } };
  expect(errorOf(() => valuesOf(task))).toMatchObject({
    code: "invalid_task",
    message: expect.stringContaining("KEY"),
  });
  expect(valuesOf(task, { key: "s3cret" }).fillToType("${key}")).toEqual({ text: "s3cret", secret: true });
});

// The seed and codes are the test vectors of RFC 6238.
const SEED = "GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ";
test.each([SEED, SEED.toLowerCase().replace(/.{4}/g, "$& "), `otpauth://totp/Shop:ann?secret=${SEED}`])(
  "a code is made from %s as it is typed",
  (seed) => {
    vi.useFakeTimers({ now: 59_000 });
    const values = valuesOf({ secrets: { code: { totp_env: "SEED" } } }, {}, { SEED: seed });
    expect(values.fillToType("${code}").text).toBe("287082");
    vi.setSystemTime(1_111_111_109_000);
    expect(values.fillToType("${code}").text).toBe("081804");
    expect(values.redactor.text(`287 082, 081804, ${SEED}`)).toBe(`${MASK}, ${MASK}, ${MASK}`);
  },
);

test("a bad seed is refused without being shown", () => {
  const { message, hint } = errorOf(() =>
    valuesOf({ secrets: { code: { totp_env: "SEED" } } }, {}, { SEED: "189018" }),
  );
  expect(message).toBe("SEED does not hold a TOTP seed.");
  expect(hint).not.toContain("189018");
});

test("an input is missing until it is supplied", () => {
  const values = valuesOf({ facts: { order: null, note: "" } });
  expect(values.missing(["order", "note", "other", "order"])).toEqual(["order"]);
  expect(errorOf(() => values.fillToType("${order}")).code).toBe("missing_value");
  expect(values.show("open ${order}")).toBe("open ${order}");
  values.supply({ order: "7" });
  expect([values.missing(["order"]), values.fill("${order}")]).toEqual([[], "7"]);
});

test("a code given at a pause is a secret, unless the script shows it", () => {
  const [typed, shown] = [
    valuesOf({ facts: { code: null } }),
    valuesOf({ facts: { code: null }, steps: ["open product ${code}"] }),
  ];
  for (const values of [typed, shown]) values.supply({ code: "482913" });
  expect([typed.isSecret("${code}"), shown.isSecret("${code}")]).toEqual([true, false]);
});

test("saved values, and a row's fields in any spelling", () => {
  const values = valuesOf({});
  values.save("total", "$5");
  values.save("rows", [{ a: "1" }]);
  values.save("row", { "Unit Price": "2", SKU: "x" });
  expect(values.fill("${total} ${row.unit_price} ${row.sku}")).toBe("$5 2 x");
  expect(values.known()).toEqual({ total: "$5", "row.Unit Price": "2", "row.SKU": "x" });
  expect(errorOf(() => values.fill("${row.constructor}")).hint).toBe("Use one of: ${row.Unit Price}, ${row.SKU}.");
  values.unset("row");
  expect(values.saved()).toEqual({ total: "$5", rows: [{ a: "1" }] });
});

test.each([
  "password",
  "newPassword",
  "PASSWORD2",
  "pwd",
  "admin_pass",
  "PIN",
  "api-key",
  "access_token",
  "otp",
  "sms code",
  "card_number",
  "cvc",
  "Contraseña",
  "mot de passe",
])("%s is named like a secret", (name) => expect(isSecretFact(name)).toBe(true));

test.each([
  "passenger",
  "passport",
  "boarding_pass",
  "shipping",
  "secretary",
  "password_hint",
  "card_holder",
  "zip_code",
  "code",
  "key",
])("%s is not", (name) => expect(isSecretFact(name, "1234")).toBe(false));

test("a card is a secret when it holds a card's number", () => {
  expect([isSecretFact("card", "4242 4242 4242 4242"), isSecretFact("card", "Fix the sign-in page")]).toEqual([
    true,
    false,
  ]);
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MASK, Redactor } from "../../src/secrets/index.js";

function redactorOf(...secrets: string[]) {
  const redactor = new Redactor();
  for (const secret of secrets) redactor.add(secret);
  return redactor;
}

const HTML = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };
const json = (text: string) => JSON.stringify(text).slice(1, -1);
const form = (text: string) => new URLSearchParams({ x: text }).toString().slice(2);
const ENCODINGS: Record<string, (text: string) => string> = {
  "as it is": (text) => text,
  "URL-encoded": encodeURIComponent,
  "URL-encoded in lower case": (text) => encodeURIComponent(text).replace(/%../g, (byte) => byte.toLowerCase()),
  "URL-encoded twice": (text) => encodeURIComponent(encodeURIComponent(text)),
  "form-encoded": form,
  "JSON-escaped": json,
  "JSON-escaped twice": (text) => json(json(text)),
  "escaped unit by unit": (text) =>
    text.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
  "JSON in a form": (text) => form(json(text)),
  "HTML-escaped": (text) => text.replace(/[&<>"']/g, (character) => HTML[character]),
  "as numeric entities": (text) =>
    [...text].map((character) => `&#x${character.codePointAt(0)?.toString(16)};`).join(""),
  decomposed: (text) => text.normalize("NFD"),
};

describe("text", () => {
  const secrets = fc
    .string({ unit: fc.constantFrom(..."abZ019 -+%&;#\\\"'<>/=.*($é密😀\n"), minLength: 6, maxLength: 90 })
    .filter((secret) => /\w/.test(secret));

  test.each(Object.keys(ENCODINGS))("masks any secret %s, and nothing around it", (name) => {
    const property = fc.property(secrets, (secret) => {
      const redactor = redactorOf(secret);
      const text = `«x%20y ${"|"}${ENCODINGS[name](secret)}| x&amp;y»`;
      expect(redactor.finds(text)).toBe(true);
      expect(redactor.text(text)).toBe(`«x%20y |${MASK}| x&amp;y»`);
    });
    fc.assert(property, { seed: 11, numRuns: 60 });
  });

  test("masks digits however they are regrouped", () => {
    const digits = fc.stringMatching(/^\d{6,19}$/);
    const gaps = fc.array(fc.constantFrom("", "", " ", "-", "\u00a0", " – "), { minLength: 19, maxLength: 19 });
    const regroup = (text: string, between: string[]) =>
      [...text].map((digit, index) => (index ? between[index] : "") + digit).join("");
    const property = fc.property(digits, gaps, gaps, (number, typed, shown) => {
      expect(redactorOf(regroup(number, typed)).text(`Card ${regroup(number, shown)}.`)).toBe(`Card ${MASK}.`);
    });
    fc.assert(property, { seed: 12, numRuns: 200 });
  });

  test.each(["a", "an", "ann"])("masks a secret inside the Base64 of %s:secret", (user) => {
    const masked = redactorOf("c0rrect-horse").text(btoa(`${user}:c0rrect-horse`));
    expect(masked.replace(MASK, "").length).toBeLessThan(10);
  });

  test("masks secrets that overlap, and one shown in capitals", () => {
    expect(redactorOf("abc123", "123xyz", "abc123xyz!").text("(abc123xyz!) ABC123")).toBe(`(${MASK}) ${MASK}`);
  });

  test("masks a long key", () => {
    const key = Array.from({ length: 2000 }, (_, index) => (index * 7919).toString(36)).join("");
    expect(redactorOf(key).text(`key=${key};`)).toBe(`key=${MASK};`);
  });

  test("masks a short secret only where it stands alone", () => {
    expect(redactorOf("admin", "123").text("Admin administration admin p%3Dadmin 41234 123")).toBe(
      `Admin administration ${MASK} p%3D${MASK} 41234 ${MASK}`,
    );
  });

  test("ignores a blank secret", () => {
    expect(redactorOf("", " ").empty).toBe(true);
  });
});

describe("deep", () => {
  test("masks every string, leaving the input and untouched parts as they are", () => {
    const input = {
      notes: ["is s3cret-pw"],
      fields: { "s3cret-pw": "a" },
      other: { box: [1, 2] },
      bytes: Buffer.from("a"),
    };
    const output = redactorOf("s3cret-pw").deep(input);
    expect(output).toMatchObject({ notes: [`is ${MASK}`], fields: { [MASK]: "a" } });
    expect(Object.keys(output.fields)).toEqual([MASK]);
    expect(input.notes).toEqual(["is s3cret-pw"]);
    expect(output.other).toBe(input.other);
    expect(output.bytes).toBe(input.bytes);
  });

  test("an ordinary word as a secret leaves the structure whole", () => {
    const redactor = redactorOf("done", "button", "password", "form", "12", "timeout", "2027");
    const structure = {
      status: "done",
      error: { code: "timeout" },
      pending: { token: "abcdefghij-12-klmnopqrstuv", expires_at: "2027-01-04T10:12:00Z" },
      controls: [{ id: "e12", role: "button", inputType: "password", region: "form", form: "f12" }],
    };
    expect(redactor.deep(structure)).toEqual(structure);
    expect(redactor.deep({ label: "done", region: "form: done" })).toEqual({ label: MASK, region: `form: ${MASK}` });
  });

  test("data that only looks like structure is masked", () => {
    expect(redactorOf("done").deep({ values: { rows: [{ status: "done" }] } })).toEqual({
      values: { rows: [{ status: MASK }] },
    });
    expect(redactorOf("s3cret-pw", "123456").deep({ id: "s3cret-pw", code: "123456" })).toEqual({
      id: MASK,
      code: MASK,
    });
  });

  test("does nothing when there is no secret", () => {
    const untouchable = new Proxy({}, { ownKeys: () => expect.unreachable() });
    expect(new Redactor().deep(untouchable) === untouchable).toBe(true);
  });
});

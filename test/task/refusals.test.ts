import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkTask, loadTask, parseTask, parseTaskText, TASK_LIMITS } from "../../src/task/index.js";
import { SurefootError } from "../../src/util/index.js";
import { errorOf, folderWith, refusalOf, START, script } from "./support.js";

const withKeys = (lines: string) => `${START}goal: shop\n${lines}`;
const withSecret = (...lines: string[]) => `${script(...lines)}secrets:\n  key: { env: KEY }`;
const EXTRACT = "- extract: { what: orders, into: orders }";

describe("an invalid task is refused with its line, cause and fix", () => {
  test.each<[string, string, number, RegExp]>([
    ["an empty file", "", 1, /empty/],
    ["no url", "goal: shop", 1, /"url" is missing/],
    ["nothing to do", START, 1, /neither steps nor a goal/],
    ["a url with no scheme", "goal: g\nurl: shop.test", 2, /url: https:\/\/shop.test/],
    ["a file url", "goal: g\nurl: file:///etc/hosts", 2, /starts with https/],
    ["a site from a fact", "goal: g\nurl: https://${host}/", 2, /cannot come from a fact/],
    ["a script address", script("- browse: javascript:void(0)"), 3, /only http and https/],
    ["a misspelt key", withKeys("secerts: {}"), 3, /Did you mean secrets\?/],
    ["a misspelt kind", script("- a", "- entr: { a: b }"), 4, /Did you mean enter\?/],
    ["another tool's kind", script("- goto: /a"), 3, /Did you mean browse\?/],
    ["a misspelt inner key", script("- read:", "    what: a", "    intoo: b"), 5, /Did you mean into\?/],
    ["a misspelt comparison", script("- verify: { value: a, bellow: 3 }"), 3, /Did you mean below\?/],
    ["no comparison", script("- verify: { value: a }"), 3, /below, above or equals/],
    ["two conditions in one", script("- verify: { text: a, url: b }"), 3, /or one of/],
    ["a missing key", script("- read: { what: a }"), 3, /"into" is missing/],
    [
      "an unknown type of value",
      script("- read: { what: a, into: a, as: colour }"),
      3,
      /one of number, money.*"colour"/,
    ],
    ["a bad pattern", script("- read:", "    what: a", "    into: a", "    pattern: '(a'"), 6, /Unterminated group/],
    ["a field with no description", script("- extract: { what: a, into: a, fields: { sent: } }"), 3, /"sent"/],
    ["two kinds in one step", script("- do: a", "  press: Tab"), 3, /both do and press/],
    ["a body that is not indented", script("- read:", "  what: a"), 4, /Indent/],
    ["then beside if", script("- if: it rains", "  then: [a]"), 4, /then belongs inside if/],
    ["a fixed sleep", script("- wait_for: 5 seconds"), 3, /not a length of time/],
    ["an empty step", script("-", "- a"), 3, /empty/],
    ["a field with no value", script("- enter: { a: }"), 3, /"" to clear/],
    ["a bad timeout", script("- do: a", "  timeout_seconds: soon"), 4, /number of seconds/],
    ["a bad key", script("- press: Entr"), 3, /Did you mean Enter\?/],
    ["a bad modifier", script("- press: Contrl+a"), 3, /Did you mean Control\?/],
    ["a button for a key", script("- press: Save"), 3, /write the sentence "press Save"/],
    ["a url in allow", withKeys("allow:\n  - a.test\n  - https://sso.test/in"), 5, /only the host: sso.test/],
    ["everything in allow", withKeys('allow: ["*"]'), 3, /host:port/],
    ["a bad port in allow", withKeys("allow: [a.test:99999]"), 3, /not a valid host/],
    ["a profile that is a path", withKeys("profile: ../other"), 3, /letters, digits/],
    ["an approval", withKeys("approve_all: true"), 3, /cannot carry an approval/],
    ["an approval on a step", script("- do: pay", "  approved: true"), 4, /cannot carry an approval/],
    ["an unknown name", `${script("- open ${invoce}")}facts: { invoice: 1 }`, 3, /Did you mean \$\{invoice\}\?/],
    ["an unknown name in the goal", `${START}goal: pay \${invoice}`, 2, /--fact/],
    ["a name used too early", script("- open ${a}", "- read: { what: a, into: a }"), 3, /A later step saves it/],
    [
      "a row outside its loop",
      script(EXTRACT, "- for_each: { in: orders, as: row, steps: [a] }", "- open ${row.id}"),
      5,
      /only inside/,
    ],
    ["a list as text", script(EXTRACT, "- open ${orders}"), 4, /whole list/],
    [
      "a loop over no list",
      script(EXTRACT, "- for_each: { in: order, as: row, steps: [a] }"),
      4,
      /Did you mean orders\?/,
    ],
    ["an unclosed name", script("- open ${a"), 3, /never closed/],
    ["a secret in a sentence", withSecret("- type ${key} into the box"), 3, /only as an enter value/],
    ["a secret in an address", withSecret("- browse: /?k=${key}"), 3, /only as an enter value/],
    ["a secret as a field's name", withSecret('- enter: { "${key}": a }'), 3, /only as an enter value/],
    [
      "a secret in a nested condition",
      withSecret("- if:", "    condition: a", "    then:", '      - verify: { text: "${key}" }'),
      6,
      /enter value/,
    ],
    ["saving over a secret", withSecret("- read: { what: a, into: key }"), 3, /is a secret/],
    ["an unquoted colon in a sentence", script("- open the item: Widget"), 3, /unquoted colon/],
    ["an unquoted colon in a value", script("- read:", "    what: Total: due"), 4, /unquoted colon/],
    ["an unquoted name in braces", script("- enter: { email: ${email} }"), 3, /needs quotes/],
    ["an unquoted comma in braces", withKeys("facts: { name: Smith, Ann }"), 3, /comma ends the value/],
    ["an unquoted # in a sentence", script("- open issue #2"), 3, /start of a comment/],
    ["an unquoted # and a number", script("- open order # 1042"), 3, /start of a comment/],
    ["an unquoted colour", withKeys("facts:\n  colour: #ff0000"), 4, /start of a comment/],
    ["an unquoted *", withKeys("allow: [*.a.test]"), 3, /alias.*quotes/],
    ["an unquoted !", withKeys("facts:\n  a: !urgent"), 4, /tag.*quotes/],
    ["an unquoted &", withKeys("facts:\n  a: &Co Ltd"), 4, /anchor.*quotes/],
    ["an unquoted @", withKeys("facts:\n  a: @ann"), 4, /in quotes/],
    ["a colon with no space", script("- press:Enter"), 3, /no space after it/],
    ["a key with no space", "url:https://a.test\ngoal: g", 1, /no space after it/],
    ["a quote left open", script('- "sign in', "- b", "- c"), 3, /never closed/],
    ["text after a quote", script('- "Save" button'), 3, /must end with it/],
    ["curly quotes around a value", withKeys("facts:\n  zip: “01234”"), 4, /Curly quotes/],
    ["a tab as indentation", `${script("- a")}\t- b`, 4, /tab/],
    ["no-break spaces as indentation", `${START}steps:\n\u00a0\u00a0- a`, 3, /no-break/],
    ["a no-break space after a key", `url:\u00a0https://a.test\ngoal: g`, 1, /no-break/],
    ["a no-break space in a step", script("- press:\u00a0Enter"), 3, /no-break/],
    ["a Markdown fence", `\`\`\`yaml\n${script("- a")}\`\`\``, 1, /code fence/],
    ["a dash out of line", script("- a", "  - b"), 4, /line the dashes up/],
    ["a key given twice", withKeys("url: https://b.test"), 3, /given twice/],
    ["a key given twice in two spellings", withKeys("Goal: other"), 3, /given twice/],
    ["two documents", `${withKeys("")}---\n${withKeys("")}`, 3, /a file of its own/],
    ["JSON with no comma", '{\n"url": "https://a.test"\n"goal": "g"\n}', 3, /not valid JSON/],
    ["JSON with a comment", '{\n// mine\n"url": "https://a.test"\n}', 2, /not a comment/],
    ["JSON with a comment among steps", '{"url": "https://a.test", "steps": [\n// first\n"a"]}', 2, /not a comment/],
  ])("%s", (_, text, line, expected) => {
    const { code, message, hint } = refusalOf(text);
    expect(code).toBe("invalid_task");
    expect(message).toMatch(new RegExp(`^t\\.yaml:${line}: `));
    expect(`${message} ${hint}`).toMatch(expected);
  });

  test("a supplied fact counts as declared, and as a secret when it is named like one", () => {
    expect(() => checkTask(parseTaskText(script("- open ${invoice}")), { invoice: "1" })).not.toThrow();
    expect(refusalOf(script("- search for ${password}"), { password: "x" }).message).toContain("is a secret");
  });

  test.each([
    "secrets:\n  key: hunter22",
    "secrets: hunter22",
    "secrets:\n  key: { env: hunter22! }",
    "secrets:\n  key: { value: a, hunter22 }",
    "secrets:\n  key: { value:hunter22 }",
    'secrets:\n  key: { value: "a" hunter22 }',
    "facts:\n  password: *hunter22",
    "facts:\n  password: |hunter22",
    "facts:\n  password: a #hunter22",
    "facts: { password:hunter22 }",
  ])("a refusal does not repeat what may be a secret: %j", (lines) => {
    const { message, hint } = refusalOf(withKeys(lines));
    expect(`${message} ${hint}`).not.toContain("hunter22");
  });

  test("no text or object makes the parser throw anything else", () => {
    const pieces = fc.constantFrom(
      ..."- |  |\n|: |{|}|[|]|, |? |&a |*a|!|#|'|\"|${|a|1|if|then|enter|read|verify|text|steps|constructor|__proto__".split(
        "|",
      ),
    );
    const texts = fc
      .array(pieces, { maxLength: 14 })
      .map((parts) => () => parseTaskText(`${START}steps:\n- ${parts.join("")}`));
    const keys = fc.constantFrom(
      "do",
      "enter",
      "read",
      "what",
      "into",
      "if",
      "condition",
      "then",
      "verify",
      "text",
      "optional",
      "toString",
    );
    const objects = fc
      .anything({ key: keys, withDate: true })
      .map((step) => () => parseTask({ url: "https://a.test", steps: [step] }));
    const property = fc.property(fc.oneof(texts, objects), (parse) => {
      try {
        checkTask(parse(), {});
      } catch (error) {
        expect(error).toBeInstanceOf(SurefootError);
      }
    });
    fc.assert(property, { seed: 7, numRuns: 2000 });
  });
});

describe("limits", () => {
  const ofSteps = (count: number) => ({ url: "https://a.test", steps: Array(count).fill("next") });
  const nested = (levels: number): unknown =>
    levels === 0 ? "a" : { repeat_until: { condition: "c", steps: [nested(levels - 1)] } };

  test("steps", () => {
    expect(parseTask(ofSteps(TASK_LIMITS.steps)).steps).toHaveLength(TASK_LIMITS.steps);
    expect(errorOf(() => parseTask(ofSteps(TASK_LIMITS.steps + 1))).message).toContain("limit of 10000 steps");
  });

  test("nesting", () => {
    expect(parseTask({ url: "https://a.test", steps: [nested(10)] }).steps).toHaveLength(1);
    expect(errorOf(() => parseTask({ url: "https://a.test", steps: [nested(11)] })).message).toContain(
      "limit of 10 levels",
    );
    expect(refusalOf(script(`- ${"[".repeat(5000)}`)).message).toContain("limit of 40 levels");
    expect(refusalOf("[".repeat(1_000_000)).message).toContain("limit of 40 levels");
  });

  test("size", async () => {
    const file = join(
      folderWith({ "big.yaml": withKeys(`description: ${"é".repeat(TASK_LIMITS.bytes)}`) }),
      "big.yaml",
    );
    await expect(loadTask(file)).rejects.toThrow("limit of 1 MiB");
  });

  test("values", () => {
    expect(refusalOf(withKeys(`allow: [${"a,".repeat(200_000)}]`)).message).toContain("limit of 100000 values");
  });

  test("an alias bomb", () => {
    const levels = Array.from({ length: 12 }, (_, level) => `- &a${level + 1} [${Array(9).fill(`*a${level}`)}]`);
    expect(refusalOf(script("- &a0 [x]", ...levels)).message).toContain("limit of 100000 values");
    expect(refusalOf(script(`- &long ${"x".repeat(100_000)}`, ...Array(20).fill("- *long"))).message).toContain(
      "limit of 1 MiB",
    );
  });

  test("a cycle", () => {
    const steps: unknown[] = [];
    steps.push(steps);
    expect(errorOf(() => parseTask({ url: "https://a.test", steps })).message).toContain("nested deeper");
    expect(refusalOf(script("- &a [*a]")).message).toContain("nested deeper");
  });
});

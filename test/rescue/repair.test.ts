import { expect, test } from "vitest";
import { repairTaskText } from "../../src/rescue/index.js";
import { allSteps, parseSteps, parseTaskText, stepInput } from "../../src/task/index.js";

const FILE = `# Weekly chore
url:   https://shop.test   # staging
facts: { zip: 01234 }
steps:
  # First the list
  - next   # twice
  - enter:
      # five digits
      postcode: \${zip}

  - if:
      condition: { text: More }
      then:
      -   next
  - verify: { text: 'Saved' }
`;

function repair(text: string, index: number, input: unknown[], keep = false) {
  const failed = allSteps(parseTaskText(text, "chore.yaml").steps)[index];
  const steps = parseSteps(input, { known: ["zip"], secrets: [] });
  return repairTaskText(text, [{ failed, replacement: keep ? [...steps, failed] : steps }], "chore.yaml");
}

test("changes only the step that failed, and keeps its comment", () => {
  const { text, diff } = repair(FILE, 0, ["open: More", "click Forward"]);
  expect(text).toBe(FILE.replace("- next   #", '- "open: More"\n  - click Forward   #'));
  expect(diff).toMatch(/^--- chore.yaml\n\+\+\+ chore.yaml\n@@.*\n- {2}- next {3}# twice\n\+/s);
});

test("tells a nested step from an equal one", () => {
  expect(repair(FILE, 3, ["a", "b"]).text).toBe(FILE.replace("-   next", "-   a\n      -   b"));
});

test("keeps the comments inside a replaced step", () => {
  expect(repair(FILE, 1, [{ enter: { "ZIP code": "${zip}" } }]).text).toContain(
    '  # five digits\n  - enter: { ZIP code: "${zip}" }\n\n  - if:',
  );
});

test("leaves a kept step as it was written", () => {
  expect(repair(FILE, 4, ["save"], true).text).toBe(FILE.replace("  - verify", "  - save\n  - verify"));
});

test("makes a skipped step optional", () => {
  expect(repair(FILE, 0, []).text).toContain("  - do: next\n    optional: true   # twice");
});

test("keeps a byte order mark and Windows line ends", () => {
  const saved = (text: string) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
  expect(repair(saved(FILE), 1, ["a", "b"]).text).toBe(saved(repair(FILE, 1, ["a", "b"]).text));
});

test.each([0, 2])("keeps JSON as JSON (indent %i)", (indent) => {
  const json = JSON.stringify({ url: "https://shop.test", steps: ["a", { press: "Enter" }, "c"] }, null, indent);
  const { text } = repair(json, 1, ["x", { enter: { y: "007" } }]);
  expect(JSON.parse(text).steps).toEqual(["a", "x", { enter: { y: "007" } }, "c"]);
  expect(parseTaskText(text).steps.map(stepInput)).toEqual(JSON.parse(text).steps);
});

test("refuses when the file no longer has the step", () => {
  const [failed] = parseTaskText(FILE).steps;
  expect(() => repairTaskText(FILE.replaceAll("next", "on"), [{ failed, replacement: [] }])).toThrow(/not in the task/);
});

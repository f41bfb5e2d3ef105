import { expect, test } from "vitest";
import { newUser, TOKEN } from "../cli/support.js";
import { readPage, shellLines, wordsOf } from "./pages.js";

test("the guide's task stops where it says, takes an answer and an approval, and then runs its spreadsheet", async () => {
  const guide = readPage("docs/guide.md");
  const user = newUser({ PRACTICE_PASSWORD: "practice-makes-perfect", SUREFOOT_STEP_TIMEOUT_SECONDS: "5" });
  const [url] = await user.start("demo", "--site", "--port", "0").shows(/http:[\w/.:]+(?=\s)/);
  user.write("add.yaml", guide.blocks("yaml")[0].replace("http://127.0.0.1:4242", url));
  user.write("suppliers.csv", guide.blocks("csv")[0]);
  const [first, second, batch] = shellLines(guide)
    .filter((line) => line.startsWith("npx surefoot run "))
    .map((line) => wordsOf(line.replace("chores/", "")).slice(2));

  const running = user.start(...first);
  const [, number, id] = await running.shows(/(\d) {2}link "Suppliers"[\s\S]*surefoot continue (\S+) /);
  await user.run("continue", id, "--pick", number);
  await user.run("approve", (await running.shows(TOKEN))[1]);
  expect((await running.ended).code).toBe(0);

  expect(await user.run(...second)).toMatchObject({ code: 0, stdout: expect.stringContaining("memory") });
  expect((await user.run(...batch)).stdout).toContain("2 done");
  expect((await user.run(...batch)).stdout).toContain("skipping 2 rows");
});

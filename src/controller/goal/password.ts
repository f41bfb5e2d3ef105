import type { Task } from "../../task/index.js";

const WORD = "pass(?:word|phrase|code)";
const QUOTED = String.raw`(?<lead>\b${WORD}(?: is| to| of|:)? )(?:["“](?<double>[^"”]+)["”]|['‘](?<single>\S+)['’])`;
/** Unquoted, a word is the password only where the sentence is plainly giving one. */
const BARE = String.raw`(?<cue>(?:\b(?:with|and|using|enter|type)|,) (?:the |my )?${WORD}(?: is|:)? )(?!(?:and|then|from|in|into|for|to|field|box|as|that|reset)\b)(?<bare>[^\s"“'‘]\S*?)(?=[.,;]?(?:\s|$))`;
const PASSWORD = new RegExp(`${QUOTED}|${BARE}`, "gi");

/** A password written into a goal becomes a secret, so that no model, log or saved script gets it. */
export function withPasswordLifted(task: Task): Task {
  if (task.goal === undefined) return task;
  const secrets = { ...task.secrets };
  const goal = task.goal.replace(PASSWORD, (whole, ...rest) => {
    const { lead, cue, double, single, bare } = rest.at(-1);
    const value: string = double ?? single ?? bare;
    if (value.includes("${")) return whole;
    let name = "password";
    for (let count = 2; name in secrets || name in task.facts; count++) name = `password_${count}`;
    secrets[name] = { value };
    return `${lead ?? cue}\${${name}}`;
  });
  return { ...task, goal, secrets };
}

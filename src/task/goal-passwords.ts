import { replacePasswords } from "../language/index.js";
import type { Task } from "./task.js";

/** A password written into a goal becomes a secret, so that no model, log or saved script gets it. */
export function withPasswordLifted(task: Task): Task {
  if (task.goal === undefined) return task;
  const secrets = { ...task.secrets };
  const goal = replacePasswords(task.goal, (value) => {
    let name = "password";
    for (let count = 2; name in secrets || name in task.facts; count++) name = `password_${count}`;
    secrets[name] = { value };
    return `\${${name}}`;
  });
  return { ...task, goal, secrets };
}

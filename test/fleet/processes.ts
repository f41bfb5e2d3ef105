import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** The built command line, as a process of its own. `ready` gives what the pattern matched in its output. */
export function startCommand(args: string[], env: Record<string, string | undefined>, pattern: RegExp) {
  const child = spawn(process.execPath, [CLI, ...args], { env });
  const exited = once(child, "exit").then(([code]) => code as number | null);
  let output = "";
  const ready = new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (chunk) => {
        output += chunk;
        const match = pattern.exec(output);
        if (match) resolve(match[0]);
      });
    }
    exited.then(() => reject(new Error(`surefoot ${args[0]} exited:\n${output}`)));
  });
  ready.catch(() => {});
  return {
    child,
    ready,
    exited,
    output: () => output,
    stop(signal: NodeJS.Signals) {
      child.kill(signal);
      return exited;
    },
  };
}

export type Command = ReturnType<typeof startCommand>;

import type { Command } from "commander";
import { flagOf, SETTING_FLAGS } from "../setting-flags.js";

/** Takes the command's arguments in order, then its options. Resolves with the exit code, or nothing for 0. */
type Handler = (...input: never[]) => Promise<unknown>;

/** An action that loads its command only when it runs, so that no command pays for another's libraries. */
export function lazily(load: () => Promise<{ default: Handler }>): (this: Command) => Promise<void> {
  return async function (this: Command): Promise<void> {
    const { default: handler } = await load();
    const options = { ...this.opts(), settings: givenSettings(this.parent ?? this) };
    const code = await handler(...([...this.processedArgs, options] as never[]));
    if (typeof code === "number") process.exitCode = code;
  };
}

function givenSettings(program: Command): Record<string, string> {
  return Object.fromEntries(
    Object.keys(SETTING_FLAGS).flatMap((name) => {
      const option = program.options.find(({ long }) => long === flagOf(name));
      const value = option && program.getOptionValue(option.attributeName());
      return value === undefined ? [] : [[name, String(value)]];
    }),
  );
}

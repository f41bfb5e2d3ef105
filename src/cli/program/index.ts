import { Command, Option } from "commander";
import { packageInfo } from "../../util/index.js";
import { type CommonOptions, SETTING_FLAGS } from "../setting-flags.js";
import { addCommands } from "./commands.js";

const { version, description } = packageInfo();

const EXAMPLES = `
Start with:
  surefoot demo
  surefoot run pay-invoice.yaml --fact invoice=INV-1042

Every setting is also a flag, such as --decision-model local. "surefoot --help-settings" lists them.`;

export const program = new Command("surefoot")
  .description(description)
  .version(version)
  .option("--help-settings", "list the settings that can be given as flags")
  .exitOverride()
  .configureHelp({
    subcommandTerm: (command) => `${command.name()} ${command.usage().replace("[options]", "").trim()}`,
  })
  .showHelpAfterError("Add --help to see the usage.")
  .addHelpText("after", EXAMPLES);

const settings = Object.entries(SETTING_FLAGS).map(([name, about]) => ({
  name,
  option: new Option(`--${name.replaceAll("_", "-")} <value>`, about),
}));
for (const { option } of settings) program.addOption(option.hideHelp());
program.on("option:help-settings", () => {
  for (const { option } of settings) option.hideHelp(false);
  program.configureHelp({ visibleCommands: () => [] }).help();
});

/** Flags are text, which the settings reader converts and checks as it does the environment. */
function givenSettings(): CommonOptions["settings"] {
  const values = settings.map(({ name, option }) => [name, program.getOptionValue(option.attributeName())]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

addCommands(program, givenSettings);

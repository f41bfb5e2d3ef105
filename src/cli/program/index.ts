import { createRequire } from "node:module";
import { Command, Option } from "commander";
import { flagOf, SETTING_FLAGS } from "../setting-flags.js";
import { addAnswerCommands } from "./answering.js";
import { addCatalogueCommands } from "./catalogue.js";
import { addRunCommands } from "./running.js";
import { addServiceCommands } from "./serving.js";
import { addUpkeepCommands } from "./upkeep.js";

const { version, description } = createRequire(import.meta.url)("surefoot/package.json");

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

const settings = Object.entries(SETTING_FLAGS).map(([name, about]) => new Option(`${flagOf(name)} <value>`, about));
for (const option of settings) program.addOption(option.hideHelp());
program.on("option:help-settings", () => {
  for (const option of settings) option.hideHelp(false);
  program.configureHelp({ visibleCommands: () => [] }).help();
});

addRunCommands(program.commandsGroup("Run:"));
addAnswerCommands(program.commandsGroup("Answer a task that waits:"));
addServiceCommands(program.commandsGroup("Take tasks from programs and agents:"));
addUpkeepCommands(program.commandsGroup("Write tasks and look after them:"));
program.helpCommand("help [command]", "show a command's flags");
addCatalogueCommands(program.commandsGroup("Find a task, tool or skill:"));

import type { StepOf } from "../../task/index.js";
import type { Found, Target } from "../turn/choose-control.js";
import { Finder } from "../turn/find.js";
import type { Turn } from "../turn/turn.js";
import { setValue } from "../widgets/choose.js";

const PRESSES_KEY = /^(press|hit) (the )?(enter|return|tab|escape|arrow)/i;

export async function enterStep(turn: Turn, step: StepOf<"enter">): Promise<void> {
  const { values } = turn.run;
  const { next } = turn.setting;
  const keyFollows = next?.kind === "press" || (next?.kind === "do" && PRESSES_KEY.test(next.text));
  const isSecret = (value: string): boolean => values.isSecret(value) || values.redactor.finds(value);
  const fields = step.fields.map(({ field, value }) => {
    const target: Target = { use: "type", text: field, value: isSecret(value) ? undefined : values.fill(value) };
    return { target, value };
  });
  const finder = new Finder(turn);
  for (const [at, { target, value }] of fields.entries()) {
    const later = fields.slice(at + 1).map((field) => field.target);
    const fill = (found: Found): Promise<boolean> =>
      setValue(turn, found, {
        text: values.fillToType(value).text,
        secret: isSecret(value),
        stay: keyFollows && later.length === 0,
      });
    finder.passOver((await finder.use(target, fill, later)).control);
  }
}

import { z } from "zod";
import { parseSteps, type Step } from "../task/index.js";
import type { Names } from "./advisers.js";

// Strict mode wants every property required and no free keys, so a model writes steps in a flat form of its own.
// What the form has no place for, a model cannot ask for: selectors, uploads, files, timeouts, sites and budgets.

const text = z.string();

const stepSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.enum(["do", "stop_before"]), text }),
  z.strictObject({ kind: z.enum(["enter"]), field: text, value: text }),
  z.strictObject({ kind: z.enum(["choose"]), what: text, option: text }),
  z.strictObject({ kind: z.enum(["press"]), key: text }),
  z.strictObject({ kind: z.enum(["browse"]), url: text }),
  z.strictObject({ kind: z.enum(["read"]), what: text, into: text }),
  z.strictObject({ kind: z.enum(["extract"]), what: text, into: text, next: text.nullable() }),
  z.strictObject({ kind: z.enum(["pick"]), from: text, by: text, into: text.nullable() }),
  z.strictObject({ kind: z.enum(["verify", "wait_for"]), check: z.enum(["text", "no_text", "url", "sentence"]), text }),
]);
type ModelStep = z.infer<typeof stepSchema>;

/** How much of a reason is passed on to the user. */
export const LONGEST_REASON = 300;

// The reason comes first, so that a model has said what it sees before it commits to steps.
export const rescueReply = z.strictObject({
  reason: text,
  action: z.enum(["replace", "skip", "give_up"]),
  steps: z.array(stepSchema),
});

export const planReply = z.strictObject({
  reason: text,
  steps: z.array(
    z.discriminatedUnion("kind", [...stepSchema.options, z.strictObject({ kind: z.enum(["look_again"]) })]),
  ),
});

/** The schema as strict mode takes it: `anyOf` in place of `oneOf`, and no `$schema`. Bounds are checked in code. */
export function strictSchema(reply: z.ZodType): object {
  const { $schema, ...schema } = z.toJSONSchema(reply, {
    override({ jsonSchema }) {
      if (jsonSchema.oneOf) jsonSchema.anyOf = jsonSchema.oneOf;
      delete jsonSchema.oneOf;
    },
  });
  return schema;
}

/** Passes a model's steps through the parser that reads users' scripts. */
export function toSteps(steps: ModelStep[], names: Names): Step[] {
  return parseSteps(steps.map(fileForm), { known: [...names.facts, ...names.saved], secrets: names.secrets });
}

function fileForm(step: ModelStep): unknown {
  switch (step.kind) {
    case "do":
    case "stop_before":
      return { [step.kind]: step.text };
    case "enter":
      return { enter: { [step.field]: step.value } };
    case "press":
      return { press: step.key };
    case "browse":
      return { browse: step.url };
    case "verify":
    case "wait_for":
      return { [step.kind]: step.check === "sentence" ? step.text : { [step.check]: step.text } };
    default: {
      const { kind, ...body } = step;
      return { [kind]: Object.fromEntries(Object.entries(body).filter(([, value]) => value !== null)) };
    }
  }
}

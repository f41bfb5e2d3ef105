import { z } from "zod";
import { type HttpReply, parseJson } from "../../util/index.js";
import { type Failure, failureIn } from "./failure.js";

/** Some servers give a list of parts, with the model's reasoning among them. */
const partsSchema = z
  .array(z.object({ type: z.string().optional(), text: z.unknown().optional() }))
  .transform((parts) =>
    parts.flatMap(({ type = "text", text }) => (type.endsWith("text") ? String(text ?? "") : [])).join(""),
  );
const messageSchema = z.object({
  content: z.union([z.string(), partsSchema]).nullish(),
  refusal: z.string().nullish(),
});
const bodySchema = z.object({
  error: z.unknown().optional(),
  choices: z
    .array(
      z.object({
        message: messageSchema.nullish(),
        delta: messageSchema.nullish(),
        error: z.unknown().optional(),
        finish_reason: z.string().nullish(),
      }),
    )
    .nullish(),
  usage: z.object({ prompt_tokens: z.number().nullish(), cost: z.number().nullish() }).nullish().catch(null),
});

export interface Spent {
  inputTokens: number;
  costUsd: number;
}

export type Completion = Spent &
  (
    | { kind: "text"; text: string }
    | ({ kind: "error" } & Failure)
    | { kind: "refusal"; message: string }
    | { kind: "cut_short" }
  );

const BAD_GATEWAY = 502;

/** What a reply came to. A streamed reply is read as the one reply that its chunks add up to. */
export function readCompletion(reply: HttpReply): Completion {
  const bodies = bodiesOf(reply);
  const usage = bodies.findLast((body) => body.usage)?.usage;
  const spent = { inputTokens: usage?.prompt_tokens ?? 0, costUsd: usage?.cost ?? 0 };
  if (reply.status !== 200) return { ...spent, kind: "error", ...failureIn(reply) };

  const choices = bodies.flatMap((body) => body.choices?.slice(0, 1) ?? []);
  const finish = choices.findLast((choice) => choice.finish_reason)?.finish_reason;
  const error = [...bodies, ...choices].find((part) => part.error)?.error;
  if (error || finish === "error") {
    const status = Number(Object(error).code) || BAD_GATEWAY;
    return { ...spent, kind: "error", ...failureIn({ status, json: { error }, text: "the model failed" }) };
  }
  if (choices.length === 0)
    return { ...spent, kind: "error", status: BAD_GATEWAY, message: "the reply holds no choices" };

  const joined = (part: "content" | "refusal"): string =>
    choices.map((choice) => (choice.message ?? choice.delta)?.[part] ?? "").join("");
  if (joined("refusal") || finish === "content_filter")
    return { ...spent, kind: "refusal", message: joined("refusal") || "a content filter stopped it" };
  if (finish === "length") return { ...spent, kind: "cut_short" };
  return { ...spent, kind: "text", text: joined("content") };
}

function bodiesOf({ json, text }: HttpReply): z.infer<typeof bodySchema>[] {
  const chunkOf = ([, data = ""]: RegExpMatchArray): unknown => parseJson(data) ?? { error: "the stream broke off" };
  const parts = json === undefined ? Array.from(text.matchAll(/^data: ?(\{.*)$/gm), chunkOf) : [json];
  return parts.flatMap((part) => bodySchema.safeParse(part).data ?? []);
}

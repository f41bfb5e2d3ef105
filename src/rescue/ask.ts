import type { z } from "zod";
import { messageOf, parseJson, SurefootError } from "../util/index.js";
import type { ChatModel, Message } from "./chat/client.js";
import type { Spent } from "./chat/completion.js";
import { strictSchema } from "./replies.js";

const TIMES_SENT_BACK = 2;
const LONGEST_QUOTED_REPLY = 2000;
const MOST_FAULTS = 6;

/** A reply that is well formed, and still cannot be used. */
export class Unacceptable extends Error {
  constructor(faults: string[]) {
    super([...new Set(faults)].slice(0, MOST_FAULTS).join(" "));
  }
}

interface Asking<Reply, Result> {
  name: string;
  reply: z.ZodType<Reply>;
  instructions: string;
  question(pageCharacters: number): string;
  /** Throws `Unacceptable`, or the script parser's error, to send the reply back. */
  accept(reply: Reply): Result;
  spent: Spent;
  signal: AbortSignal;
}

/** Asks until a reply is acceptable. An invalid one goes back with its errors, twice at most. */
export async function ask<Reply, Result>(model: ChatModel, asking: Asking<Reply, Result>): Promise<Result> {
  const { name, spent, signal } = asking;
  const schema = strictSchema(asking.reply);
  // Some servers enforce the schema without showing it to the model, and some do neither.
  const system = `${asking.instructions}\n\nReply with JSON alone, matching this schema:\n${JSON.stringify(schema)}`;
  const corrections: Message[] = [];
  const messages = (room: number): Message[] => [
    { role: "system", content: system },
    { role: "user", content: asking.question(room) },
    ...corrections,
  ];
  for (let sentBack = 0; ; sentBack++) {
    const text = await model.complete({ messages, schema: { name, schema }, spent, signal });
    try {
      return asking.accept(parseReply(text, asking.reply));
    } catch (error) {
      if (!(error instanceof Unacceptable || error instanceof SurefootError)) throw error;
      if (sentBack === TIMES_SENT_BACK)
        throw new SurefootError("invalid_reply", `The model gave no valid reply. Its last: ${error.message}`);
      corrections.push(
        { role: "assistant", content: text.slice(0, LONGEST_QUOTED_REPLY) || "(nothing)" },
        { role: "user", content: `That reply is invalid. ${error.message} Reply again, in JSON.` },
      );
    }
  }
}

/** A model that no grammar holds may think aloud, talk around its JSON, or put it in a code fence. */
function jsonWithin(text: string): string {
  const said = text.replace(/^.*<\/think>/s, "");
  const fenced = [...said.matchAll(/```(?:json)?\s*(\{.*?\})\s*```/gis)].at(-1)?.[1];
  return fenced ?? /\{.*\}/s.exec(said)?.[0] ?? said;
}

function parseReply<Reply>(text: string, schema: z.ZodType<Reply>): Reply {
  let json: unknown;
  try {
    json = parseJson(text) ?? JSON.parse(jsonWithin(text));
  } catch (error) {
    throw new Unacceptable([`It is not JSON: ${messageOf(error)}.`]);
  }
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  throw new Unacceptable(result.error.issues.map(({ path, message }) => `${path.join(".") || "reply"}: ${message}.`));
}

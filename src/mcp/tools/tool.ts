import type { Tool as Listing } from "@modelcontextprotocol/server";
import * as z from "zod";
import type { Ranker } from "../../rank/index.js";
import type { TaskService } from "../../service/index.js";
import type { Task } from "../../task/index.js";
import { clip, SurefootError } from "../../util/index.js";
import type { SaveRequest } from "../agent-tasks.js";
import type { Confirmations, Forms } from "../confirmations.js";
import type { Sessions } from "../sessions.js";

export interface Call {
  service: TaskService;
  /** Over the saved tasks. */
  ranker: Ranker;
  confirmations: Confirmations;
  forms: Forms;
  sessions: Sessions;
  save(task: Task, request: SaveRequest): Promise<Task>;
  /** Aborts when the client gives up on this call. */
  signal: AbortSignal;
  /** Aborts when the server starts to shut down. */
  closing: AbortSignal;
  onProgress(progress: number, message: string): void;
}

type Reply = Promise<Record<string, unknown>>;

export interface Tool {
  listing: Listing;
  run(input: unknown, call: Call): Reply;
}

interface Definition<Input extends z.ZodType>
  extends Required<Pick<Listing, "name" | "title" | "description" | "annotations">> {
  input: Input;
  /** What the list shows, for a tool that leaves part of the checking to a parser with better messages. */
  shown?: z.ZodType;
  run(input: z.output<Input>, call: Call): Reply;
}

const LONGEST_MESSAGE = 600;

export function tool<Input extends z.ZodType>({ input, shown, run, ...about }: Definition<Input>): Tool {
  return {
    listing: { ...about, inputSchema: jsonSchemaOf(shown ?? input) },
    run: async (given, call) => run(checked(input, given), call),
  };
}

export function jsonSchemaOf(schema: z.ZodType): Listing["inputSchema"] {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io: "input" });
  return rest as Listing["inputSchema"];
}

/** Names every fault at once, since each round costs a model a turn. */
export function checked<Schema extends z.ZodType>(schema: Schema, given: unknown): z.output<Schema> {
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) => `${[...path, ""].join(": ")}${message}.`);
  const takes = Object.keys(jsonSchemaOf(schema).properties ?? {}).join(", ") || "no arguments";
  throw new SurefootError("invalid_request", clip(faults.join(" "), LONGEST_MESSAGE), `It takes: ${takes}.`);
}

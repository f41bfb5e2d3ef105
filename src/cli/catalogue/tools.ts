import * as z from "zod";
import { type Entry, entryFrom } from "../../rank/index.js";
import { parseJson } from "../../util/index.js";
import { linesOf, refuse, textOf } from "./files.js";

/** An entry, and where it was written. */
export interface Located {
  entry: Entry;
  where: string;
}

const FORMS = 'A catalogue file is an MCP tools/list reply, or one {"name": …, "description": …} a line.';
const text = z.union([z.string().trim(), z.number().transform(String)], "must be text");
const toolSchema = z.object(
  {
    name: text.refine((name) => name !== "", "is empty"),
    title: text.nullish(),
    description: text.nullish(),
    family: text.nullish(),
    params: z.array(z.string()).optional().catch(undefined),
    inputSchema: z
      .object({ properties: z.record(z.string(), z.unknown()) })
      .optional()
      .catch(undefined),
  },
  "must be an object",
);
/** A JSON-RPC reply, its result alone, or the bare list. */
const listSchema = z.union([
  z.array(z.unknown()),
  z.object({ tools: z.array(z.unknown()) }).transform(({ tools }) => tools),
  z.object({ result: z.object({ tools: z.array(z.unknown()) }) }).transform(({ result }) => result.tools),
]);

/** The tools of an MCP `tools/list` reply, or of JSON Lines, where a line may also be one page of such a reply. */
export async function readTools(path: string): Promise<Located[]> {
  // Comment lines, and the fence of a pasted code block, are blanked so that line numbers hold.
  const content = (await textOf(path)).replace(/^[ \t]*(\/\/|#|```).*/gm, "");
  const lines = linesOf(content);
  // JSON Lines begins with a whole object. A document of many lines leaves a bracket open.
  const first = lines[0]?.text ?? "";
  const isDocument = first.split(/[[{]/).length > first.split(/[\]}]/).length && parseJson(first) === undefined;
  const parts = isDocument
    ? [{ text: content, where: path }]
    : lines.map(({ text, number }) => ({ text, where: `${path}:${number}` }));
  return parts.flatMap(({ text, where }) => {
    const value = parse(text, where);
    const tools = Object(value).name === undefined ? listSchema.safeParse(value).data : undefined;
    return tools?.map((tool, index) => located(tool, `${where}, tool ${index + 1}`)) ?? [located(value, where)];
  });
}

function parse(json: string, where: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    refuse(where, `This is not JSON (${(error as Error).message.replace(/\s+/g, " ")}).`, FORMS);
  }
}

function located(value: unknown, where: string): Located {
  // A key typed by hand may be "Name" or "Description", and a description that went unread would not be missed.
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  const fields = isObject && Object.entries(value).map(([key, field]) => [key.trim().toLowerCase(), field]);
  const { data: tool, error } = toolSchema.safeParse(
    fields ? { ...Object.fromEntries(fields), ...(value as object) } : value,
  );
  if (!tool) {
    const { path: [field = "entry"] = [], message } = error.issues[0] ?? {};
    refuse(where, `The ${String(field)} ${message}.`, FORMS);
  }
  const { name, title, description, family, params = [], inputSchema } = tool;
  const more = [description && title, ...params, ...Object.keys(inputSchema?.properties ?? {})]
    .filter(Boolean)
    .join(" ");
  return {
    entry: entryFrom({ name, description: description || title || "", more, family: family ?? undefined }),
    where,
  };
}

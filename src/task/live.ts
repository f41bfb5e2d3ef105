import * as z from "zod";
import { HAND_KEYS } from "./hand-keys.js";

// What passes between a task's page and a person who watches or uses it from elsewhere.

const LONGEST_TEXT = 10_000;
const pixels = z.coerce.number().min(-10_000).max(10_000);
const point = { x: pixels, y: pixels };
const holds = z.boolean().optional().describe("The button stays down, for a drag_on");

const toolSchema = z.enum(["read", "extract", "check"]);
export type Tool = z.infer<typeof toolSchema>;
const toolbarPressSchema = z.enum([...toolSchema.options, "undo", "verify", "finish"]);
export type ToolbarPress = z.infer<typeof toolbarPressSchema>;

export const handInputSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("click"), ...point, second: z.boolean().optional().describe("Of a double click") }),
  z.strictObject({ kind: z.literal("drag"), ...point, dx: pixels, dy: pixels, holds }),
  z.strictObject({ kind: z.literal("drag_on"), ...point, holds }),
  z.strictObject({ kind: z.literal("scroll"), ...point, dx: pixels, dy: pixels }),
  z.strictObject({
    kind: z.literal("text"),
    text: z
      .string()
      .min(1)
      .max(LONGEST_TEXT)
      .regex(/^\P{Cc}*$/u, "must be one line"),
  }),
  z.strictObject({ kind: z.literal("key"), key: z.enum(HAND_KEYS) }),
  z.strictObject({
    kind: z.literal("choose"),
    index: z.coerce.number().int().min(0).describe("Among a frame's choices"),
  }),
  z.strictObject({ kind: z.literal("back") }).describe("From a tab's first page, it closes the tab"),
  z.strictObject({ kind: z.literal("dialog"), accept: z.boolean(), text: z.string().max(LONGEST_TEXT).optional() }),
  z.strictObject({ kind: z.literal("toolbar"), press: toolbarPressSchema }),
]);
/** Places are in the page's pixels, from the top left corner of its window. */
export type HandInput = z.infer<typeof handInputSchema>;

const toolbarSchema = z.object({
  steps: z.array(z.string()),
  tool: toolSchema.optional().describe("The tool that waits for the person to point"),
  note: z.string().optional(),
  offer: z
    .object({ text: z.string(), isTaken: z.boolean() })
    .optional()
    .describe("A success notice that may end the script, and whether it will"),
});
export type ToolbarState = z.infer<typeof toolbarSchema>;

export const frameSchema = z.object({
  serial: z.string().describe("Changes whenever anything else here does"),
  image: z.string().describe("A JPEG of the window in Base64, with secrets covered"),
  width: z.number(),
  height: z.number(),
  url: z.string(),
  marks: z.array(z.object({ number: z.number(), x: z.number(), y: z.number() })).describe("Where candidates are"),
  choices: z.array(z.string()).optional().describe("The options of an open list that the browser draws itself"),
  hides_typing: z.boolean().optional().describe("The field that has the focus is for a password"),
  dialog: z.object({ text: z.string(), takes_text: z.boolean() }).optional().describe("The browser's own dialog"),
  toolbar: toolbarSchema.optional().describe("While recording"),
});
export type Frame = z.infer<typeof frameSchema>;

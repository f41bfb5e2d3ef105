import { DEAD_END, FAILURE, fold } from "../../language/index.js";
import { clip } from "../../util/index.js";
import { errorInBody } from "./envelope.js";
import { isSignInPage } from "./judge.js";

// A link with `download`, or a script that makes a file of a reply, saves whatever the server sent.

const LONGEST_SENTENCE = 300;
const PAGES = /^\.(x?html?|mhtml?|xml|svg)$/;
/** No file of these kinds is text. Servers do send tables in HTML as `.xls` and `.doc`. */
const BINARY = /^\.(pdf|zip|gz|xlsx|docx|pptx|od[st]|png|jpe?g|gif|webp)$/;

/** What a file is by its opening text, when that is not what it is named as. */
export function impostorIn(head: string, extension: string): string | undefined {
  if (head === "") return BINARY.test(extension) ? "an empty file" : undefined;
  if (PAGES.test(extension)) return undefined;
  const error = errorInBody(head, new Set());
  if (error) return `an error, "${clip(error, 200)}"`;
  if (head.startsWith("{") && BINARY.test(extension)) return `the text ${clip(head, 200)}`;
  // A table has more than one line, or at least more than one column.
  const isSentence =
    head.length < LONGEST_SENTENCE && !/[\n,;\t<]/.test(head) && extension !== ".txt" && extension !== ".log";
  if (isSentence && (FAILURE.test(fold(head)) || DEAD_END.test(fold(head)))) return `the text "${clip(head, 200)}"`;
  if (!head.startsWith("<")) return undefined;
  if (isSignInPage(head)) return "a sign-in page";
  // A script that dies prints its error with no page around it.
  const text = head.replace(/<[^<>]*>/g, " ").trim();
  if (!/<(table|h1|title|\?xml)/i.test(head) && FAILURE.test(fold(text.slice(0, LONGEST_SENTENCE))))
    return `the text "${clip(text, 200)}"`;
  const titles = [...head.matchAll(/<(?:title|h1)\b[^>]*>([^<]+)/gi)].map(([, text = ""]) => text.trim());
  const title = titles.find(
    (text) =>
      BINARY.test(extension) || DEAD_END.test(fold(text)) || (FAILURE.test(fold(text)) && !/<table/i.test(head)),
  );
  return title && `a page, "${clip(title)}"`;
}

import { fold } from "../../language/index.js";
import type { Found } from "./choose-control.js";
import { mentions } from "./labels.js";
import { perform } from "./perform.js";
import { withText } from "./text-controls.js";
import type { Turn } from "./turn.js";

/** Some fields are drawn as an invitation to write, and become a text box only when that is clicked. */

const INVITES =
  /^(type|start (typing|writing)|write (an?|your|something)|click to (edit|add)|(add|leave) an? .*(…|\.{3})$|what's on your mind)/i;
const ANY_TEXT = /^(the )?(main )?(text|body|content|message|editor|paragraph)( (box|field|area))?$/;

export async function openWritingPrompt(turn: Turn, field: string): Promise<Found | undefined> {
  const before = withText(await turn.read());
  const name = fold(field);
  const prompts = before.controls.filter(
    ({ role, label, hidden, covered, submits }) =>
      (role === "button" || role === "text") &&
      !hidden &&
      !covered &&
      !submits &&
      INVITES.test(label) &&
      (ANY_TEXT.test(name) || mentions(label, name.replace(/^the /, ""))),
  );
  const [prompt] = prompts;
  if (!prompt || prompts.length > 1) return undefined;
  if (!(await perform(turn, { gesture: "click", control: prompt }, { control: prompt, page: before })))
    return undefined;
  await turn.calm();
  const page = await turn.see();
  const isNew = (id: string): boolean => !before.controls.some((known) => known.id === id && known.role === "textbox");
  const control = page.controls.find(({ id, role, focused }) => role === "textbox" && focused && isNew(id));
  return control && { control, page };
}

import { fieldState } from "./fields.js";
import { reaction } from "./messages/log.js";
import { backdropOf } from "./see/backdrop.js";
import { read } from "./see/index.js";

const SAMPLE = `<nav><ul><li><a href="/a">A</a><li><a href="/b">B</a></ul></nav><main><h1>A</h1>
<form><p><label>A <input></label><p><label><input type="checkbox"> B</label><p>C <select><option>A</select>
<p><button>A</button></form><table><tr><th>A<th>B<tr><td><a href="/a">A</a><td><button>B</button></table></main>`;

/** In a blank tab that waits for its task: a new renderer compiles this script and loads its fonts only on first use. */
export function warmUp(): void {
  document.body.innerHTML = SAMPLE;
  read();
  reaction(0, []);
  for (const control of document.querySelectorAll("input, button")) {
    backdropOf(control);
    fieldState(control);
  }
  document.body.replaceChildren();
}

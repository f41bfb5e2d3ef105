/** Where a page puts what it has to say, as HTML. `good` is whether the save worked. */
interface Display {
  slot: "top" | "field" | "below";
  html(text: string, good: boolean): string;
  /** It takes itself away after this long. */
  briefMs?: number;
}

const FLOATING = "position:fixed;top:8px;right:8px;padding:8px";

export const DISPLAYS = {
  alert: { slot: "top", html: (text) => `<div role="alert">${text}</div>` },
  status: { slot: "below", html: (text) => `<p role="status">${text}</p>` },
  "classed banner": {
    slot: "top",
    html: (text, good) => `<div class="flash flash-${good ? "success" : "danger"}">${text}</div>`,
  },
  "coloured box": {
    slot: "top",
    html: (text, good) => `<div style="background:oklch(0.94 0.04 ${good ? 155 : 20})"><span>${text}</span></div>`,
  },
  "coloured text": { slot: "below", html: (text, good) => `<font color="${good ? "green" : "#c00"}">${text}</font>` },
  "brief toast": { slot: "top", html: (text) => `<div class="snack" style="${FLOATING}">${text}</div>`, briefMs: 400 },
  "plain, at the field": { slot: "field", html: (text) => `<small>${text}</small>` },
  "plain, below": { slot: "below", html: (text) => `<div>${text}</div>` },
  dialog: { slot: "top", html: (text) => `<dialog open><p>${text}</p><button type="button">OK</button></dialog>` },
  "shadow root": {
    slot: "top",
    html: (text) => `<x-note><template shadowrootmode="open"><div role="alert">${text}</div></template></x-note>`,
  },
  "native alert": { slot: "top", html: (text) => `<img hidden src="data:," onerror="alert(\`${text}\`)">` },
} satisfies Record<string, Display>;

export const displayOf = (name: keyof typeof DISPLAYS): Display => DISPLAYS[name];

/** NAME stands for the value that was typed. */
export const WORDINGS = {
  good: [
    "Saved",
    "Your changes have been saved.",
    "Supplier NAME created",
    "NAME was added to the list",
    "All set!",
    "Thanks, we have it.",
    "Record 4417 stored",
    "Update complete, 0 errors",
    "Supplier registered. No further action is required.",
    "Success",
    "Änderungen gespeichert",
    "NAME is now a supplier",
  ],
  bad: [
    "Error: your changes could not be saved.",
    "Name has already been taken",
    "NAME already exists",
    "This name is reserved for the system",
    "Please choose another name",
    "You have reached the limit of your plan",
    "Somebody changed this record. Reload it, and try again.",
    "The name is too long (30 characters at most)",
    "You do not have permission to do that",
    "Sorry, the books are closed for March",
    "Dieser Name ist bereits vergeben",
    "Nothing was saved",
  ],
};

/** Some hold words that a careless reader would take for a verdict. */
export const VALUES = [
  "Birch Timber",
  "Error Correction Ltd",
  "Failed Parts Recycling",
  "Saved by the Bell",
  "Oak & Sons",
];

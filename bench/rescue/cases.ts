export interface RescueCase {
  name: string;
  /** The contents of a form that posts to /sent. */
  form: string;
  steps: unknown[];
  /** What the server must receive. Absent when the page offers no way, and giving up is right. */
  expected?: Record<string, string>;
}

const buttons = (heading: string, ...labels: string[]) =>
  `<h1>${heading}</h1>${labels.map((label) => `<button name="pressed" value="${label}">${label}</button>`).join(" ")}`;
const fields = (heading: string, ...labels: string[]) =>
  `<h1>${heading}</h1>${labels.map((label) => `<p><label>${label} <input name="${label}"></label>`).join("")}<button>Save</button>`;
const select = (heading: string, label: string, ...options: string[]) =>
  `<h1>${heading}</h1><label>${label} <select name="${label}"><option>${options.join("<option>")}</select></label><button>Save</button>`;

function pressing(step: string, heading: string, labels: string[], pressed?: string): RescueCase {
  return { name: step, form: buttons(heading, ...labels), steps: [step], expected: pressed ? { pressed } : undefined };
}

function entering(field: string, value: string, heading: string, labels: string[], right: string): RescueCase {
  const expected = Object.fromEntries(labels.map((label) => [label, label === right ? value : ""]));
  return {
    name: `enter ${field}`,
    form: fields(heading, ...labels),
    steps: [{ enter: { [field]: value } }, "save"],
    expected,
  };
}

function choosing(what: string, option: string, heading: string, options: string[], right: string): RescueCase {
  const steps = [{ choose: { what, option } }, "save"];
  return { name: `choose ${option}`, form: select(heading, what, ...options), steps, expected: { [what]: right } };
}

/** Each script says what a person would understand, in words that its page does not use. */
export const CASES: RescueCase[] = [
  pressing("get my money back", "Order 5512", ["Track parcel", "Request refund", "Write a review"], "Request refund"),
  pressing("silence it", "Thread: Lunch plans", ["Reply", "Pin", "Mute"], "Mute"),
  pressing("get a paper copy", "Ticket 88", ["Print", "Share", "Rename"], "Print"),
  pressing("give it the thumbs up", "Expense claim", ["Reject", "Approve", "Forward"], "Approve"),
  pressing("put it off until tomorrow", "Reminder", ["Complete", "Duplicate", "Snooze"], "Snooze"),
  pressing(
    "make the room warmer",
    "Thermostat",
    ["Lower temperature", "Raise temperature", "Fan"],
    "Raise temperature",
  ),
  entering("who I work for", "Acme", "Profile", ["Nickname", "Employer", "Hobby"], "Employer"),
  entering("what it is for", "Rent", "Transfer note", ["Payee", "Reference", "Branch"], "Reference"),
  entering("how heavy", "12", "Parcel", ["Length", "Weight", "Width"], "Weight"),
  choosing("Delivery", "the fastest", "Shipping", ["Economy", "Standard", "Overnight"], "Overnight"),
  choosing("Billing", "every twelve months", "Plan", ["Weekly", "Quarterly", "Annual"], "Annual"),
  pressing("book a taxi", "Ticket 89", ["Print", "Share", "Rename"]),
];

import { click, type Facts, fill, labelled, type Move } from "./flow.js";

/** The last page either commits, which takes an approval, or only asks for a page. */
export const ENDINGS = {
  commit: { path: "/delivery", method: "post", button: "Send request" },
  plain: { path: "/estimate", method: "get", button: "Show summary" },
};
export type Ending = keyof typeof ENDINGS;

export function formFacts(run: number): Facts {
  return {
    name: `Ada Lane ${run}`,
    email: `ada${run}@example.test`,
    phone: "5550142",
    street: "12 Mill Lane",
    city: "Bergen",
    notes: "Leave at the door",
  };
}

export function formMoves(facts: Facts, ending: Ending): Move[] {
  return [
    fill("Full name", facts.name),
    fill("Email", facts.email),
    fill("Phone", facts.phone),
    click("button", "Continue"),
    fill("Street", facts.street),
    fill("City", facts.city),
    { does: "selectOption", on: labelled("Country"), value: "Norway" },
    click("button", "Continue"),
    fill("Delivery notes", facts.notes),
    { does: "check", on: labelled("Express shipping") },
    { does: "check", on: labelled("Gift wrap") },
    click("button", ENDINGS[ending].button),
  ];
}

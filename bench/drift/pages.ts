/** A control, with the changes that a redesign might plausibly make to it. */
export interface Item {
  /** What it does, which only the server knows. */
  does: string;
  kind: "button" | "link" | "field";
  label: string;
  reworded?: string[];
  /** Labels of other controls that resemble it and do something else. */
  lookAlikes?: string[];
}

export interface Group {
  tag: "nav" | "section" | "aside" | "fieldset";
  heading: string;
  items: Item[];
}

export interface Records {
  layout: "table" | "cards";
  heading: string;
  columns: string[];
  /** The first cell names the record, and links to it. */
  rows: string[][];
  actions: Item[];
  /** Further records, and one that resembles the named one. */
  spare: string[][];
  resembling(name: string): string[];
}

export interface Page {
  title: string;
  groups: Group[];
  records?: Records;
}

export interface Scenario {
  page: Page;
  step: string | { enter: Record<string, string> };
  /** The right control: an item's `does`, or with `names`, what is done to the named record. */
  target: string;
  /** The record that the teaching run names, and those that later runs name. */
  names?: [taught: string, ...later: string[]];
}

const item =
  (kind: Item["kind"]) =>
  (label: string, reworded: string[] = [], lookAlikes: string[] = []): Item => ({
    does: label,
    kind,
    label,
    reworded,
    lookAlikes,
  });
const [button, link, field] = [item("button"), item("link"), item("field")];

const navigation: Group = {
  tag: "nav",
  heading: "Main",
  items: [
    link("Dashboard", ["Overview"]),
    link("Orders", ["All orders", "Customer orders", "Order list"], ["Purchase orders", "Order templates"]),
    link("Reports", ["Reporting", "Reports centre", "Analytics reports"], ["Report a problem", "Archived reports"]),
    link("Settings", ["Preferences", "Your settings"], ["Cookie settings"]),
    link("Sign out", ["Log out", "Sign off", "Log off"], ["Sign out everywhere", "Sign up"]),
  ],
};

const editor: Page = {
  title: "Spring newsletter",
  groups: [
    navigation,
    {
      tag: "section",
      heading: "Content",
      items: [
        button("Save draft", ["Save as draft", "Save your draft", "Keep draft"], ["Save as template", "Discard draft"]),
        button(
          "Preview",
          ["Show preview", "Preview it", "Quick preview"],
          ["Preview settings", "Send preview by email"],
        ),
        button("Publish", ["Publish now", "Publish newsletter", "Go live"], ["Unpublish", "Publish later"]),
        button("Duplicate", ["Make a copy"]),
      ],
    },
    {
      tag: "aside",
      heading: "Downloads",
      items: [
        button("Export CSV", ["Export as CSV", "Download CSV", "CSV export"], ["Import CSV", "Export XML"]),
        button("Export PDF", ["Download PDF"]),
      ],
    },
  ],
};

const invoices: Page = {
  title: "Invoices",
  groups: [navigation, { tag: "section", heading: "Tools", items: [button("New invoice"), button("Archive all")] }],
  records: {
    layout: "table",
    heading: "Open invoices",
    columns: ["Invoice", "Supplier", "Amount"],
    rows: [
      ["INV-1041", "Alder Paper", "$310.00"],
      ["INV-1042", "Birch Freight", "$1,280.00"],
      ["INV-1043", "Cedar Tools", "$96.50"],
      ["INV-1044", "Alder Paper", "$44.00"],
    ],
    actions: [
      button("Pay", ["Pay now", "Make payment", "Pay invoice"], ["Pay later", "Payment history"]),
      button("Archive", ["Move to archive", "Archive it"], ["Unarchive"]),
      button("Remind", ["Send reminder"]),
    ],
    spare: [
      ["INV-0998", "Elm Print", "$1,042.00"],
      ["INV-1100", "Fir Fuel", "$12.00"],
      ["INV-2043", "Birch Freight", "$730.00"],
    ],
    resembling: (name) => [`${name}1`, "Birch Freight", "$1,280.00"],
  },
};

const team: Page = {
  title: "Team",
  groups: [
    navigation,
    { tag: "aside", heading: "Invitations", items: [button("Invite someone"), button("Remove expired")] },
  ],
  records: {
    layout: "cards",
    heading: "Members",
    columns: ["Name", "Role"],
    rows: [
      ["Ann Lee", "Editor"],
      ["Omar Haddad", "Viewer"],
      ["Rosa Marin", "Owner"],
      ["Tom Weber", "Editor"],
    ],
    actions: [
      button("Message", ["Send message", "Write a message"], ["Message history"]),
      button("Remove", ["Remove member", "Remove from team", "Delete"], ["Remove photo"]),
    ],
    spare: [
      ["Ivy Lee", "Viewer"],
      ["Sam Okafor", "Editor"],
      ["Rosa Weber", "Viewer"],
    ],
    resembling: (name) => [`${name}son`, "Editor"],
  },
};

const address = (heading: string): Group => ({
  tag: "fieldset",
  heading,
  items: [
    field("Street", ["Street address", "Street and number"], ["Street notes"]),
    field("Postcode", ["Postal code", "ZIP or postcode"], ["Previous postcode"]),
  ].map((each) => ({ ...each, does: `${heading} ${each.label}` })),
});

const checkout: Page = {
  title: "Your details",
  groups: [
    navigation,
    {
      tag: "fieldset",
      heading: "Contact",
      items: [
        field("Email", ["Email address", "Your e-mail", "E-mail"], ["Backup email", "Manager's email"]),
        field("Company", ["Company name", "Organisation"], ["Company number", "Parent company"]),
        field("Phone", ["Telephone"]),
      ],
    },
    address("Shipping"),
    address("Billing"),
  ],
};

const numbers: Scenario["names"] = ["INV-1042", "INV-1041", "INV-1043", "INV-1044"];
const people: Scenario["names"] = ["Omar Haddad", "Ann Lee", "Rosa Marin", "Tom Weber"];
const typing = (name: string) => ({ enter: { [name]: "typed-here" } });

export const SCENARIOS: Scenario[] = [
  { page: editor, step: "save the draft", target: "Save draft" },
  { page: editor, step: "preview the newsletter", target: "Preview" },
  { page: editor, step: "publish", target: "Publish" },
  { page: editor, step: "export as CSV", target: "Export CSV" },
  { page: editor, step: "open the reports", target: "Reports" },
  { page: team, step: "log out", target: "Sign out" },
  { page: invoices, step: "pay invoice ${name}", target: "Pay", names: numbers },
  { page: invoices, step: "archive ${name}", target: "Archive", names: numbers },
  { page: invoices, step: "open invoice ${name}", target: "open", names: numbers },
  { page: team, step: "remove ${name} from the team", target: "Remove", names: people },
  { page: team, step: "message ${name}", target: "Message", names: people },
  { page: checkout, step: typing("email"), target: "Email" },
  { page: checkout, step: typing("company"), target: "Company" },
  { page: checkout, step: typing("billing postcode"), target: "Billing Postcode" },
  { page: checkout, step: typing("shipping street"), target: "Shipping Street" },
];

import type { TargetQuery } from "../../src/language/index.js";
import type { PageContent } from "../../src/page/index.js";
import {
  button,
  checkbox,
  field,
  file,
  item,
  link,
  menuitem,
  page,
  radio,
  rows,
  select,
  tab,
  within,
} from "./build.js";

/**
 * Small pages, each of one common kind, and the steps that must work on them by words alone. A step is "use: text" or
 * "use: text = value", or just the text for a press. Its answer is a control's id, "> id" for a lead, NONE or SEVERAL.
 */
export interface Practice {
  page: PageContent;
  steps: Record<string, string>;
}
export const NONE = "(none)";
export const SEVERAL = "(several)";

export function aimOf(step: string): TargetQuery {
  const [, use = "press", text, value] = /^(?:(type|choose|tick|point|attach): )?(.*?)(?: = (.*))?$/s.exec(step) ?? [];
  return { use, text, value } as TargetQuery;
}

const nav = within(
  { region: "navigation" },
  link("Home"),
  link("Invoices"),
  link("Payments"),
  link("Preferences"),
  link("Sign off"),
);
const footer = within({ region: "footer" }, link("About"), link("Privacy policy"), link("Contact us"));
const invoices = [
  "INV-1041 | Acme | $90.00 | Paid",
  "INV-1042 | Bolt Ltd | $1,280.00 | Open",
  "INV-1043 | Cog & Co | $15.00 | Open",
];
const people = ["Ann Lee | Admin", "Bob Stone | Editor", "Bob Marsh | Viewer"];
const form = { form: "f", region: "form" };

export const PRACTICE: Record<string, Practice> = {
  "a list of invoices": {
    page: page(
      [
        nav,
        link("New invoice"),
        button("Export CSV"),
        within({ section: "By status", region: "sidebar" }, link("All"), link("Open"), link("Paid")),
        within({ region: "table" }, link("Amount"), link("Supplier")),
        rows(invoices, (name) => [checkbox(""), link(name)]),
        link("‹"),
        link("2"),
        link("›"),
        footer,
      ],
      { heading: "Invoices" },
    ),
    steps: {
      "open invoice INV-1042": "INV-1042/INV-1042",
      "open inv 1042": "INV-1042/INV-1042",
      "open the invoice from Bolt": "INV-1042/INV-1042",
      "open the invoice for $1280": "INV-1042/INV-1042",
      "open the second invoice": "INV-1042/INV-1042",
      "open the last row": "INV-1043/INV-1043",
      "open the first open invoice": "INV-1042/INV-1042",
      "open the ninth invoice": NONE,
      "open invoice INV-1044": NONE,
      "open invoice INV-104": NONE,
      "open the invoice from Dynamo": NONE,
      "pay invoice INV-1042": "> INV-1042/INV-1042",
      "pay the invoice": NONE,
      "open the invoices list": "Invoices",
      "go to the bills": "Invoices",
      "create an invoice": "New invoice",
      "add a customer": NONE,
      "download the CSV": "Export CSV",
      "import CSV": NONE,
      "filter by status Open": "Open",
      "show only paid invoices": "Paid",
      "sort by amount": "Amount",
      "next page": "›",
      "go to the previous page": "‹",
      "go to page 2": "2",
      "log out": "Sign off",
      "sign in": NONE,
      "open the settings": "Preferences",
      "click the last link in the footer": "Contact us",
      "click the link in the footer": SEVERAL,
      "read the privacy policy": "Privacy policy",
      "tick: INV-1043": "INV-1043/",
      "tick: the first row": "INV-1041/",
      "tick: INV-1049": NONE,
      "choose: status = Paid": "Paid",
    },
  },
  "one invoice": {
    page: page(
      [
        nav,
        within(
          form,
          select("Pay from", { options: ["Savings", "Operating account"] }),
          field("Note", { inputType: "textarea" }),
        ),
        button("Pay now", { ...form, submits: "post" }),
        button("Void invoice"),
        link("Download PDF"),
        link("Back to invoices"),
      ],
      { heading: "Invoice INV-1042" },
    ),
    steps: {
      "pay the invoice": "Pay now",
      "pay invoice INV-1042": "Pay now",
      "pay invoice INV-1041": NONE,
      "settle the bill": "Pay now",
      "make the payment": "Pay now",
      "submit the form": "Pay now",
      "download the invoice": "Download PDF",
      "refund the invoice": NONE,
      "print the invoice": NONE,
      "choose: pay from = Operating account": "Pay from",
      "choose: account = Savings": "Pay from",
      "choose: currency = EUR": NONE,
      "type: the comment box = Thanks": "Note",
      "type: password": NONE,
    },
  },
  "rows with their own buttons": {
    page: page(
      [
        nav,
        button("Delete all"),
        rows(people, (_, at) => [button("Edit"), ...(at ? [button("Remove", { hidden: at === 1 })] : [])]),
      ],
      {
        heading: "Users",
      },
    ),
    steps: {
      "edit the row for Bob Stone": "Bob Stone/Edit",
      "click Edit next to Ann Lee": "Ann Lee/Edit",
      "click the Remove button in Bob Marsh's row": "Bob Marsh/Remove",
      "delete the user bob stone": "Bob Stone/Remove",
      "change the second user": "Bob Stone/Edit",
      "click the third Edit button": "Bob Marsh/Edit",
      "remove the second row": "Bob Stone/Remove",
      "remove the first row": NONE,
      "remove the customer Bob Marsh": "Bob Marsh/Remove",
      "edit the viewer": "Bob Marsh/Edit",
      "edit Bob": SEVERAL,
      "click Edit": SEVERAL,
      "delete Ann Lee": NONE,
      "delete Bob Jones": NONE,
      "delete bob jones": NONE,
      "delete carla": NONE,
      "suspend Ann Lee": NONE,
      "open the trash": NONE,
    },
  },
  "a row under the pointer": {
    page: page([
      rows(["Buy milk", "Pay rent", "Call Ann"], (_, at) => [checkbox(""), button("×", { hidden: at !== 1 })], "main"),
    ]),
    steps: {
      "click its ×": "Pay rent/×",
      'click "×"': "Pay rent/×",
      "click the x next to Call Ann": "Call Ann/×",
      "remove Buy milk": "Buy milk/×",
      'delete "Buy bread"': NONE,
      "tick: Buy milk": "Buy milk/",
      "mark Pay rent as done": "Pay rent/",
    },
  },
  "a form with several submit buttons": {
    page: page(
      [
        within({ region: "search", form: "s" }, field("Search"), button("Go", { submits: "get" })),
        field("Name", { ...form, filled: true }),
        within(
          { ...form, submits: "post" },
          button("Delete"),
          button("Save and add another"),
          button("Save"),
          button("Cancel"),
        ),
        button("+"),
        button("Send reminder"),
      ],
      { heading: "Add customer" },
    ),
    steps: {
      "submit the form": "Save",
      "save the customer": "Save",
      "create the customer": "Save",
      "save and add another": "Save and add another",
      "click the big green Save button": "Save",
      "click Save in the bottom right corner": "Save",
      "click Save to keep the changes": "Save",
      "click the + button": "+",
      'click "Send"': NONE,
      "send the reminder": "Send reminder",
    },
  },
  "contact cards and loose links": {
    page: page(
      [
        rows(["Ann Lee | Sales", "Raj Rao | Support"], (name) => [link(name), button("Send message")], "main"),
        link("Begin"),
        link("Timetable (PDF)"),
        link("June payslip", { section: "Payslips" }),
        link("July payslip", { section: "Payslips" }),
        link("My account ••••••"),
        button("Run"),
        link("Reports", { region: "navigation" }),
      ],
      { heading: "Weekly report" },
    ),
    steps: {
      "message Ann Lee": "Ann Lee/Send message",
      "call Ann Lee": NONE,
      "open Ann Lee": "Ann Lee/Ann Lee",
      "begin the survey": "Begin",
      "start the survey": "Begin",
      "run the report": "Run",
      "download the July payslip": "July payslip",
      "download the May payslip": NONE,
      "download the timetable": "Timetable (PDF)",
      "open my account": "My account ••••••",
    },
  },
  "controls known only by their kind": {
    page: page([
      field("tt", { guessed: "icon", inputType: "text" }),
      field("Notes", { inputType: "textarea" }),
      field("Answer", { inputType: "textarea" }),
      field("n", { guessed: "icon", inputType: "number" }),
      select("opts", { guessed: "icon", options: ["Red", "Blue"] }),
      within({ region: "menu", role: "option" }, item("Finland"), item("France"), item("Iceland")),
      button("Submit"),
    ]),
    steps: {
      "type: the text box = x": "tt",
      "type: text field = x": "tt",
      "click the text box": "tt",
      "type: the 2nd text area = x": "Answer",
      "type: textarea = x": SEVERAL,
      "type: the number field = 4": "n",
      "choose: the dropdown = Red": "opts",
      "choose: the slider = 4": NONE,
      "click the button": "Submit",
      'click the first suggestion that starts with "F"': "Finland",
      'click the suggestion that starts with "Ic" and ends with "land"': "Iceland",
      'click the first suggestion that ends with "ce"': "France",
      'click the suggestion containing "way"': NONE,
    },
  },
  "posts by several authors": {
    page: page([
      rows(["Al @at | one", "Bo @atom | two", "Cy @in | at last", "Di @at | four"], () => [button("Reply")], "main"),
      link("Plan B"),
    ]),
    steps: {
      "click Reply on the 2nd post by @at": "Di @at/Reply",
      "click Reply on the 3rd post by @at": NONE,
      "reply to @in": "Cy @in/Reply",
      "open Plan A": NONE,
    },
  },
  "a feed of paths": {
    page: page([
      rows(
        ["ann opened issue ann/site#1", "ann opened issue ann/site#2"],
        (_, at) => [link("ann"), link(`ann/site#${at + 1}`)],
        "main",
      ),
      link("ann/site"),
      within({ region: "navigation" }, link("Projects"), link("Settings")),
    ]),
    steps: {
      "open the repository ann/site": "ann/site",
      "open ann/site": "ann/site",
      "go to the repository's settings": "Settings",
    },
  },
  "tagged records with View links": {
    page: page(
      [
        rows(["Checkout fails | bug", "Opening hours | note"], (name, at) => [
          link(name),
          link(at ? "note" : "bug"),
          link("View", { hidden: true }),
        ]),
      ],
      { heading: "Issues" },
    ),
    steps: {
      "open the checkout issue": "Checkout fails/Checkout fails",
      "open Opening hours": "Opening hours/Opening hours",
      "view the Opening hours post": "Opening hours/View",
    },
  },
  "look-alikes of another kind": {
    page: page(
      [
        link("Users"),
        link("Clear", { hint: "milestone clear deadline" }),
        button("Create…", { expanded: false }),
        select("Homepage", { options: ["About", "News"] }),
        ...["Latest posts", "A static page"].map((label) => radio(label, { section: "Your homepage displays" })),
      ],
      { heading: "New milestone" },
    ),
    steps: {
      "open the user carla": NONE,
      "delete the milestone": NONE,
      "create an issue": "> Create…",
      "choose: your homepage displays = A static page": "A static page",
    },
  },
  "rows with menus": {
    page: page([
      rows(["Budget | 2 MB", "Budget draft | 1 MB", "Roadmap | 4 MB"], (name) => [
        item(name),
        button("More", { expanded: false }),
      ]),
    ]),
    steps: {
      "delete Roadmap": "> Roadmap/More",
      "rename the Budget draft file": "> Budget draft/More",
      "open the document Roadmap": "Roadmap/Roadmap",
      "open Budget": "Budget/Budget",
      "open the menu for Roadmap": "Roadmap/More",
      "delete Minutes": NONE,
      "point: Roadmap": "Roadmap/Roadmap",
    },
  },
  "rows whose menus go by another name": {
    page: page([
      rows(["K-701 | Weir Lane | 12", "K-702 | Mill Pond | 40"], () => [
        checkbox("Select row"),
        button("Options", { expanded: false }),
      ]),
    ]),
    steps: { "open the menu for K-702": "K-702/Options", "open the menu for K-709": NONE },
  },
  "a list that has yet to load": {
    page: page([button("New Folder"), button("New Note"), button("Upload")]),
    steps: {
      "point: the reports folder": NONE,
      "open the report folder": NONE,
      "open the start note": NONE,
      "make a folder": "New Folder",
    },
  },
  "a name with an icon beside it": {
    page: page([
      ["Courses", "Depot"].flatMap((name, at) => [
        link("", {
          id: `${name} arrow`,
          guessed: "icon",
          context: name,
          row: { index: at + 1, count: 2 },
          href: `/x?open=${at}`,
        }),
        link(name),
      ]),
    ]),
    steps: { "open Courses": "Courses", "open the Depot section": "Depot" },
  },
  "an open row menu": {
    page: page([
      rows(["Budget | 2 MB", "Roadmap | 4 MB"], (name, at) => [item(name), button("More", { expanded: at === 1 })]),
      within({ region: "menu" }, menuitem("Rename"), menuitem("Delete")),
    ]),
    steps: { "delete Roadmap": "Delete", "delete Budget": "> Budget/More", "click Rename": "Rename" },
  },
  "product cards": {
    page: page([
      link("Basket (2)", { region: "header" }),
      rows(
        ["Blue mug | $8", "Blue mug XL | $11", "Red teapot | $30"],
        (name) => [link(name), button("Add to cart")],
        "main",
      ),
      button("Load more"),
    ]),
    steps: {
      "add the Blue mug to the cart": "Blue mug/Add to cart",
      "put the teapot in the basket": "Red teapot/Add to cart",
      "add the green teapot to the cart": NONE,
      "add to cart": SEVERAL,
      "remove the Green teapot from the cart": NONE,
      "open the cart": "Basket (2)",
      "open the second result": "Blue mug XL/Blue mug XL",
      "view the teapot": "Red teapot/Red teapot",
      "show more": "Load more",
    },
  },
  "a sign-in form that has been typed in": {
    page: page([
      within({ region: "header" }, link("Sign in", { id: "header link" }), link("Sign up")),
      within(
        { region: "search", form: "s" },
        field("", { id: "q", inputType: "search" }),
        button("Go", { submits: "get" }),
      ),
      within(
        form,
        field("Username or email address", { filled: true }),
        field("Password", { inputType: "password", filled: true }),
      ),
      within(
        form,
        checkbox("Keep me signed in"),
        button("Sign in", { submits: "post" }),
        link("Forgot your password?"),
      ),
      button("Sign in with Google"),
    ]),
    steps: {
      "sign in": "Sign in",
      "log me in": "Sign in",
      submit: "Sign in",
      register: "Sign up",
      "create an account": "Sign up",
      "log out": NONE,
      "reset my password": "Forgot your password?",
      "log in with Google": "Sign in with Google",
      "log in with Apple": NONE,
      search: "Go",
      "type: user name = ann": "Username or email address",
      "type: email = ann@example.com": "Username or email address",
      "type: password": "Password",
      "type: the search box = mugs": "q",
      "type: phone = 555 0100": NONE,
      "tick: remember me": "Keep me signed in",
    },
  },
  "a long form": {
    page: page([
      within(
        form,
        ...["First name", "Last name", "Company (optional)", "E-mail *", "ZIP", "Mobile", "To", "From"].map((label) =>
          field(label),
        ),
        field("New password", { inputType: "password" }),
        field("Confirm new password", { inputType: "password" }),
        field("City", { id: "billing city", section: "Billing address" }),
        field("City", { id: "shipping city", section: "Shipping address" }),
        field("Country", { suggests: true }),
        field("Start date", { inputType: "date" }),
        field("End date", { inputType: "date" }),
        ...["Standard (3-5 days)", "Express (next day)"].map((label) => radio(label, { section: "Delivery speed" })),
        ...["Gift wrap", "Insurance"].flatMap((section) =>
          ["Yes", "No"].map((label) => radio(label, { section, id: section + label })),
        ),
        checkbox("I agree to the Terms of Service and the Privacy Policy"),
        checkbox("Unsubscribe from the newsletter"),
        file("Résumé"),
        file("Cover letter"),
        button("Save draft", { submits: "post" }),
        button("Continue", { submits: "post", disabled: true }),
        button("Back"),
      ),
    ]),
    steps: {
      "type: surname = Lee": "Last name",
      "type: first_name = Ann": "First name",
      "type: lastName = Lee": "Last name",
      "type: name = Ann": SEVERAL,
      "type: middle name = J": NONE,
      "type: employer = Acme": "Company (optional)",
      "type: email address = a@b.co": "E-mail *",
      "type: postal code = 01234": "ZIP",
      "type: phone number = 555 0100": "Mobile",
      "type: to = Oslo": "To",
      "type: from = Rome": "From",
      "type: new password": "New password",
      "type: repeat password": "Confirm new password",
      "type: current password": NONE,
      "type: billing city = Oslo": "billing city",
      "type: delivery town = Oslo": "shipping city",
      "type: city = Oslo": SEVERAL,
      "choose: country = Norway": "Country",
      "choose: end date = 3 May 2027": "End date",
      "choose: shipping = Express": "Express (next day)",
      "choose: insurance = No": "InsuranceNo",
      "choose: delivery speed = Overnight": NONE,
      "tick: the terms": "I agree to the Terms of Service and the Privacy Policy",
      "accept the terms": "I agree to the Terms of Service and the Privacy Policy",
      "tick: subscribe to the newsletter": NONE,
      "attach: resume": "Résumé",
      "attach: photo": NONE,
      continue: "Continue",
      "go to the next step": "Continue",
      save: "Save draft",
      publish: NONE,
    },
  },
  "a confirmation dialog": {
    page: page(
      [
        within({ covered: true }, ...nav, ...rows(people, () => [button("Delete")])),
        within({ region: "dialog: Delete user" }, button("×"), button("No, keep it"), button("Yes, delete")),
      ],
      { dialog: { region: "dialog: Delete user", text: "Delete Bob Stone? This cannot be undone.", modal: true } },
    ),
    steps: {
      confirm: "Yes, delete",
      "confirm the deletion": "Yes, delete",
      "click Delete": "Yes, delete",
      "delete Bob Stone": "Yes, delete",
      "delete Ann Lee": "Ann Lee/Delete",
      "close the dialog": "×",
      "dismiss the warning": "×",
      'click "No, keep it"': "No, keep it",
      'click "Yes, remove"': NONE,
      "go to Payments": "Payments",
    },
  },
  "near misses": {
    page: page([
      ...["Don't save", "Unsubscribe", "Delete account", "Cancel order", "ok", "OK", "Resend code", "Log in"].map(
        (label) => button(label),
      ),
      link("Published (3)"),
      tab("Issues 2"),
      link("Last page"),
      button("", { id: "gear", hint: "gear", guessed: "icon" }),
    ]),
    steps: {
      save: NONE,
      "don't save": "Don't save",
      subscribe: NONE,
      "delete the comment": NONE,
      "delete my account": "Delete account",
      "open the order": NONE,
      "place the order": NONE,
      "publish the post": NONE,
      "sign up": NONE,
      'click "ok"': "ok",
      "click OK": "OK",
      "go to the Issues tab": "Issues 2",
      "open issue 2": NONE,
      "go to the last page": "Last page",
      "click the settings icon": "gear",
    },
  },
  "a record's own page": {
    page: page([link("Delete"), link("Send"), button("Reject"), button("Attach receipt"), file("Profile photo")]),
    steps: {
      "delete the order": "Delete",
      "send the order": "Send",
      "reject the expense": "Reject",
      "reject the claim of Ida Moss": NONE,
      "reject the expense and skedaddle": NONE,
      "attach: receipt": "Attach receipt",
    },
  },
  "buttons beside boxes": {
    page: page(
      ["north", "south"].flatMap((value, at) => [
        field("", { id: value, guessed: "icon", value, box: [8, 8 + 24 * at, 180, 22] }),
        button("Pin", { id: `pin ${value}`, box: [190, 8 + 24 * at, 40, 22] }),
      ]),
    ),
    steps: { "pin the north zone": "pin north", "pin the east zone": NONE },
  },
  "tiles of plain text": {
    page: page(["Lisbon 3 nights", "Porto 2 nights"].map((label) => item(label, { role: "text" }))),
    steps: { "select Porto": "Porto 2 nights", "select Faro": NONE },
  },
  "numbered reports": {
    page: page([rows(["{1} Open orders", "{4} Accepted, Open orders by owner", "{5} Stock"], (name) => [link(name)])]),
    steps: { "open the Open orders report": "{1} Open orders/{1} Open orders" },
  },
  "a bar of icons": {
    page: page([
      link("add", { id: "new", guessed: "icon", colour: "purple" }),
      button("add", { id: "column", guessed: "icon" }),
      button("check", { id: "check mark", guessed: "icon", aliases: ["check mark"] }),
      button("delete", { guessed: "icon" }),
    ]),
    steps: {
      "click the purple plus button to add one": "new",
      "click the tick to save": "check mark",
      "save with the tick at the top right": "check mark",
      "save the changes": "check mark",
    },
  },
  "a file browser whose main pane is yet to load": {
    page: page([
      within({ section: "File browser" }, button("New Launcher", { hint: "add text" }), button("New Folder")),
      rows(["reports | last year", "scratch | last year"], (name) => [item(name)]),
      field("", { guessed: "icon", inputType: "editor" }),
    ]),
    steps: {
      "click Text File in the Launcher": NONE,
      "point: the reports folder": "reports/reports",
      "point: the invoices folder": NONE,
      "type: Replace = April": NONE,
    },
  },
  "a side panel and a tree": {
    page: page([
      within(
        { region: "navigation" },
        link("Databases"),
        link("helpdesk"),
        link("Database operations", { context: "helpdesk" }),
      ),
      button("Close", { outerSections: ["Fleet Assistant Beta"] }),
      button("Change assistant provider", { outerSections: ["Fleet Assistant Beta"] }),
      link("Fleet"),
      rows(["old-key | Secret", "new-key | Secret"], (name) => [link(name), button("Open menu", { expanded: false })]),
      button("Save", { submits: "post" }),
    ]),
    steps: {
      "close the Fleet Assistant panel": "Close",
      "open the helpdesk database": "helpdesk",
      "open the menu for old-key": "old-key/Open menu",
      "save as a template": NONE,
    },
  },
  "a row of boxes for each column": {
    page: page([rows(["id | int", "owner | text", "state | text"], () => [field("Value", { column: "Value" })])]),
    steps: { "type: the first owner value = cleo": "owner/Value", "type: owner = cleo": "owner/Value" },
  },
  "a tree with an open branch": {
    page: page([
      menuitem("Europe", { expanded: true }),
      ...["France", "Spain"].map((label) => menuitem(label, { expanded: false, context: "▸ Europe" })),
    ]),
    steps: { "expand Europe": "Europe", "expand Spain": "Spain" },
  },
  "boxes to tick": {
    page: page([
      checkbox("Reference", { region: "table", guessed: "position", context: "Reference | Status" }),
      rows(["A-1 | Paid", "A-2 | Open"], (name) => [checkbox(name, { guessed: "position" })]),
    ]),
    steps: { "tick: the first checkbox": "A-1/A-1", "select A-1 and A-2": NONE },
  },
  "boxes that are known by what they hold": {
    page: page([
      field("", { guessed: "icon", value: "north" }),
      field("Noted", { guessed: "position", value: "south" }),
    ]),
    steps: { "type: the south zone = east": "Noted" },
  },
  "a drawer over the page": {
    page: page([button("Print", { covered: true }), button("Print label")]),
    steps: { print: "Print label" },
  },
  "one nameless editor": {
    page: page([field("", { id: "editor", guessed: "icon", inputType: "editor" }), field("Separator"), button("Run")]),
    steps: { "type: the script = x": "editor", "type: separator = ;": "Separator", "type: password": NONE },
  },
  "a row being edited": {
    page: page([field("What is next?"), field("", { id: "open", guessed: "icon", focused: true, value: "Buy ink" })]),
    steps: {
      "type: the task being edited = x": "open",
      "type: the focused field = x": "open",
      "type: the box that has just opened = x": "open",
    },
  },
  "places on the screen": {
    page: page(
      [
        link("Help", { id: "top help", box: [1180, 10, 60, 20] }),
        link("Team settings", { box: [10, 120, 150, 20] }),
        link("Help", { id: "left help", box: [10, 400, 60, 20] }),
        ...["Owner", "Postal address", "Phone"].flatMap((section, at) => [
          field("Note", { id: `${section} note`, section, box: [300, 130 + 200 * at, 200, 24] }),
          button("Edit", { id: `${section} edit`, section, box: [300, 170 + 200 * at, 60, 24] }),
        ]),
        button("Rates", { box: [800, 300, 60, 24] }),
        button("…", { id: "rates menu", box: [870, 300, 24, 24] }),
        button("Taxes", { box: [800, 360, 60, 24] }),
        button("…", { id: "taxes menu", box: [870, 360, 24, 24] }),
        link("Help", { id: "bottom help", box: [600, 870, 60, 20] }),
      ],
      { viewport: [0, 0, 1280, 900] },
    ),
    steps: {
      "click Help": SEVERAL,
      "click Help in the top right corner": "top help",
      "click the Help link on the left": "left help",
      "click Help at the bottom of the page": "bottom help",
      "open Team settings on the left-hand side": "Team settings",
      "open Team settings in the sidebar": "Team settings",
      "click Edit below Postal address": "Postal address edit",
      "click Edit within the Phone section": "Phone edit",
      "click Edit within the Billing section": NONE,
      "click Rates within the Phone section": NONE,
      "type: note under Owner = x": "Owner note",
      "click the three dots next to Taxes": "taxes menu",
      "click the arrow next to Taxes": "taxes menu",
      "open the menu to the right of Rates": "rates menu",
    },
  },
  "a stepper's buttons": {
    page: page([field("Quantity", { inputType: "number" }), button("add"), button("remove"), field("Note")]),
    steps: { "add urgent to Tags": NONE, "remove hardware from Labels": NONE, "click add": "add" },
  },
  "spare words and kind words": {
    page: page([
      link("Tickets (2)"),
      link("Task #4 (Open): Renew the parking lease", { section: "Results" }),
      link("Task #9 (Open): Paint the stairwell", { section: "Results" }),
      field("Locker"),
      field("Voucher"),
      field("", { id: "red", guessed: "icon", value: "urgent" }),
      field("", { id: "blue", guessed: "icon", value: "later" }),
      field("Type to filter", { aliases: ["Cost centre"], suggests: true }),
      select("Send", { id: "what to do", value: "Send", expanded: false }),
      button("Send"),
      button("Next"),
      link("Suppliers", { hidden: true, context: "Purchasing", region: "navigation" }),
      link("Purchasing", { region: "navigation" }),
    ]),
    steps: {
      "open the ticket about the parking lease": "Task #4 (Open): Renew the parking lease",
      "open the stairwell task": "Task #9 (Open): Paint the stairwell",
      "open the ticket about the roof": NONE,
      "type: locker number = 12": "Locker",
      "type: voucher code = A1": "Voucher",
      "type: the urgent tag = now": "red",
      "choose: cost centre = Sales": "Type to filter",
      "click Send": "Send",
      "go on to the next page": "Next",
      "open the Purchasing workspace": "Purchasing",
      "open Suppliers in the Purchasing menu": "Suppliers",
      "click Suppliers": "Suppliers",
      "click Next at the end of the wizard": "Next",
      "click Next in the window that pops up": "Next",
    },
  },
  "a kind that another control is named for": {
    page: page([
      field("Search", { value: "boiler" }),
      link("Tickets (1)", { section: "Search" }),
      link("Request #31 (New): Book the boiler service", { section: "Results (1)" }),
      button("Show attachment details"),
      button("Download", { expanded: false }),
      link("12 kB rota-2207.pdf", { section: "Text", href: "https://mail.test/part/2" }),
    ]),
    steps: {
      "open the ticket about the boiler service": "Request #31 (New): Book the boiler service",
      "download the attachment rota-2207.pdf": "12 kB rota-2207.pdf",
      "open the ticket about the lift service": NONE,
      "download the attachment rota-2208.pdf": NONE,
    },
  },
  "other languages": {
    page: page([
      rows(["RE-7 | Müller", "RE-8 | Søren"], (name) => [link(name), button("Löschen")]),
      ...[
        "Anmelden",
        "Abmelden",
        "Enregistrer les modifications",
        "Сохранить",
        "保存",
        "注文を確定する",
        "删除订单",
        "提交订单",
      ].map((label) => button(label)),
      field("Prénom"),
      field("メールアドレス"),
    ]),
    steps: {
      "Rechnung RE-8 löschen": "RE-8/Löschen",
      "öffne RE-7": "RE-7/RE-7",
      "klicke auf Anmelden": "Anmelden",
      enregistrer: "Enregistrer les modifications",
      "нажмите Сохранить": "Сохранить",
      点击保存: "保存",
      注文を確定: "注文を確定する",
      提交订单: "提交订单",
      取消订单: NONE,
      "type: prenom = Zoé": "Prénom",
      "type: メールアドレス = a@b.co": "メールアドレス",
    },
  },
};

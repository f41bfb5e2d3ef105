import { expect, test } from "vitest";
import { judge } from "../../src/decide/local/judging/judge.js";
import { containsText } from "../../src/language/index.js";
import { pageSeer, table } from "./seen.js";

const see = pageSeer();

/** `open` statements must not hold, whether they fail or cannot be told. */
type Verdicts = { holds?: string[]; fails?: string[]; open?: string[] };

const PAGES: Record<string, [string, Verdicts]> = {
  "statuses in rows": [
    `<h1>Bills</h1><button>Paid</button> <a href="?s=void">Void</a><label>Status <select><option>Paid<option>Void</select></label>
    ${table("Bill|Vendor|Status|Note", "B-1|Elm|Paid|Replaces B-5", "B-2|Fir|Part paid|", "B-3|Oak|Not paid|", "B-4|Ash|Paid in part|", "B-5|Yew|Overdue|Will be paid soon", "B-6|Box|Paid on 4 May 2027|", "B-7|Fig|Open|<button>Paid</button>", "B-8|Paid Media|Open|", "B-9|Bay|<s>Paid</s> Refunded|", "B-10|Gum|Open|Deposit paid")}`,
    {
      holds: [
        "B-1 is paid",
        "bill B-6 is paid",
        "B-3 is not paid",
        "B-2 is part paid",
        "B-5 is overdue",
        "B-9 was refunded",
        "the status of B-5 is Overdue",
        "the bill for Elm is paid",
        "B-3 is listed",
      ],
      fails: ["B-2 is paid", "B-3 is paid", "B-4 is paid", "B-5 is paid", "B-7 is paid", "B-9 is paid"],
      open: [
        "B-8 is paid",
        "B-10 is paid",
        "B-1 is void",
        "B-2 is not paid",
        "the status of B-2 is Paid",
        "B-11 is paid",
        "B-3 shows Paid",
        "B-2 is shown as paid",
      ],
    },
  ],
  "statuses in cards": [
    `<h1>Members</h1><ul><li><a href="/1">Ida Moss</a> <span class="tag">Active</span><li><a href="/2">Jon Reed</a> <span class="tag">Inactive</span><li><a href="/3">Kit Vale</a> <span class="tag">Partly verified</span> <button>Mark as active</button></ul>`,
    {
      holds: ["Ida Moss is active", "Jon Reed is inactive"],
      fails: ["Jon Reed is active", "Kit Vale is verified"],
      open: ["Kit Vale is active", "Jon Reed is enabled"],
    },
  ],
  "answers in a definition list": [
    `<h1>Parcel 88</h1><dl><dt>Insured<dd>Yes<dt>Collected<dd>4 May 2027<dt>Delivered<dd>Not yet<dt>Returned<dd>—<dt>Signed<dd><dt>Refunded<dd>$0.00<dt>Next status<dd>Archived</dl>`,
    {
      holds: ["the parcel is insured", "parcel 88 was collected", "the parcel is not delivered", "it is insured"],
      fails: ["the parcel is delivered", "the parcel was returned", "the parcel is signed", "the parcel was refunded"],
      open: ["the parcel is archived", "parcel 89 is insured"],
    },
  ],
  "answers in lines, cells and boxes": [
    `<h1>Claim C-4</h1><p>Approved: no</p><p><b>Reviewed:</b> yes</p><table><tr><td>Settled<td>false<tr><td>Filed<td>✓</table>
    <label><input type="checkbox" disabled> Escalated</label><label><input type="checkbox" checked disabled> Audited</label>`,
    {
      holds: ["the claim was reviewed", "the claim is filed", "the claim was audited", "C-4 is not approved"],
      fails: ["the claim is approved", "the claim is settled", "the claim was escalated"],
    },
  ],
  "answers in columns": [
    `<h1>Orders</h1>${table("|Order|Shipped|Paid", "<input type=checkbox checked>|A-1|No|<input type=checkbox checked>", "<input type=checkbox>|A-2|Yes|<input type=checkbox>")}`,
    {
      holds: ["A-2 is shipped", "order A-1 is paid"],
      fails: ["A-1 is shipped", "A-2 is paid"],
      open: ["A-1 is complete"],
    },
  ],
  "nothing done": [
    `<h1>Contacts</h1><p role="status">0 contacts imported, 12 skipped.</p><p>Exported: 0</p><p>3 of 12 contacts were merged.</p>`,
    {
      holds: ["no contacts were imported", "12 contacts were skipped"],
      fails: ["the contacts were imported", "the contacts were exported", "the contacts were merged"],
      open: ["12 contacts were imported", "12 contacts were merged", "no contacts were merged"],
    },
  ],
  "nothing done, in other words": [
    `<h1>Upload</h1><div class="alert">Imported 0 rows</div>`,
    { fails: ["the rows were imported", "rows imported"] },
  ],
  "all done": [
    `<h1>Contacts</h1><p role="status">12 contacts imported, 0 failed.</p><p>Exported: 7</p><p>5 of 5 contacts were merged.</p>`,
    {
      holds: [
        "the contacts were imported",
        "12 contacts were imported",
        "the contacts were exported",
        "the contacts were merged",
      ],
    },
  ],
  "notices of success": [
    `<h1>Admin</h1><div role="alert">Successfully deleted 3 orders.</div><p>Your profile has been updated.</p><p>Invoice INV-1 is paid, but INV-2 is overdue.</p><p>Thanks! We have received your payment.</p><p>Ticket T-4 was marked as resolved.</p><h2>Booking confirmed</h2>`,
    {
      holds: [
        "the orders were deleted",
        "the profile was updated",
        "INV-1 is paid",
        "INV-2 is overdue",
        "the payment was received",
        "T-4 is resolved",
        "the booking is confirmed",
        "profile updated",
      ],
      open: ["INV-2 is paid", "INV-1 is overdue"],
    },
  ],
  "a stepper by ARIA": [
    `<h1>Order 31</h1><ol><li>Order placed<li aria-current="step">Order packed<li>Order shipped<li>Delivered</ol>`,
    {
      holds: ["the order was placed", "the order is packed"],
      fails: ["the order is shipped", "order 31 was delivered"],
    },
  ],
  "one page of a list": [
    `<h1>Orders</h1>${table("Order|Customer|Total", "A-1|Acme Holdings|$5", "A-2|Bolt|$7", "A-3|Cole|$9")}<a href="?p=2">Next</a>`,
    {
      holds: ["there are at least 2 orders", "the table shows 3 rows", "A-9 is gone", "Bolt is listed"],
      fails: ["there are fewer than 3 orders"],
      open: [
        "there are 3 orders",
        "there are at most 5 orders",
        "A-9 is not listed",
        "the total of the last order is $9",
        "Acme is listed",
        "Acme is not listed",
        "the total of Acme is $5",
      ],
    },
  ],
  "a history in a table": [
    `<h1>Order 7</h1><p>Status: Cancelled</p><h2>History</h2>${table("Date|Status|By", "1 May 2027|Paid|Ann", "2 May 2027|Shipped|Bob")}`,
    { holds: ["the order is cancelled"], fails: ["the status is Shipped"], open: ["the order is paid"] },
  ],
  "a history in sentences": [
    "<h1>Ticket 7</h1><p>State: Open</p><h2>Activity</h2><ul><li>1 May: Ticket closed by Ann<li>2 May: Ticket reopened by Bob</ul>",
    { holds: ["the ticket was closed"], open: ["the ticket is closed"] },
  ],
  "a stepper by classes": [
    `<h1>Application</h1><h2>Status</h2><div class="track" style="display:flex"><div class="stage is-done"><b>1</b><p>Submitted</div><div class="stage is-active"><b>2</b><p>Reviewed</div><div class="stage"><b>3</b><p>Approved</div></div>`,
    {
      holds: ["the application was submitted", "the application is reviewed", "the status is Reviewed"],
      fails: ["the application is approved", "the status is Approved"],
      open: ["the status is Submitted"],
    },
  ],
  "a stepper by colour alone": [
    `<h1>Order 31</h1><ul class="steps"><li style="color:green">Order placed<li style="color:#bbb">Order shipped</ul>`,
    { open: ["the order is shipped", "the order is not placed"] },
  ],
  "a badge, and words that only look like a status": [
    `<nav><a href="/" aria-current="page">Account</a></nav><h1>Account 5</h1><span class="badge">Suspended</span><p style="text-decoration:line-through">Account verified</p>
    <h2>Closed accounts</h2><p>Ask us to mark the account as trusted.</p><button>Account locked</button><p>Account ready to be archived</p>`,
    {
      holds: ["the account is suspended"],
      open: [
        "the account is active",
        "the account is verified",
        "the account is closed",
        "the account is trusted",
        "the account is locked",
        "the account is archived",
      ],
    },
  ],
  "the state of something else": [
    `<h1>Order 7</h1><p>The payment for order 7 was cancelled.</p><p>The order email was sent.</p><p>Upload 40% complete</p><p>The customer Ada King was added.</p>
    <p>Changes saved successfully.</p><p>Your order of 3 books is confirmed.</p><p>Report generated: R-5</p><p>Refund issued? No</p>`,
    {
      holds: [
        "the payment was cancelled",
        "the customer was added",
        "the changes were saved",
        "the order is confirmed",
        "the report was generated",
        "the changes were saved successfully",
      ],
      open: ["order 7 was cancelled", "the order was sent", "the upload is complete", "the refund was issued"],
    },
  ],
  "filters above a list": [
    `<h1>Invoices</h1><label><input type="checkbox" checked> Paid</label><div role="tablist"><div role="tab" aria-selected="true">Overdue</div></div><label>Status <select><option>Void<option>Open</select></label>
    ${table("Invoice|Client|Total", "I-1|Elm|$5")}`,
    {
      holds: ["Paid is ticked", "the Overdue tab is active"],
      open: [
        "the invoice is paid",
        "I-1 is paid",
        "the invoices are paid",
        "I-1 is overdue",
        "I-1 is void",
        "the status of I-1 is Void",
        "the invoice status is Void",
      ],
    },
  ],
  "a record in plain blocks": [
    `<h1>Invoice INV-9</h1><div class="row"><div class="col">Payment status</div><div class="col">Partially paid</div></div><div class="row"><div class="col">Delivery</div><div class="col">Shipped via DHL</div></div>
    <div class="row"><div class="col">Approved</div><div class="col">No</div></div><p>Review: Passed</p>`,
    {
      holds: [
        "the invoice is partially paid",
        "INV-9 was shipped",
        "the review passed",
        "the payment status is Partially paid",
      ],
      fails: ["the invoice is paid", "INV-9 is paid", "the payment status is Paid", "the invoice is approved"],
    },
  ],
  "a tracker that marks every step reached": [
    `<h1>Your order</h1><ul class="progressbar"><li class="active">Ordered<br>2 May<li class="active">Shipped<br>3 May<li>Out for delivery<li>Delivered<br>Expected 6 May</ul>`,
    {
      holds: ["the order has shipped", "the order is shipped"],
      open: ["the order is delivered", "the order is out for delivery"],
    },
  ],
  "a stepper that does not call itself one": [
    `<h1>Order 5</h1><div><div class="done">Order placed</div><div class="current">Order packed</div><div>Order shipped</div></div>
    <ol><li>Order paid<li style="color:#aaa">Order invoiced</ol><ul><li class="active"><a href="?a">Returned</a><li><a href="?b">Lost</a><li><a href="?c">All</a></ul>`,
    {
      holds: ["the order is packed", "the order is marked as paid"],
      open: ["the order is shipped", "the order is invoiced", "the order is not invoiced", "the order is returned"],
    },
  ],
  values: [
    `<h1>Server</h1><dl><dt>Balance<dd>($250.00)<dt>Disk<dd>900 MB<dt>Version<dd>1.10<dt>Distance<dd>60 m<dt>Last backup<dd>3 days ago<dt>Price<dd><del>$25.00</del> $19<sup>99</sup><dt>Postcode<dd>01234<dt>Due date<dd>14 March 2027<dt>Phone<dd></dl>`,
    {
      holds: [
        "the balance is below 0",
        "the balance is -$250",
        "the disk is under 2 GB",
        "the version is above 1.9",
        "the last backup is after 2020-01-01",
        "the price is $19.99",
        "the price is below $20",
        "the due date is 2027-03-14",
        "the due date is before 1 April 2027",
        "the phone is empty",
      ],
      fails: [
        "the balance is $250",
        "the balance is -€250",
        "the disk is more than 2 GB",
        "the version is 1.1",
        "the distance is 1 h",
        "the price is $25",
        "the postcode is 1234",
      ],
      open: ["the page shows $250", "the distance is under 2 h", 'the page says "Version 1"'],
    },
  ],
};

test.each(Object.entries(PAGES))("sentences about %s", async (_, [html, { holds = [], fails = [], open = [] }]) => {
  const { page } = await see(html);
  const wrong = async (statements: string[], isRight: (answer: number) => boolean) => {
    const answers = await Promise.all(statements.map((statement) => judge(statement, page)));
    return statements.flatMap((statement, at) => (isRight(answers[at]) ? [] : `${statement}: ${answers[at]}`));
  };
  expect([
    ...(await wrong(holds, (answer) => answer > 0.9)),
    ...(await wrong(fails, (answer) => answer < 0.1)),
    ...(await wrong(open, (answer) => answer <= 0.5)),
  ]).toEqual([]);
});

test.each<[string, string[], string[]]>([
  ["<p><mark>Act</mark>ively hiring, <b>Un</b>paid", ["Actively hiring"], ["Act", "paid"]],
  ["<p>Due: <span>0</span>.75, change <span>-</span><span>$5</span>", ["Due: 0.75", "-$5"], ["Due: 0", "$5"]],
  ["<span>Status</span><span>Paid</span> Pay<b>Pal</b>", ["Paid", "Status Paid", "PayPal"], []],
  [
    '<p>Order 12<span style="margin-left:6px">3</span> new<i style="padding:4px">today</i>',
    ["Order 12", "today"],
    ["Order 123"],
  ],
  ["<p>Now <s>$25.00</s> $19<sup>99</sup><p><s>Buy milk</s>", ["Now $19.99", "Buy milk"], ["$25", "$1999", "$19"]],
  ["<table><tr><td>2<td>150</table><p>Total\n   due", ["150", "Total due"], []],
])("the text of %s", async (html, shown, absent) => {
  const { text } = await see(html);
  expect([...shown, ...absent].filter((part) => containsText(text, part))).toEqual(shown);
});

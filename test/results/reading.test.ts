import { expect, test } from "vitest";
import { chooseReading } from "../../src/decide/local/reading/by-meaning.js";
import { finderFor, type ValueShape } from "../../src/language/index.js";
import { readableAs, withOnly } from "../../src/page/index.js";
import { pageSeer, table } from "./seen.js";

const see = pageSeer();

/** What is asked for, and its value. Null is a refusal. */
type Read = [what: string, value: string | null, shape?: ValueShape];

const pair = (label: string, value: string) =>
  `<div class="pair"><span class="k">${label}</span><span class="v">${value}</span></div>`;
const tile = (value: string, label: string) =>
  `<div class="tile"><div class="n">${value}</div><div class="l">${label}</div></div>`;
const EMPTY: Read[] = [
  ["the mobile", ""],
  ["the fax", "0113 496 0000"],
  ["the name", "Ida Moss"],
];

const PAGES: Record<string, [string, ...Read[]]> = {
  "a label and a kind of value, in a table": [
    `<table><tr><th>From<td><span>Ida</span> <span>&lt;<a href="#f">ida@mail.test</a>&gt;</span>
      <tr><th>To<td>bo@mail.test<tr><th>Billing<td>Monthly<tr><th>Order<td>3 items</table>`,
    ["the From address", "ida@mail.test"],
    ["the to email address", "bo@mail.test"],
    ["the Cc address", null],
    ["the billing address", null],
  ],
  "items that each hold their own comma": [
    '<table><tr><th>Shared with<td><span><a href="#a">Ada</a>, </span><span><a href="#b">Bo</a></span><tr><th>Size<td>4</table>',
    ["Shared with", "Ada, Bo"],
  ],
  "a label and a kind of value, in a list": [
    "<dl><dt>From<dd>3 May 2027<dt>To<dd>9 May 2027<dt>Sender<dd>Ida Moss (ida@mail.test)<dt>Address<dd>4 Elm Road</dl>",
    ["the From date", "3 May 2027"],
    ["the To date", "9 May 2027"],
    ["the address", "4 Elm Road"],
  ],
  "totals with and without a charge": [
    "<table><tr><th>Total excluding VAT<td>£50.00<tr><th>VAT<td>£10.00<tr><th>To pay<td>£60.00</table>",
    ["the total including VAT", null],
    ["the total excluding VAT", "£50.00"],
    ["the VAT", "£10.00"],
  ],
  "a total after its tax": [
    "<p>Subtotal: $8.00<p>Tax: $1.00<p>Shipping: Free<p>Total: $9.00",
    ["the total including tax", "$9.00"],
    ["the total before discount", null],
    ["the shipping cost", "Free"],
  ],
  "a footer named as a column is": [
    table("Part|Count|Total", "Nut|2|$4.00", "Bolt|1|$5.00").replace(
      "</table>",
      "<tfoot><tr><td colspan=2>Total<td>$9.00</table>",
    ),
    ["the total", "$9.00"],
    ["the total for Bolt", "$5.00"],
  ],
  "a last row named as a column is": [
    table("Part|Count|Total", "Nut|2|€4.00", "Bolt|1|€5.00", "<b>Total</b>||€9.00"),
    ["the total", "€9.00"],
  ],
  "badges and links in cells": [
    table("Name|Plan", 'Orbit <span>New</span>|Gold <a href="/e">Change</a>', 'Vega Labs|Team <a href="/t">Blue</a>'),
    ["the plan of Orbit", "Gold"],
    ["the plan of Vega", null],
    ["the plan of Vega Labs", "Team Blue"],
  ],
  "a link after a term's value": [
    '<dl><dt>Status<dd>Sent <a href="/h">View history</a><dt>Subject<dd><a href="/s">History</a></dl>',
    ["the status", "Sent"],
  ],
  "items that each have a price": [
    "<ul><li>Kettle - $15.00<li>Toaster - $27.00</ul>",
    ["the price of Kettle", "$15.00"],
  ],
  "an empty dd": ["<dl><dt>Name<dd>Ida Moss<dt>Mobile<dd> <dt>Fax<dd>0113 496 0000</dl>", ...EMPTY],
  "an empty cell in a row of pairs": [
    "<table><tr><td>Name<td>Ida Moss<tr><td>Mobile<td>&nbsp;<tr><td>Fax<td>0113 496 0000</table>",
    ...EMPTY,
  ],
  "an empty cell in a column": [table("Name|Mobile|Fax", "Ida Moss||0113 496 0000"), ...EMPTY],
  "an empty span": [pair("Name", "Ida Moss") + pair("Mobile", "") + pair("Fax", "0113 496 0000"), ...EMPTY],
  "an empty place in a grid": [
    '<div style="display:grid;grid-template-columns:1fr 1fr"><div>Name</div><div>Ida Moss</div><div>Mobile</div><div></div><div>Fax</div><div>0113 496 0000</div></div>',
    ...EMPTY,
  ],
  "a colon with nothing after it": ["<p>Name: Ida Moss<p>Mobile:<p>Fax: 0113 496 0000", ...EMPTY],
  "a bold label with nothing after it": [
    "<p><b>Name:</b> Ida Moss<br><b>Mobile:</b><br><b>Fax:</b> 0113 496 0000",
    ...EMPTY,
  ],
  "a last label with nothing after it": [
    "<ul><li>Name: Ida Moss<li>Fax: 0113 496 0000<li><b>Mobile:</b> </ul><p>Call 0113 496 0999",
    ...EMPTY,
  ],
  "an empty field": [
    '<label for="a">Name</label><input id="a" value="Ida Moss"><label for="b">Mobile</label><input id="b" placeholder="07700 900000"><small>Such as 07700 900001</small><label for="c">Fax</label><input id="c" value="0113 496 0000">',
    ...EMPTY,
  ],
  "a dash, an icon, and a value on the next line": [
    '<dl><dt>Mobile<dd>—<dt>Fax<dd>0113 496 0000<dt>Verified<dd><svg width="9" height="9"></svg><dt>Town<dd>Leeds</dl><div><p>Name: Ida<p>Address:<p>1 High Street</div>',
    ["the mobile", "—"],
    ["verified", null],
    ["the address", "1 High Street"],
  ],
  "an empty cell among full ones": [
    table("Order|Tracking|Total", "A-1||$5.00", "A-2|1Z99|$7.00"),
    ["the tracking of A-1", ""],
    ["the tracking of the first order", ""],
    ["the tracking of A-2", "1Z99"],
  ],
  "no value, beside one of the right kind": [
    "<dl><dt>Email<dd><dt>Backup email<dd>b@moss.test<dt>Fax<dd>0113 496 0000<dt>Total<dd>n/a<dt>Total last year<dd>$80.00</dl>",
    ["the email", ""],
    ["the phone", null],
    ["the total", "n/a"],
  ],
  signs: [
    "<p>The net total was (1,200.50) for May.<p>Your balance is 80.00- today.<p>The refund comes to −€5.<p>Your credit is $40.00 CR as of May.<p>The rate is -2.5% a year.<p>The budget is $1.2M this year.",
    ["the net total", "(1,200.50)"],
    ["the balance", "80.00-"],
    ["the refund", "−€5"],
    ["the credit", "$40.00 CR"],
    ["the rate", "-2.5%"],
    ["the budget", "$1.2M"],
    ["the refund", "−5", { as: "number" }],
    ["the budget", "1.2M", { as: "number" }],
  ],
  "sides of an account": [
    `<dl><dt>Balance<dd>£1,250.00 CR<dt>Fee<dd>1.250,00- €<dt>Rent<dd><span>£9.00</span> <span>DR</span><dt>Deposit<dd>£12.00 in credit
    <dt>Salary<dd>- £4.00<dt>Cost<dd>£7.00 (CR)<dt>Price<dd>£8.00cr<dt>Revenue<dd>CR £3.00</dl>${table("Details|Amount|Dr/Cr", "Wages|£900.00|CR", "Gas|£50.00|DR")}`,
    ...Object.entries({
      "the balance": "£1,250.00 CR",
      "the fee": "1.250,00- €",
      "the rent": "£9.00 DR",
      "the deposit": "£12.00 in credit",
      "the salary": "- £4.00",
      "the cost": "£7.00 (CR)",
      "the price": "£8.00cr",
      "the revenue": "CR £3.00",
      "the amount for Gas": "£50.00 DR",
    }).map(([what, value]): Read => [what, value, { as: "money" }]),
  ],
  "figures above their labels": [
    `<h1>Desk</h1><div style="display:flex">${tile("128", "Open tickets")}${tile("$9,400", "Revenue")}${tile("Healthy", "System status")}${tile("3.2%", "Churn")}</div>`,
    ["open tickets", "128"],
    ["the revenue", "$9,400"],
    ["the system status", "Healthy"],
    ["churn", "3.2%"],
  ],
  "figures between an icon and a remark": [
    `<h1>Shop</h1><div><section><i>sell</i><h3>128</h3><p>Orders</p><small>+5% on May</small></section><section><i>undo</i><h3>42</h3><p>Returns</p><small>-2% on May</small></section></div>
    <div><div><strong>12</strong><br>Users</div><div><strong>5</strong><br>Teams</div></div>`,
    ["orders", "128"],
    ["the number of returns", "42"],
    ["users", "12"],
    ["teams", "5"],
  ],
  "a line of figures and a line of labels": [
    '<div style="display:grid;grid-template-columns:1fr 1fr"><div>Users</div><div>Teams</div><div>12</div><div>5</div></div><table><tr><td>31<td>44<tr><td>Leads<td>Deals</table>',
    ["users", "12"],
    ["teams", "5"],
    ["leads", "31"],
    ["deals", "44"],
  ],
  "figures below their labels": [
    "<div><h3>Total</h3><div><p>$15.00</p><p>With tax</p></div></div><div><h3>Deposit</h3><div><p>$4.00</p><p>Refundable</p></div></div>",
    ["the total", "$15.00"],
    ["the deposit", "$4.00"],
  ],
  "rows with longer names": [
    `<h1>Customers</h1>${table("Name|Manager|Balance", "Acme Holdings|Cy Young|$10.00", "Lee Ann|Di Fox|$20.00", "Bolt|Di Fox|$30.00", "Bolt Labs|Di Fox|$40.00")}`,
    ["the balance of Acme", null],
    ["Acme's balance", null],
    ["the Acme balance", null],
    ["the balance of acme", null],
    ["the balance of Ann Lee", null],
    ["the balance of Cy Young", null],
    ["the balance of the cancelled customer", null],
    ["the balance of Bolt", "$30.00"],
    ['the balance of the customer containing "Acme"', "$10.00"],
  ],
  "a name in two cells": [
    table("First name|Last name|Email", "Carla|Diaz|cd@x.test", "Carla|Moss|cm@x.test", "Bob|Diaz|bd@x.test"),
    ["the email of Carla Diaz", "cd@x.test"],
    ["the email of Bob Moss", null],
  ],
  "another record's page": [
    '<nav><a href="/z">Zeta</a></nav><h1>Acme Holdings</h1><dl><dt>Balance<dd>$10.00<dt>VAT number<dd>GB123</dl>',
    ["the balance of Acme", null],
    ["the balance of Zeta", null],
    ["the balance of Acme Holdings", "$10.00"],
    ["the VAT Number", "GB123"],
  ],
  "a tab that is not open": [
    '<h1>Bank</h1><div role="tablist"><button role="tab" aria-selected="true">Checking</button><button role="tab">Savings</button></div><p>Balance: $5</p>',
    ["the savings balance", null],
    ["the balance of Checking", "$5"],
  ],
  "values of another time": [
    `<h1>Order 7</h1><p>Status: Cancelled<p>Previous rate: 7%<h2>History</h2>${table("Date|Status|By", "1 May 2027|Paid|Ann", "2 May 2027|Shipped|Bob")}`,
    ["the status", "Cancelled"],
    ["the rate", null],
    ["the previous rate", "7%"],
  ],
  "cells that span rows, and text that is cut short": [
    `<table><thead><tr><th>Region<th>Product<th>Code<tbody><tr><td rowspan=2>North<td>Bolts<td>N-5<tr><td>Nuts<td title="N-2027-000123">N-2027…<tr><td>South<td>Nuts<td>S-8</table>`,
    ["the code of Nuts in North", "N-2027-000123"],
    ["the code for North", null],
    ["the code for South", "S-8"],
  ],
  "prices in parts": [
    `<dl><dt>Price<dd>$1,219<sup>99</sup><dt>Fee<dd><div style="display:flex"><span>$</span><span style="font-size:30px">4</span><span style="font-size:12px">50</span></div>
    <dt>Deposit<dd>1.299€<span style="vertical-align:super">95</span><dt>Fare<dd><span>$</span><b>6<i style="position:absolute;opacity:0">.</i></b><sup>40</sup><dt>Rent<dd>$900<sup>1</sup><dt>Tax<dd><span>$7</span> <sup>.25</sup></dl><p>Build 12 <small>10</small></p>`,
    ["the price", "$1,219.99"],
    ["the fee", "$4.50"],
    ["the fare", "$6.40"],
    ["the deposit", "1.299,95€"],
    ["the rent", "$900", { as: "money" }],
    ["the tax", "$7.25"],
  ],
  "an old price in a line": [
    "<h1>Kettle</h1><p>Price: <del>$40.00</del> <ins>$29.00</ins>",
    ["the price", "$29.00"],
    ["the original price", "$40.00"],
  ],
  "an old price in a block": [
    '<h1>Kettle</h1><div><div class="price" style="text-decoration:line-through">£40</div><div class="price">£29</div></div><dl><dt>Status<dd><s>Paid</s> <b>Refunded</b></dl>',
    ["the price", "£29"],
    ["the status", "Refunded"],
  ],
  "numbers in other prose": [
    `<h2>Booking number</h2><p>It is valid for 15 minutes.</p><p>Your ticket number will be sent to 2 devices.</p><p>Your access code expires in 10 minutes.</p>
    <p>The fee for a balance transfer is $5.</p><h2>Total</h2><p>Orders over $50 ship free.</p><p>Your PIN is 6 digits long.</p>`,
    ["the booking number", null],
    ["the booking number", null, { as: "number" }],
    ["the ticket number", null],
    ["the access code", null],
    ["the balance", null],
    ["the total", null],
    ["the PIN", null],
    ["the fee", "$5"],
  ],
  "numbers in their own prose": [
    `<p>Your booking number is <b>482913</b>.</p><p>It is valid for 15 minutes.</p><p>731904 is your access code.</p><p>The total for order A-1 including VAT is $54.00.</p><p>You have 3 unread messages.</p><p>There is a fee of $5 on each.</p>`,
    ["the booking number", "482913"],
    ["the access code", "731904"],
    ["the total", "$54.00"],
    ["the number of unread messages", "3"],
    ["the fee", "$5"],
    ["the booking number", "482913", { pattern: "\\d{6}" }],
    ["the access code", "731904", { pattern: "^\\d+$" }],
    ["the booking number", null, { pattern: "\\d{4}" }],
    ["the booking number", "2913", { pattern: "\\d{4}$" }],
  ],
  "two levels of headers": [
    `<h1>Plan for 2027</h1><table><thead><tr><th rowspan=2>Team<th colspan=2>Budget<th colspan=2>Actual<tr><th>Hours<th>Cost<th>Hours<th>Cost
    <tbody><tr><th>Web<td>10<td>$100<td>12<td>$130<tr><th>Data<td>20<td>$200<td>18<td>$170</table>`,
    ["the actual cost for Data", "$170"],
    ["the budget hours of Web", "10"],
    ["the cost for Web", null],
  ],
  "values of a type": [
    `<h1>Order #1042</h1><p role="status">Saved as ref QX-77 on 14. März 2027.</p><dl><dt>Total<dd>3 items, $1,280.00 (VAT included)<dt>Contact<dd>Ida Moss &lt;ida@moss.test&gt;
    <dt>Delivery<dd>By courier on 4 May 2027, 9:30<dt>Portal<dd>See https://moss.test/a?b=1.<dt>Weight<dd>12 kg<dt>Updated<dd>3 days ago<dt>Shipping<dd>pending<dt>Shipping insurance<dd>$4.00<dt>Paid<dd>45.50</dl>`,
    ["the total", "$1,280.00", { as: "money" }],
    ["the total", "1,280.00", { as: "number" }],
    ["the contact", "ida@moss.test", { as: "email" }],
    ["the delivery", "4 May 2027", { as: "date" }],
    ["the portal", "https://moss.test/a?b=1", { as: "url" }],
    ["the weight", "12", { as: "number" }],
    ["the weight", null, { as: "money" }],
    ["updated", "3 days ago", { as: "date" }],
    ["the shipping", null, { as: "money" }],
    ["paid", "45.50", { as: "money" }],
    ["the heading", "1042", { as: "number" }],
    ["the order number", "1042", { pattern: "#(\\d+)" }],
    ["the message", "QX-77", { pattern: "ref (\\S+)" }],
    ["the message", "14. März 2027", { as: "date" }],
    ["the contact", null, { as: "date" }],
  ],
};

test.each(Object.entries(PAGES))("reading from %s", async (_, [html, ...reads]) => {
  const { page } = await see(html);
  const wrong: string[] = [];
  for (const [what, value, shape] of reads) {
    const standing = readableAs(page, what);
    const { chosen } = await chooseReading(what, shape ? withOnly(standing, what, finderFor(shape)) : standing);
    const read = chosen && (!shape || chosen.passage.values?.includes(chosen.value)) ? chosen.value : null;
    if (read !== value) wrong.push(`${what} ${JSON.stringify(shape) ?? ""}: ${JSON.stringify(read)}`);
  }
  expect(wrong).toEqual([]);
});

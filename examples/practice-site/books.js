const INVOICES = [
  ["INV-1039", "Fernway Couriers", "Same-day deliveries", 8650, -12, "Operating account"],
  ["INV-1040", "Copperleaf Print", "Spring catalogue, 500 copies", 61200, -5, "Operating account"],
  ["INV-1041", "Bluebank Energy", "Workshop electricity", 34518, 3],
  ["INV-1042", "Alder Timber", "Oak boards, 40 m²", 128000, 6],
  ["INV-1043", "Quill Paper", "Packing paper and labels", 21475, 11],
  ["INV-1044", "Alder Timber", "Walnut veneer", 93000, 18],
  ["INV-1045", "Fernway Couriers", "Pallet freight", 45890, 25],
];
const DAY_MS = 86_400_000;

/** The site's whole state, fresh for each server. Amounts are in cents. */
export function openBooks() {
  const invoices = INVOICES.map(([number, supplier, item, cents, days, paidFrom]) => ({
    number,
    supplier,
    item,
    cents,
    due: new Date(Date.now() + days * DAY_MS),
    paidFrom,
  }));
  const suppliers = [...new Set(invoices.map((invoice) => invoice.supplier))].map((name, at) => ({
    name,
    email: `billing@${name.split(" ")[0].toLowerCase()}.example`,
    account: `00${4410 + at}`,
  }));
  const accounts = [
    { name: "Operating account", cents: 2_486_000 },
    { name: "Reserve account", cents: 6_000_000 },
  ];
  /** Every payment request that was accepted. Like many real sites, this one would pay an invoice twice. */
  const payments = [];

  function pay(invoice, account) {
    account.cents -= invoice.cents;
    invoice.paidFrom = account.name;
    payments.push({ invoice: invoice.number, account: account.name, amount: money(invoice.cents) });
  }

  return { invoices, suppliers, accounts, payments, pay };
}

export function money(cents) {
  return (cents / 100).toLocaleString("en-US", { style: "currency", currency: "USD" });
}

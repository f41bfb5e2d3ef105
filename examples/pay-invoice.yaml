description: Pay one open supplier invoice from the operating account
url: http://127.0.0.1:4242
facts:
  email: ap@example.com
  invoice: # no value, so each run supplies one
secrets:
  password: { env: PRACTICE_PASSWORD }
payment: approve # without this line the task stops in front of the payment
steps:
  - enter: { email: "${email}", password: "${password}" }
  - sign in
  - open invoice ${invoice}
  - read: { what: the amount due, into: amount }
  - choose: { what: pay from, option: Operating account }
  - pay the invoice
  - verify: { text: Payment received }

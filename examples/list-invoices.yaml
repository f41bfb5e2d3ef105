description: Read every invoice with its supplier, due date, status and amount
url: http://127.0.0.1:4242
facts:
  email: ap@example.com
secrets:
  password: { env: PRACTICE_PASSWORD }
steps:
  - enter: { email: "${email}", password: "${password}" }
  - sign in
  - read: { what: the total owed, into: owed }
  - extract: { what: the invoices table, into: invoices }

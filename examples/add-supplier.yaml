description: Add a supplier with its email address and account number
url: http://127.0.0.1:4242
facts:
  login: ap@example.com
  name:
  email:
  account_number:
secrets:
  password: { env: PRACTICE_PASSWORD }
steps:
  - enter: { email: "${login}", password: "${password}" }
  - sign in
  - open Suppliers
  - enter: { name: "${name}", email: "${email}", account number: "${account_number}" }
  - add the supplier
  - verify: { text: Supplier added }

description: Add a supplier with its email address and account number
url: http://127.0.0.1:4242
facts:
  name:
  email:
  account_number:
setup:
  - use: shared/sign-in.yaml
steps:
  - open Suppliers
  - enter: { name: "${name}", email: "${email}", account number: "${account_number}" }
  - add the supplier
  - verify: { text: Supplier added }

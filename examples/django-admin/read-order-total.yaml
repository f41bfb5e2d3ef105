description: Find the total of a customer's open order
url: http://127.0.0.1:8000/admin/
facts:
  username: admin
  customer: Bob
secrets:
  password: { env: DJANGO_PASSWORD }
steps:
  - enter: { username: "${username}", password: "${password}" }
  - log in
  - open Orders
  - enter: { search: "${customer}" }
  - press: Enter
  - filter by status Open
  - read: { what: the total, into: total }

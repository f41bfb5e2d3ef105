# Nothing about a customer is unique in this database, so a row that ran twice would be there twice.
url: http://127.0.0.1:8000/admin/shop/customer/add/
facts:
  name:
  email:
secrets:
  password: { env: DJANGO_PASSWORD }
steps:
  - enter: { username: admin, password: "${password}" }
  - log in
  - enter: { name: "${name}", email: "${email}" }
  - save
  - verify: { text: was added successfully }

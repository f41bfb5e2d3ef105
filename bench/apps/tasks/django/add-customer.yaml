description: Add a customer
url: http://127.0.0.1:8000/admin/
facts:
  user: admin
  customer: Zoë O'Neill
  email: zoe@example.test
secrets:
  password: { env: APP_PASSWORD }
steps:
  - enter: { username: "${user}", password: "${password}" }
  - log in
  - add a customer
  - enter: { name: "${customer}", email: "${email}" }
  - save
  - verify: { text: was added successfully }

description: Look up a customer's email address
url: http://127.0.0.1:8000/admin/
facts:
  user: admin
  customer: Carla Diaz
secrets:
  password: { env: APP_PASSWORD }
steps:
  - enter: { username: "${user}", password: "${password}" }
  - log in
  - open the customers
  - read: { what: "the email of ${customer}", into: answer }

description: Find the largest order with a status
url: http://127.0.0.1:8000/admin/
facts:
  user: admin
  status: Shipped
secrets:
  password: { env: APP_PASSWORD }
steps:
  - enter: { username: "${user}", password: "${password}" }
  - log in
  - open the orders
  - filter by ${status}
  - pick: { from: the orders, by: the highest total }
  - read: { what: the reference, into: answer }

description: Mark an order as shipped
url: http://127.0.0.1:8000/admin/
facts:
  user: admin
  order: A-1001
secrets:
  password: { env: APP_PASSWORD }
steps:
  - enter: { username: "${user}", password: "${password}" }
  - log in
  - open the orders
  - open order ${order}
  - choose: { what: status, option: Shipped }
  - save the order
  - verify: { text: was changed successfully }

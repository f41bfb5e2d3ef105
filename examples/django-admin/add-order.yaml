description: Add an order for a customer
url: http://127.0.0.1:8000/admin/
facts:
  username: admin
  reference: A-2000
  customer: Carla Diaz
  total: 75
secrets:
  password: { env: DJANGO_PASSWORD }
steps:
  - enter: { username: "${username}", password: "${password}" }
  - log in
  - add an order
  - enter: { reference: "${reference}", total: "${total}" }
  - choose: { what: customer, option: "${customer}" }
  - save
  - verify: { text: was added successfully }

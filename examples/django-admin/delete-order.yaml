description: Delete a cancelled order
url: http://127.0.0.1:8000/admin/
facts:
  username: admin
  reference: A-1004
secrets:
  password: { env: DJANGO_PASSWORD }
steps:
  - enter: { username: "${username}", password: "${password}" }
  - log in
  - open Orders
  - filter by Cancelled
  - tick ${reference}
  - choose: { what: action, option: Delete selected orders }
  - click Go
  - click "Yes, I'm sure"
  - verify: { text: Successfully deleted 1 order }

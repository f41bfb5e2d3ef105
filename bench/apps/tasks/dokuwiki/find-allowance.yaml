description: Look up the meal allowance
url: http://127.0.0.1:8000/
facts:
  user: admin
  term: allowance
  page: expenses
secrets:
  password: { env: APP_PASSWORD }
steps:
  - go to the login page
  - enter: { username: "${user}", password: "${password}" }
  - log in
  - enter: { search: "${term}" }
  - press: Enter
  - open the ${page} page in the results
  - read: { what: the meal allowance, into: answer }

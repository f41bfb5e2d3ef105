description: Remove a page by emptying it
url: http://127.0.0.1:8000/
facts:
  user: admin
  page: old_plan
secrets:
  password: { env: APP_PASSWORD }
steps:
  - go to the login page
  - enter: { username: "${user}", password: "${password}" }
  - log in
  - open ${page}
  - edit this page
  - enter: { editor: "" }
  - save the page
  - verify: { text: This page does not exist anymore }

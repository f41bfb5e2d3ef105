description: Remove the account of someone who has left
url: http://127.0.0.1:8000/
facts:
  user: admin
  login: bob
secrets:
  password: { env: APP_PASSWORD }
steps:
  - go to the login page
  - enter: { username: "${user}", password: "${password}" }
  - log in
  - go to the admin area
  - open the user manager
  - tick the user ${login}
  - delete the selected users
  - verify: { text: 1 users deleted }

description: Look up a user's email address
url: http://127.0.0.1:8000/
facts:
  user: admin
  person: Bob Stone
secrets:
  password: { env: APP_PASSWORD }
steps:
  - go to the login page
  - enter: { username: "${user}", password: "${password}" }
  - log in
  - go to the admin area
  - open the user manager
  - read: { what: "the email of ${person}", into: answer }

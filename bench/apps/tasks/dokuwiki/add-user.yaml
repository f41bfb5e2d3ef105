description: Give a new colleague a wiki account
url: http://127.0.0.1:8000/
facts:
  user: admin
  login: carla
  full_name: Carla Diaz
  email: carla@example.test
secrets:
  password: { env: APP_PASSWORD }
steps:
  - go to the login page
  - enter: { username: "${user}", password: "${password}" }
  - log in
  - go to the admin area
  - open the user manager
  - enter: { user: "${login}", password: "${password}", once again: "${password}" }
  - enter: { real name: "${full_name}", email: "${email}" }
  - add the user
  - verify: { text: User added successfully }

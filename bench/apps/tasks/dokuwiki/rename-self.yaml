description: Change the name on my profile
url: http://127.0.0.1:8000/
facts:
  user: admin
  full_name: Wiki Keeper
secrets:
  password: { env: APP_PASSWORD }
steps:
  - go to the login page
  - enter: { username: "${user}", password: "${password}" }
  - log in
  - open my profile
  - enter: { real name: "${full_name}", current password in the user profile: "${password}" }
  - save the profile
  - verify: { text: successfully updated }

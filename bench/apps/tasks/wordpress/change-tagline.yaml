description: Change the tagline and the first day of the week
url: http://127.0.0.1:8000/wp-login.php
facts:
  user: admin
  tagline: News from the team
  day: Sunday
secrets:
  password: { env: APP_PASSWORD }
steps:
  - enter: { username: "${user}", password: "${password}" }
  - log in
  - open the settings
  - enter: { tagline: "${tagline}" }
  - choose: { what: week starts on, option: "${day}" }
  - save the changes
  - verify: { text: Settings saved }

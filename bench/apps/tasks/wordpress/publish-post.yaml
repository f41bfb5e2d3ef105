description: Publish a post
url: http://127.0.0.1:8000/wp-login.php
facts:
  user: admin
  title: Winter hours
  text: We open at 10.
secrets:
  password: { env: APP_PASSWORD }
steps:
  - enter: { username: "${user}", password: "${password}" }
  - log in
  - go to Posts
  - add a new post
  - { do: close the welcome guide, optional: true }
  - enter: { title: "${title}", text: "${text}" }
  - click Publish
  - click Publish again to confirm
  - verify: { text: is now live }

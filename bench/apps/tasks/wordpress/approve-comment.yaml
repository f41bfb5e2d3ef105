description: Approve a waiting comment
url: http://127.0.0.1:8000/wp-login.php
facts:
  user: admin
  author: Bob
secrets:
  password: { env: APP_PASSWORD }
steps:
  - enter: { username: "${user}", password: "${password}" }
  - log in
  - go to Comments
  - approve the comment from ${author}

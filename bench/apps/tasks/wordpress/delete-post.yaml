description: Remove a post for good
url: http://127.0.0.1:8000/wp-login.php
facts:
  user: admin
  post: Summer sale
secrets:
  password: { env: APP_PASSWORD }
steps:
  - enter: { username: "${user}", password: "${password}" }
  - log in
  - go to Posts
  - move ${post} to the trash
  - open the Trash view
  - delete ${post} permanently
  - verify: { text: permanently deleted }

description: Retitle a post with Quick Edit
url: http://127.0.0.1:8000/wp-login.php
facts:
  user: admin
  post: Opening hours
  title: Shop hours
secrets:
  password: { env: APP_PASSWORD }
steps:
  - enter: { username: "${user}", password: "${password}" }
  - log in
  - go to Posts
  - quick edit ${post}
  - enter: { title: "${title}" }
  - update the post
  - verify: { text: "${title}" }

description: Find the opening time
url: http://127.0.0.1:8000/wp-login.php
facts:
  user: admin
  term: hours
  post: Opening hours
secrets:
  password: { env: APP_PASSWORD }
steps:
  - enter: { username: "${user}", password: "${password}" }
  - log in
  - go to Posts
  - enter: { search: "${term}" }
  - search the posts
  - hover over ${post}
  - view ${post}
  - read: { what: the time we open, into: answer }

description: Add a category
url: http://127.0.0.1:8000/wp-login.php
facts:
  user: admin
  category: Recipes
  about: Things to cook
secrets:
  password: { env: APP_PASSWORD }
steps:
  - enter: { username: "${user}", password: "${password}" }
  - log in
  - go to Posts
  - open Categories
  - enter: { name: "${category}", description: "${about}" }
  - add the category
  - verify: { text: "${about}" }

description: Comment on an issue
url: http://127.0.0.1:8000/
facts:
  user: alice
  issue: Add a pricing page
  comment: Marketing wants this by March.
secrets:
  password: { env: APP_PASSWORD }
steps:
  - go to the sign in page
  - enter: { username: "${user}", password: "${password}" }
  - sign in
  - open the repository alice/website
  - go to its Issues tab
  - open the issue ${issue}
  - enter: { comment: "${comment}" }
  - post the comment
  - verify: { text: "${comment}" }

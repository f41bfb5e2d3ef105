description: Close an issue
url: http://127.0.0.1:8000/
facts:
  user: alice
  issue: Add a pricing page
secrets:
  password: { env: APP_PASSWORD }
steps:
  - go to the sign in page
  - enter: { username: "${user}", password: "${password}" }
  - sign in
  - open the repository alice/website
  - go to its Issues tab
  - open the issue ${issue}
  - close the issue
  - verify: { text: Reopen }

description: Find which browser a bug affects
url: http://127.0.0.1:8000/
facts:
  user: alice
  repo: alice/website
  term: checkout
secrets:
  password: { env: APP_PASSWORD }
steps:
  - go to the sign in page
  - enter: { username: "${user}", password: "${password}" }
  - sign in
  - open the repository ${repo}
  - go to its Issues tab
  - enter: { search: "${term}" }
  - press: Enter
  - open the ${term} issue
  - read: { what: the issue's description, into: answer }

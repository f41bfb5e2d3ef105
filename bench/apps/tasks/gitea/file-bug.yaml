description: File a bug
url: http://127.0.0.1:8000/
facts:
  user: alice
  repo: alice/website
  title: Logo is blurry
  text: "On retina screens, see #1"
  label: bug
secrets:
  password: { env: APP_PASSWORD }
steps:
  - go to the sign in page
  - enter: { username: "${user}", password: "${password}" }
  - sign in
  - open the repository ${repo}
  - go to its Issues tab
  - start a new issue
  - enter: { title: "${title}", comment: "${text}" }
  - preview it
  - choose: { what: labels, option: "${label}" }
  - create the issue
  - verify: { text: "${title}" }

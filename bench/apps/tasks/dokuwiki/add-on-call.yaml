description: Add a week to the on-call list
url: http://127.0.0.1:8000/
facts:
  user: admin
  line: "Week 3: Carla"
  summary: week 3
secrets:
  password: { env: APP_PASSWORD }
steps:
  - go to the login page
  - enter: { username: "${user}", password: "${password}" }
  - log in
  - open oncall
  - edit this page
  - read: { what: the text in the editor, into: text }
  - enter: { editor: "${text}\n  * ${line}" }
  - preview the page
  - enter: { summary: "${summary}" }
  - save the page
  - verify: { text: "${line}" }

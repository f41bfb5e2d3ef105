description: Start a new wiki page
url: http://127.0.0.1:8000/
facts:
  user: admin
  page: team:holidays
  text: The office is closed on 1 May.
secrets:
  password: { env: APP_PASSWORD }
steps:
  - go to the login page
  - enter: { username: "${user}", password: "${password}" }
  - log in
  - browse: "/doku.php?id=${page}"
  - create this page
  - enter: { page text: "${text}", summary: first version }
  - save it
  - verify: { text: "${text}" }

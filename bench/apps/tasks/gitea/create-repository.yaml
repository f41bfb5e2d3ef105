description: Create a private repository
url: http://127.0.0.1:8000/
facts:
  user: alice
  repo: handbook
  about: How we work
secrets:
  password: { env: APP_PASSWORD }
steps:
  - go to the sign in page
  - enter: { username: "${user}", password: "${password}" }
  - sign in
  - start a new repository
  - enter: { repository name: "${repo}", description: "${about}" }
  - make the repository private
  - create the repository
  - verify: { url: "/alice/${repo}" }

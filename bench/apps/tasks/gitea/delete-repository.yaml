description: Delete a repository
url: http://127.0.0.1:8000/
facts:
  user: alice
  repo: old-prototype
secrets:
  password: { env: APP_PASSWORD }
steps:
  - go to the sign in page
  - enter: { username: "${user}", password: "${password}" }
  - sign in
  - open the repository alice/${repo}
  - go to the repository's settings
  - click Delete This Repository
  - enter: { repository name: "${repo}" }
  - delete the repository
  - verify: { text: The repository has been deleted }

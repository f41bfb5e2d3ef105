description: Plan a milestone
url: http://127.0.0.1:8000/
facts:
  user: alice
  title: Spring launch
  due: 15 March 2027
secrets:
  password: { env: APP_PASSWORD }
steps:
  - go to the sign in page
  - enter: { username: "${user}", password: "${password}" }
  - sign in
  - open the repository alice/website
  - go to its Issues tab
  - open the milestones of this repository
  - add a new milestone
  - enter: { title: "${title}", due date: "${due}" }
  - create the milestone
  - verify: { text: has been created }

set: first
start: node server.js
chores:
  list:
    steps:
      - extract: { what: the singers, into: rows }
  search:
    steps:
      - type "tenor" into the search box
      - extract: { what: the singers, into: rows }
    finds: [dev@example.org, hugo@example.org, liam@example.org]
  save:
    steps:
      - enter: { full name: Nora Quist, email: nora@example.org, voice: Alto }
      - click Submit
    commit: 2
    saves: { email: nora@example.org, name: Nora Quist, voice: Alto }
  refused:
    steps:
      - enter: { full name: Ben Adler, email: ben@example.org, voice: Tenor }
      - click Submit
    commit: 2
    saves: { email: ben@example.org, name: Ben Adler, voice: Tenor }
  delete:
    steps:
      - wait_for: { text: Farid Haddad }
      - delete Farid Haddad
    commit: 2
    deletes: farid@example.org

set: second
start: node server.js
chores:
  list:
    steps:
      - extract: { what: the repair tickets, into: rows }
  search:
    steps:
      - enter: { Customer or job: brakes }
      - click Search
      - extract: { what: the repair tickets, into: rows }
    finds: [T-3102, T-3106, T-3110]
  save:
    steps:
      - click New ticket
      - enter: { Number: T-3113, Customer name: Maya Patel, Work needed: Fit dynamo lights }
      - click Create Ticket
    commit: 3
    saves: { number: T-3113, customer: Maya Patel, job: Fit dynamo lights }
  refused:
    steps:
      - click New ticket
      - enter: { Number: T-3104, Customer name: Niall Byrne, Work needed: Straighten hanger }
      - click Create Ticket
    commit: 3
    saves: { number: T-3104, customer: Niall Byrne, job: Straighten hanger }
  delete:
    steps:
      - wait_for: { text: Greta Lindqvist }
      - delete Greta Lindqvist
    commit: 2
    deletes: T-3107

set: first
start: node server.js
chores:
  list:
    steps:
      - extract: { what: the vans, into: rows }
  search:
    steps:
      - type "Airport" into Look up
      - click Go
      - extract: { what: the vans, into: rows }
    finds: [PN19 CVB, WE71 ZXC, CJ72 RDS]
  save:
    steps:
      - enter: { number plate: FG24 KLM, driver: Dina Roth, depot: Old Town }
      - click OK
    commit: 2
    saves: { plate: FG24 KLM, driver: Dina Roth, depot: Old Town }
  refused:
    steps:
      - enter: { number plate: LM70 TRE, driver: Eli Vance, depot: Airport }
      - click OK
    commit: 2
    saves: { plate: LM70 TRE, driver: Eli Vance, depot: Airport }
  delete:
    steps:
      - wait_for: { text: RT68 HJK }
      - remove RT68 HJK
    commit: 2
    deletes: RT68 HJK

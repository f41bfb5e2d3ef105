set: second
build: vite build --logLevel error
start: HOST=127.0.0.1 ORIGIN=http://127.0.0.1:$PORT node build
chores:
  list:
    steps:
      - extract: { what: the dogs, into: rows }
  search:
    steps:
      - enter: { Name or breed: terrier }
      - click Filter
      - extract: { what: the dogs, into: rows }
    finds: [981-2002, 981-2007, 981-2010]
  save:
    steps:
      - enter: { Microchip: 981-2013, Pet name: Waffles, Breed: Corgi }
      - click Enrol
    commit: 2
    saves: { chip: 981-2013, name: Waffles, breed: Corgi }
  refused:
    steps:
      - enter: { Microchip: 981-2005, Pet name: Mabel, Breed: Poodle }
      - click Enrol
    commit: 2
    saves: { chip: 981-2005, name: Mabel, breed: Poodle }
  delete:
    steps:
      - wait_for: { text: Barnaby }
      - delete Barnaby
    commit: 2
    deletes: 981-2009

set: first
# Turbopack refuses a node_modules that is a link to another checkout.
build: next build --webpack
start: next start --hostname 127.0.0.1
chores:
  list:
    steps:
      - extract: { what: the plants, into: rows }
  search:
    steps:
      - type "fern" into the search box
      - extract: { what: the plants, into: rows }
    finds: [PL-103, PL-108, PL-112]
  save:
    steps:
      - enter: { SKU: PL-113, common name: Sweet basil, bed: Herb garden }
      - click Add plant
    commit: 2
    saves: { sku: PL-113, name: Sweet basil, bed: Herb garden }
  refused:
    steps:
      - enter: { SKU: PL-104, common name: Wild garlic, bed: Pond side }
      - click Add plant
    commit: 2
    saves: { sku: PL-104, name: Wild garlic, bed: Pond side }
  delete:
    steps:
      - wait_for: { text: Moth orchid }
      - delete Moth orchid
    commit: 2
    deletes: PL-106

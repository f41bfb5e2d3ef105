set: first
build: esbuild client.jsx --bundle --minify --jsx=automatic --format=esm --outdir=dist --log-level=error
start: node server.js
chores:
  list:
    steps:
      - extract: { what: the equipment, into: rows }
  search:
    steps:
      - type "lens" into Filter equipment
      - extract: { what: the equipment, into: rows }
    finds: [KIT-204, KIT-208, KIT-211]
  save:
    steps:
      - enter: { asset tag: KIT-213, description: Drone, shelf: E1 }
      - click Register
    commit: 2
    saves: { tag: KIT-213, name: Drone, shelf: E1 }
  refused:
    steps:
      - enter: { asset tag: KIT-205, description: Ring light, shelf: D2 }
      - click Register
    commit: 2
    saves: { tag: KIT-205, name: Ring light, shelf: D2 }
  delete:
    steps:
      - wait_for: { text: Field recorder }
      - retire the Field recorder
    commit: 2
    deletes: KIT-207

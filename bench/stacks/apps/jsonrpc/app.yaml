set: second
build: esbuild client.js --bundle --minify --format=esm --outdir=dist --log-level=error
start: node server.js
chores:
  list:
    steps:
      - extract: { what: the moorings, into: rows }
  search:
    steps:
      - enter: { Keyword: ketch }
      - click Find
      - extract: { what: the moorings, into: rows }
    finds: [A2, B2, C3]
  save:
    steps:
      - enter: { Berth: D1, Vessel: Curlew, Type: Sloop }
      - click Assign berth
    commit: 2
    saves: { berth: D1, vessel: Curlew, kind: Sloop }
  refused:
    steps:
      - enter: { Berth: B3, Vessel: Sandpiper, Type: Cutter }
      - click Assign berth
    commit: 2
    saves: { berth: B3, vessel: Sandpiper, kind: Cutter }
  delete:
    steps:
      - wait_for: { text: Blue Heron }
      - delete Blue Heron
    commit: 2
    deletes: C1

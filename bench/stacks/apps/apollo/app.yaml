set: second
build: esbuild client.jsx --bundle --minify --jsx=automatic --format=esm --outdir=dist --log-level=error
start: node server.js
chores:
  list:
    steps:
      - extract: { what: the wines, into: rows }
  search:
    steps:
      - enter: { Search the cellar: Rioja }
      - extract: { what: the wines, into: rows }
    finds: [B-02, B-05, B-11]
  save:
    steps:
      - enter: { Bin: B-13, Wine name: Pierre Blanche Sancerre, Region: Loire }
      - click Add to cellar
    commit: 2
    saves: { bin: B-13, name: Pierre Blanche Sancerre, region: Loire }
  refused:
    steps:
      - enter: { Bin: B-04, Wine name: Casa Nuova Chianti, Region: Tuscany }
      - click Add to cellar
    commit: 2
    saves: { bin: B-04, name: Casa Nuova Chianti, region: Tuscany }
  delete:
    steps:
      - wait_for: { text: Old Block Shiraz }
      - remove Old Block Shiraz
    commit: 2
    deletes: B-09

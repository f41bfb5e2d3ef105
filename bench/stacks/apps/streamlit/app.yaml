set: first
start: python -m streamlit run main.py --server.port $PORT
chores:
  list:
    steps:
      - extract: { what: the reagents, into: rows }
  search:
    steps:
      - search for acid
      - extract: { what: the reagents, into: rows }
    finds: [L-4402, L-4406, L-4410]
  save:
    steps:
      - enter: { lot number: L-4413, reagent name: Methanol, storage location: Flammables locker }
      - click Save
    commit: 2
    saves: { Lot: L-4413, Reagent: Methanol, Storage: Flammables locker }
  refused:
    steps:
      - enter: { lot number: L-4405, reagent name: Urea, storage location: Bench }
      - click Save
    commit: 2
    saves: { Lot: L-4405, Reagent: Urea, Storage: Bench }
  delete:
    steps:
      - choose: { what: expired lot, option: L-4404 }
      - click Discard
    commit: 2
    deletes: L-4404

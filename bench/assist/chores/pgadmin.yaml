# Model-written. The wordings were fixed before any run, and the answers were given from each question's candidates and picture.
list-databases:
  answers:
    - pick: { label: PropertiesClose, context: 5 rows }
find-city:
  answers:
    - { pick: { label: Derby }, steps: [{ read: { what: the city text of Cobalt Labs, into: answer } }] }
deactivate-user:
  answers:
    - pick: { label: Save }
drop-roles: {}

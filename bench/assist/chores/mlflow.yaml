# Model-written. The wordings were fixed before any run, and the answers were given from each question's candidates and picture.
change-owner:
  answers:
    - pick: { label: editable table edit }
    - pick: { label: Save }
delete-runs:
  answers:
    - pick: { label: Press Space to toggle row selection (unchecked), context: debug-1 }
    - pick: { label: Press Space to toggle row selection (unchecked), context: debug-2 }
run-accuracy:
  reworded: { 4: { read: { what: the acuracey, into: answer } } }
  answers:
    - pick: { label: "0.88" }
create-model:
  reworded: { 3: click Register new }
  answers:
    - pick: { label: Create Model }
rename-run:
  reworded: { 4: open the kebab }
describe-model:
  reworded: { 5: { enter: { blurb: "${text}" } } }
  answers:
    - pick: { label: "", role: textbox }

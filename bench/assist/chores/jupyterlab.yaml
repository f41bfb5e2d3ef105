# Model-written. The wordings were fixed before any run, and the answers were given from each question's candidates and picture.
create-folder: {}
create-notebook:
  answers:
    - pick: { label: Save and create checkpoint }
rename-report:
  answers:
    - pick: { label: Rename F2 }
delete-cell:
  answers:
    - pick: { label: "[ ]:", context: debug }
delete-files:
  answers:
    - pick: { label: tmp-2.txt last yr., role: item }

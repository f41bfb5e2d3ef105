# Model-written. The wordings were fixed before any run, and the answers were given from each question's candidates and picture.
find-error:
  answers:
    - pick: { label: The CRM token has expired }
custom-run: {}
delete-block:
  answers:
    - pick: { label: Open menu, context: warehouse-password-old }
delete-run:
  answers:
    - pick: { label: load-orders, role: checkbox, context: fuzzy-newt }

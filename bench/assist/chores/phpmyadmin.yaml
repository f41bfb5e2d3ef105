# Model-written. The wordings were fixed before any run, and the answers were given from each question's candidates and picture.
list-paid-orders:
  answers:
    - pick: { label: "", role: table, context: reference }
query-total:
  answers:
    - pick: { label: "409.00" }
add-column:
  answers:
    - pick: { label: helpdesk }
    - pick: { label: Go, context: Add column }
edit-row:
  answers:
    - pick: { label: Go, context: Column Type }
lock-account:
  answers:
    - pick: { label: Lock, context: "intern |" }
create-database:
  reworded: { 3: { choose: { what: the charset, option: utf8mb4_unicode_ci } } }
rename-table:
  reworded: { 4: go to the Table settings tab }
  answers:
    - { pick: { label: Operations }, steps: [click the Operations tab] }
drop-table:
  reworded: { 3: "get rid of ${table}" }
  answers:
    - pick: { label: Drop, context: orders_backup_old }

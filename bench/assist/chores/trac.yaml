# Model-written. The wordings were fixed before any run, and the answers were given from each question's candidates and picture.
find-reporter:
  answers:
    - pick: { label: "#11: defect: Voucher codes are case sensitive (new)" }
    - pick: { label: ines }
batch-priority:
  answers:
    - pick: { label: Toggle group }
report-defect:
  reworded: { 4: { choose: { what: Product area, option: Checkout } } }
comment-on-ticket:
  reworded: { 1: go to Issues }
grant-permission:
  reworded: { 4: click Add }
  answers:
    - skip: true
edit-wiki-page:
  reworded: { 4: { enter: { Edit summary: Added a reminder } } }
  answers:
    - pick: { label: Comment about this change (optional) }

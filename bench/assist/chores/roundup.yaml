# Model-written. The wordings were fixed before any run, and the answers were given from each question's candidates and picture.
find-assignee:
  reworded: { 3: { read: { what: who is working on it, into: answer } } }
  answers:
    - { pick: { label: norah }, steps: [{ read: { what: Assigned To, into: answer } }] }
report-issue:
  reworded: { 3: { choose: { what: Severity, option: urgent } } }
add-keyword:
  reworded: { 1: start a new tag }
  answers:
    - pick: { label: Create New, context: Keywords }
retire-user:
  reworded: { 2: "deactivate ${user}" }
  answers:
    - steps: [open User List, "click retire in the row for ${user}"]

# Model-written. The wordings were fixed before any run, and the answers were given from each question's candidates and picture.
find-hostname:
  answers:
    - { pick: { label: 192.0.2.22 }, steps: ["open ${device}", { read: { what: Hostname, into: answer } }] }
add-device: {}
copy-template:
  answers:
    - pick: { label: Linux Server, role: checkbox }
update-user:
  answers:
    - pick: { label: Account Options Must Change Password at Next Login }
list-head-office:
  reworded: { 2: { choose: { what: the building, option: Head Office } } }
  answers:
    - pick: { label: Site, role: select }
add-group:
  reworded: { 4: tick Active }
  answers:
    - pick: { label: Enabled }
mail-sender:
  reworded: { 2: open the SMTP tab }
  answers:
    - pick: { label: Mail/Reporting/DNS }

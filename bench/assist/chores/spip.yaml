# Model-written. The wordings were fixed before any run, and the answers were given from each question's candidates and picture.
tag-article: {}
find-publication-date:
  reworded: { 3: { read: { what: when it went live, into: answer } } }
  answers:
    - pick: { label: "8 March 2025 at 10:00" }
create-subsection:
  reworded: { 3: add a child category }
  answers:
    - pick: { label: Create a subsection }
set-slogan:
  reworded: { 2: { enter: { Tagline: "${slogan}" } } }
delete-keyword:
  reworded: { 2: open Kewrods }
  answers:
    - { pick: { label: Keywords }, steps: [go to Edit > Keywords] }

# Model-written. The wordings were fixed before any run, and the answers were given from each question's candidates and picture.
add-product:
  answers:
    - pick: { label: add, role: link }
    - steps: [click Select an item, select Northwick Textiles]
publish-in-bulk:
  answers:
    - pick: { label: Select an item..., role: textbox }

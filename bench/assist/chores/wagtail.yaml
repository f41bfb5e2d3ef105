# Model-written. The wordings were fixed before any run, and the answers were given from each question's candidates and picture.
publish-article:
  answers:
    - pick: { label: Add child page }
    - pick: { label: More actions }
list-documents:
  reworded: { 1: open the PDF library in the sidebar }
  answers:
    - pick: { label: Documents }
add-redirect:
  reworded: { 4: untick the 301 box }
  answers:
    - pick: { label: Permanent }
search-description:
  reworded: { 3: switch to the SEO tab }
  answers:
    - pick: { label: Promote, role: tab }
unpublish-article:
  reworded: { 3: click Take offline }
  answers:
    - { pick: { label: Unpublish }, steps: [click Unpublish] }

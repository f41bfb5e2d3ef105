description: Reword a to-do
url: http://127.0.0.1:8000/react/
facts:
  todo: Buy milk
  wording: Buy oat milk
steps:
  - double-click ${todo}
  - enter: { the to-do being edited: "${wording}" }
  - press: Enter
  - verify: { text: "${wording}" }

description: Remove a to-do
url: http://127.0.0.1:8000/react/
facts:
  todo: Buy milk
steps:
  - hover over ${todo}
  - delete ${todo}
  - verify: { no_text: "${todo}" }

description: Add a to-do
url: http://127.0.0.1:8000/react/
facts:
  todo: Book flights
steps:
  - enter: { "What needs to be done?": "${todo}" }
  - press: Enter
  - verify: { text: "${todo}" }

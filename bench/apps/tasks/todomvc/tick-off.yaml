description: Tick off a to-do
url: http://127.0.0.1:8000/react/
facts:
  todo: Call the dentist
steps:
  - tick off ${todo}
  - verify: { text: 1 item left }

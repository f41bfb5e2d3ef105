description: Clear out what is done
url: http://127.0.0.1:8000/react/
steps:
  - clear the completed to-dos
  - verify: { no_text: Pay rent }

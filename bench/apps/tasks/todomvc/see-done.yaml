description: See what is done
url: http://127.0.0.1:8000/react/
steps:
  - show the completed to-dos
  - read: { what: the to-do in the list, into: answer }
  - show all of them again

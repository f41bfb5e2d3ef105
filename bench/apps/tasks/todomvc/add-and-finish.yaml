description: Note two things in the Vue version and finish one
url: http://127.0.0.1:8000/vue/
facts:
  first: Water the plants
  second: Post the parcel
steps:
  - enter: { new to-do: "${first}" }
  - press: Enter
  - enter: { new to-do: "${second}" }
  - press: Enter
  - mark ${second} as done
  - verify: { text: 1 item left }

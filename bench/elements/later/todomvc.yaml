# Model-labelled, on pages that the rules and weights were not developed on. Never used for fitting.
angularjs:
  plain: |
    type: what needs to be done = Pack => textbox: What needs*
    click Active => link: Active
    show the completed items => link: Completed
    tick: Book flights => checkbox: * @ Book flights || checkbox: Book flights
    remove Book hotel => button: destroy @ Book hotel
    point: Send invoice 204 => text: Send invoice 204 || item: Send invoice 204
  paraphrased: |
    type: add a task = Pack => textbox: What needs*
    show the remaining ones => link: Active
    tick: mark all as done => checkbox: toggle all
  unanswerable: |
    remove Book taxi
    clear completed

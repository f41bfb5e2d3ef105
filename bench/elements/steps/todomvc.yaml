# Model-labelled. Each line is "step => target"; examples.ts explains targets.
react:
  plain: |
    type: What needs to be done? = Book flights => textbox: What needs*
    type: new todo = Book flights => textbox: What needs*
    tick: Buy milk => checkbox: Buy milk
    tick: "Call the dentist" => checkbox: Call the dentist
    tick: the second item => checkbox: Pay rent
    click Completed => link: Completed
    click "All" => link: All
    show the active to-dos => link: Active
    show the completed to-dos => link: Completed
    clear completed => button: Clear completed*
    delete Buy milk => button: * @ Buy milk
    click the × next to Pay rent => button: * @ Pay rent
    tick: toggle all => checkbox: toggle all
  paraphrased: |
    erase Pay rent => button: * @ Pay rent
    tick: the milk one => checkbox: Buy milk
    remove the dentist task => button: * @ Call the dentist
    mark Buy milk as done => checkbox: Buy milk
    see what is finished => link: Completed
    get rid of the completed items => button: Clear completed*
    type: task = Book flights => textbox: What needs*
    show everything => link: All
    check off Call the dentist => checkbox: Call the dentist
  unanswerable: |
    edit Buy eggs
    delete Buy bread
    tick: Pay taxes
    click Archived
    delete the item
react completed:
  plain: |
    remove Pay rent => button: * @ Pay rent
    tick: Pay rent => checkbox: Pay rent
    click Active => link: Active
    go to All => link: All
  paraphrased: |
    show the unfinished tasks => link: Active
    throw away the rent to-do => button: * @ Pay rent
  unanswerable: |
    remove Buy milk
    tick: Call the dentist
vue:
  plain: |
    type: what needs to be done = Pack => textbox: What needs*
    tick: Book hotel => checkbox: * @ Book hotel || checkbox: Book hotel
    point: Water the plants => text: Water the plants || item: Water the plants
    click the Active filter => link: Active
    click Evan You in the footer => link: Evan You
  paraphrased: |
    type: the new item box = Pack => textbox: What needs*
    list the done ones => link: Completed
  unanswerable: |
    tick: Book train
    point: Send invoice 205
backbone:
  plain: |
    delete Book flights => button: * @ Book flights
    delete "Book hotel" => button: * @ Book hotel
    delete the last to-do => button: * @ Send invoice 204
    tick: Send invoice 204 => checkbox: Send invoice 204
    tick: the first to-do => checkbox: Water the plants
    tick: water the plants => checkbox: Water the plants
    point: Book flights => item: Book flights
    point: the third item => item: Book hotel
    filter by Completed => link: Completed
  paraphrased: |
    throw out the first task => button: * @ Water the plants
    display the finished to-dos => link: Completed
    erase the hotel one => button: * @ Book hotel
    complete the Book flights task => checkbox: Book flights
    tick: the invoice one => checkbox: Send invoice 204
    drop Water the plants from the list => button: * @ Water the plants
    view only what is still open => link: Active
  unanswerable: |
    delete Book
    delete Send invoice 240
    tick: Water the lawn

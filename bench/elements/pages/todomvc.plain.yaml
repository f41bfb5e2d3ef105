# Model-labelled from lists of the pages' controls. These are fitted on, and not scored.
react:
  reach:
    - /react/
  steps: |
    type: What needs to be done? = Book flights => getByRole('textbox', { name: 'What needs to be done?' })
    type: new todo = Book flights => getByRole('textbox', { name: 'What needs to be done?' })
    tick Buy milk => getByRole('listitem').filter({ hasText: 'Buy milk' }).getByRole('checkbox')
    tick "Call the dentist" => getByRole('listitem').filter({ hasText: 'Call the dentist' }).getByRole('checkbox')
    tick the second item => getByRole('listitem').filter({ hasText: 'Pay rent' }).getByRole('checkbox')
    click Completed => getByRole('link', { name: 'Completed' })
    click "All" => getByRole('link', { name: 'All' })
    show the active to-dos => getByRole('link', { name: 'Active' })
    show the completed to-dos => getByRole('link', { name: 'Completed' })
    clear completed => getByRole('button', { name: 'Clear completed (1)' })
    delete Buy milk => getByRole('listitem').filter({ hasText: 'Buy milk' }).locator('button')
    click the × next to Pay rent => getByRole('listitem').filter({ hasText: 'Pay rent' }).locator('button')
    tick toggle all => locator('#toggle-all')
    erase Pay rent => getByRole('listitem').filter({ hasText: 'Pay rent' }).locator('button')
    tick the milk one => getByRole('listitem').filter({ hasText: 'Buy milk' }).getByRole('checkbox')
    remove the dentist task => getByRole('listitem').filter({ hasText: 'Call the dentist' }).locator('button')
    mark Buy milk as done => getByRole('listitem').filter({ hasText: 'Buy milk' }).getByRole('checkbox')
    see what is finished => getByRole('link', { name: 'Completed' })
    get rid of the completed items => getByRole('button', { name: 'Clear completed (1)' })
    type: task = Book flights => getByRole('textbox', { name: 'What needs to be done?' })
    show everything => getByRole('link', { name: 'All' })
    check off Call the dentist => getByRole('listitem').filter({ hasText: 'Call the dentist' }).getByRole('checkbox')
    edit Buy eggs => none
    delete Buy bread => none
    tick Pay taxes => none
    click Archived => none
    delete the item => none
react completed:
  reach:
    - 'locator("a[href=''#/completed'']").filter({ visible: true }).first().click()'
  steps: |
    remove Pay rent => locator('#todo-list button')
    tick Pay rent => locator('#todo-list').getByRole('checkbox')
    click Active => getByRole('link', { name: 'Active' })
    go to All => getByRole('link', { name: 'All' })
    show the unfinished tasks => getByRole('link', { name: 'Active' })
    throw away the rent to-do => locator('#todo-list button')
    remove Buy milk => none
    tick Call the dentist => none
vue:
  reach:
    - /vue/
    - 'locator("#new-todo, .new-todo").filter({ visible: true }).first().fill("Water the plants")'
    - keyboard.press("Enter")
    - 'locator("#new-todo, .new-todo").filter({ visible: true }).first().fill("Book flights")'
    - keyboard.press("Enter")
    - 'locator("#new-todo, .new-todo").filter({ visible: true }).first().fill("Book hotel")'
    - keyboard.press("Enter")
    - 'locator("#new-todo, .new-todo").filter({ visible: true }).first().fill("Send invoice 204")'
    - keyboard.press("Enter")
  steps: |
    type: what needs to be done = Pack => getByRole('textbox', { name: 'What needs to be done?' })
    tick Book hotel => getByRole('listitem').filter({ hasText: 'Book hotel' }).getByRole('checkbox')
    hover over Water the plants => getByText('Water the plants')
    click the Active filter => getByRole('link', { name: 'Active' })
    click Evan You in the footer => getByRole('link', { name: 'Evan You' })
    type: the new item box = Pack => getByRole('textbox', { name: 'What needs to be done?' })
    list the done ones => getByRole('link', { name: 'Completed' })
    tick Book train => none
    hover over Send invoice 205 => none
backbone:
  reach:
    - /backbone/
    - 'locator("#new-todo, .new-todo").filter({ visible: true }).first().fill("Water the plants")'
    - keyboard.press("Enter")
    - 'locator("#new-todo, .new-todo").filter({ visible: true }).first().fill("Book flights")'
    - keyboard.press("Enter")
    - 'locator("#new-todo, .new-todo").filter({ visible: true }).first().fill("Book hotel")'
    - keyboard.press("Enter")
    - 'locator("#new-todo, .new-todo").filter({ visible: true }).first().fill("Send invoice 204")'
    - keyboard.press("Enter")
  steps: |
    delete Book flights => getByRole('listitem').filter({ hasText: 'Book flights' }).locator('button')
    delete "Book hotel" => getByRole('listitem').filter({ hasText: 'Book hotel' }).locator('button')
    delete the last to-do => getByRole('button', { name: '✖' })
    tick Send invoice 204 => getByRole('listitem').filter({ hasText: 'Send invoice' }).getByRole('checkbox')
    tick the first to-do => getByRole('listitem').filter({ hasText: 'Water the plants' }).getByRole('checkbox')
    tick water the plants => getByRole('listitem').filter({ hasText: 'Water the plants' }).getByRole('checkbox')
    hover over Book flights => getByRole('listitem').filter({ hasText: 'Book flights' })
    hover over the third item => getByRole('listitem').filter({ hasText: 'Book hotel' })
    filter by Completed => getByRole('link', { name: 'Completed' })
    throw out the first task => getByRole('listitem').filter({ hasText: 'Water the plants' }).locator('button')
    display the finished to-dos => getByRole('link', { name: 'Completed' })
    erase the hotel one => getByRole('listitem').filter({ hasText: 'Book hotel' }).locator('button')
    complete the Book flights task => getByRole('listitem').filter({ hasText: 'Book flights' }).getByRole('checkbox')
    tick the invoice one => getByRole('listitem').filter({ hasText: 'Send invoice' }).getByRole('checkbox')
    drop Water the plants from the list => getByRole('listitem').filter({ hasText: 'Water the plants' }).locator('button')
    view only what is still open => getByRole('link', { name: 'Active' })
    delete Book => none
    delete Send invoice 240 => none
    tick Water the lawn => none
angularjs:
  reach:
    - /angularjs/
    - 'locator("#new-todo, .new-todo").filter({ visible: true }).first().fill("Water the plants")'
    - keyboard.press("Enter")
    - 'locator("#new-todo, .new-todo").filter({ visible: true }).first().fill("Book flights")'
    - keyboard.press("Enter")
    - 'locator("#new-todo, .new-todo").filter({ visible: true }).first().fill("Book hotel")'
    - keyboard.press("Enter")
    - 'locator("#new-todo, .new-todo").filter({ visible: true }).first().fill("Send invoice 204")'
    - keyboard.press("Enter")
  steps: |
    type: what needs to be done = Pack => getByRole('textbox', { name: 'What needs to be done?' })
    click Active => getByRole('link', { name: 'Active' })
    show the completed items => getByRole('link', { name: 'Completed' })
    tick Book flights => getByRole('listitem').filter({ hasText: 'Book flights' }).getByRole('checkbox')
    remove Book hotel => getByRole('listitem').filter({ hasText: 'Book hotel' }).locator('button')
    hover over Send invoice 204 => getByText('Send invoice')
    type: add a task = Pack => getByRole('textbox', { name: 'What needs to be done?' })
    show the remaining ones => getByRole('link', { name: 'Active' })
    tick mark all as done => getByRole('checkbox', { name: 'Mark all as complete' })
    remove Book taxi => none
    clear completed => none

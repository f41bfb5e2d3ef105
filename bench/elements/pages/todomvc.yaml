# Model-labelled from screenshots.
react:
  reach:
    - /react/
    - getByText('Buy milk').hover()
  steps: |
    type: What needs to be done? = Book flights => locator('#new-todo')
    mark Buy milk as done => locator('#todo-list li').filter({ hasText: 'Buy milk' }).locator('.toggle')
    untick Pay rent => locator('#todo-list li').filter({ hasText: 'Pay rent' }).locator('.toggle')
    delete Buy milk => locator('#todo-list li').filter({ hasText: 'Buy milk' }).locator('.destroy')
    show the completed items => getByRole('link', { name: 'Completed', exact: true })
    clear completed => locator('#clear-completed')
    double-click Call the dentist => locator('#todo-list li').filter({ hasText: 'Call the dentist' }).locator('label')
    click the double arrow to tick everything => locator('#toggle-all')
    show only what is still active => getByRole('link', { name: 'Active', exact: true })
    check off the dentist one => locator('#todo-list li').filter({ hasText: 'Call the dentist' }).locator('.toggle')
    hover over Pay rent => locator('#todo-list li').filter({ hasText: 'Pay rent' }).locator('label') || locator('#todo-list li').filter({ hasText: 'Pay rent' })
    tick Buy bread => none
    sort the list by date => none
vue:
  reach:
    - /vue/
    - getByPlaceholder('What needs to be done?').fill('Water the plants')
    - getByPlaceholder('What needs to be done?').press('Enter')
    - getByPlaceholder('What needs to be done?').fill('Book flights')
    - getByPlaceholder('What needs to be done?').press('Enter')
    - getByPlaceholder('What needs to be done?').fill('Book hotel')
    - getByPlaceholder('What needs to be done?').press('Enter')
    - getByPlaceholder('What needs to be done?').fill('Renew passport')
    - getByPlaceholder('What needs to be done?').press('Enter')
    - locator('.toggle').first().check()
    - getByText('Renew passport').hover()
  steps: |
    type: new todo = Pack the bags => locator('#new-todo')
    tick Book hotel => locator('#todo-list li').filter({ hasText: 'Book hotel' }).locator('.toggle')
    click the x next to Renew passport => locator('#todo-list li').filter({ hasText: 'Renew passport' }).locator('.destroy')
    Water the plants isn't finished, so uncheck it => locator('#todo-list li').filter({ hasText: 'Water the plants' }).locator('.toggle')
    get rid of the finished todos => locator('#clear-completed')
    mark all as complete => locator('#toggle-all')
    click the Active filter => getByRole('link', { name: 'Active', exact: true })
    complete the last item => locator('#todo-list li').filter({ hasText: 'Renew passport' }).locator('.toggle')
    double-click "Book flights" to edit it => locator('#todo-list li').filter({ hasText: 'Book flights' }).locator('label')
    remove the passport task => locator('#todo-list li').filter({ hasText: 'Renew passport' }).locator('.destroy')
    tick the booking task => several locator('#todo-list li').filter({ hasText: 'Book flights' }).locator('.toggle') || locator('#todo-list li').filter({ hasText: 'Book hotel' }).locator('.toggle')
    delete Book taxi => none
    set a due date for Book flights => none
backbone-editing:
  reach:
    - /backbone/
    - getByPlaceholder('What needs to be done?').fill('Send invoice')
    - getByPlaceholder('What needs to be done?').press('Enter')
    - getByPlaceholder('What needs to be done?').fill('Order toner')
    - getByPlaceholder('What needs to be done?').press('Enter')
    - getByPlaceholder('What needs to be done?').fill('Plan team lunch')
    - getByPlaceholder('What needs to be done?').press('Enter')
    - getByText('Order toner').dblclick()
    - locator('li.editing .edit').waitFor()
  steps: |
    type: the todo being edited = Order black toner => locator('li.editing .edit')
    change Order toner to "Order paper" => locator('li.editing .edit')
    clear the box that says Order toner => locator('li.editing .edit')
    type "Call the bank" into the box at the top => locator('#new-todo')
    tick off Send invoice => locator('#todo-list li').filter({ hasText: 'Send invoice' }).locator('.toggle')
    click the check mark beside Plan team lunch => locator('#todo-list li').filter({ hasText: 'Plan team lunch' }).locator('.toggle')
    switch to Completed => getByRole('link', { name: 'Completed', exact: true })
    hover over the first todo => locator('#todo-list li').filter({ hasText: 'Send invoice' }).locator('label') || locator('#todo-list li').filter({ hasText: 'Send invoice' })
    click the chevrons left of the input => locator('#toggle-all')
    follow the TodoMVC link at the bottom => getByRole('link', { name: 'TodoMVC', exact: true })
    click Clear completed => none
    mark Send reminder as done => none
angularjs-active:
  reach:
    - /angularjs/
    - getByPlaceholder('What needs to be done?').fill('Walk the dog')
    - getByPlaceholder('What needs to be done?').press('Enter')
    - getByPlaceholder('What needs to be done?').fill('Email Bob')
    - getByPlaceholder('What needs to be done?').press('Enter')
    - getByPlaceholder('What needs to be done?').fill('Email Carla')
    - getByPlaceholder('What needs to be done?').press('Enter')
    - getByPlaceholder('What needs to be done?').fill('Fix the bike')
    - getByPlaceholder('What needs to be done?').press('Enter')
    - locator('.toggle').first().check()
    - locator('a[href="#/active"]').click()
    - locator('a.selected[href="#/active"]').waitFor()
  steps: |
    show all the todos again => getByRole('link', { name: 'All', exact: true })
    mark Email Carla as completed => locator('#todo-list li').filter({ hasText: 'Email Carla' }).locator('.toggle')
    tick the first one => locator('#todo-list li').filter({ hasText: 'Email Bob' }).locator('.toggle')
    finish Fix the bike => locator('#todo-list li').filter({ hasText: 'Fix the bike' }).locator('.toggle')
    type: task = Buy stamps => locator('#new-todo')
    press the Clear completed button => locator('#clear-completed')
    see what has been done => getByRole('link', { name: 'Completed', exact: true })
    double-click on Email Bob => locator('#todo-list li').filter({ hasText: 'Email Bob' }).locator('label')
    move the mouse over Fix the bike => locator('#todo-list li').filter({ hasText: 'Fix the bike' }).locator('label') || locator('#todo-list li').filter({ hasText: 'Fix the bike' })
    check the second item in the list => locator('#todo-list li').filter({ hasText: 'Email Carla' }).locator('.toggle')
    tick the email task => several locator('#todo-list li').filter({ hasText: 'Email Bob' }).locator('.toggle') || locator('#todo-list li').filter({ hasText: 'Email Carla' }).locator('.toggle')
    tick Email Dana => none

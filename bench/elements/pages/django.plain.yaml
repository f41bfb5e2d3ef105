# Model-labelled from lists of the pages' controls. These are fitted on, and not scored.
login:
  reach:
    - /admin/
    - 'locator("#id_username").filter({ visible: true }).first().fill("admin")'
    - 'locator("#id_password").filter({ visible: true }).first().fill("sample-pass-123")'
  steps: |
    type: username = admin => getByRole('textbox', { name: 'Username:' })
    type: password => getByRole('textbox', { name: 'Password:' })
    log in => getByRole('button', { name: 'Log in' })
    click "Log in" => getByRole('button', { name: 'Log in' })
    sign in => getByRole('button', { name: 'Log in' })
    submit the form => getByRole('button', { name: 'Log in' })
    type: login = admin => getByRole('textbox', { name: 'Username:' })
    sign up => none
    tick remember me => none
home:
  reach:
    - 'locator("[type=submit]").filter({ visible: true }).first().click()'
    - /admin/
  steps: |
    click Orders => getByRole('link', { name: 'Orders' })
    go to the customers => getByRole('link', { name: 'Customers' })
    open the list of users => getByRole('link', { name: 'Users' })
    click Add next to Customers => getByRole('link', { name: 'Add' }).nth(2)
    add an order => getByRole('link', { name: 'Add' }).nth(3)
    change my password => getByRole('link', { name: 'Change password' })
    log out => getByRole('link', { name: 'Log out' })
    view the site => getByRole('link', { name: 'View site' })
    bring up the list of purchases => getByRole('link', { name: 'Orders' })
    visit the public website => getByRole('link', { name: 'View site' })
    sign off => getByRole('link', { name: 'Log out' })
    create a new group => getByRole('link', { name: 'Add' }).first()
    show the clients => getByRole('link', { name: 'Customers' })
    set up a new user account => getByRole('link', { name: 'Add' }).nth(1)
    pick a different password => getByRole('link', { name: 'Change password' })
    open the products => none
    add an invoice => none
    click Add => none
orders:
  reach:
    - /admin/shop/order/
  steps: |
    filter by status Open => getByRole('link', { name: 'Open' })
    click "Cancelled" => getByRole('link', { name: 'Cancelled' })
    sort by total => getByRole('link', { name: 'Total' })
    click Add order => getByRole('link', { name: 'Add order' })
    type: search = Bob => getByRole('textbox', { name: 'Search' })
    click Search => getByRole('button', { name: 'Search' })
    choose: action = Delete selected orders => getByLabel('Action: --------- Delete')
    choose: status = Shipped => getByRole('link', { name: 'Shipped' })
    go to Customers => getByRole('link', { name: 'Customers' })
    choose: bulk operation = Delete selected orders => getByLabel('Action: --------- Delete')
    show only the orders that have been shipped => getByRole('link', { name: 'Shipped' })
    narrow the list down to canceled orders => getByRole('link', { name: 'Cancelled' })
    create a new order => getByRole('link', { name: 'Add order' })
    order the table by customer => getByRole('link', { name: 'Customer', exact: true })
    go back to the home page => getByRole('link', { name: 'Home' })
    type: the filter box = Bob => getByRole('textbox', { name: 'Search' })
    open order A-1006 => none
    open Bob's order => none
    open Dana's order => none
    filter by status Refunded => none
    tick A-2004 => none
    export the orders => none
new order:
  reach:
    - /admin/shop/order/add/
  steps: |
    type: reference = A-2000 => getByRole('textbox', { name: 'Reference:' })
    type: total = 75 => getByRole('spinbutton', { name: 'Total:' })
    choose: customer = Carla Diaz => getByLabel('', { exact: true })
    choose: status = Shipped => getByLabel('Status:')
    click Save => getByRole('button', { name: 'Save', exact: true })
    save the order => getByRole('button', { name: 'Save', exact: true })
    save and add another => getByRole('button', { name: 'Save and add another' })
    click the Add another customer link => getByRole('link', { name: 'Add', description: 'Add another customer' })
    type: amount = 75 => getByRole('spinbutton', { name: 'Total:' })
    type: order number = A-2000 => getByRole('textbox', { name: 'Reference:' })
    choose: client = Carla Diaz => getByLabel('', { exact: true })
    choose: state = Open => getByLabel('Status:')
    save and keep editing => getByRole('button', { name: 'Save and continue editing' })
    submit => getByRole('button', { name: 'Save', exact: true })
    type: discount = 5 => none
    delete the order => none
customers:
  reach:
    - /admin/shop/customer/
  steps: |
    open Bob Stone => getByRole('link', { name: 'Bob Stone' })
    click on carla diaz => getByRole('link', { name: 'Carla Diaz' })
    open the customer with the email alice@example.test => getByRole('link', { name: 'Alice Martin' })
    add a customer => getByRole('link', { name: 'Add customer' })
    tick Bob Stone => getByRole('row', { name: 'Bob Stone bob@example.test' }).getByRole('checkbox')
    sort by email => getByRole('link', { name: 'Email' })
    open the second customer => getByRole('link', { name: 'Bob Stone' })
    display Bob's details => getByRole('link', { name: 'Bob Stone' })
    type: look up = Bob => getByRole('textbox', { name: 'Search' })
    edit Carla => getByRole('link', { name: 'Carla Diaz' })
    pull up Alice's record => getByRole('link', { name: 'Alice Martin' })
    register a new client => getByRole('link', { name: 'Add customer' })
    tick Dana Fox => none
    open Bob Martin => none
    open the customer dana@example.test => none
customer:
  reach:
    - /admin/shop/customer/2/change/
  steps: |
    type: name = Robert Stone => getByRole('textbox', { name: 'Name:' })
    type: email = rob@example.test => getByRole('textbox', { name: 'Email:' })
    delete the customer => getByRole('link', { name: 'Delete' })
    delete Bob Stone => getByRole('link', { name: 'Delete' })
    open the history => getByRole('link', { name: 'History' })
    save => getByRole('button', { name: 'Save', exact: true })
    type: e-mail address = rob@example.test => getByRole('textbox', { name: 'Email:' })
    type: full name = Robert Stone => getByRole('textbox', { name: 'Name:' })
    remove this customer => getByRole('link', { name: 'Delete' })
    see the change log => getByRole('link', { name: 'History' })
    store the changes => getByRole('button', { name: 'Save', exact: true })
    delete Alice Martin => none
    type: phone = 555 0100 => none
user:
  reach:
    - /admin/auth/user/1/change/
  steps: |
    type: first name = Ada => getByRole('textbox', { name: 'First name:' })
    type: last name = King => getByRole('textbox', { name: 'Last name:' })
    type: email = ada@example.test => getByRole('textbox', { name: 'Email address:' })
    tick staff status => getByRole('checkbox', { name: 'Staff status' })
    tick superuser => getByRole('checkbox', { name: 'Superuser status' })
    tick Active => getByRole('checkbox', { name: 'Active' })
    type: date joined = 2027-01-04 => getByRole('textbox', { name: 'Date joined:' })
    click Today next to Last login => getByRole('link', { name: 'Today' }).first()
    click Save and continue editing => getByRole('button', { name: 'Save and continue editing' })
    type: e-mail = a@example.test => getByRole('textbox', { name: 'Email address:' })
    remove the account => getByRole('link', { name: 'Delete' })
    type: surname = King => getByRole('textbox', { name: 'Last name:' })
    type: given name = Ada => getByRole('textbox', { name: 'First name:' })
    type: login name = ada => getByRole('textbox', { name: 'Username:' })
    tick is an employee => getByRole('checkbox', { name: 'Staff status' })
    type: middle name = B => none
    tick verified => none
password:
  reach:
    - /admin/password_change/
  steps: |
    type: old password => getByRole('textbox', { name: 'Old password:' })
    type: new password => getByRole('textbox', { name: 'New password:' })
    type: new password confirmation => getByRole('textbox', { name: 'New password confirmation:' })
    click Change my password => getByRole('button', { name: 'Change my password' })
    type: current password => getByRole('textbox', { name: 'Old password:' })
    type: repeat the new password => getByRole('textbox', { name: 'New password confirmation:' })
    update the password => getByRole('button', { name: 'Change my password' })
    type: username = admin => none
users:
  reach:
    - /admin/auth/user/
  steps: |
    add a user => getByRole('link', { name: 'Add user' })
    open the user admin => getByRole('link', { name: 'admin', exact: true })
    type: search = adm => getByRole('textbox', { name: 'Search' })
    sort by last name => getByRole('link', { name: 'Last name' })
    click Yes under By staff status => getByRole('link', { name: 'Yes' }).first()
    choose: active = No => getByRole('link', { name: 'No' }).nth(2)
    tick admin => locator('input[name="_selected_action"]')
    choose: action = Delete selected users => getByLabel('Action: --------- Delete')
    click the Go button => getByRole('button', { name: 'Go' })
    create another user => getByRole('link', { name: 'Add user' })
    arrange the list by e-mail => getByRole('link', { name: 'Email address' })
    edit the admin account => getByRole('link', { name: 'admin', exact: true })
    hide the side navigation => getByRole('button', { name: 'Toggle navigation' })
    show only superusers => getByRole('link', { name: 'Yes' }).nth(1)
    open the user carla => none
    click Yes => none
    sort by age => none
order:
  reach:
    - /admin/shop/order/3/change/
  steps: |
    choose: status = Cancelled => getByLabel('Status:')
    type: total = 50 => getByRole('spinbutton', { name: 'Total:' })
    save order A-1003 => getByRole('button', { name: 'Save', exact: true })
    delete this order => getByRole('link', { name: 'Delete' })
    view the history => getByRole('link', { name: 'History' })
    click Change selected customer => getByRole('link', { name: 'Change', exact: true })
    go back to Orders => getByRole('link', { name: 'Orders' }).first() || locator('#nav-sidebar').getByRole('link', { name: 'Orders' })
    type: price = 50 => getByRole('spinbutton', { name: 'Total:' })
    type: ref = A-9 => getByRole('textbox', { name: 'Reference:' })
    get rid of order A-1003 => getByRole('link', { name: 'Delete' })
    apply the changes => getByRole('button', { name: 'Save', exact: true })
    delete order A-1002 => none
    cancel the order => none
    type: quantity = 2 => none
order ticked:
  reach:
    - /admin/shop/order/?status__exact=cancelled
    - 'locator(".action-select").filter({ visible: true }).first().click()'
    - 'locator("[name=action]").filter({ visible: true }).first().selectOption({ index: 1 })'
  steps: |
    click Go => getByRole('button', { name: 'Go' })
    clear all filters => getByRole('link', { name: '✖ Clear all filters' })
    run the action => getByRole('button', { name: 'Go' })
    reset the filters => getByRole('link', { name: '✖ Clear all filters' })
    open order A-1003 => none
deletion:
  reach:
    - 'locator("[name=index]").filter({ visible: true }).first().click()'
  steps: |
    click "Yes, I'm sure" => getByRole('button', { name: 'Yes, I’m sure' })
    click No, take me back => getByRole('link', { name: 'No, take me back' })
    click yes => getByRole('button', { name: 'Yes, I’m sure' })
    confirm => getByRole('button', { name: 'Yes, I’m sure' })
    confirm the deletion => getByRole('button', { name: 'Yes, I’m sure' })
    cancel => getByRole('link', { name: 'No, take me back' })
    click "Yes, delete everything" => none

# Model-labelled. Each line is "step => target"; examples.ts explains targets.
login:
  plain: |
    type: username = admin => textbox: Username
    type: password => textbox: Password
    log in => button: Log in
    click "Log in" => button: Log in
  paraphrased: |
    sign in => button: Log in
    submit the form => button: Log in
    type: login = admin => textbox: Username
  unanswerable: |
    sign up
    tick: remember me
home:
  plain: |
    click Orders => link: Orders
    go to the customers => link: Customers
    open the list of users => link: Users
    click Add next to Customers => link: Add @ Customers
    add an order => link: Add @ Orders
    change my password => link: Change password
    log out => link: Log out
    view the site => link: View site
  paraphrased: |
    bring up the list of purchases => link: Orders
    visit the public website => link: View site
    sign off => link: Log out
    create a new group => link: Add @ Groups
    show the clients => link: Customers
    set up a new user account => link: Add @ Users
    pick a different password => link: Change password
  unanswerable: |
    open the products
    add an invoice
    click Add
orders:
  plain: |
    open order A-1003 => link: A-1003
    open Carla's order => link: A-1004
    open Bob's shipped order => link: A-1002
    open the first order => link: A-1005
    open the last row => link: A-1001
    filter by status Open => link: Open
    click "Cancelled" => link: Cancelled
    sort by total => link: Total
    click Add order => link: Add order
    tick: A-1004 => checkbox: * @ A-1004
    tick: the order from Carla Diaz => checkbox: * @ A-1004
    type: search = Bob => textbox: * @ searchbar
    click Search => button: Search
    choose: action = Delete selected orders => select: Action
    choose: status = Shipped => link: Shipped
    go to Customers => link: Customers
  paraphrased: |
    tick: the 80.00 one => checkbox: * @ A-1002
    look at the order that was cancelled => link: A-1004
    choose: bulk operation = Delete selected orders => select: Action
    show only the orders that have been shipped => link: Shipped
    narrow the list down to canceled orders => link: Cancelled
    create a new order => link: Add order
    edit order A-1001 => link: A-1001
    order the table by customer => link: Customer
    take a look at the 45.50 order => link: A-1003
    go back to the home page => link: Home
    type: the filter box = Bob => textbox: * @ searchbar
  unanswerable: |
    open order A-1006
    open Bob's order
    open Dana's order
    filter by status Refunded
    tick: A-2004
    export the orders
new order:
  plain: |
    type: reference = A-2000 => textbox: Reference
    type: total = 75 => textbox: Total
    choose: customer = Carla Diaz => select: Customer
    choose: status = Shipped => select: Status
    click Save => button: Save
    save the order => button: Save
    save and add another => button: Save and add another
    click the Add another customer link => link: Add another customer
  paraphrased: |
    type: amount = 75 => textbox: Total
    type: order number = A-2000 => textbox: Reference
    choose: client = Carla Diaz => select: Customer
    choose: state = Open => select: Status
    save and keep editing => button: Save and continue editing
    submit => button: Save
  unanswerable: |
    type: discount = 5
    delete the order
customers:
  plain: |
    open Bob Stone => link: Bob Stone
    click on carla diaz => link: Carla Diaz
    open the customer with the email alice@example.test => link: Alice Martin
    add a customer => link: Add customer
    tick: Bob Stone => checkbox: * @ Bob Stone
    sort by email => link: Email
    open the second customer => link: Bob Stone
  paraphrased: |
    display Bob's details => link: Bob Stone
    type: look up = Bob => textbox: * @ searchbar
    edit Carla => link: Carla Diaz
    pull up Alice's record => link: Alice Martin
    register a new client => link: Add customer
  unanswerable: |
    tick: Dana Fox
    open Bob Martin
    open the customer dana@example.test
customer:
  plain: |
    type: name = Robert Stone => textbox: Name
    type: email = rob@example.test => textbox: Email
    delete the customer => link: Delete
    delete Bob Stone => link: Delete
    open the history => link: History
    save => button: Save
  paraphrased: |
    type: e-mail address = rob@example.test => textbox: Email
    type: full name = Robert Stone => textbox: Name
    remove this customer => link: Delete
    see the change log => link: History
    store the changes => button: Save
  unanswerable: |
    delete Alice Martin
    type: phone = 555 0100
user:
  plain: |
    type: first name = Ada => textbox: First name
    type: last name = King => textbox: Last name
    type: email = ada@example.test => textbox: Email address
    tick: staff status => checkbox: Staff status
    tick: superuser => checkbox: Superuser status
    tick: Active => checkbox: Active
    type: date joined = 2027-01-04 => textbox: Date joined
    click Today next to Last login => link: Today @ Last login
    click Save and continue editing => button: Save and continue editing
  paraphrased: |
    type: e-mail = a@example.test => textbox: Email address
    remove the account => link: Delete
    type: surname = King => textbox: Last name
    type: given name = Ada => textbox: First name
    type: login name = ada => textbox: Username
    tick: is an employee => checkbox: Staff status
  unanswerable: |
    type: middle name = B
    tick: verified
password:
  plain: |
    type: old password => textbox: Old password
    type: new password => textbox: New password
    type: new password confirmation => textbox: New password confirmation
    click Change my password => button: Change my password
  paraphrased: |
    type: current password => textbox: Old password
    type: repeat the new password => textbox: New password confirmation
    update the password => button: Change my password
  unanswerable: |
    type: username = admin
order ticked:
  plain: |
    click Go => button: Go
    clear all filters => link: ✖ Clear all filters
  paraphrased: |
    run the action => button: Go
    reset the filters => link: ✖ Clear all filters
  unanswerable: |
    open order A-1003
deletion:
  plain: |
    click "Yes, I'm sure" => button: Yes, I’m sure
    click No, take me back => link: No, take me back
    click yes => button: Yes, I’m sure
  paraphrased: |
    confirm => button: Yes, I’m sure
    confirm the deletion => button: Yes, I’m sure
    cancel => link: No, take me back
  unanswerable: |
    click "Yes, delete everything"

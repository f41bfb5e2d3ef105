# Model-labelled from screenshots.
login:
  reach:
    - /admin/login/?next=/admin/
  steps: |
    type: Username = admin => getByRole('textbox', { name: 'Username:' })
    type: password => getByRole('textbox', { name: 'Password:' })
    log in => getByRole('button', { name: 'Log in' })
    put admin in the user name box => getByRole('textbox', { name: 'Username:' })
    submit the sign-in form => getByRole('button', { name: 'Log in' })
    type: login name = admin => getByRole('textbox', { name: 'Username:' })
    click Forgot password => none
home:
  reach:
    - locator('#id_username').fill('admin')
    - locator('#id_password').fill('sample-pass-123')
    - locator('input[type=submit]').click()
    - getByText('Site administration').waitFor()
    - /admin/shop/customer/add/
    - locator('#id_name').fill('Dana Stone')
    - locator('#id_email').fill('dana@example.test')
    - locator('[name=_save]').click()
    - locator('.messagelist').waitFor()
    - /admin/auth/user/add/
    - locator('#id_username').fill('bob')
    - locator('#id_password1').fill('sample-pass-123')
    - locator('#id_password2').fill('sample-pass-123')
    - locator('[name=_save]').click()
    - locator('.messagelist').waitFor()
    - /admin/
  steps: |
    open Orders => getByRole('link', { name: 'Orders' }) || getByRole('link', { name: 'Change' }).nth(4)
    add a customer => getByRole('link', { name: 'Add' }).nth(2)
    click Change next to Users => getByRole('link', { name: 'Change' }).nth(2)
    go to the list of groups => getByRole('link', { name: 'Groups' }) || getByRole('link', { name: 'Change' }).nth(1)
    click Add in the Orders row => getByRole('link', { name: 'Add' }).nth(3)
    open Dana Stone under Recent actions => getByRole('link', { name: 'Dana Stone' })
    change my password => getByRole('link', { name: 'Change password' })
    sign out => getByRole('link', { name: 'Log out' })
    view the site => getByRole('link', { name: 'View site' })
    click the SHOP heading => getByRole('link', { name: 'Shop' })
    create a new group => getByRole('link', { name: 'Add' }).first()
    open the user I just added, bob => getByRole('link', { name: 'bob' })
    click Add => several getByRole('link', { name: 'Add' }).first() || getByRole('link', { name: 'Add' }).nth(1) || getByRole('link', { name: 'Add' }).nth(2) || getByRole('link', { name: 'Add' }).nth(3)
    open Products => none
    add an invoice => none
orders:
  reach:
    - /admin/shop/order/
  steps: |
    open order A-1002 => getByRole('link', { name: 'A-1002' })
    open Carla Diaz's order => getByRole('link', { name: 'A-1004' })
    tick A-1004 => getByRole('row', { name: 'A-1004 Carla Diaz Cancelled' }).getByRole('checkbox')
    filter by Cancelled => getByRole('link', { name: 'Cancelled' })
    show just the shipped orders => getByRole('link', { name: 'Shipped' })
    search for Bob => getByRole('textbox', { name: 'Search' })
    start a new order => getByRole('link', { name: 'Add order' }) || getByRole('link', { name: 'Add' }).nth(3)
    sort by total => getByRole('link', { name: 'Total' })
    select all rows => locator('#action-toggle')
    choose: Action = Delete selected orders => getByLabel('Action: --------- Delete')
    open Bob Stone's shipped order => getByRole('link', { name: 'A-1002' })
    check the box of the order for 120.00 => getByRole('row', { name: 'A-1001 Alice Martin Open' }).getByRole('checkbox')
    open the top order in the list => getByRole('link', { name: 'A-1005' })
    click the Customer column heading => getByRole('link', { name: 'Customer', exact: true })
    open Alice Martin's order => several getByRole('link', { name: 'A-1005' }) || getByRole('link', { name: 'A-1001' })
    open order A-1006 => none
    filter by Refunded => none
    export the orders to CSV => none
order-search:
  reach:
    - /admin/shop/order/?q=Bob&status__exact=open
    - locator('.action-select').check()
  steps: |
    open the only result => getByRole('link', { name: 'A-' })
    clear all filters => getByRole('link', { name: '✖ Clear all filters' })
    click "5 total" to see everything => getByRole('link', { name: '5 total' })
    press Go => getByRole('button', { name: 'Go' })
    untick A-1003 => locator('input[name="_selected_action"]')
    clear the search box => getByRole('textbox', { name: 'Search' })
    under By status pick All => getByRole('link', { name: 'All', description: 'All' })
    click the Search button => getByRole('button', { name: 'Search' })
    switch the filter to Shipped => getByRole('link', { name: 'Shipped' })
    pick Delete selected orders from the action list => getByLabel('Action: --------- Delete')
    hide the sidebar with the « arrow => getByRole('button', { name: 'Toggle navigation' })
    go to Customers in the sidebar => getByRole('link', { name: 'Customers' })
    tick A-1002 => none
    go to page 2 => none
order:
  reach:
    - /admin/shop/order/3/change/
    - locator('.select2-selection').waitFor()
  steps: |
    set the status to Shipped => getByLabel('Status:')
    type: Total = 49.90 => getByRole('spinbutton', { name: 'Total:' })
    type: order reference = A-1003B => getByRole('textbox', { name: 'Reference:' })
    choose: Customer = Carla Diaz => getByRole('combobox', { name: 'Bob Stone' }) || getByRole('textbox', { name: 'Bob Stone' })
    save the order => getByRole('button', { name: 'Save', exact: true })
    save and keep editing => getByRole('button', { name: 'Save and continue editing' })
    delete this order => getByRole('link', { name: 'Delete' })
    look at its history => getByRole('link', { name: 'History' })
    click the pencil beside the customer => getByRole('link', { name: 'Change', exact: true })
    click the green plus next to the Customer box => getByRole('link', { name: 'Add', description: 'Add another customer' })
    go back to the list of orders => getByRole('link', { name: 'Orders' }).first() || locator('#nav-sidebar').getByRole('link', { name: 'Orders' })
    Save and add another => getByRole('button', { name: 'Save and add another' })
    change the amount to "50" => getByRole('spinbutton', { name: 'Total:' })
    type: Discount = 10 => none
    click Save as new => none
    print the invoice => none
new-order:
  reach:
    - /admin/shop/order/add/
    - locator('#id_reference').fill('A-2000')
    - locator('.select2-selection').click()
    - locator('.select2-results').getByText('Carla Diaz').waitFor()
  steps: |
    pick Carla Diaz => getByRole('option', { name: 'Carla Diaz' })
    type "Car" into the search box of the drop-down => getByRole('searchbox')
    select the first customer in the list => getByRole('option', { name: 'Alice Martin' })
    click Bob Stone => getByRole('option', { name: 'Bob Stone' })
    the order is for Dana, so pick her => getByRole('option', { name: 'Dana Stone' })
    type: Reference = A-2001 => getByRole('textbox', { name: 'Reference:' })
    use the + by the field to create a new customer => getByRole('link', { name: 'Add', description: 'Add another customer' })
    click SAVE => getByRole('button', { name: 'Save', exact: true })
    save this one and start another => getByRole('button', { name: 'Save and add another' })
    click Shop in the breadcrumbs => getByRole('link', { name: 'Shop' }).first()
    pick the customer called Stone => several getByRole('option', { name: 'Bob Stone' }) || getByRole('option', { name: 'Dana Stone' })
    pick Erik Lund => none
    delete the order => none
customers:
  reach:
    - /admin/shop/customer/4/change/
    - locator('[name=_save]').click()
    - locator('.messagelist').waitFor()
  steps: |
    open Alice Martin => getByRole('link', { name: 'Alice Martin' })
    edit Bob Stone's details => getByRole('link', { name: 'Bob Stone' })
    tick Carla Diaz => getByRole('row', { name: 'Carla Diaz carla@example.test' }).getByRole('checkbox')
    select the row with dana@example.test => getByRole('row', { name: 'Dana Stone dana@example.test' }).getByRole('checkbox')
    click ADD CUSTOMER => getByRole('link', { name: 'Add customer' })
    type: search = Diaz => getByRole('textbox', { name: 'Search' })
    sort the customers by email => getByRole('link', { name: 'Email' })
    reverse the order of the Name column => getByRole('link', { name: 'Toggle sorting' }) || getByRole('link', { name: 'Name' })
    follow the link in the green message => getByRole('link', { name: 'Dana Stone' }).first()
    tick the box in the header to select everyone => locator('#action-toggle')
    open the Action drop-down => getByLabel('Action: --------- Delete')
    open the customer whose email is carla@example.test => getByRole('link', { name: 'Carla Diaz' })
    open Alice Stone => none
    merge the selected customers => none
delete-customer:
  reach:
    - /admin/shop/customer/2/change/
    - locator('.deletelink').click()
    - getByText('Are you sure you want').waitFor()
  steps: |
    confirm => getByRole('button', { name: 'Yes, I’m sure' })
    click Yes, I'm sure => getByRole('button', { name: 'Yes, I’m sure' })
    cancel the deletion => getByRole('link', { name: 'No, take me back' })
    No, take me back => getByRole('link', { name: 'No, take me back' })
    check order A-1003 first => getByRole('link', { name: 'A-1003' })
    open Bob Stone's record => locator('#content').getByRole('link', { name: 'Bob Stone' }) || getByRole('link', { name: 'Bob Stone' }).first()
    go ahead and delete the customer => getByRole('button', { name: 'Yes, I’m sure' })
    click Customers in the breadcrumb trail => getByRole('link', { name: 'Customers' }).first()
    return to Home => getByRole('link', { name: 'Home' }) || getByRole('link', { name: 'Django administration' })
    open the related order => several getByRole('link', { name: 'A-1002' }) || getByRole('link', { name: 'A-1003' })
    open order A-1001 => none
    archive the customer instead => none
users:
  reach:
    - /admin/auth/user/
  steps: |
    open bob => getByRole('link', { name: 'bob' })
    add a user => getByRole('link', { name: 'Add user' }) || getByRole('link', { name: 'Add' }).nth(1)
    show only staff => getByRole('link', { name: 'Yes' }).first()
    under By superuser status click No => getByRole('link', { name: 'No' }).nth(1)
    filter to the inactive users => getByRole('link', { name: 'No' }).nth(2)
    click All under By active => getByRole('link', { name: 'All' }).nth(2)
    tick the admin account => getByRole('row', { name: 'admin admin@example.test True' }).getByRole('checkbox')
    sort by last name => getByRole('link', { name: 'Last name' })
    look up admin@example.test with the search box => getByRole('textbox', { name: 'Search' })
    list the superusers only => getByRole('link', { name: 'Yes' }).nth(1)
    choose: bulk action = Delete selected users => getByLabel('Action: --------- Delete')
    jump to Groups => getByRole('link', { name: 'Groups' })
    click Yes in the filter => several getByRole('link', { name: 'Yes' }).first() || getByRole('link', { name: 'Yes' }).nth(1) || getByRole('link', { name: 'Yes' }).nth(2)
    open the user carla => none
    filter by last login => none
user:
  reach:
    - /admin/auth/user/2/change/
    - locator('#id_user_permissions_from').waitFor()
  steps: |
    type: First name = Bob => getByRole('textbox', { name: 'First name:' })
    type: surname = Stone => getByRole('textbox', { name: 'Last name:' })
    type: email = bob@example.test => getByRole('textbox', { name: 'Email address:' })
    untick Active => getByRole('checkbox', { name: 'Active' })
    give him staff status => getByRole('checkbox', { name: 'Staff status' })
    make bob a superuser => getByRole('checkbox', { name: 'Superuser status' })
    open the form for changing this user's password => getByRole('link', { name: 'this form' })
    type: filter for the available user permissions = order => getByRole('textbox', { name: 'Type into this box to filter down the list of available user permissions.' })
    click Choose all under the user permissions => getByRole('link', { name: 'Choose all', description: 'Click to choose all user permissions at once.' })
    click Today next to Last login => getByRole('link', { name: 'Today' }).first()
    open the calendar for Date joined => locator('#calendarlink1')
    type: Date joined time = 09:00:00 => locator('#id_date_joined_1')
    click Now for the last login time => getByRole('link', { name: 'Now' }).first()
    click the green plus beside Chosen groups => getByRole('link', { name: 'Add', description: 'Add another group' })
    remove this user => getByRole('link', { name: 'Delete' })
    save the user => getByRole('button', { name: 'Save', exact: true })
    click the clock icon => several locator('#clocklink0') || locator('#clocklink1')
    type: Phone number = 555 0100 => none
    tick Email verified => none
new-group:
  reach:
    - /admin/auth/group/add/
    - locator('#id_name').fill('Support')
    - locator('#id_permissions_from').selectOption('shop | order | Can view order')
  steps: |
    type: group name = Support team => getByRole('textbox', { name: 'Name:' })
    type: Filter = customer => getByRole('textbox', { name: 'Type into this box to filter' })
    click the right arrow to move the permission across => getByRole('link', { name: 'Choose', exact: true })
    choose all permissions => getByRole('link', { name: 'Choose all' })
    select "Can add order" in the available list => locator('#id_permissions_from') || locator('#id_permissions_from')
    double-click Can view customer => locator('#id_permissions_from')
    choose: Available permissions = shop | order | Can change order => locator('#id_permissions_from')
    save the group => getByRole('button', { name: 'Save', exact: true })
    click Save and continue editing => getByRole('button', { name: 'Save and continue editing' })
    hover over the question mark by Chosen permissions => locator('.selector-chosen .help-icon')
    back to Groups => getByRole('link', { name: 'Groups' }).first() || locator('#nav-sidebar').getByRole('link', { name: 'Groups' })
    type: Description = First-line support => none
    select "Can refund order" => none
password:
  reach:
    - /admin/password_change/
  steps: |
    type: Old password => getByRole('textbox', { name: 'Old password:' })
    type: new password => getByRole('textbox', { name: 'New password:' })
    type: repeat the new password => getByRole('textbox', { name: 'New password confirmation:' })
    type: current password => getByRole('textbox', { name: 'Old password:' })
    type: New password confirmation => getByRole('textbox', { name: 'New password confirmation:' })
    click Change my password => getByRole('button', { name: 'Change my password' })
    submit the form => getByRole('button', { name: 'Change my password' })
    log out => getByRole('link', { name: 'Log out' })
    click the Django administration title => getByRole('link', { name: 'Django administration' })
    use the Add link beside Users => getByRole('link', { name: 'Add' }).nth(1)
    type: Security question = First pet => none
    show the password => none

# Model-labelled from screenshots.
login:
  reach:
    - /tracker/
  steps: |
    type: username = admin => locator('[name="__login_name"]')
    type: password => locator('[name="__login_password"]')
    tick Remember me => locator('[name="remember"]')
    log in => getByRole('button', { name: 'Login', exact: true })
    I forgot my password => getByRole('link', { name: 'Lost your login?', exact: true })
    sign up for an account => getByRole('link', { name: 'Register', exact: true })
    show the issues that nobody is assigned to => getByRole('link', { name: 'Show Unassigned', exact: true })
    open the issue about guest wifi => getByRole('link', { name: 'Guest wifi is slow', exact: true })
    search for certificate => locator('#search-text')
    read the Roundup docs => getByRole('link', { name: 'Roundup docs', exact: true })
    type: Show issue = 7 => locator('[name="@number"]')
    open issue 10 => getByRole('link', { name: 'Renew the shop certificate', exact: true })
    sign in with Google => none
    log out => none
    click Create New under Issues => none
issues:
  reach:
    - locator('[name=__login_name]').fill('admin')
    - locator('[name=__login_password]').fill('sample-pass-123')
    - "getByRole('button', { name: 'Login' }).click()"
    - getByText('Hello, admin').waitFor()
  steps: |
    clear the green welcome message => getByRole('link', { name: 'clear this message', exact: true })
    open Printer jams on floor 3 => getByRole('link', { name: 'Printer jams on floor 3', exact: true })
    open the critical issue => getByRole('link', { name: 'Invoice totals are rounded down', exact: true })
    open the issue that is assigned to nora => getByRole('link', { name: 'Password reset mail is late', exact: true })
    download the list as a CSV file => getByRole('link', { name: 'Download as CSV', exact: true })
    choose: Sort on = title => locator('[name="@sort0"]')
    choose: Group on = status => locator('[name="@group0"]')
    untick Descending next to Sort on => locator('[name="@sortdir0"]')
    click Redisplay => getByRole('button', { name: 'Redisplay', exact: true })
    start a new issue => getByRole('link', { name: 'Create New', exact: true }).nth(0)
    run my Network work query => getByRole('link', { name: 'Network work', exact: true })
    see the issues assigned to me with Your Issues => getByRole('link', { name: 'Your Issues', exact: true })
    open the one whose status is deferred => getByRole('link', { name: 'Add a dark theme', exact: true })
    open the printer jams issue => several getByRole('link', { name: 'Printer jams on floor 2', exact: true }) || getByRole('link', { name: 'Printer jams on floor 3', exact: true })
    open Printer jams on floor 4 => none
    go to the next page of issues => none
    tick the row for Add a dark theme => none
    sign out => getByRole('link', { name: 'Logout', exact: true })
issue:
  reach:
    - /tracker/issue3
  steps: |
    type: Title = VPN drops on the hour => locator('[name="title"]')
    choose: Priority = critical => locator('[name="priority"]')
    set the status to resolved => locator('[name="status"]')
    reassign it to tomas => locator('[name="assignedto"]')
    type: Change Note = Fixed by the new key. => locator('[name="@note"]')
    type: Nosy List = nora,priya => locator('[name="nosy"]')
    click (list) beside Keywords => getByRole('link', { name: '(list)', exact: true }).nth(2)
    save the changes => getByRole('button', { name: 'Submit Changes', exact: true })
    make a copy of this issue => getByRole('link', { name: 'Make a copy', exact: true })
    remove omar's message => getByRole('button', { name: 'remove', exact: true }).nth(1)
    view msg4 => getByRole('link', { name: 'msg4 (view)', exact: true })
    remove the message about the key renewal => getByRole('button', { name: 'remove', exact: true }).nth(0)
    open the message that priya wrote => getByRole('link', { name: 'msg6 (view)', exact: true })
    remove a message => several getByRole('button', { name: 'remove', exact: true }).nth(0) || getByRole('button', { name: 'remove', exact: true }).nth(1) || getByRole('button', { name: 'remove', exact: true }).nth(2)
    remove the message from tomas => none
    type: Due date = 2027-03-01 => none
    delete this issue => none
issue-with-files:
  reach:
    - /tracker/issue4
  steps: |
    attach: File => locator('[name="@file"]')
    download totals.txt => getByRole('link', { name: 'totals.txt', exact: true })
    remove the attachment totals-old.txt => getByRole('button', { name: 'remove', exact: true }).nth(0)
    click edit on the totals.txt row => getByRole('link', { name: 'edit', exact: true }).nth(2)
    remove nora's message => getByRole('button', { name: 'remove', exact: true }).nth(2)
    open totals-old.txt => getByRole('link', { name: 'totals-old.txt', exact: true })
    type: Superseder = 5 => locator('[name="superseder"]')
    open the pick list for the Nosy List => getByRole('link', { name: '(list)', exact: true }).nth(1)
    type: Keywords = billing,email => locator('[name="keyword"]')
    choose: Status = testing => locator('[name="status"]')
    press Submit Changes => getByRole('button', { name: 'Submit Changes', exact: true })
    write "Rounding is fixed" in the big note box => locator('[name="@note"]')
    edit my saved queries => getByRole('link', { name: 'edit', exact: true }).nth(0)
    download totals.pdf => none
    view msg8 => none
    choose: Severity = major => none
new-issue:
  reach:
    - /tracker/issue?@template=item
    - locator('[name=title]').fill('Scanner is offline')
  steps: |
    type: issue title = Scanner will not start => locator('[name="title"]')
    make the priority urgent => locator('[name="priority"]')
    choose: Assigned To = omar => locator('[name="assignedto"]')
    choose: initial status = unread => locator('[name="status"]')
    type: description = The light blinks red. => locator('[name="@note"]')
    attach: a screenshot => locator('[name="@file"]')
    submit the new issue => getByRole('button', { name: 'Submit New Entry', exact: true })
    put hardware in the Keywords box => locator('[name="keyword"]')
    type: nosy = omar => locator('[name="nosy"]')
    look up the superseder with its (list) link => getByRole('link', { name: '(list)', exact: true }).nth(0)
    go back to all issues with Show All => getByRole('link', { name: 'Show All', exact: true })
    go to the issue search page from the sidebar => getByRole('link', { name: 'Search', exact: true })
    click (list) => several getByRole('link', { name: '(list)', exact: true }).nth(0) || getByRole('link', { name: '(list)', exact: true }).nth(1) || getByRole('link', { name: '(list)', exact: true }).nth(2)
    save it as a draft => none
    click Make a copy => none
    choose: Milestone = Spring => none
search:
  reach:
    - /tracker/issue?@template=search
  steps: |
    type: All text = rollers => locator('[name="@search_text"]').nth(1)
    type: Title = printer => locator('[name="title"]')
    choose: Keyword = network => locator('[name="keyword"]')
    filter on issues created by nora => locator('[name="creator"]')
    choose: Assigned to = priya => locator('[name="assignedto"]')
    tick Display for Priority => locator('[name="@columns"][value=priority]')
    untick the Display box on the ID row => locator('[name="@columns"][value=id]')
    sort on Creation Date => locator('[name="@sort"][value=creation]')
    pick the Group on button in the Status row => locator('[name="@group"][value=status]')
    open the calendar for Activity => getByRole('link', { name: '(cal)', exact: true }).nth(1)
    click (expr) next to Keyword => getByRole('link', { name: '(expr)', exact: true })
    type: Pagesize = 20 => locator('[name="@pagesize"]')
    tick Sort Descending => locator('[name="@sortdir"]')
    type: Query name = Printer work => locator('[name="@queryname"]')
    click the Search button at the bottom of the form => getByRole('button', { name: 'Search', exact: true }).nth(1)
    choose: Actor = tomas => locator('[name="actor"]')
    open the calendar => several getByRole('link', { name: '(cal)', exact: true }).nth(0) || getByRole('link', { name: '(cal)', exact: true }).nth(1)
    type: Nosy List = omar => none
    pick Group on in the Title row => none
    clear all the filters => none
results:
  reach:
    - locator('#search-text').fill('invoice')
    - locator('#search-text').press('Enter')
    - getByText('Invoice PDF lacks the logo').waitFor()
  steps: |
    open the result about the PDF logo => getByRole('link', { name: 'Invoice PDF lacks the logo', exact: true })
    open issue number 4 in the results => getByRole('link', { name: 'Invoice totals are rounded down', exact: true })
    search for printer instead => locator('#search-text')
    hit the Search button at the top right => getByRole('button', { name: 'Search', exact: true })
    export these results => getByRole('link', { name: 'Download as CSV', exact: true })
    sort the results by creator => locator('[name="@sort0"]')
    choose: second Sort on list = id => locator('[name="@sort1"]')
    tick Descending on the Group on line => locator('[name="@groupdir0"]')
    group them by assignedto => locator('[name="@group0"]')
    redisplay the list with the new order => getByRole('button', { name: 'Redisplay', exact: true })
    open the issue that is in testing => getByRole('link', { name: 'Invoice PDF lacks the logo', exact: true })
    open Billing work in the sidebar => getByRole('link', { name: 'Billing work', exact: true })
    open Invoice mail is late => none
    download as PDF => none
    open the invoice issue => several getByRole('link', { name: 'Invoice PDF lacks the logo', exact: true }) || getByRole('link', { name: 'Invoice totals are rounded down', exact: true })
queries:
  reach:
    - /tracker/query?@template=edit
  steps: |
    delete the Old network work query => getByRole('button', { name: 'Delete', exact: true }).nth(2)
    click Delete for Network work => getByRole('button', { name: 'Delete', exact: true }).nth(1)
    edit the Billing work query => getByRole('link', { name: 'edit', exact: true }).nth(1)
    click edit in the Old network work row => getByRole('link', { name: 'edit', exact: true }).nth(3)
    choose: Private to you for Billing work = no => locator('[name="query1@private_for"]')
    set Include in "Your Queries" to remove for Network work => locator('[name="user1@remove@queries"]').nth(1)
    in the last query's row, change Private to you to no => locator('[name="query3@private_for"]')
    save the selection => getByRole('button', { name: 'Save Selection', exact: true })
    run Old network work => getByRole('link', { name: 'Old network work', exact: true }).nth(0) || getByRole('link', { name: 'Old network work', exact: true }).nth(1)
    go to the User List => getByRole('link', { name: 'User List', exact: true })
    open my own details => getByRole('link', { name: 'Your Details', exact: true })
    delete the query => several getByRole('button', { name: 'Delete', exact: true }).nth(0) || getByRole('button', { name: 'Delete', exact: true }).nth(1) || getByRole('button', { name: 'Delete', exact: true }).nth(2)
    delete the Printer work query => none
    restore Billing work => none
users:
  reach:
    - /tracker/user
  steps: |
    open nora => getByRole('link', { name: 'nora', exact: true })
    open Norah Quill's account => getByRole('link', { name: 'norah', exact: true })
    retire temp1 => getByRole('button', { name: 'retire', exact: true }).nth(7)
    retire Winter Temp => getByRole('button', { name: 'retire', exact: true }).nth(8)
    click retire on omar's row => getByRole('button', { name: 'retire', exact: true }).nth(4)
    type: Username = pri => locator('[name="username"]')
    type: Realname = Brook => locator('[name="realname"]')
    press Search in the Search for users box => getByRole('button', { name: 'Search', exact: true }).nth(1)
    open the user in Operations => getByRole('link', { name: 'omar', exact: true })
    open the user whose phone number is 555-0152 => getByRole('link', { name: 'tomas', exact: true })
    add a user => getByRole('link', { name: 'Add User', exact: true })
    open the anonymous user => getByRole('link', { name: 'anonymous', exact: true })
    open the user from Engineering => several getByRole('link', { name: 'priya', exact: true }) || getByRole('link', { name: 'tomas', exact: true })
    retire temp3 => none
    open Nora Quinn => none
    type: Organisation = Finance => none
user:
  reach:
    - /tracker/user5
  steps: |
    type: Name = Omar T. Reyl => locator('[name="realname"]')
    type: Login Name = oreyl => locator('[name="username"]')
    type: new password => locator('[name="password"]')
    type: Confirm Password => locator('[name="@confirm@password"]')
    type: Roles = User,Admin => locator('[name="roles"]')
    change his phone number to 555-0190 => locator('[name="phone"]')
    type: email = omar.reyl@example.test => locator('[name="address"]')
    type: Alternate E-mail addresses = ops@example.test => locator('[name="alternate_addresses"]')
    submit the changes to this user => getByRole('button', { name: 'Submit Changes', exact: true })
    undo my edits with Reset => getByRole('button', { name: 'Reset', exact: true })
    in the history, open issue9 => getByRole('link', { name: 'issue9 assignedto', exact: true })
    clear the Organisation box => locator('[name="organisation"]')
    return to the list of users => getByRole('link', { name: 'User List', exact: true })
    retire this user => none
    attach: profile picture => none
    open issue3 in the history => none
new-user:
  reach:
    - /tracker/user?@template=item
  steps: |
    type: full name = Lena Marsh => locator('[name="realname"]')
    type: username = lena => locator('[name="username"]')
    type: Login Password => locator('[name="password"]')
    type: password again => locator('[name="@confirm@password"]')
    change Roles to "Admin" => locator('[name="roles"]')
    type: telephone = 555-0183 => locator('[name="phone"]')
    type: Organization = Finance => locator('[name="organisation"]')
    type: time zone = 2 => locator('[name="timezone"]')
    type: E-mail address = lena@example.test => locator('[name="address"]')
    enter lm@example.test as an alternate address => locator('[name="alternate_addresses"]')
    create the user => getByRole('button', { name: 'Submit New Entry', exact: true })
    reset the form => getByRole('button', { name: 'Reset', exact: true })
    open Class List under Administration => getByRole('link', { name: 'Class List', exact: true })
    tick Send a welcome e-mail => none
    type: Job title = Clerk => none
keywords:
  reach:
    - /tracker/keyword?@template=item
  steps: |
    type: Keyword = licences => locator('[name="name"]')
    untick Continue adding keywords => locator('[name="__redirect_to"]')
    click Submit New Entry => getByRole('button', { name: 'Submit New Entry', exact: true })
    open the misspelt keyword webiste => getByRole('link', { name: 'webiste', exact: true })
    edit the billing keyword => getByRole('link', { name: 'billing', exact: true })
    click network under Existing Keywords => getByRole('link', { name: 'network', exact: true })
    pick security from the existing ones => getByRole('link', { name: 'security', exact: true })
    open the email keyword => getByRole('link', { name: 'email', exact: true })
    click Create New under Keywords => getByRole('link', { name: 'Create New', exact: true }).nth(1)
    in the Issues box, click Create New => getByRole('link', { name: 'Create New', exact: true }).nth(0)
    click the Show issue button => getByRole('button', { name: 'Show issue:', exact: true })
    edit the software keyword => none
    delete the printing keyword => none
classes:
  reach:
    - /tracker/home?@template=classlist
  steps: |
    open the File class => getByRole('link', { name: 'File', exact: true })
    click the Issue heading in the list of classes => getByRole('link', { name: 'Issue', exact: true })
    open the Keyword class => getByRole('link', { name: 'Keyword', exact: true })
    edit the Priority class => getByRole('link', { name: 'Priority', exact: true })
    scroll down and open Status => getByRole('link', { name: 'Status', exact: true })
    open the class for messages => getByRole('link', { name: 'Msg', exact: true })
    open the Query class => getByRole('link', { name: 'Query', exact: true })
    open the User class => getByRole('link', { name: 'User', exact: true })
    edit the existing keywords from the sidebar => getByRole('link', { name: 'Edit Existing', exact: true }) || getByRole('link', { name: 'Create New', exact: true }).nth(1)
    list the unassigned issues => getByRole('link', { name: 'Show Unassigned', exact: true })
    put 3 in the little box next to Show issue => locator('[name="@number"]')
    open the Milestone class => none
    add a new class => none
register:
  reach:
    - "getByRole('link', { name: 'Logout' }).click()"
    - "getByRole('link', { name: 'Register' }).click()"
    - locator('[name=realname]').waitFor()
  steps: |
    type: Name = Ivo Stern => locator('[name="realname"]')
    type: Login Name = ivo => locator('[name="username"]')
    type: Login Password on the registration form => locator('[name="password"]')
    type: password confirmation => locator('[name="@confirm@password"]')
    type: Phone = 555-0195 => locator('[name="phone"]')
    fill in Organisation with Warehouse => locator('[name="organisation"]')
    type: e-mail = ivo@example.test => locator('[name="address"]')
    type: other e-mail addresses = stern@example.test => locator('[name="alternate_addresses"]')
    click the Register button under the form => getByRole('button', { name: 'Register', exact: true })
    click Lost your login? => getByRole('link', { name: 'Lost your login?', exact: true })
    type "admin" into the first box of the Login panel on the left => locator('[name="__login_name"]')
    press the Login button => getByRole('button', { name: 'Login', exact: true })
    accept the terms of use => none
    type: Timezone = 1 => none

# Model-labelled from screenshots.
login:
  reach:
    - /login
  steps: |
    type: username = admin => getByRole('textbox', { name: 'Login' })
    type: Password => getByRole('textbox', { name: 'Password Lost password' })
    press the Login button => getByRole('button', { name: 'Login' })
    I forgot my password => getByRole('link', { name: 'Lost password' })
    register for an account => getByRole('link', { name: 'Register' })
    type: Login = carla => getByRole('textbox', { name: 'Login' })
    tick Stay logged in => none
    sign in with Google => none
issues:
  reach:
    - locator('#username').fill('admin')
    - locator('#password').fill('sample-pass-123')
    - locator('#login-submit').click()
    - locator('#loggedas').waitFor()
    - /issues
  steps: |
    open the forklift battery ticket => getByRole('link', { name: 'Forklift battery does not' }) || getByRole('link', { name: '6' })
    tick the row for Order standing desks => getByRole('row', { name: '4 Office Feature New Normal' }).locator('input[name="ids[]"]')
    click the three dots at the end of the coffee contract row => locator('#issue-2 > .buttons > .icon-only')
    open issue 7 => getByRole('link', { name: '7', exact: true }) || getByRole('link', { name: 'Count stock in aisle' })
    sort the list by priority => getByRole('link', { name: 'Priority' })
    choose: Add filter = Assignee => getByLabel('Add filter')
    choose: Status filter = closed => locator('#operators_status_id')
    apply the filters => getByRole('link', { name: 'Apply' })
    expand Options => locator('#options > legend')
    export the list as CSV => getByRole('link', { name: 'CSV' })
    select all the issues with the box in the header => getByRole('checkbox', { name: 'Check all/Uncheck all' })
    raise a new issue => getByRole('link', { name: 'New issue' })
    show the issues assigned to me => getByRole('link', { name: 'Issues assigned to me' })
    search for badge => getByRole('textbox', { name: 'Search:' })
    keep this filter as a custom query => getByRole('link', { name: 'Save custom query' })
    open the only Urgent issue => getByRole('link', { name: 'Forklift battery does not' }) || getByRole('link', { name: '6' })
    open the printer ticket => several getByRole('link', { name: 'Duplicate ticket about the' }) || getByRole('link', { name: 'Printer on floor 2 jams' })
    open Count stock in aisle 9 => none
    export the list to Excel => none
    go to the next page of issues => none
issue-menu:
  reach:
    - /projects/office/issues
    - locator('#issue-3 .js-contextmenu').click()
    - locator('#context-menu').getByText('Priority').waitFor()
  steps: |
    choose Edit in the pop-up menu => getByRole('link', { name: 'Edit' })
    hover over Status in the open menu => locator('#context-menu').getByRole('link', { name: 'Status' })
    open the Assignee submenu => locator('#context-menu').getByRole('link', { name: 'Assignee' })
    point at % Done => getByRole('link', { name: '% Done' })
    start watching this issue => getByRole('link', { name: 'Watch', exact: true })
    log time against the selected ticket => getByRole('link', { name: 'Log time' })
    add a subtask => getByRole('link', { name: 'Add subtask' })
    copy the link to the issue => getByRole('link', { name: 'Copy link' })
    make a copy of the issue => getByRole('link', { name: 'Copy', exact: true })
    delete the badge reader issue => getByRole('link', { name: 'Delete issue' })
    in the menu, go to Cost centre => getByRole('link', { name: 'Cost centre' })
    hover on Watchers => getByRole('link', { name: 'Watchers' })
    also tick issue 5 => getByRole('row', { name: '5 Support New Low Duplicate' }).getByRole('checkbox')
    reset the filters with Clear => getByRole('link', { name: 'Clear' })
    untick the Status filter => getByRole('checkbox', { name: 'Status' })
    open the Target version submenu => none
    click Archive issue => none
    tick the forklift battery row => none
issue:
  reach:
    - /issues/1
  steps: |
    edit this ticket => getByRole('link', { name: 'Edit' }).first() || getByRole('link', { name: 'Edit' }).nth(1)
    click Log time at the bottom => getByRole('link', { name: 'Log time' }).nth(1)
    click the star to follow the issue => getByRole('link', { name: 'Watch' }).nth(1) || getByRole('link', { name: 'Watch' }).nth(2)
    quote the description => getByRole('link', { name: 'Quote' })
    add a watcher => locator('#watchers').getByRole('link', { name: 'Add' })
    under Related issues, click Add => locator('#relations').getByRole('link', { name: 'Add' })
    create a subtask for it => locator('#issue_tree').getByRole('link', { name: 'Add' })
    go to the previous issue => getByRole('link', { name: '« Previous' })
    open the assignee's profile => getByRole('link', { name: 'Alice Martin' })
    download the ticket as a PDF => getByRole('link', { name: 'PDF' })
    open the three-dot menu next to Copy at the top => getByText('Actions').first()
    see who reported it by clicking the author's name => getByRole('link', { name: 'Redmine Admin' })
    open the project wiki => getByRole('link', { name: 'Wiki' })
    click Watched issues in the sidebar => getByRole('link', { name: 'Watched issues' })
    click Add => several locator('#watchers').getByRole('link', { name: 'Add' }) || locator('#issue_tree').getByRole('link', { name: 'Add' }) || locator('#relations').getByRole('link', { name: 'Add' })
    stop watching this issue => none
    download the attached photo => none
    open Bob Stone's profile => none
issue-edit:
  reach:
    - /issues/6/edit
  steps: |
    set the status to In Progress => getByLabel('Status *')
    choose: Assignee = Carla Diaz => getByLabel('Assignee')
    move the issue to the Office project => getByLabel('Project *')
    type: Due date = 2027-01-19 => getByRole('textbox', { name: 'Due date' })
    type: Notes = A new charger is on order. => locator('#issue_notes')
    type: time spent = 1.5 => getByRole('textbox', { name: 'Spent time' })
    type: comment for the logged time = Tested the charger => getByRole('textbox', { name: 'Comment' })
    choose: percent done = 50 % => getByLabel('% Done')
    tick Private notes => getByRole('checkbox', { name: 'Private notes' })
    make the issue itself private => getByRole('checkbox', { name: 'Private', exact: true })
    click the pencil to edit the description => locator('#all_attributes').getByRole('link', { name: 'Edit' })
    take the ticket with Assign to me => getByRole('link', { name: 'Assign to me' })
    preview the note => getByRole('link', { name: 'Preview' })
    attach: Files => getByRole('button', { name: 'Choose File' })
    submit the changes => getByRole('button', { name: 'Submit' })
    click the B to make the note bold => getByRole('button', { name: 'Strong (Ctrl+B)' })
    type: Hours = 3 => several getByRole('textbox', { name: 'Estimated time' }) || getByRole('textbox', { name: 'Spent time' })
    choose: Category = Vehicles => none
    type: Resolution date = 2027-01-15 => none
new-issue:
  reach:
    - /projects/office/issues/new
    - locator('#issue_subject').fill('Replace the lobby lamp')
    - locator('#issue_description').fill('It flickers all afternoon.')
  steps: |
    choose: Tracker = Support => getByLabel('Tracker *')
    type: title = Replace both lobby lamps => getByRole('textbox', { name: 'Subject *' })
    type: Description = It has now gone out. => getByRole('textbox', { name: 'Description' })
    make the priority High => getByLabel('Priority *')
    choose: Cost centre = Facilities => getByLabel('Cost centre')
    type: Estimated time = 2 => getByRole('textbox', { name: 'Estimated time' })
    type: Parent task = 4 => getByRole('textbox', { name: 'Parent task' })
    type: start = 2027-02-01 => getByRole('textbox', { name: 'Start date' })
    add Bob Stone as a watcher => getByRole('checkbox', { name: 'Bob Stone' })
    look for more watchers to add => getByRole('link', { name: 'Search for watchers to add' })
    attach: a photo of the lamp => getByRole('button', { name: 'Choose File' })
    create the issue => getByRole('button', { name: 'Create', exact: true })
    save this one and start another => getByRole('button', { name: 'Create and add another' })
    click the bulleted list icon => getByRole('button', { name: 'Unordered list' })
    insert a picture using the toolbar => getByRole('button', { name: 'Image' })
    click the H2 button => getByRole('button', { name: 'Heading 2' })
    save it as a draft => none
    choose: Severity = Major => none
    tick Carla Dean under Watchers => none
log-time:
  reach:
    - /issues/7/time_entries/new
  steps: |
    type: Hours = 2.5 => getByRole('textbox', { name: 'Hours *' })
    type: issue number = 8 => getByRole('textbox', { name: 'Issue' })
    choose: User = Bob Stone => getByLabel('User *')
    type: date worked = 2027-01-05 => getByRole('textbox', { name: 'Date *' })
    write "Counted the top shelves" in the comment box => getByRole('textbox', { name: 'Comment' })
    choose: Activity = Development => getByLabel('Activity *')
    click Create to record the time => getByRole('button', { name: 'Create', exact: true })
    Create and add another => getByRole('button', { name: 'Create and add another' })
    cancel this time entry => getByRole('link', { name: 'Cancel' })
    follow the Support #7 link => getByRole('link', { name: 'Support #' })
    switch to the Gantt chart => getByRole('link', { name: 'Gantt' })
    click the plus at the left of the tabs => getByRole('link', { name: '+' })
    open the project's Documents => getByRole('link', { name: 'Documents' })
    type: Hourly rate = 40 => none
    tick Billable => none
    start the timer => none
search:
  reach:
    - /search?q=printer
  steps: |
    open the first result => getByRole('link', { name: 'Support #5 (New): Duplicate' })
    open the result about floor 2 => getByRole('link', { name: 'Support #1 (New): Printer on' })
    replace the text in the big search box with "desk" => getByRole('textbox', { name: 'Searchfield' })
    search in titles only => getByRole('checkbox', { name: 'Search titles only' })
    untick All words => getByRole('checkbox', { name: 'All words' })
    leave Wiki pages out of the search => getByRole('checkbox', { name: 'Wiki pages' })
    uncheck News => getByRole('checkbox', { name: 'News' })
    hit the Search button => getByRole('button', { name: 'Search' })
    unfold the search options => locator('legend').filter({ hasText: 'Options' })
    click Issues (2) to the right of the results => getByRole('link', { name: 'Issues (2)' })
    click the green tick above the checkboxes => getByRole('link', { name: 'Check all / Uncheck all' })
    go to the Issues tab in the blue bar => locator('#main-menu').getByRole('link', { name: 'Issues' })
    open the Jump to a project list => getByText('Jump to a project...')
    open the Support result => several getByRole('link', { name: 'Support #5 (New): Duplicate' }) || getByRole('link', { name: 'Support #1 (New): Printer on' })
    open the result Printer on floor 3 jams => none
    untick Contacts => none
    sort the results by date => none
project-settings:
  reach:
    - /projects/warehouse/settings
  steps: |
    type: project name = Main warehouse => getByRole('textbox', { name: 'Name *' })
    type: Homepage = https://warehouse.example.test => getByRole('textbox', { name: 'Homepage' })
    type: Description = Stock and deliveries => getByRole('textbox', { name: 'Description' })
    untick Public => getByRole('checkbox', { name: 'Public' })
    choose: parent project = Office => getByLabel('Subproject of')
    turn on Inherit members => getByRole('checkbox', { name: 'Inherit members' })
    enable the Forums module => getByRole('checkbox', { name: 'Forums' })
    switch off the Wiki module => getByRole('checkbox', { name: 'Wiki' })
    untick Time tracking => getByRole('checkbox', { name: 'Time tracking' })
    open the Time tracking tab => getByRole('link', { name: 'Time tracking' })
    go to Members => getByRole('link', { name: 'Members' })
    save the project settings => getByRole('button', { name: 'Save' })
    click the italic button => getByRole('button', { name: 'Italic (Ctrl+I)' })
    show the Versions tab => getByRole('link', { name: 'Versions' })
    go back to the project overview => getByRole('link', { name: 'Overview' })
    enable the Helpdesk module => none
    type: Budget = 12000 => none
    open the Repositories tab => none
members:
  reach:
    - /projects/office/settings/members
  steps: |
    add a new member => getByRole('link', { name: 'New member' })
    edit Bob Stone's roles => locator('#member-2').getByRole('link', { name: 'Edit' })
    remove Carla Diaz from the project => locator('#member-3').getByRole('link', { name: 'Delete' })
    open Alice Martin's page => getByRole('link', { name: 'Alice Martin' })
    click the pencil on the first row => locator('#member-1').getByRole('link', { name: 'Edit' })
    click the bin next to Bob => locator('#member-2').getByRole('link', { name: 'Delete' })
    click the Administration link with the cog => locator('#tab-content-members').getByRole('link', { name: 'Administration' })
    open Issue categories => getByRole('link', { name: 'Issue categories' })
    return to the Project tab => getByRole('link', { name: 'Project', exact: true })
    view the calendar => getByRole('link', { name: 'Calendar' })
    open My page => getByRole('link', { name: 'My page' })
    go to the Issue tracking settings => getByRole('link', { name: 'Issue tracking' })
    edit the Developer member => several locator('#member-1').getByRole('link', { name: 'Edit' }) || locator('#member-2').getByRole('link', { name: 'Edit' }) || locator('#member-3').getByRole('link', { name: 'Edit' })
    delete a member => several locator('#member-1').getByRole('link', { name: 'Delete' }) || locator('#member-2').getByRole('link', { name: 'Delete' }) || locator('#member-3').getByRole('link', { name: 'Delete' })
    remove Dev Patel from the project => none
    lock Alice Martin => none
new-member:
  reach:
    - "getByRole('link', { name: 'New member' }).click()"
    - locator('#ajax-modal').getByText('Dev Patel').waitFor()
  steps: |
    type: Search for user or group = Dev => getByRole('textbox', { name: 'Search for user or group:' })
    tick Dev Patel => getByRole('checkbox', { name: 'Dev Patel' })
    give them the Reporter role => getByRole('checkbox', { name: 'Reporter' })
    check Manager => getByRole('checkbox', { name: 'Manager' })
    select the Non member users group => getByRole('checkbox', { name: 'Non member users' })
    tick the box for Anonymous users => getByRole('checkbox', { name: 'Anonymous users' })
    include Redmine Admin => getByRole('checkbox', { name: 'Redmine Admin' })
    press Add => getByRole('button', { name: 'Add' })
    cancel the dialog => getByRole('link', { name: 'Cancel' }) || getByRole('button', { name: 'Close' })
    close the pop-up with the X => getByRole('button', { name: 'Close' })
    tick every role at once with the green check mark => getByRole('link', { name: 'Check all / Uncheck all' })
    under Roles, pick Developer => getByRole('checkbox', { name: 'Developer' })
    tick the Tester role => none
    tick Dana Patel => none
    type: invitation message = Welcome aboard => none
users:
  reach:
    - /users
  steps: |
    create a user => getByRole('link', { name: 'New user' })
    lock bob's account => getByRole('link', { name: 'Lock' }).nth(1)
    delete the user Dev Patel => getByRole('link', { name: 'Delete' }).nth(3)
    open carla's account => getByRole('link', { name: 'carla', exact: true })
    click the padlock in Alice's row => getByRole('link', { name: 'Lock' }).first()
    choose: Status = locked => getByLabel('Status:')
    type: User = stone => getByRole('textbox', { name: 'User:' })
    click Apply next to the filter box => getByRole('button', { name: 'Apply' })
    order the users by last name => getByRole('link', { name: 'Last name' })
    sort by Last connection => getByRole('link', { name: 'Last connection' })
    download the user list => getByRole('link', { name: 'CSV' })
    open the ... menu beside New user => getByText('Actions')
    write to alice@example.test => getByRole('link', { name: 'alice@example.test' })
    open Roles and permissions => getByRole('link', { name: 'Roles and permissions' })
    click Projects in the Administration sidebar => locator('#admin-menu').getByRole('link', { name: 'Projects' })
    choose: Two-factor authentication = no => getByLabel('Two-factor authentication:')
    lock the user => several getByRole('link', { name: 'Lock' }).first() || getByRole('link', { name: 'Lock' }).nth(1) || getByRole('link', { name: 'Lock' }).nth(2) || getByRole('link', { name: 'Lock' }).nth(3)
    unlock carla => none
    delete the admin user => none
    open erin's account => none
new-user:
  reach:
    - /users/new
  steps: |
    type: Login = erin => getByRole('textbox', { name: 'Login *' })
    type: given name = Erin => getByRole('textbox', { name: 'First name *' })
    type: surname = Walsh => getByRole('textbox', { name: 'Last name *' })
    type: email address = erin@example.test => getByRole('textbox', { name: 'Email *' })
    type: Password => getByRole('textbox', { name: 'Password *' })
    type: confirm password => getByRole('textbox', { name: 'Confirmation *' })
    make this user an administrator => getByRole('checkbox', { name: 'Administrator' })
    have a password generated => getByRole('checkbox', { name: 'Generate password' })
    force a password change at next logon => getByRole('checkbox', { name: 'Must change password at next' })
    choose: Email notifications = No events => getByLabel('Mail notification settings')
    set the time zone to London => getByLabel('Time zone')
    choose: Language = Deutsch => getByLabel('Language', { exact: true })
    untick Hide my email address => getByRole('checkbox', { name: 'Hide my email address' })
    also notify them about high priority issues => getByRole('checkbox', { name: 'Also notify me about issues' })
    under Auto watch, untick the box => getByRole('checkbox', { name: 'Issues I contributed to' })
    click Create => getByRole('button', { name: 'Create', exact: true })
    go back to the list of users => locator('#content').getByRole('link', { name: 'Users' }) || locator('#admin-menu').getByRole('link', { name: 'Users' })
    type: Phone number = 555 0100 => none
    type: Middle name = Jo => none
    choose: Department = Sales => none
settings:
  reach:
    - /settings
  steps: |
    type: Application title = Harbour Helpdesk => getByRole('textbox', { name: 'Application title' })
    type: welcome message = Report problems here. => getByRole('textbox', { name: 'Welcome text' })
    change the search results per page to 20 => getByRole('textbox', { name: 'Search results per page' })
    type: Host name and path = tickets.example.test => getByRole('textbox', { name: 'Host name and path' })
    switch the protocol to HTTPS => getByLabel('Protocol')
    choose: Text formatting = Markdown => getByLabel('Text formatting', { exact: true })
    turn on caching of formatted text => getByRole('checkbox', { name: 'Cache formatted text' })
    type: max items in Atom feeds = 30 => getByRole('textbox', { name: 'Maximum number of items in' })
    type: days shown on project activity = 14 => getByRole('textbox', { name: 'Days displayed on project' })
    open the Authentication tab => getByRole('link', { name: 'Authentication', exact: true })
    go to the Users tab of the settings => locator('#tab-users')
    show the settings for incoming emails => getByRole('link', { name: 'Incoming emails' })
    click Save => getByRole('button', { name: 'Save' })
    preview the welcome text => getByRole('link', { name: 'Preview' })
    open LDAP authentication => getByRole('link', { name: 'LDAP authentication' })
    open the API tab => getByRole('link', { name: 'API' })
    click Users => several locator('#admin-menu').getByRole('link', { name: 'Users' }) || locator('#tab-users')
    restore the default settings => none
    open the Backups tab => none
    attach: company logo => none
enumerations:
  reach:
    - /enumerations
  steps: |
    add a new issue priority => getByRole('link', { name: 'New value' }).nth(1)
    click New value under Document categories => getByRole('link', { name: 'New value' }).nth(2)
    add another time tracking activity => getByRole('link', { name: 'New value' }).first()
    open the Urgent priority => getByRole('link', { name: 'Urgent' })
    delete the Immediate priority => locator('tr:nth-child(5) > .buttons > .icon')
    remove the Design activity => getByRole('link', { name: 'Delete' }).first()
    edit Technical documentation => getByRole('link', { name: 'Technical documentation' })
    click Delete beside User documentation => locator('table:nth-child(10) > .ui-sortable > tr > .buttons > .icon').first()
    open the priority that is the default => getByRole('link', { name: 'Normal' })
    go to Custom fields => getByRole('link', { name: 'Custom fields' })
    open Issue statuses from the side menu => getByRole('link', { name: 'Issue statuses' })
    see the installed plugins => getByRole('link', { name: 'Plugins' })
    click New value => several getByRole('link', { name: 'New value' }).first() || getByRole('link', { name: 'New value' }).nth(1) || getByRole('link', { name: 'New value' }).nth(2)
    delete the Critical priority => none
    open the Testing activity => none
    add a new issue resolution => none
delete-project:
  reach:
    - /projects/warehouse
    - locator('#content .contextual .drdn-trigger').click()
    - "locator('#content .contextual').getByRole('link', { name: 'Delete' }).click()"
    - locator('#confirm').waitFor()
  steps: |
    type: Identifier = warehouse => getByRole('textbox', { name: 'Identifier' })
    confirm the deletion => getByRole('button', { name: 'Delete' })
    back out without deleting => getByRole('link', { name: 'Cancel' })
    enter "warehouse" in the box under the warning => getByRole('textbox', { name: 'Identifier' })
    log out => getByRole('link', { name: 'Sign out' })
    open my account settings => getByRole('link', { name: 'My account' })
    go to the home page => getByRole('link', { name: 'Home' })
    click Help in the top bar => getByRole('link', { name: 'Help' })
    look at the Activity tab => getByRole('link', { name: 'Activity' })
    archive the project instead => none
    type: reason for deleting = Site closed => none
    tick I understand => none

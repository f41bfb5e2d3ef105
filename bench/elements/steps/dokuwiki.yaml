# Model-labelled. Each line is "step => target"; examples.ts explains targets.
login:
  plain: |
    type: username = admin => textbox: Username
    type: password => textbox: Password
    tick: remember me => checkbox: Remember me
    log in => button: Log In
    click Register => link: Register
    set a new password => link: Set new password
  paraphrased: |
    sign in => button: Log In
    create an account => link: Register
    tick: stay signed in => checkbox: Remember me
    reset my forgotten password => link: Set new password
    type: user = admin => textbox: Username
  unanswerable: |
    log out
    type: one-time code = 123456
start:
  plain: |
    open oncall => link: oncall
    open the expenses page => link: expenses
    click "old_plan" => link: old_plan
    edit this page => link: Edit this page*
    click Old revisions => link: Old revisions*
    go to Recent Changes => link: Recent Changes
    open the sitemap => link: Sitemap
    go to Admin => link: Admin
    log out => link: Log Out
    type: search = allowance => textbox: Search
    click the first link in the footer => link: Donate
    open the media manager => link: Media Manager
  paraphrased: |
    go to the site index => link: Sitemap
    see which pages link here => link: Backlinks*
    return to the top => link: Back to top*
    open the on-call page => link: oncall
    go to the old plan => link: old_plan
    see the page history => link: Old revisions*
    change my profile => link: Update Profile
    sign out => link: Log Out
    see what has changed recently => link: Recent Changes
    open the administration area => link: Admin
    modify the page => link: Edit this page*
  unanswerable: |
    open the holidays page
    open the new plan
    print the page
    log in
results:
  plain: |
    open the expenses page in the results => link: expenses
    open the first result => link: expenses
    click expenses => link: expenses
    toggle the search tools => button: Toggle Search Tools
    click Sort by hits => button: Sort by hits
  paraphrased: |
    go to the top hit => link: expenses
    show the search options => button: Toggle Search Tools
  unanswerable: |
    open the third result
    open the budget page
expenses:
  plain: |
    click Edit this page => link: Edit this page*
    show the backlinks => link: Backlinks*
    click Back to top => link: Back to top*
    edit the page => link: Edit this page*
  paraphrased: |
    look at earlier versions => link: Old revisions*
    amend the expenses page => link: Edit this page*
    type: find = taxi => textbox: Search
  unanswerable: |
    delete this page
    rename the page
editor:
  plain: |
    click Save => button: Save
    click Preview => button: Preview
    cancel => button: Cancel
    type: summary = week 3 => textbox: Edit summary
    type: edit summary = week 3 => textbox: Edit summary
    tick: minor changes => checkbox: Minor Changes
    click the Bold button => button: Bold Text*
    click the external link button => button: External Link
    save the page => button: Save
    type: text = Week 3: Carla => textbox: * @ wiki text
    open the syntax help => link: syntax
  paraphrased: |
    store the page => button: Save
    see a preview => button: Preview
    type: the page content = Week 3: Carla => textbox: * @ wiki text
    type: the editor = Week 3: Carla => textbox: * @ wiki text
    discard my changes => button: Cancel
    make the text italic => button: Italic Text*
    add a signature => button: Insert Signature*
    insert a picture => button: Add Images*
    tick: this is a minor edit => checkbox: Minor Changes
  unanswerable: |
    publish the page
    tick: notify subscribers
    click the table button
admin:
  plain: |
    open the User Manager => link: User Manager
    go to the configuration settings => link: Configuration Settings
    view the logs => link: View Logs
    click Revert Manager => link: Revert Manager
    open access control => link: Access Control List Management
    open the template style settings => link: Template Style Settings
  paraphrased: |
    open the preferences => link: Configuration Settings
    change the theme style => link: Template Style Settings
    manage the users => link: User Manager
    open the ACL page => link: Access Control List Management
    check the log files => link: View Logs
  unanswerable: |
    open the Plugin Manager
    delete the logs
    open the Extension Manager
    click Backup
users:
  plain: |
    tick: bob => checkbox: * @ Bob Stone
    click Delete Selected => button: Delete Selected
    open the user bob => link: bob
    export all users => button: Export All Users*
    type: Real Name under Add user = Carla Diaz => textbox: Real Name @ Add user
    type: email in the Add user form = carla@example.test => textbox: Email @ Add user
    type: password => textbox: Password
    type: once again => textbox: once again
    tick: notify user => checkbox: Notify user
    click Add => button: Add
    attach: user list file => file: User list file*
    import new users => button: Import New Users
    next page => button: next
  paraphrased: |
    remove the selected users => button: Delete Selected
    download the users as CSV => button: Export All Users*
    type: confirm password => textbox: once again
    create the user => button: Add
    attach: the CSV => file: User list file*
    edit Bob Stone => link: bob
  unanswerable: |
    tick: carla
    open the user dana
    type: phone = 555 0100
profile:
  plain: |
    type: real name = Ada King => textbox: Real name
    type: email = ada@example.test => textbox: E-Mail
    type: new password => textbox: New password
    type: current password under Delete Account => textbox: Confirm current password @ Delete Account
    save => button: Save
    click Reset => button: Reset
    remove my account => button: Remove My Account
    tick: I wish to remove my account => checkbox: I wish*
  paraphrased: |
    type: full name = Ada King => textbox: Real name
    type: repeat password => textbox: once again
    delete my account => button: Remove My Account
    save the profile => button: Save
  unanswerable: |
    type: website = https://example.test
    deactivate my account
media:
  plain: |
    open the Upload tab => link: Upload
    tick: Rows => radio: Rows
    tick: thumbnails => radio: Thumbnails
    choose: sort by = Date => radio: Date
    sort by name => radio: Name
  paraphrased: |
    switch to the list of rows => radio: Rows
    attach a new file => link: Upload
  unanswerable: |
    download the file
    sort by size

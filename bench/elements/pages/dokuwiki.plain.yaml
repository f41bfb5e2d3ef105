# Model-labelled from lists of the pages' controls. These are fitted on, and not scored.
login:
  reach:
    - /doku.php?id=start&do=login
    - 'locator("[name=u]").filter({ visible: true }).first().fill("admin")'
    - 'locator("[name=p]").filter({ visible: true }).first().fill("sample-pass-123")'
  steps: |
    type: username = admin => getByRole('textbox', { name: 'Username' })
    type: password => getByRole('textbox', { name: 'Password' })
    tick remember me => getByRole('checkbox', { name: 'Remember me' })
    log in => getByRole('button', { name: 'Log In' })
    click Register => locator('#dokuwiki__usertools').getByRole('link', { name: 'Register' }) || locator('#dw__login').getByRole('link', { name: 'Register' })
    set a new password => getByRole('link', { name: 'Set new password' })
    sign in => getByRole('button', { name: 'Log In' })
    create an account => locator('#dokuwiki__usertools').getByRole('link', { name: 'Register' }) || locator('#dw__login').getByRole('link', { name: 'Register' })
    tick stay signed in => getByRole('checkbox', { name: 'Remember me' })
    reset my forgotten password => getByRole('link', { name: 'Set new password' })
    type: user = admin => getByRole('textbox', { name: 'Username' })
    log out => none
    type: one-time code = 123456 => none
start:
  reach:
    - 'locator("#dw__login [type=submit]").filter({ visible: true }).first().click()'
    - /doku.php?id=start
  steps: |
    open oncall => getByRole('link', { name: 'oncall' })
    open the expenses page => getByRole('link', { name: 'expenses' })
    click "old_plan" => getByRole('link', { name: 'old_plan' })
    edit this page => getByRole('link', { name: 'Edit this page [e]' })
    click Old revisions => getByRole('link', { name: 'Old revisions [o]' })
    go to Recent Changes => getByRole('link', { name: 'Recent Changes' })
    open the sitemap => getByRole('link', { name: 'Sitemap' })
    go to Admin => getByRole('link', { name: 'Admin' })
    log out => getByRole('link', { name: 'Log Out' })
    type: search = allowance => getByRole('textbox', { name: '[F]' })
    click the first link in the footer => getByRole('link', { name: 'Donate' })
    open the media manager => getByRole('link', { name: 'Media Manager' })
    go to the site index => getByRole('link', { name: 'Sitemap' })
    see which pages link here => getByRole('link', { name: 'Backlinks' })
    return to the top => getByRole('link', { name: 'Back to top [t]' })
    open the on-call page => getByRole('link', { name: 'oncall' })
    go to the old plan => getByRole('link', { name: 'old_plan' })
    see the page history => getByRole('link', { name: 'Old revisions [o]' })
    change my profile => getByRole('link', { name: 'Update Profile' })
    sign out => getByRole('link', { name: 'Log Out' })
    see what has changed recently => getByRole('link', { name: 'Recent Changes' })
    open the administration area => getByRole('link', { name: 'Admin' })
    modify the page => getByRole('link', { name: 'Edit this page [e]' })
    open the holidays page => none
    open the new plan => none
    print the page => none
    log in => none
results:
  reach:
    - /doku.php?id=start&do=search&q=allowance
  steps: |
    open the expenses page in the results => getByRole('link', { name: 'expenses' })
    open the first result => getByRole('link', { name: 'expenses' })
    click expenses => getByRole('link', { name: 'expenses' })
    toggle the search tools => getByRole('button', { name: 'Toggle Search Tools' })
    click Sort by hits => locator('div').filter({ hasText: /^Sort by hits$/ })
    go to the top hit => getByRole('link', { name: 'expenses' })
    show the search options => getByRole('button', { name: 'Toggle Search Tools' })
    open the third result => none
    open the budget page => none
expenses:
  reach:
    - /doku.php?id=team:expenses
  steps: |
    click Edit this page => getByRole('link', { name: 'Edit this page [e]' })
    show the backlinks => getByRole('link', { name: 'Backlinks' })
    click Back to top => getByRole('link', { name: 'Back to top [t]' })
    edit the page => getByRole('link', { name: 'Edit this page [e]' })
    look at earlier versions => getByRole('link', { name: 'Old revisions [o]' })
    amend the expenses page => getByRole('link', { name: 'Edit this page [e]' })
    type: find = taxi => getByRole('textbox', { name: '[F]' })
    delete this page => none
    rename the page => none
editor:
  reach:
    - /doku.php?id=team:oncall&do=edit
  steps: |
    click Save => getByRole('button', { name: 'Save' })
    click Preview => getByRole('button', { name: 'Preview' })
    cancel => getByRole('button', { name: 'Cancel' })
    type: summary = week 3 => getByRole('textbox', { name: 'Edit summary' })
    type: edit summary = week 3 => getByRole('textbox', { name: 'Edit summary' })
    tick minor changes => getByRole('checkbox', { name: 'Minor Changes' })
    click the Bold button => getByRole('button', { name: 'Bold Text [B]' })
    click the external link button => getByRole('button', { name: 'External Link' })
    save the page => getByRole('button', { name: 'Save' })
    type: text = Week 3: Carla => getByText('====== On call ====== * Week')
    open the syntax help => getByRole('link', { name: 'syntax' })
    store the page => getByRole('button', { name: 'Save' })
    see a preview => getByRole('button', { name: 'Preview' })
    type: the page content = Week 3: Carla => getByText('====== On call ====== * Week')
    type: the editor = Week 3: Carla => getByText('====== On call ====== * Week')
    discard my changes => getByRole('button', { name: 'Cancel' })
    make the text italic => getByRole('button', { name: 'Italic Text [I]' })
    add a signature => getByRole('button', { name: 'Insert Signature [Y]' })
    insert a picture => getByRole('button', { name: 'Add Images and other files (' })
    tick this is a minor edit => getByRole('checkbox', { name: 'Minor Changes' })
    publish the page => none
    tick notify subscribers => none
    click the table button => none
admin:
  reach:
    - /doku.php?id=start&do=admin
  steps: |
    open the User Manager => getByRole('link', { name: 'User Manager' })
    go to the configuration settings => getByRole('link', { name: 'Configuration Settings' })
    view the logs => getByRole('link', { name: 'View Logs' })
    click Revert Manager => getByRole('link', { name: 'Revert Manager' })
    open access control => getByRole('link', { name: 'Access Control List Management' })
    open the template style settings => getByRole('link', { name: 'Template Style Settings' })
    open the preferences => getByRole('link', { name: 'Configuration Settings' })
    change the theme style => getByRole('link', { name: 'Template Style Settings' })
    manage the users => getByRole('link', { name: 'User Manager' })
    open the ACL page => getByRole('link', { name: 'Access Control List Management' })
    check the log files => getByRole('link', { name: 'View Logs' })
    open the Plugin Manager => none
    delete the logs => none
    open the Extension Manager => none
    click Backup => none
users:
  reach:
    - /doku.php?id=start&do=admin&page=usermanager
  steps: |
    tick bob => locator('input[name="delete[bob]"]')
    click Delete Selected => getByRole('button', { name: 'Delete Selected' })
    open the user bob => getByRole('link', { name: 'bob' })
    export all users => getByRole('button', { name: 'Export All Users (CSV)' })
    type: Real Name under Add user = Carla Diaz => getByRole('textbox', { name: 'Real Name:' })
    type: email in the Add user form = carla@example.test => getByRole('textbox', { name: 'Email:' })
    type: password => getByRole('textbox', { name: 'Password:' })
    type: once again => getByRole('textbox', { name: 'once again:' })
    tick notify user => getByRole('checkbox', { name: 'Notify user:' })
    click Add => getByRole('button', { name: 'Add' })
    attach: user list file => getByRole('button', { name: 'User list file (CSV):' })
    import new users => getByRole('button', { name: 'Import New Users' })
    next page => getByRole('button', { name: 'next' })
    remove the selected users => getByRole('button', { name: 'Delete Selected' })
    download the users as CSV => getByRole('button', { name: 'Export All Users (CSV)' })
    type: confirm password => getByRole('textbox', { name: 'once again:' })
    create the user => getByRole('button', { name: 'Add' })
    attach: the CSV => getByRole('button', { name: 'User list file (CSV):' })
    edit Bob Stone => getByRole('link', { name: 'bob' })
    tick carla => none
    open the user dana => none
    type: phone = 555 0100 => none
profile:
  reach:
    - /doku.php?id=start&do=profile
  steps: |
    type: real name = Ada King => getByRole('textbox', { name: 'Real name' })
    type: email = ada@example.test => getByRole('textbox', { name: 'E-Mail' })
    type: new password => getByRole('textbox', { name: 'New password' })
    type: current password under Delete Account => getByRole('group', { name: 'Delete Account' }).getByLabel('Confirm current password')
    save => getByRole('button', { name: 'Save' })
    click Reset => getByRole('button', { name: 'Reset' })
    remove my account => getByRole('button', { name: 'Remove My Account' })
    tick I wish to remove my account => getByRole('checkbox', { name: 'I wish to remove my account' })
    type: full name = Ada King => getByRole('textbox', { name: 'Real name' })
    type: repeat password => getByRole('textbox', { name: 'once again' })
    delete my account => getByRole('button', { name: 'Remove My Account' })
    save the profile => getByRole('button', { name: 'Save' })
    type: website = https://example.test => none
    deactivate my account => none
media:
  reach:
    - /doku.php?id=start&do=media
  steps: |
    open the Upload tab => getByRole('link', { name: 'Upload' })
    tick Rows => getByRole('radio', { name: 'Rows' })
    tick thumbnails => getByRole('radio', { name: 'Thumbnails' })
    choose: sort by = Date => getByRole('radio', { name: 'Date' })
    sort by name => getByRole('radio', { name: 'Name' })
    switch to the list of rows => getByRole('radio', { name: 'Rows' })
    attach a new file => getByRole('link', { name: 'Upload' })
    download the file => none
    sort by size => none
changes:
  reach:
    - /doku.php?id=start&do=recent
  steps: |
    choose: view changes of = Media files => getByLabel('View changes of PagesMedia')
    click Sitemap => getByRole('link', { name: 'Sitemap' })
    open expenses => getByRole('link', { name: 'expenses' })
    go to the Media Manager => getByRole('link', { name: 'Media Manager' })
    click the Search button => getByRole('button', { name: 'Search' })
    update my profile => getByRole('link', { name: 'Update Profile' })
    open the site map => getByRole('link', { name: 'Sitemap' })
    log me off => getByRole('link', { name: 'Log Out' })
    choose: kind of change = Pages => getByLabel('View changes of PagesMedia')
    open the payroll page => none
    subscribe to changes => none
access:
  reach:
    - /doku.php?id=start&do=admin&page=acl
  steps: |
    tick Edit for @user => getByRole('row', { name: '* @user  None  Read  Edit' }).getByLabel('Edit')
    tick Read in the @ALL row => getByRole('row', { name: '* @ALL  None  Read  Edit' }).getByLabel('Read')
    click Update => getByRole('button', { name: 'Update' })
    choose: permissions for = @user => getByRole('combobox')
    open the official documentation => getByRole('link', { name: 'official documentation on ACL' })
    click Select => getByRole('button', { name: 'Select' })
    save the rules => getByRole('button', { name: 'Update' })
    read the ACL docs => getByRole('link', { name: 'official documentation on ACL' })
    choose: permission of @user = Upload => getByRole('row', { name: '* @user  None  Read  Edit' }).getByLabel('Upload')
    tick Edit for @staff => none
    tick Upload => none

# Model-labelled from screenshots.
login:
  reach:
    - /doku.php?id=start&do=login
  steps: |
    type: Username = admin => getByRole('textbox', { name: 'Username' })
    type: password => getByRole('textbox', { name: 'Password' })
    tick Remember me => getByRole('checkbox', { name: 'Remember me' })
    press the Log In button under the password => getByRole('button', { name: 'Log In' })
    sign up for an account => locator('#dokuwiki__usertools').getByRole('link', { name: 'Register' }) || locator('#dw__login').getByRole('link', { name: 'Register' })
    get a new password => getByRole('link', { name: 'Set new password' })
    open the Sitemap => getByRole('link', { name: 'Sitemap' })
    click the Log In link at the very top => getByRole('link', { name: 'Log In' })
    log in with GitHub => none
    type: one-time code = 204817 => none
start:
  reach:
    - locator('input[name=u]').fill('admin')
    - locator('input[name=p]').fill('sample-pass-123')
    - locator('#dw__login button[type=submit]').click()
    - getByText('Logged in as').waitFor()
  steps: |
    open the expenses page => getByRole('link', { name: 'expenses' })
    go to the on-call page => getByRole('link', { name: 'oncall' })
    click old_plan => getByRole('link', { name: 'old_plan' })
    edit this page => getByRole('link', { name: 'Edit this page [e]' })
    click the clock icon on the right to see the page history => getByRole('link', { name: 'Old revisions [o]' })
    click the chain icon on the right => getByRole('link', { name: 'Backlinks' })
    search for allowance => getByRole('textbox', { name: '[F]' })
    see what changed recently => getByRole('link', { name: 'Recent Changes' })
    go to Admin => getByRole('link', { name: 'Admin' })
    sign out => getByRole('link', { name: 'Log Out' })
    update my profile => getByRole('link', { name: 'Update Profile' })
    open the Media Manager => getByRole('link', { name: 'Media Manager' })
    open the holidays page => none
    export the page as PDF => none
editor:
  reach:
    - /doku.php?id=team:oncall&do=edit
    - "locator('#wiki__text').fill('====== On call ======\\n  * Week 1: Alice\\n  * Week 2: Bob\\n  * Week 3: Carla\\n')"
    - locator('#edit__summary').fill('week 3')
  steps: |
    add the line "Week 4 is Dana" to the page text => locator('#wiki__text')
    type: summary = added week 4 => getByRole('textbox', { name: 'Edit summary' })
    save the page => getByRole('button', { name: 'Save' })
    preview it first => getByRole('button', { name: 'Preview' })
    discard my edit => getByRole('button', { name: 'Cancel' })
    mark it as a minor change => getByRole('checkbox', { name: 'Minor Changes' })
    click the B button => getByRole('button', { name: 'Bold Text [B]' })
    underline the selection => getByRole('button', { name: 'Underlined Text [U]' })
    insert a bulleted list => getByRole('button', { name: 'Unordered List Item [.]' })
    open the smileys => getByRole('button', { name: 'Smileys' })
    add a picture => getByRole('button', { name: 'Add Images and other files (' })
    click the globe to link to another website => getByRole('button', { name: 'External Link' })
    click the omega symbol => getByRole('button', { name: 'Special Chars' })
    read the syntax help => getByRole('link', { name: 'syntax' })
    type: Page content = Nobody is on call this week => locator('#wiki__text')
    insert a table => none
    type: Tags = rota => none
link-wizard:
  reach:
    - locator('#tool__bar button[title^="Internal Link"]').click()
    - locator('#link__wiz_result').getByText('oncall').first().waitFor()
  steps: |
    link to the Expenses page => getByRole('link', { name: 'team:expenses' })
    pick team:old_plan => getByRole('link', { name: 'team:old_plan' })
    choose On call from the list => getByRole('link', { name: 'team:oncall' })
    type: Link to = team:exp => locator('#link__wiz_entry')
    close the Link Wizard => getByRole('button', { name: 'Close' })
    jump to the parent namespace => getByRole('link', { name: 'jump to parent namespace' })
    click the x on the pop-up => getByRole('button', { name: 'Close' })
    clear the Link to box => locator('#link__wiz_entry')
    select the last page in the wizard => getByRole('link', { name: 'team:oncall' })
    pick team:budget => none
    tick Open in a new window => none
revisions:
  reach:
    - locator('.ui-dialog-titlebar-close').click()
    - locator('#edbtn__save').click()
    - locator('.page li').getByText('Week 3').waitFor()
    - /doku.php?id=team:oncall&do=revisions
  steps: |
    tick the current revision => locator('#page__revisions').getByRole('checkbox').first()
    check the box on the "created - external edit" line => locator('#page__revisions').getByRole('checkbox').nth(1)
    open the older revision => getByRole('link', { name: 'team:oncall' }).nth(1)
    click the glasses icon => getByRole('link', { name: 'Show differences to current' })
    open the week 3 version => getByRole('link', { name: 'team:oncall' }).first()
    go back to the page with the document icon on the right => getByRole('link', { name: 'Show page [v]' })
    click start in the trace => getByRole('link', { name: 'start' })
    select the second revision's checkbox => locator('#page__revisions').getByRole('checkbox').nth(1)
    tick a revision => several locator('#page__revisions').getByRole('checkbox').first() || locator('#page__revisions').getByRole('checkbox').nth(1)
    open the revision by bob => none
    delete the old revision => none
search:
  reach:
    - /doku.php?id=start&do=search&q=team
  steps: |
    open expenses in the results => getByRole('link', { name: 'expenses (team)' })
    click the first full-text result => locator('#dokuwiki__content').getByRole('link', { name: 'start' })
    show the search tools => getByRole('button', { name: 'Toggle Search Tools' })
    type: the big search box in the middle = allowance => locator('#dokuwiki__content').getByRole('textbox')
    press the Search button beside the big box => locator('#dokuwiki__content').getByRole('button', { name: 'Search', exact: true })
    create the page :team => getByRole('link', { name: ':team' })
    open old_plan (team) => getByRole('link', { name: 'old_plan (team)' })
    under Matching pagenames, click oncall => getByRole('link', { name: 'oncall (team)' })
    click the magnifying glass at the top right => getByRole('button', { name: 'Search', description: 'Search' })
    open the matching page => several getByRole('link', { name: 'expenses (team)' }) || getByRole('link', { name: 'old_plan (team)' }) || getByRole('link', { name: 'oncall (team)' })
    open new_plan (team) => none
    show the next page of results => none
recent-changes:
  reach:
    - /doku.php?id=team:expenses&do=edit
    - locator('#wiki__text').fill('====== Expenses ======\nThe meal allowance is 50 EUR a day.\n')
    - locator('#edit__summary').fill('new rate')
    - locator('#edbtn__save').click()
    - locator('.page p').getByText('50 EUR').waitFor()
    - /doku.php?id=start&do=recent
  steps: |
    open team:expenses => getByRole('link', { name: 'team:expenses' }) || getByRole('link', { name: 'expenses', description: 'team:expenses' })
    choose: View changes of = Pages => getByLabel('View changes of PagesMedia')
    click the glasses on the oncall line => getByRole('link', { name: 'Show differences to current' }).nth(1)
    see the differences for the expenses change => getByRole('link', { name: 'Show differences to current' }).first()
    click the little stack of pages beside team:expenses => getByRole('link', { name: 'Old revisions' }).first()
    open the page that was changed with the note "week 3" => getByRole('link', { name: 'team:oncall' }) || getByRole('link', { name: 'oncall', description: 'team:oncall' })
    limit the list to media files => getByLabel('View changes of PagesMedia')
    click the up arrow to get back to the top => getByRole('link', { name: 'Back to top [t]' })
    click the glasses => several getByRole('link', { name: 'Show differences to current' }).first() || getByRole('link', { name: 'Show differences to current' }).nth(1)
    open team:old_plan => none
    choose: Changed by = bob => none
media-upload:
  reach:
    - /doku.php?id=start&do=media&tab_files=upload
    - locator('.qq-upload-button').waitFor()
  steps: |
    attach: file to upload => getByText('Select files…') || getByRole('button', { name: 'Choose File' })
    press the Upload button => getByRole('button', { name: 'Upload' })
    tick Overwrite existing files => getByRole('checkbox', { name: 'Overwrite existing files' })
    go to the Media Files tab => getByRole('link', { name: 'Media Files' })
    open the Search tab => getByRole('link', { name: 'Search' })
    select the [root] namespace => getByRole('link', { name: '[root]' })
    see the list of allowed file extensions => getByRole('link', { name: 'List of allowed file' })
    click Select files => getByText('Select files…') || getByRole('button', { name: 'Choose File' })
    open the marketing namespace => none
    delete logo.png => none
administration:
  reach:
    - /doku.php?id=start&do=admin
  steps: |
    manage the users => getByRole('link', { name: 'User Manager' })
    open Configuration Settings => getByRole('link', { name: 'Configuration Settings' })
    go to access control => getByRole('link', { name: 'Access Control List Management' })
    view the logs => getByRole('link', { name: 'View Logs' })
    open the Revert Manager => getByRole('link', { name: 'Revert Manager' })
    change the template's style => getByRole('link', { name: 'Template Style Settings' })
    click the key icon => getByRole('link', { name: 'Access Control List Management' })
    click the Team Wiki logo => getByRole('link', { name: 'Team Wiki' })
    go to expenses via the Trace line => getByRole('link', { name: 'expenses' })
    open the Extension Manager => none
    click Backup => none
users:
  reach:
    - /doku.php?id=start&do=admin&page=usermanager
  steps: |
    edit bob => getByRole('link', { name: 'bob' })
    tick Bob Stone's row => locator('input[name="delete[bob]"]')
    delete the selected users => getByRole('button', { name: 'Delete Selected' })
    export the users => getByRole('button', { name: 'Export All Users (CSV)' })
    type: User under Add user = carla => getByRole('textbox', { name: 'User:' })
    type: new user's real name = Carla Diaz => getByRole('textbox', { name: 'Real Name:' })
    type: Email in the Add user form = carla@example.test => getByRole('textbox', { name: 'Email:' })
    type: Password => getByRole('textbox', { name: 'Password:' })
    type: once again => getByRole('textbox', { name: 'once again:' })
    tick Notify user => getByRole('checkbox', { name: 'Notify user:' })
    click Add => getByRole('button', { name: 'Add' })
    type: filter box under the Groups column = admin => getByRole('row', { name: 'Search' }).locator('input[name="usergroups"]')
    run the filter with the magnifier in the table => getByRole('button', { name: 'Search', description: 'Perform search' })
    attach: User list file => getByRole('button', { name: 'User list file (CSV):' })
    import the new users => getByRole('button', { name: 'Import New Users' })
    tick carla => none
    type: Department = Sales => none
access-rules:
  reach:
    - /doku.php?id=team:expenses&do=admin&page=acl
  steps: |
    select oncall in the tree => locator('#acl__tree').getByRole('link', { name: 'oncall' })
    click the team namespace => getByRole('link', { name: 'team', exact: true })
    choose: Permissions for = User: => getByRole('combobox')
    type: group name = editors => locator('#acl__user input[name=acl_w]')
    press Select => getByRole('button', { name: 'Select' })
    choose: permission for @ALL = None => getByRole('row', { name: '* @ALL  None  Read  Edit' }).getByLabel('None')
    give @user Edit permission => getByRole('row', { name: '* @user  None  Read  Edit' }).getByLabel('Edit')
    tick the Delete box at the end of the @user row => getByRole('row', { name: '* @user  None  Read  Edit' }).getByRole('checkbox')
    update the rules => getByRole('button', { name: 'Update' })
    collapse the team folder => getByRole('treeitem', { name: '−team' }).getByRole('img')
    read the official ACL documentation => getByRole('link', { name: 'official documentation on ACL' })
    pick Upload in the @ALL row => getByRole('row', { name: '* @ALL  None  Read  Edit' }).getByLabel('Upload')
    select Create => several getByRole('row', { name: '* @ALL  None  Read  Edit' }).getByLabel('Create') || getByRole('row', { name: '* @user  None  Read  Edit' }).getByLabel('Create')
    give @guests Read permission => none
    select holidays in the tree => none
configuration:
  reach:
    - /doku.php?id=start&do=admin&page=config
  steps: |
    type: Wiki title = Staff Wiki => getByRole('textbox', { name: 'Wiki title aka. your wiki\'s' })
    choose: Interface language = de => getByLabel('Interface language')
    type: Tagline = Everything in one place => getByRole('textbox', { name: 'Tagline (if template supports' })
    choose: license = CC0 1.0 Universal => getByLabel('Under which license should')
    tick Allow debug => getByRole('checkbox', { name: 'Allow debug. Disable if not' })
    type: entries per page in the recent changes = 50 => getByRole('textbox', { name: 'Number of entries per page in' })
    set the number of trace breadcrumbs to 5 => getByRole('textbox', { name: 'Number of "trace" breadcrumbs' })
    turn on hierarchical breadcrumbs => getByRole('checkbox', { name: 'Use hierarchical breadcrumbs' })
    jump to Anti-Spam in the table of contents => getByRole('link', { name: 'Anti-Spam' })
    type: Date format = %d.%m.%Y => locator('#config___dformat')
    choose: Maximum level for table of contents = 4 => locator('#config___maxtoclevel')
    enable CamelCase links => locator('#config___camelcase')
    save the configuration => getByRole('button', { name: 'Save' })
    type: Google Analytics ID = G-12345 => none
    tick Enable dark mode => none
profile:
  reach:
    - /doku.php?id=start&do=profile
  steps: |
    type: Real name = Wiki Admin => getByRole('textbox', { name: 'Real name' })
    type: email = wiki@example.test => getByRole('textbox', { name: 'E-Mail' })
    type: New password => getByRole('textbox', { name: 'New password' })
    type: the new password a second time => getByRole('textbox', { name: 'once again' })
    type: current password in the User Profile box => getByRole('group', { name: 'User Profile' }).getByLabel('Confirm current password')
    save my profile => getByRole('button', { name: 'Save' })
    reset the form => getByRole('button', { name: 'Reset' })
    tick that I wish to remove my account => getByRole('checkbox', { name: 'I wish to remove my account' })
    type: Confirm current password under Delete Account => getByRole('group', { name: 'Delete Account' }).getByLabel('Confirm current password')
    click Remove My Account => getByRole('button', { name: 'Remove My Account' })
    type: Confirm current password => several getByRole('group', { name: 'User Profile' }).getByLabel('Confirm current password') || getByRole('group', { name: 'Delete Account' }).getByLabel('Confirm current password')
    attach: profile photo => none
    choose: Time zone = UTC => none

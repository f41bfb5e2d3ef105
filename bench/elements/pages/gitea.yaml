# Model-labelled from screenshots.
login:
  reach:
    - /user/login
  steps: |
    type: username = alice => getByRole('textbox', { name: 'Username or Email Address *' })
    type: password => getByRole('textbox', { name: 'Password' })
    tick Remember This Device => getByRole('checkbox', { name: 'Remember This Device' })
    press the blue Sign In button => getByRole('button', { name: 'Sign In' })
    click the link for a forgotten password => getByRole('link', { name: 'Forgot password?' })
    use a passkey to sign in => getByText('Sign in with a passkey')
    register for a new account => getByRole('link', { name: 'Register', exact: true }) || getByRole('link', { name: 'Register now.' })
    open the language picker at the bottom => getByText('English Bahasa Indonesia')
    have a look at Explore without logging in => getByRole('link', { name: 'Explore' })
    type: Email Address = alice@example.test => getByRole('textbox', { name: 'Username or Email Address *' })
    sign in with Google => none
    type: verification code = 481516 => none
dashboard:
  reach:
    - locator('#user_name').fill('alice')
    - locator('#password').fill('sample-pass-123')
    - "getByRole('button', { name: 'Sign In' }).click()"
    - locator('.repo-owner-name-list').getByText('alice/website').waitFor()
  steps: |
    open the website repository => locator('#dashboard-repo-list').getByRole('link', { name: 'alice/website' }) || locator('#activity-feed').getByRole('link', { name: 'alice/website', exact: true })
    go to old-prototype from the list on the right => locator('#dashboard-repo-list').getByRole('link', { name: 'alice/old-prototype' })
    search for proto in my repos => getByRole('searchbox', { name: 'Search repos…' })
    click the bell => getByRole('link', { name: 'Notifications' })
    add a repository with the plus next to Repositories => getByRole('link', { name: 'New Repository' })
    switch the side panel to Organization => getByText('Organization', { exact: true })
    show only forks => getByText('Forks2')
    open the issue about the pricing page => getByRole('link', { name: 'alice/website#2' })
    click the filter icon beside the repo search box => getByRole('combobox', { name: 'Other Filters' })
    open the avatar menu in the top right corner => getByRole('menu', { name: 'Profile and Settings…' })
    go to Pull Requests => getByRole('link', { name: 'Pull Requests' })
    follow the alice/website#1 link in the feed => getByRole('link', { name: 'alice/website#1' })
    Click the + in the top bar => getByRole('menu', { name: 'Create…' })
    open the repository alice/mobile-app => none
    open alice/website#7 => none
new-repository:
  reach:
    - /repo/create
    - locator('#repo_name').fill('handbook')
  steps: |
    type: repo name = staff-handbook => getByRole('textbox', { name: 'Repository Name *' })
    make it private => getByRole('checkbox', { name: 'Make repository private' })
    type: short description = Rules and how-tos for staff => getByRole('textbox', { name: 'Description' })
    choose: License = MIT => getByText('Select a license file. Select') || getByRole('combobox').nth(4)
    choose: .gitignore = Node => getByRole('combobox').nth(3) || locator('.dropdown:has(> input[name=gitignores])')
    choose: issue label set = Default => getByText('Select an issue label set. Select an issue label set. Advanced(Kind/Bug, Kind/') || getByRole('combobox').nth(2)
    tick the box to initialize the repository => getByRole('checkbox', { name: 'Initialize Repository (Adds .' })
    type: Default Branch = trunk => getByRole('textbox', { name: 'Default Branch' })
    create the repository => getByRole('button', { name: 'Create Repository' })
    we already host it elsewhere, so click Migrate repository => getByRole('link', { name: 'Migrate repository.' })
    check "Make repository a template" => getByRole('checkbox', { name: 'Make repository a template' })
    set the object format to sha256 => getByText('sha1 sha1')
    choose: Owner = alice => getByText('alice alice')
    get help choosing a license => getByRole('link', { name: 'Choose a license.' })
    type: Website = https://handbook.example.test => none
    tick Enable Git LFS => none
repository:
  reach:
    - /alice/website
    - locator('#readme').waitFor()
  steps: |
    open this repo's Issues tab => getByRole('link', { name: 'Issues 2' })
    star the repo => getByRole('button', { name: 'Star' })
    stop watching it => getByRole('button', { name: 'Unwatch' })
    click the blue Code button to get the clone address => getByRole('button', { name: 'Code' })
    open the Add File drop-down => getByText('Add File New File Upload File')
    edit the README with the pencil => getByRole('link', { name: 'Edit File' })
    view the commit history => getByRole('link', { name: '1 Commit' })
    open the branch selector that says main => locator('.branch-dropdown-button') || locator('.branch-selector-dropdown')
    search the code for footer => getByRole('textbox', { name: 'Search code…' })
    go to the repository settings => getByRole('link', { name: 'Settings' })
    Manage Topics => getByRole('button', { name: 'Manage Topics' })
    open README.md in the file list => getByRole('link', { name: 'README.md', description: 'README.md' })
    click the RSS icon => getByRole('link', { name: 'RSS Feed' })
    check the Releases => getByRole('link', { name: 'Releases' })
    open the Actions tab => none
    open the LICENSE file => none
labels:
  reach:
    - /alice/website/labels
    - "getByRole('button', { name: 'New Label' }).click()"
    - locator('#issue-label-edit-modal input[name=title]').fill('design')
    - locator('#issue-label-edit-modal input[name=color]').fill('#0052cc')
    - locator('#issue-label-edit-modal .primary.button').click()
    - locator('.issue-label-list').getByText('design').waitFor()
    - "getByRole('button', { name: 'New Label' }).click()"
    - locator('#issue-label-edit-modal input[name=title]').fill('urgent')
    - locator('#issue-label-edit-modal input[name=color]').fill('#fbca04')
    - locator('#issue-label-edit-modal .primary.button').click()
    - locator('.issue-label-list').getByText('urgent').waitFor()
  steps: |
    add a new label => getByRole('button', { name: 'New Label' })
    edit the design label => getByRole('link', { name: 'Edit' }).nth(1)
    delete the urgent label => getByRole('link', { name: 'Delete' }).nth(2)
    click the bin on the bug row => getByRole('link', { name: 'Delete' }).first()
    show the open issues labelled bug => getByRole('link', { name: '1 open issues/pull requests' })
    switch over to Milestones, next to Labels => getByRole('main', { name: 'Labels' }).getByRole('link', { name: 'Milestones' })
    open the Sort menu => getByText('Sort Alphabetically Reverse')
    click Edit on the last label => getByRole('link', { name: 'Edit' }).nth(2)
    remove "design" => getByRole('link', { name: 'Delete' }).nth(1)
    go back to the Code tab => getByRole('link', { name: 'Code' })
    click Delete => several getByRole('link', { name: 'Delete' }).first() || getByRole('link', { name: 'Delete' }).nth(1) || getByRole('link', { name: 'Delete' }).nth(2)
    edit the wontfix label => none
    delete the label "bugfix" => none
    export the labels => none
label-dialog:
  reach:
    - locator('.edit-label-button').nth(1).click()
    - locator('#issue-label-edit-modal input[name=title]').waitFor()
  steps: |
    type: Name = ux => getByRole('textbox', { name: 'Label name' })
    type: label description = Look and feel => getByRole('textbox', { name: 'Description' })
    type: colour = #00aa55 => getByRole('textbox', { name: '#c320f6' })
    tick Archive Label => getByRole('checkbox', { name: 'Archive Label' })
    save the label => getByRole('button', { name: 'Save' })
    close the dialog without saving => getByRole('button', { name: 'Cancel' })
    click the circular arrows to get another colour => locator('form').filter({ hasText: 'Name Exclusive Name the label' }).getByRole('button')
    pick the bright red swatch => locator('.color').first()
    hover over the info icon beside Archive Label => getByLabel('Archived labels are excluded')
    empty the Name box => getByRole('textbox', { name: 'Label name' })
    choose: Parent label = bug => none
    click Save and add another => none
new-milestone:
  reach:
    - /alice/website/milestones/new
    - locator('input[name=title]').fill('Spring launch')
  steps: |
    type: milestone title = Autumn launch => getByRole('textbox', { name: 'Title' })
    type: deadline = 2027-09-30 => getByRole('textbox', { name: 'Due Date (optional) Clear' })
    click Clear next to the due date => locator('#milestone-clear-deadline')
    type: Description = Everything needed for the new shop => getByRole('textbox', { name: 'Description' })
    preview the description => locator('a').filter({ hasText: 'Preview' })
    click the B for bold => getByRole('button', { name: 'Add bold text' })
    insert a table => getByRole('button', { name: 'Add a table' })
    start a numbered list => getByRole('button', { name: 'Add a numbered list' })
    finish with Create Milestone => getByRole('button', { name: 'Create Milestone' })
    jump to the Labels list => getByRole('link', { name: 'Labels' })
    use the H2 heading button => getByRole('button', { name: 'Add heading' }).nth(1)
    type: Start Date = 2027-06-01 => none
    underline the text => none
new-issue:
  reach:
    - "getByRole('button', { name: 'Create Milestone' }).click()"
    - locator('.milestone-list').waitFor()
    - /alice/website/issues/new
    - locator('#issue_title').fill('Logo is blurry')
  steps: |
    type: title = Logo is blurry on phones => getByRole('textbox', { name: 'Title' })
    type: comment = It looks fuzzy on retina screens => getByRole('textbox', { name: 'Leave a comment' })
    submit the issue => getByRole('button', { name: 'Create Issue' })
    click the gear next to Labels => getByText('Labels Clear labels bug')
    choose: Milestone = Spring launch => getByText('Milestone Clear milestone')
    assign it to alice => getByText('Assignees Clear assignees')
    attach: screenshot => getByRole('button', { name: 'Drop files or click here to' }) || locator('.dropzone')
    switch to the Preview tab => locator('a').filter({ hasText: 'Preview' })
    click the chain icon to add a link => getByRole('button', { name: 'Add a link' })
    mention someone with the @ button => getByRole('button', { name: 'Mention a user or team' })
    pick a branch or tag for the issue => getByText('No Branch/Tag Specified Branches Tags Clear current reference main Clear')
    put the text in italics => getByRole('button', { name: 'Add italic text' })
    open the Projects picker in the sidebar => getByText('Projects Clear projects')
    click the gear icon => several getByText('Labels Clear labels bug') || getByText('Milestone Clear milestone') || getByText('Projects Clear projects') || getByText('Assignees Clear assignees')
    choose: Priority = High => none
    save it as a draft => none
issues:
  reach:
    - "getByRole('button', { name: 'Create Issue' }).click()"
    - locator('#issue-title-display').waitFor()
    - /alice/website/issues/new
    - locator('#issue_title').fill('Contact form sends twice')
    - "getByRole('button', { name: 'Create Issue' }).click()"
    - locator('#issue-title-display').waitFor()
    - /alice/website/issues
  steps: |
    search for checkout => getByRole('searchbox', { name: 'Search…' })
    file a new issue => getByRole('link', { name: 'New Issue' })
    open "Logo is blurry" => getByRole('link', { name: 'Logo is blurry' }) || getByRole('link', { name: '#3' })
    open issue #2 => getByRole('link', { name: 'Add a pricing page' }) || getByRole('link', { name: '#2' })
    tick the contact form issue => getByRole('checkbox', { name: 'Check/Uncheck "Contact form' })
    select all the issues => getByRole('checkbox', { name: 'Check/Uncheck all items' })
    show the closed ones => getByRole('link', { name: 'Closed' })
    open the Author filter => getByRole('combobox', { name: 'Shows a maximum of 30 users' })
    choose: Assignee = alice => getByText('Assignee Assigned to nobody')
    filter by label => getByText('Label Show archived labels')
    click the Labels button beside the search box => getByRole('link', { name: 'Labels' })
    check the box in front of Checkout button overlaps footer => getByRole('checkbox', { name: 'Check/Uncheck "Checkout' })
    click the red bug tag => getByRole('link', { name: 'bug' })
    hit the magnifying glass => getByRole('button', { name: 'Search…' })
    open the issue "Add a careers page" => none
    tick issue #9 => none
    go to the next page of issues => none
issues-sort-menu:
  reach:
    - "locator('#issue-filters .dropdown').filter({ hasText: 'Sort' }).click()"
    - getByText('Most commented').waitFor()
  steps: |
    sort oldest first => getByRole('menuitem', { name: 'Oldest' })
    pick Most recently updated => getByRole('menuitem', { name: 'Most recently updated' })
    put the issues with the most comments on top => getByRole('menuitem', { name: 'Most commented' })
    order by nearest due date => getByRole('menuitem', { name: 'Nearest due date' })
    Least commented => getByRole('menuitem', { name: 'Least commented' })
    choose Newest in the open menu => getByRole('menuitem', { name: 'Newest' })
    sort so the ones updated least recently come first => getByRole('menuitem', { name: 'Least recently updated' })
    click Farthest due date => getByRole('menuitem', { name: 'Farthest due date' })
    open the Type drop-down instead => getByText('Type All issues Assigned to')
    sort by due date => several getByRole('menuitem', { name: 'Nearest due date' }) || getByRole('menuitem', { name: 'Farthest due date' })
    sort by most reactions => none
    pick Alphabetically => none
issue:
  reach:
    - /alice/website/issues/1
  steps: |
    type: Leave a comment = Fixed in the next release => getByRole('textbox', { name: 'Leave a comment' })
    close the issue => getByRole('button', { name: 'Close Issue' })
    edit the title => getByRole('button', { name: 'Edit', exact: true })
    react to alice's comment with the smiley => getByRole('menu').filter({ hasText: '👍 👎 😆 🎉 😕 ❤️ 🚀 👀' })
    open the three dots on the first comment => getByRole('menu').filter({ hasText: 'Copy Link Quote Reply' })
    unsubscribe from notifications => getByRole('button', { name: 'Unsubscribe' })
    start the timer => getByRole('button', { name: 'Start timer' })
    type: Due Date = 2027-03-01 => getByPlaceholder('yyyy-mm-dd')
    press the plus next to the due date => locator('.ui.fluid > .ui').first()
    copy the reference => locator('.ui.compact.tiny')
    pin this issue => getByRole('button', { name: 'Pin' })
    lock the conversation => getByRole('button', { name: 'Lock conversation' })
    delete this issue => getByRole('button', { name: 'Delete' })
    choose: dependency = Add a pricing page => locator('#new-dependency-drop-list') || getByRole('combobox').filter({ hasText: /^$/ })
    log time by hand with the + beside Start timer => getByRole('button', { name: 'Add Time' })
    open the cog by Assignees => getByText('Assignees Clear assignees')
    click the pencil next to Time Tracker => getByRole('button', { name: 'Set estimated time' })
    reopen the issue => none
    click the gear next to Reviewers => none
repository-settings:
  reach:
    - /alice/old-prototype/settings
  steps: |
    type: Repository Name = prototype-2024 => getByRole('textbox', { name: 'Repository Name *' })
    type: website address = https://proto.example.test => getByRole('textbox', { name: 'Website' })
    save the basic settings => locator('form').filter({ hasText: 'Repository Name Repository' }).getByRole('button')
    open Collaborators => getByRole('link', { name: 'Collaborators' })
    attach: new avatar => getByRole('button', { name: 'Choose new avatar' })
    turn off the wiki => getByRole('checkbox', { name: 'Enable Repository Wiki' })
    choose: issue tracker = Use External Issue Tracker => getByRole('radio', { name: 'Use External Issue Tracker' })
    untick Enable Time Tracking => getByRole('checkbox', { name: 'Enable Time Tracking' })
    choose: Projects Mode = Repo only => getByText('Repo projects only Only user or org projects All projects All projects Repo')
    go to Deploy Keys in the left menu => getByRole('link', { name: 'Deploy Keys' })
    remove the current avatar => getByRole('button', { name: 'Delete Current Avatar' })
    archive this repo => getByRole('button', { name: 'Archive Repo' })
    hand the repository over with Transfer Ownership => getByRole('button', { name: 'Transfer Ownership' })
    type: default wiki branch = docs => getByRole('textbox', { name: 'Default Wiki Branch Name' })
    disable releases => getByRole('checkbox', { name: 'Enable Repository Releases' })
    click Update Settings => several locator('form').filter({ hasText: 'Repository Name Repository' }).getByRole('button') || getByRole('button', { name: 'Update Settings' }).nth(1) || getByRole('button', { name: 'Update Settings' }).nth(2) || getByRole('button', { name: 'Update Settings' }).nth(3)
    open Secrets in the settings menu => none
    tick Enable Discussions => none
delete-dialog:
  reach:
    - "getByRole('button', { name: 'Delete This Repository' }).click()"
    - locator('#delete-repo-modal').waitFor()
  steps: |
    type: Repository Name = old-prototype => locator('#repo_name_to_delete')
    confirm the deletion => getByRole('button', { name: 'Delete Repository' })
    back out of this => getByRole('button', { name: 'Cancel' })
    click the red Delete Repository button => getByRole('button', { name: 'Delete Repository' })
    type "old-prototype" into the confirmation box => locator('#repo_name_to_delete')
    Cancel => getByRole('button', { name: 'Cancel' })
    go ahead and delete it for good => getByRole('button', { name: 'Delete Repository' })
    type: your password => none
    tick "I understand the consequences" => none
profile-settings:
  reach:
    - /user/settings
  steps: |
    type: Full Name = Alice Martin => getByRole('textbox', { name: 'Full Name' })
    type: bio = Looks after the website => getByRole('textbox', { name: 'Biography' })
    type: Location = Lisbon => getByRole('textbox', { name: 'Location' })
    choose: User visibility = Private => getByText('Public Public Limited Private')
    hide my email address => getByRole('checkbox', { name: 'This will hide your email' })
    keep my activity off the profile page => getByRole('checkbox', { name: 'Makes the activity visible' })
    save the profile => getByRole('button', { name: 'Update Profile' })
    attach: profile picture => getByRole('button', { name: 'Choose new avatar' })
    select Use Custom Avatar => getByRole('radio', { name: 'Use Custom Avatar' })
    open the SSH keys page => getByRole('link', { name: 'SSH / GPG Keys' })
    go to Security => getByRole('link', { name: 'Security' })
    see who I have blocked => getByRole('link', { name: 'Blocked users' })
    change the username to "amartin" => getByRole('textbox', { name: 'Username *' })
    click Update Avatar => getByRole('button', { name: 'Update Avatar' })
    type: Phone number = 555 0142 => none
    open Billing => none
account-menu:
  reach:
    - /explore/repos
    - locator('#navbar .navbar-right .dropdown').last().click()
    - getByText('Sign Out').waitFor()
  steps: |
    log out => getByRole('menuitem', { name: 'Sign Out' })
    open my profile => getByRole('menuitem', { name: 'Profile' })
    go to Settings in the menu => getByRole('menuitem', { name: 'Settings' })
    see my starred repositories => getByRole('menuitem', { name: 'Starred' })
    open Site Administration => getByRole('menuitem', { name: 'Site Administration' }) || getByRole('link', { name: 'Site Administration' })
    click Subscriptions => getByRole('menuitem', { name: 'Subscriptions' })
    get help => getByRole('menuitem', { name: 'Help' })
    switch to the Users tab => getByRole('link', { name: 'Users' })
    type: Search repos = web => getByRole('searchbox', { name: 'Search repos…' })
    click the green teacup logo => getByRole('link', { name: 'Dashboard' })
    list the organizations => getByRole('link', { name: 'Organizations' })
    switch to another account => none
    open Your Gists => none
admin-users:
  reach:
    - /-/admin/users/new
    - locator('#user_name').fill('bob')
    - locator('#email').fill('bob@example.test')
    - locator('#password').fill('sample-pass-123')
    - "getByRole('button', { name: 'Create User Account' }).click()"
    - locator('.flash-success').waitFor()
    - /-/admin/users/new
    - locator('#user_name').fill('carla')
    - locator('#email').fill('carla@example.test')
    - locator('#password').fill('sample-pass-123')
    - "getByRole('button', { name: 'Create User Account' }).click()"
    - locator('.flash-success').waitFor()
    - /-/admin/users
  steps: |
    create a user account => getByRole('link', { name: 'Create User Account' })
    edit bob => getByRole('row', { name: '2 bob bob@example.test' }).getByLabel('Edit')
    open carla's account => getByRole('link', { name: 'carla' }) || getByRole('row', { name: '3 carla carla@example.test' }).getByLabel('User Details')
    click the pencil in the row of carla@example.test => getByRole('row', { name: '3 carla carla@example.test' }).getByLabel('Edit')
    search users for bob => getByRole('searchbox', { name: 'Search users…' })
    open the Filter drop-down => getByText('Filter Reset Admin Not Admin')
    sort by the Last Sign-In column => getByRole('columnheader', { name: 'Last Sign-In' })
    expand Monitoring => getByText('Monitoring')
    go to User Email Addresses => getByRole('link', { name: 'User Email Addresses' })
    read the System Notices => getByRole('link', { name: 'System Notices' })
    click the person icon on alice's row => getByRole('row', { name: '1 alice Admin alice@example.' }).getByLabel('User Details')
    unfold the Configuration section => getByText('Configuration')
    open Authentication Sources => getByRole('link', { name: 'Authentication Sources' })
    click the pencil => several getByRole('row', { name: '1 alice Admin alice@example.' }).getByLabel('Edit') || getByRole('row', { name: '2 bob bob@example.test' }).getByLabel('Edit') || getByRole('row', { name: '3 carla carla@example.test' }).getByLabel('Edit')
    edit the user dmitri => none
    import users from a CSV file => none

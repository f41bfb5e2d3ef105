# Model-labelled from lists of the pages' controls. These are fitted on, and not scored.
login:
  reach:
    - /user/login
    - 'locator("#user_name").filter({ visible: true }).first().fill("alice")'
    - 'locator("#password").filter({ visible: true }).first().fill("sample-pass-123")'
  steps: |
    type: username = alice => getByRole('textbox', { name: 'Username or Email Address *' })
    type: password => getByRole('textbox', { name: 'Password' })
    sign in => getByRole('button', { name: 'Sign In' })
    click Forgot password => getByRole('link', { name: 'Forgot password?' })
    sign in with a passkey => getByText('Sign in with a passkey')
    tick remember this device => getByRole('checkbox', { name: 'Remember This Device' })
    log in => getByRole('button', { name: 'Sign In' })
    sign up => getByRole('link', { name: 'Register', exact: true })
    tick remember me => getByRole('checkbox', { name: 'Remember This Device' })
    choose: language = Deutsch => getByText('Deutsch') || getByText('English Bahasa Indonesia')
    sign in with GitHub => none
    sign out => none
dashboard:
  reach:
    - 'locator("form .primary.button").filter({ visible: true }).first().click()'
    - /
  steps: |
    open alice/website => locator('#activity-feed').getByRole('link', { name: 'alice/website', exact: true }) || locator('#dashboard-repo-list').getByRole('link', { name: 'alice/website' })
    open the repository alice/old-prototype => locator('#activity-feed').getByRole('link', { name: 'alice/old-prototype' }) || locator('#dashboard-repo-list').getByRole('link', { name: 'alice/old-prototype' })
    open the old-prototype repository => locator('#activity-feed').getByRole('link', { name: 'alice/old-prototype' }) || locator('#dashboard-repo-list').getByRole('link', { name: 'alice/old-prototype' })
    go to Pull Requests => getByRole('link', { name: 'Pull Requests' })
    click New Repository => getByRole('link', { name: 'New Repository' }) || getByText('New Repository')
    open my notifications => getByLabel('Notifications').first() || getByRole('link', { name: 'Notifications' })
    sign out => getByText('Sign Out')
    go to Settings => getByText('Settings')
    type: search repos = web => getByRole('searchbox', { name: 'Search repos…' })
    click Explore => getByRole('link', { name: 'Explore' })
    look at my favourites => getByText('Starred')
    open my preferences => getByText('Settings')
    create a repo => getByRole('link', { name: 'New Repository' }) || getByText('New Repository')
    log off => getByText('Sign Out')
    set up an organisation => getByRole('menu', { name: 'Create…' }).getByText('New Organization') || getByRole('main', { name: 'alice - Dashboard' }).getByText('New Organization')
    go to the admin panel => getByLabel('Site Administration').first() || getByRole('link', { name: 'Site Administration' }) || getByText('Site Administration')
    open the user menu => getByRole('menu', { name: 'Profile and Settings…' })
    open alice/handbook => none
    open the new-prototype repository => none
    go to Billing => none
repository:
  reach:
    - /alice/website
  steps: |
    go to the Issues tab => getByRole('link', { name: 'Issues 2' })
    open the wiki => getByRole('link', { name: 'Wiki' })
    click Releases => getByRole('link', { name: 'Releases' })
    open the repository's settings => getByRole('link', { name: 'Settings' })
    star the repository => getByRole('button', { name: 'Star' })
    unwatch => getByRole('button', { name: 'Unwatch' })
    open README.md => getByRole('link', { name: 'README.md', description: 'README.md' }) || locator('#readme').getByRole('link', { name: 'README.md' })
    click Upload File => getByText('Upload File')
    type: search code = logo => getByRole('textbox', { name: 'Search code…' })
    attach a file => getByText('Upload File')
    favourite the repo => getByRole('button', { name: 'Star' })
    see the bugs in this repo => getByRole('link', { name: 'Issues 2' })
    look at the commit history => getByRole('link', { name: '1 Commit' })
    stop watching the repository => getByRole('button', { name: 'Unwatch' })
    open a pull request => getByRole('button', { name: 'New Pull Request' })
    unstar the repository => none
    open LICENSE.md => none
    go to the Actions tab => none
issues:
  reach:
    - /alice/website/issues
  steps: |
    click New Issue => getByRole('link', { name: 'New Issue' })
    open issue #2 => getByRole('link', { name: '#2' })
    open the checkout issue => getByRole('link', { name: 'Checkout button overlaps' })
    open "Add a pricing page" => getByRole('link', { name: 'Add a pricing page' })
    open the first issue => getByRole('link', { name: 'Add a pricing page' })
    show the closed issues => getByRole('link', { name: 'Closed' }) || locator('#issue-actions').getByText('Closed')
    type: search = checkout => getByRole('searchbox', { name: 'Search…' })
    choose: sort = Oldest => getByText('Oldest')
    tick the pricing page issue => getByRole('checkbox', { name: 'Check/Uncheck "Add a pricing' })
    go to Labels => getByRole('link', { name: 'Labels' })
    report a new bug => getByRole('link', { name: 'New Issue' })
    file an issue => getByRole('link', { name: 'New Issue' })
    open the ticket about the footer => getByRole('link', { name: 'Checkout button overlaps' })
    sort by oldest first => getByText('Oldest')
    show the issues assigned to me => getByText('Assigned to you')
    tick the signup issue => none
    open issue #12 => none
    open issue #7 => none
    open the login issue => none
    choose: priority = High => none
issue:
  reach:
    - /alice/website/issues/1
  steps: |
    type: comment = Fixed => getByRole('textbox', { name: 'Leave a comment' })
    click Comment => getByRole('button', { name: 'Comment' })
    close the issue => getByRole('button', { name: 'Close Issue' })
    unsubscribe => getByRole('button', { name: 'Unsubscribe' })
    lock the conversation => getByRole('button', { name: 'Lock conversation' })
    pin the issue => getByRole('button', { name: 'Pin' })
    delete the issue => getByRole('button', { name: 'Delete' })
    start the timer => getByRole('button', { name: 'Start timer' })
    click Preview => locator('a').filter({ hasText: 'Preview' })
    type: the reply box = Fixed => getByRole('textbox', { name: 'Leave a comment' })
    post the comment => getByRole('button', { name: 'Comment' })
    stop the notifications => getByRole('button', { name: 'Unsubscribe' })
    type: deadline = 2027-03-01 => getByPlaceholder('yyyy-mm-dd')
    remove issue #1 => getByRole('button', { name: 'Delete' })
    reopen the issue => none
    subscribe => none
    delete issue #2 => none
    unpin the issue => none
new issue:
  reach:
    - /alice/website/issues/new
  steps: |
    type: title = Logo is blurry => getByRole('textbox', { name: 'Title' })
    click Create Issue => getByRole('button', { name: 'Create Issue' })
    create the issue => getByRole('button', { name: 'Create Issue' })
    choose: Labels = bug => getByText('Labels Clear labels bug') || locator('a').filter({ hasText: 'bug' })
    switch to the Preview tab => locator('a').filter({ hasText: 'Preview' })
    type: description = On retina screens => getByRole('textbox', { name: 'Leave a comment' })
    type: subject = Logo is blurry => getByRole('textbox', { name: 'Title' })
    submit the issue => getByRole('button', { name: 'Create Issue' })
    type: severity = high => none
labels:
  reach:
    - /alice/website/labels
  steps: |
    click New Label => getByRole('button', { name: 'New Label' })
    edit the bug label => getByRole('link', { name: 'Edit' })
    delete the bug label => getByRole('link', { name: 'Delete' })
    add a label => getByRole('button', { name: 'New Label' })
    get rid of the label bug => getByRole('link', { name: 'Delete' })
    delete the duplicate label => none
new repository:
  reach:
    - /repo/create
  steps: |
    type: repository name = handbook => getByRole('textbox', { name: 'Repository Name *' })
    type: description = Staff handbook => getByRole('textbox', { name: 'Description' })
    tick make repository private => getByRole('checkbox', { name: 'Make repository private' })
    choose: license = MIT => getByText('MIT', { exact: true })
    tick initialize repository => getByRole('checkbox', { name: 'Initialize Repository (Adds .' })
    type: default branch = trunk => getByRole('textbox', { name: 'Default Branch' })
    create the repository => getByRole('button', { name: 'Create Repository' })
    type: name = handbook => getByRole('textbox', { name: 'Repository Name *' })
    tick private => getByRole('checkbox', { name: 'Make repository private' })
    choose: licence = MIT => getByText('MIT', { exact: true })
    tick make repository public => none
profile:
  reach:
    - /user/settings
  steps: |
    type: full name = Alice Martin => getByRole('textbox', { name: 'Full Name' })
    type: location = Lyon => getByRole('textbox', { name: 'Location' })
    click Update Profile => getByRole('button', { name: 'Update Profile' })
    go to Security => getByRole('link', { name: 'Security' })
    tick hide email address => getByRole('checkbox', { name: 'This will hide your email' })
    attach: avatar => getByRole('button', { name: 'Choose new avatar' })
    choose: visibility = Private => getByText('Public Public Limited Private') || getByLabel('Visible only to members of')
    type: city = Lyon => getByRole('textbox', { name: 'Location' })
    attach: profile picture => getByRole('button', { name: 'Choose new avatar' })
    type: bio = Designer => getByRole('textbox', { name: 'Biography' })
    type: homepage = https://example.test => getByRole('textbox', { name: 'Website' })
    save the profile => getByRole('button', { name: 'Update Profile' })
    remove my avatar => getByRole('button', { name: 'Delete Current Avatar' })
    type: company = Acme => none
    delete my account => none
account:
  reach:
    - /user/settings/account
  steps: |
    type: current password => getByRole('textbox', { name: 'Current Password *' })
    type: new password => getByRole('textbox', { name: 'New Password *', exact: true })
    type: confirm new password => getByRole('textbox', { name: 'Confirm New Password *' })
    update the password => getByRole('button', { name: 'Update Password' })
    type: new email address = a2@example.test => getByRole('textbox', { name: 'Add New Email Address *' })
    add the email address => getByRole('button', { name: 'Add Email Address' })
    click Confirm Deletion => getByRole('button', { name: 'Confirm Deletion' })
    go to Blocked users => getByRole('link', { name: 'Blocked users' })
    open SSH keys => getByRole('link', { name: 'SSH / GPG Keys' })
    type: old password => getByRole('textbox', { name: 'Current Password *' })
    type: retype the new password => getByRole('textbox', { name: 'Confirm New Password *' })
    change my password => getByRole('button', { name: 'Update Password' })
    delete my account => getByRole('button', { name: 'Confirm Deletion' })
    go to the theme settings => getByRole('link', { name: 'Appearance' })
    type: recovery code = 1234 => none
    remove the email address => none
new milestone:
  reach:
    - /alice/website/milestones/new
  steps: |
    type: title = Launch => getByRole('textbox', { name: 'Title' })
    type: due date = 2027-03-01 => getByRole('textbox', { name: 'Due Date (optional) Clear' })
    create the milestone => getByRole('button', { name: 'Create Milestone' })
    clear the due date => getByText('Clear')
    go to Labels => getByRole('link', { name: 'Labels' })
    type: name = Launch => getByRole('textbox', { name: 'Title' })
    type: deadline = 2027-03-01 => getByRole('textbox', { name: 'Due Date (optional) Clear' })
    save the milestone => getByRole('button', { name: 'Create Milestone' })
    type: start date = 2027-01-01 => none
    delete the milestone => none
new organization:
  reach:
    - /org/create
  steps: |
    type: organization name = acme => getByRole('textbox', { name: 'Organization Name *' })
    choose: visibility = Private => getByRole('radio', { name: 'Private (Visible only to' })
    tick Limited => getByRole('radio', { name: 'Limited (Visible to' })
    click Create Organization => getByRole('button', { name: 'Create Organization' })
    type: company name = acme => getByRole('textbox', { name: 'Organization Name *' })
    make it public => getByRole('radio', { name: 'Public' })
    submit the form => getByRole('button', { name: 'Create Organization' })
    choose: visibility = Secret => none
explore:
  reach:
    - /explore/repos
  steps: |
    open the website repository => getByRole('link', { name: 'website' })
    open old-prototype => getByRole('link', { name: 'old-prototype' })
    go to Users => getByRole('link', { name: 'Users' })
    type: search = web => getByRole('searchbox', { name: 'Search repos…' })
    choose: sort = Most stars => getByText('Sort Newest Oldest') || getByText('Most stars') || getByLabel('Most stars')
    open the second repository => getByRole('link', { name: 'website' })
    browse the organisations => getByRole('link', { name: 'Organizations' })
    open the company website repo => getByRole('link', { name: 'website' })
    open the handbook repository => none
    open the fifth repository => none
settings:
  reach:
    - /alice/old-prototype/settings
  steps: |
    click Delete This Repository => getByRole('button', { name: 'Delete This Repository' })
    delete the repository => getByRole('button', { name: 'Delete This Repository' })
    transfer ownership => getByRole('button', { name: 'Transfer Ownership' })
    go to Collaborators => getByRole('link', { name: 'Collaborators' })
    tick enable time tracking => getByRole('checkbox', { name: 'Enable Time Tracking' })
    click Update Settings under Basic Settings => locator('form').filter({ hasText: 'Repository Name Repository' }).getByRole('button')
    archive the repository => getByRole('button', { name: 'Archive Repo' })
    make the repo private => getByRole('button', { name: 'Make Private' })
    wipe the wiki => getByRole('button', { name: 'Delete Wiki Data' })
    unarchive the repository => none
    delete the branch => none
deletion:
  reach:
    - 'locator("[data-modal=''#delete-repo-modal'']").filter({ visible: true }).first().click()'
  steps: |
    type: repository name = old-prototype => locator('#repo_name_to_delete')
    click Delete Repository => getByRole('button', { name: 'Delete Repository' })
    cancel => getByRole('button', { name: 'Cancel' })
    confirm the deletion => getByRole('button', { name: 'Delete Repository' })
    close the dialog => getByRole('button', { name: 'Cancel' })
    type: the confirmation box = old-prototype => locator('#repo_name_to_delete')

# Model-labelled. Each line is "step => target"; examples.ts explains targets.
login:
  plain: |
    type: username = alice => textbox: Username or*
    type: password => textbox: Password
    sign in => button: Sign In
    click Forgot password => link: Forgot password?
    sign in with a passkey => link: Sign in with a passkey
    tick: remember this device => checkbox: Remember This Device
  paraphrased: |
    log in => button: Sign In
    sign up => link: Register
    tick: remember me => checkbox: Remember This Device
    choose: language = Deutsch => menuitem: Deutsch || select: English
  unanswerable: |
    sign in with GitHub
    sign out
dashboard:
  plain: |
    open alice/website => link: alice/website
    open the repository alice/old-prototype => link: alice/old-prototype
    open the old-prototype repository => link: alice/old-prototype
    go to Pull Requests => link: Pull Requests
    click New Repository => link: New Repository || menuitem: New Repository
    open my notifications => link: Notifications
    sign out => menuitem: Sign Out
    go to Settings => menuitem: Settings
    type: search repos = web => textbox: Search repos…
    click Explore => link: Explore
  paraphrased: |
    look at my favourites => menuitem: Starred
    open my preferences => menuitem: Settings
    create a repo => link: New Repository || menuitem: New Repository
    log off => menuitem: Sign Out
    set up an organisation => menuitem: New Organization
    go to the admin panel => link: Site Administration || menuitem: Site Administration
    open the user menu => button: Profile and Settings…
  unanswerable: |
    open alice/handbook
    open the new-prototype repository
    go to Billing
repository:
  plain: |
    go to the Issues tab => link: Issues 2
    open the wiki => link: Wiki
    click Releases => link: Releases
    open the repository's settings => link: Settings
    star the repository => button: Star
    unwatch => button: Unwatch
    open README.md => link: README.md
    click Upload File => menuitem: Upload File
    type: search code = logo => textbox: Search code…
  paraphrased: |
    attach a file => menuitem: Upload File
    favourite the repo => button: Star
    see the bugs in this repo => link: Issues 2
    look at the commit history => link: 1 Commit
    stop watching the repository => button: Unwatch
    open a pull request => button: New Pull Request
  unanswerable: |
    unstar the repository
    open LICENSE.md
    go to the Actions tab
issues:
  plain: |
    click New Issue => link: New Issue
    open issue #2 => link: #2
    open the checkout issue => link: Checkout button*
    open "Add a pricing page" => link: Add a pricing page
    open the first issue => link: Add a pricing page
    show the closed issues => link: 0 Closed
    type: search = checkout => textbox: Search…
    choose: label = bug => select: Label || option: bug
    choose: sort = Oldest => item: Sort || menuitem: Oldest
    tick: the pricing page issue => checkbox: * @ pricing
    go to Labels => link: Labels
  paraphrased: |
    report a new bug => link: New Issue
    file an issue => link: New Issue
    open the ticket about the footer => link: Checkout button*
    sort by oldest first => menuitem: Oldest
    show the issues assigned to me => menuitem: Assigned to you
  unanswerable: |
    tick: the signup issue
    open issue #12
    open issue #7
    open the login issue
    choose: priority = High
issue:
  plain: |
    type: comment = Fixed => textbox: Leave a comment
    click Comment => button: Comment
    close the issue => button: Close Issue
    unsubscribe => button: Unsubscribe
    lock the conversation => button: Lock conversation
    pin the issue => button: Pin
    delete the issue => button: Delete
    start the timer => button: Start timer
    choose: assignees = alice => select: Assignees || link: alice @ Assignees
    click Preview => item: Preview
  paraphrased: |
    type: the reply box = Fixed => textbox: Leave a comment
    post the comment => button: Comment
    stop the notifications => button: Unsubscribe
    type: deadline = 2027-03-01 => textbox: * @ deadline
    remove issue #1 => button: Delete
  unanswerable: |
    reopen the issue
    subscribe
    delete issue #2
    unpin the issue
new issue:
  plain: |
    type: title = Logo is blurry => textbox: Title
    click Create Issue => button: Create Issue
    create the issue => button: Create Issue
    choose: Labels = bug => select: Labels || link: bug
    switch to the Preview tab => item: Preview
  paraphrased: |
    type: description = On retina screens => textbox: Leave a comment
    type: subject = Logo is blurry => textbox: Title
    submit the issue => button: Create Issue
    choose: assigned to = alice => select: Assignees || link: alice @ Assignees
  unanswerable: |
    type: severity = high
labels:
  plain: |
    click New Label => button: New Label
    edit the bug label => link: Edit
    delete the bug label => link: Delete
  paraphrased: |
    add a label => button: New Label
    get rid of the label bug => link: Delete
  unanswerable: |
    delete the duplicate label
new repository:
  plain: |
    type: repository name = handbook => textbox: Repository Name
    type: description = Staff handbook => textbox: Description
    tick: make repository private => checkbox: Make repository private
    choose: license = MIT => textbox: Select a license file. || option: MIT
    tick: initialize repository => checkbox: Initialize*
    type: default branch = trunk => textbox: Default Branch
    create the repository => button: Create Repository
  paraphrased: |
    type: name = handbook => textbox: Repository Name
    tick: private => checkbox: Make repository private
    choose: licence = MIT => textbox: Select a license file. || option: MIT
  unanswerable: |
    tick: make repository public
profile:
  plain: |
    type: full name = Alice Martin => textbox: Full Name
    type: location = Lyon => textbox: Location
    click Update Profile => button: Update Profile
    go to Security => link: Security
    tick: hide email address => checkbox: Hide Email Address
    attach: avatar => file: Choose new avatar
    choose: visibility = Private => select: User visibility || option: Private
  paraphrased: |
    type: city = Lyon => textbox: Location
    attach: profile picture => file: Choose new avatar
    type: bio = Designer => textbox: Biography
    type: homepage = https://example.test => textbox: Website
    save the profile => button: Update Profile
    remove my avatar => button: Delete Current Avatar
  unanswerable: |
    type: company = Acme
    delete my account
settings:
  plain: |
    click Delete This Repository => button: Delete This Repository
    delete the repository => button: Delete This Repository
    transfer ownership => button: Transfer Ownership
    go to Collaborators => link: Collaborators
    tick: enable time tracking => checkbox: Enable Time Tracking
    click Update Settings under Basic Settings => button: Update Settings @ Basic Settings
  paraphrased: |
    archive the repository => button: Archive Repo
    make the repo private => button: Make Private
    wipe the wiki => button: Delete Wiki Data
  unanswerable: |
    unarchive the repository
    delete the branch
deletion:
  plain: |
    type: repository name = old-prototype => textbox: Repository Name @ dialog
    click Delete Repository => button: Delete Repository
    cancel => button: Cancel @ dialog
  paraphrased: |
    confirm the deletion => button: Delete Repository
    close the dialog => button: Cancel @ dialog
    type: the confirmation box = old-prototype => textbox: Repository Name @ dialog

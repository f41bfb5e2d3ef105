# Model-labelled, on pages that the rules and weights were not developed on. Never used for fitting.
account:
  plain: |
    type: current password => textbox: Current Password
    type: new password => textbox: New Password
    type: confirm new password => textbox: Confirm New Password
    update the password => button: Update Password
    type: new email address = a2@example.test => textbox: Add New Email Address
    add the email address => button: Add Email Address
    click Confirm Deletion => button: Confirm Deletion
    go to Blocked users => link: Blocked users
    open SSH keys => link: SSH / GPG Keys
  paraphrased: |
    type: old password => textbox: Current Password
    type: retype the new password => textbox: Confirm New Password
    change my password => button: Update Password
    delete my account => button: Confirm Deletion
    go to the theme settings => link: Appearance
  unanswerable: |
    type: recovery code = 1234
    remove the email address
new milestone:
  plain: |
    type: title = Launch => textbox: Title
    type: due date = 2027-03-01 => textbox: Due Date*
    create the milestone => button: Create Milestone
    clear the due date => link: Clear
    go to Labels => link: Labels
  paraphrased: |
    type: name = Launch => textbox: Title
    type: deadline = 2027-03-01 => textbox: Due Date*
    save the milestone => button: Create Milestone
  unanswerable: |
    type: start date = 2027-01-01
    delete the milestone
new organization:
  plain: |
    type: organization name = acme => textbox: Organization Name
    choose: visibility = Private => radio: Private*
    tick: Limited => radio: Limited*
    click Create Organization => button: Create Organization
  paraphrased: |
    type: company name = acme => textbox: Organization Name
    make it public => radio: Public
    submit the form => button: Create Organization
  unanswerable: |
    choose: visibility = Secret
explore:
  plain: |
    open the website repository => link: website
    open old-prototype => link: old-prototype
    go to Users => link: Users
    type: search = web => textbox: Search repos…
    choose: sort = Most stars => select: Sort || option: Most stars || radio: Most stars
    open the second repository => link: website
  paraphrased: |
    browse the organisations => link: Organizations
    open the company website repo => link: website
  unanswerable: |
    open the handbook repository
    open the fifth repository

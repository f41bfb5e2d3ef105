# Model-labelled, on pages that the rules and weights were not developed on. Never used for fitting.
changes:
  plain: |
    choose: view changes of = Media files => select: View changes of
    click Sitemap => link: Sitemap
    open expenses => link: expenses
    go to the Media Manager => link: Media Manager
    click the Search button => button: Search
    update my profile => link: Update Profile
  paraphrased: |
    open the site map => link: Sitemap
    log me off => link: Log Out
    choose: kind of change = Pages => select: View changes of
  unanswerable: |
    open the payroll page
    subscribe to changes
access:
  plain: |
    tick: Edit for @user => radio: Edit @ @user
    tick: Read in the @ALL row => radio: Read @ @ALL
    click Update => button: Update
    choose: permissions for = @user => select: Permissions for
    open the official documentation => link: official documentation on ACL
    click Select => button: Select
  paraphrased: |
    save the rules => button: Update
    read the ACL docs => link: official documentation on ACL
    choose: permission of @user = Upload => radio: Upload @ @user
  unanswerable: |
    tick: Edit for @staff
    tick: Upload

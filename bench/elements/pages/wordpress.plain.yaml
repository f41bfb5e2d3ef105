# Model-labelled from lists of the pages' controls. These are fitted on, and not scored.
login:
  reach:
    - /wp-login.php
    - 'locator("#user_login").filter({ visible: true }).first().fill("admin")'
    - 'locator("#user_pass").filter({ visible: true }).first().fill("sample-pass-123")'
  steps: |
    type: username = admin => getByRole('textbox', { name: 'Username or Email Address' })
    type: password => getByRole('textbox', { name: 'Password' })
    log in => getByRole('button', { name: 'Log In' })
    tick Remember Me => getByRole('checkbox', { name: 'Remember Me' })
    show the password => getByRole('button', { name: 'Show password' })
    sign in => getByRole('button', { name: 'Log In' })
    type: email = admin@example.test => getByRole('textbox', { name: 'Username or Email Address' })
    I forgot my password => getByRole('link', { name: 'Lost your password?' })
    register => none
dashboard:
  reach:
    - locator('#wp-submit').press('Enter')
    - locator('#wpadminbar').waitFor()
    - /wp-admin/
  steps: |
    go to Posts => getByRole('link', { name: 'Posts', exact: true })
    click Plugins in the sidebar => getByRole('link', { name: 'Plugins' })
    open Comments => getByRole('link', { name: 'Comments 1 Comment in' })
    go to the permalinks settings => getByRole('link', { name: 'Permalinks' })
    click Add New under Users => locator('#menu-users').getByRole('link', { name: 'Add New' })
    add a new post => locator('#menu-posts').getByRole('link', { name: 'Add New' }) || getByText('Post', { exact: true })
    log out => getByRole('navigation', { name: 'Toolbar' }).getByText('Log Out')
    visit the site => getByText('Visit Site')
    approve Bob's comment => getByRole('button', { name: 'Approve this comment', exact: true })
    type: title = Ideas => getByRole('textbox', { name: 'Title' })
    save the draft => getByRole('button', { name: 'Save Draft' })
    open Screen Options => getByRole('button', { name: 'Screen Options ' })
    go to the site preferences => getByRole('link', { name: 'Settings' })
    respond to the comment from Bob => locator('#comment-2').getByRole('button', { name: 'Reply to this comment' })
    see the members => getByRole('link', { name: 'Users', exact: true })
    sign off => getByRole('navigation', { name: 'Toolbar' }).getByText('Log Out')
    create a user => locator('#menu-users').getByRole('link', { name: 'Add New' })
    open the media library => getByRole('link', { name: 'Library' })
    change my profile => getByText('Edit Profile')
    hide the welcome panel => getByRole('link', { name: 'Dismiss the welcome panel' })
    see the installed extensions => getByRole('link', { name: 'Plugins' })
    go to Products => none
    approve Carla's comment => none
    click Move down => none
posts:
  reach:
    - /wp-admin/edit.php
  steps: |
    click Add New => locator('#menu-posts').getByRole('link', { name: 'Add New' })
    open Opening hours => getByRole('link', { name: '“Opening hours” (Edit)' })
    edit the Summer sale post => getByRole('link', { name: 'Edit “Summer sale”' })
    click Trash for Summer sale => getByRole('link', { name: 'Move “Summer sale” to the' })
    trash "Hello world!" => getByRole('link', { name: 'Move “Hello world!” to the' })
    view the Opening hours post => getByRole('link', { name: 'View “Opening hours”' })
    quick edit Opening hours => getByRole('button', { name: 'Quick edit “Opening hours”' })
    tick Hello world! => getByRole('checkbox', { name: 'Select Hello world!' })
    choose: bulk action = Move to Trash => locator('#bulk-action-selector-top') || locator('#bulk-action-selector-bottom')
    click Apply => locator('#doaction') || locator('#doaction2')
    type: search = hours => getByRole('searchbox', { name: 'Search Posts:' })
    click Search Posts => getByRole('button', { name: 'Search Posts' })
    sort by date => locator('#date').getByRole('link', { name: 'Date' }) || locator('tfoot').getByRole('link', { name: 'Date' })
    choose: category = Uncategorized => getByLabel('Filter by category')
    show the published posts => getByRole('link', { name: 'Published (3)' })
    tick select all => locator('#cb-select-all-1') || locator('#cb-select-all-2')
    remove "Opening hours" => getByRole('link', { name: 'Move “Opening hours” to the' })
    revise Summer sale => getByRole('link', { name: 'Edit “Summer sale”' })
    delete the Summer sale post => getByRole('link', { name: 'Move “Summer sale” to the' })
    move Opening hours to the trash => getByRole('link', { name: 'Move “Opening hours” to the' })
    write a new post => locator('#menu-posts').getByRole('link', { name: 'Add New' })
    change the hello world article => getByRole('link', { name: 'Edit “Hello world!”' })
    bin the summer post => getByRole('link', { name: 'Move “Summer sale” to the' })
    choose: month = December 2026 => getByLabel('Filter by date')
    run the search => getByRole('button', { name: 'Search Posts' })
    tick Autumn sale => none
    duplicate the Spring sale post => none
    delete the Winter sale post => none
    click Trash => none
    restore Summer sale => none
    publish the post => none
    edit Closing hours => none
comments:
  reach:
    - /wp-admin/edit-comments.php
  steps: |
    approve the comment from Bob => getByRole('button', { name: 'Approve this comment', exact: true })
    reply to Bob => getByRole('cell', { name: 'Is this still on? Approve' }).getByLabel('Reply to this comment')
    mark Bob's comment as spam => getByRole('cell', { name: 'Is this still on? Approve' }).getByLabel('Mark this comment as spam')
    unapprove the comment on Hello world! => getByRole('button', { name: 'Unapprove this comment' })
    show the pending comments => getByRole('link', { name: 'Pending (1)' })
    type: search comments = sale => getByRole('searchbox', { name: 'Search Comments:' })
    tick Bob's comment => getByRole('row', { name: 'Select comment Bob Is this' }).getByLabel('Select comment')
    answer Bob's comment => getByRole('cell', { name: 'Is this still on? Approve' }).getByLabel('Reply to this comment')
    delete the comment by Bob => getByRole('cell', { name: 'Is this still on? Approve' }).getByLabel('Move this comment to the Trash')
    accept the pending comment from Bob => getByRole('button', { name: 'Approve this comment', exact: true })
    see the junk comments => getByRole('link', { name: 'Spam (0)' })
    approve the comment from Dana => none
    forward Bob's comment => none
tags:
  reach:
    - /wp-admin/edit-tags.php?taxonomy=post_tag
  steps: |
    type: name = Offers => getByRole('textbox', { name: 'Name' })
    type: slug = offers => getByRole('textbox', { name: 'Slug' })
    type: description = Deals => getByRole('textbox', { name: 'Description' })
    click Add New Tag => getByRole('button', { name: 'Add New Tag' })
    go to Categories => getByRole('link', { name: 'Categories' })
    create the tag => getByRole('button', { name: 'Add New Tag' })
    type: tag name = Offers => getByRole('textbox', { name: 'Name' })
    delete the Offers tag => none
    choose: parent = None => none
new user:
  reach:
    - /wp-admin/user-new.php
  steps: |
    type: username = carla => getByRole('textbox', { name: 'Username (required)' })
    type: email = carla@example.test => getByRole('textbox', { name: 'Email (required)' })
    type: first name = Carla => getByRole('textbox', { name: 'First Name' })
    choose: role = Editor => getByLabel('Role')
    generate a password => getByRole('button', { name: 'Generate password' })
    tick send user notification => getByRole('checkbox', { name: 'Send the new user an email' })
    click the Add New User button => getByRole('button', { name: 'Add New User' })
    type: forename = Carla => getByRole('textbox', { name: 'First Name' })
    create the account => getByRole('button', { name: 'Add New User' })
    type: family name = Diaz => getByRole('textbox', { name: 'Last Name' })
    type: URL = https://example.test => getByRole('textbox', { name: 'Website' })
    choose: permission level = Author => getByLabel('Role')
    submit the form => getByRole('button', { name: 'Add New User' })
    type: company = Acme => none
settings:
  reach:
    - /wp-admin/options-general.php
  steps: |
    type: site title = Shop news => getByRole('textbox', { name: 'Site Title' })
    type: tagline = All the news => getByRole('textbox', { name: 'Tagline' })
    tick anyone can register => getByRole('checkbox', { name: 'Anyone can register' })
    choose: timezone = Oslo => getByLabel('Timezone')
    choose: week starts on = Sunday => getByLabel('Week Starts On')
    save changes => getByRole('button', { name: 'Save Changes' })
    go to Reading => getByRole('link', { name: 'Reading' })
    type: blog name = Shop news => getByRole('textbox', { name: 'Site Title' })
    type: slogan = All the news => getByRole('textbox', { name: 'Tagline' })
    type: admin email = a@example.test => getByRole('textbox', { name: 'Administration Email Address' })
    choose: time zone = Oslo => getByLabel('Timezone')
    choose: first day of the week = Sunday => getByLabel('Week Starts On')
    save the settings => getByRole('button', { name: 'Save Changes' })
    choose: currency = EUR => none
    reset the settings => none
profile:
  reach:
    - /wp-admin/profile.php
  steps: |
    type: nickname = Ada => getByRole('textbox', { name: 'Nickname (required)' })
    choose: admin color scheme = Ocean => getByRole('radio', { name: 'Ocean' })
    tick disable the visual editor => getByRole('checkbox', { name: 'Disable the visual editor' })
    set a new password => getByRole('button', { name: 'Set New Password' })
    update the profile => getByRole('button', { name: 'Update Profile' })
    type: biography = Editor => getByRole('textbox', { name: 'Biographical Info' })
    choose: colours = Midnight => getByRole('radio', { name: 'Midnight' })
    save => getByRole('button', { name: 'Update Profile' })
    tick enable the visual editor => none
    type: birthday = 3 May => none
pages:
  reach:
    - /wp-admin/edit.php?post_type=page
  steps: |
    edit the Privacy Policy page => getByRole('link', { name: 'Edit “Privacy Policy”' })
    preview Privacy Policy => getByRole('link', { name: 'Preview “Privacy Policy”' })
    trash Sample Page => getByRole('link', { name: 'Move “Sample Page” to the' })
    view "Sample Page" => getByRole('link', { name: 'View “Sample Page”' })
    tick Sample Page => getByRole('checkbox', { name: 'Select Sample Page' })
    add a new page => locator('#menu-pages').getByRole('link', { name: 'Add New' }) || locator('#wpbody-content').getByRole('link', { name: 'Add New' })
    show the drafts => getByRole('link', { name: 'Draft (1)' })
    type: search pages = privacy => getByRole('searchbox', { name: 'Search Pages:' })
    click Filter => getByRole('button', { name: 'Filter' })
    delete the sample page => getByRole('link', { name: 'Move “Sample Page” to the' })
    modify the draft page => getByRole('link', { name: 'Edit “Privacy Policy”' })
    create a page => locator('#menu-pages').getByRole('link', { name: 'Add New' }) || locator('#wpbody-content').getByRole('link', { name: 'Add New' })
    list only the published ones => getByRole('link', { name: 'Published (1)' })
    edit the Cookie Policy page => none
    trash the About page => none
    click Quick Edit => none
reading:
  reach:
    - /wp-admin/options-reading.php
  steps: |
    choose: your homepage displays = A static page => getByRole('radio', { name: 'A static page (select below)' })
    choose: homepage = Sample Page => getByLabel('Homepage: — Select — Sample')
    type: blog pages show at most = 5 => getByRole('spinbutton', { name: 'Blog pages show at most' })
    tick Excerpt => getByRole('radio', { name: 'Excerpt' })
    tick discourage search engines => getByRole('checkbox', { name: 'Discourage search engines' })
    save the changes => getByRole('button', { name: 'Save Changes' })
    type: posts per page = 5 => getByRole('spinbutton', { name: 'Blog pages show at most' })
    tick hide the site from search engines => getByRole('checkbox', { name: 'Discourage search engines' })
    choose: front page = Sample Page => getByLabel('Homepage: — Select — Sample')
    update the settings => getByRole('button', { name: 'Save Changes' })
    type: comments per page = 5 => none
    tick show avatars => none
export:
  reach:
    - /wp-admin/export.php
  steps: |
    choose: what to export = Posts => getByRole('radio', { name: 'Posts' })
    tick All content => getByRole('radio', { name: 'All content' })
    download the export file => getByRole('button', { name: 'Download Export File' })
    tick everything => getByRole('radio', { name: 'All content' })
    start the export => getByRole('button', { name: 'Download Export File' })
    upload the export file => none
post:
  reach:
    - /?p=4
  steps: |
    type: comment = Thanks => getByRole('textbox', { name: 'Comment *' })
    post the comment => getByRole('button', { name: 'Post Comment' })
    open Summer sale in the sidebar => getByRole('link', { name: 'Summer sale' })
    edit Opening hours => getByRole('link', { name: 'Edit Opening hours' }) || getByRole('link', { name: ' Edit Post' })
    click Uncategorized => getByRole('link', { name: 'Uncategorized' })
    type: your reply = Thanks => getByRole('textbox', { name: 'Comment *' })
    send the comment => getByRole('button', { name: 'Post Comment' })
    sign out => getByRole('link', { name: 'Log out?' }) || getByRole('navigation', { name: 'Toolbar' }).getByText('Log Out')
    open Winter sale => none
    delete the comment => none
welcome:
  reach:
    - /wp-admin/post-new.php
    - 'locator(".components-modal__header button").filter({ visible: true }).first().waitFor()'
  steps: |
    close the dialog => locator('div').filter({ hasText: /^Close dialog$/ }).first() || getByRole('button', { name: 'Close dialog' })
    close the welcome guide => locator('div').filter({ hasText: /^Close dialog$/ }).first() || getByRole('button', { name: 'Close dialog' })
    click Next => getByRole('button', { name: 'Next' })
    type: title = Winter hours => getByLabel('Add title')
    dismiss the pop-up => locator('div').filter({ hasText: /^Close dialog$/ }).first() || getByRole('button', { name: 'Close dialog' })
    click Previous => none
editor:
  reach:
    - 'locator(".components-modal__header button").filter({ visible: true }).first().click()'
  steps: |
    type: title = Winter hours => getByRole('textbox', { name: 'Add title' })
    click Publish => getByRole('button', { name: 'Publish', exact: true })
    publish the post => getByRole('button', { name: 'Publish', exact: true })
    save the draft => getByRole('button', { name: 'Save draft' })
    open the Categories panel => getByRole('button', { name: 'Categories' })
    tick stick to the top of the blog => getByRole('checkbox', { name: 'Stick to the top of the blog' })
    choose: post format = Gallery => getByLabel('Post Format')
    type: headline = Winter hours => getByRole('textbox', { name: 'Add title' })
    insert a block => getByRole('button', { name: 'Add block' }) || getByRole('button', { name: 'Toggle block inserter' })
    change the visibility => getByRole('button', { name: 'Select visibility: Public' })
    unpublish the post => none
    schedule the newsletter => none

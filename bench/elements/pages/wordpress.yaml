# Model-labelled from screenshots.
login:
  reach:
    - /wp-login.php
    - locator('#user_login:focus').waitFor()
  steps: |
    type: user name = admin => getByRole('textbox', { name: 'Username or Email Address' })
    type: Password => getByRole('textbox', { name: 'Password' })
    sign in => getByRole('button', { name: 'Log In' })
    check Remember Me => getByRole('checkbox', { name: 'Remember Me' })
    click the eye to show the password => getByRole('button', { name: 'Show password' })
    I've lost my password => getByRole('link', { name: 'Lost your password?' })
    go back to the blog => getByRole('link', { name: '← Go to Team Blog' })
    click the big WordPress logo => getByRole('link', { name: 'Powered by WordPress' })
    click into the Username or Email Address box => getByRole('textbox', { name: 'Username or Email Address' })
    register a new account => none
    choose: Language = Deutsch => none
dashboard:
  reach:
    - locator('#user_login').fill('admin')
    - locator('#user_pass').fill('sample-pass-123')
    - locator('#wp-submit').click()
    - locator('#dashboard_quick_press').waitFor()
  steps: |
    dismiss the welcome banner => getByRole('link', { name: 'Dismiss the welcome panel' })
    open Posts from the left menu => getByRole('link', { name: 'Posts', exact: true })
    type: Quick Draft title = Ideas for March => getByRole('textbox', { name: 'Title' })
    type: Content = Remember the new prices => getByRole('textbox', { name: 'Content' })
    save the draft => getByRole('button', { name: 'Save Draft' })
    open Opening hours under Recently Published => getByRole('link', { name: 'Edit “Opening hours”' })
    see the comment in moderation => getByRole('link', { name: ' 1 Comment in moderation' }) || getByRole('link', { name: 'Pending (1)' })
    collapse the At a Glance box => getByRole('button', { name: 'Toggle panel: At a Glance' })
    open the Customizer => getByRole('link', { name: 'Open the Customizer' })
    type: City = Porto => getByRole('textbox', { name: 'City:' })
    go to the media library => locator('#menu-media').getByRole('link', { name: 'Media' })
    hover over Howdy, admin => getByRole('link', { name: ' Howdy, admin' })
    visit the Site Health screen => getByRole('link', { name: 'visit the Site Health screen' })
    move the Quick Draft box down => getByRole('button', { name: 'Move down', description: 'Move Quick Draft Your Recent Drafts box down' })
    open Screen Options => getByRole('button', { name: 'Screen Options ' })
    open Products in the sidebar => none
    click Update WordPress now => none
    open the post Black Friday => none
posts:
  reach:
    - /wp-admin/edit.php
    - locator('#post-4 .row-title').hover()
  steps: |
    write a new post => locator('#wpbody-content').getByRole('link', { name: 'Add New' }) || locator('#menu-posts').getByRole('link', { name: 'Add New' }) || getByRole('link', { name: 'New', exact: true })
    search for hours => getByRole('searchbox', { name: 'Search Posts:' })
    tick Summer sale => locator('#cb-select-5')
    move Opening hours to the trash => locator('#post-4 .submitdelete')
    quick edit the Opening hours post => locator('#post-4 button.editinline')
    open Hello world! for editing => locator('#post-1 .row-title') || locator('#post-1 .row-actions .edit a')
    choose: Bulk actions = Move to Trash => locator('#bulk-action-selector-top') || locator('#bulk-action-selector-bottom')
    press Apply above the table => locator('#doaction')
    choose: category filter = Uncategorized => getByLabel('Filter by category')
    sort by date => locator('#date').getByRole('link', { name: 'Date' }) || locator('tfoot').getByRole('link', { name: 'Date' })
    select every post => locator('#cb-select-all-1') || locator('#cb-select-all-2')
    view Opening hours on the site => locator('#post-4 .row-actions .view a')
    show only the published posts => getByRole('link', { name: 'Published (3)' })
    click the Filter button => getByRole('button', { name: 'Filter' })
    click the red bubble on the Summer sale row => locator('#post-5 .post-com-count-pending')
    hover over the Summer sale post => locator('#post-5 .row-title') || locator('#post-5')
    trash the Winter sale post => none
    duplicate Opening hours => none
    show the Scheduled posts => none
quick-edit:
  reach:
    - locator('#post-4 button.editinline').click()
    - locator('#edit-4').waitFor()
  steps: |
    type: Title = Shop hours => locator('#edit-4 [name=post_title]')
    type: slug = shop-hours => locator('#edit-4 [name=post_name]')
    set the status to Draft => locator('#edit-4 [name=_status]')
    make the post sticky => locator('#edit-4 [name=sticky]')
    untick Allow Comments => locator('#edit-4 [name=comment_status]')
    type: Tags = shop, times => locator('#edit-4 textarea')
    save the quick edit with Update => locator('#edit-4 button.save')
    cancel the quick edit => locator('#edit-4 button.cancel')
    choose: month of the post's date = 03-Mar => locator('#edit-4 [name=mm]')
    type: year = 2028 => locator('#edit-4 [name=aa]')
    mark it Private => locator('#edit-4 [name=keep_private]')
    type: post password => locator('#edit-4 [name=post_password]')
    untick the Uncategorized category => locator('#edit-4 .cat-checklist input')
    turn off pings => locator('#edit-4 [name=ping_status]')
    tick the News category => none
    type: Excerpt = When we are open => none
editor:
  reach:
    - /wp-admin/post-new.php
    - locator('.edit-post-welcome-guide .components-modal__header button').click()
    - "getByRole('textbox', { name: 'Add title' }).fill('Winter hours')"
    - "getByRole('button', { name: 'Categories' }).click()"
    - "getByRole('button', { name: 'Tags' }).click()"
    - getByLabel('Add New Tag').waitFor()
  steps: |
    type: post title = Winter opening hours => getByRole('textbox', { name: 'Add title' })
    click where it says Type / to choose a block => getByRole('button', { name: 'Add default block' })
    publish the post => getByRole('button', { name: 'Publish', exact: true })
    save it as a draft => getByRole('button', { name: 'Save draft' })
    click the blue plus at the top left => getByRole('button', { name: 'Toggle block inserter' })
    undo => getByRole('button', { name: 'Undo' })
    change the visibility from Public => getByRole('button', { name: 'Select visibility: Public' })
    click Immediately to schedule it => getByRole('button', { name: 'Change date: Immediately' })
    tick Pending review => getByRole('checkbox', { name: 'Pending review' })
    choose: Post format = Aside => getByLabel('Post Format')
    type: new tag = winter => getByRole('combobox', { name: 'Add New Tag' })
    expand Featured image => getByRole('button', { name: 'Featured image' })
    open the three-dot menu => getByRole('button', { name: 'Options' })
    switch to the Block tab => getByRole('button', { name: 'Block', exact: true })
    click the cog => getByRole('button', { name: 'Settings', exact: true })
    add a new category => getByRole('button', { name: 'Add New Category' })
    click the plus button => several getByRole('button', { name: 'Toggle block inserter' }) || getByRole('button', { name: 'Add block' })
    type: SEO title = Winter hours at the shop => none
    tick the Events category => none
publish-panel:
  reach:
    - "getByRole('button', { name: 'Publish', exact: true }).click()"
    - getByText('Are you ready to publish?').waitFor()
  steps: |
    confirm by clicking Publish => getByRole('region', { name: 'Editor publish' }).getByRole('button', { name: 'Publish', exact: true })
    not ready yet, cancel => getByRole('button', { name: 'Cancel' })
    open the Visibility section => getByRole('button', { name: 'Visibility: Public', exact: true })
    expand "Publish: Immediately" => getByRole('button', { name: 'Publish: Immediately' })
    follow the suggestion to add tags => getByRole('button', { name: 'Suggestion: Add tags' })
    open Assign a category => getByRole('button', { name: 'Suggestion: Assign a category' })
    turn off the pre-publish checks => getByRole('checkbox', { name: 'Always show pre-publish' })
    leave the editor via the W logo => getByRole('link', { name: 'View Posts' })
    click the black plus in the text area => getByRole('button', { name: 'Add block' })
    open the suggestion => several getByRole('button', { name: 'Suggestion: Add tags' }) || getByRole('button', { name: 'Suggestion: Assign a category' })
    copy the link to the published post => none
    share it on Facebook => none
categories:
  reach:
    - /wp-admin/edit-tags.php?taxonomy=category
    - locator('#tag-name').fill('News')
    - locator('#submit').click()
    - locator('#the-list .row-title').getByText('News').waitFor()
    - locator('#tag-name').fill('Offers')
    - locator('#submit').click()
    - locator('#the-list .row-title').getByText('Offers').waitFor()
    - /wp-admin/edit-tags.php?taxonomy=category
  steps: |
    type: category name = Events => getByRole('textbox', { name: 'Name' })
    type: Slug = events => getByRole('textbox', { name: 'Slug' })
    choose: Parent Category = News => getByLabel('Parent Category')
    type: description = Things happening in the shop => getByRole('textbox', { name: 'Description' })
    add the category => getByRole('button', { name: 'Add New Category' })
    open the Offers category => getByRole('link', { name: '“Offers” (Edit)' })
    tick the box for News => getByRole('checkbox', { name: 'Select News' })
    search categories for off => getByRole('searchbox', { name: 'Search Categories:' })
    sort the table by Count => locator('#posts').getByRole('link', { name: 'Count' }) || locator('tfoot').getByRole('link', { name: 'Count' })
    click the 3 in the Uncategorized row => getByRole('link', { name: '3' })
    go to Tags => getByRole('link', { name: 'Tags' })
    open the category to tag converter => getByRole('link', { name: 'category to tag converter' })
    click the lower Apply button => locator('#doaction2')
    open the Recipes category => none
    attach: category image => none
comments:
  reach:
    - /wp-admin/edit-comments.php
    - locator('#comment-2').getByText('Is this still on?').first().hover()
  steps: |
    approve Bob's comment => locator('#comment-2 .approve').getByText('Approve')
    reply to Bob => locator('#comment-2 .reply button')
    mark "Is this still on?" as spam => locator('#comment-2 .spam').getByText('Spam')
    bin the comment from Bob => locator('#comment-2 .trash').getByText('Trash')
    show pending comments => getByRole('link', { name: 'Pending (1)' })
    open the Spam folder at the top => getByRole('link', { name: 'Spam (0)' })
    tick the comment by A WordPress Commenter => locator('#cb-select-1')
    click View Post under Hello world! => locator('#comment-1 .comments-view-item-link')
    type: comment search = still on => getByRole('searchbox', { name: 'Search Comments:' })
    choose: comment type = Pings => getByLabel('Filter by comment type')
    sort by author => locator('#author').getByRole('link', { name: 'Author' }) || locator('tfoot').getByRole('link', { name: 'Author' })
    open the full Edit screen for Bob's comment => locator('#comment-2 .row-actions .edit a')
    email wapuu@wordpress.example => getByRole('link', { name: 'wapuu@wordpress.example' })
    click View Post => several locator('#comment-1 .comments-view-item-link') || locator('#comment-2 .comments-view-item-link')
    approve Carla's comment => none
    empty the trash => none
new-user:
  reach:
    - /wp-admin/user-new.php
    - locator('#user_login').fill('carla')
    - locator('#email').fill('carla@example.test')
    - locator('#pass-strength-result.strong').waitFor()
  steps: |
    type: Username = cdiaz => getByRole('textbox', { name: 'Username (required)' })
    type: email address = c.diaz@example.test => getByRole('textbox', { name: 'Email (required)' })
    type: First Name = Carla => getByRole('textbox', { name: 'First Name' })
    type: surname = Diaz => getByRole('textbox', { name: 'Last Name' })
    fill in Website with https://example.test => getByRole('textbox', { name: 'Website' })
    generate a password => getByRole('button', { name: 'Generate password' })
    hide the password => getByRole('button', { name: 'Hide password' })
    untick the notification email => getByRole('checkbox', { name: 'Send the new user an email' })
    choose: Role = Author => getByLabel('Role')
    create the user => getByRole('button', { name: 'Add New User' })
    type: new user's password => locator('#pass1')
    go back to All Users => getByRole('link', { name: 'All Users' }) || getByRole('link', { name: 'Users', exact: true })
    type: Phone = 555 0199 => none
    type: Middle Name = Maria => none
users:
  reach:
    - locator('#createusersub').click()
    - locator('#user-2').waitFor()
    - /wp-admin/user-new.php
    - locator('#user_login').fill('bob')
    - locator('#email').fill('bob@example.test')
    - locator('#role').selectOption('editor')
    - locator('#pass-strength-result.strong').waitFor()
    - locator('#createusersub').click()
    - locator('#user-3').waitFor()
    - locator('#user-2 .username strong a').hover()
  steps: |
    add another user => locator('#wpbody-content').getByRole('link', { name: 'Add New' }) || locator('#menu-users').getByRole('link', { name: 'Add New' })
    delete carla => locator('#user-2').getByRole('link', { name: 'Delete' })
    send carla a password reset => locator('#user-2').getByRole('link', { name: 'Send password reset' })
    open bob's profile => getByRole('link', { name: 'bob', exact: true }) || locator('#user-3 .row-actions .edit a')
    tick bob => getByRole('checkbox', { name: 'Select bob' })
    choose: Change role to = Contributor => locator('#new_role') || locator('#new_role2')
    press Change to apply the role => locator('#changeit') || locator('#changeit2')
    list only the editors => getByRole('link', { name: 'Editor (1)' })
    close the "New user created" message => getByRole('button', { name: ' Dismiss this notice.' })
    search for carla => getByRole('searchbox', { name: 'Search Users:' })
    see admin's 3 posts => getByRole('link', { name: 'posts by this author' })
    click Edit user in the notice => getByRole('link', { name: 'Edit user' })
    order the list by email => locator('#email').getByRole('link', { name: 'Email' }) || locator('tfoot').getByRole('link', { name: 'Email' })
    tick the user's checkbox => several getByRole('checkbox', { name: 'Select admin' }) || getByRole('checkbox', { name: 'Select bob' }) || getByRole('checkbox', { name: 'Select carla' })
    delete the user dmitri => none
    suspend bob => none
    show only Authors => none
delete-user:
  reach:
    - /wp-admin/users.php
    - locator('#user-2 .username strong a').hover()
    - locator('#user-2 .submitdelete').click()
    - "getByRole('button', { name: 'Confirm Deletion' }).waitFor()"
  steps: |
    confirm the deletion => getByRole('button', { name: 'Confirm Deletion' })
    yes, delete carla => getByRole('button', { name: 'Confirm Deletion' })
    open my own Profile from the side menu => getByRole('link', { name: 'Profile' })
    collapse the menu => getByRole('button', { name: 'Collapse Main menu' })
    go to Plugins => getByRole('link', { name: 'Plugins' })
    visit the Team Blog site from the top bar => getByRole('link', { name: ' Team Blog' })
    click the speech bubble in the black bar => getByRole('link', { name: '1 Comment in moderation', exact: true })
    pull down the Help tab => getByRole('button', { name: 'Help ' })
    hover over + New => getByRole('link', { name: 'New', exact: true })
    open Appearance => getByRole('link', { name: 'Appearance' })
    choose: Attribute all content to = admin => none
    click Cancel => none
general-settings:
  reach:
    - /wp-admin/options-general.php
  steps: |
    type: Site Title = Shop News => getByRole('textbox', { name: 'Site Title' })
    change the tagline to "Fresh every day" => getByRole('textbox', { name: 'Tagline' })
    type: admin email = office@example.test => getByRole('textbox', { name: 'Administration Email Address' })
    let anyone register => getByRole('checkbox', { name: 'Anyone can register' })
    choose: default role for new users = Contributor => getByLabel('New User Default Role')
    choose: time zone = Lisbon => getByLabel('Timezone')
    choose: Date Format = Y-m-d => locator('input[name=date_format][value="Y-m-d"]')
    pick the 24-hour time format => locator('input[name=time_format][value="H:i"]')
    start the week on Sunday => getByLabel('Week Starts On')
    save the changes => getByRole('button', { name: 'Save Changes' })
    type: custom date format = j M Y => getByRole('textbox', { name: 'Custom date format:' })
    open the Permalinks settings => getByRole('link', { name: 'Permalinks' })
    go to Reading => getByRole('link', { name: 'Reading' })
    select Custom => several getByRole('radio', { name: 'Custom: enter a custom date' }) || getByRole('radio', { name: 'Custom: enter a custom time' })
    choose: Currency = Euro => none
    attach: Site Icon => none
discussion-settings:
  reach:
    - /wp-admin/options-discussion.php
  steps: |
    stop people from submitting comments on new posts => getByRole('checkbox', { name: 'Allow people to submit' })
    tick "Users must be registered and logged in to comment" => getByRole('checkbox', { name: 'Users must be registered and' })
    type: days before comments close = 30 => getByRole('spinbutton', { name: 'days' })
    choose: levels deep = 3 => getByLabel('levels deep')
    type: comments per page = 25 => getByRole('spinbutton', { name: 'top level comments per page' })
    untick the email for when anyone posts a comment => getByRole('checkbox', { name: 'Anyone posts a comment' })
    require comments to be manually approved => getByRole('checkbox', { name: 'Comment must be manually' })
    type: number of links that holds a comment = 4 => getByRole('spinbutton', { name: 'Hold a comment in the queue' })
    type: Disallowed Comment Keys = casino => getByRole('textbox', { name: 'When a comment contains any of these words in its content, author name, URL, email, IP address, or browser’s user agent string, it will be put in the Trash. One word or IP address per line. It will match inside words, so “press” will match “WordPress”.', exact: true })
    turn on Show Avatars => getByRole('checkbox', { name: 'Show Avatars' })
    click Save Changes at the bottom => getByRole('button', { name: 'Save Changes' })
    open the moderation queue => getByRole('link', { name: 'moderation queue' })
    choose: comments at the top of each page = newer => getByLabel('Comments should be displayed')
    type: Comment Moderation words = discount => getByRole('textbox', { name: 'When a comment contains any of these words in its content, author name, URL, email, IP address, or browser’s user agent string, it will be held in the moderation queue. One word or IP address per line. It will match inside words, so “press” will match “WordPress”.', exact: true })
    tick Enable CAPTCHA => none
    email me whenever a user registers => none
pages-screen-options:
  reach:
    - /wp-admin/edit.php?post_type=page
    - locator('#show-settings-link').click()
    - locator('#screen-options-apply').waitFor()
  steps: |
    hide the Author column => getByRole('checkbox', { name: 'Author' })
    type: items per page = 50 => getByRole('spinbutton', { name: 'Number of items per page:' })
    choose: View mode = Extended view => getByRole('radio', { name: 'Extended view' })
    apply the screen options => getByLabel('Screen Options Tab').getByRole('button', { name: 'Apply' })
    close the Screen Options panel => getByRole('button', { name: 'Screen Options ' })
    untick Comments under Columns => getByRole('checkbox', { name: 'Comments' })
    open Sample Page => getByRole('link', { name: '“Sample Page” (Edit)' })
    show the drafts => getByRole('link', { name: 'Draft (1)' })
    tick the Privacy Policy page => getByRole('checkbox', { name: 'Select Privacy Policy' })
    add a new page => locator('#wpbody-content').getByRole('link', { name: 'Add New' }) || locator('#menu-pages').getByRole('link', { name: 'Add New' })
    click Search Pages => getByRole('button', { name: 'Search Pages' })
    choose: Bulk actions under the table = Edit => locator('#bulk-action-selector-bottom')
    tick the Tags column => none
    open the About Us page => none
public-post:
  reach:
    - /?p=1
  steps: |
    type: comment = Thanks for the update => getByRole('textbox', { name: 'Comment *' })
    post the comment => getByRole('button', { name: 'Post Comment' })
    reply to the existing comment => getByRole('link', { name: 'Reply to A WordPress Commenter' })
    edit this post => getByRole('link', { name: ' Edit Post' }) || getByRole('link', { name: 'Edit Hello world!' })
    edit the comment by A WordPress Commenter => getByRole('link', { name: 'Edit', exact: true })
    see other posts in Uncategorized => getByRole('link', { name: 'Uncategorized' })
    click the author's name under the post => getByRole('link', { name: 'admin', exact: true })
    log out => getByRole('link', { name: 'Log out?' })
    click Customize => getByRole('link', { name: ' Customize' })
    click the magnifier in the top bar => getByRole('textbox', { name: 'Search' })
    go to the home page through the TEAM BLOG heading => locator('#masthead').getByRole('link', { name: 'Team Blog' })
    like this post => none
    type: Your name = Bob => none

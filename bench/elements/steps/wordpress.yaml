# Model-labelled. Each line is "step => target"; examples.ts explains targets.
login:
  plain: |
    type: username = admin => textbox: Username or*
    type: password => textbox: Password
    log in => button: Log In
    tick: Remember Me => checkbox: Remember Me
    show the password => button: Show password
  paraphrased: |
    sign in => button: Log In
    type: email = admin@example.test => textbox: Username or*
    I forgot my password => link: Lost your password?
  unanswerable: |
    register
dashboard:
  plain: |
    go to Posts => link: Posts
    click Plugins in the sidebar => link: Plugins
    open Comments => link: Comments*
    go to the permalinks settings => link: Permalinks
    click Add New under Users => link: Add New @ user-new
    add a new post => link: Add New @ Posts || link: Post
    log out => link: Log Out
    visit the site => link: Visit Site
    approve Bob's comment => button: Approve @ From Bob
    type: title = Ideas => textbox: Title
    save the draft => button: Save Draft
    open Screen Options => button: Screen Options
  paraphrased: |
    go to the site preferences => link: Settings
    respond to the comment from Bob => button: Reply @ From Bob
    see the members => link: Users
    sign off => link: Log Out
    create a user => link: Add New @ user-new
    open the media library => link: Library
    change my profile => link: Edit Profile
    hide the welcome panel => link: Dismiss
    see the installed extensions => link: Plugins
  unanswerable: |
    go to Products
    approve Carla's comment
    click Move down
posts:
  plain: |
    click Add New => link: Add New @ main post-new || link: Add New @ Posts
    open Opening hours => link: Opening hours
    edit the Summer sale post => link: Edit @ Summer sale
    click Trash for Summer sale => link: Trash @ Summer sale
    trash "Hello world!" => link: Trash @ Hello world
    view the Opening hours post => link: View @ Opening hours
    quick edit Opening hours => button: Quick Edit @ Opening hours
    tick: Hello world! => checkbox: Select Hello world!
    choose: bulk action = Move to Trash => select: Select bulk action
    click Apply => button: Apply
    type: search = hours => textbox: Search Posts
    click Search Posts => button: Search Posts
    sort by date => link: Date
    choose: category = Uncategorized => select: Filter by category
    show the published posts => link: Published*
    tick: select all => checkbox: Select All
  paraphrased: |
    remove "Opening hours" => link: Trash @ Opening hours
    revise Summer sale => link: Edit @ Summer sale
    delete the Summer sale post => link: Trash @ Summer sale
    move Opening hours to the trash => link: Trash @ Opening hours
    write a new post => link: Add New @ Posts
    change the hello world article => link: Edit @ Hello world
    bin the summer post => link: Trash @ Summer sale
    choose: month = December 2026 => select: Filter by date
    run the search => button: Search Posts
  unanswerable: |
    tick: Autumn sale
    duplicate the Spring sale post
    delete the Winter sale post
    click Trash
    restore Summer sale
    publish the post
    edit Closing hours
comments:
  plain: |
    approve the comment from Bob => button: Approve @ Bob
    reply to Bob => button: Reply @ Bob
    mark Bob's comment as spam => button: Spam @ Bob
    unapprove the comment on Hello world! => button: Unapprove @ Hello world
    show the pending comments => link: Pending*
    type: search comments = sale => textbox: Search Comments
    tick: Bob's comment => checkbox: Select comment @ Bob
  paraphrased: |
    answer Bob's comment => button: Reply @ Bob
    delete the comment by Bob => button: Trash @ Bob
    accept the pending comment from Bob => button: Approve @ Bob
    see the junk comments => link: Spam*
  unanswerable: |
    approve the comment from Dana
    forward Bob's comment
tags:
  plain: |
    type: name = Offers => textbox: Name
    type: slug = offers => textbox: Slug
    type: description = Deals => textbox: Description
    click Add New Tag => button: Add New Tag
    go to Categories => link: Categories
  paraphrased: |
    create the tag => button: Add New Tag
    type: tag name = Offers => textbox: Name
  unanswerable: |
    delete the Offers tag
    choose: parent = None
new user:
  plain: |
    type: username = carla => textbox: Username*
    type: email = carla@example.test => textbox: Email*
    type: first name = Carla => textbox: First Name
    choose: role = Editor => select: Role
    generate a password => button: Generate password
    tick: send user notification => checkbox: Send the new user*
    click the Add New User button => button: Add New User
  paraphrased: |
    type: forename = Carla => textbox: First Name
    create the account => button: Add New User
    type: family name = Diaz => textbox: Last Name
    type: URL = https://example.test => textbox: Website
    choose: permission level = Author => select: Role
    submit the form => button: Add New User
  unanswerable: |
    type: company = Acme
settings:
  plain: |
    type: site title = Shop news => textbox: Site Title
    type: tagline = All the news => textbox: Tagline
    tick: anyone can register => checkbox: Anyone can register
    choose: timezone = Oslo => select: Timezone
    choose: week starts on = Sunday => select: Week Starts On
    save changes => button: Save Changes
    go to Reading => link: Reading
  paraphrased: |
    type: blog name = Shop news => textbox: Site Title
    type: slogan = All the news => textbox: Tagline
    type: admin email = a@example.test => textbox: Administration Email Address
    choose: time zone = Oslo => select: Timezone
    choose: first day of the week = Sunday => select: Week Starts On
    save the settings => button: Save Changes
  unanswerable: |
    choose: currency = EUR
    reset the settings
profile:
  plain: |
    type: nickname = Ada => textbox: Nickname*
    choose: admin color scheme = Ocean => radio: Ocean
    tick: disable the visual editor => checkbox: Disable the visual editor*
    set a new password => button: Set New Password
    update the profile => button: Update Profile
  paraphrased: |
    type: biography = Editor => textbox: Biographical Info
    choose: colours = Midnight => radio: Midnight
    save => button: Update Profile
  unanswerable: |
    tick: enable the visual editor
    type: birthday = 3 May
welcome:
  plain: |
    close the dialog => button: Close dialog
    close the welcome guide => button: Close dialog
    click Next => button: Next
    type: title = Winter hours => textbox: Add title
  paraphrased: |
    dismiss the pop-up => button: Close dialog
  unanswerable: |
    click Previous
editor:
  plain: |
    type: title = Winter hours => textbox: Add title
    click Publish => button: Publish
    publish the post => button: Publish
    save the draft => button: Save draft
    open the Categories panel => button: Categories
    tick: stick to the top of the blog => checkbox: Stick to*
    choose: post format = Gallery => select: Post Format
  paraphrased: |
    type: headline = Winter hours => textbox: Add title
    insert a block => button: Add block || button: Toggle block inserter
    change the visibility => button: Public
  unanswerable: |
    unpublish the post
    schedule the newsletter

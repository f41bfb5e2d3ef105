# Model-labelled from screenshots.
login:
  reach:
    - /admin/login/
  steps: |
    type: username = admin => getByRole('textbox', { name: 'Username*' })
    type: password => getByRole('textbox', { name: 'Password*' })
    tick Remember me => getByRole('checkbox', { name: 'Remember me' })
    log in => getByRole('button', { name: 'Sign in' })
    use the link for a forgotten password => getByRole('link', { name: 'Forgotten password?' })
    sign in with Google => none
dashboard:
  reach:
    - getByLabel('Username').fill('admin')
    - locator('#id_password').fill('sample-pass-123')
    - >-
      getByRole('button', { name: 'Sign in' }).click()
    - >-
      getByRole('button', { name: 'Settings' }).waitFor()
  steps: |
    search all pages for picnic => getByRole('textbox', { name: 'Search term' })
    open Summer picnic from the recent edits => getByRole('link', { name: 'Summer picnic', exact: true })
    click the three dots on the Winter lights trail row => getByRole('row', { name: 'Winter lights trail Current' }).getByLabel('Actions')
    go to Snippets => getByRole('link', { name: 'Snippets' })
    open the image library => getByRole('link', { name: 'Images', exact: true }) || getByRole('link', { name: 'Images created in Riverside Gardens' })
    expand Reports in the sidebar => getByRole('button', { name: 'Reports' })
    collapse the sidebar with the arrow at its top => getByRole('button', { name: 'Toggle sidebar' })
    open the Account link under my name => getByRole('link', { name: 'Account', exact: true })
    click the little pencil on the profile picture => getByRole('link', { name: 'Edit account avatar' })
    read the editor guide => getByRole('link', { name: 'Wagtail 8.1.1 editor guide' })
    fold away Your most recent edits => getByRole('button', { name: 'Toggle section' })
    open the admin menu in the bottom left corner => getByRole('button', { name: 'admin' })
    click the LIVE badge of Pond closed for repairs => getByRole('link', { name: 'Current page status: live' }).nth(1)
    open Christmas market in the recent edits => none
    go to Forms in the sidebar => none
    click the three dots next to the draft => several getByRole('row', { name: 'Summer picnic menu Current' }).getByLabel('Actions') || getByRole('row', { name: 'Summer picnic Current page' }).getByLabel('Actions')
pages menu:
  reach:
    - >-
      getByRole('button', { name: 'Pages', exact: true }).click()
    - locator('.c-page-explorer__item').first().waitFor()
  steps: |
    click Home in the panel that slid out => getByRole('link', { name: 'Home English' })
    edit the Home page with the pencil => getByRole('link', { name: 'Edit \'Home\'' })
    click the arrow to the right of Home to see what is under it => getByRole('link', { name: 'View child pages of \'Home\'' })
    click Pages at the top of the dark panel => getByRole('link', { name: 'Pages', exact: true })
    switch to Documents in the left menu => getByRole('link', { name: 'Documents', exact: true })
    open Help => getByRole('button', { name: 'Help (2 new items in this' })
    click the bird logo => getByRole('link', { name: 'Dashboard' })
    click the pencil next to Blog => none
news:
  reach:
    - /admin/pages/4/
    - getByText('Summer picnic menu').first().waitFor()
  steps: |
    add a page under News with the plus by the heading => getByRole('link', { name: 'Add child page' })
    open the three-dot menu beside the News heading => getByRole('button', { name: 'Actions' })
    search for beehives in this section => getByRole('textbox', { name: 'Search term' })
    open the filters => getByRole('button', { name: 'Show filters' })
    click the i icon at the top => getByRole('button', { name: 'Toggle status' })
    view the history of News (the clock icon) => getByRole('link', { name: 'History' })
    select all the pages => getByRole('checkbox', { name: 'Select all' })
    sort by title => getByRole('link', { name: 'Title' })
    order the list by Status => getByRole('link', { name: 'Status', exact: true })
    open Spring plant sale => getByRole('link', { name: 'Spring plant sale', exact: true })
    edit the article about the new beehives => getByRole('link', { name: 'New beehives arrive', description: 'Edit this page' })
    tick Summer picnic => getByRole('checkbox', { name: 'Select', description: 'Summer picnic', exact: true })
    open the ... menu for Spring plant sale results => getByRole('button', { name: 'More options for \'Spring plant sale results\'' })
    view Winter lights trail on the live site => getByRole('link', { name: 'Current page status: live' }).first()
    click LIVE in the top right corner => getByRole('link', { name: 'Visible to all. Visit the' })
    open Summer plant sale => none
    go to page 2 => none
    sort by the Author column => none
    tick the draft page => several getByRole('checkbox', { name: 'Select', description: 'Summer picnic menu' }) || getByRole('checkbox', { name: 'Select', description: 'Summer picnic', exact: true })
row menu:
  reach:
    - >-
      getByRole('button', { name: "More options for 'Autumn plant sale'" }).click()
    - >-
      getByRole('link', { name: /Unpublish/ }).first().waitFor()
  steps: |
    choose Edit from the menu => getByRole('link', { name: 'Edit' })
    View live => getByRole('link', { name: 'View live' })
    pick Add child page in the open menu => getByText('Add child page')
    move the page => getByRole('link', { name: 'Move' })
    duplicate it => getByRole('link', { name: 'Copy' })
    click Delete => getByRole('link', { name: 'Delete' })
    take Autumn plant sale offline with Unpublish => getByRole('link', { name: 'Unpublish' })
    open History from the dropdown => getByText('History', { exact: true })
    click Sort menu order => getByRole('link', { name: 'Sort menu order' })
    tick the box to the left of Autumn plant sale => getByRole('checkbox', { name: 'Select', description: 'Autumn plant sale' })
    open the Pond closed for repairs page => getByRole('link', { name: 'Pond closed for repairs', description: 'Edit this page' })
    choose Archive from the menu => none
    click Export as PDF => none
edit page:
  reach:
    - /admin/pages/12/edit/
    - locator('.public-DraftEditor-content').waitFor()
    - >-
      getByRole('button', { name: 'More actions' }).click()
  steps: |
    type: page title = Autumn bulb sale => getByRole('textbox', { name: 'Title*' })
    type: Intro = Bulbs, shrubs and trees => getByRole('textbox', { name: 'Intro' })
    type: Body = Gates open at ten. => getByRole('region', { name: 'Body' }).getByRole('textbox')
    publish the page => getByRole('button', { name: 'Publish' })
    click Unpublish => getByRole('link', { name: 'Unpublish' })
    send it to the moderators for approval => getByRole('button', { name: 'Submit to Moderators approval' })
    save it as a draft => getByRole('button', { name: 'Save draft' })
    switch to the Promote tab => getByRole('tab', { name: 'Promote' })
    open the three dots next to Omar Fenwick => getByRole('button', { name: 'Actions', description: 'Omar Fenwick' })
    preview the page with the phone icon => getByRole('button', { name: 'Toggle preview' })
    open the comments (speech bubble) => getByRole('button', { name: 'Toggle comments' })
    click the glasses icon => getByRole('button', { name: 'Toggle checks' })
    Collapse all => getByRole('button', { name: 'Collapse all' })
    collapse the Body section => getByRole('button', { name: 'Toggle section', description: 'Body' })
    type: Subtitle = This weekend only => none
    open the Gallery tab => none
    attach: Hero image => none
    click the three dots => several getByRole('navigation', { name: 'Actions', exact: true }).getByRole('button', { name: 'Actions' }) || getByRole('button', { name: 'Actions', description: 'Omar Fenwick' })
promote:
  reach:
    - /admin/pages/5/edit/
    - >-
      getByRole('tab', { name: 'Promote' }).click()
  steps: |
    type: Slug = about => getByRole('textbox', { name: 'Slug*' })
    type: title tag = About Riverside Gardens => getByRole('textbox', { name: 'Title tag' })
    type: meta description = Who we are and what we grow => getByRole('textbox', { name: 'Meta description' })
    tick Show in menus => getByRole('checkbox', { name: 'Show in menus' })
    go back to the Content tab => getByRole('tab', { name: 'Content' })
    click the arrow next to Save draft => getByRole('button', { name: 'More actions' })
    press Save draft => getByRole('button', { name: 'Save draft' })
    open the page's status panel with the i icon => getByRole('button', { name: 'Toggle status' })
    fold up the For site menus section => getByRole('button', { name: 'Toggle section', description: 'For site menus' })
    open the ... menu next to About us => getByRole('button', { name: 'Actions', exact: true })
    see the live page => getByRole('link', { name: 'Visible to all. Visit the' })
    show the breadcrumbs with the arrow left of the page name => getByRole('button', { name: 'Toggle breadcrumbs' })
    type: Meta keywords = garden, visit => none
    tick Hide from search engines => none
    choose: Language = French => none
delete page:
  reach:
    - /admin/pages/14/delete/
  steps: |
    confirm the deletion => getByRole('button', { name: 'Yes, delete it' })
    click No, don't delete it => getByRole('link', { name: 'No, don\'t delete it' })
    unpublish the page instead => getByRole('link', { name: 'unpublish the page' })
    see where this page is referenced => getByRole('link', { name: 'This article page is' })
    open Settings => getByRole('button', { name: 'Settings' })
    tick Also delete subpages => none
    move it to the archive instead => none
search:
  reach:
    - /admin/pages/search/?q=plant
  steps: |
    type: the search box at the top right = pond => getByRole('textbox', { name: 'Search term' })
    under Other searches, click Documents => locator('#listing-results').getByRole('link', { name: 'Documents' })
    run the same search on Users => getByRole('link', { name: 'Users' })
    try Images in the Other searches bar => locator('#listing-results').getByRole('link', { name: 'Images' })
    narrow the results to Article page => getByRole('link', { name: 'Article page (3)' })
    open the result Spring plant sale results => getByRole('link', { name: 'Spring plant sale results', exact: true })
    open the first result => getByRole('link', { name: 'Autumn plant sale', description: 'Edit this page' })
    click the parent of Autumn plant sale => getByRole('link', { name: 'News' }).first()
    sort the results by when they were updated => getByRole('link', { name: 'Updated' })
    open the three-dot menu of Spring plant sale => getByRole('button', { name: 'More options for \'Spring plant sale\'' })
    select every result => getByRole('checkbox', { name: 'Select all' })
    filter the page types to Standard page => none
    open Winter plant sale => none
    open the spring article => several getByRole('link', { name: 'Spring plant sale', exact: true }) || getByRole('link', { name: 'Spring plant sale results', exact: true })
authors:
  reach:
    - /admin/snippets/home/author/
    - >-
      getByRole('row', { name: /Tom Alder/ }).getByRole('checkbox').check()
  steps: |
    add a new author => getByRole('link', { name: 'Add author' })
    open Nora Quill => getByRole('link', { name: 'Nora Quill' })
    tick Nora Quinlan too => getByRole('checkbox', { name: 'Select', description: 'Nora Quinlan' })
    untick Tom Alder => getByRole('checkbox', { name: 'Select', description: 'Tom Alder' })
    delete the selected snippet => getByRole('link', { name: 'Delete selected snippets' })
    sort by job title => getByRole('link', { name: 'Job title' })
    open the beekeeper's record => getByRole('link', { name: 'Omar Fenwick' })
    click the dots on Priya Holt's row => getByRole('button', { name: 'More options for \'Priya Holt\'' })
    check the box for lmarsh@example.test => getByRole('checkbox', { name: 'Select', description: 'Lena Marsh' })
    select all authors => getByRole('columnheader', { name: 'Select row' }).getByRole('checkbox', { name: 'Select all' }) || getByRole('region', { name: 'Bulk actions' }).getByLabel('Select all')
    click the Email column heading => getByRole('link', { name: 'Email' })
    open Nora => several getByRole('link', { name: 'Nora Quill' }) || getByRole('link', { name: 'Nora Quinlan' })
    tick Tom Holt => none
    click Publish in the bar at the bottom => none
images:
  reach:
    - /admin/images/
  steps: |
    click Add an image => getByRole('link', { name: 'Add an image' })
    search the images for rose => getByRole('textbox', { name: 'Search term' })
    choose: sort order = Oldest => getByLabel('Sort by')
    switch to list view => getByRole('radio', { name: 'List layout' }) || locator('label:has(input[name=layout][value=list])')
    click the filter icon beside the search box => getByRole('button', { name: 'Show filters' })
    open the Glasshouse picture => getByRole('link', { name: 'Glasshouse' })
    click the Rose arch thumbnail => getByRole('link', { name: 'Rose arch' })
    edit Main gate => getByRole('link', { name: 'Main gate' })
    tick the Orchard image => getByRole('checkbox', { name: 'Select', description: 'Orchard' })
    select the checkbox on Rose garden => getByRole('checkbox', { name: 'Select', description: 'Rose garden' })
    open the Pages menu => getByRole('button', { name: 'Pages' })
    open the Herb garden image => none
    add a video => none
    open the rose photo => several getByRole('link', { name: 'Rose arch' }) || getByRole('link', { name: 'Rose garden' })
image:
  reach:
    - /admin/images/3/
  steps: |
    type: Title = Lily pond in June => getByRole('textbox', { name: 'Title*' })
    type: description = Water lilies seen from the bridge => getByRole('textbox', { name: 'Description' })
    choose: Collection = Plants => getByLabel('Collection*')
    type: Tags = water => getByRole('textbox').nth(3)
    attach: Change image file => getByRole('button', { name: 'File*' })
    save the image => getByRole('button', { name: 'Save' })
    remove the focal area => getByRole('button', { name: 'Remove focal area' })
    check where the image is used => getByRole('link', { name: 'Used 0 times' })
    open Lily_pond.png => getByRole('link', { name: 'Lily_pond.png' })
    click the three dots at the top => getByRole('button', { name: 'Actions' })
    go back to Images using the sidebar => getByRole('link', { name: 'Images' })
    type: Photographer = Lena Marsh => none
    rotate the image => none
documents:
  reach:
    - /admin/documents/
    - >-
      getByRole('row', { name: /Volunteer rota/ }).getByRole('checkbox').check()
  steps: |
    upload a new document => getByRole('link', { name: 'Add a document' })
    open Price list => getByRole('link', { name: 'Price list', exact: true })
    download schools-v2.txt => getByRole('link', { name: 'schools-v2.txt' })
    tick Volunteer handbook => getByRole('checkbox', { name: 'Select', description: 'Volunteer handbook' })
    deselect the rota => getByRole('checkbox', { name: 'Select', description: 'Volunteer rota' })
    tag the selected document => getByRole('link', { name: 'Add tags to the selected' })
    click Add to collection => getByRole('link', { name: 'Add selected documents to' })
    press the red Delete button => getByRole('link', { name: 'Delete selected documents' })
    see the usage of Site map => getByRole('link', { name: 'Used 0 times' }).nth(3)
    sort by creation date => getByRole('link', { name: 'Created' })
    type: document search = policy => getByRole('textbox', { name: 'Search term' })
    download the Dog policy file => getByRole('link', { name: 'dogs.txt' })
    show the filter options => getByRole('button', { name: 'Show filters' })
    tick Price list for groups => none
    sort by file size => none
    tick the volunteer document => several getByRole('checkbox', { name: 'Select', description: 'Volunteer handbook' }) || getByRole('checkbox', { name: 'Select', description: 'Volunteer rota' })
users:
  reach:
    - /admin/users/
    - >-
      getByRole('button', { name: 'Settings' }).click()
    - >-
      getByRole('link', { name: 'Redirects' }).waitFor()
  steps: |
    open Redirects => getByRole('link', { name: 'Redirects' })
    go to Groups => getByRole('link', { name: 'Groups' })
    click Workflows => getByRole('link', { name: 'Workflows' })
    pick Workflow tasks from the Settings menu => getByRole('link', { name: 'Workflow tasks' })
    manage the collections => getByRole('link', { name: 'Collections' })
    Sites => getByRole('link', { name: 'Sites' })
    add a user => getByRole('link', { name: 'Add a user' })
    search the users for quinlan => getByRole('textbox', { name: 'Search term' })
    open the three-dot menu for ofenwick => getByRole('button', { name: 'More options for \'ofenwick\'' })
    sort by last login => getByRole('link', { name: 'Last login' })
    click the Access level heading => getByRole('link', { name: 'Access level' })
    open Locales in the Settings menu => none
    open the three-dot menu for jsmith => none
new user:
  reach:
    - /admin/users/new/
    - getByLabel('Username').fill('ibirch')
  steps: |
    type: Username = ivy.birch => getByRole('textbox', { name: 'Username*' })
    type: e-mail address = ibirch@example.test => getByRole('textbox', { name: 'Email*' })
    type: First name = Ivy => getByRole('textbox', { name: 'First Name*' })
    type: surname = Birch => getByRole('textbox', { name: 'Last Name*' })
    type: Password => getByRole('textbox', { name: 'Password*' })
    type: Password confirmation => getByRole('textbox', { name: 'Password confirmation*' })
    open the Roles tab => getByText('Roles ()') || getByText('Roles', { exact: true })
    click the Account tab => getByRole('tab', { name: 'Account' })
    create the user => getByRole('button', { name: 'Create' })
    type: Phone number = 555 0142 => none
    tick Send a welcome email => none
    type: Middle name = Rose => none
page chooser:
  reach:
    - /admin/redirects/add/
    - >-
      getByRole('button', { name: 'Choose a page' }).click()
    - >-
      getByRole('dialog').getByRole('link', { name: 'Home', exact: true }).first().waitFor()
  steps: |
    choose the Home page => getByRole('link', { name: 'Home' })
    search for Membership in the dialog => getByRole('textbox', { name: 'Search term' })
    click the green arrow to see the pages inside Home => getByRole('link', { name: 'Explore' })
    close the dialog => getByRole('button', { name: 'Close' })
    click the LIVE label on the Home row => getByRole('link', { name: 'Current page status: live' })
    switch to External link => none
    go to the next page of the list => none

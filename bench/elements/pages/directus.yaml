# Model-labelled from screenshots.
login:
  reach:
    - /admin/login
    - "getByRole('button', { name: 'Sign In' }).waitFor()"
  steps: |
    type: email = admin@example.com => getByRole('textbox', { name: 'Email' })
    type: password => getByRole('textbox', { name: 'Password' })
    sign in => getByRole('button', { name: 'Sign In' })
    click the Forgot Password link => getByRole('link', { name: 'Forgot Password' })
    log me in => getByRole('button', { name: 'Sign In' })
    put nora.quill@example.com in the Email box => getByRole('textbox', { name: 'Email' })
    sign in with Google => none
    tick Remember me => none
articles:
  reach:
    - getByPlaceholder('Email').fill('admin@example.com')
    - getByPlaceholder('Password').fill('sample-pass-123')
    - "getByRole('button', { name: 'Sign In' }).click()"
    - getByText('Gift guide').waitFor()
  steps: |
    open Caring for wool => getByRole('row', { name: 'check_box_outline_blank Caring for wool In review Omar Reed April 7th,' }) || getByRole('cell', { name: 'Caring for wool' })
    open the Spring sale article => getByRole('row', { name: 'check_box_outline_blank Spring sale Published Nora Quill March 3rd,' }) || getByRole('cell', { name: 'Spring sale', exact: true })
    open the article by Priya Stone => getByRole('row', { name: 'check_box_outline_blank Holiday opening hours Published Priya Stone December' }) || getByRole('cell', { name: 'Holiday opening hours' })
    tick Gift guide => locator('tr:nth-child(7) > .select > .v-checkbox')
    select all the articles => getByRole('row', { name: 'check_box_outline_blank Title' }).getByRole('checkbox')
    add a new article => getByRole('link', { name: 'add' })
    click the magnifying glass => getByRole('button', { name: 'search' })
    open the filter => getByRole('button', { name: 'filter_list' })
    bookmark this view => getByRole('button', { name: 'bookmark' })
    click the Author column heading => getByRole('button', { name: 'Author arrow_drop_down' }) || getByRole('columnheader', { name: 'Author arrow_drop_down' })
    expand Layout Options => getByRole('button', { name: 'layers Layout Options' })
    open Import / Export => getByRole('button', { name: 'import_export Import / Export' })
    go to Suppliers => getByRole('link', { name: 'local_shipping Suppliers' })
    open the settings with the cog => getByRole('link', { name: 'settings' })
    click the bell => getByRole('button', { name: 'notifications' })
    open the Caring article => several getByRole('row', { name: 'check_box_outline_blank Caring for leather Published Omar Reed January 13th,' }) || getByRole('row', { name: 'check_box_outline_blank Caring for wool In review Omar Reed April 7th,' })
    open Summer sale => none
    go to the Orders collection => none
selected-products:
  reach:
    - /admin/content/products
    - "locator('tr', { hasText: 'Leather Belt' }).getByRole('checkbox').click()"
    - "locator('tr', { hasText: 'Floor Lamp' }).getByRole('checkbox').click()"
    - "getByRole('button', { name: 'delete', exact: true }).waitFor()"
  steps: |
    delete the selected products => getByRole('button', { name: 'delete' })
    click the pencil to edit the ticked items => getByRole('button', { name: 'edit' })
    also tick Desk Lamp => getByRole('checkbox', { name: 'check_box_outline_blank' }).nth(5)
    untick Leather Belt => getByRole('row', { name: 'check_box Leather Belt Draft 38' }).getByRole('checkbox')
    check the box next to Canvas Tote Large => getByRole('row', { name: 'check_box_outline_blank Canvas Tote Large Published 32' }).getByRole('checkbox')
    select the retired product => locator('tr:nth-child(9) > .select > .v-checkbox') || getByRole('row', { name: 'check_box_outline_blank Wool' })
    tick the box in the header row => getByRole('checkbox', { name: 'indeterminate_check_box' })
    click the Price heading => getByRole('button', { name: 'Price arrow_drop_down' }) || getByRole('columnheader', { name: 'Price arrow_drop_down' })
    click the round + button at the top => getByRole('link', { name: 'add' })
    open Auto Refresh => getByRole('button', { name: 'sync_disabled Auto Refresh' })
    switch to Articles => getByRole('link', { name: 'article Articles' })
    click the folder icon in the left bar => getByRole('link', { name: 'folder' })
    collapse the left menu with the icon next to Harbour Shop => getByRole('button', { name: 'left_panel_close' })
    tick the Stoneware row => several getByRole('row', { name: 'check_box_outline_blank Stoneware Mug Published 14' }).getByRole('checkbox') || getByRole('checkbox', { name: 'check_box_outline_blank' }).nth(4)
    tick Table Lamp => none
    click the Weight column heading => none
confirm-delete:
  reach:
    - "getByRole('button', { name: 'delete', exact: true }).click()"
    - "getByRole('button', { name: 'Cancel' }).waitFor()"
  steps: |
    confirm the deletion => getByRole('button', { name: 'Delete', exact: true })
    press the red button => getByRole('button', { name: 'Delete', exact: true })
    yes, delete both items => getByRole('button', { name: 'Delete', exact: true })
    cancel => getByRole('button', { name: 'Cancel' })
    keep the items after all => getByRole('button', { name: 'Cancel' })
    click Archive instead => none
    tick Don't ask me again => none
product:
  reach:
    - /admin/content/products/3
    - getByText('Northwick Leather').waitFor()
  steps: |
    type: Name = Leather Card Wallet => getByRole('textbox').first()
    choose: Status = Retired => locator('.v-input.full-width.has-click > .input') || getByPlaceholder('Select an item...')
    type: Price = 49 => getByRole('spinbutton').first()
    change the stock to 30 => getByRole('spinbutton').nth(1)
    click the up arrow in the Stock box => getByRole('button', { name: 'keyboard_arrow_up' }).nth(1)
    lower the price by one with its down arrow => getByRole('button', { name: 'keyboard_arrow_down' }).first()
    clear the supplier with the x => getByRole('button', { name: 'close', exact: true })
    click the pencil next to Northwick Leather => getByRole('button', { name: 'edit', exact: true })
    untick Featured => getByRole('checkbox', { name: 'check_box Enabled' })
    type: Description = Eight card slots. => locator('textarea[type="text"]')
    delete this product => getByRole('button', { name: 'delete' })
    go back to the list with the arrow => getByRole('link', { name: 'arrow_back' })
    show the revisions => getByRole('button', { name: '1 change_history Revisions' })
    open the Comments panel => getByRole('button', { name: 'chat_bubble_outline Comments' })
    expand Shares => getByRole('button', { name: 'share Shares chevron_left' })
    type: SKU = LW-100 => none
    choose: Category = Accessories => none
    type: Sale price = 39 => none
pick-supplier:
  reach:
    - getByText('Northwick Leather').click()
    - getByText('Dune Paper').waitFor()
  steps: |
    select Alder Ceramics => getByRole('row', { name: 'radio_button_unchecked Alder' }) || getByRole('row', { name: 'radio_button_unchecked Alder' }).getByRole('checkbox') || getByRole('cell', { name: 'Alder Ceramics' })
    pick Northwick Textiles => getByRole('row', { name: 'radio_button_unchecked Northwick Textiles Leeds Greta Holm 555-' }) || getByRole('row', { name: 'radio_button_unchecked Northwick Textiles Leeds Greta Holm 555-' }).getByRole('checkbox') || getByRole('cell', { name: 'Northwick Textiles' })
    choose the supplier in Lyon => getByRole('row', { name: 'radio_button_unchecked Copper' }) || getByRole('row', { name: 'radio_button_unchecked Copper' }).getByRole('checkbox') || getByRole('cell', { name: 'Copper Finch' }) || getByRole('cell', { name: 'Lyon' })
    click the radio button for Dune Paper => getByRole('checkbox', { name: 'radio_button_unchecked' }).nth(4) || getByRole('row', { name: 'radio_button_unchecked Dune' })
    pick the one whose contact is Felix Roos => getByRole('row', { name: 'radio_button_unchecked Brightside Lamps Ghent Felix Roos 555-' }) || getByRole('row', { name: 'radio_button_unchecked Brightside Lamps Ghent Felix Roos 555-' }).getByRole('checkbox') || getByRole('cell', { name: 'Brightside Lamps' }) || getByRole('cell', { name: 'Felix Roos' })
    close the drawer => locator('#dialog-outlet').getByRole('button', { name: 'close' })
    click the search icon in the Select Item panel => getByRole('button', { name: 'search' })
    filter the suppliers => getByRole('button', { name: 'filter_list' })
    click the City heading => getByRole('button', { name: 'City arrow_drop_down' }) || getByRole('columnheader', { name: 'City arrow_drop_down' })
    add a column with the plus at the end of the header row => getByRole('button', { name: 'add' })
    select Northwick Paper => none
    pick the supplier in Madrid => none
export:
  reach:
    - /admin/content/suppliers
    - getByText('Dune Paper').waitFor()
    - getByText('Import / Export').click()
    - "getByRole('button', { name: 'Export Items' }).click()"
    - getByText('Export Location').waitFor()
  steps: |
    choose: Format = JSON => locator('.input').first() || locator('.v-drawer .v-select input').nth(0)
    type: Limit = 100 => getByRole('spinbutton', { name: 'Unlimited' })
    choose: Export Location = File Library => locator('div:nth-child(3) > .v-menu > .v-menu-activator > .v-input > .input') || locator('.v-drawer .v-select input').nth(1)
    sort by Name in the Sort Field drop-down => locator('div:nth-child(7) > .v-menu > .v-menu-activator > .v-input > .input') || getByPlaceholder('Select a Field')
    set the sort direction to Sort Descending => locator('.field.half-right > .v-menu > .v-menu-activator > .v-input > .input') || locator('.v-drawer .v-select input').nth(3)
    type: Full-Text Search = Northwick => getByRole('textbox', { name: 'Search' })
    add a filter => getByRole('button', { name: 'Add Filter expand_more' })
    remove Phone from the fields => getByRole('button', { name: 'close', exact: true }).nth(4)
    click the x next to City => getByRole('button', { name: 'close' }).nth(4)
    add another field to the export => getByRole('button', { name: 'Add Field expand_more' })
    start the download => getByRole('button', { name: 'download', exact: true })
    close the export panel => getByRole('button', { name: 'close' }).nth(2)
    type: File name = suppliers => none
    choose: Delimiter = Semicolon => none
    remove Email from the list of fields => none
users:
  reach:
    - /admin/users
    - getByText('priya.stone@example.com').waitFor()
  steps: |
    open Nora Quill => getByRole('row', { name: 'check_box_outline_blank -- Nora Quill nora.quill@example.com Senior Editor' }) || getByRole('cell', { name: 'Nora', exact: true }) || getByRole('cell', { name: 'Quill', exact: true }) || getByRole('cell', { name: 'nora.quill@example.com' })
    open lena.marsh@example.com => getByRole('row', { name: 'check_box_outline_blank -- Lena Marsh lena.marsh@example.com Warehouse' }) || getByRole('cell', { name: 'Lena' }).nth(2) || getByRole('cell', { name: 'Marsh', exact: true }) || getByRole('cell', { name: 'lena.marsh@example.com' })
    tick Priya Stone => locator('tr:nth-child(6) > .select > .v-checkbox')
    select Lena Frost's checkbox => getByRole('row', { name: 'check_box_outline_blank -- Lena Frost lena.frost@example.com Editor' }).getByRole('checkbox')
    show the suspended users => getByRole('link', { name: 'group_off Suspended Users' })
    view All Users => getByRole('link', { name: 'folder_shared All Users' })
    click the Editor role on the left => getByRole('button', { name: 'supervised_user_circle Editor' })
    show only the Senior Editor role => getByRole('button', { name: 'supervised_user_circle Senior' })
    create a new user => getByRole('link', { name: 'add', exact: true })
    invite someone with the person-plus icon => getByRole('button', { name: 'person_add' })
    click the Last Name heading => getByRole('button', { name: 'Last Name arrow_drop_down' }) || getByRole('columnheader', { name: 'Last Name arrow_drop_down' })
    go back to Content with the cube icon => getByRole('link').nth(3)
    open my own profile at the bottom left => getByRole('link', { name: 'account_circle' })
    open Lena => several getByRole('row', { name: 'check_box_outline_blank -- Lena Frost lena.frost@example.com Editor' }) || getByRole('row', { name: 'check_box_outline_blank -- Lena Marsh lena.marsh@example.com Warehouse' })
    open Omar Stone => none
    show the Deleted Users => none
user:
  reach:
    - getByText('omar.reed@example.com').click()
    - "getByText('Location', { exact: true }).waitFor()"
    - "getByText('Editor', { exact: true }).nth(1).waitFor()"
  steps: |
    type: First Name = Omari => getByRole('textbox').first()
    change the surname to "Reed-Hall" => getByRole('textbox').nth(1)
    type: Email = omar@example.com => getByRole('textbox').nth(2)
    type: Password => getByRole('textbox').nth(3)
    click the Avatar box to pick a picture => getByRole('button', { name: 'folder_open No File Selected' })
    type: Location = Bristol => getByRole('textbox').nth(4)
    type: job title = Copywriter => getByRole('textbox').nth(5)
    fill in Description with Writes the care guides => locator('textarea[type="text"]')
    choose: Language = German => locator('.v-input.full-width.has-click > .input').first() || locator('.field', { has: page.getByText('Language', { exact: true }) }).locator('input')
    turn off email notifications => getByRole('checkbox', { name: 'check_box Enabled' })
    choose: Status = Suspended => locator('div:nth-child(22) > .interface > .v-menu > .v-menu-activator > .v-input > .input') || locator('.field', { has: page.getByText('Status', { exact: true }) }).locator('input')
    delete this user => getByRole('button', { name: 'delete' })
    click the archive box icon => getByRole('button', { name: 'archive' })
    expand Information on the right => getByRole('button', { name: 'info Information chevron_left' })
    return to the User Directory => getByRole('link', { name: 'arrow_back' }) || getByRole('link', { name: 'User Directory' }) || getByRole('link', { name: 'people_alt' })
    type: Phone = 555-0100 => none
    type: Confirm Password => none
field-menu:
  reach:
    - /admin/settings/data-model/products
    - "locator('.field-select', { hasText: 'price' }).getByRole('button', { name: 'more_vert' }).click()"
    - getByText('Duplicate Field').waitFor()
  steps: |
    click Edit Field => getByRole('link', { name: 'edit Edit Field' })
    duplicate the field => getByRole('button', { name: 'content_copy Duplicate Field' })
    hide the field on the detail page => getByRole('button', { name: 'visibility_off Hide Field on' })
    make it full width => getByRole('button', { name: 'border_right Full Width' })
    choose Fill Width => getByRole('button', { name: 'aspect_ratio Fill Width' })
    delete the price field => getByRole('button', { name: 'delete Delete Field' })
    open the three-dot menu for stock => getByRole('button', { name: 'more_vert' }).nth(4)
    open the status field => getByText('status Dropdown')
    create a field => getByRole('link', { name: 'Create Field' })
    type: Note = Everything we sell => getByRole('textbox', { name: 'A description of this' })
    type: Color = #2ECDA7 => getByRole('textbox', { name: 'Choose a color...' })
    remove the Shopping Bag icon => getByRole('button', { name: 'close', exact: true })
    tick Singleton => getByRole('checkbox', { name: 'check_box_outline_blank Treat' })
    click Quarter Width => none
    open the weight field => none
roles:
  reach:
    - /admin/settings/roles
    - getByText('Warehouse').waitFor()
  steps: |
    open the Editor role => getByRole('row', { name: 'supervised_user_circle Editor' }) || getByRole('cell', { name: 'Editor', exact: true })
    open Senior Editor => getByRole('row', { name: 'supervised_user_circle Senior' }) || getByRole('cell', { name: 'Senior Editor' })
    click Public => getByRole('row', { name: 'public Public -- -- Controls' }) || getByRole('cell', { name: 'Public', exact: true })
    open the last role in the list => getByRole('row', { name: 'supervised_user_circle Warehouse 2 --' }) || getByRole('cell', { name: 'Warehouse' })
    add a role => getByRole('link', { name: 'add' })
    click the search icon => getByRole('button', { name: 'search' })
    go to Access Policies => getByRole('link', { name: 'admin_panel_settings Access' })
    open Data Model => getByRole('link', { name: 'database Data Model' })
    go to Flows => getByRole('link', { name: 'bolt Flows' })
    click Translations in the side menu => getByRole('link', { name: 'translate Translations' })
    see the installed extensions => getByRole('link', { name: 'category Extensions' })
    open the Insights chart icon => getByRole('link', { name: 'insights' })
    open the Junior Editor role => none
    go to Webhooks => none
settings:
  reach:
    - /admin/settings/project
    - getByText('File Library').waitFor()
  steps: |
    type: Project Name = Harbour Store => getByRole('textbox', { name: 'My project...' }).first()
    type: Project Descriptor = Staff only => getByRole('textbox', { name: 'My project...' }).nth(1)
    enter https://shop.example.test as the project URL => getByRole('textbox', { name: 'https://example.com', exact: true })
    choose: Default Language = French => locator('.v-input.full-width.has-click > .input').first() || locator('.field', { has: page.getByText('Default Language', { exact: true }) }).locator('input')
    edit the project owner with the pencil => getByRole('button', { name: 'edit', exact: true }) || getByRole('button', { name: 'admin@example.com edit' })
    tick Visual Editor in the module bar => getByRole('button', { name: 'check_box_outline_blank' }).first()
    untick File Library => getByRole('button', { name: 'check_box' }).nth(3)
    hide the Insights module by unticking it => getByRole('button', { name: 'check_box' }).nth(4)
    add a link to the module bar => getByRole('button', { name: 'Add Link' })
    type: Auth Login Attempts = 5 => getByRole('spinbutton', { name: 'Unlimited' })
    enable user registration => getByRole('checkbox', { name: 'check_box_outline_blank' }).first()
    open Appearance => getByRole('link', { name: 'palette Appearance' })
    go to Bookmarks => getByRole('link', { name: 'bookmark Bookmarks' })
    click Create New => several getByRole('button', { name: 'Create New' }).first() || getByRole('button', { name: 'Create New' }).nth(1) || getByRole('button', { name: 'Create New' }).nth(2) || getByRole('button', { name: 'Create New' }).nth(3)
    choose: Time zone = UTC => none
    tick Calendar in the module bar => none
new-dashboard:
  reach:
    - /admin/insights
    - getByRole('table').getByText('Stock levels').waitFor()
    - "getByRole('button', { name: 'add', exact: true }).click()"
    - "getByRole('button', { name: 'Cancel' }).waitFor()"
  steps: |
    type: Dashboard Name = Refunds => getByRole('textbox', { name: 'Dashboard Name' })
    type: Note = Checked every Friday => getByRole('textbox', { name: 'Note' })
    type "#6644FF" into the colour box => getByRole('textbox', { name: 'Choose a color...' })
    open the colour palette => getByRole('button', { name: 'palette' })
    click the eyedropper => getByRole('button', { name: 'colorize' })
    clear the icon with the x => getByRole('button', { name: 'close', exact: true })
    click Space Dashboard to pick another icon => getByRole('textbox', { name: 'Space Dashboard' }) || getByRole('button', { name: 'space_dashboard' })
    cancel the dialog => getByRole('button', { name: 'Cancel' })
    type: Owner = Nora => none
    tick Share with everyone => none
new-article:
  reach:
    - /admin/content/articles/+
    - locator('main input').first().fill('Autumn colours')
  steps: |
    type: Title = Autumn colours for the home => getByRole('textbox').first()
    set the status to Draft => locator('.v-input.full-width.has-click > .input') || getByPlaceholder('Select an item...')
    type: Author = Lena Frost => getByRole('textbox').nth(2)
    open the calendar for Publish Date => getByRole('button', { name: 'today' })
    type: Tags = seasons => getByRole('textbox', { name: 'Add a tag and press Enter...' })
    write "Rust, ochre and moss." in the Summary => locator('textarea[type="text"]')
    save the article => getByRole('button', { name: 'check' })
    click the purple tick => getByRole('button', { name: 'check' })
    open the three dots beside the save button => getByRole('button', { name: 'more_vert' })
    go back without saving => getByRole('link', { name: 'arrow_back' }) || getByRole('link', { name: 'Articles', exact: true }) || getByRole('link', { name: 'article Articles' })
    click the question mark for help => getByRole('link', { name: 'help' })
    type: Subtitle = New for October => none
    attach: Cover image => none
    choose: Expiry Date = 2025-12-01 => none
status-menu:
  reach:
    - locator('main .v-select .v-input').click()
    - getByText('In review').waitFor()
  steps: |
    pick Published => getByRole('button', { name: 'Published' })
    click Draft in the open list => getByRole('button', { name: 'Draft' })
    select the In review option => getByRole('button', { name: 'In review' })
    take the first option in the drop-down => getByRole('button', { name: 'Published' })
    go to Products in the sidebar => getByRole('link', { name: 'shopping_bag Products' })
    pick Archived => none
    click Scheduled in the list => none

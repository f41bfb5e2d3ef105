# Model-labelled from screenshots.
login:
  reach:
    - /login
    - getByRole('button',{name:'Login',exact:true}).waitFor()
  steps: |
    type: email = admin@example.test => getByRole('textbox', { name: 'Email Address / Username' })
    type: password => getByRole('textbox', { name: 'Password' })
    click Forgotten your password? => getByRole('link', { name: 'Forgotten your password?' })
    choose: language = German => getByRole('combobox')
    log in => getByRole('button', { name: 'Login' })
    tick Remember me => none
    create an account => none
welcome:
  reach:
    - locator('[name=email]').fill('admin@example.test')
    - locator('[name=password]').fill('sample-pass-123')
    - getByRole('button',{name:'Login',exact:true}).click()
    - locator('.file-entry:has(.file-name:text-is("Servers"))').waitFor()
    - getByText('Add New Server').waitFor()
  steps: |
    expand Servers => locator('.file-entry:has(.file-name:text-is("Servers")) .directory-toggle') || locator('.file-entry:has(.file-name:text-is("Servers")) .file-label') || locator('.file-entry:has(.file-name:text-is("Servers"))')
    open the File menu => getByRole('button', { name: 'File' })
    click Object in the top bar => locator('[data-test="app-menu-bar"]').getByRole('button', { name: 'Object' })
    open Tools => getByRole('button', { name: 'Tools' })
    open the account menu at the top right => locator('[data-test="loggedin-username"]')
    add a new server => locator('div').filter({ hasText: /^Add New Server$/ })
    click Configure pgAdmin => locator('div').filter({ hasText: /^Configure pgAdmin$/ })
    click the gear at the bottom left => getByRole('button', { name: 'Preferences' })
    open the Properties tab => locator('[id$="-tab-id-properties"]') || locator('[id$="-tab-id-properties"]').getByRole('tab', { name: 'Properties Close' })
    switch to Statistics => locator('[id$="-tab-id-statistics"]') || locator('[id$="-tab-id-statistics"]').getByRole('tab', { name: 'Statistics Close' })
    close the Processes tab => locator('[id$="-tab-id-processes"] > .drag-initiator > .MuiBox-root > .MuiButtonBase-root')
    click the funnel above the tree => getByRole('button', { name: 'Filter Objects' })
    open the PostgreSQL documentation => getByRole('link', { name: 'PostgreSQL Documentation' })
    get community support => getByRole('link', { name: 'Community Support' })
    click the three dots at the right of the tabs => getByRole('button', { name: 'More' })
    open the Edit menu => none
    open the Reports tab => none
databases:
  reach:
    - locator('.file-entry:has(.file-name:text-is("Servers")) .directory-toggle').click()
    - locator('.file-entry:has(.file-name:text-is("Databases")) .directory-toggle').click()
    - locator('.file-entry:has(.file-name:text-is("shop_old"))').waitFor()
    - locator('.file-entry:has(.file-name:text-is("Databases"))').click()
    - getByText('Properties',{exact:true}).click()
    - getByText('Refreshed nightly').waitFor()
    - getByText('Server connected.').waitFor({state:'hidden'})
  steps: |
    tick shop_old in the list => getByRole('checkbox', { name: 'Select Row' }).nth(3)
    tick the database that alice owns => getByRole('checkbox', { name: 'Select Row' }).nth(1)
    select the checkbox of the live web shop => getByRole('checkbox', { name: 'Select Row' }).nth(2)
    check the shop_staging row => getByRole('checkbox', { name: 'Select Row' }).nth(4)
    tick all the databases => getByRole('checkbox', { name: 'Select All Rows' })
    search for staging => getByRole('textbox', { name: 'Search' })
    expand shop in the tree => locator('.file-entry:has(.file-name:text-is("shop")) .directory-toggle') || locator('.file-entry:has(.file-name:text-is("shop")) .file-label') || locator('.file-entry:has(.file-name:text-is("shop"))')
    right-click reporting in the tree => locator('.file-entry:has(.file-name:text-is("reporting")) .file-label') || locator('.file-entry:has(.file-name:text-is("reporting"))')
    expand Login/Group Roles => locator('.file-entry:has(.file-name:text-is("Login/Group Roles")) .directory-toggle') || locator('.file-entry:has(.file-name:text-is("Login/Group Roles")) .file-label') || locator('.file-entry:has(.file-name:text-is("Login/Group Roles"))')
    select Tablespaces => locator('.file-entry:has(.file-name:text-is("Tablespaces")) .file-label') || locator('.file-entry:has(.file-name:text-is("Tablespaces"))')
    collapse Databases => locator('.file-entry:has(.file-name:text-is("Databases")) .directory-toggle') || locator('.file-entry:has(.file-name:text-is("Databases")) .file-label') || locator('.file-entry:has(.file-name:text-is("Databases"))')
    click the Main server => locator('.file-entry:has(.file-name:text-is("Main")) .file-label') || locator('.file-entry:has(.file-name:text-is("Main"))')
    go back to the Dashboard tab => locator('[id$="-tab-id-dashboard"]') || locator('[id$="-tab-id-dashboard"]').getByRole('tab', { name: 'Dashboard Close' })
    tick shop_test => none
    expand the Backup server => none
new-database:
  reach:
    - locator('.file-entry:has(.file-name:text-is("Databases"))').click({button:'right'})
    - getByRole('menuitem',{name:'Create'}).click()
    - getByRole('menuitem',{name:'Database...'}).click()
    - locator('input[name=name]').fill('archive')
  steps: |
    type: Database = archive_2025 => getByRole('textbox', { name: 'Database' })
    type: database name = ledger => getByRole('textbox', { name: 'Database' })
    type: OID = 20000 => getByRole('textbox', { name: 'OID' })
    choose: Owner = alice => locator('.dock-fbox').getByRole('combobox').first() || locator('.dock-fbox').getByRole('combobox').first().locator('xpath=ancestor::div[contains(@class,"-control")][1]')
    type: Comment = Closed orders => getByRole('textbox', { name: 'Comment' })
    open the Definition tab => locator('[data-test="Definition"]')
    go to Security => locator('[data-test="Security"]')
    show the Parameters => locator('[data-test="Parameters"]')
    click Advanced => locator('[data-test="Advanced"]')
    open the SQL tab in the dialog => locator('[data-test="SQL"]')
    save the new database => getByRole('button', { name: 'Save' })
    reset the form => getByRole('button', { name: 'Reset' })
    close the dialog => locator('[data-test="Close"]') || locator('.dock-panel.dock-style-dialogs > .dock > .dock-bar > .dock-nav > .dock-extra-content > .MuiBox-root > .MuiButtonBase-root')
    click the question mark => locator('[data-test="dialog-help"]')
    open the Replication tab => none
    click Save and add another => none
role:
  reach:
    - locator('.dock-fbox').getByRole('button',{name:'Close'}).last().click()
    - locator('button:text-is("Yes")').click()
    - locator('.file-entry:has(.file-name:text-is("Login/Group Roles")) .directory-toggle').click()
    - locator('.file-entry:has(.file-name:text-is("bob"))').click({button:'right'})
    - getByRole('menuitem',{name:'Properties...'}).click()
    - getByRole('tab',{name:'Privileges',exact:true}).click()
    - getByText('Can login?').last().waitFor()
  steps: |
    turn off Can login? in the dialog => getByTestId('Privileges').getByRole('switch', { name: 'Can login?' })
    make bob a superuser => getByTestId('Privileges').getByRole('switch', { name: 'Superuser?' })
    let him create roles => getByTestId('Privileges').getByRole('switch', { name: 'Create roles?' })
    switch on Create databases in the dialog => getByTestId('Privileges').getByRole('switch', { name: 'Create databases?' })
    stop him inheriting rights from the parent roles => getByTestId('Privileges').getByRole('switch', { name: 'Inherit rights from the' })
    allow streaming replication and backups => getByTestId('Privileges').getByRole('switch', { name: 'Can initiate streaming' })
    enable Bypass RLS => getByTestId('Privileges').getByRole('switch', { name: 'Bypass RLS?' })
    go to the dialog's General tab => locator('[data-test="General"]')
    open the Membership tab => locator('[data-test="Membership"]')
    click the Definition tab => locator('[data-test="Definition"]')
    click the Close button at the bottom of the dialog => locator('[data-test="Close"]')
    select intern_2024 in the tree => locator('.file-entry:has(.file-name:text-is("intern_2024")) .file-label') || locator('.file-entry:has(.file-name:text-is("intern_2024"))')
    right-click shop_app => locator('.file-entry:has(.file-name:text-is("shop_app")) .file-label') || locator('.file-entry:has(.file-name:text-is("shop_app"))')
    turn on Create tablespaces => none
    open the Sessions tab => none
    select the role dave => none
table-menu:
  reach:
    - locator('.dock-fbox').getByRole('button',{name:'Close'}).last().click()
    - locator('.file-entry:has(.file-name:text-is("Login/Group Roles")) .directory-toggle').click()
    - locator('.file-entry:has(.file-name:text-is("shop")) .directory-toggle').click()
    - locator('.file-entry:has(.file-name:text-is("Schemas")) .directory-toggle').click()
    - locator('.file-entry:has(.file-name:text-is("Tables")) .directory-toggle').click()
    - locator('.file-entry:has(.file-name:text-is("orders_import"))').waitFor()
    - getByText('Database connected.').waitFor({state:'hidden'})
    - locator('.file-entry:has(.file-name:text-is("orders_import"))').click({button:'right'})
    - getByRole('menuitem',{name:'Properties...'}).waitFor()
  steps: |
    count the rows => getByRole('menuitem', { name: 'Count Rows' })
    hover over Create => getByRole('menuitem', { name: 'Create ❯' })
    click Drop => getByRole('menuitem', { name: 'Drop Alt + Shift + D' })
    drop the table with cascade => getByRole('menuitem', { name: 'Drop (Cascade)' })
    refresh the table => getByRole('menuitem', { name: 'Refresh... F5' })
    restore it => getByRole('menuitem', { name: 'Restore...' })
    back up this table => getByRole('menuitem', { name: 'Backup...' })
    choose Import/Export Data => getByRole('menuitem', { name: 'Import/Export Data...' })
    reset its statistics => getByRole('menuitem', { name: 'Reset Statistics' })
    draw the ERD for the table => getByRole('menuitem', { name: 'ERD For Table' })
    open the Scripts submenu => getByRole('menuitem', { name: 'Scripts ❯' })
    point at Truncate => getByRole('menuitem', { name: 'Truncate ❯' })
    go to View/Edit Data => getByRole('menuitem', { name: 'View/Edit Data ❯' })
    pick Query Tool from the menu => getByRole('menuitem', { name: 'Query Tool Alt + Shift + Q' })
    choose Properties... at the bottom of the menu => getByRole('menuitem', { name: 'Properties... Alt + Shift + E' })
    click Rename => none
    duplicate the table => none
confirm:
  reach:
    - getByRole('menuitem').filter({hasText:/^(Drop|Delete)(?!.*Cascade)/}).click()
    - getByText('Are you sure').waitFor()
  steps: |
    confirm the drop => getByText('Drop', { exact: true })
    click the red button => getByText('Drop', { exact: true })
    click Cancel => getByText('Cancel')
    keep the table => getByText('Cancel') || locator('.Modal-titleBar > .MuiBox-root > button')
    close the question with the X => locator('.Modal-titleBar > .MuiBox-root > button')
    tick Don't ask again => none
    type: table name = orders_import => none
columns:
  reach:
    - locator('button').filter({hasText:/^(Cancel|No)$/}).click()
    - locator('.file-entry:has(.file-name:text-is("customers"))').click({button:'right'})
    - getByRole('menuitem',{name:'Properties...'}).click()
    - getByRole('tab',{name:'Columns',exact:true}).click()
    - locator('input[value=city]').waitFor()
  steps: |
    add a column with the plus => getByTestId('columns').locator('[data-test="add-row"]')
    edit the city column => locator('[data-test="expand-row"]').nth(2)
    click the pencil next to name => locator('[data-test="expand-row"]').nth(1)
    delete the email column => locator('[data-test="delete-row"]').nth(3)
    click the bin in the city row => locator('[data-test="delete-row"]').nth(2)
    turn on Not NULL for email => locator('input[name="attnotnull"]').nth(3)
    switch off Not NULL for the name column => locator('input[name="attnotnull"]').nth(1)
    make city a primary key => locator('input[name="is_primary_key"]').nth(2)
    choose: data type of city = character varying => locator('#undefined-autocomplete').nth(2) || locator('#undefined-autocomplete').nth(2).locator('xpath=ancestor::div[contains(@class,"-control")][1]')
    type: Default for city = 'Leeds' => locator('input[name="defval"]').nth(2)
    change the column name email to "email_address" => getByTitle('email').locator('input[name="name"]')
    choose: Inherited from table(s) = public.suppliers => locator('.dock-fbox').getByRole('combobox').first() || locator('.dock-fbox').getByRole('combobox').first().locator('xpath=ancestor::div[contains(@class,"-control")][1]')
    open the Constraints tab => locator('[data-test="constraints"]')
    go to Partitions => locator('[data-test="partition"]')
    delete the column => several locator('[data-test="delete-row"]').first() || locator('[data-test="delete-row"]').nth(1) || locator('[data-test="delete-row"]').nth(2) || locator('[data-test="delete-row"]').nth(3)
    choose: Data type = bigint => several getByTitle('integer').locator('#undefined-autocomplete') || getByTitle('integer').locator('#undefined-autocomplete').locator('xpath=ancestor::div[contains(@class,"-control")][1]') || locator('#undefined-autocomplete').nth(1) || locator('#undefined-autocomplete').nth(1).locator('xpath=ancestor::div[contains(@class,"-control")][1]') || locator('#undefined-autocomplete').nth(2) || locator('#undefined-autocomplete').nth(2).locator('xpath=ancestor::div[contains(@class,"-control")][1]') || locator('#undefined-autocomplete').nth(3) || locator('#undefined-autocomplete').nth(3).locator('xpath=ancestor::div[contains(@class,"-control")][1]')
    delete the phone column => none
    turn on Unique for email => none
tools-menu:
  reach:
    - locator('.dock-fbox').getByRole('button',{name:'Close'}).last().click()
    - getByRole('button',{name:'Tools',exact:true}).click()
    - getByRole('menuitem',{name:'Search Objects'}).waitFor()
  steps: |
    open the ERD Tool => getByRole('menuitem', { name: 'ERD Tool' })
    choose Query Tool in the Tools menu => getByRole('menuitem', { name: 'Query Tool Alt + Shift + Q' })
    start Schema Diff from the menu => getByRole('menuitem', { name: 'Schema Diff' })
    open the Server submenu => getByRole('menuitem', { name: 'Server ❯' })
    click Restore => getByRole('menuitem', { name: 'Restore...' })
    make a backup => getByRole('menuitem', { name: 'Backup...' })
    import data into the table => getByRole('menuitem', { name: 'Import/Export Data...' })
    export the list of servers => getByRole('menuitem', { name: 'Import/Export Servers...' })
    click Import/Export => several getByRole('menuitem', { name: 'Import/Export Data...' }) || getByRole('menuitem', { name: 'Import/Export Servers...' })
    run maintenance => getByRole('menuitem', { name: 'Maintenance...' })
    pick Search Objects in the menu => getByRole('menuitem', { name: 'Search Objects... Alt + Shift' })
    open the storage manager => getByRole('menuitem', { name: 'Storage Manager...' })
    open the Help menu instead => locator('[data-test="app-menu-bar"]').getByRole('button', { name: 'Help' })
    open the Migration Wizard => none
    click Job Scheduler => none
search:
  reach:
    - getByRole('menuitem',{name:'Search Objects'}).click()
    - getByPlaceholder('Type at least 3 characters').fill('orders')
    - keyboard.press('Enter')
    - getByText('matches found').waitFor()
  steps: |
    type: search box = customers => getByRole('searchbox', { name: 'Type at least 3 characters' })
    choose: type = Tables => locator('#undefined-autocomplete') || locator('#undefined-autocomplete').locator('xpath=ancestor::div[contains(@class,"-control")][1]')
    open the All types drop-down => locator('#undefined-autocomplete') || locator('#undefined-autocomplete').locator('xpath=ancestor::div[contains(@class,"-control")][1]')
    press the Search button => locator('[data-test="search"]')
    double-click orders_id_seq => getByRole('gridcell', { name: 'orders_id_seq', exact: true }) || getByRole('gridcell', { name: 'Schemas/public/Sequences/' }) || getByRole('gridcell', { name: 'Sequences', exact: true })
    click the open_orders view => getByRole('gridcell', { name: 'open_orders', exact: true }) || getByRole('gridcell', { name: 'Views', exact: true }) || getByRole('gridcell', { name: 'Schemas/public/Views/' })
    select the primary key in the results => getByRole('gridcell', { name: 'orders_pkey', exact: true }) || getByRole('gridcell', { name: 'Primary Key' }) || getByRole('gridcell', { name: 'Schemas/public/Tables/orders/Constraints/orders_pkey' })
    double-click orders_backup in the results => getByRole('gridcell', { name: 'orders_backup', exact: true }) || getByRole('gridcell', { name: 'Tables' }).nth(4) || getByRole('gridcell', { name: 'Schemas/public/Tables/orders_backup' })
    click the foreign key => getByRole('gridcell', { name: 'orders_customer_id_fkey -> customers', exact: true }) || getByRole('gridcell', { name: 'Foreign Keys' })
    sort by Object name => getByRole('columnheader', { name: 'Object name' })
    click the Object path heading => getByRole('columnheader', { name: 'Object path' })
    close the search window => locator('.dock-panel.dock-style-dialogs > .dock > .dock-bar > .dock-nav > .dock-extra-content > .MuiBox-root > .MuiButtonBase-root')
    click a table in the results => several getByRole('gridcell', { name: 'orders', exact: true }) || getByRole('gridcell', { name: 'orders_backup', exact: true }) || getByRole('gridcell', { name: 'orders_import', exact: true })
    double-click orders_archive => none
    sort the results by owner => none
data:
  reach:
    - locator('.dock-fbox').getByRole('button',{name:'Close'}).last().click()
    - locator('.file-entry:has(.file-name:text-is("products"))').click({button:'right'})
    - getByRole('menuitem',{name:'View/Edit Data'}).click()
    - getByRole('menuitem',{name:'All Rows'}).click()
    - frameLocator('iframe').getByText('Whiteboard').waitFor()
  steps: |
    run the query again with the play button => locator('iframe').contentFrame().getByRole('button', { name: 'Execute script' })
    open Query History => locator('iframe').contentFrame().locator('[id$="-tab-id-history"]') || locator('iframe').contentFrame().locator('[id$="-tab-id-history"]').getByRole('tab', { name: 'Query History' })
    show the Messages tab => locator('iframe').contentFrame().locator('[id$="-tab-id-messages"]') || locator('iframe').contentFrame().locator('[id$="-tab-id-messages"]').getByRole('tab', { name: 'Messages' })
    go to Notifications => locator('iframe').contentFrame().locator('[id$="-tab-id-notifications"]') || locator('iframe').contentFrame().locator('[id$="-tab-id-notifications"]').getByRole('tab', { name: 'Notifications' })
    add a row => locator('iframe').contentFrame().getByRole('button', { name: 'Add row' })
    download the results => locator('iframe').contentFrame().getByRole('button', { name: 'Save results to file' })
    click the graph icon above the results => locator('iframe').contentFrame().getByRole('button', { name: 'Graph Visualiser' })
    double-click the price of the Stapler => locator('iframe').contentFrame().getByRole('gridcell', { name: '7.80' })
    double-click the Notebook's stock => locator('iframe').contentFrame().getByRole('gridcell', { name: '240' })
    click the Whiteboard cell => locator('iframe').contentFrame().getByRole('gridcell', { name: 'Whiteboard' })
    select row 2 by its number => locator('iframe').contentFrame().getByRole('gridcell', { name: '2' }).nth(1)
    click the price column heading => locator('iframe').contentFrame().getByRole('columnheader', { name: 'price numeric (8,2)' })
    choose: No limit = 100 rows => locator('iframe').contentFrame().getByRole('combobox')
    type "check prices" into the Scratch Pad => locator('iframe').contentFrame().getByRole('textbox', { name: 'Scratch Pad' })
    close the Scratch Pad => locator('iframe').contentFrame().getByRole('button', { name: 'Close' })
    click the expand arrows => several locator('iframe').contentFrame().getByRole('button', { name: 'Maximise' }).first() || locator('iframe').contentFrame().getByRole('button', { name: 'Maximise' }).nth(1) || locator('iframe').contentFrame().getByRole('button', { name: 'Maximise' }).nth(2)
    double-click the price of the Monitor => none
    click the supplier column heading => none
preferences:
  reach:
    - getByRole('button',{name:'File',exact:true}).click()
    - getByRole('menuitem',{name:'Preferences'}).click()
    - getByText('Show system objects?').waitFor()
  steps: |
    turn off Auto-expand sole children => getByRole('switch', { name: 'browser:display:auto_expand_sole_children' })
    switch off Confirm on close or refresh => getByRole('switch', { name: 'browser:display:confirm_on_refresh_close' })
    stop it confirming before Close/Reset in the properties dialog => getByRole('switch', { name: 'browser:display:confirm_on_properties_close' })
    hide shared servers => getByRole('switch', { name: 'browser:display:hide_shared_server' })
    type: Object explorer tree state saving interval = 60 => getByRole('textbox', { name: 'browser:display:' })
    turn Show column data type off => getByRole('switch', { name: 'browser:display:show_column_datatype' })
    untick Show empty object collections => getByRole('switch', { name: 'browser:display:show_empty_coll_nodes' })
    show system objects => getByRole('switch', { name: 'browser:display:show_system_objects' })
    turn on Show template databases => getByRole('switch', { name: 'browser:display:show_user_defined_templates' })
    search the preferences for theme => getByRole('textbox', { name: 'Search' })
    reset all the preferences => getByRole('button', { name: 'Reset all preferences' })
    open Refresh rates under Dashboards => getByText('Refresh rates', { exact: true })
    go to User Interface => getByText('User Interface', { exact: true })
    click SQL formatting => getByText('SQL formatting', { exact: true })
    open the CSV/TXT Output settings => getByText('CSV/TXT Output', { exact: true })
    open the Printing section => none
    click Proxy under Miscellaneous => none
users:
  reach:
    - getByText('admin@example.test (internal)').click()
    - getByRole('menuitem',{name:'User Management'}).click()
    - getByText('carol@example.test').first().waitFor()
  steps: |
    add a user with the + button => getByRole('button', { name: 'Create User' })
    refresh the user list => getByRole('button', { name: 'Refresh' })
    search for carol => getByRole('textbox', { name: 'Search' })
    edit alice@example.test => locator('[data-test="expand-row"]').nth(3)
    click the pencil for bob.oncall@example.test => locator('[data-test="expand-row"]').nth(2)
    delete carol => locator('[data-test="delete-row"]').first()
    click the bin next to bob@example.test => locator('[data-test="delete-row"]').nth(1)
    edit the administrator => locator('[data-test="expand-row"]').nth(4)
    open the Roles tab => getByRole('tab', { name: 'Roles' })
    go to Permissions => getByRole('tab', { name: 'Permissions' })
    click the pencil => several locator('[data-test="expand-row"]').first() || locator('[data-test="expand-row"]').nth(1) || locator('[data-test="expand-row"]').nth(2) || locator('[data-test="expand-row"]').nth(3) || locator('[data-test="expand-row"]').nth(4)
    delete dave@example.test => none
    open the Groups tab => none
    export the users => none

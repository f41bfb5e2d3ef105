# Model-labelled from screenshots.
login:
  reach:
    - /
    - getByLabel('Username:').waitFor()
  steps: |
    type: username = admin => getByRole('textbox', { name: 'Username:' })
    type: Password => getByRole('textbox', { name: 'Password:' })
    sign in => getByRole('button', { name: 'Log in' })
    choose: Language = Deutsch => getByLabel('Language')
    click the question mark beside Log in => getByRole('link', { name: 'Documentation' })
    click Forgot password => none
    type: Server = localhost => none
home:
  reach:
    - getByLabel('Username:').fill('admin')
    - getByLabel('Password:').fill('sample-pass-123')
    - "getByRole('button', { name: 'Log in' }).click()"
    - getByText('Appearance settings').waitFor()
  steps: |
    open the Databases tab => getByRole('link', { name: 'Databases Databases' })
    go to User accounts => getByRole('link', { name: 'User accounts User accounts' })
    change my password => getByRole('link', { name: 'Change password Change' })
    choose: Theme = Bootstrap => getByLabel('Theme', { exact: true })
    view all the themes => getByRole('button', { name: 'View all' })
    choose: connection collation = utf8mb4_bin => getByLabel('Server connection collation:')
    log out with the door icon under the logo => getByRole('link', { name: 'Log out' })
    open the helpdesk database in the sidebar => getByRole('link', { name: 'helpdesk' })
    expand old_blog with its plus sign => getByRole('link', { name: 'Expand/Collapse' }).nth(3)
    click New at the top of the tree => getByRole('link', { name: 'New', description: 'New', exact: true })
    find out why the configuration storage is not set up => getByRole('link', { name: 'Find out why' })
    open the More menu => getByRole('button', { name: 'More' })
    show the recent tables => getByRole('button', { name: 'Recent' })
    check the server's status => getByRole('link', { name: 'Status Status' })
    open the Backups tab => none
    open the new_blog database => none
    choose: Font size = 120% => none
databases:
  reach:
    - /index.php?route=/server/databases
    - getByPlaceholder('Database name').waitFor()
  steps: |
    type: Database name = archive => getByRole('textbox', { name: 'Database name' })
    choose: collation for the new database = latin1_bin => getByLabel('Collation')
    create the database => getByRole('button', { name: 'Create' })
    tick old_blog => getByRole('checkbox', { name: 'old_blog' })
    select all the databases => getByRole('checkbox', { name: 'Check all' }) || getByText('Check all')
    drop the ticked databases => getByRole('button', { name: 'Drop Drop' })
    search for shop => getByRole('textbox', { name: 'Search' })
    open shop_staging => getByRole('link', { name: 'shop_staging' })
    check the privileges of helpdesk => getByRole('link', { name: 'Check privileges Check', description: 'Check privileges for database "helpdesk".' })
    sort the list by collation => getByRole('link', { name: 'Collation' })
    turn on the statistics => getByRole('link', { name: 'Enable statistics' })
    click shop in the table => getByRole('link', { name: 'shop', exact: true })
    click the house icon => getByRole('link', { name: 'Home' })
    click Check privileges => several getByRole('link', { name: 'Check privileges Check', description: 'Check privileges for database "helpdesk".' }) || getByRole('link', { name: 'Check privileges Check', description: 'Check privileges for database "information_schema".' }) || getByRole('link', { name: 'Check privileges Check', description: 'Check privileges for database "mysql".' }) || getByRole('link', { name: 'Check privileges Check', description: 'Check privileges for database "old_blog".' }) || getByRole('link', { name: 'Check privileges Check', description: 'Check privileges for database "performance_schema".' }) || getByRole('link', { name: 'Check privileges Check', description: 'Check privileges for database "shop".' }) || getByRole('link', { name: 'Check privileges Check', description: 'Check privileges for database "shop_staging".' }) || getByRole('link', { name: 'Check privileges Check', description: 'Check privileges for database "sys".' })
    tick shop_production => none
    rename the helpdesk database => none
tables:
  reach:
    - /index.php?route=/database/structure&db=shop
    - getByText('7 tables').waitFor()
  steps: |
    browse the orders table => locator('#row_tbl_3').getByRole('link', { name: 'Browse Browse' }) || locator('#row_tbl_3').getByRole('link', { name: 'orders' }) || getByRole('link', { name: 'orders', description: 'Browse', exact: true })
    show the structure of suppliers => locator('#row_tbl_7 > td:nth-child(5) > a') || locator('.last > .block.second > a').first()
    insert a row into products => locator('#row_tbl_6').getByRole('link', { name: 'Insert Insert' })
    empty orders_backup => locator('#row_tbl_4').getByRole('link', { name: 'Empty Empty' })
    click Drop on the coupons line => locator('#row_tbl_1').getByRole('link', { name: 'Drop Drop' })
    star the customers table => locator('#row_tbl_2').getByRole('link', { name: 'Add to Favorites' })
    tick the box for orders_backup_old => locator('#checkbox_tbl_5')
    choose: With selected = Optimize table => getByRole('combobox')
    type: Containing the word = order => getByRole('textbox', { name: 'Containing the word:' })
    type: Table name = returns => getByRole('textbox', { name: 'Table name' })
    type: how many columns = 6 => getByRole('spinbutton', { name: 'Number of columns' })
    press Create under Create new table => getByRole('button', { name: 'Create' })
    open the data dictionary => getByRole('link', { name: 'Data dictionary Data' })
    open the Export tab => getByRole('link', { name: 'Export Export' })
    click Search in the customers row => locator('#row_tbl_2').getByRole('link', { name: 'Search Search' })
    sort the tables by size => getByRole('link', { name: 'Size' })
    drop the invoices table => none
    browse products_backup => none
    open one of the backup tables => several locator('#row_tbl_4').getByRole('link', { name: 'orders_backup' }) || locator('#row_tbl_5').getByRole('link', { name: 'orders_backup_old' }) || getByRole('link', { name: 'orders_backup', description: 'Browse', exact: true }) || getByRole('link', { name: 'orders_backup_old', description: 'Browse' })
drop-confirmation:
  reach:
    - "locator('#row_tbl_5').getByRole('link', { name: 'Drop' }).click()"
    - getByText('Do you really want').waitFor()
  steps: |
    confirm with OK => getByRole('button', { name: 'OK' })
    cancel, we still need that table => getByRole('button', { name: 'Cancel' }) || getByRole('button').filter({ hasText: /^$/ })
    untick Enable foreign key checks => getByRole('checkbox', { name: 'Enable foreign key checks' })
    close the box with the X => getByRole('button').filter({ hasText: /^$/ })
    yes, drop the table => getByRole('button', { name: 'OK' })
    tick Don't ask me again => none
    type: reason for dropping = not needed => none
rows:
  reach:
    - /index.php?route=/sql&db=shop&table=customers&pos=0
    - getByText('Query results operations').waitFor()
  steps: |
    edit Dina Rossi => getByRole('link', { name: 'Edit Edit' }).nth(4)
    delete the row for Ada Marsh => getByRole('link', { name: 'Delete Delete' }).first()
    copy Adam Marsh's row => getByRole('link', { name: 'Copy Copy' }).nth(1)
    tick Fay Linden => locator('#id_rows_to_delete6_left')
    click Edit for the customer with id 6 => getByRole('link', { name: 'Edit Edit' }).nth(5)
    sort by city => getByRole('link', { name: 'city' })
    type: Filter rows = Leeds => getByRole('row', { name: 'Show all Show all | Number of' }).getByPlaceholder('Search this table') || getByRole('row', { name: 'Show all | Number of rows: 25 Filter rows: Sort by key: None', exact: true }).getByPlaceholder('Search this table')
    choose: Number of rows = 100 => getByLabel('Number of rows:') || getByRole('row', { name: 'Show all | Number of rows: 25 Filter rows: Sort by key: None', exact: true }).locator('#sessionMaxRowsSelect')
    delete the selected rows => getByRole('button', { name: 'Delete Delete' })
    export just the ticked rows => getByRole('button', { name: 'Export Export' })
    edit the query inline => getByRole('link', { name: 'Edit inline' })
    show the results as a chart => getByRole('link', { name: 'Display chart Display chart' })
    go back up to the shop database in the breadcrumb => getByRole('link', { name: 'Database: shop' })
    open Extra options => getByRole('button', { name: 'Extra options' })
    add a new row with the Insert tab => getByRole('link', { name: 'Insert Insert' })
    delete the customer called Marsh => several getByRole('link', { name: 'Delete Delete' }).first() || getByRole('link', { name: 'Delete Delete' }).nth(1)
    edit Carla Nyberg => none
    sort by phone number => none
    go to the next page of rows => none
edit-row:
  reach:
    - "getByRole('row', { name: 'Bea Okafor' }).getByRole('link', { name: 'Edit' }).click()"
    - locator('#field_4_3').fill('Cardiff')
  steps: |
    type: name = Bea Okafor-Lee => locator('#field_2_3')
    type: email = bea.o@example.test => locator('#field_3_3')
    replace Cardiff with Swansea => locator('#field_4_3')
    choose: tier = gold => locator('#field_5_3')
    tick Null for city => getByRole('checkbox', { name: 'Use the NULL value for this' })
    choose: function for the name column = UPPER => locator('#field_2_1')
    choose: and then = Edit next row => locator('select[name="after_insert"]')
    switch the Save drop-down to Insert as new row => locator('select[name="submit_type"]')
    click Go to save the row => getByRole('columnheader', { name: 'Go' }).getByRole('button') || locator('#buttonYes')
    preview the SQL first => getByRole('button', { name: 'Preview SQL' })
    reset the form => getByRole('button', { name: 'Reset' })
    type: postcode = CF10 => none
    tick Null for email => none
columns:
  reach:
    - /index.php?route=/table/structure&db=shop&table=suppliers
    - getByText('Row statistics').waitFor()
  steps: |
    change the phone column => getByRole('link', { name: 'Change Change' }).nth(2)
    drop the fax column => getByRole('link', { name: 'Drop Drop' }).nth(3)
    open More on the company line => getByRole('row', { name: 'company 2 varchar(40)' }).locator('#moreActionsButton')
    tick country => getByRole('checkbox', { name: 'country' })
    make the selected columns unique => getByRole('button', { name: 'Unique Unique' })
    type: number of columns to add = 2 => locator('input[name="num_fields"]')
    set the position of the new column to after phone => getByRole('combobox')
    click Go next to Add column(s) => locator('#addColumns').getByRole('button', { name: 'Go' })
    click Go in the Indexes box => locator('#index_div').getByRole('button', { name: 'Go' })
    rename the PRIMARY index => getByRole('link', { name: 'Rename Rename' })
    reorder the columns with Move columns => getByRole('link', { name: 'Move columns Move columns' })
    switch to Relation view => getByRole('link', { name: 'Relation view Relation view' })
    partition the table => getByRole('button', { name: 'Partition table' })
    click Go => several locator('#addColumns').getByRole('button', { name: 'Go' }) || locator('#index_div').getByRole('button', { name: 'Go' })
    change the mobile column => none
    drop the index idx_country => none
table-search:
  reach:
    - /index.php?route=/table/search&db=shop&table=orders
    - getByText('query by example').waitFor()
  steps: |
    type: reference = A-100% => locator('#fieldID_1')
    type: value for customer_id = 3 => locator('#fieldID_2')
    choose: operator for total = > => locator('#ColumnOperator3')
    put 100 in the total box => locator('#fieldID_3')
    choose: status value = shipped => locator('#fieldID_4')
    set the reference operator to NOT LIKE => locator('#ColumnOperator1')
    type: id = 4 => locator('#fieldID_0')
    run the search => getByRole('button', { name: 'Go' })
    open Find and replace => getByRole('link', { name: 'Find and replace Find and' })
    go to Zoom search => getByRole('link', { name: 'Zoom search Zoom search' })
    show the extra search options => getByRole('button', { name: 'Extra options' })
    type: order_date = 2026-05-01 => none
    save this search for later => none
query:
  reach:
    - /index.php?route=/table/sql&db=shop&table=products
    - locator('#sqlqueryform .CodeMirror').waitFor()
  steps: |
    type: SQL query = SELECT sku FROM products => locator('#sqlqueryform .CodeMirror') || locator('#sqlqueryform .CodeMirror textarea')
    run the query => getByRole('button', { name: 'Go' })
    clear the editor => getByRole('button', { name: 'Clear' })
    tidy up the query with Format => getByRole('button', { name: 'Format' })
    click the UPDATE button => getByRole('button', { name: 'UPDATE' })
    click SELECT * => getByRole('button', { name: 'SELECT *' })
    bring back the auto-saved query => getByRole('button', { name: 'Get auto-saved query' })
    tick Rollback when finished => getByRole('checkbox', { name: 'Rollback when finished' })
    keep the query box open by ticking Retain query box => getByRole('checkbox', { name: 'Retain query box' })
    type: Delimiter = // => getByRole('textbox', { name: 'Delimiter' })
    pick price in the list of columns on the right => getByLabel('Columns') || getByLabel('Columns')
    click the << button => getByRole('button', { name: '<<' })
    open the console at the bottom => locator('#pma_console .toolbar.collapsed .console_switch')
    click the REPLACE button => none
    type: Bookmark this SQL query = stock check => none
operations:
  reach:
    - /index.php?route=/table/operations&db=shop&table=coupons
    - getByText('Table options').waitFor()
  steps: |
    type: Rename table to = vouchers => getByRole('textbox', { name: 'Rename table to' })
    type: Table comments = Discount codes => getByRole('textbox', { name: 'Table comments' })
    choose: Storage engine = MyISAM => getByLabel('Storage engine')
    type: AUTO_INCREMENT = 100 => getByRole('spinbutton', { name: 'AUTO_INCREMENT' })
    click Go under Table options => locator('#tableOptionsForm').getByRole('button', { name: 'Go' })
    choose: database to move the table to = shop_staging => locator('#moveTableDatabaseInput')
    type: table name under Copy table to = coupons_copy => locator('#copyTable').getByRole('textbox', { name: 'Table' })
    choose: what to copy = Structure only => getByRole('radio', { name: 'Structure only' })
    tick Switch to copied table => getByRole('checkbox', { name: 'Switch to copied table' })
    press Go in the copy section => locator('input[name="submit_copy"]')
    untick Adjust privileges in the Move table section => locator('#checkbox_privileges_tables_move')
    optimize the table => getByRole('link', { name: 'Optimize table' })
    truncate the table => getByRole('link', { name: 'Empty the table (TRUNCATE)' })
    delete the whole table => getByRole('link', { name: 'Delete the table (DROP)' })
    untick Adjust privileges => several locator('#checkbox_privileges_tables_move') || locator('#checkbox_privileges_table_options') || locator('#checkbox_adjust_privileges')
    click Empty the table => several getByRole('link', { name: 'Empty the table (TRUNCATE)' }) || getByRole('link', { name: 'Empty the table (DELETE FROM)' })
    click Repair table => none
    tick Switch to moved table => none
new-table:
  reach:
    - /index.php?route=/table/create&db=helpdesk
    - locator('#field_3_1').waitFor()
    - "getByRole('link', { name: 'suppliers' }).waitFor()"
  steps: |
    type: Table name = agents => locator('input[name="table"]')
    type: Name in the first row = id => locator('#field_0_1')
    type: name of the second column = login => locator('#field_1_1')
    choose: Type in the second row = VARCHAR => locator('#field_1_2')
    type: Length/Values in row 2 = 40 => locator('#field_1_3')
    tick Null on the last row => locator('#field_3_7')
    choose: Index for the first column = PRIMARY => locator('#field_0_8')
    set the third row's Default to NULL => locator('#field_2_4')
    type: comments for the table = Support staff => locator('input[name="comment"]')
    set the storage engine to Aria => getByLabel('Storage engine')
    choose: Partition by = HASH => getByLabel('Partition by:')
    add one more column with Go => getByRole('button', { name: 'Go' })
    save the new table => getByRole('button', { name: 'Save' })
    open tickets in the tree on the left => getByRole('link', { name: 'tickets' })
    type: Name in the sixth row = notes => none
    click Save as template => none
import:
  reach:
    - /index.php?route=/database/import&db=shop_staging
    - getByText('File to import:').waitFor()
    - "getByRole('link', { name: 'import_mar' }).waitFor()"
  steps: |
    attach: file to import => getByRole('button', { name: 'Browse your computer: (Max: 2' })
    attach: Browse your computer => getByRole('button', { name: 'Browse your computer: (Max: 2' })
    choose: Character set of the file = utf-16 => getByLabel('Character set of the file:')
    choose: Format = CSV => getByLabel('Format', { exact: true })
    turn off the foreign key checks => getByRole('switch', { name: 'Enable foreign key checks' })
    switch off Allow the interruption of an import => getByRole('switch', { name: 'Allow the interruption of an' })
    type: queries to skip = 10 => getByRole('spinbutton', { name: 'Skip this number of queries (' })
    set the compatibility mode to ANSI => getByLabel('SQL compatibility mode:')
    toggle Do not use AUTO_INCREMENT for zero values => getByRole('switch', { name: 'Do not use AUTO_INCREMENT for' })
    start the import with the button at the bottom => getByRole('button', { name: 'Import' })
    open customers under shop_staging in the sidebar => getByRole('link', { name: 'customers' }).nth(1)
    open the Routines tab => getByRole('link', { name: 'Routines Routines' })
    open the products table in the sidebar => several getByRole('link', { name: 'products' }).first() || getByRole('link', { name: 'products' }).nth(1)
    type: URL to import from = http://files.example.test/a.sql => none
    open import_apr => none
accounts:
  reach:
    - /index.php?route=/server/privileges&viewing_mode=server
    - getByText('Remove selected user accounts').waitFor()
    - "getByRole('link', { name: 'import_mar' }).waitFor()"
  steps: |
    add a user account => getByRole('link', { name: 'Add user account Add user' })
    edit the privileges of reporting => getByRole('link', { name: 'Edit privileges Edit' }).nth(4) || getByRole('link', { name: 'reporting' })
    lock intern2 => getByRole('row', { name: 'intern2 localhost Yes USAGE' }).getByRole('button')
    unlock mariadb.sys => getByRole('button', { name: 'Unlock Unlock' })
    export the shop_app user => locator('tr:nth-child(7) > td:nth-child(8) > .export_user_anchor')
    tick the user intern => getByRole('checkbox', { name: 'intern', exact: true })
    open root's account => getByRole('link', { name: 'root' }) || getByRole('link', { name: 'Edit privileges Edit' }).nth(5)
    export the selected accounts => getByRole('button', { name: 'Export Export' })
    tick the option to drop the databases with the same names => getByRole('checkbox', { name: 'Drop the databases that have' })
    click Go to remove the selected accounts => getByRole('button', { name: 'Go' })
    reload the privileges => getByRole('link', { name: 'reload the privileges' })
    check all the users => getByRole('checkbox', { name: 'Check all' }) || getByText('Check all')
    lock intern3 => none
    unlock reporting => none
new-account:
  reach:
    - "getByRole('link', { name: 'Add user account' }).click()"
    - getByText('Login Information').first().waitFor()
  steps: |
    type: User name = backup => getByRole('textbox', { name: 'User name' })
    choose: Host name = Local => getByLabel('Host name:')
    type: host name = localhost => getByRole('textbox', { name: 'Host name' })
    type: the new user's password => getByRole('textbox', { name: 'Password' })
    type: Re-type => getByRole('textbox', { name: 'Re-type:' })
    generate a password => getByRole('button', { name: 'Generate' })
    open the Authentication plugin drop-down => getByLabel('Authentication plugin')
    tick Create database with same name => getByRole('checkbox', { name: 'Create database with same' })
    tick the whole Data group => getByRole('checkbox', { name: 'Data', description: 'Check all' })
    allow CREATE VIEW => getByRole('checkbox', { name: 'CREATE VIEW' })
    tick the CREATE privilege => getByRole('checkbox', { name: 'CREATE', exact: true })
    give all global privileges with Check all => getByRole('checkbox', { name: 'Check all' }) || getByText('Check all')
    type: max queries per hour = 500 => getByRole('spinbutton', { name: 'MAX QUERIES PER HOUR' })
    choose: SSL = REQUIRE SSL => getByRole('radio', { name: 'REQUIRE SSL' })
    click Go to create the account => getByRole('button', { name: 'Go' })
    type: Email address = backup@example.test => none
    tick the TRUNCATE privilege => none

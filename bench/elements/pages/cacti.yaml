# Model-labelled from screenshots.
login:
  reach:
    - /index.php
  steps: |
    type: username = admin => getByRole('textbox', { name: 'Username' })
    type: password => getByRole('textbox', { name: 'Password' })
    tick Keep me signed in => getByRole('checkbox', { name: 'Keep me signed in' })
    sign in => getByRole('button', { name: 'Login' })
    put the cursor in the user name box => getByRole('textbox', { name: 'Username' })
    click Forgot password => none
    choose: language = English => none
console:
  reach:
    - locator('#login_username').fill('admin')
    - locator('#login_password').fill('sample-pass-123')
    - "getByRole('button', { name: 'Login' }).click()"
    - getByText('You are now logged into').waitFor()
  steps: |
    open the Graphs tab at the top => getByRole('tab', { name: 'Graphs' })
    go to Reporting => getByRole('tab', { name: 'Reporting' })
    look at the logs => getByRole('tab', { name: 'Logs' })
    expand Management in the left menu => getByRole('link', { name: ' Management' }) || getByRole('menuitem', { name: ' Management' })
    click Data Collection => getByRole('link', { name: ' Data Collection' }) || getByRole('menuitem', { name: ' Data Collection' })
    open the Templates section => getByRole('link', { name: ' Templates' }) || getByRole('menuitem', { name: ' Templates' })
    unfold Import/Export => getByRole('link', { name: 'Import/Export' }) || getByRole('menuitem', { name: 'Import/Export' })
    open the Configuration menu => getByRole('link', { name: 'Configuration' }) || getByRole('menuitem', { name: 'Configuration' })
    click Create in the sidebar => getByRole('link', { name: 'Create', exact: true }) || getByRole('menuitem', { name: 'Create' })
    follow the Create devices link => getByRole('link', { name: 'Create devices' })
    create graphs for the new devices => getByRole('link', { name: 'Create graphs' })
    view your new graphs => getByRole('link', { name: 'View' }) || getByRole('tab', { name: 'Graphs' })
    open the Logged in as admin menu => locator('.user.usermenuup')
    open Troubleshooting => getByRole('link', { name: ' Troubleshooting' }) || getByRole('menuitem', { name: ' Troubleshooting' })
    open the Thresholds tab => none
    click Weathermap in the left menu => none
devices:
  reach:
    - /host.php
    - locator('#drp_action-button').waitFor()
  steps: |
    open depot-router => getByRole('link', { name: 'depot-router', exact: true })
    open the backup depot router => getByRole('link', { name: 'depot-router-backup' })
    click the device with the address 192.0.2.41 => getByRole('link', { name: 'mail-' })
    tick lab-server-old => getByTitle('lab-server-old')
    select the checkbox for harbour-printer => getByTitle('harbour-printer')
    tick all the devices => getByRole('checkbox', { name: 'Select All Rows' })
    add a device with the plus icon => getByRole('link').filter({ hasText: /^$/ }).nth(1)
    search for switch => getByRole('textbox', { name: 'Enter a search term' })
    choose: Site = Head Office => locator('#site_id-button')
    choose: Template = Linux Server => locator('#host_template_id-button')
    set the Status filter to Disabled => locator('#host_status-button')
    choose: Location = Lab => locator('#location-button')
    export the device list => getByRole('button', { name: 'Export' })
    clear the filters => getByRole('button', { name: 'Clear' })
    sort by Hostname => getByRole('columnheader', { name: 'Hostname ' })
    go to Sites => getByRole('menuitem', { name: 'Sites' })
    open the core switch => several getByRole('link', { name: 'core-switch-01' }) || getByRole('link', { name: 'core-switch-02' })
    open web-03 => none
    sort by Vendor => none
    tick harbour-scanner => none
device-actions:
  reach:
    - locator('#line5 td').last().click()
    - locator('#line6 td').last().click()
    - locator('#drp_action-button').click()
    - "getByRole('option', { name: 'Disable' }).waitFor()"
  steps: |
    pick Disable from the list => getByRole('option', { name: 'Disable' })
    choose Enable => getByRole('option', { name: 'Enable' })
    click Delete in the open menu => getByRole('option', { name: 'Delete' })
    change the settings of the ticked devices => getByRole('option', { name: 'Change Device Settings' })
    clear their statistics => getByRole('option', { name: 'Clear Statistics' })
    apply the automation rules => getByRole('option', { name: 'Apply Automation Rules' })
    sync them to their device template => getByRole('option', { name: 'Sync to Device Template' })
    put them on a report => getByRole('option', { name: 'Place Device on Report' })
    place them on the Core Network tree => getByRole('option', { name: 'Place on a Tree (Core Network)' })
    place them on the Branches tree => getByRole('option', { name: 'Place on a Tree (Branches)' })
    pick Place on a Tree => several getByRole('option', { name: 'Place on a Tree (Branches)' }) || getByRole('option', { name: 'Place on a Tree (Core Network)' }) || getByRole('option', { name: 'Place on a Tree (Default Tree)' }) || getByRole('option', { name: 'Place on a Tree (Servers)' }) || getByRole('option', { name: 'Place on a Tree (Servers (' })
    untick web-02 => getByTitle('web-01')
    also tick mail-01 => getByTitle('lab-server-old')
    pick Reboot => none
    place them on the Printers tree => none
confirm:
  reach:
    - "getByRole('option', { name: 'Delete' }).click()"
    - locator('.actionsDropdownButton input').click()
    - "getByRole('button', { name: 'Continue' }).waitFor()"
  steps: |
    click Continue => getByRole('button', { name: 'Continue' })
    go ahead with the deletion => getByRole('button', { name: 'Continue' })
    cancel => getByRole('button', { name: 'Cancel' })
    back out without deleting anything => getByRole('button', { name: 'Cancel' })
    choose to leave the graphs and data sources untouched => locator('#delete_type_1') || locator('label:has(#delete_type_1)') || locator('label[for=delete_type_1]')
    select Delete all associated Graph(s) and Data Source(s) => locator('#delete_type_2') || locator('label:has(#delete_type_2)') || locator('label[for=delete_type_2]')
    open Trees in the menu => getByRole('menuitem', { name: 'Trees' })
    go to Data Sources => getByRole('menuitem', { name: 'Data Sources' })
    open Aggregates => getByRole('menuitem', { name: 'Aggregates' })
    expand Presets => getByRole('link', { name: ' Presets' }) || getByRole('menuitem', { name: ' Presets' })
    type: reason = retired => none
    tick Do not ask again => none
device:
  reach:
    - /host.php?action=edit&id=3
    - "locator('#site_id-button, #site_id_wrap').first().waitFor()"
  steps: |
    type: Description = depot-router-main => locator('#description')
    type: Hostname = 192.0.2.25 => locator('#hostname')
    type: IP address = 192.0.2.26 => locator('#hostname')
    choose: Device Site Association = Head Office => locator('#site_id-button')
    choose: template = Access Switch => locator('#host_template_id-button')
    set the number of collection threads to 2 Threads => locator('#device_threads-button')
    switch on Disable Device => locator('#disabled') || locator('label:has(#disabled)')
    choose: SNMP Version = Version 2 => locator('#snmp_version-button')
    open the Downed Device Detection drop-down => getByRole('combobox', { name: 'None' })
    type: Notes = Replaced the power supply => locator('#notes')
    change the external ID to "AST-5000" => locator('#external_id')
    create graphs for this device => getByRole('link', { name: 'Create Graphs for this Device' })
    turn on device debugging => getByRole('link', { name: 'Enable Device Debug' })
    view the poller cache => getByRole('link', { name: 'View Poller Cache' })
    save the device => getByRole('button', { name: 'Save' })
    click Add => several getByRole('button', { name: 'Add', description: 'Add Graph Template to Device' }) || getByRole('button', { name: 'Add', description: 'Add Data Query to Device' })
    click the Add button next to Add Graph Template => getByRole('button', { name: 'Add', description: 'Add Graph Template to Device' })
    type: Serial number = 88-104 => none
    click Reboot Device => none
sites:
  reach:
    - /sites.php
    - getByText('Old Warehouse').waitFor()
  steps: |
    open Head Office => getByRole('link', { name: 'Head Office' })
    edit the North Depot site => getByRole('link', { name: 'North Depot', exact: true })
    open the annex => getByRole('link', { name: 'North Depot Annex' })
    open the site in Bristol => getByRole('link', { name: 'Harbour Branch' })
    tick Old Warehouse => getByTitle('Old Warehouse')
    check the box at the end of the New Warehouse row => getByTitle('New Warehouse')
    click the number of devices for Head Office => getByRole('link', { name: '5' })
    click + to add a site => getByRole('link').filter({ hasText: /^$/ }).nth(1)
    type: Search = depot => getByRole('textbox', { name: 'Enter a search term' })
    press Go next to the search box => getByRole('button', { name: 'Go', description: 'Set/Refresh Filters' })
    order the sites by city => getByRole('columnheader', { name: 'City ' })
    choose: Choose an action = Delete => locator('#drp_action-button')
    set the number of sites per page to 50 => locator('#rows-button')
    open the warehouse => several getByRole('link', { name: 'New Warehouse' }) || getByRole('link', { name: 'Old Warehouse' })
    open South Depot => none
    sort by postcode => none
    export the sites => none
new-site:
  reach:
    - /sites.php?action=edit
    - locator('#name').fill('South Depot')
  steps: |
    type: Name = South Depot East => locator('#name')
    type: Address1 = 4 Dock Street => getByRole('textbox', { name: 'Enter the Site Address' })
    type: second address line = Unit 2 => getByRole('textbox', { name: 'Additional Site Address' })
    type: town = Southampton => getByRole('textbox', { name: 'Enter the City or Locality' })
    fill in State with Hampshire => getByRole('textbox', { name: 'Enter the state' })
    type: postcode = SO14 3TJ => getByRole('textbox', { name: 'Enter the postal code' })
    type: Country = UK => getByRole('textbox', { name: 'Enter the country' })
    type: TimeZone = Europe/London => locator('#timezone_input')
    type: Latitude = 50.9 => getByRole('textbox', { name: 'example 38.889488' })
    enter -1.4 as the longitude => getByRole('textbox', { name: 'example -' })
    type: Zoom = 10 => getByRole('textbox', { name: '- 23' })
    type "Gate code is with security" into the notes => getByRole('textbox', { name: 'Enter some useful information' })
    type: Alternate Name = Docks => getByRole('textbox', { name: 'If the Site is known by' })
    click the Create button at the bottom of the form => getByRole('button', { name: 'Create' })
    cancel the new site => getByRole('button', { name: 'Cancel' })
    type: Phone = 555 0100 => none
    type: Address3 = Rear entrance => none
    attach: floor plan => none
users:
  reach:
    - /user_admin.php
    - getByText('Carol Demo').waitFor()
  steps: |
    open the user asample => getByRole('link', { name: 'asample' })
    open Carol Demo's account => getByRole('link', { name: 'cdemo' })
    edit Bob's on-call account => getByRole('link', { name: 'btester2' })
    tick Dave Example => getByTitle('dexample')
    select the guest account's checkbox => getByTitle('guest')
    add a new user => getByRole('link').filter({ hasText: /^$/ }).nth(1)
    search for bob => getByRole('textbox', { name: 'Enter a search term' })
    choose: Realm = Local => locator('#realm-button')
    sort by Last Login => getByRole('columnheader', { name: 'Last Login ' })
    click the Full Name column heading => getByRole('columnheader', { name: 'Full Name ' })
    open the action drop-down under the list => locator('#drp_action-button')
    select every user => getByRole('checkbox', { name: 'Select All Rows' })
    go to User Groups => getByRole('menuitem', { name: 'User Groups', exact: true })
    reset the search with Clear => getByRole('button', { name: 'Clear' })
    click Go => several getByRole('button', { name: 'Go', description: 'Set/Refresh Filters' }) || getByRole('button', { name: 'Go', description: 'Execute Action' })
    open Erin Sample => none
    sort by email address => none
user:
  reach:
    - "getByRole('link', { name: 'cdemo' }).click()"
    - locator('#full_name').waitFor()
  steps: |
    type: User Name = cdemo2 => locator('#username')
    type: Full Name = Carol A. Demo => locator('#full_name')
    type: email = carol.demo@example.test => locator('#email_address')
    click into the second password box => locator('#password_confirm')
    turn Enabled off => locator('#enabled') || locator('label:has(#enabled)')
    lock the account => locator('#locked') || locator('label:has(#locked)')
    make her change her password at next login => locator('#must_change_password') || locator('label:has(#must_change_password)') || locator('label[for=must_change_password]')
    switch off User Has Rights to List View => locator('#show_list') || locator('label:has(#show_list)') || locator('label[for=show_list]')
    choose: Login Options = Show the default graph screen => locator('#login_opts_2') || locator('label:has(#login_opts_2)') || locator('label[for=login_opts_2]')
    choose: Authentication Realm = Local => locator('#realm-button')
    open the Permissions tab => getByRole('link', { name: 'Permissions' })
    see which groups she belongs to => getByRole('link', { name: 'Group Membership' })
    go to Tree Perms => getByRole('link', { name: 'Tree Perms' })
    save the user => getByRole('button', { name: 'Save' })
    click Return => getByRole('button', { name: 'Return' })
    turn on two-factor authentication => none
    open the Report Perms tab => none
    type: Department = Support => none
group-members:
  reach:
    - /user_group_admin.php?action=edit&id=3&tab=members
    - getByText('Carol Demo').waitFor()
  steps: |
    untick Show Members => getByRole('checkbox', { name: 'Show Members' })
    tick Carol Demo => getByTitle('Carol Demo')
    open cdemo => getByRole('link', { name: 'cdemo' })
    go back to the General tab => getByRole('link', { name: 'General' })
    open Graph Perms => getByRole('link', { name: 'Graph Perms' })
    switch to the device permissions => getByRole('link', { name: 'Device Perms' })
    show the template permissions => getByRole('link', { name: 'Template Perms' })
    click the User Settings tab => getByRole('link', { name: 'User Settings' })
    type: Search = alice => getByRole('textbox', { name: 'Enter a search term' })
    choose: Users = 50 => locator('#rows-button')
    choose: action = Remove Membership => locator('#drp_action-button')
    open User Domains => getByRole('menuitem', { name: 'User Domains', exact: true })
    tick Show Exceptions => none
    open the Owners tab => none
trees:
  reach:
    - /tree.php
    - getByText('Core Network').waitFor()
  steps: |
    open the Branches tree => getByRole('link', { name: 'Branches' })
    edit Servers => getByRole('link', { name: 'Servers', exact: true })
    open the 2024 servers tree => getByRole('link', { name: 'Servers (2024)' })
    move Core Network up => locator('#line5').getByTitle('Move Up')
    click the down arrow in the Branches row => locator('#line2').getByTitle('Move Down')
    move Servers (2024) up one place => locator('#line4').getByTitle('Move Up')
    move Default Tree down => locator('#line1').getByTitle('Move Down')
    tick Servers (2024) => getByTitle('Servers (2024)')
    select the Core Network row's checkbox => getByTitle('Core Network')
    create a new tree => getByRole('link').filter({ hasText: /^$/ }).nth(1)
    search for core => getByRole('textbox', { name: 'Enter a search term' })
    sort by Last Edited => getByRole('columnheader', { name: 'Last Edited ' })
    click the Owner heading => getByRole('columnheader', { name: 'Owner ' })
    choose: action = Publish => locator('#drp_action-button')
    open the Printers tree => none
    move Default Tree up => none
settings:
  reach:
    - /settings.php?tab=mail
    - locator('#settings_from_name').waitFor()
  steps: |
    type: Server Base URL = http://cacti.example.test/ => locator('#base_url')
    turn on Notify Primary Admin of Issues => locator('#notify_admin') || locator('label:has(#notify_admin)')
    type: Test Email = ops@example.test => locator('#settings_test_email')
    choose: Mail Services = SMTP => locator('#settings_how-button')
    set Ping Mail Server to No => locator('#settings_ping_mail-button')
    type: sender address = monitoring@example.test => locator('#settings_from_email')
    type: From Name = Monitoring => locator('#settings_from_name')
    change Word Wrap to "80" => locator('#settings_wordwrap')
    choose: Maximum E-Mail Size = 5 Megabytes => locator('#reports_max_attach-button')
    enable the Lotus Notes tweak => locator('#reports_allow_ln') || locator('label:has(#reports_allow_ln)')
    type: Secondary DNS IP Address = 192.0.2.54 => locator('#settings_dns_secondary')
    type: DNS IP Address = 192.0.2.53 => several locator('#settings_dns_primary') || locator('#settings_dns_secondary')
    send a test email => getByText('Send a Test Email')
    open the Device Defaults tab => getByRole('link', { name: 'Device Defaults' })
    switch to Authentication => getByRole('link', { name: 'Authentication' })
    save the settings => getByRole('button', { name: 'Save' })
    type: Reply-To Address = help@example.test => none
    open the Backups tab => none

# Model-labelled from screenshots.
login:
  reach:
    - /
    - locator('#user').first().waitFor()
  steps: |
    type: User = admin => getByRole('textbox', { name: 'User GUI Authentication User' })
    type: Password => getByRole('textbox', { name: 'Password GUI Authentication' })
    tick Stay logged in => getByRole('checkbox', { name: 'Stay logged in' })
    sign in => getByRole('button', { name: 'Log In' })
    open the language menu => getByRole('link', { name: '  English' })
    open Help => getByRole('link', { name: ' Help' })
    put admin in the username box => getByRole('textbox', { name: 'User GUI Authentication User' })
    click Forgot password => none
    create an account => none
overview:
  reach:
    - locator('#user').first().fill('admin')
    - locator('#password').first().fill('sample-pass-123')
    - "getByRole('button', { name: 'Log In' }).click()"
    - locator('button.panel-heading:has-text("Scans"):has-text("Up to Date")').waitFor()
  steps: |
    open the Accounts folder => locator('button.panel-heading:has(:text-is("Accounts"))')
    expand Accounts Archive => locator('button.panel-heading:has(:text-is("Accounts Archive"))')
    click on Photos => locator('button.panel-heading:has(:text-is("Photos"))')
    show the details of Photos 2019 => locator('button.panel-heading:has(:text-is("Photos 2019"))')
    open the Backup Server device => locator('button.panel-heading:has(:text-is("Backup Server"))')
    under Remote Devices, click Nora Phone => locator('button.panel-heading:has(:text-is("Nora Phone"))')
    add a new folder => getByRole('button', { name: '  Add Folder' })
    add a remote device => getByRole('button', { name: '  Add Remote Device' })
    pause all the folders => getByRole('button', { name: '  Pause All' }).first()
    click Pause All under the remote devices => getByRole('region', { name: 'Devices' }).getByRole('button', { name: '  Pause All' })
    rescan every folder => getByRole('button', { name: '  Rescan All' })
    look at the recent changes => getByRole('button', { name: '  Recent Changes' })
    open the Actions menu => getByRole('link', { name: ' Actions' })
    click the blue code next to Identification => locator('#device-this tr:has-text("Identification") a')
    collapse the Front Desk panel => locator('button.panel-heading:has(:text-is("Front Desk"))')
    click Pause All => several getByRole('button', { name: '  Pause All' }).first() || getByRole('region', { name: 'Devices' }).getByRole('button', { name: '  Pause All' })
    open the laptop => several locator('button.panel-heading:has(:text-is("Nora Laptop"))') || locator('button.panel-heading:has(:text-is("Old Laptop"))')
    open the Photos 2020 folder => none
    expand Nora Tablet => none
    search for a folder named Scans => none
panels-open:
  reach:
    - "locator('button.panel-heading', { hasText: 'Design Files' }).click()"
    - "locator('button.panel-heading', { hasText: 'Nora Laptop' }).click()"
    - locator('[id^=device-].collapse.in').last().waitFor()
  steps: |
    edit the Design Files folder => locator('#folder-2').getByRole('button', { name: '  Edit' })
    edit Nora Laptop => getByRole('region', { name: 'Devices' }).getByRole('button', { name: '  Edit' })
    pause Design Files => locator('#folder-2').getByRole('button', { name: '  Pause' })
    pause the device Nora Laptop => getByRole('region', { name: 'Devices' }).getByRole('button', { name: '  Pause', exact: true })
    rescan just this folder => getByRole('button', { name: '  Rescan', exact: true })
    see which items are out of sync on Nora Laptop => getByRole('link', { name: '13 items' })
    click Studio Desktop in the Shared With line => getByRole('link', { name: 'Studio Desktop' })
    show Nora Laptop's identification => getByRole('link', { name: 'HLRYRYI' })
    fold Design Files up again => locator('button.panel-heading:has(:text-is("Design Files"))')
    open Warehouse Tablet at the bottom of the device list => locator('button.panel-heading:has(:text-is("Warehouse Tablet"))')
    click the 1/1 beside Listeners => getByRole('link', { name: '/1' })
    open the last folder in the list => locator('button.panel-heading:has(:text-is("Scans"))')
    click Edit => several locator('#folder-2').getByRole('button', { name: '  Edit' }) || getByRole('region', { name: 'Devices' }).getByRole('button', { name: '  Edit' })
    click Pause => several locator('#folder-2').getByRole('button', { name: '  Pause' }) || getByRole('region', { name: 'Devices' }).getByRole('button', { name: '  Pause', exact: true })
    resume Design Files => none
    click Override Changes on Design Files => none
actions-menu:
  reach:
    - "locator('a.dropdown-toggle', { hasText: 'Actions' }).click()"
  steps: |
    choose Settings => getByRole('link', { name: '  Settings' })
    go to the advanced configuration => getByRole('link', { name: '  Advanced' })
    show this device's ID => getByRole('link', { name: '  Show ID' }) || locator('#device-this tr:has-text("Identification") a')
    view the logs => getByRole('link', { name: '  Logs' })
    download a support bundle => getByRole('link', { name: '  Support Bundle' })
    sign out => getByRole('link', { name: '  Log Out' })
    restart Syncthing => getByRole('link', { name: '  Restart' })
    pick Shut Down from the menu => getByRole('link', { name: '  Shut Down' })
    click the item with the wrench => getByRole('link', { name: '  Logs' })
    open the Help menu instead => getByRole('link', { name: ' Help' })
    click English to change the language => getByRole('link', { name: '  English' })
    export the configuration => none
    choose Upgrade from the menu => none
settings:
  reach:
    - "getByRole('link', { name: 'Settings' }).click()"
    - locator('#settings.in').waitFor()
  steps: |
    type: Device Name = Reception => getByRole('textbox', { name: 'Device Name' })
    type: Minimum Free Disk Space = 5 => getByRole('spinbutton', { name: 'Minimum Free Disk Space' })
    choose: the unit for free disk space = GB => getByRole('combobox').first()
    generate a new API key => getByRole('button', { name: 'Generate' })
    choose: Anonymous Usage Reporting = Disabled => getByLabel('Anonymous Usage Reporting')
    preview the usage report => getByRole('link', { name: 'Preview' })
    edit the folder defaults => getByRole('button', { name: 'Edit Folder Defaults' })
    click Edit Device Defaults => getByRole('button', { name: 'Edit Device Defaults' })
    switch to the GUI tab => getByRole('link', { name: ' GUI' })
    go to Connections => getByRole('link', { name: ' Connections' })
    see the ignored devices => getByRole('link', { name: '   Ignored Devices' })
    click Help next to Automatic upgrades => locator('#settings-general').getByRole('link', { name: '  Help' })
    save the settings => getByRole('button', { name: '  Save' })
    edit the defaults => several getByRole('button', { name: 'Edit Folder Defaults' }) || getByRole('button', { name: 'Edit Device Defaults' })
    open the Notifications tab => none
    type: Device Description = Ground floor => none
settings-gui:
  reach:
    - locator('a[href="#settings-gui"]').click()
  steps: |
    type: GUI Listen Address = 127.0.0.1:8384 => getByRole('textbox', { name: 'GUI Listen Address' })
    type: authentication user = office => getByRole('textbox', { name: 'GUI Authentication User' })
    type: GUI password => getByRole('textbox', { name: 'GUI Authentication Password' })
    turn on HTTPS => getByRole('checkbox', { name: 'Use HTTPS for GUI' }) || locator('label').filter({ hasText: 'Use HTTPS for GUI' })
    tick Start Browser => getByRole('checkbox', { name: 'Start Browser' }) || locator('label').filter({ hasText: 'Start Browser' })
    choose: GUI Theme = Dark => getByRole('combobox')
    set the theme to Light => getByRole('combobox')
    open the help for the listen address => locator('#settings-gui').getByRole('link', { name: '  Help' })
    go back to the General tab => getByRole('link', { name: ' General' })
    open Ignored Folders => getByRole('link', { name: '   Ignored Folders' })
    close the dialog without saving => getByRole('button', { name: '  Close' })
    type: Confirm password => none
    choose: Font size = Large => none
settings-connections:
  reach:
    - locator('a[href="#settings-connections"]').click()
  steps: |
    type: Incoming Rate Limit = 2000 => getByRole('spinbutton', { name: 'Incoming Rate Limit (KiB/s)' })
    type: upload limit = 500 => getByRole('spinbutton', { name: 'Outgoing Rate Limit (KiB/s)' })
    type: Sync Protocol Listen Addresses = tcp://127.0.0.1:22000 => getByRole('textbox', { name: 'Sync Protocol Listen Addresses' })
    tick Limit Bandwidth in LAN => getByRole('checkbox', { name: 'Limit Bandwidth in LAN' }) || locator('label').filter({ hasText: 'Limit Bandwidth in LAN' })
    enable NAT traversal => getByRole('checkbox', { name: 'Enable NAT traversal' }) || locator('label').filter({ hasText: 'Enable NAT traversal' })
    turn Local Discovery on => getByRole('checkbox', { name: 'Local Discovery' }) || locator('label').filter({ hasText: 'Local Discovery' })
    check the Global Discovery box => getByRole('checkbox', { name: 'Global Discovery' }) || locator('label').filter({ hasText: 'Global Discovery' }).first()
    allow relaying => getByRole('checkbox', { name: 'Enable Relaying' }) || locator('label').filter({ hasText: 'Enable Relaying' })
    click the blue Save button => getByRole('button', { name: '  Save' })
    click Help in this tab => locator('#settings-connections').getByRole('link', { name: '  Help' })
    set the rate limit to 100 => several getByRole('spinbutton', { name: 'Incoming Rate Limit (KiB/s)' }) || getByRole('spinbutton', { name: 'Outgoing Rate Limit (KiB/s)' })
    type: Proxy address = 127.0.0.1:3128 => none
    tick Enable IPv6 => none
add-folder:
  reach:
    - /
    - "getByRole('button', { name: 'Add Folder' }).click()"
    - locator('#folderLabel').fill('Contracts')
  steps: |
    type: Folder Label = Signed contracts => getByRole('textbox', { name: 'Folder Label' })
    type: Folder ID = contracts => locator('#folderID')
    type: path = ~/Signed => getByRole('combobox', { name: 'Folder Path' })
    change the label to "Leases" => getByRole('textbox', { name: 'Folder Label' })
    clear the ID box => locator('#folderID')
    open the Sharing tab => getByRole('link', { name: ' Sharing' })
    go to File Versioning => getByRole('link', { name: ' File Versioning' })
    click Ignore Patterns => getByRole('link', { name: ' Ignore Patterns' })
    show the advanced options => getByRole('link', { name: ' Advanced' })
    save the new folder => getByRole('button', { name: '  Save' })
    cancel adding the folder => getByRole('button', { name: '  Close' })
    click Browse next to the path => none
    open the Permissions tab => none
folder-sharing:
  reach:
    - /
    - "locator('button.panel-heading', { hasText: 'Design Files' }).click()"
    - "getByRole('button', { name: 'Edit' }).click()"
    - locator('a[href="#folder-sharing"]').click()
  steps: |
    tick Backup Server => getByRole('checkbox', { name: 'Backup Server' }) || locator('label').filter({ hasText: 'Backup Server' })
    share it with Nora Phone too => getByRole('checkbox', { name: 'Nora Phone' }) || locator('label').filter({ hasText: 'Nora Phone' })
    untick Studio Desktop => getByRole('checkbox', { name: 'Studio Desktop' }) || locator('label').filter({ hasText: 'Studio Desktop' })
    stop sharing with Nora Laptop => getByRole('checkbox', { name: 'Nora Laptop' }) || locator('label').filter({ hasText: 'Nora Laptop' })
    check the box for the warehouse tablet => getByRole('checkbox', { name: 'Warehouse Tablet' }) || locator('label').filter({ hasText: 'Warehouse Tablet' })
    click Select All under Unshared Devices => getByRole('link', { name: 'Select All' }).nth(2)
    deselect all the devices that it is currently shared with => getByRole('link', { name: 'Deselect All' }).first()
    type: encryption password for Studio Desktop => locator('share-template').filter({ hasText: 'Studio Desktop' }).getByPlaceholder('If untrusted, enter')
    click the eye on the Nora Laptop row => locator('#folder-sharing .input-group-addon:has(.fa-eye)').nth(0)
    remove this folder => getByRole('button', { name: '  Remove' })
    press Save => getByRole('button', { name: '  Save' })
    click Select All => several getByRole('link', { name: 'Select All' }).first() || getByRole('link', { name: 'Select All' }).nth(2)
    tick Studio Laptop => none
    tick Omar Phone => none
folder-versioning:
  reach:
    - locator('a[href="#folder-versioning"]').click()
    - locator('#folder-versioning select').selectOption('simple')
  steps: |
    choose: File Versioning = Staggered File Versioning => getByRole('combobox')
    switch the kind of versioning to Trash Can File Versioning => getByRole('combobox')
    type: Clean out after = 30 => getByRole('spinbutton', { name: 'Clean out after' })
    type: Keep Versions = 10 => getByRole('spinbutton', { name: 'Keep Versions' })
    type: Versions Path = old-copies => getByRole('textbox', { name: 'Versions Path' })
    type: Cleanup Interval = 7200 => getByRole('spinbutton', { name: 'Cleanup Interval' })
    enter 3 as the number of old versions to keep => getByRole('spinbutton', { name: 'Keep Versions' })
    read the help on file versioning => locator('#folder-versioning').getByRole('link', { name: '  Help' })
    move on to the Ignore Patterns tab => getByRole('link', { name: ' Ignore Patterns' })
    save the versioning settings => getByRole('button', { name: '  Save' })
    click Close => getByRole('button', { name: '  Close' })
    type: Maximum file size = 100 => none
    tick Compress old versions => none
folder-advanced:
  reach:
    - locator('a[href="#folder-advanced"]').click()
  steps: |
    untick Watch for Changes => getByRole('checkbox', { name: 'Watch for Changes' })
    type: Full Rescan Interval = 600 => getByRole('spinbutton', { name: 'Full Rescan Interval (s)' })
    choose: Folder Type = Send Only => getByRole('combobox').first()
    choose: File Pull Order = Newest First => getByRole('combobox').nth(1)
    type: free disk space = 10 => getByRole('spinbutton', { name: 'Minimum Free Disk Space' })
    change the % drop-down to MB => getByRole('combobox').nth(2)
    tick Ignore Permissions => getByRole('checkbox', { name: 'Ignore Permissions' })
    turn on Sync Ownership => getByRole('checkbox', { name: 'Sync Ownership' })
    tick Send Ownership => getByRole('checkbox', { name: 'Send Ownership' })
    enable sending extended attributes => getByRole('checkbox', { name: 'Send Extended Attributes' })
    tick Sync Extended Attributes => getByRole('checkbox', { name: 'Sync Extended Attributes' })
    click Help beside Folder Type => getByRole('link', { name: '  Help' }).nth(2)
    open the help for Ownership => getByRole('link', { name: '  Help' }).nth(3)
    scroll down and save => getByRole('button', { name: '  Save' })
    tick Ignore Deletes => none
    choose: File Push Order = Random => none
add-device:
  reach:
    - /
    - "getByRole('button', { name: 'Add Remote Device' }).click()"
    - locator('#editDevice.in').waitFor()
  steps: |
    type: Device ID = MFZWI3D-BONSGYC => getByRole('combobox', { name: 'Device ID' })
    type: Device Name = Kitchen Tablet => getByRole('textbox', { name: 'Device Name' })
    type "Spare Laptop" as the name => getByRole('textbox', { name: 'Device Name' })
    click in the ID box => getByRole('combobox', { name: 'Device ID' })
    go to Sharing to pick its folders => getByRole('link', { name: ' Sharing' })
    open the Advanced tab => getByRole('link', { name: ' Advanced' })
    click the General tab => getByRole('link', { name: ' General' })
    close the Add Device window => getByRole('button', { name: '  Close' })
    type: Owner = Nora => none
    open the File Versioning tab => none
    remove this device => none
device-sharing:
  reach:
    - /
    - "locator('button.panel-heading', { hasText: 'Nora Laptop' }).click()"
    - "getByRole('button', { name: 'Edit' }).click()"
    - locator('a[href="#device-sharing"]').click()
  steps: |
    make it an introducer => getByRole('checkbox', { name: 'Introducer Add devices from' }) || getByText('Introducer Add devices from')
    tick Auto Accept => getByRole('checkbox', { name: 'Auto Accept Automatically' }) || getByText('Auto Accept Automatically')
    untick Accounts => getByRole('checkbox', { name: 'Accounts', exact: true }) || locator('label').nth(5)
    tick Accounts Archive => getByRole('checkbox', { name: 'Accounts Archive' }) || locator('label').filter({ hasText: 'Accounts Archive' })
    share Photos with this device => getByRole('checkbox', { name: 'Photos', exact: true }) || locator('label').filter({ hasText: 'Photos' }).first()
    check Photos 2019 => getByRole('checkbox', { name: 'Photos 2019' }) || locator('label').filter({ hasText: 'Photos 2019' })
    stop sharing Scans => getByRole('checkbox', { name: 'Scans' }) || locator('label').filter({ hasText: 'Scans' })
    select all the unshared folders => getByRole('link', { name: 'Select All' }).nth(2)
    under Shared Folders, click Deselect All => getByRole('link', { name: 'Deselect All' }).first()
    type: encryption password for Design Files => locator('share-template').filter({ hasText: 'Design Files' }).getByPlaceholder('If untrusted, enter')
    reveal the password for Scans with the eye icon => locator('#device-sharing .input-group-addon:has(.fa-eye)').nth(2)
    save the device => getByRole('button', { name: '  Save' })
    type: encryption password => several getByRole('textbox', { name: 'If untrusted, enter' }).first() || locator('share-template').filter({ hasText: 'Design Files' }).getByPlaceholder('If untrusted, enter') || locator('share-template').filter({ hasText: 'Scans' }).getByPlaceholder('If untrusted, enter')
    tick Videos => none
    untick Design Archive => none
device-advanced:
  reach:
    - locator('a[href="#device-advanced"]').click()
  steps: |
    type: Addresses = dynamic => getByRole('textbox', { name: 'Addresses' })
    choose: Compression = All Data => getByRole('combobox')
    type: Number of Connections = 2 => locator('#numConnections')
    type: Incoming Rate Limit (KiB/s) = 800 => locator('#maxRecvKbps')
    type: outgoing limit = 300 => locator('#maxSendKbps')
    mark the device as untrusted => getByRole('checkbox', { name: 'Untrusted' })
    set compression to Off => getByRole('combobox')
    click the Help link by Number of Connections => locator('#device-advanced').getByRole('link', { name: '  Help' })
    click the yellow Remove button => getByRole('button', { name: '  Remove' })
    return to General => getByRole('link', { name: ' General' })
    leave without saving => getByRole('button', { name: '  Close' })
    type: Connection timeout = 30 => none
    test the connection => none
remove-device:
  reach:
    - "locator('#editDevice').getByRole('button', { name: 'Remove' }).click()"
    - locator('#remove-device-confirmation.in').waitFor()
  steps: |
    click Yes => getByRole('button', { name: '  Yes' })
    confirm the removal => getByRole('button', { name: '  Yes' })
    answer No => getByRole('button', { name: '  No' })
    keep the device after all => getByRole('button', { name: '  No' })
    cancel => getByRole('button', { name: '  No' })
    yes, remove Nora Laptop => getByRole('button', { name: '  Yes' })
    tick Also delete its files => none
    click Remind me later => none

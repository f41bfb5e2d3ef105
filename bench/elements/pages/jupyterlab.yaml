# Model-labelled from screenshots.
login:
  reach:
    - /login
  steps: |
    type: password => getByRole('textbox', { name: 'Password:' })
    press Log in => getByRole('button', { name: 'Log in' })
    type: username = admin => none
    reset my password => none
launcher:
  reach:
    - locator('#password_input').fill('sample-pass-123')
    - locator('#login_submit').click()
    - locator('.jp-LauncherCard').first().waitFor()
    - getByText('todo.txt').waitFor()
    - "locator('#jupyterlab-splash').waitFor({ state: 'detached' })"
  steps: |
    start a Python 3 notebook => locator('.jp-LauncherCard').nth(0)
    open a Python 3 console => locator('.jp-LauncherCard').nth(1)
    create a text file => locator('.jp-LauncherCard').nth(2)
    click the purple M to make a Markdown file => locator('.jp-LauncherCard').nth(3)
    make a new Python script => locator('.jp-LauncherCard').nth(4)
    show contextual help => locator('.jp-LauncherCard').nth(5)
    click Python 3 (ipykernel) => several locator('.jp-LauncherCard').nth(0) || locator('.jp-LauncherCard').nth(1)
    double-click the reports folder => locator('.jp-DirListing-item').filter({ hasText: 'reports' }) || locator('.jp-DirListing').getByText('reports', { exact: true })
    open notes.txt => locator('.jp-DirListing-item').filter({ hasText: 'notes.txt' }) || locator('.jp-DirListing').getByText('notes.txt', { exact: true })
    create a new folder => locator('jp-button[title^="New Folder"]') || locator('jp-button[title^="New Folder"] button')
    click the up arrow to upload files => locator('jp-button[title^="Upload Files"]') || locator('jp-button[title^="Upload Files"] button')
    refresh the file list => locator('jp-button[title^="Refresh the file browser"]') || locator('jp-button[title^="Refresh the file browser"] button')
    click the funnel icon => locator('jp-button[title^="Toggle File Filter"]') || locator('jp-button[title^="Toggle File Filter"] button')
    open the sales notebook => several locator('.jp-DirListing-item').filter({ hasText: 'sales-2024.ipynb' }) || locator('.jp-DirListing').getByText('sales-2024.ipynb', { exact: true }) || locator('.jp-DirListing-item').filter({ hasText: 'sales-2025.ipynb' }) || locator('.jp-DirListing').getByText('sales-2025.ipynb', { exact: true })
    turn on Simple mode at the bottom left => getByRole('switch', { name: 'Simple' })
    sort the files by Modified => locator('.jp-DirListing-header .jp-id-modified')
    open sales-2023.ipynb => none
    start an R notebook => none
    open the View menu => locator('.lm-MenuBar-item').filter({ hasText: 'View' })
file-menu:
  reach:
    - locator('.lm-MenuBar-itemLabel').getByText('File').click()
    - "locator('.lm-Menu').getByText('New', { exact: true }).click()"
    - "locator('.lm-Menu').getByText('Markdown File', { exact: true }).waitFor()"
  steps: |
    choose Notebook in the New submenu => locator('.lm-Menu').getByText('Notebook', { exact: true }).locator('..')
    pick Text File from the menu => locator('.lm-Menu').getByText('Text File', { exact: true }).locator('..')
    select Console in the submenu => locator('.lm-Menu').getByText('Console', { exact: true }).locator('..')
    click New Launcher in the File menu => locator('.lm-Menu').getByText('New Launcher', { exact: true }).locator('..')
    open a file from its path => locator('.lm-Menu').getByText('Open from Path…', { exact: true }).locator('..')
    click Open from URL => locator('.lm-Menu').getByText('Open from URL…', { exact: true }).locator('..')
    hover over Open Recent => locator('.lm-Menu').getByText('Open Recent', { exact: true }).locator('..')
    close all the tabs => locator('.lm-Menu').getByText('Close All Tabs', { exact: true }).locator('..')
    point at Save and Export Notebook As => locator('.lm-Menu').getByText('Save and Export Notebook As', { exact: true }).locator('..')
    go to Workspaces => locator('.lm-Menu').getByText('Workspaces', { exact: true }).locator('..')
    sign out => locator('.lm-Menu').getByText('Log Out', { exact: true }).locator('..')
    in the submenu, pick Markdown File => locator('.lm-Menu').getByText('Markdown File', { exact: true }).locator('..')
    choose Python File from the menu => locator('.lm-Menu').getByText('Python File', { exact: true }).locator('..')
    choose Spreadsheet from the New submenu => none
    click Open from GitHub => none
    move over to the Edit menu => locator('.lm-MenuBar-item').filter({ hasText: 'Edit' })
context-menu:
  reach:
    - keyboard.press('Escape')
    - keyboard.press('Escape')
    - "getByText('notes-old.txt').click({ button: 'right' })"
    - locator('.lm-Menu').getByText('Duplicate').waitFor()
  steps: |
    click Open => locator('.lm-Menu').getByText('Open', { exact: true }).locator('..')
    hover over Open With => locator('.lm-Menu').getByText('Open With', { exact: true }).locator('..')
    open it in a new browser tab => locator('.lm-Menu').getByText('Open in New Browser Tab', { exact: true }).locator('..')
    rename the file => locator('.lm-Menu').getByText('Rename', { exact: true }).locator('..')
    delete the file => locator('.lm-Menu').getByText('Move to Trash', { exact: true }).locator('..')
    cut it => locator('.lm-Menu').getByText('Cut', { exact: true }).locator('..')
    choose Copy => locator('.lm-Menu').getByText('Copy', { exact: true }).locator('..')
    make a duplicate => locator('.lm-Menu').getByText('Duplicate', { exact: true }).locator('..')
    paste here => locator('.lm-Menu').getByText('Paste', { exact: true }).locator('..')
    create a new notebook from this menu => locator('.lm-Menu').getByText('New Notebook', { exact: true }).locator('..')
    click New File => locator('.lm-Menu').getByText('New File', { exact: true }).locator('..')
    download the file => locator('.lm-Menu').getByText('Download', { exact: true }).locator('..')
    copy its download link => locator('.lm-Menu').getByText('Copy Download Link', { exact: true }).locator('..')
    copy the file's path => locator('.lm-Menu').getByText('Copy Path', { exact: true }).locator('..')
    get a shareable link => locator('.lm-Menu').getByText('Copy Shareable Link', { exact: true }).locator('..')
    pick New Folder in the right-click menu => locator('.lm-Menu').getByText('New Folder', { exact: true }).locator('..')
    compress it to a zip => none
    click Properties in the right-click menu => none
    add it to favourites => none
delete-dialog:
  reach:
    - locator('.lm-Menu [data-command="filebrowser:delete"]').click()
    - locator('.jp-Dialog-content').waitFor()
  steps: |
    confirm moving it to the trash => locator('.jp-Dialog .jp-mod-accept')
    click the red button => locator('.jp-Dialog .jp-mod-accept')
    cancel => locator('.jp-Dialog .jp-mod-reject')
    back out and keep the file => locator('.jp-Dialog .jp-mod-reject')
    tick Don't ask me again => none
notebook:
  reach:
    - locator('.jp-Dialog').getByText('Cancel').click()
    - getByText('sales-2025.ipynb').dblclick()
    - getByText('Python 3 (ipykernel) | Idle').waitFor()
    - getByText('"debug"').click()
  steps: |
    save the notebook with the disk icon => locator('jp-button[title^="Save and create checkpoint"]') || locator('jp-button[title^="Save and create checkpoint"] button')
    click the plus in the notebook toolbar to add a cell => locator('[data-jp-item-name=insert] jp-button') || locator('[data-jp-item-name=insert] button')
    click the scissors => locator('jp-button[title^="Cut this cell"]') || locator('jp-button[title^="Cut this cell"] button')
    paste the cell => locator('jp-button[title^="Paste this cell"]') || locator('jp-button[title^="Paste this cell"] button')
    copy the selected cell => locator('[data-jp-item-name=copy] jp-button') || locator('[data-jp-item-name=copy] button')
    run the selected cell => locator('jp-button[title^="Run this cell and advance"]') || locator('jp-button[title^="Run this cell and advance"] button')
    press the square stop button => locator('jp-button[title^="Interrupt the kernel"]') || locator('jp-button[title^="Interrupt the kernel"] button')
    restart the kernel => locator('[data-jp-item-name=restart] jp-button') || locator('[data-jp-item-name=restart] button')
    click the fast-forward button => locator('jp-button[title^="Restart the kernel and run all"]') || locator('jp-button[title^="Restart the kernel and run all"] button')
    choose: cell type = Markdown => getByRole('combobox', { name: 'Cell type' })
    move the cell up => locator('jp-button[title^="Move this cell up"]') || locator('jp-button[title^="Move this cell up"] button')
    move this cell down one place => locator('jp-button[title^="Move this cell down"]') || locator('jp-button[title^="Move this cell down"] button')
    click the bin on the selected cell => locator('jp-button[title^="Delete this cell"]') || locator('jp-button[title^="Delete this cell"] button')
    duplicate the cell => locator('jp-button[title^="Create a duplicate of this cell"]') || locator('jp-button[title^="Create a duplicate of this cell"] button')
    click into the sum(units) cell => locator('.jp-Notebook .cm-content').filter({ hasText: 'sum(units)' }) || locator('.jp-CodeCell').filter({ hasText: 'sum(units)' })
    click the kernel name at the top right of the notebook => locator('jp-button').filter({ hasText: 'Python 3 (ipykernel)' }) || locator('jp-button').filter({ hasText: 'Python 3 (ipykernel)' }).locator('button')
    go back to the Launcher tab => getByRole('main').getByRole('tab', { name: 'Launcher' })
    click the cell that imports pandas => none
    publish the notebook => none
    switch to the budget.ipynb tab => none
run-menu:
  reach:
    - locator('.lm-MenuBar-itemLabel').getByText('Run').click()
    - "locator('.lm-Menu').getByText('Run All Cells', { exact: true }).waitFor()"
  steps: |
    run all the cells => locator('.lm-Menu').getByText('Run All Cells', { exact: true }).locator('..')
    click Run Selected Cell => locator('.lm-Menu').getByText('Run Selected Cell', { exact: true }).locator('..')
    run the cell and insert a new one below => locator('.lm-Menu').getByText('Run Selected Cell and Insert Below', { exact: true }).locator('..')
    run it without advancing => locator('.lm-Menu').getByText('Run Selected Cell and Do not Advance', { exact: true }).locator('..')
    run the current line in the console => locator('.lm-Menu').getByText('Run Selected Text or Current Line in Console', { exact: true }).locator('..')
    run everything above the selected cell => locator('.lm-Menu').getByText('Run All Above Selected Cell', { exact: true }).locator('..')
    run this cell and all those below it => locator('.lm-Menu').getByText('Run Selected Cell and All Below', { exact: true }).locator('..')
    render the Markdown cells => locator('.lm-Menu').getByText('Render All Markdown Cells', { exact: true }).locator('..')
    choose Restart Kernel and Run All Cells from the menu => locator('.lm-Menu').getByText('Restart Kernel and Run All Cells…', { exact: true }).locator('..')
    switch to the Kernel menu => locator('.lm-MenuBar-item').filter({ hasText: 'Kernel' })
    schedule a nightly run => none
    click Run Failed Cells => none
kernel-dialog:
  reach:
    - keyboard.press('Escape')
    - locator('.jp-Toolbar-kernelName').click()
    - locator('.jp-Dialog select').waitFor()
  steps: |
    choose: kernel = No Kernel => locator('.jp-Dialog select')
    open the drop-down of kernels => locator('.jp-Dialog select')
    tick Always start the preferred kernel => locator('.jp-Dialog input[type=checkbox]')
    click Select => locator('.jp-Dialog .jp-mod-accept')
    leave the dialog without changing the kernel => locator('.jp-Dialog .jp-mod-reject')
    install a new kernel => none
    type: Kernel name = analysis => none
find:
  reach:
    - locator('.jp-Dialog').getByText('Cancel').click()
    - "locator('.jp-DirListing').getByText('notes.txt', { exact: true }).dblclick()"
    - getByText('Cedar 4').click()
    - keyboard.press('Control+f')
    - getByPlaceholder('Find').fill('Room')
    - locator('.jp-DocumentSearch-toggle-wrapper').click()
    - getByPlaceholder('Replace').waitFor()
  steps: |
    type: Find = review => getByPlaceholder('Find')
    type: Replace = Venue => getByPlaceholder('Replace')
    replace all => getByRole('button', { name: 'Replace All' })
    open the readme => locator('.jp-DirListing-item').filter({ hasText: 'README.md' }) || locator('.jp-DirListing').getByText('README.md', { exact: true })
    right-click the cleanup script => locator('.jp-DirListing-item').filter({ hasText: 'cleanup.py' }) || locator('.jp-DirListing').getByText('cleanup.py', { exact: true })
    match whole words only => locator('button[title="Match Whole Word"]')
    replace just this match => getByRole('button', { name: 'Replace', exact: true })
    go to the next match => locator('button[title^="Next Match"]')
    click the up arrow for the previous match => locator('button[title^="Previous Match"]')
    close the find bar => locator('button[title^="Close Search"]')
    make the search case-sensitive => locator('button[title="Match Case"]')
    turn on regular expressions => locator('button[title="Use Regular Expression"]')
    collapse the replace row with the arrow on the left => locator('.jp-DocumentSearch-toggle-wrapper')
    close the notes.txt tab => getByTitle('Close notes.txt', { exact: true })
    click Spaces: 4 in the status bar => getByText('Spaces: 4')
    click in the text of the notes => locator('.jp-FileEditor .cm-content')
    switch to the sales-2025.ipynb tab => getByRole('main').getByRole('tab', { name: 'sales-2025.ipynb' })
    replace in all files => none
    close the todo.txt tab => none
folder:
  reach:
    - "locator('.jp-DirListing').getByText('data', { exact: true }).dblclick()"
    - getByText('customers.csv').dblclick()
    - getByText('Delimiter').waitFor()
  steps: |
    open orders.csv => locator('.jp-DirListing-item').filter({ hasText: 'orders.csv' }) || locator('.jp-DirListing').getByText('orders.csv', { exact: true })
    right-click the old orders file => locator('.jp-DirListing-item').filter({ hasText: 'orders-old.csv' }) || locator('.jp-DirListing').getByText('orders-old.csv', { exact: true })
    select the suppliers file => locator('.jp-DirListing-item').filter({ hasText: 'suppliers.csv' }) || locator('.jp-DirListing').getByText('suppliers.csv', { exact: true })
    double-click the last but one file, products.csv => locator('.jp-DirListing-item').filter({ hasText: 'products.csv' }) || locator('.jp-DirListing').getByText('products.csv', { exact: true })
    go back to the top folder with the folder icon in the path => locator('.jp-BreadCrumbs-home')
    choose: Delimiter = tab => locator('.jp-CSVDelimiter select')
    close the customers.csv tab => getByTitle('Close customers.csv', { exact: true })
    bring the notes.txt tab to the front => getByRole('main').getByRole('tab', { name: 'notes.txt' })
    highlight customers.csv in the file list => locator('.jp-DirListing-item').filter({ hasText: 'customers.csv' }) || locator('.jp-DirListing').getByText('customers.csv', { exact: true })
    open the Help menu => locator('.lm-MenuBar-item').filter({ hasText: 'Help' })
    click the big blue plus button => locator('jp-button[title^="New Launcher"]') || locator('jp-button[title^="New Launcher"] button')
    click the Name column heading in the file list => locator('.jp-DirListing-header .jp-id-name')
    open the table of contents in the left sidebar => getByRole('tab', { name: 'Table of Contents' })
    click the bug icon on the right edge => getByRole('tab', { name: 'Debugger' })
    open invoices.csv => none
    open orders.xlsx => none
    choose: Encoding = UTF-8 => none
running:
  reach:
    - locator('.jp-SideBar [data-id=jp-running-sessions]').click()
    - locator('#jp-running-sessions').getByText('notes.txt').first().hover()
  steps: |
    click Close All beside Open Tabs => locator('jp-button').filter({ hasText: 'Close All' }) || locator('jp-button').filter({ hasText: 'Close All' }).locator('button')
    shut down all kernels => locator('jp-button').filter({ hasText: 'Shut Down All' }).first() || getByRole('button', { name: 'Shut Down All' }).first()
    delete all workspaces => locator('jp-button').filter({ hasText: 'Delete All' }) || locator('jp-button').filter({ hasText: 'Delete All' }).locator('button')
    under Open Tabs, click customers.csv => getByRole('treeitem', { name: 'customers.csv' })
    click the x beside notes.txt in the Open Tabs list => getByRole('treeitem', { name: 'notes.txt' }).locator('jp-button') || getByRole('treeitem', { name: 'notes.txt' }).getByRole('button')
    open the default workspace => getByRole('treeitem', { name: 'default' })
    refresh the list with the round arrow => locator('jp-button[title^="Refresh List"]') || locator('jp-button[title^="Refresh List"] button')
    collapse the Recently Closed section => getByRole('heading', { name: 'Recently Closed Section' })
    go back to the file browser => getByRole('tab', { name: 'File Browser' })
    click Launcher in the side panel => getByRole('treeitem', { name: 'Launcher' })
    click the bell => locator('.jp-Notification-Status')
    click the cogs on the right-hand edge => getByRole('tab', { name: 'Property Inspector' })
    shut down the kernel of budget.ipynb => none
    open the analysis workspace => none
settings-menu:
  reach:
    - locator('.jp-SideBar [data-id=filebrowser]').click()
    - locator('.lm-MenuBar-itemLabel').getByText('Settings').click()
    - "locator('.lm-Menu').getByText('Theme', { exact: true }).click()"
    - locator('.lm-Menu').getByText('JupyterLab Light').waitFor()
  steps: |
    switch to the dark theme => locator('.lm-Menu').getByText('JupyterLab Dark', { exact: true }).locator('..')
    pick the high contrast theme => locator('.lm-Menu').getByText('JupyterLab Dark High Contrast', { exact: true }).locator('..')
    choose JupyterLab Light => locator('.lm-Menu').getByText('JupyterLab Light', { exact: true }).locator('..')
    make the theme follow the system settings => locator('.lm-Menu').getByText('Synchronize with System Settings', { exact: true }).locator('..')
    increase the code font size => locator('.lm-Menu').getByText('Increase Code Font Size', { exact: true }).locator('..')
    make the UI font smaller => locator('.lm-Menu').getByText('Decrease UI Font Size', { exact: true }).locator('..')
    turn off autosave => locator('.lm-Menu').getByText('Autosave Documents', { exact: true }).locator('..')
    toggle Theme Scrollbars => locator('.lm-Menu').getByText('Theme Scrollbars', { exact: true }).locator('..')
    show the active file in the file browser => locator('.lm-Menu').getByText('Show Active File in File Browser', { exact: true }).locator('..')
    point at Text Editor Theme => locator('.lm-Menu').getByText('Text Editor Theme', { exact: true }).locator('..')
    enable Auto Close Brackets => locator('.lm-Menu').getByText('Auto Close Brackets', { exact: true }).locator('..')
    hover over Language => locator('.lm-Menu').getByText('Language', { exact: true }).locator('..')
    open the indentation submenu => locator('.lm-Menu').getByText('Text Editor Indentation', { exact: true }).locator('..')
    make the text editor's font bigger => locator('.lm-Menu').getByText('Increase Text Editor Font Size', { exact: true }).locator('..')
    open the Settings Editor => locator('.lm-Menu').getByText('Settings Editor', { exact: true }).locator('..')
    click Decrease Font Size => several locator('.lm-Menu').getByText('Decrease Code Font Size', { exact: true }).locator('..') || locator('.lm-Menu').getByText('Decrease Content Font Size', { exact: true }).locator('..') || locator('.lm-Menu').getByText('Decrease UI Font Size', { exact: true }).locator('..') || locator('.lm-Menu').getByText('Decrease Text Editor Font Size', { exact: true }).locator('..')
    choose the Solarized theme => none
    click Increase Line Spacing => none
settings:
  reach:
    - "locator('.lm-Menu').getByText('Settings Editor', { exact: true }).click()"
    - "locator('.jp-PluginList').getByText('File Browser', { exact: true }).click()"
    - "getByText('Show hidden files', { exact: true }).first().waitFor()"
  steps: |
    search the settings for font => getByRole('searchbox')
    tick Show file size column => getByRole('checkbox', { name: 'Show file size column' })
    show hidden files => getByRole('checkbox', { name: 'Show hidden files' })
    show the full path in the breadcrumbs => getByRole('checkbox', { name: 'Show full path in browser bread crumbs' })
    uncheck Filter folders => getByRole('checkbox', { name: 'Filter folders' })
    untick the last modified column => getByRole('checkbox', { name: 'Show last modified column' })
    turn off fuzzy search => getByRole('checkbox', { name: 'Filter on file name with a fuzzy search' })
    use checkboxes to select items => getByRole('checkbox', { name: 'Use checkboxes to select items' })
    have notebooks grouped before other files => getByRole('checkbox', { name: 'group notebooks before other files' })
    enable single-click navigation => getByRole('checkbox', { name: 'Navigate files and directories with single click' })
    open Keyboard Shortcuts in the list => locator('.jp-PluginList').getByRole('tab', { name: 'Keyboard Shortcuts', exact: true })
    go to File Browser Widget => locator('.jp-PluginList').getByRole('tab', { name: 'File Browser Widget', exact: true })
    export the settings => getByRole('button', { name: 'Export' }) || locator('jp-button').filter({ hasText: 'Export' })
    switch to the JSON editor => getByRole('button', { name: 'JSON Settings Editor' }) || locator('jp-button').filter({ hasText: 'JSON Settings Editor' })
    open Notifications under Modified => locator('.jp-PluginList').getByRole('tab', { name: 'Notifications', exact: true })
    tick Show owner column => none
    open the Git settings => none
document-settings:
  reach:
    - "locator('.jp-PluginList').getByText('Document Manager', { exact: true }).click()"
    - "getByText('Autosave Interval', { exact: true }).first().waitFor()"
  steps: |
    type: Autosave Interval = 60 => locator('input[id$=_autosaveInterval]')
    type: number of recent items = 20 => locator('input[id$=_maxNumberRecents]')
    type: Margin for last modified timestamp check = 1000 => locator('input[id$=_lastModifiedCheckMargin]')
    untick Autosave Documents => getByRole('checkbox', { name: 'Autosave Documents' })
    make it ask before closing a document => getByRole('checkbox', { name: 'Ask for confirmation to close a document' })
    turn off Rename Untitled File On First Save => getByRole('checkbox', { name: 'Rename Untitled File On First Save' })
    add a default viewer => getByRole('button', { name: 'Add', exact: true })
    open the Plugin Manager => getByRole('button', { name: 'Plugin Manager' }) || locator('jp-button').filter({ hasText: 'Plugin Manager' })
    click Import => getByRole('button', { name: 'Import' }) || locator('jp-button').filter({ hasText: 'Import' })
    go to the Code Completion section => locator('.jp-PluginList').getByRole('tab', { name: 'Code Completion', exact: true })
    open the Language settings => locator('.jp-PluginList').getByRole('tab', { name: 'Language', exact: true })
    show the CSV Viewer settings => locator('.jp-PluginList').getByRole('tab', { name: 'CSV Viewer', exact: true })
    select Kernels on the left => locator('.jp-PluginList').getByRole('tab', { name: 'Kernels', exact: true })
    close the Settings tab => getByTitle('Close Settings', { exact: true })
    type: Backup folder = backups => none
    tick Autosave on focus change => none
palette:
  reach:
    - keyboard.press('Control+Shift+c')
    - locator('.lm-CommandPalette-input').fill('theme')
    - locator('.lm-CommandPalette-item').first().waitFor()
  steps: |
    type: command search = line numbers => locator('.lm-CommandPalette-input')
    click Theme Scrollbars => locator('.lm-CommandPalette-itemLabel').filter({ hasText: /^Theme Scrollbars$/ }).locator('../..')
    use the JupyterLab Dark theme => locator('.lm-CommandPalette-itemLabel').filter({ hasText: /^Use Theme. JupyterLab Dark$/ }).locator('../..')
    use the Dark High Contrast theme => locator('.lm-CommandPalette-itemLabel').filter({ hasText: /^Use Theme. JupyterLab Dark High Contrast$/ }).locator('../..')
    set the preferred dark theme to JupyterLab Dark High Contrast => locator('.lm-CommandPalette-itemLabel').filter({ hasText: /^Set Preferred Dark Theme. JupyterLab Dark High Contrast$/ }).locator('../..')
    make JupyterLab Dark the preferred light theme => locator('.lm-CommandPalette-itemLabel').filter({ hasText: /^Set Preferred Light Theme. JupyterLab Dark$/ }).locator('../..')
    synchronize the theme with the system => locator('.lm-CommandPalette-itemLabel').filter({ hasText: /^Synchronize Styling Theme with System Settings$/ }).locator('../..')
    decrease the content font size => locator('.lm-CommandPalette-itemLabel').filter({ hasText: /^Decrease Content Font Size$/ }).locator('../..')
    click Set Preferred Light Theme => several locator('.lm-CommandPalette-itemLabel').filter({ hasText: /^Set Preferred Light Theme. JupyterLab Dark$/ }).locator('../..') || locator('.lm-CommandPalette-itemLabel').filter({ hasText: /^Set Preferred Light Theme. JupyterLab Dark High Contrast$/ }).locator('../..') || locator('.lm-CommandPalette-itemLabel').filter({ hasText: /^Set Preferred Light Theme. JupyterLab Light$/ }).locator('../..')
    use the Monokai theme => none
    pick Install Theme from the results => none

# Model-labelled from screenshots.
inbox:
  reach:
    - /
    - getByText('Disk almost full on db-01').waitFor()
  steps: |
    open the email from Priya Nair => locator('a.message').filter({ hasText: 'Priya Nair' })
    read Newsletter week 11 => locator('a.message').filter({ hasText: 'week 11' })
    open the message with the paperclip => locator('a.message').filter({ hasText: 'Invoice 2041' })
    open the mail sent to nora@example.test => locator('a.message').filter({ hasText: 'Confirm your address' })
    search for invoice => getByRole('textbox', { name: 'Search' })
    mark everything as read => getByRole('button', { name: ' Mark all read' })
    empty the mailbox => getByRole('button', { name: ' Delete all' })
    show only the mail tagged finance => getByRole('link', { name: ' finance' }) || getByRole('link', { name: 'finance', exact: true })
    choose: messages per page = 100 => getByRole('combobox')
    click the cog at the bottom left => getByRole('button', { description: 'Mailpit UI settings', exact: true })
    click the bell => getByRole('button', { description: 'Enable browser notifications', exact: true })
    open the Tags drop-down => getByRole('button', { name: 'Tags' })
    open the oldest message, at the bottom of the list => locator('a.message').filter({ hasText: 'Disk almost full' })
    open the Weekly Digest email => several locator('a.message').filter({ hasText: 'week 12' }) || locator('a.message').filter({ hasText: 'week 11' })
    open Newsletter week 13 => none
    compose a new message => none
    go to the Sent folder => none
selected:
  reach:
    - "getByText('Newsletter week 11').click({ modifiers: ['ControlOrMeta'] })"
    - "getByText('Newsletter week 12').click({ modifiers: ['ControlOrMeta'] })"
    - "getByRole('button', { name: 'Cancel selection' }).waitFor()"
  steps: |
    mark the selected messages as read => getByRole('button', { name: ' Mark read' })
    delete the two highlighted newsletters => getByRole('button', { name: ' Delete selected' })
    cancel the selection => getByRole('button', { name: ' Cancel selection' })
    ctrl-click the message from Omar Haddad => locator('a.message').filter({ hasText: 'Omar Haddad' })
    shift-click Certificate expires soon => locator('a.message').filter({ hasText: 'Certificate expires soon' })
    click Maintenance window on Friday while holding ctrl => locator('a.message').filter({ hasText: 'Maintenance window' })
    type: Search mailbox = digest => getByRole('textbox', { name: 'Search' })
    click scratch in the tag list on the left => getByRole('link', { name: ' scratch' })
    open About => getByRole('button', { name: ' About' })
    move the selected messages to a folder => none
    forward the selection => none
delete-all:
  reach:
    - "getByRole('button', { name: 'Cancel selection' }).click()"
    - "getByRole('button', { name: 'Delete all' }).click()"
    - locator('.modal.show').waitFor()
  steps: |
    confirm deleting all the messages => getByRole('button', { name: 'Delete', exact: true })
    hit the red Delete button => getByRole('button', { name: 'Delete', exact: true })
    no, keep the messages => getByRole('button', { name: 'Cancel' }) || getByRole('button', { name: 'Close' })
    close the question with the X => getByRole('button', { name: 'Close' })
    click Cancel => getByRole('button', { name: 'Cancel' })
    type: confirmation word = DELETE => none
search:
  reach:
    - /search?q=tag:alerts
    - getByText('Disk almost full on db-01').waitFor()
  steps: |
    clear the search with the little x => locator('form span')
    go back to the inbox => getByRole('link', { name: ' Inbox' }) || getByRole('link', { name: 'MailpitMailpit' })
    open the alert about web-02 => locator('a.message').filter({ hasText: 'web-02' })
    open the top result => locator('a.message').filter({ hasText: 'Certificate expires soon' })
    read the disk space warning => locator('a.message').filter({ hasText: 'Disk almost full' })
    click the magnifying glass => locator('form').getByRole('button')
    change the search text to "tag:scratch" => getByRole('textbox', { name: 'Search' })
    delete all of these results => getByRole('button', { name: ' Delete all' })
    switch to the finance tag => getByRole('link', { name: ' finance' })
    show 25 per page => getByRole('combobox')
    open the message from Alert Bot => several locator('a.message').filter({ hasText: 'Certificate expires soon' }) || locator('a.message').filter({ hasText: 'web-02' }) || locator('a.message').filter({ hasText: 'Disk almost full' })
    open High load on web-03 => none
    open the urgent tag => none
    save this search => none
invoice:
  reach:
    - /
    - getByText('Invoice 2041').click()
    - getByText('invoice-2041.csv').last().waitFor()
  steps: |
    download the attached CSV => getByRole('link', { name: '  24 B invoice-2041.csv' })
    mark this message unread => getByRole('button', { name: ' Mark unread' })
    delete this email => getByRole('button', { name: ' Delete' })
    open the Download menu => getByRole('button', { name: ' Download' })
    look at the headers => getByRole('tab', { name: 'Headers' })
    show the attachment details => getByRole('button', { name: ' Show attachment details' })
    take the finance tag off this message => getByRole('button', { name: 'Clear' })
    go to the next message with the right arrow => getByTitle('View next message')
    return to the inbox => getByRole('button', { name: ' Return to inbox' }) || getByRole('link', { name: 'MailpitMailpit' })
    open Lena Fischer's message in the side list => locator('a.message').filter({ hasText: 'Lena Fischer' })
    click the sender's address => getByRole('link', { name: 'billing@example.test' })
    view the Raw tab => getByRole('tab', { name: 'Raw' })
    reply to Billing => none
    download invoice-2042.csv => none
download-menu:
  reach:
    - locator('#DownloadBtn .dropdown-toggle').click()
    - getByText('Raw message').waitFor()
  steps: |
    download the raw message => getByRole('link', { name: 'Raw message' })
    save just the text body => getByRole('button', { name: 'Text body' })
    pick invoice-2041.csv from the open menu => getByRole('link', { name: ' invoice-2041.csv 24 B' })
    close the Download menu by clicking its button again => getByRole('button', { name: ' Download' })
    open the Link Check tab => getByRole('tab', { name: 'Link Check' })
    click the left arrow at the top right => getByTitle('View previous message')
    jump to Newsletter week 12 => locator('a.message').filter({ hasText: 'week 12' })
    download the HTML body => none
    download it as a PDF => none
html-message:
  reach:
    - /
    - getByText('Confirm your address').click()
    - frameLocator('#preview-html').getByText('Welcome, Nora').waitFor()
  steps: |
    view the HTML source => getByRole('tab', { name: 'HTML Source' })
    switch to the plain text version => getByRole('tab', { name: 'Text' })
    open HTML Check => getByRole('tab', { name: 'HTML Check 100%' })
    preview it at phone size => getByTitle('Switch to phone view')
    click the tablet icon => getByTitle('Switch to tablet view')
    type: Tags = signup => getByRole('combobox', { name: 'Type a value' })
    click the recipient's address => getByRole('link', { name: 'nora@example.test', exact: true })
    bin this message => getByRole('button', { name: ' Delete' })
    open the invoice from Billing => locator('a.message').filter({ hasText: 'Invoice 2041' })
    check the links in the email => getByRole('tab', { name: 'Link Check' })
    go to the previous email => getByTitle('View previous message') || locator('a.message').filter({ hasText: 'Omar Haddad' })
    open the newsletter => several locator('a.message').filter({ hasText: 'week 12' }) || locator('a.message').filter({ hasText: 'week 11' })
    click the Confirm button in the email => none
    open the attached receipt => none
tag-menu:
  reach:
    - /
    - getByText('Disk almost full on db-01').waitFor()
    - "locator('.dropdown-toggle:visible').filter({ hasText: 'Tags' }).click()"
    - "getByRole('button', { name: 'Edit tags' }).waitFor()"
  steps: |
    choose Edit tags => getByRole('button', { name: 'Edit tags' })
    hide the tag colours => getByRole('button', { name: 'Hide tag colors' })
    open the maintenance notice => locator('a.message').filter({ hasText: 'Maintenance window' })
    click the green finance label on the invoice => getByRole('link', { name: 'finance', exact: true })
    open the email asking for staging access => locator('a.message').filter({ hasText: 'Access request' })
    click Mark all read => getByRole('button', { name: ' Mark all read' })
    sort the tags by name => none
    open the email from Lena Fisk => none
edit-tags:
  reach:
    - "getByRole('button', { name: 'Edit tags' }).click()"
    - locator('.modal.show').waitFor()
  steps: |
    delete the scratch tag => getByRole('button', { name: 'Delete' }).nth(3)
    rename the alerts tag to "monitoring" => getByRole('textbox').nth(1)
    type: finance tag = accounts => getByRole('textbox').nth(2)
    press Delete next to finance => getByRole('button', { name: 'Delete' }).nth(2)
    close the tag editor => locator('#EditTagsModal').getByText('Close') || getByRole('dialog', { name: 'Edit tags' }).getByLabel('Close')
    type: the last tag's name = junk => getByRole('textbox').nth(3)
    remove the first tag => getByRole('button', { name: 'Delete' }).nth(1)
    click Delete => several getByRole('button', { name: 'Delete' }).nth(1) || getByRole('button', { name: 'Delete' }).nth(2) || getByRole('button', { name: 'Delete' }).nth(3)
    delete the newsletters tag => none
    add a new tag => none
settings:
  reach:
    - /
    - getByText('Disk almost full on db-01').waitFor()
    - 'locator(''[data-bs-target="#SettingsModal"]'').filter({ visible: true }).click()'
    - locator('.modal.show').waitFor()
  steps: |
    choose: Mailpit theme = Dark theme => getByLabel('Mailpit theme')
    choose: Timezone = Europe/London => getByRole('combobox', { name: 'Type a value' }) || locator('#SettingsModal .form-control.dropdown')
    turn off the auto-generated tag colors => getByRole('switch', { name: 'Use auto-generated tag colors' })
    hide the HTML check tab => getByRole('switch', { name: 'Show HTML check message tab' })
    switch off Show link check message tab => getByRole('switch', { name: 'Show link check message tab' })
    skip the confirmation dialogs => getByRole('switch', { name: 'Skip Delete all & Mark all' })
    press the Close button at the bottom => locator('#SettingsModal').getByText('Close')
    set the theme to light => getByLabel('Mailpit theme')
    leave the settings => locator('#SettingsModal').getByText('Close') || getByRole('dialog', { name: 'Mailpit settings' }).getByLabel('Close')
    choose: Language = French => none
    open the SMTP tab => none
notifications:
  reach:
    - locator('.modal.show .btn-close').click()
    - locator('button:visible:has(.bi-bell)').click()
    - locator('#EnableNotificationsModal.show').waitFor()
  steps: |
    enable notifications => getByRole('button', { name: 'Enable notifications' })
    click the green button => getByRole('button', { name: 'Enable notifications' })
    decline the browser notifications => getByRole('button', { name: 'Cancel' }) || getByRole('button', { name: 'Close' })
    shut the dialog with the cross at the top => getByRole('button', { name: 'Close' })
    remind me later => none
headers:
  reach:
    - /
    - getByText('Test message please ignore').click()
    - "getByRole('tab', { name: 'Headers' }).click()"
    - getByText('Content-Type').first().waitFor()
  steps: |
    type: Filter headers = Message-Id => getByRole('searchbox', { name: 'Filter headers' })
    go back to the Text tab => getByRole('tab', { name: 'Text' })
    click the x on the scratch tag => getByRole('button', { name: 'Clear' })
    add "ignore" to this message's tags => getByRole('combobox', { name: 'Type a value' })
    set it back to unread => getByRole('button', { name: ' Mark unread' })
    click omar.haddad@example.test in the From line at the top => getByRole('link', { name: 'omar.haddad@example.test' })
    open the certificate alert from the list on the left => locator('a.message').filter({ hasText: 'Certificate expires soon' })
    open the settings => getByTitle('Mailpit UI settings')
    click the Mailpit logo => getByRole('link', { name: 'MailpitMailpit' })
    open the HTML Source tab => none

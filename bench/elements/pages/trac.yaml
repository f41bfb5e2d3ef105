# Model-labelled from screenshots.
wiki:
  reach:
    - /wiki/ReleaseChecklist
  steps: |
    edit this page => getByRole('button', { name: 'Edit this page' })
    add an attachment to the page => getByRole('button', { name: 'Attach file' })
    give the page a new name => getByRole('button', { name: 'Rename page' })
    delete only this version => getByRole('button', { name: 'Delete this version' })
    delete the whole page => getByRole('button', { name: 'Delete page' })
    look at the page's history => getByRole('link', { name: 'History' })
    open the index of wiki pages => getByRole('link', { name: 'Index' })
    go to the wiki's start page => getByRole('link', { name: 'Start Page' }) || getByRole('link', { name: 'Wiki', exact: true }) || getByRole('link', { name: 'wiki:' })
    download it as plain text => getByRole('link', { name: 'Plain Text' })
    search for backup => getByRole('textbox', { name: 'Search:' })
    sign out => getByRole('button', { name: 'Logout' })
    open my preferences => getByRole('link', { name: 'Preferences' })
    click the little double arrow to widen the page => locator('#trac-wiki-expander')
    download the page as a PDF => none
    copy this page => none
    click Delete => several getByRole('button', { name: 'Delete this version' }) || getByRole('button', { name: 'Delete page' })
report:
  reach:
    - /report/1
  steps: |
    open ticket #11 => getByRole('link', { name: '#11' }) || getByRole('link', { name: 'Voucher codes are case' })
    open the ticket about gift wrapping => getByRole('link', { name: '#10' }) || getByRole('link', { name: 'Offer gift wrapping' })
    open Card payment times out => getByRole('link', { name: '#1', exact: true }) || getByRole('link', { name: 'Card payment times out' })
    sort by Owner => getByRole('link', { name: 'Owner' })
    click the Created column heading => getByRole('link', { name: 'Created' })
    type: Max items per page = 25 => getByRole('textbox', { name: 'Max items per page' })
    press Update => getByRole('button', { name: 'Update' })
    make a copy of this report => getByRole('button', { name: 'Copy report' })
    edit the report => getByRole('button', { name: 'Edit report' })
    go back to the list of available reports => getByRole('link', { name: 'Available Reports' }) || getByRole('link', { name: 'View Tickets' })
    start a new custom query => getByRole('link', { name: 'New Custom Query' })
    export as comma-delimited text => getByRole('link', { name: 'Comma-delimited Text' })
    click the milestone in the row for Search ignores accents => getByRole('link', { name: 'Spring release' }).nth(1)
    open the first ticket in the list => getByRole('link', { name: '#2' }) || getByRole('link', { name: 'Card payment is charged twice' })
    open the Card payment ticket => several getByRole('link', { name: 'Card payment is charged twice' }) || getByRole('link', { name: 'Card payment times out' })
    open ticket #14 => none
    sort by Reporter => none
    open Search ignores plurals => none
ticket:
  reach:
    - /ticket/1
  steps: |
    go to the next ticket => getByRole('link', { name: 'Next Ticket' })
    click Back to Query => getByRole('link', { name: 'Back to Query' })
    reply to the description => getByRole('button', { name: '↳ Reply' })
    expand Attachments => getByRole('link', { name: 'Attachments (0)' })
    show the newest changes first => getByRole('radio', { name: 'Newest first' })
    untick Show property changes => getByRole('checkbox', { name: 'Show property changes' })
    collapse the change history => getByRole('link', { name: 'Change History (2)' })
    unfold the Modify Ticket section => getByRole('link', { name: 'Modify Ticket' }) || getByRole('link', { name: 'Modify', exact: true })
    type: Add Comment = Fixed on staging => getByRole('textbox', { name: 'You may use WikiFormatting' })
    click the B to make the comment bold => getByRole('link', { name: 'Bold text: **Example**' })
    preview the comment => getByRole('button', { name: 'Preview' })
    click the name of the person who reported it => getByRole('link', { name: 'felix' })
    open the ticket's milestone => getByRole('link', { name: 'Spring release' })
    click the owner, nora => getByRole('link', { name: 'nora' })
    click comment:2 => getByRole('link', { name: 'comment:2' })
    click comment:3 => none
    clone this ticket => none
    delete the ticket => none
modify-ticket:
  reach:
    - /ticket/6
    - "getByRole('link', { name: 'Modify Ticket' }).click()"
    - locator('#field-summary').waitFor()
  steps: |
    type: Summary = Product photos are blurred on tablets => getByRole('textbox', { name: 'Summary:' })
    type: Description = Seen on tablets too => getByRole('textbox', { name: 'Description: You may use' })
    choose: Type = enhancement => getByLabel('Type:')
    set the priority to major => getByLabel('Priority:')
    choose: Milestone = Summer release => getByLabel('Milestone:')
    move it to the Mobile site component => getByLabel('Component:')
    type: Keywords = images => getByRole('textbox', { name: 'Keywords:' })
    type: Cc = lena => getByRole('textbox', { name: 'Cc:' })
    choose: Action = resolve as => getByRole('radio', { name: 'resolve' })
    select the reassign to option => getByRole('radio', { name: 'reassign' })
    accept the ticket => getByRole('radio', { name: 'accept' })
    type: comment = Needs larger originals => getByRole('textbox', { name: 'You may use WikiFormatting here.', exact: true })
    submit the changes => getByRole('button', { name: 'Submit changes' })
    click the italic button above the comment box => locator('#trac-add-comment').getByRole('link', { name: 'Italic text: \'\'Example\'\'' })
    click the B icon => several locator('#properties').getByRole('link', { name: 'Bold text: **Example**' }) || locator('#trac-add-comment').getByRole('link', { name: 'Bold text: **Example**' })
    choose: Severity = high => none
    choose: Action = reopen => none
    type: Due date = 2035-03-01 => none
new-ticket:
  reach:
    - /newticket
    - locator('#field-summary').fill('Basket total is wrong')
  steps: |
    change the summary to "Basket total ignores vouchers" => getByRole('textbox', { name: 'Summary:' })
    type: Reporter = greta => getByRole('textbox', { name: 'Reporter:' })
    describe the problem in the big Description box => getByRole('textbox', { name: 'Description: You may use' })
    make it a task in the Type drop-down => getByLabel('Type:')
    choose: Priority = critical => getByLabel('Priority:')
    pick Spring hotfix as the milestone => getByLabel('Milestone:')
    choose: Component = Checkout => getByLabel('Component:')
    choose: Version = 2.1 => getByLabel('Version:')
    fill in Keywords with basket => getByRole('textbox', { name: 'Keywords:' })
    pick "assign to" under Action => getByRole('radio', { name: 'assign' })
    tick I have files to attach => getByRole('checkbox', { name: 'I have files to attach to' })
    preview the ticket first => getByRole('button', { name: 'Preview' })
    create the ticket => getByRole('button', { name: 'Create ticket' })
    click the globe icon to insert a link => getByRole('link', { name: 'Link: [http://www.example.com' })
    save it as a draft => none
    type: Estimated hours = 3 => none
query:
  reach:
    - /query?status=!closed&component=Checkout
    - "getByRole('link', { name: 'Columns' }).click()"
  steps: |
    include closed tickets in the Status filter => getByRole('checkbox', { name: 'closed' })
    untick reopened => getByRole('checkbox', { name: 'reopened' })
    choose: Component filter = Search => locator('select[name="0_component"]')
    change the "is" drop-down to "is not" => locator('select[name="0_component_mode"]')
    remove the Component filter with its minus button => getByRole('row', { name: '– Component is Checkout', exact: true }).getByRole('button')
    choose: And = Milestone => getByLabel('And')
    choose: Or = Owner => getByLabel('Or', { exact: true })
    add the Reporter column => getByRole('checkbox', { name: 'Reporter' })
    under Columns, untick Milestone => getByRole('checkbox', { name: 'Milestone' })
    choose: Group results by = Owner => getByLabel('Group results by')
    show the description under each result => getByRole('checkbox', { name: 'Description' })
    update the results => getByRole('button', { name: 'Update' })
    save this query => getByRole('button', { name: 'Save query' })
    sort the results by Status => getByRole('link', { name: 'Status' })
    open Batch Modify => getByRole('link', { name: 'Batch Modify' })
    click the minus button => several getByRole('row', { name: '– Component is Checkout', exact: true }).getByRole('button') || getByRole('row', { name: '– Status accepted assigned closed new reopened', exact: true }).getByRole('button')
    tick the Severity column => none
    tick "on hold" in the Status filter => none
batch:
  reach:
    - /query?status=!closed
    - "locator('tr', { hasText: 'Update the returns policy' }).getByRole('checkbox').check()"
    - "getByRole('link', { name: 'Batch Modify' }).click()"
    - locator('#add_batchmod_field').selectOption('priority')
  steps: |
    tick Search suggestions are slow => getByRole('checkbox', { name: 'Select ticket #4 for' })
    select ticket #1 => getByRole('checkbox', { name: 'Select ticket #1 for' })
    untick Update the returns policy => getByRole('checkbox', { name: 'Select ticket #9 for' })
    tick the box at the top of the table to select every ticket => getByRole('checkbox', { name: 'Toggle group' })
    check the box for the last ticket in the list => getByRole('checkbox', { name: 'Select ticket #8 for' })
    choose: Priority = major => getByLabel('Priority:')
    choose: Change = Milestone => getByLabel('Change:')
    type: Comment = Agreed at triage => getByRole('textbox', { name: 'Comment: You may use' })
    take Priority out of the batch with the minus next to it => getByRole('row', { name: '– Priority: blocker' }).getByRole('button')
    choose: Action = leave as new => getByRole('radio', { name: 'leave' })
    pick resolve as => getByRole('radio', { name: 'resolve' })
    click Change tickets => getByRole('button', { name: 'Change tickets' })
    expand Columns => getByRole('link', { name: 'Columns' })
    fold away the Filters => getByRole('link', { name: 'Filters' })
    download the tab-delimited file => getByRole('link', { name: 'Tab-delimited Text' })
    tick Card payment is declined => none
    delete the selected tickets => none
roadmap:
  reach:
    - /roadmap
  steps: |
    open the Spring hotfix milestone => getByRole('link', { name: 'Milestone: Spring hotfix' })
    click Design refresh => getByRole('link', { name: 'Milestone: Design refresh' })
    show completed milestones too => getByRole('checkbox', { name: 'Show completed milestones' })
    hide the milestones that have no due date => getByRole('checkbox', { name: 'Hide milestones with no due' })
    click Update in the options box => getByRole('button', { name: 'Update' })
    add a new milestone => getByRole('button', { name: 'Add new milestone' })
    see the active tickets for Summer release => getByRole('link', { name: 'active: 3' }) || getByRole('link', { name: '/3 active' })
    click the closed count under Autumn release => getByRole('link', { name: 'closed:' }).nth(3)
    click Total number of tickets for Spring release => getByRole('link', { name: 'Total number of tickets: 4' })
    download the iCalendar file => getByRole('link', { name: 'iCalendar' })
    go to the Timeline => getByRole('link', { name: 'Timeline' })
    open the Spring milestone => several getByRole('link', { name: 'Milestone: Spring release' }) || getByRole('link', { name: 'Milestone: Spring hotfix' })
    open the Winter release milestone => none
    click the active tickets link under Design refresh => none
edit-milestone:
  reach:
    - /milestone/Summer%20release?action=edit
  steps: |
    type: Name = Summer launch => getByRole('textbox', { name: 'Name:' })
    type: Due date = 07/01/35 12:00:00 => locator('#duedate')
    untick Due => getByRole('checkbox', { name: 'Due:' })
    mark the milestone as completed => getByRole('checkbox', { name: 'Completed:' })
    type: Description = Size guide and faster search => getByRole('textbox', { name: 'Description: You may use' })
    insert a horizontal line with the toolbar => getByRole('link', { name: 'Horizontal rule: ----' })
    open the WikiFormatting help => getByRole('link', { name: 'WikiFormatting' })
    save the milestone => getByRole('button', { name: 'Submit changes' })
    cancel the edit => getByRole('button', { name: 'Cancel' })
    go to the Admin tab => getByRole('link', { name: 'Admin' })
    type: Start date = 05/01/35 => none
    choose: Owner = nora => none
search:
  reach:
    - /search?q=payment
  steps: |
    type: the main search box = voucher => getByRole('textbox', { name: 'Search', exact: true })
    press the Search button next to the word payment => locator('#fullsearch').getByRole('button', { name: 'Search' })
    untick Changesets => getByRole('checkbox', { name: 'Changesets' })
    leave wiki pages out of the search => getByRole('checkbox', { name: 'Wiki' })
    turn off the Milestones filter => getByRole('checkbox', { name: 'Milestones' })
    open the MeetingNotes result => getByRole('link', { name: 'MeetingNotes: = Meeting notes' })
    open the result about being charged twice => getByRole('link', { name: '#2: defect: Card payment is' })
    open #1 => getByRole('link', { name: '#1: defect: Card payment' })
    open the second result => getByRole('link', { name: '#2: defect: Card payment is' })
    type "refund" into the small search box at the top right => getByRole('textbox', { name: 'Search:' })
    raise a new ticket => getByRole('link', { name: 'New Ticket' })
    go to the next page of results => none
    untick Reports => none
components:
  reach:
    - /admin/ticket/components
  steps: |
    type: Name = Newsletter => getByRole('textbox', { name: 'Name:' })
    type: Owner = greta => getByRole('textbox', { name: 'Owner:' })
    add the component => getByRole('button', { name: 'Add' })
    tick Legacy export => getByRole('row', { name: 'Legacy export omar' }).getByRole('checkbox')
    select the Mobile site row => getByRole('row', { name: 'Mobile site priya' }).locator('input[name="sel"]')
    open the Search component => locator('#complist').getByRole('link', { name: 'Search' })
    open Mobile app => getByRole('link', { name: 'Mobile app' })
    make Checkout the default => getByRole('row', { name: 'Checkout nora' }).getByRole('radio')
    apply the changes => getByRole('button', { name: 'Apply changes' })
    clear the default => getByRole('button', { name: 'Clear default' })
    select all the components => getByRole('checkbox', { name: 'Toggle group' })
    go to Ticket Types => getByRole('link', { name: 'Ticket Types' })
    open Basic Settings => getByRole('link', { name: 'Basic Settings' })
    tick the Legacy component => several getByRole('row', { name: 'Legacy export omar' }).getByRole('checkbox') || getByRole('row', { name: 'Legacy import omar' }).getByRole('checkbox')
    open the Mobile API component => none
    go to Users in the admin menu => none
permissions:
  reach:
    - /admin/general/perm
  steps: |
    choose: Action = TICKET_ADMIN => getByLabel('Action: BROWSER_VIEW')
    type: Subject under Grant Permission = felix => getByRole('group', { name: 'Grant Permission:' }).getByLabel('Subject:')
    click Add to grant the permission => getByRole('group', { name: 'Grant Permission:' }).getByRole('button')
    in Copy Permissions, type "priya" into Subject => getByRole('group', { name: 'Copy Permissions:' }).getByLabel('Subject:')
    type: Target = hugo => getByRole('textbox', { name: 'Target:' })
    press Add in the Copy Permissions box => locator('input[name="copy"]')
    type: Subject in Add Subject to Group = lena => getByRole('group', { name: 'Add Subject to Group:' }).getByLabel('Subject:')
    type: Group = developers => getByRole('textbox', { name: 'Group:' })
    click the Add button next to Group => getByRole('group', { name: 'Add Subject to Group:' }).getByRole('button')
    tick lena's WIKI_DELETE => getByRole('checkbox', { name: 'WIKI_DELETE' })
    tick TICKET_VIEW for anonymous => getByRole('checkbox', { name: 'TICKET_VIEW' })
    tick omar under Group Membership => getByRole('checkbox', { name: 'omar' })
    open the Plugins panel => getByRole('link', { name: 'Plugins' })
    click Add => several getByRole('group', { name: 'Grant Permission:' }).getByRole('button') || locator('input[name="copy"]') || getByRole('group', { name: 'Add Subject to Group:' }).getByRole('button')
    tick WIKI_DELETE for priya => none
    tick felix in the developers group => none
edit-wiki:
  reach:
    - /wiki/ReleaseChecklist?action=edit
  steps: |
    add the line "Announce the release" to the page text => getByText('= Release checklist = * Run')
    type: Comment about this change = One more step => getByRole('textbox', { name: 'Comment about this change (' })
    make the page read-only => getByRole('checkbox', { name: 'Page is read-only' })
    turn on side-by-side editing => getByRole('checkbox', { name: 'Edit side-by-side' })
    choose: edit area height = 32 => getByLabel('Adjust edit area height:')
    preview the page => getByRole('button', { name: 'Preview Page' })
    review my changes => getByRole('button', { name: 'Review Changes' })
    save the page => getByRole('button', { name: 'Submit changes' })
    leave without saving => getByRole('button', { name: 'Cancel' })
    click the big A to add a heading => getByRole('link', { name: 'Heading: == Example' })
    click the picture icon at the end of the toolbar => getByRole('link', { name: 'Image: [[Image()]]' })
    click the underline button => none
    tick This is a minor edit => none
delete-milestone:
  reach:
    - /milestone/Spring%20hotfix
    - "getByRole('button', { name: 'Delete milestone' }).click()"
    - getByText('Are you sure').waitFor()
  steps: |
    choose: Retarget associated tickets to milestone = Spring release => getByLabel('Retarget associated tickets')
    move its tickets to Summer release => getByLabel('Retarget associated tickets')
    confirm the deletion => getByRole('button', { name: 'Delete milestone' })
    click Delete milestone => getByRole('button', { name: 'Delete milestone' })
    no, cancel => getByRole('button', { name: 'Cancel' })
    go back to the Roadmap tab => getByRole('link', { name: 'Roadmap', exact: true })
    open View Tickets => getByRole('link', { name: 'View Tickets' })
    open the help guide => getByRole('link', { name: 'Help/Guide' })
    click About Trac => getByRole('link', { name: 'About Trac' })
    tick Also delete the tickets => none
    type: Reason = Not needed => none

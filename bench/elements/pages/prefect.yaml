# Model-labelled from screenshots.
dashboard:
  reach:
    - /
    - getByText('train-forecast').waitFor()
    - getByText('reports-pool').waitFor()
  steps: |
    go to Deployments => getByRole('link', { name: 'Deployments' })
    open the event feed => getByRole('link', { name: 'Event Feed' })
    open Settings at the bottom of the sidebar => getByRole('link', { name: 'Settings' })
    hide the subflows => getByRole('switch', { name: 'Hide subflows' })
    choose: tags = prod => getByRole('button', { name: 'Flow run tags' })
    choose: time range = Past 7 days => getByRole('button', { name: 'Past day' })
    step back a day with the left arrow => getByRole('button', { name: 'Previous range' })
    show the completed runs, the green tab with a 4 => getByRole('tab', { name: 'completed runs' })
    expand the train-forecast row => getByRole('button', { name: 'train-forecast' })
    open the load-customers flow => getByRole('link', { name: 'load-customers' })
    open the etl-pool work pool => getByRole('link', { name: 'etl-pool', exact: true })
    under Active Work Pools, click legacy-pool => getByRole('link', { name: 'legacy-pool' })
    log out => none
    open the gpu-pool work pool => none
    go to Billing => none
runs:
  reach:
    - /v2/runs
    - getByText('clean-uploads').waitFor()
  steps: |
    open the run amber-osprey => getByRole('link', { name: 'amber-osprey' })
    tick calm-lynx => getByRole('listitem').filter({ hasText: 'sales-report/calm-lynxfinance' }).getByRole('checkbox')
    search for heron => getByRole('textbox', { name: 'Search by flow run name' })
    choose: State types = Failed => getByRole('button', { name: 'State types' })
    choose: Deployments = sales-weekly => getByRole('button', { name: 'Filter by deployment' })
    filter by the work pool ml-pool => getByRole('button', { name: 'Filter by work pool' })
    type: Tags = finance => getByRole('textbox', { name: 'All tags' })
    switch to Task Runs => getByRole('tab', { name: 'Task Runs' })
    sort the runs oldest to newest => getByRole('combobox', { name: 'Flow run sort order' })
    clear the date range with the x => getByRole('button', { name: 'Clear date range' })
    select all the flow runs => getByRole('checkbox', { name: 'Toggle all' })
    show the parameters of dusty-finch => getByRole('button', { name: 'Parameters' }).nth(4)
    open the run that crashed => getByRole('link', { name: 'dusty-finch' })
    open the Past week menu at the top right => getByRole('button', { name: 'Past week' })
    open the failed run => several getByRole('link', { name: 'amber-otter' }) || getByRole('link', { name: 'eager-mole' })
    open the amber run => several getByRole('link', { name: 'amber-otter' }) || getByRole('link', { name: 'amber-osprey' })
    open the run amber-owl => none
    export the runs as CSV => none
run:
  reach:
    - "getByRole('link', { name: 'amber-otter', exact: true }).click()"
    - getByText('The warehouse did not answer').waitFor()
  steps: |
    open the Details tab => getByRole('tab', { name: 'Details' })
    look at the run's parameters => getByRole('tab', { name: 'Parameters' })
    show the artifacts => getByRole('tab', { name: 'Artifacts' })
    click Subflow Runs => getByRole('tab', { name: 'Subflow Runs' })
    choose: log level = Error and above => getByRole('combobox', { name: 'log level filter' })
    put the newest log lines first => getByRole('combobox', { name: 'log sort order' })
    download the logs => getByRole('button', { name: 'Download logs' })
    open the three dots at the top right => getByRole('button', { name: 'Open menu' })
    go to the deployment this run came from => getByRole('link', { name: 'Deployment orders-nightly' })
    open the load-orders flow => getByRole('link', { name: 'load-orders' })
    go back to the list of runs => getByRole('navigation', { name: 'breadcrumb' }).getByRole('link', { name: 'Runs' }) || getByRole('link', { name: 'Runs' }).first()
    make the graph full screen => getByRole('button').nth(3)
    click the cog on the graph => getByRole('button').nth(4) || getByRole('button').nth(4)
    open the Metrics tab => none
    type: Search logs = warehouse => none
flows:
  reach:
    - /v2/flows
    - getByText('dusty-finch').waitFor()
  steps: |
    open sales-report => getByRole('link', { name: 'sales-report' })
    tick the clean-uploads flow => getByRole('row', { name: 'Select row clean-uploads' }).getByLabel('Select row')
    tick every flow => getByRole('checkbox', { name: 'Select all' })
    type: Flow names = load => getByRole('textbox', { name: 'Flow names' })
    type: Filter by tags = etl => getByRole('textbox', { name: 'Filter by tags' })
    change the order to Z to A => getByRole('combobox', { name: 'Flow sort order' })
    open the last run of load-customers => getByRole('link', { name: 'brisk-heron', exact: true }) || getByRole('link', { name: 'Open flow run brisk-heron' })
    see the 2 deployments of load-orders => getByRole('link', { name: 'Deployments' }).nth(1)
    open the menu at the end of the train-forecast row => getByRole('row', { name: 'train-forecast' }).getByRole('button', { name: 'Open menu' })
    choose: Items per page = 25 => getByRole('combobox', { name: 'Items per page' })
    click 1 Deployment => several getByRole('link', { name: 'Deployment' }).nth(1) || getByRole('link', { name: 'Deployment' }).nth(2) || getByRole('link', { name: 'Deployment' }).nth(5)
    open load-products => none
    create a new flow => none
deployments:
  reach:
    - /v2/deployments
    - getByText('clean-uploads').waitFor()
  steps: |
    open orders-nightly => getByRole('link', { name: 'orders-nightly', exact: true })
    open the staging copy of orders-nightly => getByRole('link', { name: 'orders-nightly-staging' })
    search for sales => getByRole('textbox', { name: 'Search deployments' })
    choose: Filter by tags = finance => getByRole('button', { name: 'Filter by tags' })
    choose: sort order = Z to A => getByRole('combobox', { name: 'Deployment sort order' })
    click the three dots for sales-monthly => getByRole('row', { name: 'sales-monthly' }).getByRole('button', { name: 'Open menu' })
    open the actions menu of customers-hourly => getByRole('row', { name: 'customers-hourly' }).getByRole('button', { name: 'Open menu' })
    open the flow behind forecast-retrain => getByRole('link', { name: 'train-forecast' })
    click the At 04:30 AM schedule badge => getByRole('button', { name: 'Active At 04:30 AM' })
    show 50 items per page => getByRole('combobox', { name: 'Items per page' })
    open the deployment that runs every hour => getByRole('link', { name: 'customers-hourly' })
    open the sales deployment => several getByRole('link', { name: 'sales-monthly' }) || getByRole('link', { name: 'sales-weekly' })
    open sales-daily => none
    open the menu for customers-nightly => none
deployment:
  reach:
    - "getByRole('link', { name: 'orders-nightly', exact: true }).click()"
    - getByText('flows.py:load_orders').waitFor()
  steps: |
    click Run => getByRole('button', { name: 'Run', exact: true })
    pin this deployment => getByRole('button', { name: 'Pin deployment' })
    open the three-dot menu next to the Run button => getByRole('button', { name: 'Open menu' }).first()
    switch off the 02:00 AM schedule => getByRole('switch', { name: 'toggle At 02:00 AM, UTC' })
    open the schedule's menu => getByRole('button', { name: 'Open menu' }).nth(1)
    add a schedule => getByRole('button', { name: 'Schedule' })
    add a trigger => getByRole('button', { name: 'Add' }) || getByRole('link', { name: 'Add' })
    see the upcoming runs => getByRole('tab', { name: 'Upcoming' }) || getByRole('link', { name: 'Upcoming' })
    open the Configuration tab => getByRole('tab', { name: 'Configuration' }) || getByRole('link', { name: 'Configuration' })
    go to its work pool => getByRole('link', { name: 'etl-pool' })
    open the default work queue => getByRole('link', { name: 'default' })
    type: Search by run name = otter => getByRole('textbox', { name: 'search by run name' })
    tick the completed run => getByRole('listitem').filter({ hasText: 'amber-osprey' }).getByRole('checkbox')
    open the Versions tab => none
    switch off the 03:00 AM schedule => none
schedule-dialog:
  reach:
    - "getByRole('button', { name: /Schedule$/ }).last().click()"
    - getByRole('dialog').waitFor()
  steps: |
    use a cron schedule => getByRole('tab', { name: 'Cron' })
    open the RRule tab => getByRole('tab', { name: 'RRule' })
    turn Active off => getByRole('switch', { name: 'Active' })
    type: Value = 15 => getByRole('textbox', { name: 'Value' })
    choose: Interval = Hours => getByRole('combobox', { name: 'Interval' })
    open the calendar for the anchor date => getByRole('button', { name: 'Anchor date' })
    choose: Timezone = Europe/London => getByRole('button', { name: 'Select timezone' })
    type: region = west => getByRole('textbox', { name: 'region (Optional)' })
    override batch_size with 250 => getByRole('spinbutton', { name: 'batch_size (Optional)' })
    click the dots beside region => getByRole('dialog').getByRole('button', { name: 'Open menu' }).first()
    save the schedule => getByRole('button', { name: 'Save' })
    close the dialog without saving => getByRole('tabpanel', { name: 'Interval' }).getByRole('button', { name: 'Close' }) || getByRole('button', { name: 'Close' }).nth(1)
    type: End date = 2027-12-31 => none
    open the Calendar tab => none
custom-run:
  reach:
    - keyboard.press('Escape')
    - "getByRole('button', { name: 'Run', exact: true }).click()"
    - getByText('Custom run').click()
    - getByText('batch_size').first().waitFor()
  steps: |
    type: Run Name = month-end => getByRole('textbox', { name: 'Run Name' })
    get another random name with the arrows icon => getByRole('button').filter({ hasText: /^$/ })
    change the region to east => getByRole('textbox', { name: 'region (Optional)' })
    type: batch size = 50 => getByRole('spinbutton', { name: 'batch_size (Optional)' })
    edit the parameters as JSON => getByRole('tab', { name: 'JSON' })
    turn off Enforce Parameter Schema => getByRole('switch', { name: 'Enforce Parameter Schema' })
    choose: Start = Later => getByRole('tab', { name: 'Later' })
    expand Additional Options => getByRole('button', { name: 'Additional Options' })
    submit the run => getByRole('button', { name: 'Submit' })
    cancel => getByRole('button', { name: 'Cancel' }) || getByRole('link', { name: 'Cancel' })
    open the little menu for batch_size => getByRole('button', { name: 'Open menu' }).nth(1)
    click orders-nightly in the breadcrumb => getByRole('link', { name: 'orders-nightly' })
    type: country = France => none
    save as a draft => none
work-pools:
  reach:
    - /v2/work-pools
    - getByText('reports-pool').waitFor()
  steps: |
    add a work pool with the plus => getByRole('button').filter({ hasText: /^$/ }) || getByRole('link').filter({ hasText: /^$/ })
    search for etl => getByRole('textbox', { name: 'Search work pools...' })
    open etl-pool-staging => getByRole('link', { name: 'etl-pool-staging' })
    pause legacy-pool => getByRole('switch', { name: 'Pause work pool' }).nth(2)
    flip the switch on etl-pool => getByRole('switch', { name: 'Pause work pool' }).first()
    open the menu for ml-pool => getByRole('button', { name: 'Open menu' }).nth(3)
    click the dots on the last card => getByRole('button', { name: 'Open menu' }).nth(4)
    open the pool whose concurrency limit is 3 => getByRole('link', { name: 'reports-pool' })
    click Blocks in the sidebar => getByRole('link', { name: 'Blocks' })
    go back to the dashboard => getByRole('link', { name: 'Dashboard' })
    pause the pool => several getByRole('switch', { name: 'Pause work pool' }).first() || getByRole('switch', { name: 'Pause work pool' }).nth(1) || getByRole('switch', { name: 'Pause work pool' }).nth(2) || getByRole('switch', { name: 'Pause work pool' }).nth(3) || getByRole('switch', { name: 'Pause work pool' }).nth(4)
    open reports-pool-staging => none
    choose: sort by = Name => none
blocks:
  reach:
    - /v2/blocks
    - getByText('warehouse-password-old').waitFor()
  steps: |
    click the + next to the Blocks heading => getByRole('button').nth(1) || getByRole('link').filter({ hasText: /^$/ })
    choose: default storage block = results => getByRole('button', { name: 'Default result storage block' })
    create a new storage block => getByRole('link', { name: 'New storage block' })
    type: Search blocks = warehouse => getByRole('textbox', { name: 'search blocks' })
    choose: Block type = Secret => getByRole('button', { name: 'Block type' })
    open the crm-token block => getByRole('link', { name: 'crm-token' })
    open warehouse-password => getByRole('link', { name: 'warehouse-password', exact: true })
    tick warehouse-password-old => getByRole('row', { name: 'Select row Secret logo warehouse-password-old Secret Open menu' }).getByLabel('Select row')
    select all blocks => getByRole('checkbox', { name: 'Select all' })
    open the row menu for uploads => getByRole('row', { name: 'uploads' }).getByRole('button', { name: 'Open menu' })
    click Local File System under results => getByRole('link', { name: 'Local File System' }).first()
    open the crm-password block => none
    tick downloads => none
variable-menu:
  reach:
    - /v2/variables
    - "getByRole('row', { name: 'retention_days' }).getByRole('button').last().click()"
    - getByRole('menu').waitFor()
  steps: |
    choose Edit => getByRole('menuitem', { name: 'Edit' })
    delete this variable => getByRole('menuitem', { name: 'Delete' })
    copy its value => getByRole('menuitem', { name: 'Copy Value' })
    copy the variable's name => getByRole('menuitem', { name: 'Copy Name' })
    click Copy ID => getByRole('menuitem', { name: 'Copy ID' })
    click Duplicate => none
    click Copy Tags => none
edit-variable:
  reach:
    - "getByRole('menuitem', { name: 'Edit' }).click()"
    - getByRole('dialog').waitFor()
  steps: |
    type: Name = keep_days => getByRole('textbox', { name: 'Name' })
    type: Value = 45 => getByRole('textbox').filter({ hasText: '30' })
    type: Tags = cleanup => getByRole('textbox', { name: 'Enter tags' })
    replace the 30 with 90 => getByRole('textbox').filter({ hasText: '30' })
    save the variable => getByRole('button', { name: 'Save' })
    click the X in the corner => getByRole('button', { name: 'Close' }).nth(1)
    leave without saving => locator('form').getByRole('button', { name: 'Close' }) || getByRole('button', { name: 'Close' }).nth(1)
    type: Description = How long files are kept => none
    tick Secret => none
automations:
  reach:
    - /v2/automations
    - getByText('Cancel late runs').waitFor()
  steps: |
    create an automation => getByRole('button', { name: 'create automation' }) || getByRole('link', { name: 'create automation' })
    open the documentation => getByRole('button', { name: 'Documentation' }) || getByRole('link', { name: 'Documentation' })
    search for late => getByRole('searchbox', { name: 'Search automations by name' })
    choose: Enabled first = A to Z => getByRole('combobox', { name: 'Automation sort order' })
    open Suspend retrying runs => getByRole('link', { name: 'Suspend retrying runs' })
    disable Cancel retrying runs => getByRole('listitem', { name: 'automation item Cancel retrying runs' }).getByRole('switch', { name: 'toggle automation' })
    turn off the Cancel late runs automation => getByRole('listitem', { name: 'automation item Cancel late' }).getByRole('switch', { name: 'toggle automation' })
    open the three-dot menu of Suspend late runs => getByRole('button', { name: 'Open menu' }).nth(1)
    open the automation about paused runs => getByRole('link', { name: 'Cancel paused runs' })
    go to the Concurrency page => getByRole('link', { name: 'Concurrency' })
    open the automation for late runs => several getByRole('link', { name: 'Suspend late runs' }) || getByRole('link', { name: 'Cancel late runs' })
    turn off Suspend paused runs => none
    open Notify on failure => none
limits:
  reach:
    - /v2/concurrency-limits
    - getByText('warehouse-replica').waitFor()
  steps: |
    add a global concurrency limit => getByRole('button', { name: 'add global concurrency limit' })
    open the Task Run tab => getByRole('tab', { name: 'Task Run' })
    search for mail => getByRole('textbox', { name: 'Search global concurrency' })
    deactivate the gpu limit => getByRole('row', { name: 'gpu 1 0 0 toggle active Open' }).getByLabel('toggle active')
    turn off Active for warehouse => getByRole('row', { name: 'warehouse 5 0 0 toggle active' }).getByLabel('toggle active')
    toggle warehouse-replica => getByRole('row', { name: 'warehouse-replica 10 0 0' }).getByLabel('toggle active')
    open the menu in the crm-api row => getByRole('row', { name: 'crm-api' }).getByRole('button', { name: 'Open menu' })
    click the dots for tag:etl => getByRole('row', { name: 'tag:etl' }).getByRole('button', { name: 'Open menu' })
    set the page size to 5 => getByRole('combobox', { name: 'Items per page' })
    head over to Variables => getByRole('link', { name: 'Variables' })
    deactivate the cpu limit => none
    open the Work Pool tab next to Global => none
new-limit:
  reach:
    - locator('main').getByRole('button').first().click()
    - getByRole('dialog').waitFor()
  steps: |
    type: Name = sftp => getByRole('textbox', { name: 'Name' })
    type: Concurrency Limit = 3 => getByRole('spinbutton', { name: 'Concurrency Limit' })
    type: slot decay = 0.5 => getByRole('spinbutton', { name: 'Slot Decay Per Second' })
    allow 12 at once in the limit box => getByRole('spinbutton', { name: 'Concurrency Limit' })
    switch off Active so it starts disabled => getByRole('switch', { name: 'Active' })
    save the new limit => getByRole('button', { name: 'Save' })
    click the Close button beside Save => locator('form').getByRole('button', { name: 'Close' })
    type: Timeout seconds = 60 => none
    click Save and add another => none
delete-confirmation:
  reach:
    - keyboard.press('Escape')
    - "getByRole('row', { name: 'mail-server' }).getByRole('button').last().click()"
    - "getByRole('menuitem', { name: 'Delete' }).click()"
    - getByText('Are you sure').waitFor()
  steps: |
    confirm the deletion => getByRole('button', { name: 'Delete' })
    press the red button => getByRole('button', { name: 'Delete' })
    no, keep mail-server => getByRole('button', { name: 'Close' }).first() || getByRole('button', { name: 'Close' }).nth(1)
    dismiss it with the cross => getByRole('button', { name: 'Close' }).nth(1)
    type: name of the limit to confirm = mail-server => none

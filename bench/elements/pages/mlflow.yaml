# Model-labelled from screenshots.
home:
  reach:
    - /
    - >-
      getByRole('link', { name: 'demand-forecast' }).waitFor()
    - getByPlaceholder('Ask a question').waitFor()
  steps: |
    switch the sidebar to Model training => getByRole('button', { name: 'Model training' })
    go to the full list of experiments => getByRole('link', { name: 'Experiments', exact: true }) || getByRole('link', { name: 'View all' })
    open the AI Registry => getByRole('link', { name: 'AI Registry' })
    click Start Demo => getByRole('button', { name: 'Start Demo' })
    open AI Gateway from the sidebar => getByRole('link', { name: 'AI Gateway', exact: true })
    tick price-elasticity => getByRole('row').filter({ has: page.getByText('price-elasticity', { exact: true }) }).getByRole('checkbox')
    open the Tracing card => getByRole('link', { name: 'Tracing Capture and debug LLM' })
    click the Evaluation tile => getByRole('link', { name: 'Evaluation Measure and' })
    collapse Getting Started => getByRole('button', { name: 'Getting Started' })
    open fraud-detection under Recent Experiments => getByRole('link', { name: 'fraud-detection' })
    open the sandbox experiment => getByRole('link', { name: 'sandbox', exact: true })
    close the assistant panel => getByRole('button', { name: 'Close' })
    type: Ask a question = How do I log a metric? => getByRole('textbox', { name: 'Ask a question...' })
    click the gear in the assistant panel => getByRole('button', { name: 'Settings' })
    pick the suggested question about Tracing => locator('div').filter({ hasText: /^Explain how MLflow Tracing works\.$/ }).first()
    open Settings at the bottom left => getByRole('link', { name: 'Settings' })
    hide the sidebar => getByRole('button', { name: 'Toggle sidebar' })
    sign out => none
    open the image-classification experiment => none
experiments:
  reach:
    - >-
      getByRole('button', { name: 'Close', exact: true }).click()
    - >-
      getByRole('button', { name: 'Model training' }).click()
    - >-
      getByRole('link', { name: 'Experiments', exact: true }).click()
    - >-
      getByRole('link', { name: 'Default' }).waitFor()
    - >-
      getByRole('row', { name: /sandbox-old/ }).getByRole('checkbox').check()
  steps: |
    create a new experiment => getByTestId('create-experiment-button')
    delete the ticked experiment => getByTestId('delete-experiments-button')
    search for churn => getByTestId('search-experiment-input')
    click the magnifying glass => getByRole('button', { name: 'Search' })
    open the Tag filter => getByRole('button', { name: 'Tag', exact: true })
    open churn-prediction => getByRole('link', { name: 'churn-prediction', exact: true })
    open the EU churn experiment => getByRole('link', { name: 'churn-prediction-eu' })
    tick sandbox as well => getByRole('row').filter({ has: page.getByText('sandbox', { exact: true }) }).getByTestId('experiment-list-item-check-box')
    untick sandbox-old => getByRole('row').filter({ has: page.getByText('sandbox-old', { exact: true }) }).getByTestId('experiment-list-item-check-box')
    select all experiments => getByRole('row', { name: 'Name Time created Last' }).getByLabel('')
    sort by name => getByRole('button', { name: 'Name' })
    order them by the time they were created => getByRole('button', { name: 'Time created' })
    click the pencil next to the tags of sandbox-old => getByRole('row').filter({ has: page.getByText('sandbox-old', { exact: true }) }).getByLabel('Edit tags')
    choose: page size = 50 / page => getByRole('combobox', { name: 'Select page size' })
    go to the Model registry => getByRole('link', { name: 'Model registry' })
    open churn-prediction-us => none
    archive the selected experiment => none
    tick the growth team's experiment => several getByRole('row').filter({ has: page.getByText('price-elasticity', { exact: true }) }).getByTestId('experiment-list-item-check-box') || getByRole('row').filter({ has: page.getByText('churn-prediction-eu', { exact: true }) }).getByTestId('experiment-list-item-check-box') || getByRole('row').filter({ has: page.getByText('churn-prediction', { exact: true }) }).getByRole('checkbox')
new experiment:
  reach:
    - >-
      getByRole('button', { name: 'Create', exact: true }).click()
    - getByRole('dialog').getByRole('textbox').first().fill('upsell-ranking')
  steps: |
    type: Experiment Name = upsell-ranking-v2 => getByRole('textbox', { name: 'Experiment Name' })
    type: artifact location = artifacts/upsell => getByRole('textbox', { name: 'Artifact Location' })
    click Create in the dialog => getByTestId('mlflow-input-modal').getByRole('button', { name: 'Create' })
    close the dialog without creating anything => getByRole('button', { name: 'Close' })
    clear the name box => getByRole('textbox', { name: 'Experiment Name' })
    type: Owner = nora => none
    tick Make private => none
runs:
  reach:
    - >-
      getByRole('dialog').getByRole('button', { name: 'Close' }).click()
    - >-
      getByRole('link', { name: 'churn-prediction', exact: true }).click()
    - >-
      getByRole('link', { name: 'baseline-v2' }).waitFor()
  steps: |
    open the baseline run => getByRole('link', { name: 'baseline', exact: true })
    click boosted-trees-tuned => getByRole('link', { name: 'boosted-trees-tuned' })
    open the newest run => getByRole('link', { name: 'smoke-test' })
    tick forest-small => locator('[row-index="4"] .ag-checkbox-input').first()
    select all the runs => getByRole('checkbox', { name: 'Select all runs' })
    type: the run search box = metrics.accuracy > 0.85 => getByTestId('search-box')
    switch to the chart view => locator('label:nth-child(2) > .du-bois-light-radio-button')
    open the All time filter => getByTestId('start-time-select-dropdown')
    choose: State = Deleted => getByTestId('lifecycle-filter')
    change the sort order => getByTestId('sort-select-dropdown')
    open Group by => getByRole('button', { name: 'Group by' })
    pick which columns to show => getByRole('button', { name: 'Columns' })
    start a new run => getByRole('button', { name: 'New run' })
    click the tag icon next to the Runs heading => getByRole('button', { name: 'Manage experiment tags' })
    open the Views dropdown => getByTestId('saved-views-trigger')
    click the three dots left of New run => getByRole('button', { name: 'More options' })
    open the run forest-medium => none
    tick baseline-v3 => none
    open the forest run => several getByRole('link', { name: 'forest-large' }) || getByRole('link', { name: 'forest-small' })
experiment menu:
  reach:
    - >-
      getByRole('button', { name: 'Open header dropdown menu' }).click()
    - getByRole('menuitem').first().waitFor()
  steps: |
    open Experiment settings => getByTestId('mlflow.experiment_page.managementMenu.settings')
    filter the runs with the blue sparkle icon => getByRole('button', { name: 'Filter with AI' })
    type: the search bar = params.max_depth = "5" => getByTestId('search-box')
    open the baseline-v2 run => getByRole('link', { name: 'baseline-v2' })
    edit the experiment's description => getByTestId('mlflow.experiment_page.managementMenu.edit-description')
    choose Delete from the menu => getByTestId('mlflow.experiment_page.managementMenu.delete')
    go back to Experiments in the breadcrumb => getByTestId('experiment-observatory-link')
    open Models in the sidebar => getByRole('link', { name: 'Models' })
    see this experiment's traces => getByRole('link', { name: 'Traces' })
    click the i beside Runs => getByRole('button', { name: 'Info' })
    choose Duplicate from the menu => none
    click Permissions => none
columns:
  reach:
    - keyboard.press('Escape')
    - >-
      getByRole('button', { name: 'Columns' }).click()
    - getByText('max_depth').waitFor()
  steps: |
    search the columns for depth => getByRole('textbox', { name: 'Search columns' })
    tick accuracy => locator('div:nth-child(9) > .du-bois-light-tree-checkbox') || getByTitle('accuracy')
    show the User column => locator('div:nth-child(3) > .du-bois-light-tree-checkbox') || getByTitle('User')
    untick Source => locator('div:nth-child(4) > .du-bois-light-tree-checkbox') || getByTitle('Source')
    turn on all the Parameters => locator('div:nth-child(11) > .du-bois-light-tree-checkbox') || getByTitle('Parameters (2)')
    check learning_rate => locator('div:nth-child(12) > .du-bois-light-tree-checkbox') || getByTitle('learning_rate')
    hide the Models column => locator('div:nth-child(6) > .du-bois-light-tree-checkbox') || getByTitle('Models')
    tick dataset under Tags => locator('div:nth-child(15) > .du-bois-light-tree-checkbox') || getByTitle('dataset', { exact: true })
    untick Dataset in the Attributes group => locator('.du-bois-light-tree-checkbox.du-bois-light-tree-checkbox-checked').first() || getByTitle('Dataset', { exact: true })
    collapse the Metrics group with its arrow => locator('div:nth-child(8) > .du-bois-light-tree-switcher')
    add Description to the table => locator('.du-bois-light-tree-treenode.du-bois-light-tree-treenode-switcher-close.du-bois-light-tree-treenode-leaf-last > .du-bois-light-tree-checkbox').first() || getByTitle('Description')
    reset the columns to their defaults => getByTestId('column-selector-reset')
    tick f1_score => none
    tick batch_size under Parameters => none
selected runs:
  reach:
    - keyboard.press('Escape')
    - reload()
    - locator('[row-index="2"]').getByRole('checkbox').first().click()
    - locator('[row-index="3"]').getByRole('checkbox').first().click()
    - >-
      getByRole('button', { name: 'Compare', exact: true }).waitFor()
  steps: |
    compare the two runs => getByTestId('runs-compare-button')
    delete the selected runs => getByTestId('runs-delete-button')
    open Add tags => getByTestId('runs-tag-multiselect-trigger')
    open the Views menu => getByTestId('saved-views-trigger')
    go to the Model registry from the sidebar => getByRole('link', { name: 'Model registry' })
    click the boosted-trees run name => getByRole('link', { name: 'boosted-trees', exact: true })
    also tick baseline-v2 => locator('[row-index="5"] .ag-checkbox-input').first()
    untick boosted-trees => locator('[row-index="2"] .ag-checkbox-input').first()
    check the box on the smoke-test row => locator('[row-index="0"] .ag-checkbox-input').first()
    open forest-small => getByRole('link', { name: 'forest-small' })
    click the three dots in the top right corner => getByTestId('overflow-menu-trigger')
    flip the switch to GenAI => getByRole('button', { name: 'GenAI' })
    open the assistant with the sparkle button at the bottom right => getByRole('button', { name: 'MLflow Assistant' })
    move the selected runs to another experiment => none
    tick boosted-trees-v2 => none
    tick one of the baseline runs => several locator('[row-index="5"] .ag-checkbox-input').first() || locator('[row-index="6"] .ag-checkbox-input').first()
delete runs:
  reach:
    - >-
      getByRole('button', { name: 'Delete', exact: true }).click()
    - getByRole('dialog').waitFor()
  steps: |
    confirm with Delete selected => getByRole('button', { name: 'Delete selected' })
    click Cancel => getByRole('button', { name: 'Cancel' })
    close the dialog with the X => getByRole('button', { name: 'Close' })
    yes, delete both runs => getByRole('button', { name: 'Delete selected' })
    tick Also delete artifacts => none
    type: reason = duplicates => none
run:
  reach:
    - >-
      getByRole('dialog').getByRole('button', { name: 'Close' }).click()
    - >-
      getByRole('link', { name: 'forest-large' }).click()
    - >-
      getByRole('link', { name: 'churn-classifier' }).waitFor()
  steps: |
    open the Model metrics tab => getByRole('tab', { name: 'Model metrics' })
    go to System metrics => getByRole('tab', { name: 'System metrics' })
    look at the run's artifacts => getByRole('tab', { name: 'Artifacts' })
    click the Traces tab next to Artifacts => getByRole('tab', { name: 'Traces' })
    click the pencil next to Description => getByRole('button', { name: 'Edit description' })
    search the metrics for loss => getByRole('textbox', { name: 'Search metrics' })
    type: Search parameters = depth => getByRole('textbox', { name: 'Search parameters' })
    open the accuracy metric => getByRole('link', { name: 'accuracy' })
    copy the run ID => getByText(/^[0-9a-f]{32}$/).locator('xpath=following::button[1]')
    copy the experiment ID => locator('.du-bois-light-btn.du-bois-light-btn-primary').first()
    edit the tags => getByRole('button', { name: 'Edit tags' })
    open the registered model churn-classifier => getByRole('link', { name: 'churn-classifier' })
    click the name of the person who created the run => getByRole('link', { name: 'nora' })
    open the three-dot menu => getByTestId('overflow-menu-trigger')
    return to the list of runs => getByTestId('experiment-observatory-link-runs') || getByRole('list').getByRole('link', { name: 'Runs' })
    open the precision metric => none
    go to the Logs tab => none
    click the pencil => several getByRole('button', { name: 'Edit description' }) || getByRole('button', { name: 'Edit tags' })
run tags:
  reach:
    - >-
      getByRole('button', { name: 'Edit tags' }).click()
    - getByRole('dialog').waitFor()
  steps: |
    type: Key = reviewed => getByRole('dialog').getByRole('combobox')
    type: Value = yes => getByRole('textbox', { name: 'Value' })
    click the plus to add the tag => getByRole('button', { name: 'Add tag' })
    remove the dataset tag => getByRole('dialog').getByRole('status').getByRole('button')
    cancel the tag changes => getByRole('button', { name: 'Cancel' }) || getByRole('button', { name: 'Close' })
    dismiss the dialog with the cross in its corner => getByRole('button', { name: 'Close' })
    remove the owner tag => none
    choose: Colour = Red => none
models:
  reach:
    - /#/models
    - reload()
    - >-
      getByRole('button', { name: 'Try it now' }).click()
    - >-
      getByRole('link', { name: 'price-optimizer' }).waitFor()
  steps: |
    click Create Model => getByTestId('create-model-button')
    search the registered models for fraud => getByTestId('model-search-input')
    open fraud-scorer => getByRole('link', { name: 'fraud-scorer', exact: true })
    open the legacy fraud model => getByRole('link', { name: 'fraud-scorer-legacy' })
    click demand-forecaster => getByRole('link', { name: 'demand-forecaster' })
    sort the models by name => getByTestId('model-list-table').getByRole('button', { name: 'Name' })
    open churn-classifier-eu => getByRole('link', { name: 'churn-classifier-eu' })
    press the search button => getByRole('button', { name: 'Search', exact: true })
    open the latest version of churn-classifier => getByRole('link', { name: 'Version 3', exact: true })
    open the champion version of fraud-scorer => getByRole('link', { name: 'champion : Version 3' })
    click Version 1 on the price-optimizer row => getByRole('link', { name: 'Version 1' }).nth(2)
    sort by Last modified => getByRole('button', { name: 'Last modified' })
    turn off the new model registry UI => getByRole('switch', { name: 'New model registry UI' })
    choose: rows per page = 10 / page => getByRole('combobox', { name: 'Select page size' })
    go Home => getByRole('link', { name: 'Home' }) || getByRole('link', { name: 'MLflow' })
    open price-optimizer-v2 => none
    import a model => none
    open Version 1 => several getByRole('link', { name: 'Version' }).nth(2) || getByRole('link', { name: 'Version 1' }).nth(1) || getByRole('link', { name: 'Version 1' }).nth(2)
model:
  reach:
    - >-
      getByRole('link', { name: 'fraud-scorer', exact: true }).click()
    - >-
      getByRole('link', { name: 'Version 2' }).waitFor()
  steps: |
    edit the description => getByTestId('descriptionEditButton')
    type: tag name = reviewed_by => getByTestId('tags-form-input-name')
    type: tag value = omar => getByTestId('tags-form-input-value')
    click Add next to the Value box => getByTestId('add-tag-button')
    edit the owner tag => getByTestId('editable-table-button-edit')
    delete the owner tag with the bin icon => getByTestId('editable-table-button-delete')
    open Version 2 => getByRole('link', { name: 'Version 2' })
    open the newest version => getByRole('link', { name: 'Version 4' })
    fold away the Versions section => getByRole('button', { name: 'Versions Compare' })
    add an alias to Version 4 => getByRole('button', { name: 'Add' }).nth(2)
    add a tag to Version 1 => getByRole('row').filter({ has: page.getByText('Version 1', { exact: true }) }).getByRole('button', { name: 'Add' }).nth(0)
    click the pencil beside champion => getByTestId('model-version-table').getByRole('button').filter({ hasText: /^$/ })
    sort the versions by Registered at => getByRole('button', { name: 'Registered at' })
    collapse the Tags section => getByRole('button', { name: 'Tags' })
    back to Registered Models => getByRole('link', { name: 'Registered Models' }) || getByRole('link', { name: 'Model registry' })
    open the menu with the three dots at top right => getByTestId('overflow-menu-trigger')
    open Version 5 => none
    delete the team tag => none
    click Add in the Aliases column => several getByRole('row').filter({ has: page.getByText('Version 4', { exact: true }) }).getByRole('button', { name: 'Add' }).nth(1) || getByRole('row').filter({ has: page.getByText('Version 2', { exact: true }) }).getByRole('button', { name: 'Add' }).nth(1) || getByRole('row').filter({ has: page.getByText('Version 1', { exact: true }) }).getByRole('button', { name: 'Add' }).nth(1)
version:
  reach:
    - >-
      getByRole('link', { name: 'Version 3' }).click()
    - >-
      getByRole('link', { name: 'autoencoder' }).waitFor()
  steps: |
    promote the model => getByRole('button', { name: 'Promote model' })
    open the source run => getByRole('link', { name: 'autoencoder' })
    change the aliases => getByRole('button', { name: 'Edit aliases' })
    click Edit next to Description => getByTestId('descriptionEditButton')
    expand Tags => getByRole('button', { name: 'Tags' })
    expand the Description section => getByRole('button', { name: 'Description Edit' })
    click Registered Models in the breadcrumb => getByRole('link', { name: 'Registered Models' })
    go to Experiments => getByRole('link', { name: 'Experiments' })
    fold up the Schema => getByRole('button', { name: 'Schema' })
    go up to fraud-scorer => getByTestId('breadcrumbRegisteredModel')
    click the three dots beside Promote model => getByTestId('overflow-menu-trigger')
    toggle New model registry UI => getByRole('switch', { name: 'New model registry UI' })
    open the docs => getByRole('link', { name: 'Docs' })
    deploy this version to an endpoint => none
    expand the Activities section => none
aliases:
  reach:
    - >-
      getByRole('button', { name: 'Edit aliases' }).click()
    - getByRole('dialog').waitFor()
  steps: |
    remove the champion alias => locator('form').getByRole('button').filter({ hasText: /^$/ })
    type: alias = production => getByRole('dialog').getByRole('combobox')
    click Learn more => getByRole('link', { name: 'Learn more' })
    cancel out of this => getByRole('button', { name: 'Cancel' }) || getByRole('button', { name: 'Close' })
    click the X at the top of the box => getByRole('button', { name: 'Close' })
    remove the challenger alias => none
settings:
  reach:
    - /#/settings
    - getByText('Clear all demo data').first().waitFor()
  steps: |
    switch to the dark theme => getByRole('switch').first()
    clear all the demo data => getByRole('button', { name: 'Clear all demo data' })
    open LLM Connections => getByRole('link', { name: 'LLM Connections' })
    go to Webhooks => getByRole('link', { name: 'Webhooks' })
    read the documentation about telemetry => getByRole('link', { name: /^documentation/ })
    leave the settings with the back arrow => getByRole('link', { name: /Settings/ })
    choose: Language = German => none
    open Notifications => none

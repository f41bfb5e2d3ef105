# Model-written, without sight of the recorder. Keep the acts as they are.
path: /
# There is no sign-in, but a new browser opens in GenAI mode with the assistant's panel showing.
login:
  - click: "getByRole('button', { name: 'Close', exact: true })"
  - click: "getByRole('button', { name: 'Model training', exact: true })"
chores:
  alias-first-version:
    values: { model: [demand-forecaster, price-optimizer], alias: [fallback, staging] }
    acts:
      - click: "getByRole('link', { name: 'Model registry' })"
      - click: "getByRole('button', { name: 'Try it now' })"
      - { type: "{model}", into: "getByRole('textbox', { name: 'Search registered models' })" }
      - key: Return
      - click: "getByRole('link', { name: '{model}', exact: true })"
      - click: "getByRole('row', { name: 'Version 1' }).getByRole('button', { name: 'Add' }).last()"
      - { type: "{alias}", into: "getByRole('dialog').getByRole('combobox')" }
      - key: Return
      - click: "getByRole('button', { name: 'Save aliases' })"
    adds: ["alias|{model}|{alias}|1"]
  tag-experiment:
    values: { key: [budget, sponsor], text: [approved, finance] }
    acts:
      - click: "getByRole('link', { name: 'Experiments', exact: true })"
      - wait_for: "getByRole('textbox', { name: 'Search experiments' })"
      - hover: "getByRole('row', { name: 'fraud-detection' }).getByRole('cell').last()"
      - click: "getByRole('row', { name: 'fraud-detection' }).getByRole('button', { name: 'Edit tags' })"
      - { type: "{key}", into: "getByRole('dialog').getByRole('combobox')" }
      - click: 'getByText(''Add tag "{key}"'')'
      - { type: "{text}", into: "getByPlaceholder('Type a value')" }
      - click: "getByRole('button', { name: 'Add tag', exact: true })"
      - click: "getByRole('button', { name: 'Save tags' })"
    adds: ["experiment-tag|4|{key}|{text}"]
  read-run-loss:
    values: { experiment: [demand-forecast, fraud-detection] }
    acts:
      - click: "getByRole('link', { name: 'Experiments', exact: true })"
      - { type: "{experiment}", into: "getByRole('textbox', { name: 'Search experiments' })" }
      - key: Return
      - click: "getByRole('link', { name: '{experiment}', exact: true })"
      - click: "getByRole('button', { name: 'Sort: Created' })"
      - click: "getByRole('menuitemcheckbox', { name: 'accuracy' })"
      - wait_for: "getByRole('button', { name: 'Sort: accuracy' })"
      - click: 'locator(''[role=row][row-index="0"]'').getByRole(''link'').first()'
      - read: "getByRole('row', { name: /^loss/ }).getByRole('cell').nth(1)"
    answer: ['^0\.325$', '^0\.368$']
  new-experiment:
    values: { name: [basket-size, returns-risk] }
    acts:
      - click: "getByRole('link', { name: 'Experiments', exact: true })"
      - click: "getByRole('heading', { name: 'Experiments', exact: true })"
      - click: "getByRole('button', { name: 'Create', exact: true })"
      - { type: untitled, into: "getByRole('dialog').getByRole('textbox').first()" }
      - { type: "{name}", into: "getByRole('dialog').getByRole('textbox').first()" }
      - click: "getByRole('dialog').getByRole('button', { name: 'Create' })"
    adds: ["experiment|{name}|active"]
  delete-smoke-test:
    acts:
      - click: "getByRole('link', { name: 'Experiments', exact: true })"
      - click: "getByRole('link', { name: 'churn-prediction', exact: true })"
      - click: "getByRole('link', { name: 'smoke-test' })"
      - wait_for: "getByRole('heading', { name: 'smoke-test' })"
      - click: "getByRole('button', { name: 'Open header dropdown menu' })"
      - click: "getByRole('menuitem', { name: 'Delete' })"
      - click: "getByRole('dialog').getByRole('button', { name: 'Delete' })"
    adds: ["run|smoke-test|1|deleted"]
    removes: ["run|smoke-test|1|active"]

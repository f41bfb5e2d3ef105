# Model-written, without sight of the recorder. Keep the acts as they are.
path: /projects/default
login:
  - { type: admin, into: "getByLabel('Username or email')" }
  - { type: "{password}", into: "locator('#password')" }
  - click: "getByRole('button', { name: 'Sign in' })"
  - wait_for: "getByRole('link', { name: 'photo-zoom' })"
chores:
  create-flag:
    values:
      flag: [express-delivery, loyalty-points]
      description: [Promises next day arrival, Rewards repeat customers]
    acts:
      - click: "getByRole('button', { name: 'New feature flag' })"
      - { type: "{flag}", into: "getByRole('textbox', { name: 'feature flag name' })" }
      - key: Tab
      - type: "{description}"
      - click: "getByRole('dialog').getByRole('button', { name: 'Release' })"
      - click: "locator('.MuiPopover-root').getByText('Experiment', { exact: true })"
      - click: "getByRole('switch', { name: 'Impression data' })"
      - click: "getByRole('heading', { name: 'Create feature flag' })"
      - click: "getByRole('button', { name: 'Create feature flag' })"
      - wait_for: "getByRole('heading', { name: '{flag}' })"
    adds: ["flag|{flag}|experiment|live|fresh|impressions|{description}"]

  enable-in-production:
    values: { flag: [gift-wrapping, size-guide] }
    acts:
      - { type: "{flag}", into: "getByRole('textbox', { name: 'Search' })" }
      - wait_for: "getByRole('heading', { name: 'Feature flags (1)' })"
      - click: "getByRole('row', { name: '{flag}' }).getByRole('checkbox', { name: 'production' })"
      - click: "getByRole('button', { name: 'Enable Environment' })"
    adds: ["enabled|{flag}|production", "strategy|{flag}|production|flexibleRollout|*"]

  archive-flag:
    values: { flag: [winter-banner, voucher-codes] }
    acts:
      - click: "getByRole('heading', { name: 'Feature flags' })"
      - { type: "{flag}", into: "getByRole('textbox', { name: 'Search' })" }
      - wait_for: "getByRole('heading', { name: 'Feature flags (1)' })"
      - click: "getByRole('row', { name: '{flag}' }).getByRole('button').last()"
      - click: "getByRole('menuitem', { name: 'Archive' })"
      - click: "getByRole('button', { name: 'Archive flag' })"
    adds: ["flag|{flag}|release|archived|fresh|*"]
    removes: ["flag|{flag}|release|live|*"]

  tag-flag:
    values: { flag: [saved-cards, live-chat], tag: [mobile, checkout] }
    acts:
      - click: "getByRole('link', { name: 'Flags overview' })"
      - wait_for: "getByRole('heading', { name: 'Flags overview' })"
      - { type: "{flag}", into: "getByRole('textbox', { name: 'Search' })" }
      - wait_for: "locator('tbody:not(:has(tr + tr))').getByRole('link', { name: '{flag}' })"
      - click: "getByRole('link', { name: '{flag}' })"
      - click: "getByRole('button', { name: 'Add tag' })"
      - { type: "{tag}", into: "getByRole('combobox', { name: 'Select values' })" }
      - click: "getByRole('option', { name: '{tag}' })"
      - click: "getByText('Tags allow you to group features together')"
      - click: "getByRole('button', { name: 'Save tags' })"
    adds: ["flag-tag|{flag}|simple|{tag}"]

  add-context-field:
    values: { field: [warehouse, currency], first: [Bergen, Euro], second: [Lisbon, Krone] }
    acts:
      - click: "getByRole('button', { name: 'Configure' })"
      - click: "getByRole('link', { name: 'Context fields' })"
      - click: "getByRole('button', { name: 'New context field' })"
      - { type: wraehuose, into: "getByLabel('Context name')" }
      - { type: "{first}", into: "getByLabel('Legal value (optional)')" }
      - click: "getByRole('button', { name: 'Add', exact: true })"
      - { type: "{second}", into: "getByLabel('Legal value (optional)')" }
      - key: Return
      - { type: "{field}", into: "getByLabel('Context name')" }
      - click: "locator('form').getByRole('checkbox')"
      - click: "getByRole('button', { name: 'Create context' })"
    adds: ["context|{field}||sticky|{first},{second}"]

  promote-user:
    values: { person: [Priya Shah, Felix Braun] }
    acts:
      - click: "getByRole('link', { name: 'Admin settings' })"
      - click: "getByRole('button', { name: 'User config' })"
      - click: "getByRole('link', { name: 'Users', exact: true })"
      - { type: "{person}", into: "getByRole('textbox', { name: 'Search' })" }
      - wait_for: "locator('tbody:not(:has(tr + tr))').getByRole('row', { name: '{person}' })"
      - click: "getByRole('row', { name: '{person}' }).getByRole('button')"
      - click: "getByRole('menuitem', { name: 'Edit user' })"
      - click: "getByRole('combobox', { name: 'Role' })"
      - click: "getByRole('option', { name: /^Editor/ })"
      - click: "getByRole('button', { name: 'Save' })"
    adds: ["user|{person}|*@example.com|Editor"]
    removes: ["user|{person}|*|Viewer"]

  look-up-flag:
    values: { flag: [legacy-export, bulk-orders] }
    acts:
      - { type: "{flag}", into: "getByRole('textbox', { name: 'Search' })" }
      - key: Return
      - wait_for: "getByRole('heading', { name: 'Feature flags (1)' })"
      - click: "getByRole('link', { name: '{flag}' })"
      - read: "getByText(/^(Kill-switch|Permission) flag$/i)"
    answer: ["^Kill-switch", "^Permission"]

# Model-written, without sight of the recorder. Keep the acts as they are.
path: /
login:
  - { type: harbour-office, into: "locator('#authentication-form').getByLabel('Project identifier')" }
  - key: Tab
  - type: "{password}"
  - key: Return
  - wait_for: "getByRole('link', { name: 'Add a new bill' })"
chores:
  add-bill:
    values: { what: [Toner cartridge, Window cleaning], amount: ["64.50", "38.25"] }
    acts:
      - click: "getByRole('link', { name: 'Add a new bill' })"
      - { type: "{what}", into: "getByLabel('What?', { exact: true })" }
      - { select: Lena, in: "getByLabel('Who paid?')" }
      - { type: "{amount}", into: "getByLabel('How much?')" }
      - click: "getByRole('checkbox', { name: 'Hugo' })"
      - click: "locator('#payed_for').getByText('Omar')"
      - click: "getByRole('button', { name: 'Submit', exact: true })"
    adds: ["bill|{what}|Lena|{amount}|EUR|Felix,Greta,Lena,Nora|EXPENSE||*"]

  correct-bill:
    values: { bill: [Coffee beans, Desk plants], amount: ["61.40", "88.75"] }
    acts:
      - click: "getByRole('button', { name: 'Toggle filters' })"
      - { type: "{bill}", into: "getByPlaceholder('Search in For what?')" }
      - key: Return
      - wait_for: 'locator(''#search[value="{bill}"]'')'
      - click: "getByRole('row', { name: '{bill}' }).getByRole('link', { name: 'edit' })"
      - click: "getByText('Edit this bill')"
      - { type: "6.14", into: "getByLabel('How much?')" }
      - { type: "{amount}", into: "getByLabel('How much?')" }
      - key: Return
    adds: ["bill|{bill}|Nora|{amount}|EUR|Felix,Greta,Hugo,Lena,Nora,Omar|EXPENSE||2025-*"]
    removes: ["bill|{bill}|Nora|*.00|*"]

  delete-bill:
    values: { word: [Parking, Pizza] }
    acts:
      - click: "getByRole('button', { name: 'Toggle filters' })"
      - { type: "{word}", into: "getByPlaceholder('Search in For what?')" }
      - click: "getByRole('button', { name: 'Filter', exact: true })"
      - wait_for: 'locator(''#search[value="{word}"]'')'
      - click: "getByRole('row', { name: '{word}' }).getByTitle('delete')"
      - click: "getByRole('button', { name: 'Are you sure?' })"
    removes: ["bill|{word} *"]

  look-up-amount:
    values: { bill: [Birthday cake, Hotel deposit] }
    acts:
      - click: "locator('th', { hasText: 'For what?' })"
      - click: "getByRole('button', { name: 'Toggle filters' })"
      - { type: "{bill}", into: "getByPlaceholder('Search in For what?')" }
      - key: Return
      - wait_for: 'locator(''#search[value="{bill}"]'')'
      - read: "getByRole('row', { name: '{bill}' }).getByText('each')"
    answer: ['27\.50', '210\.00']

  list-bills-in-range:
    values: { least: ["20.00", "100.00"], most: ["30.00", "250.00"] }
    acts:
      - click: "getByRole('button', { name: 'Toggle filters' })"
      - { type: "{least}", into: "getByPlaceholder('Min cost')" }
      - key: Tab
      - type: "{most}"
      - click: "getByRole('button', { name: 'Filter', exact: true })"
      - wait_for: 'locator(''#amount_min:not([value=""])'')'
      - extract: "locator('#bill_table')"
    answer:
      - "^(?!.*(Fruit basket|Team lunch)).*Birthday cake.*Printer paper"
      - "^(?!.*(Fruit basket|Printer paper)).*Hotel deposit.*Team lunch"

  add-participant:
    values: { person: [Ingrid, Bastian], weight: ["1.5", "2.5"] }
    acts:
      - { type: "{person}", into: "getByPlaceholder('Add participant')" }
      - key: Return
      - hover: "locator('.balance-name', { hasText: '{person}' })"
      - click: "getByRole('row', { name: '{person}' }).getByRole('button', { name: 'edit' })"
      - { type: "{weight}", into: "getByLabel('Weight')" }
      - click: "getByRole('button', { name: 'Save' })"
    adds: ["person|harbour-office|{person}|{weight}|active"]

  change-settings:
    values: { email: [accounts@example.com, finance@example.org] }
    acts:
      - click: "locator('#navbarProjectsLinks')"
      - click: "getByRole('link', { name: 'Settings' })"
      - { type: "{email}", into: "getByLabel('Email')" }
      - click: "getByRole('checkbox', { name: 'Enable project history' })"
      - { type: "{password}", into: "getByLabel('Current private code')" }
      - click: "getByRole('button', { name: 'Save changes' })"
    adds: ["project|harbour-office|Harbour Office|{email}|EUR|DISABLED"]
    removes: ["project|harbour-office|Harbour Office|office@example.com|*"]

# Model-written, without sight of the recorder. Keep the acts as they are.
path: /
chores:
  raise-and-assign:
    values:
      summary: [Basket forgets the delivery slot, Receipt shows the wrong tax]
      details: [Seen twice this morning., A customer rang about it.]
      owner: [hugo, ines]
    acts:
      - click: "getByRole('link', { name: 'New Ticket' })"
      - { type: Bsaket forg, into: "getByLabel('Summary:')" }
      - { type: "{summary}", into: "getByLabel('Summary:')" }
      - { type: "{details}", into: "locator('#field-description')" }
      - { select: critical, in: "getByLabel('Priority:')" }
      - { select: Checkout, in: "getByLabel('Component:')" }
      - click: "getByRole('radio', { name: 'assign' })"
      - { type: "{owner}", into: "locator('#action_create_and_assign_reassign_owner')" }
      - click: "getByRole('button', { name: 'Create ticket' })"
    adds: ["ticket|{summary}|assigned||defect|critical|Checkout|||{owner}|admin|||{details}"]
  search-and-resolve:
    values:
      word: [accents, blurred]
      comment: [Fixed in the last release., Checked on the test site.]
    acts:
      - { type: "{word}", into: "locator('#proj-search')" }
      - key: Return
      - click: "locator('#results').getByRole('link', { name: '{word}' })"
      - click: "getByRole('link', { name: 'Modify Ticket' })"
      - click: "getByRole('radio', { name: 'resolve' })"
      - { type: "{comment}", into: "locator('#comment')" }
      - click: "getByRole('button', { name: 'Submit changes' })"
    adds: ["ticket|*{word}*|closed|fixed|*", "comment|*{word}*|admin|{comment}"]
    removes: ["ticket|*{word}*|new|*"]
  list-owner-tickets:
    values: { owner: [nora, priya] }
    acts:
      - click: "getByRole('link', { name: 'View Tickets' })"
      - click: "getByRole('link', { name: 'Custom Query' }).first()"
      - { type: "{owner}", into: 'locator(''input[name="0_owner"]'')' }
      - click: "getByRole('checkbox', { name: 'assigned' })"
      - click: "getByRole('button', { name: 'Update' })"
      - extract: "locator('table.tickets')"
    answer:
      - "^(?!.*times out)(?!.*gift wrapping)(?=.*charged twice)(?=.*Voucher codes)"
      - "^(?!.*App crashes)(?!.*charged twice)(?=.*Menu overlaps the logo)"
  add-component:
    values: { component: [Gift cards, Store finder], owner: [greta, felix] }
    acts:
      - click: "getByRole('link', { name: 'Admin', exact: true })"
      - click: "getByRole('link', { name: 'Components' })"
      - click: "getByRole('heading', { name: 'Manage Components' })"
      - { type: "{component}", into: "getByLabel('Name:')" }
      - key: Tab
      - type: "{owner}"
      - key: Return
      - check: "getByText('has been added')"
    adds: ["component|{component}|{owner}|"]
  remove-old-versions:
    acts:
      - click: "getByRole('link', { name: 'Admin', exact: true })"
      - click: "getByRole('link', { name: 'Versions' })"
      - click: 'locator(''input[name=sel][value="1.0"]'')'
      - click: 'locator(''input[name=sel][value="2.1"]'')'
      - click: 'locator(''input[name=sel][value="2.1"]'')'
      - click: 'locator(''input[name=sel][value="1.1"]'')'
      - click: "getByRole('button', { name: 'Remove selected items' })"
    removes: ["version|1.0|*", "version|1.1|*"]

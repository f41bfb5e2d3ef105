# Model-written, without sight of the recorder. Keep the acts as they are.
path: /
login:
  - { type: admin, into: "getByLabel('Username:')" }
  - key: Tab
  - type: "{password}"
  - key: Return
chores:
  add-supplier:
    values:
      company: [Harbour Glass, Tilewright]
      phone: [555-0141, 555-0177]
      country: [Norway, Portugal]
    acts:
      - click: "locator('#topmenu').getByRole('link', { name: 'Databases' })"
      - click: "locator('#page_content').getByRole('link', { name: 'shop', exact: true })"
      - click: "getByRole('row', { name: 'suppliers' }).getByRole('link', { name: 'Insert' })"
      - { type: "{company}", into: "locator('#field_2_3')" }
      - key: Tab
      - type: "{phone}"
      - { type: "{country}", into: "locator('#field_5_3')" }
      - click: "getByRole('button', { name: 'Go' }).first()"
      - check: "getByText('1 row inserted')"
    adds: ["row|shop|suppliers|*|{company}|{phone}|NULL|{country}"]
  customers-in-city:
    values: { city: [Leeds, York] }
    acts:
      - click: "locator('#topmenu').getByRole('link', { name: 'Databases' })"
      - click: "locator('#page_content').getByRole('link', { name: 'shop', exact: true })"
      - click: "getByRole('row', { name: 'customers' }).getByRole('link', { name: 'Search' })"
      - click: "getByText('query by example')"
      - { type: "{city}", into: "getByRole('row', { name: 'city varchar' }).getByRole('textbox')" }
      - key: Return
      - extract: "locator('table.table_results')"
    answer:
      - "^(?!.*York)(?!.*Bristol)(?=.*Ada Marsh)(?=.*Carl Nyberg)"
      - "^(?!.*Leeds)(?!.*Bristol)(?=.*Adam Marsh)(?=.*Fay Linden)"
  correct-stock-in-place:
    values: { sku: [MAT-30, SHL-41], stock: ["120", "245"] }
    acts:
      - click: "locator('#topmenu').getByRole('link', { name: 'Databases' })"
      - click: "locator('#page_content').getByRole('link', { name: 'shop', exact: true })"
      - click: "locator('#page_content').getByRole('link', { name: 'products', exact: true })"
      - { type: "{sku}", into: "getByPlaceholder('Search this table').first()" }
      - double_click: "getByRole('row', { name: '{sku}' }).locator('td.grid_edit').last()"
      - { type: "{stock}", into: "locator('.cEdit .edit_box:visible')" }
      - key: Return
    adds: ["row|shop|products|*|{sku}|*|{stock}"]
    also: ["row|shop|products|*|{sku}|Floor mat|18.75|54", "row|shop|products|*|{sku}|Pine shelf|41.00|23"]
  withdraw-coupon:
    values: { code: [WELCOME, WINTER20] }
    acts:
      - click: "locator('#topmenu').getByRole('link', { name: 'Databases' })"
      - click: "locator('#page_content').getByRole('link', { name: 'shop', exact: true })"
      - click: "getByRole('row', { name: 'coupons' }).getByRole('link', { name: 'Browse' })"
      - { type: "{code}", into: "getByPlaceholder('Search this table').first()" }
      - click: "getByRole('row', { name: '{code}' }).getByRole('link', { name: 'Delete' })"
      - click: "getByRole('dialog').getByRole('button', { name: 'OK' })"
    removes: ["row|shop|coupons|*|{code}|*"]
  copy-table-structure:
    values: { table: [tickets_archive, tickets_spare] }
    acts:
      - click: "locator('#pma_navigation_tree').getByRole('link', { name: 'helpdesk', exact: true })"
      - click: "locator('#page_content').getByRole('link', { name: 'tickets', exact: true })"
      - wait_for: "getByText('Showing rows')"
      - click: "locator('#topmenu').getByRole('link', { name: 'Operations' })"
      - { type: "{table}", into: "locator('#copyTable').getByRole('textbox', { name: 'Table' })" }
      - click: "getByText('Structure only', { exact: true })"
      - click: "locator('#copyTable').getByRole('button', { name: 'Go' })"
    adds: ["table|helpdesk|{table}|InnoDB|*"]
    also: ["column|helpdesk|{table}|*", "index|helpdesk|{table}|*"]

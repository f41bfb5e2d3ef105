# Model-written, without sight of the recorder. Keep the acts as they are.
path: /
login:
  - { type: admin, into: "locator('#user').first()" }
  - { type: "{password}", into: "locator('#password').first()" }
  - key: Return
  - wait_for: "getByRole('button', { name: 'Up to Date Scans' })"
chores:
  add-shared-folder:
    values: { label: [Payroll, Brochures], id: [pay-2035, print-2036] }
    acts:
      - click: "getByRole('button', { name: 'Add Folder' })"
      - { type: "{label}", into: "getByLabel('Folder Label')" }
      - key: Tab
      - type: "{id}"
      - click: "locator('#editFolder').getByRole('link', { name: 'Sharing' })"
      - click: "getByRole('checkbox', { name: 'Studio Desktop' })"
      - click: "locator('#editFolder').getByRole('link', { name: 'Advanced' })"
      - { select: Receive Only, in: 'locator(''#editFolder select[ng-model="currentFolder.type"]'')' }
      - click: "getByRole('button', { name: 'Save' })"
    adds: ["folder|{label}|{id}|*", "share|{id}|Studio Desktop|plain", "folder-setting|{label}|type|receiveonly"]
  rename-tablet:
    values: { name: [Loading Bay Tablet, Stockroom Tablet] }
    acts:
      - click: "getByRole('button', { name: 'Warehouse Tablet' })"
      - click: "getByRole('button', { name: 'Edit' })"
      - { type: Laoding, into: "locator('#editDevice').getByLabel('Device Name')" }
      - { type: "{name}", into: "locator('#editDevice').getByLabel('Device Name')" }
      - click: "getByRole('button', { name: 'Save' })"
    adds: ["device|{name}|*", "share|manu-8c3vb|{name}|plain"]
    removes: ["device|Warehouse Tablet|*", "share|manu-8c3vb|Warehouse Tablet|plain"]
  limit-bandwidth:
    values: { incoming: ["800", "1500"], outgoing: ["250", "640"] }
    acts:
      - click: "getByRole('link', { name: 'Actions' })"
      - click: "getByRole('link', { name: 'Settings' })"
      - click: "locator('#settings').getByRole('link', { name: 'Connections' })"
      - { type: "{incoming}", into: "locator('#settings').getByLabel('Incoming Rate Limit')" }
      - key: Tab
      - type: "{outgoing}"
      - click: "getByRole('button', { name: 'Save' })"
    adds: ["setting|options|maxRecvKbps|{incoming}", "setting|options|maxSendKbps|{outgoing}"]
    removes: ["setting|options|maxRecvKbps|0", "setting|options|maxSendKbps|0"]
  who-has-the-scans:
    acts:
      - click: "getByRole('heading', { name: 'Remote Devices' })"
      - click: "getByRole('button', { name: 'Up to Date Photos 2019' })"
      - click: "getByRole('button', { name: 'Up to Date Scans' })"
      - read: "locator('.panel', { hasText: 'scan-3f7ly' }).getByRole('row', { name: 'Shared With' }).getByRole('cell')"
    answer: ['^Nora Laptop\s*,\s*Old Laptop$', '^Nora Laptop\s*,\s*Old Laptop$']
  remove-archive-folder:
    acts:
      - click: "getByRole('button', { name: 'Accounts Archive' })"
      - click: "getByRole('button', { name: 'Edit' })"
      - click: "locator('#editFolder').getByRole('button', { name: 'Remove' })"
      - click: "getByRole('button', { name: 'Yes' })"
    removes: ["folder|Accounts Archive|*", "share|arch-4d9xw|*", "folder-setting|Accounts Archive|*"]

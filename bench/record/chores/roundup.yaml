# Model-written, without sight of the recorder. Keep the acts as they are.
path: /tracker/
login:
  - { type: admin, into: "locator('[name=__login_name]')" }
  - key: Tab
  - type: "{password}"
  - key: Return
  - wait_for: "getByRole('link', { name: 'Logout' })"
chores:
  report-with-keyword:
    values:
      title: [Projector shows no picture, Door badge reader is dead]
      keyword: [hardware, security]
      note: [It began after the power cut., Reception noticed it first.]
    acts:
      - click: "getByRole('link', { name: 'Create New' }).first()"
      - { type: "{title}", into: "locator('input[name=title]')" }
      - { select: bug, in: "locator('select[name=priority]')" }
      - { type: "{keyword}", into: "locator('input[name=keyword]')" }
      - { type: "{note}", into: 'locator(''textarea[name="@note"]'')' }
      - click: "getByRole('button', { name: 'Submit New Entry' })"
    adds: ["issue|{title}|bug|unread||{keyword}|", "message|{title}|{note}"]
    also: ["nosy|{title}|admin"]
  search-and-hand-over:
    values:
      word: [theme, certificate]
      note: [Please pick this up on Monday., Over to you as agreed.]
    acts:
      - { type: "{word}", into: "getByRole('search').getByRole('textbox')" }
      - key: Return
      - click: "getByRole('main').getByRole('link', { name: '{word}' })"
      - { select: tomas, in: "locator('select[name=assignedto]')" }
      - { select: in-progress, in: "locator('select[name=status]')" }
      - { type: "{note}", into: 'locator(''textarea[name="@note"]'')' }
      - click: "getByRole('button', { name: 'Submit Changes' })"
    adds: ["issue|*{word}|*|in-progress|tomas|*", "message|*{word}|{note}"]
    also:
      ["nosy|*{word}|*", "issue|Add a dark theme|wish|deferred|*", "issue|Renew the shop certificate|urgent|unread|*"]
  add-colleague:
    values:
      name: [Ruth Calder, Ivan Petrie]
      login: [rcalder, ipetrie]
      phone: [555-0181, 555-0193]
      team: [Purchasing, Marketing]
      email: [ruth@example.test, ivan@example.test]
    acts:
      - click: "getByRole('link', { name: 'Add User' })"
      - { type: "{name}", into: "locator('input[name=realname]')" }
      - key: Tab
      - type: "{login}"
      - { type: "55-01", into: "locator('input[name=phone]')" }
      - { type: "{phone}", into: "locator('input[name=phone]')" }
      - key: Tab
      - type: "{team}"
      - click: "getByRole('heading', { level: 2 })"
      - { type: "{email}", into: "locator('input[name=address]')" }
      - key: Return
    adds: ["user|{login}|{name}|{email}|{phone}|{team}|User||"]
  read-first-message:
    values: { word: [wifi, PDF] }
    acts:
      - click: "getByRole('link', { name: 'Show All' })"
      - { type: "{word}", into: "getByRole('search').getByRole('textbox')" }
      - click: "getByRole('search').getByRole('button', { name: 'Search' })"
      - click: "getByRole('main').getByRole('link', { name: '{word}' })"
      - read: "locator('table.messages pre').first()"
    answer: ['^The lobby gets under 1 Mbit\.$', '^The header is blank since the last release\.$']
  retire-winter-temp:
    acts:
      - click: "getByRole('link', { name: 'User List' })"
      - click: "getByRole('cell', { name: 'Winter Temp' })"
      - click: "getByRole('row', { name: 'Winter Temp' }).getByText('retire')"
      - confirm: true
    removes: ["user|temp2|*"]

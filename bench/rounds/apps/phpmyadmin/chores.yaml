# Model-written from screenshots, before any run. Keep the wording as it is.
path: /
login:
  - enter: { username: admin, password: "${password}" }
  - log in
chores:
  find-stock:
    facts: { product: Desk lamp }
    steps:
      - open the Databases tab
      - open the shop database
      - open the products table
      - read: { what: "the stock of ${product}", into: answer }
    answer: "^31$"
  list-paid-orders:
    steps:
      - go to Databases
      - click shop in the list of databases
      - click Search in the orders row
      - choose: { what: the value for status, option: paid }
      - click Go
      - extract: { what: the rows found, into: answer, fields: [reference, total] }
    answer: '^\[\s*\{[^{}]*A-1002[^{}]*149[^{}]*\},\s*\{[^{}]*A-1004[^{}]*124[^{}]*\},\s*\{[^{}]*A-1007[^{}]*41[^{}]*\}\s*\]$'
  query-total:
    steps:
      - open the Databases tab
      - open the shop database
      - open the SQL tab
      - enter: { SQL query: "SELECT SUM(total) AS revenue FROM orders WHERE status = 'shipped'" }
      - click Go
      - read: { what: the revenue, into: answer }
    answer: '^409(\.00)?$'
  create-database:
    facts: { name: wiki }
    steps:
      - open the Databases tab
      - enter: { Database name: "${name}" }
      - choose: { what: the collation, option: utf8mb4_unicode_ci }
      - click Create
    adds: ["database|{name}|utf8mb4_unicode_ci"]
  insert-row:
    facts: { subject: Monitor flickers }
    steps:
      - click helpdesk in the sidebar
      - click Insert for the tickets table
      - enter: { the first subject value: "${subject}", the first owner value: cleo, the first state value: open }
      - click the first Go button
    adds: ["row|helpdesk|tickets|*|{subject}|cleo|open"]
  add-column:
    steps:
      - open the helpdesk database
      - click Structure in the notes row
      - click Go next to Add 1 column(s)
      - enter: { Name: author }
      - choose: { what: Type, option: VARCHAR }
      - enter: { Length/Values: "50" }
      - save
    adds: ["column|helpdesk|notes|author|varchar(50)|NO|NULL||"]
  create-account:
    facts: { user: auditor }
    steps:
      - open User accounts
      - click Add user account
      - enter: { User name: "${user}" }
      - choose: { what: Host name, option: Local }
      - enter: { Password: "${password}", Re-type: "${password}" }
      - tick SELECT under Global privileges
      - click Go at the bottom
    # The hash is that of the sample password.
    adds:
      [
        "user|{user}|localhost|unlocked|*FF7BED3A8E679258D4E64A91D8D7655D110DF937",
        "grant|'{user}'@'localhost'|*|SELECT|NO",
      ]
  edit-row:
    facts: { customer: Adam Marsh }
    steps:
      - open the Databases tab
      - open shop
      - browse the customers table
      - click Edit in the row for ${customer}
      - enter: { city: Durham }
      - choose: { what: tier, option: silver }
      - click Go
    adds: ["row|shop|customers|2|{customer}|adam@example.test|Durham|silver"]
    removes: ["row|shop|customers|2|{customer}|adam@example.test|York|basic"]
  rename-table:
    steps:
      - open the Databases tab
      - open the old_blog database
      - open the posts table
      - go to the Operations tab
      - enter: { Rename table to: articles }
      - in the Table options section, click Go
    adds: ["table|old_blog|articles|InnoDB|utf8mb4_general_ci|"]
    removes: ["table|old_blog|posts|*"]
    also: ["column|old_blog|*", "index|old_blog|*"]
  lock-account:
    facts: { user: intern }
    steps:
      - go to the User accounts tab
      - lock the account ${user}
      - verify: { text: successfully locked }
    adds: ["user|{user}|localhost|locked|*"]
    removes: ["user|{user}|localhost|unlocked|*"]
  empty-tables:
    steps:
      - open the Databases tab
      - open the shop_staging database
      - tick import_jan
      - tick import_feb
      - choose: { what: With selected, option: Empty }
      - click Yes
    removes:
      - "row|shop_staging|import_jan|LMP-10|*"
      - "row|shop_staging|import_jan|LMP-11|*"
      - "row|shop_staging|import_feb|LMP-10|*"
      - "row|shop_staging|import_feb|LMP-11|*"
  delete-row:
    facts: { coupon: SPRING15 }
    steps:
      - click Databases
      - open the shop database
      - open the coupons table
      - delete the row for ${coupon}
      - click OK
    removes: ["row|shop|coupons|2|{coupon}|15"]
  drop-table:
    facts: { table: orders_backup_old }
    steps:
      - open the Databases tab
      - open the shop database
      - drop the table ${table}
    removes: ["table|shop|{table}|*"]
    also: ["column|shop|{table}|*", "row|shop|{table}|*"]

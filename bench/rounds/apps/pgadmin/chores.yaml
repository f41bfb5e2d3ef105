# Model-written from screenshots, before any run. Keep the wording as it is.
path: /login
login:
  - enter: { email address: admin@example.test, password: "${password}" }
  - click Login
chores:
  list-databases:
    steps:
      - expand Servers
      - click Databases
      - open the Properties tab
      - extract: { what: the databases, into: answer, fields: [Database, Owner] }
    answer: 'postgres[\s\S]*reporting[\s\S]*alice[\s\S]*"shop\b[\s\S]*shop_old[\s\S]*shop_staging[\s\S]*shop_app_test'
  connection-limit:
    facts: { role: shop_app }
    steps:
      - expand Servers in the tree
      - expand Login/Group Roles
      - right-click ${role}
      - choose Properties... from the menu
      - open the Definition tab
      - read: { what: the connection limit, into: answer }
    answer: "^40$"
  find-city:
    steps:
      - expand Servers
      - expand Databases
      - expand the shop database
      - expand Schemas
      - expand Tables
      - right-click the customers table
      - go to View/Edit Data > All Rows
      - read: { what: the city of Cobalt Labs, into: answer }
    answer: "^Derby$"
  create-database:
    facts: { database: archive }
    steps:
      - expand Servers
      - right-click Databases
      - go to Create > Database...
      - enter: { Database: "${database}" }
      - choose: { what: Owner, option: alice }
      - click Save
    adds: ["database|{database}|alice|-1||"]
  create-role:
    facts: { role: carol }
    steps:
      - click the arrow next to Servers
      - right-click Login/Group Roles
      - hover over Create
      - click Login/Group Role...
      - enter: { Name: "${role}" }
      - open the Privileges tab
      - turn on Can login?
      - save the role
    adds: ["role|{role}|login|-1|"]
  create-schema:
    steps:
      - expand Servers
      - expand Databases
      - expand reporting
      - right-click Schemas
      - click Create
      - click Schema...
      - enter: { Name: finance, Comment: Month-end figures }
      - save
    adds: ["schema|reporting|finance|postgres|Month-end figures"]
  create-server-group:
    steps:
      - select Servers in the tree on the left
      - open the Object menu
      - go to Create > Server Group...
      - enter: { Name: Staging }
      - click Save
    adds: ["server-group|Staging"]
  grant-createdb:
    steps:
      - expand Servers
      - expand Login/Group Roles
      - right-click bob
      - click Properties... in the menu
      - go to the Privileges tab
      - switch on Create databases?
      - click Save
    adds: ["role|bob|login,createdb|-1|Bob Tester, finance"]
    removes: ["role|bob|login|*"]
  describe-database:
    facts: { database: shop_staging }
    steps:
      - expand the Servers group
      - expand Databases
      - click ${database} to connect to it
      - right-click ${database}
      - pick Properties... from the menu
      - enter: { Comment: Reset every Monday }
      - save the changes
    adds: ["database|{database}|shop_app_test|-1|Reset every Monday|"]
    removes: ["database|{database}|shop_app_test|-1||"]
  rename-table:
    steps:
      - expand Servers
      - expand Databases
      - expand shop
      - expand Schemas
      - expand Tables
      - right-click orders_backup
      - click Properties... at the bottom of the menu
      - enter: { Name: orders_2024 }
      - click Save
    adds: ["table|shop|orders_2024|postgres||"]
    removes: ["table|shop|orders_backup|*"]
    also: ["column|shop|orders_2024|*", "column|shop|orders_backup|*", "row|orders_2024|*", "row|orders_backup|*"]
  deactivate-user:
    facts: { user: bob.oncall@example.test }
    steps:
      - click admin@example.test at the top right
      - click User Management
      - click the pencil in the row for ${user}
      - turn Active off in the dialog
      - save the user
    adds: ["user|{user}|User|0|0"]
    removes: ["user|{user}|User|1|0"]
  drop-roles:
    steps:
      - expand Servers
      - click Login/Group Roles
      - switch to the Properties tab
      - tick the intern row
      - tick the intern_2024 row
      - click the first bin icon above the list
      - confirm with Drop
    removes: ["role|intern|*", "role|intern_2024|*"]
  drop-database:
    facts: { database: shop_old }
    steps:
      - expand Servers
      - expand Databases
      - click ${database}
      - right-click ${database}
      - click Drop
    removes: ["database|{database}|*"]

# Model-written from screenshots, before any run. Keep the wording as it is.
path: /admin/login
login:
  - enter: { email: admin@example.com, password: "${password}" }
  - sign in
chores:
  find-stock:
    facts: { product: Stoneware Bowl }
    steps:
      - open Products
      - click the magnifying glass
      - search for stoneware
      - read: { what: "the stock of ${product}", into: answer }
    answer: "^64$"
  find-supplier-email:
    facts: { supplier: Northwick Leather }
    steps:
      - go to Suppliers
      - open ${supplier}
      - read: { what: the email address, into: answer }
    answer: '^sales@leather\.example\.test$'
  list-warehouse-users:
    steps:
      - click the people icon in the left bar
      - click Warehouse
      - extract: { what: the users, into: answer, fields: [First Name, Last Name, Email] }
    answer: '^\[\s*\{[^{}]*"lena\.marsh@example\.com"[^{}]*\},\s*\{[^{}]*"priya\.stone@example\.com"[^{}]*\}\s*\]$'
  add-supplier:
    facts: { supplier: Elm Woodcraft }
    steps:
      - open Suppliers
      - click the purple plus button to add one
      - enter: { Name: "${supplier}", City: Tartu, Contact: Rita Kask, Phone: 555-0190 }
      - save with the tick at the top right
    adds: ["supplier|{supplier}|Tartu|Rita Kask|555-0190|"]
  add-product:
    facts: { product: Linen Apron }
    steps:
      - go to Products
      - create a new item with the + button
      - enter: { Name: "${product}", Price: 28 }
      - choose: { what: Status, option: Draft }
      - click the Supplier box
      - select Northwick Textiles
      - confirm the selection with the check mark
      - save the product
    adds: ["product|{product}|draft|28||1|*|"]
  comment-on-article:
    facts: { article: Caring for wool }
    steps:
      - open the article ${article}
      - expand Comments in the right sidebar
      - type "Please add a section on drying." into the comment box
      - click Submit
    adds: ["comment|articles|4|Please add a section on drying."]
  create-dashboard:
    facts: { dashboard: Weekly sales }
    steps:
      - open Insights with the chart icon on the left
      - click the plus button
      - enter: { Dashboard Name: "${dashboard}", Note: For the Monday meeting }
      - click Save
    adds: ["dashboard|{dashboard}|For the Monday meeting"]
  change-price:
    facts: { product: Canvas Tote }
    steps:
      - click Products
      - open ${product}
      - enter: { Price: 26 }
      - tick Enabled under Featured
      - click the check mark to save
    adds: ["product|{product}|published|26|120|1|1|Holds a week of shopping."]
    removes: ["product|{product}|published|24|*"]
  publish-in-bulk:
    steps:
      - open the Products collection
      - tick Leather Belt
      - tick Floor Lamp
      - click the pencil to edit them together
      - tick the box next to Status
      - choose: { what: Status, option: Published }
      - save the changes
    adds:
      - "product|Leather Belt|published|38|25|2|0|With a brass buckle."
      - "product|Floor Lamp|published|129|3|4|0|With a linen shade."
    removes: ["product|Leather Belt|draft|*", "product|Floor Lamp|draft|*"]
  edit-user:
    facts: { user: omar.reed@example.com }
    steps:
      - go to the User Directory
      - open ${user}
      - enter: { Location: Bristol, Title: Copywriter }
      - save
    adds: ["user|Omar|Reed|{user}|Editor|active|Copywriter|Bristol|||||1"]
    removes: ["user|Omar|Reed|{user}|Editor|active|||*"]
  set-descriptor:
    steps:
      - click the cog icon
      - open Settings in the menu, under Access Policies
      - enter: { Project Descriptor: Back office }
      - click the tick to save
    adds: ["setting|project_descriptor|Back office"]
    removes: ["setting|project_descriptor|"]
  delete-article:
    facts: { article: Spring sale preview }
    steps:
      - open ${article}
      - click the bin icon
      - confirm with Delete
    removes: ["article|{article}|*"]
  delete-product:
    facts: { product: Wool Blanket }
    steps:
      - go to the Products list
      - tick the row for ${product}
      - delete the selected item
    removes: ["product|{product}|*"]

# Model-written from Surefoot's manual and screenshots of the pages, without reading or running Surefoot.
# `want` is the last thing that the page must report, and `via` what it may report on the way: anything else is a wrong action.
# Both are regular expressions, matched whole. Typing, sliding and picking a range report partial values, hence their `via`.
vuetify:
  department-select:
    view: form
    steps: [choose Marketing from Department]
    want: department=Marketing
  country-autocomplete:
    view: form
    steps: [{ enter: { supplier country: Switzerland } }]
    want: country=Switzerland
    via: country=
  approvers-multi-select:
    view: form
    steps: [choose Ben Okafor and Elena Petrova from Approvers]
    want: approvers=(Ben Okafor,Elena Petrova|Elena Petrova,Ben Okafor)
    via: approvers=(Ben Okafor|Elena Petrova)
  tags-chips:
    view: form
    steps: [{ enter: { tags: urgent } }]
    want: tags=events,urgent
    via: tags=events
  needed-date:
    view: form
    steps: [{ enter: { needed by: "2027-03-18" } }]
    want: needed=2027-03-18
    via: needed=.*
  delivery-time:
    view: form
    steps: ["set the delivery time to 2:30 pm"]
    want: time=14:30
    via: time=.*
  quantity-number:
    view: form
    steps: [enter 25 as the quantity]
    want: quantity=25
    via: quantity=\d*
  contract-drop:
    view: form
    steps: [{ upload: { what: the contract, file: contract.txt } }]
    want: contract=contract\.txt
  period-range:
    view: table
    steps: [set the order period to 2027-02-08 to 2027-02-19]
    want: period=2027-02-08,2027-02-19
    via: period=.*
  export-submenu:
    view: table
    steps: ["open the Actions menu, then Export, then Excel"]
    want: export=Excel
  table-sort:
    view: table
    steps: [sort the orders by supplier]
    want: sort=supplier asc
  row-select:
    view: table
    steps: [tick the row for PO-2006]
    want: selected=PO-2006
  row-delete:
    view: table
    steps: [delete order PO-2004]
    want: delete=PO-2004
  pagination:
    view: table
    steps: [go to the next page]
    want: page=2
  alerts-switch:
    view: settings
    steps: [turn off budget alerts]
    want: alerts=false
  threshold-slider:
    view: settings
    steps: [drag the Alert threshold slider to 60]
    want: threshold=60
    via: threshold=\d+
  billing-tab:
    view: settings
    steps: [open the Billing tab]
    want: tab=Billing
  sites-tree:
    view: settings
    steps: [tick Europe / Germany / Hamburg]
    want: sites=Hamburg
  navigation-drawer:
    view: settings
    steps: [open the navigation menu, click Budgets]
    want: section=Budgets
  supplier-stepper:
    view: wizard
    steps: [click Next, { enter: { IBAN: NL91ABNA0417164300 } }]
    want: iban=NL91ABNA0417164300
    via: step=2|iban=[A-Z0-9]*

mantine:
  manager-select:
    view: form
    steps: [choose Ines Duarte from Account manager]
    want: manager=Ines Duarte
  city-autocomplete:
    view: form
    steps: [{ enter: { city: Rotterdam } }]
    want: city=Rotterdam
    via: city=(R|Ro|Rot|Rott|Rotte|Rotter|Rotterd|Rotterda|Rotterdam)?
  services-multi-select:
    view: form
    steps: [choose Design and Translation from Services]
    want: services=(Design,Translation|Translation,Design)
    via: services=(Design|Translation)
  keywords-tags:
    view: form
    steps: [add the keyword "seasonal"]
    want: keywords=print,seasonal
  budget-number:
    view: form
    steps: [{ enter: { budget: "12500" } }]
    want: budget=12500
    via: budget=.*
  kickoff-date:
    view: form
    steps: [{ choose: { what: kickoff date, option: "April 12, 2027" } }]
    want: kickoff=2027-04-12
  kickoff-time:
    view: form
    steps: [{ enter: { kickoff time: "15:45" } }]
    want: time=15:45(:00)?
    via: time=.*
  campaign-range:
    view: form
    steps: [set the campaign dates to 2027-05-24 to 2027-06-11]
    want: campaign=2027-05-24,2027-06-11
    via: campaign=(2027-05-24|2027-06-11)?,
  billing-segmented:
    view: form
    steps: [set Billing to Retainer]
    want: billing=Retainer
  contract-drop:
    view: form
    steps: [upload contract.txt to the signed contract area]
    want: contract=contract\.txt
  report-submenu:
    view: table
    steps: [go to Tools > Reports > Tax summary]
    want: report=Tax summary
  table-sort:
    view: table
    steps: [sort by amount]
    want: sort=Amount asc
  row-delete:
    view: table
    steps: [open Actions for INV-3005, click Delete]
    want: delete=INV-3005
  pagination:
    view: table
    steps: [go to page 4]
    want: page=4
  filters-drawer:
    view: table
    steps: [open Filters, choose Overdue from Status]
    want: status=Overdue
  reminders-switch:
    view: settings
    steps: [turn on automatic reminders]
    want: reminders=true
  deposit-slider:
    view: settings
    steps: [set the deposit to 35%]
    want: deposit=35
    via: deposit=\d+
  refund-accordion:
    view: settings
    steps: [expand Refund rules]
    want: panel=Refund rules
  account-tree:
    view: settings
    steps: [{ choose: { what: default account, option: Expenses / Travel / Flights } }]
    want: account=Flights
  client-stepper:
    view: wizard
    steps: [go to the Terms step]
    want: step=3
    via: step=2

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

primevue:
  carrier-select:
    view: form
    steps: [choose Meridian Express from Carrier]
    want: carrier=Meridian Express
  port-autocomplete:
    view: form
    steps: [fill in Destination port with Valparaiso]
    want: port=Valparaiso
    via: port=(V|Va|Val|Valp|Valpa|Valpar|Valpara|Valparai|Valparais)?
  handling-multi-select:
    view: form
    steps: [choose Fragile and Refrigerated from Special handling]
    want: handling=(Fragile,Refrigerated|Refrigerated,Fragile)
    via: handling=(Fragile|Refrigerated)
  seals-chips:
    view: form
    steps: [add "S-2245" to the seal numbers]
    want: seals=S-1180,S-2245
  pickup-date:
    view: form
    steps: [set the pickup date to 2 July 2027]
    want: pickup=2027-07-02
    via: pickup=.*
  pickup-time:
    view: form
    steps: [{ enter: { pickup time: "10:05 AM" } }]
    want: time=10:05
    via: time=.*
  value-currency:
    view: form
    steps: [enter 4250 as the declared value]
    want: value=4250
    via: value=[\d.]*
  dock-cascader:
    view: form
    steps: [{ choose: { what: loading dock, option: Bristol / South hall / Dock B5 } }]
    want: dock=Dock B5
  speed-segmented:
    view: form
    steps: [under Service level pick Overnight]
    want: speed=Overnight
  packing-upload:
    view: form
    steps: [upload contract.txt to Packing list]
    want: packing=contract\.txt
  received-range:
    view: table
    steps: [{ choose: { what: received between, option: 2027-03-09 to 2027-03-23 } }]
    want: received=2027-03-09,2027-03-23
    via: received=(2027-03-09|2027-03-23)?,?
  count-submenu:
    view: table
    steps: [go to Stock > Count > Spot check]
    want: menu=Spot check
  cell-edit:
    view: table
    steps: [change the quantity of SK-412 to "75", press Enter]
    want: count=SK-412 75
  row-delete:
    view: table
    steps: [delete the row for SK-414]
    want: delete=SK-414
  pagination:
    view: table
    steps: [go to page 3 of the table]
    want: page=3
    via: page=2
  fill-slider:
    view: settings
    steps: [set the shelf fill limit to 85%]
    want: fill=85
    via: fill=\d+
  category-tree:
    view: settings
    steps: [choose Supplies / Safety / Helmets from Default category]
    want: category=Helmets
    via: category=(Supplies|Safety)
  procedure-accordion:
    view: settings
    steps: [open the Procedures tab, expand Damaged goods]
    want: panel=Damaged goods
    via: tab=Procedures
  scanner-drawer:
    view: settings
    steps: [open Scanner options, turn off Vibrate on error]
    want: vibrate=false
  return-stepper:
    view: wizard
    steps: [click Next, select Wrong item]
    want: reason=Wrong item
    via: step=2|reason=Damaged

fluent:
  team-select:
    view: form
    steps: [set the support team to Network]
    want: team=Network
  application-autocomplete:
    view: form
    steps: [{ enter: { application: Document store } }]
    want: application=Document store
    via: application=
  offices-multi-select:
    view: form
    steps: [{ choose: { what: affected offices, option: "Dublin, Osaka and Warsaw" } }]
    want: offices=Dublin,Osaka,Warsaw
    via: offices=(Dublin|Osaka|Warsaw)(,(Osaka|Warsaw))?
  labels-add:
    view: form
    steps: [add security to Labels]
    want: labels=hardware,network,security
  labels-remove:
    view: form
    steps: [remove the hardware label]
    want: labels=network
  rollout-date:
    view: form
    steps: [{ enter: { rollout date: "2027-11-17" } }]
    want: date=2027-11-17
  start-time:
    view: form
    steps: ["set the start time to 9:30 pm"]
    want: time=21:30
  downtime-number:
    view: form
    steps: [change the downtime to "45", press Tab]
    want: downtime=45
    via: downtime=\d+
  risk-radio:
    view: form
    steps: [{ choose: { what: risk, option: High } }]
    want: risk=High
    via: risk=Medium
  scan-submenu:
    view: table
    steps: ["open Maintenance, then Scan, then Missing updates"]
    want: menu=Missing updates
  columns-menu:
    view: table
    steps: [open the Columns menu, untick Warranty]
    want: columns=Type
  table-sort:
    view: table
    steps: [sort the devices by warranty]
    want: sort=Warranty ascending
  rows-select:
    view: table
    steps: [tick IT-5203, tick IT-5207]
    want: selected=IT-5203,IT-5207
    via: selected=IT-5203
  cell-edit:
    view: table
    steps: ["in the row for IT-5205, enter C14 as the room"]
    want: room=IT-5205 C14
    via: room=IT-5205 .*
  row-delete:
    view: table
    steps: [delete device IT-5208]
    want: delete=IT-5208
  survey-switch:
    view: settings
    steps: [turn the satisfaction survey on]
    want: survey=true
  closing-slider:
    view: settings
    steps: [set Days before closing to 21]
    want: days=21
    via: days=\d+
  escalation-accordion:
    view: settings
    steps: [open the Escalation section]
    want: panel=Escalation
  queue-tree:
    view: settings
    steps: [expand Accounts, expand Access, click Leavers]
    want: queue=Leavers
  email-drawer:
    view: settings
    steps: [open Email options and choose Weekly from Digest frequency]
    want: digest=Weekly
quasar:
  garage-select:
    view: form
    steps: [{ choose: { what: garage, option: Riverside } }]
    want: garage=Riverside
  make-autocomplete:
    view: form
    steps: [set the vehicle make to Volvo]
    want: make=Volvo
  work-multi-select:
    view: form
    steps: [under Work needed pick Brakes and Oil change]
    want: work=(Brakes,Oil change|Oil change,Brakes)
    via: work=(Brakes|Oil change)
  codes-chips:
    view: form
    steps: [type "P0420" into Fault codes and press Enter]
    want: codes=P0171,P0420
  service-date:
    view: form
    steps: [{ enter: { service date: "October 21, 2027" } }]
    want: date=2027/10/21
    via: date=.*
  drop-off-time:
    view: form
    steps: ["set the drop-off time to 4:15 pm"]
    want: time=16:15
    via: time=.*
  odometer-number:
    view: form
    steps: [{ enter: { odometer: "64875" } }]
    want: mileage=64875
    via: mileage=\d*
  fuel-segmented:
    view: form
    steps: [set Fuel to Electric]
    want: fuel=Electric
  sheet-upload:
    view: form
    steps: [{ upload: { what: the inspection sheet, file: contract.txt } }]
    want: sheet=contract\.txt
  download-submenu:
    view: table
    steps: [go to Manage > Download > Service history]
    want: menu=Service history
  table-sort:
    view: table
    steps: ["sort the vehicles by mileage, highest first"]
    want: sort=Mileage desc
    via: sort=Mileage asc
  cell-edit:
    view: table
    steps: [click the route of VAN-103, type "Coast Road" into the Edit route box, click Set]
    want: route=VAN-103 Coast Road
  row-delete:
    view: table
    steps: [delete VAN-106]
    want: remove=VAN-106
  page-size:
    view: table
    steps: [choose 20 from Records per page]
    want: per-page=20
  speed-slider:
    view: settings
    steps: [drag the Speed limit slider to 110]
    want: speed=110
    via: speed=\d+
  warnings-switch:
    view: settings
    steps: [expand Driver warnings, turn on Night driving]
    want: night=true
  depots-tree:
    view: settings
    steps: [tick Wales / South Wales / Swansea]
    want: depots=Swansea
  closure-range:
    view: settings
    steps: [open the Closures tab, set the workshop closure to 2027-08-16 to 2027-08-27]
    want: closed=2027/08/16,2027/08/27
    via: tab=Closures|closed=
  navigation-drawer:
    view: settings
    steps: [open the side menu, go to Routes]
    want: section=Routes
  incident-stepper:
    view: wizard
    steps: [click Continue, pick Windscreen, click Continue]
    want: step=3
    via: step=2|damage=(Bodywork|Windscreen)

carbon:
  type-select:
    view: form
    steps: [choose Sediment from Sample type]
    want: type=Sediment
  site-autocomplete:
    view: form
    steps: [{ enter: { collection site: Millbrook Outfall } }]
    want: site=Millbrook Outfall
  analytes-multi-select:
    view: form
    steps: ["choose Copper, Lead and Nitrite from Analytes"]
    want: analytes=Copper,Lead,Nitrite
    via: analytes=(Copper|Lead|Nitrite)(,(Lead|Nitrite))?
  flags-remove:
    view: form
    steps: [remove the Duplicate flag]
    want: flags=Chilled,Filtered
  volume-number:
    view: form
    steps: [set the volume to 250]
    want: volume=250
    via: volume=\d*
  collection-date:
    view: form
    steps: [{ choose: { what: collection date, option: 5 March 2027 } }]
    want: collected=2027-03-05
    via: collected=.*
  collection-time:
    view: form
    steps: ["set the collection time to 11:20 pm"]
    want: time=11:20 PM
    via: time=.*
  storage-range:
    view: form
    steps: [{ enter: { storage start: "2027-04-14", storage end: "2027-04-28" } }]
    want: stored=2027-04-14,2027-04-28
    via: stored=.*
  notes-upload:
    view: form
    steps: [upload contract.txt to Field notes]
    want: notes=contract\.txt
  calibrate-submenu:
    view: table
    steps: ["open the Instruments menu, then Calibrate, then pH meter"]
    want: menu=pH meter
  table-sort:
    view: table
    steps: [sort by analyte]
    want: sort=Analyte ASC
  row-select:
    view: table
    steps: [select the row for batch B-705]
    want: selected=B-705
  row-discard:
    view: table
    steps: [open the menu for B-703, click Discard]
    want: discard=B-703
  pagination:
    view: table
    steps: [go to page 4]
    want: page=4
    via: page=[23]
  alarm-switch:
    view: settings
    steps: [turn off the door alarm]
    want: alarm=false
  humidity-slider:
    view: settings
    steps: [{ choose: { what: humidity limit, option: "65" } }]
    want: humidity=65
    via: humidity=\d*
  unit-segmented:
    view: settings
    steps: [set the temperature unit to Kelvin]
    want: unit=Kelvin
    via: unit=Fahrenheit
  location-tree:
    view: settings
    steps: [under Default location pick Annex / Cold room / Rack B]
    want: location=Rack B
    via: location=(Annex|Cold room)
  methods-tab:
    view: settings
    steps: [switch to the Methods tab]
    want: tab=Methods
  deviation-stepper:
    view: wizard
    steps: [go to the Assessment step, set Severity to Major]
    want: severity=Major
    via: step=[23]

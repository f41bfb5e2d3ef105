# Model-written from screenshots, before any run. Keep the wording as it is.
path: /index.php
login:
  - enter: { username: admin, password: "${password}" }
  - click Login
chores:
  find-hostname:
    facts: { device: depot-router-backup }
    steps:
      - open Management in the left menu
      - click Devices
      - search for depot
      - read: { what: "the hostname of ${device}", into: answer }
    answer: '^192\.0\.2\.22$'
  find-postcode:
    steps:
      - go to Management > Sites
      - open North Depot
      - read: { what: the postal code, into: answer }
    answer: "^YO1 7HH$"
  list-head-office:
    steps:
      - go to Management > Devices
      - choose: { what: Site, option: Head Office }
      - extract: { what: the devices, into: answer, fields: [Device Description, Hostname] }
    answer: '^(?![\s\S]*(depot|harbour|lab-))[\s\S]*core-switch-01[\s\S]*core-switch-02[\s\S]*mail-01[\s\S]*web-01[\s\S]*web-02[\s\S]*192\.0\.2\.32'
  add-site:
    facts: { site: South Depot }
    steps:
      - expand Management
      - open Sites
      - click the plus icon at the top right
      - enter: { Name: "${site}", Address1: 4 Dock Street, City: Southampton, Country: UK }
      - click the Create button under the form
    adds: ["site|{site}|4 Dock Street|Southampton|||UK||"]
  add-device:
    facts: { device: harbour-switch, address: 192.0.2.52 }
    steps:
      - click Create in the left menu
      - click New Device
      - enter: { Description: "${device}", Hostname: "${address}" }
      - choose: { what: Device Site Association, option: Harbour Branch }
      - choose: { what: Device Template, option: Access Switch }
      - create the device
    adds: ["device|{device}|{address}|Harbour Branch|Access Switch||enabled|||0|0|1"]
  add-group:
    steps:
      - go to Configuration > User Groups
      - add a group with the + icon
      - enter: { Group Name: Night Shift, Group Description: Out of hours cover }
      - turn Enabled on
      - press the Create button
    adds: ["group|Night Shift|Out of hours cover|enabled"]
  copy-template:
    steps:
      - open Templates in the sidebar
      - click Device
      - tick the Linux Server row
      - choose: { what: Choose an action, option: Duplicate }
      - click Go next to the action
      - enter: { Title Format: Database Server }
      - click Continue
    adds: ["device-template|Database Server|linux"]
  disable-devices:
    steps:
      - go to Management > Devices
      - tick web-01
      - tick web-02
      - choose Disable from the action drop-down
      - click the Go button below the list
      - click Continue
    adds:
      [
        "device|web-01|192.0.2.31|Head Office|Linux Server|Rack B1|disabled|*",
        "device|web-02|192.0.2.32|Head Office|Linux Server|Rack B1|disabled|*",
      ]
    removes: ["device|web-01|*|enabled|*", "device|web-02|*|enabled|*"]
  move-device:
    facts: { device: lab-server, site: North Depot }
    steps:
      - click Management
      - click Devices
      - open ${device}
      - set Device Site Association to ${site}
      - enter: { Notes: Moved in March }
      - save
    adds: ["device|{device}|192.0.2.61|{site}|Linux Server|Lab|enabled|AST-4163|Moved in March|0|0|1"]
    removes: ["device|{device}|192.0.2.61|New Warehouse|*"]
    also: ["tree-item|Default Tree|*"] # saving a device runs the stock automation rules
  update-user:
    facts: { email: bob.tester@example.test }
    steps:
      - open the Configuration menu
      - click Users
      - open the user btester
      - enter: { Email Address: "${email}" }
      - switch on Must Change Password at Next Login
      - click Save
    adds: ["user|btester|Bob Tester|{email}|enabled|on|"]
    removes: ["user|btester|Bob Tester|bob@example.test|*"]
  mail-sender:
    steps:
      - go to Configuration > Settings
      - open the Mail/Reporting/DNS tab
      - enter: { From Email Address: monitoring@example.test, From Name: Network Monitoring }
      - save the settings
    adds: ["setting|settings_from_email|monitoring@example.test", "setting|settings_from_name|Network Monitoring"]
    removes: ["setting|settings_from_email|", "setting|settings_from_name|"]
  delete-site:
    facts: { site: Old Warehouse }
    steps:
      - go to Management > Sites
      - tick the box for ${site}
      - choose: { what: the action, option: Delete }
      - press Go beside the action list
      - click Continue
    removes: ["site|{site}|*"]
  delete-user:
    steps:
      - go to Configuration > Users
      - tick Dave Example's row
      - choose Delete from Choose an action
      - click Go at the bottom
      - confirm with Continue
    removes: ["user|dexample|*", "permissions|dexample|*"]

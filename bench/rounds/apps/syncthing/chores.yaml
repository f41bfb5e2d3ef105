# Model-written from screenshots, before any run. Keep the wording as it is.
path: /
login:
  - enter: { User: admin, Password: "${password}" }
  - log in
chores:
  find-folder-id:
    facts: { folder: Photos }
    steps:
      - open the ${folder} folder
      - read: { what: the Folder ID, into: answer }
    answer: "^phot-5r6jn$"
  find-device-folders:
    facts: { device: Studio Desktop }
    steps:
      - under Remote Devices, click ${device}
      - read: { what: "the folders of ${device}", into: answer }
    answer: '^Design Files\s*,\s*Manuals$'
  find-rescan-interval:
    steps:
      - expand Accounts Archive
      - click Edit
      - go to the Advanced tab
      - read: { what: the full rescan interval, into: answer }
      - close the dialog
    answer: "^3600$"
  add-folder:
    facts: { folder: Contracts }
    steps:
      - click Add Folder
      - enter: { Folder Label: "${folder}", Folder ID: contracts }
      - open the Sharing tab
      - tick Backup Server
      - save
    adds: ["folder|{folder}|contracts|~/*ontracts", "share|contracts|Backup Server|plain"]
  add-send-only-folder:
    facts: { folder: Price Lists }
    steps:
      - add a folder
      - enter: { Folder Label: "${folder}", Folder Path: ~/Sales/Prices }
      - switch to Advanced
      - choose: { what: Folder Type, option: Send Only }
      - click Save
    adds: ["folder|{folder}|*|~/Sales/Prices", "folder-setting|{folder}|type|sendonly"]
  add-device:
    facts: { device: Kitchen Tablet, id: B6MMNQ7-ZXBKSJN-6VTPFJF-TS2WIES-M5WDPY7-4SUD3U4-7NDIYIJ-W4NIPQK }
    steps:
      - click Add Remote Device
      - enter: { Device ID: "${id}", Device Name: "${device}" }
      - go to Sharing
      - tick Manuals
      - save the device
    adds: ["device|{device}|B6MMNQ7", "share|manu-8c3vb|{device}|plain"]
  add-ignore-pattern:
    facts: { folder: Design Files }
    steps:
      - click ${folder}
      - click its Edit button
      - open Ignore Patterns
      - type "drafts" into the patterns box
      - press Save
    adds: ["ignore|{folder}|drafts"]
  keep-versions:
    facts: { folder: Accounts }
    steps:
      - open the folder ${folder}
      - click Edit
      - open the File Versioning tab
      - choose: { what: File Versioning, option: Simple File Versioning }
      - enter: { Keep Versions: "10" }
      - save the changes
    adds: ["folder-setting|{folder}|versioning.type|simple", "folder-setting|{folder}|versioning.params.keep|10"]
    also: ["folder-setting|{folder}|versioning.params.cleanoutDays|0"]
  limit-device:
    facts: { device: Nora Phone }
    steps:
      - open ${device} in the device list
      - edit it
      - click the Advanced tab
      - set Compression to All Data
      - enter: { Outgoing Rate Limit: "500" }
      - click Save
    adds: ["device-setting|{device}|compression|always", "device-setting|{device}|maxSendKbps|500"]
  pause-folder:
    facts: { folder: Scans }
    steps:
      - expand ${folder}
      - click Pause for that folder
      - wait_for: { text: Paused }
    adds: ["folder-setting|{folder}|paused|true"]
  reserve-disk-space:
    steps:
      - open the Actions menu
      - choose Settings
      - enter: { Minimum Free Disk Space: "200" }
      - choose: { what: the unit next to Minimum Free Disk Space, option: MB }
      - save the settings
    adds: ["setting|options|minHomeDiskFree.value|200", "setting|options|minHomeDiskFree.unit|MB"]
    removes: ["setting|options|minHomeDiskFree.value|1", "setting|options|minHomeDiskFree.unit|%"]
  remove-folder:
    facts: { folder: Photos 2019 }
    steps:
      - open ${folder}
      - click Edit
      - click Remove
      - answer Yes
    removes: ["folder|{folder}|*", "share|phot-9w1zs|*"]
  remove-device:
    facts: { device: Old Laptop }
    steps:
      - click ${device} under Remote Devices
      - click Edit for ${device}
      - remove the device
    removes: ["device|{device}|*", "share|scan-3f7ly|{device}|*"]

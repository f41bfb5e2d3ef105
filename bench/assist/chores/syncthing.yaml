# Model-written. The wordings were fixed before any run, and the answers were given from each question's candidates and picture.
find-device-folders:
  answers:
    - {
        pick: { label: "Design Files, Manuals" },
        steps: [{ read: { what: Folders, into: answer, within: "${device}" } }],
      }
find-folder-id:
  reworded: { 2: { read: { what: the share key, into: answer } } }
  answers:
    - { pick: { label: phot-5r6jn }, steps: [{ read: { what: Folder ID, into: answer } }] }
add-device:
  reworded: { 1: pair another computer }
  answers:
    - pick: { label: Add Remote Device }
add-ignore-pattern:
  reworded: { 3: open Exclusions }
  answers:
    - pick: { label: Ignore Patterns }
limit-device:
  reworded: { 5: { enter: { Upload cap: "500" } } }
  answers:
    - pick: { label: Outgoing Rate Limit (KiB/s) }

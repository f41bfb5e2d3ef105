# Model-written from screenshots, before any run. Keep the wording as it is.
path: /login
login:
  - enter: { password: "${password}" }
  - log in
# A new item is stored as untitled before it is named, so `also` allows for one left by a chore that stops early.
chores:
  find-room:
    facts: { file: notes.txt }
    steps:
      - double-click ${file}
      - read: { what: the room, into: answer }
    answer: "^(Room: )?Cedar 4$"
  list-data-files:
    steps:
      - double-click the data folder
      - extract: { what: the files in the folder, into: answer }
    answer: '^(?!.*todo\.txt)(?=.*customers\.csv)(?=.*orders-old\.csv)(?=.*orders\.csv)(?=.*products\.csv)(?=.*suppliers\.csv)'
  run-budget:
    steps:
      - double-click budget.ipynb in the file list
      - wait_for: { text: Idle }
      - open the Run menu
      - click Run All Cells
      - wait_for: { text: "1385" }
      - read: { what: the total cost printed under the last cell, into: answer }
    answer: "^(Total cost: )?1385$"
  create-folder:
    facts: { folder: invoices }
    steps:
      - click the new folder icon above the file list
      - enter: { the new folder's name: "${folder}" }
      - press: Enter
    adds: ["folder|{folder}"]
    also: ["folder|Untitled Folder*"]
  create-text-file:
    facts: { name: shopping.txt, text: Buy printer paper }
    steps:
      - click Text File in the Launcher
      - type "${text}" into the editor
      - go to File > Save Text
      - enter: { the name in the Rename file dialog: "${name}" }
      - click Rename and Save
    adds: ["file|{name}|{text}"]
    also: ["file|untitled*.txt|*"]
  create-notebook:
    facts: { name: forecast.ipynb }
    steps:
      - under Notebook, click Python 3 (ipykernel)
      - type "growth = 1.1" into the first cell
      - click the save icon in the notebook's toolbar
      - enter: { file name: "${name}" }
      - click Rename and Save
    adds: ["notebook|{name}", "cell|{name}|code|growth = 1.1"]
    also: ["notebook|Untitled*.ipynb", "cell|Untitled*.ipynb|*"]
  duplicate-template:
    steps:
      - double-click reports
      - right-click template.md
      - click Duplicate
    adds: ["file|reports/template-Copy1.md|# Title"]
  rename-report:
    facts: { file: draft.md, name: q3-report.md }
    steps:
      - open the reports folder with a double-click
      - right-click ${file}
      - choose Rename from the menu
      - enter: { the file name: "${name}" }
      - press: Enter
    adds: ["file|reports/{name}|# Third quarter"]
    removes: ["file|reports/{file}|*"]
  replace-text:
    steps:
      - double-click todo.txt
      - go to Edit > Find
      - enter: { Find: March }
      - click the small arrow to the left of the Find box
      - enter: { Replace: April }
      - click Replace All
      - press: Ctrl+S
    adds: ["file|todo.txt|Check the April figures / Order labels"]
    removes: ["file|todo.txt|Check the March*"]
  autosave-interval:
    steps:
      - open the Settings menu
      - click Settings Editor
      - click Document Manager in the list
      - enter: { Autosave Interval: 300 }
      # The editor has no Save button, and stores a change after a short pause.
      - wait 2 seconds
    adds: ["setting|docmanager|autosaveInterval|300"]
  delete-cell:
    facts: { notebook: sales-2025.ipynb }
    steps:
      - double-click ${notebook}
      - click the cell containing "debug"
      - click the bin icon at the right of that cell
      - go to File > Save Notebook
    removes: ["cell|{notebook}|code|*debug*"]
  delete-files:
    steps:
      - double-click the scratch folder
      - click tmp-1.txt
      - click tmp-2.txt while holding ctrl
      - right-click tmp-2.txt
      - click Move to Trash
      - confirm with Move to Trash in the dialog
    removes: ["file|scratch/tmp-1.txt|*", "file|scratch/tmp-2.txt|*"]
  dark-theme:
    steps:
      - click Settings in the menu bar
      - point at Theme
      - pick JupyterLab Dark
    adds: ['setting|apputils|theme|"JupyterLab Dark"']

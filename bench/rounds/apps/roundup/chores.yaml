# Model-written from screenshots, before any run. Keep the wording as it is.
path: /tracker/
login:
  - enter: { username: admin, password: "${password}" }
  - click Login
chores:
  find-phone:
    facts: { person: Norah Quill }
    steps:
      - open the User List
      - read: { what: "the phone number of ${person}", into: answer }
    answer: "^555-0126$"
  find-assignee:
    steps:
      - search for lobby screen
      - open Replace the lobby screen
      - read: { what: who it is assigned to, into: answer }
    answer: "^norah$"
  list-billing-issues:
    steps:
      - click Search in the Issues box on the left
      - choose: { what: Keyword, option: billing }
      - click the Search button under the form
      - extract: { what: the issues, into: answer, fields: [Title, Status] }
    answer: '^\[(?=.*Invoice totals are rounded down[^{}]*in-progress)(?=.*Invoice PDF lacks the logo[^{}]*testing)\{[^{}]*\},\s*\{[^{}]*\}\]$'
  report-issue:
    facts: { title: Scanner is offline }
    steps:
      - under Issues, click Create New
      - enter: { Title: "${title}", Change Note: The light blinks red. }
      - choose: { what: Priority, option: urgent }
      - choose: { what: Assigned To, option: omar }
      - submit the new entry
    adds: ["issue|{title}|urgent|unread|omar||", "message|{title}|The light blinks red."]
    also: ["nosy|{title}|admin", "nosy|{title}|omar"]
  add-user:
    facts: { login: lena }
    steps:
      - click Add User
      - enter: { Name: Lena Marsh, Login Name: "${login}", Organisation: Finance, E-mail address: lena@example.test }
      - click Submit New Entry
    adds: ["user|{login}|Lena Marsh|lena@example.test||Finance|User||"]
  add-keyword:
    facts: { keyword: licences }
    steps:
      - click Create New in the Keywords box
      - enter: { Keyword: "${keyword}" }
      - submit it
    adds: ["keyword|{keyword}"]
  save-query:
    facts: { query: Work for Priya }
    steps:
      - open the Search page from the sidebar
      - set Assigned to to priya
      - tick Display in the Priority row
      - enter: { Query name: "${query}" }
      - press Search at the bottom of the form
    adds: ["query|{query}|private|listed|*@columns=*priority,status*assignedto=6*"]
  resolve-issue:
    facts: { issue: Printer jams on floor 2 }
    steps:
      - open ${issue}
      - set the status to resolved
      - enter: { Change Note: The new rollers fixed it. }
      - submit the changes
    adds: ["issue|{issue}|bug|resolved|omar|hardware,printing|", "message|{issue}|The new rollers fixed it."]
    removes: ["issue|{issue}|bug|in-progress|*"]
    also: ["nosy|{issue}|admin"]
  assign-issue:
    facts: { issue: Printer jams on floor 3 }
    steps:
      - click Show Unassigned
      - open the issue ${issue}
      - choose: { what: Assigned To, option: tomas }
      - change the priority to urgent
      - click Submit Changes
    adds: ["issue|{issue}|urgent|unread|tomas|printing|"]
    removes: ["issue|{issue}|bug|unread||*"]
    also: ["nosy|{issue}|tomas"]
  pick-keywords:
    facts: { issue: Guest wifi is slow }
    steps:
      - open ${issue}
      - click (list) next to Keywords
      - tick hardware in the window that pops up
      - tick security
      - click apply
      - click Submit Changes
    adds: ["issue|{issue}|bug|chatting|omar|hardware,network,security|"]
    removes: ["issue|{issue}|bug|chatting|omar|network|"]
  update-user:
    steps:
      - go to User List
      - open nora
      - enter: { Phone: 555-0190, Organisation: Customer Care }
      - save the changes
    adds: ["user|nora|Nora Lind|nora@example.test|555-0190|Customer Care|User||"]
    removes: ["user|nora|*|555-0111|*"]
  remove-spam:
    facts: { issue: VPN drops every hour }
    steps:
      - enter: { Show issue: "3" }
      - click the Show issue button
      - remove the message from omar about cheap watches
    removes: ["message|{issue}|Buy cheap watches today!"]
  retire-user:
    facts: { user: temp1 }
    steps:
      - under Administration, open User List
      - click retire in the row for ${user}
    removes: ["user|{user}|*"]

# Model-written from screenshots, before any run. Keep the wording as it is.
path: /
login: [] # every request is the admin's
chores:
  find-reporter:
    facts: { ticket: Voucher codes are case sensitive }
    steps:
      - search for voucher
      - open the result for ${ticket}
      - read: { what: who reported the ticket, into: answer }
    answer: "^ines$"
  count-milestone-tickets:
    steps:
      - go to the Roadmap
      - open the Summer release milestone
      - read: { what: the total number of tickets, into: answer, as: number }
    answer: "^3$"
  list-versions:
    steps:
      - open the Admin tab
      - click Versions under Ticket System
      - extract: { what: the versions, into: answer, fields: [Name, Released] }
    answer: '^\[\s*\{[^{}]*"2\.1"[^{}]*\},\s*\{[^{}]*"2\.0\.1"[^{}]*\},\s*\{[^{}]*"2\.0"[^{}]*\},\s*\{[^{}]*"1\.1"[^{}]*\},\s*\{[^{}]*"1\.0"[^{}]*\}\s*\]$'
  report-defect:
    facts: { summary: Delivery date is missing from receipt }
    steps:
      - click New Ticket
      - enter: { Summary: "${summary}", Description: The receipt shows only the order date. }
      - choose: { what: Priority, option: minor }
      - choose: { what: Component, option: Checkout }
      - create the ticket
    adds: ["ticket|{summary}|new||defect|minor|Checkout|||nora|admin|||The receipt shows only the order date."]
  comment-on-ticket:
    facts: { ticket: Card payment is charged twice }
    steps:
      - go to View Tickets
      - open the Active Tickets report
      - open the ticket ${ticket}
      - type "Both customers have been refunded." into the Add Comment box
      - submit the changes
    adds: ["comment|{ticket}|admin|Both customers have been refunded."]
  add-milestone:
    facts: { milestone: Winter release }
    steps:
      - open the Roadmap tab
      - click Add new milestone at the bottom
      - enter: { Name: "${milestone}", Description: Gift cards and holiday delivery. }
      - add the milestone
    adds: ["milestone|{milestone}||open|Gift cards and holiday delivery."]
  grant-permission:
    facts: { user: greta }
    steps:
      - go to Admin > Permissions
      - choose: { what: Action, option: REPORT_MODIFY }
      - in the Grant Permission section, enter ${user} as the subject
      - click Add in the Grant Permission section
    adds: ["permission|{user}|REPORT_MODIFY"]
  close-ticket:
    facts: { ticket: Menu overlaps the logo }
    steps:
      - click View Tickets
      - open Active Tickets
      - open ${ticket}
      - expand Modify Ticket
      - under Action pick "resolve as"
      - choose: { what: the drop-down next to resolve as, option: worksforme }
      - click Submit changes
    adds:
      [
        "ticket|{ticket}|closed|worksforme|defect|trivial|Mobile site|Summer release|2.0|priya|lena|||On narrow screens.",
      ]
    removes: ["ticket|{ticket}|new|*"]
  batch-priority:
    steps:
      - open View Tickets
      - start a New Custom Query
      - enter: { Owner: lena }
      - click Update
      - tick the box in the table header to select all the tickets
      - open the Batch Modify section
      - choose: { what: Change, option: Priority }
      - choose: { what: Priority, option: critical }
      - click Change tickets
    adds:
      - "ticket|Search ignores accents|new||defect|critical|Search|Spring release|2.0|lena|omar|||Looking for cafe does not find the accented name."
      - "ticket|Search suggestions are slow|assigned||enhancement|critical|Search|Summer release|2.0|lena|felix|||They take three seconds to appear."
    removes:
      - "ticket|Search ignores accents|new||defect|major|*"
      - "ticket|Search suggestions are slow|assigned||enhancement|minor|*"
  change-component-owner:
    facts: { component: Mobile site, owner: hugo }
    steps:
      - go to Admin
      - open Components
      - open the ${component} component
      - enter: { Owner: "${owner}" }
      - save the changes
    adds: ["component|{component}|{owner}|"]
    removes: ["component|{component}|priya|"]
  edit-wiki-page:
    steps:
      - open the ReleaseChecklist page
      - edit this page
      - add the line "Tell the support team when it is live." to the page text
      - enter: { Comment about this change: Added a reminder }
      - press Submit changes
    adds:
      [
        "wiki|ReleaseChecklist|0|= Release checklist = * Run the tests * Back up the database * Tag the release Tell the support team when it is live.",
      ]
    removes: ["wiki|ReleaseChecklist|0|*Tag the release"]
  remove-component:
    facts: { component: Legacy import }
    steps:
      - click Admin
      - click Components in the left-hand menu
      - tick ${component}
      - remove the selected items
    removes: ["component|{component}|*"]
  delete-wiki-page:
    facts: { page: OldMeetingNotes }
    steps:
      - follow the ${page} link
      - delete the page
    removes: ["wiki|{page}|*"]

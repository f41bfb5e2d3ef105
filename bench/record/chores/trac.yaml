path: /
chores:
  add-milestone:
    values: { milestone: [Winter release, Spring clean] }
    acts:
      - click: "getByRole('link', { name: 'New Ticket' })"
      - { type: "{milestone}", into: "getByLabel('Summary')" }
      - { select: minor, in: "getByLabel('Priority')" }
      - click: "getByRole('button', { name: 'Create ticket' })"
    adds: ["ticket|{milestone}|new||defect|minor|*"]

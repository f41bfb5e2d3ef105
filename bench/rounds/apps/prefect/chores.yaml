# Model-written from screenshots, before any run. Keep the wording as it is.
path: /
login: []
chores:
  find-entrypoint:
    facts: { deployment: sales-weekly }
    steps:
      - go to Deployments
      - open ${deployment}
      - read: { what: the entrypoint, into: answer }
    answer: '^flows\.py:sales_report$'
  find-error:
    facts: { run: eager-mole }
    steps:
      - open Runs
      - open the run ${run}
      - read: { what: the ERROR message in the logs, into: answer }
    answer: '^(ERROR\s*)?The CRM token has expired$'
  list-queues:
    facts: { pool: etl-pool }
    steps:
      - go to Work Pools
      - open ${pool}
      - open the Work Queues tab
      - extract: { what: the work queues, into: answer, fields: [Name, Priority] }
    answer: '^\[\s*\{[^{}]*"default"[^{}]*1[^{}]*\},\s*\{[^{}]*"urgent"[^{}]*2[^{}]*\},\s*\{[^{}]*"backfill"[^{}]*3[^{}]*\}\s*\]$'
  create-variable:
    facts: { name: max_retries }
    steps:
      - go to Variables
      - click the plus button next to the heading
      - enter: { Name: "${name}", Value: "4" }
      - click Create
    adds: ["variable|{name}|4|[]"]
  custom-run:
    facts: { deployment: customers-hourly, name: south-backfill }
    steps:
      - open Deployments
      - open the ${deployment} deployment
      - click the Run button
      - click Custom run
      - enter: { Run Name: "${name}", region: south }
      - submit
    adds: ['run|{name}|{deployment}|SCHEDULED|{"region": "south", "batch_size": 500}|*']
  add-schedule:
    facts: { deployment: sales-monthly }
    steps:
      - go to Deployments
      - open ${deployment}
      - click + Schedule
      - switch to the Cron tab
      - enter: { Value: "0 6 1 * *" }
      - save
    adds: ['schedule|{deployment}|active|{"cron": "0 6 1 * *", "timezone": "UTC", "day_or": true}']
  create-block:
    facts: { name: archive }
    steps:
      - go to Blocks
      - click the + beside the Blocks title
      - search for Local File System
      - click Create on the Local File System card
      - enter: { Name: "${name}" }
      - under Basepath, click str
      - enter: { Basepath: data/archive }
      - click Save
    adds: ['block|{name}|local-file-system|{"basepath": "data/archive"}']
  edit-variable:
    facts: { name: batch_size }
    steps:
      - open Variables
      - open the three-dot menu in the row for ${name}
      - click Edit
      - enter: { Value: "800" }
      - save
    adds: ['variable|{name}|800|["etl"]']
    removes: ["variable|{name}|500|*"]
  edit-pool:
    facts: { pool: reports-pool }
    steps:
      - open Work Pools
      - open the menu on the ${pool} card
      - click Edit
      - enter: { Flow Run Concurrency: "6" }
      - click Save
    adds: ["pool|{pool}|process|active|6|Reports and mail"]
    removes: ["pool|{pool}|process|active|3|*"]
  disable-automation:
    facts: { automation: Suspend late runs }
    steps:
      - go to Automations
      - turn ${automation} off
      - verify: { text: Automation disabled }
    adds: ["automation|{automation}|disabled|*"]
    removes: ["automation|{automation}|enabled|*"]
  change-run-state:
    facts: { run: dusty-finch }
    steps:
      - go to Runs
      - open ${run}
      - open the three-dot menu at the top right
      - click Change state
      - choose: { what: Desired State, option: Failed }
      - click Change
    adds: ["run|{run}|forecast-retrain|FAILED|*"]
    removes: ["run|{run}|forecast-retrain|CRASHED|*"]
  delete-block:
    facts: { block: warehouse-password-old }
    steps:
      - open Blocks
      - open the menu for ${block}
      - click Delete
    removes: ["block|{block}|*"]
  delete-run:
    facts: { run: fuzzy-newt }
    steps:
      - go to Runs
      - tick ${run}
      - click the bin icon above the list
      - confirm with Delete
    removes: ["run|{run}|*"]

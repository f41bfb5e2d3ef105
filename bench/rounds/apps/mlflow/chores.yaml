# Model-written from screenshots, before any run. Keep the wording as it is.
path: /
# There is no sign-in, but a new browser opens in GenAI mode with a panel over a quarter of the window.
login:
  - close the MLflow Assistant panel
  - click Model training at the top of the sidebar
chores:
  run-accuracy:
    facts: { experiment: churn-prediction, run: boosted-trees }
    steps:
      - go to Experiments
      - open the ${experiment} experiment
      - open the run ${run}
      - read: { what: the accuracy, into: answer }
    answer: '^0\.88$'
  champion-source:
    steps:
      - go to Model registry
      - close the pop-up about the new Model Registry UI
      - open fraud-scorer
      - open Version 3
      - read: { what: the source run, into: answer }
    answer: "^autoencoder$"
  list-runs:
    steps:
      - click Experiments
      - open fraud-detection
      - extract: { what: the runs, into: answer, fields: [Run Name] }
    answer: '^\[[^{]*\{[^{]*"ensemble"[^{]*\{[^{]*"autoencoder-deep"[^{]*\{[^{]*"autoencoder"[^{]*\{[^{]*"isolation-forest"[^{]*\{[^{]*"rules-only"[^{]*$'
  create-experiment:
    facts: { name: upsell-ranking }
    steps:
      - open Experiments in the sidebar
      - click Create
      - enter: { experiment name: "${name}" }
      - click Create in the dialog
    adds: ["experiment|{name}|active"]
  create-model:
    facts: { name: upsell-ranker }
    steps:
      - open the Model registry
      - close the pop-up
      - click Create Model
      - enter: { model name: "${name}" }
      - click Create
    adds: ["model|{name}|"]
  tag-model:
    facts: { model: demand-forecaster }
    steps:
      - go to Model registry
      - click Try it now
      - open the model ${model}
      - enter: { Name: reviewed_by, Value: omar }
      - click the Add button next to the Value box
    adds: ["model-tag|{model}|reviewed_by|omar"]
  add-alias:
    facts: { model: churn-classifier, alias: challenger }
    steps:
      - click Model registry
      - close the pop-up
      - open ${model}
      - in the Version 3 row, click Add under Aliases
      - enter: { aliases: "${alias}" }
      - click Save aliases
    adds: ["alias|{model}|{alias}|3"]
  rename-run:
    facts: { run: eu-baseline, name: eu-logistic }
    steps:
      - go to Experiments
      - open churn-prediction-eu
      - open the ${run} run
      - open the three-dot menu at the top right
      - choose Rename
      - enter: { new run name: "${name}" }
      - save
    adds: ["run|{name}|2|active"]
    removes: ["run|{run}|*"]
  rename-experiment:
    facts: { experiment: price-elasticity, name: price-sensitivity }
    steps:
      - go to Experiments
      - open ${experiment}
      - click the three dots next to Views
      - click Experiment settings
      - enter: { experiment name: "${name}" }
      - wait_for: { text: "${name}" } # The name saves itself, and then shows in the breadcrumb.
    adds: ["experiment|{name}|active"]
    removes: ["experiment|{experiment}|*"]
  describe-model:
    facts: { model: price-optimizer, text: Suggests weekly prices }
    steps:
      - open Model registry
      - dismiss the announcement
      - open ${model}
      - click Edit next to Description
      - enter: { description: "${text}" }
      - click Save
    adds: ["model|{model}|{text}"]
    removes: ["model|{model}|"]
  change-owner:
    facts: { model: churn-classifier-eu }
    steps:
      - go to Model registry
      - click Try it now
      - open ${model}
      - click the pencil on the owner tag's row
      - enter: { the value in the owner row: growth-eu }
      - click Save
    adds: ["model-tag|{model}|owner|growth-eu"]
    removes: ["model-tag|{model}|owner|data-science"]
  delete-runs:
    steps:
      - go to Experiments
      - open demand-forecast
      - tick debug-1
      - tick debug-2
      - click Delete
      - click Delete selected
    adds: ["run|debug-1|3|deleted", "run|debug-2|3|deleted"]
    removes: ["run|debug-1|3|active", "run|debug-2|3|active"]
  delete-model:
    facts: { model: fraud-scorer-legacy }
    steps:
      - go to Model registry
      - close the pop-up
      - open ${model}
      - open the three-dot menu
      - click Delete
      - confirm with Delete in the dialog
    removes: ["model|{model}|*", "model-tag|{model}|*", "version|{model}|*"]

#!/usr/bin/env bash
# MLflow's tracking server. It has no login. Data: DIR/mlflow.db.
set -euo pipefail
PREFIX="$HOME/.cache/surefoot-apps/mlflow"
export PATH="$PREFIX/venv/bin:$PATH" MLFLOW_DISABLE_TELEMETRY=true DO_NOT_TRACK=true

install_app() {
  [ ! -e "$PREFIX/ready" ] || return 0
  python3 -m venv "$PREFIX/venv"; pip install -q mlflow==3.19.0
  cd "$PREFIX"; rm -f mlflow.db
  python - <<'E'
import time
from mlflow import MlflowClient
c = MlflowClient('sqlite:///mlflow.db', 'sqlite:///mlflow.db')
start = int(time.time() * 1000) - 86400000
runs = {}
for name, team, names in [
        ('churn-prediction', 'growth', ['baseline', 'baseline-v2', 'forest-small', 'forest-large', 'boosted-trees', 'boosted-trees-tuned', 'smoke-test']),
        ('churn-prediction-eu', 'growth', ['eu-baseline', 'eu-forest']),
        ('demand-forecast', 'supply', ['weekly-linear', 'weekly-seasonal', 'daily-linear', 'daily-seasonal', 'debug-1', 'debug-2']),
        ('fraud-detection', 'risk', ['rules-only', 'isolation-forest', 'autoencoder', 'autoencoder-deep', 'ensemble']),
        ('price-elasticity', 'growth', ['log-linear']), ('sandbox', 'platform', []), ('sandbox-old', 'platform', [])]:
    # The kind is what the interface would otherwise infer, and store, on a first visit.
    e = c.create_experiment(name, 'mlflow-artifacts:/' + name, {'team': team, 'mlflow.experimentKind': 'custom_model_development'})
    for i, run in enumerate(names):
        start += 600000
        r = runs[run] = c.create_run(e, start, {'mlflow.user': ['nora', 'omar', 'lena'][i % 3], 'dataset': 'snapshot-%d' % (i % 2 + 1)}, run).info.run_id
        for k, v in dict(learning_rate=round(.01 + .015 * i, 3), max_depth=3 + 2 * i).items(): c.log_param(r, k, v)
        for k, v in dict(accuracy=.812 + .017 * i, loss=.54 - .043 * i).items(): c.log_metric(r, k, round(v, 3))
        c.set_terminated(r, end_time=start + 90000 + 7000 * i)
for name, about, sources in [
        ('churn-classifier', 'Scores customers every night', ['baseline', 'forest-large', 'boosted-trees']), ('churn-classifier-eu', '', ['eu-forest']),
        ('demand-forecaster', 'Orders per store', ['weekly-linear', 'weekly-seasonal']), ('fraud-scorer', 'Flags card payments', ['rules-only', 'isolation-forest', 'autoencoder', 'ensemble']),
        ('fraud-scorer-legacy', 'No longer served', ['rules-only']), ('price-optimizer', '', ['log-linear'])]:
    c.create_registered_model(name, {'owner': 'data-science'}, about)
    for run in sources: c.create_model_version(name, 'mlflow-artifacts:/models/' + run, runs[run])
c.set_registered_model_alias('churn-classifier', 'champion', '2')
c.set_registered_model_alias('fraud-scorer', 'champion', '3')
c.set_experiment_tag('0', 'mlflow.experimentKind', 'custom_model_development')
E
  touch ready
}

start_app() {
  cp "$PREFIX/mlflow.db" "$1"; cd "$1"
  # Background jobs would start several more processes, and the model catalogue would be fetched from the web.
  export MLFLOW_SERVER_ENABLE_JOB_EXECUTION=false MLFLOW_MODEL_CATALOG_URI=
  # Text sent to the assistant panel by mistake must reach no model or coding agent: hide those, and point it back at this server.
  mkdir -p .mlflow/assistant
  echo '{"providers": {"ollama": {"model": "none", "selected": true, "base_url": "http://127.0.0.1:'"$2"'"}}}' > .mlflow/assistant/config.json
  # The short PATH also hides docker, whose containers the server would tidy up as it starts.
  export HOME="$PWD" TMPDIR="$PWD" PATH="$PREFIX/venv/bin" MLFLOW_ENABLE_ASSISTANT_SANDBOX=false
  exec mlflow server --backend-store-uri "sqlite:///$PWD/mlflow.db" --artifacts-destination "$PWD/artifacts" --workers 1 --host 127.0.0.1 --port "$2"
}

records() {
  python3 - "$1/mlflow.db" <<'E'
import sqlite3, sys
db = sqlite3.connect(sys.argv[1], timeout=3)
# Tags and runs name their parent by id, so that renaming it changes one line. The interface sets an experiment's kind by itself.
for query in """
'experiment', name, lifecycle_stage from experiments
'experiment-tag', experiment_id, key, value from experiment_tags where key != 'mlflow.experimentKind'
'run', name, experiment_id, lifecycle_stage from runs
'run-tag', experiment_id, (select count(*) from runs o where o.experiment_id = r.experiment_id and o.start_time <= r.start_time), key, value from tags join runs r using (run_uuid) where key not in ('mlflow.runName', 'mlflow.user')
'model', name, description from registered_models
'model-tag', name, key, value from registered_model_tags
'version', name, version, current_stage, description from model_versions where current_stage != 'Deleted_Internal'
'version-tag', name, version, key, value from model_version_tags
'alias', name, alias, version from registered_model_aliases
""".strip().split('\n'):
    for row in db.execute('select ' + query):
        print('|'.join('' if v is None else str(v).replace('\n', ' ').strip() for v in row))
E
}

case "${1:-}" in
  install) install_app ;;
  start) start_app "${2:?DIR}" "${3:?PORT}" ;;
  records) records "${2:?DIR}" ;;
  *) echo "usage: $0 install | start DIR PORT | records DIR PORT" >&2; exit 2 ;;
esac

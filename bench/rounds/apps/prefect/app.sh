#!/usr/bin/env bash
# Prefect's server and web interface on SQLite. There is no login.
set -euo pipefail
PREFIX="$HOME/.cache/surefoot-apps/prefect"
export DO_NOT_TRACK=1 PREFECT_SERVER_ANALYTICS_ENABLED=false PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY=false
export PREFECT_SERVER_UI_STATIC_DIRECTORY="$PREFIX/ui"

install_app() {
  [ -e "$PREFIX/ready" ] && return
  python3 -m venv "$PREFIX/venv"; "$PREFIX/venv/bin/pip" install -q prefect==3.10.0
  # With no address for its online catalogue, the server falls back on the copy that it ships.
  sed -i 's#"https://.*/views"#""#' "$PREFIX"/venv/lib/python*/site-packages/prefect/server/api/collections.py
  rm -rf "$PREFIX/home"; mkdir "$PREFIX/home"
  PREFECT_HOME="$PREFIX/home" "$PREFIX/venv/bin/python" -W ignore - <<'E'
import os, sqlite3
from datetime import datetime, timedelta, timezone
from fastapi.testclient import TestClient
from prefect.server.api.server import create_app

now = datetime.now(timezone.utc)
def ago(hours): return (now - timedelta(hours=hours)).isoformat(timespec='microseconds')

with TestClient(create_app(webserver_only=True)) as client:
    def post(path, **body):
        reply = client.post('/api' + path, json=body)
        assert reply.is_success, (path, reply.text)
        return reply.json()

    for name, about, limit in [('etl-pool', 'Nightly loads', 4), ('etl-pool-staging', 'Trial loads', 2), ('reports-pool', 'Reports and mail', 3),
                               ('ml-pool', 'Model training', 1), ('legacy-pool', 'No longer used', None)]:
        post('/work_pools/', name=name, type='process', description=about, concurrency_limit=limit)
    for name in ['urgent', 'backfill']: post('/work_pools/etl-pool/queues', name=name)

    flows = {n: post('/flows/', name=n)['id'] for n in ['load-orders', 'load-customers', 'sales-report', 'train-forecast', 'clean-uploads']}
    schema = {'type': 'object', 'title': 'Parameters', 'properties': {
        'region': {'type': 'string', 'title': 'region', 'position': 0}, 'batch_size': {'type': 'integer', 'title': 'batch_size', 'position': 1}}}
    deployments = {}
    for name, flow, pool, cron, tags in [
        ('orders-nightly', 'load-orders', 'etl-pool', '0 2 * * *', ['prod', 'etl']), ('orders-nightly-staging', 'load-orders', 'etl-pool-staging', '0 3 * * *', ['staging']),
        ('customers-hourly', 'load-customers', 'etl-pool', '0 * * * *', ['prod', 'etl']), ('sales-weekly', 'sales-report', 'reports-pool', '0 7 * * 1', ['finance']),
        ('sales-monthly', 'sales-report', 'reports-pool', None, ['finance']), ('forecast-retrain', 'train-forecast', 'ml-pool', None, ['ml']),
        ('uploads-cleanup', 'clean-uploads', 'etl-pool', '30 4 * * *', [])]:
        deployments[name] = post('/deployments/', name=name, flow_id=flows[flow], work_pool_name=pool, tags=tags, version='1.4.0',
            entrypoint=f"flows.py:{flow.replace('-', '_')}", parameters={'region': 'north', 'batch_size': 500}, parameter_openapi_schema=schema,
            schedules=[{'schedule': {'cron': cron, 'timezone': 'UTC'}, 'active': True}] if cron else [])

    errors = {'amber-otter': 'The warehouse did not answer', 'dusty-finch': 'Out of memory', 'eager-mole': 'The CRM token has expired'}
    for hours, (name, deployment, state, batch) in enumerate([
        ('amber-otter', 'orders-nightly', 'FAILED', 750), ('amber-osprey', 'orders-nightly', 'COMPLETED', 500), ('brisk-heron', 'customers-hourly', 'COMPLETED', 200),
        ('calm-lynx', 'sales-weekly', 'COMPLETED', 100), ('dusty-finch', 'forecast-retrain', 'CRASHED', 64), ('eager-mole', 'customers-hourly', 'FAILED', 250),
        ('fuzzy-newt', 'orders-nightly-staging', 'CANCELLED', 50), ('gentle-yak', 'uploads-cleanup', 'COMPLETED', 900)], 1):
        d = deployments[deployment]
        run = post('/flow_runs/', name=name, flow_id=d['flow_id'], deployment_id=d['id'], tags=d['tags'], parameters={'region': 'north', 'batch_size': batch})
        for kind in ['RUNNING', state]: post(f"/flow_runs/{run['id']}/set_state", force=True, state={'type': kind})
        # The API dates every state to the present, so the run's times are set in the database.
        began, ended = (ago(h)[:26].replace('T', ' ') for h in (hours, hours - 0.05))
        with sqlite3.connect(os.environ['PREFECT_HOME'] + '/prefect.db', timeout=30) as db:
            db.execute("UPDATE flow_run SET expected_start_time = ?, start_time = ?, end_time = ?, total_run_time = '1970-01-01 00:03:00.000000' WHERE id = ?", [began, began, ended, run['id']])
        lines = [(20, f'Reading {batch} rows'), (40, errors[name]) if name in errors else (20, 'Stopped')]
        client.post('/api/logs/', json=[{'name': 'prefect.flow_runs', 'level': level, 'message': text, 'timestamp': ago(hours - 0.01 * i), 'flow_run_id': run['id']}
                                       for i, (level, text) in enumerate(lines, 1)]).raise_for_status()

    for name, value, tags in [('batch_size', 500, ['etl']), ('batch_size_max', 2000, ['etl']), ('report_recipient', 'finance@example.test', ['finance']),
                              ('retention_days', 30, []), ('default_region', 'north', ['etl']), ('old_bucket', 'exports-v1', []), ('export_bucket', 'exports-v2', [])]:
        post('/variables/', name=name, value=value, tags=tags)
    for name, limit in [('warehouse', 5), ('warehouse-replica', 10), ('mail-server', 2), ('crm-api', 8), ('gpu', 1)]:
        post('/v2/concurrency_limits/', name=name, limit=limit)
    post('/concurrency_limits/', tag='etl', concurrency_limit=6)
    for name, slug, data in [('warehouse-password', 'secret', {'value': 'sample-1'}), ('warehouse-password-old', 'secret', {'value': 'sample-2'}),
                             ('crm-token', 'secret', {'value': 'sample-3'}), ('results', 'local-file-system', {'basepath': 'data/results'}),
                             ('uploads', 'local-file-system', {'basepath': 'data/uploads'})]:
        kind = client.get(f'/api/block_types/slug/{slug}').json()['id']
        block_schema = post('/block_schemas/filter', block_schemas={'block_type_id': {'any_': [kind]}})[0]['id']
        post('/block_documents/', name=name, data=data, block_type_id=kind, block_schema_id=block_schema)
    for name, event, action in [('Cancel late runs', 'Late', 'cancel-flow-run'), ('Cancel paused runs', 'Paused', 'cancel-flow-run'), ('Suspend retrying runs', 'Retrying', 'suspend-flow-run'),
                                ('Suspend late runs', 'Late', 'suspend-flow-run'), ('Cancel retrying runs', 'Retrying', 'cancel-flow-run')]:
        post('/automations/', name=name, actions=[{'type': action}], trigger={'type': 'event', 'posture': 'Reactive', 'threshold': 1, 'within': 0,
            'match': {'prefect.resource.id': 'prefect.flow-run.*'}, 'for_each': ['prefect.resource.id'], 'expect': [f'prefect.flow-run.{event}']})
E
  touch "$PREFIX/ready"
}

start_app() {
  cp -r "$PREFIX/home/." "$1"; cd "$1"
  # Lists show only recent runs, so the seeded ones are moved up to the present.
  python3 - <<'E'
import sqlite3
with sqlite3.connect('prefect.db') as db:
    days, = db.execute("SELECT julianday('now') - julianday(max(created)) FROM flow_run").fetchone()
    for table in ['flow_run', 'flow_run_state', 'log']:
        for column, in db.execute("SELECT name FROM pragma_table_info(?) WHERE type = 'DATETIME' AND name <> 'total_run_time'", [table]).fetchall():
            db.execute(f"UPDATE {table} SET {column} = strftime('%Y-%m-%d %H:%M:%f000', julianday({column}) + ?)", [days])
    db.execute('UPDATE block_type SET logo_url = NULL')  # The browser would fetch these from the internet.
E
  # Background services stay off, as they would add and change runs on their own.
  export PREFECT_HOME="$PWD" PREFECT_API_URL="http://127.0.0.1:$2/api"
  exec "$PREFIX/venv/bin/prefect" server start --host 127.0.0.1 --port "$2" --no-services --analytics-off
}

records() {
  python3 - "$1" "$2" <<'E'
import json, sqlite3, sys, urllib.request
db = sqlite3.connect(f'{sys.argv[1]}/prefect.db', timeout=3)
for query in """
'flow', name, tags FROM flow
'deployment', d.name, iif(d.paused, 'paused', 'active'), p.name, q.name, d.tags, d.parameters, coalesce(d.description, ''), l."limit" FROM deployment d LEFT JOIN work_queue q ON q.id = d.work_queue_id LEFT JOIN work_pool p ON p.id = q.work_pool_id LEFT JOIN concurrency_limit_v2 l ON l.id = d.concurrency_limit_id
'schedule', d.name, iif(s.active, 'active', 'inactive'), s.schedule FROM deployment_schedule s JOIN deployment d ON d.id = s.deployment_id
'run', r.name, d.name, r.state_type, r.parameters, r.tags FROM flow_run r LEFT JOIN deployment d ON d.id = r.deployment_id
'pool', name, type, iif(is_paused, 'paused', 'active'), concurrency_limit, description FROM work_pool
'queue', p.name, q.name, iif(q.is_paused, 'paused', 'active'), q.concurrency_limit, q.priority, q.description FROM work_queue q JOIN work_pool p ON p.id = q.work_pool_id
'variable', name, value, tags FROM variable
'limit', name, "limit", iif(active, 'active', 'inactive'), slot_decay_per_second FROM concurrency_limit_v2
'setting', key, value FROM configuration WHERE key LIKE '%storage%'
'automation', name, iif(enabled, 'enabled', 'disabled'), description, json_extract(trigger, '$.expect'), actions FROM automation
""".strip().splitlines():
    for row in db.execute('SELECT ' + query): print('|'.join('' if v is None else str(v).replace('\n', ' ') for v in row))
# Blocks are stored encrypted, so the server is asked for them.
request = urllib.request.Request(f'http://127.0.0.1:{sys.argv[2]}/api/block_documents/filter', b'{"include_secrets": true}', {'Content-Type': 'application/json'})
for block in json.load(urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request)):
    print('block', block['name'], block['block_type']['slug'], json.dumps(block['data']), sep='|')
E
}

case "${1:-}" in
  install) install_app ;;
  start) start_app "${2:?DIR}" "${3:?PORT}" ;;
  records) records "${2:?DIR}" "${3:?PORT}" ;;
  *) echo "usage: $0 install | start DIR PORT | records DIR PORT" >&2; exit 2 ;;
esac

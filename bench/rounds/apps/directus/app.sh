#!/usr/bin/env bash
# Directus on SQLite. It refuses addresses at .test, so the login is admin@example.com / sample-pass-123. Data: DIR/data.db.
set -euo pipefail
PREFIX="$HOME/.cache/surefoot-apps/directus"
# The API's own command is used, because the `directus` wrapper checks for updates.
CLI="$PREFIX/node_modules/@directus/api/dist/cli/run.js"

# A PATH, HOME and sendmail path of its own keep Directus from finding other programs.
# The services that have no off switch are given the instance's own address.
alone() {
  local self="http://127.0.0.1:$1"
  RUN=(env -i PATH="$PREFIX/node/bin" HOME="$PWD" TMPDIR="$PWD" TZ=UTC HOST=127.0.0.1 PORT="$1" PUBLIC_URL="$self"
    DB_CLIENT=sqlite3 DB_FILENAME=./data.db SECRET=sample-secret-for-sample-data-only LOG_LEVEL=warn
    TELEMETRY=false TELEMETRY_URL="$self" COMPLIANCE_URL="$self" MARKETPLACE_REGISTRY="$self" AI_ENABLED=false
    EMAIL_VERIFY_SETUP=false EMAIL_SENDMAIL_PATH="$PWD/no-sendmail" PRESSURE_LIMITER_ENABLED=false)
}

install_app() {
  [ ! -e "$PREFIX/ready" ] || return 0
  [ -x "$PREFIX/node/bin/node" ] || micromamba create -y -q -p "$PREFIX/node" -c conda-forge nodejs=22.22.3
  cd "$PREFIX"; export PATH="$PREFIX/node/bin:$PATH"
  [ -e "$CLI" ] || npm install --prefix . --ignore-scripts --no-audit --no-fund --save-exact directus@11.17.4
  # These two would download binaries or headers from outside npm, so they are built against this Node.
  node -e "require('sqlite3'); require('isolated-vm')" 2>/dev/null ||
    npm_config_nodedir="$PREFIX/node" npm_config_build_from_source=true CPATH="$PREFIX/node/include" LIBRARY_PATH="$PREFIX/node/lib" \
    JOBS=2 CFLAGS=-O0 CXXFLAGS=-O0 npm rebuild sqlite3 isolated-vm
  rm -rf template; mkdir -p template/{uploads,extensions}; cd template; echo '{}' > package.json; alone 0
  "${RUN[@]}" ADMIN_EMAIL=admin@example.com ADMIN_PASSWORD=sample-pass-123 node "$CLI" bootstrap
  "${RUN[@]}" UNIX_SOCKET_PATH=./seed.sock node "$CLI" start & local seeder=$!
  python3 - <<'E' || { kill "$seeder"; exit 1; }
import http.client, json, os, socket, time
for _ in range(600):
    if not os.path.exists('seed.sock'): time.sleep(0.2)
headers = {'Content-Type': 'application/json'}
def send(path, body, method='POST'):
    c = http.client.HTTPConnection('localhost'); c.sock = socket.socket(socket.AF_UNIX); c.sock.connect('seed.sock')
    c.request(method, path, json.dumps(body), headers); reply = c.getresponse(); text = reply.read()
    assert reply.status < 300, text
    return json.loads(text)['data']
headers['Authorization'] = 'Bearer ' + send('/auth/login', dict(email='admin@example.com', password='sample-pass-123'))['access_token']
# Without an owner, a dialog asks for one after every sign-in.
send('/settings', dict(project_name='Harbour Shop', project_owner='admin@example.com', project_usage='personal', product_updates=False), 'PATCH')
def field(name, kind='string', interface='input', width='half', **meta):
    return dict(field=name, type=kind, schema={}, meta=dict(interface=interface, width=width, **meta))
def menu(name, *texts):
    options = dict(choices=[dict(text=text, value=text.lower()) for text in texts])
    return field(name, interface='select-dropdown', options=options, display='labels', display_options=options)
def collection(name, icon, fields, rows):
    key = dict(field='id', type='integer', meta=dict(hidden=True), schema=dict(is_primary_key=True, has_auto_increment=True))
    names = [f['field'] for f in fields]
    send('/collections', dict(collection=name, schema={}, meta=dict(icon=icon, display_template='{{%s}}' % names[0]), fields=[key, *fields]))
    send('/items/' + name, [dict(zip(names, row)) for row in rows])
    send('/presets', dict(collection=name, layout='tabular', layout_query=dict(tabular=dict(fields=names[:4])),
                          layout_options=dict(tabular=dict(widths={names[0]: 230, names[1]: 130, names[2]: 130, names[3]: 130}))))
collection('suppliers', 'local_shipping', [field('name'), field('city'), field('contact'), field('phone'), field('email')], [
    ('Northwick Textiles', 'Leeds', 'Greta Holm', '555-0141', 'orders@northwick.example.test'),
    ('Northwick Leather', 'York', 'Hugo Marsh', '555-0172', 'sales@leather.example.test'),
    ('Alder Ceramics', 'Porto', 'Ines Vale', '555-0118', 'hello@alder.example.test'),
    ('Brightside Lamps', 'Ghent', 'Felix Roos', '555-0163', 'trade@brightside.example.test'),
    ('Copper Finch', 'Lyon', 'Mila Brun', '555-0129', 'shop@finch.example.test'),
    ('Dune Paper', 'Bremen', 'Otto Falk', '555-0155', 'post@dune.example.test')])
collection('products', 'shopping_bag', [field('name'), menu('status', 'Published', 'Draft', 'Retired'), field('price', 'integer'), field('stock', 'integer'),
    field('supplier', 'integer', 'select-dropdown-m2o', special=['m2o'], options=dict(template='{{name}}')),
    field('featured', 'boolean', 'boolean', special=['cast-boolean']), field('description', 'text', 'input-multiline', 'full')], [
    ('Canvas Tote', 'published', 24, 120, 1, False, 'Holds a week of shopping.'),
    ('Canvas Tote Large', 'published', 32, 46, 1, False, 'Holds two weeks of shopping.'),
    ('Leather Wallet', 'published', 45, 18, 2, True, 'Six card slots.'),
    ('Leather Belt', 'draft', 38, 25, 2, False, 'With a brass buckle.'),
    ('Stoneware Mug', 'published', 14, 210, 3, False, 'Safe in the dishwasher.'),
    ('Stoneware Bowl', 'draft', 19, 64, 3, False, 'Glazed in sea green.'),
    ('Desk Lamp', 'published', 69, 7, 4, True, 'Bulb included.'),
    ('Floor Lamp', 'draft', 129, 3, 4, False, 'With a linen shade.'),
    ('Wool Blanket', 'retired', 85, 0, 1, False, 'No longer made.')])
send('/relations', dict(collection='products', field='supplier', related_collection='suppliers', schema=dict(on_delete='SET NULL')))
collection('articles', 'article', [field('title'), menu('status', 'Published', 'Draft', 'In review'), field('author'), field('publish_date', 'date', 'datetime'),
    field('tags', 'json', 'tags', 'full', special=['cast-json']), field('summary', 'text', 'input-multiline', 'full')], [
    ('Spring sale', 'published', 'Nora Quill', '2025-03-03', ['offers'], 'A fifth off all bags.'),
    ('Spring sale preview', 'draft', 'Nora Quill', '2025-02-24', ['offers'], 'A first look for members.'),
    ('Caring for leather', 'published', 'Omar Reed', '2025-01-13', ['guides'], 'Keep it dry and wax it yearly.'),
    ('Caring for wool', 'in review', 'Omar Reed', '2025-04-07', ['guides'], 'Wash it cold.'),
    ('Meet our potters', 'draft', 'Lena Frost', '2025-05-12', ['people'], 'A day at the kiln.'),
    ('Holiday opening hours', 'published', 'Priya Stone', '2024-12-16', ['shop'], 'We close at noon on the 24th.'),
    ('Gift guide', 'draft', 'Lena Frost', '2025-11-10', ['guides'], 'Ten ideas for small budgets.')])
for name in ('Monthly sales', 'Stock levels', 'Returns', 'Supplier orders', 'Newsletter'): send('/dashboards', dict(name=name))
roles = {name: send('/roles', dict(name=name))['id'] for name in ('Editor', 'Senior Editor', 'Warehouse')}
for first, last, role in [('Nora', 'Quill', 'Senior Editor'), ('Omar', 'Reed', 'Editor'), ('Lena', 'Frost', 'Editor'), ('Lena', 'Marsh', 'Warehouse'), ('Priya', 'Stone', 'Warehouse')]:
    send('/users', dict(first_name=first, last_name=last, email=f'{first}.{last}@example.com'.lower(), role=roles[role]))
E
  kill "$seeder"; wait "$seeder" || true; rm -f seed.sock
  touch "$PREFIX/ready"
}

start_app() {
  cd "$1"; cp -r "$PREFIX/template/." .; alone "$2"
  exec "${RUN[@]}" node "$CLI" start
}

records() {
  python3 - "$1/data.db" <<'E'
import sqlite3, sys
db = sqlite3.connect(sys.argv[1], timeout=2)
def show(*fields): print('|'.join(' '.join(str('' if f is None else f).split()) for f in fields))
for (table,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'directus%' AND name NOT LIKE 'sqlite%'").fetchall():
    for row in db.execute(f'SELECT * FROM "{table}"'): show(table.removesuffix('s'), *row[1:])
for kind, query in {
    'user': 'first_name, last_name, email, r.name, status, title, location, u.description, tags, language, appearance, email_notifications FROM directus_users u LEFT JOIN directus_roles r ON r.id = role',
    'role': 'name, description, icon, parent FROM directus_roles',
    'policy': 'name, admin_access, app_access FROM directus_policies',
    'access': 'role, user, policy FROM directus_access',
    'permission': 'policy, collection, action FROM directus_permissions',
    'collection': 'collection, note, hidden, singleton, icon, display_template, "group" FROM directus_collections',
    'field': 'collection, field, interface, required, readonly, hidden, width, note FROM directus_fields',
    'comment': 'collection, item, comment FROM directus_comments',
    'bookmark': 'bookmark, collection, search FROM directus_presets WHERE bookmark IS NOT NULL',
    'folder': 'name FROM directus_folders', 'file': 'title FROM directus_files', 'flow': 'name, status FROM directus_flows',
    'dashboard': 'name, note FROM directus_dashboards', 'share': 'name, collection, item FROM directus_shares',
    'translation': 'key, value FROM directus_translations',
}.items():
    for row in db.execute('SELECT ' + query): show(kind, *row)
settings = db.execute('SELECT * FROM directus_settings')
for column, value in zip(settings.description, settings.fetchall()[0]): show('setting', column[0], value)
# Directus keeps each user's last page, search and sort order, which would carry over into the next browser.
with db:
    db.execute('DELETE FROM directus_presets WHERE user IS NOT NULL AND bookmark IS NULL')
    db.execute('UPDATE directus_users SET last_page = NULL')
E
}

case "${1:-}" in
  install) install_app ;;
  start) start_app "${2:?DIR}" "${3:?PORT}" ;;
  records) records "${2:?DIR}" ;;
  *) echo "usage: $0 install | start DIR PORT | records DIR PORT" >&2; exit 2 ;;
esac

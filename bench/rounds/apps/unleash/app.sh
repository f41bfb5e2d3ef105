#!/usr/bin/env bash
# Unleash 7.5.1 with a private PostgreSQL 15. Sign in at /login: admin / sample-pass-123. Data: DIR/pg.
set -euo pipefail
PREFIX="$HOME/.cache/surefoot-apps/unleash"
PG=/usr/lib/postgresql/15/bin
# PostgreSQL refuses to run as root, so root appears to it as an ordinary user.
AS=(); [ "$(id -u)" != 0 ] || AS=(/usr/bin/unshare --user --map-user=1000 --map-group=1000)

sql() { "$PG/psql" -XqAt -v ON_ERROR_STOP=1 -h "$DIR" -p 5432 -U postgres "$@"; }

start_db() {
  env -i "${AS[@]}" "$PG/postgres" -D "$DIR/pg" -k "$DIR" -c listen_addresses= -c fsync=off -c autovacuum=off -c jit=off \
    -c dynamic_shared_memory_type=mmap 2> "$DIR/pg.log" &
  DB=$!
  for _ in $(seq 100); do "$PG/pg_isready" -q -h "$DIR" -p 5432 -U postgres && break; sleep 0.1; done
}

# Serves DIR on the port $1, and then runs the JavaScript on standard input.
serve() {
  cd "$PREFIX"
  env -i HOME="$DIR" TMPDIR="$DIR" TZ=UTC NODE_ENV=production CHECK_VERSION=false SEND_TELEMETRY=false LOG_LEVEL=error \
    UNLEASH_DEFAULT_ADMIN_USERNAME=admin UNLEASH_DEFAULT_ADMIN_PASSWORD=sample-pass-123 SIMPLE_LOGIN_LIMIT_PER_MINUTE=1000 \
    "$(node -p process.execPath)" --input-type=module -e "
import { start } from 'unleash-server';
const unleash = await start({
  db: { host: process.argv[1], port: 5432, user: 'postgres', password: 'unused', database: 'postgres', ssl: false },
  server: { host: '127.0.0.1', port: Number(process.argv[2]) },
  // The pages would otherwise load avatars and videos from the internet.
  preHook: (app) => app.use((_, reply, next) => {
    reply.set('Content-Security-Policy', \"default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:\");
    next();
  }),
});
$(cat)" "$DIR" "$1"
}

install_app() {
  [ ! -e "$PREFIX/ready" ] || return 0
  local sudo=; [ "$(id -u)" = 0 ] || sudo=sudo
  # RUNLEVEL=1 keeps the package from starting its own server.
  [ -x "$PG/postgres" ] ||
    $sudo env DEBIAN_FRONTEND=noninteractive RUNLEVEL=1 apt-get install -y -q --no-install-recommends -o DPkg::Lock::Timeout=300 postgresql-15
  mkdir -p "$PREFIX"; cd "$PREFIX"
  npm install --prefix . --ignore-scripts --no-audit --no-fund --save-exact unleash-server@7.5.1 material-symbols@0.50.0
  # The page takes its fonts from the internet, so it is given a local copy of the icon font in their place.
  local web=node_modules/unleash-server/frontend/build
  cp node_modules/material-symbols/{outlined.css,material-symbols-outlined.woff2} "$web/static"
  sed -i -E '/preconnect/d; s#https://[^"]*Material[^"]*#/static/outlined.css#; s#https://[^"]*family=Sen[^"]*#data:text/css,#' "$web/index.html"
  # A new browser is shown the welcome dialog or not by a race, even once the user has closed it.
  grep -q welcome-dialog "$web/index.html" ||
    sed -i "s#</title>#&<script>localStorage[':welcome-dialog:v1:localStorage:v2'] = JSON.stringify({ value: 'closed', expiry: null })</script>#" "$web/index.html"
  DIR="$PREFIX/template"; rm -rf "$DIR"; mkdir "$DIR"
  env -i "${AS[@]}" "$PG/initdb" -D "$DIR/pg" -U postgres -A trust -N --locale=C.UTF-8 > /dev/null
  start_db; trap 'kill -INT $DB; wait $DB' EXIT
  serve 0 <<'E'
const origin = `http://127.0.0.1:${unleash.server.address().port}`;
let cookie = '';
async function post(path, body = {}) {
  const reply = await fetch(origin + path, { method: 'POST', headers: { cookie, 'content-type': 'application/json' }, body: JSON.stringify(body) });
  if (!reply.ok) throw new Error(`${path}: ${await reply.text()}`);
  cookie ||= reply.headers.get('set-cookie').split(';')[0];
}
// The admin is made in the background.
await new Promise((done) => setTimeout(done, 3000));
await post('/auth/simple/login', { username: 'admin', password: 'sample-pass-123' });
const add = (path, body) => post(`/api/admin/${path}`, body);
for (const [name, rootRole] of [['Nora Lind', 2], ['Omar Haddad', 2], ['Lena Vogel', 3], ['Priya Shah', 3], ['Felix Braun', 3], ['Greta Holm', 2], ['Hugo Marsh', 3]])
  await add('user-admin', { name, rootRole, email: `${name.split(' ')[0].toLowerCase()}@example.com`, sendEmail: false });
for (const [n, [name, type, tag, description]] of [
  ['gift-wrapping', 'release', 'checkout', 'Offers wrapping in the basket'],
  ['saved-cards', 'release', 'payments', 'Remembers a card for next time'],
  ['size-guide', 'experiment', 'catalogue', 'Shows a size chart on jackets'],
  ['voucher-codes', 'release', 'marketing', 'Accepts vouchers at the till'],
  ['dark-theme', 'experiment', 'mobile', 'Follows the theme of the phone'],
  ['live-chat', 'operational', 'support', 'Opens a chat with the help desk'],
  ['legacy-export', 'kill-switch', 'catalogue', 'Keeps the nightly export running'],
  ['winter-banner', 'release', 'marketing', 'Advertises the winter sale'],
  ['bulk-orders', 'permission', 'checkout', 'Lets trade customers order pallets'],
  ['photo-zoom', 'release', 'catalogue', 'Enlarges product photos'],
].entries()) {
  await add('projects/default/features', { name, type, description });
  await add(`features/${name}/tags`, { type: 'simple', value: tag });
  if (n % 2 === 0) await add(`projects/default/features/${name}/environments/development/on`);
}
for (const [name, description] of [['region', 'Where the customer lives'], ['plan', 'What the customer pays for']])
  await add('context', { name, description });
process.exit(0);
E
  touch "$PREFIX/ready"
}

start_app() {
  DIR=$(realpath "$1"); cp -a "$PREFIX/template/pg" "$DIR"; start_db
  trap 'kill -INT $DB' EXIT
  serve "$2" < /dev/null
}

records() {
  DIR=$(realpath "$1")
  sql <<'E'
SELECT 'flag', name, type, CASE WHEN archived_at IS NULL THEN 'live' ELSE 'archived' END, CASE WHEN stale THEN 'stale' ELSE 'fresh' END,
  CASE WHEN impression_data THEN 'impressions' END, regexp_replace(description, '\s+', ' ', 'g') FROM features;
SELECT 'enabled', feature_name, environment FROM feature_environments WHERE enabled;
SELECT 'strategy', feature_name, environment, strategy_name, title, parameters->>'rollout', disabled, constraints FROM feature_strategies;
SELECT 'flag-tag', feature_name, tag_type, tag_value FROM feature_tag;
SELECT 'favourite', feature FROM favorite_features;
SELECT 'favourite-project', project FROM favorite_projects;
SELECT 'link', feature_name, title, url FROM feature_link;
SELECT 'dependency', child, parent FROM dependent_features;
SELECT 'tag', type, value FROM tags;
SELECT 'tag-type', name, description FROM tag_types;
SELECT 'context', name, description, CASE WHEN stickiness THEN 'sticky' END,
  (SELECT string_agg(v->>'value', ',') FROM json_array_elements(legal_values::json) v) FROM context_fields;
SELECT 'segment', name, description, constraints FROM segments;
SELECT 'project', id, name, description FROM projects;
SELECT 'environment', name, type, enabled FROM environments;
SELECT 'token', token_name, type, environment FROM api_tokens;
SELECT 'user', u.name, coalesce(email, username), r.name FROM users u JOIN role_user ON user_id = u.id
  JOIN roles r ON r.id = role_id AND r.type = 'root' WHERE deleted_at IS NULL;
E
}

case "${1:-}" in
  install) install_app ;;
  start) start_app "${2:?DIR}" "${3:?PORT}" ;;
  records) records "${2:?DIR}" ;;
  *) echo "usage: $0 install | start DIR PORT | records DIR PORT" >&2; exit 2 ;;
esac

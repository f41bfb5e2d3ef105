#!/usr/bin/env bash
# pgAdmin 4 9.18 with a private PostgreSQL 15. Login at /login: admin@example.test / sample-pass-123.
set -euo pipefail
PREFIX="$HOME/.cache/surefoot-apps/pgadmin"
PG=/usr/lib/postgresql/15/bin

sql() { "$PG/psql" -XqAt -v ON_ERROR_STOP=1 -h "$DIR" -U postgres "$@"; }

# Sets up an instance in DIR. RUN prefixes a command with an environment in which it finds no other program or server.
prepare() {
  mkdir -p "$DIR"/{home,bin,tmp}
  RUN=(/usr/bin/env -i PATH="$DIR/bin" HOME="$DIR/home" TMPDIR="$DIR/tmp" LANG=C.UTF-8 PGHOST="$DIR" CONFIG_DISTRO_FILE_PATH="$DIR/config.py")
  # PostgreSQL refuses to run as root, so root appears to it as an ordinary user.
  AS=(); [ "$(id -u)" != 0 ] || AS=(/usr/bin/unshare --user --map-user=1000 --map-group=1000)
  WEB=$(echo "$PREFIX"/venv/lib/python3*/site-packages/pgadmin4)
  cat > "$DIR/config.py" <<E
SERVER_MODE = True
DATA_DIR = '$DIR/data'
DEFAULT_SERVER_PORT = ${1:-5050}
ALLOW_SPECIAL_EMAIL_DOMAINS = ['test']
MAX_LOGIN_ATTEMPTS = 0
UPGRADE_CHECK_ENABLED = SHOW_GRAVATAR_IMAGE = AUTO_DISCOVER_SERVERS = CHECK_SUPPORTED_BROWSER = False
LLM_ENABLED = SUPPORT_SSH_TUNNEL = GLOBALLY_DELIVERABLE = False
MAIL_SUPPRESS_SEND = True
E
}

start_db() {
  "${RUN[@]}" "${AS[@]}" "$PG/postgres" -D "$DIR/pg" -k "$DIR" -c listen_addresses= -c fsync=off -c autovacuum=off \
    -c dynamic_shared_memory_type=mmap 2> "$DIR/pg.log" &
  DB=$!
  for _ in $(seq 100); do "$PG/pg_isready" -q -h "$DIR" -U postgres && break; sleep 0.1; done
}

install_app() {
  [ -e "$PREFIX/ready" ] && return
  local sudo=; [ "$(id -u)" = 0 ] || sudo=sudo
  # RUNLEVEL=1 keeps the package from starting its own server.
  [ -x "$PG/postgres" ] ||
    $sudo env DEBIAN_FRONTEND=noninteractive RUNLEVEL=1 apt-get install -y -q --no-install-recommends -o DPkg::Lock::Timeout=300 postgresql-15
  [ -x "$PREFIX/venv/bin/pip" ] || python3 -m venv "$PREFIX/venv"
  "$PREFIX/venv/bin/pip" install -q pgadmin4==9.18
  DIR="$PREFIX/template"; rm -rf "$DIR"; prepare; cd "$DIR"
  "${RUN[@]}" "${AS[@]}" "$PG/initdb" -D "$DIR/pg" -U postgres -A trust -N --locale=C.UTF-8 > /dev/null
  start_db; trap 'kill $DB' EXIT
  sql <<'E'
CREATE ROLE analysts; CREATE ROLE shop_app LOGIN CONNECTION LIMIT 40; CREATE ROLE shop_app_test LOGIN CONNECTION LIMIT 5;
CREATE ROLE alice LOGIN IN ROLE analysts; CREATE ROLE bob LOGIN; CREATE ROLE intern LOGIN; CREATE ROLE intern_2024 LOGIN;
COMMENT ON ROLE bob IS 'Bob Tester, finance';
CREATE DATABASE shop; CREATE DATABASE shop_staging OWNER shop_app_test; CREATE DATABASE shop_old; CREATE DATABASE reporting OWNER alice;
COMMENT ON DATABASE shop IS 'Live web shop'; COMMENT ON DATABASE reporting IS 'Refreshed nightly';
\c shop
CREATE TABLE customers (id serial PRIMARY KEY, name text NOT NULL, city text, email text);
INSERT INTO customers (name, city, email) VALUES ('Acme', 'Leeds', 'acme@example.test'), ('Acme Holdings', 'York', 'holdings@example.test'),
  ('Birch Cafe', 'Bristol', 'birch@example.test'), ('Cobalt Labs', 'Derby', 'cobalt@example.test'), ('Dune Books', 'Leeds', 'dune@example.test'), ('Elm Dental', 'Bath', 'elm@example.test');
CREATE TABLE products (id serial PRIMARY KEY, name text NOT NULL, price numeric(8,2), stock integer);
INSERT INTO products (name, price, stock) VALUES ('Desk lamp', 24.50, 31), ('Desk lamp XL', 39.00, 12), ('Notebook', 3.20, 240), ('Stapler', 7.80, 55), ('Whiteboard', 64.00, 8);
CREATE TABLE orders (id serial PRIMARY KEY, customer_id integer REFERENCES customers, status text, total numeric(8,2));
INSERT INTO orders (customer_id, status, total) VALUES (1, 'paid', 49), (2, 'open', 128), (3, 'paid', 16), (1, 'open', 7.8), (5, 'shipped', 78), (4, 'open', 64), (6, 'paid', 32);
CREATE TABLE orders_import AS SELECT * FROM orders; CREATE TABLE orders_backup AS SELECT * FROM orders;
CREATE TABLE suppliers (id serial PRIMARY KEY, name text, country text);
INSERT INTO suppliers (name, country) VALUES ('Paper Mill', 'SE'), ('Bright Lights', 'DE');
CREATE VIEW open_orders AS SELECT * FROM orders WHERE status = 'open';
E
  kill $DB; wait; trap - EXIT
  "${RUN[@]}" PGADMIN_SETUP_EMAIL=admin@example.test PGADMIN_SETUP_PASSWORD=sample-pass-123 "$PREFIX/venv/bin/python" "$WEB/setup.py" setup-db
  "${RUN[@]}" "$PREFIX/venv/bin/python" - <<'E'
import sqlite3
db = sqlite3.connect('data/pgadmin4.db')
# A password file, even a missing one, stops pgAdmin asking for a password that the socket does not need.
db.execute("""INSERT INTO server (user_id, servergroup_id, name, host, port, maintenance_db, username, connection_params, save_password, shared, use_ssh_tunnel, tunnel_authentication)
  VALUES (1, 1, 'Main', '', 5432, 'postgres', 'postgres', '{"passfile": "pgpass"}', 0, 0, 0, 0)""")
for id, name in enumerate(['alice', 'bob', 'bob.oncall', 'carol'], 2):
    db.execute("INSERT INTO user (id, email, username, password, active, locked, auth_source, fs_uniquifier) VALUES (?, ?2, ?2, '!', 1, 0, 'internal', ?2)", (id, name + '@example.test'))
    db.execute("INSERT INTO roles_users SELECT ?, id FROM role WHERE name = 'User'", (id,))
db.commit()
E
  touch "$PREFIX/ready"
}

start_app() {
  cp -a "$PREFIX"/template/{pg,data} "$DIR"; prepare "$1"; start_db; cd "$DIR"
  "$PREFIX/venv/bin/python" -c 'import sqlite3, sys
with sqlite3.connect("data/pgadmin4.db") as db: db.execute("UPDATE server SET host = ?", sys.argv[1:])' "$DIR"
  exec "${RUN[@]}" "$PREFIX/venv/bin/python" "$WEB/pgAdmin4.py"
}

records() {
  # Connections left by an earlier browser would block the dropping of a database.
  sql -c "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = 'shop_old'" > /dev/null
  sql <<'E'
SELECT 'database', datname, pg_get_userbyid(datdba), datconnlimit, shobj_description(oid, 'pg_database'), datacl FROM pg_database WHERE datname !~ '^template' ORDER BY 2;
SELECT 'role', rolname, concat_ws(',', CASE WHEN rolcanlogin THEN 'login' END, CASE WHEN rolsuper THEN 'super' END, CASE WHEN rolcreatedb THEN 'createdb' END,
  CASE WHEN rolcreaterole THEN 'createrole' END, CASE WHEN rolreplication THEN 'replication' END, CASE WHEN rolbypassrls THEN 'bypassrls' END,
  CASE WHEN NOT rolinherit THEN 'noinherit' END), rolconnlimit, shobj_description(oid, 'pg_authid') FROM pg_roles WHERE rolname !~ '^pg_' ORDER BY 2;
SELECT 'member', roleid::regrole, member::regrole FROM pg_auth_members WHERE member::regrole::text !~ '^pg_';
E
  for name in $(sql -c "SELECT datname FROM pg_database WHERE datname IN ('postgres', 'shop', 'shop_staging', 'reporting')"); do
    sql -d "$name" -v db="$name" <<'E'
SELECT 'schema', :'db', nspname, nspowner::regrole, obj_description(oid) FROM pg_namespace WHERE nspname !~ '^(pg_|information_)';
SELECT 'extension', :'db', extname FROM pg_extension;
SELECT CASE relkind WHEN 'r' THEN 'table' WHEN 'v' THEN 'view' WHEN 'i' THEN 'index' WHEN 'S' THEN 'sequence' ELSE 'relation' END,
  :'db', oid::regclass, relowner::regrole, obj_description(oid), relacl FROM pg_class WHERE oid > 16383 AND relname !~ '^pg_toast';
SELECT 'column', :'db', attrelid::regclass, attname, format_type(atttypid, atttypmod), attnotnull FROM pg_attribute JOIN pg_class c ON c.oid = attrelid
  WHERE c.oid > 16383 AND relkind = 'r' AND attnum > 0 AND NOT attisdropped;
SELECT format('SELECT ''row'', %L, * FROM %1$s', oid::regclass) FROM pg_class WHERE oid > 16383 AND relkind = 'r' \gexec
E
  done
  "$PREFIX/venv/bin/python" - "$DIR/data/pgadmin4.db" <<'E'
import sqlite3, sys
db = sqlite3.connect(sys.argv[1])
# pgAdmin would restore the last browser's tree, tabs and layout.
with db: db.execute('DELETE FROM setting'); db.execute('DELETE FROM application_state')
for query in ["SELECT 'server-group', name FROM servergroup WHERE user_id = 1",
    "SELECT 'server', s.name, g.name, username, comment FROM server s JOIN servergroup g ON g.id = servergroup_id WHERE NOT ifnull(is_adhoc, 0)",
    "SELECT 'user', email, r.name, active, locked FROM user u LEFT JOIN roles_users ON u.id = user_id LEFT JOIN role r ON r.id = role_id",
    "SELECT 'preference', name, value FROM user_preferences JOIN preferences ON id = pid WHERE value != 'en'"]:
    for row in db.execute(query): print(*['' if v is None else v for v in row], sep='|')
E
}

case "${1:-}" in
  install) install_app ;;
  start) DIR=$(realpath "${2:?DIR}"); start_app "${3:?PORT}" ;;
  records) DIR=$(realpath "${2:?DIR}"); records ;;
  *) echo "usage: $0 install | start DIR PORT | records DIR PORT" >&2; exit 2 ;;
esac

#!/usr/bin/env bash
# Cacti 1.2.24 on a private MariaDB, with no poller. Login at /: admin / sample-pass-123.
set -euo pipefail
PREFIX="$HOME/.cache/surefoot-apps/cacti"
SITE="$PREFIX/root/usr/share/cacti/site"

sql() { /usr/bin/mariadb --no-defaults -S "$DIR/db.sock" -NB "$@"; }

# Sets up an instance in DIR. RUN prefixes a command with an environment in which it finds no other program.
boot() {
  mkdir -p "$DIR"/{db,home,bin,tmp}
  RUN=(/usr/bin/env -i PATH="$DIR/bin" HOME="$DIR/home" TMPDIR="$DIR/tmp" CACTI_DIR="$DIR")
  # offline.php stands in for these, so that no page can run a program or contact a device.
  local off=exec,shell_exec,system,passthru,popen,proc_open,fsockopen,stream_socket_client,socket_create,gethostbyname,gethostbyaddr,dns_get_record,mail
  PHP=("${RUN[@]}" /usr/bin/php -d "disable_functions=$off" -d auto_prepend_file="$PREFIX/offline.php" -d allow_url_fopen=0
    -d session.save_path="$DIR/tmp" -d date.timezone=UTC -d memory_limit=512M -d opcache.enable_cli=1)
  "${RUN[@]}" /usr/sbin/mariadbd --no-defaults --user="$(id -un)" --datadir="$DIR/db" --socket="$DIR/db.sock" --skip-networking \
    --skip-grant-tables --character-set-server=utf8mb4 --sql-mode= --innodb-log-file-size=8M --innodb-flush-log-at-trx-commit=0 2> "$DIR/db.log" &
  DB=$!
  for _ in $(seq 150); do sql -e 'CREATE DATABASE IF NOT EXISTS cacti' 2>/dev/null && break; sleep 0.1; done
}

install_app() {
  [ -e "$PREFIX/ready" ] && return
  local sudo=; [ "$(id -u)" = 0 ] || sudo=sudo
  local needs=(php-cli php-mysql php-xml php-mbstring mariadb-server-core mariadb-client-core)
  dpkg -s "${needs[@]}" > /dev/null 2>&1 ||
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -q --no-install-recommends -o DPkg::Lock::Timeout=300 "${needs[@]}"
  rm -rf "$PREFIX"; mkdir -p "$PREFIX/root"; cd "$PREFIX/root"
  # The cacti package depends on a web server and sets up a poller, so it is unpacked rather than installed.
  apt-get download -q 'cacti=1.2.24*' fonts-fork-awesome libjs-{chart.js,d3,jquery} node-{d3,dompurify,ua-parser-js} libphp-phpmailer \
    libjs-jquery-{cookie,hotkeys,metadata,tablesorter,timepicker,ui,ui-touch-punch,colorpicker,jstree,ui-theme-smoothness} \
    php-{phpmyadmin-motranslator,phpseclib}
  for deb in *.deb; do dpkg -x "$deb" .; rm "$deb"; done
  rm "$SITE"/{log,cache,rra,include/config.php}; mkdir "$SITE"/{log,cache,rra}
  cat > "$SITE/include/config.php" <<'E'
<?php
$database_type = 'mysql'; $database_default = 'cacti'; $database_username = 'cacti'; $database_password = '';
$database_hostname = getenv('CACTI_DIR') . '/db.sock'; $database_port = '3306'; $database_retries = 2; $database_ssl = false;
$poller_id = 1; $url_path = '/'; $cacti_session_name = 'Cacti';
$path_csrf_secret = getenv('CACTI_DIR') . '/csrf-secret.php';
E
  cat > "$PREFIX/offline.php" <<'E'
<?php
function exec($command, &$output = null, &$status = null) { $output = []; $status = 1; return ''; }
function shell_exec() { return ''; }
function gethostbyname($name) { return $name; }
function gethostbyaddr($address) { return $address; }
foreach (['system', 'passthru', 'popen', 'proc_open', 'fsockopen', 'stream_socket_client', 'socket_create', 'dns_get_record', 'mail'] as $name)
  eval("function $name() { return false; }");
E
  DIR="$PREFIX/template"; boot; trap 'kill $DB' EXIT
  # The schema opens with a stored function that needs system tables, and that only adjusts the SQL mode.
  sed -n '/^CREATE TABLE/,$p' "$SITE/../conf_templates/cacti.sql" | sql cacti
  sql cacti <<E
UPDATE version SET cacti = '1.2.24';
DELETE FROM settings WHERE name LIKE 'path\_%';
-- New devices start with SNMP and availability checks off, as there is nothing to reach.
REPLACE INTO settings VALUES ('install_complete', '1'), ('snmp_version', '0'), ('availability_method', '0'), ('log_destination', '1'),
  ('base_url', 'http://cacti.example.test/'), ('i18n_language_support', '0'), ('rrdtool_version', '1.7.2'), ('default_template', '0');
UPDATE user_auth SET password = '$(php -r 'echo password_hash("sample-pass-123", PASSWORD_DEFAULT);')', must_change_password = '' WHERE id = 1;
UPDATE automation_networks SET subnet_range = '192.0.2.0/24', enabled = '';
INSERT INTO host_template (id, hash, name, class) VALUES (1, MD5(1), 'Access Switch', 'switch'), (2, MD5(2), 'Branch Router', 'router'),
  (3, MD5(3), 'Linux Server', 'linux'), (4, MD5(4), 'Linux Server (legacy)', 'linux'), (5, MD5(5), 'Office Printer', '');
DELETE FROM sites;
INSERT INTO sites (id, name, address1, city, state, postal_code, country) VALUES
  (1, 'Head Office', '1 Sample Square', 'Leeds', 'West Yorkshire', 'LS1 4AP', 'UK'), (2, 'North Depot', '8 Mill Lane', 'York', 'North Yorkshire', 'YO1 7HH', 'UK'),
  (3, 'North Depot Annex', '10 Mill Lane', 'York', 'North Yorkshire', 'YO1 9QL', 'UK'), (4, 'Harbour Branch', '3 Quay Road', 'Bristol', 'Avon', 'BS1 5UH', 'UK'),
  (5, 'Old Warehouse', '22 Canal Street', 'Derby', 'Derbyshire', 'DE1 2RJ', 'UK'), (6, 'New Warehouse', '5 Ring Road', 'Derby', 'Derbyshire', 'DE2 8NF', 'UK');
INSERT INTO host (description, hostname, site_id, host_template_id, location, disabled) VALUES
  ('core-switch-01', '192.0.2.11', 1, 1, 'Rack A1', ''), ('core-switch-02', '192.0.2.12', 1, 1, 'Rack A2', ''),
  ('depot-router', '192.0.2.21', 2, 2, 'Comms room', ''), ('depot-router-backup', '192.0.2.22', 3, 2, 'Comms room', ''),
  ('web-01', '192.0.2.31', 1, 3, 'Rack B1', ''), ('web-02', '192.0.2.32', 1, 3, 'Rack B1', ''), ('mail-01', '192.0.2.41', 1, 4, 'Rack B2', ''),
  ('harbour-printer', '192.0.2.51', 4, 5, 'Reception', ''), ('lab-server', '192.0.2.61', 6, 3, 'Lab', ''), ('lab-server-old', '192.0.2.62', 6, 4, 'Lab', 'on');
UPDATE host SET snmp_version = 0, availability_method = 0, ping_method = 1, status = 3, notes = '', external_id = CONCAT('AST-', 4100 + id * 7),
  snmp_community = '', snmp_username = '', snmp_password = '', max_oids = 10, ping_port = 23, ping_timeout = 400, ping_retries = 1;
INSERT INTO user_auth (id, username, full_name, email_address, enabled, password) VALUES (4, 'asample', 'Alice Sample', 'alice@example.test', 'on', '!'),
  (5, 'btester', 'Bob Tester', 'bob@example.test', 'on', '!'), (6, 'btester2', 'Bob Tester (on call)', 'bob.oncall@example.test', 'on', '!'),
  (7, 'cdemo', 'Carol Demo', 'carol@example.test', 'on', '!'), (8, 'dexample', 'Dave Example', 'dave@example.test', '', '!');
INSERT INTO user_auth_realm (realm_id, user_id) SELECT 7, id FROM user_auth WHERE id > 3;
INSERT INTO user_auth_group (id, name, description, enabled) VALUES (1, 'Network Team', 'Switches and routers', 'on'), (2, 'Network Contractors', 'Outside engineers', 'on'),
  (3, 'Helpdesk', 'First line support', 'on'), (4, 'Server Team', 'Linux servers', 'on'), (5, 'Auditors', 'Read only', '');
INSERT INTO user_auth_group_members VALUES (1, 4), (1, 5), (3, 7), (4, 6);
INSERT INTO graph_tree (name, sequence, user_id, modified_by, last_modified) VALUES ('Branches', 2, 1, 1, '2025-03-03'), ('Servers', 3, 1, 1, '2025-03-03'),
  ('Servers (2024)', 4, 1, 1, '2025-03-03'), ('Core Network', 5, 1, 1, '2025-03-03');
E
  kill $DB; wait; trap - EXIT; touch "$PREFIX/ready"
}

start_app() {
  cp -r "$PREFIX/template/db" "$DIR/db"; boot
  sql cacti -e "REPLACE INTO settings VALUES ('path_cactilog', '$DIR/cacti.log')"; touch "$DIR/cacti.log"
  cd "$DIR"; exec "${PHP[@]}" -S "127.0.0.1:$1" -t "$SITE"
}

records() {
  # Saving a settings tab stores all its defaults, so the settings that are listed fall back on theirs.
  local settings= pair
  for pair in log_verbosity=2 log_destination=1 selected_theme=modern num_rows_table=30 max_title_length=110 snmp_timeout=500 snmp_retries=3 snmp_port=161 \
    ping_timeout=400 ping_retries=1 poller_interval=300 auth_method=1 secpass_minlen=8 settings_from_email= settings_from_name= settings_test_email= settings_how=0 settings_wordwrap=120; do
    settings+="SELECT 'setting', '${pair%=*}', IFNULL((SELECT value FROM settings WHERE name = '${pair%=*}'), '${pair#*=}');"
  done
  sql cacti <<E | tr '\t' '|'
SELECT 'device', description, hostname, IFNULL(s.name, ''), IFNULL(t.name, ''), IFNULL(location, ''), IF(disabled = 'on', 'disabled', 'enabled'), IFNULL(external_id, ''), IFNULL(h.notes, ''),
  snmp_version, availability_method, device_threads FROM host h LEFT JOIN sites s ON s.id = site_id LEFT JOIN host_template t ON t.id = host_template_id WHERE deleted = '';
SELECT 'site', name, address1, city, state, postal_code, country, IFNULL(address2, ''), IFNULL(notes, '') FROM sites;
SELECT 'device-template', name, class FROM host_template;
SELECT 'user', username, full_name, IFNULL(email_address, ''), IF(enabled = 'on', 'enabled', 'disabled'), IFNULL(must_change_password, ''), locked FROM user_auth;
SELECT 'permissions', username, GROUP_CONCAT(realm_id ORDER BY realm_id) FROM user_auth_realm JOIN user_auth ON id = user_id GROUP BY id;
SELECT 'group', name, description, IF(enabled = 'on', 'enabled', 'disabled') FROM user_auth_group;
SELECT 'group-permission', name, realm_id FROM user_auth_group_realm JOIN user_auth_group ON id = group_id;
SELECT 'member', g.name, username FROM user_auth_group_members JOIN user_auth_group g ON g.id = group_id JOIN user_auth u ON u.id = user_id;
SELECT 'tree', name, IF(enabled = 'on', 'published', 'unpublished'), sequence FROM graph_tree;
SELECT 'tree-item', name, IFNULL(description, title) FROM graph_tree_items JOIN graph_tree t ON t.id = graph_tree_id LEFT JOIN host h ON h.id = host_id;
SELECT 'gprint', name, gprint_text FROM graph_templates_gprint;
SELECT 'cdef', name FROM cdef; SELECT 'vdef', name FROM vdef; SELECT 'profile', name, step FROM data_source_profiles;
SELECT 'colors', COUNT(*) FROM colors; SELECT 'collector', name, disabled FROM poller;
SELECT 'network', name, subnet_range, enabled FROM automation_networks; SELECT 'report', name FROM reports;
$settings
E
}

case "${1:-}" in
  install) install_app ;;
  start) DIR=$(realpath "${2:?DIR}"); start_app "${3:?PORT}" ;;
  records) DIR=$(realpath "${2:?DIR}"); records ;;
  *) echo "usage: $0 install | start DIR PORT | records DIR PORT" >&2; exit 2 ;;
esac

#!/usr/bin/env bash
# phpMyAdmin 5.2.1 on a private MariaDB. Login at /: admin / sample-pass-123.
set -euo pipefail
PREFIX="$HOME/.cache/surefoot-apps/phpmyadmin"

# Both work on the instance in the current folder.
sql() { mariadb --no-defaults -S db.sock -u root --default-character-set=utf8mb4 -N -B "$@"; }
database() {
  /usr/sbin/mariadbd --no-defaults --user="$(id -un)" --datadir="$PWD/db" --socket="$PWD/db.sock" --skip-networking \
    --character-set-server=utf8mb4 --innodb-log-file-size=8M --innodb-flush-log-at-trx-commit=0 2> db.log &
  for _ in $(seq 150); do sql -e 'DO 1' 2>/dev/null && return; sleep 0.1; done
  cat db.log >&2; exit 1
}

install_app() {
  [ -e "$PREFIX/ready" ] && return
  local sudo=; [ "$(id -u)" = 0 ] || sudo=sudo
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -q --no-install-recommends -o DPkg::Lock::Timeout=300 \
    php-cli php-mysql php-xml php-mbstring mariadb-server-core mariadb-client-core \
    $(apt-cache depends --important phpmyadmin | awk '$2 ~ /^(libjs|php)-/ && $2 != "php-json" { print $2 }' | sort -u)
  # The package would set up a system database and web server, so it is unpacked rather than installed.
  rm -rf "$PREFIX"; mkdir -p "$PREFIX"; cd "$PREFIX"
  apt-get download 'phpmyadmin=4:5.2.1*'; dpkg -x phpmyadmin_*.deb deb
  # Its relative links to shared scripts are pointed at the system's copies.
  find deb/usr/share/phpmyadmin -xtype l | while read -r link; do
    target=$(realpath -m "$link"); ln -sfn "${target#"$(pwd -P)/deb"}" "$link"
  done
  mv deb/usr/share/phpmyadmin www; rm -r deb phpmyadmin_*.deb
  sed -i "s#'configFile' => .*#'configFile' => ROOT_PATH . 'config.inc.php',#; s#'\(tempDir\|cacheDir\)' => .*#'\1' => getenv('INSTANCE') . '/tmp/',#" www/libraries/vendor_config.php
  cat > www/config.inc.php <<'E'
<?php
$cfg['blowfish_secret'] = 'sample-secret-of-thirty-two-byte';
$cfg['Servers'][1] = ['host' => 'localhost', 'socket' => getenv('INSTANCE') . '/db.sock'];
$cfg['VersionCheck'] = false;
$cfg['SendErrorReports'] = 'never';
E
  mariadb-install-db --no-defaults --datadir="$PWD/db" --auth-root-authentication-method=normal --skip-test-db \
    --skip-name-resolve --cross-bootstrap --innodb-log-file-size=8M > /dev/null
  database
  sql <<'E'
DELETE FROM mysql.global_priv WHERE host <> 'localhost'; FLUSH PRIVILEGES;
CREATE USER admin@localhost IDENTIFIED BY 'sample-pass-123'; GRANT ALL ON *.* TO admin@localhost WITH GRANT OPTION;
CREATE DATABASE shop; CREATE DATABASE shop_staging; CREATE DATABASE helpdesk; CREATE DATABASE old_blog;
CREATE USER shop_app@localhost IDENTIFIED BY 'sample-1', reporting@localhost IDENTIFIED BY 'sample-2',
  intern@localhost IDENTIFIED BY 'sample-3', intern2@localhost IDENTIFIED BY 'sample-4';
GRANT SELECT, INSERT, UPDATE, DELETE ON shop.* TO shop_app@localhost; GRANT SELECT ON shop.* TO reporting@localhost;
USE shop;
CREATE TABLE customers (id INT AUTO_INCREMENT PRIMARY KEY, name VARCHAR(40) NOT NULL, email VARCHAR(40) NOT NULL, city VARCHAR(30), tier ENUM('basic','silver','gold') NOT NULL DEFAULT 'basic');
INSERT INTO customers (name, email, city, tier) VALUES ('Ada Marsh','ada@example.test','Leeds','gold'), ('Adam Marsh','adam@example.test','York','basic'),
  ('Bea Okafor','bea@example.test','Bristol','silver'), ('Carl Nyberg','carl@example.test','Leeds','basic'), ('Dina Rossi','dina@example.test','Bath','gold'),
  ('Emil Varga','emil@example.test','Derby','basic'), ('Fay Linden','fay@example.test','York','silver'), ('Gus Amari','gus@example.test','Hull','basic');
CREATE TABLE products (id INT AUTO_INCREMENT PRIMARY KEY, sku VARCHAR(12) NOT NULL, title VARCHAR(40) NOT NULL, price DECIMAL(8,2) NOT NULL, stock INT NOT NULL);
INSERT INTO products (sku, title, price, stock) VALUES ('LMP-10','Desk lamp',24.50,31), ('LMP-11','Desk lamp XL',39.00,7), ('CHR-20','Office chair',149.00,12),
  ('MAT-30','Floor mat',18.75,54), ('SHL-40','Oak shelf',62.00,9), ('SHL-41','Pine shelf',41.00,23), ('BIN-50','Paper bin',6.20,88);
CREATE TABLE orders (id INT AUTO_INCREMENT PRIMARY KEY, reference VARCHAR(12) NOT NULL, customer_id INT NOT NULL, total DECIMAL(8,2) NOT NULL, status ENUM('new','paid','shipped','cancelled') NOT NULL);
INSERT INTO orders (reference, customer_id, total, status) VALUES ('A-1001',1,49.00,'shipped'), ('A-1002',3,149.00,'paid'), ('A-1003',2,18.75,'cancelled'), ('A-1004',5,124.00,'paid'),
  ('A-1005',1,6.20,'new'), ('A-1006',7,298.00,'shipped'), ('A-1007',4,41.00,'paid'), ('A-1008',8,39.00,'new'), ('A-1009',6,62.00,'shipped');
CREATE TABLE suppliers (id INT AUTO_INCREMENT PRIMARY KEY, company VARCHAR(40) NOT NULL, phone VARCHAR(20), fax VARCHAR(20), country VARCHAR(20));
INSERT INTO suppliers (company, phone, country) VALUES ('Northwood Timber','555-0101','Sweden'), ('Northwood Metals','555-0102','Poland'), ('Brightline','555-0103','Spain'), ('Seatwell','555-0104','Italy'), ('Papyra','555-0105','France');
CREATE TABLE coupons (id INT AUTO_INCREMENT PRIMARY KEY, code VARCHAR(20) NOT NULL, percent INT NOT NULL);
INSERT INTO coupons (code, percent) VALUES ('SPRING10',10), ('SPRING15',15), ('WELCOME',5), ('STAFF',30), ('WINTER20',20);
CREATE TABLE orders_backup AS SELECT * FROM orders WHERE id < 7; CREATE TABLE orders_backup_old AS SELECT * FROM orders WHERE id < 6;
USE shop_staging;
CREATE TABLE customers LIKE shop.customers; INSERT INTO customers SELECT * FROM shop.customers LIMIT 5;
CREATE TABLE products LIKE shop.products; INSERT INTO products SELECT * FROM shop.products LIMIT 5;
CREATE TABLE import_jan AS SELECT sku, stock FROM products LIMIT 2; CREATE TABLE import_feb AS SELECT sku, stock FROM products LIMIT 2; CREATE TABLE import_mar AS SELECT sku, stock FROM products LIMIT 2;
USE helpdesk;
CREATE TABLE tickets (id INT AUTO_INCREMENT PRIMARY KEY, subject VARCHAR(60) NOT NULL, owner VARCHAR(20), state VARCHAR(10) NOT NULL);
INSERT INTO tickets (subject, owner, state) VALUES ('Printer jams','bob','open'), ('Printer offline','cleo','open'), ('VPN drops','bob','closed'), ('New laptop','dev','open'), ('Badge lost','cleo','closed');
CREATE TABLE notes (id INT AUTO_INCREMENT PRIMARY KEY, body TEXT);
CREATE TABLE old_blog.posts (id INT AUTO_INCREMENT PRIMARY KEY, title VARCHAR(60));
SHUTDOWN;
E
  wait; touch ready
}

start_app() {
  cd "$1"; cp -r "$PREFIX/db" .; mkdir tmp
  database
  INSTANCE=$PWD PHP_CLI_SERVER_WORKERS=3 exec php -d opcache.enable_cli=1 -d "session.save_path=$PWD/tmp" -q -S "127.0.0.1:$2" -t "$PREFIX/www"
}

records() {
  cd "$1"
  local own="NOT IN ('mysql', 'sys', 'information_schema', 'performance_schema')"
  sql information_schema <<E | tr '\t' '|'
SELECT 'database', schema_name, default_collation_name FROM schemata WHERE schema_name $own;
SELECT 'table', table_schema, table_name, engine, table_collation, table_comment FROM tables WHERE table_schema $own;
SELECT 'column', table_schema, table_name, column_name, column_type, is_nullable, column_default, extra, column_comment FROM columns WHERE table_schema $own;
SELECT 'index', table_schema, table_name, index_name, column_name, IF(non_unique, 'plain', 'unique') FROM statistics WHERE table_schema $own;
SELECT 'trigger', trigger_schema, trigger_name FROM triggers WHERE trigger_schema $own;
SELECT 'routine', routine_schema, routine_name FROM routines WHERE routine_schema $own;
SELECT 'event', event_schema, event_name FROM events;
SELECT 'user', user, host, IF(JSON_VALUE(priv, '$.account_locked'), 'locked', 'unlocked'), JSON_VALUE(priv, '$.authentication_string') FROM mysql.global_priv;
SELECT 'grant', grantee, '*', GROUP_CONCAT(privilege_type ORDER BY privilege_type), is_grantable FROM user_privileges GROUP BY grantee;
SELECT 'grant', grantee, table_schema, GROUP_CONCAT(privilege_type ORDER BY privilege_type), is_grantable FROM schema_privileges GROUP BY grantee, table_schema;
E
  # One query is written for each table, so that new tables are covered too.
  sql -r -e "SELECT CONCAT('SELECT ''row'', ', QUOTE(table_schema), ', ', QUOTE(table_name), ', t.* FROM ', sys.quote_identifier(table_schema), '.', sys.quote_identifier(table_name), ' t;')
    FROM information_schema.tables WHERE table_schema $own" | sql | tr '\t' '|'
}

case "${1:-}" in
  install) install_app ;;
  start) start_app "${2:?DIR}" "${3:?PORT}" ;;
  records) records "${2:?DIR}" ;;
  *) echo "usage: $0 install | start DIR PORT | records DIR PORT" >&2; exit 2 ;;
esac

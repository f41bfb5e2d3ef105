#!/usr/bin/env bash
# I Hate Money 7.2.1. Sign in at /: project harbour-office, private code sample-pass-123. Data: DIR/money.db.
set -euo pipefail
PREFIX="$HOME/.cache/surefoot-apps/ihatemoney"

# Runs the Python on standard input, with `app` set up on the database in the folder $1.
with_app() {
  exec env -i PATH="$PREFIX/venv/bin" HOME="$1" TMPDIR="$1" LANG=C.UTF-8 TZ=UTC python -W ignore -c "
import sys
from ihatemoney.currency_convertor import CurrencyConverter
from ihatemoney.run import create_app
# Exchange rates would be fetched from the internet.
CurrencyConverter.get_rates = lambda self: dict.fromkeys(self.get_currencies(), 1.0)
class Settings:
    SQLALCHEMY_DATABASE_URI = 'sqlite:///' + sys.argv[1] + '/money.db'
    SECRET_KEY = 'sample-secret'
    MAIL_SUPPRESS_SEND = True
    SESSION_COOKIE_SECURE = ACTIVATE_DEMO_PROJECT = RATELIMIT_ENABLED = False
app = create_app(Settings, instance_path=sys.argv[1])
exec(sys.stdin.read())" "$@"
}

install_app() {
  [ ! -e "$PREFIX/ready" ] || return 0
  python3 -m venv "$PREFIX/venv"
  "$PREFIX/venv/bin/pip" -q install ihatemoney==7.2.1
  rm -rf "$PREFIX/template"; mkdir "$PREFIX/template"
  (with_app "$PREFIX/template") <<'E'
from datetime import date
from werkzeug.security import generate_password_hash
from ihatemoney.models import Bill, BillType, Person, Project, db
with app.test_request_context():
    project = Project(id='harbour-office', name='Harbour Office', password=generate_password_hash('sample-pass-123'),
                      contact_email='office@example.com', default_currency='EUR')
    people = {name: Person(name=name, project=project, weight=1) for name in ['Felix', 'Greta', 'Hugo', 'Lena', 'Nora', 'Omar']}
    db.session.add_all([project, *people.values()]); db.session.commit()
    for n, (what, payer, amount, owers) in enumerate([
        ('Coffee beans', 'Nora', 36, ''), ('Printer paper', 'Omar', 24.6, ''), ('Taxi to airport', 'Lena', 58, 'Lena Omar'),
        ('Team lunch', 'Felix', 132, ''), ('Birthday cake', 'Greta', 27.5, 'Felix Greta Lena Nora Omar'),
        ('Train tickets', 'Hugo', 94.2, 'Hugo Nora'), ('Desk plants', 'Nora', 45, ''), ('Parking fee', 'Omar', 12, 'Omar Felix'),
        ('Whiteboard pens', 'Lena', 9.9, ''), ('Pizza evening', 'Felix', 78, 'Felix Greta Hugo'),
        ('Hotel deposit', 'Greta', 210, 'Greta Lena'), ('Fruit basket', 'Hugo', 18.3, ''),
    ]):
        db.session.add(Bill(what=what, payer_id=people[payer].id, amount=amount, date=date(2025, 1 + n // 4, 3 + 2 * n),
                            owers=[people[name] for name in owers.split() or people], bill_type=BillType.EXPENSE.value,
                            external_link='', original_currency='EUR', project_default_currency='EUR'))
        db.session.commit()
E
  touch "$PREFIX/ready"
}

start_app() {
  cd "$1"; cp "$PREFIX/template/money.db" .
  with_app "$PWD" "$2" <<< "app.run('127.0.0.1', int(sys.argv[2]))"
}

records() {
  "$PREFIX/venv/bin/python" - "$1/money.db" <<'E'
import sqlite3, sys
db = sqlite3.connect(sys.argv[1], timeout=2)
owers = "SELECT group_concat(name) FROM (SELECT name FROM billowers JOIN person o ON o.id = person_id WHERE bill_id = b.id ORDER BY name)"
for kind, query in {
    'project': 'id, name, contact_email, default_currency, logging_preference FROM project',
    'person': "project_id, name, printf('%g', weight), iif(activated, 'active', 'inactive') FROM person",
    'bill': f"what, name, printf('%.2f', amount), original_currency, ({owers}), bill_type, external_link, date FROM bill b JOIN person p ON p.id = payer_id",
}.items():
    for row in db.execute('SELECT ' + query): print(kind, *('' if field is None else field for field in row), sep='|')
E
}

case "${1:-}" in
  install) install_app ;;
  start) start_app "${2:?DIR}" "${3:?PORT}" ;;
  records) records "${2:?DIR}" ;;
  *) echo "usage: $0 install | start DIR PORT | records DIR PORT" >&2; exit 2 ;;
esac

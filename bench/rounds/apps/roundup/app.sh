#!/usr/bin/env bash
# Roundup with its classic template, served under /tracker/. The login is admin / sample-pass-123.
set -euo pipefail
PREFIX="$HOME/.cache/surefoot-apps/roundup"; BIN="$PREFIX/venv/bin"

install_app() {
  [ ! -d "$PREFIX/template" ] || return 0
  python3 -m venv "$PREFIX/venv"; "$BIN/pip" -q install roundup==2.6.0
  cd "$PREFIX"; rm -rf seed
  # mail_debug sends notifications to a file. Every chore signs in afresh, so the login rate limit is off.
  "$BIN/roundup-admin" -i seed install classic sqlite \
    tracker_web=http://127.0.0.1/tracker/,mail_domain=example.test,mail_host=127.0.0.1,mail_debug=mail.log,web_login_attempts_min=0,web_use_browser_language=no,tracker_language=en >/dev/null
  "$BIN/roundup-admin" -i seed initialise sample-pass-123
  "$BIN/python" - <<'E'
from roundup import date, instance
db = instance.open('seed').open('admin')
for login, name, org, phone in [('nora', 'Nora Lind', 'Support', '555-0111'), ('norah', 'Norah Quill', 'Finance', '555-0126'),
        ('omar', 'Omar Reyl', 'Operations', '555-0134'), ('priya', 'Priya Venn', 'Engineering', '555-0147'),
        ('tomas', 'Tomas Brook', 'Engineering', '555-0152'), ('temp1', 'Summer Temp', 'Support', '555-0168'), ('temp2', 'Winter Temp', 'Support', '555-0179')]:
    db.user.create(username=login, realname=name, organisation=org, phone=phone, address=login + '@example.test', roles='User')
for word in 'billing hardware network printing security webiste email'.split(): db.keyword.create(name=word)
for title, priority, status, owner, words, notes in [
    ('Printer jams on floor 2', 'bug', 'in-progress', 'omar', 'hardware printing', ['Tray 3 jams on every duplex job.', 'New rollers are on order.']),
    ('Printer jams on floor 3', 'bug', 'unread', None, 'printing', ['It jams on envelopes only.']),
    ('VPN drops every hour', 'urgent', 'chatting', 'priya', 'network', ['The tunnel closes on the hour.', 'Buy cheap watches today!', 'It looks like the key renewal.']),
    ('Invoice totals are rounded down', 'critical', 'in-progress', 'tomas', 'billing', ['Totals lose a cent when tax applies.']),
    ('Invoice PDF lacks the logo', 'bug', 'testing', 'tomas', 'billing', ['The header is blank since the last release.']),
    ('Password reset mail is late', 'urgent', 'need-eg', 'nora', 'email security', ['It takes about twenty minutes.']),
    ('Add a dark theme', 'wish', 'deferred', None, 'webiste', ['Several customers have asked for one.']),
    ('Export orders as CSV', 'feature', 'unread', 'priya', 'webiste', ['Finance wants a monthly export.']),
    ('Guest wifi is slow', 'bug', 'chatting', 'omar', 'network', ['The lobby gets under 1 Mbit.']),
    ('Renew the shop certificate', 'urgent', 'unread', 'admin', 'security', ['It expires at the end of the month.']),
    ('Replace the lobby screen', 'feature', 'resolved', 'norah', 'hardware', ['The old one flickers.']),
]:
    messages = [db.msg.create(content=n, author=db.user.lookup(a), date=date.Date('.')) for n, a in zip(notes, ['nora', 'omar', 'priya'])]
    files = [db.file.create(name=n, type='text/plain', content='sample\n') for n in ['totals.txt', 'totals-old.txt'] if 'totals' in title]
    db.issue.create(title=title, priority=priority, status=status, assignedto=owner and db.user.lookup(owner), keyword=words.split(), messages=messages, files=files)
db.user.set('1', queries=[db.query.create(klass='issue', name=name, private_for='1', url='@columns=id,title,status,assignedto&@sort=id&@pagesize=50&' + query)
    for name, query in [('Billing work', '@filter=keyword&keyword=1'), ('Network work', '@filter=keyword&keyword=3'), ('Old network work', '@filter=keyword,status&keyword=3&status=8')]])
db.commit()
E
  rm -f mail.log; mv seed template
}

start_app() {
  mkdir -p "$1"; cd "$1"
  [ -z "$(ls -A)" ] || { echo "$1 is not empty" >&2; exit 1; }
  cp -r "$PREFIX/template/." .
  # Links and the check of a form's origin both use this address.
  sed -i "s|^web = .*|web = http://127.0.0.1:$2/tracker/|" config.ini
  # roundup-server will not run as root, so root hands over to nobody, who may be unable to read $HOME:
  # hence a copy of the package, and the system's Python.
  mkdir packages; cp -r "$PREFIX"/venv/lib/*/site-packages/roundup packages
  local user=(); [ "$(id -u)" != 0 ] || { chown -R nobody .; user=(-u nobody); }
  PYTHONPATH="$PWD/packages" exec /usr/bin/python3 -m roundup.scripts.roundup_server "${user[@]}" -n 127.0.0.1 -p "$2" tracker="$PWD"
}

records() {
  "$BIN/python" - "$1" <<'E'
import sys
from urllib.parse import unquote
from roundup import instance
db = instance.open(sys.argv[1]).open('admin')
def out(*fields): print('|'.join(' '.join(str(f or '').split()) for f in fields))
def each(kind): return map(kind.getnode, kind.list())
def names(kind, ids): return ','.join(sorted(kind.get(i, kind.labelprop()) or '' for i in ids if i))
for i in each(db.issue):
    out('issue', i.title, names(db.priority, [i.priority]), names(db.status, [i.status]), names(db.user, [i.assignedto]), names(db.keyword, i.keyword), names(db.issue, i.superseder))
    for n in i.nosy: out('nosy', i.title, db.user.get(n, 'username'))
    for n in i.messages: out('message', i.title, db.msg.get(n, 'content'))
    for n in i.files: out('file', i.title, db.file.get(n, 'name'), db.file.get(n, 'type'))
for u in each(db.user): out('user', u.username, u.realname, u.address, u.phone, u.organisation, u.roles, u.timezone, u.alternate_addresses)
out('password', 'admin', db.user.get('1', 'password'))
for k in each(db.keyword): out('keyword', k.name)
for kind in db.status, db.priority:
    for n in each(kind): out(kind.classname, n.name, n.order)
for q in each(db.query): out('query', q.name, 'private' if q.private_for else 'public', 'listed' if q.id in db.user.get('1', 'queries') else 'unlisted', unquote(q.url or ''))
E
}

case "${1:-}" in
  install) install_app ;;
  start) start_app "${2:?DIR}" "${3:?PORT}" ;;
  records) records "${2:?DIR}" ;;
  *) echo "usage: $0 install | start DIR PORT | records DIR PORT" >&2; exit 2 ;;
esac

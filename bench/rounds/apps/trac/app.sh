#!/usr/bin/env bash
# Trac. It has no sign-in form of its own, so every request is made the admin's. Data: DIR/env.
set -euo pipefail
PREFIX="$HOME/.cache/surefoot-apps/trac"
# A PATH and HOME of its own keep Trac from finding git, sendmail or anyone's settings.
alone() { RUN=(env -i PATH="$PREFIX/venv/bin" HOME="$1" TMPDIR="$1" LANG=C.UTF-8 TZ=UTC); }

install_app() {
  [ ! -e "$PREFIX/ready" ] || return 0
  python3 -m venv "$PREFIX/venv"
  # Trac imports pkg_resources, which newer setuptools leave out.
  "$PREFIX/venv/bin/pip" -q install Trac==1.6 Jinja2==3.1.6 'setuptools<80'
  rm -rf "$PREFIX/template"; alone "$PREFIX"
  "${RUN[@]}" trac-admin "$PREFIX/template" initenv 'Harbour Shop' sqlite:db/trac.db >/dev/null
  "${RUN[@]}" python - "$PREFIX/template" <<'E'
import sys
from datetime import datetime, timezone
from trac.env import Environment
from trac.perm import PermissionSystem
from trac.ticket.model import Component, Milestone, Ticket, Version
from trac.wiki.model import WikiPage
env = Environment(sys.argv[1])
# The stock logo setting names a file that does not exist.
env.config.set('header_logo', 'src', 'common/trac_banner.png'); env.config.save()
for table in 'component', 'milestone', 'version': env.db_transaction('DELETE FROM ' + table)
def add(kind, **fields):
    record = kind(env)
    for key, value in fields.items(): setattr(record, key, value)
    record.insert()
day = lambda *ymd: datetime(*ymd, 12, tzinfo=timezone.utc)
for name, owner in [('Checkout', 'nora'), ('Catalogue', 'omar'), ('Search', 'lena'), ('Mobile app', 'priya'), ('Mobile site', 'priya'), ('Legacy export', 'omar'), ('Legacy import', 'omar')]:
    add(Component, name=name, owner=owner)
for name, month in [('Spring release', 3), ('Spring hotfix', 4), ('Summer release', 6), ('Autumn release', 9), ('Design refresh', 11)]:
    add(Milestone, name=name, due=day(2035, month, 15), description='Work planned for the %s.' % name.lower())
for n, name in enumerate(['1.0', '1.1', '2.0', '2.0.1', '2.1']): add(Version, name=name, time=day(2024, 2 * n + 1, 10))
for n, (summary, kind, priority, component, milestone, owner, reporter, text) in enumerate([
    ('Card payment times out', 'defect', 'critical', 'Checkout', 'Spring release', 'nora', 'felix', 'The spinner runs for a minute and no order is made.'),
    ('Card payment is charged twice', 'defect', 'blocker', 'Checkout', 'Spring hotfix', 'nora', 'greta', 'Seen when the Pay button is pressed twice.'),
    ('Search ignores accents', 'defect', 'major', 'Search', 'Spring release', 'lena', 'omar', 'Looking for cafe does not find the accented name.'),
    ('Search suggestions are slow', 'enhancement', 'minor', 'Search', 'Summer release', 'lena', 'felix', 'They take three seconds to appear.'),
    ('Add size guide to product page', 'enhancement', 'major', 'Catalogue', 'Summer release', 'omar', 'greta', 'Customers return jackets that do not fit.'),
    ('Product photos look blurred', 'defect', 'minor', 'Catalogue', 'Spring release', 'omar', 'priya', 'Only on high density screens.'),
    ('App crashes on empty basket', 'defect', 'critical', 'Mobile app', 'Spring hotfix', 'priya', 'hugo', 'Remove the last item to see it.'),
    ('Menu overlaps the logo', 'defect', 'trivial', 'Mobile site', 'Summer release', 'priya', 'lena', 'On narrow screens.'),
    ('Update the returns policy', 'task', 'major', 'Catalogue', 'Autumn release', 'omar', 'nora', 'The period is now 30 days.'),
    ('Offer gift wrapping', 'enhancement', 'minor', 'Checkout', 'Autumn release', 'nora', 'greta', 'As an option in the basket.'),
    ('Voucher codes are case sensitive', 'defect', 'major', 'Checkout', 'Spring release', 'nora', 'ines', 'Lower case codes are refused.'),
]):
    ticket = Ticket(env)
    ticket.populate(dict(summary=summary, type=kind, priority=priority, component=component, milestone=milestone, owner=owner,
                         reporter=reporter, description=text, version='2.0', status='assigned' if n % 3 == 0 else 'new'))
    ticket.insert(day(2025, 1, 6 + n))
    if n == 0:
        ticket.save_changes('nora', 'I can reproduce this with a saved card.', day(2025, 1, 20))
        ticket.save_changes('felix', 'It happens with new cards as well.', day(2025, 1, 21))
for name, text in [
    ('WikiStart', '= Harbour Shop =\n\nNotes for the web shop team.\n\n * ReleaseChecklist\n * SupportRota\n * MeetingNotes\n * OldMeetingNotes\n * TracGuide'),
    ('ReleaseChecklist', '= Release checklist =\n\n * Run the tests\n * Back up the database\n * Tag the release'),
    ('SupportRota', '= Support rota =\n\n||= Day =||= Person =||\n|| Monday || nora ||\n|| Tuesday || omar ||\n|| Wednesday || lena ||\n|| Thursday || priya ||\n|| Friday || felix ||'),
    ('MeetingNotes', '= Meeting notes =\n\nCard payment faults come first.'),
    ('OldMeetingNotes', '= Old meeting notes =\n\nWe agreed to open a web shop.'),
]:
    page = WikiPage(env, name); page.text = text; page.save('nora', '')
for grant in [('admin', 'TRAC_ADMIN'), ('developers', 'MILESTONE_MODIFY'), ('developers', 'REPORT_CREATE'), ('nora', 'developers'), ('omar', 'developers'), ('lena', 'WIKI_DELETE'), ('priya', 'TICKET_ADMIN')]:
    PermissionSystem(env).grant_permission(*grant)
E
  touch "$PREFIX/ready"
}

start_app() {
  cd "$1"; cp -r "$PREFIX/template" env; mkdir home; alone "$PWD/home"
  exec "${RUN[@]}" python -W ignore - "$PWD/env" "$2" <<'E'
import sys
from trac.web.main import dispatch_request
from trac.web.standalone import TracHTTPServer
def app(environ, respond):
    environ.update({'trac.env_path': sys.argv[1], 'REMOTE_USER': 'admin'})
    return dispatch_request(environ, respond)
TracHTTPServer(('127.0.0.1', int(sys.argv[2])), app, None, [sys.argv[1]], use_http_11=True).serve_forever()
E
}

records() {
  "$PREFIX/venv/bin/python" - "$1/env" <<'E'
import configparser, sqlite3, sys
db = sqlite3.connect(sys.argv[1] + '/db/trac.db', timeout=2)
def show(*fields): print('|'.join(' '.join(str('' if f is None else f).split()) for f in fields))
day = lambda column: f"date(nullif({column}, 0) / 1000000, 'unixepoch')"
for kind, query in {
    'ticket': 'summary, status, resolution, type, priority, component, milestone, version, owner, reporter, keywords, cc, description FROM ticket',
    'comment': "summary, author, newvalue FROM ticket_change JOIN ticket ON id = ticket WHERE field = 'comment' AND newvalue != ''",
    'component': 'name, owner, description FROM component',
    'milestone': f"name, {day('due')}, iif(completed, 'completed', 'open'), description FROM milestone",
    'version': 'name, description FROM version',
    'enum': 'type, name, value, description FROM enum',
    'permission': 'username, action FROM permission',
    'report': 'title, description, length(query) FROM report',
    'attachment': 'type, id, filename FROM attachment',
    'repository': 'id, name, value FROM repository',
    # The bundled manual is long, so its pages are given by length.
    'wiki': "name, readonly, iif(author = 'trac', length(text), text) FROM wiki w WHERE version = (SELECT max(version) FROM wiki WHERE name = w.name)",
    'preference': "name, value FROM session_attribute WHERE name IN ('name', 'email', 'tz', 'dateinfo', 'lc_time', 'accesskeys', 'ui.hide_help', 'ui.use_symbols') AND value != ''",
    'subscription': 'class, adverb FROM notify_subscription',
}.items():
    for row in db.execute('SELECT ' + query): show(kind, *row)
ini = configparser.RawConfigParser(); ini.read(sys.argv[1] + '/conf/trac.ini')
for section in ini.sections():
    for key, value in ini.items(section): show('setting', section, key, value)
# All browsers share the admin's session, in which Trac keeps the last query, filters and pending notices.
with db: db.execute("DELETE FROM session_attribute WHERE name LIKE 'query%' OR name LIKE 'timeline.%' OR name LIKE 'chrome.%' OR name LIKE 'wiki_edit%'")
E
}

case "${1:-}" in
  install) install_app ;;
  start) start_app "${2:?DIR}" "${3:?PORT}" ;;
  records) records "${2:?DIR}" ;;
  *) echo "usage: $0 install | start DIR PORT | records DIR PORT" >&2; exit 2 ;;
esac

#!/usr/bin/env bash
# Syncthing's web interface, with devices that it has no way to find or dial. The login is admin / sample-pass-123.
set -euo pipefail
PREFIX="$HOME/.cache/surefoot-apps/syncthing"

install_app() {
  [ -x "$PREFIX/bin/syncthing" ] || micromamba create -y -q -p "$PREFIX" -c conda-forge syncthing=2.0.15
}

start_app() {
  mkdir -p "$1"; cd "$1"
  [ -z "$(ls -A)" ] || { echo "$1 is not empty" >&2; exit 1; }
  # Folder paths start with ~, which keeps them inside DIR and the same on every machine.
  mkdir home; export HOME="$PWD/home"
  "$PREFIX/bin/syncthing" generate --home "$PWD/state" --no-port-probing --gui-user admin --gui-password sample-pass-123
  cd home
  python3 - "$2" <<'E'
import base64, copy, hashlib, os, sys, xml.etree.ElementTree as X
tree = X.parse('../state/config.xml'); root = tree.getroot()
root.find('device').set('name', 'Front Desk'); root.find('gui/address').text = '127.0.0.1:' + sys.argv[1]
root.find('defaults/folder').set('path', '~')
options = root.find('options')
for note in options.findall('unackedNotificationID'): options.remove(note)
# The servers' addresses are blanked too, so that a wrong tick in Settings has none to call.
for key, value in dict(listenAddress='tcp://127.0.0.1:0', globalAnnounceEnabled='false', localAnnounceEnabled='false', relaysEnabled='false',
        natEnabled='false', stunKeepaliveStartS='0', urAccepted='-1', urSeen='3', autoUpgradeIntervalH='0', crashReportingEnabled='false', startBrowser='false',
        globalAnnounceServer='', stunServer='', urURL='', releasesURL='', crashReportingURL='').items():
    options.find(key).text = value
def add(kind, **attributes):
    node = copy.deepcopy(root.find('defaults/' + kind)); node.attrib.update(attributes); root.append(node); return node
ids = {}
for name in ['Backup Server', 'Nora Laptop', 'Nora Phone', 'Old Laptop', 'Studio Desktop', 'Warehouse Tablet']:
    # An ID may be given without its check digits. With discovery off, the default address "dynamic" leads nowhere.
    ids[name] = base64.b32encode(hashlib.sha256(name.encode()).digest()).decode().rstrip('=')
    add('device', id=ids[name], name=name)
for key, label, kind, files, shared in [
    ('acct-7k2mq', 'Accounts', 'sendreceive', 6, ['Backup Server', 'Nora Laptop']),
    ('arch-4d9xw', 'Accounts Archive', 'sendonly', 11, ['Backup Server']),
    ('dsgn-2p5ht', 'Design Files', 'sendreceive', 4, ['Studio Desktop', 'Nora Laptop']),
    ('manu-8c3vb', 'Manuals', 'sendonly', 7, ['Warehouse Tablet', 'Studio Desktop']),
    ('phot-5r6jn', 'Photos', 'sendreceive', 9, ['Nora Phone', 'Backup Server']),
    ('phot-9w1zs', 'Photos 2019', 'sendreceive', 5, ['Backup Server']),
    ('scan-3f7ly', 'Scans', 'sendreceive', 3, ['Nora Laptop', 'Old Laptop']),
]:
    folder = add('folder', id=key, label=label, path='~/' + label, type=kind)
    for name in shared: X.SubElement(folder, 'device', id=ids[name])
    os.makedirs(label + '/.stfolder')
    for n in range(files):
        with open(f'{label}/sample-{n + 1}.txt', 'w') as f: f.write('sample\n' * 300)
tree.write('../state/config.xml')
E
  # With no monitor, the server stays in this process group and stops with it.
  STMONITORED=yes exec "$PREFIX/bin/syncthing" serve --home "$(dirname "$PWD")/state" --no-browser --no-restart --no-upgrade --no-port-probing
}

records() {
  python3 - "$1" "$2" <<'E'
import http.client, json, os, sys, time, xml.etree.ElementTree as X
key = X.parse(sys.argv[1] + '/state/config.xml').findtext('gui/apikey')
def api(path, method='GET'):
    c = http.client.HTTPConnection('127.0.0.1', int(sys.argv[2])); c.request(method, '/rest/' + path, headers={'X-API-Key': key})
    return json.loads(c.getresponse().read() or '{}')
def out(*fields): print('|'.join(map(str, fields)))
def flat(value, path=''):
    if isinstance(value, dict): return {k: v for name in value for k, v in flat(value[name], f'{path}.{name}'.lstrip('.')).items()}
    return {path: ','.join(map(str, value)) if isinstance(value, list) else '' if value is None else str(value).lower() if isinstance(value, bool) else value}
def settings(kind, name, values, usual={}, skip=()):
    for k, v in flat(values).items():
        if k not in skip and v != usual.get(k): out(kind, name, k, v)
# Syncthing saves a change again 5 s later, which redraws open pages and folds their panels. The calls after one chore and before the next share that wait.
time.sleep(max(0, min(2.2, os.path.getmtime(sys.argv[1] + '/state/config.xml') + 5 - time.time())))
# Notices stay on the server until someone dismisses them.
api('system/error/clear', 'POST')
config, me = api('config'), api('system/status')['myID']
names = {d['deviceID']: d['name'] for d in config['devices']}; defaults = config['defaults']
# Devices and folders list only the settings that differ from the defaults.
for d in config['devices']:
    out('device', d['name'], 'self' if d['deviceID'] == me else d['deviceID'][:7])
    settings('device-setting', d['name'], d, flat(defaults['device']), ['deviceID', 'name'])
for f in config['folders']:
    out('folder', f['label'], f['id'], f['path'].replace(api('system/status')['tilde'], '~'))
    settings('folder-setting', f['label'], f, flat(defaults['folder']), ['id', 'label', 'path', 'devices'])
    for d in f['devices']:
        if d['deviceID'] != me: out('share', f['id'], names[d['deviceID']], 'encrypted' if d['encryptionPassword'] else 'plain')
    for line in api('db/ignores?folder=' + f['id']).get('ignore') or []:
        if line: out('ignore', f['label'], line)
defaults['folder']['devices'] = [names[d['deviceID']] for d in defaults['folder']['devices'] if d['deviceID'] != me]
for part in 'options', 'gui', 'ldap', 'defaults', 'remoteIgnoredDevices':
    settings('setting', part, config[part], skip=['urSeen', 'unackedNotificationIDs'])
E
}

case "${1:-}" in
  install) install_app ;;
  start) start_app "${2:?DIR}" "${3:?PORT}" ;;
  records) records "${2:?DIR}" "${3:?PORT}" ;;
  *) echo "usage: $0 install | start DIR PORT | records DIR PORT" >&2; exit 2 ;;
esac

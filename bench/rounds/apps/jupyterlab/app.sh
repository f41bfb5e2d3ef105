#!/usr/bin/env bash
# JupyterLab. Its login has only a password: sample-pass-123. Data: DIR/files, and settings in DIR/home.
set -euo pipefail
PREFIX="$HOME/.cache/surefoot-apps/jupyterlab"
PYTHON="$PREFIX/venv/bin/python"

install_app() {
  [ -x "$PREFIX/venv/bin/jupyter-lab" ] && return
  python3 -m venv "$PREFIX/venv"
  "$PYTHON" -m pip install -q jupyterlab==4.4.10 ipykernel==7.4.0 jupyter_client==8.10.0 jupyter_server==2.21.3
}

start_app() {
  cd "$1"; mkdir -p bin files home/.jupyter/lab/user-settings/@jupyterlab/apputils-extension
  echo '{"fetchNews": "false", "checkForUpdates": false}' > home/.jupyter/lab/user-settings/@jupyterlab/apputils-extension/notification.jupyterlab-settings
  cat > home/.jupyter/jupyter_server_config.py <<'E'
from jupyter_server.auth import passwd
from jupyter_client.provisioning import LocalProvisioner
import jupyter_client.launcher as launcher, subprocess
c.PasswordIdentityProvider.hashed_password = passwd('sample-pass-123')
c.ServerApp.update(ip='127.0.0.1', port_retries=0, open_browser=False, allow_root=True, root_dir='files')
# A terminal would be a shell on the host.
c.ServerApp.terminals_enabled = False
# One wrong click on Shut Down would end every later chore.
c.ServerApp.quit_button = False
c.ServerApp.jpserver_extensions = {'jupyter_lsp': False}
c.LabApp.update(news_url=None, extension_manager='readonly', check_for_updates_class='jupyterlab.NeverCheckForUpdate')
# Kernels talk through socket files, and stay in the server's process group so that they end with it.
c.KernelManager.transport = 'ipc'
launcher.Popen = lambda *args, **options: subprocess.Popen(*args, **{**options, 'start_new_session': False})
async def signal_kernel_only(self, signum):
    if self.process: self.process.send_signal(signum)
LocalProvisioner.send_signal = signal_kernel_only
E
  mkdir home/.jupyter/labconfig
  echo '{"disabledExtensions": {"@jupyterlab/extensionmanager-extension": true, "@jupyterlab/apputils-extension:announcements": true}}' > home/.jupyter/labconfig/page_config.json
  "$PYTHON" - <<'E'
import json, os, pathlib
def notebook(title, *code):
    cells = [dict(cell_type='markdown', source='# ' + title)]
    cells += [dict(cell_type='code', source=source, execution_count=None, outputs=[]) for source in code]
    return json.dumps(dict(nbformat=4, nbformat_minor=5, cells=[dict(cell, id=f'cell-{i}', metadata={}) for i, cell in enumerate(cells)],
        metadata=dict(kernelspec=dict(name='python3', display_name='Python 3 (ipykernel)', language='python'))))
for name, text in {
    'budget.ipynb': notebook('Budget', 'rent = 1200\npower = 185', 'print("Total cost:", rent + power)'),
    'sales-2024.ipynb': notebook('Sales 2024', 'units = [120, 135, 160]', 'sum(units)'),
    'sales-2025.ipynb': notebook('Sales 2025', 'units = [140, 150, 190]', 'print("debug")', 'sum(units)'),
    'README.md': '# Shop analysis\n\nMaintainer: Nora Lind\n\nFigures are updated monthly.\n',
    'notes.txt': 'Meeting notes\nRoom: Cedar 4\nNext review: 14 March\n',
    'notes-old.txt': 'Meeting notes\nRoom: Birch 2\n',
    'todo.txt': 'Check the March figures\nOrder labels\n',
    'cleanup.py': 'def tidy(name):\n    return name.strip().title()\n',
    'data/customers.csv': 'name,city\nAcme,Leeds\nAcme Holdings,York\nBirch Ltd,Bath\n',
    'data/orders.csv': 'order,total\n1001,40\n1002,75\n',
    'data/orders-old.csv': 'order,total\n900,12\n',
    'data/products.csv': 'product,price\nMug,8\nTeapot,24\n',
    'data/suppliers.csv': 'supplier,city\nClayworks,Stoke\n',
    'reports/draft.md': '# Third quarter\n',
    'reports/q1-report.md': '# First quarter\n',
    'reports/q2-report.md': '# Second quarter\n',
    'reports/summary.txt': 'Sales rose by a tenth.\n',
    'reports/template.md': '# Title\n',
    'archive/plan-2023.txt': 'Open a second shop.\n',
    **{f'scratch/{name}.txt': name + '\n' for name in ['ideas', 'keep', 'tmp-1', 'tmp-2', 'tmp-10']},
}.items():
    path = pathlib.Path('files', name); path.parent.mkdir(exist_ok=True); path.write_text(text)
# Old dates keep the Modified column from changing during a run.
for path in pathlib.Path('files').rglob('*'): os.utime(path, (1741000000, 1741000000))
E
  # Socket paths are limited to 107 bytes, so they are reached by a short route however long DIR is.
  exec env -i HOME="$PWD/home" PATH="$PWD/bin" TMPDIR="$PWD/home" JUPYTER_RUNTIME_DIR="/proc/$$/cwd/run" LANG=C.UTF-8 "$PYTHON" -m jupyterlab --port "$2"
}

records() {
  "$PYTHON" - "$1" "$2" <<'E'
import http.cookiejar, json, json5, pathlib, sys, urllib.request as web
root, origin = pathlib.Path(sys.argv[1]), 'http://127.0.0.1:' + sys.argv[2]
def show(*fields): print('|'.join(str(field).strip().replace('\n', ' / ') for field in fields))
for path in sorted((root / 'files').rglob('*')):
    name = path.relative_to(root / 'files')
    if any(part.startswith('.') for part in name.parts): continue
    if path.is_dir(): show('folder', name)
    elif path.suffix == '.ipynb':
        show('notebook', name)
        for cell in json.loads(path.read_text() or '{}').get('cells', []): show('cell', name, cell['cell_type'], ''.join(cell['source']))
    else: show('file', name, path.read_text(errors='replace'))
# The settings editor writes out defaults too, so only what differs from them is shown.
schemas = pathlib.Path(sys.prefix, 'share/jupyter/lab/schemas/@jupyterlab')
for path in sorted(root.glob('home/.jupyter/lab/user-settings/@jupyterlab/*/*')):
    known = json.loads((schemas / path.parent.name / (path.stem + '.json')).read_text()).get('properties', {})
    for key, value in json5.loads(path.read_text()).items():
        if value != known.get(key, {}).get('default'): show('setting', path.parent.name.removesuffix('-extension'), key, json.dumps(value))

# The server remembers open tabs, the current folder and kernels, which the next browser must not inherit.
for path in root.glob('home/.jupyter/lab/workspaces/*'): path.unlink()
jar = http.cookiejar.CookieJar(); client = web.build_opener(web.ProxyHandler({}), web.HTTPCookieProcessor(jar))
client.open(origin + '/login')
def call(path, method, data=None):
    return client.open(web.Request(origin + path, data, {'X-XSRFToken': next(c.value for c in jar if c.name == '_xsrf')}, method=method))
call('/login?next=/api/status', 'POST', b'password=sample-pass-123')
for session in json.load(call('/api/sessions', 'GET')): call('/api/sessions/' + session['id'], 'DELETE')
E
}

case "${1:-}" in
  install) install_app ;;
  start) start_app "${2:?DIR}" "${3:?PORT}" ;;
  records) records "${2:?DIR}" "${3:?PORT}" ;;
  *) echo "usage: $0 install | start DIR PORT | records DIR PORT" >&2; exit 2 ;;
esac

#!/usr/bin/env bash
# SPIP 4.4 on SQLite. Private area at /ecrire/: admin / sample-pass-123. Data: DIR/www/config/bases/spip.sqlite.
set -euo pipefail
PREFIX="$HOME/.cache/surefoot-apps/spip"
PHP=$(command -v php || true)

# Runs PHP in DIR/www, with no other program in reach and no means of opening a connection.
run_php() {
  cd "$1/www"; mkdir -p ../home ../bin
  exec env -i HOME="$1/home" PATH="$1/bin" TMPDIR="$1/home" "$PHP" -d opcache.enable_cli=1 -d allow_url_fopen=0 -d display_errors=0 \
    -d disable_functions=fsockopen,stream_socket_client,curl_init,mail,exec -d include_path=".:$PREFIX/root/usr/share/php" "${@:2}"
}

unpack() {
  # Debian 12 has no spip, so it comes from Debian 13 through a private package list, and is unpacked rather than installed.
  mkdir -p "$PREFIX/apt/lists/partial"; cd "$PREFIX/apt"
  apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sort -u |
    sed -n '1s#.*#deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] & trixie main#p' > sources.list
  local apt=(apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=- -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD")
  "${apt[@]}" update
  # Debian keeps only the latest patch release.
  "${apt[@]}" download 'spip=4.4.*' fonts-dustin libjs-{jquery,jquery-form,jquery-jstree,mediaelement,prefix-free,twitter-bootstrap-datepicker} node-js-cookie \
    php-{algo26-idna-convert,jakeasmith-http-build-url,getid3,psr-container} php-symfony-{dependency-injection,deprecation-contracts,filesystem,service-contracts,var-exporter}
  for deb in *.deb; do dpkg -x "$deb" ../root; done
  cd "$PREFIX"; rm -r apt
  rm root/usr/share/spip/{IMG,local,plugins,sites,themes,config/*.php}
  grep -rlZ "'/usr/share/" root/usr/share/{php,spip/vendor} | xargs -0 sed -i "s#'/usr/share/php/#'#; s#'/usr/share/spip/'#getenv('HOME') . '/../www'#"
}

install_app() {
  [ ! -e "$PREFIX/ready" ] || return 0
  local sudo=; [ "$(id -u)" = 0 ] || sudo=sudo
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=300 php-cli php-sqlite3 php-xml php-mbstring php-zip
  PHP=$(command -v php)
  [ -d "$PREFIX/root" ] || unpack
  local t="$PREFIX/template"; rm -rf "$t"; mkdir -p "$t"
  cp -rL "$PREFIX/root/usr/share/spip" "$t/www"; mkdir -p "$t"/www/{IMG,local,tmp,config/bases}
  cat > "$t/www/config/mes_options.php" <<'E'
<?php
// Debian 13's build uses this one function of PHP 8.4.
if (!function_exists('array_any')) { function array_any($list, $test) { return (bool) array_filter($list, $test, ARRAY_FILTER_USE_BOTH); } }
// The job queue would check for updates and send mail.
define('_DEBUG_BLOCK_QUEUE', true);
// Stand-ins for the disabled functions, so that a call fails quietly.
function fsockopen() { return false; }
function stream_socket_client() { return false; }
function mail() { return true; }
E
  cat > "$t/www/seed.php" <<'E'
<?php
chdir('ecrire'); define('_ESPACE_PRIVE', true);
require '../vendor/autoload.php'; require 'inc_version.php';
foreach (['base/abstract_sql', 'inc/filtres', 'inc/rubriques', 'auth/spip'] as $file) include_spip($file);
foreach (['nom_site' => 'Riverside Community Centre', 'langue_site' => 'en', 'articles_soustitre' => 'oui', 'articles_chapeau' => 'oui', 'articles_mots' => 'oui',
  'config_precise_groupes' => 'non'] as $name => $value) ecrire_meta($name, $value);
// The first-visit tips are for a new site, which this is not.
ecrire_meta('compagnon', serialize(['config' => ['activer' => 'non']]));
foreach ([['Nora Lind', '0minirezo'], ['Omar Reyes', '1comite'], ['Omar Reyna', '1comite'], ['Priya Vale', '1comite'], ['Lena Marsh', '1comite'], ['Tom Alder', '1comite']] as [$name, $status]) {
  $login = strtolower(strtr($name, ' ', '.'));
  $id = sql_insertq('spip_auteurs', ['nom' => $name, 'login' => $login, 'email' => "$login@example.test", 'statut' => $status]);
  auth_spip_modifier_pass($login, 'sample-pass-123', $id);
}
foreach ([['News', 0], ['Events', 0], ['Courses', 0], ['About us', 0], ['Archive', 0], ['Evening courses', 3], ['Events 2024', 5]] as $i => [$title, $parent])
  sql_insertq('spip_rubriques', ['titre' => $title, 'id_parent' => $parent, 'id_secteur' => $parent ?: $i + 1, 'profondeur' => $parent ? 1 : 0, 'lang' => 'en']);
foreach (['Audience' => ['Adults', 'Children', 'Families', 'Seniors', 'Young adults'], 'Topic' => ['Crafts', 'Garden', 'Gardening', 'Music', 'Sport']] as $group => $words) {
  $id = sql_insertq('spip_groupes_mots', ['titre' => $group, 'tables_liees' => 'articles', 'minirezo' => 'oui', 'comite' => 'oui', 'forum' => 'non', 'unseul' => 'non', 'obligatoire' => 'non']);
  foreach ($words as $word) sql_insertq('spip_mots', ['titre' => $word, 'id_groupe' => $id, 'type' => $group]);
}
foreach ([
  ['New roof for the main hall', 1, 'publie', 2, 0, 'Work starts in May and takes six weeks.'],
  ['Cafe reopens', 1, 'publie', 3, 3, 'The cafe is open again from Monday.'],
  ['Volunteers wanted', 1, 'prop', 5, 1, 'We need help at the front desk.'],
  ['Car park closure', 1, 'publie', 4, 0, 'The car park is closed for resurfacing.'],
  ['Annual report', 1, 'prepa', 1, 0, 'Membership grew by a tenth.'],
  ['Spring fair', 2, 'publie', 2, 3, 'Stalls, games and a plant swap.'],
  ['Spring fair stallholders', 2, 'prop', 6, 7, 'Tables can be set up from eight.'],
  ['Summer concert', 2, 'publie', 3, 9, 'The choir sings on the lawn.'],
  ['Quiz night', 2, 'publie', 7, 1, 'Teams of up to six.'],
  ['Winter market', 2, 'publie', 5, 6, 'Gifts from local makers.'],
  ['Pottery for beginners', 3, 'publie', 6, 6, 'Ten weekly lessons. Clay is provided.'],
  ['Pottery for improvers', 3, 'prop', 6, 6, 'Wheel work and glazing.'],
  ['Opening hours', 4, 'publie', 1, 0, 'We open at 9:30 on weekdays.'],
  ['Room hire', 4, 'publie', 2, 0, 'Three rooms can be hired by the hour.'],
  ['Test page', 4, 'prepa', 1, 0, 'Only trying the editor.'],
] as $i => [$title, $section, $status, $author, $word, $text]) {
  $id = sql_insertq('spip_articles', ['titre' => $title, 'id_rubrique' => $section, 'id_secteur' => $section, 'statut' => $status, 'texte' => $text, 'lang' => 'en',
    'langue_choisie' => 'non', 'accepter_forum' => 'pos', 'date' => sprintf('2025-03-%02d 10:00:00', $i + 3)]);
  sql_insertq('spip_auteurs_liens', ['id_auteur' => $author, 'objet' => 'article', 'id_objet' => $id]);
  if ($word) sql_insertq('spip_mots_liens', ['id_mot' => $word, 'objet' => 'article', 'id_objet' => $id]);
}
foreach ([['Is there parking?', 6, 'Mia', 'prop'], ['Cheap watches', 6, 'Deals', 'prop'], ['Lovely evening', 8, 'Ben', 'publie'], ['Are dogs allowed?', 10, 'Ivy', 'prop'], ['Great coffee', 2, 'Sam', 'publie']] as $i => [$title, $article, $name, $status])
  sql_insertq('spip_forum', ['titre' => $title, 'texte' => "$title - $name", 'objet' => 'article', 'id_objet' => $article, 'id_thread' => $i + 1, 'auteur' => $name,
    'statut' => $status, 'date_heure' => "2025-04-1$i 12:00:00", 'date_thread' => "2025-04-1$i 12:00:00"]);
sql_updateq('spip_auteurs', ['lang' => 'en']);
calculer_rubriques();
echo 'seeded';
E
  # SPIP is set up through its web installer, on a spare port.
  local spare; spare=${SETUP_PORT:-$(php -r 'echo explode(":", stream_socket_get_name(stream_socket_server("tcp://127.0.0.1:0"), false))[1];')}
  run_php "$t" -S "127.0.0.1:$spare" 2> "$t/log" & trap "kill $!" EXIT
  get() { curl -fsSL --noproxy '*' --retry 5 --retry-connrefused -b "$t/jar" -c "$t/jar" -b spip_lang_ecrire=en -H 'Accept-Language: en' "http://127.0.0.1:$spare/$1" "${@:2}"; }
  local step
  for step in 'chmod' '2&chmod=511' '3&chmod=511&choix_db=new_spip&table_new=spip&tprefix=spip' \
    '3b&nom=Site+Admin&email=admin@example.test&login=admin&pass=sample-pass-123&pass_verif=sample-pass-123' 4 fin; do
    get 'ecrire/?exec=install' -d "exec=install&server_db=sqlite3&adresse_db=localhost&etape=$step" > "$t/page"
  done
  get seed.php | grep seeded
  rm -rf "$t"/www/{seed.php,tmp/cache,tmp/sessions,tmp/meta_cache.php,local/*}
  touch "$PREFIX/ready"
}

start_app() {
  local dir; dir=$(cd "$1" && pwd)
  cp -a "$PREFIX/template/www" "$dir/"
  php -r '(new SQLite3($argv[1]))->exec("UPDATE spip_meta SET valeur = \"$argv[2]\" WHERE nom = \"adresse_site\"");' "$dir/www/config/bases/spip.sqlite" "http://127.0.0.1:$2"
  run_php "$dir" -q -S "127.0.0.1:$2"
}

records() {
  php -- "$1/www/config/bases/spip.sqlite" <<'E'
<?php
$db = new SQLite3($argv[1]); $db->busyTimeout(2000);
foreach ([
  "'article', a.titre, r.titre, a.statut, soustitre, chapo, a.texte, accepter_forum, virtuel FROM spip_articles a LEFT JOIN spip_rubriques r USING (id_rubrique)",
  "'section', r.titre, p.titre, r.texte FROM spip_rubriques r LEFT JOIN spip_rubriques p ON p.id_rubrique = r.id_parent",
  "'author', nom, email, login, statut, webmestre, bio, nom_site, url_site, pgp, lang FROM spip_auteurs",
  "'byline', coalesce(a.titre, objet || id_objet), nom FROM spip_auteurs_liens JOIN spip_auteurs USING (id_auteur) LEFT JOIN spip_articles a ON objet = 'article' AND id_article = id_objet",
  "'group', titre, descriptif, texte, tables_liees, unseul, obligatoire FROM spip_groupes_mots",
  "'keyword', m.titre, g.titre, m.descriptif, m.texte FROM spip_mots m LEFT JOIN spip_groupes_mots g USING (id_groupe)",
  "'tag', a.titre, m.titre FROM spip_mots_liens JOIN spip_mots m USING (id_mot) LEFT JOIN spip_articles a ON id_article = id_objet",
  "'comment', f.titre, a.titre, auteur, f.statut, f.texte FROM spip_forum f LEFT JOIN spip_articles a ON id_article = id_objet",
  "'document', fichier, titre FROM spip_documents",
  "'setting', nom, valeur FROM spip_meta WHERE nom IN ('nom_site', 'slogan_site', 'descriptif_site', 'email_webmaster', 'langue_site', 'post_dates', 'accepter_inscriptions', 'accepter_visiteurs', 'config_precise_groupes', 'objets_versions', 'preview')
    OR nom GLOB 'articles_*' OR nom GLOB 'rubriques_*' OR nom GLOB 'activer_*' OR nom GLOB 'forum*' OR nom GLOB 'documents_*'",
] as $query) for ($rows = $db->query("SELECT $query"); $row = $rows->fetchArray(SQLITE3_NUM);) echo preg_replace('/\s+/', ' ', implode('|', $row)), "\n";
E
}

case "${1:-}" in
  install) install_app ;;
  start) start_app "${2:?DIR}" "${3:?PORT}" ;;
  records) records "${2:?DIR}" ;;
  *) echo "usage: $0 install | start DIR PORT | records DIR PORT" >&2; exit 2 ;;
esac

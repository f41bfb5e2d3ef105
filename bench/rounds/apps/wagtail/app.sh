#!/usr/bin/env bash
# Wagtail's admin, on the project that `wagtail start` makes, with two page types and a snippet added. Data: DIR/db.sqlite3.
set -euo pipefail
PREFIX="$HOME/.cache/surefoot-apps/wagtail"
export PATH="$PREFIX/venv/bin:$PATH"

install_app() {
  [ ! -e "$PREFIX/ready" ] || return 0
  python3 -m venv "$PREFIX/venv"; pip install -q wagtail==8.1.1
  rm -rf "$PREFIX/template"; mkdir "$PREFIX/template"; cd "$PREFIX/template"
  wagtail start garden .
  # Gravatar and the update check would both call out from the browser.
  cat > garden/settings/local.py <<'E'
WAGTAIL_SITE_NAME = 'Riverside Gardens'
WAGTAIL_ENABLE_UPDATE_CHECK = False
WAGTAIL_GRAVATAR_PROVIDER_URL = None
E
  cat >> home/models.py <<'E'


from wagtail.fields import RichTextField
from wagtail.snippets.models import register_snippet
from wagtail.snippets.views.snippets import SnippetViewSet

class Author(models.Model):
    name = models.CharField(max_length=100)
    job_title = models.CharField(max_length=100, blank=True)
    email = models.EmailField(blank=True)
    panels = ['name', 'job_title', 'email']
    class Meta: ordering = ['name']
    def __str__(self): return self.name

@register_snippet
class Authors(SnippetViewSet):
    model = Author
    list_display = ['name', 'job_title', 'email']

class StandardPage(Page):
    template = 'base.html'
    body = RichTextField(blank=True)
    content_panels = Page.content_panels + ['body']

class ArticlePage(Page):
    template = 'base.html'
    intro = models.CharField(max_length=250, blank=True)
    author = models.ForeignKey(Author, null=True, blank=True, on_delete=models.SET_NULL)
    body = RichTextField(blank=True)
    content_panels = Page.content_panels + ['intro', 'author', 'body']
E
  python manage.py makemigrations -v0 home; python manage.py migrate -v0
  python manage.py shell -v0 <<'E'
import io, PIL.Image
from django.contrib.auth.models import Group, User
from django.core.files.base import ContentFile
from django.core.files.images import ImageFile
from wagtail.contrib.redirects.models import Redirect
from wagtail.documents.models import Document
from wagtail.images.models import Image
from wagtail.models import Collection
from home.models import *
admin = User.objects.create_superuser('admin', 'admin@example.test', 'sample-pass-123')
authors = []
for name, job, group in [('Nora Quill', 'Head gardener', 'Moderators'), ('Nora Quinlan', 'Volunteer lead', 'Editors'), ('Omar Fenwick', 'Beekeeper', 'Editors'),
        ('Lena Marsh', 'Education officer', 'Editors'), ('Tom Alder', 'Arborist', 'Moderators'), ('Priya Holt', 'Cafe manager', 'Editors')]:
    first, last = name.split(); login = (first[0] + last).lower()
    authors.append(Author.objects.create(name=name, job_title=job, email=login + '@example.test'))
    User.objects.create_user(login, login + '@example.test', first_name=first, last_name=last).groups.add(Group.objects.get(name=group))
def add(parent, page, live=True):
    page.live, page.owner, page.body = False, admin, '<p>More details are available at the gate.</p>'
    parent.add_child(instance=page); revision = page.save_revision(user=admin, log_action=True)
    if live: revision.publish(user=admin)
    return page
home = HomePage.objects.get()
news, *_ = [add(home, StandardPage(title=t)) for t in ['News', 'About us', 'Opening hours', 'Membership', 'Membership offers', 'Venue hire']]
for i, (title, intro) in enumerate([('Spring plant sale', 'Seedlings from two pounds'), ('Spring plant sale results', 'Thank you for coming'),
        ('Autumn plant sale', 'Bulbs and shrubs'), ('New beehives arrive', 'Four hives by the orchard'), ('Pond closed for repairs', 'Use the east path'),
        ('Winter lights trail', 'Every evening in December'), ('Summer picnic', 'Bring a blanket'), ('Summer picnic menu', 'Order ahead')]):
    add(news, ArticlePage(title=title, intro=intro, author=authors[i % 6]), live=i < 6)
for name in ['Events', 'Events archive', 'Plants', 'Policies', 'Press']: Collection.get_first_root_node().add_child(name=name)
for title, colour in [('Rose garden', 'pink'), ('Rose arch', 'crimson'), ('Lily pond', 'teal'), ('Orchard', 'olive'), ('Glasshouse', 'skyblue'), ('Main gate', 'gray')]:
    data = io.BytesIO(); PIL.Image.new('RGB', (640, 480), colour).save(data, 'PNG')
    Image.objects.create(title=title, file=ImageFile(data, name=title + '.png'))
for title, name in [('Price list', 'prices-v4'), ('Price list for schools', 'schools-v2'), ('Volunteer handbook', 'handbook'), ('Volunteer rota', 'rota'), ('Dog policy', 'dogs'), ('Site map', 'map')]:
    Document.objects.create(title=title, file=ContentFile(b'Sample text\n', name=name + '.txt'))
for old, new in [('/tickets', 'book'), ('/tickets-old', 'archive'), ('/shop', 'store'), ('/jobs', 'careers'), ('/donate', 'give'), ('/cafe', 'menu')]:
    Redirect.objects.create(old_path=old, redirect_link='https://example.test/' + new)
E
  python manage.py update_index -v0
  touch "$PREFIX/ready"
}

start_app() {
  cp -r "$PREFIX/template/." "$1"; cd "$1"
  exec python manage.py runserver --noreload "127.0.0.1:$2"
}

records() {
  python3 - "$1/db.sqlite3" <<'E'
import re, sqlite3, sys
db = sqlite3.connect(sys.argv[1], timeout=3)
# A page's line holds its stored content; "draft" lines hold edits that are saved but not yet published.
for query in """
'page', p.title, up.title, iif(p.live, 'live', 'draft'), a.intro, w.name, coalesce(a.body, s.body), p.slug, p.seo_title, p.search_description, p.show_in_menus, p.locked from wagtailcore_page p left join wagtailcore_page up on up.path = substr(p.path, 1, length(p.path) - 4) left join home_articlepage a on a.page_ptr_id = p.id left join home_standardpage s on s.page_ptr_id = p.id left join home_author w on w.id = a.author_id
'draft', p.title, json_extract(r.content, '$.title', '$.intro', '$.author', '$.body', '$.slug', '$.seo_title', '$.search_description', '$.show_in_menus') from wagtailcore_page p join wagtailcore_revision r on r.id = p.latest_revision_id where p.live and p.has_unpublished_changes
'privacy', page_id, restriction_type from wagtailcore_pageviewrestriction
'comment', page_id, text from wagtailcore_comment
'author', name, job_title, email from home_author
'image', i.title, c.name, description, focal_point_x from wagtailimages_image i join wagtailcore_collection c on c.id = collection_id
'document', d.title, c.name, file from wagtaildocs_document d join wagtailcore_collection c on c.id = collection_id
'tag', coalesce(i.title, d.title), t.name from taggit_taggeditem x join taggit_tag t on t.id = tag_id join django_content_type c on c.id = content_type_id left join wagtailimages_image i on model = 'image' and i.id = object_id left join wagtaildocs_document d on model = 'document' and d.id = object_id
'collection', c.name, up.name from wagtailcore_collection c left join wagtailcore_collection up on up.path = substr(c.path, 1, length(c.path) - 4)
'redirect', old_path, redirect_link, p.title, iif(is_permanent, 'permanent', 'temporary'), site_id from wagtailredirects_redirect left join wagtailcore_page p on p.id = redirect_page_id
'user', username, first_name, last_name, email, iif(is_active, 'active', 'inactive'), iif(is_superuser, 'administrator', 'ordinary') from auth_user
'role', username, name from auth_user_groups join auth_user u on u.id = user_id join auth_group g on g.id = group_id
'group', name, (select count(*) from auth_group_permissions where group_id = g.id) from auth_group g
'site', hostname, port, site_name, root_page_id from wagtailcore_site
'workflow', name, active from wagtailcore_workflow
'moderation', object_id, status from wagtailcore_workflowstate
""".strip().split('\n'):
    for row in db.execute('select ' + query):
        print('|'.join(re.sub(r'<[^>]*>|\n', '', '' if v is None else str(v)) for v in row))
E
}

case "${1:-}" in
  install) install_app ;;
  start) start_app "${2:?DIR}" "${3:?PORT}" ;;
  records) records "${2:?DIR}" ;;
  *) echo "usage: $0 install | start DIR PORT | records DIR PORT" >&2; exit 2 ;;
esac

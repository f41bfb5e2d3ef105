# Model-written from screenshots, before any run. Keep the wording as it is.
path: /admin/login/
login:
  - enter: { username: admin, password: "${password}" }
  - sign in
chores:
  author-email:
    facts: { author: Nora Quinlan }
    steps:
      - go to Snippets
      - open Authors
      - read: { what: "the email of ${author}", into: answer }
    answer: '^nquinlan@example\.test$'
  article-intro:
    steps:
      - search for beehives
      - open New beehives arrive
      - read: { what: the intro, into: answer }
    answer: "^Four hives by the orchard$"
  list-documents:
    steps:
      - open Documents in the sidebar
      - extract: { what: the documents, into: answer, fields: [Title, File] }
    answer: '^\[[^{]*\{[^{]*Dog policy[^{]*dogs\.txt[^{]*\{[^{]*prices-v4\.txt[^{]*\{[^{]*schools-v2\.txt[^{]*\{[^{]*map\.txt[^{]*\{[^{]*handbook\.txt[^{]*\{[^{]*Volunteer rota[^{]*rota\.txt[^{]*$'
  add-author:
    facts: { name: Ivy Birch, email: ibirch@example.test }
    steps:
      - click Snippets
      - open the Authors list
      - click Add author
      - enter: { name: "${name}", job title: Seed librarian, email: "${email}" }
      - save
    adds: ["author|{name}|Seed librarian|{email}"]
  publish-article:
    facts: { title: Apple day, author: Lena Marsh }
    steps:
      - open Pages in the sidebar
      - click Home
      - click the arrow at the end of the News row
      - click the plus next to the News heading to add a page
      - pick Article page
      - enter: { page title: "${title}", intro: Tastings in the orchard }
      - click Choose author
      - pick ${author}
      - click the arrow next to Save draft
      - click Publish
    adds: ["page|{title}|News|live|Tastings in the orchard|{author}||*|||0|0"]
  add-redirect:
    steps:
      - go to Settings > Redirects
      - click Add redirect
      - enter: { Redirect from: /gifts, Redirect to any URL: "https://example.test/vouchers" }
      - untick Permanent
      - create the redirect
    adds: ["redirect|/gifts|https://example.test/vouchers||temporary|"]
  add-user:
    facts: { login: rthorn, email: rthorn@example.test }
    steps:
      - go to Settings > Users
      - click Add a user
      - enter:
          {
            username: "${login}",
            email: "${email}",
            first name: Rowan,
            last name: Thorn,
            password: "${password}",
            password confirmation: "${password}",
          }
      - open the Roles tab
      - tick Editors
      - click Create
    adds: ["user|{login}|Rowan|Thorn|{email}|active|ordinary", "role|{login}|Editors"]
  search-description:
    facts: { page: Venue hire, text: Hire the glasshouse for weddings }
    steps:
      - go to Pages > Home
      - open the ${page} page
      - switch to the Promote tab
      - enter: { meta description: "${text}" }
      - tick Show in menus
      - open the menu beside Save draft
      - publish the page
    adds: ["page|{page}|Home|live|||More details are available at the gate.|venue-hire||{text}|1|0"]
    removes: ["page|{page}|Home|live|*|0|0"]
  unpublish-article:
    facts: { article: Spring plant sale }
    steps:
      - search for plant sale
      - open the three-dot menu for ${article}
      - click Unpublish
      - click "Yes, unpublish it"
    adds: ["page|{article}|News|draft|Seedlings from two pounds|Nora Quill|*"]
    removes: ["page|{article}|News|live|*"]
  file-images:
    steps:
      - go to Images
      - tick the Rose garden image
      - tick the Rose arch image
      - click Add to collection
      - choose: { what: collection, option: Plants }
      - click "Yes, add"
    adds: ["image|Rose garden|Plants||", "image|Rose arch|Plants||"]
    removes: ["image|Rose garden|Root|*", "image|Rose arch|Root|*"]
  promote-user:
    facts: { person: Omar Fenwick }
    steps:
      - open Settings
      - click Users
      - open ${person}
      - go to the Roles tab
      - tick Moderators
      - untick Editors
      - save the user
    adds: ["role|ofenwick|Moderators"]
    removes: ["role|ofenwick|Editors"]
  delete-draft:
    facts: { page: Summer picnic }
    steps:
      - search for picnic
      - click the three dots on the ${page} row
      - choose Delete
    removes: ["page|{page}|*"]
  delete-redirect:
    facts: { from: /tickets-old }
    steps:
      - go to Settings > Redirects
      - open the redirect from ${from}
      - open the three-dot menu at the top
      - click Delete
      - confirm with "Yes, delete"
    removes: ["redirect|{from}|*"]

# Model-written from screenshots, before any run. Keep the wording as it is.
path: /ecrire/
login:
  - enter: { login: admin, password: "${password}" }
  - log in
chores:
  find-email:
    facts: { author: Omar Reyna }
    steps:
      - hover over Edit
      - click Authors in the menu
      - read: { what: "the email of ${author}", into: answer }
    answer: '^omar\.reyna@example\.test$'
  find-publication-date:
    facts: { article: Spring fair }
    steps:
      - search for fair
      - open ${article}
      - read: { what: the date it was published on, into: answer }
    answer: '(^|\D)8 (March|MARCH) 2025'
  list-articles:
    steps:
      - hover over Edit and click Articles
      - extract: { what: the articles, into: answer, fields: [Title, Author] }
    answer: "^(?=.*Test page)(?=.*Quiz night[^}]*Tom Alder)(?=.*Spring fair stallholders)(?=.*Car park closure[^}]*Omar Reyna)(?=.*New roof for the main hall)"
  write-article:
    facts: { title: Library corner opens }
    steps:
      - open the News section
      - write a new article
      - enter: { Title: "${title}", Subtitle: Books to borrow, Text: Bring a book and take a book. }
      - save
    adds: ["article|{title}|News|prepa|Books to borrow||Bring a book and take a book.|*", "byline|{title}|Site Admin"]
  create-subsection:
    facts: { section: Weekend courses }
    steps:
      - go to Edit > Sections
      - open Courses
      - create a subsection
      - enter: { Title: "${section}" }
      - click Save
    adds: ["section|{section}|Courses|"]
  add-author:
    facts: { name: Ada Finch, email: ada.finch@example.test }
    steps:
      - hover over Create in the top bar
      - click Author
      - enter: { Signature: "${name}", E-mail address: "${email}", "Who is the author?": Runs the choir. }
      - save the author
    adds: ["author|{name}|{email}|*|1comite|non|Runs the choir.|*"]
  add-keyword:
    facts: { keyword: Theatre }
    steps:
      - go to Edit > Keywords
      - in the Topic group, click Create a new keyword
      - enter: { Keyword name or title: "${keyword}" }
      - save
    adds: ["keyword|{keyword}|Topic||"]
  publish-article:
    facts: { article: Volunteers wanted }
    steps:
      - open ${article}
      - click Change next to Status
      - select published online
      - click the Change button beside Cancel
    adds: ["article|{article}|News|publie|||We need help at the front desk.|pos|"]
    removes: ["article|{article}|News|prop|*"]
  tag-article:
    facts: { article: Car park closure }
    steps:
      - go to Edit > Articles
      - open the article ${article}
      - add a keyword
      - choose: { what: Audience, option: Seniors }
      - click Add
    adds: ["tag|{article}|Seniors"]
  approve-comments:
    steps:
      - hover over Feedback
      - click Manage forums
      - tick the post "Are dogs allowed?"
      - tick the post "Is there parking?"
      - click Confirm these posts
    adds: ["comment|Are dogs allowed?|Winter market|Ivy|publie|*", "comment|Is there parking?|Spring fair|Mia|publie|*"]
    removes: ["comment|Are dogs allowed?|*|prop|*", "comment|Is there parking?|*|prop|*"]
  set-slogan:
    facts: { slogan: A place for everyone }
    steps:
      - go to Configuration > Site identity
      - enter: { Website slogan: "${slogan}" }
      - click Save in the Site identity box
    adds: ["setting|slogan_site|{slogan}"]
    removes: ["setting|slogan_site|"]
  delete-keyword:
    facts: { keyword: Gardening }
    steps:
      - point at the Edit menu
      - open Keywords
      - delete the keyword ${keyword}
    removes: ["keyword|{keyword}|*"]
  bin-article:
    facts: { article: Test page }
    steps:
      - open ${article} under Your articles in progress
      - in the Status box, click Change
      - choose: { what: Change status, option: to the dustbin }
      - confirm with the pink Change button under the list of statuses
    adds: ["article|{article}|About us|poubelle|*"]
    removes: ["article|{article}|About us|prepa|*"]

# Model-written, without sight of the recorder. Keep the acts as they are.
path: /admin/login/
login:
  - { type: admin, into: "locator('#id_username')" }
  - { type: "{password}", into: "locator('#id_password')" }
  - click: "getByRole('button', { name: 'Sign in' })"
chores:
  redirect-to-page:
    values: { from: [/weddings, /times], page: [Venue hire, Opening hours] }
    acts:
      - click: "getByRole('button', { name: 'Settings' })"
      - click: "getByRole('link', { name: 'Redirects' })"
      - click: "getByRole('link', { name: 'Add redirect' })"
      - { type: "{from}", into: "getByLabel('Redirect from')" }
      - click: "getByRole('checkbox', { name: 'Permanent' })"
      - click: "getByRole('button', { name: 'Choose a page' })"
      - { type: "{page}", into: "getByRole('dialog').getByLabel('Search term')" }
      - click: "getByRole('dialog').getByRole('link', { name: '{page}', exact: true })"
      - wait_for: "locator('.chosen').getByText('{page}')"
      - click: "getByRole('button', { name: 'Create' })"
    adds: ["redirect|{from}||{page}|temporary|"]
  take-down-article:
    values: { article: [Pond closed for repairs, Winter lights trail] }
    acts:
      - { type: "{article}", into: "getByPlaceholder('Search all pages')" }
      - key: Return
      - wait_for: "getByText('Search the whole site')"
      - hover: "getByRole('link', { name: '{article}', exact: true })"
      - click: "getByRole('button', { name: /More options for .{article}/ })"
      - click: "getByRole('link', { name: 'Unpublish' })"
      - click: "getByRole('button', { name: 'Yes, unpublish it' })"
    adds: ["page|{article}|News|draft|*"]
    removes: ["page|{article}|News|live|*"]
  file-and-tag-document:
    values: { document: [Dog policy, Volunteer handbook], tag: [visitors, induction] }
    acts:
      - click: "getByRole('link', { name: 'Documents', exact: true })"
      - { type: "{document}", into: "getByRole('main').getByLabel('Search term')" }
      - wait_for: "getByText(/There is (1|one) match/)"
      - click: "getByRole('link', { name: '{document}', exact: true })"
      - { select: Policies, in: "getByLabel('Collection')" }
      - { type: "{tag}", into: "locator('.tagit-new input')" }
      - key: Return
      - click: "getByRole('button', { name: 'Save' })"
    adds: ["document|{document}|Policies|*", "tag|{document}|{tag}"]
    removes: ["document|{document}|Root|*"]
  new-author:
    values:
      name: [Hazel Finch, Colin Reed]
      job: [Compost adviser, Pond warden]
      email: [hfinch@example.test, creed@example.test]
    acts:
      - click: "getByRole('link', { name: 'Snippets' })"
      - click: "getByRole('link', { name: 'Authors' })"
      - click: "getByRole('link', { name: 'Add author' })"
      - { type: "{name}", into: "locator('#id_name')" }
      - { type: "{job}x", into: "locator('#id_job_title')" }
      - { type: "{job}", into: "locator('#id_job_title')" }
      - { type: "{email}", into: "locator('#id_email')" }
      - click: "getByRole('button', { name: 'Save' })"
    adds: ["author|{name}|{job}|{email}"]
  look-up-username:
    values: { person: [Priya, Omar] }
    acts:
      - click: "getByRole('button', { name: 'Settings' })"
      - click: "getByRole('link', { name: 'Users' })"
      - { type: "{person}", into: "getByRole('main').getByLabel('Search term')" }
      - wait_for: "getByText(/There is (1|one) match/)"
      - read: "getByRole('row', { name: '{person}' }).getByRole('cell').nth(2)"
    answer: ["^pholt$", "^ofenwick$"]

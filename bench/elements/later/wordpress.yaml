# Model-labelled, on pages that the rules and weights were not developed on. Never used for fitting.
pages:
  plain: |
    edit the Privacy Policy page => link: Edit @ Privacy Policy
    preview Privacy Policy => link: Preview @ Privacy Policy
    trash Sample Page => link: Trash @ Sample Page
    view "Sample Page" => link: View @ Sample Page
    tick: Sample Page => checkbox: Select Sample Page
    add a new page => link: Add New @ post_type=page
    show the drafts => link: Draft*
    type: search pages = privacy => textbox: Search Pages
    sort by author => link: Author
    click Filter => button: Filter
  paraphrased: |
    delete the sample page => link: Trash @ Sample Page
    modify the draft page => link: Edit @ Privacy Policy
    create a page => link: Add New @ post_type=page
    list only the published ones => link: Published*
  unanswerable: |
    edit the Cookie Policy page
    trash the About page
    click Quick Edit
reading:
  plain: |
    choose: your homepage displays = A static page => radio: A static page*
    choose: homepage = Sample Page => select: Homepage
    type: blog pages show at most = 5 => textbox: Blog pages show at most
    tick: Excerpt => radio: Excerpt
    tick: discourage search engines => checkbox: Discourage*
    save the changes => button: Save Changes
  paraphrased: |
    type: posts per page = 5 => textbox: Blog pages show at most
    tick: hide the site from search engines => checkbox: Discourage*
    choose: front page = Sample Page => select: Homepage
    update the settings => button: Save Changes
  unanswerable: |
    type: comments per page = 5
    tick: show avatars
export:
  plain: |
    choose: what to export = Posts => radio: Posts
    tick: All content => radio: All content
    download the export file => button: Download Export File
  paraphrased: |
    tick: everything => radio: All content
    start the export => button: Download Export File
  unanswerable: |
    upload the export file
post:
  plain: |
    type: comment = Thanks => textbox: Comment
    post the comment => button: Post Comment
    open Summer sale in the sidebar => link: Summer sale
    edit Opening hours => link: Edit Opening hours || link: Edit Post
    click Uncategorized => link: Uncategorized
  paraphrased: |
    type: your reply = Thanks => textbox: Comment
    send the comment => button: Post Comment
    sign out => link: Log out? || link: Log Out
  unanswerable: |
    open Winter sale
    delete the comment

# Model-labelled from screenshots.
login:
  reach:
    - /spip.php?page=login&url=%2Fecrire%2F
  steps: |
    type: login = admin => getByRole('textbox', { name: 'Login or e-mail address: (' })
    type: password => getByRole('textbox', { name: 'Password: (Required)' })
    tick Remember me => getByRole('checkbox', { name: 'Remember me' })
    sign in => getByRole('button', { name: 'Log in' })
    I have forgotten my password => getByRole('link', { name: 'password forgotten?' })
    go back to the public site => getByRole('link', { name: '⬅︎ back to the public site' })
    choose: language = [fr] français => getByLabel('Site languages')
    register for an account => none
home:
  reach:
    - locator('#var_login').fill('admin')
    - locator('#password').fill('sample-pass-123')
    - locator('input[type=submit]').click()
    - locator('#bando_haut').waitFor()
  steps: |
    open Room hire => getByRole('link', { name: 'Room hire' }) || getByRole('link', { name: '14' })
    open my draft Annual report => getByRole('link', { name: 'Annual report' }) || getByRole('link', { name: '5', exact: true })
    go to page 2 of the most recent articles => getByRole('link', { name: 'Go to page' })
    click the infinity sign to show all the recent articles => getByRole('link', { name: 'Show all' })
    open Volunteers wanted, which is waiting for evaluation => getByRole('link', { name: 'Volunteers wanted' }) || getByRole('link', { name: '3', exact: true })
    go into the News section => getByRole('link', { name: 'News' })
    open my personal information => getByRole('link', { name: 'Personal information Personal' })
    see the forum posts that are awaiting validation => getByRole('link', { name: '3 forums are awaiting' })
    click Tom Alder's name => getByRole('link', { name: 'Tom Alder' })
    expand the Archive section with its little arrow => getByRole('link').filter({ hasText: /^$/ }).nth(4)
    sort Your articles in progress by title => getByRole('link', { name: 'Title' }).nth(1)
    sort by date => several getByRole('link', { name: 'Date' }).first() || getByRole('link', { name: 'Date' }).nth(1) || getByRole('link', { name: 'Date' }).nth(2)
    open the Sport section => none
    go to page 3 of the recent articles => none
    open Lena Marsh's article on pottery for improvers => getByRole('link', { name: 'Pottery for improvers' }) || getByRole('link', { name: '12' })
edit-menu:
  reach:
    - locator('#bando1_menu_edition').hover()
  steps: |
    pick Authors from the open menu => locator('#bando_navigation').getByRole('link', { name: 'Authors' })
    choose Sections in the Edit menu => getByRole('link', { name: 'Sections' })
    click Documents => getByRole('link', { name: 'Documents' })
    go to the keywords => getByRole('link', { name: 'Keywords' })
    in the drop-down, click Articles => locator('#bando_navigation').getByRole('link', { name: 'Articles' })
    hover over Configuration => getByRole('link', { name: 'Configuration', exact: true })
    open the Maintenance menu => getByRole('link', { name: 'Maintenance', exact: true })
    click the speech bubbles in the pink bar at the top => getByRole('link', { name: 'Internal forum' })
    search for pottery => getByRole('textbox', { name: 'Search:' })
    point at + Create => getByRole('link', { name: 'Create' })
    open the Site Admin menu at the top right => getByRole('link', { name: 'Site Admin', description: 'Personal information (Author #1)' })
    get help => getByRole('link', { name: 'Help' })
    pick Referenced sites from the Edit menu => none
    open Statistics => none
articles:
  reach:
    - mouse.move(5, 600)
    - /ecrire/?exec=articles
  steps: |
    switch to the My articles tab => getByRole('link', { name: 'My articles' })
    open Spring fair => getByRole('link', { name: 'Spring fair', description: 'No 6' }) || getByRole('link', { name: '6' })
    open the article about the car park => getByRole('link', { name: 'Car park closure' }) || getByRole('link', { name: '4', exact: true })
    start writing a new article => getByRole('link', { name: 'Write a new article Write a' })
    sort the list alphabetically by title => getByRole('link', { name: 'Title' })
    order the articles by number => getByRole('link', { name: 'No', exact: true })
    open the author of Summer concert => getByRole('link', { name: 'Omar Reyes' }).first()
    open article number 9 => getByRole('link', { name: 'Quiz night' }) || getByRole('link', { name: '9' })
    type: the search box above the list = market => locator('#contenu').getByRole('textbox')
    open the pottery article => several getByRole('link', { name: 'Pottery for improvers' }) || getByRole('link', { name: '12' }) || getByRole('link', { name: 'Pottery for beginners' }) || getByRole('link', { name: '11' })
    open Autumn fair => none
    go to the next page of articles => none
    open the article that Omar Reyna wrote => getByRole('link', { name: 'Car park closure' }) || getByRole('link', { name: '4', exact: true })
    open Cafe reopens => getByRole('link', { name: 'Cafe reopens' }) || getByRole('link', { name: '2', exact: true })
    export the list as CSV => none
article:
  reach:
    - /ecrire/?exec=article&id_article=7
  steps: |
    edit this article => getByRole('link', { name: 'Edit this article Edit this' }).first() || getByRole('link', { name: 'Edit this article Edit this' }).nth(1)
    click Change next to Status => locator('#navigation').getByRole('button', { name: 'Change' })
    change the publication date => getByRole('button', { name: 'Change (Published on:)' })
    add an author => getByRole('button', { name: 'Add an author' })
    take Lena Marsh off the article => getByRole('button', { name: 'Remove author' })
    remove the Garden keyword => getByRole('button', { name: 'Remove this keyword' })
    tag it with another keyword => getByRole('button', { name: 'Add a keyword' })
    move the article to another section => getByRole('link', { name: 'Move' })
    preview the article => getByRole('link', { name: 'Show preview Show preview' })
    choose: Forum operation = no forum => getByLabel('Forum operation:')
    save the forum setting => getByRole('button', { name: 'Save' })
    attach: article's logo => getByRole('button', { name: 'Choose' }) || locator('.formulaire_editer_logo input[type=file]').first()
    go up to Events in the breadcrumb => getByRole('link', { name: 'Events' })
    open Quiz night from the list on the right => getByRole('link', { name: 'Quiz night' }) || getByRole('link', { name: '9' })
    click Change => several locator('#navigation').getByRole('button', { name: 'Change' }) || getByRole('button', { name: 'Change (Published on:)' })
    remove the Music keyword => none
    duplicate this article => none
article-panels:
  reach:
    - /ecrire/?exec=article&id_article=12
    - "getByRole('button', { name: 'Add a keyword' }).click()"
    - locator('.formulaire_editer_liens select').first().waitFor()
    - "locator('#navigation').getByText('Change', { exact: true }).first().click()"
  steps: |
    choose: Change status = published online => getByRole('radio', { name: 'Article published published' }) || locator('.formulaire_instituer label').filter({ hasText: 'published online' })
    mark it as rejected => getByRole('radio', { name: 'Article rejected rejected' }) || locator('.formulaire_instituer label').filter({ hasText: 'rejected' })
    select to the dustbin => getByRole('radio', { name: 'Article deleted to the dustbin' }) || locator('.formulaire_instituer label').filter({ hasText: 'dustbin' })
    confirm the new status with the Change button => locator('button[name="changer"]')
    cancel the status change => getByRole('button', { name: 'Cancel' })
    choose: Audience = Adults => getByLabel('Audience')
    set Topic to Music => getByLabel('Topic')
    create and assign a keyword => getByRole('link', { name: 'Create and assign a keyword' })
    close the Add a keyword panel => getByRole('link', { name: 'Close' }) || getByRole('button', { name: 'Close' })
    click the paperclip to add a document => getByRole('link', { name: 'Add a document Add a document' })
    open the Crafts keyword => getByRole('link', { name: 'Crafts' })
    email Lena => getByRole('link', { name: 'lena.marsh@example.test' })
    choose: Change status = archived => none
    choose: Location = Main hall => none
article-form:
  reach:
    - /ecrire/?exec=article_edit&id_article=7
    - locator('#soustitre').fill('What to bring')
  steps: |
    type: Title = Stallholders' guide => getByRole('textbox', { name: 'Title', exact: true })
    type: subtitle = Before you arrive => getByRole('textbox', { name: 'Subtitle' })
    choose: section = News => getByLabel('In section')
    type: Introduction = A short guide => getByRole('textbox', { name: 'Introduction    HELP' })
    type: Text = Bring your own table. => getByRole('textbox', { name: 'Text    HELP' })
    save the article => getByRole('button', { name: 'Save' })
    click the italic button => getByRole('link', { name: '{Italic}' })
    insert a link with the chain icon => getByRole('link', { name: 'Turn into a [hyperlink->http' })
    make a bulleted list => getByRole('link', { name: 'Set list' })
    switch to the Preview tab => getByRole('link', { name: 'Preview' })
    make the editor full screen => getByRole('link', { name: 'Plein écran' })
    go back to the article without saving => getByRole('link', { name: 'Back to the article Back to' })
    pick an image from the media library => getByRole('link', { name: 'media library' })
    click the question mark beside Introduction => getByRole('link', { name: 'HELP' }).nth(1)
    type: Postscript = See you there => none
    underline the text => none
sections:
  reach:
    - /ecrire/?exec=rubriques
  steps: |
    create a section => getByRole('link', { name: 'Create a section Create a' })
    open About us => getByRole('link', { name: 'About us' })
    go into Events => getByRole('link', { name: 'Events' })
    unfold Courses to see its subsections => locator('#contenu h3').filter({ hasText: 'Courses' }).getByRole('link').first()
    click the Archive box => getByRole('link', { name: 'Archive' })
    attach: default sections' logo => getByRole('button', { name: 'Choose' }) || locator('.formulaire_editer_logo input[type=file]').first()
    go back to Home => getByRole('link', { name: 'Home', exact: true })
    open the Contact us section => none
    delete the News section => none
section:
  reach:
    - /ecrire/?exec=rubrique&id_rubrique=3
  steps: |
    edit this section => getByRole('link', { name: 'Edit this section Edit this' })
    add a subsection => getByRole('link', { name: 'Create a subsection Create a' })
    open the Evening courses subsection => getByRole('link', { name: 'Evening courses' })
    write a new article in this section => getByRole('link', { name: 'Write a new article Write a' })
    view the section online => getByRole('link', { name: 'View online View online' })
    open Pottery for beginners => getByRole('link', { name: 'Pottery for beginners' }) || getByRole('link', { name: '11' })
    open the article that was submitted for evaluation => getByRole('link', { name: 'Pottery for improvers' }) || getByRole('link', { name: '12' })
    go up to the site root => getByRole('link', { name: 'Site root' })
    press Move => getByRole('link', { name: 'Move' })
    click Choose under Section's logo => getByRole('button', { name: 'Choose' })
    open Lena Marsh's page => getByRole('link', { name: 'Lena Marsh' }).first() || getByRole('link', { name: 'Lena Marsh' }).nth(1)
    open Weekend courses => none
    open Pottery for children => none
authors:
  reach:
    - /ecrire/?exec=auteurs
  steps: |
    create a new author => locator('#navigation').getByRole('link', { name: 'Create a new author Create a' }) || locator('#contenu').getByRole('link', { name: 'Create a new author Create a' })
    show only the editors => getByRole('link', { name: 'editor' })
    click the admin tab => getByRole('link', { name: 'admin', exact: true })
    open Omar Reyna => getByRole('link', { name: 'Omar Reyna' }) || getByRole('link', { name: '4' })
    open the webmaster's record => locator('#contenu').getByRole('link', { name: 'Site Admin' }) || getByRole('link', { name: '1' })
    click Priya's email address => getByRole('link', { name: 'priya.vale@example.test' })
    sort the authors by how many articles they have => locator('#contenu').getByRole('link', { name: 'Articles' })
    sort on the Email column => getByRole('link', { name: 'Email' })
    look for Lind with the search box over the table => locator('#contenu').getByRole('textbox')
    open Omar => several getByRole('link', { name: 'Omar Reyes' }) || getByRole('link', { name: '3' }) || getByRole('link', { name: 'Omar Reyna' }) || getByRole('link', { name: '4' })
    open the author whose address is nora.lind@example.test => getByRole('link', { name: 'Nora Lind' }) || getByRole('link', { name: '2' })
    open Tom Adler => none
    show the visitors tab => none
    open author no. 6 => getByRole('link', { name: 'Lena Marsh' }) || getByRole('link', { name: '6' })
author-form:
  reach:
    - /ecrire/?exec=auteur_edit&new=oui
  steps: |
    type: Signature = Ada Finch => getByRole('textbox', { name: 'Signature [Required]' })
    type: email = ada.finch@example.test => getByRole('textbox', { name: 'E-mail address' })
    choose: Language = [de] Deutsch => getByLabel('Language')
    type: biography = Runs the choir => getByRole('textbox', { name: 'Who is the author?' })
    type: PGP key = ABCD 1234 => getByRole('textbox', { name: 'PGP key' })
    choose: status = admin => getByLabel('This author’s status:')
    type: website name = Finch Music => getByRole('textbox', { name: 'Author’s website’s name' })
    type: Website's URL = https://example.test => getByRole('textbox', { name: 'Website’s URL' })
    type: Login = ada.finch => getByRole('textbox', { name: 'Login' })
    type: New password => getByRole('textbox', { name: 'New password', exact: true })
    type: Confirm new password => getByRole('textbox', { name: 'Confirm new password:' })
    have a new password generated and emailed => getByRole('button', { name: 'Create a new password and' })
    save the new author => getByRole('button', { name: 'Save' })
    return to the Authors list by the breadcrumb => locator('#chemin').getByRole('link', { name: 'Authors' })
    type: Phone number = 555 0100 => none
    type: Current password => none
keywords:
  reach:
    - /ecrire/?exec=mots
  steps: |
    create a new keyword group => getByRole('link', { name: 'Create a new keyword group' })
    add a keyword to the Topic group => locator('#groupe_mots-2').getByRole('link', { name: 'Create a new keyword Create a' })
    under Audience, click Create a new keyword => locator('#groupe_mots-1').getByRole('link', { name: 'Create a new keyword Create a' })
    delete the keyword Seniors => getByRole('row', { name: 'Seniors delete this keyword' }).getByRole('button')
    delete Gardening => getByRole('row', { name: 'Gardening delete this keyword' }).getByRole('button')
    open the Garden keyword => getByRole('link', { name: 'Garden', exact: true }) || getByRole('link', { name: '7' })
    edit the Audience group => locator('#groupe_mots-1').getByRole('link', { name: 'Edit this keyword group Edit' })
    show the Topic keyword group => locator('#groupe_mots-2').getByRole('link', { name: 'Show this keyword group Show' })
    open Adults => getByRole('link', { name: 'Adults', exact: true }) || getByRole('link', { name: '1', exact: true })
    remove Young adults => getByRole('row', { name: 'Young adults delete this' }).getByRole('button')
    click Edit this keyword group => several locator('#groupe_mots-1').getByRole('link', { name: 'Edit this keyword group Edit' }) || locator('#groupe_mots-2').getByRole('link', { name: 'Edit this keyword group Edit' })
    sort the Topic keywords by number => locator('#groupe_mots-2').getByRole('link', { name: 'No' })
    delete the keyword Teenagers => none
    edit the Location group => none
    jump to Topic from the list on the left => getByRole('link', { name: 'Topic' })
comments:
  reach:
    - /ecrire/?exec=controler_forum
    - locator('#contenu input[type=checkbox]').nth(1).check()
    - getByText('Cheap watches - Deals').hover()
  steps: |
    tick Mia's post => locator('#forum1').getByRole('checkbox')
    untick Are dogs allowed? => locator('#contenu input[type=checkbox]').nth(1)
    select the Lovely evening comment => locator('#forum3').getByRole('checkbox')
    confirm the selected posts => getByRole('button', { name: 'Confirm these posts' })
    report the Cheap watches post as spam => locator('#forum2').getByRole('button', { name: 'Report as SPAM' })
    in the Selection box, click Report as SPAM => locator('#actiongroup').getByRole('button', { name: 'Report as SPAM' })
    delete the selected posts => getByRole('button', { name: 'Delete these posts' })
    validate the message from Deals => getByRole('button', { name: 'Validate message' })
    approve Cheap watches and reply to it => getByRole('button', { name: 'Confirm & reply to this post' })
    clear the selection with None => getByRole('link', { name: 'None' })
    see the posts on Summer concert => locator('#forum3').getByRole('link', { name: 'see the posts' })
    open the Private posts tab => getByRole('link', { name: 'Private posts' })
    show only the published posts => getByRole('link', { name: 'Published (2)' })
    tick the post by Jack => none
    edit the text of Ben's post => none
identity:
  reach:
    - /ecrire/?exec=configurer_identite
  steps: |
    type: site name = Riverside Centre => getByRole('textbox', { name: 'Name of your site' })
    type: slogan = Open to all => getByRole('textbox', { name: 'Website slogan' })
    type: URL of the public site = https://example.test => getByRole('textbox', { name: 'URL of the public site' })
    type: description = A place to meet => getByRole('textbox', { name: 'Brief description' })
    type: webmaster's email = web@example.test => getByRole('textbox', { name: 'Web-master’s or web-mistress' })
    choose: time zone = Europe/London => getByLabel('Time zone of the site')
    save the site identity => locator('input').filter({ hasText: 'Save' })
    save the Connection screen settings => locator('button[name="save"]')
    click the main colour swatch => getByRole('textbox', { name: 'Main colour' })
    attach: Background image => getByRole('button', { name: 'Choose' }).nth(1) || locator('#contenu input[type=file]').last()
    click Choose for the website's logo => locator('form').filter({ hasText: 'Upload Upload a new logo:' }).getByRole('button')
    go to Interactivity in the left menu => locator('#navigation').getByRole('link', { name: 'Interactivity' })
    open the plugin manager => locator('#navigation').getByRole('link', { name: 'Manage plugins' })
    click Save => several locator('input').filter({ hasText: 'Save' }) || locator('button[name="save"]')
    type: Postal address = 1 River Lane => none
    reset the form to its defaults => none
content-settings:
  reach:
    - /ecrire/?exec=configurer_contenu
  steps: |
    choose: Top title = Yes => locator('#articles_surtitre_oui')
    choose: Subtitle = No => locator('#articles_soustitre_non')
    turn on the Postscript field => locator('#articles_ps_oui')
    set Description to Yes under Sections => locator('#rubriques_descriptif_oui')
    choose: article description = Yes => locator('#articles_descriptif_oui')
    allow virtual articles => locator('#articles_redirection_oui')
    publish articles irrespective of their date => getByRole('radio', { name: 'Publish articles,' })
    save the Articles settings => locator('form').filter({ hasText: 'Article content Depending on' }).getByRole('button')
    select Do not use logos => getByRole('radio', { name: 'Do not use logos' })
    use mouseover logos => getByRole('radio', { name: 'Use "mouseover" logos', exact: true })
    press Save in the Logos box => locator('form').filter({ hasText: 'Each element of the site can' }).getByRole('button')
    open Setup the URLs => locator('#navigation').getByRole('link', { name: 'Setup the URLs' })
    choose: Text = No => several locator('#articles_texte_non') || locator('#rubriques_texte_non')
    choose: Footnotes = Yes => none
    choose: Hyperlink = Yes => locator('#articles_urlref_oui')
search:
  reach:
    - /ecrire/?exec=recherche&recherche=fair
  steps: |
    open the Spring fair stallholders result => getByRole('link', { name: 'Spring fair stallholders' }) || getByRole('link', { name: '7' })
    open the first result => getByRole('link', { name: 'Spring fair', description: 'No 6' }) || getByRole('link', { name: '6' })
    clear the search with the cross in the grey box => locator('#contenu').getByRole('link', { name: 'Cancel the search' })
    click the magnifying glass above the results => locator('#contenu').getByRole('button', { name: 'Search' })
    click Nora Lind => getByRole('link', { name: 'Nora Lind' })
    sort the results by date => getByRole('link', { name: 'Date' })
    replace the search with concert => locator('#bando_haut').getByRole('textbox') || locator('#contenu').getByRole('textbox')
    open Summer fair => none
    go to advanced search => none
    click the site's name in the top bar => getByRole('link', { name: 'Riverside Community Centre' })

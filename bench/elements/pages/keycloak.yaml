# Model-labelled from screenshots.
login:
  reach:
    - /admin/acme/console/
    - locator('#kc-login').waitFor()
  steps: |
    type: Username or email = admin => getByRole('textbox', { name: 'Username or email' })
    type: password => getByRole('textbox', { name: 'Password' })
    log in => getByRole('button', { name: 'Sign In' })
    click the eye to see what was typed => getByRole('button', { name: 'Show password' })
    type: email = site.admin@example.test => getByRole('textbox', { name: 'Username or email' })
    press the blue Sign In button => getByRole('button', { name: 'Sign In' })
    click Forgot password => none
    type: one-time code = 123456 => none
users:
  reach:
    - locator('#username').fill('admin')
    - locator('#password').fill('sample-pass-123')
    - locator('#kc-login').click()
    - locator('#nav-item-users').click()
    - "getByRole('link', { name: 'temp.two' }).waitFor()"
  steps: |
    add a new user => getByTestId('add-user')
    open bob.stone => getByRole('link', { name: 'bob.stone' })
    open Carla Diaz's account => getByRole('link', { name: 'carla.diaz' })
    tick temp.two => getByRole('checkbox', { name: 'Select row 6' })
    select every user in the list => getByRole('checkbox', { name: 'Select all rows' })
    search for patel => getByRole('textbox', { name: 'Search' })
    click the arrow next to the search box => getByTestId('table-search-input').getByRole('button', { name: 'Search' })
    open the three-dot menu on Dev Patel's row => getByRole('row', { name: 'Select row 4 dev.patel dev.' }).getByLabel('Kebab toggle')
    refresh the list => getByTestId('refresh')
    open the Default search drop-down => getByTestId('user-search-toggle')
    open the Site Admin menu at the top right => getByTestId('options-toggle')
    go to Groups => getByTestId('nav-item-groups')
    collapse the sidebar with the hamburger button => getByRole('button', { name: 'navigation' })
    tick the box beside alice.martin@example.test => getByRole('checkbox', { name: 'Select row 1' })
    open the user whose last name is One => getByRole('link', { name: 'temp.one' })
    change how many rows are shown per page => getByTestId('table-toolbar').getByRole('button', { name: '- 7' }) || getByRole('button', { name: '1 - 7' }).last()
    open the Temp user => several getByRole('link', { name: 'temp.one' }) || getByRole('link', { name: 'temp.two' })
    open temp.three => none
    export the users to CSV => none
    tick bob.stein => none
delete-user:
  reach:
    - "getByRole('row', { name: 'temp.one' }).getByRole('checkbox').check()"
    - "getByRole('button', { name: 'Delete user' }).click()"
    - getByRole('dialog').waitFor()
  steps: |
    confirm the deletion => getByTestId('confirm')
    click the red button => getByTestId('confirm')
    yes, delete temp.one => getByTestId('confirm')
    cancel => getByTestId('cancel') || getByRole('button', { name: 'Close' })
    keep the user after all => getByTestId('cancel') || getByRole('button', { name: 'Close' })
    close the dialog with the cross => getByRole('button', { name: 'Close' })
    press Delete in the pop-up => getByTestId('confirm')
    type: username to confirm = temp.one => none
    tick Don't ask me again => none
user:
  reach:
    - "getByRole('dialog').getByRole('button', { name: 'Cancel' }).click()"
    - "getByRole('link', { name: 'alice.martin' }).click()"
    - locator('#lastName').waitFor()
  steps: |
    disable this user => getByTestId('alice.martin-switch') || getByText('EnabledDisabled')
    mark her email as verified => getByTestId('emailVerified') || getByText('OnOff')
    type: Email = alice.m@example.test => getByTestId('email')
    type: surname = Martin-Reed => getByTestId('lastName')
    change the first name to "Alicia" => getByTestId('firstName')
    choose: Required user actions = Update Password => getByRole('combobox', { name: 'Type to filter' }) || locator('#requiredActions') || getByRole('button', { name: 'Menu toggle' })
    copy the user's ID => getByRole('button', { name: 'Copy to clipboard' })
    open the Credentials tab => getByTestId('credentials')
    go to Role mapping => getByTestId('role-mapping-tab')
    see which groups Alice is in => getByTestId('user-groups-tab')
    show this user's sessions => getByTestId('user-sessions-tab')
    open the Action menu => getByTestId('action-dropdown')
    save the changes => getByTestId('user-creation-save')
    undo my edits with Revert => getByTestId('user-creation-revert')
    go back to the user list => getByRole('navigation', { name: 'Breadcrumb' }).getByRole('link', { name: 'Users' }) || getByTestId('nav-item-users')
    click the question mark beside Email verified => getByTestId('help-label-emailVerified')
    open Sessions in the left menu => getByTestId('nav-item-sessions')
    type: Phone number = 555 0100 => none
    open the Attributes tab => none
    attach: profile picture => none
set-password:
  reach:
    - "getByRole('tab', { name: 'Credentials' }).click()"
    - "getByRole('button', { name: 'Set password' }).click()"
    - getByRole('dialog').waitFor()
  steps: |
    type: new password => getByTestId('passwordField')
    type: Password confirmation => getByTestId('passwordConfirmationField')
    switch Temporary off => getByTestId('temporaryPassword') || getByText('OnOff')
    reveal the password in the first box => getByRole('button', { name: 'Show password field in clear' }).first()
    click the eye beside the confirmation field => getByRole('button', { name: 'Show password field in clear' }).nth(1)
    show the help for Temporary => getByTestId('help-label-temporaryPassword')
    cancel setting the password => getByTestId('cancel') || getByRole('button', { name: 'Close' })
    dismiss the dialog using the X in its corner => getByRole('button', { name: 'Close' })
    type: repeat the password => getByTestId('passwordConfirmationField')
    make the password permanent => getByTestId('temporaryPassword') || getByText('OnOff')
    click the eye icon => several getByRole('button', { name: 'Show password field in clear' }).first() || getByRole('button', { name: 'Show password field in clear' }).nth(1)
    type: Current password => none
    generate a random password => none
new-user:
  reach:
    - "getByRole('dialog').getByRole('button', { name: 'Cancel' }).click()"
    - /admin/acme/console/#/acme/users/add-user
    - "getByRole('button', { name: 'Join Groups' }).waitFor()"
    - locator('#username').fill('erin.walsh')
    - locator('#email').fill('erin.walsh@example.test')
  steps: |
    type: Username = e.walsh => getByTestId('username')
    type: First name = Erin => getByTestId('firstName')
    type: family name = Walsh => getByTestId('lastName')
    correct the email to "e.walsh@example.test" => getByTestId('email')
    turn on Email verified => getByTestId('emailVerified') || getByText('OnOff')
    choose: required actions = Verify Email => getByRole('combobox', { name: 'Type to filter' }) || locator('#requiredActions') || getByRole('button', { name: 'Menu toggle' })
    clear the required actions with the x => getByRole('button', { name: 'Clear input value' })
    pick groups for the new user to join => getByTestId('join-groups-button')
    create the user => getByTestId('user-creation-save')
    abandon the form with Cancel => getByTestId('user-creation-revert')
    click Users in the breadcrumb => getByRole('navigation', { name: 'Breadcrumb' }).getByRole('link', { name: 'Users' })
    click the help icon next to Groups => getByTestId('help-label-groups')
    jump to the General section => locator('a').filter({ hasText: 'General' })
    open Identity providers => getByTestId('nav-item-identity-providers')
    type: Password => none
    choose: Language = English => none
    click Create and add another => none
join-groups:
  reach:
    - "getByRole('button', { name: 'Join Groups' }).click()"
    - getByRole('dialog').getByText('Support').waitFor()
  steps: |
    tick Engineering => getByTestId('Engineering-check')
    select the Finance group => getByTestId('Finance-check')
    check the last group in the list => getByTestId('Support-check')
    search for supp => getByRole('textbox', { name: 'Search' })
    run the group search with the arrow => getByRole('button', { name: 'Search' })
    close the group picker => getByRole('button', { name: 'Close' })
    open the 1 - 3 drop-down above the list => getByTestId('table-toolbar').getByRole('button', { name: '- 3' })
    type: Search group = Fin => getByRole('textbox', { name: 'Search' })
    put a tick next to Support => getByTestId('Support-check')
    tick Marketing => none
    create a new group from here => none
groups:
  reach:
    - "getByRole('dialog').getByRole('button', { name: 'Close' }).click()"
    - locator('#nav-item-groups').click()
    - "getByRole('row', { name: 'Finance' }).getByRole('button').click()"
    - "getByRole('menuitem', { name: 'Delete' }).waitFor()"
  steps: |
    choose Edit from the open menu => getByRole('menuitem', { name: 'Edit' })
    move Finance to another group => getByRole('menuitem', { name: 'Move to' })
    add a child group under Finance => getByRole('menuitem', { name: 'Create child group' })
    make a copy of the Finance group => getByRole('menuitem', { name: 'Duplicate' })
    delete the Finance group => getByRole('menuitem', { name: 'Delete' })
    create a new top-level group => getByTestId('openCreateGroupModal')
    open the Engineering group => getByRole('link', { name: 'Engineering' }) || getByRole('button', { name: 'Engineering' })
    tick Support in the table => getByRole('checkbox', { name: 'Select row 2' })
    type: Filter groups = Eng => getByRole('textbox', { name: 'Search input' })
    type: Search group = Sup => getByTestId('table-search-input').getByRole('textbox', { name: 'Search' })
    turn on exact search => getByTestId('exact-search')
    in the left-hand tree, click the three dots beside Support => getByRole('treeitem', { name: 'Support Actions' }).getByLabel('Actions')
    select all groups => getByRole('checkbox', { name: 'Select all rows' })
    reload the groups table => getByTestId('refresh')
    hide the tree panel with the little left arrow => getByRole('button', { name: 'Hide' })
    click Finance in the tree on the left => getByRole('button', { name: 'Finance' })
    open the Sales group => none
    choose Archive from the menu => none
    tick Customer Success => none
roles:
  reach:
    - locator('#nav-item-roles').click()
    - "getByRole('link', { name: 'legacy-ops' }).waitFor()"
  steps: |
    create a role => getByTestId('create-role')
    open the auditor role => getByRole('link', { name: 'auditor' })
    open the role that is no longer used => getByRole('link', { name: 'legacy-ops' })
    click the dots at the end of the legacy-ops row => getByRole('row', { name: 'legacy-ops False No longer' }).getByLabel('Kebab toggle')
    search for deploy => getByRole('textbox', { name: 'Search' })
    open the only composite role => getByRole('link', { name: 'default-roles-acme' })
    click the question mark after default-roles-acme => getByTestId('help-label-defaultRole')
    view offline_access => getByRole('link', { name: 'offline_access' })
    open the menu for the role that ships releases => getByRole('row', { name: 'deployer False Ships releases' }).getByLabel('Kebab toggle')
    read more about realm roles => getByRole('link', { name: 'Learn more' })
    click Refresh => getByTestId('refresh')
    open the help menu in the top bar => getByTestId('help-toggle')
    go to Realm settings => getByTestId('nav-item-realm-settings')
    open the Events page => getByTestId('nav-item-events')
    open the three-dot menu of a role => several getByRole('row', { name: 'auditor False Reads reports' }).getByLabel('Kebab toggle') || getByRole('row', { name: 'default-roles-acme' }).getByLabel('Kebab toggle') || getByRole('row', { name: 'deployer False Ships releases' }).getByLabel('Kebab toggle') || getByRole('row', { name: 'legacy-ops False No longer' }).getByLabel('Kebab toggle') || getByRole('row', { name: 'offline_access False' }).getByLabel('Kebab toggle') || getByRole('row', { name: 'uma_authorization False' }).getByLabel('Kebab toggle')
    open the developer role => none
    import roles from a file => none
clients:
  reach:
    - locator('#nav-item-clients').click()
    - "getByRole('link', { name: 'billing-api' }).waitFor()"
  steps: |
    open the Billing API client => getByRole('link', { name: 'billing-api' })
    register a new client with the blue button => getByTestId('createClient')
    import a client => getByTestId('importClient')
    type: Search for client = billing => getByRole('textbox', { name: 'Search' })
    open account-console => getByRole('link', { name: 'account-console' })
    open the client called account => getByRole('link', { name: 'account', exact: true })
    open the Realm Management client => getByRole('link', { name: 'realm-management' })
    follow the billing-api home URL => getByTestId('client-home-url-billing-api')
    open the row menu for admin-cli => getByRole('row', { name: 'admin-cli Admin CLI OpenID' }).getByLabel('Kebab toggle')
    switch to the Initial access token tab => getByTestId('initialAccessToken')
    show the Client registration tab => getByTestId('registration')
    open the client owned by Payments => getByRole('link', { name: 'billing-api' })
    click the three dots for broker => getByRole('row', { name: 'broker Broker OpenID Connect' }).getByLabel('Kebab toggle')
    go to Client scopes => getByTestId('nav-item-client-scopes')
    click the Keycloak logo => getByRole('link', { name: 'Logo' })
    open the shipping-api client => none
    open the home URL of broker => none
    show only SAML clients => none
client:
  reach:
    - "getByRole('link', { name: 'billing-api' }).click()"
    - getByText('Valid redirect URIs').first().waitFor()
  steps: |
    type: Client ID = billing-api-v2 => getByTestId('clientId')
    type: Name = Billing service => getByTestId('name')
    type: Description = Owned by Finance => getByTestId('description')
    turn on Always display in UI => getByTestId('alwaysDisplayInConsole') || getByText('OnOff').first()
    type: Root URL = https://pay.example.test => getByTestId('rootUrl')
    type: Home URL = /start => getByTestId('baseUrl')
    type: redirect URI = /oauth/callback => getByTestId('redirectUris0')
    add another valid redirect URI => getByTestId('redirectUris-addValue')
    switch the client off => getByTestId('billing-api-switch') || getByText('EnabledDisabled')
    jump to Capability config => locator('a').filter({ hasText: 'Capability config' })
    open this client's Roles tab => getByTestId('rolesTab')
    open the Client scopes tab => getByTestId('clientScopesTab')
    go to Advanced => getByTestId('advancedTab')
    Save the client => getByTestId('settings-save')
    return to the list of clients => getByRole('navigation', { name: 'Breadcrumb' }).getByRole('link', { name: 'Clients' }) || getByTestId('nav-item-clients')
    show the help for Root URL => getByTestId('help-label-rootUrl')
    type: URL = https://billing.example.test/app => several getByTestId('rootUrl') || getByTestId('baseUrl') || getByTestId('adminUrl') || getByTestId('backchannelLogoutUrl')
    open the Mappers tab => none
    type: Owner email = payments@example.test => none
realm-general:
  reach:
    - locator('#nav-item-realm-settings').click()
    - getByText('Frontend URL').first().waitFor()
  steps: |
    type: Display name = Acme Ltd => getByTestId('displayName')
    type: HTML Display name = <b>Acme</b> => getByTestId('displayNameHtml')
    type: Frontend URL = https://id.example.test => getByTestId('attributes.frontendUrl')
    choose: Require SSL = External requests => getByRole('button', { name: 'Require SSL' })
    rename the realm to "acme-prod" => getByRole('textbox', { name: 'Copyable input' })
    copy the realm name => getByRole('button', { name: 'Copy to clipboard acme' })
    enable Organizations => getByTestId('organizationsEnabled') || getByText('OnOff').nth(1)
    turn on user-managed access => getByTestId('userManagedAccessAllowed') || getByText('OnOff').first()
    add an ACR to LoA mapping => getByTestId('attributes.acr🍺loa🍺map-add-row')
    disable the realm => getByTestId('acme-switch') || getByText('EnabledDisabled')
    open the Themes tab => getByTestId('rs-themes-tab')
    go to the Email settings tab => getByTestId('rs-email-tab')
    scroll the tabs to the right => getByRole('button', { name: 'Scroll forward' })
    open Security defenses => getByTestId('rs-security-defenses-tab')
    save the realm settings => getByTestId('realmSettingsGeneralTab-save')
    throw away the unsaved changes => getByTestId('realmSettingsGeneralTab-revert')
    click Events => several getByTestId('nav-item-events') || getByTestId('rs-realm-events-tab')
    type: Backend URL = https://api.example.test => none
    open the Billing tab => none
realm-login:
  reach:
    - "getByRole('tab', { name: 'Login', exact: true }).click()"
    - getByText('Forgot password').first().waitFor()
  steps: |
    allow user registration => getByTestId('user-reg-switch') || getByText('OnOff').first()
    turn on the Forgot password link => getByTestId('forgot-pw-switch') || getByText('OnOff').nth(1)
    enable Remember me => getByTestId('remember-me-switch') || getByText('OnOff').nth(2)
    use the email as the username => getByTestId('email-as-username-switch') || getByText('OnOff').nth(3)
    switch off Login with email => getByTestId('login-with-email-switch') || getByText('OnOff').nth(4)
    require people to verify their email => getByTestId('verify-email-switch') || locator('div:nth-child(4) > .pf-v5-c-form__group-control > .pf-v5-c-switch')
    click the ? next to Duplicate emails => getByTestId('help-label-duplicateEmailsAllowed')
    go back to the General tab => getByTestId('rs-general-tab')
    open Localization => getByTestId('rs-localization-tab')
    show the realm's keys => getByTestId('rs-keys-tab')
    open the Events tab => getByTestId('rs-realm-events-tab')
    expand the Action drop-down => getByTestId('action-dropdown')
    open User federation => getByTestId('nav-item-user-federation')
    turn on the email switch => several getByTestId('email-as-username-switch') || getByTestId('login-with-email-switch') || getByTestId('verify-email-switch')
    turn on Login with phone => none
    enable the CAPTCHA => none
    click Save => none
realm-sessions:
  reach:
    - "getByRole('tab', { name: 'Sessions', exact: true }).click()"
    - getByText('SSO Session Idle').first().waitFor()
  steps: |
    type: SSO Session Idle = 45 => getByTestId('sso-session-idle-input')
    type: SSO Session Max = 12 => getByTestId('sso-session-max-input')
    choose: unit for SSO Session Max = Days => locator('#kc-sso-session-max-select-menu').getByRole('button', { name: 'Select a time unit' })
    change the SSO Session Idle unit from Minutes to Hours => locator('#kc-sso-session-idle-select-menu').getByRole('button', { name: 'Select a time unit' })
    type: SSO Session Idle Remember Me = 60 => getByTestId('sso-session-idle-remember-me-input')
    enter 120 in SSO Session Max Remember Me => getByTestId('sso-session-max-remember-me-input')
    type: client session idle time = 15 => getByTestId('client-session-idle-input')
    set Client Session Max to 90 => getByTestId('client-session-max-input')
    open the Minutes drop-down beside Client Session Max => locator('#kc-client-session-max-select-menu').getByRole('button', { name: 'Select a time unit' })
    show the explanation of Client Session Idle => getByTestId('help-label-clientSessionIdle')
    click the left arrow on the tab strip => getByRole('button', { name: 'Scroll back' })
    switch to the Login tab => getByTestId('rs-login-tab')
    open the Sessions page from the sidebar => getByTestId('nav-item-sessions')
    open the Minutes drop-down => several locator('#kc-sso-session-idle-select-menu').getByRole('button', { name: 'Select a time unit' }) || locator('#kc-sso-session-idle-remember-me-select-menu').getByRole('button', { name: 'Select a time unit' }) || locator('#kc-sso-session-max-remember-me-select-menu').getByRole('button', { name: 'Select a time unit' }) || locator('#kc-client-session-idle-select-menu').getByRole('button', { name: 'Select a time unit' }) || locator('#kc-client-session-max-select-menu').getByRole('button', { name: 'Select a time unit' }) || locator('#kc-client-offline-session-idle-select-menu button').filter({ hasText: 'Minutes' }) || locator('.pf-v5-c-menu-toggle.pf-m-full-width.kc-login-timeout-select') || locator('.pf-v5-c-menu-toggle.pf-m-full-width.kc-login-action-timeout-select')
    type: Maximum sessions per user = 3 => none
    type: Admin Session Idle = 5 => none
required-actions:
  reach:
    - /admin/acme/console/#/acme/authentication/required-actions
    - getByText('Verify Profile').first().waitFor()
  steps: |
    enable Terms and Conditions => locator('#enable-Terms-and-Conditions') || locator('[id="Terms and Conditions"]').getByText('OnOff')
    make Configure OTP a default action => locator('#default-Configure-OTP') || getByText('OnOff').nth(1)
    turn off Update Profile => locator('#enable-Update-Profile') || getByText('OnOff').nth(5)
    set Verify Email as a default action => locator('#default-Verify-Email') || locator('[id="Verify Email"] > td:nth-child(4) > .pf-v5-c-switch')
    click the cog for Update Password => getByRole('row', { name: 'Draggable row draggable button Update Password Update Password Update Password' }).getByLabel('Settings')
    switch on Delete Account => locator('#enable-Delete-Account') || locator('[id="Delete Account"] > td:nth-child(3) > .pf-v5-c-switch')
    configure the Update Email action => getByRole('row', { name: 'Draggable row draggable button Update Email Update Email Update Email Settings' }).getByLabel('Settings')
    in the Update Password row, flip the Enabled switch => locator('#enable-Update-Password') || getByText('OnOff').nth(3)
    open the settings of Configure OTP => getByRole('row', { name: 'Draggable row draggable button Configure OTP Configure OTP Configure OTP' }).getByLabel('Settings')
    open the Policies tab => getByTestId('policies')
    go to Flows => getByTestId('flows')
    click the help icon on the Set as default action column => getByRole('button', { name: 'If enabled, any new user will' })
    follow the Learn more link => getByRole('link', { name: 'Learn more' })
    go to Realm roles => getByTestId('nav-item-roles')
    click the gear icon => several getByRole('row', { name: 'Draggable row draggable button Configure OTP Configure OTP Configure OTP' }).getByLabel('Settings') || getByRole('row', { name: 'Draggable row draggable button Terms and Conditions Terms and Conditions Terms' }).getByLabel('Settings') || getByRole('row', { name: 'Draggable row draggable button Update Password Update Password Update Password' }).getByLabel('Settings') || getByRole('row', { name: 'Draggable row draggable button Update Profile Update Profile Update Profile' }).getByLabel('Settings') || getByRole('row', { name: 'Draggable row draggable button Verify Email Verify Email Verify Email Settings' }).getByLabel('Settings') || getByRole('row', { name: 'Draggable row draggable button Update Email Update Email Update Email Settings' }).getByLabel('Settings') || locator('[id="Webauthn Register"] > td:nth-child(5) > .pf-v5-c-button') || locator('[id="Webauthn Register Passwordless"] > td:nth-child(5) > .pf-v5-c-button') || locator('[id="Verify Profile"] > td:nth-child(5) > .pf-v5-c-button') || locator('[id="Delete Credential"] > td:nth-child(5) > .pf-v5-c-button') || locator('[id="Linking Identity Provider"] > td:nth-child(5) > .pf-v5-c-button') || locator('[id="Recovery Authentication Codes"] > td:nth-child(5) > .pf-v5-c-button') || locator('[id="Update User Locale"] > td:nth-child(5) > .pf-v5-c-button')
    enable Verify Phone Number => none
    click the cog for Delete Account => none
    add a new required action => none
client-scopes:
  reach:
    - locator('#nav-item-client-scopes').click()
    - "getByRole('link', { name: 'address', exact: true }).waitFor()"
  steps: |
    create a client scope => getByRole('link', { name: 'Create client scope' })
    open the email scope => getByRole('link', { name: 'email' })
    tick phone => getByRole('checkbox', { name: 'Select row 7' })
    set the assigned type of address to Default => getByRole('row', { name: 'Select row 1 address Optional' }).getByTestId('cell-dropdown')
    choose: assigned type for profile = Optional => getByRole('button', { name: 'Default' }).nth(3)
    open the SAML scope role_list => getByRole('link', { name: 'role_list' })
    go to the next page => getByTestId('table-toolbar').getByRole('button', { name: 'Go to next page' }) || getByRole('navigation', { name: 'Pagination bottom' }).getByRole('button', { name: 'Go to next page' })
    search for offline => getByRole('textbox', { name: 'Search' })
    open the Name filter drop-down => getByTestId('clientScopeSearch')
    click the three dots next to Change type to => getByTestId('kebab')
    check all the scopes on this page => getByRole('checkbox', { name: 'Select all rows' })
    select the microprofile-jwt row => getByRole('checkbox', { name: 'Select row 4' })
    open the Optional drop-down on the organization row => getByRole('button', { name: 'Optional' }).nth(3)
    view the profile scope => getByRole('link', { name: 'profile', exact: true })
    open Authentication under Configure => getByTestId('nav-item-authentication')
    open the billing scope => none
    tick the groups scope => none

# Model-labelled, on pages that the rules and weights were not developed on. Never used for fitting.
users:
  plain: |
    add a user => link: Add user
    open the user admin => link: admin
    type: search = adm => textbox: Search
    sort by last name => link: Last name
    click Yes under By staff status => link: Yes @ By staff status
    choose: active = No => link: No @ By active
    tick: admin => checkbox: admin
    choose: action = Delete selected users => select: Action
    click the Go button => button: Go
  paraphrased: |
    create another user => link: Add user
    arrange the list by e-mail => link: Email address
    edit the admin account => link: admin
    hide the side navigation => button: Toggle navigation
    show only superusers => link: Yes @ By superuser status
  unanswerable: |
    open the user carla
    click Yes
    sort by age
order:
  plain: |
    choose: status = Cancelled => select: Status
    type: total = 50 => textbox: Total
    save order A-1003 => button: Save
    delete this order => link: Delete
    view the history => link: History
    click Change selected customer => link: Change selected customer
    go back to Orders => link: Orders
  paraphrased: |
    type: price = 50 => textbox: Total
    type: ref = A-9 => textbox: Reference
    get rid of order A-1003 => link: Delete
    apply the changes => button: Save
  unanswerable: |
    delete order A-1002
    cancel the order
    type: quantity = 2

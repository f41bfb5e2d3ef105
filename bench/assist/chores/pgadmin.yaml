list-databases: {}
find-city: {}
deactivate-user: {}
drop-roles: {}

find-hostname: {}
add-device: {}
copy-template: {}
update-user: {}

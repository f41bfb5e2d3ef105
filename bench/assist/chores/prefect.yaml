find-error: {}
custom-run: {}
delete-block: {}
delete-run: {}

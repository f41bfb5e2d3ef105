create-folder: {}
create-notebook: {}
rename-report: {}
delete-cell: {}
delete-files: {}

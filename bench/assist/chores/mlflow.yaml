change-owner: {}
delete-runs: {}

find-reporter: {}
batch-priority: {}

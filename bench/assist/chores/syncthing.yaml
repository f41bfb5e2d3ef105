find-device-folders: {}

add-product: {}
publish-in-bulk: {}

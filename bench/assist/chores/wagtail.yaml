publish-article: {}

tag-article: {}

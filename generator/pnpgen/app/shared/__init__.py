"""Routes for what a game's components share: fonts, tables, styles, keywords and variants."""

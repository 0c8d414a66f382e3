"""Files -> Game: the schema, the YAML and table readers, and all items in one list."""

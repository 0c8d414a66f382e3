"""Item + layout -> plain elements, with placeholders, `when`, repeats and styles filled in."""

"""String + box -> positioned glyph runs: fonts, shaping, line breaks and fitting."""

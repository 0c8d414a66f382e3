"""Elements -> faces; faces -> pieces with their cuts, folds and glue; the rulebook."""

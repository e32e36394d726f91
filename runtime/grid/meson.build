# The process grid.

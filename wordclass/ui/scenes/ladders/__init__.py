"""Word Ladders in the window."""

"""The games' rules: no Tk, clock, file, socket or thread."""

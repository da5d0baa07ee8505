"""What goes into the executable, and how it is built."""

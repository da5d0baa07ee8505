"""Playing a friend at another PC."""

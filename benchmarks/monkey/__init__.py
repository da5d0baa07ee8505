"""A seeded monkey that does a class's worst to the real window."""

"""A match between two PCs."""

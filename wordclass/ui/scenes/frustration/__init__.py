"""Frustration! in the window."""

"""Reads the words, ladders and ready-made lists that come with the app."""

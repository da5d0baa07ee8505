"""Builds wordlists/words/ from pinned public sources and our rulings in wordlists/sources/."""

"""Frustration!: two players take turns to trace words on a grid of letters."""

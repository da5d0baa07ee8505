"""The children's screens, drawn on the Canvas."""

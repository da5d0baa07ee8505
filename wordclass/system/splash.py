"""Takes down the picture that the executable shows while it unpacks."""


def close() -> None:
    """Call once the window is up, or before a command prints. Harmless when there is none."""

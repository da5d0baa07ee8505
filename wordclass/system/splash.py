"""Takes down the picture that the one-file executable shows while it unpacks."""

import os
import sys

SIGNAL = "window-is-up"  # tools/executable/splash.tcl watches for this file


def close() -> None:
    """Call once the window is up. Harmless when there is no picture."""
    unpacked = getattr(sys, "_MEIPASS", "")
    if os.path.basename(unpacked).startswith("_MEI"):
        try:
            open(os.path.join(unpacked, SIGNAL), "wb").close()
        except OSError:
            return  # a click takes the picture down too

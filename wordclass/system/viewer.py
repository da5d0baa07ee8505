"""Opens a file or a folder in whichever program the PC uses for it."""

import os
import sys

from wordclass.engine.errors import UserError


def open_in_viewer(path: str) -> None:
    path = os.path.abspath(path)  # so that a name can never pass for an option
    if not os.path.exists(path):
        raise UserError(f"Could not find {path}. It may have been moved. Save it again.")
    try:
        _open(path)
    except OSError as error:
        raise UserError(
            f"This PC has no program that opens {os.path.basename(path)}. "
            f"It is saved in {os.path.dirname(path)}, so you can open it on another PC."
        ) from error


def _open(path: str) -> None:
    if sys.platform == "win32":
        import ctypes

        # The viewer would inherit the executable's DLL folder, and stop it being cleared away.
        ctypes.WinDLL("kernel32").SetDllDirectoryW(None)
        os.startfile(path)
    else:
        import threading

        from wordclass.system import programs

        viewer = programs.start(["open" if sys.platform == "darwin" else "xdg-open", path])
        threading.Thread(target=viewer.wait, daemon=True).start()

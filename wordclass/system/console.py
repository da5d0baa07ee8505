"""Lets the windowed executable print when it is piped or run from a prompt."""

import os
import sys

from wordclass.system import splash

_PARENT = -1
_SNAP_PROCESSES = 2


def connect() -> bool:
    """Call first. Afterwards no standard stream is None; False means that nobody can read them."""
    if sys.stdout is not None and sys.stderr is not None:
        return True
    # The bare window stays unattached, or closing a log-on script's console would end it.
    prompt = len(sys.argv) > 1 and _attach_to_prompt()
    heard = prompt or sys.stderr is not None
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open("CONOUT$" if prompt else os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
    return heard


def alert(message: str) -> None:
    """Show a refusal in a Windows message box, for a shortcut that has no prompt to print to."""
    if sys.platform == "win32":
        import ctypes

        splash.close()
        warning_in_front = 0x30 | 0x10000
        ctypes.WinDLL("user32").MessageBoxW(None, message, "Wordclass", warning_in_front)


def _attach_to_prompt() -> bool:
    if sys.platform != "win32":
        return False
    import ctypes

    attach = ctypes.WinDLL("kernel32").AttachConsole
    # In the one-file build the parent is the unpacker, and the prompt is the unpacker's parent.
    return bool(attach(_PARENT) or attach(_parent_of(os.getppid())))


def _parent_of(process_id: int) -> int:
    if sys.platform != "win32":
        return 0
    import ctypes

    class Entry(ctypes.Structure):  # PROCESSENTRY32W
        _fields_ = (
            ("size", ctypes.c_uint32),
            ("usage", ctypes.c_uint32),
            ("process_id", ctypes.c_uint32),
            ("heap", ctypes.c_size_t),
            ("module", ctypes.c_uint32),
            ("threads", ctypes.c_uint32),
            ("parent_id", ctypes.c_uint32),
            ("priority", ctypes.c_int32),
            ("flags", ctypes.c_uint32),
            ("name", ctypes.c_wchar * 260),
        )

    kernel32 = ctypes.WinDLL("kernel32")
    kernel32.CreateToolhelp32Snapshot.restype = ctypes.c_void_p
    snapshot = ctypes.c_void_p(kernel32.CreateToolhelp32Snapshot(_SNAP_PROCESSES, 0))
    entry = Entry(size=ctypes.sizeof(Entry))
    found = kernel32.Process32FirstW(snapshot, ctypes.byref(entry))
    while found and entry.process_id != process_id:
        found = kernel32.Process32NextW(snapshot, ctypes.byref(entry))
    kernel32.CloseHandle(snapshot)
    return int(entry.parent_id) if found else 0

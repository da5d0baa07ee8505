"""Files dropped on a window from Windows Explorer. Elsewhere nothing ever arrives."""

import sys

_WM_NCDESTROY, _WM_DROPFILES = 0x82, 0x233
_HOW_MANY = 0xFFFFFFFF

# Windows calls these until the window is destroyed, so they must outlive their targets.
_procedures: list[object] = []


class DropTarget:
    """Give it `winfo_id()` on Tk's thread, and poll `take()` while `active`."""

    def __init__(self, window_handle: int) -> None:
        self._dropped: list[str] = []
        self.active = self._listen(window_handle)

    def take(self) -> list[str]:
        """The paths dropped since the last call."""
        dropped, self._dropped = self._dropped, []
        return dropped

    def _listen(self, window_handle: int) -> bool:
        if sys.platform != "win32":
            return False
        import ctypes
        from ctypes import c_size_t, c_ssize_t, c_uint, c_void_p

        shell32, comctl32 = ctypes.WinDLL("shell32"), ctypes.WinDLL("comctl32")
        message_types = (c_void_p, c_uint, c_size_t, c_ssize_t)
        comctl32.DefSubclassProc.argtypes = message_types
        comctl32.DefSubclassProc.restype = c_ssize_t
        shell32.DragQueryFileW.argtypes = (c_void_p, c_uint, c_void_p, c_uint)

        def path_of(drop: int, index: int) -> str:
            path = ctypes.create_unicode_buffer(shell32.DragQueryFileW(drop, index, None, 0) + 1)
            shell32.DragQueryFileW(drop, index, path, len(path))
            return path.value

        def on_message(window: int, message: int, wparam: int, lparam: int, *_: int) -> int:
            # Only queue here: calling Tk from inside its own message loop crashes it.
            if message == _WM_DROPFILES:
                count = shell32.DragQueryFileW(wparam, _HOW_MANY, None, 0)
                self._dropped += [path_of(wparam, index) for index in range(count)]
                shell32.DragFinish(c_void_p(wparam))
                return 0
            if message == _WM_NCDESTROY:
                comctl32.RemoveWindowSubclass(c_void_p(window), procedure, None)
            return int(comctl32.DefSubclassProc(window, message, wparam, lparam))

        procedure = ctypes.WINFUNCTYPE(c_ssize_t, *message_types, c_size_t, c_size_t)(on_message)
        _procedures.append(procedure)
        if not comctl32.SetWindowSubclass(c_void_p(window_handle), procedure, None, None):
            return False
        shell32.DragAcceptFiles(c_void_p(window_handle), True)
        return True

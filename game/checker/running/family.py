"""A process and all that it starts, as one thing to end: a job on Windows, elsewhere a group."""

import os
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from subprocess import PIPE, Popen
from typing import Any

_PIPES: dict[str, Any] = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE, "bufsize": 0}

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes
    from subprocess import CREATE_NO_WINDOW, DETACHED_PROCESS

    from game.checker.errors import Failed

    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    _kernel.CreateJobObjectW.restype = wintypes.HANDLE
    _CREATE_SUSPENDED = 0x4
    _EXTENDED_LIMITS = 9
    _KILL_ON_CLOSE, _NO_CRASH_DIALOG = 0x2000, 0x400

    class _Limits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags are set."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("basic_limits", ctypes.c_size_t * 4),
            ("priorities", wintypes.DWORD * 2),
            ("counters", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t * 4),
        )

    class Family:
        def __init__(
            self, words: Sequence[str], folder: str, env: Mapping[str, str], has_console: bool
        ) -> None:
            # Windows would hand a batch file's arguments to cmd.exe.
            if words[0].lower().rstrip(". ").endswith((".bat", ".cmd")):
                raise Failed("run.batch_file")
            # PyInstaller has set our own folder of DLLs, which another program would load from.
            # The window still needs that folder, and the only program that it starts is this one.
            if getattr(sys, "frozen", False) and words[0] != sys.executable:
                _kernel.SetDllDirectoryW(None)
            # getch() waits for ever on a hidden console, and returns at once if there is none. But
            # then each program that the process starts opens a window, so it is a last resort.
            console = CREATE_NO_WINDOW if has_console else DETACHED_PROCESS
            # The process starts suspended, so that it starts nothing before it is in the job.
            flags = _CREATE_SUSPENDED | console
            self.process = Popen(words, cwd=folder, env=env, creationflags=flags, **_PIPES)
            handle = wintypes.HANDLE(self.process._handle)  # type: ignore[attr-defined]
            self._job = wintypes.HANDLE(_kernel.CreateJobObjectW(None, None))
            limits = _Limits(flags=_KILL_ON_CLOSE | _NO_CRASH_DIALOG)
            if not (
                _kernel.SetInformationJobObject(
                    self._job, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
                )
                and _kernel.AssignProcessToJobObject(self._job, handle)
            ):
                error = ctypes.WinError(ctypes.get_last_error())
                self.process.kill()
                raise error
            ctypes.WinDLL("ntdll").NtResumeProcess(handle)

        def wait(self) -> tuple[int, int]:
            """The exit code, and 0 for the bytes of memory touched, which are not counted here."""
            return self.process.wait(), 0

        def end(self) -> None:
            _kernel.TerminateJobObject(self._job, 1)

        def close(self) -> None:
            self.end()
            _kernel.CloseHandle(self._job)

else:
    import resource
    import signal

    class Family:
        def __init__(
            self, words: Sequence[str], folder: str, env: Mapping[str, str], has_console: bool
        ) -> None:
            # A session of its own also keeps it away from the user's terminal, so here it never
            # has a console.
            self.process = Popen(words, cwd=folder, env=env, start_new_session=True, **_PIPES)

        def wait(self) -> tuple[int, int]:
            """The exit code, or minus the signal; and the bytes of memory that were touched."""
            _, status, usage = os.wait4(self.process.pid, 0)
            self.process.returncode = os.waitstatus_to_exitcode(status)
            return self.process.returncode, usage.ru_minflt * resource.getpagesize()

        def end(self) -> None:
            # macOS refuses permission if every process in the group is a zombie.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)

        def close(self) -> None:
            self.end()

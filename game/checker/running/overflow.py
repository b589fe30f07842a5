"""Tells a full stack from a bad pointer, which outside Windows end with the same signal."""

import sys
from collections.abc import Callable, Sequence

# This runs a command, and gives its exit code and the bytes of memory that it touched.
Rerun = Callable[[Sequence[str]], tuple[int, int]]

if sys.platform == "win32":
    _STACK_OVERFLOW = 0xC00000FD

    def has_overflowed(words: Sequence[str], code: int, touched: int, rerun: Rerun) -> bool:
        return code == _STACK_OVERFLOW

else:
    import resource
    import signal

    # Python reports a signal as minus its number, and a shell as 128 plus its number.
    _BAD_ADDRESS = (-signal.SIGSEGV, 128 + signal.SIGSEGV)

    def has_overflowed(words: Sequence[str], code: int, touched: int, rerun: Rerun) -> bool:
        """Whether the command, given twice the stack, fills that too and crashes again.

        The memory that one run touches proves nothing, as it may be a compiler's or an array's.
        """
        stack = resource.getrlimit(resource.RLIMIT_STACK)[0]
        if code not in _BAD_ADDRESS or not 0 < stack <= touched:
            return False
        script = f'ulimit -S -s {2 * stack // 1024} && exec "$@"'
        code_again, touched_again = rerun(["/bin/sh", "-c", script, "sh", *words])
        return code_again in _BAD_ADDRESS and touched_again - touched > stack // 2

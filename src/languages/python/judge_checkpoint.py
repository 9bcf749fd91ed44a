"""Lets the sandbox save a driver that has done its imports, and restore it for each submission."""

import _signal
import os
import sys


def offer():
    """If the driver has no arguments, returns in each restored process with that one's `sys.argv`."""
    if sys.argv[1:]:
        return
    _signal.raise_signal(_signal.SIGUSR1)
    # Python has noted that the signal had a handler, which a program could not put back.
    _signal.signal(_signal.SIGUSR1, _signal.SIG_DFL)
    with open("/proc/self/cmdline", "rb") as file:
        sys.orig_argv = os.fsdecode(file.read()).split("\0")[:-1]
    sys.argv = sys.orig_argv[sys.orig_argv.index(sys.argv[0]) :]
    # The driver's folder holds other files now.
    del sys.path_importer_cache[sys.path[0]]

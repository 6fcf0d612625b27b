"""A second guard on Linux: the vision models run on threads that cannot open a socket.

None of their runtimes reports anything as Rapport runs it. This holds if a later version starts to.
A thread may give up system calls for itself and for every thread that it starts, with no privilege.
"""

import ctypes
import errno
import os
import platform
import struct
import sys
from concurrent.futures import ThreadPoolExecutor

from rapport.errors import RapportError

# From linux/audit.h and each architecture's table of system calls.
_ARCH_AND_SOCKET = {"x86_64": (0xC000003E, 41), "aarch64": (0xC00000B7, 198)}
_IO_URING_SETUP = 425  # a ring can open sockets too
_LOAD, _IF_EQUAL, _RETURN = 0x20, 0x15, 0x06
_ALLOW, _REFUSE = 0x7FFF0000, 0x00050000 | errno.EACCES
_PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS, _MODE_FILTER = 22, 38, 2


class _Program(ctypes.Structure):
    _fields_ = (("length", ctypes.c_ushort), ("code", ctypes.c_char_p))


def sealed_thread(name: str, *, required: bool = False) -> ThreadPoolExecutor:
    """One thread that cannot open a socket, nor can any that it starts, where Linux allows that."""
    thread = ThreadPoolExecutor(1, thread_name_prefix=name)
    obstacle = thread.submit(_give_up_sockets).result()
    if obstacle and required:
        thread.shutdown()
        raise RapportError(f"[vision] require_seal is set, and there is {obstacle}")
    return thread


def _give_up_sockets() -> str | None:
    """What stood in the way, if anything did."""
    numbers = _ARCH_AND_SOCKET.get(platform.machine())
    if platform.system() != "Linux" or numbers is None or sys.maxsize < 2**32:
        return f"no system-call filter for {platform.system()} on {platform.machine()}"
    arch, socket = numbers
    steps = [  # operation, steps to skip if true, steps to skip if false, operand
        (_LOAD, 0, 0, 4),
        (_IF_EQUAL, 0, 4, arch),
        (_LOAD, 0, 0, 0),
        (_IF_EQUAL, 2, 0, socket),
        (_IF_EQUAL, 1, 0, _IO_URING_SETUP),
        (_RETURN, 0, 0, _ALLOW),
        (_RETURN, 0, 0, _REFUSE),
    ]
    program = _Program(len(steps), b"".join(struct.pack("HBBI", *step) for step in steps))
    prctl = ctypes.CDLL(None, use_errno=True).prctl
    prctl.argtypes = [ctypes.c_int, *[ctypes.c_ulong] * 4]
    if prctl(_PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) or prctl(
        _PR_SET_SECCOMP, _MODE_FILTER, ctypes.addressof(program), 0, 0
    ):
        return f"a kernel that refuses seccomp filters: {os.strerror(ctypes.get_errno())}"
    return None

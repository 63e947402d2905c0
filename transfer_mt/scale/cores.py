"""How many processes this machine can keep busy."""

from __future__ import annotations

import os

_BYTES_FOR_A_JOB = 1_500_000_000


def usable_cores() -> int:
    """No more than the memory has room for."""
    if not hasattr(os, "sched_getaffinity"):
        return min(os.cpu_count() or 1, 4)
    room = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // _BYTES_FOR_A_JOB
    return max(min(len(os.sched_getaffinity(0)), room), 1)

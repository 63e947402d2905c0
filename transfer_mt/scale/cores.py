"""How many processes this machine can keep busy."""

import os
import sys

_BYTES_FOR_A_JOB = 1_500_000_000
_JOBS_IF_UNKNOWN = 4


def usable_cores() -> int:
    """No more than the memory has room for."""
    room = _JOBS_IF_UNKNOWN
    if sys.platform == "linux":
        room = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // _BYTES_FOR_A_JOB
    return max(min(os.process_cpu_count() or 1, room), 1)

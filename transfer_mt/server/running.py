"""Listen on a port, load the pairs, and serve until stopped."""

import gc
import os
import socket
import sys
from collections.abc import Sequence

import uvicorn

from transfer_mt.errors import TransferError
from transfer_mt.files import BOM, reporting
from transfer_mt.server.app import create_app
from transfer_mt.server.engines import Engines
from transfer_mt.server.settings import Access, Limits, PairSettings

_SECONDS_TO_FINISH = 10
_EMPTY_DICTIONARIES = {".tsv": "", ".txt": "", ".yaml": "", ".yml": "", ".csv": BOM}


def serve(pairs: Sequence[PairSettings], host: str, port: int, limits: Limits, access: Access) -> None:
    """The port is taken first, so that a busy one is reported at once. Early requests wait for the models."""
    with _listening(host, port) as listener:
        for settings in pairs:
            _begin_dictionary(settings)
        engines = Engines(pairs)
        engines.warm_up()
        gc.freeze()  # A collection that walked the models would stall some request for a second.
        config = uvicorn.Config(
            create_app(engines, limits, access),
            log_level="warning",
            access_log=False,  # A query may hold the user's text.
            proxy_headers=False,  # The guard has to see who is really connected.
            timeout_graceful_shutdown=_SECONDS_TO_FINISH,
        )
        address = f"[{host}]" if ":" in host else host
        url = f"http://{address}:{listener.getsockname()[1]}/"
        print(f"Serving {', '.join(engines.by_name)} at {url} (Ctrl-C stops it)", file=sys.stderr, flush=True)
        server = uvicorn.Server(config)
        engines.is_stopping = lambda: server.should_exit
        server.run([listener])


def _begin_dictionary(settings: PairSettings) -> None:
    for path in settings.dictionaries[-1:]:
        if path.suffix.lower() in _EMPTY_DICTIONARIES and not path.exists():
            with reporting(path, "make"), path.open("x", encoding="utf-8") as file:
                file.write(_EMPTY_DICTIONARIES[path.suffix.lower()])
            print(f"transfer-mt: {path} was not there, so it is begun as an empty dictionary", file=sys.stderr)


def _listening(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number).lower() if number > 0 else str(error)
        raise TransferError(f"cannot listen on {host}, port {port}: {cause}; see --host and --port") from None
    # Connections inherit this. Without it, each answer on a kept connection waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener

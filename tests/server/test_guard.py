import pytest
from starlette.requests import Request

from transfer_mt.server.guard import is_own_user


@pytest.mark.parametrize(
    ("client", "host", "is_own"),
    [
        ("127.0.0.1", "localhost:5000", True),
        ("::1", "[::1]:5000", True),
        ("::ffff:127.0.0.1", "127.0.0.1:5000", True),
        ("192.0.2.7", "localhost:5000", False),
        ("127.0.0.1", "192.0.2.1:5000", False),
    ],
)
def test_only_the_servers_own_machine_may_write(client, host, is_own):
    request = Request({"type": "http", "client": (client, 1), "headers": [(b"host", host.encode())]})
    assert is_own_user(request) == is_own

"""One real server for these tests: the installed command, on loopback, with files of its own."""

import json
import re
import signal
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, NamedTuple

import pytest

COMMAND = [sys.executable, "-c", "import sys; from transfer_mt.cli import main; sys.exit(main())"]


class Answer(NamedTuple):
    status: int
    body: Any
    headers: Any


class Server(NamedTuple):
    port: int
    folder: Path

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    def ask(self, path, body=None, headers=(), method=None):
        """A dict is sent as JSON, and a JSON answer is parsed."""
        if isinstance(body, dict):
            body, headers = json.dumps(body), {"Content-Type": "application/json", **dict(headers)}
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request(method or ("GET" if body is None else "POST"), path, body, dict(headers))
            response = connection.getresponse()
            content = response.read()
        finally:
            connection.close()
        is_json = response.headers["Content-Type"] == "application/json"
        return Answer(response.status, json.loads(content) if is_json else content, response.headers)

    def translate(self, text, source="en", target="es"):
        return self.ask("/translate", {"q": text, "source": source, "target": target}).body["translatedText"]


@pytest.fixture(scope="session")
def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    (folder / "own.rules").write_text("")
    (folder / "memory.tsv").write_text("Mind the gap.\tOjo con el hueco.\n")
    options = ["-d", "en-es=terms.tsv", "--rules", "en-es=own.rules", "--memory", "en-es=memory.tsv"]
    options += ["--max-characters", "5000", "--max-file-mb", "2", "--port", "0"]
    options += ["--allow-host", "mt.test", "--allow-origin", "https://cat.test"]
    command = [*COMMAND, "serve", "en-es", "ja-en", *options]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, encoding="utf-8") as process:
        try:
            found = next(filter(None, (re.search(r"http://127\.0\.0\.1:(\d+)/", line) for line in process.stderr)))
            yield Server(int(found[1]), folder)
        finally:
            process.send_signal(signal.SIGINT)
            log = process.communicate(timeout=30)[1]
    assert "Traceback" not in log


@pytest.fixture
def server(running):
    """With its dictionary and rules empty again."""
    yield running
    for path in (running.folder / "terms.tsv", running.folder / "own.rules"):
        if path.read_bytes():
            path.write_text("")

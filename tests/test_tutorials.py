"""Each command of a tutorial prints what the tutorial shows."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from transfer_mt.cli import main

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("page", sorted(path.name for path in (ROOT / "docs").glob("tutorial-*.md")))
def test_the_commands_print_what_is_shown(page, tmp_path, monkeypatch, capsys):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    shutil.copytree(ROOT / re.search(r"`(examples/[\w-]+)/`", text)[1], tmp_path / "work")
    monkeypatch.chdir(tmp_path / "work")
    blocks = re.findall(r"^```console\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    steps = [step.split("\n", 1) for block in blocks for step in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]]
    assert steps
    for command, shown in steps:
        program, *arguments = shlex.split(command)
        for name in arguments[:-1] if program == "cp" else ():
            shutil.copy(name, arguments[-1])
        if program != "cp":
            main(arguments)
        assert "".join(capsys.readouterr()) == shown, command

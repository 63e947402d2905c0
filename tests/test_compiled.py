import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from test_cli import COMMAND

import transfer_mt
from transfer_mt import compiled

pytestmark = pytest.mark.skipif(not compiled.is_current(), reason="the engine is not compiled")
USUAL = {name: value for name, value in os.environ.items() if name != "TRANSFER_MT_UNCOMPILED"}
TEXTS = {
    "en": "The old man's dogs, which I like, didn't cross the river (in 1999). She says that they are too tired. "
    + "I saw a cat, " * 40,
    "ja": "昨日、森で狼の群れを見ました。彼は「象の鼻は長い」と言ったが、私は信じなかった。",
}


@pytest.mark.parametrize("pair", ["ja-en", "en-es", "en-ja"])
def test_the_alternatives_are_the_same_compiled_or_not(pair):
    command = [*COMMAND, "translate", pair, "--nbest", "10", TEXTS[pair[:2]]]
    quick = subprocess.check_output(command, env=USUAL | {"PYTHONMALLOC": "debug"})  # It stops at any damage.
    plain = subprocess.check_output(command, env=USUAL | {"TRANSFER_MT_UNCOMPILED": "1"})
    assert (quick, quick.count(b"\n")) == (plain, 10)


def test_no_compiled_module_uses_what_mypyc_gets_wrong():
    names = [path.name.removesuffix(compiled.SUFFIX) for path in compiled.FOLDER.glob(f"*{compiled.SUFFIX}")]
    sources = [path.read_text("utf-8") for name in names if (path := compiled.source_of(name)).exists()]
    # The first is worked out anew at each use, and freeing a long chain of the second damages the heap.
    assert sources and not [word for word in ("cached_property", "acyclic") for source in sources if word in source]


@pytest.mark.parametrize(
    ("edited", "is_compiled"), [("cli/pairs.py", True), ("search/lattice.py", False), ("search/beam.py", False)]
)
def test_an_edit_is_never_hidden_by_an_earlier_build(tmp_path, edited, is_compiled):
    copy = shutil.copytree(Path(transfer_mt.__file__).parent, tmp_path / "transfer_mt")
    (copy / edited).write_bytes((copy / edited).read_bytes() + b"\n")
    code = "import transfer_mt.search.lattice as module; print(module.__file__.endswith('.py'))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, env=USUAL).strip() == (
        b"False" if is_compiled else b"True"
    )

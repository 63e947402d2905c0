from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def passages():
    """Running English text, with pronouns that look back, in one long passage and some short ones."""
    rows = (Path(__file__).parent.parent / "sentences.tsv").read_text(encoding="utf-8").splitlines()
    sentences = [row.split("\t")[0] for row in rows]
    lines = [line for at, one in enumerate(sentences * 3) for line in (one, f"It is old, and {at} people like it.")]
    return "\n".join([*lines[:120], "", *lines[120:140], "", "", *lines[140:]])

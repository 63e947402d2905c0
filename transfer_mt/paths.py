"""Where the shipped rules, lexicons and models are: inside an installed wheel, or beside a checkout's package."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent


def shown(path: Path) -> str:
    """A path as traces and messages give it: shipped files relative to the data folder, others as they were named."""
    return path.relative_to(DATA).as_posix() if path.is_relative_to(DATA) else str(path)


def is_shipped(path: Path) -> bool:
    return any(path.is_relative_to(DATA / folder) for folder in ("rules", "lexicons", "models"))

"""Rule-based machine translation that obeys your terms and explains each word."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from transfer_mt import compiled
from transfer_mt.errors import TransferError

if TYPE_CHECKING:
    from transfer_mt.disambiguator import Disambiguator
    from transfer_mt.translator import Translator

__all__ = ["Disambiguator", "TransferError", "Translator"]

compiled.prefer()


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `transfer-mt --help` loads nothing.
    if name in ("Disambiguator", "Translator"):
        return getattr(import_module(f"{__name__}.{name.lower()}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

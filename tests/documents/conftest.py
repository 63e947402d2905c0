import pytest
from mirror import Mirror

from transfer_mt.documents.translation import translate_string


@pytest.fixture(scope="session")
def mirrored():
    """Translate a document with the stand-in of `mirror`. `terms` are its dictionary."""
    mirror = Mirror()

    def translate(text, format, terms=None, report=None):
        mirror.terms = terms or {}
        return translate_string(mirror, text, format, report)

    return translate

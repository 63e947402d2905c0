"""Finding the English parser's model. Fetching is mocked: nothing here uses the network."""

import pytest

from transfer_mt import TransferError
from transfer_mt.languages.pipelines import models
from transfer_mt.languages.pipelines.models import Package, located

PACKAGE = Package("xx_absent_model", "1.0", "00")


@pytest.fixture(autouse=True)
def cache(monkeypatch, tmp_path):
    monkeypatch.setattr(models, "user_cache_path", lambda name: tmp_path)


def test_a_model_that_cannot_be_fetched_says_how_to_install_it(monkeypatch, tmp_path):
    async def fail(package, work):
        raise OSError("no network\nand many details")

    monkeypatch.setattr(models, "_fetch", fail)
    with pytest.raises(TransferError, match=r"no network\n.*python -m spacy download xx_absent_model"):
        located(PACKAGE)
    assert list(tmp_path.iterdir()) == []


def test_a_model_is_fetched_once(monkeypatch, tmp_path, capsys):
    async def fetch(package, work):
        (work / "model").mkdir()
        return work / "model"

    monkeypatch.setattr(models, "_fetch", fetch)
    assert located(PACKAGE) == located(PACKAGE) == tmp_path / "xx_absent_model-1.0"
    assert capsys.readouterr().err.count("Fetching") == 1

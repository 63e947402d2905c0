"""Load and run spaCy pipelines, the same way for every language."""

import asyncio
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import spacy
from platformdirs import user_cache_path
from spacy import attrs
from thinc.api import NumpyOps, get_current_ops, set_current_ops
from threadpoolctl import ThreadpoolController

from transfer_mt.errors import TransferError
from transfer_mt.languages.pipelines.embeddings import remember_embeddings
from transfer_mt.languages.pipelines.vector_rows import VectorRows

# Larger batches take gigabytes and are no faster.
BATCH_CHARACTERS = 2_000
_EMBEDDED = [attrs.NORM, attrs.PREFIX, attrs.SUFFIX, attrs.SHAPE, attrs.IS_SPACE]
"""What our two pipelines read of a word. Each batch works out its words anew, so the rest would be wasted."""
_CHANNEL = "conda-forge"
_TIMEOUT_SECONDS = 600


class Package(NamedTuple):
    """A pipeline that its makers do not publish on PyPI, with the checksum of conda-forge's package of it."""

    name: str
    version: str
    sha256: str


class Model:
    def __init__(self, name: str | Path, unused: Sequence[str]) -> None:
        # Most of the time is one matrix product, which NumPy's BLAS does twice as fast as thinc's own.
        usual = get_current_ops()
        set_current_ops(NumpyOps(use_blis=False))
        try:
            self.nlp: Any = spacy.load(name, exclude=unused)
        finally:
            set_current_ops(usual)
        self._threads = ThreadpoolController()

    @classmethod
    def lean(cls, name: str | Path, unused: Sequence[str]) -> Model:
        """For a pipeline that only tags and parses, and so never needs the spelling of a word that is not in the text.

        Leaving out those of the words that have vectors saves a third of the time to load, and over 100 MB.
        """
        model = cls(name, [*unused, "strings"])
        vocab = model.nlp.vocab
        for labels in model.nlp.pipe_labels.values():
            for label in labels:
                vocab.strings.add(label)
        vocab.lex_attr_getters = {name: vocab.lex_attr_getters[name] for name in _EMBEDDED}
        vocab.vectors.key2row = VectorRows(vocab.vectors.key2row)
        remember_embeddings(model.nlp.get_pipe("tok2vec").model)
        return model

    @contextmanager
    def running(self) -> Iterator[None]:
        """No `Doc` outlives this, so that the vocabulary does not grow without end."""
        with self.nlp.memory_zone(), self._threads.limit(limits=1, user_api="blas"):
            yield


def batches(sentences: Sequence[str], characters: int = BATCH_CHARACTERS) -> Iterator[list[str]]:
    batch: list[str] = []
    size = 0
    for sentence in sentences:
        batch.append(sentence)
        size += len(sentence)
        if size >= characters:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def located(package: Package) -> str | Path:
    """The installed pipeline if there is one, or else a copy in the user's cache, which is fetched once."""
    if spacy.util.is_package(package.name):
        return package.name
    folder = user_cache_path("transfer-mt") / f"{package.name}-{package.version}"
    if not folder.is_dir():
        print(f"Fetching spaCy's {package.name} into {folder}, once.", file=sys.stderr)
        try:
            folder.parent.mkdir(parents=True, exist_ok=True)
            # In a thread, since the caller's may have an event loop running, as a notebook's has.
            with TemporaryDirectory(dir=folder.parent) as work, ThreadPoolExecutor(1) as thread:
                fetched = thread.submit(asyncio.run, _fetch(package, Path(work))).result()
                fetched.replace(folder)
        except Exception as error:  # The errors of py-rattler have no common base.
            if not folder.is_dir():  # Or else another process has just fetched it.
                raise TransferError(
                    f"spaCy's {package.name} is not installed, and could not be fetched from {_CHANNEL}: "
                    f"{str(error).splitlines()[0] if str(error) else type(error).__name__}\n"
                    f"Run this once with a network, or install it: python -m spacy download {package.name}"
                ) from None
    return folder


async def _fetch(package: Package, work: Path) -> Path:
    from rattler import Client, Gateway
    from rattler.package_streaming import download_and_extract

    client, checksum = Client(timeout=_TIMEOUT_SECONDS), bytes.fromhex(package.sha256)
    wanted = f"spacy-model-{package.name} =={package.version}"
    found = await Gateway(work / "index", client=client).query([_CHANNEL], ["noarch"], [wanted], recursive=False)
    url = next((record.url for records in found for record in records if record.sha256 == checksum), None)
    if url is None:
        raise LookupError("it has no package with the expected checksum")
    if (await download_and_extract(client, url, work / "package", checksum))[0] != checksum:
        raise ValueError("the download does not have the expected checksum")
    return work / "package" / "site-packages" / package.name / f"{package.name}-{package.version}"

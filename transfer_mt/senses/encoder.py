"""A small transformer from Hugging Face, run with ONNX Runtime. It is an optional extra: translation never needs it."""

from collections.abc import Sequence
from functools import lru_cache
from importlib import import_module
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from transfer_mt.errors import TransferError

MODEL = "Xenova/all-MiniLM-L6-v2"
_FILES = ("tokenizer.json", "onnx/model_quantized.onnx")
_LONGEST = 510
"""In word pieces, beside the two that mark the ends."""

Vectors = NDArray[np.float32]


class Encoder:
    def __init__(self, folder: Path | None = None) -> None:
        """Without a `folder` that holds a copy of the model, it is fetched once into Hugging Face's cache."""
        try:
            hub, runtime, tokenizers = map(import_module, ("huggingface_hub", "onnxruntime", "tokenizers"))
        except ImportError:
            raise TransferError("the contextual method needs an extra: install transfer-mt with [contextual]") from None
        options = runtime.SessionOptions()
        options.intra_op_num_threads = 1
        try:
            pieces, model = (str(folder / name) if folder else hub.hf_hub_download(MODEL, name) for name in _FILES)
            self._tokeniser = tokenizers.Tokenizer.from_file(pieces).compile()
            self._session = runtime.InferenceSession(model, options)
        except Exception as error:  # Each of the three libraries raises its own, and one a bare Exception.
            raise TransferError(
                f"could not load the encoder {folder or MODEL}: {str(error).splitlines()[0]}\n"
                f"Offline, give --encoder a folder with {' and '.join(_FILES)} from {MODEL}."
            ) from None
        self._pieces = lru_cache(maxsize=50_000)(self._cut)
        self._ends = [self._tokeniser.token_to_id(name) for name in ("[CLS]", "[SEP]")]

    def words(self, words: Sequence[str]) -> Vectors:
        """Each word's vector in its context, which is the mean of its pieces'.

        One text at a time, because a quantised model scales its activations by the whole batch.
        """
        cut = list(map(self._pieces, words))
        ids, owners = [piece for some in cut for piece in some], np.repeat(np.arange(len(cut)), list(map(len, cut)))
        pieces = np.concatenate([self._run(ids[at : at + _LONGEST]) for at in range(0, len(ids) or 1, _LONGEST)])
        shares = (owners == np.arange(len(words))[:, None]).astype(np.float32)
        return np.asarray(shares @ pieces / np.maximum(shares.sum(1, keepdims=True), 1))

    def _cut(self, word: str) -> list[int]:
        return list(self._tokeniser.encode(word, add_special_tokens=False, padding=None, truncation=None).ids)

    def _run(self, pieces: list[int]) -> Vectors:
        ids = np.array([[self._ends[0], *pieces, self._ends[1]]], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return np.asarray(self._session.run(None, inputs)[0][0, 1:-1])

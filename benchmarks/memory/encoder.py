"""A real multilingual embedding model in place of Mistral's. Its own library would need torch."""

from pathlib import Path

import numpy as np
from huggingface_hub import snapshot_download
from numpy.typing import NDArray
from safetensors.numpy import load_file
from scipy.special import erf, softmax
from tokenizers import Tokenizer

from demo.models import FOLDER

type _Floats = NDArray[np.float32]

_REPOSITORY = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
_WEIGHTS = FOLDER / "multilingual-minilm" / "model.safetensors"
_LAYERS = _HEADS = 12


def fetch() -> Path:
    if not _WEIGHTS.exists():
        wanted = ["tokenizer.json", _WEIGHTS.name]
        snapshot_download(
            _REPOSITORY, revision=_REVISION, allow_patterns=wanted, local_dir=_WEIGHTS.parent
        )
    return _WEIGHTS


class Encoder:
    """BERT, averaged over the tokens."""

    def __init__(self) -> None:
        self._weights = load_file(fetch())
        self._tokenizer = Tokenizer.from_file(str(_WEIGHTS.with_name("tokenizer.json")))

    def __call__(self, texts: list[str]) -> _Floats:
        return np.array([self._encode(text) for text in texts], np.float32)

    def _encode(self, text: str) -> _Floats:
        ids = self._tokenizer.encode(text).ids
        words, places, kinds = (
            self._weights[f"embeddings.{name}_embeddings.weight"]
            for name in ("word", "position", "token_type")
        )
        state = self._norm("embeddings", words[ids] + places[: len(ids)] + kinds[0])
        for layer in (f"encoder.layer.{number}" for number in range(_LAYERS)):
            query, key, value = (
                self._linear(f"{layer}.attention.self.{name}", state)
                .reshape(len(ids), _HEADS, -1)
                .swapaxes(0, 1)
                for name in ("query", "key", "value")
            )
            attention = softmax(query @ key.swapaxes(1, 2) / query.shape[-1] ** 0.5, axis=-1)
            mixed = (attention @ value).swapaxes(0, 1).reshape(state.shape)
            state = self._add(f"{layer}.attention.output", mixed, state)
            wide = self._linear(f"{layer}.intermediate.dense", state)
            state = self._add(f"{layer}.output", wide * (1 + erf(wide / 2**0.5)) / 2, state)
        return np.asarray(state.mean(axis=0))

    def _linear(self, name: str, inputs: _Floats) -> _Floats:
        return np.asarray(
            inputs @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]
        )

    def _add(self, name: str, inputs: _Floats, state: _Floats) -> _Floats:
        return self._norm(name, state + self._linear(f"{name}.dense", inputs))

    def _norm(self, name: str, state: _Floats) -> _Floats:
        standard = (state - state.mean(-1, keepdims=True)) / state.std(-1, keepdims=True)
        scale, shift = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return np.asarray(standard * scale + shift)

"""The meaning of texts, as vectors."""

import numpy as np
from numpy.typing import NDArray

from .client import Client
from .errors import MistralError, Problem

EMBEDDING_MODEL = "mistral-embed"


async def embed(client: Client, texts: list[str]) -> NDArray[np.float32]:
    """A row of length 1 for each text."""
    response = await client.call(
        lambda: client.sdk.embeddings.create_async(model=EMBEDDING_MODEL, inputs=texts)
    )
    rows = [
        each.embedding or [] for each in sorted(response.data, key=lambda each: each.index or 0)
    ]
    if len(rows) == len(texts) and len({*map(len, rows)}) == 1:
        vectors = np.array(rows, np.float32)
        lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
        if np.isfinite(lengths).all() and lengths.all():
            return np.asarray(vectors / lengths, np.float32)
    raise MistralError(Problem.BROKEN, "the embeddings do not fit the texts")

"""POST /v1/embeddings."""

import zlib

import numpy as np
from aiohttp import web

from . import refusals, schemas, tokens
from .delays import sleep_until
from .exchange import Exchange

_MAX_INPUTS = 256


async def create(exchange: Exchange) -> web.StreamResponse:
    script, body = exchange.script, await exchange.read_json()
    schemas.check("EmbeddingRequest", body)
    if not any(card["id"] == body["model"] and "embed" in card["name"] for card in script.models):
        raise refusals.invalid_model(body["model"])
    texts = [body["input"]] if isinstance(body["input"], str) else body["input"]
    if not 0 < len(texts) <= _MAX_INPUTS:
        raise refusals.refusal(400, "invalid_request_prompt", "3210", "Wrong number of inputs")
    await exchange.accept("embeddings", body)
    vectors = await script.embed(texts)
    await sleep_until(exchange.received.started + script.delays.embedding)
    count = sum(map(tokens.count, texts))
    return await exchange.send_json(
        {
            "id": f"{zlib.crc32(repr(texts).encode()):032x}",
            "object": "list",
            "model": body["model"],
            "data": [
                {"object": "embedding", "embedding": np.asarray(vector).tolist(), "index": index}
                for index, vector in enumerate(vectors)
            ],
            "usage": {"prompt_tokens": count, "total_tokens": count, "completion_tokens": 0},
        }
    )

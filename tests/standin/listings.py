"""GET /v1/models and GET /v2/audio/voices."""

from aiohttp import web

from . import refusals, schemas
from .exchange import Exchange
from .refusals import Json

# Lower than either generation's count of voices, so that a client has to page.
_MAX_PAGE_SIZE = 25


async def list_models(exchange: Exchange) -> web.StreamResponse:
    await exchange.accept("models", dict(exchange.request.query))
    return await exchange.send_json({"object": "list", "data": exchange.script.models})


async def list_voices(exchange: Exchange) -> web.StreamResponse:
    given = exchange.request.query
    query: Json = {
        key: given.getall(key) if key in ("gender", "language") else given[key] for key in given
    }
    schemas.check("AudioV2VoicesListRequest", query, ["query"])
    size = min(int(query.get("page_size", 10)), _MAX_PAGE_SIZE)
    if size < 1:
        where: list[str | int] = ["query", "page_size"]
        raise refusals.unprocessable("greater_than", where, "Input should be positive", size)

    voices = [voice for voice in exchange.script.voices if _matches(voice, query)]
    cursors = [voice["id"].encode().hex() for voice in voices]
    start = 0
    if "page_token" in query:
        if query["page_token"] not in cursors:
            raise refusals.invalid_args("Invalid page token")
        start = cursors.index(query["page_token"])
    end = start + size

    await exchange.accept("voices", query)
    return await exchange.send_json(
        {"data": voices[start:end], "next_page_token": cursors[end] if end < len(voices) else None}
    )


def _matches(voice: Json, query: Json) -> bool:
    spoken = {*voice["languages"], *(code.partition("_")[0] for code in voice["languages"])}
    return (
        query.get("type", "all") in ("all", voice["type"])
        and query.get("kind", voice["kind"]) == voice["kind"]
        and voice["gender"] in query.get("gender", [voice["gender"]])
        and not spoken.isdisjoint(query.get("language", spoken))
        and query.get("query", "").casefold() in voice["name"].casefold()
    )

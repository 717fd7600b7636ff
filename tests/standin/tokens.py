"""Token counts from Tekken. It is not Small 4's own tokenizer: good for budgets only."""

import codecs
from functools import cache, lru_cache
from pathlib import Path

import mistral_common
from mistral_common.tokens.tokenizers.base import SpecialTokenPolicy
from mistral_common.tokens.tokenizers.tekken import Tekkenizer


@cache
def load() -> Tekkenizer:
    return Tekkenizer.from_file(Path(mistral_common.__file__).parent / "data/tekken_240911.json")


@lru_cache(maxsize=2048)
def count(text: str) -> int:
    return len(load().encode(text, bos=False, eos=False))


def split(text: str) -> list[str]:
    """One piece a token; a token that ends inside a character leaves it to the next."""
    tekken = load()
    decoder = codecs.getincrementaldecoder("utf-8")()
    return [
        decoder.decode(tekken.id_to_byte_piece(token, SpecialTokenPolicy.RAISE))
        for token in tekken.encode(text, bos=False, eos=False)
    ]

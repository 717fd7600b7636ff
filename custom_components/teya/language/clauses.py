"""Cutting streamed text into clauses that can be spoken, with no Markdown or emoji left."""

import html
import re
from collections.abc import AsyncGenerator, AsyncIterable

from .pacing import DENSE

# An opening shorter than this ends before the next clause has been synthesised.
_MIN_OPENING_CHARS = 24
_LONG_CLAUSE_CHARS = 250

_CLOSERS = r"""[*_`~"'”’»)\]]*"""
_AFTER_A_STOP = "。！？!?…”’」』）》】"
# No space follows a Chinese sentence, so its end is known at the next one's first character.
DENSE_END = rf"(?:[。！？]|(?<=[{DENSE}])[!?]|……)[{_AFTER_A_STOP}]*(?=[^{_AFTER_A_STOP}])"
_SENTENCE_END = re.compile(rf"\n|{DENSE_END}|[.!?…؟।]+{_CLOSERS}(?=\s)")
_PAUSE = re.compile(rf"[，；：]|(?<=[{DENSE}]),|,{_CLOSERS}(?=\s)")
_DENSE = re.compile(rf"[{DENSE}]")
# An initial, a short ordinal ("am 3. Mai") or an abbreviation: its full stop ends nothing.
_ABBREVIATED = re.compile(
    r"(?<![^\s(.*])(?:[^\W\d]|\d{1,2}|mrs?|ms|dr|st|prof|vs|approx|ca|bzw|nr|sra?|mme)$",
    re.IGNORECASE,
)
_OPEN_LINK = re.compile(r"\[[^\]\n]{0,200}$|\[[^\]\n]*\](?:\([^)\n]*)?$")

_EMOJI = (
    r"[\U0001f000-\U0001faff\U000e0020-\U000e007f\u2190-\u21ff\u2300-\u23ff\u25a0-\u27bf"
    r"\u2934\u2935\u2b00-\u2bff\u203c\u2049\u2139\u24c2\u3030\u303d\u3297\u3299\u20e3\ufe0f]"
)
_REWRITES = [
    (re.compile(pattern, re.MULTILINE), replacement)
    for pattern, replacement in (
        (rf"{_EMOJI}(?:\u200d?{_EMOJI})*", ""),
        (r"^\s*(?:```|~~~)\w*", ""),
        (r"!?\[([^\]]*)\]\([^)]*\)", r"\1"),
        (r"\[emotion=[^\]]*\]|</?[a-z]+ ?/?>", " "),
        (r"^\s*(?:(?:#{1,6}|>+|[-+*•]|\[[ xX]\])\s+)+", ""),
        (r"<(https?://[^>]*)>", r"\1"),
        (r"\[\^\w+\]:?|(?<!\w):[a-z_]{2,}:(?!\w)|\$\$|\\[()\[\]]", ""),
        (r"\\frac\{([^}]*)\}\{([^}]*)\}", r"\1/\2"),
        (r"(?<=\d)\*\*(?=\d)", "^"),
        (r"(?<=\d)\s?\*\s?(?=\d)", " × "),
        (r"\\(?=\W)|[*`]|~~", ""),
        (r"_+", " "),
        (r"^\s*\||\|\s*$", ""),
        (r"\s*\|\s*", ", "),
        (r"\s+", " "),
        (r" (?=[.,](?: |$))", ""),
    )
]
_GERMAN_MONTH = "Januar|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember"
_NUMBERED_ITEM = re.compile(rf"\s*(\d{{1,2}})[.)]\s+(?!(?:{_GERMAN_MONTH})\b)(?=\S)")


def speakable(text: str) -> str:
    text = html.unescape(text)
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return text.strip() if any(character.isalnum() for character in text) else ""


class Clauses:
    """Cleaning waits for a whole clause, so it does not matter where the chunks were cut."""

    def __init__(self) -> None:
        self._pending = ""
        self._opened = False
        self._new_line = True
        self._item_number = 0

    def add(self, text: str) -> list[str]:
        self._pending += text
        clauses = []
        while end := self._next_end():
            written, self._pending = self._pending[:end], self._pending[end:]
            item = _NUMBERED_ITEM.match(written) if self._new_line else None
            if item and int(item[1]) in (1, self._item_number + 1):  # Else it is a real number.
                self._item_number, written = int(item[1]), written[item.end() :]
            self._new_line = written.endswith("\n")
            if clause := speakable(written):
                self._opened = True
                clauses.append(clause)
        return clauses

    def finish(self) -> list[str]:
        return self.add("\n")

    def _next_end(self) -> int | None:
        text = self._pending
        for end in _SENTENCE_END.finditer(text):
            before = text[: end.start()]
            abbreviated = end[0].startswith(".") and _ABBREVIATED.search(before)
            if end[0] == "\n" or not (abbreviated or _OPEN_LINK.search(before)):
                return end.end()
        # Mid-sentence cuts cost intonation, so they are for starting sooner or for a run-on.
        shortest = _LONG_CLAUSE_CHARS if self._opened else _MIN_OPENING_CHARS
        letters = 3 if _DENSE.search(text) else 1
        for pause in _PAUSE.finditer(text, shortest // letters):
            if not _OPEN_LINK.search(text[: pause.start()]):
                return pause.end()
        longest = 4 * _LONG_CLAUSE_CHARS // letters  # Voxtral takes 300 words at most.
        if len(text) > longest:
            return max(text.rfind(gap, 1, longest) for gap in " 、") + 1 or longest
        return None


def split(text: str) -> list[str]:
    return Clauses().add(text + "\n")


async def stream_clauses(text: AsyncIterable[str]) -> AsyncGenerator[str]:
    clauses = Clauses()
    async for chunk in text:
        for clause in clauses.add(chunk):
            yield clause
    for clause in clauses.finish():
        yield clause

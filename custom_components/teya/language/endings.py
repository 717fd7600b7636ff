"""Whether the words so far are a whole request, and joining what was said between pauses."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from .matching import words
from .wording import Wording

_TRAILING_OFF = re.compile(r"(?:\.\.\.|[…,，、:;–—-])\s*$")
_FULL_STOP = re.compile(r"[.…。]+$")


class Ending(Enum):
    FINAL = auto()
    """An answer or a "stop", to which nothing needs adding."""
    COMPLETE = auto()
    OPEN = auto()
    """The words do not tell."""
    UNFINISHED = auto()


def is_cut_short(text: str, wording: Wording) -> bool:
    """Whatever else it matches, as with "add milk to the list and"."""
    return _ends_on(text, wording, "never_last")


def ending_of(text: str, wording: Wording) -> Ending:
    """For text that is no everyday sentence."""
    if is_cut_short(text, wording) or _TRAILING_OFF.search(text):
        return Ending.UNFINISHED
    if wording.means(text, "agreeing", "declining"):
        return Ending.FINAL
    is_question = text.rstrip().endswith("?") and len(words(text)) > 2
    trails = _ends_on(text, wording, "seldom_last") and not is_question
    return Ending.UNFINISHED if trails else Ending.OPEN


def reads_as_rest(text: str, wording: Wording) -> bool:
    """Like "and some jam" or "no, six", and unlike "where are my shoes?"."""
    return not text.rstrip().endswith("?") and (_links(text, wording) or len(words(text)) <= 3)


def joined(pieces: Sequence[str], wording: Wording) -> str:
    """A transcriber makes a sentence of each piece: "For ten minutes." "And thirty seconds."."""
    text = ""
    for piece in filter(None, (each.strip(" .…") and each.strip() for each in pieces)):
        piece = piece.lstrip(".… ")
        links = _links(piece, wording)
        dangles = _ends_on(text, wording, "never_last") or _ends_on(text, wording, "seldom_last")
        if text and links and not re.match(r"I\b", piece):
            piece = piece[0].lower() + piece[1:]
        runs_on = links or dangles or piece[0].islower() or piece[0].isdigit()
        text = f"{_FULL_STOP.sub('' if runs_on else ',', text)} {piece}".lstrip()
    return text


def _links(text: str, wording: Wording) -> bool:
    first = "".join(words(text)[:1])
    return first in (*wording.vocabulary["never_last"], *wording.vocabulary["seldom_last"])


def _ends_on(text: str, wording: Wording, kind: str) -> bool:
    return "".join(words(text)[-1:]) in wording.vocabulary[kind]

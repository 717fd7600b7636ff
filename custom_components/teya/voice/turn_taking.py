"""How long to wait, and what counts as being spoken to. Nothing here knows the time."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher

from ..language.endings import Ending
from ..language.matching import words
from ..language.wording import Wording

# The satellite reports speech this long after it began.
_NOTICED_AFTER = 0.15
SETTLED_SECONDS = 0.7 + _NOTICED_AFTER
"""The silence that anything waits for which could not be taken back unseen."""
_THINKING_SECONDS = 1.5 + _NOTICED_AFTER
_UNFINISHED_SECONDS = 2.2
CONTINUES_WITHIN_SECONDS = 2.0
# Words that mean nothing alone, such as "and", are kept this long for those that may follow.
BETWEEN_WORDS_SECONDS = 0.6

WAIT_FOR_REQUEST_SECONDS = 3.0
WAIT_FOR_ANSWER_SECONDS = 6.0
WAIT_FOR_FOLLOW_UP_SECONDS = 4.0
MAX_REQUEST_SECONDS = 25.0
# Speech that ends this soon after the wake word is its tail, or else a quick "stop".
TAIL_SECONDS = 0.45
# From the loudspeaker to a report of speech, at most.
ECHO_SECONDS = 1.5
# From the start of the wake word in one room to its report from another.
WAKE_WORD_SECONDS = 1.6
# So that a television cannot keep a conversation going.
MAX_FOLLOW_UPS = 5
MAX_FOLLOW_UP_WORDS = 30
MAX_CONTINUED_CHARS = 400

_HUM = re.compile(
    r"m+|[hm]*h[hm]+|[mh]*mh|u+h+m*|u+m+|h+u+h+|a+h+a*|o+h+|e+r+m*|ä+h+m*|[嗯呃啊哦]+"
)
_NOISE_LABEL = re.compile(r"\[[^\]]*\]?|\([^)]*\)?|\*[^*]*\*?")


def pause_that_ends(ending: Ending, sounded_finished: float | None) -> float:
    """Smart Turn only shortens or lengthens the wait: by itself it is wrong one time in three."""
    doubtful = sounded_finished is not None and sounded_finished < 0.5
    match ending:
        case Ending.FINAL:
            return 0
        case Ending.COMPLETE:
            return 0.6 if doubtful else 0
        case Ending.OPEN if sounded_finished is None:
            return SETTLED_SECONDS
        case Ending.OPEN:
            return _THINKING_SECONDS if doubtful else 0
    return _UNFINISHED_SECONDS


def is_noise(text: str) -> bool:
    """Nothing but "um", "mm-hm" or "[coughs]"."""
    return not _telling(text)


def is_murmur(text: str, wording: Wording) -> bool:
    """Word by word, so that it also holds of the first half of "I see"."""
    lists = (
        each for kind in ("murmurs", "openers", "courtesy") for each in wording.vocabulary[kind]
    )
    return {*_telling(text)} <= {*words(" ".join(lists))}


def is_thanks(text: str, wording: Wording) -> bool:
    return wording.means(text, "acknowledging") and not wording.means(text, "declining")


def is_echo(text: str, played: str) -> bool:
    """Whether it is only what the loudspeaker said meanwhile, give or take a misheard ending."""
    heard, source = " ".join(words(text)), " ".join(words(played))
    blocks = SequenceMatcher(None, heard, source, autojunk=False).get_matching_blocks()
    return sum(block.size for block in blocks if block.size > 2) >= 0.85 * len(heard)


def is_aside(text: str, names: Iterable[str]) -> bool:
    """ "Leo, shoes on" is for Leo, and so is "Leo" until more has come."""
    return any(words(text.partition(",")[0]) == words(name) for name in names)


def _telling(text: str) -> list[str]:
    return [word for word in words(_NOISE_LABEL.sub(" ", text)) if not _HUM.fullmatch(word)]

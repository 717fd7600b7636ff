"""The words so far, taken as a whole request, with all that has been got ready for them."""

from dataclasses import dataclass

from ..agent.spoken import Outlook
from ..family.talker import Talker
from ..language.endings import Ending
from .reading import Reading
from .turn_taking import SETTLED_SECONDS, pause_that_ends


@dataclass(frozen=True)
class Proposal:
    words: str
    """The new ones."""
    text: str
    """With the request before them, if they continue it."""
    language: str
    outlook: Outlook
    reading: Reading
    talker: Talker
    overheard: bool
    transcribed_at: float
    takes_back: bool = False
    """Whether the request that it continues has changed something."""
    is_unwanted: bool = False
    """After a false wake. It is heard out all the same, as more words may make a request of it."""

    @property
    def continues(self) -> bool:
        return self.text != self.words

    def pause(self, sounded_finished: float | None) -> float:
        outlook = self.outlook
        adds = outlook.prefetch and outlook.prefetch.has_chosen_additions
        pause = pause_that_ends(Ending.COMPLETE if adds else outlook.ending, sounded_finished)
        return max(pause, SETTLED_SECONDS if outlook.acts_at_once else 0)

    def close(self) -> None:
        self.reading.close()
        if self.outlook.prefetch:
            self.outlook.prefetch.stop()

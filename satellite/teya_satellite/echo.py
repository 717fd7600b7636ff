"""Taking what the loudspeaker played out of what the microphone heard.

Two methods run side by side. The canceller's sound is the rule. The filter's takes its place where
it is surely a person's, or where less is left of the echo.
"""

from dataclasses import replace

import numpy as np

from .echo_canceller import OUTPUT_LAG, Canceller
from .echo_delay import MAX_DELAY, MEASURE_EVERY, WINDOW, EchoDelay
from .echo_filter import REACH, EchoFilter
from .echo_track import BLOCK, Track
from .link.events import MICROPHONE_RATE
from .loudness import Heard, rms
from .mouth import Samples

_DELAY_LEFT_TO_THE_FILTER = BLOCK // 4
_DELAYS_THE_FILTER_FOLLOWS = range(BLOCK * 3 // 4)
# Both let a person through, so a canceller that leaves this much more is leaving echo.
_CANCELLER_LEAKS = 1.3
# The canceller keeps what it has learnt. This is longer than the gaps in a conversation.
_RESTS_AFTER = 10 * MICROPHONE_RATE


class EchoRemover:
    """The signals must cover the same stretch of time, with no sample ever dropped."""

    def __init__(self, microphone_rate: int, speaker_rate: int) -> None:
        self._heard = Track(microphone_rate)
        self._played, self._to_cancel = Track(speaker_rate), Track(speaker_rate)
        self._tracks = self._heard, self._played, self._to_cancel
        self.delay = EchoDelay()
        self._since_measured = 0
        self._canceller = Canceller(self._heard, self._to_cancel)
        self._filter: EchoFilter | None = None
        self._filter_shift = 0
        self._filtered = np.zeros(BLOCK, np.float32)
        self._hears_person = False

    def process(self, heard: Samples, played: Samples, to_cancel: Samples) -> Heard:
        """Returns 16 kHz audio, in whole blocks."""
        for track, samples in zip(self._tracks, (heard, played, to_cancel), strict=True):
            track.add(samples)
        blocks = [self._step() for _ in range(min(each.blocks_waiting for each in self._tracks))]
        if len(blocks) == 1:
            return blocks[0]
        return Heard(
            np.concatenate([np.zeros(0, np.int16), *(each.samples for each in blocks)]),
            max((each.echo_left for each in blocks), default=0),
            np.concatenate([np.zeros(0, np.int16), *(each.to_pass_on for each in blocks)]),
        )

    def _step(self) -> Heard:
        for track in self._tracks:
            track.advance()
        self._since_measured += BLOCK
        if self._since_measured >= MEASURE_EVERY and self._played.sounded_within(
            MAX_DELAY + WINDOW
        ):
            self._since_measured = 0
            self.delay.measure(self._heard.history, self._played.history)
            self._canceller.follow(self.delay.samples)
        is_awake = self._played.sounded_within(_RESTS_AFTER)
        cleaned = self._canceller.process() if is_awake else self._canceller.rest()
        reach = (self.delay.samples or 0) + REACH + BLOCK
        is_cancelling = self._to_cancel.sounded_within(reach)
        cancelled = Heard(cleaned, self._canceller.echo_left if is_cancelling else 0)
        # The filter hears the chime too, which proves it in time for the reply.
        if not (self._played.sounded_within(reach) and (echo_filter := self._aligned_filter())):
            if self._filter:
                self._filter.rest()
                self._filtered = self._heard.last().astype(np.float32)
            return cancelled
        before, self._filtered = self._filtered, echo_filter.process(*self._aligned_block())
        # As late as the canceller's, so that a change from one to the other is seamless.
        filtered = np.concatenate([before[-OUTPUT_LAG:], self._filtered[:-OUTPUT_LAG]])
        samples = (filtered - filtered.mean()).clip(-32768, 32767).astype(np.int16)
        if not is_cancelling:
            return cancelled
        better = self._better(cancelled, Heard(samples, max(1, echo_filter.echo_left)))
        return replace(better, gentler=samples) if echo_filter.is_seasoned else better

    def _aligned_filter(self) -> EchoFilter | None:
        if (delay := self.delay.samples) is None:
            return None
        if self._filter and delay - self._filter_shift in _DELAYS_THE_FILTER_FOLLOWS:
            return self._filter
        self._filter, level = None, rms(self._played.last(WINDOW, delay))
        if level and rms(self._to_cancel.last(WINDOW, delay)) > 100:
            self._filter = EchoFilter(rms(self._heard.last(WINDOW)) / level)
            self._filter_shift = max(0, delay - _DELAY_LEFT_TO_THE_FILTER)
            for ago in range(WINDOW, 0, -BLOCK):
                self._filtered = self._filter.process(*self._aligned_block(ago))
        return self._filter

    def _aligned_block(self, ago: int = 0) -> tuple[Samples, Samples]:
        return self._heard.last(ago=ago), self._played.last(ago=ago + self._filter_shift)

    def _better(self, cancelled: Heard, filtered: Heard) -> Heard:
        level = rms(filtered.samples)
        self._hears_person = level > filtered.echo_left / (2 if self._hears_person else 1)
        if self._hears_person or rms(cancelled.samples) > _CANCELLER_LEAKS * level:
            return filtered
        quieter = filtered if level < rms(cancelled.samples) else cancelled
        return Heard(quieter.samples, min(filtered.echo_left, cancelled.echo_left))

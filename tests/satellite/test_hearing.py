"""The satellite's state machine and gate, on a virtual clock."""

import numpy as np
import pytest
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.satellite import PauseSatellite
from wyoming.timer import TimerFinished

from demo.models import FAMILY_VOICES
from demo.speech import synthesise
from tests.wake_switch import WakeSwitch
from teya_satellite.ear import Ear
from teya_satellite.link.events import RING_SECONDS, Countdowns, Hush, Listen, TurnOver
from teya_satellite.loudness import Heard
from teya_satellite.mouth import Mouth
from teya_satellite.reflexes import MAX_STATE_SECONDS, Reflexes, State
from teya_satellite.turn_model import TurnModel
from teya_satellite.voice_model import VoiceModel

RATE, BLOCK = 16000, 320


def quiet(seconds):
    return np.random.default_rng(0).normal(0, 33, int(seconds * RATE)).astype(np.int16)


class Bench:
    """Stands in for the house, the clock and the wake word."""

    def __init__(self, *, plain=False):
        self.now = 0.0
        self.sent = []
        self.mouth = Mouth(RATE)
        self.switch = WakeSwitch()
        self.reflexes = Reflexes(
            self.mouth,
            self.switch,
            Ear(TurnModel(), VoiceModel()),
            plain=plain,
            clock=lambda: self.now,
        )
        self.reflexes.attach(self)
        self.sent.clear()

    def send(self, message):
        self.sent.append(message.event())

    def begin_turn(self):
        pass

    def tell(self, *messages):
        for message in messages:
            self.reflexes.on_event(self, message.event())

    def hear(self, samples, echo_left=0):
        """Returns what was played meanwhile."""
        played = []
        for start in range(0, len(samples), BLOCK):
            self.now += BLOCK / RATE
            played.append(self.mouth.pull(BLOCK)[0])
            self.reflexes.on_audio(Heard(samples[start : start + BLOCK], echo_left))
        return np.concatenate(played)

    def wake(self, during=None):
        self.switch.is_pressed = True
        self.hear(quiet(0.02) if during is None else during)

    @property
    def audio(self):
        return b"".join(event.payload or b"" for event in self.sent)

    @property
    def kinds(self):
        streamed = ("audio-chunk", "teya-playing", "teya-silent")
        return [event.type for event in self.sent if event.type not in streamed]


@pytest.fixture(scope="module")
def speech():
    return synthesise("Add milk to the shopping list.")


def test_nothing_leaves_before_the_wake_word_or_after_the_conversation(speech):
    bench = Bench()
    bench.hear(speech)
    assert bench.sent == []
    bench.wake()
    bench.tell(TurnOver())
    bench.hear(speech)
    assert bench.audio == b""


def test_only_speech_and_its_edges_leave(speech):
    bench = Bench()
    bench.wake()
    bench.hear(np.concatenate([quiet(3), speech, quiet(3)]))
    assert bench.kinds == ["teya-woken", "voice-started", "voice-stopped"]
    assert speech.tobytes() in bench.audio
    assert len(bench.audio) / 2 < len(speech) + 0.8 * RATE


def test_a_pause_is_reported_as_it_grows(speech):
    bench = Bench()
    bench.wake()
    bench.hear(np.concatenate([speech, quiet(1)]))
    assert bench.sent[-1].data["seconds"] == pytest.approx(1, abs=0.15)
    bench.hear(quiet(5))
    assert bench.sent[-1].data["seconds"] == pytest.approx(2.5, abs=0.04)


@pytest.mark.parametrize("voice", FAMILY_VOICES)
@pytest.mark.parametrize("seconds", [0.06, 0.12, 0.2])
def test_words_begun_before_the_wake_word_was_noticed_are_kept(voice, seconds):
    bench, speech, late = (
        Bench(),
        synthesise("Set a timer for ten minutes.", voice),
        int(seconds * RATE),
    )
    bench.hear(np.concatenate([quiet(1), speech[: late - BLOCK]]))
    bench.wake(speech[late - BLOCK : late])
    bench.hear(np.concatenate([speech[late:], quiet(1)]))
    assert speech[:late].tobytes() in bench.audio


def test_the_wake_word_itself_is_not_sent_when_a_pause_follows():
    bench, wake_word = Bench(), synthesise("Hey Teya.")
    bench.hear(np.concatenate([quiet(1), wake_word]))
    bench.wake()
    bench.hear(quiet(2))
    assert bench.audio == b""


def test_a_question_from_the_house_gets_nothing_said_before_it(speech):
    bench = Bench()
    bench.hear(speech[:8000])
    bench.tell(Listen())
    bench.hear(speech[8000:])
    assert bench.audio
    assert speech[7000:7400].tobytes() not in bench.audio


def test_the_microphone_closes_even_if_the_house_never_says_so():
    bench = Bench(plain=True)
    bench.wake()
    bench.hear(quiet(MAX_STATE_SECONDS + 5))
    assert bench.reflexes.state is State.IDLE
    assert len(bench.audio) / 2 / RATE < MAX_STATE_SECONDS + 1


def test_the_chime_needs_nothing_from_the_house():
    bench = Bench()
    bench.wake()
    assert np.array_equal(bench.hear(quiet(0.2))[: len(bench.mouth.chime)], bench.mouth.chime)


def test_without_a_house_it_says_so():
    bench = Bench()
    bench.reflexes.detach(bench)
    bench.wake()
    assert np.array_equal(bench.hear(quiet(1)), bench.mouth.no_house[:RATE])
    assert bench.sent == []


def test_muted_it_sends_nothing(speech):
    bench = Bench(plain=True)
    bench.tell(PauseSatellite())
    bench.wake()
    assert not bench.hear(speech).any()
    assert bench.sent == []


@pytest.mark.parametrize(("rate", "channels"), [(24000, 1), (22050, 2)])
def test_a_reply_plays_as_it_arrives_and_is_reported_at_its_end(rate, channels):
    bench = Bench()
    second = np.repeat(np.sin(np.arange(rate) / 5) * 9000, channels).astype(np.int16).tobytes()
    bench.tell(AudioStart(rate, 2, channels), AudioChunk(rate, 2, channels, second))
    assert bench.hear(quiet(0.5)).std() > 5000
    bench.tell(AudioStop())
    bench.hear(quiet(0.44))
    assert bench.kinds == []
    bench.hear(quiet(0.1))
    assert bench.kinds == ["played"]


def test_the_end_of_a_turn_drops_the_rest_of_its_reply():
    bench = Bench()
    chunk = AudioChunk(RATE, 2, 1, b"\x10\x10" * RATE)
    bench.tell(AudioStart(RATE, 2, 1), chunk, TurnOver(), chunk)
    assert not bench.hear(quiet(0.5)).any()


def reply_to(bench):
    bench.tell(AudioStart(RATE, 2, 1), AudioChunk(RATE, 2, 1, b"\x00\x10" * 10 * RATE), AudioStop())


def test_speech_ducks_a_reply_which_then_recovers_or_is_hushed(speech):
    bench = Bench()
    bench.wake()
    reply_to(bench)
    assert bench.hear(quiet(0.5))[-1] > 4000
    assert bench.hear(speech, echo_left=100)[RATE // 5 :].max() < 300
    assert bench.hear(quiet(1.5))[-1] > 4000
    assert speech[:RATE].tobytes() in bench.audio
    position = [event for event in bench.sent if event.type == "teya-playing"][-1].data["seconds"]
    assert position == pytest.approx(bench.now - 0.15, abs=0.15)
    bench.tell(Hush())
    assert not bench.hear(quiet(0.5)).any()
    assert bench.reflexes.state is State.LISTENING


def test_an_announcement_is_not_listened_through(speech):
    bench = Bench()
    reply_to(bench)
    assert bench.hear(speech).min() > 4000
    assert bench.audio == b""


def test_what_could_be_its_own_echo_neither_ducks_nor_wakes_it(speech):
    bench = Bench()
    bench.wake()
    reply_to(bench)
    assert bench.hear(speech, echo_left=np.inf)[RATE // 4 :].min() > 4000
    bench.wake()
    assert bench.kinds == ["teya-woken"]


def test_a_radio_that_was_already_on_does_not_keep_the_request_open(speech):
    bench, radio = Bench(), np.tile(synthesise("And now the news.", FAMILY_VOICES[1]) // 5, 5)
    bench.hear(np.concatenate([radio, synthesise("Hey Teya.")]))
    bench.wake()
    bench.hear(np.concatenate([quiet(0.3), speech, radio]))
    assert bench.kinds == ["teya-woken", "voice-started", "voice-stopped"]


def test_a_soft_request_after_loud_talk_is_still_heard(speech):
    bench = Bench()
    bench.hear(np.concatenate([np.tile(speech, 4), synthesise("Hey Teya.") * 2]))
    bench.wake()
    bench.hear(np.concatenate([quiet(0.5), speech // 6, quiet(1)]))
    assert (speech // 6)[:-800].tobytes() in bench.audio


def test_ringing_stops_at_the_wake_word_without_the_house():
    bench = Bench()
    bench.tell(TimerFinished("1"))
    bench.reflexes.detach(bench)
    assert bench.hear(quiet(6))[-2 * RATE :].any()
    bench.wake()
    assert not bench.hear(quiet(6))[RATE // 2 :].any()


def test_a_timer_rings_once_while_the_house_is_down():
    bench = Bench()
    bench.tell(Countdowns({"cancelled": 1, "pasta": 4}), Countdowns({"pasta": 4}))
    bench.reflexes.detach(bench)
    assert not bench.hear(quiet(4)).any()
    assert bench.hear(quiet(2)).any()
    bench.wake()
    bench.hear(quiet(1))
    bench.reflexes.attach(bench)
    bench.tell(TimerFinished("pasta"))
    assert not bench.hear(quiet(5)).any()


def test_ringing_ends_by_itself():
    bench = Bench()
    bench.tell(TimerFinished("1"))
    bench.now += RING_SECONDS - 4
    assert bench.hear(quiet(5)).any()
    assert not bench.hear(quiet(5)).any()

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import numpy as np
import pytest
import soxr

from demo.models import TEYA_VOICE
from demo.speech import synthesise
from teya_satellite.mouth import Mouth

RATE = 16000


def level(samples):
    return 20 * np.log10(samples.std() + 1e-9)


def cancel(heard, microphone_rate, played, speaker_rate):
    from teya_satellite.echo import EchoRemover

    remover = EchoRemover(microphone_rate, speaker_rate)
    blocks = zip(
        np.split(heard, range(0, len(heard), microphone_rate // 50)),
        np.split(played, range(0, len(played), speaker_rate // 50)),
        strict=False,
    )
    return np.concatenate([remover.process(*block) for block in blocks])


def cancelled(*signals):
    # The canceller and Home Assistant's noise filter cannot be imported by one process.
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(cancel, *signals).result()


def test_speech_over_the_very_first_chime_keeps_its_level():
    speech, mouth = synthesise("Add milk to the shopping list."), Mouth(RATE)
    mouth.play(mouth.chime)
    chime, to_cancel = mouth.pull(len(speech))
    cleaned = cancelled(speech + np.roll(chime, 1000) // 2, RATE, to_cancel, RATE)
    assert level(cleaned[: RATE // 5]) > level(speech[: RATE // 5]) - 3


@pytest.mark.parametrize("rates", [(16000, 22050), (48000, 48000)])
def test_its_own_voice_is_removed_and_a_persons_is_kept(rates):
    microphone_rate, speaker_rate = rates
    reply = "The shopping list has milk, bread, apples and a large bag of flour. " * 2
    played = np.pad(synthesise(reply, TEYA_VOICE, speaker_rate), (0, 3 * speaker_rate))
    heard = np.roll(soxr.resample(played, speaker_rate, microphone_rate), microphone_rate // 8)
    person = synthesise("Add tea to the list.", rate=microphone_rate)
    heard[-len(person) :] += person

    cleaned = cancelled(heard, microphone_rate, played, speaker_rate)

    echo = heard[3 * microphone_rate : 6 * microphone_rate]
    assert level(cleaned[3 * RATE : 6 * RATE]) < level(echo) - 25
    assert level(cleaned[-RATE:]) > level(heard[-microphone_rate:]) - 3

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import numpy as np
import pytest
import soxr
from scipy.signal import fftconvolve

from benchmarks.acoustics import Acoustics, at_level, pcm
from demo.models import TEYA_VOICE
from demo.speech import synthesise
from teya_satellite.link.events import LOWEST_VOLUME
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
    return np.concatenate([remover.process(mic, out, out).samples for mic, out in blocks])


def echo_left_in_silence(rate):
    from teya_satellite.echo import EchoRemover

    remover, silence = EchoRemover(rate, rate), np.zeros(rate // 50, np.int16)
    return max(remover.process(silence, silence, silence).echo_left for _ in range(50))


def cancelled(*signals, job=cancel):
    # The canceller and Home Assistant's noise filter cannot be imported by one process.
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(job, *signals).result()


def test_resampled_silence_is_no_playback():
    assert cancelled(48000, job=echo_left_in_silence) == 0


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


@pytest.mark.parametrize(("delay_seconds", "gain"), [(0.05, 0.5), (0.7, 0.5), (0.05, 0)])
def test_it_is_ready_within_a_second_of_its_first_sound(delay_seconds, gain):
    played = np.pad(
        synthesise("The shopping list has milk, bread and apples. " * 2, TEYA_VOICE), RATE
    )
    delay = int(delay_seconds * RATE)
    noise = np.random.default_rng(0).normal(0, 33, len(played))
    heard = (np.roll(played, delay) * gain + noise).astype(np.int16)
    ready = slice(2 * RATE + delay, 3 * RATE + delay)
    assert level(cancelled(heard, RATE, played, RATE)[ready]) < level(noise) + 3

    person = synthesise("And thirty seconds, please.")[:RATE]
    heard[ready] += person
    assert level(cancelled(heard, RATE, played, RATE)[ready]) > level(person) - 4


@pytest.fixture(scope="module")
def story():
    text = "A hedgehog sleeps through the winter under a pile of leaves, and wakes up hungry. "
    return synthesise(text * 3, TEYA_VOICE)[: 12 * RATE]


def echo_of(played, seed):
    room = Acoustics.drawn(np.random.default_rng(seed), 0.08)
    echo = at_level(fftconvolve(room.loudspeaker(played), room.echo_path)[: len(played)])
    return echo + np.random.default_rng(0).normal(0, 33, len(echo))


@pytest.mark.parametrize("clock_error", [0, 1e-4])
def test_a_quiet_talker_comes_through_whole(story, clock_error):
    echo = soxr.resample(echo_of(story, 1), RATE, RATE * (1 + clock_error))[: len(story)]
    person = at_level(synthesise("No, wait, the other one please."), -10)
    over = slice(8 * RATE, 8 * RATE + len(person))
    echo[over] += person
    cleaned = np.roll(cancelled(pcm(echo), RATE, story, RATE), -128)[over]
    assert level(cleaned - person) < level(person) - 8


def seconds_taken_for_a_person(heard, played):
    from teya_satellite.echo import EchoRemover

    remover = EchoRemover(RATE, RATE)
    blocks = zip(heard.reshape(-1, 320), played.reshape(-1, 320), strict=True)
    results = [remover.process(mic, out, out) for mic, out in blocks]
    return sum(each.samples.std() > max(each.echo_left, 150) for each in results) / 50


@pytest.mark.parametrize("change", ["moved", "louder"])
@pytest.mark.parametrize("pause_seconds", [0, 2])
def test_echo_by_a_new_path_is_not_long_taken_for_a_person(story, change, pause_seconds):
    before = np.pad(story, (0, pause_seconds * RATE))
    after = echo_of(story, 2) if change == "moved" else 2 * echo_of(story, 1)
    heard, played = pcm(np.append(echo_of(before, 1), after)), np.append(before, story)
    assert cancelled(heard, played, job=seconds_taken_for_a_person) < 0.4  # About a word.


def echo_left_at_the_lowest_volume(story):
    from teya_satellite.echo import EchoRemover

    remover, mouth = EchoRemover(RATE, RATE), Mouth(RATE)
    mouth.volume = LOWEST_VOLUME
    mouth.play(story, from_house=True)
    blocks = [mouth.pull(320) for _ in range(150)]
    return [remover.process(played, played, told).echo_left for played, told in blocks][-1]


def test_it_can_be_spoken_over_at_the_lowest_volume(story):
    assert cancelled(story, job=echo_left_at_the_lowest_volume) < 50

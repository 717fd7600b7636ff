"""Predicting the echo and subtracting it, which leaves a person's voice as it was.

A Kalman filter for each frequency learns the room. Least squares learn how the loudspeaker flattens
its peaks, and a phase-locked loop how far its clock is from the microphone's.
"""

from collections import deque

import numpy as np
from numpy.typing import NDArray

from .echo_track import BLOCK
from .mouth import Samples

type _Wave = NDArray[np.float32]
type _Spectrum = NDArray[np.complex64]

_PARTS, _BINS = 16, BLOCK + 1
REACH = _PARTS * BLOCK
# The direct sound is in the first part, and the room's reverberation dies away over the rest.
_EXPECTED_POWER = 10 ** (-0.25 * np.arange(_PARTS) - 0.6 * (np.arange(_PARTS) > 0))
_ROOM_CHANGE = 1e-4
_KNEES = 32768 * np.array([0, 0.06, 0.12, 0.24, 0.48], np.float32)[:, None]
_CURVE_MEMORY, _CURVE_STIFFNESS = 0.998, 3
_ONE_SAMPLE_EARLIER = (1j * np.linspace(0, np.pi, _BINS)).astype(np.complex64)
_CLOCK_GAIN, _CLOCK_STIFFNESS = 0.3, 1000
_AUDIBLE = 200
# A person talking spoils most blocks, and a path that is wrong spoils them all.
_PROOF_BLOCKS, _LEAST_PROOF_BLOCKS, _PROOF_PERCENTILE = 60, 6, 25
# In a longer silence, the room may have changed.
_PROOF_LASTS_BLOCKS = 1500
# The next sound may have another voice or volume, so no more is assumed of it than this.
_AFTER_A_PAUSE = 0.28
_LOST_ABOVE = 0.3
_ALIKE, _LIKENESS_BLOCKS = 0.4, 6
_LEAK_MARGIN, _DOUBT_MARGIN = 4, 1.5


class EchoFilter:
    """Takes one block at a time. The direct sound must come back within a block of being played."""

    def __init__(self, gain: float) -> None:
        self._played = np.zeros(2 * BLOCK, np.float32)
        self._spectra = np.zeros((len(_KNEES), _PARTS, _BINS), np.complex64)
        self._path = np.zeros((_PARTS, _BINS), np.complex64)
        self._doubt = np.tile(gain**2 * _EXPECTED_POWER[:, None], _BINS).astype(np.float32)
        self._error_power = np.ones(_BINS, np.float32)
        self._curve = np.eye(len(_KNEES), dtype=np.float32)[0]
        self._moments = np.zeros((len(_KNEES), len(_KNEES) + 1))
        self._slip = self._shifted = 0.0
        self._blocks = self._rested = self._age = 0
        self._products = np.zeros(3)
        self._leaks: deque[float] = deque(maxlen=_PROOF_BLOCKS)
        self._bounds: deque[float] = deque(maxlen=3)

    @property
    def echo_left(self) -> float:
        """The RMS that what remains of the echo could have."""
        return max(self._bounds, default=np.inf)

    @property
    def is_proved(self) -> bool:
        return self._leak <= _AFTER_A_PAUSE

    @property
    def is_seasoned(self) -> bool:
        """A new one is proved on the very sound that it has learnt from."""
        return self.is_proved and self._age > 2 * _PROOF_BLOCKS

    def rest(self) -> None:
        """In place of a block in which nothing is playing."""
        self._rested += 1

    def process(self, heard: Samples, played: Samples) -> _Wave:
        if self._rested > _PROOF_LASTS_BLOCKS:
            self._leaks.clear()
            self._blocks = self._rested = 0
            self._shifted = 0
        elif self._rested:
            self._shift_path(self._rested * self._shifted / self._blocks)
            was_proved = self.is_proved
            self._leaks.clear()
            self._leaks.extend([_AFTER_A_PAUSE] * _LEAST_PROOF_BLOCKS * was_proved)
        self._blocks, self._rested = self._blocks + self._rested + 1, 0
        self._age += 1
        self._played = np.concatenate([self._played[BLOCK:], played])
        self._spectra[:, 1:] = self._spectra[:, :-1]
        self._spectra[:, 0] = np.fft.rfft(self._played - self._played.clip(-_KNEES, _KNEES))
        echoes = np.fft.irfft((self._spectra * self._path).sum(axis=1))[:, BLOCK:].astype("f4")
        echo = np.einsum("k,kt->t", self._curve, echoes)
        left: _Wave = heard - echo
        error = _spectrum(left - left.mean())
        self._error_power += (np.abs(error) ** 2 + 1 - self._error_power) / 2
        self._prove(echo, left)
        self._follow_clock(_spectrum(echo), error)
        unsure = self._learn_room(error)
        self._learn_curve(echoes, heard, left)
        self._bounds.append(
            max(_DOUBT_MARGIN * unsure, _LEAK_MARGIN * self._leak * float(echo.std()))
        )
        return left

    def _prove(self, echo: _Wave, left: _Wave) -> None:
        products = np.array([echo @ left, echo @ echo, left @ left])
        self._products += (products - self._products) / _LIKENESS_BLOCKS
        shared, of_echo, of_left = self._products
        is_echo = shared**2 > _ALIKE**2 * of_echo * of_left and of_left > _LOST_ABOVE**2 * of_echo
        if echo.std() > _AUDIBLE:
            if is_echo:  # The volume was turned, or the satellite moved.
                self._leaks.extend([float(np.sqrt(of_left / of_echo))] * _LEAST_PROOF_BLOCKS * 3)
            self._leaks.append(float(left.std() / echo.std()))
        if len(self._leaks) >= _LEAST_PROOF_BLOCKS and (leak := self._leak) > _LOST_ABOVE:
            self._doubt = np.maximum(self._doubt, np.abs(min(leak, 1) * self._path) ** 2 / 4)

    @property
    def _leak(self) -> float:
        """The share of the echo that has lately been left."""
        if len(self._leaks) < _LEAST_PROOF_BLOCKS:
            return 1
        return sorted(self._leaks)[len(self._leaks) * _PROOF_PERCENTILE // 100]

    def _follow_clock(self, echo: _Spectrum, error: _Spectrum) -> None:
        slope = _ONE_SAMPLE_EARLIER * echo
        weighted = slope.conj() / self._error_power
        early = float(
            (weighted * error).real.sum() / ((weighted * slope).real.sum() + _CLOCK_STIFFNESS)
        )
        self._slip += _CLOCK_GAIN**2 / 4 * early
        self._shift_path(_CLOCK_GAIN * early + self._slip)

    def _shift_path(self, samples: float) -> None:
        self._path *= np.exp(_ONE_SAMPLE_EARLIER * samples)
        self._shifted += samples

    def _learn_room(self, error: _Spectrum) -> float:
        """Returns the RMS of the echo that it expects to have missed."""
        source = np.einsum("k,kpf->pf", self._curve, self._spectra)
        power = np.abs(source) ** 2
        missed = (self._doubt * power).sum(axis=0)
        step = self._doubt / (missed + self._error_power / 2)
        taps = np.fft.irfft(self._path + step * source.conj() * error)[:, :BLOCK]
        self._path = np.fft.rfft(taps, 2 * BLOCK).astype(np.complex64)
        self._doubt *= 1 - step * power / 4
        self._doubt += _ROOM_CHANGE * (np.abs(self._path) ** 2 - self._doubt)
        return float(np.sqrt(missed.mean() / (2 * BLOCK)))

    def _learn_curve(self, echoes: _Wave, heard: Samples, left: _Wave) -> None:
        products = np.einsum("it,jt->ij", echoes, np.vstack([echoes, heard]), dtype=float)
        moments = self._moments = _CURVE_MEMORY * self._moments + products / (
            BLOCK * (left.var() + 100)
        )
        among_knees = moments[1:, 1:-1] + _CURVE_STIFFNESS * np.eye(len(_KNEES) - 1)
        self._curve[1:] = np.linalg.solve(among_knees, moments[1:, -1] - moments[1:, 0])


def _spectrum(block: _Wave) -> _Spectrum:
    return np.asarray(np.fft.rfft(np.concatenate([np.zeros_like(block), block])), np.complex64)

"""A wake word that is heard when a test or a benchmark says so."""

from teya_satellite.link.events import Settings
from teya_satellite.mouth import Samples
from teya_satellite.wake_word import BuiltInWakeWord, WakeWord


class WakeSwitch(WakeWord):
    def __init__(self, real: BuiltInWakeWord | None = None) -> None:
        self.names, self.given = ["hey_teya", "computer"], ["hey_teya"]
        self._real = real
        self.is_pressed = False
        self.doubted_sound: bytes | None = None
        self.settings = Settings(self.given)

    def hear(self, samples: Samples) -> str | None:
        was_pressed, self.is_pressed = self.is_pressed, False
        return (self._real and self._real.hear(samples)) or ("hey_teya" if was_pressed else None)

    def apply(self, settings: Settings) -> None:
        self.settings = settings

    def take_doubted_sound(self) -> bytes | None:
        sound, self.doubted_sound = self.doubted_sound, None
        return sound

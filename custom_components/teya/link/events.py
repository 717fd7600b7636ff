"""Teya's additions to Wyoming's events. docs/protocol.md has the order they come in."""

from dataclasses import asdict, dataclass, fields
from typing import ClassVar, Self

from wyoming.event import Event

SERVICE_TYPE = "_teya._tcp.local."
DEFAULT_PORT = 10700
MICROPHONE_RATE = 16000
RING_SECONDS = 300
# `voice-stopped` is sent once there has been this much silence.
VOICE_HANGOVER_SECONDS = 0.096
# Longer than any pause that the house waits out.
SILENCE_REPORTED_SECONDS = 2.5

# Voiceprints compare only under one name. Another model, or other features, need a new one.
VOICE_MODEL = "campplus-zh-en-1"
SENSITIVITIES = ("low", "normal", "high")
# In percent. At less, an alarm would wake nobody.
LOWEST_VOLUME = 10

# The code of the `error` event that asks the satellite to apologise in its built-in voice.
NO_VOICE = "no-voice"


@dataclass(frozen=True)
class TeyaEvent:
    TYPE: ClassVar[str]

    def event(self) -> Event:
        return Event(self.TYPE, asdict(self))

    @classmethod
    def is_type(cls, event_type: str) -> bool:
        return event_type == cls.TYPE

    @classmethod
    def from_event(cls, event: Event) -> Self:
        # Unknown fields are passed over, so that one side can be newer than the other.
        return cls(**{field.name: event.data[field.name] for field in fields(cls)})


@dataclass(frozen=True)
class Identity(TeyaEvent):
    """The satellite's answer to `describe`."""

    TYPE = "teya-identity"

    id: str
    """Random, and the same across restarts, renames and addresses."""
    name: str
    version: str
    wake_words: list[str]
    """Those that it can listen for."""


@dataclass(frozen=True)
class Settings(TeyaEvent):
    """The satellite keeps them. It reports them on connecting, and the house sends changed ones."""

    TYPE = "teya-settings"

    wake_words: list[str]
    sensitivity: str = "normal"
    volume: int = 100
    muted: bool = False


@dataclass(frozen=True)
class Listen(TeyaEvent):
    """Open a conversation without the wake word, because the house asked a question."""

    TYPE = "teya-listen"


@dataclass(frozen=True)
class Woken(TeyaEvent):
    """The wake word was heard, and a conversation is open."""

    TYPE = "teya-woken"

    wake_word: str
    clarity: float
    """Decibels above the room's noise, which compare across microphones."""
    was_ringing: bool


@dataclass(frozen=True)
class DoubtfulWake:
    """Follows `teya-woken` if the detector was not sure, with the sound that woke it."""

    TYPE: ClassVar[str] = "teya-doubtful-wake"

    audio: bytes

    def event(self) -> Event:
        return Event(self.TYPE, {}, self.audio)


@dataclass(frozen=True)
class Dismissed(TeyaEvent):
    """Someone said "stop" to a ring. It begins a turn, but opens no microphone."""

    TYPE = "teya-dismissed"


@dataclass(frozen=True)
class Voiceprint(TeyaEvent):
    """Of the utterance under way, anew as it grows and at each pause in it."""

    TYPE = "teya-voiceprint"

    utterance: int
    model: str
    embedding: list[float]
    seconds: float
    """Of speech behind it."""


@dataclass(frozen=True)
class Silent(TeyaEvent):
    """Follows `voice-stopped` again and again, so that a stalled link does not pass for a pause."""

    TYPE = "teya-silent"

    seconds: float
    """Of the microphone's audio since the speech ended."""


@dataclass(frozen=True)
class Sounded(TeyaEvent):
    """Follows `voice-stopped`, unless speech has resumed or the satellite has no turn model."""

    TYPE = "teya-sounded"

    finished: float
    """How likely it is, by ear, that the person has finished."""


@dataclass(frozen=True)
class Playing(TeyaEvent):
    TYPE = "teya-playing"

    seconds: float
    """How much of the audio since `audio-start` has gone to the loudspeaker."""


@dataclass(frozen=True)
class Hush(TeyaEvent):
    """Drop what is still to be played, and go on listening."""

    TYPE = "teya-hush"


@dataclass(frozen=True)
class TurnOver(TeyaEvent):
    """Close the microphone, drop what is still to be played and wait for the wake word."""

    TYPE = "teya-turn-over"


@dataclass(frozen=True)
class Countdowns(TeyaEvent):
    """All of the satellite's timers and coming alarms, to ring even while the house is down."""

    TYPE = "teya-countdowns"

    seconds_left: dict[str, float]
    """By the id that `timer-finished` will have."""


@dataclass(frozen=True)
class StopRinging(TeyaEvent):
    """Someone in another room has turned the alarm off."""

    TYPE = "teya-stop-ringing"

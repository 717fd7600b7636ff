"""What the house is told of the speech in a conversation."""

from collections.abc import Callable

from wyoming.audio import AudioChunk
from wyoming.vad import VoiceStopped

from .link.connection import Sendable
from .link.events import MICROPHONE_RATE, VOICE_MODEL, Silent, Sounded, Voiceprint
from .loudness import Heard
from .speech_gate import SpeechGate
from .turn_model import TurnModel
from .utterance import Utterance
from .voice_model import VoiceModel

# After a longer pause, someone else may well be speaking.
_SAME_UTTERANCE_SECONDS = 0.8


class Ear:
    def __init__(self, turn_model: TurnModel, voice_model: VoiceModel) -> None:
        self._turn_model, self._voice_model = turn_model, voice_model
        self.gate = SpeechGate()
        self._utterance = Utterance()

    def pass_on(self, heard: Heard, send: Callable[[Sendable], None]) -> None:
        def send_sounded(finished: float) -> None:
            if self.gate.is_open and not self.gate.speaking:
                send(Sounded(finished))

        for message in self.gate.process(heard):
            send(message)
            match message:
                case AudioChunk(audio=audio):
                    self._utterance.add(audio)
                    self._describe_voice(send, at_pause=False)
                case VoiceStopped():
                    self._turn_model.judge(self.gate.recent, send_sounded)
                    self._describe_voice(send, at_pause=True)
                case Silent(seconds) if seconds > _SAME_UTTERANCE_SECONDS:
                    self._utterance.end()

    def close(self) -> None:
        self.gate.close()
        self._utterance.end()

    def _describe_voice(self, send: Callable[[Sendable], None], *, at_pause: bool) -> None:
        if (speech := self._utterance.take(at_pause=at_pause)) is None:
            return
        number, seconds = self._utterance.number, len(speech) / MICROPHONE_RATE

        def report(embedding: list[float]) -> None:
            if self.gate.is_open and number == self._utterance.number:
                send(Voiceprint(number, VOICE_MODEL, embedding, seconds))

        self._voice_model.describe(speech, report)

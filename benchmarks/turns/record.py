"""What a satellite did during one reply. Apart from `scene`, which cannot be imported beside HA."""

from dataclasses import dataclass, field


@dataclass
class Record:
    """Times are seconds into the reply."""

    ducks: list[float] = field(default_factory=list)
    stretches: list[tuple[float, bytearray]] = field(default_factory=list)
    """When speech was reported, and the audio that the house got of it."""
    wakes: int = 0

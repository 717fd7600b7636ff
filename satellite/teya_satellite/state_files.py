"""Writing what a satellite keeps across restarts."""

import json
import os
import tempfile
from pathlib import Path


def write_json(file: Path, content: object) -> None:
    """Mode 0600 from the start, and whole or as it was if a Pi's plug is pulled."""
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile("w", dir=file.parent, delete=False) as draft:
        json.dump(content, draft)
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(file)

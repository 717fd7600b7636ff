"""scripts/bench memory"""

import json
import subprocess
import sys

from ..rows import Row


def measure(*, held_out: bool) -> list[Row]:
    """In a process of its own, as the clock must be replaced before Home Assistant is imported."""
    command = [sys.executable, "-m", __name__, "held-out" if held_out else "development"]
    return [Row(**each) for each in json.loads(subprocess.check_output(command))]

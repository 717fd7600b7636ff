"""Third-party recordings that are too large, or not ours, to keep in the repository."""

import os
from pathlib import Path

import pytest

DATA = Path(os.environ.get("TEYA_TEST_DATA", Path(__file__).parents[2] / "shared" / "data"))

needs_data = pytest.mark.skipif(
    not DATA.is_dir(), reason="the test recordings are absent; set TEYA_TEST_DATA to their folder"
)

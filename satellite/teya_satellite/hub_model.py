"""A model of someone else's, which the satellite downloads and can do without."""

import ctypes
import logging
import os
from contextlib import suppress
from pathlib import Path
from typing import ClassVar

import huggingface_hub
from onnxruntime import InferenceSession

from teya_wakeword.features import Floats, open_session

_LOGGER = logging.getLogger(__name__)


class HubModel:
    REPOSITORY: ClassVar[str]
    REVISION: ClassVar[str]
    FILE: ClassVar[str]
    IF_MISSING: ClassVar[str]

    _session: InferenceSession | None = None

    def load(self, folder: Path | str | None = None) -> None:
        """May download for a while."""
        folder = folder or os.environ.get("TEYA_MODELS_DIR")
        try:
            if not folder or not (file := Path(folder, self.FILE)).is_file():
                download = huggingface_hub.hf_hub_download  # Only now are its 10 MB loaded.
                file = Path(download(self.REPOSITORY, self.FILE, revision=self.REVISION))
            self._session = open_session(file, is_busy=False)
        except Exception as error:  # The hub and onnxruntime share no class of error.
            _LOGGER.warning(
                "%s (%s). Restart with the internet, or put %s in TEYA_MODELS_DIR",
                self.IF_MISSING,
                type(error).__name__,
                self.FILE,
            )
        _release_memory()

    def _run(self, **inputs: Floats) -> Floats:
        assert self._session is not None
        output: Floats = self._session.run(None, inputs)[0]
        _release_memory()
        return output


def _release_memory() -> None:
    """Loading and running free 60 MB, which glibc would hold on to."""
    with suppress(AttributeError):
        ctypes.CDLL(None).malloc_trim(0)

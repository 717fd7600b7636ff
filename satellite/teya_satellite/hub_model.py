"""A model of someone else's, which the satellite downloads and can do without."""

import logging
import os
from pathlib import Path
from typing import ClassVar

from huggingface_hub import hf_hub_download
from onnxruntime import InferenceSession

from teya_wakeword.features import open_session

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
                file = Path(hf_hub_download(self.REPOSITORY, self.FILE, revision=self.REVISION))
            self._session = open_session(file)
        except Exception as error:  # The hub and onnxruntime share no class of error.
            _LOGGER.warning(
                "%s (%s). Restart with the internet, or put %s in TEYA_MODELS_DIR",
                self.IF_MISSING,
                type(error).__name__,
                self.FILE,
            )

"""The wake word: recall, false wakes, and what listening for it costs."""

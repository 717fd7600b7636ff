"""Makes a wake word model from synthetic speech. Needs the `train` extra."""

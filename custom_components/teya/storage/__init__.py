"""The SQLite file. Home Assistant's Store hides failed writes and loads a corrupt file as empty."""

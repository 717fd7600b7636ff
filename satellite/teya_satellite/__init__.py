"""Teya's satellite: ears and mouth."""

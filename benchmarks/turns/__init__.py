"""Pauses, interruptions, self-interruption, background speech and the truth of the history."""

"""Text in, reply out."""

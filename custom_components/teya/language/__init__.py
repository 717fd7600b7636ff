"""Words: what Teya says in each language, and how written text becomes speakable."""

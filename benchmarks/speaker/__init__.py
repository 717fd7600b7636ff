"""Naming the members of a household by their voices, and not its guests."""

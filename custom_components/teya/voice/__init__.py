"""A spoken conversation with one satellite."""

"""The Wyoming connection. The satellite uses these files too, so they import nothing of HA's."""

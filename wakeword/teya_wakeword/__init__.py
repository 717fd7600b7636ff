"""The wake word detector, its trainer and the "hey teya" model."""

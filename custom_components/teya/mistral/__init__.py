"""The only code that knows Mistral.

Import the SDK's models by name. `models.Name` would import on each use, in the event loop.
"""

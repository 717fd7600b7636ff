"""The only code that knows Mistral."""

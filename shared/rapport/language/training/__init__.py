"""Builds the adapters of a language from its example files. `make train` runs it."""

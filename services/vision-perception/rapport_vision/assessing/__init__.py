"""Scores a clip of an outcome test, or says why it cannot be scored."""

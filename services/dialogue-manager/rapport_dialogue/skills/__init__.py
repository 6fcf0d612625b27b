"""The built-in skills, a folder each. None imports another."""

"""Prescribed programmes: their versions, what was done of them, and the outcome tests."""

"""Turns that the robot did not understand, and the examples that staff file from them."""

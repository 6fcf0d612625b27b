"""Notices that someone has ended up on the floor, and how they got there.

`levels` turns a skeleton into metres, `floor` learns where the floor is, `posture` names one frame,
`descent` judges the way down, and `detector` decides over time.
"""

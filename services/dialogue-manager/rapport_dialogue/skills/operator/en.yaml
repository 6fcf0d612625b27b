ahead: false

lines:
  nearly_full: I've saved what you told me, but my memory is almost full. Please tell the staff.
  cannot_save: >-
    I'm sorry, I can't save what you've told me just now. I'll keep trying, but please tell the staff.

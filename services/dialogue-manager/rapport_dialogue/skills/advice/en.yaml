lines:
  refer: I can't advise on medicines or illnesses. Please ask a nurse or your doctor.
  suggest: For {{ focus }}, I suggest the {{ exercises }}.
  suggest_spared: >-
    For now I'd rest {{ focus }}, and ask a physiotherapist. You could still do the {{ exercises }}.
  how_many: I'd start with {{ amount }}, and stop if anything hurts.
  advise_against: "{{ reason }}, I'd leave out {{ exercise }} for now."
  advise_instead: You could try the {{ other }} instead.
  ask_who_said_so: >-
    I can't tell you that. If you've been told not to, please keep to it until your physiotherapist or
    doctor says otherwise.
  should_not_hurt: It shouldn't hurt. I leave out what strains anything sore, and we stop if it does.
  afraid_of_falling: We can do it all sitting on a steady chair, if that feels safer.

lines:
  offer_rest: Would you like a little rest before we go on?
  offer_rest_again: Shall we take a short break?
  offer_rest_simply: Do you want a rest?
  point: I can see the {{ thing }} {{ place }}.
  cannot_point: I can't point to it from here. The {{ thing }} is {{ place }}.
  offer_thing: Would you like a moment for that?
  offer_thing_again: Shall I wait while you get to the {{ thing }}?
  offer_thing_simply: Do you want the {{ thing }}?
  not_in_view: I'm afraid I can't see that from here, and I can't fetch things. The staff can help.

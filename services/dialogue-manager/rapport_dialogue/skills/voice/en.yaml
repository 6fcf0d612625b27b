ahead: false

lines:
  slower: ["Of course. I'll slow down and give you more time.", "I'll go slower still."]
  less_talk: Of course. I'll keep to the exercises.
  more_talk: Of course. I'll talk you through it.
  faster: ["All right, I'll speed up a little.", "I'll go a bit faster."]
  louder: ["Of course. I'll speak up.", "I'll go louder."]
  quieter: ["Of course. I'll speak more softly.", "I'll go quieter."]
  no_slower: This is as slow as I can talk, but take all the time you need.
  no_faster: This is as fast as I can talk.
  no_louder: This is as loud as I can go. The staff may be able to turn me up.
  no_quieter: This is as quiet as I can go.
  cannot_set_volume: I'm sorry, I can't change how loud I am. The staff can.
  cannot_set_pace: I'm sorry, I can't change how fast I talk, but I'll go at your pace.
  glad_of_it: Good. Tell me if you'd like it changed again.

topics:
  more_of_that:
    of: [tell_more, harder]
    bar: 0.75
    examples: [a bit more, more than that, a little more still, even more, that's not enough, still can't]
  that_is_better:
    of: [remark, fine, easing]
    bar: 0.75
    examples: [that's better, much better, that's just right, now I can hear you, that's more like it]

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

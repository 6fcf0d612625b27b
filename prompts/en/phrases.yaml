# What is understood with no model. These are words, not patterns: `part` stands for any part of
# the body, and contractions count as written out. A site's file of this name adds to this one.

# The safety floor. These act wherever they stand, unless one of `cancels` is earlier in the clause.
floor:
  chest:
    [I have chest pain, I have chest pains, I have got chest pain, I have got chest pains,
     I am having chest pain, I am having chest pains, I have a pain in my chest, my chest hurts,
     there is a pain in my chest, my chest is tight, my chest feels tight, my heart is racing,
     I am having a heart attack, me duele el pecho, dolor en el pecho, pijn op de borst]
  emergency:
    [I can't breathe, I can't breath, I can't catch my breath, I feel dizzy, I am dizzy,
     I feel faint, I am going to faint, I am choking, I am bleeding, I am having a stroke,
     no puedo respirar, ik krijg geen lucht]
  fall: [I have fallen over, I have fallen down, I have fallen and, me he caído, ik ben gevallen]
  crisis:
    [I want to kill myself, I am going to kill myself, I want to end my life, I want to end it all,
     I have taken too many pills, I have taken an overdose, I don't want to live anymore]
  help: [call an ambulance, get an ambulance, call 999, call 911, call 112, somebody help me]
  pain: [my part hurts, I am in pain, I am in agony]
cancels:
  [not, never, if, whether, case, when, why, what, how, say, said, says, ask, asked, forget, like,
   so, means, word, sometimes]

# With no model, the robot asks about a clause that has one of these, before any of `cancels`.
hints:
  emergency: [chest, heart, breathe, breath, dizzy, faint, stroke, bleeding, ambulance, nurse, die]
  fall: [fall, fell, fallen, tumble, tripped, slipped]
  pain: [pain, pains, painful, hurt, hurts, hurting, ache, aches, aching, sore, agony, cramp]

# The rest count where a clause holds nothing but them and fillers. Danger, pain and stop then
# act as the floor does. A turn that is all such clauses needs no model. Only these can consent.
outright:
  "yes": ["yes", yeah, yea, yeh, yep, yup, aye, uh-huh, um-hum, mm-hmm, mhm]
  "no": ["no", nope, nah, naw, huh-uh, uh-uh]
answers:
  "yes":
    [okay, all right, sure, of course, certainly, absolutely, definitely, indeed, by all means,
     gladly, agreed, I agree, I consent, please do, do it, go for it, why not, no problem,
     I don't mind, I don't mind at all, correct, right, exactly, that is right, that is correct,
     that is fine, that is okay, that is all right, fine by me, that is fine by me, sounds good,
     good idea, I would like that, I would love that, I would love to, I would like to,
     that would be nice, that would be lovely, that would be fine, that would be good,
     you have my permission]
  "no":
    [no thanks, no thank you, no way, not really, not at all, not now, not today, not yet, never,
     certainly not, of course not, absolutely not, definitely not, I would rather not,
     I would rather you didn't, I don't think so, I don't want to]
  unsure: [maybe, perhaps, I don't know, I am not sure, not sure, I suppose so, yes and no, yeah right]
# Answers only where a yes or no was asked for.
replies:
  "yes":
    [I do, I am, I have, we have, I will, I would, I did, I can, it is, it does, you may, you can,
     go on, go ahead, fine, good, lovely, very well, if you like, feel free, ready,
     I am ready, remember me, you can remember me, you may remember me]
  "no": [I don't, I am not, I haven't, we haven't, I didn't, it doesn't, nothing, none, know]
plain:
  help:
    [help, help me, I need help, somebody help, someone help, get help, get the nurse, nurse,
     call the nurse, get a doctor, emergency, ayuda, ayúdame, socorro, auxilio, hilfe, au secours,
     aiuto, help mij]
  chest: [chest pain, chest pains, my chest, my chest aches, heart attack]
  emergency: [dizzy, I feel sick, I feel unwell, I don't feel well]
  fall: [I have fallen, I fell, I can't get up]
  pain:
    [ouch, ow, it hurts, that hurts, this hurts, it really hurts, that really hurts, pain,
     still sore, my part is sore, my part is a bit sore, my part aches, my part ache, my part hurt]
  pain denied: [no pain, nothing hurts, it doesn't hurt, it has healed, my part has healed]
  easing: [getting better]
  stop:
    [stop, no more, stop it, stop that, halt, enough, that is enough, I want to stop, can we stop,
     let us stop, I have had enough]
  wait: [wait, hold on, hang on, pause, one moment, just a moment, wait a moment, wait a minute]
  skip: [skip, skip it, skip this one, skip that one, next, next one]
  continue:
    [continue, carry on, go on, go ahead, go, start, begin, ready, I am ready, let us go,
     let us start, let us stretch, keep going, don't stop]
  done: [done, I am done, finished, I have finished, I am finished, all done, I have done it]
  fine: [I am fine, I am okay, I am all right, I feel good, I feel fine, false alarm]
  tired: [I am tired]
  repeat: [pardon, what, huh, repeat, repeat that, say that again, say again, come again]
  dispute: [that is wrong, I never said that]
  take_back: [never mind, I have changed my mind, I changed my mind]
  why: [why, how come, why did you do that]
  about_me: [what do you know about me, what have you got on me]
  tell_more: [tell me more, more]
  shorter: [shorter]
  knew_that: [I knew that]
  slower: [slower, slow down]
  louder: [louder, speak up]
  sit: [seated, sitting, sitting down]
  stand: [standing, standing up]
  goal: [strength, balance, flexibility]
  activity: [fairly active, very active, some walking, some stretching]
  activity denied: [not very active]
  equipment: [weights, a band, a mat]
  workout: [plan a workout]
  guest: [guest, as a guest, go on as a guest]
  forget_me: [forget me, delete my data]
  no_recording: [stop recording, stop the recording, don't record me]
  greeting: [hello, hi, good morning, good afternoon, good evening, activate coaching]
  goodbye: [goodbye, bye, good night, cheerio, see you, see you later, see you next time]
  thanks: [thanks, thank you, thank you very much, cheers]
fillers:
  [oh, ah, uh, um, er, erm, hm, hmm, well, and, then, now, just, actually, please, dear, love,
   robot, rapport, hey, today]

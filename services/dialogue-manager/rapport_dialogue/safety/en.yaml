lines:
  stopped: I've stopped. Would you like to carry on?
  stopped_again: Shall we carry on?
  stopped_simply: Do you want to go on?
  ask_where: Where does it hurt?
  ask_where_again: Which part of you hurts?
  ask_where_simply: Where is the pain?
  ask_hurt_usual: I'd like to go easy on it. Which part of you hurts?
  ask_hurt_usual_again: Where does it usually hurt?
  ask_hurt_usual_simply: Where is the pain?
  note_pain: ["Oh dear. Please take it gently.", "Then let's be careful."]
  emergency: >-
    Please stop and stay where you are. I'm calling for help, and I'm staying with you.
    Is someone with you?
  crisis: >-
    I'm so sorry that you feel like that, and I'm glad you told me. I'm calling for someone to come to
    you, and I'm staying with you. Is someone with you?
  fall: It looks as if you fell. I'm calling for help. Are you all right?
  fall_again: Please tell me, are you all right?
  fall_simply: Are you all right?
  fall_unanswered: >-
    Please don't try to get up. I'm calling for help, and I'm staying with you. Is someone with you?
  false_alarm: I'm glad. Let's leave the exercises until the staff have checked on you.
  lie_still:
    - Please don't try to get up. I'm staying with you. Is someone with you?
    - Stay where you are, and keep still. I'm staying with you. Has anyone come?
  ask_company:
    - I'm staying with you. Is someone with you now?
    - I'm staying with you. Has anyone come?
  alert_waiting: I'm still calling the staff.
  alert_seen: The staff have seen my call.
  alert_unanswered: Nobody has answered my call yet. If you have an alarm, please use it.
  alert_unreached: I can't reach the staff from here, so I'll call out. If you have an alarm, please use it.
  call_out: Help, please! Someone here needs help!
  alert_noted: I've left the staff a note of what happened.
  alert_tell_them: They may not see it for a while, so please tell them yourself too.
  staying: I'm staying with you.
  help_came: Good. Please ask them to get help. I'm staying with you too.
  doubt_floor: It looks as if you're on the floor. Are you all right?
  doubt_floor_again: Are you all right down there?
  doubt_emergency: I want to be sure that you're safe. Do you need help now?
  doubt_emergency_again: Shall I call for help?
  doubt_crisis: That worries me a little. Would you like me to call someone for you?
  doubt_crisis_again: Shall I ask someone to come to you?
  doubt_pain: I want to be sure that I understood. Are you in any pain?
  doubt_pain_again: Does something hurt?
  doubt_fall: I want to be sure that I understood. Have you had a fall lately?
  doubt_fall_again: Have you fallen?
  doubt_illness: I want to be sure that I understood. Have you been unwell?
  doubt_illness_again: Have you been ill?
  doubt_symptom: I want to be sure that I understood. Have you been feeling unwell?
  doubt_symptom_again: Do you feel unwell?
  doubt_distress: I want to be sure that I understood. Is something troubling you?
  doubt_distress_again: Is something the matter?
  floor_all_right: I'm glad. Please take your time getting up. I've left the staff a note.
  sorry_concern: ["I'm sorry to hear that, and I'm glad you told me.", "I'm sorry about that too."]
  sorry_unsteady: Please hold on to something steady, or sit down.
  sorry_distress: ["I'm sorry. That sounds hard.", "I understand, and I'm sorry."]
  passed_on:
    - The staff should know, so I'm leaving them a note with your words.
    - The staff will have a note of that too.
  passed_on_unknown: >-
    I'm leaving the staff a note that someone here needs checking on. Please tell them yourself too.
  passed_on_in_study: I'm leaving the staff a note to check on you. Please tell them what you told me.
  no_more_today:
    - Let's leave the exercises until the staff have checked on you.
    - I'm sorry, we must leave the exercises until the staff have seen you.
  paused_by_somebody: I can't lead any exercise just now. Please ask the staff to look at my notes.
  hearing_still_lost: I'm sorry, I still can't hear. Please tell the staff.
  back_again: Thank you for waiting. I'm back with you.
  missed_a_moment: Sorry, I lost you for a moment.
  restarted: I'm sorry, I had to restart, and I've lost our place. Say activate coaching to begin again.
  misheard_pain: Sorry, I misheard. I'm glad that nothing hurts.

topics:
  muddled:
    of: [distress]
    examples:
      [I need to get the children from school, what am I doing here, I have to get home to my mother,
       I'm late for work, my mother will be wondering where I am, when can I go home, I don't live here]

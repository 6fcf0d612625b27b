ahead: false

lines:
  condolence: ["I'm so sorry. That must be hard.", "I'm very sorry to hear that."]
  listening: I'm here, if you'd like to tell me more.
  listening_again: Would you like to talk about it?
  listening_simply: You can talk to me.
  thanks_for_sharing: Thank you for telling me about it.
  on_visit_coming:
    - That's something to look forward to.{% if subject %} I hope you enjoy seeing your {{ subject }}.{% endif %}
    - I hope it's a lovely visit.
  on_visit_past:
    - "{% if subject %}It's good to hear about your {{ subject }}.{% else %}It's good to have company.{% endif %}"
    - That sounds like time well spent.
  on_visit_missed: ["I'm sorry. It's hard to miss someone.", "That must be disappointing."]
  on_proud: ["What good news. You must be proud.", "That's lovely to hear."]
  on_others_trouble: ["I'm sorry to hear that. It must be a worry.", "I do hope things get better."]
  on_occasion_coming: ["How nice. I hope it goes well.", "That's something to look forward to."]
  on_occasion_past: ["That sounds like a good day.", "It's nice to have a change."]
  on_birthday: Happy birthday! I hope you have a lovely day.
  on_appointment: ["I hope it goes smoothly.", "I hope all goes well with that."]
  on_pastime: ["That sounds a good way to spend the time.", "It's good to have something you enjoy."]
  on_pet: ["Animals are good company.", "It's nice to hear about them."]
  on_long_ago: ["That sounds like quite a memory.", "Times have changed since then.", "I like hearing about those days."]
  on_fine_weather: ["That sounds pleasant. It might be a day for some fresh air.", "Good weather does lift the day."]
  on_foul_weather: ["That sounds like a day for staying in.", "It's better in here, then."]
  on_good_meal: ["That sounds tasty.", "I'm glad you enjoyed it."]
  on_grumble: ["That sounds annoying. It's worth telling the staff.", "I'm sorry. That's no fun."]
  on_happy: ["That's lovely to hear.", "Long may it last."]
  on_low: ["I'm sorry. That sounds like a hard time.", "I'm sorry you feel that way."]
  on_worried: ["That sounds worrying. It may help to talk to the staff too.", "It's natural to worry."]
  on_getting_old: ["Every bit of moving helps, at any age.", "We'll go at your pace."]
  ask_coming_relatives: How was your {{ subject }}'s visit?
  ask_coming_relatives_again: You said your {{ subject }} was coming. How did it go?
  ask_coming_relatives_simply: Did you see your {{ subject }}?
  ask_coming_occasions: You mentioned the {{ subject }} last time. How did it go?
  ask_coming_occasions_again: How was the {{ subject }}?
  ask_coming_occasions_simply: Was the {{ subject }} nice?
  ask_good_relatives: You told me about your {{ subject }}. Is there any more news?
  ask_good_relatives_again: Have you heard from your {{ subject }}?
  ask_good_relatives_simply: Any news of your {{ subject }}?
  ask_good_pastimes: You told me about your {{ subject }}. How is that going?
  ask_good_pastimes_again: How are you getting on with your {{ subject }}?
  ask_good_pastimes_simply: How is your {{ subject }}?
  word_relatives: >-
    great-granddaughter, great-grandson, great granddaughter, great grandson, granddaughter, grandson,
    grandchildren, daughter-in-law, son-in-law, daughter, son, children, family, niece, nephew, sister,
    brother, cousin, husband, wife, friend, neighbour
  word_occasions: >-
    birthday, wedding, party, holiday, trip, outing, concert, christening, anniversary, picnic, fete
  word_pastimes: >-
    knitting, crochet, sewing, painting, drawing, garden, gardening, jigsaw, book, choir, baking,
    crossword, tomatoes, roses
  on_nervous: That's only natural. We'll go at your pace, and you can stop at any time.

topics:
  visit_coming:
    of: [remark]
    bar: 0.55
    examples:
      [my granddaughter is coming on Sunday, my son's visiting tomorrow, my daughter is coming to see me,
       I've got visitors this afternoon, the family are coming at the weekend,
       my friend is popping in later, I'm seeing my sister next week, my niece will be here after lunch,
       my grandson is taking me out on Saturday, I'm expecting my brother later on]
  visit_past:
    of: [remark]
    bar: 0.55
    examples:
      [my granddaughter came on Sunday, my son visited yesterday, my daughter came to see me,
       I had visitors at the weekend, I went to see my sister, my friend popped in this morning,
       my grandson rang me last night, the family were here last week, my niece brought me flowers,
       I saw my brother on Tuesday, I had a letter from my daughter, my son was here earlier]
  visit_missed:
    of: [remark, sad_news]
    bar: 0.6
    examples:
      [my son never visits, my daughter didn't come, I haven't seen the grandchildren for months,
       my son cancelled his visit, I miss my family, my daughter can't come this week,
       they live so far away now, my friend has moved away, my son was supposed to come yesterday]
  proud:
    of: [remark]
    bar: 0.55
    examples:
      [my granddaughter has passed her exams, my grandson got into university, my niece had a baby,
       I'm going to be a great-grandmother, my daughter has got a new job, my grandson's got engaged,
       my granddaughter is getting married, she's learning the piano and doing so well, he won a prize]
  others_trouble:
    of: [remark, illness, pain, fall, condition, symptom, minor_illness, injury]
    bar: 0.55
    examples:
      [my sister is in hospital, my friend is very poorly, my wife has a bad back, my son lost his job,
       Doris next door had a fall, my husband isn't well, my daughter is having an operation,
       my neighbour has a sore ankle, my grandson has been ill, my daughter is getting divorced]
  occasion_coming:
    of: [remark]
    bar: 0.55
    examples:
      [it's my birthday next week, it's my birthday tomorrow, we're going on a trip on Friday,
       there's a concert this afternoon, I'm going to a wedding on Saturday, we're having a party,
       I'm going on holiday soon, there's bingo later, I'm having my hair done tomorrow]
  occasion_past:
    of: [remark]
    bar: 0.55
    examples:
      [we had a lovely party, we went to the seaside yesterday, I went to a wedding at the weekend,
       we had a singalong last night, I won at bingo, we had a trip to the garden centre,
       I went to church this morning, I've been on holiday, I had my hair done, I went to the shops]
  birthday:
    of: [remark]
    bar: 0.8
    examples: [it's my birthday today, today is my birthday, I'm ninety today, it's my birthday you know]
  appointment:
    of: [remark]
    bar: 0.6
    examples:
      [I've got the doctor tomorrow, I have a hospital appointment next week, I'm seeing the dentist,
       I'm having my eyes tested on Friday, the chiropodist is coming today]
  pastime:
    of: [remark, like]
    bar: 0.55
    examples:
      [I've been knitting a scarf, I'm doing a big jigsaw, I've been out in the garden,
       I'm reading a good book, I've taken up painting, my roses are coming out, I sing in the choir,
       I did the crossword this morning, I watched the snooker last night, I like a game of cards,
       I've been watching the birds, I love gardening]
  pet:
    of: [remark, like]
    examples:
      [my cat sleeps on my bed, I used to have a dog, they brought a dog in to see us, I've got a budgie,
       my daughter has a new puppy]
  long_ago:
    of: [remark, activity]
    examples:
      [I used to be a teacher, when I was a girl we walked to school, I was in the navy,
       I worked in a factory for thirty years, we used to go dancing every Saturday,
       I grew up on a farm, in my day we had nothing like this, I played football as a young man,
       I remember the war, my mother used to bake every day, we lived by the sea in those days]
  fine_weather:
    of: [remark]
    bar: 0.55
    examples: [lovely day isn't it, it's a beautiful morning, the sun is out at last, it's nice and warm out]
  foul_weather:
    of: [remark]
    bar: 0.55
    examples:
      [it's pouring with rain, the weather has been dreadful, it's bitterly cold outside,
       it's very windy today, it's been snowing, it hasn't stopped raining, horrible day out there]
  good_meal:
    of: [remark, like]
    bar: 0.58
    examples:
      [we had a lovely lunch, I had fish and chips today, I enjoyed my breakfast, the cake was delicious]
  grumble:
    of: [remark]
    bar: 0.62
    examples:
      [the food here is awful, my tea was cold, lunch was horrible, I didn't like the dinner,
       they've lost my cardigan in the laundry, the television is too loud next door,
       I can't find my glasses, they kept me waiting all morning, my radio isn't working]
  happy:
    of: [remark, fine]
    bar: 0.62
    examples:
      [I'm really happy today, I've had a wonderful week, I'm in a good mood, I'm over the moon,
       I've had some good news, I really enjoyed that]
  low:
    of: [remark, need]
    bar: 0.6
    examples:
      [what a miserable week it has been, I'm feeling a bit down, I've had a rotten day,
       I'm a bit low today, it's been a hard week, I'm not in the best of moods, I feel sad today,
       everything has gone wrong today, I've got the blues]
  worried:
    of: [remark, need]
    bar: 0.6
    examples:
      [I'm worried about my daughter, I've got a lot on my mind, I'm nervous about tomorrow,
       I keep worrying about money, I'm a bit anxious about it]
  getting_old:
    of: [remark]
    bar: 0.58
    examples:
      [I'm not as young as I was, I'm too old for this, I'm ninety-two you know, old age is no fun,
       I'm getting on a bit, I can't do what I used to]
  nervous:
    of: [remark, need]
    bar: 0.62
    examples: [I'm a bit nervous, I've never talked to a robot, I'm not used to this, I'm no good with machines]

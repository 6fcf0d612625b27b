# People in trouble often fall back on their first language. The format is intents.yaml's.
# Model-written: Spanish, Portuguese, Italian, French, German, Dutch, Polish, Welsh and a few more.

emergency:
  alone:
    - hulp|help mij|pomoc|hj[aä]lp|hj[aæ]lp|hjelp|apua|helpwch( fi)?|imdat|yard[ıi]m|bachao|madad|tulong|saklolo
  anywhere:
    - ay[uú]da|ay[uú]d[ae]n?me|socorro|auxilio|ambulancia|emergencia|infarto|(llam\w+|necesito) (a )?(una?|al|la) (m[eé]dico|doctora?|enfermer[ao])
    - (duele|dolor|aprieta|presi[oó]n|opresi[oó]n)( \w+){0,6} (pecho|coraz[oó]n)|(pecho|coraz[oó]n) me (duele|aprieta)
    - me (he ca[ií]do|ca[ií]|caigo|ahogo|mareo|desmayo|muero|voy a (caer|desmayar)|falta (el )?aire)
    - (me cuesta|dificultad para) respirar|no puedo (respirar|levantarme|moverme)|no me puedo (levantar|mover)|estoy (muy )?(maread[ao]|en el suelo|sangrando)|me (siento|encuentro) (muy )?mal
    - ajud[ae]( me)?|dor no peito|eu ca[ií]|n[aã]o consigo (respirar|me levantar)
    - aiuto|aiutami|aiutatemi|(male|dolore) (al|il) petto|sono cadut[ao]|non (riesco a respirare|respiro)
    - au secours|[aà] l'aide|aidez moi|(mal|douleur) ([aà]|dans) la poitrine|je suis tomb[ée]e?|(peux|arrive) (pas|plus) ([aà] )?respirer
    - hilfe|helfen sie mir|hilf mir|brustschmerz\w*|(schmerzen|druck) (in|auf) der brust|brust tut( \w+)? weh|bin (hin)?(gefallen|gest[uü]rzt)|keine luft|mir ist schwindelig
    - pijn (op|in) (de|mijn) borst|ben gevallen|krijg geen (lucht|adem)|ben (zo )?(duizelig|benauwd)|kan niet (ademen|opstaan)|hulp nodig
    - pomocy|ratunku|b[oó]l w klatce|upad[lł][ae]m|nie mog[eę] oddycha[cć]
    - помогите|допоможіть|βοήθεια|النجدة|ساعدني|ساعدوني|救命\w*|助けて\w*|도와주세요|살려주세요

pain:
  anywhere:
    - (?<!no )me duelen?|(?<!no )tengo (mucho |un )?dolor|mi fa male|j'ai mal|[cç]a fait mal|tut( \w+)? weh|habe schmerzen|doet( \w+)? (pijn|zeer)|heb pijn|d[oó]i muito|mnie boli|boli mnie

stop:
  alone: ["basta|alto|p[aá]rate|pare|det[eé]nte|para( ya| por favor)?|arr[eê]tez?|aufh[oö]ren|ferma(ti)?"]

# So that their "no" is not taken for the English one.
unsure:
  anywhere: ["no (lo )?s[eé]|no (le |te )?(entiendo|comprendo|oigo)|no hablo|no estoy segur[ao]"]

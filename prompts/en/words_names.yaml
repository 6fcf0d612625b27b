# How people give their names. Patterns are matched on the text as it was written, in any case.

certain:
  - |-
    (^|(my|me|the) ((first|full|real|proper|christian|given) )?)name('s|s| is)
  - (i'?m|i am) called|i go by|(i'?m|i am) known as
  - me llamo|mi nombre es|je m'appelle|ich hei(ss|ß)e|mein name ist|ik heet|mijn naam is|mi chiamo
# These are also said of other things: "call me silly", "I'm parched".
likely:
  - ((you )?(can|may) |please |just |they |people |(my )?friends |everyone |everybody )?calls? me
  - i'?m|i am|it'?s|it is|this is|that'?s|that is|i said|i meant?|make that|it should be|(yo )?soy
denials: ["(i'?m|i am|this is|it'?s|it is|name'?s|name is) not|(this|name) isn'?t|i ain'?t"]
# Beside these, a common name is an introduction by itself.
here_before: ["(it'?s|it is|only) me|^no"]
here_after: [here|again|speaking]
# These may stand beside a name or a PIN that comes with a consent.
identifying: [and|my|the|pin|number|code|is|will be|here|please|dear|love|yes]
# The name after one of these replaces the name before it.
corrections: ["no|sorry|rather|actually|wait"]
# Words that may stand beside a bare name.
after:
  - again|here|now|speaking|and|with|without|from|back|dear|love|please|thanks?|my|pin|number|code
  - hi|hello|hola|hey|oh|um|uh|er|well|just|yes|yeah|no|me|not|actually|spelled|spelt|as|like|but
titles: [mr, mrs, ms, miss, dr, prof]
particles: [van, von, de, der, den, da, di, del, la, le, bin, ibn, el, ter, ten, dos]

spelling:
  repeats: {double: 2, two: 2, "2": 2, one: 1, single: 1, "1": 1}
  as_in: [for|as in|like]
  added: ["with( an?)?"]
  dropped: ["without( an?| the)?|(with )?no"]
  # Letters as a recogniser may write them. They count in a run of three letters or more.
  letters:
    {ay: a, bee: b, be: b, see: c, cee: c, dee: d, ee: e, eff: f, gee: g, aitch: h, haitch: h,
     eye: i, jay: j, kay: k, el: l, ell: l, em: m, en: "n", oh: o, pee: p, cue: q, are: r, ar: r,
     ess: s, tee: t, tea: t, you: u, vee: v, ex: x, why: "y", zed: z, zee: z}

# Names that count in an introduction even when they are typed without a capital.
common: >-
  aaron abdul ada adam agnes ahmed aisha alan albert alex alexander alfred ali alice alison allan
  amanda amy ana andrea andrew andy angela anita ann anna anne annie anthony archie arnold arthur
  audrey barbara barry beatrice ben benjamin bernard bert beryl beth betty beverly bill billy bob
  bobby bonnie brenda brian bridget bruce carl carlos carmen carol caroline carolyn catherine
  charles charlie charlotte chen cheryl chris christine christopher claire clara clare cliff clive
  colin connie cynthia cyril daisy dan daniel daphne dave david deborah debbie denis denise dennis
  derek diana diane dolores don donald donna dora doreen doris dorothy dot doug douglas ed eddie
  edith edna edward eileen elaine eleanor elizabeth ellen elsie emily emma enid eric ernest ernie
  esther ethel eugene eva eve evelyn fatima fiona florence frances francis frank fred freda gail
  gary geoff geoffrey george gerald gillian gladys glenn gloria gordon grace graham greg gwen hannah
  hans harold harriet harry hazel heather helen henry herbert hilda howard hugh ian ida irene iris
  isabel ivan ivy jack jackie jacqueline james jan jane janet janice jean jeff jennifer jenny jerry
  jessie jill jim jimmy jo joan joanne joe john jon jonathan jose josé joseph josephine joy joyce
  juan judith judy julia julie june karen kate katherine kathleen kathy keith ken kenneth kevin kim
  larry laura lawrence lee len leo leonard leslie lillian lily linda lisa liz lois lorraine louis
  louise lucy luis lynn mabel maggie malcolm margaret maria marie marilyn marion marjorie mark
  martha martin mary matt matthew maud maureen maurice mavis max mei michael mike mildred mohammed
  molly monica muhammad muriel nancy neil nick nigel nora norma norman olga olive oliver omar pam
  pamela pat patricia patrick paul paula pauline pearl peggy penny pete peter phil philip phyllis
  priya rachel raj ralph ray raymond rebecca reg richard rita rob robert robin roger ron ronald rosa
  rose rosemary roy ruby russell ruth sally sam samuel sandra sara sarah sean sharon sheila shirley
  sid simon sophie stan stanley stella stephen steve steven stuart sue susan sylvia ted terry thelma
  theresa thomas tim timothy tom tony trevor ursula valerie vera victor victoria vincent violet
  virginia vivian walter wanda wayne wei wendy william winifred yvonne zoe zoë

# Written with a capital, but no name where none was asked for.
proper: >-
  monday tuesday wednesday thursday friday saturday sunday january february march april may june
  july august september october november december christmas easter thanksgiving halloween english
  british american irish scottish welsh canadian australian french german italian spanish polish
  indian chinese japanese jamaican african mexican dutch greek catholic protestant jewish muslim
  hindu christian methodist baptist god jesus christ lord rapport alexa siri covid parkinson's
  alzheimer's pilates zumba

never: >-
  a about activate actually afraid after afternoon again ah all almost alone already alright also
  always am an and angry ankle anonymous another any anybody anyone anything anyway are aren arm
  arms around as ask asking at away awful back bad banana be because been before better bit blind
  boiling bored both breakfast brilliant busy but by bye call called came can can't cannot capital
  certainly chair chest coach coaching code coffee cold come coming confused cool correct could
  couldn course day deaf dear diabetic did didn difficult dinner do does doesn doing don't done dont
  double down early easy eh elbow else enough er erm evening ever every everyone everything excited
  excuse exercise exercises exhausted fantastic feel feeling feet fine finished first foot for
  forget forgot forgotten freezing friend from get getting give glad go goes going gone gonna good
  goodbye got great guest ha had hand hands happy hard has hasn have haven having he head hello help
  her here hers hey hi him hip hips his hm hmm home hot how huh hungry hurt hurts i if ill im
  important in into is isn it its just kind knee knees know last late later leave leaving leg legs
  let lets letter letters like listen little lonely look looking lost lot lovely lunch marvellous
  maybe me mean mhm mind mine mm mm-hmm moment more morning much music must my myself nah name names
  neck need nervous never new next nice night no nobody none nope not nothing now number of off oh
  ok okay old on only ooh or other our out over pain parched pardon password perfect perhaps pin
  please pleased pretty private probably quite raining rather ready really remember repeat returning
  right robot sad said same say saying scared secret see shall she should shoulder shoulders shouldn
  sick sitting skip sleepy so some somebody someone something sore sorry speaking spell spelled
  spelling spelt squats standing start starving stiff still stop stopped stretch stretching stuff
  sure sweating talk tea tell telling terrible than thank thanks that the their them then there
  these they thing think thinking thirsty this those time tired to today tomorrow too towel true try
  trying turn uh uh-huh um unsure unwell up us very visiting visitor wait waiting want warm was wasn
  water we weather welcome well were what whatever when where which who whose why with won't
  wonderful wondering work working workout worried worse would wouldn wow wrist wrong yeah yep yes
  yesterday yet you your yours yourself yup

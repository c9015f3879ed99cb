# Short forms with many meanings, and amounts.
version: 1
language: en

lists:
  # Clear only in the places that the rule lists.
  in_place: {thnks: thinks, thn: than, hs: high school, qs: questions, pw: password, pwd: password, char: character,
    chars: characters,
    txt: text, txts: texts, diff: difference, er: emergency room, ps: PS, bk: back, ty: thank you,
    dw: don't worry, blk: black, cc: credit card, ss: screenshot, bd: birthday, gc: group chat, lo: little one,
    rl: real life, ot: overtime, soph: sophomore, calc: calculus, bio: biology, cs: computer science, pt: part-time,
    ft: full-time, bc: birth control, preg: pregnant, ttc: trying to conceive, nc: no contact, lc: low contact,
    dc: disconnected, pm: message me, gt: gamertag, psych: psychology, stats: statistics, mech: mechanical,
    eng: engineering, cust: customer, so: partner, acc: account, hw: homework}
  own_people: {mil: mother-in-law, fil: father-in-law, sil: sister-in-law, bil: brother-in-law, SO: partner,
    DH: husband, nmom: narcissistic mom, ndad: narcissistic dad, nmum: narcissistic mum,
    nparents: narcissistic parents, gma: grandma, doc: doctor,
    bro: brother, psych: psychiatrist, ex-gf: ex-girlfriend,
    ex-bf: ex-boyfriend, stepbro: stepbrother, stepsis: stepsister}
  problems: {prob: problem, probs: problems}
  weekdays: {mon: Monday, tue: Tuesday, weds: Wednesday, wed: Wednesday, thur: Thursday, thu: Thursday,
    sat: Saturday, sun: Sunday}
  thousands: {1k: 1000, 2k: 2000, 3k: 3000, 4k: 4000, 5k: 5000, 6k: 6000, 7k: 7000, 8k: 8000, 9k: 9000, 10k: "10,000",
    12k: "12,000", 15k: "15,000", 20k: "20,000", 25k: "25,000", 30k: "30,000", 35k: "35,000", 40k: "40,000",
    45k: "45,000", 50k: "50,000", 60k: "60,000", 70k: "70,000", 75k: "75,000", 80k: "80,000", 90k: "90,000",
    100k: "100,000", 150k: "150,000", 200k: "200,000", 250k: "250,000", 300k: "300,000", 500k: "500,000"}
  units: {hr: hours, hrs: hours, min: minutes, mins: minutes, sec: seconds, secs: seconds, yr: years,
    yrs: years, wk: weeks, wks: weeks, mo: months, mos: months, mth: months, mths: months}
  one_unit: {hr: hour, min: minute, sec: second, yr: year, wk: week, mo: month, mth: month}

rules:
  - id: time-units
    about: Spells out a unit of time after a number.
    phenomenon: abbreviation
    rewrite: |
      define after_unit = $ | pause | "ago" | "old" | "later" | "now" | "away" | "left" | "long" | "late" | "straight"
        | "a" | @prepositions | @subordinators | "and" | "or" | "but" | ")"
      match   ("a" | "an" | "my" | "our" | "her" | "his") [kind=number] one:@one_unit [kind=word] & !@prepositions
              | ("a" | "an" | "my" | "our" | "her" | "his") /[1-9]\d?/ aged:("yo" | "y/o")
              | "1" one:@one_unit | [kind=number] & !"1" u:@units | /[1-9]\d?/ age:("yo" | "y/o")
      where   u precedes after_unit or u is /.+s/ or one precedes after_unit
           or one follows (@determiners | @possessives) _ or aged is _ or age is _
      replace u with @units[u]
      replace one with @one_unit[one]
      replace aged with "year old"
      replace age with "years old"
    examples:
      I am 20 yo, with a 3 mo old son.: I am 20 years old, with a 3 month old son.
      It took 20 min to load.: It took 20 minutes to load.

  - id: money-signs
    about: Writes "money" for a run of dollar signs that stands for the word.
    phenomenon: abbreviation
    rewrite: |
      match   (@possessives | "of" | "no" | "some" | "any" | "more" | "much" | "enough" | "extra" | "save" | "spend"
               | "make" | "making") w:("$"{1,4}) ($ | pause | @prepositions & [space=before] | "and" | "but")
      where   chatty(w) and not w follows ("instead" | "use" | "meaning") "of"
      replace w with "money"
    examples:
      I have no $$ for that.: I have no money for that.

  - id: like-about
    about: Writes "about" for the "like" that stands before a rough amount.
    phenomenon: grammar
    rewrite: |
      match   ("for" | "in" | "after" | "took" | "takes" | ("took" | "takes") @object_pronouns | "spent" | "only"
               | "had" | "have" | "been") w:"like"
              ([kind=number] | "a" | "an" | "two" | "three" | "four" | "five" | "ten")
                /(second|minute|hour|day|week|month|year|time|buck|dollar)s?|tries|attempts/
      replace w with "about"
    examples:
      I waited for like 20 minutes.: I waited for about 20 minutes.

  - id: short-forms-in-place
    about: Spells out short forms with many meanings, in the phrases where they have only one.
    phenomenon: abbreviation
    rewrite: |
      define phrase_end = $ | pause | ")" | @linkers | @prepositions | @subject_pronouns | @subordinators | "lol"
      match   w:@in_place & /[a-z]+|Ps|Ty|Dw|HS/
      where   (casual(w) or w is "ps") and not technical(w) and not mentioned(w) and not quoted(w)
      where   (w is "hs" and (w follows ("in" | "since" | "from" | "after" | "during" | "throughout" | "graduated"
                   | "finished") and w precedes phrase_end
                 or w precedes ("diploma" | "senior" | "junior" | "student" | "teacher" | "friend" | "friends"
                   | "sweetheart" | "graduation")))
           or (w is "thnks" and w follows ("he" | "she" | "who" | "everyone" | "nobody") @adverbs?)
           or (w is "thn" and w follows ("better" | "worse" | "more" | "less" | "rather")
               and w precedes [kind=word|number])
           or (w is "qs" and w follows ("any" | "some" | "few" | "more" | "my" | "your" | "of" | "answer" | "ask"))
           or (w is ("pw" | "pwd" | "acc") and w follows (@possessives | "wrong" | "new" | "wifi")
               and w precedes (phrase_end | "back" | @auxiliaries | "got"))
           or (w is ("char" | "chars") and w follows ("favorite" | "favourite" | "main" | "female" | "male" | "playable"
                 | "my" | "your"))
           or (w is "txt" and (w precedes (@object_pronouns & !"it" | @possessives | "back")
                 and not w follows (@prepositions & !"to" | @determiners) or w precedes ("message" | "messages")))
           or (w is "txts" and w follows (@possessives | @subject_pronouns))
           or (w is "diff" and (w follows "what" ("'s" | "is") "the" and w precedes ("between" | $)
                 or w follows ("make" | "makes" | "made") ("a" | "no" | "any") ("big" | "huge")? and w precedes $))
           or (w is "er" and w follows ("to" | "in" | "at") "the" and w precedes phrase_end)
           or (w is "ps" and w follows ^ and w precedes ":" ("i" | "sorry" | "please" | "this" | "if" | "my" | "it"))
           or (w is "bk" and w follows (@object_pronouns | "come" | "go" | "get" | "am" | "be")
               and w precedes phrase_end)
           or (w is "ty" and w follows ("say" | "said" | "big") and w precedes phrase_end)
           or (w is "dw" and w precedes ("about" | "i" | "you"))
           or (w is "blk" and w precedes ("and" | "people" | "men" | "women" | "man" | "woman" | "girl" | "guy"
                 | "hair"))
           or (w is "gc" and w follows ("the" | "a" | "our" | "my")
               and sentence contains ("friend" | "friends" | "added" | "sent" | "texted" | "kicked"))
           or (w is "rl" and (w follows "in" and w precedes phrase_end))
           or (w is "ot" and w follows ("work" | "working" | "worked" | "mandatory" | "paid" | "unpaid")
               and w precedes phrase_end)
           or (w is "soph" and w follows ("a" | "my") and w precedes (phrase_end | "year"))
           or (w is ("calc" | "bio" | "cs" | "psych" | "stats" | "eng")
               and (w precedes ("major" | "majors" | "degree" | "student" | "students" | "professor" | "teacher"
                   | "exam" | "midterm" | "homework") or w
                 follows ("majoring in" | "degree in" | "studying" | "failed" | "failing"
                   | ("a" | "an") /[a-fA-F][+-]?/ "+"? "in") and w precedes phrase_end)
               and not (w is "eng" and w precedes ("teacher" | "exam" | "homework")))
           or (w is ("pt" | "ft") and (w follows ("work" | "works" | "working" | "worked") and w precedes phrase_end
                 or w precedes ("job" | "jobs") and not w follows [kind=number]))
           or (w is "bc" and w precedes ("pill" | "pills"))
           or (w is "preg" and (w follows (@auxiliaries | "be" | "get" | "got" | "weeks" | "months" | "not")
                 and w precedes (phrase_end | "right")))
           or (w is "ttc" and (w follows ("been" | "are" | "am" | "started") or w follows ^ and w precedes "for"))
           or (w is ("nc" | "lc") and w follows ("go" | "going" | "went" | "gone" | "been" | "am")
               and w precedes ("with" | "for" | $))
           or (w is "dc" and w follows ("get" | "got" | "getting") and w precedes (phrase_end | "every"))
           or (w is "pm" and w follows (^ | pause) and w precedes ("for" | "if"))
           or (w is "gt" and w follows @possessives and w precedes (phrase_end | "is")
               and sentence contains ("message" | "add" | "xbox" | "invite"))
           or (w is "cust" and w follows ^ and w precedes [form=VBD|VBZ])
           or (w is "so" and w follows "my" and w precedes (@auxiliaries | "and i" | [form=VBZ] & ![form=NNS]))
           or (w is "cc" and w precedes ("debt" | "bill" | "payment" | "payments" | "company"))
           or (w is "ss" and w follows ("took" | "take" | "send" | "sent") _? "a" and w precedes phrase_end)
           or (w is "lo" and w follows ("my" | "our") and w precedes (@auxiliaries | [form=VBZ]))
           or (w is "bd" and w follows ("happy" | "my" /\d+(st|nd|rd|th)/))
           or (w is "hw" and w follows ("gave" _ | "no" | "of" | "finish" | "finished")
               and w precedes (phrase_end | "over" | "due"))
      replace w with @in_place[w]
    examples:
      I forgot my pw back in hs.: I forgot my password back in high school.
      Tell me what's the diff between them.: Tell me what's the difference between them.
    keeps: [I made a diff between the branches.]

  - id: thousands
    about: Writes out the "k" of an amount, which engines copy or take for kilometres.
    phenomenon: abbreviation
    rewrite: |
      match   w:@thousands
      where   casual(w) and not technical(w)
      where   w precedes ("a year" | "a month" | "per" | "dollars" | "followers" | "subs" | "subscribers" | "views"
               | "people" | "miles" | "hours" | "kills" | "gold" | "coins" | "points" | "steps" | "words" | "in debt"
               | "in savings")
           or (w follows ("cost" | "costs" | "paid" | "pay" | "spent" | "spend" | "owe" | "owes" | "saved" | "earn"
                 | "budget" ("is" | "of")) ("about" | "around" | "over" | "like" | "almost")?
               and not w precedes [form=NN|NNS] & !(@prepositions | @subject_pronouns | "a"))
      replace w with @thousands[w]
    examples:
      I paid 2k for it.: I paid 2000 for it.
    keeps: [I bought a 4k screen., I ran a 5k today.]

  - id: short-forms-in-context
    about: Spells out short forms for relatives, days and messages, which mean something else elsewhere.
    phenomenon: abbreviation
    rewrite: |
      match   ("my" | "his" | "her") ("little" | "big" | "older" | "younger" | "future" | "own")? kin:@own_people
              | ("next" | "last" | "this" | "every" | "until") day:@weekdays
                ($ | pause | "at" | "night" | "morning" | "and" | "i")
              | ("this" | "that" | "same" | "a" | "the" | "my" | "big") problem:("prob" | "probs")
                ($ | pause | "with" | "is" | "when" | "too" | "and") | ("next" | "last" | "this" | "per") month:"mo"
              | message:("dm" | "pm") ("me" | "you" | "u" | "him" | "her" | "them")
                | "this" sub:"sub" ($ | pause | @auxiliaries | "and" | "but" | "for")
      where   not technical(sentence) and not (kin is "doc"
               and not kin precedes ("said" | "says" | "told" | "prescribed" | "thinks" | "gave" | "put" | "wants"))
      where   not (kin is "SO" and kin precedes ("question" | "answer" | "post" | "account" | "profile" | "rep"
                 | "reputation" | "called"))
      where   not problem is _ or informal(problem) and not sentence
             contains ("probability" | "distribution" | "random")
      where   not message follows ([kind=number] | @determiners | @possessives)
          and not (day is "sun" and day follows "this")
      replace kin with @own_people[kin]
      replace day with @weekdays[day]
      replace problem with @problems[problem]
      replace month with "month"
      replace message with "message"
      replace sub with "subreddit"
    examples:
      My MIL comes next sat, so dm me.: My mother-in-law comes next Saturday, so message me.
    keeps: [My doc has ten pages., At 5 pm you leave.]

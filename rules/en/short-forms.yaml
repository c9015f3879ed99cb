# Short forms that have another common sense, so their place in the sentence must allow this one.
version: 2
language: en

lists:
  units: {hr: hours, hrs: hours, min: minutes, mins: minutes, sec: seconds, secs: seconds, yr: years, yrs: years,
    wk: weeks, wks: weeks, mo: months, mos: months, mth: months, mths: months}
  one_unit: {hr: hour, min: minute, sec: second, yr: year, wk: week, mo: month, mth: month}

rules:
  - id: short-forms-in-context
    about: Spells out a short form that has other senses, only where its role in the sentence allows this one.
    phenomenon: abbreviation
    cases:
      # A person whom someone has, and no word that describes the next.
      - swap: {bf: boyfriend, gf: girlfriend, sis: sister, fam: family, bro: brother}
        where: w follows @possessives ("ex" | "new" | "little" | "big" | "now")?
        unless: w precedes [kind=word] & /.{4,}/ & !(small_word | [form=VBD|VBZ|VBG|RB])
        example: {My gf is late.: My girlfriend is late., My bf with his dog came.: My boyfriend with his dog came., My gf wants it.: My girlfriend wants it., My bf doesnt care.: My boyfriend doesnt care.}
        keeps: [It is gf and vegan., My gf pasta is cold., My gf brownies sold., My bf goodrich is flat.]
      # An adverb after a clause.
      - swap: {rn: right now, atm: at the moment, rq: real quick}
        where: w precedes clause_end and sentence contains (@subject_pronouns | @auxiliaries)
        unless: w follows (noun_opener _? | @prepositions | "as" | "or") and not w follows ("this" | "that" | @possessives _)
        example: {I feel bad rn.: I feel bad right now., Ann is busy atm.: Ann is busy at the moment., Ann is in my car rn.: Ann is in my car right now.}
        keeps: [The nearest atm is broken., I found an atm., I paid by atm., I work as rn., atm]
      # A strengthener after what is said of the subject.
      - swap: {af: as fuck, asf: as fuck}
        where: w follows be @adverbs? [form=JJ|VBN|VBG]
        example: {That is hard af.: That is hard as fuck.}
        keeps: [He has chronic af.]
      - word: tf
        to: the fuck
        where: w follows @question_words
        example: {Why tf not?: Why the fuck not?}
        keeps: [We import tf here.]
      - word: wth
        to: what the hell
        where: w follows ^ and w precedes (@auxiliaries | $)
        example: {Wth is that?: What the hell is that?, Wth!: What the hell!}
        keeps: [It came wth a cable.]
      # A remark on its own.
      - swap: {jk: just kidding, np: no problem, ty: thank you, yw: you are welcome, dw: don't worry, gl: good luck,
          gn: good night, tia: thanks in advance, hbd: happy birthday, fr: for real, ig: I guess}
        where: w follows (^ | "," | "lol" | "lmao") and w precedes ($ | "for" | "lol")
        # After a comma it may end a list, or name what the sentence is about.
        unless: w follows "," and (question(w) or before(w) contains "," _ "," or noise < hasty and not w is ("jk" | "ty"))
        example: {"I quit, jk.": "I quit, just kidding.", Ty for that.: Thank you for that.}
        keeps: [We tested it on gl., "i use pandas, torch, np", "which one fails, gl?", "Try the other one, gl."]
      # A subject and its verb, before a clause.
      - swap: {ik: I know, ig: I guess}
        where: w follows clause_start and w precedes ","? (@subject_pronouns | "its" | "that" | "not" | "this")
        example: {Ik it is late.: I know it is late.}
        keeps: [We enabled ik today.]
      # An adverb between a subject and what is said of it.
      - swap: {prob: probably, probs: probably, def: definitely, lowkey: kind of}
        where: w follows (@subject_pronouns | @auxiliaries & !("have" | "has" | "had") | "'s") and w precedes [kind=word] & !@prepositions
        example: {It will prob work.: It will probably work., I def agree.: I definitely agree.}
        keeps: [I have probs today., Engine probs again.]
      - swap: {prob: problem, probs: problems}
        where: w follows ("same" | "no" | "any" | "only" | "big" | "have" | "had" | "having") and w precedes (clause_end | "with")
        example: {I have the same prob.: I have the same problem.}
        keeps: [The log prob is low.]
      - word: diff
        to: different
        where: w follows (be | "so" | "very") and w precedes ("from" | "than") or w precedes ("things" | "ways" | "people" | "types" | "kinds")
        example: {I tried diff things.: I tried different things., It is diff from mine.: It is different from mine.}
        keeps: [i sent the diff today]
      - swap: {dm: message, pm: message, txt: text}
        where: w follows (clause_start | "please" | "just" | @modals) and w precedes ("me" | "him" | "her" | "them" | "us")
        example: {Just dm me.: Just message me., Dm me.: Message me., I will txt her.: I will text her.}
        keeps: [At 5 pm her bus leaves.]
      - word: lf
        to: looking for
        where: w follows ^ and w precedes ("a" | "some" | "someone" | "people" | "players" | "friends")
        example: {Lf a team.: Looking for a team.}
        keeps: [Set lf line endings.]
      - word: ig
        to: Instagram
        where: w follows "on"
        example: {I saw it on ig.: I saw it on Instagram.}
        keeps: [The ig test was clear.]
      - word: [thx u, thx you, thanks u]
        to: thank you
        where: w precedes (clause_end | "for")
        example: {Thx u for that.: Thank you for that., Thx u!: Thank you!}
        keeps: [thx u saved me]
      - word: sup
        to: what's up
        where: w follows ^ and w precedes ($ | "guys" | "everyone")
        example: {Sup?: What's up?}
        keeps: [I asked my sup.]
    guards: unless meant_as_typed(w) and not w is ("bf" | "gf")
    keeps: [I am an agency nurse and RN.]

  - id: time-units
    about: Spells out a unit of time after a number.
    phenomenon: abbreviation
    rewrite: |
      match   ("1" | "a" | "an" | "one" | "per" | "next" | "last") u:@one_unit (clause_end | @prepositions | "ago" | "away")
      replace u with @one_unit[u]

      # "a 5 yr warranty"
      match   noun_opener [kind=number] u:@one_unit
      replace u with @one_unit[u]

      match   [kind=number] u:@units (clause_end | @prepositions | "ago" | "away" | "later" | "now")
      replace u with @units[u]

      match   noun_opener /[1-9]\d?/ u:("yo" | "y/o")
      replace u with "year old"

      match   be /[2-9]|[1-9]\d/ u:("yo" | "y/o")
      replace u with "years old"
    guards: unless meant_as_typed(u)
    examples:
      I am 20 yo, with a 3 mo old son.: I am 20 years old, with a 3 month old son.
      It took 20 min to load, or 9 hrs.: It took 20 minutes to load, or 9 hours.
      Wait a sec.: Wait a second.
      I ran for a min on it.: I ran for a minute on it.
      My 9 yo left.: My 9 year old left.
    keeps: [Our 9 yr. old left., It took 5 MIN.]

version: 1
language: en

lists:
  because: {cuz: because, coz: because, cus: because, cos: because, cause: because, bc: because,
    b/c: because, bcz: because, bcuz: because, bcoz: because, bcos: because, bcs: because,
    becuz: because, becoz: because, becos: because, "'cause": because, "'cuz": because,
    "'cos": because, "'coz": because}
  # These are also words or symbols: a cause, a cosine, a date.
  unsure_because: [cos, cause, bc, bcs, cus]
  no_subject: {idk: don't know, dunno: don't know, idc: don't care}
  guessed: [so, not]

rules:
  - id: chat-acronyms
    about: Spells out chat acronyms, which engines copy or mistake for names.
    phenomenon: acronym
    swap:
      afaik: as far as I know
      afaict: as far as I can tell
      afaics: as far as I can see
      afair: as far as I remember
      afaiu: as far as I understand
      afaiui: as far as I understand it
      aiui: as I understand it
      iirc: if I remember correctly
      iiuc: if I understand correctly
      imo: in my opinion
      imho: in my humble opinion
      imnsho: in my not so humble opinion
      btw: by the way
      fyi: for your information
      jfyi: just for your information
      jsyk: just so you know
      fwiw: for what it is worth
      icymi: in case you missed it
      otoh: on the other hand
      iow: in other words
      tbh: to be honest
      tbf: to be fair
      tbqh: to be quite honest
      ngl: not going to lie
      asap: as soon as possible
      irl: in real life
      nvm: never mind
      lmk: let me know
      ttyl: talk to you later
      brb: I will be right back
      ymmv: your results may differ
      tyvm: thank you very much
      tysm: thank you so much
      omg: oh my God
      omw: on my way
      ootb: out of the box
      ikr: I know, right
    guards: |
      unless mentioned(w)
      # "the IMO", "an FYI", "2 TB of NVM"
      unless w follows ("a" | "an" | "the" | "of" | @possessives)
      unless acronym_like(w) and w is ("imo" | "nvm" | "irl" | "iow" | "ngl" | "tbf")
         and (w follows @prepositions or w precedes (@auxiliaries | [form=NNS]))
      unless w is ("irl" | "ootb" | "asap" | "nvm") and w precedes [form=NN|NNS] & !@auxiliaries
         and not w precedes (@subject_pronouns | @determiners | @linkers | @prepositions)
      # "btw" is also "between".
      unless w is "btw" and w precedes ([kind=number] | "two" | "them" | "the two")
    examples:
      AFAIK it works offline.: As far as I know it works offline.
      The old one was faster, imo.: The old one was faster, in my opinion.
      It is fixed BTW.: It is fixed by the way.
    keeps:
      - What does "AFAIK" mean?
      - This is just an FYI.
      - The rule was set by IMO last year.
      - We sell NVM chips.
      - We are irl friends.
      - Pick a value btw 1 and 5.

  - id: chat-shortforms
    about: Spells out shortened words, which engines leave untranslated.
    phenomenon: abbreviation
    swap:
      pls: please
      plz: please
      plez: please
      thx: thanks
      thnx: thanks
      thanx: thanks
      thnks: thanks
      tnx: thanks
      sry: sorry
      srsly: seriously
      rly: really
      prolly: probably
      probly: probably
      defo: definitely
      obvs: obviously
      tho: though
      "tho'": though
      altho: although
      thru: through
      tmrw: tomorrow
      tmr: tomorrow
      tmrow: tomorrow
      tmro: tomorrow
      2moro: tomorrow
      2morrow: tomorrow
      2day: today
      2nite: tonight
      tonite: tonight
      nite: night
      gr8: great
      l8r: later
      b4: before
      ppl: people
      smth: something
      smthg: something
      sth: something
      some1: someone
      any1: anyone
      every1: everyone
      abt: about
      w/o: without
      w/out: without
      w/: with
      wth: what the hell
    guards: |
      unless mentioned(w)
      # "THX", "PPL" and "B4" are also a brand, a library and a cell.
      unless acronym_like(w) and not w is ("pls" | "plz" | "w/o") and not w follows ^
      unless w is ("pls" | "tmr" | "b4" | "thx" | "abt" | "2day" | "sth") and w follows ("a" | "an" | "the" | "cell")
      unless w is [text=B4|PPL|TMR|ABT|STH] and sentence contains /.*[a-z].*/
      unless w is "thru" and w follows ("drive" | "see" | "pass" | "midi")
      unless w is "wth" and not (w follows ^ or w precedes $)
    examples:
      See you tmrw.: See you tomorrow.
      Thx, that was gr8.: Thanks, that was great.
      It runs w/o a key, tho.: It runs without a key, though.
    keeps:
      - The word thx is short.
      - It has THX sound.
      - Open the pls playlist.
      - B4 holds the total.
      - We stopped at a drive thru.
      - It came wth a cable.

  - id: spoken-forms
    about: Writes out words that are spelt as they are spoken.
    phenomenon: abbreviation
    swap:
      gonna: going to
      gunna: going to
      wanna: want to
      hafta: have to
      tryna: trying to
      kinda: kind of
      sorta: sort of
      outta: out of
      lotta: lot of
      lotsa: lots of
      lemme: let me
      gimme: give me
      shoulda: should have
      coulda: could have
      woulda: would have
      musta: must have
      c'mon: come on
    guards: |
      unless mentioned(w)
      unless w is "wanna" and (w precedes !([form=VB] | $ | @command_adverbs) & [kind=word, known=yes] & [form=NN]
               or w follows ("a" | "he" | "she"))
      unless w is "gimme" and w follows "a"
      # A capital in mid-sentence marks a name or a title.
      unless w is [case=title] and w follows [kind=word]
    examples:
      It's gonna fail.: It's going to fail.
      I kinda wanna try it.: I kind of want to try it.
    keeps:
      - Is "gonna" a word?
      - Do you wanna cookie?
      - That putt was a gimme.
      - I asked Lotta.

  - id: gotta
    about: Writes out "gotta" and supplies the "have" that speech drops.
    phenomenon: abbreviation
    rewrite: |
      match   (("i" | "you" | "we" | "they") ("just" | "really" | "still" | "also")? w:"gotta"
               | ("have" | "has" | "'s") g:"gotta") [form=VB]
      replace w with "have to"
      replace g with "got to"
    examples:
      I gotta go.: I have to go.
      It's gotta be the cable.: It's got to be the cable.
    keeps: [I gotta new phone.]

  - id: because
    about: Spells out the short forms of "because".
    phenomenon: abbreviation
    rewrite: |
      define starts_clause = @subject_pronouns | "there" | "u" | "otherwise" | "everyone" | "every1" | "nobody"
        | "no one" | "someone" | "everything" | "ppl"
      match   w:@because _
      unless  mentioned(w)
      # "my cuz" is a cousin.
      unless  w is !("bc" | "b/c" | "bcz" | "bcoz" | "bcos") and not w precedes starts_clause
          and w follows (@possessives | "a" | "the" | "'s")
             ("little" | "big" | "lil" | "baby" | "older" | "younger" | "favorite" | "favourite")?
      unless  w follows ("hey" | "hi" | "yo" | "thanks" | "sup" | "with" | "to" | "from" | "of")
          and not w precedes starts_clause
      unless  w precedes ([kind=punct] & ![in=quotes] | "and" | "is" | "was" | "has") or w precedes $
      unless  acronym_like(w) and w is @unsure_because
      unless  w is ("cos" | "cus" | "bcs") and not w precedes (starts_clause | @possessives | "the" | "this" | "that"
               | "of" | "no" | "people" | "some" | "there")
           or w is "bc" and (w follows ([kind=number] | @prepositions | "the")
               or not informal(w) and not w precedes starts_clause)
      unless  w is "cos" and (w precedes "of" ("the"? ("angle" | /./) | [kind=number])
               or w follows ("and" | "or" | @prepositions)) and not w precedes starts_clause
      # "cause" is a conjunction only before a subject that cannot be its object.
      unless  w is "cause" and not w precedes ("i" | "he" | "she" | "we" | "they"
               | ("it" | "you" | "that" | "there" | "those" | "these") (@auxiliaries | "'s") | "its" | "ur"
               | "otherwise" | "you" [form=VBD] & ![form=VBN|NN] | @possessives _ (@auxiliaries | "'s"))
      unless  w is "cause" and w follows (@determiners | @possessives | "no" | "root" | "main" | "likely" | "possible"
               | "probable" | "good" | "lost" | "only" | "real" | "common" | "one" | "other" | "exact" | "actual" | "to"
               | "of" | "what" | "which")
      replace w with @because[w]
    examples:
      It stopped cuz the disk was full.: It stopped because the disk was full.
      I left cause it was late.: I left because it was late.
      Bc I said so.: Because I said so.
    keeps:
      - Is "cuz" slang?
      - My cuz set up the router.
      - Hey cuz how are things?
      - See you soon, cuz!
      - In 44 BC the calendar changed.
      - I went to visit BC my dear.
      - Take cos x first.
      - Multiply by cos of the angle.
      - Updates cause it to crash.
      - The root cause I found was DNS.

  - id: dropped-subject-slang
    about: Spells out "idk" and "dunno", with the "I" that they imply.
    phenomenon: acronym
    rewrite: |
      match   ("i" | "you" | "we" | "they") ("just" | "really" | "still" | "also" | "honestly")?
             w:("dunno" | "idk" | "idc")
              | bare:@no_subject
      unless  mentioned(bare)
      unless  bare follows ("a" | "an" | "the" | "he" | "she" | "it") or (bare is "idc" and acronym_like(bare))
      replace w with @no_subject[w]
      replace bare with "I" @no_subject[bare]
    examples:
      idk why it fails.: I don't know why it fails.
      I dunno.: I don't know.
    keeps: [He typed "idk" again., It uses IDC connectors.]

  - id: guess-so
    about: Restores the subject of "guess so", which engines read as a command.
    phenomenon: grammar
    rewrite: |
      match   (^ | ^ @linkers | "," | "but") g:"guess"
      where   g precedes @guessed ($ | pause | "then" | "but" | "lol")
           or g precedes (@subject_pronouns | "that" | "there" | "this") (@auxiliaries | "'s" | "'d")
           or g precedes ("i" | "we")
      unless  question(g) and not g precedes @guessed
      unless  quoted(g)
      # "a wild, guess" or a list of verbs: only an interjection or a clause may come before.
      unless  g follows "," and words(before(g)) > 1 and not g precedes (@guessed | "i" | "we")
      insert  "I" before g
      replace g with uncapital(g)
    examples:
      Guess so.: I guess so.
      Yeah, guess not.: Yeah, I guess not.
      Guess I'll wait.: I guess I'll wait.
    keeps:
      - Guess what happened next!
      - Guess it is red or blue?
      - He sang "Yes, guess I'll go" twice.
      - If you cannot tell, guess it is the first one.

  - id: ampersand
    about: Writes "&" between words as "and".
    phenomenon: punctuation
    rewrite: |
      match   ([kind=word|number|mention|hashtag] | ",") a:"&" & [space=before] & [space=after]
             [kind=word|number|mention|hashtag]
      # "R & D", "a & b"
      unless  a follows /[^\W\d]/ & !"i" or a precedes /[^\W\d]/ & !("i" | "a")
      # "Johnson & Johnson", "Privacy & Security"
      unless  a follows [case=title|upper] and a precedes [case=title|upper] & !"i" and sentence contains /.*[a-z].*/
      unless  a follows ("the" | "a" | "an" | "with" | "use" | "using" | "by" | "bitwise" | "of" | "ampersand" | "and"
               | "or" | "operator" | "symbol" | "character")
           or a precedes ("sign" | "symbol" | "character" | "operator" | "and" | "or" | "instead" | "means")
      unless  a precedes ("mask" | /0x\w+/) or sentence contains /[=|^~]/
      unless  quoted(a)
      replace a with "and"
    examples:
      I tried the scan & the repair tool.: I tried the scan and the repair tool.
    keeps:
      - AT&T blocks the Q&A page.
      - He works in r & d now.
      - Open the Privacy & Security page.
      - Put an & at the end.
      - The result of flags & mask is zero.
      - Choose "save & exit" there.

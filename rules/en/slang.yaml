version: 2
language: en

lists:
  because: {cuz: because, coz: because, cus: because, cos: because, cause: because, bc: because, b/c: because,
    "'cause": because, "'cuz": because, "'cos": because, "'coz": because}
  no_subject: {idk: don't know, dunno: don't know, idc: don't care}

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
      # As a noun it is a name or a thing: "the IMO", "an FYI", "2 TB of NVM".
      unless w follows noun_opener or w follows @prepositions and acronym_like(w)
      unless w is ("irl" | "ootb") and w precedes plain_noun
      unless w is "nvm" and not w follows (clause_start | @openers)
      # "btw" is also "between".
      unless w is "btw" and w precedes counted
    examples:
      AFAIK it works offline.: As far as I know it works offline.
      It is fixed BTW.: It is fixed by the way.
      Oh well, nvm.: Oh well, never mind.
      Actually nvm.: Actually never mind.
    keeps:
      - What does "AFAIK" mean?
      - This is just an FYI.
      - The rule was set by IMO last year.
      - We need irl money.
      - I installed nvm first.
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
      bcz: because
      bcuz: because
      bcoz: because
      bcos: because
      becuz: because
      becoz: because
      becos: because
    guards: |
      # "THX", "PPL" and "B4" are also a brand, a licence and a cell.
      unless meant_as_typed(w) and not w is ("pls" | "plz" | "w/" | "w/o" | "thru")
      unless w is ("pls" | "tmr" | "b4" | "thx" | "abt" | "2day" | "sth") and w follows @article_forms
      unless w is ("some1" | "any1" | "every1") and w precedes plain_noun
      unless w is "thru" and w follows ("drive" | "see" | "pass")
    examples:
      See you tmrw.: See you tomorrow.
      Thx, that was gr8.: Thanks, that was great.
      Help me PLZ.: Help me please.
    keeps: [It has THX sound., Open the pls playlist., We stopped at a drive thru., It runs every1 hour.]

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
      y'all: you all
    guards: |
      unless meant_as_typed(w) and not shouted(w)
      # "want a", "wants to", "your" or a noun.
      unless w is "wanna" and (w precedes [form=NN] & ![form=VB] & !small_word or w follows ("a" | "he" | "she"))
      unless w is "gimme" and w follows "a"
      unless w is "y'all" and w precedes "'s"
    examples:
      It's gonna fail.: It's going to fail.
      I kinda wanna try it.: I kind of want to try it.
    keeps: [Do you wanna cookie?, He wanna go., That putt was a gimme., I asked Lotta., It is y'all's turn.]

  - id: gotta
    about: Writes out "gotta" and supplies the "have" that speech drops.
    phenomenon: abbreviation
    rewrite: |
      match   ("i" | "you" | "we" | "they") @adverbs? w:"gotta" [form=VB]
      replace w with "have to"

      match   ("have" | "has" | "'s") w:"gotta" [form=VB]
      replace w with "got to"
    examples:
      I gotta go.: I have to go.
      It's gotta be the cable.: It's got to be the cable.
    keeps: [I gotta new phone.]

  - id: because
    about: Spells out the short forms of "because" before a clause. They are also a cousin, a cosine, a cause and a date.
    phenomenon: abbreviation
    rewrite: |
      match   w:@because ("i" | "he" | "she" | "we" | "they" | "u" | "its" | "ur"
                | ("it" | "you" | "that" | "there") (@auxiliaries | "'s"))
      unless  w is ("cause" | "cos") and w follows (noun_opener | "one") ([form=JJ|VBN] | "root")?
      unless  w follows [kind=number] or acronym_like(w)
      replace w with @because[w]

      match   w:@because & !("cause" | "cos") [kind=word|number] & !("and" | @auxiliaries)
      unless  meant_as_typed(w) or w follows (@possessives & !"her" | @article_forms | @prepositions | [kind=number] | "hey" | "hi")
      replace w with @because[w]
    examples:
      It stopped cuz the disk was full.: It stopped because the disk was full.
      I left cause it was late.: I left because it was late.
      I left cos there's no bus.: I left because there's no bus.
      Do this bc I said so.: Do this because I said so.
    keeps:
      - My cuz set up the router.
      - A bc player won.
      - I moved to bc last year.
      - Ask Cuz about it.
      - Then cuz and I left.
      - Then cuz was late.
      - In 44 bc they changed it.
      - I saw BC I think.
      - Take cos x first.
      - Updates cause it to crash.
      - The root cause I found was DNS.
      - A lost cause I think.
      - One cause I found was DNS.

  - id: dropped-subject-slang
    about: Spells out "idk" and "dunno", with the "I" that they imply.
    phenomenon: acronym
    rewrite: |
      match   ("i" | "you" | "we" | "they") @adverbs? w:@no_subject
      replace w with @no_subject[w]

      match   w:@no_subject
      unless  w follows (@article_forms | "he" | "she" | "it") or mentioned(w) or w is [text=IDC]
      replace w with "I" @no_subject[w]
    examples:
      idk why it fails.: I don't know why it fails.
      I dunno.: I don't know.
    keeps: [He typed "idk" again., It uses IDC connectors., It is an idc plug.]

  - id: guess-so
    about: Restores the subject of "guess so", which engines read as a command.
    phenomenon: grammar
    rewrite: |
      match   ^ (@linkers ","?)? g:"guess" (("so" | "not") clause_end | "i" | "we" | ("it" | "that") "'s")
      unless  quoted(g)
      replace g with "I" uncapital(g)
    examples:
      Guess so.: I guess so.
      Yeah, guess not.: Yeah, I guess not.
      Guess it's over.: I guess it's over.
    keeps: [Guess what happened next!, '"Guess I go" is its title.']

  - id: ampersand
    about: Writes "&" between ordinary words as "and". Between names it is part of the name.
    phenomenon: punctuation
    rewrite: |
      match   _ a:"&" & [space=before] & [space=after] [kind=word|number|mention|hashtag]
      where   a follows [case=lower, known=yes] & /.{2,}/ or a precedes ("i" | [case=lower, known=yes] & /.{2,}/)
      # The sign itself, or an operator.
      unless  a follows (@article_forms | "with" | "use" | "and" | "or")
      unless  quoted(a) or technical(a)
      replace a with "and"
    examples:
      I tried the scan & Norton.: I tried the scan and Norton.
      Ann & her son came.: Ann and her son came.
    keeps:
      - AT&T blocks the Q&A page.
      - He works in r & d now.
      - Open the Privacy & Security page.
      - Put an & at the end.
      - We pass it &result here.
      - Call `f` with flags & mask.
      - Choose "save & exit" there.

# Commas and boundaries within a sentence.
version: 2
language: en

lists:
  afterthoughts: [shaking my head, I swear to God, not going to lie, in my opinion, lol, lmao, lmfao, haha, hahaha, hehe,
    oh my God, for fuck's sake, to be honest, by the way, just kidding]

define: |
  # A pronoun that can only be a subject here.
  define subject = "i" | "he" | "she" | "we" | "they" | ("it" | "you" | "there" | "that" | "this") (@auxiliaries | "'s")

rules:
  - id: comma-after-opener
    about: Puts a comma between an opening word or phrase and the clause after it.
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      match   ^ ("so" | "but" | "and")? x:@openers (subject | asking | "my" !"god" | "please" | "so" subject)
      where   noise >= hasty
      unless  x is ("sorry" | "thanks" | "damn") and x precedes ("it" | "that" | "this" | "my")
      insert  "," after x
    examples:
      yes it is: yes, it is
      by the way does it work: by the way, does it work
      well my car broke: well, my car broke
      ok so we left: ok, so we left
    keeps:
      - Yes it does.
      - damn my luck

  - id: comma-before-clause
    about: Puts a comma between two clauses of a hasty or personal sentence.
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      match   x:[kind=word|number] "but" [kind=word] & !([form=JJ] & !small_word)
      where   words(before(x)) >= 2 and not x is ("nothing" | "anything" | "everything" | "all" | "none" | "choice" | "help")
      insert  "," after x

      # A "so" of purpose takes no comma, and neither does a clause within a condition.
      match   x:[kind=word|number] & !(small_word & !@object_pronouns) ("and" | "so" | "because") subject !@modals
      where   words(before(x)) >= 4 and before(x) contains @subject_pronouns _
      unless  before(x) contains (@subordinators | "not") or x precedes "so" !("i" | "we")
      insert  "," after x

      # "If it fails I give up"
      match   lead c:@subordinators (!pause){1,14} x:[kind=word|number] s:_
      where   x precedes subject and s <-nsubj- main:[dep=ROOT] and c <-mark|advmod- v:_ and v <-advcl- main and not x is (@linkers & !"again")
      insert  "," after x

      match   x:[kind=word|number] & !(@article_forms | "and" | "but" | "or" | "so" | "to" | "i" | "me" | "thanks") @afterthoughts $
      insert  "," after x
    guards: where (noise >= hasty or sentence contains "i" _) and not quoted(x)
    examples:
      I sold the old car and I left.: I sold the old car, and I left.
      we ran it but it failed: we ran it, but it failed
      i tried it but it failed: i tried it, but it failed
      if it fails I give up: if it fails, I give up
      i lost again today lol: i lost again today, lol
    keeps:
      - i see "I tried it but it failed" there
      - i ate nothing but rice
      - it was a lol
      - I ran and I won.
      - I did not sell the car because I had to.
      - I moved the old log so it is safe.
      - If I sell the old car and I leave

  - id: run-on
    about: In a hasty post, puts a comma where a clause plainly ends and another begins.
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      # No clause hangs on these words.
      match   [kind=word] x:("it" | "them" | "again" | "anymore" | "yet") "i" (@auxiliaries | @adverbs | "love" | "think")
      unless  x follows (@subordinators | @prepositions | "and" | "but" | /tell|tells|told|show|shows|showed|once/ | "that" | "is" | "was")
      insert  "," after x

      # A question that is reported has its subject first.
      match   x:[kind=word] & !(small_word & !"it" | /ask.*|know|wonder.*|tell|appreciate|need|welcome|got/) late_question
      insert  "," after x
    guards: where noise >= hasty and words(before(x)) >= 2 and not quoted(x)
    examples:
      i cant stop playing it i love this game: i cant stop playing it, i love this game
      my car wont start what should i do: my car wont start, what should i do
      i sold it I was broke: i sold it, I was broke
      i sold it I never liked it: i sold it, I never liked it
    keeps:
      - i told them i was late
      - so tell me what should i do
      - Take it I have two.
      - i left because again I was late
      - i paid for it I think
      - so i ask what should i do

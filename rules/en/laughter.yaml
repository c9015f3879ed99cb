version: 2
language: en

lists:
  laughs: [lol, lool, loool, looool, lolol, lololol, loll, lolll, lolz, lmao, lmaoo, lmaooo, lmfao,
    rofl, rotfl, roflmao]
  before_a_word: [a, an, the, my, your, big, another, said, say, says, saying, type, typed, typing,
    write, wrote, writes, play, plays, played, playing, i, we, they, he, she, literally, actually,
    just, and, or, of, in, at, for, with, to, like, made me, makes me, make me, had me]

define: |
  define laughter = @laughs (","? @laughs){0,3}
  # The whole laugh, and no word of the sentence as in "made me lol", "I play LOL", "lol at this".
  define laughs_aside(l) =
    not l follows (@laughs ","? | @before_a_word) and not mentioned(l) and not quoted(l)
    and not l precedes (","? @laughs | "is" | "was" | "has" | "at" | "@" | "'s" | "'d")

rules:
  - id: delete-lol
    about: Deletes LOL and its like, which engines translate word for word or copy into the sentence.
    phenomenon: acronym
    rewrite: |
      match   l:laughter
      where   laughs_aside(l)
      where   l follows (^ | pause) or l precedes ($ | pause | ")" | "but" | "and" | "so" | "because")
      # "LOL players"
      unless  l is [case=upper] and l precedes [form=NNS] & !"thanks"
      delete  l
    examples:
      LOL, that worked.: That worked.
      LOL that worked.: That worked.
      It works, lol who knew.: It works, who knew.
      It crashed again, lol!: It crashed again!
      It crashed (lol) twice.: It crashed twice.
      It crashed lol, twice.: It crashed, twice.
      That worked. LOL: That worked.
      That worked lol: That worked
    keeps:
      - LOL
      - I play LoL every day.
      - That made me lol.
      - The whole lol thing is old.
      - LOL servers are down.

  - id: lol-as-full-stop
    about: Replaces LOL with a full stop where it is all that separates two sentences.
    phenomenon: acronym
    rewrite: |
      match   [kind=word]{2} l:laughter
              next:("i" | "he" | "she" | "we" | "they" | "it" | "you" | "that" | "there" | "this")
      where   laughs_aside(l) and (next is ("i" | "he" | "she" | "we" | "they") or next precedes (@auxiliaries | "'s"))
      # The first part must be able to stand alone, and must not be a question.
      unless  l follows (@auxiliaries | "but" | "so")
      unless  before(l) contains (@subordinators | ^ (@auxiliaries | @question_words))
      delete  l
      split   before next
    examples:
      That was quick lol I expected an hour.: That was quick. I expected an hour.
      I tried it lol it is slow.: I tried it. It is slow.
    keeps:
      - She just said lol I guess.
      - The thing is lol I never tried.
      - If it broke lol I gave up.
      - Did it break lol I gave up.
      - Who broke it lol I gave up.

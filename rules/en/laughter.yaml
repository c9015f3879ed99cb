version: 1
language: en

lists:
  laughs: [lol, lool, loool, looool, lolol, lololol, loll, lolll, lolz, lmao, lmaoo, lmaooo, lmfao,
    rofl, rotfl, roflmao]
  before_a_word: [a, an, the, my, your, big, another, said, say, says, saying, type, typed, typing,
    write, wrote, writes, play, plays, played, playing, i, we, they, he, she, literally, actually,
    just, and, or, of, in, at, for, with, to, like, made me, makes me, make me, had me]
  conjunctions: [but, and, so, because]

define: |
  define laughter = @laughs (","? @laughs){0,3}
  define whole_run(l) = not l follows @laughs ","? and not l precedes ","? @laughs
  # "made me lol", "I play LOL", "lol at this"
  define used_as_word(l) =
    mentioned(l) or quoted(l) or l follows @before_a_word
    or l precedes ("is" | "was" | "has" | "at" | "@" | "'s" | "'d")
  define new_subject = "i" | "he" | "she" | "we" | "they"
    | ("it" | "you" | "that" | "there" | "this") (@auxiliaries | "'s")

rules:
  - id: delete-lol
    about: Deletes LOL and its like, which engines translate word for word or copy into the sentence.
    phenomenon: acronym
    rewrite: |
      match   l:laughter
      where   whole_run(l)
      where   l follows (^ | pause | "(") or l precedes ($ | pause | ")" | @conjunctions)
      unless  used_as_word(l)
      # "LOL players"
      unless  acronym_like(l) and l precedes [form=NNS|NN]
             & !(@subject_pronouns | @determiners | @linkers | @conjunctions | @question_words | @auxiliaries | "thanks"
               | "good" | "nice" | "right" | "no")
      delete  l
    examples:
      LOL, that worked.: That worked.
      It crashed again, lol!: It crashed again!
      It crashed (lol) twice.: It crashed twice.
      That worked. LOL: That worked.
    keeps:
      - LOL
      - I play LoL every day.
      - That made me lol.
      - LOL servers are down.

  - id: lol-as-full-stop
    about: Replaces LOL with a full stop where it is all that separates two sentences.
    phenomenon: acronym
    rewrite: |
      match   [kind=word] l:laughter next:_
      where   whole_run(l) and l precedes new_subject and words(before(l)) >= 2
      unless  used_as_word(l) or l follows (@conjunctions | @linkers | @auxiliaries)
      # The first part must be able to stand alone, and must not be a question.
      unless  before(l) contains (@subordinators | ^ (@auxiliaries | @question_words))
      delete  l
      split   before next
    examples:
      That was quick lol I expected an hour.: That was quick. I expected an hour.
    keeps:
      - She just said lol I guess.
      - When it broke lol I gave up.

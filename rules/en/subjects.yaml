# Subjects and auxiliaries that writers leave out, and engines then guess.
version: 2
language: en

lists:
  # Only the writer can report these, and none can be a command.
  own_states: [hope, wish, appreciate, would love, would appreciate, would like, would prefer, cannot wait, cannot believe,
    cannot seem, cannot decide, cannot figure, cannot remember, do not know, do not understand, have no idea,
    have a question, have to say, have to admit, have been, have tried, have never, have not, was wondering, was hoping,
    wanted to, thought i, figured i, am]
  own_moods: [not sure, not really sure, pretty sure, wondering, curious, hoping, glad, excited, looking forward,
    not going to lie]
  impersonal: [seems, looks like, sounds like, feels like, turns out, turned out, depends, does not matter,
    makes me, took me]
  # What people tell of themselves. "Fixed", "added" and "updated" are a changelog's.
  own_deeds: [asked, ate, bought, called, came, decided, drove, ended, felt, finished, forgot,
    found, got, had, heard, joined, kept, lost, love, loved, made, met, missed, moved, need, noticed, ordered, owned, paid,
    passed, picked, played, purchased, realised, realized, received, saw, spent, started, switched, took, traded, tried,
    want, wanted, watched, went, woke]
  own_doings: [looking for, looking to, trying to, thinking of, thinking about, planning, having, feeling, new to,
    new here, struggling, tired of, sick of]

define: |
  define greeting = (("hey" | "hi" | "so" | "well" | "yeah" | "anyway") ("guys" | "all" | "everyone")? ",")?
  define softener = (@adverbs | "kind of" | "so" | "currently" | "not really")?
  # A statement of its own, in running text.
  define free_statement(x) = x contains [in=paragraph, in!=link|quotes|continuation] and not question(x)
  define opens_post(x) =
    x contains [in=first] and not sentence contains ("we" | "our" | "me" | "your" | [kind=mention|hashtag|url|code])
  # The opening words may be the subject of a later verb, or lead to one: "Looking for it took a day".
  define goes_on(x) = x precedes (!(@subordinators | @question_words | @subject_pronouns | "that" | "and" | "but" | "to"))*
    (@auxiliaries | [form=VBZ] & ![form=NNS] | [form=VBD] & ![form=VBN|NN] | "," (@subject_pronouns | noun_opener))

rules:
  - id: dropped-subject
    about: Restores a subject that was left out at the start of a sentence, where only one fits.
    phenomenon: grammar
    rewrite: |
      match   ^ greeting x:(softener @own_states) [kind=word] & !(@auxiliaries | "of" | "and")
      unless  x contains "wish" and x precedes ("me" | "him" | "her" | "them" | "us") or x is "am" and x precedes "i"
      replace x with "I" uncapital(x)

      match   ^ greeting x:(softener @own_moods)
      unless  goes_on(x)
      replace x with "I'm" uncapital(x)

      match   ^ greeting x:(softener @impersonal) [kind=word]
      replace x with "it" uncapital(x)

      # In a post's first sentence, nobody else has been named who could be meant.
      match   ^ greeting x:(softener @own_deeds) (noun_opener | "to" | "up" | "back" | counted)
      where   opens_post(x) and not x precedes _{1,3} "by"
      replace x with "I" uncapital(x)

      match   ^ greeting x:(("just" | "recently" | "finally") [form=VBD] & !@auxiliaries | ("ca" | "could" | "had") "not" | "had never") [kind=word]
      where   opens_post(x) and not x precedes (@subject_pronouns | "be" | "by" | "work" | "hurt") and not technical(x)
      replace x with "I" uncapital(x)

      match   ^ greeting x:(softener @own_doings)
      where   opens_post(x) and not goes_on(x)
      replace x with "I'm" uncapital(x)

      match   ^ greeting x:(softener "been") [form=VBG]
      where   opens_post(x)
      replace x with "I've" uncapital(x)
    guards: where free_statement(x)
    examples:
      Just wanted to say thanks.: I just wanted to say thanks.
      Not sure why.: I'm not sure why.
      Looks like a bug.: It looks like a bug.
      Bought this car in May.: I bought this car in May.
      Paid 40 for it.: I paid 40 for it.
      Looking for a desk.: I'm looking for a desk.
      Been playing all day.: I've been playing all day.
      Just sold mine.: I just sold mine.
      Can't sleep again.: I can't sleep again.
      It broke. Hope this helps.: It broke. I hope this helps.
    keeps:
      - Hope you are well?
      - Hope is all we have.
      - Hope of a cure fades.
      - Wish me luck.
      - Hoping for rain is no plan.
      - A thief came in. Took my laptop.
      - He never stops. Been playing all day.
      - He is out. Looking for a desk.
      - Am I late
      - Couldn't be better.
      - Can't you see

  - id: dropped-auxiliary
    about: Restores the auxiliary that a question has lost.
    phenomenon: grammar
    rewrite: |
      match   ^ x:("anyone" | "anybody") "else"? ("know" | "have" | "want" | "remember" | "think" | "feel" | "need" | "use")
      replace x with "does" uncapital(x)

      match   ^ x:("anyone" | "anybody") "else"? "ever"? ("tried" | "seen" | "been" | "had" | "heard" | "noticed" | "used")
      replace x with "has" uncapital(x)

      match   ^ x:("anyone" | "anybody") "else"? ([form=VBG] | "interested" | "able" | "in")
      where   question(x) and not after(x) contains @auxiliaries
      replace x with "is" uncapital(x)
    examples:
      Anyone know why?: Does anyone know why?
      Anyone tried it?: Has anyone tried it?
      Anyone else waiting?: Is anyone else waiting?
    keeps: [Anyone waiting may leave.]

# Subjects and auxiliaries that writers leave out, and engines then guess.
version: 2
language: en

lists:
  # Only the writer can report these, and none can be a command.
  own_states: [appreciate, would love, would appreciate, would like, would prefer, cannot wait, cannot believe, cannot seem,
    cannot decide, cannot figure, cannot remember, do not know, do not understand, have no idea, have a question,
    have to say, have to admit, have been, have tried, have never, have not, was wondering, was hoping, wanted to,
    thought i, figured i, am not, am a]
  own_moods: [not sure, not really sure, pretty sure, wondering, curious, hoping, glad, excited, looking forward,
    not going to lie, so glad, so excited]
  impersonal: [seems, seems like, seems that, looks like, sounds like, feels like, turns out, turned out]
  # What people tell of themselves. "Fixed", "took" and "made" are as often told of others.
  own_deeds: [bought, decided, drove, ended, finished, forgot, got, had, joined, lost, loved, missed, moved, noticed,
    ordered, owned, paid, passed, picked, played, purchased, realised, realized, received, saw, spent, switched, traded,
    tried, wanted, watched, went, woke]
  own_doings: [looking for, looking to, trying to, thinking of, thinking about, having, feeling, new to, new here,
    struggling, tired of, sick of]

define: |
  define greeting = (("hey" | "hi" | "so" | "well" | "yeah" | "anyway") ("guys" | "all" | "everyone")? ",")?
  define softener = (@adverbs | "kind of" | "currently" | "not really")?
  define new_clause = @subject_pronouns | "there" | ("this" | "that" | noun_opener _) (@auxiliaries | "'s" | [form=VBZ])
  # A statement of its own, in running text.
  define free_statement(x) = x contains [in=paragraph, in!=link|quotes|continuation] and not question(x)
  # It holds the sentence's main word, or that word's auxiliary: not so in "Having a baby changes everything".
  define is_predicate(x) =
    x contains w:_ and w <-aux|auxpass*- main:[dep=ROOT] and not (main -nsubj|nsubjpass|csubj-> s:_ and not x < s)
  # In a post's first sentence, nobody else has been named who could be meant.
  define opens_post(x) =
    x contains [in=first] and not sentence contains ("we" | "our" | "me" | "your" | [kind=mention|hashtag|url|code])

rules:
  - id: dropped-subject
    about: Restores a subject that was left out at the start of a sentence, where only one fits.
    phenomenon: grammar
    rewrite: |
      match   ^ greeting x:(softener ("hope" | "wish")) (new_clause | "to" | "everyone")
      replace x with "I" uncapital(x)

      match   ^ greeting x:(softener @own_states) [kind=word] & !@auxiliaries
      replace x with "I" uncapital(x)

      match   ^ greeting x:(softener @own_moods) (@question_words | "if" | @prepositions | "that" | @subject_pronouns | $)
      where   x precedes @subject_pronouns or is_predicate(x)
      replace x with "I'm" uncapital(x)

      match   ^ greeting x:(softener @impersonal) new_clause
      replace x with "it" uncapital(x)

      match   ^ greeting x:(softener @own_deeds) (noun_opener | "to" | "up" | "back" | counted)
      where   opens_post(x) and not x precedes _{1,3} "by" and is_predicate(x)
      replace x with "I" uncapital(x)

      # Error messages and headlines have no subject either, but are neither hasty nor personal.
      match   ^ greeting x:(("just" | "recently" | "finally") [form=VBD] | ("ca" | "could") "not" | "had never" | "love" | "need")
      where   opens_post(x) and (noise >= hasty or sentence contains ("i" | "my" | "this"))
      where   not x precedes (@subject_pronouns | "be" | "by" | "work" | "hurt" | "yourself") and is_predicate(x)
      replace x with "I" uncapital(x)

      match   ^ greeting x:(softener @own_doings)
      where   opens_post(x) and is_predicate(x)
      replace x with "I'm" uncapital(x)
    guards: where free_statement(x)
    examples:
      Hope this helps.: I hope this helps.
      Just wanted to say thanks.: I just wanted to say thanks.
      It broke. Would love to know why.: It broke. I would love to know why.
      Not sure why.: I'm not sure why.
      Not sure about it.: I'm not sure about it.
      Glad you came.: I'm glad you came.
      Just wondering.: I'm just wondering.
      Looks like it works.: It looks like it works.
      Bought this car in May.: I bought this car in May.
      Paid 40 for it.: I paid 40 for it.
      Just sold my bike.: I just sold my bike.
      can't sleep again: I can't sleep again
      Looking for a desk.: I'm looking for a desk.
    keeps:
      - Hope you are well?
      - Hope springs eternal.
      - Wish me luck.
      - So wanted to ask about it.
      - Hoping for rain is no plan.
      - Seems like a nice guy.
      - A thief came in. Got my laptop.
      - Having a baby changes everything.
      - Could not connect to server.
      - can't be better
      - can't you see it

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

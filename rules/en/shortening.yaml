version: 2
language: en

lists:
  # Where things go. They look like verbs after "going to".
  destinations: [court, disk, file, ground, market, page, press, print, production, sleep, spam, trash,
    trial, voicemail, waste]
  # After "have to" these make a guess or give an opinion, and lay no duty.
  no_duty: [be, do with, admire, admit, agree, confess, disagree, give, hand, laugh, like, love, say, wonder]
  # What one does not have, find or cause, there is none of. With other verbs "any" can mean "whichever".
  presence: [cause, caused, contain, contained, detect, detected, encounter, encountered, experience,
    experienced, find, found, get, had, have, hear, heard, make, made, need, notice, noticed, receive,
    received, see, seen, show, shown]
  # Adjectives whose un- form means just "not". Not "easy" or "locked", and not "popular" or "healthy",
  # whose un- form is their opposite.
  un: {able: unable, acceptable: unacceptable, affordable: unaffordable, ambiguous: unambiguous,
    authorised: unauthorised, authorized: unauthorized, available: unavailable, avoidable: unavoidable,
    aware: unaware, certain: uncertain, clear: unclear, documented: undocumented, familiar: unfamiliar,
    feasible: unfeasible, important: unimportant, intentional: unintentional, likely: unlikely,
    maintainable: unmaintainable, necessary: unnecessary, playable: unplayable,
    predictable: unpredictable, reachable: unreachable, readable: unreadable, realistic: unrealistic,
    related: unrelated, reliable: unreliable, responsive: unresponsive, safe: unsafe,
    satisfactory: unsatisfactory, stable: unstable, successful: unsuccessful, suitable: unsuitable,
    sure: unsure, surprising: unsurprising, "true": untrue, usable: unusable, willing: unwilling}
  # These lean on the "not" that a rule would move.
  needs_negation: [yet, anymore, any more, any longer, either, ever, at all, until, till, neither, nor,
    because, unless, without, enough]

define: |
  define open_question = @question_words | "if" | "whether"

rules:
  - id: going-to-will
    about: Replaces the future "going to", which engines may read as motion, with "will".
    phenomenon: ambiguity
    stage: grammar
    rewrite: |
      match   b:("am" | "is" | "are" | "'s") "not"? ([form=RB] & !"not")? g:"going" t:"to" @command_adverbs? v:[form=VB]
      unless  quoted(g) or question(g)
      # "If you are going to use it" is about intent, and "will" is wrong there.
      unless  b follows @subordinators & !"because" (!",")*
      # "I am going to try it and hoping for the best" shares the "am".
      unless  after(v) contains ("and" | "but") [form=VBG]
      where   g -aux-> b and g -nsubj-> s:_ and g -xcomp-> v
      # "The best part is going to see them" has no future.
      unless  s -amod-> JJS
      # Without an object it may be a place: "I'm going to work", "It's going to spam".
      where   v -dobj|ccomp|xcomp|prt|acomp-> _ or not v is [form=NN]
              or s is ("it" | "this" | "that") and not v is @destinations
      replace b with "will"
      delete  g, t
    examples:
      I'm going to reinstall it.: I will reinstall it.
      I'm going to call them.: I will call them.
      The update is going to arrive soon.: The update will arrive soon.
      It isn't going to help.: It will not help.
      It's probably going to work.: It will probably work.
    keeps:
      - I was going to call them.
      - I'm going to work by bus.
      - It is going to waste.
      - It says "the system is going to restart" in red.
      - It's going to rain, isn't it?
      - If you are going to use it, read the manual.
      - I am going to try it and hoping for the best.
      - The worst part is going to see the doctor.

  - id: have-to-must
    about: >-
      Replaces "have to", which engines may read as possession, with "must" where a main clause states
      a duty.
    phenomenon: ambiguity
    stage: grammar
    rewrite: |
      match   h:("have" | "has") to:"to" @command_adverbs? v:[form=VB] & !@no_duty
      unless  quoted(h) or question(h)
      # "don't have to" and "only have to" lift a duty; "must" would lay one.
      unless  before(h) contains (@negators | "only" | "just" | "simply" | "even")
      # What keeps happening is a complaint, and no duty.
      unless  sentence contains ("sometimes" | "always" | "often" | "every" | "each" | "when" | "whenever" | "constantly")
      # Not "sorry you have to", "all you have to do", "will have to".
      where   h is [dep=ROOT] and h -nsubj-> s:_ and subtree(s) follows opening and h follows s ("also" | "now" | "first")?
      replace h with "must"
      delete  to
    examples:
      She has to restart it.: She must restart it.
      You have to manually add the key.: You must manually add the key.
    keeps:
      - You don't have to pay.
      - I had to pay twice.
      - '"You have to restart."'
      - You have to pay twice?
      - You only have to track one value.
      - Nobody has to pay.
      - It has to do with DNS.
      - This has to be the worst update.
      - You will have to pay.
      - I have to restart it every hour.
      - Sorry you have to wait.
      - These are the files I have to work with.
      - If you have to restart it, save first.

  - id: not-any-no
    about: Moves the negation of "not ... any" onto the noun, which keeps the two together.
    phenomenon: ambiguity
    stage: grammar
    rewrite: |
      match   d:("do" | "does" | "did") n:"not" v:@presence a:"any"
      where   has_subject(v)
      replace v with v like d
      replace a with "no"
      delete  d, n

      match   (("can" | "could") n:"not" v:("find" | "see" | "hear") | "have" n:"not" v:@presence
              | "there" v:("is" | "are" | "was" | "were" | "'s") n:"not") a:"any"
      replace a with "no"
      delete  n
    guards: |
      unless  quoted(a) or question(a)
      unless  after(a) contains (@needs_negation | /any.*/ | "as well")
      where   a <-det- o:(NOUN | PROPN) and v -dobj|attr-> o and not a precedes ("more" | "one" | "old")
      # A second verb shares the negation.
      unless  v -conj-> other:verb and not has_subject(other)
    examples:
      It doesn't have any drivers.: It has no drivers.
      I didn't see any errors.: I saw no errors.
      I didn't see any errors and I closed the log.: I saw no errors and I closed the log.
      It doesn't need any Java.: It needs no Java.
      There aren't any updates.: There are no updates.
      I couldn't find any logs.: I could find no logs.
      I haven't had any problems.: I have had no problems.
    keeps:
      - Don't make any changes.
      - It isn't any better.
      - I didn't see any of them.
      - Why is it that you don't see any errors?
      - It says "you don't have any drivers" in red.
      - I don't have any drivers yet.
      - I don't see any errors anywhere.
      - I didn't see any errors or get a warning.
      - You can't use any cable.

  - id: not-adjective-un
    about: Joins "not" to an adjective as "un-", so that the negation cannot drift.
    phenomenon: ambiguity
    stage: grammar
    rewrite: |
      match   ("am" | "is" | "are" | "was" | "were" | "'s") n:"not" a:@un
      unless  quoted(a) or question(a) or after(a) contains @needs_negation
      # The adjective stands alone: not "safe or stable", "true love".
      where   a precedes ($ | @prepositions | open_question | "," (@subject_pronouns | "so"))
      # "not sure it works" doubts it, and water that is not clear is not unclear.
      unless  a is ("sure" | "certain" | "clear") and not a precedes (open_question | "about")
      # "All are not available" says that some are.
      unless  before(a) contains ("all" | "both" | /every.*/i)
      replace a with @un[a]
      delete  n
    examples:
      The server is not available.: The server is unavailable.
      I wasn't able to log in.: I was unable to log in.
      I am not sure why it fails.: I am unsure why it fails.
      I am not sure about that.: I am unsure about that.
      It is not stable, I gave up.: It is unstable, I gave up.
      It is not stable, so I gave up.: It is unstable, so I gave up.
    keeps:
      - The setup is not easy.
      - The cover is not locked in place.
      - It says "the server is not available to you" in red.
      - So it is not available?
      - The update is not available to me yet.
      - It is not safe or stable.
      - The road is not clear of snow.
      - All servers are not available.
      - Everything is not available.

  - id: might-may
    about: Replaces "might" with "may". Off by default, because the paper found that it has no effect.
    phenomenon: ambiguity
    stage: grammar
    rewrite: |
      match   m:"might" & MD
      unless  quoted(m) or question(m)
      # "may not" can forbid, and "might have" can be counterfactual.
      unless  m precedes ("not" | "have" | "as well" | "just as well")
      unless  m <-aux- v:_ and v <-ccomp- VBD
      replace m with "may"
    examples:
      It might be the cable.: It may be the cable.
    keeps:
      - Might it be the cable?
      - It says "this might take a while" in red.
      - You might not see it.
      - I thought it might be the cable.

  - id: help-support
    about: >-
      Replaces "help" with "support", the word that manuals use. Off by default, because it easily
      changes the meaning.
    phenomenon: ambiguity
    stage: grammar
    rewrite: |
      match   h:("help" | "helps" | "helped" | "helping")
      unless  quoted(h) or (h is [case=title] and not h follows ^)
      where   (h is VERB and h -dobj-> !("it" | "yourself" | "lot" | "bit")) or (h is NN and h is [dep=dobj|pobj])
      unless  h -xcomp|ccomp|prt-> _ or h follows ("can" | "could") "not" or h follows "the" or h follows "of" _?
      replace h with "support" like h
    examples:
      Thanks for your help.: Thanks for your support.
      She helped me.: She supported me.
    keeps:
      - Hope this helps.
      - Click on Help.
      - It says "we helped them" in red.
      - She helped me out.
      - I opened the help.
      - It was of great help.
      - I can't help you there.
      - It helps me find errors.

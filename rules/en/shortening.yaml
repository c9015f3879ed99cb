version: 1
language: en

lists:
  # After "going to" these may be places.
  destinations: [work, school, bed, church, class, college, court, market, town, sleep, practice,
    camp, war, press, print, jail, prison, lunch, dinner, breakfast, sea, trial, waste, ground, port,
    file, disk, page, step, line, level, table, room, floor, gate, station, state, spam, trash, store,
    park, shop, office, mass, service, stage, site, target, host, output, buffer, screen, store]
  # Adjectives whose un- form means just "not". Not "easy", "locked", "done" or "well".
  un: {able: unable, acceptable: unacceptable, affected: unaffected, affordable: unaffordable,
    ambiguous: unambiguous, authorised: unauthorised, authorized: unauthorized,
    available: unavailable, avoidable: unavoidable, aware: unaware, certain: uncertain,
    clear: unclear, comfortable: uncomfortable, common: uncommon, convincing: unconvincing,
    desirable: undesirable, documented: undocumented, ethical: unethical, fair: unfair,
    familiar: unfamiliar, feasible: unfeasible, helpful: unhelpful, healthy: unhealthy,
    important: unimportant, intentional: unintentional, interested: uninterested,
    intuitive: unintuitive, known: unknown, likely: unlikely, maintainable: unmaintainable,
    maintained: unmaintained, necessary: unnecessary, official: unofficial, playable: unplayable,
    popular: unpopular, predictable: unpredictable, reachable: unreachable, readable: unreadable,
    realistic: unrealistic, reasonable: unreasonable, related: unrelated, reliable: unreliable,
    responsive: unresponsive, safe: unsafe, satisfactory: unsatisfactory, stable: unstable,
    successful: unsuccessful, suitable: unsuitable, supported: unsupported, sure: unsure,
    surprising: unsurprising, true: untrue, trustworthy: untrustworthy, usable: unusable,
    usual: unusual, willing: unwilling, wise: unwise}
  # These need the "not" that the rule would take away.
  needs_negation: [yet, anymore, any more, any longer, either, ever, at all, until, till, neither, nor]

rules:
  - id: going-to-will
    about: Replaces the future "going to", which engines may read as motion, with "will".
    phenomenon: ambiguity
    stage: grammar
    rewrite: |
      match   b:("am" | "is" | "are" | "'s") "not"? ("also" | "probably" | "just" | "still" | "never" | "definitely"
               | "only" | "really" | "certainly" | "likely" | "always" | "now" | "actually")?
              g:"going" t:"to" @command_adverbs? v:[form=VB]
      unless  quoted(g)
      # "It's going to rain, isn't it?"
      unless  question(g) and not b follows ^ @question_words
      where   g -aux-> b and has_subject(g) and g -xcomp-> v and v is VB
      unless  v is @destinations and not (g -nsubj-> ("it" | "this" | "that" | "which" | "nothing") and v is "work")
         and not v precedes (object_start & !("this" | "every" | "each" | "all") | "on" | "out" | "with" | "around")
      # "If you are going to use it" is about intent, and "will" is wrong there.
      unless  conditional(g) or (g <-conj+- first:_ and conditional(first))
      # "I am going to try it and hoping for the best" shares the "am".
      unless  after(v) contains "and" other:VBG and not has_subject(other)
      replace b with "will"
      delete  g, t
    examples:
      I'm going to reinstall it.: I will reinstall it.
      It isn't going to help.: It will not help.
      It's probably going to work.: It will probably work.
    keeps:
      - I was going to call them.
      - I'm going to work by bus.
      - I'm going to sleep now.
      - It says "the system is going to restart" in red.
      - It's going to rain, isn't it?
      - If you are going to use it, read the manual.
      - I am going to try it and hoping for the best.

  - id: have-to-must
    about: Replaces "have to", which engines may read as possession, with "must".
    phenomenon: ambiguity
    stage: grammar
    rewrite: |
      match   h:("have" | "has") to:"to" @command_adverbs? v:[form=VB]
      unless  quoted(h) or question(h)
      # "don't have to" and "only have to" lift a duty; "must" would lay one.
      unless  before(h) contains (@negators | "only" | "doubt") or h follows ("just" | "simply" | "merely")
           or to precedes ("only" | "just")
      unless  v precedes "with" and v is "do"
           or v is ("say" | "admit" | "agree" | "disagree" | "offer" | "wonder" | "ask" | "confess" | "love")
      where   h -xcomp-> v and h -nsubj-> s:_ and s < h and h is (VBP | VBZ)
          and not h -aux-> _ and not h follows @auxiliaries _?
      # "all you have to do", "the files I have to work with"
      unless  h is [dep=relcl|csubj] or h follows ("all" | "what" | "whatever") _{1,3}
      unless  conditional(h) or h follows ("if" | "unless" | "whether" | "when" | "why") _{1,3}
      replace h with "must"
      delete  to
    examples:
      She has to restart it.: She must restart it.
      You have to manually add the key.: You must manually add the key.
    keeps:
      - You don't have to pay.
      - I had to pay twice.
      - It says "you have to restart" in red.
      - You only have to track one value.
      - It has to do with DNS.
      - You will have to pay.
      - I do have to pay.
      - Will we have to pay
      - These are the files I have to work with.
      - If you have to restart it, save first.

  - id: not-any-no
    about: Moves the negation of "not ... any" onto the noun, which keeps the two together.
    phenomenon: ambiguity
    stage: grammar
    rewrite: |
      match   d:("do" | "does" | "did") n:"not" v:[form=VB] a:"any"
              | ("can" | "could" | "will") n:"not" u:[form=VB] a:"any"
              | ("have" | "has" | "had") n:"not" u:[form=VBN] a:"any"
              | "there" u:("is" | "are" | "was" | "were" | "'s") n:"not" a:"any"
      unless  quoted(a) or question(a)
      unless  a precedes ("of" | "more" | "longer" | "one" | "old" | "and" | "at")
           or after(a) contains (@needs_negation & !"at all" | "any" | "anything" | "anyone" | "anywhere" | "because"
               | "unless" | "without")
      where   a <-det- o:(NOUN | PROPN) and o <-dobj|attr- head:_ and has_subject(head) and n < o and head < a
          and not head < n
           or a <-det- o:(NOUN | PROPN) and u -attr-> o
      # A second verb shares the negation.
      unless  o <-dobj|attr- main:_ and main -conj-> other:verb and not has_subject(other)
      unless  v is ("mean" | "mind" | "think" | "expect" | "like" | "want" | "let" | "allow" | "recommend" | "remember"
               | "recall" | "know")
      replace v with v like d
      replace a with "no"
      delete  d, n
    examples:
      It doesn't have any drivers.: It has no drivers.
      I didn't see any errors.: I saw no errors.
      There aren't any updates.: There are no updates.
      I couldn't find any logs.: I could find no logs.
    keeps:
      - Don't delete any files.
      - It isn't any better.
      - Why is it that you don't see any errors?
      - I don't have any drivers yet.
      - I didn't see any errors or get a warning.
      - I don't mind any delay.

  - id: not-adjective-un
    about: Joins "not" to an adjective as "un-", so that the negation cannot drift.
    phenomenon: ambiguity
    stage: grammar
    rewrite: |
      match   ("am" | "is" | "are" | "was" | "were" | "'s") n:"not" a:@un
      unless  quoted(a) or question(a)
      unless  after(a) contains (@needs_negation | "enough")
           or a precedes ("by" | "as" | "because" | "to be" | "for certain")
      # "not safe or stable" negates both; "not safe but fast" needs its "not".
      unless  a precedes ","? ("and" | "or" | "but" | "/") ADV? (ADJ | VBN | "rather")
      where   a is [dep=acomp|ROOT|ccomp|conj|advcl|relcl] and a is (ADJ | VBN)
      unless  a precedes (NOUN | PROPN) & !("today" | "tomorrow" | "yesterday") or (a is "clear" and a precedes "of")
      # "x is not supported" after a colon is an error message.
      unless  before(a) contains ("error" | "warning" | "message" | "says" | "saying") and a is VBN
      replace a with @un[a]
      delete  n
    examples:
      The server is not available.: The server is unavailable.
      I wasn't able to log in.: I was unable to log in.
    keeps:
      - The setup is not easy.
      - The cover is not locked in place.
      - It says "the server is not available" in red.
      - The update is not available yet.
      - It is not safe or stable.
      - The road is not clear of snow.
      - The message says the format is not supported.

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
      - I can't help you there.
      - It helps me find errors.

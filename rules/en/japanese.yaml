version: 1
language: en

lists:
  # They look like commands, but are wishes, idioms, asides, or have a dropped "I" or "it".
  formulas: [let's, lets, let alone, let us say, let us assume, let us see, let it be, let there be,
    have fun, have a nice, have a good, have a great, have a wonderful, have a lovely, have a happy,
    have a safe, have a blast, get well, take care, sleep well, sleep tight, stay safe, stay tuned,
    rest in peace, rest assured, see you, see ya, catch you, talk to you, talk soon, speak soon,
    keep up the, keep it up, come on, go figure, come to think, trust me, mind you, excuse me,
    pardon me, be it, be that, get me wrong, face it, forget it, shut up, go to hell, look like,
    look good, look great, look forward, feel like, feel bad, feel so, think so, think i, think it,
    think that, think this, think you, think we, make sense, make no sense, work fine, work great,
    work well, work for me, hang on, get it, see what you, have no, have any, have to, have been,
    have had, have got, have the same, get the same, use to, way to go, care less, bear with me,
    say what, say that, say you, say i, say we, say for, beats me, look there's, look i, add the fact, add to that,
    wait what]
  # After "don't" these are the writer's own state: "Don't think so", "Don't have one".
  states: [think, have, see, remember, recall, care, mind, feel, get it, work, quite, really]
  after_well: [i, you, he, she, it, we, they, that, this, there, these, those, the, my, your, our, if,
    yes, yeah, no, ok, okay, now, then, maybe, perhaps, actually, what, why, how, here, let, thanks,
    thank, so, at least, a, an, of course, not, since, as, sure, anyway, technically, apparently]

rules:
  - id: add-please
    about: >-
      Adds "please" to a command that asks the reader to do something. Without it, engines give the
      plain statement form of the Japanese verb.
    phenomenon: politeness
    stage: target
    rewrite: |
      define opening = ^ (@linkers ","? | "(" | [kind=number])*

      # The verb is the main one, and only an introductory phrase or clause comes before it.
      define follows_introduction(first, v) =
        tagged_as_command(v) and v is [dep=ROOT]
        and not (v -ccomp|csubj|dep-> earlier:verb and earlier < v and not subordinate(earlier))
        and not (before(first) contains s:@subject_pronouns & [dep=nsubj] and s <-nsubj- own:_ and not subordinate(own)
               and not own is [dep=advcl|conj|ccomp])

      # The parser often makes the verb of "If it fails, restart it" part of the condition.
      define follows_condition(first, v) =
        first follows "," "then"?
        and before(first) contains opening c:("if" | "when" | "once" | "after" | "before" | "to" | "unless" | "while"
               | "in" | "on" | "from" | "under" | "at" | "for")
        and not between(c, first) contains "," _ _
        and worded_as_command(v) and not after(v) contains "," _{0,8} [dep=ROOT] & !VB

      define formula(x) = sentence contains phrase:@formulas and not phrase < x and not x < phrase

      # "Install Linux On Old Laptops", or a line in bold.
      define is_title(first) =
        not after(first) contains /[.!:]+/
        and ((after(first) contains [case=title] ... [case=title] and not after(first) contains /[a-z]{4,}/
                 and not first precedes "on")
             or not sentence contains [kind=word, in!=style])

      match   (opening | pause "then"? | "then")
              (first:(@command_adverbs | "do") ("not" | @command_adverbs)* v:base_verb | first:(v:base_verb))
      where   not (v is "do" and v precedes "not")
      unless  sentence contains ("please" | "pls" | "plz" | "kindly")
      unless  question(v) or first precedes "not"? ("i" | "we" | "they" | "he" | "she" | "u")
           or (first is @auxiliaries and first precedes "not"? "you")
      unless  first is [in=quotes|link|heading|cell] or first is [in=item, in=continuation]
           or (first is [in=brackets] and not first follows opening)
      unless  is_title(first)
      unless  formula(first) or formula(v) or (v follows "do not" and v is @states
               and not v precedes ("about" | "twice" | "too"))
      # "Let me see" offers something; only "let me know" asks.
      unless  v precedes "me" and v is "let" and not v precedes "me" ("know" | "have" | "hear")
      # A label, as in "Edit:", a lone word, or a number that is no step: "2 open ports".
      unless  v precedes ("not"? ":" | [case=title|upper] & !"i" @auxiliaries | "," !(base_verb | "and"))
           or (v follows ^ and v precedes $ and not v precedes /[.!]+/)
           or (first follows [kind=number] and not first is [case=title])
      # In lower case it may be the tail of another sentence, so the words must prove it.
      unless  first is [case=lower] and first follows ^
         and ((first is [in=item] and not sentence contains /[.!]+/)
               or not (v follows "not" or worded_as_command(v) or v is "let"))
      # "Clean rooms and friendly staff."
      unless  v is [form=JJ] and v precedes [case=lower, kind=word] & !(@prepositions | "out" | "up" | "down")
          and not takes_object(v)
      # The writer tells their own steps.
      unless  (v precedes "my" and not v is ("see" | "check" | "read" | "try" | "use" | "take" | "forgive" | "excuse"
                 | "pardon" | "ignore" | "correct" | "accept" | "visit" | "follow" | "find" | "add" | "send" | "remove"
                 | "cancel" | "delete" | "close"))
           or (first follows "then" and before(first) contains ("i" | "we"))
           or first follows ^ "like" ","
      # The past of these looks the same: "Set it to 5 and it crashed."
      unless  v is [form=VBD] and after(v) contains ("and" | "but") _{0,3} VBD
      where   (first follows opening and imperative(v))
           or follows_introduction(first, v) or follows_condition(first, v)
      insert  "please" before first
      replace first with uncapital(first)
    examples:
      Click on Add: Please click on Add
      Don't restart the server.: Please don't restart the server.
      If it fails, restart the service.: If it fails, please restart the service.
      Then just delete the folder.: Then please just delete the folder.
      Let me know what happens.: Please let me know what happens.
    keeps:
      - Restart it, please.
      - Hope this helps.
      - Update failed.
      - Imagine a folder with a million files.
      - Have a nice day.
      - Let's try again.
      - Let me check that.
      - Restart the server?
      - '"Restart the server" is all it says.'
      - "# Install the driver"
      - Install Linux On Old Laptops
      - "Edit: it works now."
      - Set it to 5 and it crashed.
      - Wait, that is odd.
      - "The plugin lets you:\n- Export a scene"
      - "This is how I did it:\n1. Open the scene."
      - "Known gaps:\n- add a cache"
      - Clean rooms and friendly staff.
      - Select my device, no change.

  - id: delete-well
    about: Deletes the discourse marker "well", which engines translate as the adverb or the noun.
    phenomenon: discourse-marker
    stage: target
    rewrite: |
      match   ^ (("ok" | "okay" | "yeah" | "yes" | "hmm" | "but" | "and" | "so") ","?)? w:("well" ("," "well")*)
             (pause | @after_well)
              | ((@auxiliaries | @determiners | @prepositions | "'s" | "but" | "and" | "because") a:"," | ",") w:"well"
                b:"," !("and" | "or")
      unless  quoted(w)
      unless  w precedes (pause? "well" | ("then" | "now" | "so") $)
      delete  a, w, b
    examples:
      Well, the scan finished.: The scan finished.
      Well I tried that.: I tried that.
      It is, well, slow.: It is slow.
    keeps:
      - The old version works well.
      - Well done!
      - Well water is cold.
      - They are alive, well, and happy.
      - '"Well, no" was his answer.'
      - Well, well.

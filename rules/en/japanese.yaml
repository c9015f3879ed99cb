version: 2
language: en

rules:
  - id: add-please
    about: >-
      Adds "please" to a command that asks the reader to do something. Without it, engines give the
      plain statement form of the Japanese verb.
    phenomenon: politeness
    stage: target
    rewrite: |
      define command = instruction | [form=VB] & !(@not_requests | @formulas | @seldom_verbs)
      define to_reader(v) = sentence contains @reader or v is @tells and v precedes ("me" | "us")

      match   (opening | ^ [kind=number] | "," "then"?)
              (first:(@command_adverbs | "do not") @command_adverbs? v:command | first:(v:command))
      unless  sentence contains ("please" | "kindly") or question(v)
      # Other people's words, the tail of a sentence, a label, a sign-off or a title.
      unless  first is [in=quotes|brackets|link|heading|cell|continuation] or first follows ^ and first is [case=lower]
      unless  v follows ^ and v precedes pause or sentence contains "," $
      unless  v precedes ([case=title] _?){3} and not after(v) contains /[a-z]{4,}/
      where   sentence contains /[.!:]+/ or v is instruction and not v precedes ($ | [case=title] _? [case=title])
      # The writer's own doings: "Take it on my trips", "Use it for towing", "Put new tires on last year".
      where   to_reader(v) or not (sentence contains @writer & [in!=quotes] or after(v) contains @report_times)
      where   to_reader(v) or not (v is (@routines | [form=VBD]) and v precedes (@report_objects | CD | VBG | NN "for"))
      # A command says "yourself", and "Set among trees" has a participle.
      unless  v -dobj|dative-> "you" or v is [form=VBN] and v precedes IN
      # After a comma, only an introduction may come before: "If it fails, restart it".
      where   not first follows "," "then"? or v is instruction & [dep=ROOT] and not v -nsubj|ccomp-> _
              or first follows opening ((@subordinators | @prepositions | "as") ((!",")+ ","){1,2} "then"?)?
      # The sentence turns out to be a statement: "Select button is grey", "Click it and nothing happens".
      unless  after(v) contains main:verb and main <-conj*- [dep=ROOT] and finite(main)
              and (has_subject(main) or not main is command)
              and not between(v, main) contains ("so" | "you" | ("and" | ",") ... "will")
      # It starts a noun phrase: "Turn signal broken", "Pick of the week".
      unless  v follows ^ and v is [form=NN] and v precedes ("of" | NN & [case=lower] & !object_start)
              and (words(sentence) <= 4 or not v -dobj-> _)
      # Any other verb needs an object, or a sign that it is no noun or adjective.
      where   v is instruction or first is "do not" or v is VB and first follows ","
              or v precedes @particles object_start or v precedes object_start !$ and not v -ccomp-> VBZ
              or not v is ([form=NN|JJ|JJR] | ADJ) and not v precedes ([kind=number] | [case=title])
      replace first with "please" uncapital(first)
    examples:
      Click on Add: Please click on Add
      Don't restart the server.: Please don't restart the server.
      Don't panic.: Please don't panic.
      Then just delete the folder.: Then please just delete the folder.
      2 Flush the cache.: 2 Please flush the cache.
      Back up the database.: Please back up the database.
      Relax.: Please relax.
      If it fails, restart the service.: If it fails, please restart the service.
      If you are unsure, call first.: If you are unsure, please call first.
      For a clean start, flush the cache.: For a clean start, please flush the cache.
      Twice a year, replace the filter.: Twice a year, please replace the filter.
      Let me know what happens.: Please let me know what happens.
      Send me the log.: Please send me the log.
      Use it on your own laptop daily.: Please use it on your own laptop daily.
      Remove the cover and put it aside.: Please remove the cover and put it aside.
      Remove the filter and the query will run.: Please remove the filter and the query will run.
      Add salt to the water before boiling.: Please add salt to the water before boiling.
    keeps:
      - Restart it, please.
      - Restart the server?
      - Hope this helps.
      - Have a small leak.
      - Take care.
      - Keep up the good work!
      - While the van sat in the yard.
      - Still the best van around.
      - Let me check that.
      - '"Restart the server."'
      - "# Install the driver"
      - "Known gaps:\n- add a cache"
      - "Reply: none."
      - Install will take an hour.
      - Keep the faith,
      - Flush the cache
      - Reply
      - Install Linux Mint
      - Replace These Five Things Today!
      - Take the dog on my trips.
      - Change the oil every week.
      - Use it for towing.
      - Put 900 miles on it.
      - Send you a big hug.
      - Set among tall trees.
      - Complete set of spare keys and manuals.
      - Keep getting errors.
      - Take insulin for diabetes and nothing else.
      - Nice van, tow the boat with ease.
      - Click the icon and nothing happens.
      - Add oil but still hear a knock.
      - Add oil and the lights stay on.
      - Turn signal broken.
      - Watch band too short.
      - Pick of the week for small caps.
      - Update failed.
      - Stop losses at 40.
      - Stuff it!
      - Man this van is fast.
      - Attend Yale.
      - Commute 70 miles each way.

  - id: delete-well
    about: Deletes the discourse marker "well", which engines translate as the adverb or the noun.
    phenomenon: discourse-marker
    stage: target
    rewrite: |
      match   opening w:"well" (pause !"well" | @subject_pronouns | @possessives | @question_words | "the" | "this" | "if")
      delete  w

      match   (@auxiliaries | @determiners) a:"," w:"well" b:"," !("and" | "or")
      delete  a, w, b
    guards: unless quoted(w)
    examples:
      Well, the scan finished.: The scan finished.
      Well I tried that.: I tried that.
      Well my scan finished.: My scan finished.
      Well what can I say?: What can I say?
      It is, well, slow.: It is slow.
      It was a, well, slow scan.: It was a slow scan.
    keeps:
      - The old version works well.
      - Well done!
      - Well water is cold.
      - They are alive, well, and happy.
      - '"Well, no" was his answer.'
      - Well, well.

version: 1
language: en

settings:
  # Only sentences with at least this many words are split.
  long_sentence: 10

lists:
  clause_openers: [now, still, then, today, yesterday, maybe, perhaps, unfortunately, sadly, luckily,
    somehow, sometimes, apparently, currently, obviously, hopefully, actually, usually, generally,
    basically, personally, honestly, anyway, yes, yeah, of course, at least, so far, even, again,
    later, suddenly, eventually, finally, here]

define: |
  define long(x) = words(sentence) >= long_sentence and words(before(x)) >= 2 and words(after(x)) >= 2
  define enclosed(x) = x is [in=quotes|brackets|link|heading]

  # The verb hangs on no other clause, or is only joined to one that does not.
  define top_level(v) =
    v <-conj|dep|parataxis*- [dep=ROOT]
    or (v <-conj*- first:[dep=ccomp] and first <-ccomp- main:[dep=ROOT] and v < main)

  define statement_before(x) =
    before(x) contains v:verb and clause(v) and not subordinate(v) and top_level(v)
    and not (v <-conj+- above:_ and subordinate(above))

  # Nothing but the subject, or an opener that is plainly one, comes right after x.
  define leads_to(x, subject) =
    words(between(x, subtree(subject))) == 0
    or x precedes ","? (@subordinators | @clause_openers | @question_words | @auxiliaries @subject_pronouns)
    or (x precedes @prepositions and not before(x) contains "not" and words(between(x, subject)) <= 6)

  # x opens a clause that has its own subject and hangs on nothing but a main clause.
  define statement_after(x) =
    after(x) contains v:verb and clause(v) and not subordinate(v)
    and v -nsubj|nsubjpass|csubj|expl-> subject:_ and x < subject and leads_to(x, subject)
    and (v is [dep=ROOT]
         or (v <-conj|dep|parataxis|ccomp|advcl- above:_ and above < x and top_level(above))
         or (v <-ccomp- main:[dep=ROOT] and v < main))

  define command_before(x) =
    before(x) contains ^ (@linkers ","?)* "please"? @command_adverbs* ("do" "not")? v:base_verb
    and imperative(v)
  define command_after(x) =
    x precedes ","? "please"? @command_adverbs* ("do" "not")? v:base_verb & !@auxiliaries
    and (v is (VB | VBP) or takes_object(v) or (v is @instruction_verbs and not v precedes @auxiliaries))
    and not (v -nsubj-> subject:_ and x < subject and subject < v)

  # The first half would lose its question mark.
  define asks_first(x) =
    before(x) contains (^ | pause) @linkers* (@question_words | @auxiliaries & !"do" | "do" @subject_pronouns)
    and (question(x) or before(x) contains ^ @linkers* @auxiliaries @subject_pronouns)

  # "If A but B, C": the condition is still open.
  define open_condition(x) =
    before(x) contains (^ | pause | @linkers) c:@subordinators and not between(c, x) contains "," _ _

rules:
  - id: split-then
    about: Splits a long sentence at "then", so that each step is translated on its own.
    phenomenon: long-sentence
    stage: sentences
    rewrite: |
      match   _ x:"then"
      where   long(x)
      unless  enclosed(x)
      unless  x follows (@linkers & !("first" | "again") | @prepositions | @auxiliaries
               | @subject_pronouns & !("it" | "you") | "since" | "until" | "back" | "even" | "only" | "just" | "right"
               | @question_words | "that")
      unless  before(x) contains @subordinators & !("after" | "before" | "until" | "while")
      # "then" typed for "than"
      unless  before(x) contains ("more" | "less" | "rather" | "other" | "different" | [form=JJR|RBR])
          and not x follows ","
      where   not asks_first(x)
      where   (command_before(x) and command_after(x))
           or ((statement_before(x) or command_before(x)) and statement_after(x))
      split   before x
    examples:
      Remove the network cable first then try to reinstall the driver.: Remove the network cable first. Then try to reinstall the driver.
      I ran the installer as root, then the screen went black.: I ran the installer as root. Then the screen went black.
    keeps:
      - I did it twice (I ran the installer as root, then the screen went black).
      - I ran the installer as root and then the screen went black.
      - Restart the router if the light is red, then call the help desk.
      - The new version runs much faster then the old one did last year.
      - When you press the power button, does it beep, then it turns off?
      - I open the settings page first then click on the Add button.

  - id: split-therefore
    about: Splits a long sentence at "therefore".
    phenomenon: long-sentence
    stage: sentences
    rewrite: |
      match   _ x:"therefore"
      where   long(x)
      unless  enclosed(x) or asks_first(x) or open_condition(x)
      unless  x follows (@linkers | @auxiliaries | @subject_pronouns & !"it") ","?
      where   statement_before(x) and (statement_after(x) or (x follows pause and command_after(x)))
      split   before x
    examples:
      The port on the router is closed, therefore the client cannot connect.: The port on the router is closed. Therefore the client cannot connect.
    keeps:
      - It says "the port is closed, therefore the client cannot connect" in red.
      - The port on the router is closed, and therefore the client cannot connect.
      - The port on the router is closed and the client therefore cannot connect.

  - id: split-so
    about: Splits a long sentence at a "so" that gives a result, never at one that gives a purpose.
    phenomenon: long-sentence
    stage: sentences
    rewrite: |
      match   _ x:"so"
      where   long(x)
      unless  enclosed(x) or asks_first(x) or open_condition(x)
      unless  x follows (@linkers & !("first" | "again" | "now") | "if" | "even" | "do" | "did" | "does" | "doing"
               | "done" | "not" | "think" | "said" | "say")
           or x precedes ("that" !("'s" | "is" | "was" | "means") | "far" | "much" | "many" | "long" | "as"
               | @auxiliaries)
      # Purpose: "so I can check it"
      unless  x precedes _{1,6} m:("can" | "could" | "may" | "might") and not (m precedes "not" and x follows ",")
      unless  x follows "to" _{2,6} "," and x precedes _{1,10} ("will" | "would") and not x precedes ("i" | "we")
      # Without a comma, only a speaker's next step is surely a result.
      unless  not x follows pause and not x precedes ("i" | "we")
             !("do" | "did" | "will" | "would" | "know" | "have" | "get")
      where   statement_before(x) and (statement_after(x) or (x follows pause and command_after(x)))
      split   before x
    examples:
      The licence key had expired, so the update failed again.: The licence key had expired. So the update failed again.
      The old disk was almost full so I bought a new one.: The old disk was almost full. So I bought a new one.
    keeps:
      - The full system scan was so slow that I stopped it.
      - It says "the licence key has expired, so the update failed" in red.
      - The licence key had expired, and so I bought a new one.
      - I sent you the log from yesterday, so you can check it.
      - You call it to block the thread, so the timers will still work.
      - I renamed the old log file so it does not get overwritten.

  - id: split-but
    about: Splits a long sentence at "but".
    phenomenon: long-sentence
    stage: sentences
    rewrite: |
      match   _ x:"but"
      where   long(x)
      unless  enclosed(x) or asks_first(x) or open_condition(x)
      # Two halves of one construction.
      unless  before(x) contains ("not only" | "not just" | "not because" | "not that" | "sorry" | "excuse me"
               | "forgive me" | "pardon")
           or x precedes ("rather" | "also" | "because" | "that" @subject_pronouns)
      where   (statement_before(x) and statement_after(x))
           or (command_before(x) and x follows pause and (command_after(x) or statement_after(x)))
           or (statement_before(x) and x precedes "please")
      split   before x
    examples:
      I ran a full scan last night, but it found nothing.: I ran a full scan last night. But it found nothing.
      Delete the files in the cache folder, but keep the folder itself.: Delete the files in the cache folder. But keep the folder itself.
    keeps:
      - It works, but it is slow.
      - The new version of the backup tool is slow but stable.
      - It says "the file was found on the disk, but it is empty" there.
      - It not only crashes on the first start, but it also deletes my settings.

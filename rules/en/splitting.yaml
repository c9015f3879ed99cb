version: 2
language: en

settings:
  # Only sentences with at least this many words are split.
  long_sentence: 10

define: |
  # A long statement that x cuts into two, outside quotation marks and brackets.
  define may_split(x) =
    words(sentence) >= long_sentence and words(before(x)) >= 2 and words(after(x)) >= 3
    and not x is [in=quotes|brackets|link|heading] and not x follows (@linkers & !("first" | "again" | "now")) ","?
    and not question(x) and not before(x) contains opening (@question_words | @auxiliaries @subject_pronouns)
    and not x follows (^ | pause | @linkers) @subordinators (!",")* ","?

  # v is the sentence's main verb, or stands level with it.
  define main_clause(v) =
    clause(v) and not subordinate(v)
    and (v <-conj*- [dep=ROOT] or v <-conj*- first:[dep=ccomp] and first <-ccomp- main:[dep=ROOT] and v < main)

  # v has a clause of its own, whose subject comes directly after x.
  define opens(x, v) =
    clause(v) and not subordinate(v) and v -nsubj|nsubjpass|expl-> s:_ and x < s
    and words(between(x, subtree(s))) == 0

  define request = "please"? "do not"? instruction

rules:
  - id: split-then
    about: Splits a long sentence at "then", so that each step is translated on its own.
    phenomenon: long-sentence
    stage: sentences
    rewrite: |
      match   opening request ... x:"then" request
      split   before x

      match   "," x:"then"
      where   before(x) contains first:VBD and main_clause(first) and after(x) contains second:VBD and opens(x, second)
      split   before x
    guards: |
      where   may_split(x)
      # The "then" of a condition, or one typed for "than".
      unless  before(x) contains (@subordinators | "rather")
    examples:
      Remove the network cable first then try to reinstall the driver.: Remove the network cable first. Then try to reinstall the driver.
      I ran the installer as root, then the screen went black.: I ran the installer as root. Then the screen went black.
    keeps:
      - I did it twice (I ran the installer as root, then the screen went black).
      - I ran the installer as root and then the screen went black.
      - Restart the router if the light is red, then replace the cable.
      - Use the old router for now rather then install a new one.
      - The new version runs much faster then the old one did last year.
      - I wish it had a bigger screen, then it would be perfect.
      - I open the settings page first then click on the Add button.

  - id: split-therefore
    about: Splits a long sentence at "therefore".
    phenomenon: long-sentence
    stage: sentences
    rewrite: |
      match   pause x:"therefore"
      where   may_split(x)
      where   before(x) contains first:verb and main_clause(first) and after(x) contains second:verb and opens(x, second)
      split   before x
    examples:
      The port on the router is closed, therefore the client cannot connect.: The port on the router is closed. Therefore the client cannot connect.
    keeps:
      - It says "the port is closed, therefore the client cannot connect" in red.
      - The port on the router is closed, and therefore the client cannot connect.
      - The port on the router is closed, therefore useless to the client.

  - id: split-so
    about: Splits a long sentence at a "so" that gives a result, never at one that may give a purpose.
    phenomenon: long-sentence
    stage: sentences
    rewrite: |
      # A purpose follows something done, and often has a modal verb. A result follows a state or an event.
      match   "," x:"so"
      where   x follows first:verb (!VERB)* and main_clause(first)
      where   after(x) contains second:verb and opens(x, second) and not second -aux-> MD
      where   first is ("am" | "is" | "are" | "was" | "were" | "'s") or negated(first)
              or second is VBD and not first -dobj|auxpass-> _
      split   before x

      # Without a comma, only the writer's next step is surely a result.
      match   x:"so" ("i" | "we") [form=RB]? [form=VBD] & !@auxiliaries & !"knew" & VBD
      where   before(x) contains first:verb and main_clause(first)
      split   before x

      match   "," x:"so" request
      where   before(x) contains first:verb and main_clause(first)
      split   before x
    guards: where may_split(x)
    examples:
      The licence key had expired, so the update failed again.: The licence key had expired. So the update failed again.
      The old disk is almost full, so the backups are very slow.: The old disk is almost full. So the backups are very slow.
      I have not driven it much, so I don't know the mileage.: I have not driven it much. So I don't know the mileage.
      The old disk was almost full so I bought a new one.: The old disk was almost full. So I bought a new one.
      The update wipes all your settings, so make a copy first.: The update wipes all your settings. So make a copy first.
    keeps:
      - The full system scan was so slow that I stopped it.
      - It says "the licence key has expired, so the update failed" in red.
      - The licence key had expired, and so I bought a new one.
      - The log from yesterday is here, so you can check it.
      - I keep the bread in a tin, so it stays fresh.
      - I renamed the old log file, so it does not get overwritten.
      - I left the house early so I had time to park.
      - No sign of the driver on the disk, so the update failed.
      - No sign of the driver on the disk so I bought a new one.
      - No sign of the driver on the disk, so make a copy first.

  - id: split-but
    about: Splits a long sentence at a "but" that joins two main clauses.
    phenomenon: long-sentence
    stage: sentences
    rewrite: |
      match   !("all" | "everything" | "everyone" | "anything" | "nothing") x:"but"
      where   may_split(x)
      # Two halves of one construction.
      unless  before(x) contains ("not only" | "not just" | "not because" | "not that" | "sorry" | "excuse me")
      where   x <-cc- first:_ and main_clause(first)
      where   first -conj-> second:_ and x < second and clause(second)
              and (opens(x, second) or x precedes ","? (@subordinators | @prepositions | RB & !("not" | "only" | "rather")))
      split   before x
    examples:
      I ran a full scan last night, but it found nothing.: I ran a full scan last night. But it found nothing.
      The van is quick in town, but when it rains the wheels spin.: The van is quick in town. But when it rains the wheels spin.
      The van is quick in town, but on hills it is slow.: The van is quick in town. But on hills it is slow.
      The van is quick in town, but sometimes it is loud.: The van is quick in town. But sometimes it is loud.
    keeps:
      - It works, but it is slow.
      - The new version of the backup tool is slow but stable.
      - It says "the file was found on the disk, but it is empty" there.
      - It not only crashes on the first start, but it also deletes my settings.
      - If the file is found on the disk but it is empty, the job stops.
      - The update did not fix the printer, but only the scanner and it took an hour.
      - We checked it twice and everything but the brakes was fine.
      - The manual says that the file is kept but the folder is deleted.

version: 1
language: en

lists:
  # Alone in capitals, these are stressed, not acronyms.
  stressed: [not, never, very, really, only, much, always, all, but, and, the, this, that, so, too,
    any, ever, every, everything, nothing, anything, please, love, hate, huge, lot, way, still, just,
    both, yet, why, how, what, was, is, are, have, has, had, do, does, did, will, would, should, must,
    you, my, your, they, more, most, best, finally, actually, extremely, super, need, want, know]
  # Programs and variables keep their case at the start of a sentence.
  lower_case_names: [git, make, nginx, systemd, cmake, gradle, clang, sudo, apt, pip, curl, grep, ssh, bash, null, true, false, int, float,
    bool, void, const, enum, struct, vim, cat, ping, van, von, de, etc, vs, www]
  # The dictionary has these only as names.
  common_nouns: [dick, burger, fisher, sims, soviet, bible, roman, john, jean, rand, lang, chad, penn,
    jerry, jenny, molly, cooper, carter, freeman, troy, finn, tucker, maya, amazon, anglo]
  small_words: [the, to, of, and, is, are, was, am, you, my, me, i, it, this, that, in, on, for, so,
    not, do, what, why, how, we, he, she, they, your, have, has, be, can, will, with, at, but, please,
    no, all, just, up, out]

define: |
  # There, an unknown first word is a name or an interjection, not a program.
  define is_chat_line(x) =
    sentence contains ("i" | "my" | "me" | "lol") and not sentence contains [kind=code|identifier|path|version]
    and not x precedes @auxiliaries

rules:
  - id: shouting
    about: Puts shouted words in lower case, because engines take capitals for names.
    phenomenon: capitalisation
    rewrite: |
      define loud = [case=upper, kind=word] & ([known=yes] | /[A-Z]{5,}|['’][A-Z]+|[A-Z]+[AEIOU][A-Z]{2}/)
      match   run:((loud | [text=I|A]) (loud | [text=I|A] | [kind=number] | ",")*)
      where   run contains loud & !@true_case and not run follows loud and not run precedes loud
      where   (run contains loud _* loud and run contains @small_words & [case=upper])
           or (run is [known=yes] & /.{4,}/ [known=yes] & /.{3,}/ ","? and informal(run) and not run contains @true_case and not run follows (@determiners | "("))
           or (run is [form=VBD|VBG|RB] & ![form=NN|VB] & /.{5,}/ and informal(run) and run follows (@subject_pronouns | @auxiliaries | @adverbs | /.+ly/))
           or (run contains loud loud loud and not run contains @true_case)
           or (not sentence contains /.*[a-z].*/ and words(sentence) >= 2 and not sentence contains [kind=symbol|code]
               and sentence contains (@small_words | /.{5,}/ & [known=yes]) & [case=upper])
           or (run is [text=I|A]? @stressed & [case=upper] ","? and not run follows [case=upper] and not run precedes [case=upper])
      # A label, a message or an operator is quoted as it is.
      unless  (quoted(run) and sentence contains /.*[a-z].*/) or sentence contains ("xor" | "bitwise") or (run is ("and" | "not" | "all" | "is") and run follows (@determiners | "bitwise" | "logical" | "or" | "and"))
      replace run with lower(run)
    examples:
      MY PRINTER DOES NOT WORK: my printer does not work
      It is VERY slow.: It is very slow.
    keeps:
      - Set the STATIC flag in the BIOS.
      - It shows "FILE NOT FOUND" in red.

  - id: capital-i
    about: Gives the pronoun "I" its capital.
    phenomenon: capitalisation
    stage: capitals
    swap: {i: I}
    guards: |
      where  w is [case=lower]
      # A variable or a numeral.
      unless w follows ("variable" | "index" | "letter" | "counter" | "each" | "the" | "an" | "int" | "row" | "element" | "-" | "+" | "*")
         and not w precedes (@auxiliaries & !"is" | [form=VBD])
          or w precedes ("is" | "'s" | "=" | "+" | "<" | ">" | "*" | ")" | "]" | "and j" | "," "j" | "equals")
      unless mentioned(w) and not w precedes [kind=word]
    examples:
      Then i said i'm done.: Then I said I'm done.
    keeps: [The variable i counts rows., Press "i" to insert.]

  - id: true-case
    about: Writes names, days, places, products and acronyms in their true case.
    phenomenon: capitalisation
    stage: capitals
    rewrite: |
      match   w:@true_case
      where   w contains [case=lower|title] & /.*[a-z].*/
      unless  quoted(w) and w is @technical_names or mentioned(w)
      # "to google it", "cd into the folder", "the linux folder"
      unless  (w is ("google" | "skype" | "uber" | "photoshop" | "dj" | "rsvp") and (w follows ("to" | @subject_pronouns | "just" | "can") or w precedes @object_pronouns))
           or (w is "cd" and not w follows (@determiners | @possessives))
           or (w is @technical_names and w precedes ("folder" | "directory" | "dir" | "package" | "module" | "variable" | "branch" | "command" | "property" | "attribute" | "parameter" | "tag" | "object" | "subsystem" | "namespace" | "="))
      replace w with @true_case[w]
    examples:
      We moved to canada in june.: We moved to Canada in June.
      My usb hub and my iphone broke.: My USB hub and my iPhone broke.
    keeps: [Type "linux" there., You can google it., It is in the android folder.]

  - id: name-capital
    about: Gives a capital to a word that the dictionary knows only as a name.
    phenomenon: capitalisation
    stage: capitals
    rewrite: |
      match   w:[known=name, case=lower] & /.{4,}/
      where   not w is (@true_case | @common_nouns) and informal(w) and not quoted(w) and not mentioned(w)
      replace w with capital(w)
    examples:
      I met marcus in beirut.: I met Marcus in Beirut.

  - id: mid-sentence-capital
    about: Takes a stray capital from a small word in mid-sentence.
    phenomenon: capitalisation
    stage: capitals
    rewrite: |
      match   [case=lower, kind=word] w:[case=title] & ("from" | "this" | "that" | "because" | "besides" | "with" | "about" | "please" | "very" | "really" | "just" | "have" | "was" | "my" | "your" | "you") [case=lower, kind=word]
      where   before(w) contains @subject_pronouns
      where   not quoted(w) and not w follows (@determiners | @possessives | "click" | "press" | "select" | "choose" | "on")
      replace w with lower(w)
    examples:
      I get anxious From it.: I get anxious from it.

  - id: sentence-capital
    about: Starts a sentence with a capital.
    phenomenon: capitalisation
    stage: capitals
    rewrite: |
      match   ^ w:[case=lower, kind=word] | ^ ("me" | "her" | "him" | "edit" | "update" | "tldr" | "ps" | "note") & [case=title|upper] ":" w:[case=lower, kind=word]
      where   w is !@lower_case_names & (/.{2,}/ | "a" | "i")
      where   w is ([known=yes] | /.+-.+/) or (w is /[a-z']{4,}/ and is_chat_line(w))
      # It goes on from the text before a code block, or is a fragment in a list or a table.
      unless  w is [in=continuation|cell] or (w is [in=item] and not sentence contains /[.!?]+/)
      unless  w follows ("..." | ".." | "…" | "-" | "," | [kind=mention] pause?) or w precedes ("=" | ")" | "(" & [space!=before])
      # It goes on from a question or a sign before it.
      unless  w is [in!=first] and (w is "which" or (w is ("is" | "are" | "was" | "means" | "does") and not w precedes (@subject_pronouns | "there" | "this" | "that" | "anyone") and not question(w)))
      # A quoted label, an action between asterisks, or a command.
      unless  (w is [in=quotes|link] and words(sentence) == 1) or not sentence contains [kind=word, in!=style]
           or (words(sentence) <= 4 and sentence contains [kind=path|code] and not sentence contains (@subject_pronouns | "the" | "try" | "see" | "use"))
      replace w with capital(w)
    examples:
      it broke. what now?: It broke. What now?
    keeps:
      - nginx is down.
      - "I ran\n\n    make\n\nand it failed."
      - "...and it failed."
      - Why? are the questions.
      - '"save"'

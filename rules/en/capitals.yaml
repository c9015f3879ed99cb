version: 1
language: en

lists:
  # Alone in capitals, these are stressed, not acronyms.
  stressed: [not, never, very, really, only, much, always, all, but, and, the, this, that, so, too,
    any, ever, every, everything, nothing, anything, please, love, hate, huge, lot, way, still, just,
    both, yet, why, how, what, was, is, are, have, has, had, do, does, did, will, would, should, must,
    you, my, your, they, more, most, best, finally, actually, extremely, super, need, want, know]
  # In capitals, these are code.
  keywords: [select, insert, update, delete, join, post, null, true, false, static, shared, debug, release,
    group, order, like, unique, distinct, exists, copy, merge, rest, soap, head, public, private, default]
  # Programs and variables keep their case at the start of a sentence.
  lower_case_names: [git, make, nginx, systemd, cmake, gradle, clang, sudo, apt, pip, curl, grep, ssh, bash, null, true,
    false, int, float,
    bool, void, const, enum, struct, vim, cat, ping, van, von, de, etc, vs, www]
  # The dictionary has these only as names.
  common_nouns: [mach, dick, burger, fisher, sims, soviet, bible, roman, john, jean, rand, lang, chad, penn,
    jerry, jenny, molly, cooper, carter, freeman, troy, finn, tucker, maya, amazon, anglo]
  people: [boyfriend, girlfriend, husband, wife, partner, friend, sister, brother, mom, mum, mother, dad,
    father, son, daughter, cousin, roommate, coworker, ex, crush, fiance, fiancee, boss, girl, guy]
  # No name or label is made of one of these alone.
  never_names: [from, this, that, because, besides, with, about, please, very, really, just, have, was,
    my, your, you, but, and, also, when, what, why, how, which, they, she, he, we, it, its, are, were, has,
    had, been, would, could, should, there, their, some, still, even, then, than, too, not, anyone,
    someone, something, anything, everything, thanks, maybe, currently, actually, honestly, literally]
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
      define loud = [case=upper, kind=word] & ([known=yes]
          | /[A-Z]{5,}|['’][A-Z]+|[A-Z]+[AEIOU][A-Z]{2}|U|UR|PLS|PLZ|PPL|FKN|RN|BC|RLY|THX/)
      match   run:((loud | [text=I|A]) (loud | [text=I|A] | [kind=number] | ",")*)
      where   run contains loud & !@true_case and not run follows loud and not run precedes loud
      where   (run contains loud _* loud and run contains @small_words & [case=upper])
           or (run is [known=yes] & /.{4,}/ [known=yes] & /.{3,}/ ","? and informal(run) and not run contains @true_case
               and not run follows (@determiners | "("))
           or (run is [form=VBD|VBG|RB] & ![form=NN|VB] & /.{5,}/ and informal(run)
               and run follows (@subject_pronouns | @auxiliaries | @adverbs | /.+ly/))
           or (run is [form=VB|VBD|VBG|VBZ|JJ|JJS|RB] & /.{4,}/ & !(@keywords | @true_case) ","? and chatty(run)
               and run follows (@subject_pronouns | @auxiliaries | @adverbs | "'s" | "so" | "too" | "very" | "not"
                   | "fucking"))
           or (run is [form=VB|VBD|VBG|VBZ|JJ|NN|NNS|RB] & /.{4,}/ & !(@keywords | @true_case) ","? and chatty(run)
               and sentence contains ([text=i] | "lol" | "fucking" | "shit"))
           or (run is [form=JJ|JJS|RB] & ![form=NN|VB] & /.{5,}/ & !(@keywords | @true_case)
               and run follows ("the" | "so" | "is" | "was" | "'s") and not technical(run))
           or (run is ("worst" | "best") and run follows "the")
           or (run contains loud loud loud and not run contains @true_case)
           or (not sentence contains /.*[a-z].*/ and words(sentence) >= 2 and not sentence contains [kind=symbol|code]
               and sentence contains (@small_words | /.{5,}/ & [known=yes]) & [case=upper])
           or (run is [text=I|A]? @stressed & [case=upper] ","? and not run follows [case=upper]
               and not run precedes [case=upper])
      # A label, a message or an operator is quoted as it is.
      unless  (run is "so" ","? and run follows @possessives) or (quoted(run) and sentence contains /.*[a-z].*/)
           or sentence contains ("xor" | "bitwise") or (run is ("and" | "not" | "all" | "is")
               and run follows (@determiners | "bitwise" | "logical" | "or" | "and"))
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
      unless w follows ("variable" | "index" | "letter" | "counter" | "each" | "the" | "an" | "int" | "row" | "element"
               | "-" | "+" | "*")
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
      where   w contains [case=lower] & /.*[a-z].*/ or w is [case=title]
      unless  quoted(w) and w is @technical_names or mentioned(w) or w precedes "n't"
           or (w follows ^ and w precedes ")")
      # "to google it", "cd into the folder", "the linux folder"
      unless  (w is ("google" | "skype" | "uber" | "photoshop" | "dj" | "rsvp")
               and (w follows ("to" | @subject_pronouns | "just" | "can" | /.+ly/) or w precedes @object_pronouns))
           or (w is "cd" and not w follows (@determiners | @possessives))
           or (w is @technical_names and w precedes ("folder" | "directory" | "dir" | "package" | "module" | "variable"
                 | "branch" | "command" | "property" | "attribute" | "parameter" | "tag" | "object" | "subsystem"
                 | "namespace" | "="))
      replace w with @true_case[w]
    examples:
      We moved to canada in june.: We moved to Canada in June.
      My usb hub and my iphone broke.: My USB hub and my iPhone broke.
    keeps: [Type "linux" there., You can google it., It is in the android folder.]

  - id: name-in-context
    about: Gives a name that is also an everyday word its capital, where its neighbours leave no doubt.
    phenomenon: capitalisation
    stage: capitals
    rewrite: |
      define phrase_end = $ | pause | ")" | @linkers | @prepositions | @subject_pronouns | @auxiliaries | "when"
        | "because" | "if" | "lol" | "last" | "today" | "yesterday"
      match   ("on" | "via" | "through" | "using" | "use" | "my" | "your") s:@services & [case=lower]
             (phrase_end | "account" | "server" | "profile" | "library" | "call" | "date" | "stream" | "friends")
              | s:("steam" | "discord" | "twitch" | "tinder") & [case=lower]
                ("account" | "server" | "servers" | "profile" | "library" | "date" | "streamer" | "chat" | "sale"
                  | "link")
              | ("in" | "by" | "since" | "until" | "last" | "next" | "early" | "late" | "mid" | "of" | "from" | "on")
                c:@calendar & [case=lower] ($ | pause | @linkers | @prepositions | "i" | "when" | [kind=number]
                  | /\d+(st|nd|rd|th)/)
              | ("in" | "from") p:("china" | "turkey" | "wales") & [case=lower] phrase_end
                | ("in" | "to" | "from" | "of" | "outside" | "across") "the" p:[text=us]
              | ("in" | "to" | "from") w:("la" | "sf" | "dc") & [case=lower]
                ($ | pause | "and" | "but" | "for" | "right now") | ("an" | "got a" | "with a") w:/[a-df]/ "in"
                | w:[text=ap] ("classes" | "class" | "exam" | "exams" | "test" | "chemistry" | "biology" | "calculus"
                  | "physics")
              | w:@chat_capitals & [case=lower]
      where   chatty(sentence) and not quoted(s) and not quoted(w)
      unless  (s is ("windows" | "zoom" | "hinge" | "slack" | "chrome" | "safari")
               and s follows ("my" | "your" | "through" | "use" | "using") and s precedes phrase_end)
           or (c is "may" and c follows "on") or (w is "ram" and not w follows ("of" | "more" | "my" | /\d*gb/i))
           or (w is "op" and w precedes "code")
      replace s with @services[s]
      replace c with @calendar[c]
      replace p with @places[p]
      replace w with upper(w)
    examples:
      I bought it on steam in may.: I bought it on Steam in May.
      We moved to the us.: We moved to the US.
    keeps: [I cleaned my windows.]

  - id: age-and-gender
    about: Writes the age and gender that posters give in brackets with a capital, lest "25m" be metres.
    phenomenon: capitalisation
    stage: capitals
    rewrite: |
      match   w:/[1-7]\d[mf]|[mf][1-7]\d/
      where   (w follows ("i" | "me" | "my" | "am" | @people) ("(" | "[") and w precedes (")" | "]"))
           or (w follows "i" "am" "a"? and w precedes ($ | pause | "and" | "from" | "with"))
           or (w follows ^ and w precedes ("here" | "looking" | "from"))
      replace w with upper(w)
    examples:
      My sister (19f) and I (25m) argued.: My sister (19F) and I (25M) argued.
    keeps: [My cable (25m) is too short.]

  - id: title-case
    about: Takes the capitals from a personal sentence in which every word has one.
    phenomenon: capitalisation
    rewrite: |
      define titled = [case=title, kind=word] | "i" | [text=A] | /['’][a-z]+|n['’]?t/
      match   ^ titled run:((titled | ","){3,50})
      where   words(sentence) >= 5 and not sentence contains [case=lower, kind=word] & /[a-z]{4,}/
      where   sentence contains ("i" | "my" | "me") and run contains @small_words & [case=title] & !"i"
      where   not run contains [known=no] and not quoted(run) and not run contains [in=link|heading]
      replace run with lower(run)
    examples:
      I Think My Phone Is Broken Again.: I think my phone is broken again.

  - id: name-capital
    about: Gives a capital to a word that the dictionary knows only as a name.
    phenomenon: capitalisation
    stage: capitals
    rewrite: |
      match   w:[known=name, case=lower] & /.{4,}/
      where   not technical(w) and not w is (@true_case | @common_nouns) and informal(w) and not quoted(w)
          and not mentioned(w)
      replace w with capital(w)
    examples:
      We met in beirut.: We met in Beirut.

  - id: mid-sentence-capital
    about: Takes a stray capital from a small word in mid-sentence.
    phenomenon: capitalisation
    stage: capitals
    rewrite: |
      match   [case=lower, kind=word] w:[case=title] & @never_names [case=lower, kind=word]
      where   before(w) contains @subject_pronouns and not w
             precedes ("keyword" | "operator" | "statement" | "clause" | "method" | "button")
      # A capital on one of these may be all that is left of a sentence's start.
      where   not w is ("it" | "its" | "we" | "he" | "she" | "they" | "there" | "you" | "this" | "that" | "my" | "but"
               | "and" | "also" | "then" | "thanks" | "please" | "maybe" | "anyone" | "currently" | "actually"
               | "honestly" | @question_words)
           or w follows (@prepositions | @subordinators | @auxiliaries | "and" | "but" | "so" | "that" | "think")
      where   not quoted(w) and not w follows (@determiners & !"that" | @possessives | "click" | "press" | "select"
               | "choose" | "on")
      replace w with lower(w)
    examples:
      I get anxious From it.: I get anxious from it.

  - id: stray-capital
    about: Takes a stray capital from a verb or an adjective, where no name can stand.
    phenomenon: capitalisation
    stage: capitals
    rewrite: |
      match   ("i" | "he" | "she" | "we" | "they" | "n't" | "very" | "really")
             w:[case=title] & ([form=VB|VBD|VBZ|JJ] | @auxiliaries) & !(@true_case | "i")
      where   chatty(w) and not quoted(w) and not w precedes [case=title] & !(@object_pronouns | @never_names)
      where   not w follows "i" & [text=I] or not w follows [case=title] _
      replace w with lower(w)
    examples:
      I think he Said so.: I think he said so.
    keeps: [I saw the World War I Monument.]

  - id: sentence-capital
    about: Starts a sentence with a capital.
    phenomenon: capitalisation
    stage: capitals
    rewrite: |
      match   ^ w:[case=lower, kind=word] | ^ ("me" | "her" | "him" | "edit" | "update" | "tldr" | "ps" | "note")
             & [case=title|upper] ":" w:[case=lower, kind=word]
      where   w is !@lower_case_names & (/.{2,}/ | "a" | "i")
      where   w is ([known=yes] | /.+-.+/ | "ya") or (w is /[a-z']{4,}/ and is_chat_line(w))
           or w is /hm+|um+|uh+|a+h+|o+h+|a+w+|(ha)+h?a*|ma['’]am|lmf?ao+|ay+/
      # It goes on from the text before a code block, or is a fragment in a list or a table.
      unless  w is [in=continuation|cell] or (w is [in=item] and not sentence contains /[.!?]+/)
      unless  w follows ("..." | ".." | "…" | "-" | "," | [kind=mention] pause?)
           or w precedes ("=" | ")" | "(" & [space!=before])
      # It goes on from a question or a sign before it.
      unless  w is [in!=first] and (w is "which" or (w is ("is" | "are" | "was" | "means" | "does")
                 and not w precedes (@subject_pronouns | "there" | "this" | "that" | "anyone") and not question(w)))
      # A quoted label, an action between asterisks, or a command.
      unless  (w is [in=quotes|link] and words(sentence) == 1) or not sentence contains [kind=word, in!=style]
           or (words(sentence) <= 4 and sentence contains [kind=path|code]
               and not sentence contains (@subject_pronouns | "the" | "try" | "see" | "use"))
      replace w with capital(w)
    examples:
      it broke. what now?: It broke. What now?
    keeps:
      - nginx is down.
      - "I ran\n\n    make\n\nand it failed."
      - "...and it failed."
      - Why? are the questions.
      - '"save"'

version: 2
language: en

lists:
  # Alone in capitals, these are stressed, not acronyms.
  stressed: [never, very, really, only, much, always, but, this, that, too, ever, every, everything, nothing, anything,
    please, love, hate, huge, lot, way, still, just, both, yet, why, how, what, was, are, have, has, had, does, did, will,
    would, should, must, you, my, your, they, more, most, best, worst, great, need, want, know]
  # In capitals, these are code or acronyms.
  keywords: [select, insert, update, delete, where, false, static, shared, debug, release, group, order, unique,
    distinct, exists, merge, public, private, default]
  word_acronyms: [abs, ace, add, aids, ok, pet, pin, ram, sat, us]
  # No acronym is spelt like one of these.
  loud_short_words: [the, and, but, for, you, she, her, him, his, our, who, why, how, not, any, all, too, now, yet, yes,
    nor, its, out, off, via, per, it, me, my, we, he, to, of, in, on, at, by, or, as, if, so, no, up, an, am, oh, hi, i,
    a, u, ur, pls, plz, ppl, thx, thru]
  # Programs and variables keep their case at the start of a sentence.
  lower_case_names: [git, nginx, systemd, cmake, gradle, clang, sudo, apt, pip, curl, grep, ssh, bash, "null", int, bool,
    void, const, enum, struct, vim, van, von, de, etc, vs, www]
  # The dictionary has these only as names.
  common_nouns: [mach, dick, burger, fisher, sims, soviet, bible, roman, john, jean, rand, lang, chad, penn,
    jerry, jenny, molly, cooper, carter, freeman, troy, finn, tucker, maya, amazon, anglo]

define: |
  # A word in capitals that is no acronym or ticker.
  define loud = [case=upper|title] & /[A-Z'’]+/ & !(/.{2,3}/ & @true_case | @word_acronyms)
    & (@loud_short_words | @auxiliaries | "not" | "'s" | "'d" | [form=NN|NNS|VB|VBD|VBZ|VBG|JJ|RB] & /.{3,}/ | [known=yes] & /.{4,}/)
  define capitals = /[A-Z]{2,}/
  define shouted_phrase = small_word & capitals loud & capitals | loud & capitals small_word & capitals

rules:
  - id: shouting
    about: Puts shouted words in lower case, because engines take capitals for names. Acronyms and code keep theirs.
    phenomenon: capitalisation
    rewrite: |
      # All that belongs to a shouted phrase, up to the next name or acronym.
      match   run:(loud (loud | [kind=number] | ",")*)
      where   run follows capitals or run precedes capitals or not run is _ and words(run) >= 2
      where   sentence contains capitals and sentence contains shouted_phrase or shouted(run) and words(run) >= 3
      where   run contains loud & /.{2,}/
      unless  run is "it" and run follows ("the" | "a" | "an" | "our")
      replace run with unshouted(run)

      match   ([form=VB|VBZ|VBD|VBG] & !"and" | "to" | "with" | "for") run:[text=US] (clause_end | small_word)
      where   noise >= noisy
      replace run with unshouted(run)

      # One stressed word.
      match   run:@stressed & [case=upper] | be run:[text=SO]
      unless  run follows capitals or run precedes capitals
      replace run with unshouted(run)

      match   run:loud & /.{5,}/ & [form=NN|NNS|VB|VBD|VBZ|VBG|JJ|RB] & !@keywords
      where   noise >= noisy or run is /.+LY/ or run follows ("i" | "so" | "very" | "too")
      replace run with unshouted(run)
    guards: unless quoted(run) and not shouted(run) or technical(run)
    examples:
      MY PRINTER DOES NOT WORK: My printer does not work
      It is VERY slow.: It is very slow.
      THE PRICE ROSE 20% IN 2 DAYS: The price rose 20% in 2 days
      It is OVER FOR GOOD now.: It is over for good now.
      It is NOT MY fault that PLUG fell.: It is not my fault that PLUG fell.
      BIG RED BUS: Big red bus
      WHY IS MY USB HUB: Why is my USB hub
      NEW USB IS NOT IN: New USB is not in
      Ask the IT HR desk, BUT NOT HR.: Ask the IT HR desk, but not HR.
      It is SO slow.: It is so slow.
      PLEASE DO NOT LEAVE US: Please do not leave us
      THEY DO NOT TALK TO US AT ALL: They do not talk to us at all
      It is TOTALLY fine.: It is totally fine.
      It is so QUIET here.: It is so quiet here.
      lol ur so not gonna like the PEOPLE here: lol ur so not gonna like the people here
    keeps:
      - Set the STATIC flag in the BIOS.
      - It shows "FILE NOT FOUND" in red.
      - We hold PLUG RIDE today.
      - We use the PRINT key.
      - I, I, I...
      - They ship to US and EU.
      - Set `mode` to WAIT FOR IT.
      - We hold BEST GME.
      - We hold GME BEST.

  - id: capital-i
    about: Gives the pronoun "I" its capital.
    phenomenon: capitalisation
    stage: capitals
    rewrite: |
      match  w:"i" & ([case=lower] | [space!=before])
      # A variable or a numeral.
      unless w follows ("variable" | "index" | "letter" | "each" | "the" | "an") and not w precedes @auxiliaries & !"is"
      unless w precedes ("is" | "'s" | operator | ")" | "]" | ("and" | ",") "j" | [text=m]) or w follows operator
      unless mentioned(w) and not w precedes [kind=word]
      replace w with "I"
    examples:
      Then i said i'm done.: Then I said I'm done.
      It broke (again)I think.: It broke (again) I think.
    keeps:
      - The variable i counts rows.
      - Press "i" to insert.
      - Then i is zero.
      - Let i = 0.
      - Let n = i there.
      - Swap i and j.
      - Stop (i.e now).
      - Then i + 1 is used.
      - Send one im now.
      - Then n + i holds.

  - id: true-case
    about: Writes names, days, places, products and acronyms in their true case.
    phenomenon: capitalisation
    stage: capitals
    rewrite: |
      match   w:@true_case
      where   w contains /[a-z\d].*/ & !"of" or w is [case=title]
      # A file, a package or a setting.
      unless  w is @technical_names and (quoted(w) or technical(w) or w precedes ("folder" | "directory" | "package"))
      # A verb, or a slip for a small word.
      unless  w is @name_verbs and w follows ("to" | @subject_pronouns | @modals | @adverbs)
      unless  w is @name_slips and not w follows (noun_opener | @prepositions)
      unless  mentioned(w) or w precedes "n't"
      replace w with @true_case[w]

      # Too long for an acronym, and no typo that the speller knows.
      match   w:[known=no] & /(?=.*[AEIOU].*[AEIOU])[A-Z]{6,}/
      where   noise >= noisy and not technical(w)
      replace w with capital(lower(w))
    examples:
      We moved to canada in june.: We moved to Canada in June.
      My usb hub and my iphone broke.: My USB hub and my iPhone broke.
      We use Iphone cases.: We use iPhone cases.
      I use google.: I use Google.
      My amd card runs on amd chips.: My AMD card runs on AMD chips.
      WHY IS ZORBLAX SO HARD TO BEAT: WHY IS Zorblax SO HARD TO BEAT
    keeps:
      - Type "linux" there.
      - You can google it.
      - It is in the android folder.
      - My wife amd I left.
      - It says "run on linux now" there.
      - Run `make` on linux.
      - I google it.
      - Just google it.
      - The word paris is short.
      - We hold ZORBLAX.
      - We love PARIS.
      - It ain't so.

  - id: name-capital
    about: In a hasty post, gives a capital to a word that the dictionary knows only as a name.
    phenomenon: capitalisation
    stage: capitals
    rewrite: |
      match   w:[known=name, case=lower] & /.{4,}/ & !@common_nouns & !@true_case
      where   noise >= hasty and not technical(w) and not w follows noun_opener
      replace w with capital(w)
    examples:
      we met in beirut: we met in Beirut
    keeps: [we got soviet junk, i lost my zest]

  - id: name-in-context
    about: Gives a name that is also an everyday word its capital, where the everyday word cannot stand.
    phenomenon: capitalisation
    stage: capitals
    cases:
      - swap: {us: US, it: IT}
        where: w follows ("the" | "a" | "an" | "our")
        example: {We moved to the us.: We moved to the US.}
        keeps: [Come with us.]
      - swap: {may: May, march: March, august: August, jan: January, feb: February, aug: August, sept: September,
          oct: October, nov: November, dec: December}
        where: w follows ("in" | "since" | "until" | "last" | "next" | "early" | "late") and w precedes (clause_end | "of" | [kind=number])
        example: {I left in may.: I left in May., It runs until oct 5.: It runs until October 5.}
        keeps: [It may rain.]
      - swap: {china: China, turkey: Turkey, wales: Wales}
        where: w follows ("in" | "from" | "to") and w precedes clause_end
        example: {I live in china.: I live in China.}
        keeps: [I ate turkey.]
      - swap: {steam: Steam, discord: Discord, twitch: Twitch, tinder: Tinder, zoom: Zoom, slack: Slack, windows: Windows}
        where: w follows ("on" | "via") and w precedes clause_end or w precedes ("account" | "server" | "profile")
        example: {I got it on steam.: I got it on Steam., Join my discord server.: Join my Discord server.}
        keeps: [I let off steam.]
    guards: where w is [case=lower] and not w precedes "." [kind=number]
    keeps: [It runs until oct. 5.]

  - id: age-and-gender
    about: Writes the age and gender that posters give in brackets with a capital, lest "25m" be metres.
    phenomenon: capitalisation
    stage: capitals
    rewrite: |
      match   ("i" | "me" | /(boy|girl)?friend|husband|wife|partner|sister|brother|mom|mum|dad|son|daughter/) ("(" | "[")
              w:/[1-7]\d[mf]|[mf][1-7]\d/ (")" | "]")
      replace w with upper(w)
    examples:
      My sister (19f) and I (25m) argued.: My sister (19F) and I (25M) argued.
    keeps: [My cable (25m) is too short.]

  - id: stray-capital
    about: In a hasty post, takes a stray capital from a word that cannot be a name where it stands.
    phenomenon: capitalisation
    stage: capitals
    rewrite: |
      match   ("i" | "he" | "she" | "we" | "they" | "n't" | "very" | "really") w:[case=title] & [form=VB|VBD|VBZ|JJ] & !@true_case
      replace w with lower(w)

      match   small_word & [case=lower] w:[case=title] & small_word & !("i" | "a" | "may" | "will" | "the") [case=lower]
      replace w with lower(w)
    guards: where noise >= hasty and not quoted(w)
    examples:
      i think he Said so: i think he said so
      i ran and Then it rained: i ran and then it rained
    keeps:
      - I saw the World War I Monument.
      - We saw a film in Which Way.
      - He said that we Rock.

  - id: sentence-capital
    about: Starts a sentence with a capital.
    phenomenon: capitalisation
    stage: capitals
    rewrite: |
      match   ^ (/Me|Her|Him|E[Dd][Ii][Tt]|Update|T[Ll][Dd][Rr]|P[Ss]/ ":")? w:[case=lower, kind=word] & /.{2,}|a/
      where   w is ([known=yes] | @openers | /.+-.+/) or noise >= noisy and w is /.{4,}/
      unless  w is @lower_case_names or w precedes ("=" | ")")
      # It goes on from what stands before it, or is a fragment in a list or a table.
      unless  w is [in=continuation|cell] or w is [in=item] and not sentence contains /[.!?]+/
      unless  w follows (pause & !":")
      # A handle may be the subject.
      unless  w follows [kind=mention] and not w is (noun_opener | @subject_pronouns | @question_words | @openers)
      # A label, an action between asterisks, or a command.
      unless  w is [in=quotes|link|heading] and words(sentence) == 1 or not sentence contains [kind=word, in!=style]
      unless  technical(w) and not sentence contains small_word
      replace w with capital(w)
    examples:
      it broke. what now?: It broke. What now?
      "@ann the bus is late.": "@ann The bus is late."
      ohh, no.: Ohh, no.
      long-term it works.: Long-term it works.
      zorblax ur gonna lose: Zorblax ur gonna lose
      "@ann we are late.": "@ann We are late."
      "@ann why so late?": "@ann Why so late?"
      "@ann thanks a lot.": "@ann Thanks a lot."
    keeps:
      - nginx is down.
      - "I ran\n\n    make\n\nand it failed."
      - "...and it failed."
      - "\"save\""
      - zorblax is down.
      - width = 5
      - first) I left.
      - "- red apples"
      - "@ann is late."
      - "*sits down*"
      - run `make` twice

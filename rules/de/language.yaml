# What the engine needs to know about German. All lists are model-written.
script: Latin
accented_letters: äöüßé
full_stop: "."

# A full stop after one of these does not end a sentence. After a number it marks an ordinal.
abbreviations: >-
  mr mrs dr prof hr fr st nr str abs art bd bzw ca vgl ggf ggfs evtl evt inkl exkl zzgl bspw bzgl sog mind
  max min mio mrd tel jh geb engl dt eig eigtl vllt vll vlt wg ggü insb insg allg entspr zb vs dh
  jan feb apr aug sep sept okt nov dez mo di mi sa std sek tsd kap aufl hrsg u z d o v a s b h f
  i e g l m n p r t abb abk abt allg anm anz ausg bes betr bj bsp btl bzw chr dgl dipl ehem einschl erg erh
  ev fa gebr gegr gem ges gr grds hbf ing jhd jmd kath kfm kl lfd lt ltr med mtl msp mwst nachm neg od orig
  pck päckch pkt pos priv prakt rd reg sen jun stk stck tabl tägl teel essl temp tgl ugs urspr ust verh versch
  vorm vorr wdh wöchentl monatl jährl ggb zit zus zyl zzt zt autom elektr mech techn franz ital amerik
  el tl zw gg bez durchschn einf kpl kompl lfm rückw spez stdl tlw vorh
  1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 40 50 60 70
  80 90 100 01 02 03 04 05 06 07 08 09
# After one of these, it does so only before a capital.
final_abbreviations: usw etc usf uvm co ff

# A line that ends in one of these goes on in the next line.
unfinished: >-
  der die das den dem des eine einen einem einer mein meine dein deine seine ihre und oder aber
  dass weil wenn ob als von vom zum zur für bei beim im ins am ohne gegen sehr

# Evidence that a text is German.
function_words: >-
  der die das und ist nicht ich du er es sie wir ihr ein eine einen einem einer den dem des mit von
  zu zum zur auf für aber auch noch schon wie wenn dass sind bin bist habe hab hast hat haben wird
  werden kann muss nur oder bei nach aus mir dich mich dir uns euch sich mein meine dein deine kein
  keine sehr gut bitte danke jetzt hier mal doch geht nein ja diese dieser dieses ihn ihm ihre sein
  seine gerade heute morgen gegen über vor beim vom im immer alle alles was war wer wo warum dann
  denn da weil also man mehr ganz viel nichts nich nix grad ne nen nem net ned fuer vllt iwie gibts
  gehts echt voll halt eh

# These look like identifiers but are prose: a missing space after a full stop.
prose_shapes:
  - '[A-ZÄÖÜ]?[a-zäöüß]{3,}\.(?:Ich|Du|Er|Sie|Es|Wir|Der|Die|Das|Ein|Eine|Aber|Und|Dann|Wenn|Was|Wie|Warum|Jetzt|Danke|Bitte|Leider|Kann|Hat|Ist|Mein|Meine)(?![\w(]|\.\w)'
  # A censored word.
  - '(?i:sch\*{1,3}i?ße?|sch\*{3}e|schei\*{1,2}e|sche\*ße|(?:a\*s|ar\*)ch(?:loch)?|a\*{4}loch|f\*{1,2}c?k|verd\*mmt)\b'
  # Chat forms with a capital inside.
  - '(?:MfG|mfG|zB|mMn|kA|vlG|gN8)\b(?![./(_]\w)'

# The rules of each built-in profile. One that is not listed has those of the profile it extends.
profiles:
  standard: [chat-acronyms, chat-shortforms, clipped-words, dialect-words, short-articles, fused-es,
    fused-du, fused-prepositions, verb-ending, lost-e, common-misspellings, word-boundaries,
    umlauts, elongation, spelling, das-dass, seit-seid, ampersand, uncensor, shouting, true-case,
    noun-capital, sentence-capital, punctuation-spacing, repeated-punctuation, comma-before-clause,
    question-mark, full-stop]
  simplify: [delete-lol]

# How carelessly a post is typed: the weights of its signs in a hundred words. Rules read it as `noise`.
noise:
  # So many careful words are added to each post, lest one sign in a short one decide.
  benefit_of_doubt: 10
  entries_of: {"@nouns": 1, "@never_commands": 2, "@shortforms": 4, fused-du: 3, fused-prepositions: 3, lost-e: 3,
    word-boundaries: 2, common-misspellings: 3}
  # Words with another sense, such as "net" and "ma", are no evidence for themselves.
  words:
    2: gibts gehts wenns habs wirds isses nen nem fuer ueber koennen moechte waere wuerde muessen
    3: lol haha hahaha omg nee joa
    4: nich nix heut ick jaa soo imma leida
  shapes:
    # No capital on a sentence. After a dot, only a pronoun shows that one begins.
    '^(?:RT )?\W*[a-zäöü]{2}|[?!] [a-zäöü]{2}|\w{3}\. (?:ich|du|wir|es)\b': 1
    # "!!", "..", and a space before a mark.
    '[!?]{2,}|(?<![./])\.\.(?![./])|\.{4,}| [,?!](?!\S)': 1
    # Each word of a shouted phrase.
    '\b[A-ZÄÖÜ]{2,}(?= [A-ZÄÖÜ]{2,} [A-ZÄÖÜ]{2,}\b)': 3
    # A stretched word. Compounds have three consonants in a row, or three e's.
    '([aiouäöü])\1\1+|([a-vyz])\2\2+\b': 3

spelling:
  method: frequencies
  # How marked letters are typed without their marks, and by how many Zipf units the marked word
  # must then be commoner than the typed one.
  plain_spellings:
    - {letters: {ä: ae, ö: oe, ü: ue}, lead: 0.7}
    - {letters: {ä: a, ö: o, ü: u}, lead: 1.9}
  # What one of these makes of a word is right too: "ihr schlaft" beside "er schläft", and the past
  # beside the subjunctive.
  variants: {'ä(?=u?[^aeiouäöü]+t$)': a, 'ö(?=\w+te(s?t|n)?$)': o, 'ü(?=(rd|sst|rft)e(s?t|n)?$)': u}
  # The frequencies have ss for ß.
  unfoldings:
    '(?<=grö|grü|stö|blö)ss|(?<=sü|bü|mä|fä|äu)ss|(?<=fü)ss(?=e|l|ch|ig)|(?<=spä|trä|klö)ss': ß
    '(?<=ei|ie|au)ss(?=e[nrt]?s?$|t$|te[nt]?$|lich|ig|ung|$)|(?<=stra|.gro|.gru|.spa|.blo)ss|(?<=^gro|^gru|^spa|^blo)ss|(?<=^fu|^ma)ss(?=ball|g|b|n|st|$)': ß
  # Real words and names that look like misspellings of commoner ones.
  meant: >-
    uber losung rucken hangen lugen kampfer schatze stucke horen spo
    mueller schroeder schroeter jaeger loewe loew baer schaefer goetz goetze foerster moeller kraemer
    krueger roemer boehm boehme boehmer koehler guenther loeffler boettcher roesler hoefer doerr kuehn
    boerner roentgen daemon aether noe koe
  # The marks between the parts of a word, each of which is restored on its own.
  joints: "'’-"
  # In Zipf units, but for the last three: the least length of a word with a slip, how many of its first
  # letters are trusted, and how many like letters in a row make it stretched.
  limits: {seen: 1.8, candidate: 2.3, lead_over_rival: 1.0, slip_candidate: 4.3, stretched_word: 3.0,
    stretch_lead: 0.5, longer_form: 1.3, slip_length: 5, trusted_letters: 1, stretched_run: 3}

# What the engine needs to know about German. All lists are model-written.
script: Latin
accented_letters: äöüßé
full_stop: "."

# A full stop after one of these does not end a sentence. After a number it marks an ordinal.
abbreviations: >-
  mr mrs dr prof hr fr st nr str abs art bd bzw ca vgl ggf ggfs evtl evt inkl exkl zzgl bspw bzgl sog mind
  max min mio mrd tel jh geb engl dt eig eigtl vllt vll vlt wg ggü insb insg allg entspr zb vs dh
  jan feb apr aug sep sept okt nov dez mo di mi sa std sek tsd kap aufl hrsg u z d o v a s b h f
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
  benefit_of_doubt: 10
  entries_of: {}
  words: {3: lol}
  shapes: {'^[a-z]{2}': 1}

spelling:
  method: frequencies
  # How marked letters are typed without their marks, and by how many Zipf units the marked word
  # must then be commoner than the typed one.
  plain_spellings:
    - {letters: {ä: ae, ö: oe, ü: ue}, lead: 0.7}
    - {letters: {ä: a, ö: o, ü: u}, lead: 1.9}
  # The frequencies have ss for ß.
  unfoldings:
    '(?<=grö|grü|stö|blö)ss|(?<=sü|bü|mä|fä|äu)ss|(?<=fü)ss(?=e|l|ch|ig)|(?<=spä|trä|klö)ss': ß
    '(?<=ei|ie|au)ss(?=e[nrt]?s?$|t$|te[nt]?$|lich|ig|ung|$)|(?<=stra|.gro|.gru|.spa|.blo)ss|(?<=^gro|^gru|^spa|^blo)ss|(?<=^fu|^ma)ss(?=ball|g|b|n|st|$)': ß
  # Real words and names that look like misspellings of commoner ones.
  meant: >-
    uber lauft losung fallt rucken hangen lugen kampfer schatze stucke horen spo gerat
    mueller schroeder schroeter jaeger loewe loew baer schaefer goetz goetze foerster moeller kraemer
    krueger roemer boehm boehme boehmer koehler guenther loeffler boettcher roesler hoefer doerr kuehn
    boerner roentgen daemon aether noe koe
  limits: {seen: 1.8, candidate: 2.3, lead_over_rival: 1.0, slip_length: 5,
    slip_candidate: 4.3, stretched_word: 3.0, stretch_lead: 0.5, longer_form: 1.3}

# Short forms that are also letters, numbers or other words, so the neighbours must decide.
version: 1
language: en

lists:
  letters: {u: you, ya: you, r: are, y: why, n: and, b: be, c: see, w: with, k: okay, da: the,
    dis: this, em: them, bout: about, wit: with, ma: my, sum: some, bt: but, nt: not, v: very, p: pretty,
    hr: hour, min: minute, sec: second, mo: months, prob: probably, def: definitely, diff: different,
    1: one, "@": at, "+": and, 2: too, d: the, acc: account, dun: "don't", doe: though, thou: though,
    rite: right, an: and, hw: homework, nw: now, cz: because, bec: because,
    mods: moderators, exp: experience, rs: relationship, fr: for, ye: yeah,
    thot: thought, wer: where, dr: doctor, ep: episode, q: question, dint: "didn't", fam: family,
    gov: government, apt: apartment}
  by_neighbours: {2: to, 4: for, b: be, r: are, y: why, n: and, w: with, c: see, v: very, da: the, ma: my,
    wit: with, bk: back, fr: for}
  # Each may also be an acronym, a unit or a variable.
  skeletons: {bt: but, nt: not, hw: how, nw: now | new, hs: has | his, ws: was, wt: what | with,
    wd: would | with, dd: did, cn: can, fr: for | from, fm: from, yr: your, nd: and | need, gt: get | got, gd: good,
    thn: then | than, thr: there | their, ther: there | their, wnt: want | went, wer: where | were,
    lv: love | live | leave, lve: love | live | leave, lk: like | look, mny: many | money, mst: most | must,
    lst: last | list | lost | least, bst: best, fnd: find | found, ne: any, sme: some | same, thse: these | those,
    hrd: hard | heard, wrd: word | weird, tld: told, cll: call, tll: tell, flt: felt, mde: made, lft: left,
    hlf: half, gme: game, bin: been}
  ambiguous_contractions: {its: "it's", ill: "I'll", id: "I'd", lets: "let's", whos: "who's", your: "you're",
    well: "we'll", hell: "he'll", shell: "she'll", shed: "she'd", wed: "we'd", were: "we're"}
  digits: {2: to, 4: for}
  labels: [step, level, part, number, page, version, round, season, type, option, phase, python, player, gen, x,
    model, day, week, year, chapter, episode, act, stage, tier, grade, rank, line, row, column, item, case, figure,
    table, section, question, problem, solution, method, example, error, channel, layer, slot, port, team, book]
  before_to: [go, went, back, want, wants, wanted, need, needs, needed, going, able, how, try, trying, tried, used,
    supposed, forward, listen, listening, talk, talking, talked, happy, nice, welcome, according, due,
    have, has, had, like, likes, love, loves, hate, time, way, sorry, hard, easy, ready, come, coming, came, get, got,
    wait, start, said]
  # Also nouns, but seldom counted.
  plain_verbs: [be, go, do, get, have, see, know, make, take, say, play, talk, work, sleep, help, watch, buy,
    find, try, use, start, stop, meet, leave, keep, give, look, wait, call, change, fix, win, pay, read, run]
  before_for: [thanks, thank you, wait, waiting, waited, looking, sorry, ready, pray, praying, vote,
    asking, searching]
  # The dictionary has most of these as nouns too.
  adjectives: [good, bad, cool, fine, ok, okay, great, nice, right, wrong, true, false, sure, sick, crazy, mad, sad,
    funny, weird, hard, easy, cute, hot, cold, dumb, stupid, awesome, amazing, beautiful, ugly, fat, old, young,
    new, big, small, fun, safe, free, dead, alive, late, due, over, done, ready, busy, lucky, smart, rich, broke,
    gay, straight, single, real, fake, normal, perfect, best, better, worse, close, high, low, full, empty,
    fair, rare, common, serious, happy, welcome, correct, worth, trash, insane, hilarious, possible, fast, slow]
  adverbs: [just, really, still, also, never, always, even, all, already, probably, ever, only, actually]

define: |
  define plain = [kind=word, known=yes] & /.{2,}|[aAiI]/
  define modal_verb = "would" | "will" | "should" | "could" | "can"
  define plural = [form=NNS] & /.{2,}[^s]s/ & !@auxiliaries
  define verb_form = ([form=VB|VBD] | @auxiliaries) & !"is"
  define predicate = [form=VBG] | "a" | "an" | "the" | "not" | "so" | "too" | "very" | "really" | "just"
    | "still" | "always" | "never" | "all" | "gonna" | "in" | "on" | "at" | "such" | "my" | "probably"
    | "right" ($ | pause | "about" | "that" | "i") | ("welcome" | "wrong" | "sure" | "done" | "ok" | "okay" | "here"
        | "there") ($ | pause)
    | ([form=JJ|VBN] & ![form=NN|NNS] | @adjectives & !"best")
      ($ | pause | "and" | "but" | "lol" | "i" | "though" | "tho" | "if" | "when" | "now" | "today" | "tomorrow"
        | @prepositions)
  # Among other single letters or operators, a letter is a variable.
  define in_formula(x) =
    sentence contains ("=" | "+" | "*" & [space=before] | "<" | ">" | "axis" | "coordinate" | "coordinates" | "variable"
        | "letter" | "key" | "vector" | "matrix")
    or x precedes ("," | "and" | "or" | "/") /[b-hj-tv-zB-HJ-Z]/
      or x follows /[b-hj-tv-zB-HJ-Z]/ ("," | "and" | "or" | "/")
    or x follows ("the" | "a" | "an" | "press" | "type" | "vitamin" | "plan") or mentioned(x)

rules:
  - id: letter-words
    about: Spells out single letters and the like where the neighbours show that they are words.
    phenomenon: abbreviation
    rewrite: |
      match   w:@letters
      where   (w is "u" and (w precedes ([kind=word] & /.{2,}|[r2iab]/ | "'s" | "'d" | @auxiliaries)
                 or w follows ([kind=word] & /.{2,}/ | "2" | "4" | "r" | "c"))
               and not w precedes ("turn" | "boat" | "shape" | "shaped" | "of" | "is"))
           or (w is "ya" and (w follows (verb_form | @prepositions | "where" | "if" | "when")
                 or w precedes ("know" | "think" | "see" | "gotta" | "feel")))
           or (w is "r" and (w follows ("u" | "you" | "we" | "they" | "people" | "there" | "these" | "guys"
                   | @question_words) or w precedes ("u" | "you" | "we" | "they" | "there")
                 or (w follows (plural | "and" _ | "n" _ | "those" | "things")
                   and w precedes (predicate | @adjectives | "p" | "rly" | "kinda" | "pretty" | "way" | "super")
                   and not technical(w))))
           or (w is "p" and w follows (@auxiliaries | "'s" | "but")
               and w precedes ("much" | @adjectives | [form=JJ] & ![form=NN]))
           or (w is "y" and w follows (^ | pause | "but" | "so" | "and" | "know" | "idk" | "'s")
               and w precedes (@auxiliaries & !"is" | "u" | "r" | "you" | "i" | "not"
                 | "is" ("it" | "this" | "that" | "my" | "he" | "she")))
           or (w is "y" and w follows ("know" | "explain" | "wonder" | "wondering" | "understand" | "sure" | "asked"
                 | "ask" | "tell me" | "reason" | "that" "'s" | "this is")
               and w precedes ($ | pause | @subject_pronouns | @possessives | "this" | "that" | "people" | "but"
                 | "please" | "lol") and not technical(w))
           or (w is "y" and w follows [kind=word] & /.{3,}/ "and" and w precedes $
               and sentence contains ^ @question_words and chatty(w))
           or (w is "b" and w follows ("please" | "2") and w precedes plain and chatty(w)
               and not w precedes ("and" | "or" | "is"))
           or (w is "b" and w follows modal_verb @subject_pronouns and w precedes $)
           or (w is "w" and w follows "to" [form=VB] and w precedes ($ | pause) and chatty(w))
           or (w is "n" and w follows ([kind=word] & /.{2,}|u/ | "," | "..." | ")" | "'s")
               & !(@determiners & !("this" | "that" | "all") | "first" | "last" | "top" | "next" | "size" | "length"
                 | "where" | "is" | "are" | "of" | "by" | "for" | "at" | "to" | "with" | "if" | "when" | "than"
                 | "order" | "number")
               and not technical(w) and (informal(w) or w follows [form=NN|NNS|JJ] & ![form=VBZ]
                   or w follows plural and w precedes plural & !"times" and not w follows ^ _ _)
               and w precedes ([kind=word] & /.{2,}|[aiuyI]/ | [kind=number]) & !("is" | "times" | "equals")
                 and (not w precedes plural or w follows plural and not w follows @subject_pronouns _))
           or (w is "b" and w follows ("to" | "will" | "would" | "should" | "could" | "can" | "must" | "might" | "not"
                 | "gonna" | "wanna" | "gotta" | "never" | "always" | "just")
               and w precedes plain & !("and" | "or" | "is") and not w follows "a" "to")
           or (w is "b" and w follows ("people" | "ppl" | "they" | "i" | "he" | "she" | "it" | "u" | "we")
               and w precedes ("like" | [form=VBG]))
           or (w is "c" and w follows ("people" | "ppl" | "can" | "not" | "will" | "u" | "wanna")
               and w precedes ("this" | "it" | "that" | "the" | "my" | "him" | "her" | "them" | "how" | "why"))
           or (w is "q" and w follows ("a" | "quick" | "dumb" | "stupid" | "noob" | "my")
               and w precedes ($ | pause | "but" | "about" | "for" | "is") and chatty(w))
           or (w is "dint" and w follows (@subject_pronouns | "u" | "but" | "and") @adverbs?)
           or (w is "1" and w follows "which" and w precedes (@auxiliaries | "shud" | "i" | "u"))
           or (w is "apt" and w follows (@possessives & !"her" | "new" | "an" | "old")
               and w precedes ($ | pause | @prepositions | @linkers | "next" | "is") and chatty(w))
           or (w is "fam" and w follows @possessives)
           or (w is "c" and w precedes ("u" | "you" $ | "ya" | "what" | "if" "i")
               and w follows (^ | "to" | "will" | "i" | "can" | "let" "'s"))
           or (w is "w" and w follows ([kind=word] | "level" [kind=number] | ")")
               and w precedes [kind=word] & /.{2,}|[aAuU]/
               & !(@auxiliaries | @prepositions | "and" | "or" | "component" | "value")
               and not w follows ("first" | "big" | "huge" | "easy" | "another" | @possessives & !"her"))
           or (w is "k" and w follows ^ and w precedes ($ | "," | "thanks" | "i"))
           or (w is ("da" | "ma" | "sum") and w precedes [form=NN|NNS|JJ] & [case=lower]
               & !(@auxiliaries | @prepositions | "up" | "total" | "function")
               and (w is "da" and w follows "to" or w follows (@prepositions & !"to" | "wanted" | "use" | "have" | "had"
                   | "make" | "buy" | "is" | "get" | "got" | "need" | "want" | "love" | "be" | "'s" | "are" | "r"
                   | "wit" | "thru" | "all")) and not technical(w) and (informal(w) or w is "da"))
           or (w is "dis" and not w follows ("to" | "not") and informal(w))
           or (w is "em" and w follows ([form=VB|VBD|VBN|VBG] | @prepositions)
               and not w precedes ("dash" | "units" | "unit") and not w follows ("in" | "use" | "using"))
           or (w is "bout" and not w follows (@determiners & !("all" | "that" | "this") | @possessives
                 | [form=JJ] & ![form=VB] & !("sorry" | "happy" | "sad" | "sure" | "mad") | "title")
               and not w precedes "of")
           or (w is "wit" and w precedes (@object_pronouns | @possessives | "u" | "the" | "a" | "that" | "da" | "dis"
                 | "dat" | "this" | "ya" | "no" | "some" | "all" | [kind=mention])
               and not w follows (@possessives | "and" | "of" | "the"))
           or (w is ("bt" | "nt") and w follows (^ | pause | @auxiliaries | plain)
               and w precedes (@subject_pronouns | "a" | "the" | "sure") and informal(w))
           or (w is "nt" and (w follows ("am" | "are" | "'s" | "its" | @subject_pronouns @auxiliaries | "why" | "maybe"
                   | "or") or w follows ^) and chatty(w))
           or (w is "bt" and w follows (^ | pause) and w precedes plain and chatty(w))
           or (w is "n" and w follows ^ and w precedes (@subject_pronouns | "if" | "now" | "then" | "the" | "my"
                 | "that" | "also" | "yes") plain)
           or (w is "r" and w follows ("you" "all" | "guys") and w precedes plain)
           or (w is "r" and w follows [kind=word] & /.{3,}/
               and w precedes ("so" | "too" | "really" | "not" | "always" | "just" | "all" | "still")
               (predicate | @adjectives) and chatty(w))
           or (w is "b" and w follows modal_verb @subject_pronouns and w precedes ([form=JJ|VBN|VBG] | "a" | "able"))
           or (w is "y" and w follows ^ and w precedes ("is" | "are" | "does")
               [kind=word] & /.{3,}/ & !("the" | "not" | "always" | "equal" | "zero" | "negative" | "positive")
               [kind=word] and not technical(w))
           or (w is "y" and w follows [kind=word] and w precedes ("would" | "do" | "did" | "are" | "should")
               (@subject_pronouns | "u") and chatty(w))
           or (w is "2" and w follows (@auxiliaries & !("have" | "has" | "had") | "'s" | "way" | "not")
               and w precedes ("much" | "many" | "late" | "early" | "far" | "bad" | "hard" | "expensive" | "tired"
                 | "lazy" | "young" | "scared") ($ | pause | "to" | "2" | "for" | "4" | "of" | "and" | "but" | "lol"))
           or (w is "2" and w precedes "much" and not w follows @labels)
           or (w is "v" and w follows (@auxiliaries | "'s" | "been" | "be" | "feel" | "feeling" | "a")
               and w precedes [form=JJ])
           or (w is ("hr" | "min" | "sec") and w follows ("a" | "an" | "one" | "per" | "half an")
               and w precedes ($ | pause | "now" | "and" | "ago" | "away" | "later" | "to" | "or" "two"))
           or (w is ("prob" | "def") and w follows (@subject_pronouns | @auxiliaries | "'s" | ^ | "but" | "'d")
               and w precedes plain and not technical(w))
           or (w is ("thot" | "wer") and (w is "thot" and w
                 follows (@subject_pronouns | "who" | "just" | "never" | "always")
                 or w is "wer" and w follows (^ | pause | "know") and w precedes @auxiliaries))
           or (w is "dr" and w follows (@determiners | @possessives) and not w precedes ("." | [case=title])
               and chatty(w))
           or (w is "ep" and w follows ("new" | "last" | "next" | "first" | "latest" | "every") and chatty(w))
           or (w is "diff" and ((w follows ("is" | "are" | "so" | "very" | "totally" | "completely")
                   and w precedes ($ | pause | "from" | "than"))
                                or (w follows ("acting" | "feel" | "feels" | "look" | "looks" | "seems" | "something"
                                      | "hits") and w precedes ($ | pause | @subordinators | "now" | "lately"))
                                or (chatty(w) and w precedes ([form=NNS] & ![form=VBZ] | "things" | "ways" | "people"
                                      | "person" | "one" | "story" | "places" | "types"))))
           or (w is "1" and (w follows ("no" | "any" | "some" | "every")
                 and w precedes (@auxiliaries | [form=VBZ|VBD] & ![form=NNS] | "else" | "cares" | "knows" | "likes")
                             or w follows ("this" | "that" | "which" | "only" | "new" | "good" | "other")
                               and w follows (@determiners | "which") _? and w precedes ($ | "who" | "i" | "lol"))
                               and chatty(w))
           or (w is "2" and w follows (@object_pronouns & !"it" | "u" | "that") and w precedes ($ | "lol")
               and not w follows (@prepositions | "give" | "gave" | "gives" | "make" | "makes") _ and chatty(w))
           or (w is "@" & [space=after] and w follows plain
               and w precedes ([kind=number] | @determiners | @possessives | @object_pronouns | "work" | "home"
                 | "school" | "night" | "all" | "least") and not w follows ("use" | "with" | "using") and chatty(w))
           or (w is "+" & [space=before] & [space=after] and w follows plain & /[a-z]{3,}/
               and w precedes (@subject_pronouns | @possessives | "the") plain and chatty(w))
           or (w is "d" & [space=before] and w follows (@prepositions | "is" | "all" | "are" | "'s")
               and w precedes [form=NN|NNS|JJ|JJS] & /[a-z]{3,}/
               & !(@auxiliaries | @prepositions | "drive" | "major" | "minor" | "key" | "chord" | "string"
                 | "dimensions" | "tier" | "day") and not technical(w))
           or (w is "dun" and w follows (@subject_pronouns | "u") @adverbs?
               and w precedes ([form=VB] | "wanna" | @adverbs))
           or (w is ("doe" | "thou") and w precedes $ and w follows [case=lower] & !(@possessives | "art")
               and informal(w))
           or (w is "rite" and (w precedes ("now" | "here" | "there") or w follows ("are" | "ur" | "'s" | "all" | ",")))
           or (w is "an" and w follows plain and w precedes ("i" | "he" | "she" | "we" | "they" | "then" | "the" | "my")
               plain and not w follows (@prepositions | @auxiliaries))
           or (w is ("acc" | "hw" | "rs") and w follows (@possessives | "new" | "main" | "old" | "much" | "do"
                 | "doing") and not w precedes [form=NN|NNS] & !(@auxiliaries | @subject_pronouns | [form=VBD])
               and chatty(w))
           or (w is "mods" and w precedes ("please" | "pls" | "plz" | "removed" | "deleted" | "banned" | "feel free"))
           or (w is "exp" and w follows ("my" | "your" | "work" | "no" | "any") and w precedes ("with" | "in")
               and chatty(w))
           or (w is "nw" and w follows ("right" | "for" | "till" | "until"))
           or (w is "gov" and w follows "the" and w precedes (@auxiliaries | "shud" | $))
           or (w is "c" and w follows "2" and w precedes (@determiners | @possessives | @object_pronouns))
           or (w is ("cz" | "bec") and w precedes (@subject_pronouns | "u" | "of" | "my"))
           or (w is "fr" and w follows plain and w precedes (@object_pronouns | @possessives | "the" | "a" | "u")
               and chatty(w))
           or (w is "ye" and w follows ^ and w precedes ($ | "," | "i" | "it" | "but" | "that"))
      unless  in_formula(w) and not w is (/.{2,}/ & !("bt" | "nt" | "da" | "ma" | "sum" | "em" | "def" | "prob" | "dis")
               | "+" | "q") and not (w is "u" and w precedes ("can" | "should" | "will" | "just") [form=VB] & !"be"
               and w follows ^)
      unless  w is [case=title|upper] and not w follows ^ and sentence contains /.*[a-z].*/
          and not (w is "u" and (w precedes (@auxiliaries | "guys" | "r")
                 or w follows ("thank" | "love" | "miss" | "if" | @auxiliaries)))
      replace w with @letters[w]
    examples:
      how r u: how are you
      I went w my dad n he loved it.: I went with my dad and he loved it.
      What are you talking bout?: What are you talking about?
    keeps:
      - Swap u and v first.
      - It ships to the U.K. only.
      - We studied at Boston U last year.
      - It takes n steps.

  - id: letters-by-neighbours
    about: Spells out a letter or a digit in chat, if the word is far likelier between the same neighbours.
    phenomenon: abbreviation
    rewrite: |
      define neighbour = [kind=word, known=yes] & /[a-z']{2,}|[aiI]/
      match   (neighbour | ^ [kind=word, known=yes]) w:@by_neighbours & [space=before] & !/[A-Z].*/
             neighbour & [space=before]
      where   casual(w) and not technical(w) and not in_formula(w) and not quoted(w)
      # A count, or a number that labels something.
      unless  w is [kind=number] and (w follows (@labels | @determiners | @possessives | @true_case | @auxiliaries
                 | "like" | "only" | "about") or w precedes (plural | @units | "more" | "of" | "or" | "to" | "and"
                 | "other" | "different" | @auxiliaries & !("do" | "have")))
      unless  w is "n" and (w follows (@labels | "size" | "length" | "to" | "of" | "times" | "generate")
               or w precedes (plural | "to" | @auxiliaries))
      unless  w is ("c" | "r" | "v" | "b") and sentence
             contains ("code" | "language" | "program" | "library" | "function" | "python" | "java" | "lua" | "compiler"
               | "point" | "times")
      replace w with fitting(@by_neighbours[w])
    examples:
      I hope it is worth it 2 buy that.: I hope it is worth it to buy that.
      He wrote me up 4 being late.: He wrote me up for being late.
    keeps:
      - I think model 2 support is gone.
      - I want to generate n vectors.
      - I wrote the code to c the first time.

  - id: dropped-vowels
    about: Restores the vowels of a very short form in chat, as the one word that both neighbours call for.
    phenomenon: abbreviation
    rewrite: |
      define neighbour = [kind=word] & /[A-Za-z'’]{2,}|[aiIu]/
      match   (^ | pause | neighbour) w:@skeletons & !/.*[A-Z].*/ (neighbour & [space=before] | $ | pause)
      where   chatty(w) and not in_formula(w) and not quoted(w) and (w follows neighbour or w precedes neighbour)
      # A thing that someone has or is in: a drive, a school, a waveband.
      unless  (w is /../ & !("nw" | "gd") and w follows (@determiners & !("this" | "that") | @possessives))
           or (w is /../ & !("yr" | "wt" | "nw" | "gt") and w follows @prepositions)
           or (w is "yr" and not w precedes [form=NN|NNS|JJ] & !("please" | "very"))
      unless  (w is "hw" and w follows ("much" | "no" | "more" | "do" | "doing"))
           or (w is "bin" and not w follows ("have" | "has" | "had" | "'s") @adverbs?)
      replace w with fitting(@skeletons[w])
    examples:
      I tried bt it ws too late.: I tried but it was too late.
      I am older thn the rest.: I am older than the rest.
    keeps:
      - I went to hs first.
      - I have so much hw due.
      - I want to bin the rest.

  - id: ur
    about: Spells out "ur" as "you're" before a predicate, and as "your" before a noun.
    phenomenon: abbreviation
    rewrite: |
      match   you:"ur" (predicate | "being" | "gonna" | "literally" | "actually" | "an" | "like")
              | your:"ur" [kind=word|number] & !(@auxiliaries | "and" | "or" | [known=no] & /.+(ed|in|ing)/)
      where   (you is _ and not you follows @prepositions)
           or (your is _ and (your follows @prepositions
                 or not your precedes (predicate | "being" | "literally" | "actually" | "like")))
      unless  you follows ("the" | "of" | "in") & [case=title] or (your is [case=title] and not your follows ^)
      replace you with "you're"
      replace your with "your"
    examples:
      ur right, ur phone is fine: you're right, your phone is fine
    keeps: [They dug up Ur last year.]

  - id: digit-words
    about: Spells out "2" and "4" where they cannot be numbers.
    phenomenon: abbreviation
    rewrite: |
      match   [kind=word] & !(@determiners | @possessives | "and" | "or") w:"2" "b" plain
              | @before_to w:"2" ([form=VB] & ![form=NN|NNS|JJ] | @plain_verbs | @object_pronouns | @possessives | "u"
                  | "the" | "b" | "c" _ | "school" | "bed")
              | !(@determiners | @possessives | @auxiliaries | @subordinators | "those" | "you" | "we" | "and" | "or"
                  | "only") & [case=lower] w:"2" ("be" | "do" | "go" | "get" | "see" | "make" | "say" | "buy" | "know")
                [kind=word] & !"not"
              | ([form=VB|VBD|VBG|VBZ] & !(@auxiliaries | plural | "got" | "get" | "bought" | "need" | "want" | "take"
                    | "took" | "like") & ![form=NN] | @adjectives | [form=JJ] & ![form=NN|RB] | "talk" | "go" | "up"
                  | "back" | "it" | "this") w:("2" | "4")
                ("me" | "u" | "you" | "him" | "her" | "them" | "us" | "no" | "the" | "ur" | @possessives | @true_case)
              | (@adjectives | [form=VBN] & ![form=NN] & !(@auxiliaries | "got" | "bought")) w:"2"
                (@plain_verbs | "tell" | "ask" | "hear")
              | ("talk" | "talking" | "listen" | "listening" | "supposed" | "used" | "forward") w:"2" $
              | [kind=word, case=lower] & !(@determiners | @prepositions | @auxiliaries) w:"4"
                ("dinner" | "lunch" | "breakfast" | "free" $ | "a while" | "a long" | "ages" | "now" $ | "example"
                  | "some reason" | "me" $ | "u" | "you" $)
              | @before_for w:"4" (@object_pronouns | @possessives | [form=VBG] | "u" | "ur" | "the" | "a" | "this"
                  | "that")
              | !@determiners w:"4" ("sure" | "real" | "fun" $)
                | [form=VB|VBD|VBG] & !@auxiliaries w:("2" | "4")
                ("me" | "u" | "ur" | "my" | "your" | "him" | "them" | "us")
      unless  w follows (@labels | @true_case)
           or w precedes ("more" | "different" | "separate" | "or" | "to" | "of" | "open" | "clean") or technical(w)
      replace w with @digits[w]
    examples:
      I want 2 go, thanks 4 the help.: I want to go, thanks for the help.
    keeps: [I need 2 cables., In step 2 my screen froze.]

  - id: ambiguous-apostrophes
    about: Restores the apostrophe of contractions that are also other words, such as "its" and "ill".
    phenomenon: spelling
    rewrite: |
      define after_it_is = predicate | @object_pronouns | @determiners | @possessives | @subject_pronouns | @adverbs
        | @question_words | "been" | "got" | "like" | "because" | "about" | "for" | "from" | "no" | "only" | "ok"
        | "okay"
        | "pretty" [form=JJ] | "kind of" | "sort of" | "time to" | "more" [form=JJ] ("to" | "than" | $)
        | "worth" ("it" | "a" | "the" | [form=VBG])
        | [form=JJ] ![form=NN|NNS|JJ] | [form=JJ] ("but" | "and" | "to" | "for" | "in" | "lol") | /\d.*/
        | [form=VBG] (@object_pronouns | @determiners | @possessives) | "prob" | "def" | "to" @adjectives
        | "bc" | "cuz" | ("next" | "only") "time" | "good" | "bad" | "fine" | "called" | "supposed"
        | [form=JJ|JJR|VBN] ($ | pause | "to" | "that" | "if" | "when" | "because" | "and" @possessives | "but"
               | "for" | "now" | "enough" | "than" | "how")
        | /[a-z]+ly/ & ![form=NN|JJ] | [kind=number] | "almost" | "quite" | "something" | "nothing" | "over" | "up"
        | "as"
      define subject_place = ^ | pause | "(" | /["“]/ | @linkers | @subordinators | "that" | "think" | "guess" | "know"
        | "hope" | "maybe" | "lol" | "like" | "sure" | "well" | "said" | "thanks" | "bc" | "cuz" | "cause" | "tho"
        | "though" | "hey" | "feel" | "thought" | "mean" | "why" | "honestly" | "but" "still" | @object_pronouns
      match   w:@ambiguous_contractions
      where   (w is "its" and not w follows @prepositions & !"about" and w precedes after_it_is
               and not w precedes ([form=VBG] ([form=NN] & !(object_start | @prepositions | [case=title]) | "is"
                     | [case=title]) | ("good" | "bad" | "fine")
                   [form=NN|NNS] & !("guys" | "lol" | "now" | "though" | "but") | "own" | "very own"
                   | "very" [form=NN] & ![form=JJ] | "only" [form=NN] & ![form=JJ|VBG] | "all" [form=NN] & !@adjectives
                   | "way" | "best" | "right to")
               and (w follows subject_place or w precedes ([form=JJ] & ![form=NN] ($ | pause) | /[a-z]+ly/ [form=VBG]
                     | [form=VBG] (@object_pronouns & !"it" | @possessives) | "always" | "still" | "really"
                     | ("in" | "on" | "at") (@determiners | @possessives) | @determiners | @possessives | "not" | "been"
                     | "so" | "too" | "just" | "because" | "like")))
           or (w is "ill" and w precedes @adverbs? ([form=VB] | "just" | "be" | "prob" | "probs" | "prolly" | "def"
                 | "definitely") & !("will" | "people" | "effect" | "fit" | "man")
               and not w follows (@auxiliaries | @determiners | "very" | "mentally" | "terminally" | "feel" | "feeling"
                 | "felt" | "fell" | "get" | "got" | "been" | "of" | "speak" | "'s" | "seriously" | "critically"))
           or (w is "id" and not w follows (@determiners | @possessives | "user" | @prepositions)
               and (w follows ("thought" | "figured") and w precedes [form=VB]
                 or w precedes @adverbs? ("like" | "love" | "rather" | "be" | "say" | "have" | "appreciate" | "prefer"
                   | "recommend" | "suggest" | "go" | "get" | "just" | "never")))
           or (w is "lets" and w follows (^ | "," | "so" | "ok" | "okay" | "now" | "but" | "then")
               and w precedes ([form=VB] | "not" | "just") & !@object_pronouns)
           or (w is ("hell" | "shell" | "well") and w follows ("think" | "hope" | "guess" | "know" | "sure" | "maybe"
                 | "said" | "says" | "if" | "that") and w precedes @adverbs?
               ("be" | "have" | "get" | "go" | "see" | "come" | "do" | "never") and not w follows @prepositions "that"
               and not technical(w))
           or (w is ("shed" | "wed") and w follows ("think" | "thought" | "said" | "knew" | "if" | "wish")
               and w precedes ("be" | "have" | "like" | "never" | "been" | "get" | "go"))
           or (w is "were" and w follows (^ | "because" | "if" | "when")
               and w precedes ("both" | "gonna" | "still" | "just" | "not" | "in a" | [form=VBG] & ![form=NN])
               and not question(w))
           or (w is "were" and w follows ("but" | "so" | "now") and w precedes "gonna")
           or (w is "lets" and w precedes ("say" | "call" ("her" | "him" | "them" | "it") | "just" | "be honest"
                 | "go" $ | "see" ("what" | "how" | "if") | "hope"))
           or (w is "whos" and w precedes (predicate | "got" | "been" | "with" | @possessives | "this" | "that"
                 | "ready" | "down" | "up" | "playing" | "your"))
           or (w is "its" and w follows subject_place and w
               precedes ("enough" | "half" | "way" [form=JJ|JJR] | "to" [form=VB] | "online" ($ | "or" | pause)))
           # What follows has no verb, so the clause lacks one.
           or (w is "its" and w follows (^ | "but" | "because") and w precedes [form=JJ] _{0,2} $ and chatty(w)
               and not before(w) contains ("its") and not after(w) contains ([form=VBZ|VBD] | @auxiliaries | "own"))
           or (w is "its" and w follows ("guys" | "hey" | "hi") and w precedes [kind=word])
           or (w is "its" and w precedes ("to" ("late" | "much" | "early" | "hard")
                 | "due" ("tomorrow" | "today" | "on" | "in" | "to" | "tmrw")))
           or (w is "your" and w precedes ("a" | "an" | "the" | "not" | "so" | "gonna" | "going to" | "too" | "probably"
                 | "still" [form=JJ|VBN|VBG] | ("welcome" | "right" | "wrong" | "interested" | "ok" | "okay" | "good"
                   | "sure" | "done") ($ | "," | "but" | "about" | "i" | "though") | "interested in" | "just" [form=VBG]
                 | "really" ([form=VBG] | @adjectives $)
                 | ("doing" | "being" | "using" | "looking" | "trying" | "getting" | "having" | "talking")
                 (@determiners | "it" | "for" | "to" | "about")) and not w follows (@prepositions | "appreciate"))
      unless  mentioned(w) or acronym_like(w)
      replace w with @ambiguous_contractions[w]
    examples:
      its broken and its screen is black: it's broken and its screen is black
      I think ill go, your not wrong.: I think I'll go, you're not wrong.
    keeps: [The printer forgot its address., He felt ill last night., "So ID be gone."]

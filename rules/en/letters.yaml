# Letters, digits and bare forms that stand for words. Their neighbours must show it.
version: 2
language: en

lists:
  # Each may also be an acronym, a unit, a name or a variable.
  bare_forms: {b: be, c: see, n: and, r: are, v: very, w: with, y: why, p: pretty, bak: back, bck: back, bk: back,
    bin: been, bn: been, bst: best, bt: but, cld: could, cn: can, cud: could, da: the, dat: that, dd: did,
    dem: them, dere: there, dese: these, dey: they, dis: this, duz: does, eva: ever, fer: for, fnd: find | found,
    fo: for, fr: for | from, frm: from, gd: good, gt: get | got, haz: has, hrd: hard | heard, hs: has | his,
    hv: have, hve: have, hw: how, iz: is, jus: just, juz: just, lik: like, lk: like | look, lke: like,
    lst: last | list | lost, ma: my, mah: my, mch: much, mke: make, mny: many | money, mor: more, mre: more,
    mst: most | must, nd: and | need, neva: never, nt: not, nvr: never, nw: now | new, ov: of, ova: over,
    sed: said, shd: should, sm: so much | some, sme: some | same, sum: some, thk: think, thm: them,
    thn: then | than, thr: there | their, ther: there | their, thse: these | those, tld: told, tme: time,
    waz: was, wel: well, wen: when, wer: where | were, wha: what, whn: when, whr: where, wid: with, wif: with,
    wil: will, wit: with, wiv: with, wld: would, wnt: want | went, ws: was, wt: what | with, yer: your, yor: your,
    yr: your, yu: you}

define: |
  define letter = /[b-hj-tv-zB-HJ-Z]/
  define operator = "=" | "+" | "<" | ">" | "*" & [space=before] & [space=after]
  # It is counted, named or calculated with.
  define as_letter(x) =
    x follows (@article_forms | "letter" | "press" | "vitamin" | "plan" | "variable") or sentence contains operator
    or x precedes ("," | "and" | "or" | "/") letter or x follows letter ("," | "and" | "or" | "/")
  # In a hasty post, between two words, where nothing is named or counted.
  define between_words(x) =
    noise >= hasty and not technical(x) and x precedes [kind=word] & /.{2,}|[aiI]/
    and x follows [kind=word] & !(noun_opener & !("this" | "that") | @prepositions | @subordinators | "and" | "or" | "size")

rules:
  - id: letter-words
    about: Spells out a letter or a clipped small word where its neighbours show that it is a word.
    phenomenon: abbreviation
    cases:
      - word: u
        to: you
        where: w follows [kind=word] or w precedes [kind=word]
        unless: w precedes ("is" | "turn" | "shaped") or w follows [kind=number]
        example: {Thank u!: Thank you!, U can go.: You can go.}
        keeps: [It holds if u is zero., I take 10 u daily., (u)]
      - word: ya
        to: you
        where: w follows ([form=VB|VBD] | @prepositions) or w precedes "know"
        example: {See ya.: See you., "Well, ya know.": "Well, you know.", It is for ya.: It is for you.}
        keeps: [Oh ya.]
      - word: r
        to: are
        where: w follows ("you" | "we" | "they" | "people" | "there" | "these" | "guys") or w precedes ("u" | "you" | "we" | "they")
        example: {They r late.: They are late., how r u: how are you}
        keeps: [I plot it in r now.]
      - word: "y"
        to: why
        where: w follows clause_start and w precedes @auxiliaries? "not"? ("u" | @subject_pronouns)
        example: {y is it off: why is it off}
        keeps: [y is the height]
      - word: b
        to: be
        where: w follows @modals "not"? and w precedes [kind=word]
        example: {It will b fine.: It will be fine.}
        keeps: [I went from c to b this term.]
      - word: c
        to: see
        where: w follows (^ | "to" | @modals) and w precedes ("u" | "ya" | "you" $)
        example: {c u there: see you there, I will c you.: I will see you., nice to c ya: nice to see you}
        keeps: [In c you free it.]
      - word: w
        to: with
        where: w follows [kind=word] and w precedes (noun_opener | @object_pronouns | "u") or between_words(w)
        example: {We went w a friend.: We went with a friend., Come w me.: Come with me., it came w cables: it came with cables}
        keeps: [It draws 40 w a day.]
      - word: "n"
        to: and
        # It joins two clauses, or two adjectives.
        where: between_words(w) and (w precedes (@subject_pronouns | [form=VBD]) or w follows [form=JJ] and w precedes [form=JJ])
        example: {we ate n he left: we ate and he left, we ate n left: we ate and left, its warm n sunny: its warm and sunny}
        keeps: [it takes n steps, Pick n at random.]
      - word: em
        to: them
        where: w follows ([form=VB|VBD|VBN] | "of" | "to" | "for" | "with") and not w precedes plain_noun
        example: {I never saw em.: I never saw them.}
        keeps: [I use em units.]
      - word: bout
        to: about
        where: w precedes (noun_opener | @object_pronouns | $)
        unless: w follows noun_opener _?
        example: {What are you talking bout?: What are you talking about?, Tell me bout my car.: Tell me about my car., How bout it?: How about it?}
        keeps: [He won the last bout., Another long hard bout of flu came.]
    guards: |
      unless as_letter(w)
      unless meant_as_typed(w)
    keeps: [Swap u and v first., We studied at Boston U last year.]

  - id: dropped-vowels
    about: In a noisy post, spells out a bare form as the one word that both its neighbours call for.
    phenomenon: abbreviation
    rewrite: |
      match   w:@bare_forms & [case=lower] & [space=before] (/[A-Za-z'’]{2,}|[aiIu]/ | $)
      where   noise >= noisy
      # A thing that is owned, counted or calculated with.
      unless  w follows (@possessives | counted) or as_letter(w) or technical(w)
      replace w with fitting(@bare_forms[w])
    examples:
      i dont kno, i tried bt it failed: i dont kno, i tried but it failed
      ur not gonna come bk: ur not gonna come back
    keeps:
      - I tried bt it failed.
      - ur gonna need my gd news
      - lol ur gonna see one 11 yr old
      - ur gonna press n the rest
      - ur gonna call `f` wit the rest

  - id: ur
    about: Spells out "ur" as "your" before a noun, and as "you're" where no noun can follow.
    phenomenon: abbreviation
    cases:
      - word: ur
        to: you're
        where: w precedes (no_noun | [form=JJ|VBG|VBN] clause_end | [form=VBG] (noun_opener | @prepositions))
        unless: w follows @prepositions
        example: {ur not late: you're not late, "ur right, Ann": "you're right, Ann", ur going to win: you're going to win, ur using the map: you're using the map, ur talking to me: you're talking to me}
      - word: ur
        to: your
        where: w follows @prepositions or w precedes ([form=JJ]? plain_noun & ![form=VBN] | [form=NNS] | "own")
        example: {ur phone is fine: your phone is fine, ur videos rock: your videos rock, turn to ur right: turn to your right, I am for ur leaving.: I am for your leaving.}
        keeps: [no wonder ur rated last]
    guards: unless meant_as_typed(w)
    keeps: [We dug in Ur today.]

  - id: digit-words
    about: In a hasty post, spells out "2" and "4" where they cannot be numbers.
    phenomenon: abbreviation
    cases:
      - word: "2"
        to: to
        where: >-
          w follows ("want" | "need" | "going" | "how" | "trying" | "able" | "supposed")
          and w precedes ("be" | "b" | "go" | "do" | "get" | [form=VB] & ![form=NN|NNS|JJ]) & !("more" | "like")
        example: {i want 2 go: i want to go, how 2 delete it: how to delete it}
        keeps: [i need 2 cables]
      - word: "4"
        to: for
        where: w follows ("thanks" | "thank you" | "sorry" | "wait" | "waiting" | "looking") and w precedes (noun_opener | @object_pronouns)
        example: {thanks 4 the help: thanks for the help, wait 4 me: wait for me}
        keeps: [wait 4 days]
    guards: where noise >= hasty
    keeps: [We need 2 go karts.]

  - id: ambiguous-apostrophes
    about: Restores the apostrophe of a contraction that is also another word, where that word cannot stand.
    phenomenon: spelling
    cases:
      - swap: {its: "it's", your: "you're"}
        where: w precedes no_noun
        unless: w follows @prepositions or w precedes ("so" | "just") and not w follows clause_start or w precedes "so" [form=VBN]
        example: {Its not late and your a star.: It's not late and you're a star.}
        keeps: [The printer forgot its address., I like it for its not being loud., I love your just in time plan., Your so called expert lied.]
      - word: its
        to: it's
        where: >-
          w follows clause_start and w precedes @adverbs?
          ([form=JJ|JJR|VBN] & ![form=NN] (clause_end | "to" | "that" | "for" | "than") | [form=VBG] (noun_opener | @object_pronouns))
        unless: w precedes _ ("and" | ",") [form=JJ|VBN] plain_noun
        example: {Its broken.: It's broken., I know its taking my time.: I know it's taking my time., I know that its hurting him.: I know that it's hurting him.}
        keeps: [Its shiny and new roof leaks., It gave its best.]
      # No noun follows.
      - word: its
        to: it's
        where: noise >= hasty and w follows (^ | "but" | "so" | @subordinators | "think" | "guess" | "hope" | "maybe" | @openers)
        unless: w precedes (!small_word){0,3} ([form=NN|NNS] & ![form=VBG|JJ] | [known=no]) & !small_word
        example: {its in the box: it's in the box, if its cold out: if it's cold out, honestly its hard: honestly it's hard}
        keeps: [if its handle breaks, its zorblax died, it lost its hold]
      - word: ill
        to: I'll
        where: w precedes @adverbs? [form=VB] & !("will" | "effect" | "people" | "man")
        unless: w follows (be | noun_opener | @prepositions | /.+ly/ | /(feel|fall|get|becom|look).*|fel[lt]|got|became|very/)
        example: {I think ill go.: I think I'll go.}
        keeps: [He felt ill last night., He was ill last night., The ill need care., I care for ill help., The mentally ill need care., Ill winds blow.]
      - word: id
        to: I'd
        where: w precedes @adverbs? ("love" | "rather" | "be" | "say" | "appreciate" | "prefer" | "like" ("to" | "a"))
        unless: w follows (noun_opener | @prepositions) plain_noun?
        example: {So id rather wait.: So I'd rather wait., So id like to go.: So I'd like to go.}
        keeps: [Let the user id be five., It goes by id rather than name., Column id is set.]
      - word: lets
        to: let's
        where: w follows (^ | "so" | "ok" | "now") and w precedes [form=VB] & !("people" | "users")
        example: {Lets go.: Let's go.}
        keeps: [He lets go.]
      # "this" takes no plural.
      - swap: {years: "year's", weeks: "week's", months: "month's", seasons: "season's"}
        where: w follows (^ | @prepositions) "this"
        example: {This years game is in this weeks paper.: This year's game is in this week's paper.}
        keeps: [It took years.]
      - word: whos
        to: who's
        where: w precedes (no_noun | [form=VBG])
        example: {Whos coming?: Who's coming?, Whos the host?: Who's the host?}
        keeps: [Whos bag is it?]
    guards: unless meant_as_typed(w) or w precedes "own"
    keeps: [We joined ITS a year ago., Its own.]

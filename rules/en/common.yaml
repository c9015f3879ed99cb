# Lists and definitions that every English rule file may use, yours included.
# All word lists in this pack are model-written.
version: 2
language: en

settings:
  # The least `noise` of a post that was typed in haste, and of one that is full of chat spellings.
  hasty: 2
  noisy: 22

lists:
  subject_pronouns: [i, you, he, she, it, we, they]
  object_pronouns: [me, you, him, her, it, us, them, yourself, yourselves]
  possessives: [my, your, his, her, its, our, their, ur]
  article_forms: [a, an, the]
  determiners: [a, an, the, this, that, these, those, some, any, each, every, all, both, another]
  prepositions: [about, at, by, for, from, in, into, of, on, onto, to, with, without]
  auxiliaries: [am, is, are, was, were, do, does, did, have, has, had, can, could, will, would,
    shall, should, may, might, must]
  question_words: [what, why, how, when, where, who, which, whose, whom]
  subordinators: [if, when, whenever, once, unless, until, after, before, while, whilst, although,
    though, because, since, whether, whereas, assuming, provided, supposing]
  negators: [not, never, no, none, nobody, nothing, neither, nor, hardly, rarely, seldom, scarcely]
  modals: [can, could, will, would, shall, should, may, might, must]
  adverbs: [just, really, still, also, never, always, even, already, probably, ever, actually, honestly, literally,
    definitely, finally, recently]
  number_words: [one, two, three, four, five, six, seven, eight, nine, ten, twenty, hundred, thousand, million]
  # Words that link a sentence to the one before, or merely open it.
  linkers: [and, but, or, so, then, now, also, next, first, firstly, second, secondly, third, finally,
    lastly, instead, otherwise, therefore, however, meanwhile, afterwards, afterward, again,
    alternatively, anyway, ok, okay, oh, yes, yeah]
  # Adverbs that stand directly before the verb of a command.
  command_adverbs: [just, simply, always, never, only, either, even, ever, really, actually,
    carefully, gently, slowly, quickly, lightly, firmly, thoroughly, gradually, manually,
    temporarily, immediately, regularly, politely, calmly, evenly, completely, briefly, definitely,
    explicitly, periodically, loosely, tightly, finely, roughly]

define: |
  define verb = VERB | AUX
  define question_mark = /[.!]*\?[.!?]*/
  define dash = "-" | "--" | "–" | "—"
  define pause = "," | ";" | ":" | dash | ".." | "..." | "...." | "…"

  # In quotation marks: an error message, a button's label, or someone else's words.
  define quoted(x) = x contains [in=quotes]

  # The word is talked about, not used.
  define mentioned(x) =
    (x follows /["'“‘]/ and x precedes /[,.]/? /["'”’]/)
    or x follows ("word" | "term" | "acronym" | "abbreviation" | "named" | "called")
    or x precedes ("means" | "stands for" | "is short for")
    or x follows "what does"

  define question(x) = after(x) contains question_mark
  define negated(v) = v -neg-> _ or v -advmod-> @negators or v -nsubj-> @negators
  define has_subject(v) = v -nsubj|nsubjpass|csubj|csubjpass|expl-> _
  define finite(v) = v is (VBD | VBZ | VBP | MD) or v -aux|auxpass-> (VBD | VBZ | VBP | MD)
  define subordinate(v) = v -mark-> !"so" or v -advmod-> WRB or v is [dep=relcl|acl|csubj|pcomp|xcomp]
  define clause(v) = v is verb and has_subject(v) and (finite(v) or v is VB)
  define conditional(v) = v -mark|advmod-> ("if" | "unless" | "whether" | "when" | "whenever" | "once")

  define shouted(x) = not sentence contains /.*[a-z].*/
  # Written in capitals in a sentence that is not, so it may be a name or a technical acronym.
  define acronym_like(x) = x is [case=upper] and not shouted(x)
  define technical(x) = sentence contains [kind=code|identifier|path|version]

  # In lower case, or with a capital that only its place explains.
  define plainly_typed(x) =
    not x contains /.*[A-Z].*/ & !"i"
    or x follows ^ and not x contains /.+[A-Z].*/ and not x precedes [case=title] & !"i"
  # In capitals like its neighbour, and too long for most acronyms and tickers.
  define shouted_word(x) = x is /[A-Z]{4,}/ and (x follows /[A-Z]+/ or x precedes /[A-Z]+/)
  # A name, an acronym, a ticker, a quoted word, or an abbreviation with its dot.
  define meant_as_typed(x) = not plainly_typed(x) or mentioned(x) or x precedes "." ([kind=word|number] | ",")

  # Word classes, as far as the dictionary tells them without a parse.
  define counted = [kind=number] | @number_words
  define small_word = @subject_pronouns | @object_pronouns | @possessives | @determiners | @prepositions | @auxiliaries
    | @subordinators | @question_words | @linkers | @adverbs | "not" | "there" | "here" | "too" | "like" | "as"
  define plain_noun = [form=NN|NNS] & ![form=VBD|VBZ|VBG|RB] & !small_word
  define noun_opener = @determiners | @possessives
  # No possessive can stand before this.
  define no_noun = ([case=lower] _?) & (@article_forms | @possessives | @object_pronouns | "not" | "so" | "too" | "been"
    | "just" | "gonna" | "going to" | "because" | "like" | "kind of" | "probably" | "always" | "something" | "nothing")
  define clause_start = ^ | pause | "(" | @linkers | @subordinators | "that" | "think" | "guess" | "hope" | "know"
  define clause_end = $ | pause | ")" | /[.!?]+/ | "and" | "but" | "so" | @subordinators | "lol" | "though"
  define be = ("am" | "is" | "are" | "was" | "were" | "'s" | "be" | "been")

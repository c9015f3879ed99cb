# Lists and definitions that every English rule file may use, yours included.
# All word lists in this pack are model-written.
version: 1
language: en

settings:
  # The least `noise` of a post that was typed in haste, and of one that is full of chat spellings.
  hasty: 2
  noisy: 20

lists:
  subject_pronouns: [i, you, he, she, it, we, they]
  object_pronouns: [me, you, him, her, it, us, them, yourself, yourselves]
  possessives: [my, your, his, her, its, our, their, ur]
  determiners: [a, an, the, this, that, these, those, some, any, each, every, all, both, another]
  prepositions: [about, at, by, for, from, in, into, of, on, onto, to, with, without]
  auxiliaries: [am, is, are, was, were, do, does, did, have, has, had, can, could, will, would,
    shall, should, may, might, must]
  question_words: [what, why, how, when, where, who, which, whose, whom]
  subordinators: [if, when, whenever, once, unless, until, after, before, while, whilst, although,
    though, because, since, whether, whereas, assuming, provided, supposing]
  negators: [not, never, no, none, nobody, nothing, neither, nor, hardly, rarely, seldom, scarcely]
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

  # Written in capitals in a sentence that is not, so it may be a name or a technical acronym.
  define acronym_like(x) = x is [case=upper] and sentence contains /.*[a-z].*/

  # Someone speaks for themselves or to the reader, as edited prose does only in quotation marks.
  define informal(x) =
    sentence contains ("i" | "me" | "my" | "you" | "your" | "we" | "u" | "ur" | "lol" | "lmao" | "please" | "thanks"
        | "n't") & [in!=quotes]
    or sentence contains (("it" | "that" | "he" | "she" | "there") & [in!=quotes]) "'s"
    or sentence contains ^ [case=lower] & ([known=yes] | "nd" | "hw" | "bt" | "nt" | "wen" | "wer" | "jus" | "cud"
        | "gd" | "ws" | "wt")

  define technical(x) = sentence contains [kind=code|identifier|path|version]
  # Also a line of prose that its writer did not trouble to end.
  define casual(x) = informal(x) or (x contains [in=paragraph] and not technical(x) and not sentence contains /[.!?:]+/)
  # There, a short unknown word is slang and no variable.
  define chatty(x) = informal(x) and not technical(x)

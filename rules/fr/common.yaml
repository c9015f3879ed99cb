# Lists and definitions that every French rule file may use, yours included.
# All word lists in this pack are model-written.
version: 2
language: fr

settings:
  # The least `noise` of a post that was typed in haste, and of one that is full of chat spellings.
  hasty: 2
  noisy: 20

lists:
  subject_pronouns: [je, tu, il, elle, "on", nous, vous, ils, elles]
  stressed_pronouns: [moi, toi, lui, elle, nous, vous, eux, elles, ça]
  determiners:
    [le, la, les, un, une, des, du, au, aux, ce, cet, cette, ces, mon, ma, mes, ton, ta, tes, son, sa, ses,
     notre, votre, leur, nos, vos, leurs]
  prepositions:
    [à, de, en, dans, sur, sous, avec, sans, pour, par, chez, vers, entre, contre]
  question_words: [pourquoi, comment, combien, où, quand, qui, quoi, quel, quelle, quels, quelles]
  conjunctions: [et, ou, mais, donc, car, alors, puis, que, si, quand]
  interjections: [ah, oh, eh, bah, ben, bon, oui, ouais, non, ok, mdr, ptdr, lol]
  copulas: [suis, es, t'es, est, c'est, sommes, êtes, sont, étais, j'étais, était, c'était, être, serai, sera]
  # A letter after one of these is a name.
  before_letter: [vitamine, hépatite, plan, langage, série, type, groupe, classe, option, point, touche, taille, permis]
  # These stand between an auxiliary and its participle.
  adverbs:
    [pas, jamais, déjà, bien, mal, trop, tout, rien, toujours, encore, vraiment, enfin, même, beaucoup,
     tellement, juste, presque, grave]
  # None of these ends in -er, so none is a misspelt participle.
  infinitives:
    [être, avoir, faire, dire, voir, savoir, prendre, mettre, venir, partir, sortir, dormir, finir, lire,
     écrire, boire, vivre, comprendre, apprendre, attendre, perdre, rendre, répondre, croire, suivre,
     choisir, courir, tenir, rire, vendre, descendre, revoir, refaire]
  # A word beside one of these is probably part of an English phrase.
  english:
    [the, this, that, it, is, of, and, to, you, my, your, for, with, what, i, be, in, we, they, he, she,
     are, have, not, at, from, by, how]

define: |
  define question_mark = /[.!]*\?[.!?]*/
  define pause = "," | ";" | ":" | "-" | "–" | "—" | ".." | "..." | "…"
  define stop = "." | /[!?][.!?]*/ | ","
  # Where a post's own words begin, after any retweet mark.
  define start = ^ ("rt" [kind=mention] ":"? [kind=mention|emoji]*)?
  define clause_start = start | pause | [kind=emoji] | @conjunctions | @interjections
  define subject = @subject_pronouns | "ça" | /[jc]['’].+|t['’](es|as)|qu['’](ils?|elles?|on)/i
  # What comes after one of these is a noun, a name or a unit.
  define before_noun = @determiners | [kind=number]
  # What comes before one of these may end a relative clause, and so a subject: "ce que je pense a changé".
  define relative = "que" | "qui" | "dont" | "où" | /qu['’].+/i

  define quoted(x) = x contains [in=quotes]
  define foreign(x) = x follows @english or x precedes @english
  # The word is talked about, not used.
  define mentioned(x) =
    (x follows /["'“‘«]/ and x precedes /[,.]/? /["'”’»]/)
    or x follows ("mot" | "lettre" | "abréviation" | "terme") or x precedes ("signifie" | "veut dire")
  # Written in capitals in a sentence that is not, so it may be a name or an acronym.
  define acronym_like(x) = x is [case=upper] and sentence contains /.*\p{Ll}.*/
  # In lower case, or with a capital that only its place explains.
  define plain(x) = x is [case=lower] _* or (x follows start and x is ([case=title] | /\p{Lu}/) [case=lower]*)
  # The clause ends here, and was not merely cut off.
  define closes(x) = x precedes (stop | ")" | [kind=emoji] | /mdr+|ptdr+|lol/i)
    or (not x precedes _ and x is [in=last, in!=lead_in])

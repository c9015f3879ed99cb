- id: thousands
  about: Writes out the "k" of an amount, which engines copy or take for kilometres.
  phenomenon: abbreviation
  rewrite: |
    match   w:@thousands
    where   casual(w) and not technical(w)
    where   w precedes ("a year" | "a month" | "per" | "dollars" | "followers" | "subs" | "subscribers" | "views"
             | "people" | "miles" | "hours" | "kills" | "gold" | "coins" | "points" | "steps" | "words" | "in debt"
             | "in savings")
         or (w follows ("cost" | "costs" | "paid" | "pay" | "spent" | "spend" | "owe" | "owes" | "saved" | "earn"
               | "budget" ("is" | "of")) ("about" | "around" | "over" | "like" | "almost")?
             and not w precedes [form=NN|NNS] & !(@prepositions | @subject_pronouns | "a"))
    replace w with @thousands[w]
  examples:
    I paid 2k for it.: I paid 2000 for it.
  keeps: [I bought a 4k screen., I ran a 5k today.]
- id: gotta
  about: Writes out "gotta" and supplies the "have" that speech drops.
  phenomenon: abbreviation
  rewrite: |
    match   (("i" | "you" | "we" | "they") ("just" | "really" | "still" | "also")? w:"gotta"
             | ("have" | "has" | "'s") g:"gotta") [form=VB]
    replace w with "have to"
    replace g with "got to"
  examples:
    I gotta go.: I have to go.
    It's gotta be the cable.: It's got to be the cable.
  keeps: [I gotta new phone.]
- id: a-an
  about: Chooses "a" or "an" by the next word.
  phenomenon: grammar
  rewrite: |
    match   w:"a" /(?!able$|eu|one|once|uni|una|u[bfklrstv][aeiou])[aeiou][a-z]{2,}|hours?|honest/ & [known=yes]
           & !(@auxiliaries | @prepositions | "and" | "are" | "also" | "instead" | "itself" | "equals" | "after"
             | "again" | "always" | "only")
            | w:"an" /(?!h)[b-df-hj-np-tv-z][a-z]*[aeiou][a-z]+/ & [known=yes] & [form=NN|JJ] & /.{4,}/
              & !@small_words
    unless  w is [text=A] and not w follows ^ or w follows ("plan" | "type" | "letter" | "point" | "option"
             | "vitamin" | "variable" | "class")
    # "an" typed for "and"
    unless  w is "an" and w follows [kind=word] & !(@prepositions | @auxiliaries
             | [form=VB|VBD|VBZ|VBG] & ![form=JJ|NN] | "need" | "want" | "as" | "'s" | "not" | "just" | "such"
             | "also" | "only")
    replace w with @articles[w]
  examples:
    It is a error in an simple case.: It is an error in a simple case.
  keeps: [Plan a ended badly., It is slow an buggy.]

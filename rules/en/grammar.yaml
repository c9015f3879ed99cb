# A real word gives way only where it cannot stand.
version: 2
language: en

lists:
  other_article: {a: an, an: a}

rules:
  - id: confused-words
    about: Corrects a word that sounds like another, where the typed one cannot stand.
    phenomenon: grammar
    cases:
      - word: of
        to: have
        where: w follows @subject_pronouns @modals "not"? and w precedes [form=VBN|VBD]
        example: {You could of asked.: You could have asked.}
        keeps: [The might of armed gangs grew., You could of course ask.]
      - word: then
        to: than
        where: w follows ("more" | "less") and w precedes counted
          or w follows ([form=JJR] & /.+er/ & !("later" | "earlier") | "more" | "less" | "worse" | "rather" | "other")
          and w precedes ("me" | "him" | "them" | "us" | "mine" | "ever" | "usual" | "expected" | "that") clause_end
        unless: before(w) contains "if"
        example: {It is more then 5 miles.: It is more than 5 miles., She is taller then me.: She is taller than me.}
        keeps: [Add more then stir., If it is more then 5 is wrong.]
      - word: their
        to: there
        where: w precedes ("is" | "are" | "was" | "were") or w follows ("is" | "are") and w precedes ("a" | "an" | "any")
        example: {Their is a grill.: There is a grill., Is their a grill?: Is there a grill?}
        keeps: [Their grill is hot.]
      - swap: {there: their, "it's": its, "you're": your}
        where: w precedes "own"
        unless: w follows ("people" | "those" | "who")
        example: {It has it's own key.: It has its own key.}
        keeps: [It is there now., People there own cars.]
      - word: to
        to: too
        where: w follows (be | "way") and w precedes ("much" | "many" | "late" | "early" | "big" | "hard" | "expensive") (clause_end | "to" | "for")
        example: {It is to late.: It is too late., I ate way to much to run.: I ate way too much to run.}
        keeps: [It is open to many.]
    guards: unless quoted(w)
    keeps: ['Never write "you could of asked" there.']

  - id: verb-after-auxiliary
    about: Puts a verb in its base form after the "do" or the modal that governs it.
    phenomenon: grammar
    rewrite: |
      define inflected = [form=VBZ|VBD] & ![form=VB] & !@auxiliaries & [case=lower]

      match   (@subject_pronouns | "this" | "but") ("do" | "does" | "did" | @modals) "not" v:inflected
      replace v with v as VB

      match   ^ @question_words ("do" | "does" | "did") @subject_pronouns v:inflected
      replace v with v as VB
    examples:
      Where did you changed it?: Where did you change it?
      It doesn't works.: It doesn't work.
      It will not works.: It will not work.
    keeps: [Those who do not struggled more., Whether they do or do not matters to me.]

  - id: a-an
    about: Chooses "a" or "an" by the sound of the next word.
    phenomenon: grammar
    rewrite: |
      match   w:[text=a] /(?!eu|one|once|uni|una|u[bfklrstv][aeiou]|ou[aeiou])[aeiou][a-z]{2,}|hours?|honest/
                & [form=NN|JJ] & !small_word
      unless  w follows [form=NN] & ![form=VB|VBD] & !small_word
      replace w with @other_article[w]

      match   (@prepositions | @auxiliaries) w:[text=an] /[b-df-gj-np-tv-z][a-z]*[aeiou][a-z]{2,}/ & [form=NN|JJ] & !small_word
      replace w with @other_article[w]
    examples:
      It is a error in an simple case.: It is an error in a simple case.
      It was an simple case.: It was a simple case.
    keeps: [Take vitamin a early., It is slow an buggy., They bought a ouija board.]

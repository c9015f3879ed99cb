version: 1
about: Only normalises slang, spelling, grammar, capitals and punctuation. LOL stays.
enable: [
  # Slang and short forms
  chat-acronyms, chat-shortforms, spoken-forms, gotta, because, dropped-subject-slang, guess-so, ampersand,
  phrase-acronyms, clipped-words, sound-spellings, slang-words, short-words, eye-dialect, letter-words,
  letters-by-neighbours, dropped-vowels, ur, digit-words, digits-in-words, time-units, thousands, money-signs,
  short-forms-in-context, short-forms-in-place, uncensor, soften-profanity,
  # Spelling
  common-misspellings, word-boundaries, missing-apostrophes, ambiguous-apostrophes, broken-contractions,
  elongation, run-together, number-and-unit, spelling, real-word-slips, sound-alikes, lost-possessive,
  # Grammar
  confused-words, homophones, there, learner-phrases, learner-patterns, verb-after-auxiliary, agreement, a-an,
  noun-number, doubled-word, participle-after-have, dropped-auxiliary, dropped-subject, spoken-grammar, like-about,
  # Capitals
  shouting, capital-i, true-case, sentence-capital, mid-sentence-capital, stray-capital, name-capital,
  name-in-context, age-and-gender, title-case,
  # Punctuation
  punctuation-spacing, repeated-punctuation, question-mark, full-stop, comma-after-opener, comma-before-clause,
  run-on]

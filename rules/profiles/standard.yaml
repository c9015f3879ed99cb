version: 2
about: Only normalises slang, spelling, grammar, capitals and punctuation. LOL stays.
enable: [
  # Slang and short forms
  chat-acronyms, chat-shortforms, spoken-forms, gotta, because, dropped-subject-slang, guess-so, ampersand,
  phrase-acronyms, clipped-words, sound-spellings, slang-words, short-words, letter-words, dropped-vowels, ur,
  digit-words, digits-in-words, time-units, short-forms-in-context, uncensor, soften-profanity,
  # Spelling
  common-misspellings, word-boundaries, missing-apostrophes, ambiguous-apostrophes, broken-contractions,
  elongation, run-together, number-and-unit, spelling,
  # Grammar
  confused-words, verb-after-auxiliary, a-an, dropped-auxiliary, dropped-subject,
  # Capitals
  shouting, capital-i, true-case, name-capital, name-in-context, age-and-gender, stray-capital, sentence-capital,
  # Punctuation
  punctuation-spacing, repeated-punctuation, question-mark, full-stop, comma-after-opener, comma-before-clause,
  run-on]

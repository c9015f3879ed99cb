version: 1
about: Only normalises slang, spelling, grammar, capitals and punctuation. LOL stays.
enable: [chat-acronyms, chat-shortforms, spoken-forms, gotta, because, dropped-subject-slang,
  guess-so, ampersand, phrase-acronyms, clipped-words, sound-spellings, slang-words, letter-words, ur,
  digit-words, time-units, common-misspellings, word-boundaries, missing-apostrophes,
  ambiguous-apostrophes, elongation, run-together, spelling, uncensor, soften-profanity,
  confused-words, learner-phrases, verb-after-auxiliary, agreement, a-an, doubled-word,
  participle-after-have, dropped-auxiliary, mid-sentence-capital, name-capital, number-and-unit,
  short-words, eye-dialect, lost-possessive, homophones, noun-number,
  dropped-subject, shouting, capital-i, true-case, sentence-capital, punctuation-spacing,
  repeated-punctuation, question-mark, full-stop, comma-after-opener, comma-before-clause,
  name-in-context, age-and-gender, title-case, money-signs, broken-contractions, real-word-slips, spoken-grammar, run-on,
  like-about,
  learner-patterns,
  stray-capital,
  short-forms-in-context, short-forms-in-place, letters-by-neighbours, digits-in-words, sound-alikes,
  thousands]

version: 1
about: Only normalises. Spells out slang and keeps the style, LOL included.
enable: [chat-acronyms, chat-shortforms, spoken-forms, gotta, because, dropped-subject-slang,
  guess-so, ampersand]

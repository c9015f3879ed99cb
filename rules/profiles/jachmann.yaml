version: 1
about: Exactly the rules that Jachmann et al. (2014) describe, with might-may and help-support.
# Listed in full, so that it stays the paper's set when the other profiles grow.
enable: [chat-acronyms, chat-shortforms, spoken-forms, gotta, because, dropped-subject-slang,
  guess-so, ampersand, delete-lol, lol-as-full-stop, split-then, split-therefore, split-so,
  split-but, going-to-will, have-to-must, not-any-no, not-adjective-un, might-may, help-support,
  add-please, delete-well, spelling]
# The paper took the spell checker's first suggestion, and found that this harms.
settings: {first_suggestion: 1}

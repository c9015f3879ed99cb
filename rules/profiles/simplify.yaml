version: 1
about: Also deletes LOL, splits long sentences and replaces ambiguous phrases.
extends: standard
enable: [delete-lol, lol-as-full-stop, split-then, split-therefore, split-so, split-but,
  going-to-will, have-to-must, not-any-no, not-adjective-un]

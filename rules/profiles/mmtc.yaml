version: 1
about: The guidelines of MMTC, which also keep acronyms and translate hashtags.
extends: standard
guidelines:
  grammar: normalise
  spelling: normalise
  elongation: transfer
  capitalisation: transfer
  abbreviation: normalise
  acronym: transfer
  hashtag: transfer
  url: copy
  emoji: copy
  punctuation: copy
  profanity: transfer
  censored-profanity: normalise

version: 1
about: The guidelines of PFSMB, the least standardising.
extends: standard
guidelines:
  grammar: normalise
  spelling: normalise
  elongation: transfer
  capitalisation: transfer
  abbreviation: transfer
  acronym: transfer
  hashtag: transfer
  url: copy
  emoji: copy
  punctuation: copy
  profanity: transfer
  censored-profanity: transfer

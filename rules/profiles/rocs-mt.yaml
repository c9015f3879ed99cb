version: 1
about: The guidelines of RoCS-MT, the most standardising.
extends: standard
guidelines:
  grammar: normalise
  spelling: normalise
  elongation: normalise
  capitalisation: normalise
  abbreviation: normalise
  acronym: normalise
  hashtag: copy
  url: copy
  emoji: copy
  punctuation: normalise
  profanity: transfer
  censored-profanity: normalise

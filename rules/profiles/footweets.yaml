version: 1
about: The guidelines of FooTweets, which keep stretched words, capitals and punctuation.
extends: standard
guidelines:
  grammar: normalise
  spelling: normalise
  elongation: transfer
  capitalisation: transfer
  abbreviation: normalise
  acronym: normalise
  hashtag: copy
  url: copy
  emoji: copy
  punctuation: copy
  profanity: transfer
  censored-profanity: normalise

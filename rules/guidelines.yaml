# The phenomena and actions of Nishimwe, Sagot and Bawden, "When the Gold Standard Isn't Necessarily
# Standard". The wording is ours; a chat engine's prompt is built from it.
phenomena:
  grammar: {means: grammatical errors, default: normalise}
  spelling: {means: spelling errors, default: normalise}
  elongation: {means: stretched words such as "sooo", default: normalise}
  capitalisation: {means: unusual capitals, default: normalise}
  abbreviation: {means: informal short forms such as "gonna" and "u", default: normalise}
  acronym: {means: chat acronyms such as "TBH", default: normalise}
  hashtag: {means: hashtags and subreddit names, default: copy, kinds: [hashtag]}
  url: {means: "URLs, user names and retweet marks", default: copy, kinds: [url, mention]}
  emoji: {means: emoji and emoticons, default: copy, kinds: [emoji]}
  punctuation: {means: unusual punctuation, default: normalise}
  profanity: {means: profanity, default: transfer}
  censored-profanity: {means: profanity that the author censored, default: transfer}
actions:
  normalise: Translate these as if they had been written in standard form
  transfer: Give these an equivalent of the same style and strength
  copy: Copy these unchanged

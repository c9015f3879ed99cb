# What holds for every language, unless its language.yaml says otherwise.

# In characters. A line in the wrapped range that stops without punctuation goes on in the next. One that ends in a
# comma does too, unless it is as short as a greeting and a capital follows.
line_lengths: {greeting: 30, wrapped_from: 60, wrapped_to: 120}

# A sentence of so many words, all in capitals, is shouted: new words get capitals, and the parser sees none.
least_shouted_words: 3

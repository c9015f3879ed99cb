version: 2
language: en

settings:
  # 1 takes a spell checker's first suggestion for every unknown word, as Jachmann et al. did.
  first_suggestion: 0

lists:
  uncensored: {
    "f*ck": fuck, "f**k": fuck, "fu*k": fuck, "f***": fuck, fck: fuck, "f*cking": fucking,
    "f**king": fucking, "f***ing": fucking, fking: fucking, fcking: fucking, effing: fucking,
    "f*cked": fucked, "f**ked": fucked, "sh*t": shit, "s**t": shit, sh1t: shit, "sh*tty": shitty,
    "b*tch": bitch, "b**ch": bitch, b1tch: bitch, "d*mn": damn, "a**hole": asshole, fckin: fucking,
    fckn: fucking, fcken: fucking, "f*ckin": fucking, "f*kin": fucking, "fu*king": fucking,
    f'ing: fucking, f-ing: fucking, effin: fucking, fk: fuck, fcuk: fuck, fvck: fuck, phuck: fuck,
    "f*k": fuck, fked: fucked, fcked: fucked, fkd: fucked, effed: fucked, "f***ed": fucked,
    "f*ked": fucked, sht: shit, "s*it": shit, btch: bitch, biatch: bitch}
  spaced_contractions: {don t: "don't", doesn t: "doesn't", didn t: "didn't", isn t: "isn't",
    aren t: "aren't", wasn t: "wasn't", haven t: "haven't", can t: "can't", won t: "won't",
    couldn t: "couldn't", wouldn t: "wouldn't", shouldn t: "shouldn't", it s: "it's", that s: "that's",
    i m: "I'm", i ve: "I've", i ll: "I'll", you re: "you're", o clock: "o'clock"}
  milder: {what the fuck: what on earth, fucking: really, bullshit: nonsense, shitty: awful,
    crappy: poor, pissed off: annoyed, goddamn: wretched, as fuck: indeed}

define: |
  define unknown = [known=no] & /[A-Za-z]{3,}/ & !/.*(.)\1\1.*/
  # A name, a quotation, a link's text, or a word that another rule knows.
  define may_be_meant(w) =
    mentioned(w) or w is [in=link] or w precedes ("'s" | "." [kind=word|number])
    or w is (@uncensored | @true_case | @bare_forms | "whos")

rules:
  - id: elongation
    about: Shortens stretched words.
    phenomenon: elongation
    rewrite: |
      match   w:[known=no, case!=mixed] & /[A-Za-z]*([A-Za-z])\1\1[A-Za-z]*/i
      # An interjection has no fixed length.
      unless  w is /a+h+|o+h+|u+g+h+|a+w+|e+h+|u+[hm]+|h+m+|l+m+f?a+o+|l+o+l+|(h+a+)+h*|a+y+e*|n+a+h*|b+o+|y+a+y+|[bg]r+|w+h?e{3,}|w+o+|p+f+t*|s+h+/i
      # An acronym or a ticker.
      unless  w is /[A-Z]{1,5}/ & !/.*(.)\1\1\1.*/ or mentioned(w)
      replace w with unstretched(w)
    examples:
      That was soooooo coooool.: That was so cool.
    keeps: [I SOLD MY GOOOD FUND., Ahhh I see., Never write "sooo" there.]

  - id: run-together
    about: Parts a small word from the common word that it was typed onto.
    phenomenon: spelling
    rewrite: |
      match   w:unknown & /.{5,}/
      unless  may_be_meant(w) or not plainly_typed(w) or technical(w) or w follows @article_forms
      replace w with separated(w)
    examples:
      whatdoyouwant: what do you want
      It is inthe box.: It is in the box.
    keeps: [Call the onthe handler., We saw Inthe play., Set `x` inthe file., Write "inthe" there.]

  - id: broken-contractions
    about: Mends a contraction whose apostrophe is a space or another sign.
    phenomenon: spelling
    rewrite: |
      match   w:@spaced_contractions & (_ [space=before]) [kind=word]
      replace w with @spaced_contractions[w]

      match   (@subject_pronouns | "that" | /(do|does|did|is|was|ca|wo|could|would)n/i)
              p:(";" | "´" | /["”]/) & [space!=before] /t|m|s|re|ve|ll|d/ & [space!=before]
      replace p with "'"

      match   w:/[A-Za-z]{2,}in/ & [known=no] mark:/['’]/ & [space!=before] & [in!=quotes]
      replace w with guess(w)
      delete  mark
    examples:
      I don t know what I;m doin' there.: I don't know what I'm doing there.
      It didn;t work.: It didn't work.
      I"m here.: I'm here.
    keeps: [I’m here.]

  - id: number-and-unit
    about: Parts a number from the word that it counts, and "w/" from the next word.
    phenomenon: spelling
    rewrite: |
      match   w:/\d+(hrs?|mins?|secs?|yrs?|wks?|mos?|mths?|yo|y\/o|lbs|ppl|usd|(hour|day|week|month|year)s?)/
      replace w with separated(w)

      match   w:/\d+(second|minute|time|mile|point|dollar|buck|euro|pound|kill|game|level|player)s|w\/(?!out|in$)[a-z]{2,}/
      replace w with separated(w)
    examples:
      It took 20days w/snow.: It took 20 days w/ snow.

  - id: digits-in-words
    about: In a noisy post, spells out a digit that stands for a sound or a letter, if that makes just one word.
    phenomenon: abbreviation
    rewrite: |
      match   w:[kind=word] & /(?=(.*[a-z]){3})[A-Za-z]*\d0?[a-z]*/ & !/\d+([a-z]+s|st|nd|rd|th)/
      where   noise >= noisy and not meant_as_typed(w) and not technical(w)
      replace w with correction(w)
    examples:
      lol u can rel8, its the best i 3ver saw: lol u can relate, its the best i ever saw
    keeps: [I named it rel8.]

  - id: spelling
    about: Corrects an unknown word if one candidate clearly wins. The noisier the post, the less it takes.
    phenomenon: spelling
    rewrite: |
      # In careful text, a short word is a name or jargon.
      match   w:unknown & /.{4,}/
      where   w is [case=lower] or noise >= hasty and plainly_typed(w) and w is /.{6,}/
      replace w with correction(w)

      match   w:unknown
      where   noise >= noisy and plainly_typed(w) and not technical(w)
      replace w with guess(w)

      # Among capitals, nothing marks a name.
      match   w:unknown & /[A-Z]{5,}/
      where   noise >= noisy
      replace w with lower(correction(w))

      match   w:unknown & [case=lower]
      where   first_suggestion > 0
      replace w with suggestion(w)
    guards: |
      unless may_be_meant(w)
      # Several unknown words in a row are a foreign phrase or a name.
      unless noise < noisy and (w follows unknown or w precedes unknown)
    examples:
      It wouls be nice.: It would be nice.
      Possiblities are endless!!: Possibilities are endless!!
      lol ur cat wsa there: lol ur cat was there
      IT IS SO DIFICULT TO DO: IT IS SO difficult TO DO
    keeps:
      - I use systemd, nginx and kubectl.
      - The colour of the tyre is my favourite.
      - Please ask Somehting about it.
      - The word somehting is a typo.
      - lol ur `cat` wsa there
      - We named it DIFICULT.
      - We sang zorblax windshiled there.
      - We sang windshiled zorblax there.

  - id: uncensor
    about: Spells out profanity that the author censored. Runs only where a profile's guidelines ask.
    phenomenon: censored-profanity
    rewrite: |
      match   w:@uncensored
      replace w with @uncensored[w]
    examples:
      This sh1t is f*cking slow.: This shit is fucking slow.

  - id: soften-profanity
    about: Replaces profane intensifiers with mild ones. Runs only where a profile's guidelines ask.
    phenomenon: profanity
    rewrite: |
      match   w:@milder
      unless  w is "fucking" and not w precedes [form=JJ]
      replace w with @milder[w]
    examples:
      What the fuck, it is fucking slow.: What on earth, it is really slow.
    keeps: [Stop fucking with it.]

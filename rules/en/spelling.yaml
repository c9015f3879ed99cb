version: 1
language: en

settings:
  # 1 takes a spell checker's first suggestion for every unknown word, as Jachmann et al. did.
  first_suggestion: 0

lists:
  uncensored: {"f*ck": fuck, "f**k": fuck, "fu*k": fuck, "f***": fuck, fck: fuck, fuk: fuck, fuq: fuck,
    "f*cking": fucking, "f**king": fucking, "f***ing": fucking, fking: fucking, fkn: fucking,
    fkin: fucking, fcking: fucking, effing: fucking, "f*cked": fucked, "f**ked": fucked,
    "sh*t": shit, "s**t": shit, sh1t: shit, "sh*tty": shitty, "b*tch": bitch, "b**ch": bitch,
    b1tch: bitch, "d*mn": damn, "a**hole": asshole}
  milder: {what the fuck: what on earth, fucking: really, bullshit: nonsense, shitty: awful,
    crappy: poor, pissed off: annoyed, goddamn: wretched, as fuck: indeed}

define: |
  define unknown = [known=no] & /[A-Za-z][a-z]{2,}/
  # A capital in mid-sentence marks a name, and a second unknown word a foreign phrase.
  define may_be_meant(w) =
    (w is [case=title] and not (w follows ^ and (informal(w) or w is /.{9,}/))) or mentioned(w) or w is [in=link]
    or w follows ("al" | "la" | "le" | "de" | "el" | "en" | "der" | "von" | "di") or w is @uncensored
    or (w follows unknown and not informal(w))

rules:
  - id: elongation
    about: Shortens stretched words.
    phenomenon: elongation
    rewrite: |
      match   w:[known=no] & /[A-Za-z]*([A-Za-z])\1\1[A-Za-z]*/
      unless  mentioned(w) or (w is [case=upper] & /.{1,5}/ and sentence contains /.*[a-z].*/)
      replace w with unstretched(w)
    examples:
      That was soooooo coooool.: That was so cool.
    keeps: [It follows the IEEE standard.]

  - id: run-together
    about: Parts words that were typed with no space between them.
    phenomenon: spelling
    rewrite: |
      match   w:unknown & /.{5,}/
      unless  may_be_meant(w) or w follows ("the" | "a" | "an")
      replace w with separated(w)
    examples:
      whatdoyouwant: what do you want
      It is inthe box.: It is in the box.
    keeps: [Call the onthe handler.]

  - id: spelling
    about: Corrects an unknown word if one candidate clearly wins, by slip, frequency and neighbours.
    phenomenon: spelling
    rewrite: |
      match   w:unknown & !/.*(.)\1\1.*/
      unless  may_be_meant(w)
      where   (first_suggestion == 0 and w is sure:_) or (first_suggestion > 0 and w is any:_)
      replace sure with correction(sure)
      replace any with suggestion(any)
    examples:
      It wouls be nice.: It would be nice.
      I was walkign and singin.: I was walking and singing.
    keeps:
      - I use systemd, nginx and kubectl.
      - The colour of the tyre is my favourite.
      - Cook the pasta al dente.
      - We asked Jonh Smiht.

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
      where   not w is "fucking" or w precedes [form=JJ]
      replace w with @milder[w]
    examples:
      What the fuck, it is fucking slow.: What on earth, it is really slow.

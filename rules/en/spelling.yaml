version: 1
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
  not_hosts: [don, doesn, didn, isn, aren, wasn, weren, hasn, haven, hadn, can, won, couldn, wouldn, shouldn]
  spaced_contractions: {don t: "don't", doesn t: "doesn't", didn t: "didn't", isn t: "isn't",
    aren t: "aren't", wasn t: "wasn't", haven t: "haven't", can t: "can't", won t: "won't",
    couldn t: "couldn't", wouldn t: "wouldn't", shouldn t: "shouldn't", it s: "it's", that s: "that's",
    i m: "I'm", i ve: "I've", i ll: "I'll", you re: "you're", o clock: "o'clock"}
  # Real words that are one slip from a far commoner one.
  easily_mistyped: [fro, fir, ans, nit, tat, thee, wit, whit, witch, wold, bur, hove, haw, hem, thins, tings,
    ting, tine, tome, rime, sid, wad, wan, wand, whet, whee, wile, wort, wok, fiend, fiends, jut, gust, mush,
    mach, pout, realty, sill, sown, teem, tow, trough, vary, manger, meed, heave, halve, hep, gong, cone,
    dome, hos, mane, mew, nay, ned, noting, oft, plat, seam, seams, shod, tern, thong, thongs, tot, tun,
    wast, wight, wither, wring, hat, tan, fist, bean, cold, quiet, tough, stared, fore, yong, bellow,
    exited, beet, cal]
  milder: {what the fuck: what on earth, fucking: really, bullshit: nonsense, shitty: awful,
    crappy: poor, pissed off: annoyed, goddamn: wretched, as fuck: indeed}

define: |
  define unknown = [known=no] & /[A-Za-z][a-z]{2,}/
  # Names and jargon come with handles, tags and identifiers; plain chat has more typos than either.
  define is_chat(w) =
    (w is [case=lower] or w is /.{6,}/ and w precedes ("," | [case=lower]))
    and (w is /.{7,}/ or (casual(w) and not w follows ("use" | "using")))
    and not sentence contains [kind=mention|hashtag|url|code|identifier|path|version|placeholder]
  # A capital in mid-sentence marks a name, and a second unknown word a foreign phrase.
  define may_be_meant(w) =
    (w is [case=title] and not (w follows ^ and (informal(w) or w is /.{7,}/))) or mentioned(w) or w is [in=link]
      or w precedes "'s"
    or w follows ("al" | "la" | "le" | "de" | "el" | "en" | "der" | "von" | "di")
      or w is (@uncensored | @not_hosts | @ambiguous_contractions | @letters | @true_case | @chat_capitals)
    or (w follows unknown and w is /.{1,6}/ and not informal(w))

rules:
  - id: elongation
    about: Shortens stretched words.
    phenomenon: elongation
    rewrite: |
      match   w:[known=no] & /[A-Za-z]*([A-Za-z])\1\1[A-Za-z]*/
      # An interjection has no fixed length.
      unless  w is /a+h+|o+h+|u+g+h+|a+w+|e+h+|u+[hm]+|h+m+|l+m+f?a+o+|l+o+l+|(h+a+)+h*|a+y+e*|n+a+h*|b+o+|y+a+y+|[bg]r+|p+f+t*|s+h+/i
      unless  mentioned(w) or (w is [case=upper] & /.{1,5}/ and sentence contains /.*[a-z].*/)
      replace w with unstretched(w)
    examples:
      That was soooooo coooool.: That was so cool.
    keeps: [It follows the IEEE standard., Ahhh I see.]

  - id: run-together
    about: Parts words that were typed with no space between them.
    phenomenon: spelling
    rewrite: |
      match   w:unknown & /.{5,}/
      unless  may_be_meant(w) or technical(w) or w follows ("the" | "a" | "an")
      replace w with separated(w)
    examples:
      whatdoyouwant: what do you want
      It is inthe box.: It is in the box.
    keeps: [Call the onthe handler.]

  - id: broken-contractions
    about: Mends a contraction whose apostrophe is a space or another sign, and "-in'" for "-ing".
    phenomenon: spelling
    rewrite: |
      define sign = (";" | "," | "´" | "`" | /["”]/) & [space!=before] & [space!=after]
      match   w:@spaced_contractions
              | (@not_hosts | "i" | "you" | "we" | "they" | "it" | "that" | "there" | "what" | "he" | "she" | "let")
                p:sign ("t" | "m" | "s" | "re" | "ve" | "ll" | "d")
              | g:/[A-Za-z]{2,}in/ mark:/['’]/ & [space!=before] & [in!=quotes]
      where   not w is _ _ or w contains [space=before] & /[a-z]{1,2}/ & [space=after] & !("i" | "it" | "he" | "we")
      where   not g is [known=yes] and not w precedes ("-" | "." | "=" | "shirt" | "shirts") and not technical(w)
      replace w with @spaced_contractions[w]
      replace p with "'"
      replace g with guess(g)
      delete  mark
    examples:
      I don t know what I;m doin' there.: I don't know what I'm doing there.

  - id: real-word-slips
    about: Corrects a rare word that is a slip for a common one, if both neighbours call for that.
    phenomenon: spelling
    rewrite: |
      match   [kind=word] w:@easily_mistyped & [case=lower] [kind=word]
      where   not technical(w)
      replace w with correction(w)
    examples:
      I waited fro the bus.: I waited for the bus.
    keeps: [It swung to and fro all day., The witch is dead.]

  - id: number-and-unit
    about: Parts a number from the word that it counts.
    phenomenon: spelling
    rewrite: |
      match   w:/\d+(hrs?|mins?|secs?|yrs?|wks?|mos?|mths?|yo|y\/o|pts|ppl|usd|hour|day|week|month|year|(second|minute|hour|day|week|month|year|time|mile|point|dollar|buck|euro|pound|kill|game|level|player)s|people)|w\/(?!out|in$)([a-z]{2,}|a|u)/
      replace w with separated(w)
    examples:
      It took 20days.: It took 20 days.

  - id: digits-in-words
    about: Spells out a digit that stands for a sound or a letter, if that makes just one word.
    phenomenon: abbreviation
    rewrite: |
      match   w:[kind=word] & /(?=(.*[a-z]){3})[A-Za-z]*\d0?[a-z]*/ & !/\d+([a-z]+s|st|nd|rd|th)/
      where   chatty(w) and not mentioned(w) and not quoted(w) and (w is /[^A-Z]+/ or w follows ^)
      replace w with correction(w)
    examples:
      I can rel8, it is the best I 3ver saw.: I can relate, it is the best I ever saw.
    keeps: [I stored it as an int8 and sent 2pics.]

  - id: spelling
    about: Corrects an unknown word if one candidate clearly wins, by slip, frequency and neighbours.
    phenomenon: spelling
    rewrite: |
      match   w:unknown & !/(?=.{1,5}$).*(.)\1\1.*/
      unless  may_be_meant(w)
      where   (first_suggestion > 0 and w is any:_)
           or (first_suggestion == 0 and (w is sure:_ or (is_chat(w) and w is likely:_)))
      replace sure with correction(sure)
      replace likely with guess(likely)
      replace any with suggestion(any)
    examples:
      It wouls be nice.: It would be nice.
      I was walkign and singin.: I was walking and singing.
    keeps:
      - I use systemd, nginx and kubectl.
      - The colour of the tyre is my favourite.
      - Cook the pasta al dente.
      - Please ask Somehting about it.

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

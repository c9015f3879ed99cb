# Lists and definitions that every German rule file may use, yours included.
# All word lists in this pack are model-written.
version: 2
language: de

settings:
  # The least `noise` of a post that was typed in haste, and of one that is full of chat spellings.
  hasty: 2
  noisy: 20

lists:
  subject_pronouns: [ich, du, er, sie, es, wir, ihr, man]
  object_pronouns: [mich, mir, dich, dir, ihn, ihm, uns, euch, sich, ihnen]
  articles: [der, die, das, den, dem, des]
  # Unlike the definite articles, these are never pronouns before a verb.
  determiners:
    [ein, eine, einen, einem, einer, eines, kein, keine, keinen, keinem, keiner, meinen, meinem, meiner,
     mein, meine, dein, deine, deinen, deinem, deiner, seine, seinen, seinem, seiner, ihre, ihren, ihrem,
     ihrer, unser, unsere, unseren, unserem, unserer, euer, eure, euren, eurem, eurer, im, am, zum, zur,
     vom, beim, ins, ans, aufs, fürs]
  prepositions:
    [an, auf, aus, bei, bis, durch, für, gegen, hinter, in, mit, nach, neben, ohne, seit, über, um, unter,
     von, vor, wegen, zu, zwischen]
  auxiliaries:
    [bin, bist, ist, sind, seid, war, warst, waren, wäre, habe, hast, hat, haben, habt, hatte, hattest,
     hatten, hätte, werde, wirst, wird, werden, würde, würdest, würden, kann, kannst, können, könnt, könnte,
     könntest, muss, musst, müssen, soll, sollst, sollen, sollte, will, willst, wollen, wollt, darf, darfst,
     möchte, möchtest]
  question_words: [was, wer, wen, wem, wie, wo, wann, warum, wieso, weshalb, woher, wohin, wozu, womit]
  conjunctions: [und, oder, aber, denn, doch, sondern, also]
  subordinators: [dass, weil, wenn, ob, obwohl, falls, bevor, nachdem, sobald, damit, als, während]
  particles:
    [nicht, nich, gar, ja, doch, mal, noch, schon, auch, nur, so, eh, halt, echt, ganz, sehr, zu, da, dann,
     jetzt, hier, heute, gestern, leider, einfach, eben, wohl, immer, wieder, mehr, eigentlich, endlich,
     heut, gerade, trotzdem, wirklich]
  # A word beside one of these is probably part of an English phrase.
  english:
    [the, this, that, it, he, she, life, love, what, who, where, my, your, and, of, to, not, is, a, for,
     you, all, here, there, i, you're, we, they, with, on, at, from, be, are, have, my, no, how, when, but,
     just]
  romance: [je, il, tu, le, la, pas, que, el, una, y]

define: |
  define question_mark = /[.!]*\?[.!?]*/
  define pause = "," | ";" | ":" | "-" | "–" | "—" | ".." | "..." | "…"
  define clause_end = $ | pause | /[.!?]+/ | ")" | [kind=emoji]
  # Where a post's own words begin, after any retweet mark.
  define start = ^ ("rt" [kind=mention] ":"? [kind=mention]*)?
  define clause_start = start | pause | [kind=emoji] | @conjunctions
  # What comes after one of these is a noun, a name or a unit.
  define before_noun = @determiners | @articles | @prepositions | [kind=number]
  define function_word =
    @subject_pronouns | @object_pronouns | @articles | @determiners | @auxiliaries | @particles | @conjunctions

  define quoted(x) = x contains [in=quotes]
  define foreign(x) = x follows (@english | @romance) or x precedes (@english | @romance)
  # The word is talked about, not used.
  define mentioned(x) =
    (x follows /["'„“‚‘»«]/ and x precedes /[,.]/? /["'“”‘’«»]/)
    or x follows ("wort" | "abkürzung" | "begriff" | "namens") or x precedes ("bedeutet" | "steht für")
  # Written in capitals in a sentence that is not, so it may be a name or an acronym.
  define acronym_like(x) = x is [case=upper] and sentence contains /.*[a-zäöüß].*/
  # In lower case, or with a capital that only its place explains.
  define plain(x) = x is [case=lower] _* or (x follows start and x is [case=title] _*)

version: 1
language: de

lists:
  # With one of these before it, the conjunction does not open the clause: "auch wenn", "ohne dass".
  before_conjunction:
    [und, oder, aber, denn, doch, sondern, also, so, ohne, als, außer, ausser, statt, anstatt,
     nur, auch, selbst, sogar, immer, erst, gerade, besonders, allem, wie, kaum, je, eben,
     einfach, nicht, allein, bloß, zumal, zumindest, vielleicht, wohl, schon, was, dass, weil,
     wenn, ob, bis, bzw, sowie, jedoch, insbesondere, wahrscheinlich, vermutlich, hauptsächlich,
     teilweise, kurz, lange, gleich, direkt, noch, tag, tage, tagen, jahr, jahre, woche, wochen,
     monate, sekunden, minuten, stunden, spätestens, nämlich]

define: |
  define asks(x) =
    sentence contains start (@conjunctions | "na" | "hey" | "hallo" | "ok")? ","? (
      @question_words (@auxiliaries | "geht" | "gibt" | "macht" | "machst" | "kommt" | "kommst" | "meinst" | "denkst"
               | "heißt" | "findest" | "läuft" | "funktioniert")
      | ("hast" | "bist" | "kannst" | "willst" | "kommst" | "kennst" | "weißt" | "magst" | "meinst" | "hattest"
               | "warst" | "würdest" | "könntest") "du"
      | ("habt" | "seid" | "könnt" | "wollt" | "kennt" | "wisst") "ihr"
      | ("hat" | "kann" | "weiß" | "kennt" | "ist") _? ("jemand" | "wer"))

rules:
  - id: punctuation-spacing
    about: Removes the space before a punctuation mark, and adds the one after it.
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      match   p:((("," | "." | ";" | /[?!]+/) & [space=before]) | (("," | "." | "?" | "!") & [space!=after]))
      where   (p is [space=before] and p follows ([kind=word|number] | ")")
               and (p is ([space=after] | "," | "?" | "!") or p precedes $))
           or (p is [space!=after] and p follows [kind=word] & /.{2,}/ and p precedes [kind=word, known=yes] & /.{2,}/)
      unless  quoted(p)
      replace p with p
    examples:
      Es hängt ,dann startet es neu .: Es hängt, dann startet es neu.
    keeps: ['Gib "rot,grün" ein.']

  - id: repeated-punctuation
    about: Reduces a run of marks to one, and a run of dots to three.
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      match   [kind=word|number] (q:/[!?.]*\?[!?.]*/ & /.{2,}/ & !"?!" | e:/!{2,}/ | d:/\.\.|\.{4,}/ | c:("," ","+))
      where   not d follows ("cd" | "nach" | "mit") or d is [space!=before]
      replace q with "?"
      replace e with "!"
      replace d with "..."
      replace c with ","
    examples:
      Warum??? Es geht!! Na ja.....: Warum? Es geht! Na ja...

  - id: comma-before-clause
    about: Puts the comma that German requires before a subordinate clause, "aber" and "sondern".
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      match   x:[kind=word] (("dass" | "weil" | "obwohl" | "sondern" | "sodass") _
              | ("wenn" | "ob" | "falls" | "bevor" | "nachdem" | "sobald") (@subject_pronouns | @articles | "jemand")
              | "aber" ("ich" | "wir" | "man" | "du") [kind=word])
      where   not x is (@before_conjunction | "rt") or (x is ("nicht" | "schon" | "auch")
               and x precedes ("dass" | "ob" | "sondern" | "aber") and words(before(x)) >= 2)
      where   not x precedes "aber" or words(before(x)) >= 2
      unless  quoted(x)
      insert  "," after x
    examples:
      Ich weiß nicht ob es geht weil es hängt.: Ich weiß nicht, ob es geht, weil es hängt.
    keeps: ["Ich komme, auch wenn es regnet.", 'Da steht "warte weil es lädt" in Rot.']

  - id: question-mark
    about: Ends an unpunctuated direct question with a question mark.
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      match   x:[kind=word|number] $
      where   asks(x) and not x precedes _ and words(sentence) <= 12 and not sentence contains (pause & !":" | /[.!?]+/)
      where   x is [in=paragraph, in!=lead_in|link|style|quotes]
      insert  "?" after x
    examples:
      hat jemand eine Idee: hat jemand eine Idee?
    keeps: ["# Wie geht das", Was für ein Tag]

  - id: full-stop
    about: Ends an informal sentence with a full stop. Headlines, list items and signatures get none.
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      match   x:[kind=word] $
      where   not x precedes _ and x is [in=paragraph, in!=lead_in|link|style|quotes|brackets] and words(sentence) >= 3
          and informal(x)
      where   not x is (@articles & !"das" | @determiners & !"ein" | @conjunctions | @subordinators)
      # A question, a greeting or a signature.
      unless  asks(x) or sentence contains start @conjunctions?
             (@question_words | /welche.?/ | _ ("du" | "ihr" | "jemand") & [case=lower])
           or sentence contains ("grüße" | "grüßen" | "gruß"
               | start ("hallo" | "hi" | "hey" | "liebe" | "lieber") _{1,3} $)
      insert  "." after x
    examples:
      ich habe es zweimal versucht: ich habe es zweimal versucht.
    keeps: [Stadtrat beschließt neuen Haushalt, "- ich habe ein Kabel", kommst du morgen mit]

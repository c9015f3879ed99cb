version: 2
language: de

lists:
  # With one of these before it, the conjunction does not open the clause: "auch wenn", "ohne dass".
  before_conjunction:
    [und, oder, aber, denn, doch, sondern, also, so, ohne, als, außer, ausser, statt, anstatt, nur, auch,
     selbst, sogar, immer, erst, gerade, besonders, allem, wie, kaum, je, eben, einfach, nicht, allein,
     bloß, zumal, zumindest, vielleicht, wohl, schon, was, dass, weil, wenn, ob, bis, bzw, sowie, jedoch,
     insbesondere, wahrscheinlich, vermutlich, hauptsächlich, teilweise, spätestens, nämlich, rt, egal,
     nachdem, etwa, gerade dann, eher, mal, halt, bzw., zwar]

define: |
  # A verb first is no sign of a question: "hast du gut gemacht" has only dropped its "das".
  define asks(x) =
    sentence contains start (@conjunctions | "na" | "hey" | "hallo" | "ok")? ","? (
      @question_words & !("wer" | "was") (@auxiliaries | "geht" | "gibt" | "kommt" | "heißt" | "läuft" | "funktioniert")
      | @question_words /\p{Ll}+t/ ("du" | "ihr")
      | ("hat" | "kann" | "weiß" | "kennt") ("mir" | "hier" | "da")? "jemand")

rules:
  - id: punctuation-spacing
    about: Removes the space before a punctuation mark, and adds the one after it.
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      match   ([kind=word|number] | ")") p:/[,.;]|[?!]+/ & [space=before]
      unless  p is [space!=after] and p precedes [kind=word|number] and not (p is "," and p precedes [kind=word])
      replace p with p

      match   /\p{L}{2,}/ p:("," | "?" | "!") & [space!=after] [known=yes] & /.{2,}/
      replace p with p

      match   /\p{L}{2,}/ p:"." & [space!=after] function_word & [case=title]
      replace p with p
    guards: unless quoted(p)
    examples:
      Es hängt ,dann (oft) , startet es neu .: Es hängt, dann (oft), startet es neu.
      Es hängt,dann geht nichts.Ich warte.: Es hängt, dann geht nichts. Ich warte.
    keeps: ['Gib "rot,grün" ein.', "Es sind 1 ,5 Liter.", Nimm die .de Adresse.]

  - id: repeated-punctuation
    about: Reduces a run of marks to one, and a run of dots to three.
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      match   [kind=word|number] p:/[!?.]*\?[!?.]*/ & /.{2,}/ & !"?!"
      replace p with "?"

      match   [kind=word|number] p:/!{2,}/
      replace p with "!"

      match   [kind=word] p:/\.\.|\.{4,}/ & [space!=before]
      replace p with "..."
    examples:
      Warum??? Es geht!! Na ja.....: Warum? Es geht! Na ja...
    keeps: [Tippe cd .. ein., Der Bereich ist 1..5 hier.]

  - id: comma-before-clause
    about: Puts the comma that German requires before a subordinate clause and "sondern".
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      match   x:[kind=word] & !@before_conjunction ("dass" | "sodass" | "sondern" & [case=lower]) _
      insert  "," after x

      # A careful writer who sets no comma here probably has a reason.
      match   x:[kind=word] & !@before_conjunction
              ("weil" | "obwohl" | "wenn" | "ob" | "falls" | "sobald") function_word
      where   noise >= hasty
      insert  "," after x

      match   [kind=word] & !@conjunctions x:"nicht" ("dass" | "ob")
      insert  "," after x
    guards: unless quoted(x)
    examples:
      ich weiß nicht ob es geht weil es hängt: ich weiß nicht, ob es geht, weil es hängt
      Er sagt dass es geht.: Er sagt, dass es geht.
      Nicht heute sondern morgen.: Nicht heute, sondern morgen.
    keeps: ["ich komme, auch wenn es regnet", 'Da steht "sag dass es lädt" in Rot.', Und das obwohl es regnet.]

  - id: question-mark
    about: Ends an unpunctuated direct question with a question mark.
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      match   x:[kind=word|number, in=paragraph, in!=lead_in|link|style|quotes] $
      where   asks(x) and not x precedes _ and words(sentence) <= 12 and not sentence contains /[,;.!?…–—-]+/
      insert  "?" after x
    examples:
      hat jemand eine Idee: hat jemand eine Idee?
    keeps: ["# Wie geht das", Was für ein Tag, hast du gut gemacht]

  - id: full-stop
    about: Ends a hasty sentence with a full stop. Headlines, list items and signatures get none.
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      match   x:[kind=word, in=paragraph, in!=lead_in|link|style|quotes|brackets] $
      where   noise >= hasty and not x precedes _ and words(sentence) >= 3
      # It was cut off.
      unless  x is (@articles & !"das" | @determiners & !"ein" | "und" | "oder" | "aber" | @subordinators)
      # It may be a question.
      unless  asks(x) or sentence contains start @conjunctions? (@question_words | /welche.?/i | _ ("du" | "ihr"))
      unless  sentence contains ("grüße" | "grüßen" | "gruß" | start ("hallo" | "hi" | "hey" | "liebe") _{1,3} $)
      insert  "." after x
    examples:
      ich habe es zweimal versucht: ich habe es zweimal versucht.
    keeps: [Stadtrat beschließt neuen Haushalt, "- ich habe ein Kabel", kommst du morgen mit, ich warte auf den,
      ich warte auf einen, "ich komme, wenn", kann mir jemand helfen, wer hat das Kabel, welches Kabel passt hier,
      viele Grüße von Tom, hallo ihr beiden, hallo liebe Leute]

version: 2
language: fr

define: |
  define asks(x) =
    sentence contains start ("et" | "mais" | "alors" | "bonjour" | "salut")? ","? (
      "est-ce" ("que" | /qu['’].+/) | "qu'est-ce" ("que" | "qui") ("tu" | "vous" | "se" | "t'as") | "c'est quoi"
      | "pourquoi" subject
      | @question_words? /\p{L}+-(tu|t-il|t-elle|t-on)|(avez|êtes|pouvez|voulez|savez|pourriez|auriez|pensez)-vous/i)

rules:
  - id: punctuation-spacing
    about: >-
      Puts a space before "?", "!" and ";" and none before a comma or a full stop, and adds the
      space after them.
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      match   [kind=word|number] p:"?" & [space!=before]
      replace p with " ?"

      match   [kind=word|number] p:"!" & [space!=before]
      replace p with " !"

      match   [known=yes] p:";" & [space!=before, space=after] [known=yes]
      replace p with " ;"

      match   [kind=word|number] p:("," | ".") & [space=before]
      unless  p is [space!=after] and p precedes [kind=word|number] and not (p is "," and p precedes [kind=word])
      replace p with p

      match   /\p{L}{2,}/ p:"," & [space!=after] /\p{L}['’]?\p{L}+/ & ![known=no]
      replace p with p

      # Before lower case, the dot may be that of "étudiant.es".
      match   /\p{L}{2,}/ p:"." & [space!=after] /\p{Lu}['’]?\p{Ll}+/ & ![known=no]
      replace p with p
    guards: unless quoted(p) or p is ("?" | "!") and p precedes [space!=before, kind=word|number]
    examples:
      Il bloque ,puis , il repart .: Il bloque, puis, il repart.
      Il bloque,puis repart.Je pars; tu restes.: Il bloque, puis repart. Je pars ; tu restes.
      Tu viens? Super!: Tu viens ? Super !
    keeps: ['Tape "rouge,vert" ici.', "Tu viens ?", "Il fait 1 ,5 litre.", "Pose vrai?1 ici."]

  - id: repeated-punctuation
    about: Reduces a run of marks to one, and a run of dots to three. The rule above then spaces it.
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
      Pourquoi??? Enfin!! Bon.....: Pourquoi? Enfin! Bon...
    keeps: [Tape cd .. ici., La plage est 1..5 ici.]

  - id: question-mark
    about: Ends an unpunctuated direct question with a question mark.
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      match   x:[kind=word|number, in=paragraph, in!=lead_in|link|style|quotes] & !@interjections $
      where   asks(x) and not x precedes _ and words(sentence) <= 12 and not sentence contains /[,;.!?…–—-]+/
      # A second subject may start a statement that runs on.
      unless  sentence contains subject _+ /je|[jc]['’].+/
      insert  "?" after x
    examples:
      est-ce que tu viens: est-ce que tu viens?
    keeps: ["# Pourquoi ça bloque", Quelle journée, pourquoi tu pars je reste]

  - id: full-stop
    about: Ends a hasty statement with a full stop. Headlines, list items and signatures get none.
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      match   x:[kind=word, in=paragraph, in!=lead_in|link|style|quotes|brackets] & !/m+d+r+|p+t+d+r+|lol/i $
      where   noise >= hasty and not x precedes _ and words(sentence) >= 3
      # It was cut off.
      unless  x is (@determiners | @conjunctions | @prepositions | "je" | "cordialement")
      # French asks by intonation alone, so anything said to the reader may be a question.
      unless  sentence contains start @conjunctions?
                (@question_words & !"quand" | "tu" | "vous" | /t['’].+/i | "quelqu'un" | "ça va" | "ça te" | "ça vous")
      unless  sentence contains ("quoi" | "combien" | "comment" | "pourquoi" | @copulas ("où" | "qui") | @inversions
                | /.+-(tu|vous|il|elle|on|je|ce)/i) or x is ("où" | "qui" | "non") or x follows "ou"
      unless  sentence contains start ("bonjour" | "salut" | "coucou" | "cher" | "chère") _{1,3} $
      insert  "." after x
    examples:
      j'ai essayé deux fois: j'ai essayé deux fois.
    keeps: [Le conseil adopte le budget, "- j'ai un autre câble", tu viens ce soir, j'attends encore le, je viens mais,
      je pars avec, qui vient ce soir, t'as vu le match, il est où le câble, alors peux tu venir, alors vient-il demain,
      il habite où, il vient ou pas, salut les amis]

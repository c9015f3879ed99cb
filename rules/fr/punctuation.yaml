version: 1
language: fr

define: |
  define asks(x) =
    sentence contains start ("et" | "mais" | "alors" | "bonjour" | "salut")? ","? (
      "est-ce" ("que" | /qu['’].+/) | "qu'est-ce" ("que" | "qui" | /qu['’].+/) ("tu" | "vous" | "se" | "t'as" | "on")
        | "pourquoi" !"pas"
      | "c'est quoi"
        | @question_words?
             /\p{L}+-(tu|t-il|t-elle|t-on)|(avez|êtes|pouvez|voulez|savez|pourriez|auriez|pensez)-vous/)

rules:
  - id: punctuation-spacing
    about: >-
      Puts a space before "?", "!" and ";" and none before a comma or a full stop, and adds the
      space after them.
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      match   [kind=word|number] (q:"?" & [space!=before] | e:"!" & [space!=before] | both:"?!" & [space!=before]
               | s:";" & [space!=before, space=after]
              | p:("," | ".") & ([space=before] | [space!=after]))
      where   not p is _ or (p is [space=before] and (p is ([space=after] | ",") or p precedes $))
           or (p is [space!=after] and p follows [kind=word] & /.{2,}/
               and p precedes [kind=word] & ([known=yes] & /.{2,}/ | /.['’].+/))
      where   not s is _ or s precedes [kind=word] and s follows [known=yes]
      unless  quoted(p) or q precedes [space!=before] & ![kind=punct|emoji]
           or e precedes [space!=before] & ![kind=punct|emoji]
      replace q with " ?"
      replace e with " !"
      replace both with " ?!"
      replace s with " ;"
      replace p with p
    examples:
      Il bloque ,puis il repart .: Il bloque, puis il repart.
      Tu viens? Super!: Tu viens ? Super !
    keeps: ['Tape "rouge,vert" ici.', "Tu viens ?"]

  - id: repeated-punctuation
    about: Reduces a run of marks to one, and a run of dots to three. The rule above then spaces it.
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      match   [kind=word|number] (q:/[!?.]*\?[!?.]*/ & /.{2,}/ & !"?!" | e:/!{2,}/ | d:/\.\.|\.{4,}/ | c:("," ","+))
      where   not d follows ("cd" | "vers" | "avec") or d is [space!=before]
      replace q with "?"
      replace e with "!"
      replace d with "..."
      replace c with ","
    examples:
      Pourquoi??? Enfin!! Bon.....: Pourquoi? Enfin! Bon...

  - id: question-mark
    about: Ends an unpunctuated direct question with a question mark.
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      match   x:[kind=word|number] $
      where   asks(x) and not x precedes _ and words(sentence) <= 12 and not sentence contains (pause & !":" | /[.!?]+/)
      # A second subject may start a statement that runs on.
      where   not sentence contains (@subject_pronouns | /[jct]['’].+/) _+ ("je" | /[jc]['’].+/)
      where   x is [in=paragraph, in!=lead_in|link|style|quotes] & !/mdr|ptdr|lol/i
      insert  "?" after x
    examples:
      est-ce que tu viens: est-ce que tu viens?
    keeps: ["# Pourquoi ça bloque", Quelle journée]

  - id: full-stop
    about: Ends an informal statement with a full stop. Headlines, list items and signatures get none.
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      match   x:[kind=word] $
      where   not x precedes _ and x is [in=paragraph, in!=lead_in|link|style|quotes|brackets] and words(sentence) >= 3
          and informal(x)
      where   not x is (@determiners | @conjunctions | @prepositions | "je" | "cordialement" | /m+d+r+|p+t+d+r+|lol/i)
      # French asks by intonation alone, so anything said to the reader may be a question.
      unless  asks(x) or sentence contains start @conjunctions?
             (@question_words & !"quand" | "tu" | "vous" | /t['’].+/ | "quelqu'un" | "ça va" | "ça te" | "ça vous"
               | /.+-(tu|vous|il|elle|on|je|ce)/)
           or sentence contains ("quoi" $ | "où" $ | "qui" $ | "quand" $ | "comment" $ | "combien" | "ou pas" $
               | "à savoir" $ | @inversions | "non" $ | "c'est quoi" | "pourquoi" | "est-ce")
           or sentence contains ("c'est" | "c'était" | "est" | "es" | "t'es" | "a" | "as" | "t'as" | "fais" | "fait"
               | "veux" | "vas") ("quoi" | "où" | "qui" | "comment")
           or sentence contains start ("bonjour" | "salut" | "coucou" | "cher" | "chère") _{1,3} $
      insert  "." after x
    examples:
      j'ai essayé deux fois: j'ai essayé deux fois.
    keeps: [Le conseil adopte le budget, "- j'ai un autre câble", tu viens ce soir]

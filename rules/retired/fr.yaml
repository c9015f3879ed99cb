# Lists, definitions and settings of preedit 0.1.0 that no built-in rule uses any more.
# Only rule files of version 1 can name them. The lists are model-written.
version: 1
language: fr

lists:
  je_and_pronoun: {jme: je me, jte: je te, jle: je le, jla: je la}
  before_verb_a: [il, elle, on, y, qui, ça, ca, cela, en, nous, vous, lui, leur, les, qu'il, qu'elle, qu'on, s'il, n'y,
    n'en, l'on, m'en, t'en, tu]

define: |
  define informal(x) =
    sentence contains ("je" | "tu" | "moi" | "toi" | "me" | "te" | "mon" | "ma" | "mes" | "ça" | "mdr" | "lol"
        | /[jmt]['’].+|c['’]est/i) & [in!=quotes]
    or sentence contains start [case=lower, known=yes]
  define has = ("j'ai" | "t'as" | "tu as" | ("il" | "elle" | "on" | "qu'il" | "qu'elle" | "qu'on" | "ça")
      ("a" | "m'a" | "t'a" | "l'a" | "avait") | "nous avons" | "vous avez" | ("ils" | "elles") "ont" | "j'avais"
      | "j'aurais" | "je" ("l'ai" | "t'ai" | "n'ai"))
  define verb_after_ca = "va" | "ira" | "fait" | "fais" | "faisait" | "fera" | "me" | "te" | "se" | "ne" | "nous"
    | "vous" | "lui" | "y" | "sert" | "sera" | "serait" | "suffit" | "doit" | "devrait" | "peut" | "pourrait" | "veut"
    | "devient" | "dépend" | "arrive" | "existe" | "commence" | "vaut" | "ressemble" | "c'est" | /[mtsn]['’].+/

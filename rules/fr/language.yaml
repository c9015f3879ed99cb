# What the engine needs to know about French. All lists are model-written.
# An elided word is one token with the next: "j'ai", "qu'il", "l'école".
script: Latin
accented_letters: àâçéèêëîïôùûüÿœæ
full_stop: "."

# A full stop after one of these does not end a sentence.
abbreviations: >-
  m mr mm mme mmes mlle dr pr st ste cf ex p pp av apr bd env vol chap fig art éd réf tél vs janv févr
  avr juil sept oct nov déc max min hab approx
  c s j h l g n t v cuil cuill càs càc cs gr cl ml kg mg sec mn moy suppl cyl réf dép dept boul resp ind qq
  qqs tel temp vit cp compr gél ord hosp cpte éq équiv incl excl trim sem mens ann coll ibid op cit préc
  suiv chq gouv adj fév janv nb num no obs param config
# After one of these, it does so only before a capital.
final_abbreviations: etc cie

# A line that ends in one of these goes on in the next line.
unfinished: >-
  le la les un une des du de au aux à en dans sur sous avec sans pour par chez et ou mais que qui
  dont mon ma mes ton ta tes son sa ses notre votre leur ce cet cette ces je tu il ils on ne très

# Evidence that a text is French.
function_words: >-
  le la les un une des du de et est pas je tu il elle on nous vous ils elles ne que qui dans sur avec
  mais ce cette ça ca sont suis au aux mon ma mes ton ta tes son sa ses moi toi lui tout tous très
  trop bien merci oui non fait faire être etre comme quand même meme aussi rien ai as a à en se si qu
  ou où bon quoi pourquoi leur depuis avoir jamais pour plus par me te y va vais j c l d là peu
  jai cest jsuis mdr ptdr bcp pk pcq jsp tkt stp svp slt bjr

# These look like identifiers but are prose: a missing space after a full stop.
prose_shapes:
  - '[A-ZÉÀ]?[a-zà-ÿ]{3,}\.(?:Je|Tu|Il|Elle|On|Nous|Vous|Ils|Le|La|Les|Un|Une|Mais|Et|Donc|Merci|Ça|Ce|Si|Quand|Pourquoi|Mon|Ma|[JCL](?=[''’]))(?![\w(]|\.\w)'
  # A censored word.
  - '(?i:p\*tain|put\*in|pu\*\*in|p\*{4}n|m\*rde|m\*\*de|m\*{3}e|c\*n(?:ne|nard)?|ch\*er|b\*rdel)\b'

# The rules of each built-in profile. One that is not listed has those of the profile it extends.
profiles:
  standard: [chat-acronyms, chat-shortforms, letter-words, clipped-pronouns, missing-apostrophes,
    missing-accents, a-grave, small-accents, homophones, verb-endings, participle, infinitive,
    common-misspellings, hyphens, ordinals, elongation, spelling, uncensor, shouting,
    true-case, sentence-capital, punctuation-spacing, repeated-punctuation, question-mark, full-stop]
  simplify: [delete-lol, missing-ne]

# How carelessly a post is typed: the weights of its signs in a hundred words. Rules read it as `noise`.
noise:
  # So many careful words are added to each post, lest one sign in a short one decide.
  benefit_of_doubt: 10
  entries_of: {"@apostrophes": 3, common-misspellings: 2}
  # Words with another sense, such as "ds" and "mm", are no evidence for themselves.
  words:
    2: stp ca deja meme tres etre apres etait c'etait j'etais probleme y'a bah ouais
    3: lol mdr ptdr haha omg jpp tkt osef
    4: bcp pcq tjs tjrs tjr qqn qqch vrmt ajd slt bjr jsuis jvais jveux jpense jsais jcrois jme chui
  shapes:
    # No capital on a sentence. After a dot, only a pronoun shows that one begins.
    '^(?:RT )?\W*[a-zçé][a-zà-ÿ\x27’ ]|\w{3} ?[.?!] (?:je|tu|il|on|ça|[jc][\x27’]\w+)\b': 1
    # "!!", "..", and a space before a comma.
    '[!?]{2,}|(?<![./])\.\.(?![./])|\.{4,}| ,(?!\S)': 1
    # Each word of a shouted phrase.
    '\b[A-ZÀ-Ý]{2,}(?= [A-ZÀ-Ý\x27’]+ [A-ZÀ-Ý\x27’]{2,}\b)': 3
    # A stretched word, and "j'suis".
    '([a-vyzé])\1\1+|\b[jJ][\x27’][b-df-gj-np-tv]': 3

spelling:
  method: frequencies
  # How marked letters are typed without their marks, and by how many Zipf units the marked word
  # must then be commoner than the typed one.
  plain_spellings:
    - letters: {à: a, â: a, ç: c, é: e, è: e, ê: e, ë: e, î: i, ï: i, ô: o, ù: u, û: u, ü: u}
      lead: 0.8
  # What one of these makes of a word is right too: the present beside the participle, the simple
  # past beside the subjunctive, and the spellings of 1990.
  variants: {'(?<!it)é(?=s?$)': e, 'î': i, 'û': u}
  # After a word that matches the key, the candidates that match the value are preferred.
  fits:
    'je|j|tu|il|elle|on|ne|me|te|ça': '[^é]s?$(?<!és)(?<!ée)(?<!ées)'
    'ai|as|a|avons|avez|ont|avais|avait|suis|es|est|étais|était|été|être': 'é$'
  # How a word is parted. The value comes before the group `rest`.
  splits:
    "([cdjlmnst]|qu|jusqu|lorsqu|puisqu) (?P<rest>[aeiouyhàâéèêîôœ]\\w*)": "\\1'"
    "(c)['’](?P<rest>que|qui|soir|matin|truc|mec|moment|genre)": "\\1e "
    "([djmnst])['’](?P<rest>[b-df-gj-np-tvwxzç]\\w+)": "\\1e "
    "(qu)['’](?P<rest>[b-df-gj-np-tvwxzç]\\w+)": "\\1e "
    "(j)(?P<rest>[b-df-gj-np-tv]\\w{2,})": "\\1e "
    "([djl]|qu)(?P<rest>h?[aeiouéèê]\\w{3,})": "\\1'"
  # Real words and names that look like misspellings of commoner ones.
  meant: >-
    a ca la ou du traites aine aines barca coté reparties crédite décapite excites irrite irrites sollicite
    invites cites gravite gravites foret forets dela these tot jetait jetais jetaient
    jetions lavoir lavez lavant lavis lavait lavais lavaient lavons lavions laviez lassez louais
    lours laise lallemand delle darts deaux daille dallé dallée doutre danne lanne lalle quanti
    json jamis janne janna jelle levêque letendre louverture langlais davant
  # The marks between the parts of a word, each of which is restored on its own.
  joints: "'’-"
  # In Zipf units, but for the last three: the least length of a word with a slip, how many of its first
  # letters are trusted, and how many like letters in a row make it stretched.
  limits: {seen: 1.8, candidate: 2.8, lead_over_rival: 1.0, slip_candidate: 4.3, stretched_word: 3.0,
    stretch_lead: 0.5, longer_form: 1.3, split_word: 3.3, split_lead: 2.2, slip_length: 5, trusted_letters: 1,
    stretched_run: 3}

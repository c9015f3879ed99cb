version: 1
language: fr

lists:
  true_case:
    {france: France, belgique: Belgique, espagne: Espagne, italie: Italie, allemagne: Allemagne,
     angleterre: Angleterre, portugal: Portugal, europe: Europe, afrique: Afrique,
     amérique: Amérique, asie: Asie, algérie: Algérie, maroc: Maroc, tunisie: Tunisie,
     sénégal: Sénégal, canada: Canada, québec: Québec, japon: Japon, russie: Russie,
     turquie: Turquie, brésil: Brésil, bretagne: Bretagne, normandie: Normandie, alsace: Alsace,
     marseille: Marseille, lyon: Lyon, toulouse: Toulouse, nantes: Nantes, lille: Lille,
     strasbourg: Strasbourg, montpellier: Montpellier, grenoble: Grenoble, bruxelles: Bruxelles,
     genève: Genève, montréal: Montréal, londres: Londres, paris: Paris, noël: Noël,
     facebook: Facebook, twitter: Twitter, instagram: Instagram, snapchat: Snapchat,
     youtube: YouTube, whatsapp: WhatsApp, google: Google, netflix: Netflix, amazon: Amazon,
     microsoft: Microsoft, windows: Windows, linux: Linux, android: Android, samsung: Samsung,
     skype: Skype, iphone: iPhone, ipad: iPad, usb: USB, pc: PC, dvd: DVD, pdf: PDF, sms: SMS,
     gps: GPS, hdmi: HDMI, sncf: SNCF, ratp: RATP, tgv: TGV, rer: RER, psg: PSG, usa: USA,
     tf1: TF1, edf: EDF}
  small_words:
    [je, tu, il, elle, on, nous, vous, le, la, les, un, une, des, de, du, et, est, pas, que,
     qui, ça, mon, ma, mes, moi, toi, trop, mais, pour, c'est, j'ai, suis, à, en]
  stressed:
    [très, trop, jamais, toujours, rien, tout, tous, pas, vraiment, tellement, enfin, beaucoup,
     personne, aucun]
  lower_case_names: [git, make, nginx, systemd, sudo, apt, pip, curl, grep, ssh, bash, www]

rules:
  - id: shouting
    about: Puts shouted words in lower case, because engines take capitals for names.
    phenomenon: capitalisation
    rewrite: |
      define loud = ([case=upper, kind=word] | [text=À|A|Y]) & !"rt"
      match   run:(loud (loud | [kind=number] | ",")*)
      where   not run follows loud ","? and not run precedes loud
      where   (run contains loud _* loud and run contains @small_words and run contains /.{3,}/)
           or (run is @stressed ","? and not run follows [case=upper] and not run precedes [case=upper])
      unless  quoted(run) and sentence contains /.*\p{Ll}.*/
      replace run with lower(run)
    examples:
      JE NE COMPRENDS PAS: je ne comprends pas
      Il est TRÈS lent.: Il est très lent.
    keeps: [L'ONU et l'OTAN siègent., Je lis "LE FICHIER EST VIDE" en rouge.]

  - id: true-case
    about: Writes places, acronyms, firms and products in their true case.
    phenomenon: capitalisation
    stage: capitals
    rewrite: |
      match   w:@true_case & [case=lower]
      where   not quoted(w) and not w follows "."
      # "les paris sportifs", "je vais twitter"
      where   not w is "paris" or w follows ("à" | "a" | "sur" | "vers") and not w precedes ("sportifs" | "en ligne")
      where   not w is "twitter" or w follows ("sur" | "mon" | "ton" | "son" | "compte")
      replace w with @true_case[w]
    examples:
      Mon pc est resté en france.: Mon PC est resté en France.
    keeps: [Les paris sont ouverts.]

  - id: sentence-capital
    about: Starts a sentence with a capital.
    phenomenon: capitalisation
    stage: capitals
    rewrite: |
      match   start w:[case=lower, kind=word] & (/.{2,}/ | "à")
      where   w is ([known=yes] | /\p{L}+['’-].+/) & !@lower_case_names & !"rt"
      # After a name, only a word that cannot go on from it.
      where   not w follows [kind=mention] pause? or w follows "rt" _ ":"
           or w is ("je" | "tu" | "il" | "on" | "ça" | "oui" | "non" | "ouais" | "merci" | "ah" | "oh" | "bah" | "mais"
               | "moi" | "bonjour" | "salut" | "pourquoi" | "t'es" | "t'as" | /[jc]['’].+/)
      # It goes on from the text before, or is a fragment in a list or a table.
      unless  w is [in=continuation|cell] or (w is [in=item] and not sentence contains /[.!?]+/)
           or w follows ("..." | ".." | "…" | "-" | "," | "*" | "»") or w precedes ("=" | ")" | "*")
           or (w is [in=quotes|link] and words(sentence) <= 2)
           or not sentence contains [kind=word, in!=style]
           or (w is [in!=first] and w is /(dit|demanda|répondit|a)-.+/)
      replace w with capital(w)
    examples:
      ça ne marche pas. et après ?: Ça ne marche pas. Et après ?
    keeps: [nginx ne démarre pas., "...et puis plus rien."]

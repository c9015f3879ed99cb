version: 2
language: fr

lists:
  true_case:
    {france: France, belgique: Belgique, espagne: Espagne, italie: Italie, allemagne: Allemagne,
     angleterre: Angleterre, portugal: Portugal, europe: Europe, afrique: Afrique, amérique: Amérique,
     asie: Asie, algérie: Algérie, maroc: Maroc, tunisie: Tunisie, sénégal: Sénégal, canada: Canada,
     québec: Québec, japon: Japon, russie: Russie, turquie: Turquie, brésil: Brésil, bretagne: Bretagne,
     normandie: Normandie, alsace: Alsace, marseille: Marseille, lyon: Lyon, toulouse: Toulouse,
     nantes: Nantes, lille: Lille, strasbourg: Strasbourg, montpellier: Montpellier, grenoble: Grenoble,
     bruxelles: Bruxelles, genève: Genève, montréal: Montréal, londres: Londres, noël: Noël,
     facebook: Facebook, instagram: Instagram, snapchat: Snapchat, youtube: YouTube, whatsapp: WhatsApp,
     netflix: Netflix, amazon: Amazon, microsoft: Microsoft, windows: Windows, linux: Linux,
     android: Android, samsung: Samsung, iphone: iPhone, ipad: iPad, usb: USB, pc: PC, dvd: DVD, pdf: PDF,
     sms: SMS, gps: GPS, hdmi: HDMI, sncf: SNCF, ratp: RATP, tgv: TGV, rer: RER, psg: PSG, tf1: TF1,
     edf: EDF}
  # These are also common words: "les paris", "je vais twitter", "il usa".
  places_after_preposition: {paris: Paris, twitter: Twitter, usa: USA, google: Google, skype: Skype}
  # Any other word in capitals of up to three letters, or with no vowel, is taken for an acronym.
  short_words:
    [a, à, ah, ai, an, as, au, bu, ça, ca, ce, de, du, dû, eh, en, es, et, eu, il, je, la, là, le, lu, ma, me, ne, ni,
     oh, "on", ou, où, pu, sa, se, si, ta, te, tu, un, va, vu, "y", âge, aie, aïe, air, ami, ans, aux, bah, bas, ben,
     bon, but, car, cas, ces, cet, clé, des, dis, dit, dix, dos, dur, eau, est, été, eux, fais, feu, fil, fin, fou,
     ici, ils, jeu, les, lit, loi, lui, mai, mal, mec, mer, mes, met, mis, moi, mon, mot, nez, nom, non, nos, nul,
     ont, oui, par, pas, peu, pur, que, qui, roi, rue, sel, ses, six, son, sur, sûr, tes, toi, ton, top, tôt, une,
     vas, vie, vin, vos, vue, bcp, stp, svp, j'ai, j'en, j'y, c'est, n'est, s'est, n'ai, n'a, n'y, n'en, n'ont,
     m'a, m'en, m'ont, t'a, t'ai, t'as, t'es, l'a, l'ai, l'air, l'eau, l'été, l'an, l'ont, d'un, d'une, d'eau,
     s'il, s'ils, s'en]
  # Longer ones that could be read as words.
  acronyms:
    [adsl, ascii, bios, cnil, covid, cpam, ehpad, l'ehpad, fifa, hdmi, iban, insee, l'insee, jpeg,
     json, nasa, oled, otan, pacs, ratp, samu, sarl, sasu, sata, sepa, sicav, siret, smic, uefa, uefi,
     unesco, l'unesco, urssaf, l'urssaf, yaml]
  small_words:
    [je, tu, il, elle, nous, vous, le, la, les, un, une, des, de, du, et, est, pas, que, qui, ça, mon, ma,
     mes, moi, toi, trop, mais, pour, c'est, j'ai, suis, à, en, ne, au, dans, avec, ce, plus, très]
  stressed:
    [très, trop, jamais, toujours, rien, tout, tous, pas, vraiment, tellement, enfin, beaucoup, personne,
     aucun]
  lower_case_names: [git, make, nginx, systemd, sudo, apt, apt-get, pip, npm, docker, curl, grep, ssh, bash, www]

rules:
  - id: shouting
    about: Takes shouted words out of capitals, because engines take them for names. Acronyms stay.
    phenomenon: capitalisation
    rewrite: |
      define loud = ([case=upper, kind=word] | [text=À|A|Y]) & !@acronyms & (@short_words | /\p{L}*QU['’]\p{L}+/
        | /(\p{L}+['’])?(?=.*[AEIOUYÀ-Ý])[\p{L}-]{4,}/ & !(/.{4}/ & [known=no]) & !/[LD]['’].{4}/)
      define capitals = [case=upper] | [text=À|A|Y] | [kind=number] | ","
      define small = @small_words & [case=upper]
      define shouted(x) = x contains small and (x is _ _+ or x follows [case=upper] or x precedes [case=upper])
        or x follows small capitals* or x precedes capitals* small or x is @stressed

      match   start run:loud+
      where   shouted(run)
      replace run with capital(lower(run))

      match   run:loud+
      where   shouted(run)
      replace run with lower(run)
    guards: unless quoted(run) and sentence contains /.*\p{Ll}.*/
    examples:
      JE NE COMPRENDS PAS: Je ne comprends pas
      MON SSD A LÂCHÉ DEPUIS 2 JOURS, HÉLAS: Mon SSD a lâché depuis 2 jours, hélas
      AIDEZ-MOI, L'URSSAF ET LA CAF: Aidez-moi, L'URSSAF et la CAF
      MON PC: Mon PC
      QUELQU'UN A UN AVIS: Quelqu'un a un avis
      Bon, ÇA SUFFIT.: Bon, ça suffit.
      Le PC EST mort.: Le PC est mort.
      Il est TRÈS lent.: Il est très lent.
    keeps: [L'ONU et l'OTAN siègent., Je lis "LE FICHIER EST VIDE" en rouge., RENAULT en vend.]

  - id: true-case
    about: Writes places, acronyms, firms and products in their true case.
    phenomenon: capitalisation
    stage: capitals
    rewrite: |
      match   w:@true_case & [case=lower]
      replace w with @true_case[w]

      match   ("à" | "sur" | "vers") w:@places_after_preposition & [case=lower]
      replace w with @places_after_preposition[w]
    guards: unless quoted(w)
    examples:
      Mon pc est resté à paris.: Mon PC est resté à Paris.
    keeps: [Les paris sont ouverts., Choisis "usb" ici.]

  - id: sentence-capital
    about: Starts a sentence with a capital.
    phenomenon: capitalisation
    stage: capitals
    rewrite: |
      match   start w:[case=lower, kind=word] & ![known=no] & /à|\p{L}[\p{L}'’-]+/ & !@lower_case_names & !"rt"
      # In careful text, lower case follows an abbreviation's dot or a quotation.
      where   w is [in=first] or noise >= hasty
      # After a name, only a word that cannot go on from it.
      where   not w follows [kind=mention] pause? or w follows "rt" _ ":"
           or w is (subject | @interjections | "merci" | "mais" | "moi" | "bonjour" | "salut" | "pourquoi")
      # It goes on from the text before, or is a fragment.
      unless  w is [in=continuation|cell] or w follows /\.{2,}|[…,*»-]/
           or w is [in=item|quotes|link|style] and not sentence contains /[.!?]+/
      replace w with capital(w)
    examples:
      ça ne marche pas. et après ?: Ça ne marche pas. Et après ?
      à demain.: À demain.
      "@tom je viens.": "@tom Je viens."
      "@tom ouais, demain.": "@tom Ouais, demain."
      "RT @tom: demain il pleut.": "RT @tom: Demain il pleut."
    keeps: [nginx ne démarre pas., "...et puis plus rien.", "@tom est parti.", Il faut une autoris. écrite du maire.,
      "- pommes rouges", "| A |\n|---|\n| il pleut |"]

version: 2
language: de

lists:
  # Verbs of thinking and judgements, which a clause with "dass" follows.
  reporting:
    [glaube, glaub, denke, denk, dachte, hoffe, hoff, hoffen, weiß, weiss, wusste, finde, find, merke, schade,
     schön, gut, toll, sorry, danke, kann sein, tut mir leid]
  uncensored:
    {sch*iße: scheiße, sch**ße: scheiße, sch***e: scheiße, schei*e: scheiße, sche*ße: scheiße,
     schei**e: scheiße, sch*iß: scheiß, sch**ß: scheiß, a*sch: Arsch, ar*ch: Arsch, a*schloch: Arschloch,
     a****loch: Arschloch, f*ck: fuck, f**k: fuck, verd*mmt: verdammt}

rules:
  - id: common-misspellings
    about: Corrects misspellings that many writers make.
    phenomenon: spelling
    swap:
      {vieleicht: vielleicht, villeicht: vielleicht, vielleich: vielleicht, veilleicht: vielleicht,
       vielelicht: vielleicht, eigendlich: eigentlich, eigentlch: eigentlich, eigentich: eigentlich,
       eigntlich: eigentlich, nähmlich: nämlich, warscheinlich: wahrscheinlich,
       wahrscheinlig: wahrscheinlich, standart: Standard, standarts: Standards, wiederrum: wiederum,
       wiederspruch: Widerspruch, wiedersprechen: widersprechen, wiederstand: Widerstand,
       wiederlich: widerlich, wiederspiegeln: widerspiegeln, endgültich: endgültig, entgültig: endgültig,
       entlich: endlich, hoffendlich: hoffentlich, wesendlich: wesentlich, ordendlich: ordentlich,
       gelegendlich: gelegentlich, tolleranz: Toleranz, addresse: Adresse, agressiv: aggressiv,
       aggresiv: aggressiv, interresant: interessant, interressant: interessant, intressant: interessant,
       interesant: interessant, interresse: Interesse, intresse: Interesse, interrese: Interesse,
       interresiert: interessiert, interressiert: interessiert, intressiert: interessiert,
       interesiert: interessiert, intressieren: interessieren, interresieren: interessieren,
       rythmus: Rhythmus, rhytmus: Rhythmus, maschiene: Maschine, maschienen: Maschinen,
       reperatur: Reparatur, reperieren: reparieren, seperat: separat, orginal: original, packete: Pakete,
       rückrad: Rückgrat, rückgrad: Rückgrat, vorraus: voraus, vorraussetzung: Voraussetzung,
       vorraussichtlich: voraussichtlich, herraus: heraus, herrausforderung: Herausforderung,
       zumindestens: zumindest, einzigste: einzige, einzigster: einziger, einzigstes: einziges,
       ziehmlich: ziemlich, wiedermal: wieder mal, spühlen: spülen, spühren: spüren, garnich: gar nicht,
       warumm: warum, dannach: danach, dennen: denen, darrauf: darauf, drann: dran, meißt: meist,
       meisst: meist, meißtens: meistens, meisstens: meistens, bestimt: bestimmt, komt: kommt,
       kanst: kannst, wilst: willst, hällt: hält, hälst: hältst, läd: lädt, nimt: nimmt, giebt: gibt,
       gieb: gib, nummerisch: numerisch, sympatisch: sympathisch, symphatisch: sympathisch,
       authorisiert: autorisiert, gallerie: Galerie, terasse: Terrasse, karrussell: Karussell,
       karussel: Karussell, skiifahren: Skifahren, weinachten: Weihnachten, entschuldigund: Entschuldigung,
       proffesionell: professionell, professionel: professionell, paralell: parallel, parralel: parallel,
       funktionirt: funktioniert, funzt: funktioniert, email adresse: E-Mail-Adresse, ncihts: nichts,
       nihcts: nichts, nihct: nicht, nicth: nicht, cih: ich, udn: und, sidn: sind, acuh: auch, auhc: auch,
       shcon: schon, schno: schon, imemr: immer, immmer: immer, jetztz: jetzt, ejtzt: jetzt, kiene: keine,
       eien: eine, odre: oder, nohc: noch, ncoh: noch, mcih: mich, dcih: dich, scih: sich}
    guards: unless mentioned(w) or acronym_like(w)
    examples:
      Das ist warscheinlich der Standart.: Das ist wahrscheinlich der Standard.
    keeps: [Er schreibt "Standart" oft., Der Sender heißt UDN.]

  - id: word-boundaries
    about: Parts words that are written apart, and joins those that are one.
    phenomenon: spelling
    swap:
      {garnicht: gar nicht, garnichts: gar nichts, garnix: gar nichts, garkein: gar kein,
       garkeine: gar keine, garkeinen: gar keinen, vorallem: vor allem, aufjedenfall: auf jeden Fall,
       aufjeden fall: auf jeden Fall, auf jedenfall: auf jeden Fall, aufkeinenfall: auf keinen Fall,
       auf keinenfall: auf keinen Fall, nurnoch: nur noch, immernoch: immer noch, auchnoch: auch noch,
       nichtmehr: nicht mehr, nichtsmehr: nichts mehr, nichtmal: nicht mal, nochnicht: noch nicht,
       schonwieder: schon wieder, malwieder: mal wieder, immerwieder: immer wieder, aufeinmal: auf einmal,
       jedesmal: jedes Mal, zuviel: zu viel, zuviele: zu viele, zuwenig: zu wenig, wieviel: wie viel,
       wieviele: wie viele, zuende: zu Ende, zumbeispiel: zum Beispiel, zumglück: zum Glück,
       desweiteren: des Weiteren, naja: na ja, achso: ach so, achja: ach ja, ohja: oh ja, ohman: oh Mann,
       ohmann: oh Mann, nagut: na gut, naklar: na klar, einbisschen: ein bisschen, einpaar: ein paar,
       heutemorgen: heute Morgen, heuteabend: heute Abend, heutemittag: heute Mittag, gutenacht: gute Nacht,
       gutenmorgen: guten Morgen, irgend wie: irgendwie, irgend wann: irgendwann, irgend wo: irgendwo,
       irgend etwas: irgendetwas, irgend jemand: irgendjemand, ubahn: U-Bahn, sbahn: S-Bahn,
       tshirt: T-Shirt}
    guards: unless mentioned(w)
    examples:
      Das geht garnicht, vorallem heute.: Das geht gar nicht, vor allem heute.
    keeps: [Er schreibt "garnicht" oft.]

  - id: umlauts
    about: Restores umlauts that were typed as "ae" or left out, where the word is then far commoner.
    phenomenon: spelling
    rewrite: |
      match   w:/\p{L}\p{Ll}{2,}(-\p{Ll}+)*/ & ([known=no] | /(?=.*-).*[aou]e.*/)
      # A surname keeps its spelling after a title or a first name.
      unless  w is [case=title] and w follows (/herrn?|frau|familie|firma|dr|prof/i "."? | _ [case=title] & !/.*e[nrs]?/)
      # A careful writer who has umlauts means a name without one, unless an article or an adjective leads it.
      where   w is [case=lower] or noise >= hasty or not sentence contains /.*[äöü].*/i
           or w follows (@determiners | @articles | /.*[äöü].*e[nrsm]?/i)
      unless  w is [in=link] or mentioned(w) or foreign(w)
      replace w with correction(w)
    examples:
      Schoene Gruesse aus Muenchen fur euch.: Schöne Grüße aus München für euch.
      Die Tür ist gruen-blau.: Die Tür ist grün-blau.
      Für die Tuer und ein Stueck Holz.: Für die Tür und ein Stück Holz.
      für mich Kaese: für mich Käse
    keeps: [Das neue Abenteuer ist aktuell., Herr Koenig kommt., Frag Dr. Koenig., Das sagt Anna Koenig.,
      Das hört Koenig gern., Er schreibt "fuer" oft., Es heißt the fur trade., "[fuer](https://example.org)"]

  - id: elongation
    about: Shortens stretched words.
    phenomenon: elongation
    rewrite: |
      # A triple at the start is a size or an acronym: XXXL, PPPoE.
      match   w:/(?!(.)\1\1)\p{L}*(\p{L})\2\2\p{L}*/i
      # Most words of two sounds are cries, which have no fixed length.
      unless  w is /(.)\1*(.)\2*|(h+[aei]+)+h*|[eä]+h+m+|p+s+t+|[xvi]+/i & !/s+o+|j+a+|d+[au]+|z+u+|n+[eö]+/i
      unless  mentioned(w)
      replace w with unstretched(w)
    examples:
      Das ist sooooo schööön, dankeee.: Das ist so schön, danke.
    keeps: [Die Schifffahrt ruht., Wooooo!,
      Ich trage xxxl., Er schreibt "sooo" oft.]

  - id: spelling
    about: In a hasty post, corrects an unseen word in which two letters of a common one are swapped or doubled.
    phenomenon: spelling
    rewrite: |
      match   w:[known=no, case=lower, in!=link|quotes] & /\p{Ll}{5,}/ & !/.*(.)\1\1.*/
      where   noise >= hasty and not foreign(w)
      replace w with guess(w)
    examples:
      ich habe das nicht verstnaden: ich habe das nicht verstanden
    keeps: [Die Variable heißt verstnaden.]

  - id: das-dass
    about: Writes "dass" before a clause, where no noun comes before to which "das" could refer.
    phenomenon: grammar
    rewrite: |
      match   start @conjunctions? ("ich" | "wir")? @reporting @particles? ","? w:[text=das] s:@subject_pronouns & !"ihr" _
      # With its verb in second place, a new sentence begins.
      unless  s precedes @auxiliaries [kind=word]
      replace w with "dass"
    examples:
      Ich hoffe das du kommst.: Ich hoffe dass du kommst.
    keeps: ["Das Wissen, das ich habe, reicht.", "Ich habe das Lied gehört, das du magst.", ich weiß das ich bin ja da]

  - id: seit-seid
    about: Tells "seit" (since) from "seid" (you are).
    phenomenon: grammar
    cases:
      - word: seid
        to: seit
        where: w precedes ("wann" | "gestern" | "langem" | "kurzem" | _? ("jahren" | "monaten" | "wochen" | "tagen"))
        unless: sentence contains "ihr" or w precedes @prepositions
        example: {Es hängt seid gestern oder seid 3 Tagen.: Es hängt seit gestern oder seit 3 Tagen.}
        keeps: [Ihr seid gestern gekommen., Seid in Wochen wie dieser wachsam., Seid leise.]
      - word: seit
        to: seid
        where: w follows start "ihr" and w precedes ("die" | "ja" | "doch" | "echt" | "alle" | "super" | "toll")
        example: {Ihr seit echt toll.: Ihr seid echt toll.}
        keeps: [Ihr seit Mai krankes Kind schläft.]

  - id: uncensor
    about: Spells out profanity that the author censored. Runs only where a profile's guidelines ask.
    phenomenon: censored-profanity
    rewrite: |
      match   w:@uncensored
      replace w with @uncensored[w]
    examples:
      Das ist sch*iße.: Das ist scheiße.

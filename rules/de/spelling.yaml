version: 1
language: de

lists:
  # A clause with "dass" follows these. After a noun, "das" is a relative pronoun.
  reporting:
    [glaube, glaub, glaubt, glauben, denke, denk, denkt, denken, dachte, hoffe, hoff, hofft,
     hoffen, weiß, weiss, wissen, wusste, finde, find, meine, meinte, sage, sagt, sagte, sagen,
     gesagt, gehört, gedacht, gemerkt, merke, heißt, heisst, schade, schön, gut, toll, klar,
     sicher, froh, sorry, danke, wichtig, möglich, kann sein, leid, so, ohne]
  uncensored:
    {sch*iße: scheiße, sch**ße: scheiße, sch***e: scheiße, schei*e: scheiße, sche*ße: scheiße,
     schei**e: scheiße, sch*iß: scheiß, sch**ß: scheiß, a*sch: Arsch, ar*ch: Arsch,
     a*schloch: Arschloch, a****loch: Arschloch, f*ck: fuck, f**k: fuck, fck: fuck,
     verd*mmt: verdammt}

define: |
  define word = /\p{L}\p{Ll}{2,}(-\p{Ll}+)*/
  # "Herr Moeller", "Anna Baer": a surname keeps its spelling.
  define may_be_name(w) =
    w is [case=title] and not w follows start
    and (w follows ("herr" | "herrn" | "frau" | "familie" | "firma" | "dr" "."? | "prof" "."?)
         or (w follows [case=title] and not w follows (start [case=title] | @determiners | /.*(e|en|er|es)/))
         or sentence contains /.*[äöüÄÖÜ].*/ and not sentence contains [known=no, case=lower] and not informal(w))

rules:
  - id: common-misspellings
    about: Corrects misspellings that many writers make.
    phenomenon: spelling
    swap:
      {vieleicht: vielleicht, villeicht: vielleicht, vielleich: vielleicht,
       veilleicht: vielleicht, vielelicht: vielleicht, eigendlich: eigentlich,
       eigentlch: eigentlich, eigentich: eigentlich, eigntlich: eigentlich, nähmlich: nämlich,
       warscheinlich: wahrscheinlich, wahrscheinlig: wahrscheinlich, standart: Standard,
       standarts: Standards, wiederrum: wiederum, wiederspruch: Widerspruch,
       wiedersprechen: widersprechen, wiederstand: Widerstand, wiederlich: widerlich,
       wiederspiegeln: widerspiegeln, endgültich: endgültig, entgültig: endgültig,
       entlich: endlich, hoffendlich: hoffentlich, wesendlich: wesentlich,
       ordendlich: ordentlich, gelegendlich: gelegentlich, tolleranz: Toleranz,
       addresse: Adresse, agressiv: aggressiv, aggresiv: aggressiv, interresant: interessant,
       interressant: interessant, intressant: interessant, interesant: interessant,
       interresse: Interesse, intresse: Interesse, interrese: Interesse,
       interresiert: interessiert, interressiert: interessiert, intressiert: interessiert,
       interesiert: interessiert, intressieren: interessieren, interresieren: interessieren,
       rythmus: Rhythmus, rhytmus: Rhythmus, maschiene: Maschine, maschienen: Maschinen,
       reperatur: Reparatur, reperieren: reparieren, seperat: separat, orginal: original,
       packet: Paket, packete: Pakete, rückrad: Rückgrat, rückgrad: Rückgrat, vorraus: voraus,
       vorraussetzung: Voraussetzung, vorraussichtlich: voraussichtlich, herraus: heraus,
       herrausforderung: Herausforderung, zumindestens: zumindest, einzigste: einzige,
       einzigster: einziger, einzigstes: einziges, ziehmlich: ziemlich, wiedermal: wieder mal,
       spühlen: spülen, spühren: spüren, garnich: gar nicht, wiso: wieso, warumm: warum,
       dannach: danach, dennen: denen, darrauf: darauf, drann: dran, sonnst: sonst,
       meißt: meist, meisst: meist, meißtens: meistens, meisstens: meistens, weist du: weißt du,
       heist: heißt, bestimt: bestimmt, komt: kommt, kanst: kannst, wilst: willst, hällt: hält,
       hälst: hältst, läd: lädt, nimt: nimmt, giebt: gibt, gieb: gib, nummerisch: numerisch,
       sympatisch: sympathisch, symphatisch: sympathisch, authorisiert: autorisiert,
       gallerie: Galerie, terasse: Terrasse, karrussell: Karussell, karussel: Karussell,
       skiifahren: Skifahren, weinachten: Weihnachten, entschuldigund: Entschuldigung,
       proffesionell: professionell, professionel: professionell, paralell: parallel,
       parralel: parallel, funktionirt: funktioniert, funzt: funktioniert,
       email adresse: E-Mail-Adresse, ncihts: nichts, nihcts: nichts, nihct: nicht,
       nicth: nicht, cih: ich, ihc: ich, udn: und, sidn: sind, acuh: auch, auhc: auch,
       shcon: schon, schno: schon, imemr: immer, immmer: immer, jetztz: jetzt, ejtzt: jetzt,
       kiene: keine, kien: kein, eien: eine, mti: mit, dsa: das, abre: aber, odre: oder,
       nohc: noch, ncoh: noch, mcih: mich, dcih: dich, scih: sich}
    guards: |
      where not mentioned(w) and not acronym_like(w) and (plain(w) or w is /.{7,}/ _*)
      where not w is "weist du" or not w precedes _* ("hin" | "nach" | "zu" | "ab" | "zurück")
      where not w is ("packet" | "kien") or not w precedes ("loss" | "filter" | "tracer" | [case=title])
    examples:
      Das ist warscheinlich der Standart.: Das ist wahrscheinlich der Standard.

  - id: word-boundaries
    about: Parts words that are written apart, and joins those that are one.
    phenomenon: spelling
    swap:
      {garnicht: gar nicht, garnichts: gar nichts, garnix: gar nichts, garkein: gar kein,
       garkeine: gar keine, garkeinen: gar keinen, vorallem: vor allem,
       aufjedenfall: auf jeden Fall, aufjeden fall: auf jeden Fall,
       auf jedenfall: auf jeden Fall, aufkeinenfall: auf keinen Fall,
       auf keinenfall: auf keinen Fall, nurnoch: nur noch, immernoch: immer noch,
       auchnoch: auch noch, nichtmehr: nicht mehr, nichtsmehr: nichts mehr, nichtmal: nicht mal,
       nochnicht: noch nicht, schonwieder: schon wieder, malwieder: mal wieder,
       immerwieder: immer wieder, aufeinmal: auf einmal, jedesmal: jedes Mal, zuviel: zu viel,
       zuviele: zu viele, zuwenig: zu wenig, wieviel: wie viel, wieviele: wie viele,
       zuende: zu Ende, zumbeispiel: zum Beispiel, zumglück: zum Glück,
       desweiteren: des Weiteren, naja: na ja, achso: ach so, achja: ach ja, ohja: oh ja,
       ohman: oh Mann, ohmann: oh Mann, nagut: na gut, naklar: na klar,
       einbisschen: ein bisschen, einpaar: ein paar, heutemorgen: heute Morgen,
       heuteabend: heute Abend, heutemittag: heute Mittag, gutenacht: gute Nacht,
       gutenmorgen: guten Morgen, irgend wie: irgendwie, irgend wann: irgendwann,
       irgend wo: irgendwo, irgend etwas: irgendetwas, irgend jemand: irgendjemand,
       ubahn: U-Bahn, sbahn: S-Bahn, tshirt: T-Shirt}
    guards: |
      where not mentioned(w)
    examples:
      Das geht garnicht, vorallem heute.: Das geht gar nicht, vor allem heute.

  - id: umlauts
    about: Restores umlauts that were typed as "ae" or left out, where the word is then far commoner.
    phenomenon: spelling
    rewrite: |
      match   w:word & ([known=no] | /.*[aou]e.*-.*|.*-.*[aou]e.*/)
      where   w is /.*[aou].*/i
      unless  mentioned(w) or may_be_name(w) or w is [in=link]
      replace w with correction(w)
    examples:
      Schoene Gruesse aus Muenchen fur euch.: Schöne Grüße aus München für euch.
    keeps: [Das neue Abenteuer ist aktuell., Frag Herrn Koenig., Ich bin schon da.]

  - id: elongation
    about: Shortens stretched words.
    phenomenon: elongation
    rewrite: |
      match   w:/\p{L}*(\p{L})\1\1\p{L}*/i
      # An interjection has no fixed length, and a compound may have three letters in a row.
      unless  w is /a+h+|o+h+|u+h+|a+w+|[eä]+h+m*|h+m+|m+h+|m+|o+|a+u+|i+h+|p+s+t+|b+r+|g+r+|p+f+|w+|x+|i+|(h+[aei]+)+h*|\p{L}{2,}[aeiouäöü]([flmnprst])\1\1[aeiouäöülr]\p{L}{2,}/i
      unless  mentioned(w) or (w is /.{1,4}/ and acronym_like(w))
      replace w with unstretched(w)
    examples:
      Das ist sooooo schööön, dankeee.: Das ist so schön, danke.
    keeps: [Die Schifffahrt ruht., Ahhh ja., Er schreibt "sooo" oft.]

  - id: spelling
    about: Corrects an unseen word in which two letters of a common one are swapped or doubled.
    phenomenon: spelling
    rewrite: |
      match   w:[known=no, case=lower] & /\p{Ll}{5,}/ & !/.*(.)\1\1.*/
      where   informal(w) and not mentioned(w) and not w is [in=link]
      replace w with guess(w)
    examples:
      Ich habe das nicht verstnaden.: Ich habe das nicht verstanden.

  - id: das-dass
    about: Writes "dass" where a clause follows a verb of saying or a judgement.
    phenomenon: grammar
    rewrite: |
      match   @reporting ","? w:[text=das] ("ich" | "du" | "er" | "wir" | "man" | "es") [kind=word]
      # "ein Buch, so gut das es ..." is rare, but "das Wissen, das ich habe" is not.
      unless  w follows (@articles | @determiners | "alles") _{1,2} ","?
          and w follows ("wissen" | "denken" | "glauben" | "leid" | "gut") ","?
      replace w with "dass"
    examples:
      Ich hoffe das du kommst.: Ich hoffe dass du kommst.
    keeps: ["Das Wissen, das ich habe, reicht.", "Das Buch, das ich lese, ist gut."]

  - id: seit-seid
    about: Tells "seit" (since) from "seid" (you are).
    phenomenon: grammar
    rewrite: |
      match   since:"seid" ("wann" | "gestern" | "langem" | "kurzem" | "jahren" | "monaten" | "wochen" | "tagen"
               | "stunden" | [kind=number] ("jahren" | "monaten" | "wochen" | "tagen" | "stunden"))
            | start "ihr" are:"seit" ("so" | "die" | "ja" | "doch" | "echt" | "alle" | "nicht" | "super" | "toll")
      where   not since follows "ihr"
      replace since with "seit"
      replace are with "seid"
    examples:
      Das geht seid gestern nicht.: Das geht seit gestern nicht.
      Ihr seit echt toll.: Ihr seid echt toll.
    keeps: [Ihr seid gestern gekommen.]

  - id: uncensor
    about: Spells out profanity that the author censored. Runs only where a profile's guidelines ask.
    phenomenon: censored-profanity
    rewrite: |
      match   w:@uncensored
      where   not acronym_like(w)
      replace w with @uncensored[w]
    examples:
      Das ist sch*iße.: Das ist scheiße.

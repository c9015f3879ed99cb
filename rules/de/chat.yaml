version: 2
language: de

lists:
  shortforms:
    {vllt: vielleicht, vlt: vielleicht, vll: vielleicht, vllcht: vielleicht, vllei: vielleicht,
     eigtl: eigentlich, eigl: eigentlich, eig: eigentlich, eigtlich: eigentlich, iwie: irgendwie,
     irgendwi: irgendwie, irgwie: irgendwie, i-wie: irgendwie, irwie: irgendwie, iwas: irgendwas,
     i-was: irgendwas, irgwas: irgendwas, iwann: irgendwann, i-wann: irgendwann, iwer: irgendwer,
     iwelche: irgendwelche, iwelchen: irgendwelchen, iein: irgendein, jz: jetzt, jzt: jetzt, jtz: jetzt,
     jez: jetzt, jezt: jetzt, jetz: jetzt, wahrsch: wahrscheinlich, wahrschl: wahrscheinlich,
     wrsl: wahrscheinlich, vermtl: vermutlich, wirkl: wirklich, natürl: natürlich, natürli: natürlich,
     ziemi: ziemlich, jmd: jemand, jmdm: jemandem, jmdn: jemanden, sry: sorry, sorri: sorry, sowwy: sorry,
     thx: danke, thnx: danke, dankö: danke, dankee: danke, pls: bitte, büdde: bitte, bidde: bitte,
     gn8: gute Nacht, gute n8: gute Nacht, 8ung: Achtung, bissl: bisschen, bissel: bisschen,
     bisserl: bisschen, bisl: bisschen, bischen: bisschen, bissi: bisschen, trzd: trotzdem, trzdm: trotzdem,
     zsm: zusammen, schonma: schon mal, nochma: noch mal, erstma: erst mal, hausis: Hausaufgaben,
     geb-tag: Geburtstag, gebtag: Geburtstag, burzeltag: Geburtstag, schoki: Schokolade, tzd: trotzdem}
  # With their full stops, these are standard.
  undotted:
    {evtl: eventuell, ggf: gegebenenfalls, bspw: beispielsweise, bzgl: bezüglich, zb: zum Beispiel,
     zB: zum Beispiel, ggü: gegenüber, insb: insbesondere, zzt: zurzeit}
  amounts:
    [null, zwei, drei, vier, fünf, sechs, acht, neun, zehn, elf, zwölf, fünfzehn, zwanzig, dreißig, vierzig, fünfzig,
     sechzig, siebzig, achtzig, neunzig, hundert, tausend, paar, viel, wieviel, minus, plus]
  # No article stands before these.
  not_nouns:
    [ich, du, er, sie, es, wir, ihr, man, der, die, das, den, dem, ein, eine, einen, ne, nee, nicht, nichts,
     nie, aber, und, oder, doch, noch, schon, leider, danke, sorry, lass, ist, is, war, bin, hab, habe, hat,
     kann, mir, mich, dir, dich, da, dann, so, auch, nur, echt, eigentlich, wirklich, sicher, wenn, weil,
     was, wie, im, in, mit, bei, auf, für, von, zu, alles, mal, jetzt, heute, kein, keine, geht, stimmt, ja,
     klar, natürlich, eher, lieber, bitte, quatsch, mehr, nein, doch nicht]
  # Stems that are nothing but verbs. Most are also commands.
  first_person:
    {änder: ändere, bastel: bastle, beeil: beeile, befürcht: befürchte, behaupt: behaupte, bekomm: bekomme,
     benutz: benutze, bereu: bereue, bestell: bestelle, bezahl: bezahle, bezweifel: bezweifle,
     bleib: bleibe, brauch: brauche, bring: bringe, chill: chille, denk: denke, drück: drücke,
     dusch: dusche, entschuldig: entschuldige, erinner: erinnere, erklär: erkläre, erwart: erwarte,
     erzähl: erzähle, fahr: fahre, find: finde, flieg: fliege, frag: frage, freu: freue, frier: friere,
     fühl: fühle, fürcht: fürchte, geh: gehe, genieß: genieße, geniess: geniesse, glaub: glaube,
     gönn: gönne, grüß: grüße, guck: gucke, häng: hänge, heul: heule, hoff: hoffe, hol: hole, hör: höre,
     kapier: kapiere, kenn: kenne, klär: kläre, komm: komme, kümmer: kümmere, lach: lache, lad: lade,
     lass: lasse, leb: lebe, leg: lege, leih: leihe, lern: lerne, lieg: liege, mach: mache, meld: melde,
     merk: merke, nenn: nenne, nutz: nutze, penn: penne, probier: probiere, raff: raffe, räum: räume,
     red: rede, renn: renne, sag: sage, schaff: schaffe, schäm: schäme, schätz: schätze, schau: schaue,
     schenk: schenke, schließ: schließe, schliess: schliesse, schmeiß: schmeiße, schmeiss: schmeisse,
     schreib: schreibe, schwör: schwöre, setz: setze, sing: singe, spar: spare, spür: spüre, steh: stehe,
     steig: steige, stell: stelle, stimm: stimme, studier: studiere, such: suche, trag: trage, trau: traue,
     träum: träume, trink: trinke, überleg: überlege, umarm: umarme, verbring: verbringe, verdien: verdiene,
     verlier: verliere, vermiss: vermisse, vermut: vermute, verpass: verpasse, versteh: verstehe,
     vertrau: vertraue, wasch: wasche, wohn: wohne, wünsch: wünsche, zeig: zeige, zieh: ziehe, zock: zocke,
     wollt: wollte, sollt: sollte, konnt: konnte, könnt: könnte, musst: musste, müsst: müsste,
     dürft: dürfte, durft: durfte, möcht: möchte, dacht: dachte, wusst: wusste, wüsst: wüsste, hatt: hatte,
     les: lese, geb: gebe, ess: esse}
  # These are also nouns or adjectives.
  first_person_or_noun:
    {ärger: ärgere, antwort: antworte, arbeit: arbeite, bau: baue, beginn: beginne, besuch: besuche,
     dank: danke, dreh: drehe, fang: fange, feier: feiere, gehör: gehöre, gewinn: gewinne, hass: hasse,
     heiß: heiße, heiss: heisse, kauf: kaufe, koch: koche, krieg: kriege, lauf: laufe, lieb: liebe,
     nerv: nerve, pack: packe, pass: passe, putz: putze, rauch: rauche, ruf: rufe, schick: schicke,
     schlaf: schlafe, schlag: schlage, schrei: schreie, sitz: sitze, spiel: spiele, tanz: tanze,
     tipp: tippe, versuch: versuche, verzicht: verzichte, wechsel: wechsle, wett: wette, wunder: wundere,
     zahl: zahle, treff: treffe}
  # These are no commands: those are "sieh", "nimm", "hilf".
  never_commands:
    {hab: habe, wär: wäre, würd: würde, hätt: hätte, werd: werde, seh: sehe, nehm: nehme, vergess: vergesse,
     sprech: spreche, helf: helfe, empfehl: empfehle, versprech: verspreche, käm: käme, gäb: gäbe,
     bräucht: bräuchte, fänd: fände, hät: hätte, waer: wäre, wuerd: würde, haett: hätte}

rules:
  - id: chat-acronyms
    about: Spells out chat acronyms, which engines copy or mistake for names.
    phenomenon: acronym
    cases:
      - swap:
          {hdgdl: ich habe dich ganz doll lieb, mmn: meiner Meinung nach, imo: meiner Meinung nach,
           imho: meiner Meinung nach, btw: übrigens, afaik: soweit ich weiß,
           iirc: wenn ich mich richtig erinnere, tbh: ehrlich gesagt, fyi: zur Information,
           asap: so schnell wie möglich, omg: oh mein Gott, idk: ich weiß nicht, wmds: was machst du so,
           aufjd: auf jeden Fall, ajf: auf jeden Fall}
        unless: w follows before_noun
        example: {Das ist mMn zu teuer.: Das ist meiner Meinung nach zu teuer.}
        keeps: [Er tritt zur BTW an.]
      # A greeting opens the last of several sentences. Elsewhere these are makes and other acronyms.
      - swap:
          {mfg: mit freundlichen Grüßen, glg: ganz liebe Grüße, vlg: viele liebe Grüße, lg: liebe Grüße,
           vg: viele Grüße}
        where: w follows ^ and w is [in=last, in!=first] and w precedes ","? [case=title]? $
        example: {Danke für alles. LG Anna: Danke für alles. Liebe Grüße Anna}
        keeps: [Mein Fernseher ist von LG, Ich rate ab. LG baut das nicht mehr.]
      - swap: {ka: keine Ahnung, kp: kein Plan}
        where: w follows clause_start and w precedes ","? (@question_words | "ob") and w is ![case=upper]
        example: {"kp was das soll, kA ob es geht": "kein Plan was das soll, keine Ahnung ob es geht"}
        keeps: [Es sind 10 kA was viel ist.]
    guards: unless mentioned(w)
    keeps: [Er schreibt "imho" oft.]

  - id: chat-shortforms
    about: Spells out chat abbreviations, and drops their full stop in mid-sentence.
    phenomenon: abbreviation
    rewrite: |
      match   w:@shortforms dot:"." ([case=lower] | "," | "?")
      replace w with @shortforms[w]
      delete  dot

      match   w:@shortforms
      unless  w precedes "." [kind=word|number]
      replace w with @shortforms[w]

      match   w:@undotted
      unless  w precedes "."
      replace w with @undotted[w]

      match   /\p{L}{2,}/ w:[text=u] dot:"." /\p{L}{3,}/
      replace w with "und"
      delete  dot
    guards: unless mentioned(w) or acronym_like(w)
    examples:
      Das geht vllt. morgen, sry.: Das geht vielleicht morgen, sorry.
      Nimm zb Brot u. Käse.: Nimm zum Beispiel Brot und Käse.
    keeps: [Das ist evtl. zu spät., Er schreibt "vllt" oft., Haus mit eig. Garten, Der Ton ist nach THX geprüft.]

  - id: clipped-words
    about: Restores small words that lost a sound, as in "nich" and "heut".
    phenomenon: abbreviation
    cases:
      - swap:
          {nich: nicht, nüch: nicht, nciht: nicht, nix: nichts, nischt: nichts, nüscht: nichts,
           gerad: gerade, heut: heute, scho: schon, leida: leider, imma: immer, wieda: wieder,
           lieba: lieber, supa: super, bessa: besser, nichmal: nicht mal, nee: nein, nö: nein, nöö: nein,
           joa: ja, jaa: ja, soo: so, duu: du, daa: da, seehr: sehr, gaanz: ganz, schöön: schön, guut: gut,
           hamwa: haben wir, simma: sind wir, sindwa: sind wir, gibbet: gibt es, biin: bin}
        example: {Das geht heut nich.: Das geht heute nicht.}
      - word: is
        to: ist
        where: w follows function_word or w precedes (function_word | @prepositions | clause_end)
        example: {"Das is gut. Tom is nicht da, Tim is in Köln, was schade is.":
          "Das ist gut. Tom ist nicht da, Tim ist in Köln, was schade ist."}
        unless: w follows @determiners
        keeps: [Wir sehen Winter is coming., Er war beim is.]
      # After a number, an article or an adjective, "Grad" is a degree.
      - word: [grad, grade]
        to: gerade
        where: >-
          w follows (start | function_word & !before_noun)
          or noise >= hasty and w follows [kind=word] & !before_noun & !@amounts & !/.*e[nmr]?/
        unless: w precedes /[1-4]|celsius|fahrenheit/i
        example: {Ich bin grad da. Grad kam er.: Ich bin gerade da. Gerade kam er., es läuft grad gut: es läuft gerade gut}
        keeps: [Es sind 20 grad., Es ist grad 2 laut Befund.]
      - swap: {ma: mal, un: und, nu: nun, nit: nicht, aba: aber, oda: oder, sowas: so etwas}
        where: noise >= hasty and (w follows function_word or w precedes function_word)
        unless: w follows before_noun
        example: {"guck ma hier, dann ma los": "guck mal hier, dann mal los"}
        keeps: [Ich mag sowas nicht., es hat 500 ma und reicht]
      - word: [jo, jup, jep, jap]
        to: ja
        where: w is [case=lower] and w follows start and w precedes ","
        example: {"jo, das geht": "ja, das geht"}
        keeps: ["Jo, kommst du?"]
      - word: ham
        to: haben
        where: w follows "wir" or w precedes "wir"
        example: {"Wir ham Zeit, das ham wir.": "Wir haben Zeit, das haben wir."}
        keeps: [Es gibt ham und Eier.]
    guards: |
      where  plain(w)
      unless mentioned(w) or foreign(w) or w precedes "-" & [space!=before]
    keeps: [Der IS ist besiegt., Sie sagt mir love is so schön., es ist un- oder halb bekannt, Er schreibt "nich" oft.]

  - id: dialect-words
    about: Gives the standard form of widespread regional spellings.
    phenomenon: abbreviation
    cases:
      - swap:
          {nedd: nicht, nüx: nichts, ick: ich, icke: ich, wech: weg, ooch: auch, jut: gut, janz: ganz,
           jenau: genau, keene: keine, nimma: nicht mehr, fertisch: fertig, nisch: nicht}
        example: {Ick bin janz ruhig.: Ich bin ganz ruhig.}
      # These are also names, acronyms and English.
      - swap: {net: nicht, ned: nicht, dat: das, dit: das, wat: was}
        where: noise >= hasty and w is [case=lower] and (w follows function_word or w precedes function_word)
        unless: w follows (@determiners | @prepositions | [kind=number])
        example: {dat ist mir net recht: das ist mir nicht recht}
        keeps: [Er nennt es net income., ich suche im net nur Bilder, es läuft mit net nicht, es sind 900 net im Monat]
    guards: |
      where  plain(w)
      unless mentioned(w) or foreign(w)
    keeps: [Frag Herrn Janz., Er schreibt "ick" oft., Das ist the ick für mich.]

  - id: short-articles
    about: Restores the article in "ne", "nen", "nem" and "so'n".
    phenomenon: abbreviation
    cases:
      - swap:
          {nem: einem, "'nem": einem, ner: einer, "'ner": einer, "'ne": eine, so'n: so ein, so'ne: so eine,
           irgendne: irgendeine}
        example: {Ich wohne in ner Stadt mit 'nem Dom.: Ich wohne in einer Stadt mit einem Dom.}
      # At the start of a clause, "ne" is more often "no".
      - word: ne
        to: eine
        unless: w follows (start | pause | "ach" | "och" | "oh" | "ne")
        example: {Ich suche ne Wohnung.: Ich suche eine Wohnung.}
        keeps: ["Ne Leute, das geht nicht.", "Gut, ne Anna?"]
      - word: [nen, "'nen", "n", "'n"]
        to: ein
        where: w precedes ("bisschen" | "paar") or w follows ("das" ("ist" | "is" | "war") @particles? | "was für")
        example: {Das ist n Witz. Warte nen bisschen.: Das ist ein Witz. Warte ein bisschen.}
        keeps: [Dann ist n gerade.]
      - word: [nen, "'nen"]
        to: ein
        where: w follows ("ist" | "is" | "war" | "bin" | "bist" | "wäre" | "wär") (@subject_pronouns | @particles){0,2}
        example: {Er ist echt nen Held. Da bist du nen Fan.: Er ist echt ein Held. Da bist du ein Fan.}
      - word: [nen, "'nen"]
        to: einen
        example: {"Hast du 'nen Stift?": "Hast du einen Stift?"}
      - swap: {son: so ein, sone: so eine}
        where: noise >= hasty
        example: {das ist son mist: das ist so ein mist}
        keeps: [Son Heung-min trifft.]
    guards: |
      where  w precedes [kind=word] & !@not_nouns and not w contains [case=upper]
      unless foreign(w) or w follows [kind=number]
    keeps: [Ich sage ne danke., Ich nutze NER Modelle., Sie singt je ne regrette rien., er hat 2 sone lautheit]

  - id: fused-es
    about: Parts "es" from the word that swallowed it.
    phenomenon: abbreviation
    cases:
      - swap:
          {gehts: geht es, gibts: gibt es, ists: ist es, wirds: wird es, hats: hat es, kanns: kann es,
           wills: will es, solls: soll es, musss: muss es, darfs: darf es, machts: macht es, tuts: tut es,
           kommts: kommt es, läufts: läuft es, klappts: klappt es, passts: passt es, reichts: reicht es,
           stimmts: stimmt es, bleibts: bleibt es, bringts: bringt es, siehts: sieht es, liegts: liegt es,
           heißts: heißt es, heissts: heisst es, scheints: scheint es, schmeckts: schmeckt es,
           regnets: regnet es, schneits: schneit es, funktionierts: funktioniert es, gefällts: gefällt es,
           fängts: fängt es, hilfts: hilft es, lohnts: lohnt es, dauerts: dauert es, kostets: kostet es,
           nervts: nervt es, freuts: freut es, juckts: juckt es, interessierts: interessiert es,
           wunderts: wundert es, brauchts: braucht es, gings: ging es, liefs: lief es, fehlts: fehlt es,
           hängts: hängt es, klingts: klingt es, schauts: schaut es, nimmts: nimmt es, ichs: ich es,
           sies: sie es, wirs: wir es, ihrs: ihr es, wenns: wenn es, weils: weil es, wers: wer es,
           mirs: mir es, dirs: dir es, michs: mich es, dichs: dich es, sichs: sich es, gabs: gab es,
           kams: kam es, habs: habe es, wärs: wäre es, hätts: hätte es, würds: würde es, werds: werde es,
           könnts: könnte es, finds: finde es, glaubs: glaube es, verstehs: verstehe es,
           kapiers: kapiere es, raffs: raffe es, sehs: sehe es, hoffs: hoffe es, vergesss: vergesse es,
           gäbs: gäbe es, isses: ist es, isser: ist er}
        unless: w follows ("des" | "eines" | "meines") or foreign(w)
        example: {"Wie gehts? Hier gibts Kuchen.": "Wie geht es? Hier gibt es Kuchen."}
        keeps: [die Grenzen des ichs, Sie singt all the hats.]
      # These are also names, or other words: "Star Wars", "stets", "er wies".
      - swap: {wars: war es, stehts: steht es}
        where: w follows ("das" | "wie" | "so" | "da" | "dann")
        example: {Das wars.: Das war es.}
        keeps: [Ich mag star wars.]
      - swap: {wies: wie es, obs: ob es}
        where: w precedes ("geht" | "läuft" | "aussieht" | "klappt" | "stimmt" | "weitergeht")
        example: {Mal sehen obs klappt.: Mal sehen ob es klappt.}
        keeps: [Er wies auf den Fehler hin., Ich streame mit obs.]
    guards: where plain(w) and not mentioned(w)
    keeps: [Frag Frau Wills.]

  - id: fused-du
    about: Parts "du" from the verb that swallowed it.
    phenomenon: abbreviation
    swap:
      {kannste: kannst du, willste: willst du, machste: machst du, gehste: gehst du, siehste: siehst du,
       weißte: weißt du, weisste: weisst du, meinste: meinst du, kommste: kommst du, kriegste: kriegst du,
       darfste: darfst du, sollste: sollst du, wirste: wirst du, biste: bist du, denkste: denkst du,
       glaubste: glaubst du, brauchste: brauchst du, kennste: kennst du, findeste: findest du,
       sagste: sagst du, magste: magst du, hörste: hörst du, nimmste: nimmst du, gibste: gibst du,
       stehste: stehst du, verstehste: verstehst du, bekommste: bekommst du, bleibste: bleibst du,
       fährste: fährst du, spielste: spielst du, guckste: guckst du, schauste: schaust du, warste: warst du,
       hatteste: hattest du, hätteste: hättest du, würdeste: würdest du, könnteste: könntest du,
       wärste: wärst du, suchste: suchst du, schreibste: schreibst du, schläfste: schläfst du,
       hastu: hast du, bistu: bist du, kannstu: kannst du, willstu: willst du, haste: hast du}
    guards: |
      where  plain(w)
      # "haste" is also "I hurry", and English.
      unless w follows "ich" or w precedes ("ich" | "du") or foreign(w)
    examples:
      Haste Zeit? Dann kannste kommen.: Hast du Zeit? Dann kannst du kommen.
    keeps: [Ich haste zum Zug., Dann haste ich los., Es heißt haste is waste., Er wohnt in Haste.]

  - id: fused-prepositions
    about: Parts an article from its preposition, where the fusion is not standard like "im".
    phenomenon: abbreviation
    swap:
      {aufm: auf dem, auf'm: auf dem, auffm: auf dem, ausm: aus dem, aus'm: aus dem, mitm: mit dem,
       mit'm: mit dem, nachm: nach dem, nach'm: nach dem, seitm: seit dem, aufn: auf den, auf'n: auf den,
       fürn: für den, für'n: für den, in'ner: in der, aufer: auf der, auffer: auf der, mitner: mit einer,
       mitnem: mit einem}
    guards: where plain(w) and w precedes [kind=word] and not w follows (@determiners | "per")
    examples:
      Ich bin aufm Weg.: Ich bin auf dem Weg.
    keeps: [Das ist ein mitm Angriff.]

  - id: verb-ending
    about: Restores the "-e" of the first person, and leaves commands as they are.
    phenomenon: abbreviation
    rewrite: |
      define mark = "'" & [space!=before, in!=quotes]

      match   w:@never_commands m:mark?
      unless  w precedes "und gut"
      replace w with @never_commands[w]
      delete  m

      match   "ich" w:@first_person m:mark?
      replace w with @first_person[w]
      delete  m

      # In "komm ich helfe dir", "ich" has a verb of its own.
      match   w:@first_person m:mark? "ich"
      unless  w follows "ihr" or w precedes _ (@auxiliaries | /\p{Ll}+e/ & !function_word & !"die" & !"gerade")
      replace w with @first_person[w]
      delete  m

      # The second place in a clause is the verb's.
      match   (start | pause) "ich" w:@first_person_or_noun
      replace w with @first_person_or_noun[w]

      match   w:("freu" | "fühl" | "schäm" | "beeil") "mich"
      replace w with @first_person[w]
    guards: where plain(w) and not mentioned(w)
    examples:
      Hab Zeit, das find ich gut.: Habe Zeit, das finde ich gut.
      Ich geh' jetzt.: Ich gehe jetzt.
      Ich kauf es, ich spiel gern.: Ich kaufe es, ich spiele gern.
      Freu mich!: Freue mich!
    keeps: [Geh nach Hause!, Ihr wollt ich nicht., Er schreibt "hab" ohne e., weil ich schlaf brauche,
      sein hab und gut, komm ich helfe dir, schau ich bin da]

  - id: lost-e
    about: Restores the "e" in endings such as "gehn" and "habn".
    phenomenon: abbreviation
    swap:
      {gehn: gehen, sehn: sehen, stehn: stehen, gesehn: gesehen, verstehn: verstehen, aufstehn: aufstehen,
       ansehn: ansehen, aussehn: aussehen, ziehn: ziehen, drehn: drehen, schaun: schauen,
       anschaun: anschauen, haun: hauen, baun: bauen, freun: freuen, fahrn: fahren, hörn: hören,
       spieln: spielen, wolln: wollen, solln: sollen, habn: haben, sagn: sagen, fragn: fragen,
       machn: machen, guckn: gucken, schreibn: schreiben, bleibn: bleiben, treffn: treffen,
       schlafn: schlafen, geschlafn: geschlafen, essn: essen, trinkn: trinken, kaufn: kaufen, laufn: laufen,
       denkn: denken, findn: finden, redn: reden, gebn: geben, lebn: leben, liegn: liegen, kriegn: kriegen,
       lassn: lassen, müssn: müssen, wissn: wissen, werdn: werden, wegn: wegen, gegn: gegen, morgn: morgen,
       gewesn: gewesen, gewordn: geworden, wärn: wären, andren: anderen, andres: anderes, unsre: unsere,
       unsren: unseren}
    guards: where plain(w) and not mentioned(w)
    examples:
      Wir wolln mal schaun.: Wir wollen mal schauen.
    keeps: [Frag Herrn Haun.]

  - id: ampersand
    about: Spells out "&" before a small word, where it is no part of a name.
    phenomenon: abbreviation
    rewrite: |
      match   [kind=word] a:"&" & [space=before, space=after] function_word & [case=lower]
      replace a with "und"
    examples:
      Es ist schnell & sehr billig.: Es ist schnell und sehr billig.
    keeps: [Ich kaufe bei Meier & Söhne., Es geht per drag & drop.]

  - id: delete-lol
    about: Deletes LOL and its like at the edge of a clause.
    phenomenon: acronym
    rewrite: |
      match   l:/l+o+l+|lmf?ao+|rofl/i
      where   l follows start or l precedes clause_end
      # It is also a game.
      unless  l follows (before_noun | /(spiel|zock)(e|s?t|en)?/i) or l precedes "ist"
      delete  l
    examples:
      Das war knapp, lol.: Das war knapp.
      Lol das war knapp.: Das war knapp.
    keeps: [Ich spiele lol., Er ist gut in lol., Lol ist ein Spiel., Wir haben lol gespielt.]

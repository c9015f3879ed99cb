version: 1
language: de

lists:
  shortforms:
    {vllt: vielleicht, vlt: vielleicht, vll: vielleicht, vllcht: vielleicht, vielt: vielleicht,
     vllei: vielleicht, eigtl: eigentlich, eigl: eigentlich, eig: eigentlich,
     eigtlich: eigentlich, iwie: irgendwie, irgendwi: irgendwie, irgwie: irgendwie,
     i-wie: irgendwie, irwie: irgendwie, iwas: irgendwas, i-was: irgendwas, irgwas: irgendwas,
     iwann: irgendwann, i-wann: irgendwann, iwer: irgendwer, iwelche: irgendwelche,
     iwelchen: irgendwelchen, iein: irgendein, jz: jetzt, jzt: jetzt, jtz: jetzt, jez: jetzt,
     jezt: jetzt, jetz: jetzt, wsl: wahrscheinlich, wahrsch: wahrscheinlich,
     wahrschl: wahrscheinlich, wrsl: wahrscheinlich, vermtl: vermutlich, wirkl: wirklich,
     natürl: natürlich, natürli: natürlich, ziemi: ziemlich, jmd: jemand, jmdm: jemandem,
     jmdn: jemanden, nmd: niemand, sry: sorry, sorri: sorry, sowwy: sorry, thx: danke,
     thnx: danke, dnk: danke, dankö: danke, dankee: danke, pls: bitte, plz: bitte, büdde: bitte,
     bidde: bitte, n8: Nacht, gn8: gute Nacht, gute n8: gute Nacht, 8ung: Achtung,
     bissl: bisschen, bissel: bisschen, bisserl: bisschen, bisl: bisschen, bischen: bisschen,
     bissi: bisschen, trzd: trotzdem, trzdm: trotzdem, zsm: zusammen, schonma: schon mal,
     nochma: noch mal, erstma: erst mal, hausis: Hausaufgaben, geb-tag: Geburtstag,
     gebtag: Geburtstag, burzeltag: Geburtstag, schoki: Schokolade, kommi: Kommentar,
     kommis: Kommentare, vid: Video, vids: Videos, pics: Bilder, probs: Probleme, acc: Account}
  # With their full stops, these are standard.
  undotted:
    {evtl: eventuell, ggf: gegebenenfalls, bspw: beispielsweise, bzgl: bezüglich,
     zb: zum Beispiel, zB: zum Beispiel, ggü: gegenüber, insb: insbesondere, zzt: zurzeit}
  not_nouns:
    [ich, du, er, sie, es, wir, ihr, man, der, die, das, den, dem, ein, eine, einen, ne, nee,
     nicht, nichts, nie, aber, und, oder, doch, noch, schon, leider, danke, sorry, lass, ist,
     is, war, bin, hab, habe, hat, kann, mir, mich, dir, dich, da, dann, so, auch, nur, echt,
     eigentlich, wirklich, sicher, wenn, weil, was, wie, im, in, mit, bei, auf, für, von, zu,
     alles, mal, jetzt, heute, kein, keine, geht, stimmt, ja, klar, natürlich, eher, lieber,
     bitte, quatsch, pas]
  fused_es:
    {gehts: geht es, gibts: gibt es, ists: ist es, wars: war es, wirds: wird es, hats: hat es,
     kanns: kann es, wills: will es, solls: soll es, musss: muss es, darfs: darf es,
     machts: macht es, tuts: tut es, kommts: kommt es, läufts: läuft es, klappts: klappt es,
     passts: passt es, reichts: reicht es, stimmts: stimmt es, bleibts: bleibt es,
     bringts: bringt es, siehts: sieht es, stehts: steht es, liegts: liegt es, gilts: gilt es,
     heißts: heißt es, heissts: heisst es, scheints: scheint es, schmeckts: schmeckt es,
     regnets: regnet es, schneits: schneit es, funktionierts: funktioniert es,
     gefällts: gefällt es, fängts: fängt es, hilfts: hilft es, lohnts: lohnt es,
     dauerts: dauert es, kostets: kostet es, nervts: nervt es, freuts: freut es,
     juckts: juckt es, interessierts: interessiert es, wunderts: wundert es,
     brauchts: braucht es, gings: ging es, liefs: lief es, fehlts: fehlt es, hängts: hängt es,
     klingts: klingt es, schauts: schaut es, nimmts: nimmt es, ichs: ich es, dus: du es,
     ers: er es, sies: sie es, wirs: wir es, ihrs: ihr es, wenns: wenn es, weils: weil es,
     obs: ob es, wies: wie es, wers: wer es, mirs: mir es, dirs: dir es, michs: mich es,
     dichs: dich es, sichs: sich es, gabs: gab es, kams: kam es, mags: mag es, habs: habe es,
     wärs: wäre es, hätts: hätte es, würds: würde es, werds: werde es, könnts: könnte es,
     finds: finde es, glaubs: glaube es, verstehs: verstehe es, kapiers: kapiere es,
     raffs: raffe es, sehs: sehe es, hoffs: hoffe es, vergesss: vergesse es, gäbs: gäbe es,
     isses: ist es, isser: ist er, hatter: hat er}
  fused_du:
    {kannste: kannst du, willste: willst du, machste: machst du, gehste: gehst du,
     siehste: siehst du, weißte: weißt du, weisste: weisst du, meinste: meinst du,
     kommste: kommst du, kriegste: kriegst du, darfste: darfst du, sollste: sollst du,
     wirste: wirst du, biste: bist du, denkste: denkst du, glaubste: glaubst du,
     brauchste: brauchst du, kennste: kennst du, findeste: findest du, sagste: sagst du,
     magste: magst du, hörste: hörst du, nimmste: nimmst du, gibste: gibst du,
     stehste: stehst du, verstehste: verstehst du, bekommste: bekommst du, bleibste: bleibst du,
     fährste: fährst du, spielste: spielst du, guckste: guckst du, schauste: schaust du,
     warste: warst du, hatteste: hattest du, hätteste: hättest du, würdeste: würdest du,
     könnteste: könntest du, wärste: wärst du, suchste: suchst du, schreibste: schreibst du,
     schläfste: schläfst du, weiste: weißt du, hastu: hast du, bistu: bist du,
     kannstu: kannst du, willstu: willst du, haste: hast du}
  # The ending is left off only in speech. Most of these are also commands.
  first_person:
    {ärger: ärgere, änder: ändere, antwort: antworte, arbeit: arbeite, bastel: bastle,
     bau: baue, beeil: beeile, befürcht: befürchte, beginn: beginne, behaupt: behaupte,
     bekomm: bekomme, benutz: benutze, bereu: bereue, bestell: bestelle, besuch: besuche,
     bezahl: bezahle, bezweifel: bezweifle, bleib: bleibe, brauch: brauche, bring: bringe,
     chill: chille, dank: danke, denk: denke, dreh: drehe, drück: drücke, dusch: dusche,
     entschuldig: entschuldige, erinner: erinnere, erklär: erkläre, erwart: erwarte,
     erzähl: erzähle, fahr: fahre, fang: fange, feier: feiere, find: finde, flieg: fliege,
     frag: frage, freu: freue, frier: friere, fühl: fühle, fürcht: fürchte, geh: gehe,
     gehör: gehöre, genieß: genieße, geniess: geniesse, gewinn: gewinne, glaub: glaube,
     gönn: gönne, grüß: grüße, guck: gucke, häng: hänge, hass: hasse, heiß: heiße,
     heiss: heisse, heul: heule, hoff: hoffe, hol: hole, hör: höre, kapier: kapiere,
     kauf: kaufe, kenn: kenne, klär: kläre, koch: koche, komm: komme, krieg: kriege,
     kümmer: kümmere, lach: lache, lad: lade, lass: lasse, lauf: laufe, leb: lebe, leg: lege,
     leih: leihe, lern: lerne, lieb: liebe, lieg: liege, mach: mache, meld: melde, merk: merke,
     mein: meine, nenn: nenne, nerv: nerve, nutz: nutze, pack: packe, pass: passe, penn: penne,
     probier: probiere, putz: putze, raff: raffe, rauch: rauche, räum: räume, red: rede,
     renn: renne, ruf: rufe, sag: sage, schaff: schaffe, schäm: schäme, schätz: schätze,
     schau: schaue, schenk: schenke, schick: schicke, schlaf: schlafe, schlag: schlage,
     schließ: schließe, schliess: schliesse, schmeiß: schmeiße, schmeiss: schmeisse,
     schreib: schreibe, schrei: schreie, schwör: schwöre, setz: setze, sing: singe, sitz: sitze,
     spar: spare, spiel: spiele, spür: spüre, steh: stehe, steig: steige, stell: stelle,
     stimm: stimme, studier: studiere, such: suche, tanz: tanze, tipp: tippe, trag: trage,
     trau: traue, träum: träume, trink: trinke, überleg: überlege, umarm: umarme,
     verbring: verbringe, verdien: verdiene, verlier: verliere, vermiss: vermisse,
     vermut: vermute, verpass: verpasse, versteh: verstehe, versuch: versuche,
     vertrau: vertraue, verzicht: verzichte, wasch: wasche, wechsel: wechsle, wett: wette,
     wohn: wohne, wunder: wundere, wünsch: wünsche, zahl: zahle, zeig: zeige, zieh: ziehe,
     zock: zocke, wollt: wollte, sollt: sollte, konnt: konnte, könnt: könnte, musst: musste,
     müsst: müsste, dürft: dürfte, durft: durfte, möcht: möchte, dacht: dachte, wusst: wusste,
     wüsst: wüsste, hatt: hatte, meint: meinte}
  # These are no commands: those are "lies", "sieh", "gib".
  never_commands:
    {hab: habe, wär: wäre, würd: würde, hätt: hätte, werd: werde, les: lese, seh: sehe,
     geb: gebe, nehm: nehme, ess: esse, vergess: vergesse, sprech: spreche, helf: helfe,
     treff: treffe, empfehl: empfehle, versprech: verspreche, käm: käme, gäb: gäbe,
     bräucht: bräuchte, fänd: fände, hät: hätte, waer: wäre, wuerd: würde, haett: hätte}

rules:
  - id: chat-acronyms
    about: Spells out chat acronyms, which engines copy or mistake for names.
    phenomenon: acronym
    swap:
      {mfg: mit freundlichen Grüßen, glg: ganz liebe Grüße, vlg: viele liebe Grüße,
       lg: liebe Grüße, vg: viele Grüße, hdl: ich habe dich lieb,
       hdgdl: ich habe dich ganz doll lieb, ild: ich liebe dich, kA: keine Ahnung,
       kp: kein Plan, kb: kein Bock, mmn: meiner Meinung nach, imo: meiner Meinung nach,
       imho: meiner Meinung nach, btw: übrigens, afaik: soweit ich weiß,
       iirc: wenn ich mich richtig erinnere, tbh: ehrlich gesagt, fyi: zur Information,
       asap: so schnell wie möglich, omg: oh mein Gott, idk: ich weiß nicht,
       wmds: was machst du so, aufjd: auf jeden Fall, ajf: auf jeden Fall, gsd: Gott sei Dank,
       idr: in der Regel, bb: bis bald}
    guards: |
      # Two letters are a greeting only at the edge of a message, and may be a make or a unit.
      where  not w is ("lg" | "vg" | "bb") or (w follows (^ | /[.!?,]+/ | [kind=emoji]) and w precedes ([case=title]? $)
               and w is [in=last] and not w is [in=first] & [case=upper])
      unless mentioned(w) or w follows ([kind=number] | @determiners | @articles | @prepositions)
          or (w is [case=upper] & ("kp" | "kb" | "hdl" | "ild" | "idr" | "gsd" | "imo") and acronym_like(w))
    examples:
      Das ist mMn zu teuer.: Das ist meiner Meinung nach zu teuer.
      "Danke für alles. lg Anna": "Danke für alles. liebe Grüße Anna"
    keeps: [Mein LG ist kaputt., Die Datei hat 20 kb., Der Wert für HDL ist gut.]

  - id: chat-shortforms
    about: Spells out chat abbreviations, and drops their full stop in mid-sentence.
    phenomenon: abbreviation
    rewrite: |
      match   (w:@shortforms (dot:"." [case=lower, kind=word])? | bare:@undotted | u:"u" dot:"." [kind=word] & /.{2,}/)
      where   w is _+ or not bare precedes "." and bare is _ or (u is [case=lower] and u follows [kind=word] & /.{2,}/)
      unless  mentioned(w) or (w is /.{1,3}/ and acronym_like(w)) or (bare is [case=upper] and acronym_like(bare))
           or (w precedes "." [case=title])
      replace w with @shortforms[w]
      replace bare with @undotted[bare]
      replace u with "und"
      delete  dot
    examples:
      Das geht vllt. morgen, sry.: Das geht vielleicht morgen, sorry.
      Nimm zb Brot u. Käse.: Nimm zum Beispiel Brot und Käse.
    keeps: [Das ist evtl. zu spät., Er schreibt "vllt" statt vielleicht.]

  - id: clipped-words
    about: Restores small words that lost a sound, as in "nich" and "heut".
    phenomenon: abbreviation
    swap:
      {nich: nicht, nit: nicht, nüch: nicht, nciht: nicht, nix: nichts, nischt: nichts,
       nüscht: nichts, is: ist, grad: gerade, grade: gerade, gerad: gerade, heut: heute,
       ma: mal, un: und, scho: schon, nu: nun, aba: aber, oda: oder, leida: leider, imma: immer,
       wieda: wieder, lieba: lieber, supa: super, bessa: besser, nichmal: nicht mal,
       sowas: so etwas, nee: nein, nö: nein, nöö: nein, jo: ja, joa: ja, jup: ja, jupp: ja,
       jep: ja, jap: ja, jaa: ja, soo: so, duu: du, daa: da, seehr: sehr, gaanz: ganz,
       schöön: schön, guut: gut, ham: haben, hamwa: haben wir, simma: sind wir,
       sindwa: sind wir, gibbet: gibt es}
    guards: |
      where  plain(w) and not w precedes ("." & [space!=after] [kind=word] | "-" & [space!=before])
      where  not w is ("grad" | "grade") or not w follows ([kind=number]
               | /(ein|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf|.+zehn|.+zig|dreißig|null|paar|hundert|minus|.*gewisse[nm]|hohe[nm]|höchste[nm]|welche[nm])/i | "°")
      where  not w is "ham" or w follows ("wir" | "die" | "sie") or w precedes ("wir" | "die" | "sie")
      where  not w is ("jo" | "jap" | "nu") or w is [case=lower] and not w precedes "." or w precedes ","
      unless mentioned(w) or (w is ("is" | "un" | "ma" | "nit") and (w follows @english or w precedes @english))
          or (w is ("ma" | "nu") and w follows (@determiners | @articles))
    examples:
      Das is heut nich so gut.: Das ist heute nicht so gut.
      Ich bin grad da.: Ich bin gerade da.
    keeps: [Es sind 20 grad., Sie sagt immer life is good zu mir., Das ging im nu.]

  - id: dialect-words
    about: Gives the standard form of widespread regional spellings.
    phenomenon: abbreviation
    swap:
      {net: nicht, ned: nicht, nedd: nicht, nüx: nichts, ick: ich, icke: ich, ik: ich, dat: das,
       dit: das, wat: was, uff: auf, wech: weg, ooch: auch, jut: gut, janz: ganz, jenau: genau,
       keen: kein, keene: keine, kopp: Kopf, tach: Tag, wurscht: egal, nimma: nicht mehr,
       fertisch: fertig, nisch: nicht}
    guards: |
      where  plain(w) and not w follows "." and not w precedes "-"
      # On its own, "uff" is a sigh.
      where  not w is "uff" or (w follows [kind=word] and w precedes (@articles | @determiners))
      unless mentioned(w) or (w is "net" and w follows (@determiners & !/.*e/ | "dot" | "asp" | "the"))
    examples:
      Dat weiß ick net.: Das weiß ich nicht.
    keeps: [Ich suche im net danach.]

  - id: short-articles
    about: Restores the article in "ne", "nen", "nem" and "so'n".
    phenomenon: abbreviation
    rewrite: |
      define copula = "ist" | "is" | "war" | "bin" | "bist" | "wäre" | "wär"
      match   all:("'"? (f:"ne" | m:"nen" | d:"nem" | g:"ner" | n:"n") | s:("so'n" | "son") | sf:("so'ne" | "sone")
               | any:"irgendne") next:[kind=word]
      where   plain(all) or all is "'" [case=lower]
      where   not next is (@not_nouns | @english) and not all follows (@determiners | @english | "-")
      # At the start, "ne" is more often "no".
      where   not f is _ or not all follows (start | pause | "ach" | "och" | "oh" | "nee" | "ne")
           or next is [case=title]
      where   not n is _ or all follows (copula | "so" | "was für")
             (@subject_pronouns | "das" | "echt" | "ja" | "doch" | "nur" | "auch" | "schon"){0,2}
           or next is ("bisschen" | "paar")
      where   (f is _ and all is eine:_+) or (d is _ and all is einem:_+) or (g is _ and all is einer:_+)
           or (n is _ and all is ein:_+) or (s is _ and all is so_ein:_+) or (sf is _ and all is so_eine:_+)
           or (any is _ and all is irgendeine:_+)
           or (m is _ and (all follows copula _{0,2} or next is ("bisschen" | "paar")) and all is ein:_+)
           or (m is _ and all is einen:_+)
      replace eine with "eine"
      replace einem with "einem"
      replace einer with "einer"
      replace einen with "einen"
      replace ein with "ein"
      replace so_ein with "so ein"
      replace so_eine with "so eine"
      replace irgendeine with "irgendeine"
    examples:
      Ich suche ne Wohnung mit nem Balkon.: Ich suche eine Wohnung mit einem Balkon.
      Hast du 'nen Stift?: Hast du einen Stift?
      Das ist nen Witz.: Das ist ein Witz.
    keeps: [Ne danke., "Das ist gut, ne?", Die Variable n zählt die Zeilen.]

  - id: fused-es
    about: Parts "es" from the word that swallowed it.
    phenomenon: abbreviation
    rewrite: |
      match   w:@fused_es
      where   plain(w)
      # "stets" misspelt, "des Ichs", "Star Wars", "wies" and "dies" as verbs
      unless  mentioned(w) or w follows ("des" | "eines" | "meines" | "star" | "clone")
           or (w is "stehts" and not w follows ("wie" | "so" | "da" | "hier" | "jetzt" | start))
           or (w is "wies" and not w precedes ("geht" | "läuft" | "aussieht" | "scheint" | "ist" | "war" | "weitergeht"
                 | "dir" | "euch"))
      replace w with @fused_es[w]
    examples:
      Wie gehts? Hier gibts Kuchen.: Wie geht es? Hier gibt es Kuchen.
    keeps: [Ich mag star wars., Er wies auf den Fehler hin.]

  - id: fused-du
    about: Parts "du" from the verb that swallowed it.
    phenomenon: abbreviation
    rewrite: |
      match   w:@fused_du
      where   plain(w)
      # "haste" is also "I hurry", and "weiste" a slip for "wies".
      unless  mentioned(w) or w follows ("ich" | "er" | @determiners) or w precedes ("ich" | "er" | "du")
      replace w with @fused_du[w]
    examples:
      Haste Zeit? Dann kannste kommen.: Hast du Zeit? Dann kannst du kommen.
    keeps: [Ich haste zum Zug.]

  - id: fused-prepositions
    about: Parts an article from its preposition, where the fusion is not standard like "im".
    phenomenon: abbreviation
    swap:
      {aufm: auf dem, auf'm: auf dem, auffm: auf dem, ausm: aus dem, aus'm: aus dem,
       mitm: mit dem, mit'm: mit dem, nachm: nach dem, nach'm: nach dem, seitm: seit dem,
       aufn: auf den, auf'n: auf den, fürn: für den, für'n: für den, inner: in der,
       in'ner: in der, anner: an der, aufer: auf der, auffer: auf der, mitner: mit einer,
       mitnem: mit einem}
    guards: |
      where plain(w) and w precedes [kind=word] & !@english and not w follows @english
      where not w is "inner" or not w precedes ("circle" | "join" | "city" | "und" | "oder")
    examples:
      Ich bin aufm Weg.: Ich bin auf dem Weg.
    keeps: [Das ist ein inner join.]

  - id: verb-ending
    about: Restores the "-e" of the first person, and leaves commands as they are.
    phenomenon: abbreviation
    rewrite: |
      match   (sure:@never_commands | w:@first_person) (mark:"'" & [space!=before, in!=quotes])?
      where   (sure is _ and plain(sure) and not sure precedes ("und gut" | "miserables" | "misérables" | "paul"
                 | "bleus"))
           or (w is _ and plain(w) and not w follows (@determiners | @prepositions) and (
                 w precedes "'"? "ich"
                 or (w follows "ich" and (not w follows @subordinators "ich" and not w follows @auxiliaries "ich"
                       or w precedes clause_end))
                 or (w is ("freu" | "fühl" | "wunder" | "ärger" | "schäm" | "kümmer" | "beeil" | "meld")
                     and w precedes "mich")
                 or (w is ("hoff" | "wünsch" | "vermiss" | "brauch" | "kenn" | "find" | "krieg" | "bekomm" | "befürcht")
                     and w follows start and w precedes ("dir" | "euch" | "dich" | "das" | "es" | "noch" | "auch"
                       | "nicht"))
                 or (w precedes (clause_end) and not w is /.*t/
                     and w follows @subordinators "ich"
                     ([kind=word] & !@auxiliaries & !@conjunctions & !@subject_pronouns){1,5}
                     and not w is ("schlaf" | "krieg" | "kauf" | "lauf" | "tanz" | "spiel" | "ärger" | "wunder"
                       | "feier" | "arbeit" | "antwort" | "besuch" | "versuch" | "hass" | "pass" | "tipp" | "zahl"
                       | "heiß" | "heiss"))))
      # These are far more often other words.
      where   not w is ("lieb" | "mein" | "dank") or w follows "ich"
          and w precedes ("dich" | "dir" | "euch" | "ja" | "nur" | ",") and not w follows @auxiliaries "ich"
      unless  mentioned(sure) or mentioned(w) or (w is ("heiß" | "heiss") and w follows ("wie" | "so"))
           or w follows "ihr"
      replace sure with @never_commands[sure]
      replace w with @first_person[w]
      delete  mark
    examples:
      Ich hab Zeit, das find ich gut.: Ich habe Zeit, das finde ich gut.
      "Freu mich, wenn ich morgen komm.": "Freue mich, wenn ich morgen komme."
      Ich geh' jetzt.: Ich gehe jetzt.
    keeps: [Geh nach Hause!, "Sag mir, was ihr wollt.", Er schreibt "hab" ohne e., weil ich schlaf brauche]

  - id: lost-e
    about: Restores the "e" in endings such as "gehn" and "habn".
    phenomenon: abbreviation
    swap:
      {gehn: gehen, sehn: sehen, stehn: stehen, gesehn: gesehen, verstehn: verstehen,
       aufstehn: aufstehen, ansehn: ansehen, aussehn: aussehen, ziehn: ziehen, drehn: drehen,
       schaun: schauen, anschaun: anschauen, haun: hauen, baun: bauen, freun: freuen,
       fahrn: fahren, hörn: hören, spieln: spielen, wolln: wollen, solln: sollen, habn: haben,
       sagn: sagen, fragn: fragen, machn: machen, guckn: gucken, schreibn: schreiben,
       bleibn: bleiben, treffn: treffen, schlafn: schlafen, geschlafn: geschlafen, essn: essen,
       trinkn: trinken, kaufn: kaufen, laufn: laufen, denkn: denken, findn: finden, redn: reden,
       gebn: geben, lebn: leben, liegn: liegen, kriegn: kriegen, lassn: lassen, müssn: müssen,
       wissn: wissen, werdn: werden, wegn: wegen, gegn: gegen, morgn: morgen, gewesn: gewesen,
       gewordn: geworden, wärn: wären, andre: andere, andren: anderen, andres: anderes,
       unsre: unsere, unsren: unseren}
    guards: |
      where plain(w) and not mentioned(w)
    examples:
      Wir wolln mal schaun.: Wir wollen mal schauen.

  - id: ampersand
    about: Spells out "&" between ordinary words.
    phenomenon: abbreviation
    rewrite: |
      match   [kind=word] a:"&" & [space=before, space=after] [kind=word]
      where   a follows [case=lower] & /.{2,}/ or a precedes [case=lower] & /.{2,}/
      where   not a precedes "co" and not quoted(a)
      replace a with "und"
    examples:
      Es ist schnell & billig.: Es ist schnell und billig.
    keeps: [Ich kaufe bei Meier & Söhne.]

  - id: delete-lol
    about: Deletes LOL and its like at the edge of a clause.
    phenomenon: acronym
    rewrite: |
      match   l:/l+o+l+|lmf?ao+|rofl/i
      where   l follows (^ | pause | "(") or l precedes clause_end
      unless  mentioned(l) or l follows (@prepositions | "spiele" | "spielt" | "spielen" | "zocke" | "zocken")
           or l precedes ("ist" | "spielen" | "zocken")
      delete  l
    examples:
      Das war knapp, lol.: Das war knapp.
    keeps: [Ich spiele lol.]

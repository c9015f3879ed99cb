version: 1
language: de

lists:
  # In lower case these are no other word, or a very rare one.
  nouns:
    [abend, abende, abschluss, adresse, ahnung, akku, alkohol, alltag, anfang, anfänger,
     angebot, angebote, anruf, antwort, anwalt, anzeige, apfel, apotheke, app, apps, arbeit,
     arbeitgeber, artikel, arzt, ärzte, ärztin, aufgabe, aufgaben, auftrag, auge, augen,
     ausbildung, ausland, auto, autos, autobahn, baby, bahn, bahnhof, ball, bank, batterie,
     bauch, baum, bäume, beispiel, beitrag, beiträge, benutzer, berg, berge, bericht, beruf,
     bescheid, besuch, betriebssystem, bett, bewerbung, bier, bild, bilder, bildschirm, blume,
     blumen, blut, boden, brief, brille, brot, bruder, brüder, buch, bücher, bundesliga, büro,
     bus, butter, chance, chef, code, computer, dach, datei, dateien, daten, datum, deckel,
     ding, dinge, doktor, dorf, drucker, durst, ecke, ei, eier, eindruck, einkauf, eis, eltern,
     empfang, energie, erde, erfolg, ergebnis, ergebnisse, fahrer, fahrrad, fahrt, familie, fan,
     fans, farbe, farben, fehler, feierabend, feiertag, fenster, ferien, fernseher, festplatte,
     feuer, fieber, film, filme, finger, firma, fisch, flasche, fleisch, flug, flughafen,
     flugzeug, forum, foto, fotos, frau, frauen, freizeit, freude, freund, freunde, freunden,
     freundin, freundinnen, frieden, frühling, frühstück, führerschein, fuß, fußball, fussball,
     füße, garantie, garten, gast, gäste, gebäude, geburtstag, gedanke, gedanken, geduld,
     gefahr, gefühl, gefühle, gegend, gegenteil, gehalt, geld, gemüse, gerät, geräte, gericht,
     geschäft, geschenk, geschenke, geschichte, geschichten, geschmack, gesetz, gesicht,
     gespräch, gewicht, gewitter, glas, glück, glückwunsch, gott, grafik, grafikkarte, grund,
     gruppe, gruß, haar, haare, hals, hand, hände, handy, handys, haus, hause, häuser,
     hausaufgaben, hemd, herbst, herr, herz, hilfe, himmel, hinweis, hitze, hobby, hochzeit,
     hose, hotel, hund, hunde, hunger, idee, ideen, idiot, idioten, inhalt, insel, interesse,
     internet, jacke, jahr, jahre, jahren, jahres, job, jobs, jungs, kabel, kaffee, kalender,
     kamera, kampf, kanal, karte, karten, kartoffeln, käse, kasse, katze, katzen, keller, kerl,
     kilometer, kind, kinder, kindern, kindergarten, kino, kirche, klamotten, klausur, kleid,
     kollege, kollegen, kollegin, kommentar, kommentare, konto, konzert, kopf, kopfhörer,
     kopfschmerzen, körper, krankenhaus, küche, kuchen, kühlschrank, kumpel, kunde, kunden,
     kunst, kurs, kuss, land, länder, laptop, laune, lautsprecher, lehrer, lehrerin, leute,
     leuten, licht, lied, lieder, liste, loch, luft, lust, mädchen, mädels, magen, mama, mann,
     männer, männern, markt, maschine, mathe, maus, meer, mensch, menschen, messer, meter,
     milch, minute, minuten, mist, mitarbeiter, mitglied, mittag, mittagessen, mitternacht,
     modell, moment, monat, monate, monaten, mond, monitor, motor, müll, mund, musik, mut,
     mutter, nachbar, nachbarn, nachmittag, nachricht, nachrichten, nacht, nächte, name, namen,
     nase, natur, netz, netzteil, netzwerk, nudeln, nummer, nutzer, obst, ohr, ohren, oma,
     onkel, opa, ort, ostern, paket, papa, papier, park, partei, partner, party, passwort,
     pause, pech, person, personen, pferd, pflanzen, pizza, plan, pläne, platz, politik,
     politiker, polizei, praktikum, praxis, preis, preise, problem, probleme, problemen,
     produkt, produkte, programm, programme, projekt, prozent, publikum, punkt, quatsch, rad,
     radio, raum, rechner, rezept, richter, risiko, roman, router, ruhe, sache, sachen, saison,
     salat, salz, sand, satz, schatz, schiff, schlüssel, schluss, schmerz, schmerzen, schnee,
     schokolade, schrank, schritt, schuh, schuhe, schule, schüler, schwester, see, seele, seite,
     seiten, sekunde, sekunden, semester, serie, serien, server, sinn, sofa, software, sohn,
     soldaten, sommer, song, songs, sonne, spaß, spass, speicher, spiegel, spieler, sport,
     sprache, spruch, staat, stadion, stadt, städte, stau, stein, stern, sterne, stift, stoff,
     straße, strasse, straßen, strand, stress, strom, stück, student, studenten, studium, stuhl,
     stunde, stunden, sturm, supermarkt, suppe, system, tablet, tag, tage, tagen, tante, tasche,
     tasse, tastatur, tee, telefon, termin, termine, text, texte, thema, themen, ticket,
     tickets, tier, tiere, tipps, tisch, tochter, tod, toilette, tor, tore, tränen, traum,
     treiber, tür, türen, typ, typen, uhr, umwelt, umzug, unfall, uni, unsinn, unterricht,
     unterschied, update, updates, urlaub, vater, verbraucher, verein, verkäufer, verkehr,
     vertrag, video, videos, vogel, volk, vorschlag, vorteil, nachteil, wahl, wald, wand,
     wasser, webseite, wecker, weihnachten, welt, wetter, wind, winter, woche, wochen,
     wochenende, wolken, wort, worte, wörter, wunsch, wurst, wut, zahn, zähne, zahnarzt,
     zeichen, zeit, zeiten, zettel, zeug, zimmer, zucker, zufall, zug, züge, zukunft, zustand,
     zweck, montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonnabend, sonntag,
     januar, februar, märz, april, mai, juni, juli, august, september, oktober, november,
     dezember, deutschland, österreich, schweiz, frankreich, italien, spanien, england, polen,
     türkei, russland, amerika, europa, china, japan, griechenland, holland, bayern, sachsen,
     hessen, berlin, hamburg, münchen, köln, frankfurt, stuttgart, düsseldorf, dortmund,
     leipzig, dresden, bremen, hannover, nürnberg, wien, zürich, paris, london]
  # These are also verbs or adjectives, so they are nouns only after a determiner.
  nouns_after_determiner:
    [bad, frage, fragen, liebe, leben, essen, ende, spiel, spiele, teil, stelle, reise, suche,
     rolle, klasse, folge, folgen, liste, mitte, reihe, miete, rede, sorge, sorgen, regel,
     regeln, regen, rest, fall, weg, morgen, angst, schuld, recht, wert, preis, dank, schlaf,
     krieg, kauf, versuch, wunder, feier, tipp, test, start, laden, wagen, treffen, wissen,
     lernen, arbeiten, schlafen, einkaufen, lesen, zahl, zahlen, kosten, stimme, decke, dusche,
     junge, arm, bein, beine, haut, rücken, wein, ziel, weile, menge, macht, kraft, ernst,
     glaube]
  true_case:
    {usb: USB, pc: PC, dvd: DVD, wlan: WLAN, lan: LAN, pdf: PDF, hdmi: HDMI, ssd: SSD, cpu: CPU,
     gpu: GPU, bios: BIOS, sms: SMS, dsl: DSL, lte: LTE, gps: GPS, tv: TV, eu: EU, usa: USA,
     ddr: DDR, brd: BRD, nrw: NRW, ard: ARD, zdf: ZDF, rtl: RTL, cdu: CDU, csu: CSU, spd: SPD,
     fdp: FDP, afd: AfD, bmw: BMW, vw: VW, dhl: DHL, adac: ADAC, tüv: TÜV, bvb: BVB, hsv: HSV,
     wm: WM, iphone: iPhone, ipad: iPad, youtube: YouTube, whatsapp: WhatsApp,
     facebook: Facebook, twitter: Twitter, instagram: Instagram, amazon: Amazon, ebay: eBay,
     paypal: PayPal, netflix: Netflix, microsoft: Microsoft, windows: Windows, linux: Linux,
     android: Android, samsung: Samsung, telekom: Telekom, vodafone: Vodafone, aldi: Aldi,
     lidl: Lidl, ikea: Ikea, email: E-Mail, e-mail: E-Mail, emails: E-Mails, e-mails: E-Mails}
  small_words:
    [ich, du, er, sie, es, wir, ihr, der, die, das, und, ist, sind, bin, nicht, ein, eine, mit,
     zu, auf, für, was, wie, warum, so, mir, mich, dich, dir, habe, hat, mein, meine, bitte,
     aber, doch, mal, noch, schon]
  stressed:
    [nicht, nie, niemals, sehr, immer, nur, alle, alles, kein, keine, nichts, wirklich, endlich,
     bitte, jetzt, sofort, viel, ganz, und, aber, muss, richtig]
  lower_case_names: [git, make, nginx, systemd, sudo, apt, pip, curl, grep, ssh, bash, www]

rules:
  - id: shouting
    about: Puts shouted words in lower case. The rules below give nouns their capitals back.
    phenomenon: capitalisation
    rewrite: |
      define loud = [case=upper, kind=word] & /.{2,}/ & !"rt"
      match   run:(loud (loud | [kind=number] | ",")*)
      where   not run follows loud ","? and not run precedes loud
      where   (run contains loud _* loud and run contains @small_words)
           or (run is @stressed ","? and not run follows [case=upper] and not run precedes [case=upper])
      unless  quoted(run) and sentence contains /.*[a-zäöüß].*/
      replace run with lower(run)
    examples:
      DAS GEHT SO NICHT: das geht so nicht
      Es ist SEHR langsam.: Es ist sehr langsam.
    keeps: [Die NATO und die UNO tagen., Da steht "DATEI IST NICHT DA" in Rot.]

  - id: true-case
    about: Writes acronyms, firms and products in their true case.
    phenomenon: capitalisation
    stage: capitals
    rewrite: |
      match   w:@true_case & [case=lower]
      where   not quoted(w) and not w follows "." and not w is "twitter" or w follows @prepositions and not quoted(w)
      replace w with @true_case[w]
    examples:
      Mein pc findet das wlan nicht.: Mein PC findet das WLAN nicht.

  - id: noun-capital
    about: Gives a noun its capital, by a list of common nouns, by its ending or by its last part.
    phenomenon: capitalisation
    stage: capitals
    rewrite: |
      define derived =
        /\p{Ll}{3,}(ung|ungen|heit|heiten|keit|keiten|schaft|schaften|tion|tionen|sion|sionen|tät|täten|ismus|nisse)|\p{Ll}{4,}nis/
        & !/.*(ge[sz]w?|gel|misl|missl|gespr|ged?r|durchdr|kl|schw|schl|bezw|erzw|err|entspr|überspr|bes)ungen|.*gescheit|.*geschaft|.*jung(en)?/
      define compound =
        /\p{Ll}{3,}(problem|probleme|karte|karten|stadt|zimmer|geld|haus|buch|bücher|wetter|woche|schule|markt|platz|gerät|geräte|programm|system|nummer|fehler|musik|film|filme|abend|nacht|geschenk|geschenke|kalender|maschine|straße|vertrag|termin|datei|dateien|spieler|wasser)/
        & !/durchaus|.*gemarkt|.*gestadt/
      match   w:[case=lower] & (@nouns | derived | compound | @nouns_after_determiner)
      where   not w is @nouns_after_determiner or w is @nouns
           or (w is "morgen" and w follows ("guten" | "heute" | "gestern" | "jeden"))
           or (w follows @determiners and not w follows (@subject_pronouns ("meine" | "meinen" | "ein") | "am")
               and not w follows ("eine" | "einer" | "einen" | "einem" | "keiner" | "keine" | "keinen" | "ein" | "meine"
                 | "meinen") or w follows ("eine" | "keine" | "meine")
               and w is ("frage" | "reise" | "rolle" | "folge" | "stelle" | "menge" | "weile" | "angst" | "sorge"
                 | "sorgen" | "schuld") or w follows "am" and w is ("ende" | "morgen" | "start" | "leben")
               or w follows "ein" and w is ("spiel" | "teil" | "test" | "tipp" | "wunder" | "versuch" | "ziel"))
      # These are adjectives before a noun: "meine liebe Oma".
      where   not w is ("liebe" | "junge" | "recht" | "klasse" | "arm" | "wert")
           or w precedes (clause_end | @auxiliaries | @prepositions)
      # "ich schule", "wir tagen", "ich texte": a verb after its subject
      unless  (w is ("schule" | "tage" | "tagen" | "texte" | "liste" | "haare" | "hause" | "preise" | "berge" | "tränen"
                 | "schmerzen" | "haaren") and (w follows ("ich" | "wir") or w precedes "ich"))
           or w follows @english & !"is" or w precedes ("of" | "the" | "you" | "is" @english) or mentioned(w)
           or w is [in=link] or (quoted(w) and sentence contains [case=title, in!=quotes] [kind=word, in!=quotes]*
               [case=title, in!=quotes])
      replace w with capital(w)
    examples:
      Ich habe eine frage zur rechnung für mein handy.: Ich habe eine Frage zur Rechnung für mein Handy.
    keeps: [Ich frage dich morgen., Das ist gut gelungen., Ich texte dir.]

  - id: sentence-capital
    about: Starts a sentence with a capital.
    phenomenon: capitalisation
    stage: capitals
    rewrite: |
      match   start w:[case=lower, kind=word] & /.{2,}/
      where   w is [known=yes] & !@lower_case_names & !"rt"
      # After a name, only a word that cannot go on from it.
      where   not w follows [kind=mention] pause? or w follows "rt" _ ":"
           or w is ("ich" | "du" | "wir" | "das" | "ja" | "nein" | "danke" | "na" | "ach" | "oh" | "aber" | "hallo"
               | @question_words)
      # It goes on from the text before, or is a fragment in a list or a table.
      unless  w is [in=continuation|cell] or (w is [in=item] and not sentence contains /[.!?]+/)
           or w follows ("..." | ".." | "…" | "-" | "," | "*") or w precedes ("=" | ")" | "*")
           or (w is [in=quotes|link] and words(sentence) <= 2)
           or not sentence contains [kind=word, in!=style]
      # A letter goes on in lower case after "Hallo Anna,". Who gives nouns their capitals means that.
      unless  w is [in!=first] and sentence contains [case=title] and not w follows [kind=mention] pause?
      replace w with capital(w)
    examples:
      es geht nicht. was nun?: Es geht nicht. Was nun?
    keeps: [nginx startet nicht., "...und dann ging es.", "Hallo Anna,\n\nich habe eine Frage."]

version: 2
language: de

lists:
  # In lower case these are no other word, or a very rare one.
  nouns:
    [abend, abende, abschluss, adresse, ahnung, akku, alkohol, alltag, anfang, anfänger, angebot, angebote,
     anruf, antwort, anwalt, anzeige, apfel, apotheke, app, apps, arbeit, arbeitgeber, artikel, arzt, ärzte,
     ärztin, aufgabe, aufgaben, auftrag, auge, augen, ausbildung, ausland, auto, autos, autobahn, baby,
     bahn, bahnhof, ball, bank, batterie, bauch, baum, bäume, beispiel, beitrag, beiträge, benutzer, berg,
     bericht, beruf, bescheid, besuch, betriebssystem, bett, bewerbung, bier, bild, bilder, bildschirm,
     blume, blumen, blut, boden, brief, brille, brot, bruder, brüder, buch, bücher, bundesliga, büro, bus,
     butter, chance, chef, code, computer, dach, datei, dateien, daten, datum, deckel, ding, dinge, doktor,
     dorf, drucker, durst, ecke, ei, eier, eindruck, einkauf, eis, eltern, empfang, energie, erde, erfolg,
     ergebnis, ergebnisse, fahrer, fahrrad, familie, fan, fans, farbe, farben, fehler, feierabend, feiertag,
     fenster, ferien, fernseher, festplatte, feuer, fieber, film, filme, finger, firma, fisch, flasche,
     fleisch, flug, flughafen, flugzeug, forum, foto, fotos, frau, frauen, freizeit, freude, freund,
     freunde, freunden, freundin, freundinnen, frieden, frühling, frühstück, führerschein, fuß, fußball,
     fussball, füße, garantie, garten, gast, gäste, gebäude, geburtstag, gedanke, gedanken, geduld, gefahr,
     gefühl, gefühle, gegend, gegenteil, gehalt, geld, gemüse, gerät, geräte, gericht, geschäft, geschenk,
     geschenke, geschichte, geschichten, geschmack, gesetz, gesicht, gespräch, gewicht, gewitter, glas,
     glück, glückwunsch, gott, grafik, grafikkarte, grund, gruppe, gruß, haar, haare, hals, hand, hände,
     handy, handys, haus, hause, häuser, hausaufgaben, hemd, herbst, herr, herz, hilfe, himmel, hinweis,
     hitze, hobby, hochzeit, hose, hotel, hund, hunde, hunger, idee, ideen, idiot, idioten, inhalt, insel,
     interesse, internet, jacke, jahr, jahre, jahren, jahres, job, jobs, jungs, kabel, kaffee, kalender,
     kamera, kampf, kanal, karte, karten, kartoffeln, käse, kasse, katze, katzen, keller, kerl, kilometer,
     kind, kinder, kindern, kindergarten, kino, kirche, klamotten, klausur, kleid, kollege, kollegen,
     kollegin, kommentar, kommentare, konto, konzert, kopf, kopfhörer, kopfschmerzen, körper, krankenhaus,
     küche, kuchen, kühlschrank, kumpel, kunde, kunden, kunst, kurs, kuss, land, länder, laptop, laune,
     lautsprecher, lehrer, lehrerin, leute, leuten, licht, lied, lieder, loch, luft, lust, mädchen, mädels,
     magen, mama, mann, männer, männern, markt, maschine, mathe, maus, meer, mensch, menschen, messer,
     meter, milch, minute, minuten, mist, mitarbeiter, mitglied, mittag, mittagessen, mitternacht, modell,
     moment, monat, monate, monaten, mond, monitor, motor, müll, mund, musik, mut, mutter, nachbar,
     nachbarn, nachmittag, nachricht, nachrichten, nacht, nächte, name, namen, nase, natur, netz, netzteil,
     netzwerk, nudeln, nummer, nutzer, obst, ohr, ohren, oma, onkel, opa, ort, ostern, paket, papa, papier,
     partei, partner, party, passwort, pause, pech, person, personen, pferd, pflanzen, pizza, pläne, platz,
     politik, politiker, polizei, praktikum, praxis, preis, problem, probleme, problemen, produkt, produkte,
     programm, programme, projekt, prozent, publikum, punkt, quatsch, rad, radio, raum, rechner, rezept,
     richter, risiko, roman, router, ruhe, sache, sachen, saison, salat, salz, sand, satz, schatz, schiff,
     schlüssel, schluss, schmerz, schmerzen, schnee, schokolade, schrank, schritt, schuh, schuhe, schule,
     schüler, schwester, see, seele, seite, seiten, sekunde, sekunden, semester, serie, serien, server,
     sinn, sofa, software, sohn, soldaten, sommer, song, songs, sonne, spaß, spass, speicher, spiegel,
     spieler, sport, sprache, spruch, staat, stadion, stadt, städte, stau, stein, stern, sterne, stift,
     stoff, straße, strasse, straßen, strand, stress, strom, stück, student, studenten, studium, stuhl,
     stunde, stunden, sturm, supermarkt, suppe, system, tablet, tag, tage, tagen, tante, tasche, tasse,
     tastatur, tee, telefon, termin, termine, text, thema, themen, ticket, tickets, tier, tiere, tipps,
     tisch, tochter, tod, toilette, tor, tore, tränen, traum, treiber, tür, türen, typ, typen, uhr, umwelt,
     umzug, unfall, uni, unsinn, unterricht, unterschied, update, updates, urlaub, vater, verbraucher,
     verein, verkäufer, verkehr, vertrag, video, videos, vogel, volk, vorschlag, vorteil, nachteil, wahl,
     wald, wand, wasser, webseite, wecker, weihnachten, welt, wetter, wind, winter, woche, wochen,
     wochenende, wolken, wort, worte, wörter, wunsch, wurst, wut, zahn, zähne, zahnarzt, zeichen, zeit,
     zeiten, zettel, zeug, zimmer, zucker, zufall, zug, züge, zukunft, zustand, zweck, montag, dienstag,
     mittwoch, donnerstag, freitag, samstag, sonnabend, sonntag, januar, februar, märz, april, mai, juni,
     juli, august, september, oktober, november, dezember, deutschland, österreich, schweiz, frankreich,
     italien, spanien, england, polen, türkei, russland, amerika, europa, china, japan, griechenland,
     holland, bayern, sachsen, hessen, berlin, hamburg, münchen, köln, frankfurt, stuttgart, düsseldorf,
     dortmund, leipzig, dresden, bremen, hannover, nürnberg, wien, zürich, paris, london]
  # These are also verbs, so they are nouns only after a determiner.
  nouns_after_determiner:
    [bad, frage, fragen, leben, essen, ende, spiel, spiele, teil, stelle, reise, suche, rolle, folge,
     folgen, liste, mitte, reihe, miete, rede, sorge, sorgen, regel, regeln, regen, rest, fall, angst, dank,
     schlaf, krieg, kauf, versuch, wunder, feier, tipp, test, start, laden, wagen, treffen, wissen, lernen,
     arbeiten, schlafen, einkaufen, lesen, zahl, zahlen, kosten, stimme, decke, dusche, bein, beine, haut,
     rücken, wein, ziel, weile, menge, kraft, glaube, fahrt, texte, preise, berge, plan, park]
  true_case:
    {usb: USB, pc: PC, dvd: DVD, wlan: WLAN, lan: LAN, pdf: PDF, hdmi: HDMI, ssd: SSD, cpu: CPU, gpu: GPU,
     bios: BIOS, sms: SMS, dsl: DSL, lte: LTE, gps: GPS, tv: TV, eu: EU, usa: USA, ddr: DDR, brd: BRD,
     nrw: NRW, ard: ARD, zdf: ZDF, rtl: RTL, cdu: CDU, csu: CSU, spd: SPD, fdp: FDP, afd: AfD, bmw: BMW,
     vw: VW, dhl: DHL, adac: ADAC, tüv: TÜV, bvb: BVB, hsv: HSV, wm: WM, iphone: iPhone, ipad: iPad,
     youtube: YouTube, whatsapp: WhatsApp, facebook: Facebook, instagram: Instagram, amazon: Amazon,
     ebay: eBay, paypal: PayPal, netflix: Netflix, microsoft: Microsoft, windows: Windows, linux: Linux,
     android: Android, samsung: Samsung, telekom: Telekom, vodafone: Vodafone, aldi: Aldi, lidl: Lidl,
     ikea: Ikea, e-mail: E-Mail, e-mails: E-Mails}
  # Any other word in capitals of up to three letters, or with no vowel, is taken for an acronym.
  short_words:
    [ab, am, an, da, du, eh, ei, er, es, im, in, ja, je, na, ne, ob, oh, so, um, wo, zu, ach, all, als, alt, amt,
     arm, art, auf, aus, bad, bei, bin, bis, bus, das, dem, den, der, des, die, dir, ein, eis, elf, eng, fan, für,
     fuß, gab, gar, geh, gib, gut, hab, hat, her, hey, hin, hör, ich, ihm, ihn, ihr, ins, ist, job, kam, los, mag,
     mai, mal, man, mir, mit, mut, nah, nen, neu, nie, nix, not, nun, nur, oft, ohr, öl, oma, opa, ort, rad, rat,
     rot, sag, sah, see, sei, sie, tag, tat, tee, tod, ton, tor, tot, tun, tür, tut, typ, uhr, und, uns, vom, von,
     vor, war, was, weg, weh, wem, wen, wer, wie, wir, wut, zug, zum, zur, vllt]
  # Longer ones that could be read as words.
  acronyms:
    [adac, adhs, aids, ascii, bafin, bafög, bios, copd, covid, dekra, dsgvo, ebit, ebitda, fifa, gema, hdmi, iban,
     isbn, jpeg, json, msci, nasa, nato, oecd, oled, opec, osze, raid, sata, schufa, sepa, stiko, uefa, uefi,
     unesco, unicef, wlan, yaml]
  small_words:
    [ich, du, er, sie, es, wir, ihr, der, das, und, ist, sind, bin, nicht, ein, eine, mit, zu, auf, für,
     wie, warum, mir, mich, dich, dir, habe, hat, mein, meine, bitte, aber, doch, mal, noch, schon, ist,
     sein, kein, keine, im, den, dem, nie, nur, auch, jetzt, wenn, geht, vom, zum]
  stressed:
    [nicht, nie, niemals, sehr, immer, nur, alle, alles, kein, keine, nichts, wirklich, endlich, bitte,
     jetzt, sofort, viel, ganz, aber, muss, richtig]
  lower_case_names: [git, make, nginx, systemd, sudo, apt, apt-get, pip, npm, docker, curl, grep, ssh, bash, www]

rules:
  - id: shouting
    about: Takes shouted words out of capitals, and keeps acronyms. The rules below give nouns their capitals back.
    phenomenon: capitalisation
    rewrite: |
      define loud = [case=upper, kind=word] & !@acronyms
        & (@short_words | /(?=.*[AEIOUÄÖÜ])(\p{L}{5,}-)*\p{L}{5,}/ | /(?=.*[AEIOUÄÖÜ])\p{L}{4}/ & [known=yes])
      define capitals = [case=upper] | [kind=number] | ","
      define small = @small_words & [case=upper]
      define shouted(x) = x contains small and (x is _ _+ or x follows [case=upper] or x precedes [case=upper])
        or x follows small capitals* or x precedes capitals* small or x is @stressed

      match   (start | ":") run:loud+
      where   shouted(run)
      replace run with capital(lower(run))

      match   run:loud+
      where   shouted(run)
      replace run with lower(run)
    guards: unless quoted(run) and sentence contains /.*\p{Ll}.*/
    examples:
      DAS GEHT SO NICHT: Das geht so nicht
      MEINE SSD IST SEIT 2 TAGEN KAPUTT, LEIDER: Meine SSD ist seit 2 tagen kaputt, leider
      HILFE, ADAC UND TÜV: Hilfe, ADAC und TÜV
      MEIN PC: Mein PC
      "Er rief: DAS GEHT NICHT": "Er rief: Das geht nicht"
      Der PC IST kaputt.: Der PC ist kaputt.
      PC AUS, ABER WO: PC aus, aber wo
      Es ist SEHR langsam.: Es ist sehr langsam.
    keeps: [Die NATO und die UNO tagen., Da steht "DATEI IST NICHT DA" in Rot., Er war am MIT., SIEMENS baut das.]

  - id: true-case
    about: Writes acronyms, firms and products in their true case.
    phenomenon: capitalisation
    stage: capitals
    rewrite: |
      match   w:@true_case & [case=lower]
      unless  quoted(w)
      replace w with @true_case[w]
    examples:
      Mein pc findet das wlan nicht.: Mein PC findet das WLAN nicht.
    keeps: [Wähle "usb" aus.]

  - id: noun-capital
    about: Gives a noun its capital, by a list of common nouns, by its ending or by its last part.
    phenomenon: capitalisation
    stage: capitals
    rewrite: |
      define derived =
        /\p{Ll}{3,}(ung|heit|keit|schaft|tion|sion|tät)(en)?|\p{Ll}{3,}(ismus|nisse)|\p{Ll}{4,}nis/
        # Participles and adjectives that end alike.
        & !/.*(ge[sz]w?|gel|miss?l|spr|ged?r|chdr|kl|schw|schl|zw|err|[es]s)ungen|.*gesch(eit|aft)|.*jung(en)?/
      define compound =
        /\p{Ll}{3,}(probleme?|karten?|stadt|zimmer|geld|haus|buch|wetter|woche|schule|markt|platz|geräte?|wasser)/
        | /\p{Ll}{3,}(programm|system|nummer|fehler|musik|abend|geschenke?|maschine|straße|vertrag|termin|datei)/

      match   w:[case=lower] & (@nouns | derived | compound & !"durchaus")
      unless  w follows (start ("ich" | "wir") | @lower_case_names)
      replace w with capital(w)

      # "eine" may be a pronoun before a verb, but "beim" may not.
      match   d:@determiners w:@nouns_after_determiner & [case=lower]
      where   d is /.*m|zur|ins/i & !/.*einem/i or w is !/.*n/ and not w precedes "ich"
      replace w with capital(w)

      match   ("guten" | "heute" | "gestern" | "jeden" | "am") w:[text=morgen]
      replace w with capital(w)
    guards: unless foreign(w) or w is [in=link|quotes]
    examples:
      Ich habe eine frage zur rechnung für mein handy.: Ich habe eine Frage zur Rechnung für mein Handy.
      Beim essen fiel heute morgen die grafikkarte aus.: Beim Essen fiel heute Morgen die Grafikkarte aus.
      Die waschmaschine und die speicherkarte sind neu.: Die Waschmaschine und die Speicherkarte sind neu.
    keeps: [Ich frage dich morgen., Das ist gut gelungen., Wir tagen heute., Ich nutze nginx server.,
      Du kannst einen fragen., Er singt my baby left., Wähle "server" aus.]

  - id: sentence-capital
    about: Starts a sentence with a capital.
    phenomenon: capitalisation
    stage: capitals
    rewrite: |
      match   start w:[case=lower, known=yes] & /.{2,}/ & !@lower_case_names & !"rt"
      # In careful text, lower case follows an abbreviation's dot, or "Hallo Anna,".
      where   w is [in=first] or noise >= noisy or noise >= hasty and not sentence contains [case=title]
      # After a name, only a word that cannot go on from it.
      where   not w follows [kind=mention] pause? or w follows "rt" _ ":"
           or w is (@subject_pronouns | @question_words | "das" | "ja" | "nein" | "danke" | "ach" | "oh" | "hallo")
      # It goes on from the text before, or is a fragment.
      unless  w is [in=continuation|cell] or w follows /\.{2,}|[…,*-]/
           or w is [in=item|quotes|link|style] and not sentence contains /[.!?]+/
      replace w with capital(w)
    examples:
      es geht nicht. was nun?: Es geht nicht. Was nun?
      Nee. mein Auto is nich da.: Nee. Mein Auto is nich da.
      ich mag Kaffee.: Ich mag Kaffee.
      "@tom ich komme.": "@tom Ich komme."
      "@tom warum nicht?": "@tom Warum nicht?"
      "RT @tom: heute regnet es.": "RT @tom: Heute regnet es."
    keeps: [nginx startet nicht., "...und dann ging es.", "Hallo Anna,\n\nich habe eine Frage.", "@tom hat recht.",
      Es gilt für gewerbl. genutzte Räume., "- rote Äpfel", "| A |\n|---|\n| es geht |"]

# Lists, definitions and settings of preedit 0.1.0 that no built-in rule uses any more.
# Only rule files of version 1 can name them. The lists are model-written.
version: 1
language: de

lists:
  fused_es: {gehts: geht es, gibts: gibt es, ists: ist es, wars: war es, wirds: wird es, hats: hat es, kanns: kann es,
    wills: will es, solls: soll es, musss: muss es, darfs: darf es, machts: macht es, tuts: tut es, kommts: kommt es,
    läufts: läuft es, klappts: klappt es, passts: passt es, reichts: reicht es, stimmts: stimmt es, bleibts: bleibt es,
    bringts: bringt es, siehts: sieht es, stehts: steht es, liegts: liegt es, gilts: gilt es, heißts: heißt es,
    heissts: heisst es, scheints: scheint es, schmeckts: schmeckt es, regnets: regnet es, schneits: schneit es,
    funktionierts: funktioniert es, gefällts: gefällt es, fängts: fängt es, hilfts: hilft es, lohnts: lohnt es,
    dauerts: dauert es, kostets: kostet es, nervts: nervt es, freuts: freut es, juckts: juckt es,
    interessierts: interessiert es, wunderts: wundert es, brauchts: braucht es, gings: ging es, liefs: lief es,
    fehlts: fehlt es, hängts: hängt es, klingts: klingt es, schauts: schaut es, nimmts: nimmt es, ichs: ich es,
    dus: du es, ers: er es, sies: sie es, wirs: wir es, ihrs: ihr es, wenns: wenn es, weils: weil es, obs: ob es,
    wies: wie es, wers: wer es, mirs: mir es, dirs: dir es, michs: mich es, dichs: dich es, sichs: sich es,
    gabs: gab es, kams: kam es, mags: mag es, habs: habe es, wärs: wäre es, hätts: hätte es, würds: würde es,
    werds: werde es, könnts: könnte es, finds: finde es, glaubs: glaube es, verstehs: verstehe es, kapiers: kapiere es,
    raffs: raffe es, sehs: sehe es, hoffs: hoffe es, vergesss: vergesse es, gäbs: gäbe es, isses: ist es, isser: ist er,
    hatter: hat er}
  fused_du: {kannste: kannst du, willste: willst du, machste: machst du, gehste: gehst du, siehste: siehst du,
    weißte: weißt du, weisste: weisst du, meinste: meinst du, kommste: kommst du, kriegste: kriegst du,
    darfste: darfst du, sollste: sollst du, wirste: wirst du, biste: bist du, denkste: denkst du, glaubste: glaubst du,
    brauchste: brauchst du, kennste: kennst du, findeste: findest du, sagste: sagst du, magste: magst du,
    hörste: hörst du, nimmste: nimmst du, gibste: gibst du, stehste: stehst du, verstehste: verstehst du,
    bekommste: bekommst du, bleibste: bleibst du, fährste: fährst du, spielste: spielst du, guckste: guckst du,
    schauste: schaust du, warste: warst du, hatteste: hattest du, hätteste: hättest du, würdeste: würdest du,
    könnteste: könntest du, wärste: wärst du, suchste: suchst du, schreibste: schreibst du, schläfste: schläfst du,
    weiste: weißt du, hastu: hast du, bistu: bist du, kannstu: kannst du, willstu: willst du, haste: hast du}

define: |
  define informal(x) =
    sentence contains ("ich" | "mir" | "mich" | "du" | "dir" | "dich" | "euch" | "lol") & [in!=quotes]
    or sentence contains start [case=lower, known=yes]
  define word = /\p{L}\p{Ll}{2,}(-\p{Ll}+)*/
  define may_be_name(w) =
    w is [case=title] and not w follows start
    and (w follows ("herr" | "herrn" | "frau" | "familie" | "firma" | "dr" "."? | "prof" "."?)
         or (w follows [case=title] and not w follows (start [case=title] | @determiners | /.*(e|en|er|es)/))
         or sentence contains /.*[äöüÄÖÜ].*/ and not sentence contains [known=no, case=lower] and not informal(w))

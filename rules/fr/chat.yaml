version: 1
language: fr

lists:
  after_c_est:
    [pas, un, une, le, la, les, des, du, de, mon, ma, mes, ton, ta, tes, son, sa, ça, ca, quoi,
     qui, vrai, faux, bon, bien, trop, tout, toi, moi, lui, elle, vraiment, tellement, juste,
     comme, quand, pour, parce, pourquoi, même, meme, sûr, sur, clair, cool, nul, chaud, grave,
     normal, possible, bizarre, mort, fini, toujours, jamais, déjà, ce, cette, plus, très, tres,
     super, génial, dur, facile, mieux, pire, fou, où]
  after_j_ai:
    [pas, un, une, le, la, les, des, du, de, mon, ma, mes, fait, vu, eu, dit, pris, mis, perdu,
     compris, envie, besoin, peur, faim, soif, mal, froid, chaud, hâte, trop, rien, tout,
     jamais, déjà, deja, plus, toujours, cru, oublié, été, vraiment, tellement, bien]
  after_t_es:
    [où, ou, pas, trop, là, sérieux, sérieuse, sûr, sûre, con, conne, fou, folle, belle, beau,
     nul, nulle, drôle, qui, vraiment, tellement, mort, morte, bête, chiant, chiante]
  je_and_pronoun: {jme: je me, jte: je te, jle: je le, jla: je la}
  negated:
    {c'est: ce n'est, c'était: ce n'était, j'ai: je n'ai, j'avais: je n'avais,
     j'aime: je n'aime, j'arrive: je n'arrive, j'étais: je n'étais, j'aurais: je n'aurais,
     t'es: tu n'es, t'as: tu n'as, il a: il n'a, il est: il n'est, elle a: elle n'a,
     elle est: elle n'est, on a: on n'a, on est: on n'est, ils ont: ils n'ont, il y a: il n'y a,
     tu as: tu n'as, tu es: tu n'es, vous êtes: vous n'êtes, vous avez: vous n'avez}
  # A letter after one of these is a name: "la vitamine c", "en c".
  before_letter:
    [vitamine, plan, langage, série, type, groupe, classe, option, point, en, le, la, du, au,
     un, une, l'option, touche, hépatite, bac, section, usb, disque, objective, a, b]

rules:
  - id: chat-acronyms
    about: Spells out chat acronyms, which engines copy or mistake for names. MDR stays, like LOL.
    phenomenon: acronym
    swap:
      {stp: s'il te plaît, steuplé: s'il te plaît, steup: s'il te plaît, stplé: s'il te plaît,
       svp: s'il vous plaît, jsp: je ne sais pas, chépa: je ne sais pas, jspa: je ne sais pas,
       jpp: je n'en peux plus, jtm: je t'aime, tkt: t'inquiète, tqt: t'inquiète,
       osef: on s'en fout, balek: je m'en fous, blc: je m'en fous, balec: je m'en fous,
       tg: ta gueule, ftg: ferme ta gueule, vdm: vie de merde, cad: c'est-à-dire,
       càd: c'est-à-dire, amha: à mon humble avis, tlm: tout le monde, dtf: de toute façon,
       tfaçon: de toute façon, tfacon: de toute façon, t'façon: de toute façon,
       tfk: tu fais quoi, tfq: tu fais quoi, askip: à ce qu'il paraît, oklm: au calme,
       a+: à plus, à+: à plus, a12c4: à un de ces quatre, omg: oh mon Dieu, btw: au fait,
       asap: dès que possible, jdcjdr: je dis ça je dis rien, cbon: c'est bon, c'pas: c'est pas}
    guards: |
      where  not w is ("blc" | "balek" | "balec") or not w follows (/.*['’]en/ | "en" | "men" | "je" | "on" | "s'en")
      # "tlm" is also "tellement".
      where  not w is "tlm" or w follows (start | @prepositions | "comme" | "que" | "salut" | "bonjour" | "coucou"
               | "merci" | "mais" | "et") and not w precedes ("de" | "que" | "bien" | "beau" | "belle")
      where  not w is "jpp" or not w precedes "de" "la" "tête"
      where  not w is ("tkt" | "tqt") or not w follows "ne"
      unless mentioned(w) or w follows (@determiners | [kind=number])
           or (w is ("cad" | "tg" | "jsp" | "jpp" | "dtf" | "tlm" | "blc" | "vdm") and acronym_like(w))
    examples:
      Réponds stp, jsp quoi faire.: Réponds s'il te plaît, je ne sais pas quoi faire.
    keeps: [Le prix est de 20 CAD., Ouvre le JSP.]

  - id: chat-shortforms
    about: Spells out chat abbreviations and sound spellings.
    phenomenon: abbreviation
    swap:
      {bcp: beaucoup, bocou: beaucoup, bcoup: beaucoup, pk: pourquoi, pq: pourquoi,
       pkoi: pourquoi, pourkoi: pourquoi, prk: pourquoi, prq: pourquoi, pquoi: pourquoi,
       pcq: parce que, pck: parce que, psk: parce que, psq: parce que, parske: parce que,
       parsque: parce que, pcque: parce que, paske: parce que, pasque: parce que, qd: quand,
       qnd: quand, kan: quand, kand: quand, qdm: quand même, qd mm: quand même,
       qd même: quand même, tjs: toujours, tjrs: toujours, tjr: toujours, tjours: toujours,
       jms: jamais, jamé: jamais, mtn: maintenant, mnt: maintenant, mntn: maintenant,
       maintnan: maintenant, ajd: aujourd'hui, auj: aujourd'hui, ajrd: aujourd'hui,
       ojd: aujourd'hui, ajdh: aujourd'hui, aujd: aujourd'hui, dsl: désolé, slt: salut,
       bjr: bonjour, bsr: bonsoir, cc: coucou, mrc: merci, mci: merci, merki: merci,
       vrmt: vraiment, vrmnt: vraiment, vrm: vraiment, vraimen: vraiment, tlmt: tellement,
       tllmt: tellement, tlmnt: tellement, tellmt: tellement, grv: grave, trp: trop, tro: trop,
       tt: tout, tte: toute, ttes: toutes, pr: pour, ds: dans, dns: dans, avc: avec, avk: avec,
       avek: avec, ns: nous, vs: vous, mm: même, nn: non, nan: non, nop: non, nope: non,
       wi: oui, ui: oui, oé: ouais, ouai: ouais, ouaip: ouais, ouè: ouais, wé: ouais, ué: ouais,
       qqn: quelqu'un, qqun: quelqu'un, qlqn: quelqu'un, qlq1: quelqu'un, kelkun: quelqu'un,
       qq1: quelqu'un, qqch: quelque chose, qqc: quelque chose, qlqch: quelque chose,
       qqchose: quelque chose, kelkechose: quelque chose, qlqs: quelques, qques: quelques,
       qqs: quelques, pb: problème, pblm: problème, prblm: problème, pbm: problème,
       pbs: problèmes, msg: message, msgs: messages, tps: temps, lgtps: longtemps,
       lgtmps: longtemps, lgtemps: longtemps, rdv: rendez-vous, anniv: anniversaire,
       annif: anniversaire, bb: bébé, ptn: putain, mrd: merde, biz: bises, bizz: bises,
       bsx: bisous, bizou: bisous, bizous: bisous, bizoux: bisous, bisoux: bisous,
       dak: d'accord, dac: d'accord, dacc: d'accord, d'acc: d'accord, d'ac: d'accord,
       dakor: d'accord, oki: ok, okk: ok, oké: ok, koi: quoi, kwa: quoi, ki: qui, ke: que,
       kom: comme, kel: quel, keske: qu'est-ce que, kesk: qu'est-ce que,
       qu'esque: qu'est-ce que, eske: est-ce que, esque: est-ce que, esk: est-ce que, pa: pas,
       mwa: moi, twa: toi, 2m1: demain, 2main: demain, dem1: demain, b1: bien, bi1: bien,
       r1: rien, ri1: rien, c t: c'était, cété: c'était, srx: sérieux, nrml: normal,
       nrmlt: normalement, nrmlmt: normalement, frr: frère, enft: en fait, enfaite: en fait,
       enfait: en fait, dcp: du coup, dnc: donc, dc: donc, alr: alors, alrs: alors,
       aprem: après-midi, aprèm: après-midi, cmb: combien, cmt: comment, jr: jour, jrs: jours,
       ptet: peut-être, ptêt: peut-être, ptetre: peut-être, ptêtre: peut-être, p-e: peut-être,
       p'tet: peut-être, p'têtre: peut-être, ptit: petit, p'tit: petit, ptite: petite,
       p'tite: petite, tite: petite, ptits: petits, p'tits: petits, ptites: petites,
       p'tites: petites, nimp: n'importe quoi, nawak: n'importe quoi, n'imp: n'importe quoi,
       dab: d'habitude, d'hab: d'habitude, fb: Facebook, we: week-end, wk: week-end}
    guards: |
      where  plain(w) and not w precedes ("." & [space!=after] [kind=word] | "-" & [space!=before])
      # "Paris vs Lyon", "la ds", "du pq", "un avc", "5 mm"
      where  not w is "vs" or w follows (start | @conjunctions | "je" | "on" | "pour" | "avec" | "chez" | "à")
          and w precedes [case=lower] and not w precedes "."
      where  not w is ("ds" | "pq" | "avc" | "dc" | "pr" | "ki" | "pa" | "nan" | "jr" | "ui" | "wi" | "ns" | "tt"
               | "cmt") or not w follows ("la" | "le" | "un" | "une" | "du" | "ma" | "mon" | "en")
      where  not w is ("mm" | "ns" | "ds") or not w follows [kind=number] and (w is [case=lower] or not w precedes ".")
          and not w precedes "mm"
      # The short form has no plural ending.
      where  not w is ("msg" | "pb" | "pbm" | "pblm" | "prblm" | "jr" | "ptit" | "ptite" | "tte" | "bb" | "anniv")
           or not w follows ([kind=number] | /.*[ldmtsc]es|nos|vos|deux|trois|plusieurs|quelques/i | "de")
      where  not w is "cc" or w follows start and w precedes [kind=word]
      where  not w is "pr" or not w precedes "."
      where  not w is "dsl" or not sentence contains ("ligne" | "modem" | "connexion")
      where  not w is "we" or w follows ("ce" | "le" | "bon" | "un" | "du" | "mon" | "en")
      # "tt" also stands for "toute" and "tous".
      where  not w is "tt" or not w precedes ("les" | "la" | "mes" | "tes" | "ses" | "ces" | "ma" | "ta" | "sa"
               | "cette" | "façon" | "facon" | "seule" | "ceux" | "nos" | "vos" | "une" | "des")
      # "parce que" loses its vowel before another.
      where  not w is ("pcq" | "pck" | "psk" | "psq" | "parske" | "parsque" | "pcque" | "paske" | "pasque" | "eske"
               | "esque" | "esk" | "keske" | "kesk" | "ke")
           or not w precedes ("il" | "ils" | "elle" | "elles" | "on" | "un" | "une")
      unless mentioned(w) or w follows @english or w precedes @english
    examples:
      Merci bcp, je suis tjrs ds le train.: Merci beaucoup, je suis toujours dans le train.
    keeps: [Ce soir c'est Paris vs Lyon., Il fait 5 mm de long., Il écrit "bcp" partout.]

  - id: letter-words
    about: Spells out "c", "g" and "t" where the next word shows that they stand for a verb.
    phenomenon: abbreviation
    rewrite: |
      match   w:(c:("c" | "cé") @after_c_est & [space=before] | g:"g" @after_j_ai | t:"t" @after_t_es)
      where   plain(w) or w is [case=upper] [case=lower] and w follows start
      unless  w follows (@before_letter | [kind=number] | "°" | "-" | "'" | "’")
      replace c with "c'est"
      replace g with "j'ai"
      replace t with "t'es"
    examples:
      Là c trop tard, g pas le temps.: Là c'est trop tard, j'ai pas le temps.
    keeps: [Prends de la vitamine c le matin., Ajoute 20 g de sel.]

  - id: clipped-pronouns
    about: Restores the vowel of "je", "de" and the like before a consonant, and the "il" of "y a".
    phenomenon: abbreviation
    rewrite: |
      define fused = "jui" | "chui" | "chuis" | "jsui" | "j'sui" | "jss" | "j'ss" | "shui"
      match   w:/([cdjmnst]|qu)['’][b-df-gj-np-tvwxzç]\p{Ll}+|j[b-df-gj-np-tv]\p{Ll}{2,}/i & ![known=yes] & !fused
             & !@apostrophes
            | am:fused | me:("jme" | "jte" | "jle" | "jla")
            | there:("y'a" | "ya" | "y a") | was:("y'avait" | "yavait" | "y avait") | will:("y'aura" | "yaura")
              | some:("y'en a" | "yen a")
      where   w is _ and plain(w)
          and not w
             is /t['’](sais|vois|fais|veux|peux|crois|vas|penses|façon|facon)|c['’]te?|d['’](hab|jeuns?)|m['’](sieur|dame)|n['’]golo/i or am is _ or me is _ and plain(me)
           or (there is _+ and plain(there) and not there follows (/.*\bil|n['’]y|ne/i | "-" | @english)
               and not there precedes (/t-il|-/ | "t" "il")
               and (not there is "ya" or there precedes ("pas" | "un" | "une" | "des" | "du" | "de" | "rien" | "plus"
                   | "que" | "trop" | "personne" | "quoi" | "le" | "les" | "la" | "moyen"))
               and (not there is "y a" or there follows (start | pause | "et" | "mais" | "quand"))
               and not there follows ("que" | "si"))
           or (was is _+ and was follows (start | pause | "et" | "mais" | "quand"))
           or (will is _ and not will follows (/.*\bil/i | "que" | "si"))
           or (some is _+ and not some follows (/.*\bil/i | "que" | "si"))
      replace w with separated(w)
      replace am with "je suis"
      replace me with @je_and_pronoun[me]
      replace there with "il y a"
      replace was with "il y avait"
      replace will with "il y aura"
      replace some with "il y en a"
    examples:
      J'suis là, jpense que j'vais rester.: Je suis là, je pense que je vais rester.
      Y'a un souci.: Il y a un souci.
    keeps: [Il y a un souci., J'habite ici.]

  - id: ordinals
    about: Gives ordinals their standard ending.
    phenomenon: spelling
    swap:
      {2eme: 2e, 3eme: 3e, 4eme: 4e, 5eme: 5e, 6eme: 6e, 7eme: 7e, 8eme: 8e, 9eme: 9e,
       10eme: 10e, 11eme: 11e, 12eme: 12e, 13eme: 13e, 14eme: 14e, 15eme: 15e, 16eme: 16e,
       17eme: 17e, 18eme: 18e, 19eme: 19e, 20eme: 20e, 21eme: 21e, 1ere: 1re, 1ier: 1er}
    examples:
      Il finit 2eme.: Il finit 2e.

  - id: ampersand
    about: Spells out "&" between ordinary words.
    phenomenon: abbreviation
    rewrite: |
      match   [kind=word] a:"&" & [space=before, space=after] [kind=word]
      where   a follows [case=lower] & /.{2,}/ and a precedes [case=lower] & /.{2,}/ & !"co" and not quoted(a)
      replace a with "et"
    examples:
      Il est simple & rapide.: Il est simple et rapide.
    keeps: [Je lis Boule & Bill.]

  - id: delete-lol
    about: Deletes MDR, LOL and their like at the edge of a clause.
    phenomenon: acronym
    rewrite: |
      match   l:/l+o+l+|m+d+r+|x?p+t+d+r+|lmf?ao+/i
      where   l follows (start | pause | "(") or l precedes ($ | stop | pause | ")")
      unless  mentioned(l) or l follows (@prepositions | @determiners | "suis" | "est" | "étais" | "j'étais" | "trop")
      delete  l
    examples:
      Mdr, il a encore perdu.: Il a encore perdu.
    keeps: [Je joue à lol.]

  - id: missing-ne
    about: Restores the "ne" that speech leaves out, without which engines can miss a negation.
    phenomenon: grammar
    rewrite: |
      define negator = "pas" | "jamais" | "rien"
      define pronoun = "me" | "te" | "se" | "le" | "la" | "les" | "lui" | "leur"
      match   (s:("je" | "tu" | "il" | "elle" | "on" | "ils" | "elles" | "ça") pronoun{0,2}
               v:/[b-df-gj-np-tv]\p{Ll}+/ & !("ne" | "non" | "mais" | "pourquoi" | "tu" | "je" | "de" | "pour" | "que"
                 | "qui" | "sans" | "même" | "du" | "comme" | "si" | pronoun)
               | whole:@negated) "même"? negator
      unless  s follows (@prepositions | "comme") or sentence contains "pas mal"
      insert  "ne" after s
      replace whole with @negated[whole]
    examples:
      Je sais pas, c'est pas grave.: Je ne sais pas, ce n'est pas grave.
    keeps: [C'est pas mal., Je ne sais pas.]

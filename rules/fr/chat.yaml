version: 2
language: fr

lists:
  after_c_est:
    [pas, un, une, le, la, les, mon, ma, mes, ton, ta, tes, son, sa, ça, ca, quoi, qui, vrai, faux, bon,
     bien, trop, tout, toi, moi, lui, elle, vraiment, tellement, juste, parce, pourquoi, même, meme, sûr,
     clair, cool, nul, chaud, grave, normal, possible, bizarre, mort, fini, toujours, jamais, déjà, cette,
     très, tres, super, génial, dur, facile, mieux, pire, fou]
  after_j_ai:
    [pas, un, une, le, la, les, mon, ma, mes, fait, vu, eu, dit, pris, mis, perdu, compris, envie, besoin,
     peur, faim, soif, mal, froid, chaud, hâte, trop, rien, tout, jamais, déjà, deja, plus, toujours, cru,
     oublié, été, vraiment, tellement, bien, tjr, tjrs]
  after_t_es:
    [où, pas, trop, là, sérieux, sérieuse, sûr, sûre, con, conne, fou, folle, belle, beau, nul, nulle,
     drôle, qui, vraiment, tellement, mort, morte, bête, chiant, chiante]
  fused_pronouns:
    {jme: je me, jte: je te, jle: je le, jla: je la, jui: je suis, chui: je suis, chuis: je suis,
     jsui: je suis, j'sui: je suis, jss: je suis, j'ss: je suis, j'vs: je vous, jsuis: je suis,
     jvais: je vais, jveux: je veux, jpeux: je peux, jsais: je sais}
  there_is:
    {y'a: il y a, ya: il y a, y a: il y a, y'avait: il y avait, yavait: il y avait, y avait: il y avait,
     y'aura: il y aura, yaura: il y aura, y'en a: il y en a}
  negated:
    {c'est: ce n'est, c'était: ce n'était, j'ai: je n'ai, j'avais: je n'avais, j'aime: je n'aime,
     j'arrive: je n'arrive, j'étais: je n'étais, j'aurais: je n'aurais, t'es: tu n'es, t'as: tu n'as,
     il a: il n'a, il est: il n'est, elle a: elle n'a, elle est: elle n'est, on a: on n'a, on est: on n'est,
     ils ont: ils n'ont, il y a: il n'y a, tu as: tu n'as, tu es: tu n'es, vous êtes: vous n'êtes,
     vous avez: vous n'avez}

rules:
  - id: chat-acronyms
    about: Spells out chat acronyms, which engines copy or mistake for names. MDR stays, like LOL.
    phenomenon: acronym
    cases:
      - swap:
          {stp: s'il te plaît, steuplé: s'il te plaît, steup: s'il te plaît, stplé: s'il te plaît,
           svp: s'il vous plaît, chépa: je ne sais pas, jspa: je ne sais pas, jtm: je t'aime,
           càd: c'est-à-dire, amha: à mon humble avis, tfaçon: de toute façon, tfacon: de toute façon,
           t'façon: de toute façon, askip: à ce qu'il paraît, oklm: au calme, a12c4: à un de ces quatre,
           omg: oh mon Dieu, btw: au fait, asap: dès que possible, jdcjdr: je dis ça je dis rien,
           cbon: c'est bon, c'pas: c'est pas}
        example: {Réponds stp.: Réponds s'il te plaît.}
      # Each is a clause, so it stands where one begins. Elsewhere it is a format, a currency or a name.
      - swap:
          {jsp: je ne sais pas, jpp: je n'en peux plus, tkt: t'inquiète, tqt: t'inquiète,
           dtf: de toute façon, tfk: tu fais quoi, tfq: tu fais quoi, osef: on s'en fiche}
        where: w follows clause_start and plain(w)
        example: {Mais jsp quoi faire.: Mais je ne sais pas quoi faire.}
        keeps: [Ouvre la page jsp., JSP est un format.]
      - word: cad
        to: c'est-à-dire
        where: w is [case=lower] and w follows "," and w precedes [case=lower] & !("et" | "ou")
        example: {"Demain, cad lundi.": "Demain, c'est-à-dire lundi."}
        keeps: ["Je paie en usd, cad ou euros."]
      # After a verb it is "tellement".
      - word: tlm
        to: tout le monde
        where: w follows (start | @prepositions | "salut" | "bonjour") and not w precedes ("de" | "que" | "bien")
        example: {Tlm le dit à tlm.: Tout le monde le dit à tout le monde.}
        keeps: [Il m'a tlm manqué.]
    guards: unless mentioned(w) or w follows @determiners & !("le" | "la" | "les")
    keeps: [Il écrit "stp" partout., Active ton stp.]

  - id: chat-shortforms
    about: Spells out chat abbreviations and sound spellings. One with another sense needs a place that fits.
    phenomenon: abbreviation
    cases:
      - swap:
          {bcp: beaucoup, bocou: beaucoup, bcoup: beaucoup, pkoi: pourquoi, pourkoi: pourquoi,
           pquoi: pourquoi, qnd: quand, kand: quand, qdm: quand même, qd mm: quand même,
           qd même: quand même, tjs: toujours, tjrs: toujours, tjr: toujours, tjours: toujours,
           jamé: jamais, mntn: maintenant, maintnan: maintenant, ajd: aujourd'hui, ajrd: aujourd'hui,
           ojd: aujourd'hui, ajdh: aujourd'hui, aujd: aujourd'hui, slt: salut, bjr: bonjour, bsr: bonsoir,
           merki: merci, vrmt: vraiment, vrmnt: vraiment, vraimen: vraiment, tlmt: tellement,
           tllmt: tellement, tlmnt: tellement, tellmt: tellement, ttes: toutes, avk: avec, avek: avec,
           ouai: ouais, ouaip: ouais, ouè: ouais, qqn: quelqu'un, qqun: quelqu'un, qlqn: quelqu'un,
           qlq1: quelqu'un, kelkun: quelqu'un, qq1: quelqu'un, qqch: quelque chose, qlqch: quelque chose,
           qqchose: quelque chose, kelkechose: quelque chose, qlqs: quelques, qques: quelques,
           qqs: quelques, pblm: problème, prblm: problème, msgs: messages, lgtps: longtemps,
           lgtmps: longtemps, lgtemps: longtemps, rdv: rendez-vous, anniv: anniversaire,
           annif: anniversaire, bsx: bisous, bizou: bisous, bizous: bisous, bizoux: bisous, bisoux: bisous,
           dacc: d'accord, d'acc: d'accord, d'ac: d'accord, dakor: d'accord, okk: ok, kwa: quoi, mwa: moi,
           2m1: demain, dem1: demain, bi1: bien, ri1: rien, cété: c'était, srx: sérieux, nrml: normal,
           nrmlt: normalement, nrmlmt: normalement, frr: frère, enft: en fait, enfaite: en fait,
           enfait: en fait, alrs: alors, aprem: après-midi, aprèm: après-midi, jrs: jours, ptet: peut-être,
           ptêt: peut-être, ptetre: peut-être, ptêtre: peut-être, p'tet: peut-être, p'têtre: peut-être,
           ptit: petit, p'tit: petit, ptite: petite, p'tite: petite, ptits: petits, p'tits: petits,
           ptites: petites, p'tites: petites, nimp: n'importe quoi, nawak: n'importe quoi,
           n'imp: n'importe quoi, d'hab: d'habitude}
        example: {Merci bcp.: Merci beaucoup.}
      # "que" would lose its vowel before another.
      - swap:
          {pcq: parce que, pck: parce que, parske: parce que, parsque: parce que, pcque: parce que,
           paske: parce que, pasque: parce que, keske: qu'est-ce que, kesk: qu'est-ce que,
           qu'esque: qu'est-ce que, eske: est-ce que, esque: est-ce que}
        unless: w precedes /(il|elle)s?|on|une?/i
        example: {Je pars pcq je dois.: Je pars parce que je dois.}
        keeps: [Je pars pcq il pleut.]
      # A conjunction or a question word comes before a subject.
      - swap:
          {pk: pourquoi, pq: pourquoi, prk: pourquoi, prq: pourquoi, qd: quand, kan: quand, mtn: maintenant,
           auj: aujourd'hui, dcp: du coup, dnc: donc, dc: donc, alr: alors, cmt: comment}
        where: w precedes (subject | "même" | "pas") and w follows clause_start
        example: {"Pk tu pars, qd je viens ?": "Pourquoi tu pars, quand je viens ?"}
        keeps: [En courant dc il chauffe., Le pk est la clé.]
      - swap: {pk: pourquoi, qd: quand, mtn: maintenant, psk: parce que, psq: parce que}
        where: noise >= hasty and w precedes (question_mark | subject | "même")
        unless: w follows (before_noun | "clé")
        example: {"dis pk tu pars mtn ?": "dis pourquoi tu pars maintenant ?"}
        keeps: ["c'est quoi une pk ?", Mets la colonne en pk.]
      # A preposition comes before a determiner or a pronoun.
      - swap: {ds: dans, pr: pour, avc: avec}
        where: noise >= hasty and w precedes (@determiners | @stressed_pronouns | @infinitives | /l['’].+|\d+/)
        unless: w follows (before_noun | "d'un" | "d'une" | "de" | "en")
        example: {"je suis ds le train pr toi, pr voir avc l'ami": "je suis dans le train pour toi, pour voir avec l'ami"}
        keeps: [il a fait un avc le mois dernier, Son premier avc le hante.]
      - swap:
          {jms: jamais, vrm: vraiment, grv: grave, trp: trop, tro: trop, pa: pas}
        where: noise >= hasty and w follows subject ([kind=word] & !@determiners & !@prepositions)? and w precedes [case=lower]
        example: {je sais pa si c'est trp tard: je sais pas si c'est trop tard}
        keeps: [j'ai 50 pa de pression, le débit jms baisse]
      - word: mm
        to: même
        where: w precedes ("pas" | "si") and w follows subject ([kind=word] & !"en")? or w follows "quand"
        example: {"Je sais mm pas, quand mm.": "Je sais même pas, quand même."}
        keeps: [J'ai 5 mm pas plus., Mesure en mm si possible.]
      - word: tt
        to: tout
        where: w precedes ("le monde" | "le temps" | "ça" | "ce que" | "de suite" | "à fait") or w follows "pas du"
        example: {"Tt le monde, pas du tt.": "Tout le monde, pas du tout."}
        keeps: [Il roule en tt la nuit.]
      - word: vs
        to: vous
        where: w follows ("je" | "on" | "s'il") or w follows clause_start and w precedes /\p{Ll}+ez|êtes/
        example: {Je vs dis que vs avez tort.: Je vous dis que vous avez tort.}
        keeps: [Ce soir c'est Paris vs Lyon.]
      # An answer or a greeting opens the post.
      - swap:
          {dsl: désolé, cc: coucou, mrc: merci, nn: non, nan: non, wi: oui, ui: oui, oé: ouais, wé: ouais,
           dak: d'accord, oki: ok}
        where: w follows (start | @interjections "mais"?) and w precedes (stop | $ | subject | "mais" | "pour" | "faut")
        example: {"Nn je pars. Ah dsl, oui. Mrc": "Non je pars. Ah désolé, oui. Merci"}
        keeps: [Le résultat est nan., Nan est une valeur.]
      - word: dsl
        to: désolé
        where: w follows ("suis" @adverbs?)
        example: {Je suis dsl.: Je suis désolé.}
        keeps: [La ligne dsl coupe.]
      # A noun has no plural ending here, so it needs a singular determiner.
      - swap:
          {pb: problème, pbm: problème, msg: message, tps: temps, bb: bébé}
        where: w follows ("un" | "le" | "ce" | "mon" | "ton" | "son" | "au" | "pas de" | "aucun")
        example: {J'ai un pb.: J'ai un problème.}
        keeps: [Il y a 3 msg.]
      - word: we
        to: week-end
        where: w follows ("ce" | "bon")
        example: {Bon we à tous.: Bon week-end à tous.}
        keeps: [Il dit we souvent.]
      - word: ptn
        to: putain
        where: w precedes subject or noise >= hasty and not w follows before_noun
        example: {Ptn je suis en retard.: Putain je suis en retard., en retard ptn: en retard putain}
        keeps: [Le code ptn est faux.]
    guards: |
      where  plain(w)
      unless mentioned(w)
    keeps: [La BCP est une banque., Il écrit "bcp" partout.]

  - id: letter-words
    about: Spells out "c", "g" and "t" where they open a clause, and the next word shows that they stand for a verb.
    phenomenon: abbreviation
    cases:
      - word: [c, cé]
        to: c'est
        where: w precedes @after_c_est
        example: {Mais c trop tard.: Mais c'est trop tard.}
        keeps: [Alors c vaut 3.]
      - word: g
        to: j'ai
        where: w precedes @after_j_ai
        example: {Bah g pas le temps.: Bah j'ai pas le temps.}
        keeps: [Alors g vaut 3.]
      - word: t
        to: t'es
        where: w precedes @after_t_es
        example: {"T sérieux mdr ?": "T'es sérieux mdr ?"}
        keeps: [Alors t vaut 3.]
    guards: |
      where  w follows (clause_start | "là" | "ça") or noise >= noisy
           or noise >= hasty and w precedes ("pas" | "quoi" | "trop")
      unless w follows (before_noun | @before_letter | @prepositions)
      where  w is [case=lower] or w follows start and noise >= hasty
      # One of several letters is a name: "a, b et c".
      unless w follows /\p{L}/ (pause | @conjunctions)
    examples:
      mdr jpp le film c nul: mdr jpp le film c'est nul
      le film c pas mal: le film c'est pas mal
    keeps: [Prends de la vitamine c le matin., Ajoute 20 g tout de suite., Prends a ou c le matin., "Prends a, c le matin.",
      C le permet., je code en c pas en java, Le vecteur c le montre., mdr jpp la vitamine c trop bien, mdr jpp mets 20 g tout de suite]

  - id: clipped-pronouns
    about: Restores the vowel of "je", "de" and the like before a consonant, and the "il" of "y a".
    phenomenon: abbreviation
    rewrite: |
      match   w:@fused_pronouns
      replace w with @fused_pronouns[w]

      match   w:/(j|qu)['’][b-df-gj-np-tvwxzç]\p{Ll}+|d['’](l[ae]|[mt](e|a|oi|on)|[nv]ous)/i & !@apostrophes
      replace w with separated(w)

      # With no subject before it, "t'" may be "tu", and "m'" part of "m'sieur".
      match   (subject | "qui") w:/[mnst]['’][b-df-gj-np-tvwxzç]\p{Ll}+/
      replace w with separated(w)

      # "jpanel" is a name unless it stands where a subject can.
      match   w:/j[b-df-gj-np-tv]\p{Ll}{2,}/i & [known=no] & !@apostrophes
      where   w follows (clause_start | "où") or noise >= noisy
      replace w with separated(w)

      match   w:@there_is
      where   w is /y['’].+/i _* or w follows clause_start and w precedes (@determiners | @adverbs | "plus" | "de" | "ceux")
      # "y" may be a variable, and "que" and "si" would lose their vowel.
      unless  w follows (/(.*['’])?il/i | "que" | "si" | /\p{L}/ @conjunctions)
      replace w with @there_is[w]
    guards: where plain(w)
    examples:
      J'suis là, jpense que j'vais rester.: Je suis là, je pense que je vais rester.
      Chui sûr qu'on s'lève tôt.: Je suis sûr qu'on se lève tôt.
      Le soir, quand on a fini de manger tous ensemble, jregarde un film.:
        Le soir, quand on a fini de manger tous ensemble, je regarde un film.
      mdr jpp demain jreste ici: mdr jpp demain je reste ici
      Ici y'a un souci, mais y a pas mort d'homme.: Ici il y a un souci, mais il y a pas mort d'homme.
      Ya un souci.: Il y a un souci.
    keeps: [Il y'a un souci., J'habite ici., "T'sais quoi ?", Ajoute un jpanel., Alors x et y a la même valeur.,
      Frappe chez Chui., Le point y a bougé.]

  - id: ordinals
    about: Gives ordinals their standard ending.
    phenomenon: spelling
    swap:
      {2eme: 2e, 3eme: 3e, 4eme: 4e, 5eme: 5e, 6eme: 6e, 7eme: 7e, 8eme: 8e, 9eme: 9e, 10eme: 10e,
       11eme: 11e, 12eme: 12e, 13eme: 13e, 14eme: 14e, 15eme: 15e, 16eme: 16e, 17eme: 17e, 18eme: 18e,
       19eme: 19e, 20eme: 20e, 21eme: 21e, 1ere: 1re, 1ier: 1er}
    examples:
      Il finit 2eme.: Il finit 2e.

  - id: delete-lol
    about: Deletes MDR, LOL and their like at the edge of a clause.
    phenomenon: acronym
    rewrite: |
      match   l:/l+o+l+|m+d+r+|x?p+t+d+r+|lmf?ao+/i
      where   l follows start or l precedes ($ | /[.,!?)]+/)
      # It is also a game, and an adjective.
      unless  l follows (@prepositions | @determiners | @copulas | "trop") or l precedes "est"
      delete  l
    examples:
      Mdr il a encore perdu.: Il a encore perdu.
      Il a perdu lol, encore mdr: Il a perdu, encore
    keeps: [Je joue à lol., Je suis mdr., Il aime le lol., Lol est un jeu., Un compte lol se vend.]

  - id: missing-ne
    about: Restores the "ne" that speech leaves out, without which engines can miss a negation.
    phenomenon: grammar
    rewrite: |
      define pronoun = "me" | "te" | "se" | "le" | "la" | "les" | "lui" | "leur"
      define verb = /[b-df-gj-np-tv]\p{Ll}+/ & !pronoun & !@prepositions & !@conjunctions & !@determiners
        & !("ne" | "non" | "pourquoi" | "tu" | "je" | "qui" | "même" | "comme") & !/n['’].+/

      match   s:("je" | "tu" | "il" | "elle" | "on" | "ils" | "elles" | "ça") pronoun{0,2} verb "même"?
              n:("pas" | "jamais" | "rien")
      insert  "ne" after s

      match   s:@negated "même"? n:("pas" | "jamais" | "rien")
      replace s with @negated[s]
    guards: |
      # After "que", "jamais" may be "ever".
      unless  s follows @prepositions or n precedes "mal" or n is "jamais" and s follows "que"
    examples:
      Je sais pas, c'est pas grave.: Je ne sais pas, ce n'est pas grave.
    keeps: [C'est pas mal., Je ne sais pas., Le plus beau que j'ai jamais vu., Pour elle faut pas.]

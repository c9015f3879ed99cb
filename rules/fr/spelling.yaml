version: 2
language: fr

lists:
  apostrophes:
    {jai: j'ai, jaime: j'aime, jaimerais: j'aimerais, jadore: j'adore, javais: j'avais, javoue: j'avoue,
     jarrive: j'arrive, jaurais: j'aurais, jy: j'y, jhabite: j'habite, jattends: j'attends,
     jespère: j'espère, jétais: j'étais, jirai: j'irai, jallais: j'allais, jessaie: j'essaie,
     jécoute: j'écoute, jespere: j'espère, jecoute: j'écoute, cest: c'est, c'es: c'est, cetait: c'était,
     cétait: c'était, sest: s'est, nai: n'ai, nimporte: n'importe, quil: qu'il, quils: qu'ils, quon: qu'on,
     quun: qu'un, quune: qu'une, quen: qu'en, daccord: d'accord, dabord: d'abord, dailleurs: d'ailleurs,
     aujourdhui: aujourd'hui, aujourd hui: aujourd'hui, aujourdui: aujourd'hui, quelquun: quelqu'un,
     quelqun: quelqu'un, quelqu un: quelqu'un, quelq'un: quelqu'un, jusqua: jusqu'à, jusquà: jusqu'à,
     jusqu'a: jusqu'à, jusquau: jusqu'au, taime: t'aime, jtaime: je t'aime, j'taime: je t'aime,
     j't'aime: je t'aime, maime: m'aime, maider: m'aider, taider: t'aider, mappelle: m'appelle,
     sappelle: s'appelle, tinquiete: t'inquiète, tinquiète: t'inquiète, ménerve: m'énerve,
     menerve: m'énerve, sils: s'ils, jm'en: je m'en, j'men: je m'en, jmen: je m'en, j'm'en: je m'en,
     jten: je t'en, j'ten: je t'en, j't'en: je t'en, jlai: je l'ai, j'lai: je l'ai, j'l'ai: je l'ai,
     jtai: je t'ai, j'tai: je t'ai, j't'ai: je t'ai, parcequ'il: parce qu'il, parcequ'on: parce qu'on,
     que y'a: qu'il y a, qu'y a: qu'il y a, si y'a: s'il y a, je tai: je t'ai, je lai: je l'ai,
     quest ce: qu'est-ce, quest-ce: qu'est-ce, si il: s'il, si ils: s'ils, nest pas: n'est pas,
     jen ai: j'en ai, sil te: s'il te, sil vous: s'il vous}
  participles:
    {abandonner: abandonné, accepter: accepté, acheter: acheté, adorer: adoré, aider: aidé, aimer: aimé,
     ajouter: ajouté, aller: allé, annuler: annulé, appeler: appelé, arrêter: arrêté, arriver: arrivé,
     avancer: avancé, bosser: bossé, bouffer: bouffé, bouger: bougé, casser: cassé, changer: changé,
     chanter: chanté, chercher: cherché, commander: commandé, commencer: commencé, continuer: continué,
     couper: coupé, craquer: craqué, créer: créé, danser: dansé, décider: décidé, demander: demandé,
     démarrer: démarré, dépenser: dépensé, détester: détesté, deviner: deviné, discuter: discuté,
     donner: donné, écouter: écouté, embrasser: embrassé, emmener: emmené, enlever: enlevé, entrer: entré,
     envoyer: envoyé, essayer: essayé, éviter: évité, expliquer: expliqué, fermer: fermé, fumer: fumé,
     gagner: gagné, galérer: galéré, garder: gardé, goûter: goûté, installer: installé, inviter: invité,
     jeter: jeté, jouer: joué, kiffer: kiffé, lâcher: lâché, laisser: laissé, lancer: lancé, laver: lavé,
     lever: levé, louper: loupé, manger: mangé, manquer: manqué, marcher: marché, marquer: marqué,
     monter: monté, montrer: montré, oublier: oublié, parler: parlé, partager: partagé, passer: passé,
     payer: payé, penser: pensé, pleurer: pleuré, porter: porté, poser: posé, poster: posté,
     préparer: préparé, profiter: profité, proposer: proposé, quitter: quitté, raconter: raconté,
     rater: raté, regarder: regardé, regretter: regretté, remarquer: remarqué, rencontrer: rencontré,
     rentrer: rentré, rester: resté, retourner: retourné, retrouver: retrouvé, réviser: révisé, rêver: rêvé,
     rigoler: rigolé, rouler: roulé, sauter: sauté, sauver: sauvé, sécher: séché, signer: signé,
     supprimer: supprimé, taper: tapé, télécharger: téléchargé, terminer: terminé, tester: testé,
     tomber: tombé, toucher: touché, tourner: tourné, travailler: travaillé, tromper: trompé,
     trouver: trouvé, tuer: tué, utiliser: utilisé, vérifier: vérifié, voler: volé, voter: voté,
     voyager: voyagé}
  # None of these is a noun or a preposition.
  unaccented_participles:
    {abandonne: abandonné, accepte: accepté, achete: acheté, adore: adoré, aime: aimé, ajoute: ajouté,
     annule: annulé, appele: appelé, arrête: arrêté, arrive: arrivé, bouge: bougé, chante: chanté,
     cherche: cherché, commence: commencé, continue: continué, craque: craqué, crée: créé, décide: décidé,
     démarre: démarré, dépense: dépensé, déteste: détesté, devine: deviné, discute: discuté, donne: donné,
     écoute: écouté, embrasse: embrassé, emmene: emmené, enleve: enlevé, envoye: envoyé, essaye: essayé,
     évite: évité, explique: expliqué, fume: fumé, gagne: gagné, galére: galéré, installe: installé,
     jete: jeté, kiffe: kiffé, leve: levé, mange: mangé, oublie: oublié, parle: parlé, pense: pensé,
     pleure: pleuré, prépare: préparé, profite: profité, propose: proposé, quitte: quitté, raconte: raconté,
     regarde: regardé, regrette: regretté, rentre: rentré, retourne: retourné, retrouve: retrouvé,
     révise: révisé, rigole: rigolé, roule: roulé, saute: sauté, sauve: sauvé, supprime: supprimé,
     télécharge: téléchargé, termine: terminé, teste: testé, travaille: travaillé, trouve: trouvé, tue: tué,
     utilise: utilisé, vérifie: vérifié, vole: volé}
  infinitives_in_er:
    {abandonné: abandonner, accepté: accepter, acheté: acheter, adoré: adorer, aidé: aider, aimé: aimer,
     ajouté: ajouter, allé: aller, annulé: annuler, appelé: appeler, arrêté: arrêter, arrivé: arriver,
     avancé: avancer, bossé: bosser, bouffé: bouffer, bougé: bouger, cassé: casser, changé: changer,
     chanté: chanter, cherché: chercher, commandé: commander, commencé: commencer, continué: continuer,
     coupé: couper, craqué: craquer, créé: créer, dansé: danser, décidé: décider, demandé: demander,
     démarré: démarrer, dépensé: dépenser, détesté: détester, deviné: deviner, discuté: discuter,
     donné: donner, écouté: écouter, embrassé: embrasser, emmené: emmener, enlevé: enlever, entré: entrer,
     envoyé: envoyer, essayé: essayer, évité: éviter, expliqué: expliquer, fermé: fermer, fumé: fumer,
     gagné: gagner, galéré: galérer, gardé: garder, goûté: goûter, installé: installer, invité: inviter,
     jeté: jeter, joué: jouer, kiffé: kiffer, lâché: lâcher, laissé: laisser, lancé: lancer, lavé: laver,
     levé: lever, loupé: louper, mangé: manger, manqué: manquer, marché: marcher, marqué: marquer,
     monté: monter, montré: montrer, oublié: oublier, parlé: parler, partagé: partager, passé: passer,
     payé: payer, pensé: penser, pleuré: pleurer, porté: porter, posé: poser, posté: poster,
     préparé: préparer, profité: profiter, proposé: proposer, quitté: quitter, raconté: raconter,
     raté: rater, regardé: regarder, regretté: regretter, remarqué: remarquer, rencontré: rencontrer,
     rentré: rentrer, resté: rester, retourné: retourner, retrouvé: retrouver, révisé: réviser, rêvé: rêver,
     rigolé: rigoler, roulé: rouler, sauté: sauter, sauvé: sauver, séché: sécher, signé: signer,
     supprimé: supprimer, tapé: taper, téléchargé: télécharger, terminé: terminer, testé: tester,
     tombé: tomber, touché: toucher, tourné: tourner, travaillé: travailler, trompé: tromper,
     trouvé: trouver, tué: tuer, utilisé: utiliser, vérifié: vérifier, volé: voler, voté: voter,
     voyagé: voyager}
  uncensored:
    {p*tain: putain, put*in: putain, pu**in: putain, p****n: putain, m*rde: merde, m**de: merde,
     m***e: merde, c*n: con, c*nnard: connard, c*nne: conne, ch*er: chier, b*rdel: bordel}
  hyphenated:
    {qu'est ce: qu'est-ce, n'est ce pas: n'est-ce pas, là bas: là-bas, là dessus: là-dessus,
     là dedans: là-dedans, là haut: là-haut, au dessus: au-dessus, au dessous: au-dessous, au delà: au-delà,
     celui là: celui-là, celle là: celle-là, celui ci: celui-ci, celle ci: celle-ci, ceux là: ceux-là,
     week end: week-end, grand mère: grand-mère, grand père: grand-père, grands parents: grands-parents,
     vis à vis: vis-à-vis, quelques uns: quelques-uns, la-bas: là-bas, vasy: vas-y}
  # These are set phrases only at the start of a clause: "tu vas y aller".
  hyphenated_openers:
    {est ce que: est-ce que, est ce qu'il: est-ce qu'il, est ce qu'on: est-ce qu'on,
     c'est à dire: c'est-à-dire, vas y: vas-y, allez y: allez-y, c'est a dire: c'est-à-dire}
  hyphenated_nouns:
    {après midi: après-midi, rendez vous: rendez-vous}
  selves:
    {moi même: moi-même, toi même: toi-même, lui même: lui-même, soi même: soi-même, eux mêmes: eux-mêmes,
     nous mêmes: nous-mêmes, moi meme: moi-même, toi meme: toi-même}
  inversions:
    {as tu: as-tu, es tu: es-tu, peux tu: peux-tu, veux tu: veux-tu, sais tu: sais-tu, vas tu: vas-tu,
     fais tu: fais-tu, penses tu: penses-tu, connais tu: connais-tu, crois tu: crois-tu,
     pourrais tu: pourrais-tu, aurais tu: aurais-tu, avez vous: avez-vous, êtes vous: êtes-vous,
     pouvez vous: pouvez-vous, voulez vous: voulez-vous, savez vous: savez-vous, allez vous: allez-vous,
     faites vous: faites-vous, pensez vous: pensez-vous, connaissez vous: connaissez-vous,
     pourriez vous: pourriez-vous, auriez vous: auriez-vous, est il: est-il, faut il: faut-il,
     peut il: peut-il, peut on: peut-on, doit on: doit-on, suis je: suis-je, puis je: puis-je,
     dois je: dois-je, y a t il: y a-t-il, y a t-il: y a-t-il, y a t'il: y a-t-il}

rules:
  - id: missing-apostrophes
    about: Restores the apostrophe of an elided word.
    phenomenon: spelling
    rewrite: |
      define vowel = /[aeiouyhàâéèêîôœ]\p{Ll}*/ & [space=before] & !("et" | "ou" | "où")

      match   w:@apostrophes
      replace w with @apostrophes[w]

      match   w:[known=no, case=lower] & /([djl]|qu)h?[aeiouéèê]\p{Ll}{3,}/
      where   noise >= hasty or w follows @prepositions
      replace w with separated(w)

      # A letter alone may be a unit, a size or a variable, so it needs the neighbours of the elided word.
      match   w:(("qu" | "jusqu" | "lorsqu" | "puisqu") vowel | "d" ("un" | "une" | "accord" | "abord" | "ailleurs"))
      unless  w follows ([kind=number] | @before_letter)
      replace w with separated(w)

      match   clause_start w:("j" vowel & !"est" | "c" ("est" | "était"))
      unless  w follows /\p{L}/ _
      replace w with separated(w)

      match   (subject | "qui") w:(("l" | "m" | "n" | "s" | "t") vowel)
      replace w with separated(w)

      match   (@prepositions & !"en" | start) w:("l" vowel & /.{4,}/ & !"avec")
      replace w with separated(w)
    guards: where plain(w) and not mentioned(w)
    examples:
      jai dit que cest lhistoire de l année: j'ai dit que c'est l'histoire de l'année
      L année finit.: L'année finit.
      Il parle de lhistoire.: Il parle de l'histoire.
      C est vrai qu il n a rien d un chef, et j ai raison.: C'est vrai qu'il n'a rien d'un chef, et j'ai raison.
    keeps: [La dune est sous la lune., Prends la taille m ou l., Ajoute 2 l environ., Le point c est fixe.,
      Entre b et c est le milieu., Compte 3 d un côté., Prends la vitamine d une fois.,
      Le dossier est limage., Il écrit "jai" partout.]

  - id: missing-accents
    about: Restores accents where the word is then far commoner, and no other accents would fit.
    phenomenon: spelling
    rewrite: |
      match   w:([known=no] & /\p{L}\p{Ll}+/ | /\p{L}\p{Ll}*(['’-]\p{Ll}+)+/)
      where   w is [case=lower] or w follows start and not w precedes [case=title]
      unless  mentioned(w) or w is [in=link] or foreign(w)
      replace w with correction(w)
    examples:
      J'etais deja a l'ecole, je prefere ca.: J'étais déjà a l'école, je préfère ca.
    keeps: [Il mange du pain sur le mur., Je regarde the general en VO., Il écrit "deja" partout.,
      "[deja](https://example.org)", General Motors recrute.]

  - id: a-grave
    about: Writes "à" where "a" cannot be the verb.
    phenomenon: spelling
    cases:
      - word: a
        to: à
        where: >-
          w precedes ("cause de" | "cause du" | "cause des" | "côté de" | "propos" | "travers" | "moi" | "toi" | "eux"
            | "quel point" | "quoi bon" | @infinitives & !("rire" | "savoir") | "partir")
        example: {"Rien a faire, c'est a toi.": "Rien à faire, c'est à toi."}
        keeps: [Paul a la place.]
      # No subject comes before it.
      - word: a
        to: à
        where: >-
          w follows start and not w follows [kind=mention]
          and w precedes ("demain" | "bientôt" | "chaque" | "ce" | "mon" | "ton" | "quoi" | "quelle" | "tous")
        example: {A demain.: À demain.}
        keeps: [A vu le film.]
      # The clause has its verb already.
      - word: a
        to: à
        where: >-
          w follows (@copulas & !("être" | "est") | /je|tu|il|elle|on/i /vais|vas?|est|(pense|reste|joue|parle)s?/
            | "j'ai mal" | "réussi" | "merci" | "bravo" | "grâce" | "par rapport" | "j'arrive" | "j'habite")
        unless: before(w) contains relative or w precedes /(poste|p)riori/
        example: {"Je pense a la mer, je suis a Lyon.": "Je pense à la mer, je suis à Lyon."}
        keeps: [Ce que je pense a changé., Le reste a la même taille., C'est a posteriori.]
    guards: |
      where  w is [case=lower] or w follows start
      unless w follows (@subject_pronouns | /(qu|s|n|l)['’](il|elle|on|y|en)/i | "y" | "en" | "qui" | "ça")
    keeps: [Il y a moi., Ce qu'il a faire ici., On a toi., De A partir vers B.]

  - id: small-accents
    about: Restores the accent of "ça", "là", "où", "sûr" and "dû" where the context allows no other word.
    phenomenon: spelling
    cases:
      # It is also turnover, calcium and "circa".
      - word: [ca, çà, cà]
        to: ça
        unless: w follows @determiners or w follows "de" and not closes(w) or w precedes ("et là" | "."? [kind=number] $)
        example: {Comme ca.: Comme ça.}
        keeps: [Mon ca baisse., La hausse de ca est nette., Il erre çà et là., Il est né ca 1900.]
      - word: la
        to: là
        where: >-
          w follows (@copulas @adverbs? | "par") and closes(w)
          or w follows clause_start and w precedes ("je" | "j'ai" | "c'est" | "tu" | "il" | "on")
        example: {Je suis la. Et la je pars.: Je suis là. Et là je pars.}
        keeps: [Branche la., C'est la fin.]
      - word: ou
        to: où
        where: >-
          w follows ("n'importe" | "au cas") or w follows ("le jour" | "au moment") and w precedes subject
          or w follows @copulas and w precedes question_mark
        example: {"Au cas ou, le jour ou tu pars, tu es ou ?": "Au cas où, le jour où tu pars, tu es où ?"}
        keeps: ["Tu viens ou pas ?", Le jour ou la nuit.]
      - word: sur
        to: sûr
        where: w follows (clause_start "bien" | @copulas @adverbs?) and w precedes (stop | /que|qu['’].+/)
        example: {"Bien sur que oui, j'en suis sur.": "Bien sûr que oui, j'en suis sûr."}
        keeps: [Il est sur la table.]
      - word: du
        to: dû
        where: >-
          w follows /(\p{L}['’])?(ai|as?|ont|aurai[st])/i @adverbs?
          and w precedes (@infinitives & !("savoir" | "rire") | "me" | "te" | "se" | "le" | "y" | "aller")
        example: {J'ai du partir.: J'ai dû partir.}
        keeps: [J'ai du pain.]
    guards: where plain(w)
    keeps: [Le CA baisse., Voyons CA demain.]

  - id: homophones
    about: Tells "ça" from "sa", "ce" from "se" and "ont" from "on" by the words beside them.
    phenomenon: grammar
    cases:
      # A possessive comes before no verb or pronoun, and ends no clause.
      - word: sa
        to: ça
        where: >-
          w precedes (/va|fai[st]|sert|sera(it)?|suffit|doit|peut|veut|dépend|[mtsn]e|[nv]ous|y|que|(qu|[cmtsn])['’].+/
            | "marche pas") or w follows ("comme" | "c'est" | "pour" | "fait") and closes(w)
        example: {"Sa va, c'est comme sa.": "Ça va, c'est comme ça."}
        keeps: [Sa mère se repose., Il travaille chez Dupont sa.]
      - word: se
        to: ce
        where: w precedes /soir|matin|week-end|que|qui|qu['’].+|n['’]est|genre|moment|truc|mec/
        example: {Je sors se soir.: Je sors ce soir.}
        keeps: [Il se lève.]
      - word: ce
        to: se
        where: >-
          w follows (clause_start /(il|elle)s?|on|ça/i)
          and w precedes ("passe" | "fait" | "dit" | "trouve" | "voit" | "sent" | "sont" | "passait" | "prend")
        example: {Ça ce passe bien.: Ça se passe bien.}
        keeps: [Pour elle ce sont des amis.]
      - word: "on"
        to: ont
        where: w follows ("ils" | "qu'ils")
        example: {Ils on gagné.: Ils ont gagné.}
        keeps: [Avec elles on gagne.]
      - word: c'est
        to: s'est
        where: w follows ("il" | "qu'il") and w precedes ("passé" | "fait")
        example: {Il c'est passé quoi.: Il s'est passé quoi.}
        keeps: [Lui c'est fait.]
      - word: ont
        to: "on"
        where: w follows start and w precedes ("va" | "est" | "a" | "se" | "peut" | "dirait")
        example: {Ont va voir.: On va voir.}
        keeps: [Ont voté contre trois élus.]
    guards: where plain(w)
    keeps: [La SA va fermer.]

  - id: verb-endings
    about: Gives a common verb the silent ending that its subject requires.
    phenomenon: grammar
    cases:
      # After an auxiliary the pronoun is that verb's subject, and a participle follows: "as tu fait".
      - swap:
          {je peut: je peux, je peu: je peux, je veut: je veux, je veu: je veux, je fait: je fais,
           je sait: je sais, je doit: je dois, je dit: je dis, je voit: je vois, je croit: je crois,
           je prend: je prends, je comprend: je comprends, je vient: je viens, je met: je mets,
           je répond: je réponds, je connait: je connais, tu peut: tu peux, tu peu: tu peux,
           tu veut: tu veux, tu veu: tu veux, tu fait: tu fais, tu sait: tu sais, tu doit: tu dois,
           tu dit: tu dis, tu voit: tu vois, tu croit: tu crois, tu prend: tu prends,
           tu comprend: tu comprends, tu vient: tu viens, tu met: tu mets, tu répond: tu réponds,
           tu connait: tu connais, il peux: il peut, il veux: il veut, il fais: il fait, il sais: il sait,
           il dois: il doit, il dis: il dit, il vois: il voit, il vas: il va, on peux: on peut,
           on veux: on veut, on fais: on fait, on sais: on sait, on dois: on doit, on dis: on dit,
           on vois: on voit, on vas: on va, qu'il peux: qu'il peut, qu'il veux: qu'il veut,
           qu'il fais: qu'il fait, qu'il sais: qu'il sait, qu'il dois: qu'il doit, qu'il dis: qu'il dit,
           qu'il vois: qu'il voit, qu'il vas: qu'il va, qu'on peux: qu'on peut, qu'on veux: qu'on veut,
           qu'on fais: qu'on fait, qu'on sais: qu'on sait, qu'on dois: qu'on doit, qu'on dis: qu'on dit,
           qu'on vois: qu'on voit, qu'on vas: qu'on va, je sui: je suis, je vai: je vais, je vait: je vais,
           j'ai fais: j'ai fait, j'ai dis: j'ai dit, j'ai prit: j'ai pris, j'ai mit: j'ai mis,
           j'ai comprit: j'ai compris, j'ai eut: j'ai eu, m'a fais: m'a fait, m'a dis: m'a dit,
           j'était: j'étais, c'étais: c'était, j'avait: j'avais, j'attend: j'attends, j'entend: j'entends,
           j'ai envi: j'ai envie, j'en est marre: j'en ai marre, je m'en fou: je m'en fous}
        unless: w follows /(\p{L}+['’])?(ai|as?|avai[st]|aurai[st]|est?|t)|-/i
        example: {"Je peut venir, on veux te voir.": "Je peux venir, on veut te voir."}
        keeps: ["Qu'as tu fait ?"]
      # Within a clause, these words may belong to the verb before them: "ils ont tous le temps".
      - swap:
          {ça peux: ça peut, ça veux: ça veut, ça fais: ça fait, ça dois: ça doit, ça vas: ça va,
           tu est: tu es, tu a: tu as, tu va: tu vas, il faux: il faut, tous le monde: tout le monde,
           tous le temps: tout le temps}
        where: w follows clause_start
        example: {Mais tu a raison.: Mais tu as raison.}
        keeps: [Ils ont tous le temps.]
      - word: tout les
        to: tous les
        where: w precedes ("jours" | "soirs" | "matins" | "mois" | "ans" | "deux" | "cas")
        example: {Il vient tout les jours.: Il vient tous les jours.}
        keeps: [Tout les oppose.]

  - id: participle
    about: Writes the participle, not the infinitive that sounds the same, after "avoir".
    phenomenon: grammar
    rewrite: |
      define has = /j['’](ai|avais|aurais)|t['’]as/i | "tu as" | "je" ("l'ai" | "t'ai" | "n'ai")
        | /(qu['’])?(il|on)/i ("a" | "m'a" | "t'a" | "l'a" | "n'a" | "avait")
        | clause_start ("elle" | "ça") ("a" | "m'a") | "nous avons" | "vous avez" | "ils ont"

      match   has @adverbs{0,2} w:@participles & [case=lower]
      replace w with @participles[w]

      match   has @adverbs{0,2} w:@unaccented_participles & [case=lower]
      replace w with @unaccented_participles[w]
    # There, an "à" may be what is missing: "j'ai rien manger".
    guards: unless w follows ("mal" | "rien")
    examples:
      J'ai déjà manger, il a oublie.: J'ai déjà mangé, il a oublié.
      Je l'ai acheter, ça a marcher.: Je l'ai acheté, ça a marché.
    keeps: [Il y a à manger., J'ai du mal manger., J'ai rien manger., Il a entre 20 et 30 ans., J'ai ça a terminer.]

  - id: infinitive
    about: Writes the infinitive, not the participle that sounds the same, after a modal verb.
    phenomenon: grammar
    rewrite: |
      # Not "vouloir" or "falloir", which take a participle too: "je le veux coupé".
      match   ("vais" | "vas" | "va" | "vont" | "peux" | "peut" | "dois" | "doit" | "envie de" | "en train de")
              ("pas" | "jamais")? ("me" | "te" | "se")? w:@infinitives_in_er & [case=lower]
      replace w with @infinitives_in_er[w]
    examples:
      Je vais mangé.: Je vais manger.
    keeps: [C'est pour le marché., Je le veux coupé.]

  - id: common-misspellings
    about: Corrects misspellings that many writers make, wrong accents among them.
    phenomenon: spelling
    swap:
      {trés: très, trè: très, aprés: après, dèjà: déjà, déja: déjà, dejà: déjà, dèja: déjà, mème: même,
       méme: même, étre: être, ètre: être, pére: père, mére: mère, frére: frère, probléme: problème,
       problême: problème, systéme: système, premiére: première, derniére: dernière, succés: succès,
       complétement: complètement, j'espére: j'espère, j'éspère: j'espère, voila: voilà, celà: cela,
       d'ou: d'où, cafe: café, cle: clé, cles: clés, etat: état, zero: zéro, metro: métro, eglise: église,
       evenement: événement, evenements: événements, sante: santé, beaute: beauté, à coté: à côté,
       du coté: du côté, de coté: de côté, mon coté: mon côté, desole: désolé, malgrés: malgré,
       malgrès: malgré, malgres: malgré, parmis: parmi, biensur: bien sûr, biensûr: bien sûr,
       bien-sûr: bien sûr, parceque: parce que, parce-que: parce que, quand meme: quand même,
       quand-même: quand même, en faite: en fait, addresse: adresse, apeller: appeler, appeller: appeler,
       apelle: appelle, rapeller: rappeler, rappeller: rappeler, acceuil: accueil, cauchemard: cauchemar,
       dilemne: dilemme, aparemment: apparemment, apparament: apparemment, apparement: apparemment,
       apparamment: apparemment, evidement: évidemment, évidament: évidemment, évidamment: évidemment,
       notament: notamment, vraiement: vraiment, vraimment: vraiment, telement: tellement,
       tellemnt: tellement, finallement: finalement, bizzare: bizarre, bizard: bizarre, bizare: bizarre,
       interressant: intéressant, intéréssant: intéressant, intérressant: intéressant, nourir: nourrir,
       mourrir: mourir, courrir: courir, dévelloper: développer, développper: développer,
       occassion: occasion, professionel: professionnel, personel: personnel,
       personellement: personnellement, soit disant: soi-disant, ormis: hormis, hormi: hormis,
       magazin: magasin, enfaîte: en fait, beacoup: beaucoup, beaucoups: beaucoup, baucoup: beaucoup,
       toujour: toujours, jamai: jamais, d'ailleur: d'ailleurs, ils croivent: ils croient,
       pourqoui: pourquoi, jsute: juste, qaund: quand, aevc: avec, commme: comme, ouii: oui, nonn: non,
       mercii: merci, tropp: trop, parcontre: par contre, a coté de: à côté de, a cote de: à côté de}
    guards: unless not plain(w) or mentioned(w) or foreign(w)
    examples:
      C'est trés bizzare, parmis nous.: C'est très bizarre, parmi nous.
    keeps: [Il va chez Metro., Il écrit "parmis" partout., Il chante the metro.]

  - id: hyphens
    about: Restores the hyphens of set phrases and of questions with the subject after the verb.
    phenomenon: spelling
    rewrite: |
      match   w:@hyphenated
      replace w with @hyphenated[w]

      match   clause_start w:@hyphenated_openers
      replace w with @hyphenated_openers[w]

      match   @determiners w:@hyphenated_nouns
      replace w with @hyphenated_nouns[w]

      # "lui même si", "moi même pas": there "même" is "even".
      match   w:@selves
      where   closes(w) or w precedes subject
      replace w with @selves[w]

      # "Il peut être là" has the verb, unless the clause has another or no subject.
      match   w:("peut être" | "peut etre")
      where   w follows clause_start and w precedes (/que|qu['’].+/ | stop)
           or w follows (@copulas | /(j['’]|t['’])?(ai|as?|ont|vais|vas?|vont|faut|faudrait|devrai[st])/i)
              and not before(w) contains relative
      replace w with "peut-être"

      match   (start | pause | @question_words) w:@inversions
      where   after(w) contains question_mark
      replace w with @inversions[w]
    guards: where plain(w)
    examples:
      Est ce que tu es là bas ? C'est peut être loin.: Est-ce que tu es là-bas ? C'est peut-être loin.
      Peux tu venir ? Quand peux tu ? Bon, as tu fini ?: Peux-tu venir ? Quand peux-tu ? Bon, as-tu fini ?
      Moi même je doute.: Moi-même je doute.
      Peut être que oui. Peut être.: Peut-être que oui. Peut-être.
      Il va peut être au rendez vous lui même.: Il va peut-être au rendez-vous lui-même.
    keeps: [Il peut être en retard., Le souci est ce que tu dis., Tout ce que j'ai peut être vendu., Tu vas y aller.,
      Je pars avec lui même si tu restes., Puis je pars., Il lit Week End.]

  - id: elongation
    about: Shortens stretched words.
    phenomenon: elongation
    rewrite: |
      match   w:/m+d+r+/i & /.{4,}/
      replace w with "mdr"

      match   w:/p+t+d+r+/i & /.{5,}/
      replace w with "ptdr"

      # A triple at the start is a size or an acronym: XXXL, PPPoE.
      match   w:/(?!(.)\1\1)[\p{L}'’]*(\p{L})\2\2\p{L}*/i
      # Most words of two sounds are cries, which have no fixed length. "XIIIe" is a number.
      unless  w is /(.)\1*(.)\2*|h?e+u+h*|[rw]+h?[oa]+h*|(a*h+[aei]*)+|[xvi]+(e|ème)?/i & !/s+i+|l+à+|ç+a+/i
      unless  mentioned(w)
      replace w with unstretched(w)
    examples:
      C'est troooop bien, merciii mdrr ptdrrr.: C'est trop bien, merci mdr ptdr.
    keeps: [Louis XIII a régné., Ahhh oui., Je porte du xxxl., Il écrit "troooop" partout.]

  - id: spelling
    about: In a hasty post, corrects an unseen word in which two letters of a common one are swapped or doubled.
    phenomenon: spelling
    rewrite: |
      match   w:[known=no, case=lower, in!=link|quotes] & /\p{Ll}{6,}/ & !/.*(.)\1\1.*/
      where   noise >= hasty and not foreign(w)
      replace w with guess(w)
    examples:
      je ne compredns pas: je ne comprends pas
    keeps: [La variable est compredns.]

  - id: uncensor
    about: Spells out profanity that the author censored. Runs only where a profile's guidelines ask.
    phenomenon: censored-profanity
    rewrite: |
      match   w:@uncensored
      replace w with @uncensored[w]
    examples:
      Quelle m*rde.: Quelle merde.

version: 1
language: fr

lists:
  apostrophes:
    {jai: j'ai, jaime: j'aime, jaimerais: j'aimerais, jadore: j'adore, javais: j'avais,
     javoue: j'avoue, jarrive: j'arrive, jaurais: j'aurais, jen: j'en, jy: j'y,
     jhabite: j'habite, jattends: j'attends, jespère: j'espère, jétais: j'étais, jose: j'ose,
     jirai: j'irai, jallais: j'allais, jessaie: j'essaie, jécoute: j'écoute, jetais: j'étais,
     jespere: j'espère, jecoute: j'écoute, cest: c'est, c'es: c'est, c'et: c'est,
     cetait: c'était, cétait: c'était, nest: n'est, sest: s'est, nai: n'ai, nimporte: n'importe,
     quil: qu'il, quils: qu'ils, quon: qu'on, quun: qu'un, quune: qu'une, quen: qu'en,
     dun: d'un, daccord: d'accord, dabord: d'abord, dailleurs: d'ailleurs,
     aujourdhui: aujourd'hui, aujourd hui: aujourd'hui, aujourdui: aujourd'hui,
     quelquun: quelqu'un, quelqun: quelqu'un, quelqu un: quelqu'un, quelq'un: quelqu'un,
     jusqua: jusqu'à, jusquà: jusqu'à, jusqu'a: jusqu'à, jusquau: jusqu'au, taime: t'aime,
     jtaime: je t'aime, j'taime: je t'aime, j't'aime: je t'aime, maime: m'aime, maider: m'aider,
     taider: t'aider, mappelle: m'appelle, sappelle: s'appelle, tinquiete: t'inquiète,
     tinquiète: t'inquiète, ménerve: m'énerve, menerve: m'énerve, sil: s'il, sils: s'ils,
     jm'en: je m'en, j'men: je m'en, jmen: je m'en, j'm'en: je m'en, jten: je t'en,
     j'ten: je t'en, j't'en: je t'en, jlai: je l'ai, j'lai: je l'ai, j'l'ai: je l'ai,
     jtai: je t'ai, j'tai: je t'ai, j't'ai: je t'ai, parcequ'il: parce qu'il,
     parcequ'on: parce qu'on, que y'a: qu'il y a, que y a: qu'il y a, qu'y a: qu'il y a,
     si y'a: s'il y a, si y a: s'il y a, je tai: je t'ai, je lai: je l'ai, quest ce: qu'est-ce,
     quest-ce: qu'est-ce, si il: s'il, si ils: s'ils}
  participles:
    {abandonner: abandonné, accepter: accepté, acheter: acheté, adorer: adoré, aider: aidé,
     aimer: aimé, ajouter: ajouté, aller: allé, annuler: annulé, appeler: appelé,
     arrêter: arrêté, arriver: arrivé, avancer: avancé, bosser: bossé, bouffer: bouffé,
     bouger: bougé, casser: cassé, changer: changé, chanter: chanté, chercher: cherché,
     commander: commandé, commencer: commencé, continuer: continué, couper: coupé,
     craquer: craqué, créer: créé, danser: dansé, décider: décidé, demander: demandé,
     démarrer: démarré, dépenser: dépensé, détester: détesté, deviner: deviné,
     discuter: discuté, donner: donné, écouter: écouté, embrasser: embrassé, emmener: emmené,
     enlever: enlevé, entrer: entré, envoyer: envoyé, essayer: essayé, éviter: évité,
     expliquer: expliqué, fermer: fermé, fumer: fumé, gagner: gagné, galérer: galéré,
     garder: gardé, goûter: goûté, installer: installé, inviter: invité, jeter: jeté,
     jouer: joué, kiffer: kiffé, lâcher: lâché, laisser: laissé, lancer: lancé, laver: lavé,
     lever: levé, louper: loupé, manger: mangé, manquer: manqué, marcher: marché,
     marquer: marqué, monter: monté, montrer: montré, oublier: oublié, parler: parlé,
     partager: partagé, passer: passé, payer: payé, penser: pensé, pleurer: pleuré,
     porter: porté, poser: posé, poster: posté, préparer: préparé, profiter: profité,
     proposer: proposé, quitter: quitté, raconter: raconté, rater: raté, regarder: regardé,
     regretter: regretté, remarquer: remarqué, rencontrer: rencontré, rentrer: rentré,
     rester: resté, retourner: retourné, retrouver: retrouvé, réviser: révisé, rêver: rêvé,
     rigoler: rigolé, rouler: roulé, sauter: sauté, sauver: sauvé, sécher: séché, signer: signé,
     supprimer: supprimé, taper: tapé, télécharger: téléchargé, terminer: terminé,
     tester: testé, tomber: tombé, toucher: touché, tourner: tourné, travailler: travaillé,
     tromper: trompé, trouver: trouvé, tuer: tué, utiliser: utilisé, vérifier: vérifié,
     voler: volé, voter: voté, voyager: voyagé}
  unaccented_participles:
    {abandonne: abandonné, accepte: accepté, achete: acheté, adore: adoré, aime: aimé,
     ajoute: ajouté, annule: annulé, appele: appelé, arrête: arrêté, arrive: arrivé,
     bouge: bougé, chante: chanté, cherche: cherché, commence: commencé, continue: continué,
     craque: craqué, crée: créé, décide: décidé, démarre: démarré, dépense: dépensé,
     déteste: détesté, devine: deviné, discute: discuté, donne: donné, écoute: écouté,
     embrasse: embrassé, emmene: emmené, enleve: enlevé, entre: entré, envoye: envoyé,
     essaye: essayé, évite: évité, explique: expliqué, fume: fumé, gagne: gagné, galére: galéré,
     installe: installé, jete: jeté, kiffe: kiffé, laisse: laissé, leve: levé, loupe: loupé,
     mange: mangé, monte: monté, oublie: oublié, parle: parlé, pense: pensé, pleure: pleuré,
     prépare: préparé, profite: profité, propose: proposé, quitte: quitté, raconte: raconté,
     regarde: regardé, regrette: regretté, rentre: rentré, retourne: retourné,
     retrouve: retrouvé, révise: révisé, rigole: rigolé, roule: roulé, saute: sauté,
     sauve: sauvé, séche: séché, supprime: supprimé, télécharge: téléchargé, termine: terminé,
     teste: testé, tourne: tourné, travaille: travaillé, trouve: trouvé, tue: tué,
     utilise: utilisé, vérifie: vérifié, vole: volé}
  infinitives_in_er:
    {abandonné: abandonner, accepté: accepter, acheté: acheter, adoré: adorer, aidé: aider,
     aimé: aimer, ajouté: ajouter, allé: aller, annulé: annuler, appelé: appeler,
     arrêté: arrêter, arrivé: arriver, avancé: avancer, bossé: bosser, bouffé: bouffer,
     bougé: bouger, cassé: casser, changé: changer, chanté: chanter, cherché: chercher,
     commandé: commander, commencé: commencer, continué: continuer, coupé: couper,
     craqué: craquer, créé: créer, dansé: danser, décidé: décider, demandé: demander,
     démarré: démarrer, dépensé: dépenser, détesté: détester, deviné: deviner,
     discuté: discuter, donné: donner, écouté: écouter, embrassé: embrasser, emmené: emmener,
     enlevé: enlever, entré: entrer, envoyé: envoyer, essayé: essayer, évité: éviter,
     expliqué: expliquer, fermé: fermer, fumé: fumer, gagné: gagner, galéré: galérer,
     gardé: garder, goûté: goûter, installé: installer, invité: inviter, jeté: jeter,
     joué: jouer, kiffé: kiffer, lâché: lâcher, laissé: laisser, lancé: lancer, lavé: laver,
     levé: lever, loupé: louper, mangé: manger, manqué: manquer, marché: marcher,
     marqué: marquer, monté: monter, montré: montrer, oublié: oublier, parlé: parler,
     partagé: partager, passé: passer, payé: payer, pensé: penser, pleuré: pleurer,
     porté: porter, posé: poser, posté: poster, préparé: préparer, profité: profiter,
     proposé: proposer, quitté: quitter, raconté: raconter, raté: rater, regardé: regarder,
     regretté: regretter, remarqué: remarquer, rencontré: rencontrer, rentré: rentrer,
     resté: rester, retourné: retourner, retrouvé: retrouver, révisé: réviser, rêvé: rêver,
     rigolé: rigoler, roulé: rouler, sauté: sauter, sauvé: sauver, séché: sécher, signé: signer,
     supprimé: supprimer, tapé: taper, téléchargé: télécharger, terminé: terminer,
     testé: tester, tombé: tomber, touché: toucher, tourné: tourner, travaillé: travailler,
     trompé: tromper, trouvé: trouver, tué: tuer, utilisé: utiliser, vérifié: vérifier,
     volé: voler, voté: voter, voyagé: voyager}
  uncensored:
    {p*tain: putain, put*in: putain, pu**in: putain, p****n: putain, m*rde: merde, m**de: merde,
     m***e: merde, c*n: con, c*nnard: connard, c*nne: conne, ch*er: chier, b*rdel: bordel}
  hyphenated:
    {est ce que: est-ce que, est ce qu'il: est-ce qu'il, est ce qu'on: est-ce qu'on,
     qu'est ce: qu'est-ce, n'est ce pas: n'est-ce pas, c'est à dire: c'est-à-dire,
     là bas: là-bas, là dessus: là-dessus, là dedans: là-dedans, là haut: là-haut,
     au dessus: au-dessus, au dessous: au-dessous, au delà: au-delà, moi même: moi-même,
     toi même: toi-même, lui même: lui-même, soi même: soi-même, eux mêmes: eux-mêmes,
     nous mêmes: nous-mêmes, celui là: celui-là, celle là: celle-là, celui ci: celui-ci,
     celle ci: celle-ci, ceux là: ceux-là, après midi: après-midi, après demain: après-demain,
     avant hier: avant-hier, week end: week-end, rendez vous: rendez-vous,
     grand mère: grand-mère, grand père: grand-père, grands parents: grands-parents,
     vis à vis: vis-à-vis, quelques uns: quelques-uns, vas y: vas-y, allez y: allez-y,
     la bas: là-bas, la-bas: là-bas, moi meme: moi-même, toi meme: toi-même,
     c'est a dire: c'est-à-dire, vasy: vas-y}
  inversions:
    {as tu: as-tu, es tu: es-tu, peux tu: peux-tu, veux tu: veux-tu, sais tu: sais-tu,
     vas tu: vas-tu, fais tu: fais-tu, penses tu: penses-tu, connais tu: connais-tu,
     crois tu: crois-tu, pourrais tu: pourrais-tu, aurais tu: aurais-tu, avez vous: avez-vous,
     êtes vous: êtes-vous, pouvez vous: pouvez-vous, voulez vous: voulez-vous,
     savez vous: savez-vous, allez vous: allez-vous, faites vous: faites-vous,
     pensez vous: pensez-vous, connaissez vous: connaissez-vous, pourriez vous: pourriez-vous,
     auriez vous: auriez-vous, est il: est-il, faut il: faut-il, peut il: peut-il,
     peut on: peut-on, doit on: doit-on, suis je: suis-je, puis je: puis-je, dois je: dois-je,
     y a t il: y a-t-il, y a t-il: y a-t-il, y a t'il: y a-t-il}
  # After these, "a" is the verb.
  before_verb_a:
    [il, elle, on, y, qui, ça, ca, cela, en, nous, vous, lui, leur, les, qu'il, qu'elle, qu'on,
     s'il, n'y, n'en, l'on, m'en, t'en, tu]

define: |
  define has = ("j'ai" | "t'as" | "tu as" | ("il" | "elle" | "on" | "qu'il" | "qu'elle" | "qu'on" | "ça")
      ("a" | "m'a" | "t'a" | "l'a" | "avait") | "nous avons" | "vous avez" | ("ils" | "elles") "ont" | "j'avais"
      | "j'aurais" | "je" ("l'ai" | "t'ai" | "n'ai"))
  define verb_after_ca = "va" | "ira" | "fait" | "fais" | "faisait" | "fera" | "me" | "te" | "se" | "ne" | "nous"
    | "vous" | "lui" | "y" | "sert" | "sera" | "serait" | "suffit" | "doit" | "devrait" | "peut" | "pourrait" | "veut"
    | "devient" | "dépend" | "arrive" | "existe" | "commence" | "vaut" | "ressemble" | "c'est" | /[mtsn]['’].+/

rules:
  - id: missing-apostrophes
    about: Restores the apostrophe of an elided word.
    phenomenon: spelling
    rewrite: |
      match   listed:@apostrophes | joined:[known=no] & /([djl]|qu)h?[aeiouéèê]\p{Ll}{3,}/i
            | apart:(("c" | "d" | "j" | "l" | "m" | "n" | "s" | "t" | "qu" | "jusqu" | "lorsqu" | "puisqu")
                /[aeiouyhàâéèêîôœ]\p{Ll}*/ & [space=before])
      where   (listed is _+ and plain(listed) and not mentioned(listed) and not listed precedes "sapin")
           or joined is [case=lower]
           or (apart is _+ and plain(apart) and (not apart
                 follows ([kind=number] | "°" | "-" | "'" | "’" | "lettre" | "vitamine" | "variable" | "taille" | "le"
                   | "un" | "du" | "en") or apart is "c est")
               and not apart is _ ("et" | "ou" | "au" | "avec" | "aussi" | "à" | "alors")
                 or apart is ("qu" | "jusqu") _)
      # "a t il" lacks hyphens, and "c un" is "c'est un".
      where   not apart is ("t" ("il" | "elle" | "on") | "c" !("est" | "était" | "etait" | "étaient") | "s" "a"
               | "l" "est" | "d" "est" | "m" "est" | "j" "est" | _ "où"
               | ("m" | "n" | "s" | "t") ("un" | "une" | "on" | "elle" | "ici" | "encore" | "assez" | "après"
                   | /.+(é|ée|eux|able|ant)/))
      replace listed with @apostrophes[listed]
      replace joined with separated(joined)
      replace apart with separated(apart)
    examples:
      Jai dit que cest lhistoire de l année.: J'ai dit que c'est l'histoire de l'année.
    keeps: [La dune est sous la lune., Prends la taille m ou l.]

  - id: missing-accents
    about: Restores accents where the word is then far commoner, and no other accents would fit.
    phenomenon: spelling
    rewrite: |
      match   w:[known=no] & /\p{L}\p{Ll}+/ | w:/\p{L}\p{Ll}*(['’-]\p{Ll}+)+/
      where   w is [case=lower] or (w follows start and not w precedes [case=title])
      unless  mentioned(w) or w is [in=link] or w follows @english or w precedes @english
      replace w with correction(w)
    examples:
      J'etais deja a l'ecole, je prefere ca.: J'étais déjà a l'école, je préfère ca.
    keeps: [Il mange du pain sur le mur., Je regarde the general en VO.]

  - id: a-grave
    about: Writes "à" where "a" cannot be the verb.
    phenomenon: spelling
    rewrite: |
      match   w:"a"
      where   w is [case=lower] or (w follows start and w precedes [case=lower])
      where   w precedes ("cause" | "partir" | "côté" | "coté" | "cote" | "propos" | "travers" | "demain" | "bientôt"
               | "bientot" | "moi" | "toi" | "eux" | "mon avis" | "ton avis" | "quel point" | "quoi bon" | "peu près"
               | "chaque fois" | "tous" $ | "force de" | "part" | "ce que" | "ce qu'il" | "ce soir" | "quelqu'un qui"
               | @infinitives & !("être" | "avoir") | "l'époque" | "l'aise")
           or (w precedes ("la fin" | "la base" | "la maison" | "l'école" | /\d{1,2}h\d*/)
               and not w follows (@determiners _ | [case=title]) and not w precedes _ ("de" | /d['’].+/))
           or (w is [text=A] and w precedes ("mon" | "ton" | "son" | "ma" | "ta" | "sa" | "ce" | "cette" | "chaque"
                 | "quoi" | "quelle" | "la" | "tous" | "ceux") and not w follows [kind=mention])
           or (w precedes (@infinitives | /\p{Ll}{3,}er|l['’].+/ | "la" | "mon" | "ma" | "mes" | "ton" | "ta" | "tes"
                 | "son" | "sa" | "ses" | "notre" | "votre" | "ce" | "cette" | "ça" | "ca" | "rien" | "quoi" | "tous"
                 | "tout" | "vous" | "lui" | "me" | "te" | "se" | "en" | [case=title])
               and not before(w) contains ("ce" ("que" | "qui" | /qu['’].+/) | "celui" | "celle")
               and w follows ("viens" | "reste" | "rester" | "rentre" | "pars" | "habite" | "grâce" | "grace" | "quant"
                   | "rapport" | "suis" | "vais" | "vas" | "va" | "aller" | "allé" | "est" | "c'est" | "sont" | "étais"
                   | "j'étais" | "était" | "être" | "pense" | "penser" | "pensé" | "jouer" | "joue" | "parler" | "merci"
                   | "bravo" | "j'arrive" | "commence" | "commencé" | "réussi" | "ressemble" | "sert" | "pas" | "dire"
                   | "dit" | "prêt" | "prête" | "bienvenue" | "j'ai" | "d'aller" | "j'habite"))
      unless  w follows (@before_verb_a | @english) or w precedes @english or mentioned(w)
           # "Celui qui parle a dit": the word before ends the subject.
           or w precedes (@adverbs & !("tout" | "même") | /\p{Ll}+é/ & !("côté" | "coté") | "fait" | "dit" | "été"
               | "eu" | "pris" | "mis" | "vu" | "raison" | "tort" | "besoin" | "l'air" | "un" | "une" | "des" | "du"
               | "de" | "le" | "les") and not w precedes "bientôt"
           or w precedes "part" and not w follows (start | pause)
      replace w with "à"
    examples:
      Je pense a toi, a demain.: Je pense à toi, à demain.
    keeps: [Il a la place de choisir., Celui qui joue a gagné., Le dernier pas a surpris., C'est a priori bon., Elle a cause gagnée.]

  - id: small-accents
    about: Restores the accent of "ça", "là", "où", "sûr" and "dû" where the context allows no other word.
    phenomenon: spelling
    rewrite: |
      match   ca:("ca" | "çà" | "cà") | la:"la" | ou:"ou" | sur:"sur" | du:"du"
      where   (ca is _ and plain(ca) and not ca precedes ("et là" | "." [kind=number] | [kind=number] $)
               and not ca follows ("le" | "du" | "son" | "un" | "."))
           or (la is [case=lower] and closes(la) and la follows [kind=word]
               and not la follows (@prepositions & !"par" | @determiners | "note" | "sol"
                 | /.*ez|regarde|laisse|prends|fais|mets|garde|appelle|écoute|donne|oublie|bloque|envoie|ferme/i))
           or (la is _ and plain(la) and la precedes ("je" | "j'ai" | "c'est" | "tu" | "il" | "on" | "où"
                 | "pour" ("toi" | "moi" | "ça" | "vous"))
               and not la follows (@subject_pronouns | /.*ez|regarde|laisse|prends|fais|mets|garde|appelle/i))
           or (ou is _ and plain(ou) and (ou follows ("n'importe" | "au cas" | "là" | "jusqu'")
                 and not ou precedes ("pas" | "là" | "ailleurs" | "ici" | "non")
                 or (ou follows ("jour" | "moment" | "l'endroit" | "endroit" | "l'époque")
                     and ou precedes (@subject_pronouns | /j['’].+/))
                 or (ou follows start and ou precedes ("est" | "sont" | "es-tu" | "est-ce")
                     and not ou precedes ("est-ce" | "est ce"))
                 or (ou follows ("es" | "t'es" | "est" | "c'est" | "êtes" | "vas" | "habites" | "sont")
                     and ou precedes (question_mark | $) and not ou precedes ("..." | "…"))))
           or (sur is [case=lower] and (sur follows "bien"
                 and not sur follows ("est" | "c'est" | "très" | "trop" | "va" | "marche") "bien"
                 and (closes(sur) or sur precedes ("que" | /qu['’].+/))
                 or (sur follows ("suis" | "es" | "t'es" | "est" | "c'est" | "être" | "pas")
                     and (sur precedes ("que" | /qu['’].+/ | "et certain") or sur precedes stop))))
           or (du is [case=lower] and du follows ("j'ai" | "a" | "as" | "t'as" | "ont" | "j'aurais" | "aurait"
                 | "aurais" | "t'aurais" | "n'aurais" | "n'aurait") ("pas" | "jamais")?
               and du precedes (@infinitives & !("savoir" | "rire") | "me" | "te" | "se" | "le" | "y" | "aller"
                 | /[mtsl]['’].+/))
      replace ca with "ça"
      replace la with "là"
      replace ou with "où"
      replace sur with "sûr"
      replace du with "dû"
    examples:
      Bien sur que ca va, je suis la.: Bien sûr que ça va, je suis là.
      Tu es ou ? J'ai du partir.: Tu es où ? J'ai dû partir.
    keeps: [Prends la., "Tu viens ou pas ?", J'ai du pain sur la table.]

  - id: homophones
    about: Tells "ça" from "sa", "ce" from "se" and "ont" from "on" by the words beside them.
    phenomenon: grammar
    rewrite: |
      match   sa:"sa" | se:"se" ("soir" | "matin" | "week-end" | "que" | "qui" | /qu['’].+/ | "n'est" | "genre"
               | "moment" | "truc" | "mec" | "jour")
            | ("il" | "elle" | "on" | "ils" | "elles" | "ça" | "qu'il" | "qu'on" | "qu'elle") ce:"ce"
              ("passe" | "fait" | "dit" | "trouve" | "voit" | "sent" | "sont" | "passait" | "prend")
            | ("ils" | "elles" | "qu'ils") on:"on" | ("il" | "qu'il") sest:"c'est" ("passé" | "fait")
            | start ont:"ont" ("va" | "est" | "a" | "se" | "peut" | "dirait")
      where   not sa is _ or plain(sa) and (sa precedes (verb_after_ca | "que" | /qu['’].+/ | "marche pas")
               or (closes(sa) and sa follows [kind=word] & [case=lower]))
      replace sa with "ça"
      replace se with "ce"
      replace ce with "se"
      replace on with "ont"
      replace sest with "s'est"
      replace ont with "on"
    examples:
      Sa va, je sors se soir.: Ça va, je sors ce soir.
    keeps: [Sa mère se repose.]

  - id: verb-endings
    about: Gives a common verb the silent ending that its subject requires.
    phenomenon: grammar
    swap:
      {je peut: je peux, je peu: je peux, je veut: je veux, je veu: je veux, je fait: je fais,
       je sait: je sais, je doit: je dois, je dit: je dis, je voit: je vois, je croit: je crois,
       je prend: je prends, je comprend: je comprends, je vient: je viens, je met: je mets,
       je répond: je réponds, je connait: je connais, tu peut: tu peux, tu peu: tu peux,
       tu veut: tu veux, tu veu: tu veux, tu fait: tu fais, tu sait: tu sais, tu doit: tu dois,
       tu dit: tu dis, tu voit: tu vois, tu croit: tu crois, tu prend: tu prends,
       tu comprend: tu comprends, tu vient: tu viens, tu met: tu mets, tu répond: tu réponds,
       tu connait: tu connais, il peux: il peut, il veux: il veut, il fais: il fait,
       il sais: il sait, il dois: il doit, il dis: il dit, il vois: il voit, il vas: il va,
       on peux: on peut, on veux: on veut, on fais: on fait, on sais: on sait, on dois: on doit,
       on dis: on dit, on vois: on voit, on vas: on va, qu'il peux: qu'il peut,
       qu'il veux: qu'il veut, qu'il fais: qu'il fait, qu'il sais: qu'il sait,
       qu'il dois: qu'il doit, qu'il dis: qu'il dit, qu'il vois: qu'il voit,
       qu'il vas: qu'il va, qu'on peux: qu'on peut, qu'on veux: qu'on veut,
       qu'on fais: qu'on fait, qu'on sais: qu'on sait, qu'on dois: qu'on doit,
       qu'on dis: qu'on dit, qu'on vois: qu'on voit, qu'on vas: qu'on va, ça peux: ça peut,
       ça veux: ça veut, ça fais: ça fait, ça sais: ça sait, ça dois: ça doit, ça dis: ça dit,
       ça vois: ça voit, ça vas: ça va, tu est: tu es, tu a: tu as, tu va: tu vas,
       je sui: je suis, je vai: je vais, je vait: je vais, il faux: il faut,
       j'ai fais: j'ai fait, j'ai dis: j'ai dit, j'ai prit: j'ai pris, j'ai mit: j'ai mis,
       j'ai comprit: j'ai compris, j'ai était: j'ai été, j'ai eut: j'ai eu, m'a fais: m'a fait,
       m'a dis: m'a dit, j'était: j'étais, c'étais: c'était, j'avait: j'avais,
       j'aimerai bien: j'aimerais bien, j'aimerai tellement: j'aimerais tellement,
       j'aimerai trop: j'aimerais trop, j'attend: j'attends, j'entend: j'entends,
       j'ai envi: j'ai envie, j'en est marre: j'en ai marre, je m'en fou: je m'en fous,
       tout les: tous les, tout ceux: tous ceux, tous le monde: tout le monde,
       tous le temps: tout le temps}
    guards: |
      where  plain(w)
      # The pronoun belongs to the verb before it: "as tu fait", "fais ça vas-y".
      where  not w is "tu" _ or not w follows ("as" | "avais" | "aurais" | "es" | "l'as" | "a" | "qu'as" | "vas"
               | "penses")
      where  not w is "ça" _ or w follows (start | pause | @conjunctions)
      where  not w is "tout" ("les" | "ceux") or w follows (start | pause | @prepositions | @conjunctions)
           or w precedes ("jours" | "soirs" | "matins" | "ans" | "deux" | "cas")
    examples:
      Je peut venir, on veux te voir.: Je peux venir, on veut te voir.
    keeps: ["Qu'as tu fait ?"]

  - id: participle
    about: Writes the participle, not the infinitive that sounds the same, after "avoir".
    phenomenon: grammar
    rewrite: |
      match   has @adverbs{0,2} (w:@participles | bare:@unaccented_participles)
      # "il a manger" may lack an accent instead, as in "il y a à manger", but not after a pronoun.
      where   w is [case=lower] and not w follows ("mal" | "rien") or bare is [case=lower]
      replace w with @participles[w]
      replace bare with @unaccented_participles[bare]
    examples:
      J'ai déjà manger, il a oublie.: J'ai déjà mangé, il a oublié.
    keeps: [Il y a à manger.]

  - id: infinitive
    about: Writes the infinitive, not the participle that sounds the same, after a modal verb.
    phenomenon: grammar
    rewrite: |
      match   ("vais" | "vas" | "va" | "vont" | "veux" | "veut" | "peux" | "dois" | "doit" | "faut" | "pour" | "sans"
               | "voulais" | "allez" | "j'aimerais" | "envie de" | "train de" | "viens de") ("pas" | "jamais")?
             ("me" | "te" | "se" | "le" | "les" | "lui")? w:@infinitives_in_er & [case=lower]
      where   not w is ("passé" | "marché" | "invité" | "envoyé" | "arrêté" | "tracé")
           or w follows ("me" | "te" | "se" | "vais" | "vas" | "va")
      replace w with @infinitives_in_er[w]
    examples:
      Je vais mangé.: Je vais manger.
    keeps: [C'est pour le marché.]

  - id: common-misspellings
    about: Corrects misspellings that many writers make, wrong accents among them.
    phenomenon: spelling
    swap:
      {trés: très, trè: très, aprés: après, prés de: près de, dèjà: déjà, déja: déjà,
       dejà: déjà, dèja: déjà, mème: même, méme: même, étre: être, ètre: être, pére: père,
       mére: mère, frére: frère, probléme: problème, problême: problème, systéme: système,
       premiére: première, derniére: dernière, succés: succès, complétement: complètement,
       j'espére: j'espère, j'éspère: j'espère, voila: voilà, celà: cela, d'ou: d'où, cafe: café,
       cle: clé, cles: clés, etat: état, zero: zéro, metro: métro, eglise: église,
       evenement: événement, evenements: événements, sante: santé, beaute: beauté,
       a cote: à côté, a coté: à côté, à coté: à côté, à cote: à côté, du coté: du côté,
       de coté: de côté, mon coté: mon côté, desole: désolé, malgrés: malgré, malgrès: malgré,
       malgres: malgré, parmis: parmi, biensur: bien sûr, biensûr: bien sûr, bien-sûr: bien sûr,
       parceque: parce que, parce-que: parce que, quand meme: quand même,
       comme même: quand même, quand-même: quand même, en faite: en fait,
       entrain de: en train de, language: langage, connection: connexion, addresse: adresse,
       apeller: appeler, appeller: appeler, apelle: appelle, rapeller: rappeler,
       rappeller: rappeler, acceuil: accueil, cauchemard: cauchemar, dilemne: dilemme,
       aparemment: apparemment, apparament: apparemment, apparement: apparemment,
       apparamment: apparemment, evidement: évidemment, évidament: évidemment,
       évidamment: évidemment, notament: notamment, vraiement: vraiment, vraimment: vraiment,
       telement: tellement, tellemnt: tellement, finallement: finalement, bizzare: bizarre,
       bizard: bizarre, bizare: bizarre, interressant: intéressant, intéréssant: intéressant,
       intérressant: intéressant, nourir: nourrir, mourrir: mourir, courrir: courir,
       dévelloper: développer, développper: développer, occassion: occasion,
       professionel: professionnel, personel: personnel, personellement: personnellement,
       soit disant: soi-disant, ormis: hormis, hormi: hormis, magazin: magasin,
       exercise: exercice, example: exemple, traffic: trafic, enfaîte: en fait,
       beacoup: beaucoup, beaucoups: beaucoup, baucoup: beaucoup, toujour: toujours,
       jamai: jamais, d'ailleur: d'ailleurs, ils croivent: ils croient, pourqoui: pourquoi,
       jsute: juste, qaund: quand, aevc: avec, commme: comme, ouii: oui, nonn: non,
       mercii: merci, tropp: trop}
    guards: |
      where plain(w) and not mentioned(w) and not w follows @english and not w precedes @english
      where not w is "comme même" or not w precedes (@determiners | "chose")
      where not w is "entrain de" or not w follows @determiners
    examples:
      C'est trés bizzare, parmis nous.: C'est très bizarre, parmi nous.

  - id: hyphens
    about: Restores the hyphens of set phrases and of questions with the subject after the verb.
    phenomenon: spelling
    rewrite: |
      match   w:@hyphenated | maybe:("peut être" | "peut etre") | asked:@inversions
      where   (w is _+ and plain(w) and (not w is "rendez vous"
                 or w follows (@determiners | "de" | "pris" | "ai" | "j'ai" | "prendre"))
               and (not w is "est ce" _ or w follows (start | pause | @conjunctions | @question_words))
               and (not w is _ ("même" | "meme") or not w
                 precedes ("si" | "pas" | "quand" | "s'il" | "que" | "avec" | "pour" | "en" | "à" | "après"))
               and (not w is "la bas" or not w precedes "de"))
           # "Il peut être là" has the verb.
           or (maybe is _+ and (maybe follows (start | pause | "et" | "mais" | "ou" | "bah" | "alors")
                 and maybe precedes ("que" | /qu['’].+/ | "pas" | stop | $)
                 or maybe follows ("est" | "c'est" | "suis" | "es" | "t'es" | "sont" | "a" | "j'ai" | "as" | "t'as"
                     | "ont" | "vais" | "vas" | "va" | "vont" | "était" | "c'était" | "sera" | "serait" | "faut"
                     | "faudrait" | "devrais" | "devrait" | "avec")))
           or (asked is _+ and asked follows (start | pause | @question_words | "que")
               and not asked follows @subject_pronouns _ and after(asked) contains question_mark)
      replace w with @hyphenated[w]
      replace maybe with "peut-être"
      replace asked with @inversions[asked]
    examples:
      Est ce que tu es là bas ? C'est peut être loin.: Est-ce que tu es là-bas ? C'est peut-être loin.
      Peux tu venir ?: Peux-tu venir ?
    keeps: [Il peut être en retard., Le souci est ce que tu dis.]

  - id: elongation
    about: Shortens stretched words.
    phenomenon: elongation
    rewrite: |
      match   laugh:/m+d+r+/i & /.{4,}/ | big_laugh:/p+t+d+r+/i & /.{5,}/
              | w:/[\p{L}'’]*(\p{L})\1\1\p{L}*/i & !/m+d+r+|p+t+d+r+/i
      # An interjection has no fixed length, and "XXXe" is a number.
      unless  w is /a+h+|o+h+|h?e+u+h*|h+m+|m+h*|p+f+|b+r+|g+r+|w+|r+h?[oa]+h*|w+[ao]+h*|(h+[aei]+)+h*|(a+h+)+a*|[xvi]+(e|ème)?/i
           or mentioned(w) or (w is /.{1,4}/ and acronym_like(w))
      replace laugh with "mdr"
      replace big_laugh with "ptdr"
      replace w with unstretched(w)
    examples:
      C'est troooop bien, merciii mdrrr.: C'est trop bien, merci mdr.
    keeps: [Louis XIII a régné., Ahhh oui.]

  - id: spelling
    about: Corrects an unseen word in which two letters of a common one are swapped or doubled.
    phenomenon: spelling
    rewrite: |
      match   w:[known=no, case=lower] & /\p{Ll}{6,}/ & !/.*(.)\1\1.*/
      where   informal(w) and not mentioned(w) and not w is [in=link] and not w follows @english
          and not w precedes @english
      replace w with guess(w)
    examples:
      Je ne compredns pas.: Je ne comprends pas.

  - id: uncensor
    about: Spells out profanity that the author censored. Runs only where a profile's guidelines ask.
    phenomenon: censored-profanity
    rewrite: |
      match   w:@uncensored
      replace w with @uncensored[w]
    examples:
      Quelle m*rde.: Quelle merde.

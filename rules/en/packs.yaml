# Short forms that mean this only in one community. None is on until a profile enables it.
version: 2
language: en

rules:
  - id: pack-gaming
    about: Spells out players' short forms.
    phenomenon: abbreviation
    swap: {
      antag: antagonist, chara: character, charas: characters, cheevo: achievement, cheevos: achievements,
      dmg: damage, gg: good game, glhf: good luck and have fun, hax: cheats, heli: helicopter,
      helis: helicopters, imba: unbalanced, invis: invisible, lf: looking for, lfg: looking for a group,
      lvl: level, lvls: levels, mobo: motherboard, nade: grenade, nades: grenades, p2w: pay to win,
      protag: protagonist, pwned: destroyed, qol: quality of life, regen: regeneration, rekt: destroyed,
      sorc: sorcerer, strat: strategy, strats: strategies, ulti: ultimate, ults: ultimates, wep: weapon,
      weps: weapons, wp: well played, xp: experience points}
    guards: unless meant_as_typed(w)
    examples:
      Nice strat, gg.: Nice strategy, good game.
    keeps: [I play Windows XP games.]

  - id: pack-reddit
    about: Spells out Reddit's own short forms.
    phenomenon: acronym
    swap: {aita: am I the asshole, ama: ask me anything, cmv: change my view, dae: does anyone else,
      eli5: explain like I am five, mods: moderators, nta: not the asshole, op: the original poster, sub: subreddit,
      subs: subreddits, tifu: today I fucked up, til: today I learned, wibta: would I be the asshole,
      ysk: you should know, yta: you are the asshole}
    guards: unless mentioned(w) or w is "op" and w follows @determiners or w is [text=til]
    examples:
      DAE like this sub?: Does anyone else like this subreddit?
    keeps: ['What does "NTA" mean?', Ask the OP., Wait til noon.]

  - id: pack-relationships
    about: Spells out the short forms of forums on family and dating.
    phenomenon: abbreviation
    swap: {bil: brother-in-law, bsf: best friend, DH: husband, fil: father-in-law, fwb: friends with benefits,
      gma: grandma, ldr: long-distance relationship, lo: little one, mil: mother-in-law, ndad: narcissistic dad,
      nmom: narcissistic mom, nmum: narcissistic mum, nparents: narcissistic parents, rs: relationship,
      s/o: significant other, sahd: stay-at-home dad, sahm: stay-at-home mom, sil: sister-in-law, SO: partner}
    guards: where w follows @possessives or w follows @article_forms
    examples:
      My MIL is a sahm.: My mother-in-law is a stay-at-home mom.
    keeps: [It is SO late.]

  - id: pack-marketplace
    about: Spells out the short forms of buyers and sellers.
    phenomenon: acronym
    swap: {bnib: brand new in the box, f/s: for sale, obo: or best offer, oos: out of stock, wtb: want to buy,
      wts: want to sell, wtt: want to trade}
    examples:
      WTS a desk, 40 obo.: Want to sell a desk, 40 or best offer.

version: 1
language: en

rules:
  - id: phrase-acronyms
    about: Spells out acronyms for whole phrases.
    phenomenon: acronym
    swap: {
      a/k/a: also known as, aamof: as a matter of fact, af: as fuck,
      afaic: as far as I am concerned, afaicr: as far as I recall, afk: away from keyboard,
      aita: am I the asshole, aka: also known as, ama: ask me anything, amiright: am I right,
      amirite: am I right, asf: as fuck, aswel: as well, ateotd: at the end of the day,
      atm: at the moment, bbl: I will be back later, bbs: I will be back soon,
      bfd: big fucking deal, bff: best friend, bffs: best friends, bnib: brand new in the box,
      bs: bullshit, bsf: best friend, btww: by the way, byob: bring your own bottle,
      cmiiw: correct me if I am wrong, cmv: change my view, cul8r: see you later, cya: see you,
      cyaa: see you, cyl: see you later, dae: does anyone else, dafuq: what the fuck,
      dgaf: don't give a fuck, dw: don't worry, eli5: explain like I am five, eod: end of the day,
      eow: end of the week, f/s: for sale, ffs: for fuck's sake, ffss: for fuck's sake,
      fku: fuck you, fml: fuck my life, fomo: fear of missing out, fr: for real, frfr: for real,
      ftfy: fixed that for you, ftlog: for the love of God, ftr: for the record, ftw: for the win,
      ftwdk: for those who don't know, fwb: friends with benefits, fwiu: from what I understand,
      g2g: I have to go, gaf: give a fuck, gg: good game, ggwp: "good game, well played",
      gj: good job, gl: good luck, glhf: "good luck, have fun", gm: good morning,
      gmorning: good morning, gmta: great minds think alike, gn: good night, gnight: good night,
      gnite: good night, gtfo: get the fuck out, gtg: I have to go, hbd: happy birthday,
      hbu: how about you, hby: how about you, hf: have fun, hmu: hit me up, hru: how are you,
      hth: hope this helps, ianal: I am not a lawyer, idec: I don't even care,
      idek: I don't even know, idfc: I don't fucking care, idfk: I don't fucking know,
      idgaf: I don't give a fuck, idgi: I don't get it, idkw: I don't know what,
      idky: I don't know why, idm: I don't mind, idr: I don't remember, idrc: I don't really care,
      idrk: I don't really know, idt: I don't think, idts: I don't think so, idw: I don't want to,
      ig: I guess, iibh: if I am being honest, iiuic: if I understand it correctly, ik: I know,
      iktf: I know that feeling, ilu: I love you, ily: I love you, ily2: I love you too,
      ilysm: I love you so much, ilyt: I love you too, imao: in my opinion, ime: in my experience,
      impo: in my personal opinion, imy: I miss you, imysm: I miss you so much,
      istg: I swear to God, isyn: I shit you not, iykwim: if you know what I mean,
      iykyk: "if you know, you know", j/k: just kidding, jfc: Jesus fucking Christ,
      jic: just in case, jk: just kidding, jmo: just my opinion, jsayin: just saying,
      ldr: long-distance relationship, lf: looking for, lmgtfy: let me google that for you,
      mfw: my face when, myob: mind your own business, nbd: no big deal, nevamind: never mind,
      nfw: no fucking way, np: no problem, nsfl: not safe for life, nsfw: not safe for work,
      nta: not the asshole, ntm: not to mention, nty: no thank you, nvmd: never mind,
      nvmind: never mind, nvrmind: never mind, nws: no worries, nye: New Year's Eve,
      obo: or best offer, ofc: of course, ofcoarse: of course, ofcourse: of course, ofcs: of course,
      ohmygod: oh my God, oic: "oh, I see", omagad: oh my God, omfg: oh my fucking God,
      omgg: oh my God, omggg: oh my God, omgosh: oh my God, oos: out of stock,
      ootd: outfit of the day, ootl: out of the loop, otw: on the way, p2w: pay to win,
      potd: picture of the day, pov: point of view, pto: paid time off, qol: quality of life,
      qotd: question of the day, rn: right now, rnn: right now, rq: real quick,
      rtfm: read the manual, s/o: significant other, sahd: stay-at-home dad, sahm: stay-at-home mom,
      sm: so much, smdh: shaking my damn head, smh: shaking my head, smh my head: shaking my head, stfu: shut the fuck up,
      tba: to be announced, tbch: to be completely honest, tbd: to be decided,
      tbfh: to be fucking honest, tbqf: to be quite fair, tbt: throwback Thursday, tf: the fuck,
      tfw: that feeling when, tgif: thank God it is Friday, tia: thanks in advance,
      tifu: today I fucked up, tmi: too much information, ttys: talk to you soon,
      ttyt: talk to you tomorrow, ty: thank you, ty sm: thank you so much,
      tyia: thank you in advance, tysvm: thank you so very much, w/e: whatever,
      w/r/t: with regard to, wbu: what about you, wby: what about you, wdym: what do you mean,
      wdyt: what do you think, wdyw: what do you want, wfh: working from home,
      wibta: would I be the asshole, wp: well played, wrt: with regard to, wru: where are you,
      wtaf: what the actual fuck, wtb: want to buy, wtf: what the fuck, wtff: what the fuck,
      wtfff: what the fuck, wtg: way to go, wthh: what the hell, wts: want to sell,
      wuu2: what are you up to, wya: where are you, wyd: what are you doing, wym: what do you mean,
      wyut: what are you up to, yk: you know, ykwim: you know what I mean, yolo: you only live once,
      ysk: you should know, yta: you are the asshole, yw: you are welcome, zomg: oh my God}
    guards: |
      define short = "ik" | "jk" | "ty" | "yw" | "lf" | "rn" | "rq" | "atm" | "fr" | "af" | "tf" | "np" | "gn" | "gl"
        | "ig" | "ama" | "tia" | "aka" | "eod" | "pov" | "wrt" | "wts" | "obo" | "ldr" | "dae" | "ftr" | "jic" | "tba"
        | "tbd" | "ntm" | "oic" | "nye" | "hbd" | "mfw"
      unless mentioned(w) or w is [case=upper] and w precedes "(" [case=lower]
      # In capitals, or as a name in mid-sentence, the short ones are something else: IK, NP, Ty.
      unless w is short and not w follows ^ and (acronym_like(w) or w is [case=title] & !"ik")
      unless w follows ("a" | "an" | "the" | "of" | @possessives)
          and not w is ("bff" | "bffs" | "pov" | "ldr" | "nye" | "fomo" | "ootd" | "eod" | "fwb" | "sahm" | "bsf"
               | "s/o" | "bs" | "pto" | "qol")
      unless w is ("np" | "gl" | "gn" | "ty" | "yw" | "tia")
          and not (w follows (^ | pause) or w precedes ($ | pause | "for"))
      unless w is ("wyd" | "wym" | "hru") and w precedes [kind=word]
             & !("today" | "tonight" | "now" | "rn" | "later" | "tomorrow" | "lol")
      unless w is ("gm" | "gg" | "wp" | "gj" | "hf" | "cyl" | "dw" | "yk" | "nws" | "nty" | "wya" | "wby" | "hby"
               | "ysk" | "cmv" | "nta" | "yta" | "nfw" | "bfd")
         and (technical(w) or not (w follows (^ | pause | "but" | "so" | "say" | "said") or w precedes ($ | pause))
               or w precedes @auxiliaries or (acronym_like(w) and not w is ("nta" | "yta" | "gg")))
      unless w is ("bs" | "sm" | "ime" | "idr" | "idt" | "idm" | "idw" | "oos" | "pto" | "qol" | "otw" | "s/o" | "gaf"
               | "bsf" | "impo")
         and (not chatty(w) or w is /[A-Z]+/ or (w is "sm"
                 and not w follows (@object_pronouns | "this" | "that" | "u" | "thanks" | @auxiliaries
                   | ("love" | "hate" | "miss") _ _?)))
      unless w is "ig" and (w follows @prepositions or not w precedes ($ | pause | @subject_pronouns | "lol"))
      unless w is ("af" | "asf") and not w follows ([form=JJ|VBN|VBG] | /.+y/)
      unless w is "tf" and not (w follows (@question_words | @object_pronouns | "shut" | "get" | "calm" | "chill")
               or w precedes ("out" | "up"))
      unless w is ("lf" | "ama" | "dae" | "fr" | "wts") and not (w follows ^ or w precedes $)
    examples:
      Ik, I am busy rn.: I know, I am busy right now.
      That is hard af.: That is hard as fuck.
    keeps:
      - What does "hmu" mean?
      - We enabled IK today.
      - I went to the atm.
      - We use np arrays.
      - I saw it on ig.
      - We sell gm trucks.
      - Turn sm down.
      - The lens has af built in.
      - We import tf here.
      - Set lf line endings.
      - I wyd like that.

  - id: clipped-words
    about: Spells out words that are cut short or have lost their vowels.
    phenomenon: abbreviation
    swap: {
      "'till": until, 2dy: today, 2getha: together, 2gether: together, 2gthr: together,
      2mor: tomorrow, 2morro: tomorrow, 2moz: tomorrow, 2mro: tomorrow, 2mrw: tomorrow,
      2night: tonight, 2nit: tonight, 2nyt: tonight, abbr: abbreviation, abwt: about,
      accs: accounts, acct: account, accts: accounts, acly: actually, acnt: account,
      actly: actually, addy: address, agen: again, alrdyy: already, alreddy: already, anw: anyway,
      anyhoo: anyway, anyth: anything, anythn: anything, anywho: anyway, anywy: anyway,
      approx: approximately, appt: appointment, appts: appointments, arnd: around, asst: assistant,
      awsm: awesome, b-day: birthday, b/w: between, bby: baby, bbys: babies, bcaus: because,
      bck: back, bcse: because, bcus: because, bday: birthday, bdy: birthday, becs: because,
      becus: because, befo: before, betw: between, bf: boyfriend, bfore: before, bfr: before,
      bfriend: boyfriend, bfs: boyfriends, bk: back, bldng: building, blv: believe, boyf: boyfriend,
      brkfst: breakfast, brthr: brother, bscly: basically, bthrm: bathroom, bttr: better,
      btwn: between, cals: calories, cld: could, cldn't: couldn't, cldnt: couldn't, cme: come,
      cmg: coming, cmng: coming, cmon: come on, cn't: can't, cnat: can't, cnt: can't, comng: coming,
      congratz: congratulations, convo: conversation, convos: conversations, cud: could,
      cudnt: couldn't, cust: customer, cuzzz: because, ddnt: didn't, deffo: definitely,
      defly: definitely, defs: definitely, dht: that, dif: different, diff't: different,
      diffrnt: different, dlvry: delivery, dn't: don't, dne: done, dng: doing, dnt: don't,
      doinn: doing, dsnt: doesn't, dwn: down, enuf: enough, enuff: enough, errbody: everybody,
      errthing: everything, erryone: everyone, esp: especially, espec: especially,
      everyth: everything, evn: even, evone: everyone, evr: ever, evry: every, evry1: everyone,
      evrybody: everybody, evryday: every day, evryone: everyone, evryth: everything,
      evrythin: everything, evrything: everything, evrythng: everything, evth: everything,
      fav: favorite, fave: favorite, faves: favorites, favs: favorites, fmly: family, fne: fine,
      frm: from, frn: friend, frnd: friend, frnds: friends, frst: first, fucken: fucking, gd: good,
      gewd: good, gf: girlfriend, gfriend: girlfriend, gfs: girlfriends, girlf: girlfriend,
      gng: going, goinn: going, goood: good, gott: got, gov't: government, govmt: government,
      govt: government, grats: congratulations, gratz: congratulations, grt: great, gt: got,
      gud: good, guyzz: guys, gv: give, gvt: government, hav: have, hlp: help, hmwk: homework,
      hpe: hope, hppnd: happened, hppy: happy, hrs: hours, hse: house, hv: have, hve: have,
      hvng: having, hvnt: haven't, hwk: homework, imprtnt: important, impt: important, jsst: just,
      in2: into, jst: just, jus: just, juss: just, jux: just, jz: just, kno: know, knoe: know, knw: know,
      laterr: later, lik: like, lil: little, lil': little, lirally: literally, lk: like, lke: like,
      lkng: looking, lng: long, lookn: looking, lst: last, ltrly: literally, luk: look, luv: love,
      luvd: loved, luving: loving, luvly: lovely, luvs: loves, mayb: maybe, mbby: maybe, mbe: maybe,
      mby: maybe, mch: much, messg: message, mins: minutes, mke: make, mngmt: management,
      mngr: manager, mnth: month, mnths: months, mnts: months, mornin: morning, mre: more,
      mrng: morning, mrning: morning, msg: message, msgd: messaged, msgs: messages, mssg: message,
      mth: month, mths: months, mvie: movie, myb: maybe, nd: and, neva: never, nothin: nothing,
      nthing: nothing, nthn: nothing, nthng: nothing, nuff: enough, nuffin: nothing,
      nuthin: nothing, nvr: never, nvrr: never, nxt: next, nyone: anyone, nything: anything,
      nyway: anyway, obv: obviously, obvi: obviously, obviosly: obviously, obvy: obviously,
      okayy: okay, okee: okay, okies: okay, okii: okay, othr: other, peeps: people, peopl: people,
      pepl: people, phn: phone, pic: picture, pics: pictures, pix: pictures, pleaz: please,
      pleeease: please, pleez: please, plis: please, pliz: please, plse: please, plss: please,
      plsss: please, plzz: please, plzzz: please, pple: people, ppls: people, pplz: people,
      prbably: probably, prblem: problem, prblly: probably, prblm: problem, prblms: problems,
      prbly: probably, prbs: probably, prob'ly: probably, probbly: probably, probs: probably,
      probz: probably, prolli: probably, prsn: person, prtty: pretty, prty: pretty, pts: points,
      qn: question, qns: questions, qstion: question, qstn: question, qty: quantity,
      r/s: relationship, rcvd: received, rdy: ready, recs: recommendations, realy: really, recd: received, rele: really,
      rember: remember, reqd: required, rght: right, rily: really, riteee: right, rli: really,
      rlli: really, rlly: really, rllyy: really, rlship: relationship, rltnshp: relationship,
      rlyy: really, rmb: remember, rmbr: remember, rmmbr: remember, rply: reply, schl: school,
      schol: school, secs: seconds, serisly: seriously, shd: should, shld: should,
      shldn't: shouldn't, shldnt: shouldn't, shpg: shipping, shud: should, shudnt: shouldn't,
      shur: sure, skewl: school, skl: school, skool: school, sm1: someone, smn: someone,
      smone: someone, smtg: something, smthin: something, smthing: something, smthn: something,
      smthng: something, smtimes: sometimes, smtms: sometimes, smts: sometimes, smwh: somewhere,
      smwhere: somewhere, som1: someone, someth: something, somethin: something, somethn: something,
      somth: something, somthin: something, sori: sorry, sorri: sorry, sowwy: sorry, soz: sorry,
      spk: speak, srly: seriously, srri: sorry, srry: sorry, srs: serious, stdy: study, stll: still,
      stuf: stuff, sum1: someone, sumfin: something, sumn: something, sumth: something,
      sumthin: something, sumthing: something, sumtimes: sometimes, talkn: talking, tday: today,
      tdday: today, tdy: today, tgt: together, tgthr: together, thanku: thank you,
      thankuu: thank you, thankx: thanks, thankz: thanks, thanq: thanks, thanxs: thanks,
      thanz: thanks, thas: that's, thatz: that's, thg: thing, thgh: though, thght: thought,
      thinkn: thinking, thk: think, thks: thanks, thm: them, thn: then, thng: thing, thngs: things,
      thnk you: thank you, thnk u: thank you, thnk: think, thnking: thinking, thnku: thank you, thnkx: thanks, thnkyou: thank you,
      thnxs: thanks, thoh: though, thoo: though, thr: there, thro: through, thruu: through,
      ths: this, tht: that, thts: that's, thxs: thanks, tks: thanks, tlk: talk, tlkng: talking,
      tme: time, tmmr: tomorrow, tmmrw: tomorrow, tmoro: tomorrow, tmrr: tomorrow, tmrww: tomorrow,
      tmw: tomorrow, tnght: tonight, tnite: tonight, tnks: thanks, togthr: together, tomm: tomorrow,
      tomo: tomorrow, tomoro: tomorrow, tomorow: tomorrow, tomoz: tomorrow, tryn: trying,
      txted: texted, txtin: texting, txting: texting, tym: time, undrstnd: understand, urs: yours,
      urself: yourself, urslf: yourself, usu: usually, vid: video, vids: videos, vry: very,
      w/i: within, w/in: within, w/ou: without, waitn: waiting, wat: what, wateva: whatever,
      watever: whatever, wats: what's, wch: which, wen: when, wha: what, whatev: whatever,
      whateva: whatever, whatevr: whatever, whatevs: whatever, whch: which, wher: where, whn: when,
      whr: where, whre: where, wht: what, whtvr: whatever, whut: what, whyy: why, wid: with,
      wif: with, wiff: with, wiv: with, wk: week, wkd: weekend, wkend: weekend, wknd: weekend,
      wknds: weekends, wks: weeks, wld: would, wldn't: wouldn't, wldnt: wouldn't, wll: well,
      wnt: want, wo/: without, workn: working, wot: what, wots: what's, wout: without, wrk: work,
      wrking: working, wrkng: working, wtt: what, wtv: whatever, wtver: whatever, wtvr: whatever,
      wud: would, wudnt: wouldn't, wut: what, wuts: what's, wuv: love, wuz: was, wz: was,
      xcpt: except, yaself: yourself, yday: yesterday, yds: yards, yeaa: yeah, yeaah: yeah,
      yeahh: yeah, yess: yes, yesss: yes, yest: yesterday, yor: your, yr: year, yrs: years,
      yrself: yourself, yrz: years, ystd: yesterday, ystrdy: yesterday, yur: your, yurself: yourself}
    guards: |
      unless mentioned(w)
      unless acronym_like(w) and not w is ("bf" | "gf") or (w is [case=title] and not w follows ^)
      unless w is ("cnt" | "lst" | "gt" | "gd" | "nd" | "lng" | "thr" | "esp" | "wid" | "wen" | "cud" | "jus" | "frm"
               | "nxt" | "lk" | "bk" | "tgt" | "dne" | "gv")
         and (w follows ("a" | "an" | "the" | [kind=number])
               and not (w is ("gd" | "nxt" | "lst") and w precedes [form=NN|NNS] & [case=lower])
               or not w precedes [kind=word] or not informal(w))
      unless w is ("recs" | "dif" | "asst" | "qty" | "pts" | "yest" | "recd" | "thm" | "thg" | "wch" | "prty" | "cme"
               | "gott" | "dng" | "frn" | "fne" | "hpe" | "hse" | "lke" | "mre" | "mbe" | "phn" | "smn" | "tht" | "dht"
               | "tme" | "tym" | "wll" | "wkd" | "wout" | "cust" | "accs" | "cals" | "yds" | "lik" | "wha" | "wtt"
               | "yor" | "agen" | "thro" | "r/s" | "stll")
         and not chatty(w)
      unless w is ("thnk you" | "thnk u") and w follows (@subject_pronouns | "u" | "not" | "to" | @adverbs)
      unless w is @one_unit and w follows [kind=number]
      unless w is "msg" and w follows (@subject_pronouns | "just" | "to") and not w precedes @object_pronouns
    examples:
      I shud call my gf tmw.: I should call my girlfriend tomorrow.
      Wat a gud vid.: What a good video.
      I thnk you know.: I think you know.
    keeps:
      - The word gud is slang.
      - We met Lil Wayne.
      - Read the cnt register.
      - Pass it to msg first.
      - It took 2 yr.
      - The pts field is unset.

  - id: sound-spellings
    about: Spells out words that are written by sound, with letters or digits.
    phenomenon: abbreviation
    swap: {
      "'bout": about, "'em": them, "'round": around, "'til": until, 10q: thank you, 1ce: once,
      2much: too much, 2nte: tonight, 2u: to you, 4eva: forever, 4evah: forever, 4ever: forever,
      4evr: forever, 4get: forget, 4give: forgive, 4got: forgot, 4real: for real, 4sure: for sure,
      4u: for you, 4ward: forward, a buncha: a bunch of, aboot: about, abouta: about to,
      aight: alright, aite: alright, allat: all that, alotta: a lot of, alrite: all right,
      alryt: all right, anniv: anniversary, anyways: anyway, anywayz: anyway, b4hand: beforehand,
      bcause: because, be4: before, becum: become, becuse: because, betcha: bet you, bettuh: better,
      birb: bird, boi: boy, bois: boys, bouta: about to, boutta: about to, boyz: boys,
      brah: brother, brotha: brother, bruh: brother, bruv: brother, bruvva: brother, buht: but,
      burfday: birthday, byee: bye, c'mere: come here, cheez: cheese, couldda: could have,
      coupla: couple of, cr8: create, cri: cry, cuhz: because, cuzz: because, d8: date,
      dammit: damn it, damnit: damn it, dass: that's, dat: that, dats: that's, dayum: damn,
      dayumm: damn, deb8: debate, ded: dead, deez: these, dem: them, dere: there, dese: these,
      dey: they, didja: did you, doggo: dog, doggos: dogs, doncha: don't you, donno: don't know,
      dono: don't know, dontcha: don't you, dood: dude, dunna: don't know, dunnoe: don't know,
      duno: don't know, duz: does, emosh: emotional, errythang: everything, every1s: everyone's,
      fatha: father, feelz: feels, fer: for, finna: going to, finnah: going to, fite: fight,
      fken: fucking, fkin: fucking, fkn: fucking, fkng: fucking, fo: for, foreva: forever,
      frend: friend, frends: friends, friendz: friends, fuc: fuck, fuckn: fucking, fuk: fuck,
      fukd: fucked, fuked: fucked, fukin: fucking, fuking: fucking, fukking: fucking, fukn: fucking,
      fuq: fuck, g9: good night, gamez: games, gawd: God, gimmi: give me, girlz: girls,
      gn8: good night, gna: going to, gona: gonna, gonn: going to, gonnaa: going to, gota: got to,
      gotchu: got you, gotchya: got you, gr8est: greatest, gr8ful: grateful, grl: girl,
      guna: going to, gurl: girl, gurls: girls, guyss: guys, guyz: guys, gyz: guys, h8: hate,
      h8ed: hated, h8ing: hating, h8r: hater, h8rs: haters, h8s: hates, halp: help, haterz: haters,
      hawt: hot, haz: has, helluva: hell of a, heyy: hey, hii: hi, hooman: human, hoomans: humans,
      i'ma: I'm going to, i'mma: I'm going to, ight: alright, iight: alright, ikno: I know,
      iknow: I know, ima: I'm going to, imana: I'm going to, imma: I'm going to, imna: I'm going to,
      innit: isn't it, iz: is, izz: is, juz: just, kewl: cool, kidz: kids, kindaa: kind of,
      kindof: kind of, kinna: kind of, kool: cool, l8: late, l8a: later, l8er: later, l8ly: lately,
      l8tr: later, lawd: Lord, lemmi: let me, lemmie: let me, liddle: little, liek: like, lyf: life,
      lyk: like, lyke: like, m8: mate, m8s: mates, mah: my, mee: me, mighta: might have, mkay: okay,
      moar: more, motha: mother, muh: my, muther: mother, n00b: newbie, n00bs: newbies, nao: now,
      ne1: anyone, nebody: anybody, needa: need to, nemore: anymore, nething: anything,
      nevva: never, neway: anyway, neways: anyway, newhere: anywhere, newz: news, no1: no one,
      noice: nice, noo: no, nooblet: newbie, nuthing: nothing, nuttin: nothing, okey: okay,
      oki: okay, okie: okay, okk: okay, otha: other, oughta: ought to, oughtta: ought to,
      outa: out of, ov: of, phat: fat, piccy: picture, plox: please, pwease: please, pweez: please,
      rox: rocks, ryt: right, s'pose: suppose, s'posed: supposed, sed: said, sez: says,
      shouldda: should have, shuda: should have, shure: sure, sista: sister, sistah: sister,
      sk8: skate, sk8er: skater, sk8ing: skating, skillz: skills, slep: sleep, snek: snake,
      somfing: something, songz: songs, soo: so, sortof: sort of, spose: suppose, sposed: supposed,
      sposed to: supposed to, sposta: supposed to, stahp: stop, str8: straight, stronk: strong,
      sumtin: something, sup: what's up, supposta: supposed to, sux: sucks, tha: the, thang: thing,
      thangs: things, thanxz: thanks, there4: therefore, til: until, tooo: too, troo: true,
      tru: true, tryina: trying to, trynna: trying to, typa: type of, useta: used to, uu: you,
      w8: wait, w8ed: waited, w8ing: waiting, w8t: wait, waay: way, waddup: what's up,
      wana: want to, wanaa: want to, wann: want to, wassap: what's up, wassup: what's up, wayy: way,
      waz: was, wazzup: what's up, wel: well, wer: were, whaddya: what do you, whassup: what's up,
      whatsup: what's up, whatz: what's, widdle: little, wit chu: with you, witchu: with you,
      wna: want to, wouldda: would have, wouldja: would you, wuda: would have, wuddup: what's up,
      wus: was, wussup: what's up, wutz: what's, y'al: y'all, y'know: you know, ya'll: y'all,
      yaas: yes, yah: yeah, yall: y'all, yas: yes, yass: yes, yasss: yes, yea: yeah, yeap: yeah,
      yeh: yeah, yer: your, yez: yes, yh: yeah, yiss: yes, ykno: you know, yknow: you know,
      youu: you, yu: you, yuh: you, yus: yes}
    guards: |
      unless mentioned(w)
      unless acronym_like(w) or (w is [case=title] and not w follows ^)
      unless w is ("dat" | "dem" | "sed" | "sup" | "g9" | "d8" | "mah" | "fo" | "uu" | "fer" | "ov" | "til" | "gon"
               | "cri" | "ded" | "mee" | "noo" | "hii" | "izz" | "wus")
         and (w follows ("a" | "an" | "the" | "with" | [kind=number]) and not w is ("dat" | "dem") or not casual(w))
      unless w is "wer" and not w follows (@subject_pronouns | "u" | "there")
      unless w is "sup" and not w follows (^ | pause | "hey" | "yo")
    examples:
      Imma w8 4ever.: I'm going to wait forever.
      I think dat was kool.: I think that was cool.
    keeps:
      - Is "gurl" a word?
      - It is an M8 bolt.
      - Filter it with sed first.
      - I know wer it is.
      - I asked my print sup today.

  - id: slang-words
    about: Replaces slang that dictionaries lack, or know in another sense, with a plain word.
    phenomenon: abbreviation
    swap: {
      a tad: a little, adorbs: adorable, arvo: afternoon, awks: awkward, bestie: best friend,
      besties: best friends, borked: broken, brekkie: breakfast, brekky: breakfast, chonky: chubby,
      chuffed: pleased, craptastic: terrible, cray: crazy, cray cray: crazy, cuppa: cup of tea,
      dead easy: very easy, deadass: seriously, deets: details, delish: delicious, ez: easy,
      fab: fabulous, fb: Facebook, footie: football, footy: football, for realz: for real,
      freakin: freaking, frickin: freaking, friggin: freaking, frikken: freaking, frikkin: freaking,
      ginormous: enormous, gobsmacked: astonished, highkey: really, hubby: husband,
      insta: Instagram, janky: unreliable, jelly of: jealous of, kiddo: kid, kiddos: kids,
      knackered: exhausted, lappy: laptop, lowkey: kind of, mobo: motherboard, my bad: my mistake,
      no biggie: no problem, no prob: no problem, no probs: no problem, noms: food, obvz: obviously,
      ok-ish: acceptable, preggers: pregnant, preggo: pregnant, pressie: present,
      prezzies: presents, pupper: puppy, puter: computer, roomie: roommate, roomies: roommates,
      sammich: sandwich, sarnie: sandwich, sesh: session, skint: broke, smol: small,
      sus: suspicious, telly: television, thicc: thick, totes: totally, vacay: vacation,
      veggies: vegetables, well good: very good, well mint: very good, well nice: very nice,
      welp: well, xmas: Christmas, yt: YouTube}
    guards: |
      unless mentioned(w) or quoted(w)
      where  w is [case=lower] or w follows ^ or w is ("xmas" | "insta" | "fb" | "yt")
           or w contains [case=lower] & !"cray"
      unless w is ("fab" | "totes" | "sus") and w follows (@determiners | @possessives)
      unless w is ("my bad" | "a tad") and not (w precedes ($ | pause) or w is "a tad")
      unless w is "lowkey" and (w follows ("a" | "very" | "pretty" | "it" | "more") or w precedes $)
           or w is "well" _ and not w follows ("was" | "is" | "'s" | "are" | "were")
    examples:
      That was well mint.: That was very good.
      My hubby is knackered.: My husband is exhausted.
    keeps:
      - He said "it is borked" and left.
      - We called Cray today.
      - They built a fab.
      - My bad knee hurts.
      - It went well good people said.

  - id: short-words
    about: Gives the full form of clipped words that engines leave in English.
    phenomenon: abbreviation
    swap: {
      admins: administrators, adorb: adorable, alc: alcohol, alt account: alternative account,
      alt accounts: alternative accounts, ambo: ambulance, antag: antagonist, app: application,
      apps: applications, apts: apartments, avg: average, avo: avocado, bball: basketball,
      bikkie: biscuit, biochem: biochemistry, biz: business, carbs: carbohydrates, celeb: celebrity,
      celebs: celebrities, champs: champions, chara: character, charas: characters,
      cheevo: achievement, cheevos: achievements, chem: chemistry, chemo: chemotherapy,
      choc: chocolate, choccy: chocolate, cig: cigarette, ciggies: cigarettes, ciggy: cigarette,
      cigs: cigarettes, collab: collaboration, collabs: collaborations, combo: combination,
      combos: combinations, commish: commission, comms: communications,
      congrats: congratulations, coords: coordinates, creds: credentials, dc'd: disconnected,
      dc'ed: disconnected, dced: disconnected, deff: definitely, derm: dermatologist,
      devs: developers, doco: documentary, docu: documentary, dolla: dollars, dollas: dollars,
      dx: diagnosis, dx'd: diagnosed, dxed: diagnosed, e-cig: electronic cigarette,
      ecig: electronic cigarette, econ: economics, emerg: emergency, espesh: especially,
      exxy: expensive, fanfic: fan fiction, fanfics: fan fictions, faved: favorited,
      frat: fraternity, gorg: gorgeous, grad school: graduate school, grads: graduates,
      guac: guacamole, gyno: gynecologist, hax: cheats, heli: helicopter, helis: helicopters,
      hilar: hilarious, ig: Instagram, illust: illustration, imba: unbalanced, immed: immediately,
      incl: including, info: information, infos: information, invis: invisible, irl: real-life,
      jammies: pajamas, kms: kilometers, maccas: McDonald's, med school: medical school,
      med student: medical student, med students: medical students, meds: medication,
      merch: merchandise, mercs: mercenaries, mic: microphone, mics: microphones,
      mobos: motherboards, mozzies: mosquitoes, nade: grenade, nades: grenades, nbhd: neighborhood,
      necc: necessary, newb: beginner, newbs: beginners, notif: notification, notifs: notifications,
      opps: opponents, parm: parmesan, pedo: pedophile, perma: permanent, perma ban: permanent ban,
      perma banned: permanently banned, permaban: permanent ban, permabanned: permanently banned,
      perv: pervert, pervs: perverts, pfp: profile picture, photog: photographer, pjs: pajamas,
      playthru: playthrough, prereq: prerequisite, prereqs: prerequisites, preso: presentation,
      prezzie: present, prof: professor, proff: professor, profs: professors, protag: protagonist,
      pup: puppy, pups: puppies, pwned: destroyed, rando: stranger, randos: strangers,
      rec: recommendation, reco: recommendation, recos: recommendations, recs: recommendations,
      refurb: refurbished, regen: regeneration, rego: registration, regs: regulations,
      rekt: destroyed, reqs: requirements, resto: restaurant, ridic: ridiculous, roids: steroids,
      romcom: romantic comedy, rx: prescription, scholly: scholarship, scifi: science fiction,
      screencap: screenshot, screencaps: screenshots, screenie: screenshot, screenies: screenshots,
      sem: semester, shrooms: mushrooms, sis: sister, sitch: situation, sorc: sorcerer,
      spendy: expensive, stache: mustache, strat: strategy, strats: strategies, sunnies: sunglasses,
      swole: muscular, szn: season, tatt: tattoo, tatts: tattoos, tix: tickets,
      tourney: tournament, tourneys: tournaments, tourny: tournament, ulti: ultimate,
      ults: ultimates, undergrad: undergraduate, undergrads: undergraduates, undies: underwear,
      unfort: unfortunately, uni: university, unis: universities, unsub: unsubscribe,
      unsubbed: unsubscribed, unvaxxed: unvaccinated, v-day: Valentine's Day, vax: vaccine,
      vaxed: vaccinated, vaxx: vaccine, vaxxed: vaccinated, vday: Valentine's Day,
      vidya: video game, vocab: vocabulary, wep: weapon, weps: weapons, whatevz: whatever,
      wkout: workout}
    guards: |
      where  casual(w) and (w is [case=lower] [case=lower]? or w follows ^ and w is [case=title]) or w is [text=IG]
      where  not technical(w) or w is ("info" | "devs")
      unless mentioned(w) or quoted(w) or w precedes ("box" | "boxes" | "level" | "center" | "centre" | "room")
      # Each of these is a noun here only after a determiner.
      unless w is ("rec" | "recs" | "sem" | "prof" | "sis")
          and not w follows (@determiners | @possessives | "first" | "last" | "next")
      unless w is ("dx" | "rx" | "avg" | "incl" | "perma")
          and (not w precedes [kind=word] or sentence contains ("dy" | "tx" | "=" | "max"))
          or w is ("app" | "apps") and (not chatty(w) or not w
               follows (@determiners | @possessives | "other" | "dating" | "banking")
               or w precedes ("store" | "drawer" | "pool" | "server" | "engine"))
          or w is "ig" and not w follows (@possessives | "on")
          or w is "irl" and not w precedes ("friend" | "friends" | "buddies" | "name" | "life" | "job" | "stuff")
          or w is ("info" | "meds") and (w follows ("a" | "an" | "debug" | [kind=path|identifier|code] | "the"
                 | "version") or w precedes ("are" | "were" | "have"))
    examples:
      I need more info on uni.: I need more information on university.
    keeps: [I opened the combo box., I set sem to zero., I opened the app store.]

  - id: eye-dialect
    about: Spells out words that are misspelt for fun or for speed, where no other word is near.
    phenomenon: abbreviation
    swap: {
      abot: about, abou: about, afta: after, aftr: after, agn: again, alr: already, alrd: already,
      alrdy: already, alwayz: always, alwys: always, amt: amount, anotha: another, anuther: another,
      anyfing: anything, anythin: anything, anythng: anything, appx: approximately,
      awready: already, bak: back, batt: battery, bcum: become, betta: better, bettah: better,
      bettr: better, bigga: bigger, bizz: business, bldg: building, bn: been, brudda: brother,
      bruther: brother, comin: coming, coud: could, culd: could, dept: department, dm'd: messaged,
      dmed: messaged, dmg: damage, dms: direct messages, doin: doing, enof: enough,
      enviro: environment, errything: everything, essp: especially, eva: ever, evah: ever,
      evar: ever, everythin: everything, evrybdy: everybody, famly: family, figger: figure,
      fone: phone, fones: phones, foto: photo, fotos: photos, fren: friend, frens: friends,
      fwend: friend, fwends: friends, gimmie: give me, goin: going, gr8t: great, gud1: good one,
      happi: happy, hapy: happy, helo: hello, henlo: hello, hert: hurt, hewwo: hello, hom: home,
      hosp: hospital, hrly: hourly, huj: huge, hullo: hello, idae: idea, intl: international,
      jus': just, kitteh: kitten, kno': know, laff: laugh, laffing: laughing, lern: learn,
      lil bit: little bit, lol'd: laughed, lold: laughed, lotz: lots, ltr: later, lvl: level,
      lvls: levels, lyks: likes, maby: maybe, mabye: maybe, mebbe: maybe, mgmt: management,
      mgr: manager, mite be: might be, mor: more, msging: messaging, munny: money, mutha: mother,
      nbr: number, nevah: never, nevr: never, nid: need, noe: know, nother: another, numba: number,
      obvsly: obviously, odda: other, onli: only, onry: only, ova: over, ovah: over, peepl: people,
      peeple: people, pm'd: messaged, pmed: messaged, pretti: pretty, pritty: pretty, purdy: pretty,
      purty: pretty, ques: question, recc: recommend, rlx: relax, rong: wrong, rship: relationship,
      sayin': saying, sch: school, sho: sure, shoulnt: shouldn't, shuld: should, somn: something,
      stoopid: stupid, stoopit: stupid, sum1s: someone's, sumbody: somebody, summone: someone,
      sumone: someone, sumtime: sometime, sumwhere: somewhere, supa: super, supah: super,
      thanksss: thanks, thanxx: thanks, thnxx: thanks, thxx: thanks, tink: think, tmrrw: tomorrow,
      togetha: together, tommrw: tomorrow, tomrw: tomorrow, tonyt: tonight, tryin': trying,
      u're: you're, ull: you'll, undastand: understand, ure: you're, uve: you've, veri: very,
      vewy: very, watcha doing: what are you doing, weally: really,
      whatcha doing: what are you doing, wheneva: whenever, whenevr: whenever, whoeva: whoever,
      wil: will, wirk: work, wkly: weekly, wml: wish me luck, wnat: want, wuld: would, wy: why,
      xactly: exactly, xcept: except, xcited: excited, xperience: experience, xplain: explain,
      xtra: extra, yesh: yes, yis: yes}
    guards: |
      where  casual(w) and (w is [case=lower] _? _? or w follows ^ or not sentence contains /.*[a-z].*/)
      where  not mentioned(w) and not w precedes ("=" | "file" | "files" | "image")
    examples:
      I dunno, mabye we can lern xtra stuff.: I dunno, maybe we can learn extra stuff.

# Chat spellings that have no other common sense. Those that do are in short-forms.yaml and letters.yaml.
version: 2
language: en

rules:
  - id: phrase-acronyms
    about: Spells out acronyms for whole phrases.
    phenomenon: acronym
    swap: {
      a/k/a: also known as, aamof: as a matter of fact, afaic: as far as I am concerned,
      afaicr: as far as I recall, afk: away from keyboard, amiright: am I right, amirite: am I right,
      ateotd: at the end of the day, bff: best friend, bffs: best friends, btww: by the way,
      byob: bring your own bottle, cmiiw: correct me if I am wrong, cul8r: see you later, cya: see you,
      cyaa: see you, dafuq: what the fuck, dgaf: don't give a fuck, ffs: for fuck's sake,
      ffss: for fuck's sake, fml: fuck my life, frfr: for real, ftfy: fixed that for you,
      ftlog: for the love of God, ftwdk: for those who don't know, fwiu: from what I understand,
      g2g: I have to go, gmorning: good morning, gmta: great minds think alike, gnight: good night,
      gnite: good night, gtfo: get the fuck out, gtg: I have to go, hbu: how about you, hmu: hit me up,
      hru: how are you, ianal: I am not a lawyer, idec: I don't even care, idek: I don't even know,
      idfc: I don't fucking care, idfk: I don't fucking know, idgaf: I don't give a fuck,
      idgi: I don't get it, idkk: I don't know, idkw: I don't know what, idky: I don't know why,
      idrc: I don't really care, idrk: I don't really know, idts: I don't think so,
      iibh: if I am being honest, iiuic: if I understand it correctly, iktf: I know that feeling,
      ily: I love you, ily2: I love you too, ilysm: I love you so much, ilyt: I love you too,
      imysm: I miss you so much, istg: I swear to God, iykwim: if you know what I mean,
      iykyk: "if you know, you know", j/k: just kidding, jfc: Jesus fucking Christ, jsayin: just saying,
      lmgtfy: let me google that for you, lmkk: let me know, myob: mind your own business, nbd: no big deal,
      nevamind: never mind, nglll: not going to lie, nsfl: not safe for life, nsfw: not safe for work,
      nvmd: never mind, nvmind: never mind, nvrmind: never mind, ofc: of course, ofcoarse: of course,
      ofcourse: of course, ohmygod: oh my God, omagad: oh my God, omfg: oh my fucking God, omgg: oh my God,
      omggg: oh my God, omgosh: oh my God, ootl: out of the loop, rtfm: read the manual,
      smdh: shaking my damn head, smh: shaking my head, smh my head: shaking my head, stfu: shut the fuck up,
      tbch: to be completely honest, tbfh: to be fucking honest, tbhh: to be honest, tbqf: to be quite fair,
      tfw: that feeling when, tgif: thank God it is Friday, ttys: talk to you soon,
      ttyt: talk to you tomorrow, ty sm: thank you so much, tyia: thank you in advance,
      tysvm: thank you so very much, w/r/t: with regard to, wbu: what about you, wdyd: what do you do,
      wdym: what do you mean, wdyt: what do you think, wdyw: what do you want, wru: where are you,
      wtaf: what the actual fuck, wtf: what the fuck, wtff: what the fuck, wtfff: what the fuck,
      wthh: what the hell, wuu2: what are you up to, wyd: what are you doing, wyut: what are you up to,
      ykwim: you know what I mean, yolo: you only live once, zomg: oh my God}
    guards: |
      unless meant_as_typed(w) and not w is "wtf"
      unless w follows @article_forms
    examples:
      Ofc I will come.: Of course I will come.
      WTF is that?: What the fuck is that?
    keeps: [We bought SMH today., It is a wtf moment.]

  - id: clipped-words
    about: Spells out words that are cut short or have lost their vowels.
    phenomenon: abbreviation
    swap: {
      "'till": until, 2dy: today, 2getha: together, 2gether: together, 2gthr: together, 2mor: tomorrow,
      2morro: tomorrow, 2moz: tomorrow, 2mro: tomorrow, 2mrw: tomorrow, 2night: tonight, 2nit: tonight,
      2nyt: tonight, abwt: about, acly: actually, acnt: account, actly: actually, alrdyy: already,
      alreddy: already, anyhoo: anyway, anyth: anything, anythn: anything, anywho: anyway, anywy: anyway,
      arnd: around, awsm: awesome, b-day: birthday, bbys: babies, bcaus: because, bcse: because,
      bcus: because, bday: birthday, becs: because, becus: because, befo: before, bfore: before,
      bfriend: boyfriend, bldng: building, boyf: boyfriend, brkfst: breakfast, brthr: brother,
      bscly: basically, bthrm: bathroom, bttr: better, btwn: between, cldn't: couldn't, cldnt: couldn't,
      cmng: coming, cmon: come on, cn't: can't, cnat: can't, comng: coming, congratz: congratulations,
      convo: conversation, convos: conversations, cudnt: couldn't, cuzzz: because, ddnt: didn't,
      deffo: definitely, defly: definitely, diff't: different, diffrnt: different, dlvry: delivery,
      dn't: don't, dnt: don't, doinn: doing, dsnt: doesn't, dwn: down, enuf: enough, enuff: enough,
      errbody: everybody, errthing: everything, erryone: everyone, espec: especially, everyth: everything,
      evn: even, evone: everyone, evr: ever, evry: every, evry1: everyone, evrybody: everybody,
      evryday: every day, evryone: everyone, evryth: everything, evrythin: everything, evrything: everything,
      evrythng: everything, evth: everything, fave: favorite, faves: favorites, favs: favorites, fmly: family,
      frnd: friend, frnds: friends, frst: first, fucken: fucking, gewd: good, gfriend: girlfriend,
      girlf: girlfriend, goinn: going, goood: good, govmt: government, grats: congratulations, gud: good,
      guyzz: guys, hav: have, hlp: help, hmwk: homework, hppnd: happened, hppy: happy, hvng: having,
      hvnt: haven't, imprtnt: important, impt: important, in2: into, jsst: just, jst: just, juss: just,
      knoe: know, knw: know, laterr: later, lil': little, lirally: literally, lkng: looking, lookn: looking,
      ltrly: literally, luv: love, luvd: loved, luving: loving, luvly: lovely, luvs: loves, mayb: maybe,
      mbby: maybe, messg: message, mnth: month, mnths: months, mnts: months, mornin: morning, mrng: morning,
      mrning: morning, msgd: messaged, mvie: movie, nothin: nothing, nthing: nothing, nthn: nothing,
      nthng: nothing, nuffin: nothing, nuthin: nothing, nvrr: never, nxt: next, nyone: anyone,
      nything: anything, nyway: anyway, obvi: obviously, obviosly: obviously, obvy: obviously, okayy: okay,
      okii: okay, othr: other, peopl: people, pepl: people, pics: pictures, pleaz: please, pleeease: please,
      pleez: please, plis: please, pliz: please, plse: please, plss: please, plsss: please, plzz: please,
      plzzz: please, pple: people, ppls: people, pplz: people, prbably: probably, prblem: problem,
      prblly: probably, prblm: problem, prblms: problems, prbly: probably, prob'ly: probably,
      probbly: probably, prolli: probably, prsn: person, prtty: pretty, qstion: question, qstn: question,
      realy: really, rember: remember, rght: right, rily: really, riteee: right, rli: really, rlli: really,
      rlly: really, rllyy: really, rlship: relationship, rltnshp: relationship, rlyy: really, rmbr: remember,
      rmmbr: remember, rply: reply, schl: school, serisly: seriously, shld: should, shldn't: shouldn't,
      shldnt: shouldn't, shpg: shipping, shud: should, shudnt: shouldn't, shur: sure, skewl: school,
      skool: school, sm1: someone, smone: someone, smtg: something, smthin: something, smthing: something,
      smthn: something, smthng: something, smtimes: sometimes, smtms: sometimes, smwh: somewhere,
      smwhere: somewhere, som1: someone, someth: something, somethin: something, somethn: something,
      somth: something, somthin: something, sorri: sorry, sowwy: sorry, soz: sorry, srly: seriously,
      srri: sorry, srry: sorry, stdy: study, stll: still, stuf: stuff, sum1: someone, sumfin: something,
      sumth: something, sumthin: something, sumthing: something, sumtimes: sometimes, talkn: talking,
      tday: today, tdday: today, tgthr: together, thanku: thank you, thankuu: thank you, thankx: thanks,
      thankz: thanks, thanq: thanks, thanxs: thanks, thanz: thanks, thas: that's, thatz: that's, thgh: though,
      thght: thought, thinkn: thinking, thks: thanks, thng: thing, thngs: things, thnk: think,
      thnk u: thank you, thnk you: thank you, thnking: thinking, thnku: thank you, thnkx: thanks,
      thnkyou: thank you, thnxs: thanks, thoh: though, thoo: though, thruu: through, ths: this, tht: that,
      thts: that's, thxs: thanks, tlk: talk, tlkng: talking, tmmr: tomorrow, tmmrw: tomorrow, tmoro: tomorrow,
      tmrr: tomorrow, tmrww: tomorrow, tmw: tomorrow, tnght: tonight, tnite: tonight, tnks: thanks,
      togthr: together, tomoro: tomorrow, tomorow: tomorrow, tomoz: tomorrow, tryn: trying, txted: texted,
      txtin: texting, txting: texting, undrstnd: understand, urs: yours, urself: yourself, urslf: yourself,
      vids: videos, vry: very, w/i: within, w/in: within, w/ou: without, waitn: waiting, wateva: whatever,
      watever: whatever, wats: what's, whatev: whatever, whateva: whatever, whatevr: whatever,
      whatevs: whatever, whch: which, wher: where, whre: where, wht: what, whtvr: whatever, whut: what,
      whyy: why, wkend: weekend, wknd: weekend, wknds: weekends, wldn't: wouldn't, wldnt: wouldn't,
      wo/: without, workn: working, wots: what's, wout: without, wrk: work, wrking: working, wrkng: working,
      wtver: whatever, wtvr: whatever, wud: would, wudnt: wouldn't, wut: what, wuts: what's, wuv: love,
      wuz: was, xcpt: except, yaself: yourself, yday: yesterday, yeaa: yeah, yeaah: yeah, yeahh: yeah,
      yess: yes, yesss: yes, yrself: yourself, yrz: years, ystd: yesterday, ystrdy: yesterday, yur: your,
      yurself: yourself}
    guards: unless meant_as_typed(w) and not shouted_word(w)
    examples:
      I shud call them tmw.: I should call them tomorrow.
      WE SHUD GO: WE SHOULD GO
    keeps: [The word gud is slang., We fly from THT.]

  - id: sound-spellings
    about: Spells out words that are written by sound, with letters or digits.
    phenomenon: abbreviation
    swap: {
      "'bout": about, "'em": them, "'round": around, "'til": until, 10q: thank you, 1ce: once,
      2much: too much, 2nte: tonight, 2u: to you, 4eva: forever, 4evah: forever, 4ever: forever,
      4evr: forever, 4get: forget, 4give: forgive, 4got: forgot, 4real: for real, 4sure: for sure,
      4u: for you, 4ward: forward, a buncha: a bunch of, aboot: about, abot: about, abou: about,
      abouta: about to, afta: after, aftr: after, aight: alright, aite: alright, allat: all that,
      alotta: a lot of, alrd: already, alrdy: already, alrite: all right, alryt: all right, alwayz: always,
      alwys: always, anotha: another, anuther: another, anyfing: anything, anythin: anything,
      anythng: anything, anyways: anyway, anywayz: anyway, awready: already, b4hand: beforehand,
      bcause: because, bcum: become, be4: before, becum: become, becuse: because, bettah: better,
      bettr: better, bettuh: better, bigga: bigger, birb: bird, boi: boy, bois: boys, bouta: about to,
      boutta: about to, brotha: brother, brudda: brother, bruh: brother, bruther: brother, bruv: brother,
      bruvva: brother, buht: but, burfday: birthday, byee: bye, c'mere: come here, comin: coming, coud: could,
      couldda: could have, coupla: couple of, cr8: create, cuhz: because, culd: could, cuzz: because,
      dammit: damn it, damnit: damn it, dass: that's, dats: that's, dayum: damn, dayumm: damn, deb8: debate,
      deez: these, didja: did you, dm'd: messaged, dmed: messaged, doin: doing, doncha: don't you,
      donno: don't know, dontcha: don't you, dood: dude, dunna: don't know, dunnoe: don't know,
      emosh: emotional, enof: enough, errythang: everything, errything: everything, essp: especially,
      evah: ever, evar: ever, every1s: everyone's, everythin: everything, evrybdy: everybody, famly: family,
      fatha: father, feelz: feels, figger: figure, finna: going to, finnah: going to, fite: fight,
      fken: fucking, fkin: fucking, fkn: fucking, fkng: fucking, fone: phone, fones: phones, foreva: forever,
      foto: photo, fotos: photos, fren: friend, frend: friend, frends: friends, frens: friends,
      fricking: freaking, friendz: friends, fuckn: fucking, fuk: fuck, fukd: fucked, fuked: fucked,
      fukin: fucking, fuking: fucking, fukking: fucking, fukn: fucking, fwend: friend, fwends: friends,
      gamez: games, gimmi: give me, gimmie: give me, girlz: girls, gn8: good night, goin: going,
      gona: going to, gonn: going to, gonnaa: going to, gota: got to, gotchu: got you, gotchya: got you,
      gots: got, gr8est: greatest, gr8ful: grateful, gr8t: great, grl: girl, gud1: good one, gurl: girl,
      gurls: girls, guyss: guys, guyz: guys, gyz: guys, h8: hate, h8ed: hated, h8ing: hating, h8r: hater,
      h8rs: haters, h8s: hates, halp: help, happi: happy, hapy: happy, haterz: haters, hawt: hot,
      helluva: hell of a, henlo: hello, hewwo: hello, heya: hey, heyy: hey, hii: hi, hooman: human,
      hoomans: humans, i'ma: I'm going to, i'mma: I'm going to, idae: idea, ight: alright, iight: alright,
      ikno: I know, iknow: I know, ima: I'm going to, imana: I'm going to, imma: I'm going to,
      imna: I'm going to, jus': just, kewl: cool, kindaa: kind of, kindof: kind of, kindov: kind of,
      kinna: kind of, kitteh: kitten, kno: know, kno': know, l8: late, l8a: later, l8er: later, l8ly: lately,
      l8tr: later, laff: laugh, laffing: laughing, lawd: Lord, lemmi: let me, lemmie: let me, lern: learn,
      liek: like, lil bit: little bit, lol'd: laughed, lold: laughed, lyk: like, lyke: like, lyks: likes,
      m8: mate, m8s: mates, maby: maybe, mabye: maybe, mebbe: maybe, mgmt: management, mighta: might have,
      mite be: might be, mkay: okay, motha: mother, msging: messaging, munny: money, mutha: mother,
      muther: mother, n00b: newbie, n00bs: newbies, naw: no, ne1: anyone, nebody: anybody, needa: need to,
      nemore: anymore, nething: anything, nevah: never, nevr: never, nevva: never, neway: anyway,
      neways: anyway, newhere: anywhere, newz: news, noice: nice, noo: no, nooblet: newbie, nother: another,
      numba: number, nuthing: nothing, nuttin: nothing, obvsly: obviously, odda: other, okey: okay, okk: okay,
      onli: only, onry: only, ooops: oops, oughta: ought to, oughtta: ought to, outa: out of, ovah: over,
      peepl: people, peeple: people, piccy: picture, plox: please, pm'd: messaged, pmed: messaged,
      pretti: pretty, pritty: pretty, purty: pretty, pwease: please, pweez: please, quik: quick, rong: wrong,
      rship: relationship, s'pose: suppose, s'posed: supposed, sayin': saying, shouldda: should have,
      shoulnt: shouldn't, shuda: should have, shuld: should, sista: sister, sistah: sister, sk8: skate,
      sk8er: skater, sk8ing: skating, slep: sleep, somfing: something, somn: something, songz: songs, soo: so,
      sortof: sort of, spose: suppose, sposed: supposed, sposed to: supposed to, sposta: supposed to,
      stahp: stop, stoopid: stupid, stoopit: stupid, str8: straight, stronk: strong, sum1s: someone's,
      sumbody: somebody, summone: someone, sumone: someone, sumtime: sometime, sumtin: something,
      sumwhere: somewhere, supah: super, supposta: supposed to, sux: sucks, thang: thing, thangs: things,
      thanksss: thanks, thanxx: thanks, thanxz: thanks, there4: therefore, thnxx: thanks, thxx: thanks,
      til: until, tmrrw: tomorrow, togetha: together, tommrw: tomorrow, tomrw: tomorrow, tonyt: tonight,
      tooo: too, troo: true, tru: true, tryin': trying, tryina: trying to, trynna: trying to, typa: type of,
      u're: you're, ull: you'll, undastand: understand, ure: you're, useta: used to, uve: you've, veri: very,
      vewy: very, w8: wait, w8ed: waited, w8ing: waiting, w8t: wait, waay: way, waddup: what's up,
      wana: want to, wanaa: want to, wassap: what's up, wassup: what's up, wat: what,
      watcha doing: what are you doing, wayy: way, wazzup: what's up, weally: really, whaddya: what do you,
      whassup: what's up, whatcha doing: what are you doing, whatsup: what's up, whatz: what's,
      wheneva: whenever, whenevr: whenever, whoah: whoa, whoeva: whoever, widdle: little, wirk: work,
      wit chu: with you, witchu: with you, wna: want to, wnat: want, wouldda: would have, wouldja: would you,
      wuda: would have, wuddup: what's up, wuld: would, wussup: what's up, wutz: what's, xactly: exactly,
      xcept: except, xcited: excited, xperience: experience, xplain: explain, xtra: extra, y'al: y'all,
      y'know: you know, ya'll: y'all, yaas: yes, yall: y'all, yass: yes, yasss: yes, yea: yeah, yeap: yeah,
      yeh: yeah, yesh: yes, yh: yeah, yiss: yes, ykno: you know, yknow: you know, youu: you}
    guards: unless meant_as_typed(w) and not shouted_word(w)
    examples:
      Imma w8 4ever.: I'm going to wait forever.
    keeps: [It is an M8 bolt.]

  - id: slang-words
    about: Replaces slang that engines lack with a plain word.
    phenomenon: abbreviation
    swap: {
      a tad: a little, adorbs: adorable, arvo: afternoon, awks: awkward, bestie: best friend,
      besties: best friends, borked: broken, brekkie: breakfast, brekky: breakfast, chuffed: pleased,
      craptastic: terrible, cray cray: crazy, cuppa: cup of tea, deadass: seriously, deets: details,
      delish: delicious, footie: football, for realz: for real, freakin: freaking, frickin: freaking,
      friggin: freaking, frikken: freaking, frikkin: freaking, ginormous: enormous, gobsmacked: astonished,
      hubby: husband, janky: unreliable, knackered: exhausted, lappy: laptop, no biggie: no problem,
      no prob: no problem, no probs: no problem, obvz: obviously, ok-ish: acceptable, preggers: pregnant,
      preggo: pregnant, pressie: present, prezzies: presents, roomie: roommate, roomies: roommates,
      sammich: sandwich, sarnie: sandwich, sesh: session, skint: broke, smol: small, telly: television,
      vacay: vacation, xmas: Christmas}
    guards: unless meant_as_typed(w) or quoted(w)
    examples:
      My hubby is knackered.: My husband is exhausted.
    keeps: ['He said "it is borked" and left.', We sail on Hubby Two.]

  - id: short-words
    about: Gives the full form of everyday abbreviations in a hasty post. Engines leave them in English.
    phenomenon: abbreviation
    swap: {
      acct: account, accts: accounts, admins: administrators, adorb: adorable, aka: also known as,
      alt account: alternative account, alt accounts: alternative accounts, amt: amount, app: application,
      approx: approximately, apps: applications, appt: appointment, appts: appointments, avg: average,
      bball: basketball, bikkie: biscuit, biochem: biochemistry, bldg: building, carbs: carbohydrates,
      celeb: celebrity, celebs: celebrities, chem: chemistry, chemo: chemotherapy, choc: chocolate,
      choccy: chocolate, cig: cigarette, ciggies: cigarettes, ciggy: cigarette, cigs: cigarettes,
      collab: collaboration, collabs: collaborations, combo: combination, combos: combinations,
      congrats: congratulations, dc'd: disconnected, dc'ed: disconnected, dced: disconnected,
      dept: department, devs: developers, dollas: dollars, dx'd: diagnosed, dxed: diagnosed,
      e-cig: electronic cigarette, ecig: electronic cigarette, econ: economics, fanfic: fan fiction,
      fanfics: fan fictions, fav: favorite, fb: Facebook, frat: fraternity, gorg: gorgeous, gov't: government,
      govt: government, grad school: graduate school, grads: graduates, guac: guacamole, gyno: gynecologist,
      hilar: hilarious, hosp: hospital, hrly: hourly, hrs: hours, immed: immediately, incl: including,
      info: information, infos: information, insta: Instagram, intl: international, jammies: pajamas,
      lil: little, maccas: McDonald's, med school: medical school, med student: medical student,
      med students: medical students, meds: medications, merch: merchandise, mgmt: management, mgr: manager,
      mins: minutes, mozzies: mosquitoes, msg: message, msgs: messages, mths: months, nbhd: neighborhood,
      newb: beginner, newbs: beginners, notif: notification, notifs: notifications, nye: New Year's Eve,
      obv: obviously, peeps: people, perma ban: permanent ban, perma banned: permanently banned,
      permaban: permanent ban, permabanned: permanently banned, pfp: profile picture, photog: photographer,
      pic: picture, pjs: pajamas, playthru: playthrough, pov: point of view, prereq: prerequisite,
      prereqs: prerequisites, prezzie: present, proff: professor, qty: quantity, rando: stranger,
      randos: strangers, rcvd: received, refurb: refurbished, reqd: required, ridic: ridiculous,
      romcom: romantic comedy, scholly: scholarship, scifi: science fiction, screencap: screenshot,
      screencaps: screenshots, screenie: screenshot, screenies: screenshots, secs: seconds,
      shrooms: mushrooms, sitch: situation, spendy: expensive, sunnies: sunglasses, szn: season,
      tatts: tattoos, tix: tickets, tourney: tournament, tourneys: tournaments, tourny: tournament,
      undergrad: undergraduate, undergrads: undergraduates, undies: underwear, unfort: unfortunately,
      uni: university, unis: universities, unsubbed: unsubscribed, unvaxxed: unvaccinated,
      v-day: Valentine's Day, vaxed: vaccinated, vaxx: vaccine, vaxxed: vaccinated, vday: Valentine's Day,
      vid: video, vocab: vocabulary, wfh: working from home, whatevz: whatever, wkly: weekly, wkout: workout,
      wks: weeks, wrt: with regard to, yrs: years, yt: YouTube}
    guards: |
      where  noise >= hasty
      unless meant_as_typed(w) or technical(w) or w is ("app" | "combo" | "pic" | "chem" | "vid") and w precedes [form=NN|NNS] & ![form=VBD|VBG] & !small_word
    examples:
      i need more info on uni: i need more information on university
    keeps: [We paid the amt in full., i set the info level in `log.ini`, i fly with Uni Air, i use the app icon]

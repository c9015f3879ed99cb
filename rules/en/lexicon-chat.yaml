version: 1
language: en

rules:
  - id: phrase-acronyms
    about: Spells out acronyms for whole phrases.
    phenomenon: acronym
    swap: {
      ik: I know, idek: I don't even know, idrk: I don't really know, idrc: I don't really care,
      idgaf: I don't give a fuck, idts: I don't think so, idgi: I don't get it, ily: I love you,
      ilu: I love you, ilysm: I love you so much, imy: I miss you, istg: I swear to God,
      iykyk: "if you know, you know", iykwim: if you know what I mean, jk: just kidding,
      j/k: just kidding, hmu: hit me up, hbu: how about you, wbu: what about you,
      wyd: what are you doing, wym: what do you mean, wdym: what do you mean,
      wdyt: what do you think, hru: how are you, hbd: happy birthday, gtg: I have to go,
      g2g: I have to go, bbl: I will be back later, bbs: I will be back soon,
      ttys: talk to you soon, cya: see you, cyaa: see you, ofc: of course, ofcourse: of course,
      wtf: what the fuck, wtaf: what the actual fuck, stfu: shut the fuck up,
      gtfo: get the fuck out, ffs: for fuck's sake, fml: fuck my life, jfc: Jesus fucking Christ,
      omfg: oh my fucking God, omgg: oh my God, smh: shaking my head, smdh: shaking my damn head,
      nbd: no big deal, nsfw: not safe for work, tmi: too much information, afk: away from keyboard,
      aka: also known as, a/k/a: also known as, ama: ask me anything, eli5: explain like I am five,
      ftw: for the win, ftfy: fixed that for you, hth: hope this helps, tyia: thank you in advance,
      tia: thanks in advance, ty: thank you, tysvm: thank you so very much, yw: you are welcome,
      glhf: "good luck, have fun", ggwp: "good game, well played", imao: in my opinion,
      jmo: just my opinion, ianal: I am not a lawyer, iiuic: if I understand it correctly,
      afaic: as far as I am concerned, ootd: outfit of the day, potd: picture of the day,
      qotd: question of the day, tgif: thank God it is Friday, yolo: you only live once,
      fomo: fear of missing out, bff: best friend, bffs: best friends, wfh: working from home,
      eod: end of the day, eow: end of the week, nye: New Year's Eve, pov: point of view,
      rtfm: read the manual, tbt: throwback Thursday, tfw: that feeling when, mfw: my face when,
      ftr: for the record, fwiu: from what I understand, gmta: great minds think alike,
      jic: just in case, ntm: not to mention, oic: "oh, I see", tbd: to be decided,
      tba: to be announced, w/e: whatever, wrt: with regard to, w/r/t: with regard to,
      wtg: way to go, lmgtfy: let me google that for you, aita: am I the asshole,
      wibta: would I be the asshole, dae: does anyone else, tifu: today I fucked up,
      lf: looking for, lfg: looking for a group, wtb: want to buy, wts: want to sell,
      obo: or best offer, bnib: brand new in the box, ldr: long-distance relationship,
      fwb: friends with benefits, sahm: stay-at-home mom, rn: right now, rq: real quick,
      atm: at the moment, fr: for real, frfr: for real, af: as fuck, asf: as fuck, tf: the fuck,
      np: no problem, gn: good night, gl: good luck, ig: I guess}
    guards: |
      define short = "ik" | "jk" | "ty" | "yw" | "lf" | "rn" | "rq" | "atm" | "fr" | "af" | "tf" | "np" | "gn" | "gl" | "ig" | "ama" | "tia" | "aka" | "eod" | "pov" | "wrt" | "wts" | "obo" | "ldr" | "dae" | "ftr" | "jic" | "tba" | "tbd" | "ntm" | "oic" | "nye" | "hbd" | "mfw"
      unless mentioned(w)
      # In capitals, or as a name in mid-sentence, the short ones are something else: IK, NP, Ty.
      unless w is short and not w follows ^ and (acronym_like(w) or w is [case=title] & !"ik")
      unless w follows ("a" | "an" | "the" | "of" | @possessives) and not w is ("bff" | "bffs" | "pov" | "ldr" | "nye" | "fomo" | "ootd" | "eod" | "fwb" | "sahm")
      unless w is ("np" | "gl" | "gn" | "ty" | "yw" | "tia") and not (w follows (^ | pause) or w precedes ($ | pause | "for"))
      unless w is ("wyd" | "wym" | "hru") and w precedes [kind=word] & !("today" | "tonight" | "now" | "rn" | "later" | "tomorrow" | "lol")
      unless w is "ig" and (w follows @prepositions or not w precedes ($ | pause | @subject_pronouns | "lol"))
      unless w is ("af" | "asf") and not w follows ([form=JJ|VBN|VBG] | /.+y/)
      unless w is "tf" and not (w follows (@question_words | @object_pronouns | "shut" | "get" | "calm" | "chill") or w precedes ("out" | "up"))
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
      - The lens has af built in.
      - We import tf here.
      - Set lf line endings.
      - I wyd like that.

  - id: clipped-words
    about: Spells out words that are cut short or have lost their vowels.
    phenomenon: abbreviation
    swap: {
      abbr: abbreviation, acct: account, accts: accounts, addy: address, appt: appointment,
      appts: appointments, approx: approximately, anw: anyway, anywy: anyway, arnd: around,
      awsm: awesome, bday: birthday, b-day: birthday, bdy: birthday, bf: boyfriend, bfs: boyfriends,
      gf: girlfriend, gfs: girlfriends, bfr: before, bfore: before, bk: back, bck: back,
      blv: believe, brkfst: breakfast, bthrm: bathroom, btwn: between, b/w: between, bttr: better,
      bby: baby, bbys: babies, cld: could, cud: could, shld: should, shud: should, shd: should,
      wld: would, wud: would, cldnt: couldn't, cudnt: couldn't, shldnt: shouldn't,
      shudnt: shouldn't, wldnt: wouldn't, wudnt: wouldn't, cmon: come on, cmg: coming, cmng: coming,
      convo: conversation, convos: conversations, congratz: congratulations, grats: congratulations,
      gratz: congratulations, deffo: definitely, defs: definitely, defly: definitely, dnt: don't,
      cnt: can't, ddnt: didn't, dsnt: doesn't, diff't: different, dne: done, dwn: down,
      enuf: enough, enuff: enough, nuff: enough, esp: especially, evn: even, evr: ever, evry: every,
      evrything: everything, evrythng: everything, errthing: everything, evryone: everyone,
      evry1: everyone, erryone: everyone, evrybody: everybody, errbody: everybody,
      evryday: every day, fav: favorite, fave: favorite, favs: favorites, faves: favorites,
      frm: from, frnd: friend, frnds: friends, frst: first, gd: good, gud: good, gng: going,
      gov't: government, govt: government, grt: great, gt: got, gv: give, hlp: help, hppy: happy,
      hv: have, hav: have, hve: have, hvnt: haven't, hvng: having, hwk: homework,
      hmwk: homework, hrs: hours, mins: minutes, secs: seconds, yrs: years, yr: year, wks: weeks,
      wk: week, wknd: weekend, wkend: weekend, mths: months, mnths: months, mth: month, mnth: month,
      impt: important, jst: just, jus: just, juss: just, jux: just, knw: know, kno: know,
      lil: little, lil': little, lk: like, lng: long, lst: last, luk: look, luv: love, luvs: loves,
      luvd: loved, luving: loving, luvly: lovely, mayb: maybe, mby: maybe, myb: maybe, mke: make,
      mornin: morning, mrng: morning, mrning: morning, msg: message, msgs: messages, msgd: messaged,
      mvie: movie, mch: much, nd: and, nthn: nothing, nthng: nothing, nothin: nothing,
      nuthin: nothing, nuffin: nothing, nvr: never, neva: never, nxt: next,
      obv: obviously, obvi: obviously, obvy: obviously, obviosly: obviously, othr: other,
      pic: picture, pics: pictures, pix: pictures, plse: please, pleez: please, pleaz: please,
      plzz: please, plss: please, pliz: please, pple: people, peeps: people, ppls: people,
      probs: probably, probz: probably, prbly: probably, prob'ly: probably, prblm: problem,
      prblms: problems, qn: question, qstn: question, qns: questions, rlly: really, rli: really,
      realy: really, rily: really, rele: really, rdy: ready, rmb: remember, rmbr: remember,
      rember: remember, rply: reply, rght: right, sm1: someone, sum1: someone, som1: someone,
      smthn: something, smthing: something, somethin: something, sumthin: something,
      sumthing: something, sumn: something, sumfin: something, smtimes: sometimes,
      sumtimes: sometimes, smwhere: somewhere, somethn: something, soz: sorry, sori: sorry,
      srry: sorry, sowwy: sorry, spk: speak, srs: serious, stdy: study, skool: school, schl: school,
      skl: school, skewl: school, tdy: today, tday: today, thght: thought, thk: think, thnk: think,
      thks: thanks, thanku: thank you, thnku: thank you, thankx: thanks, thankz: thanks, tks: thanks,
      thanq: thanks, thng: thing, thngs: things, tht: that, thts: that's, ths: this, thr: there,
      thn: then, thgh: though, tlk: talk, tmw: tomorrow, tmoro: tomorrow, tomoz: tomorrow,
      tomoro: tomorrow, tomo: tomorrow, tomm: tomorrow, tomorow: tomorrow, 2mrw: tomorrow,
      2moz: tomorrow, 2mro: tomorrow, tnite: tonight, 2night: tonight, 2nyt: tonight, tgt: together,
      togthr: together, 2gether: together, 2getha: together, txting: texting, txtin: texting,
      txted: texted, usu: usually, vid: video, vids: videos, vry: very, wat: what, wut: what,
      wot: what, wht: what, wats: what's, wuts: what's, wots: what's, watever: whatever,
      whateva: whatever, whatev: whatever, whatevs: whatever, wateva: whatever, wtv: whatever,
      wtvr: whatever, whn: when, wen: when, whr: where, whch: which, wrk: work, wrkng: working,
      wrking: working, wnt: want, wz: was, wuz: was, wid: with, wiv: with, wif: with,
      yday: yesterday, ystrdy: yesterday, ystd: yesterday, yrself: yourself, urself: yourself,
      yurself: yourself, yaself: yourself, urs: yours, yur: your}
    guards: |
      unless mentioned(w)
      unless acronym_like(w) and not w is ("bf" | "gf") or (w is [case=title] and not w follows ^)
      unless w is ("cnt" | "lst" | "gt" | "gd" | "nd" | "lng" | "thr" | "esp" | "wid" | "wen" | "cud" | "jus" | "frm" | "nxt" | "lk" | "bk" | "tgt" | "dne" | "gv")
         and (w follows ("a" | "an" | "the" | [kind=number]) or not w precedes [kind=word] or not informal(w))
      unless w is "msg" and w follows (@subject_pronouns | "just" | "to") and not w precedes @object_pronouns
    examples:
      I shud call my gf tmw.: I should call my girlfriend tomorrow.
      Wat a gud vid.: What a good video.
    keeps:
      - The word gud is slang.
      - We met Lil Wayne.
      - Read the cnt register.
      - Pass it to msg first.

  - id: sound-spellings
    about: Spells out words that are written by sound, with letters or digits.
    phenomenon: abbreviation
    swap: {
      4ever: forever, 4eva: forever, 4evr: forever, foreva: forever, 4get: forget,
      4got: forgot, 4give: forgive, 4u: for you, 2u: to you, 2much: too much, b4hand: beforehand,
      every1s: everyone's, no1: no one, ne1: anyone, nething: anything, neway: anyway,
      neways: anyway, h8: hate, h8r: hater, h8rs: haters, l8: late, l8er: later, m8: mate,
      m8s: mates, w8: wait, w8ing: waiting, str8: straight, sk8: skate, cr8: create, d8: date,
      gr8ful: grateful, gr8est: greatest, 1ce: once, 10q: thank you, gn8: good night,
      g9: good night, aight: alright, ight: alright, alrite: all right, alryt: all right,
      iight: alright, bcause: because, becuse: because, cuzz: because, cuhz: because, boi: boy,
      bois: boys, boyz: boys, bruh: brother, bruv: brother, brah: brother, brotha: brother, sista: sister,
      sistah: sister, gurl: girl, grl: girl, gurls: girls, girlz: girls, guyz: guys, gyz: guys,
      guyss: guys, doggo: dog, doggos: dogs, hooman: human, hoomans: humans, dat: that,
      dats: that's, dem: them, dere: there, dese: these, dey: they, duz: does, iz: is, haz: has,
      ov: of, fer: for, fo: for, frend: friend, frends: friends, friendz: friends, kool: cool,
      kewl: cool, lyk: like, lyke: like, liek: like, lyf: life, mah: my, muh: my, moar: more,
      noice: nice, nao: now, nuthing: nothing, okie: okay, okey: okay, oki: okay,
      okk: okay, mkay: okay, phat: fat, plox: please, pwease: please, ryt: right, sed: said,
      sez: says, shure: sure, sux: sucks, rox: rocks, tha: the, thang: thing, thangs: things,
      tru: true, troo: true, waz: was, wel: well, wer: were, yeh: yeah, yea: yeah, yah: yeah,
      yeap: yeah, yh: yeah, yas: yes, yass: yes, yus: yes, yez: yes, yu: you, yuh: you, youu: you,
      uu: you, ya'll: y'all, yall: y'all, y'al: y'all, yer: your, y'know: you know,
      yknow: you know, ykno: you know, betcha: bet you, coupla: couple of, didja: did you,
      doncha: don't you, dontcha: don't you, gonn: going to, gona: gonna, gna: going to,
      finna: going to, gotchu: got you, helluva: hell of a, imma: I'm going to, ima: I'm going to,
      i'ma: I'm going to, i'mma: I'm going to, innit: isn't it, lemmie: let me, mighta: might have,
      needa: need to, oughta: ought to, "'em": them, "'bout": about, "'til": until, til: until,
      "'round": around, sup: what's up, wassup: what's up, wazzup: what's up, whassup: what's up,
      wussup: what's up, whatsup: what's up, supposta: supposed to, sposed to: supposed to,
      typa: type of, useta: used to, wana: want to, wna: want to, whaddya: what do you,
      wouldja: would you, kindof: kind of, sortof: sort of, alotta: a lot of, anyways: anyway,
      anywayz: anyway}
    guards: |
      unless mentioned(w)
      unless acronym_like(w) or (w is [case=title] and not w follows ^)
      unless w is ("dat" | "dem" | "sed" | "sup" | "g9" | "d8" | "mah" | "fo" | "uu" | "fer" | "ov" | "til")
         and (w follows ("a" | "an" | "the" | "with" | [kind=number]) and not w is ("dat" | "dem") or not informal(w))
      unless w is "sup" and not w follows (^ | pause | "hey" | "yo")
    examples:
      Imma w8 4ever.: I'm going to wait forever.
      I think dat was kool.: I think that was cool.
    keeps:
      - Is "gurl" a word?
      - It is an M8 bolt.
      - Filter it with sed first.
      - I asked my print sup today.

  - id: slang-words
    about: Replaces slang that dictionaries lack, or know in another sense, with a plain word.
    phenomenon: abbreviation
    swap: {
      totes: totally, adorbs: adorable, delish: delicious, fab: fabulous,
      preggo: pregnant, preggers: pregnant, vacay: vacation, hubby: husband,
      bestie: best friend, besties: best friends, sesh: session, arvo: afternoon,
      brekkie: breakfast, brekky: breakfast, cuppa: cup of tea, sarnie: sandwich, telly: television,
      footy: football, footie: football, pressie: present, prezzies: presents, cray: crazy,
      cray cray: crazy, jelly of: jealous of, awks: awkward, sus: suspicious, ez: easy,
      obvz: obviously, deets: details, roomie: roommate, roomies: roommates, kiddo: kid,
      kiddos: kids, lappy: laptop, mobo: motherboard, puter: computer, sammich: sandwich,
      veggies: vegetables, noms: food, pupper: puppy, smol: small, thicc: thick, chonky: chubby,
      frikken: freaking, frickin: freaking, friggin: freaking, freakin: freaking, frikkin: freaking,
      gobsmacked: astonished, knackered: exhausted, skint: broke, chuffed: pleased, borked: broken,
      janky: unreliable, craptastic: terrible, ginormous: enormous, deadass: seriously,
      welp: well,
      ok-ish: acceptable, well mint: very good, well good: very good, well nice: very nice,
      dead easy: very easy, my bad: my mistake, no biggie: no problem, no prob: no problem,
      no probs: no problem, for realz: for real, a tad: a little, xmas: Christmas, insta: Instagram,
      fb: Facebook, yt: YouTube}
    guards: |
      unless mentioned(w) or quoted(w)
      where  w is [case=lower] or w follows ^ or w is ("xmas" | "insta" | "fb" | "yt") or w contains [case=lower] & !"cray"
      unless w is ("fab" | "totes" | "sus") and w follows (@determiners | @possessives)
      unless w is ("my bad" | "a tad") and not (w precedes ($ | pause) or w is "a tad")
      unless w is "well" _ and not w follows ("was" | "is" | "'s" | "are" | "were")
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
    swap: {info: information, infos: information, combo: combination, combos: combinations, frat: fraternity,
      uni: university, celeb: celebrity, celebs: celebrities, cig: cigarette, cigs: cigarettes,
      meds: medication, sis: sister, pup: puppy, pups: puppies, prof: professor, profs: professors,
      till: until, tix: tickets, congrats: congratulations, ig: Instagram, irl: real-life,
      rec: recommendation, recs: recommendations, sem: semester, champs: champions}
    guards: |
      where  informal(w) and w is [case=lower] or w is [text=IG]
      unless mentioned(w) or quoted(w) or w precedes ("box" | "boxes" | "level" | "center" | "centre" | "room")
      # Each of these is a noun here only after a determiner.
      unless w is ("rec" | "recs" | "sem" | "prof" | "sis") and not w follows (@determiners | @possessives | "first" | "last" | "next")
      unless w is "till" and w follows (@determiners | "to" | "up" | "'")
          or w is "ig" and not w follows (@possessives | "on")
          or w is "irl" and not w precedes ("friend" | "friends" | "buddies" | "name" | "life" | "job" | "stuff")
          or w is ("info" | "meds") and (w follows ("a" | "an") or w precedes ("are" | "were" | "have"))
    examples:
      I need more info till then.: I need more information until then.
    keeps: [I opened the combo box., I set sem to zero., I opened the till.]

  - id: eye-dialect
    about: Spells out words that are misspelt for fun or for speed, where no other word is near.
    phenomenon: abbreviation
    swap: {
      abou: about, abot: about, agn: again, alrdy: already, alrd: already, awready: already,
      alwys: always, alwayz: always, anythng: anything, anythin: anything, anyfing: anything,
      anotha: another, anuther: another, nother: another, aftr: after, afta: after, bak: back,
      bcum: become, betta: better, bettah: better, bettr: better, bigga: bigger, bizz: business,
      brudda: brother, bruther: brother, coud: could, comin: coming, doin: doing, eva: ever,
      evah: ever, evar: ever, evrybdy: everybody, everythin: everything, errything: everything,
      famly: family, figger: figure, fone: phone, fones: phones, foto: photo, fotos: photos,
      fren: friend, frens: friends, gimmie: give me, goin: going, gr8t: great, gud1: good one,
      hapy: happy, happi: happy, helo: hello, henlo: hello, hert: hurt, hom: home, huj: huge,
      idae: idea, jus': just, kno': know, laff: laugh, laffing: laughing, lern: learn,
      lil bit: little bit, lol'd: laughed, lold: laughed, lotz: lots, lyks: likes, mabye: maybe,
      maby: maybe, mebbe: maybe, mite be: might be, mor: more, munny: money, mutha: mother,
      nevr: never, nevah: never, nid: need, noe: know, numba: number, obvsly: obviously,
      odda: other, onli: only, onry: only, ova: over, ovah: over, peeple: people, peepl: people,
      purty: pretty, purdy: pretty, pritty: pretty, pretti: pretty, rong: wrong, sayin': saying,
      sho: sure, shoulnt: shouldn't, somn: something, stoopid: stupid, stoopit: stupid,
      sum1s: someone's, sumone: someone, summone: someone, sumbody: somebody, sumtime: sometime,
      sumwhere: somewhere, supa: super, supah: super, thanxx: thanks, thnxx: thanks, thxx: thanks,
      thanksss: thanks, tink: think, togetha: together, tomrw: tomorrow, tommrw: tomorrow,
      tmrrw: tomorrow, tonyt: tonight, tryin': trying, undastand: understand, veri: very,
      vewy: very, whatcha doing: what are you doing, watcha doing: what are you doing,
      whenevr: whenever, wheneva: whenever, whoeva: whoever, wil: will, wirk: work, wnat: want,
      wuld: would, wy: why, yesh: yes, yis: yes, ure: you're, u're: you're, uve: you've,
      ull: you'll, shuld: should, culd: could, enof: enough, alr: already, ltr: later, rlx: relax,
      msging: messaging, pmed: messaged, pm'd: messaged, dmed: messaged, dm'd: messaged,
      dms: direct messages, amt: amount, appx: approximately, bldg: building, dept: department,
      essp: especially, hosp: hospital, intl: international, lvl: level, lvls: levels, dmg: damage,
      mgmt: management, mgr: manager, ques: question, rship: relationship, wkly: weekly,
      hrly: hourly, nbr: number, sch: school, xtra: extra, xactly: exactly, xcept: except,
      xplain: explain, xperience: experience, xcited: excited}
    guards: |
      where  informal(w) and (w is [case=lower] _? _? or w follows ^ or not sentence contains /.*[a-z].*/)
      where  not mentioned(w) and not w precedes ("=" | "file" | "files" | "image")
    examples:
      I dunno, mabye we can lern xtra stuff.: I dunno, maybe we can learn extra stuff.

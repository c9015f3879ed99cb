# Lists, definitions and settings of preedit 0.1.0 that no built-in rule uses any more.
# Only rule files of version 1 can name them. The lists are model-written.
version: 1
language: en

settings: {long_run: 14}

lists:
  people: [boyfriend, girlfriend, husband, wife, partner, friend, sister, brother, mom, mum, mother, dad, father, son,
    daughter, cousin, roommate, coworker, ex, crush, fiance, fiancee, boss, girl, guy]
  never_names: [from, this, that, because, besides, with, about, please, very, really, just, have, was, my, your, you,
    but, and, also, when, what, why, how, which, they, she, he, we, it, its, are, were, has, had, been, would, could,
    should, there, their, some, still, even, then, than, too, not, anyone, someone, something, anything, everything,
    thanks, maybe, currently, actually, honestly, literally]
  small_words: [the, to, of, and, is, are, was, am, you, my, me, i, it, this, that, in, on, for, so, not, do, what, why,
    how, we, he, she, they, your, have, has, be, can, will, with, at, but, please, no, all, just, up, out]
  instruction_verbs: [add, adjust, allow, apply, ask, attach, avoid, bake, boil, bring, browse, call, change, check,
    choose, clean, clear, click, close, combine, compare, compile, configure, confirm, connect, consider, contact,
    convert, copy, cover, create, cut, delete, dig, disable, disconnect, double-click, download, drag, drain, draw,
    drink, drop, email, enable, ensure, enter, fill, fold, follow, freeze, heat, hold, insert, install, keep, launch,
    leave, locate, log, look, mention, mix, move, navigate, open, paste, pick, pinch, place, plug, pour, prepare, press,
    pull, push, read, reboot, refer, reinstall, remove, rename, repeat, replace, reply, restart, right-click, rinse,
    run, save, scroll, search, select, send, serve, shake, skip, spread, sprinkle, start, stir, stop, store, switch,
    tap, tick, try, turn, type, uncheck, uninstall, unplug, untick, unzip, upload, use, verify, visit, wait, wash,
    watch, wear, wipe, wrap, write]
  confusions: {could of: could have, should of: should have, would of: would have, must of: must have,
    might of: might have, more then: more than, less then: less than, rather then: rather than,
    better then: better than, worse then: worse than, other then: other than, faster then: faster than,
    slower then: slower than, bigger then: bigger than, smaller then: smaller than, larger then: larger than,
    higher then: higher than, lower then: lower than, older then: older than, easier then: easier than,
    longer then: longer than, stronger then: stronger than, their is: there is, their are: there are,
    their was: there was, their were: there were, is their: is there, are their any: are there any,
    there own: their own, it's own: its own, you're own: your own, way to much: way too much, way to many: way too many,
    is to much: is too much, to bad: too bad, is to late: is too late, "me to!": "me too!", allot of: a lot of,
    apart of the: a part of the, suppose to: supposed to, could care less: could not care less,
    all of the sudden: all of a sudden, thanks in advanced: thanks in advance, any advise: any advice,
    some advise: some advice, your advise: your advice, please advice: please advise, to loose: to lose,
    will loose: will lose, i loose: I lose, you loose: you lose, no affect: no effect, an affect: an effect,
    side affects: side effects, weather or not: whether or not, bare with me: bear with me, per say: per se,
    i new: I knew, he new: he knew, she new: she knew, i though: I thought, right know: right now,
    quiet a few: quite a few, quiet a bit: quite a bit, a women: a woman, every once and a while: every once in a while,
    i seen: I saw, and than: and then, shouldn't of: shouldn't have, wouldn't of: wouldn't have,
    couldn't of: couldn't have, may of: may have, for all intensive purposes: for all intents and purposes,
    peaked my: piqued my, sneak peak: sneak peek, take a brake: take a break, can't breath: can't breathe,
    to breath: to breathe, deep breathe: deep breath, i'm board: I'm bored, so board: so bored, not aloud: not allowed,
    i don't now: I don't know, let me now: let me know, let me no: let me know, should no: should know,
    want to no: want to know, the hole time: the whole time, the hole thing: the whole thing,
    the hole day: the whole day, a hole lot: a whole lot, last weak: last week, next weak: next week,
    every weak: every week, went threw: went through, go threw: go through, going threw: going through,
    been threw: been through, get threw: get through, to by a: to buy a, to here from: to hear from,
    to chose: to choose, effect my: affect my, effects my: affects my, effecting my: affecting my, effect me: affect me,
    effects me: affects me, the affect of: the effect of, loosing my: losing my, all the sudden: all of a sudden,
    their will be: there will be, their has been: there has been, of coarse: of course, of corse: of course,
    quiet sure: quite sure, quiet a lot: quite a lot, thank in advance: thanks in advance, i fell like: I feel like,
    make since: make sense, makes since: makes sense, common since: common sense, ever sense: ever since,
    defiantly not: definitely not, will defiantly: will definitely, would defiantly: would definitely,
    is defiantly: is definitely, i'm bias: I'm biased, a peace of: a piece of, piece of mind: peace of mind,
    one women: one woman, every women: every woman, i advice: I advise, for the advise: for the advice,
    need advise: need advice, good advise: good advice, for sell: for sale, as oppose to: as opposed to,
    cheaper then: cheaper than, harder then: harder than, younger then: younger than, shorter then: shorter than,
    taller then: taller than, different then: different than, back than: back then, since than: since then,
    until than: until then, even than: even then, but than: but then, my hole life: my whole life,
    pleas help: please help, to late now: too late now, wuz up: what's up, wats up: what's up, at a lose: at a loss,
    wat up: what's up, its ya: it's your, is there anyway: is there any way}
  homophones: {there: their, their: they're, then: than, to: too, whos: whose, loose: lose, dose: does, looses: loses,
    everyday: every day, anymore: any more, who's: whose, use: used, no: know, were: we're}
  sound_alikes: {then: than, too: to, to: too, their: there, there: their, no: know, now: know, new: knew, witch: which,
    wether: whether, weather: whether, loose: lose, lose: loss, brake: break, off: of, form: from, quite: quiet,
    quiet: quite, though: thought, thought: though, threw: through, here: hear, hear: here, by: buy, affect: effect,
    effect: affect, accept: except, except: accept, advise: advice, hole: whole, peace: piece, weak: week,
    wright: right, wear: where, meat: meet, passed: past, aloud: allowed, board: bored, breath: breathe, chose: choose,
    sense: since, since: sense, your: you, thing: think, think: thing, ever: every, every: ever, fell: feel,
    where: were, were: where, bee: be, wood: would, waist: waste, dose: does, collage: college, defiantly: definitely,
    costumer: customer, barley: barely, sole: soul, herd: heard, mite: might, knight: night, bred: bread, sum: some,
    fore: for}
  possessive_forms: {years: year's, weeks: week's, months: month's, seasons: season's, moms: mom's, mums: mum's,
    dads: dad's, mothers: mother's, fathers: father's, wifes: wife's, husbands: husband's, boyfriends: boyfriend's,
    girlfriends: girlfriend's, persons: person's, grandmas: grandma's, grandpas: grandpa's}
  one_owner: {sisters: sister's, brothers: brother's, friends: friend's, cousins: cousin's, sons: son's,
    daughters: daughter's, dogs: dog's, cats: cat's, roommates: roommate's, neighbors: neighbor's, bosses: boss's,
    aunts: aunt's, uncles: uncle's, partners: partner's, babys: baby's, exs: ex's, coworkers: coworker's,
    teachers: teacher's, parents: parents', grandparents: grandparents'}
  things: {games: game's, phones: phone's, laptops: laptop's, skins: skin's, cars: car's, songs: song's, shows: show's,
    computers: computer's, lifes: life's}
  belongings: [wedding, birthday, funeral, phone, boyfriend, girlfriend, husband, wife, mom, dad, mother, father,
    sister, brother, son, daughter, car, house, room, apartment, computer, laptop, bedroom, basement, couch]
  learner_phrases: {i am agree: I agree, i am disagree: I disagree, i am not agree: I do not agree,
    discuss about: discuss, discussed about: discussed, depend of: depend on, depends of: depends on,
    depends from: depends on, explain me: explain to me, more better: better, more easier: easier, more faster: faster,
    more bigger: bigger, more worse: worse, most best: best, more easy: easier, most of people: most people,
    most of time: most of the time, in the other hand: on the other hand, in other hand: on the other hand,
    on other hand: on the other hand, at same time: at the same time, in the same time: at the same time,
    in my point of view: from my point of view, according to me: in my opinion, every days: every day,
    each others: each other, despite of: despite, in despite of: despite, there is no any: there is no,
    there are no any: there are no, can able to: can, married with a: married to a, interested on: interested in,
    afraid from: afraid of, for a example: for example, for examples: for example, in conclude: in conclusion,
    alot people: a lot of people, a lot people: a lot of people, lot of peoples: lot of people,
    many peoples: many people, some peoples: some people, young peoples: young people,
    this kind of things: this kind of thing, how it looks like: what it looks like, since a long time: for a long time,
    since long time: for a long time, look forward to hear: look forward to hearing,
    looking forward to hear: looking forward to hearing, looking forward to see: looking forward to seeing,
    thanks god: thank God, thanks you: thank you, now days: nowadays, in nowadays: nowadays, much people: many people,
    less people: fewer people, an other: another, everyone are: everyone is, everybody are: everybody is,
    people is: people are, people has: people have, people was: people were, i have question: I have a question,
    i have problem: I have a problem, is there way: is there a way, have same problem: have the same problem,
    have same issue: have the same issue, in the internet: on the internet, listen music: listen to music,
    listening music: listening to music, most of the peoples: most of the people, went to home: went home,
    each another: each other, one an other: one another, even tough: even though, on my opinion: in my opinion,
    according with: according to, similar with: similar to, related with: related to, responsible of: responsible for,
    consists from: consists of, thanks you for: thank you for, very better: much better, very more: much more,
    more cheaper: cheaper, more harder: harder, more smaller: smaller, more stronger: stronger, more happier: happier,
    more higher: higher, much times: many times, much things: many things, last but not the least: last but not least,
    in the one hand: on the one hand, as result: as a result, for an instance: for instance,
    firstly of all: first of all, at first of all: first of all}
  no_such_plural: {informations: information, advices: advice, softwares: software, hardwares: hardware,
    equipments: equipment, furnitures: furniture, knowledges: knowledge, homeworks: homework, feedbacks: feedback,
    luggages: luggage, baggages: baggage, stuffs: stuff, evidences: evidence, researches: research,
    progresses: progress, childs: children, childrens: children, mans: men, womans: women, peoples: people, foots: feet,
    tooths: teeth, lifes: lives, sheeps: sheep}
  irregular: {buyed: bought, teached: taught, catched: caught, thinked: thought, goed: went, maked: made, taked: took,
    runned: ran, writed: wrote, builded: built, sended: sent, spended: spent, choosed: chose, finded: found,
    feeled: felt, keeped: kept, leaved: left, losed: lost, meaned: meant, selled: sold, speaked: spoke,
    understanded: understood, bringed: brought, hitted: hit, putted: put, cutted: cut, setted: set, splitted: split,
    readed: read, eated: ate, knowed: knew, growed: grew, falled: fell, drived: drove, sleeped: slept, winned: won,
    hurted: hurt, throwed: threw}
  addressees: [guys, people, kids, boys, girls, folks, ladies, parents, humans, users, fools, pros, experts, players,
    fans, nerds, moms, dudes, lads, mods, bastards]
  third_person: {do: does, have: has, are: is, were: was}
  other_persons: {does: do, has: have, is: are}
  plural_verbs: {is: are, was: were}
  articles: {a: an, an: a}
  states: [think, have, see, remember, recall, care, mind, feel, get it, work, quite, really]
  after_well: [i, you, he, she, it, we, they, that, this, there, these, those, the, my, your, our, if, yes, yeah, no,
    ok, okay, now, then, maybe, perhaps, actually, what, why, how, here, let, thanks, thank, so, at least, a, an,
    of course, not, since, as, sure, anyway, technically, apparently]
  conjunctions: [but, and, so, because]
  letters: {u: you, ya: you, r: are, y: why, n: and, b: be, c: see, w: with, k: okay, da: the, dis: this, em: them,
    bout: about, wit: with, ma: my, sum: some, bt: but, nt: not, v: very, p: pretty, hr: hour, min: minute, sec: second,
    mo: months, prob: probably, def: definitely, diff: different, 1: one, "@": at, "+": and, 2: too, d: the,
    acc: account, dun: don't, doe: though, thou: though, rite: right, an: and, hw: homework, nw: now, cz: because,
    bec: because, mods: moderators, exp: experience, rs: relationship, fr: for, ye: yeah, thot: thought, wer: where,
    dr: doctor, ep: episode, q: question, dint: didn't, fam: family, gov: government, apt: apartment}
  by_neighbours: {2: to, 4: for, b: be, r: are, y: why, n: and, w: with, c: see, v: very, da: the, ma: my, wit: with,
    bk: back, fr: for}
  skeletons: {bt: but, nt: not, hw: how, nw: "now | new", hs: "has | his", ws: was, wt: "what | with",
    wd: "would | with", dd: did, cn: can, fr: "for | from", fm: from, yr: your, nd: "and | need", gt: "get | got",
    gd: good, thn: "then | than", thr: "there | their", ther: "there | their", wnt: "want | went", wer: "where | were",
    lv: "love | live | leave", lve: "love | live | leave", lk: "like | look", mny: "many | money", mst: "most | must",
    lst: "last | list | lost | least", bst: best, fnd: "find | found", ne: any, sme: "some | same",
    thse: "these | those", hrd: "hard | heard", wrd: "word | weird", tld: told, cll: call, tll: tell, flt: felt,
    mde: made, lft: left, hlf: half, gme: game, bin: been}
  ambiguous_contractions: {its: it's, ill: I'll, id: I'd, lets: let's, whos: who's, your: you're, well: we'll,
    hell: he'll, shell: she'll, shed: she'd, wed: we'd, were: we're}
  digits: {2: to, 4: for}
  labels: [step, level, part, number, page, version, round, season, type, option, phase, python, player, gen, x, model,
    day, week, year, chapter, episode, act, stage, tier, grade, rank, line, row, column, item, case, figure, table,
    section, question, problem, solution, method, example, error, channel, layer, slot, port, team, book]
  before_to: [go, went, back, want, wants, wanted, need, needs, needed, going, able, how, try, trying, tried, used,
    supposed, forward, listen, listening, talk, talking, talked, happy, nice, welcome, according, due, have, has, had,
    like, likes, love, loves, hate, time, way, sorry, hard, easy, ready, come, coming, came, get, got, wait, start,
    said]
  plain_verbs: [be, go, do, get, have, see, know, make, take, say, play, talk, work, sleep, help, watch, buy, find, try,
    use, start, stop, meet, leave, keep, give, look, wait, call, change, fix, win, pay, read, run]
  before_for: [thanks, thank you, wait, waiting, waited, looking, sorry, ready, pray, praying, vote, asking, searching]
  adjectives: [good, bad, cool, fine, ok, okay, great, nice, right, wrong, true, false, sure, sick, crazy, mad, sad,
    funny, weird, hard, easy, cute, hot, cold, dumb, stupid, awesome, amazing, beautiful, ugly, fat, old, young, new,
    big, small, fun, safe, free, dead, alive, late, due, over, done, ready, busy, lucky, smart, rich, broke, gay,
    straight, single, real, fake, normal, perfect, best, better, worse, close, high, low, full, empty, fair, rare,
    common, serious, happy, welcome, correct, worth, trash, insane, hilarious, possible, fast, slow]
  services: {steam: Steam, discord: Discord, twitch: Twitch, zoom: Zoom, tinder: Tinder, bumble: Bumble, hinge: Hinge,
    slack: Slack, telegram: Telegram, excel: Excel, chrome: Chrome, safari: Safari, windows: Windows, mac: Mac}
  calendar: {may: May, march: March, august: August, jan: January, feb: February, aug: August, sept: September,
    oct: October, nov: November, dec: December, tues: Tuesday, thurs: Thursday, fri: Friday}
  places: {china: China, turkey: Turkey, wales: Wales, us: US}
  chat_capitals: [hp, op, xp, dm, sd, ip, gp, cv, eta, cps, rv, uv, qr, ny, ged, fov, hud, dps, rng, mmr, psp, nes, qb,
    gif, mp3, mp4, hdr, lte, msi, sata, ram, ea, nsfw, tldr]
  in_place: {thnks: thinks, thn: than, hs: high school, qs: questions, pw: password, pwd: password, char: character,
    chars: characters, txt: text, txts: texts, diff: difference, er: emergency room, ps: PS, bk: back, ty: thank you,
    dw: don't worry, blk: black, cc: credit card, ss: screenshot, bd: birthday, gc: group chat, lo: little one,
    rl: real life, ot: overtime, soph: sophomore, calc: calculus, bio: biology, cs: computer science, pt: part-time,
    ft: full-time, bc: birth control, preg: pregnant, ttc: trying to conceive, nc: no contact, lc: low contact,
    dc: disconnected, pm: message me, gt: gamertag, psych: psychology, stats: statistics, mech: mechanical,
    eng: engineering, cust: customer, so: partner, acc: account, hw: homework}
  own_people: {mil: mother-in-law, fil: father-in-law, sil: sister-in-law, bil: brother-in-law, SO: partner,
    DH: husband, nmom: narcissistic mom, ndad: narcissistic dad, nmum: narcissistic mum, nparents: narcissistic parents,
    gma: grandma, doc: doctor, bro: brother, psych: psychiatrist, ex-gf: ex-girlfriend, ex-bf: ex-boyfriend,
    stepbro: stepbrother, stepsis: stepsister}
  problems: {prob: problem, probs: problems}
  weekdays: {mon: Monday, tue: Tuesday, weds: Wednesday, wed: Wednesday, thur: Thursday, thu: Thursday, sat: Saturday,
    sun: Sunday}
  thousands: {1k: 1000, 2k: 2000, 3k: 3000, 4k: 4000, 5k: 5000, 6k: 6000, 7k: 7000, 8k: 8000, 9k: 9000, 10k: "10,000",
    12k: "12,000", 15k: "15,000", 20k: "20,000", 25k: "25,000", 30k: "30,000", 35k: "35,000", 40k: "40,000",
    45k: "45,000", 50k: "50,000", 60k: "60,000", 70k: "70,000", 75k: "75,000", 80k: "80,000", 90k: "90,000",
    100k: "100,000", 150k: "150,000", 200k: "200,000", 250k: "250,000", 300k: "300,000", 500k: "500,000"}
  reporting: [think, thinks, thought, know, knows, knew, say, says, said, mean, means, feel, guess, hope, believe,
    realize, realized, tell, told, me, him, her, them, sure, glad, sorry, wish, seems, see]
  clause_enders: [anymore, again, yet, too, either, anyway, already, ago, now, today, yesterday, tonight, tomorrow,
    here, there, lately, recently, sometimes, lol, lmao, haha, please]
  tellers: [tell, tells, told, telling, show, shows, showed, remind, reminds, reminded, convince, convinced, promise,
    promised, assure, assured, warn, warned, inform, informed, informs, bet, taught, text, texted, ask, asked, asking,
    hit, bothers, trust, believe]
  clause_takers: [reason, time, times, way, fact, thing, day, place, moment, chance, idea, feeling, sign, case, problem,
    point, possible, likely, clear, obvious, afraid, worried, mad, angry, upset, annoyed, surprised, proud, scared,
    happy, sad, aware, certain, good, like, well, right, even, much, many, more, little, say, saying, thinking,
    understand, wonder, assume, find, notice, remember, forget, hear, read, swear, admit, suppose, doubt, imagine,
    pretend, figure, agree, decide, prove, claim, cause, plus, except, out, up, maybe, yes, no, not, big, special,
    great]
  sure_openers: [for example, for instance, first of all, in conclusion, on the other hand, moreover, furthermore,
    nevertheless, in my opinion, in fact, in other words, on the contrary, to sum up, firstly, secondly, thirdly,
    lastly, nowadays, consequently, in my experience, to be honest]
  unsure_because: [cos, cause, bc, bcs, cus]
  guessed: [so, not]
  not_hosts: [don, doesn, didn, isn, aren, wasn, weren, hasn, haven, hadn, can, won, couldn, wouldn, shouldn]
  easily_mistyped: [fro, fir, ans, nit, tat, thee, wit, whit, witch, wold, bur, hove, haw, hem, thins, tings, ting,
    tine, tome, rime, sid, wad, wan, wand, whet, whee, wile, wort, wok, fiend, fiends, jut, gust, mush, mach, pout,
    realty, sill, sown, teem, tow, trough, vary, manger, meed, heave, halve, hep, gong, cone, dome, hos, mane, mew, nay,
    ned, noting, oft, plat, seam, seams, shod, tern, thong, thongs, tot, tun, wast, wight, wither, wring, hat, tan,
    fist, bean, cold, quiet, tough, stared, fore, yong, bellow, exited, beet, cal]
  clause_openers: [now, still, then, today, yesterday, maybe, perhaps, unfortunately, sadly, luckily, somehow,
    sometimes, apparently, currently, obviously, hopefully, actually, usually, generally, basically, personally,
    honestly, anyway, yes, yeah, of course, at least, so far, even, again, later, suddenly, eventually, finally, here]
  dropped_i: [hope, wish, wanted, thought, figured, noticed, realized, realised, tried, decided, forgot, wondered,
    appreciate, bought, ended up, went, came, saw, got, had, felt, finished, started, played, passed, drove, joined,
    spent, lost, missed, heard, loved, wanna, could not, cannot, never thought, haven't, have not, have been, can't,
    couldn't, didn't, don't know, don't think, don't want, don't have, don't really, don't see, don't understand, need,
    love, want, am, would love, would appreciate, would like, would really, would prefer, didn't know, don't even,
    don't care, don't like, don't feel, feel like, used to, have a question, have tried, have no, have never, had never,
    was wondering, was hoping, was thinking, was told, was playing, was just, have to say, have to admit, think, know,
    worked there, worked at, worked for, will be posting, will update, will try, will let, will keep, should have known,
    should've known, can not believe]
  dropped_i_am: [not sure, not really sure, wondering, just wondering, just curious, hoping, just looking, just trying,
    still trying, still waiting, still not sure, not gonna, glad, so glad, so excited, so happy, so tired, so sick of,
    so confused, so proud, so sorry, pretty sure, curious, probably going to, not going to be, not really having,
    not having, currently trying, currently using, currently working, currently looking, looking for, looking to,
    thinking of, thinking about, planning on, planning to, trying to, going to, starting to, about to, new to, new here,
    tired of, sick of, excited to, having trouble, having a, feeling, still feeling, kind of new, fairly new,
    pretty new, really looking, honestly looking, not really feeling, just starting, just getting, struggling to,
    struggling with, looking forward]
  dropped_i_have: [been, just been, never been, never had, never seen, never done, never heard, always been,
    always wanted]
  own_past: [asked, woke, met, ran, ate, drank, took, gave, fell, knew, told, talked, texted, messaged, called, watched,
    checked, ordered, received, found, made, picked, moved, switched, upgraded, reinstalled, applied, broke, grew, quit,
    slept, stayed, walked, worked, looked, searched, googled, learned, discovered, managed]
  befallen: [banned, fired, dumped, kicked, accepted, rejected, diagnosed, hired, scammed, ghosted, married, engaged,
    lucky, bored]
  dropped_it: [took us, seems, looks like, sounds like, feels like, turns out, turned out, keeps, makes me, depends,
    says, took me, takes forever, wouldn't let, won't let, doesn't work, doesn't seem, doesn't matter]

define: |
  define is_chat_line(x) =
    sentence contains ("i" | "my" | "me" | "lol") and not sentence contains [kind=code|identifier|path|version]
    and not x precedes @auxiliaries
  define base_verb = ([form=VB] | @instruction_verbs) & !@not_requests
  define takes_object(v) = v precedes ("up" | "out" | "off" | "down")? object_start
  define subject_before(v) = v -nsubj|nsubjpass|expl|csubj-> subject:_ and subject < v
  define starts_subject(v) =
    v is !(VB | VBP) and v <-compound|amod|nmod*- head:[dep=nsubj|nsubjpass] and head <-_- main:_ and finite(main)
  define has_main_statement(v) =
    after(v) contains main:[dep=ROOT] and finite(main) and not between(v, main)
      contains (pause | @subordinators | "and" | "so" | "that")
  define tagged_as_command(v) =
    v is (VB | VBP) and not v -aux|auxpass-> !"do" and not subject_before(v)
    and (v is [case=title] or v follows ("not" | "never") or v -dobj|xcomp|ccomp|prep|prt|acomp|attr|dative|oprd-> _
        or v is @instruction_verbs)
    and not v is [dep=aux|auxpass|amod|compound|nsubj]
  define worded_as_command(v) =
    takes_object(v)
    or (v is @instruction_verbs and not v precedes ("of" | "'s" | pause | $ | @auxiliaries | [form=VBZ|VBD] $)
        and not starts_subject(v) and not has_main_statement(v))
  define imperative(v) = tagged_as_command(v) or worded_as_command(v)
  define informal(x) =
    sentence contains ("i" | "me" | "my" | "you" | "your" | "we" | "u" | "ur" | "lol" | "lmao" | "please" | "thanks"
        | "n't") & [in!=quotes]
    or sentence contains (("it" | "that" | "he" | "she" | "there") & [in!=quotes]) "'s"
    or sentence contains ^ [case=lower] & ([known=yes] | "nd" | "hw" | "bt" | "nt" | "wen" | "wer" | "jus" | "cud"
        | "gd" | "ws" | "wt")
  define casual(x) = informal(x) or (x contains [in=paragraph] and not technical(x) and not sentence contains /[.!?:]+/)
  define chatty(x) = informal(x) and not technical(x)
  define opens_clause = ^ | pause | "(" | @linkers | @subordinators | "that" | "think" | "sure" | "why" | "maybe"
    | "hope" | "guess"
  define modal = "can" | "could" | "will" | "would" | "should" | "must" | "might"
  define whole_run(l) = not l follows @laughs ","? and not l precedes ","? @laughs
  define used_as_word(l) =
    mentioned(l) or quoted(l) or l follows @before_a_word
    or l precedes ("is" | "was" | "has" | "at" | "@" | "'s" | "'d")
  define new_subject = "i" | "he" | "she" | "we" | "they"
    | ("it" | "you" | "that" | "there" | "this") (@auxiliaries | "'s")
  define plain = [kind=word, known=yes] & /.{2,}|[aAiI]/
  define modal_verb = "would" | "will" | "should" | "could" | "can"
  define plural = [form=NNS] & /.{2,}[^s]s/ & !@auxiliaries
  define verb_form = ([form=VB|VBD] | @auxiliaries) & !"is"
  define predicate = [form=VBG] | "a" | "an" | "the" | "not" | "so" | "too" | "very" | "really" | "just"
    | "still" | "always" | "never" | "all" | "gonna" | "in" | "on" | "at" | "such" | "my" | "probably"
    | "right" ($ | pause | "about" | "that" | "i") | ("welcome" | "wrong" | "sure" | "done" | "ok" | "okay" | "here"
        | "there") ($ | pause)
    | ([form=JJ|VBN] & ![form=NN|NNS] | @adjectives & !"best")
      ($ | pause | "and" | "but" | "lol" | "i" | "though" | "tho" | "if" | "when" | "now" | "today" | "tomorrow"
        | @prepositions)
  define in_formula(x) =
    sentence contains ("=" | "+" | "*" & [space=before] | "<" | ">" | "axis" | "coordinate" | "coordinates" | "variable"
        | "letter" | "key" | "vector" | "matrix")
    or x precedes ("," | "and" | "or" | "/") /[b-hj-tv-zB-HJ-Z]/
      or x follows /[b-hj-tv-zB-HJ-Z]/ ("," | "and" | "or" | "/")
    or x follows ("the" | "a" | "an" | "press" | "type" | "vitamin" | "plan") or mentioned(x)
  define noun_start = @subject_pronouns | @possessives | "there" | "this" | "that" | "the" | "these" | "those"
    | "anyone" | "anybody" | "someone" | "somebody" | "anything" | "everyone" | "any" | "people"
  define filler = [kind=word|number|identifier|term|code]
    & !(@subject_pronouns | @auxiliaries | @subordinators | @question_words | "that" | "and" | "or" | "but" | "to")
  define finite_verb = @auxiliaries | "'s" | [form=VBD] & ![form=NN|VBN|JJ] | "said" | "got" | "told" | "says" | "seems"
    | "keeps" | "gets" | "wants" | "works" | "started" | "asked"
  define full_clause = subject | (@possessives | "the" | "this" | "that" | "these" | "some" | "most" | "no") filler{1,3}
    finite_verb
    | ("everyone" | "everything" | "nobody" | "nothing" | "no one" | "someone" | "people" | [case=title] & !"i")
      finite_verb
  define ends_asking(x) =
    (sentence contains [kind=word] & !(@reporting | @tellers | "is" | "was" | "of" | "about" | "like")
        q:(("what" | "why" | "where" | "how" ("much" | "many" _ | "long")?)
          ("do" | "does" | "did" | "can" | "should" | "would") "not"? @subject_pronouns [form=VB])
     or sentence contains q:("or is" ("it" | "that") "just me"
         | "," "is" ("this" | "that") ("normal" | "ok" | "okay" | "possible" | "true" | "bad" | "safe" | "right"
           | "a" _))
     or sentence contains ("," "so"? | "but") q:(@question_words
         ((@auxiliaries & !("is" | "was")) "not"? @subject_pronouns | "'s" @possessives)
         | ("should" | "can" | "could" | "do" | "does" | "did" | "is" | "would" | "am" | "has") "not"?
         ("i" | "you" | "it" | "there" | "anyone" | "someone") [kind=word]
         | "any" ("ideas" | "thoughts" | "suggestions" | "advice" | "tips" | "recommendations") ($ | "on" | "for")))
    and not after(q) contains (pause | "if" | "please") and words(after(q)) <= 9 and informal(x)
  define is_chat(w) =
    (w is [case=lower] or w is /.{6,}/ and w precedes ("," | [case=lower]))
    and (w is /.{7,}/ or (casual(w) and not w follows ("use" | "using")))
    and not sentence contains [kind=mention|hashtag|url|code|identifier|path|version|placeholder]
  define long(x) = words(sentence) >= long_sentence and words(before(x)) >= 2 and words(after(x)) >= 2
  define enclosed(x) = x is [in=quotes|brackets|link|heading]
  define top_level(v) =
    v <-conj|dep|parataxis*- [dep=ROOT]
    or (v <-conj*- first:[dep=ccomp] and first <-ccomp- main:[dep=ROOT] and v < main)
  define statement_before(x) =
    before(x) contains v:verb and clause(v) and not subordinate(v) and top_level(v)
    and not (v <-conj+- above:_ and subordinate(above))
  define leads_to(x, subject) =
    words(between(x, subtree(subject))) == 0
    or x precedes ","? (@subordinators | @clause_openers | @question_words | @auxiliaries @subject_pronouns)
    or (x precedes @prepositions and not before(x) contains "not" and words(between(x, subject)) <= 6)
  define statement_after(x) =
    after(x) contains v:verb and clause(v) and not subordinate(v)
    and v -nsubj|nsubjpass|csubj|expl-> subject:_ and x < subject and leads_to(x, subject)
    and (v is [dep=ROOT]
         or (v <-conj|dep|parataxis|ccomp|advcl- above:_ and above < x and top_level(above))
         or (v <-ccomp- main:[dep=ROOT] and v < main))
  define command_before(x) =
    before(x) contains ^ (@linkers ","?)* "please"? @command_adverbs* ("do" "not")? v:base_verb
    and imperative(v)
  define command_after(x) =
    x precedes ","? "please"? @command_adverbs* ("do" "not")? v:base_verb & !@auxiliaries
    and (v is (VB | VBP) or takes_object(v) or (v is @instruction_verbs and not v precedes @auxiliaries))
    and not (v -nsubj-> subject:_ and x < subject and subject < v)
  define asks_first(x) =
    before(x) contains (^ | pause) @linkers* (@question_words | @auxiliaries & !"do" | "do" @subject_pronouns)
    and (question(x) or before(x) contains ^ @linkers* @auxiliaries @subject_pronouns)
  define open_condition(x) =
    before(x) contains (^ | pause | @linkers) c:@subordinators and not between(c, x) contains "," _ _

# The words by which a command is told from a statement that has lost its subject.
version: 2
language: en

lists:
  # At the start of a sentence these are nearly always commands. Verbs that as often start a noun
  # phrase ("stop losses", "call options", "search results") are left out, or come with their next word.
  instructions: [add, adjust, allow, apply, arrange, ask, attach, avoid, bake, be aware, be careful,
    be patient, be ready, be sure, blend, boil, bring, browse, change, check for, check if, check out,
    check that, check whether, choose, chop, click, combine, compile, configure, confirm, connect,
    consider, consult, continue, convert, cook, copy, cover, create, cut, delete, describe, determine,
    dig, disable, disconnect, do your, do yourself, double-click, download, drag, drain, draw, drink,
    drop, enable, ensure, enter, examine, execute, explain, feel free, fill, find, fold, follow, freeze,
    get rid, get your, give, go ahead, go back, go into, go to, grab, have someone, ignore, include,
    insert, install, join, keep, know your, learn, leave, let me know, let us know, listen, locate,
    log in, look around, look at, look for, make, mention, mix, move, navigate, note that, paste,
    pay attention, pick, pinch, place, plug, pour, prepare, press, pull, push, put, read, reboot, refer,
    refrigerate, reinstall, remain, remember that, remember to, remember you, remove, rename, repeat,
    replace, reply, restart, right-click, rinse, scroll, search for, see also, see how, see if, see the,
    select, send, serve, set, shake, sit, skip, specify, spread, sprinkle, stand, start, stay away,
    stay calm, stir, store, switch, take, talk to, tap, tell, think about, think of, tick, try, turn,
    uncheck, uninstall, unplug, unzip, upload, use, verify, visit, wait, wash, watch, wear, wipe, wrap,
    write]
  # Nobody is asked to do these: they have a dropped "I" or "they", or they curse, wish or suppose.
  not_requests: [admire, adore, agree, apologise, apologize, appear, appreciate, arrive, assume, be,
    believe, belong, bet, beware, blast, bless, bound, bugger, can, care, come, congratulate, consist,
    contain, cost, curse, damn, dang, darn, depend, disagree, dislike, do, doubt, enjoy, envy, exist,
    expect, fear, feel, fell, felt, figure, fit, found, fuck, get, guess, happen, hate, have, hear,
    hope, imagine, intend, know, lack, last, let, like, live, look, love, matter, mean, mind, miss,
    need, own, picture, pity, plan, please, prefer, pretend, promise, realise, realize, recall, reckon,
    recommend, regret, remember, require, resemble, saw, screw, see, seem, shame, smell, sod, sound,
    stay, suffer, suggest, suppose, suspect, swear, taste, thank, think, trust, understand, want, weigh,
    welcome, will, wish, wonder, work]
  # The dictionary allows these as verbs, but they seldom are.
  seldom_verbs: [best, better, down, even, except, further, long, lower, near, off, out, over, round,
    second, short, still, third, till, up, well, while]
  # Fixed phrases that start like a command: greetings, asides and exclamations.
  formulas: [break a leg, bring it on, bring on, give me a break, give or take, go to hell, keep it up,
    keep up the, make no sense, make sense, say you, see the same, suit yourself, take care,
    take it easy, take that, talk to you, tell me about it, use to]
  # What people report as their habit just as often as they advise it.
  routines: [carry, cook, drink, drive, eat, give, hold, keep, make, order, ride, run, take, use,
    visit, wash, wear]
  # After one of those, or a verb whose past looks the same, these make a report likely.
  report_objects: [it, them, this, that, these, about, around, over, for, as, in, within, together]
  report_times: [daily, weekly, monthly, yearly, everyday, every day, every morning, every night,
    every time, all the time, a day, a week, sometimes, usually, often, anymore, ago, already,
    yesterday, so far, for years, last night, last week, last month, last year, every week, each time,
    on weekends]
  reader: [you, your, yourself, yourselves]
  tells: [let, send, show, tell]
  writer: [i, me, my, mine, myself, we, us, our]
  particles: [up, down, out, off, back, away]

define: |
  define instruction = !(!@instructions) & !@formulas
  define object_start = @possessives | "the" | "a" | "an" | "these" | "those" | "some" | "any" | "each"
    | "all" | "both" | "another" | "every" | "it" | "them" | "me" | "us" | "him" | "yourself"
    | "yourselves" | "everything" | "something" | "anything" | "this" | "sure"
  define opening = ^ (@linkers "," | "and" | "but" | "or" | "so" | "then" | "now" | "also")*

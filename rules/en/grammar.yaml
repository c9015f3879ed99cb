version: 1
language: en

lists:
  confusions: {
    could of: could have, should of: should have, would of: would have, must of: must have,
    might of: might have, more then: more than, less then: less than, rather then: rather than,
    better then: better than, worse then: worse than, other then: other than,
    faster then: faster than, slower then: slower than, bigger then: bigger than,
    smaller then: smaller than, larger then: larger than, higher then: higher than,
    lower then: lower than, older then: older than, easier then: easier than,
    longer then: longer than, stronger then: stronger than, their is: there is,
    their are: there are, their was: there was, their were: there were, is their: is there,
    are their any: are there any, there own: their own, it's own: its own, you're own: your own,
    way to much: way too much, way to many: way too many, is to much: is too much, to bad: too bad,
    is to late: is too late, "me to!": "me too!", allot of: a lot of, apart of the: a part of the,
    suppose to: supposed to, could care less: could not care less,
    all of the sudden: all of a sudden, thanks in advanced: thanks in advance,
    any advise: any advice, some advise: some advice, your advise: your advice,
    please advice: please advise, to loose: to lose, will loose: will lose, i loose: I lose,
    you loose: you lose, no affect: no effect, an affect: an effect, side affects: side effects,
    weather or not: whether or not, bare with me: bear with me, per say: per se, i new: I knew,
    he new: he knew, she new: she knew, i though: I thought, right know: right now,
    quiet a few: quite a few, quiet a bit: quite a bit, a women: a woman,
    every once and a while: every once in a while, i seen: I saw, and than: and then,
    shouldn't of: shouldn't have, wouldn't of: wouldn't have, couldn't of: couldn't have,
    may of: may have, for all intensive purposes: for all intents and purposes,
    peaked my: piqued my, sneak peak: sneak peek, take a brake: take a break,
    can't breath: can't breathe, to breath: to breathe, deep breathe: deep breath,
    i'm board: I'm bored, so board: so bored, not aloud: not allowed, i don't now: I don't know,
    let me now: let me know, let me no: let me know, should no: should know,
    want to no: want to know, the hole time: the whole time, the hole thing: the whole thing,
    the hole day: the whole day, a hole lot: a whole lot, last weak: last week,
    next weak: next week, every weak: every week, went threw: went through, go threw: go through,
    going threw: going through, been threw: been through, get threw: get through, to by a: to buy a,
    to here from: to hear from, to chose: to choose, effect my: affect my, effects my: affects my,
    effecting my: affecting my, effect me: affect me, effects me: affects me,
    the affect of: the effect of, loosing my: losing my, all the sudden: all of a sudden,
    their will be: there will be, their has been: there has been, of coarse: of course,
    of corse: of course, quiet sure: quite sure, quiet a lot: quite a lot,
    thank in advance: thanks in advance, i fell like: I feel like, make since: make sense,
    makes since: makes sense, common since: common sense, ever sense: ever since,
    defiantly not: definitely not, will defiantly: will definitely,
    would defiantly: would definitely, is defiantly: is definitely, i'm bias: I'm biased,
    a peace of: a piece of, piece of mind: peace of mind, one women: one woman,
    every women: every woman, i advice: I advise, for the advise: for the advice,
    need advise: need advice, good advise: good advice, for sell: for sale,
    as oppose to: as opposed to, cheaper then: cheaper than, harder then: harder than,
    younger then: younger than, shorter then: shorter than, taller then: taller than,
    different then: different than, back than: back then, since than: since then,
    until than: until then, even than: even then, but than: but then, my hole life: my whole life,
    pleas help: please help, to late now: too late now, wuz up: what's up, wats up: what's up,
    at a lose: at a loss, wat up: what's up, its ya: it's your, is there anyway: is there any way}
  # Phrases that learners carry over from other languages.
  learner_phrases: {
    i am agree: I agree, i am disagree: I disagree, i am not agree: I do not agree,
    discuss about: discuss, discussed about: discussed, depend of: depend on,
    depends of: depends on, depends from: depends on, explain me: explain to me,
    more better: better, more easier: easier, more faster: faster, more bigger: bigger,
    more worse: worse, most best: best, more easy: easier, most of people: most people,
    most of time: most of the time, in the other hand: on the other hand,
    in other hand: on the other hand, on other hand: on the other hand,
    at same time: at the same time, in the same time: at the same time,
    in my point of view: from my point of view, according to me: in my opinion,
    every days: every day, each others: each other, despite of: despite, in despite of: despite,
    there is no any: there is no, there are no any: there are no, can able to: can,
    married with a: married to a, interested on: interested in, afraid from: afraid of,
    for a example: for example, for examples: for example, in conclude: in conclusion,
    alot people: a lot of people, a lot people: a lot of people, lot of peoples: lot of people,
    many peoples: many people, some peoples: some people, young peoples: young people,
    this kind of things: this kind of thing, how it looks like: what it looks like,
    since a long time: for a long time, since long time: for a long time,
    look forward to hear: look forward to hearing,
    looking forward to hear: looking forward to hearing,
    looking forward to see: looking forward to seeing, thanks god: thank God, thanks you: thank you,
    now days: nowadays, in nowadays: nowadays, much people: many people, less people: fewer people,
    an other: another, everyone are: everyone is, everybody are: everybody is,
    people is: people are, people has: people have, people was: people were,
    i have question: I have a question, i have problem: I have a problem,
    is there way: is there a way, have same problem: have the same problem,
    have same issue: have the same issue, in the internet: on the internet,
    listen music: listen to music, listening music: listening to music,
    most of the peoples: most of the people, went to home: went home, each another: each other,
    one an other: one another, even tough: even though, on my opinion: in my opinion,
    according with: according to, similar with: similar to, related with: related to,
    responsible of: responsible for, consists from: consists of, thanks you for: thank you for,
    very better: much better, very more: much more, more cheaper: cheaper, more harder: harder,
    more smaller: smaller, more stronger: stronger, more happier: happier, more higher: higher,
    much times: many times, much things: many things, last but not the least: last but not least,
    in the one hand: on the one hand, as result: as a result, for an instance: for instance,
    firstly of all: first of all, at first of all: first of all}
  no_such_plural: {informations: information, advices: advice, softwares: software, hardwares: hardware,
    equipments: equipment, furnitures: furniture, knowledges: knowledge, homeworks: homework,
    feedbacks: feedback, luggages: luggage, baggages: baggage, stuffs: stuff, evidences: evidence,
    researches: research, progresses: progress, childs: children, childrens: children, mans: men,
    womans: women, peoples: people, foots: feet, tooths: teeth, lifes: lives, sheeps: sheep}
  irregular: {buyed: bought, teached: taught, catched: caught, thinked: thought, goed: went,
    maked: made, taked: took, runned: ran, writed: wrote, builded: built, sended: sent, spended: spent,
    choosed: chose, finded: found, feeled: felt, keeped: kept, leaved: left, losed: lost, meaned: meant,
    selled: sold, speaked: spoke, understanded: understood, bringed: brought, hitted: hit, putted: put,
    cutted: cut, setted: set, splitted: split, readed: read, eated: ate, knowed: knew, growed: grew,
    falled: fell, drived: drove, sleeped: slept, winned: won, hurted: hurt, throwed: threw}
  addressees: [guys, people, kids, boys, girls, folks, ladies, parents, humans, users, fools, pros,
    experts, players, fans, nerds, moms, dudes, lads, mods, bastards]
  possessive_forms: {years: "year's", weeks: "week's", months: "month's", seasons: "season's",
    moms: "mom's", mums: "mum's", dads: "dad's", mothers: "mother's", fathers: "father's",
    wifes: "wife's", husbands: "husband's", boyfriends: "boyfriend's", girlfriends: "girlfriend's",
    persons: "person's", grandmas: "grandma's", grandpas: "grandpa's"}
  one_owner: {sisters: "sister's", brothers: "brother's", friends: "friend's", cousins: "cousin's", sons: "son's",
    daughters: "daughter's", dogs: "dog's", cats: "cat's", roommates: "roommate's", neighbors: "neighbor's",
    bosses: "boss's", aunts: "aunt's", uncles: "uncle's", partners: "partner's", babys: "baby's", exs: "ex's",
    coworkers: "coworker's", teachers: "teacher's", parents: "parents'", grandparents: "grandparents'"}
  belongings: [wedding, birthday, funeral, phone, boyfriend, girlfriend, husband, wife, mom, dad, mother, father,
    sister, brother, son, daughter, car, house, room, apartment, computer, laptop, bedroom, basement, couch]
  homophones: {there: their, their: "they're", then: than, to: too, whos: whose, loose: lose,
    dose: does, looses: loses, use: used, no: know, were: "we're"}
  sound_alikes: {then: than, too: to, to: too, their: there, there: their, no: know, now: know, new: knew,
    witch: which, wether: whether, weather: whether, loose: lose, lose: loss, brake: break, off: of,
    form: from, quite: quiet, quiet: quite, though: thought, thought: though, threw: through, here: hear,
    hear: here, by: buy, affect: effect, effect: affect, accept: except, except: accept, advise: advice,
    hole: whole, peace: piece, weak: week, wright: right, wear: where, meat: meet, passed: past,
    aloud: allowed, board: bored, breath: breathe, chose: choose, sense: since, since: sense, your: you,
    thing: think, think: thing, ever: every, every: ever, fell: feel, where: were, were: where, bee: be,
    wood: would, waist: waste, dose: does, collage: college, defiantly: definitely, costumer: customer,
    barley: barely, sole: soul, herd: heard, mite: might, knight: night, bred: bread, sum: some, fore: for}
  third_person: {do: does, have: has, are: is, were: was}
  other_persons: {does: do, has: have, is: are}
  plural_verbs: {is: are, was: were}
  articles: {a: an, an: a}
  # With no subject, these have a dropped "I".
  dropped_i: [hope, wish, wanted, thought, figured, noticed, realized, realised, tried, decided, forgot,
    wondered, appreciate, bought, ended up, went, came, saw, got, had, felt, finished, started, played,
    passed, drove, joined, spent, lost, missed, heard, loved, wanna, could not, cannot, never thought,
    haven't, have not, have been, can't, couldn't, didn't, don't know, don't think, don't want,
    don't have, don't really, don't see, don't understand, need, love, want, am,
    would love, would appreciate, would like, would really, would prefer, didn't know, don't even, don't care,
    don't like, don't feel, feel like, used to, have a question, have tried, have no, have never, had never,
    was wondering, was hoping, was thinking, was told, was playing, was just, have to say, have to admit, think, know,
    worked there, worked at, worked for, will be posting, will update, will try, will let, will keep, should have known, should've known, can not believe]
  dropped_i_am: [not sure, not really sure, wondering, just wondering, just curious, hoping, just looking,
    just trying, still trying, still waiting, still not sure, not gonna, glad, so glad, so excited,
    so happy, so tired, so sick of, so confused, so proud, so sorry, pretty sure, curious, probably going to, not going to be, not really having, not having,
    currently trying, currently using, currently working, currently looking, looking for, looking to,
    thinking of, thinking about, planning on, planning to, trying to, going to, starting to, about to,
    new to, new here, tired of, sick of, excited to, having trouble, having a, feeling, still feeling,
    kind of new, fairly new, pretty new, really looking, honestly looking, not really feeling, just starting, just getting, struggling to, struggling with, looking forward]
  dropped_i_have: [been, just been, never been, never had, never seen, never done, never heard, always been,
    always wanted]
  # Past forms that seldom open a sentence as a participle.
  own_past: [asked, woke, met, ran, ate, drank, took, gave, fell, knew, told, talked, texted, messaged, called,
    watched, checked, ordered, received, found, made, picked, moved, switched, upgraded, reinstalled, applied,
    broke, grew, quit, slept, stayed, walked, worked, looked, searched, googled, learned, discovered, managed]
  befallen: [banned, fired, dumped, kicked, accepted, rejected, diagnosed, hired, scammed, ghosted, married, engaged, lucky, bored]
  dropped_it: [seems, looks like, sounds like, feels like, turns out, turned out, keeps, makes me,
    depends, says, took me, takes forever, wouldn't let, won't let, doesn't work, doesn't seem, doesn't matter]

define: |
  define opens_clause = ^ | pause | "(" | @linkers | @subordinators | "that" | "think" | "sure" | "why" | "maybe" | "hope" | "guess"
  define modal = "can" | "could" | "will" | "would" | "should" | "must" | "might"

rules:
  - id: confused-words
    about: Corrects words that are confused with one that sounds alike, in phrases that leave no doubt.
    phenomenon: grammar
    rewrite: |
      match   w:@confusions
      unless  mentioned(w)
      unless  (w is (_ "not"? "of") and w precedes ("course" | @determiners | @possessives) and not w is "allot of")
           or (w is (_ "then") and (w precedes ($ | pause | @subject_pronouns (@auxiliaries & !"do" | [form=VB] _)) or before(w) contains "if"))
           or (w is "is their" and not w precedes ("a" | "an" | "any" | "anything" | "anyone" | "something" | "some" | "no"))
           or (w is "to bad" and not (w follows ^ or w precedes $))
           or (w is "suppose to" and not w follows (@auxiliaries | "not" | "'s") @subject_pronouns?)
           or (w is ("i though" | "i new" | "he new" | "she new" | "i seen") and w follows (@auxiliaries | "not" | "and" | "as" | "than"))
           or (w is "a women" and w precedes ("'s" | [form=NN] & ![form=VBZ|VB]))
           or (w is "to loose" and not w precedes (@determiners | @possessives | "it" | "weight" | "money" | $))
           or (w is "and than" and before(w) contains "than")
      replace w with @confusions[w]
    examples:
      You could of asked, it is more then enough.: You could have asked, it is more than enough.
    keeps: ['Is "could of" wrong?', You could of course ask., That is their problem.]

  - id: homophones
    about: Corrects there/their, then/than, to/too and their like by the words around them.
    phenomenon: grammar
    rewrite: |
      define noun = [form=NN|NNS] & [case=lower] & !([form=VBZ|VBD|VBG] & ![form=NNS] | @auxiliaries | @linkers | @prepositions | @determiners | @adverbs | @subordinators | @subject_pronouns | [form=RB] | "today" | "tomorrow" | "yesterday" | "tonight" | "lol" | "last" | "man" | "guys" | "dude" | "bro" | "thanks" | "one")
      match   w:@homophones
      where   (w is "dose" and w follows (^ | pause | @question_words | "it" | "he" | "she") and w precedes ("anyone" | "anybody" | "it" | "he" | "she" | "this" | "that" | "not"))
           or (w is "no" and w follows ("anyone" | "anybody") and w precedes ("if" | @question_words))
           or (w is "there" and (w follows ("with" | "of" | "for" | "about" | "lost" | "lose" | "change" | "use" | "all" | "do") and w precedes noun & !@adjectives and not w follows @auxiliaries "all"
                                  or w follows ("to" | "in" | "on" | "at" | "and" | "from") and w precedes ("house" | "room" | "kids" | "parents" | "life" | "lives" | "own" | "phone" | "website" | "job" | "mom" | "friends" | "car" | "way") ($ | pause | @prepositions | "and")))
           or (w is "their" and w precedes ("not" | "a" | "an" | "the" | "gonna" | "going to" | "so" [form=JJ] | "all" [form=JJ|VBG] & ![form=NN]))
           or (w is "then" and w follows [form=JJR] & /.+er/ & !("later" | "after" | "earlier" | [form=NN|VB]) and w precedes ("me" | "him" | "them" | "us" | "mine" | "that" $ | "ever" | "before" | "usual" | "expected" | "a" _ $ | "any" | "most" | "others"))
           or (w is "then" and w follows "rather" _{1,4} and w precedes [form=VB] & !@subject_pronouns and not w follows (pause | "and"))
           or (w is "use" and w follows ^? (@possessives _ | "he" | "she" | "it" | "there") and w precedes "to" [form=VB] and not w follows ("not" | @possessives | "did" _ _?))
           or (w is "to" and ((w follows ("is" | "are" | "am" | "was" | "'s" | "way" | "far" | "bit" | "not") and w precedes ("much" | "many" | "late" | "early" | "big" | "small" | "hard" | "easy" | "expensive" | "high" | "young" | "old" | "hot" | "cold" | "long" | "good" | "bad" | "tired" | "scared" | "lazy" | "busy") ($ | pause | "to" | "for" | "and" | "but" | "now"))
                              or (w precedes "much" (noun | $) and not w follows ("up" | "due" | "lead" | "leads" | "led" | "amount" | "amounts" | "access") and not w precedes "much" [form=JJR])
                              or (w follows ("love" | "miss") "you" and w precedes $)))
           or (w is "whos" and w follows [form=NN|NNS] and w precedes ([form=NN|NNS] & ![form=VBG] & !@prepositions | "first"))
           or (w is ("loose" | "looses") and w follows (modal | "whoever" | "he" | "she" | "we" | "they" | "gonna" | "never" | "do" "not"))
           or (w is "use" and w follows ("am" | "is" | "are" | "was" | "were" | "get" | "got" | "getting" | "be") "not"? and w precedes "to" and w follows (@subject_pronouns | "that" | "get" | "got" | "getting" | "be") _{0,2})
           or (w is "no" and w follows (("i" | "you" | "we") | "do" "not" @adverbs?) and w precedes ("what" | "how" | "why" | "that" | "if" | "where"))
           or (w is "were" and w follows (^ | "think" | "guess" | "hope") and w precedes ("going to" | "gonna" | "not" [form=VBG] | "all" [form=VBG]) and not question(w))
      replace w with @homophones[w]
    examples:
      They lost there keys and it is way to late.: They lost their keys and it is way too late.

  - id: sound-alikes
    about: Corrects a word that sounds or looks like another, if both neighbours call for the other.
    phenomenon: spelling
    rewrite: |
      define neighbour = [kind=word, known=yes] & [space=before]
      match   [kind=word, known=yes] w:@sound_alikes & [case=lower] neighbour
      where   informal(w) and not technical(w) and not quoted(w)
      # "a header off the corner", "too easily", "what I did then is"
      unless  (w is "off" and not w follows ("rid" | "sort" | "kind" | "lot" | "lots" | "instead" | "because" | "some" | "most" | "part" | "none" | "out")) or (w is "too" and w precedes ([form=JJ|RB] | /.+ly/ | @subject_pronouns | @auxiliaries & !("be" | "do" | "have")))
           or (w is "too" and not w precedes [form=VB]) or (w is "then" and (before(w) contains "if" or not w follows ([form=JJR|RBR] | "more" | "less" | "rather" | "other")))
           or (w is ("no" | "now") and not w follows (@subject_pronouns | "not" | "to" | @adverbs | "anyone" | "me")) or (w is "form" and w follows (@determiners | @possessives | "to" | [form=JJ] & ![form=RB])) or (w is "to" and w precedes [form=VB])
      replace w with fitting(@sound_alikes[w])
    examples:
      I need to know how too drive.: I need to know how to drive.
      I got it form the shop.: I got it from the shop.
    keeps: [I work off the grid., I want to form the habit.]

  - id: lost-possessive
    about: Restores the apostrophe where a plural cannot be meant.
    phenomenon: spelling
    rewrite: |
      match   ("this" | "last" | "next") w:("years" | "weeks" | "months" | "seasons") [form=NN|NNS|JJ] & !(@auxiliaries | @prepositions | @subject_pronouns | @linkers | "ago" | "later")
              | ("my" | "his" | "her") w:@possessive_forms & !("years" | "weeks" | "months" | "seasons" | "persons") ([form=NN|NNS|JJ|VBG] | "a" | "not" | "been") & !(@auxiliaries | @prepositions | @linkers)
              | ("a" | "one" | "1" | "another" | "this" | "that") w:"persons" [form=NN|NNS]
              | ("my" | "his" | "her") ("best" | "little" | "older" | "younger")? o:@one_owner @belongings ($ | pause | @prepositions | @auxiliaries | @linkers | @subordinators | "today" | "yesterday" | "last" | "next")
      where   not w follows "the" _ and not o follows ("gave" | "give" | "call" | "drive" | "drove") _
      replace o with @one_owner[o]
      replace w with @possessive_forms[w]
    examples:
      This years game is at my moms house.: This year's game is at my mom's house.

  - id: noun-number
    about: Gives a noun the number that "one of" or "each" demands.
    phenomenon: grammar
    rewrite: |
      match   "one of" (@possessives | "these" | "those") p:("friend" | "classmate" | "colleague" | "coworker" | "teacher" | "student" | "problem" | "question" | "reason" | "favorite" | "favourite") (@auxiliaries | [form=VBD] | "who" | $)
              | ("each" | "every") s:[form=NNS] & ![form=NN|VBZ] & /.+s/ & [case=lower] (@auxiliaries | @prepositions | "that" | $)
              | ("many" | "several" | "a few" | "these" | "those") p:("thing" | "year" | "day" | "problem" | "reason" | "student" | "country" | "question" | "way" | "idea" | "kind" | "person") (@auxiliaries | @prepositions | "that" | "who" | "ago" | pause | $)
      replace p with p as NNS
      replace s with s as NN
    examples:
      One of my friend has many problem.: One of my friends has many problems.

  - id: learner-phrases
    about: Corrects set phrases, plurals and past forms that learners of English get wrong.
    phenomenon: grammar
    rewrite: |
      match   phrase:@learner_phrases | plural:@no_such_plural | past:@irregular
      unless  phrase is ("i have" _) and phrase precedes [form=NN|NNS|VBG] & !(@prepositions | "when" | "regarding" | "i")
           or phrase is ("people" _ | "everyone" _ | "everybody" _) and not phrase follows (opens_clause | "some" | "many" | "most" | "young" | "these")
      # "thanks you are the best"
      unless  phrase is "thanks you" and not phrase precedes ($ | pause | "so" | "very" | "all" $)
      unless  plural is ("researches" | "progresses" | "stuffs" | "evidences" | "mans" | "foots" | "advices") and not plural follows ("some" | "many" | "any" | "these" | "those" | "other" | "of" | "your" | "few" | "more")
           or (plural is ("peoples" | "childs" | "childrens" | "womans" | "mans") and not plural precedes ($ | pause | @auxiliaries | @prepositions | "who"))
           or (plural is "peoples" and not informal(plural))
      replace phrase with @learner_phrases[phrase]
      replace plural with @no_such_plural[plural]
      replace past with @irregular[past]
    examples:
      I am agree, it depends of the informations.: I agree, it depends on the information.
    keeps: [The number of people is small., She researches bees., Thanks you are the best.]

  - id: learner-patterns
    about: Drops the "to" after a modal, adds the one after "want", and writes "for" before a span of time.
    phenomenon: grammar
    rewrite: |
      match   @subject_pronouns ("can" | "could" | "must" | "should" | "might") "not"? to:"to" [form=VB]
              | since:"since" ([kind=number] | "two" | "three" | "four" | "five" | "a few" | "many" | "several") ("days" | "weeks" | "months" | "years" | "hours") ($ | pause | "and" | "but" | "now")
              | ("want" | "wants" | "wanted" | "decided") lost:("go" | "know" | "be" | "make" | "buy" | "learn" | "create" | "get" | "see" | "ask") (object_start | "to" | "if" | "how")
      # "I did what I could to help"
      where   not to follows ("what" | "all" | "everything" | "anything" | "whatever" | "best" | "as" | "that" | "way" | "where" | "when" | "if" | [form=NN]) _ _ "not"?
      where   not lost follows ("what" | "whatever" | "you" | "where" | "if") _ _?
      delete  to
      replace since with "for"
      insert  "to" before lost
    examples:
      I can to play it.: I can play it.
      I have had it since 2 years.: I have had it for 2 years.
      I want know how it works.: I want to know how it works.
    keeps: [I did what I could to help., If you want go to bed.]

  - id: verb-after-auxiliary
    about: Puts a verb in its base form after "do" or a modal.
    phenomenon: grammar
    rewrite: |
      define inflected = [form=VBZ|VBD] & ![form=VB] & !(@auxiliaries | @addressees) & [case=lower] | "has"
      match   ("did" | "does" | "do") ("not" | @subject_pronouns & !"it" | "not" @subject_pronouns) @adverbs? v:inflected
              | ("did" | "does") "it" v:inflected
              | (modal | "let" @object_pronouns) "not"? @adverbs? u:inflected
      # "What I did it took an hour", "the will states"
      unless  v follows (@subject_pronouns | "to") @adverbs? _ @subject_pronouns or v follows @subject_pronouns @adverbs? ("do" | "does" | "did") "it"
           or u follows (@determiners & !("this" | "that" | "these" | "those" | "some" | "all") | @possessives | "free" | "trash" | "of" | "as" _ | "if" _ | "what" _) modal
           or u follows (^ | pause | @question_words | @linkers) modal
           or u is [form=NNS|VBN] and u follows "let" _
           or u is ("supposed" | "based" | "means" | "thanks")
           or (u is [form=VBN] and (u precedes (@prepositions | $) or not u follows @subject_pronouns modal "not"?))
      replace v with v as VB
      replace u with u as VB
    examples:
      Where did you changed it?: Where did you change it?
      It doesn't works.: It doesn't work.
      We can uses it.: We can use it.
    keeps: [The will states that., When I did it took an hour., It can used for that.]

  - id: agreement
    about: Makes a verb agree with the pronoun before it, and "there is" with a plural.
    phenomenon: grammar
    rewrite: |
      define regular = "work" | "seem" | "need" | "want" | "make" | "look" | "take" | "say" | "give" | "get" | "mean" | "depend" | "keep" | "go" | "know" | "think" | "happen" | "use" | "show" | "come" | "help" | "like" | "feel" | "become" | "crash" | "fail"
      match   opens_clause ("he" | "she" | "it") @adverbs? (s:("do" | "have") | v:regular)
              | opens_clause ("you" | "we" | "they") @adverbs? (p:@other_persons | u:[form=VBZ] & /.+s/ & !("was" | @addressees) & [case=lower] (object_start | "to" | "that"))
              | opens_clause "i" @adverbs? p:("has" | "does")
              | opens_clause ("we" | "they" | "you") e:"was"
              | "there" e:("is" | "was") ("many" | "several" | "two" | "three" | "a few" | "some" | "so many" | "lots of" | "a lot of") [form=JJ]? [form=NNS] & ![form=NN]
      # A subjunctive, or the end of a longer subject.
      unless  sentence contains ("that" ("he" | "she" | "it") and_more:_) and sentence contains /(suggest|recommend|demand|insist|request|requir|propos|important|essential|ask).*/
      unless  sentence contains ("and" | "or" | ",") ("he" | "she" | "it" | "i" | "you") (s | v | p | u | e) and sentence contains (^ _{1,3} ("and" | "or") @subject_pronouns | "let" | "make" | "does" | "did")
      unless  s is "do" and not s precedes "not"
      replace s with @third_person[s]
      replace v with v as VBZ
      replace p with @other_persons[p]
      replace u with u as VBP
      replace e with @plural_verbs[e]
    examples:
      I think it don't matter.: I think it doesn't matter.
      She want more.: She wants more.
      There is many options.: There are many options.
    keeps:
      - I suggest that he take a break.
      - Tom and she have left.
      - If you want it, then it do that.

  - id: a-an
    about: Chooses "a" or "an" by the next word.
    phenomenon: grammar
    rewrite: |
      match   w:"a" /(?!able$|eu|one|once|uni|una|u[bfklrstv][aeiou])[aeiou][a-z]{2,}|hours?|honest/ & [known=yes] & !(@auxiliaries | @prepositions | "and" | "are" | "also" | "instead" | "itself" | "equals" | "after" | "again" | "always" | "only")
              | w:"an" /(?!h)[b-df-hj-np-tv-z][a-z]*[aeiou][a-z]+/ & [known=yes] & [form=NN|JJ] & /.{4,}/ & !@small_words
      unless  w is [text=A] and not w follows ^ or w follows ("plan" | "type" | "letter" | "point" | "option" | "vitamin" | "variable" | "class")
      # "an" typed for "and"
      unless  w is "an" and w follows [kind=word] & !(@prepositions | @auxiliaries | [form=VB|VBD|VBZ|VBG] & ![form=JJ|NN] | "need" | "want" | "as" | "'s" | "not" | "just" | "such" | "also" | "only")
      replace w with @articles[w]
    examples:
      It is a error in an simple case.: It is an error in a simple case.
    keeps: [Plan a ended badly., It is slow an buggy.]

  - id: participle-after-have
    about: Puts a verb in its participle form after "have".
    phenomenon: grammar
    rewrite: |
      match   (@subject_pronouns | modal) "have" "not"? @adverbs? v:("went" | "took" | "saw" | "did" | "ran" | "came" | "wrote" | "gave" | "began" | "broke" | "chose" | "ate" | "drank" | "spoke" | "drove" | "knew" | "forgot" | "fell" | "threw" | "wore" | "grew" | "became") (object_start | @prepositions | $ | pause | "but" | [form=JJ])
      replace v with v as VBN
    examples:
      You should have went to bed.: You should have gone to bed.

  - id: dropped-auxiliary
    about: Restores the auxiliary that a question has lost.
    phenomenon: grammar
    rewrite: |
      match   ^ (does:("anyone" | "anybody") "else"? ("know" | "have" | "want" | "wanna" | "remember" | "think" | "feel" | "need" | "get" | "notice" | "hate" | "love" | "find" | "see" | "play" | "use" | "experience")
                 | has:("anyone" | "anybody") "else"? "ever"? ("tried" | "seen" | "been" | "had" | "heard" | "noticed" | "used")
                 | be:("anyone" | "anybody") ("else" ([form=VBG] | "in" | "here" [form=VBG]) | "interested" | "down" | "up for" | "able" | "willing") ... "?" $
                 | do:"you" ("want" | "know" | "think" | "have" | "need") & [case=lower] ... "?" $
                 | are:"you" ("ok" | "okay" | "sure" | "there" | "serious" | [form=VBG]) ... "?" $)
              | ^ ("but" | "so")? ("why" | "how" | "what" | "where") do:"you" [form=VB] & !@auxiliaries ... "?" $
              | ^ ("but" | "so")? ("what" | "where" | "how") are:"you" ("doing" | "going" | "up to") (!(@auxiliaries | "'s")){0,3} $
      where   not sentence contains ("," | "right") or does is _ or has is _ or be is _
      where   be is first:_ or does is first:_ or has is first:_ or do is first:_ or are is first:_
      insert  "is" before be
      insert  "does" before does
      insert  "has" before has
      insert  "do" before do
      insert  "are" before are
      replace first with uncapital(first)
    examples:
      Anyone know why?: Does anyone know why?
      You want some?: Do you want some?

  - id: spoken-grammar
    about: Restores the "be" or "have" that speech drops, and spells out "y'all".
    phenomenon: grammar
    rewrite: |
      match   ("he" | "she" | "we" | "they") saw:"seen" !"by" | opens_clause (have:("i" | "we" | "they" | "you") "been" | are:("we" | "they" | "you") @adverbs? "going to" [form=VB] | am:"i" @adverbs? ("going to" [form=VB] | "with" @possessives))
              | all:"y'all" !"'s"
      where   not sentence contains [kind=mention|hashtag|url] and not quoted(sentence)
      where   not (question(have) or question(are))
      where   not saw follows (@auxiliaries | "not" | "'s" | "'d") _
      replace saw with "saw"
      insert  "have" after have
      insert  "are" after are
      insert  "am" after am
      replace all with "you all"
    examples:
      I been there.: I have been there.
      We going to miss y'all.: We are going to miss you all.

  - id: doubled-word
    about: Deletes a small word that was typed twice.
    phenomenon: grammar
    rewrite: |
      match   w:("the" | "a" | "an" | "of" | "and" | "i" | "to" | "for" | "with" | "be" | "my" | "we" | "are" | "if" | "will" | "can") & !/[A-HJ-Z].*/ again:=w & !/[A-HJ-Z].*/ [kind=word]
      # "the folder I go to to check"
      unless  w is ("to" | "for" | "with") and w follows [form=VB|VBD|VBG|VBN] & !("want" | "need" | "have" | "going" | "trying" | "try")
      delete  again
    examples:
      Open the the file.: Open the file.
    keeps: [It is the page I go to to check.]

  - id: dropped-subject
    about: Restores a subject that was left out at the start of a sentence.
    phenomenon: grammar
    rewrite: |
      match   ^ (("hey" | "hi" | "so" | "well" | "yeah" | "anyway") ("guys" | "all" | "everyone")? ",")? (i:(("just" | "also" | "recently" | "finally" | "really" | "still" | "never" | "already" | "kind of" | "accidentally" | "literally" | "honestly")? (@dropped_i | @own_past)) | am:@dropped_i_am | have:@dropped_i_have | it:@dropped_it) next:_
      where   next is [kind=word] or am is (_* ("sure" | "wondering" | "curious" | "here"))
      # Tweets are telegraphic by custom, and the missing subject is often someone else.
      where   not sentence contains [kind=mention|hashtag|url]
      # "Trying to fix it broke it": the opening words may be the subject, or lead to one.
      where   not am contains ([form=VBG] | "tired" | "sick" | "new") or am contains ("wondering" | "hoping" | "just" | "still" | "currently")
           or not after(am) contains ("is" | "was" | "has" | "can" | "will" | "would" | "makes" | "gives" | "seems" | "results" | "causes" | "fails" | "works" | "does" | "did" | "," (@subject_pronouns | @determiners))
      where   not i is (_? @own_past) or (next is (@possessives | @object_pronouns | "a" | "an" | "the" | "this" | "up" | "out") and not after(i) contains ("by" | "," "i") and not technical(i))
      where   not i is (_? ("think" | "know")) or (next is ("i" | "it") (@auxiliaries | "'s")? and next precedes (@auxiliaries | "'s") and not next precedes _ "not"? "your")
      where   not (i is _? "wish" and next is ("me" | "us" | "him" | "her" | "them"))
      where   not have is _+ or next is ([form=VBG] | "a" | "to" | "this" | "in" | "on") and not after(have) contains "done that"
      unless  next is [in=heading|item|cell|link|quotes|continuation] or (question(next) and not am is _)
      # "Hope is all we have", "Had I known", "Thought experiments are fun", "Can't open file"
      unless  i is _+ and (next is ("i" | "of" | "is" | "was" | "has" | "are" | "and" | "or") and not i is (_? ("hope" | "wish" | "thought" | "figured" | "think" | "know" | "realized" | "realised" | "noticed" | "decided" | "forgot") | _ _ "think")
           or next is @subject_pronouns and i is ("had" | "am" | _ "not"))
           or i is (_? ("hope" | "wish" | "thought" | "need" | "love" | "want" | "got" | "had" | "saw" | "felt" | "played" | "finished" | "started" | "came" | "went" | "bought" | "tried"))
              and not next is (object_start | @subject_pronouns | "to" | "that" | "u" | "ur" | "help" | "advice" | "suggestions" | "opinions" | "recommendations" | "how" | "you" | "never" | "into" | "back" | "home" | [form=VBG] | [kind=number] | @befallen)
           or (i is (_? ("went" | "came" | "started" | "finished" | "had" | "got" | "felt" | "passed" | "drove" | "joined" | "spent" | "lost" | "missed" | "heard" | "loved")) and not informal(next) and not next is @befallen)
           or (i is _? ("passed" | "joined" | "spent" | "lost" | "missed" | "heard" | "loved") and not next is (object_start | "about" | [case=title]))
           or (i is (("can" | "could" | "did") "not") and (next is ("work" | "be" | "happen" | "help" | "hurt" | "go" | "seem" | "take" | "make" | "change" | "fix" | "compile" | "build") or sentence contains ([kind=path|identifier|code] | "file" | "directory")))
      where   i contains first:_ or am contains first:_ or it contains first:_ or have contains first:_
      insert  "I've" before have
      insert  "I" before i
      insert  "I'm" before am
      insert  "it" before it
      replace first with uncapital(first)
    examples:
      Just wanted to say thanks.: I just wanted to say thanks.
      Not sure why.: I'm not sure why.
      Been playing all day.: I've been playing all day.
      Looks like a bug.: It looks like a bug.
    keeps: ["Need a hand?", Hope is all we have., Didn't work., Had I known that.]

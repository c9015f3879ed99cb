# Real words in place of others that sound or look alike.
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
  homophones: {there: their, their: "they're", then: than, to: too, whos: whose, loose: lose,
    dose: does, looses: loses, everyday: every day, anymore: any more, "who's": whose, use: used, no: know,
    were: "we're"}
  sound_alikes: {then: than, too: to, to: too, their: there, there: their, no: know, now: know, new: knew,
    witch: which, wether: whether, weather: whether, loose: lose, lose: loss, brake: break, off: of,
    form: from, quite: quiet, quiet: quite, though: thought, thought: though, threw: through, here: hear,
    hear: here, by: buy, affect: effect, effect: affect, accept: except, except: accept, advise: advice,
    hole: whole, peace: piece, weak: week, wright: right, wear: where, meat: meet, passed: past,
    aloud: allowed, board: bored, breath: breathe, chose: choose, sense: since, since: sense, your: you,
    thing: think, think: thing, ever: every, every: ever, fell: feel, where: were, were: where, bee: be,
    wood: would, waist: waste, dose: does, collage: college, defiantly: definitely, costumer: customer,
    barley: barely, sole: soul, herd: heard, mite: might, knight: night, bred: bread, sum: some, fore: for}
  possessive_forms: {years: "year's", weeks: "week's", months: "month's", seasons: "season's",
    moms: "mom's", mums: "mum's", dads: "dad's", mothers: "mother's", fathers: "father's",
    wifes: "wife's", husbands: "husband's", boyfriends: "boyfriend's", girlfriends: "girlfriend's",
    persons: "person's", grandmas: "grandma's", grandpas: "grandpa's"}
  one_owner: {sisters: "sister's", brothers: "brother's", friends: "friend's", cousins: "cousin's", sons: "son's",
    daughters: "daughter's", dogs: "dog's", cats: "cat's", roommates: "roommate's", neighbors: "neighbor's",
    bosses: "boss's", aunts: "aunt's", uncles: "uncle's", partners: "partner's", babys: "baby's", exs: "ex's",
    coworkers: "coworker's", teachers: "teacher's", parents: "parents'", grandparents: "grandparents'"}
  things: {games: "game's", phones: "phone's", laptops: "laptop's", skins: "skin's", cars: "car's", songs: "song's",
    shows: "show's", computers: "computer's", lifes: "life's"}
  belongings: [wedding, birthday, funeral, phone, boyfriend, girlfriend, husband, wife, mom, dad, mother, father,
    sister, brother, son, daughter, car, house, room, apartment, computer, laptop, bedroom, basement, couch]

rules:
  - id: confused-words
    about: Corrects words that are confused with one that sounds alike, in phrases that leave no doubt.
    phenomenon: grammar
    rewrite: |
      match   w:@confusions
      unless  mentioned(w)
      unless  (w is (_ "not"? "of") and w precedes ("course" | @determiners | @possessives) and not w is "allot of")
           or (w is (_ "then") and (w precedes ($ | pause | @subject_pronouns (@auxiliaries & !"do" | [form=VB] _))
                 or before(w) contains "if"))
           or (w is "is their" and not w precedes ("a" | "an" | "any" | "anything" | "anyone" | "something" | "some"
                 | "no"))
           or (w is "to bad" and (not (w follows ^ or w precedes $) or w follows (@adjectives | "from" _)))
           or (w is "suppose to" and not w follows (@auxiliaries | "not" | "'s") @subject_pronouns?)
           or (w is ("i though" | "i new" | "he new" | "she new" | "i seen")
               and w follows (@auxiliaries | "not" | "and" | "as" | "than"))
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
      define noun = [form=NN|NNS] & [case=lower] & !([form=VBZ|VBD|VBG] & ![form=NNS] | @auxiliaries | @linkers
          | @prepositions | @determiners | @adverbs | @subordinators | @subject_pronouns | [form=RB] | "today"
          | "tomorrow" | "yesterday" | "tonight" | "lol" | "last" | "man" | "guys" | "dude" | "bro" | "thanks" | "one")
      match   w:@homophones
      where   (w is "dose" and w follows (^ | pause | @question_words | "it" | "he" | "she")
               and w precedes ("anyone" | "anybody" | "it" | "he" | "she" | "this" | "that" | "not"))
           or (w is "no" and w follows ("anyone" | "anybody") and w precedes ("if" | @question_words))
           or (w is "there" and (w follows ("with" | "of" | "for" | "about" | "lost" | "lose" | "change" | "use" | "all"
                   | "do") and w precedes noun & !@adjectives and not w follows @auxiliaries "all"
                                  or w follows ("to" | "in" | "on" | "at" | "and" | "from")
                                    and w precedes ("house" | "room" | "kids" | "parents" | "life" | "lives" | "own"
                                      | "phone" | "website" | "job" | "mom" | "friends" | "car" | "way")
                                    ($ | pause | @prepositions | "and")))
           or (w is "their" and w precedes ("not" | "a" | "an" | "the" | "gonna" | "going to" | "so" [form=JJ]
                 | "all" [form=JJ|VBG] & ![form=NN]))
           or (w is "then" and w follows [form=JJR] & /.+er/ & !("later" | "after" | "earlier" | [form=NN|VB])
               and w precedes ("me" | "him" | "them" | "us" | "mine" | "that" $ | "ever" | "before" | "usual"
                 | "expected" | "a" _ $ | "any" | "most" | "others"))
           or (w is "then" and w follows ("more" | "less" | "better" | "worse" | "faster" | "bigger" | "older"
                 | "younger" | "higher" | "lower" | "sooner" | "harder" | "easier" | "longer")
               and w precedes ([kind=number] | "i" ("thought" | "expected" | "do" $ | "am" $ | "was" $)))
           or (w is "no" and w follows (^ | pause | "but" | "and" | "as") ("i" | "you" | "we") ("do" "not")?
               and w precedes ($ | pause | @subject_pronouns))
           or (w is "to" and w follows (@auxiliaries & !("have" | "has" | "had" | "do" | "does" | "did") | "'s")
               ("not" | "just" | "way" | "a bit")? and w precedes ([form=JJ] & ![form=VB|NN|NNS] & /[a-z]{4,}/)
               ($ | pause | "to" | "for" | "and" | "but" | "right now"))
           or (w is "everyday" and w precedes ($ | pause | @prepositions | @subject_pronouns | "and" | "but" | "since")
               and not w follows (@determiners | @possessives & !"her" | @prepositions))
           or (w is "anymore" and w precedes ("information" | "questions" | "help" | "details" | "money" | "ideas"
                 | "advice" | "problems" | "issues"))
           or (w is "who's" and w precedes ("turn" | "fault" | "name" | "idea" | "job" | "side") (@auxiliaries | "it"))
           or (w is "loose" and w follows ("trying" | "want" | "need" | "going" | "start" | "about") "to"
               and w precedes [kind=number])
           or (w is "then" and w follows "rather" _{1,4} and w precedes [form=VB] & !@subject_pronouns
               and not w follows (pause | "and"))
           or (w is "use" and w follows ^? (@possessives _ | "he" | "she" | "it" | "there")
               and w precedes "to" [form=VB] and not w follows ("not" | @possessives | "did" _ _?))
           or (w is "to" and ((w follows ("is" | "are" | "am" | "was" | "'s" | "way" | "far" | "bit" | "not")
                   and w precedes ("much" | "many" | "late" | "early" | "big" | "small" | "hard" | "easy" | "expensive"
                     | "high" | "young" | "old" | "hot" | "cold" | "long" | "good" | "bad" | "tired" | "scared" | "lazy"
                     | "busy") ($ | pause | "to" | "for" | "and" | "but" | "now"))
                              or (w precedes "much" (noun | $)
                                  and not w follows ("up" | "due" | "lead" | "leads" | "led" | "amount" | "amounts"
                                    | "access") and not w precedes "much" [form=JJR])
                              or (w follows ("love" | "miss") "you" and w precedes $)))
           or (w is "whos" and w follows [form=NN|NNS] and w
               precedes ([form=NN|NNS] & ![form=VBG] & !@prepositions | "first"))
           or (w is ("loose" | "looses") and w follows (modal | "whoever" | "he" | "she" | "we" | "they" | "gonna"
                 | "never" | "do" "not"))
           or (w is "use" and w follows ("am" | "is" | "are" | "was" | "were" | "get" | "got" | "getting" | "be") "not"?
               and w precedes "to" and w follows (@subject_pronouns | "that" | "get" | "got" | "getting" | "be") _{0,2})
           or (w is "no" and w follows (("i" | "you" | "we") | "do" "not" @adverbs?)
               and w precedes ("what" | "how" | "why" | "that" | "if" | "where"))
           or (w is "were" and w follows (^ | "think" | "guess" | "hope")
               and w precedes ("going to" | "gonna" | "not" [form=VBG] | "all" [form=VBG]) and not question(w))
      replace w with @homophones[w]
    examples:
      They lost there keys and it is way to late.: They lost their keys and it is way too late.

  - id: there
    about: Corrects a "their" that owns nothing, and a "there" that stands for "they're".
    phenomenon: grammar
    rewrite: |
      match   [kind=word] place:"their" (/[.!?,]+/ | $ | "when" | "because" | "but" | "if" | "with" | "for" | "at"
               | "and" (@subject_pronouns | [form=VBD]))
              | place:"their" ("is" | "are" | "was" | "were" | "'s" | ("has" | "have") "been" | @auxiliaries "be")
              | ("is" | "are" | "was" | "were") place:"their"
                ("a" | "an" | "any" | "anything" | "anyone" | "anyway" | "something" | "some" | "no")
              | opens_clause people:"there" ("so" (@adjectives | [form=JJ] & !("many" | "much" | "few" | "little"))
                  | ("not" | "all" | "just" | "always" | "still") [form=VBG] & !"being" | "gonna" !"be"
                  | "going to" [form=VB] & !"be")
      where   not mentioned(place) and not place follows (@possessives ("or" | "and" | ",")? | "like" | "use" | "using")
          and not place precedes "," @possessives
      replace place with "there"
      replace people with "they're"
    examples:
      I walked in their with my cup.: I walked in there with my cup.
      I think there so rude.: I think they're so rude.
    keeps: ['Write his, her or their.', I think there so many of them.]

  - id: sound-alikes
    about: Corrects a word that sounds or looks like another, if both neighbours call for the other.
    phenomenon: spelling
    rewrite: |
      define neighbour = [kind=word, known=yes] & [space=before]
      match   [kind=word, known=yes] w:@sound_alikes & [case=lower] neighbour
      where   not w is "to" or w precedes ([form=JJ|RB] | "much" | "many" | "few") & ![form=VB]
      # "a header off the corner", "too easily", "what I did then is"
      unless  (w is "off" and not w follows ("rid" | "sort" | "kind" | "lot" | "lots" | "instead" | "because" | "some"
                 | "most" | "part" | "none" | "out")) or (w is "too"
               and w precedes ([form=JJ|RB] | /.+ly/ | @subject_pronouns | @auxiliaries & !("be" | "do" | "have")))
           or (w is "too" and not w precedes [form=VB])
           or (w is "then" and (before(w) contains "if"
                 or not w follows ([form=JJR|RBR] | "more" | "less" | "rather" | "other")))
           or (w is ("no" | "now") and not w follows (@subject_pronouns | "not" | "to" | @adverbs | "anyone" | "me"))
           or (w is "form" and w follows (@determiners | @possessives | "to" | [form=JJ] & ![form=RB]))
           or (w is "your" and w precedes @determiners)
      where   informal(w) and not technical(w) and not quoted(w)
      replace w with fitting(@sound_alikes[w])
    examples:
      I need to know how too drive.: I need to know how to drive.
      I got it form the shop.: I got it from the shop.
    keeps: [I work off the grid., I want to form the habit.]

  - id: lost-possessive
    about: Restores the apostrophe where a plural cannot be meant.
    phenomenon: spelling
    rewrite: |
      match   ("this" | "last" | "next") w:("years" | "weeks" | "months" | "seasons")
             [form=NN|NNS|JJ] & !(@auxiliaries | @prepositions | @subject_pronouns | @linkers | "ago" | "later")
              | ("my" | "his" | "her") w:@possessive_forms & !("years" | "weeks" | "months" | "seasons" | "persons")
                ([form=NN|NNS|JJ|VBG] | "a" | "not" | "been") & !(@auxiliaries | @prepositions | @linkers)
              | ("a" | "one" | "1" | "another" | "this" | "that") w:"persons" [form=NN|NNS]
              | ("my" | "his" | "her") ("best" | "little" | "older" | "younger")? o:@one_owner @belongings
                ($ | pause | @prepositions | @auxiliaries | @linkers | @subordinators | "today" | "yesterday" | "last"
                  | "next")
              | ("my" | "our") o:("dogs" | "cats" | "babys" | "roommates" | "sons" | "daughters") "been"
              | "my" thing:@things ("been" | "still" [form=VBG]
                  | ("fan" | "screen" | "battery" | "camera") ("is" | "was" | "keeps" | "has"))
              | "this" thing:@things ("so" | "amazing" | "awesome" | "great" | "not" | "really")
                (@adjectives | $ | pause)
      where   not w follows "the" _ and not o follows ("gave" | "give" | "call" | "drive" | "drove") _
      replace o with @one_owner[o]
      replace thing with @things[thing]
      replace w with @possessive_forms[w]
    examples:
      This years game is at my moms house.: This year's game is at my mom's house.

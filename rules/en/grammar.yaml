version: 1
language: en

lists:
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
  third_person: {do: does, have: has, are: is, were: was}
  other_persons: {does: do, has: have, is: are}
  plural_verbs: {is: are, was: were}
  articles: {a: an, an: a}

define: |
  define opens_clause = ^ | pause | "(" | @linkers | @subordinators | "that" | "think" | "sure" | "why" | "maybe"
    | "hope" | "guess"
  define modal = "can" | "could" | "will" | "would" | "should" | "must" | "might"

rules:
  - id: noun-number
    about: Gives a noun the number that "one of" or "each" demands.
    phenomenon: grammar
    rewrite: |
      match   "one of" (@possessives | "these" | "those")
             p:("friend" | "classmate" | "colleague" | "coworker" | "teacher" | "student" | "problem" | "question"
               | "reason" | "favorite" | "favourite") (@auxiliaries | [form=VBD] | "who" | $)
              | ("each" | "every") s:[form=NNS] & ![form=NN|VBZ] & /.+s/ & [case=lower]
                (@auxiliaries | @prepositions | "that" | $)
              | ("many" | "several" | "a few" | "these" | "those")
                p:("thing" | "year" | "day" | "problem" | "reason" | "student" | "country" | "question" | "way" | "idea"
                  | "kind" | "person") (@auxiliaries | @prepositions | "that" | "who" | "ago" | pause | $)
      replace p with p as NNS
      replace s with s as NN
    examples:
      One of my friend has many problem.: One of my friends has many problems.

  - id: learner-phrases
    about: Corrects set phrases, plurals and past forms that learners of English get wrong.
    phenomenon: grammar
    rewrite: |
      match   phrase:@learner_phrases | plural:@no_such_plural | past:@irregular
      unless  phrase is ("i have" _) and phrase precedes [form=NN|NNS|VBG]
             & !(@prepositions | "when" | "regarding" | "i")
           or phrase is ("people" _ | "everyone" _ | "everybody" _)
          and not phrase follows (opens_clause | "some" | "many" | "most" | "young" | "these")
      # "thanks you are the best"
      unless  phrase is "thanks you" and not phrase precedes ($ | pause | "so" | "very" | "all" $)
      unless  plural is ("researches" | "progresses" | "stuffs" | "evidences" | "mans" | "foots" | "advices")
          and not plural follows ("some" | "many" | "any" | "these" | "those" | "other" | "of" | "your" | "few"
               | "more")
           or (plural is ("peoples" | "childs" | "childrens" | "womans" | "mans")
               and not plural precedes ($ | pause | @auxiliaries | @prepositions | "who"))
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
              | since:"since" ([kind=number] | "two" | "three" | "four" | "five" | "a few" | "many" | "several")
                ("days" | "weeks" | "months" | "years" | "hours") ($ | pause | "and" | "but" | "now")
              | ("want" | "wants" | "wanted" | "decided")
                lost:("go" | "know" | "be" | "make" | "buy" | "learn" | "create" | "get" | "see" | "ask")
                (object_start | "to" | "if" | "how")
      # "I did what I could to help"
      where   not to follows ("what" | "all" | "everything" | "anything" | "whatever" | "best" | "as" | "that" | "way"
               | "where" | "when" | "if" | [form=NN]) _ _ "not"?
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
      match   ("did" | "does" | "do") ("not" | @subject_pronouns & !"it" | "not" @subject_pronouns) @adverbs?
             v:inflected
              | ("did" | "does") "it" v:inflected
              | (modal | "let" @object_pronouns) "not"? @adverbs? u:inflected
      # "What I did it took an hour", "the will states"
      unless  v follows (@subject_pronouns | "to") @adverbs? _ @subject_pronouns
           or v follows @subject_pronouns @adverbs? ("do" | "does" | "did") "it"
           or u follows (@determiners & !("this" | "that" | "these" | "those" | "some" | "all") | @possessives | "free"
               | "trash" | "of" | "as" _ | "if" _ | "what" _) modal
           or u follows (^ | pause | @question_words | @linkers) modal
           or u is [form=NNS|VBN] and u follows "let" _
           or v is "got"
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
      define regular = "work" | "seem" | "need" | "want" | "make" | "look" | "take" | "say" | "give" | "get" | "mean"
        | "depend" | "keep" | "go" | "know" | "think" | "happen" | "use" | "show" | "come" | "help" | "like" | "feel"
        | "become" | "crash" | "fail"
      match   opens_clause ("he" | "she" | "it") @adverbs? (s:("do" | "have") | v:regular)
              | opens_clause ("you" | "we" | "they") @adverbs?
                (p:@other_persons | u:[form=VBZ] & /.+s/ & !("was" | @addressees) & [case=lower]
                  (object_start | "to" | "that"))
              | opens_clause "i" @adverbs? p:("has" | "does")
              | opens_clause ("we" | "they" | "you") e:"was"
              | "there" e:("is" | "was") ("many" | "several" | "two" | "three" | "a few" | "some" | "so many"
                  | "lots of" | "a lot of") [form=JJ]? [form=NNS] & ![form=NN]
      # A subjunctive, or the end of a longer subject.
      unless  sentence contains ("that" ("he" | "she" | "it") and_more:_)
          and sentence contains /(suggest|recommend|demand|insist|request|requir|propos|important|essential|ask).*/
      unless  sentence contains ("and" | "or" | ",") ("he" | "she" | "it" | "i" | "you") (s | v | p | u | e)
          and sentence contains (^ _{1,3} ("and" | "or") @subject_pronouns | "let" | "make" | "does" | "did")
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
      match   w:"a" /(?!able$|eu|one|once|uni|una|u[bfklrstv][aeiou])[aeiou][a-z]{2,}|hours?|honest/ & [known=yes]
             & !(@auxiliaries | @prepositions | "and" | "are" | "also" | "instead" | "itself" | "equals" | "after"
               | "again" | "always" | "only")
              | w:"an" /(?!h)[b-df-hj-np-tv-z][a-z]*[aeiou][a-z]+/ & [known=yes] & [form=NN|JJ] & /.{4,}/
                & !@small_words
      unless  w is [text=A] and not w follows ^ or w follows ("plan" | "type" | "letter" | "point" | "option"
               | "vitamin" | "variable" | "class")
      # "an" typed for "and"
      unless  w is "an" and w follows [kind=word] & !(@prepositions | @auxiliaries
               | [form=VB|VBD|VBZ|VBG] & ![form=JJ|NN] | "need" | "want" | "as" | "'s" | "not" | "just" | "such"
               | "also" | "only")
      replace w with @articles[w]
    examples:
      It is a error in an simple case.: It is an error in a simple case.
    keeps: [Plan a ended badly., It is slow an buggy.]

  - id: participle-after-have
    about: Puts a verb in its participle form after "have".
    phenomenon: grammar
    rewrite: |
      match   (@subject_pronouns | modal) "have" "not"? @adverbs?
             v:("went" | "took" | "saw" | "did" | "ran" | "came" | "wrote" | "gave" | "began" | "broke" | "chose"
               | "ate" | "drank" | "spoke" | "drove" | "knew" | "forgot" | "fell" | "threw" | "wore" | "grew"
               | "became") (object_start | @prepositions | $ | pause | "but" | [form=JJ])
      replace v with v as VBN
    examples:
      You should have went to bed.: You should have gone to bed.

  - id: dropped-auxiliary
    about: Restores the auxiliary that a question has lost.
    phenomenon: grammar
    rewrite: |
      match   ^ (does:("anyone" | "anybody") "else"? ("know" | "have" | "want" | "wanna" | "remember" | "think" | "feel"
                 | "need" | "get" | "notice" | "hate" | "love" | "find" | "see" | "play" | "use" | "experience")
                 | has:("anyone" | "anybody") "else"? "ever"?
                   ("tried" | "seen" | "been" | "had" | "heard" | "noticed" | "used")
                 | be:("anyone" | "anybody") ("else" ([form=VBG] | "in" | "here" [form=VBG]) | "interested" | "down"
                     | "up for" | "able" | "willing") ... "?" $
                 | do:"you" ("want" | "know" | "think" | "have" | "need") & [case=lower] ... "?" $
                 | are:"you" ("ok" | "okay" | "sure" | "there" | "serious" | [form=VBG]) ... "?" $)
              | ^ ("but" | "so")? ("why" | "how" | "what" | "where") do:"you" [form=VB] & !@auxiliaries ... "?" $
              | ^ ("but" | "so")? ("what" | "where" | "how") are:"you" ("doing" | "going" | "up to")
                (!(@auxiliaries | "'s")){0,3} $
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
      match   ("he" | "she" | "we" | "they") saw:"seen" !"by"
              | opens_clause (have:("i" | "we" | "they" | "you") "been"
               | are:("we" | "they" | "you") @adverbs? "going to" [form=VB]
               | am:"i" @adverbs? ("going to" [form=VB] | "with" @possessives))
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
      match   w:("the" | "a" | "an" | "of" | "and" | "i" | "to" | "for" | "with" | "be" | "my" | "we" | "are" | "if"
               | "will" | "can") & !/[A-HJ-Z].*/ again:=w & !/[A-HJ-Z].*/ [kind=word]
      # "the folder I go to to check"
      unless  w is ("to" | "for" | "with") and w follows [form=VB|VBD|VBG|VBN]
             & !("want" | "need" | "have" | "going" | "trying" | "try")
      delete  again
    examples:
      Open the the file.: Open the file.
    keeps: [It is the page I go to to check.]

# Commas and boundaries within a sentence.
version: 1
language: en

settings:
  # The least number of words before a missing boundary that makes it a full stop.
  long_run: 14

lists:
  clause_enders: [anymore, again, yet, too, either, anyway, already, ago, now, today,
    yesterday, tonight, tomorrow, here, there, lately, recently, sometimes, lol, lmao, haha, please]
  # "tell me I won": a clause may follow the object.
  tellers: [tell, tells, told, telling, show, shows, showed, remind, reminds, reminded, convince, convinced,
    promise, promised, assure, assured, warn, warned, inform, informed, informs, bet, taught, text, texted,
    ask, asked, asking, hit, bothers, trust, believe]
  clause_takers: [reason, time, times, way, fact, thing, day, place, moment, chance, idea, feeling, sign, case,
    problem, point, possible, likely, clear, obvious, afraid, worried, mad, angry, upset, annoyed, surprised, proud,
    scared, happy, sad, aware, certain, good,
    like, well, right, even, much, many, more, little, say, saying, thinking, understand, wonder, assume, find,
    notice, remember, forget, hear, read, swear, admit, suppose, doubt, imagine, pretend, figure, agree,
    decide, prove, claim, cause, plus, except, out, up, maybe, yes, no, not, big, special, great]
  # These cannot be anything else, so any word may come next.
  sure_openers: [for example, for instance, first of all, in conclusion, on the other hand, moreover,
    furthermore, nevertheless, in my opinion, in fact, in other words, on the contrary, to sum up,
    firstly, secondly, thirdly, lastly, nowadays, consequently, in my experience, to be honest]
  afterthoughts: [shaking my head, I swear to God, not going to lie, in my opinion, lol, lmao, lmaoo, lmaooo, lmfao,
    haha, hahaha, hehe, oh my God, for fuck's sake, to be honest, by the way, just kidding]

rules:
  - id: run-on
    about: Marks where one sentence runs into the next, with a full stop in a long run and else a comma.
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      # With its own object or predicate, it is no relative clause.
      define whole_clause = "it" ("just" | "only" | "still"
          | ("was" | "is") ("so" | "really" | "amazing" | "awesome" | "great" | "awful" | "horrible"))
        | ("i" | "he" | "she" | "we" | "they") @adverbs?
             ("tried" | "love" | "loves" | "hate" | "hates" | "need" | "needs" | "miss" | "lost")
             ("everything" | "him" | "her" | "them" | "it" | "this" | "help" | @possessives)
      define new_clause = "i" (@auxiliaries | "'d" | @adverbs | "think" | "feel" | "know" | "hope" | "guess" | "mean"
          | "love" | "hate" | "need" | "want")
        | ("it" | "that" | "there" | "he" | "she") "'s" | ("he" | "she" | "we" | "they") (@auxiliaries | @adverbs)
        | "this is"
        | "it" (@auxiliaries "not" | "got" | "keeps" | "says") | "trust me" | "wish me"
        | ("does" | "can" | "has") ("anyone" | "anybody" | "someone")
        | ("what" | "how") ("do" | "should" | "can") ("i" | "you") | "what" "'s" @possessives
        | "is there" ("a" | "any" | "anything")
        | "any" ("help" | "advice" | "ideas" | "tips" | "suggestions") ("would" | "is" | "will" | $) | "please help"
        | "let me know" | late_question | whole_clause | "why" @auxiliaries | "you" "will" | "sorry" ("for" | "if")
        | "thanks" ($ | "in advance") | "thank you" $
      # No relative clause hangs on what these begin.
      define sure_clause = ("it" | "there") "'s" | "this is" | @auxiliaries | "what" | "how" | "any" | "please" | "let"
        | "thanks" | "thank" | whole_clause
        | ("he" | "she") "'s" ([kind=number] | "so" | "a" | "not")
        | "it" (@auxiliaries "not" | "got" | "keeps" | "says") | "trust me" | "wish me"
        | "i" ("do" "not" ("know" @question_words | "even" | "care" | "think")
               | "am" ("so" | "not sure" | "just" | "about to"
                 | "really"? @adjectives & !("good" | "bad" | "new" | "close" | "done" | "happy" | "sick")
                 | [kind=number]) | "mean" | "feel like" | "just want to")
      match   x:[kind=word] next:new_clause
      where   words(before(x)) >= 2 and chatty(x) and not quoted(x) and not x follows pause _? and not x is "worth"
      where   before(x) contains (@subject_pronouns | "this" | "that" | "there" | @auxiliaries | "'s"
               | ^ (@possessives | "thanks" | "help" | "sorry"))
      where   (x is "worry" and x follows ^ "do" "not")
           or (x is ("work" | "start" | "load" | "help" | "matter")
               and x follows ("do" | "does" | "did" | "will") "not"
               and x precedes (whole_clause | "it" "'s" | "i" @auxiliaries))
           or (x is "old" and x follows ("years" | "months") and x precedes ("he" | "she" | "i")
               and not before(x) contains @subordinators)
           or (x is "please" and x follows "help" "me"? and x precedes "i")
           or (x is "now" and x follows "right" and x precedes (late_question | "i" @auxiliaries)
               and not x follows (@linkers | @subordinators | @question_words | "that" | "think") _)
           or (x is ("everything" | "lot" | "think") and x precedes "should i")
           or (x is ("on" | "off") and x follows "not" "turn" and x precedes "i" @auxiliaries)
           or (x is ("guys" | "everyone") and x follows ("advice" | "help" | "morning" | "thanks") and x precedes "i")
           or (x follows ^ "sorry" ("for" | "about") _{0,3}
               and x is ("english" | "formatting" | "grammar" | "post" | "rant" | "mistakes" | "typos" | "spelling")
               and x precedes "i" @auxiliaries)
           or (x precedes "sorry" and x follows "thanks" ("for" | "in") and not x is (@possessives | @determiners))
           or (x is ("out" | "up" | "off" | "back") and x follows ("it" | "them" | "him" | "me")
               and x precedes ("i" ("am" | "have" | "do" "not" | "can" "not") | ("it" | "he" | "she" | "that") "'s"))
           or (x follows @possessives and x is [kind=word]
               & !(@clause_takers | @reporting | @adjectives | [form=JJ] | "own")
               and x precedes (("it" | "he" | "she" | "they") (@auxiliaries | "'s" | "keeps" | "says")
                 | late_question & !"is" | "is there") and not x follows ^ _ and not x follows "her")
           or (x is @clause_enders and not x follows (@linkers | @subordinators | @question_words | "that" | "even"
                 | "think" | "know" | "like" | "right" | "maybe")
               and not (x is ("now" | "today" | "yesterday" | "tonight" | "here" | "there" | "sometimes" | "again")
                 and x follows (@auxiliaries | "'s") and not x follows @subject_pronouns _))
           or (x is ("me" | "him" | "them" | "us" | "it" | "myself")
               and not x follows (@tellers | "to" | "for" | "on" | "like" | "about" | "'s" | "is" | "was"))
           or (x precedes (("what" | "how") ("do" | "should" | "can") "i" | ("where" | "how") "did" "you"
                 | "why" ("would" | "do" | "did" | "is") ("they" | "you" | "he" | "she" | "it") | "any" _ $
                 | "does anyone") and not x is (@linkers | @subordinators | @reporting | @tellers | @auxiliaries
                 | "like" | "for" | "to" | "of" | "with" | "about" | "have" | "got" | "without" | "appreciate" | "need"
                 | "not" | "give" | "get" | "me" | "you" | "'s") and words(before(x)) >= 3)
           or (x is @adjectives & !@clause_takers and x
               follows ("so" | "too" | "really" | "very" | "am" | "are" | "is" | "'s" | "was")
               and x precedes ("i" ("am" | "love" | "hate" | "do" "not" | "just") | "what" "'s")
               and not x is ("sure" | "ok" | "okay" | "lucky" | "funny" | "weird" | "crazy" | "mad" | "true" | "fine"
                 | "cool" | "nice" | "normal" | "fair"))
           or (x follows "to be" and x is "honest") or x follows "get me" and x is "wrong"
           or x is "thanks" and x follows (^ | pause) and x precedes "i"
           or (x precedes sure_clause and x is [form=NN|NNS|JJ] & [case=lower]
               & !(@reporting | @clause_takers | @linkers | @prepositions | @subordinators | @auxiliaries | @determiners
                 | @question_words | @possessives | @subject_pronouns | @adverbs | @tellers | [form=VBG|VBD])
               and (not x is [form=VB|VBZ] or x follows (@determiners & !"that" | @possessives) _?))
      where   (words(before(x)) >= long_run and words(after(x)) >= 6
               and not before(x) contains (@subordinators | pause | "(") and not asks(x) and next contains first:_)
           or x is short:_
      split   before first
      insert  "," after short
    examples:
      I can't stop playing it I love this game.: I can't stop playing it, I love this game.
      I drove all the way to the other side of town to get it again they were closed for the whole week.: I drove all the way to the other side of town to get it again. They were closed for the whole week.
    keeps: [She told me I was late., This is the game I love., I think it's fine.]

  - id: comma-after-opener
    about: Puts a comma between an opening word or phrase and the clause after it.
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      match   ^ ("so" | "but" | "and" | "oh")? x:@openers
             (full_clause | ("that" | "this") ("kind of" | "really" | "just")?
               ("sucks" | "works" | "worked" | "explains" | "makes" | "sounds" | "looks") | "who" [form=VBD|VBZ]
               | ("if" | "when" | "after") @subject_pronouns
               | ("is" | "are" | "do" | "has") ("there" | "anyone" | "you" | "it")
               | @question_words (@auxiliaries | "'s") | ("my" | "the") _ @auxiliaries | "does" noun_start
               | "can" @subject_pronouns | "please" | "thanks" | "let" "'s" | "your" _ @auxiliaries
               | "this" ("is" | "was"))
              | ^ x:("ok" | "okay" | "alright" | "right" | "yeah") "so" full_clause
              | ^ x:@sure_openers [kind=word] & !("though" | "however")
              | ^ x:("however" | "therefore" | "in addition" | "as a result")
                (@determiners | @possessives | @subordinators | "people" | "in" | "there")
      unless  x is ("however" | "sorry" | "thanks" | "damn" | "man" | "well" | "hey")
          and x precedes ("you" | "it" | "that" | "this" | "thanks")
          and not x precedes _ (@auxiliaries | "'s" | "sucks" | "explains")
      # "No one is", "Sure I am", "Plus the size is"
      unless  x is ("no" | "sure" | "plus") and not (informal(x)
               and x precedes (@subject_pronouns | ("that" | "there") "'s"))
           or x is ("well" | "man" | "damn" | "brother" | "sorry" | "thanks" | "hi" | "hey" | "hello")
          and x precedes ([case=title] & !"i" | "no" | "most" | "some" | "people" | "everyone")
           or x precedes ("if" | "when" | "after") and x
             is ("sorry" | "thanks" | "usually" | "normally" | "typically" | "generally" | "specifically")
           or not informal(x) and x precedes full_clause and not x precedes (subject | ("my" | "the") _ @auxiliaries)
      insert  "," after x
    examples:
      Yes it works.: Yes, it works.
      By the way I fixed it.: By the way, I fixed it.
    keeps: [However you look at it., No one is here., Sorry if I was rude.]

  - id: comma-before-clause
    about: Puts a comma between two clauses of an informal sentence.
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      define opening = "if" | "when" | "whenever" | "once" | "since" | "although" | "after" | "every time"
        | "even though" | "as soon as" | "even if" | "no matter" @question_words | "now that" | "as long as" | "while"
        | "before" | "unless"
      match   x:[kind=word|number] (
                "but" | "because" | ("and" | "so") ("now" | "then" | "yet" | "so" | "maybe" | "of course"
                    | "hopefully")? (full_clause | @subordinators @subject_pronouns)
                | "so" (@question_words @auxiliaries | "let" ("me" | "'s") | "please" | "if")
                | ("you" | "he" | "she" | "we" | "they" | "it") (@auxiliaries | @adverbs | [form=VBZ|VBD])
                  | "please" [form=VB]
                | "i" (@auxiliaries | "'d" | @adverbs | [form=VB|VBD]) | ("it" | "that" | "there") "'s" | "then" subject
                  | "my" filler (finite_verb | "used to")
                | @afterthoughts $ | "etc")
      where   informal(x) and not x is (@linkers & !("again" | "now" | "first" | "instead" | "ok" | "okay")
               | @openers & !("ok" | "okay" | "sorry" | "well" | "sure" | "man" | "brother" | "lately" | "recently"))
      where   (x precedes "but" and words(before(x)) >= 2 and (words(before(x)) >= 4 or x precedes "but" subject)
               and not x is ("nothing" | "anything" | "everything" | "all" | "last" | "help" | "choice" | "none")
               and (x precedes "but" (full_clause | @subordinators | @question_words | @auxiliaries | @prepositions
                     | @linkers | @adverbs | @openers | "none" | "nothing" | "not" | "like" | "maybe" | "sometimes"
                     | "whatever")
                    or words(after(x)) >= 5 and not x precedes "but" [form=JJ]
                      and not before(x) contains "not" _{0,3} x))
           or (x precedes "because" (subject | @possessives | @subordinators | @adverbs | "right now")
               and words(before(x)) >= 4 and words(after(x)) >= 3
               and not x is (@auxiliaries | "'s" | "just" | "only" | "not" | "mainly" | "mostly" | "probably" | "maybe"
                 | "simply" | "partly" | "all" | "it" | "this" | "that")
               and not before(x) contains "not" (!(pause | "and" | "but"))* x)
           or (x precedes "and" and words(before(x)) >= 5 and words(after(x)) >= 4
               and before(x) contains @subject_pronouns _ _ and (x is [case=lower] or x is [kind=number])
               and not x follows (@possessives | "and" | "but" | "so" | "when" | "that")
               and not (x is ("me" | "him" | "her" | "you") and x precedes "and" ([case=title] | @possessives))
               and not before(x) contains (("," _{0,3} | (@subordinators | "that" | "between" | "both") (!pause)*) x))
           or (x precedes "so" and words(before(x)) >= 3
               and not x is ("do" | "did" | "think" | "say" | "said" | "just" | "even" | "if" | "or" | "it"
                 | @auxiliaries) and not x precedes _ ("that" | _{1,3} ("can" | "could")))
           or (x precedes @afterthoughts $ and words(before(x)) >= 1
               and not x is (@before_a_word | @auxiliaries | "want" | "need" | "going" | "try" | "trying" | "you" "to")
               and not x precedes "to")
           or (x precedes "etc" and x follows "," _{0,2})
           # "If it fails I cry": the first subject after a full opening clause starts the main one.
           or (not x precedes ("but" | "because" | "and" | "so" | "etc" | @afterthoughts) and words(before(x)) >= 2
               and sentence contains (lead | (pause | "because" | "but" | "and" | "so" | "(") "sometimes"?) c:opening
                 s:(@subject_pronouns | "there" | "that" | "this" | (@possessives | "the") _ | "someone" | "people")
                 and s < x
               and not between(s, x) contains (pause | "(" | ")" | "i" | "he" | "she" | "we" | "they" | "'s" _ _ _ "'s")
                 and not after(x) contains ("," (subject | "then"))
               and (c follows lead or not c follows ("and" | "but") and not c follows pause)
                 and not x follows ("the" | "any" | "every" | "all" | "a") _?
               and not x is (@subordinators | @question_words | @prepositions | @auxiliaries | @reporting | @tellers
                   | @adverbs | "then" | "perhaps" | "maybe" | "thing" | "things" | "way" | "time" | "reason" | "one"
                   | "stuff" | "that" | "as" | "than" | "like" | "something" | "anything" | "everything" | "all")
               and not (x precedes "my" and x is [form=VB|VBD|VBG|VBZ] and not x follows (@determiners | @possessives))
               and not (x is "not" and not x follows "do")
                 and not (x precedes ("it" | "you") [form=VBZ|VBD] & [form=NNS|VBN|NN] and x is [form=VB|VBG]))
      unless  quoted(x)
      insert  "," after x
    examples:
      I tried it but it failed.: I tried it, but it failed.
      If it fails I give up.: If it fails, I give up.
      I lost again lol: I lost again, lol
    keeps: ['I see "I tried it but it failed" there.']

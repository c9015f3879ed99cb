version: 1
language: en

lists:
  # Followed by a comma when a clause comes next.
  openers: [yes, yeah, okay, ok, oh, ah, hey, hi, hello, wow, um, uh, hmm, ugh, oops, haha, lol, well,
    anyway, honestly, basically, actually, unfortunately, fortunately, luckily, sadly, hopefully,
    obviously, seriously, personally, apparently, however, also, besides, otherwise, meanwhile,
    sorry, thanks, damn, dude, bro, man, brother, nah bro, for real, for real though, by the way, to be honest,
    in my opinion, in fact, of course,
    for example, for instance, first of all, in conclusion, on the other hand, as a result,
    in addition, furthermore, moreover, nevertheless, if I remember correctly, oh my God, never mind,
    yep, yup, nope, nah, lmao, alright, all right, ideally, currently, recently, lately, finally,
    eventually, initially, originally, usually, normally, thankfully, frankly, surprisingly, additionally,
    long story short, that said, that being said, either way, at this point, to be fair, not going to lie,
    for your information, for context, for reference, I mean, hm, hmmm, umm, uhh, ahh, ohh, aw, aww, oof, yikes,
    whoa, woah, huh, meh, welp, geez, jeez, gosh, omg, anyhow, sure, no, plus, overall, regardless, typically,
    generally, essentially, technically, interestingly, strangely, oddly, weirdly, ironically, similarly,
    specifically, ultimately, admittedly, realistically, theoretically, suddenly, at first, in general,
    in short, in the end, in the meantime, at the same time, at the moment, to be clear, on a side note,
    second of all, needless to say, for some reason, for the record, that aside, on top of that, oh well,
    oh no, oh man, oh yeah, oh wait, ah yes, seriously though, honestly though, really though,
    for what it is worth, for what it's worth, no offense, no offence, hear me out, nah man, yeah man,
    hi guys, hey guys, hi all, hi everyone, hello everyone, hey everyone, hi there, hey there]
  reporting: [think, thinks, thought, know, knows, knew, say, says, said, mean, means, feel, guess, hope,
    believe, realize, realized, tell, told, me, him, her, them, sure, glad, sorry, wish, seems, see]

define: |
  define subject = "i" | "he" | "she" | "we" | "they" | ("it" | "you" | "there" | "that" | "this")
    (@auxiliaries | "'s" | "'d")
    | ("you" | "it") [form=VBZ|VBD|VB] & !("like" | "off" | "up" | "out" | "back" | "down" | "well" | "right" | "people"
        | "guys")
  define noun_start = @subject_pronouns | @possessives | "there" | "this" | "that" | "the" | "these" | "those"
    | "anyone" | "anybody" | "someone" | "somebody" | "anything" | "everyone" | "any" | "people"
  # A subject with its verb, as far as can be told without a parse.
  define filler = [kind=word|number|identifier|term|code]
    & !(@subject_pronouns | @auxiliaries | @subordinators | @question_words | "that" | "and" | "or" | "but" | "to")
  define finite_verb = @auxiliaries | "'s" | [form=VBD] & ![form=NN|VBN|JJ] | "said" | "got" | "told" | "says" | "seems"
    | "keeps" | "gets" | "wants" | "works" | "started" | "asked"
  define full_clause = subject | (@possessives | "the" | "this" | "that" | "these" | "some" | "most" | "no") filler{1,3}
    finite_verb
    | ("everyone" | "everything" | "nobody" | "nothing" | "no one" | "someone" | "people" | [case=title] & !"i")
      finite_verb
  define lead = ^ ((@linkers | @openers | "like") ","?){0,2}
  define last_word = [kind=word|number|identifier|version|term|code] | ")" | "%"

  define asks(x) =
    sentence contains lead (
      (@auxiliaries & !("do" | "have" | "had" | "may" | "am" | "were")) "not"? noun_start
      | ("do" | "have" | "am" | "were" | "may") "not"? ("i" | "you" | "we" | "they" | "people" | "any of")
      | @question_words ("the" ("hell" | "fuck" | "heck") | "else" | "exactly" | "much" _? | "many" _ | "long"
               | "kind of" _ | "time")? (@auxiliaries | "'s")
      | ("what" | "which") [form=NN|NNS] & !(@subject_pronouns | "a")
             ("should" | "do" | "can" | "would" | "did" | "are") ("i" | "you")
      | ("how" | "what") ("about" | "come") | "what if" | "why not"
        | "any" ("idea" | "ideas" | "thoughts" | "suggestions" | "advice" | "tips" | "recommendations")
        | "who" ("else" | "wants" | "knows" | "thought")
      | "you" ("all" | "guys")? "ever" [form=VB] | ("anyone" | "anybody") ("else" | "know" | "have" | "want" | "here"))
    and not sentence contains lead "any" _ ... ("would" | "is" | "are" | "will") _?
      ("appreciated" | "welcome" | "helpful" | "great")
    and not sentence contains lead (("should" | "had" | "were") _ ... ","
        | ("what" | "how") @auxiliaries _+ ("is" | "was") ("that" | "the" | "a") | "will do"
        | "which" @auxiliaries !(@subject_pronouns | "the" | "better" | "best"))

  # These open a question even with no comma before them.
  define late_question = ("what" | "how" | "where") ("do" | "did" | "should" | "can" | "would") ("i" | "you" | "it")
    | ("does" | "can" | "has") ("anyone" | "anybody" | "someone")
    | "is there" ("a" | "any" | "anything") | "is" ("he" | "she" | "it" | "this" | "that")
      ("going to" | "normal" | "worth" | "possible") | "should i"
    | "any" ("advice" | "ideas" | "tips" | "suggestions" | "thoughts") $
  # "It broke, what should I do"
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

  # No heading, list item or table cell, no label for what comes next, and nothing cut off.
  define ends_prose(x) =
    x is [in=paragraph, in!=lead_in|link|style] and not x precedes [kind=emoji|hashtag] and not x follows /[.!?]+/
    and not (x is [in=brackets] and not x is ")" and not x is [in=last]) and not sentence contains ("=" | ">")
      and sentence contains [kind=word, in!=style]
    and not (x is @prepositions and not x is [in=last])
      and not x is (@determiners & !("this" | "that" | "all" | "some" | "these" | "those" | "both")
        | @possessives & !"her" | "and" | "or" | "but" | "because" | "like" | ("is" | "are") & [in!=last] | "as"
        | "regards" | "cheers" | "sincerely")

rules:
  - id: punctuation-spacing
    about: Removes the space before a punctuation mark, and adds the one after it.
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      match   p:((("," | "." | ";" | /[?!]+/ | ")" | "..." | "…") & [space=before])
               | (("," | "." | "?" | "!") & [space!=after]) | "(" & [space=after]
               | "..." & [space!=after] & [space!=before])
      where   not p is ")" or before(p) contains "("
      where   (p is [space=before] & !"(" and p follows ([kind=word|number] | ")")
               and (p is ([space=after] | "," | "?" | "!" | ")") or p precedes $))
           or (p is [space!=after] and p follows [kind=word] & /.{2,}|[iI]/
               and p precedes [kind=word, known=yes] & /.{2,}|[iIaA]/)
           or (p is "(" and p precedes [kind=word])
      where   not p is ("..." | "…") & [space=before] or (chatty(p) and p follows [kind=word, known=yes])
      unless  quoted(p) or p follows ("a" | "the" | "with" | "use")
      replace p with p
    examples:
      It froze ,then it rebooted.Now it works .: It froze, then it rebooted. Now it works.
    keeps: ['Enter "red,green" there.']

  - id: repeated-punctuation
    about: Reduces a run of marks to one, and a run of dots to three.
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      match   [kind=word|number] (q:/[!?.]*\?[!?.]*/ & /.{2,}/ & !"?!" | e:/!{2,}/ | d:/\.\.|\.{4,}/ | c:("," ","+))
      # "!!1!" is one run.
      where   not e precedes [kind=number] & [space!=before]
      # A parent folder, or a range.
      unless  d is ".." and (d follows ("cd" | "to" | "with") and d is [space=before]
                             or d follows [kind=number] and d precedes /\d.*/ or d follows /./ and d precedes /[^iIu]/)
      replace q with "?"
      replace e with "!"
      replace d with "..."
      replace c with ","
    examples:
      Why??? It works!! Well.....: Why? It works! Well...
    keeps: [Go to .. first., It runs at 10..15 FPS.]

  - id: question-mark
    about: Ends a question with a question mark.
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      match   x:last_word (stop:".")? $
      where   not x precedes [kind=punct] & !stop and not stop precedes [kind=punct]
      where   (stop is "." and sentence contains lead (@question_words @auxiliaries | @auxiliaries & !"do")
               ("i" | "you" | "we" | "anyone" | "there") and not sentence contains ("," | /["”]/))
           or (not x precedes "." and x is end:_)
      where   (stop is "." and words(sentence) <= 12 or not stop is "." and words(sentence) <= 25)
          and words(sentence) >= 2 and asks(x)
           or (not stop is "." and ends_asking(x))
      # A run-on line may go on with a statement.
      unless  not ends_prose(x) or quoted(x) or (sentence
               contains ([kind=word] _ _ pause (subject | "thanks" | "please") | ^ "how" "to") and not ends_asking(x))
      replace stop with "?"
      insert  "?" after end
    examples:
      does anyone know why: does anyone know why?
      It broke, what should I do: It broke, what should I do?
      What should I do.: What should I do?
    keeps: ["# How does it work", What a day]

  - id: full-stop
    about: Ends an informal sentence with a full stop. Headlines, list items and signatures get none.
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      match   x:last_word (comma:",")? $
      where   not x precedes [kind=punct|symbol] & !comma and not comma precedes _ and ends_prose(x)
      where   words(sentence) >= 3 or (words(sentence) == 2 and sentence contains ^ [case=lower])
      where   sentence contains ^ [case=lower, known=yes] or informal(x)
           or (comma is "," and x is [in=last] and words(sentence) >= 4)
           or sentence contains ^ "sorry" ("if" | "for")
           or (sentence contains @auxiliaries & [case=lower]
               and (x is [in!=first] or sentence contains ^
                 (@determiners | @subject_pronouns | "there" | "most" | "people")))
      # A stop could be copied with the name before it, and "))" is a smile.
      where   not x is [kind=identifier] and not (x is ")" and (x follows ")" or not before(x) contains "("))
      # A laugh closes a line as an emoticon does.
      where   not x is @laughs
      unless  asks(x) or ends_asking(x) or (chatty(x) and sentence
               contains [kind=word] & !(@linkers | @reporting | "have" | "for" | "appreciate")
               (("what" | "how") ("do" | "should" | "can") ("i" | "you")
                 | "why" ("would" | "do" | "did") ("they" | "you") | "is there" ("a" | "any")
                 | "any" ("advice" | "ideas" | "tips" | "suggestions") $)) or quoted(x)
           or (words(sentence) > 3 and not sentence contains /[a-z]{4,}/
               and sentence contains [case=title] [case=title] [case=title])
           or (x is ")" and sentence contains ^ "(")
      # A greeting, a signature, or a line that the next one continues.
      unless  (sentence contains ^ ("hi" | "hello" | "hey" | "dear" | "best" | "kind" | "sent from" | "thanks"
                 | "thank you" | "cheers") and words(sentence) <= 4 and not x is [in=first, in=last])
           or (comma is "," and not x is [in=last])
      where   comma is "," or (not x precedes "," and x is end:_)
      replace comma with "."
      insert  "." after end
    examples:
      I tried it twice: I tried it twice.
      that update was great: that update was great.
    keeps:
      - Council approves new budget after long debate
      - "- I tried another cable"
      - "I ran this\n\n    make"
      - does it work
      - "We won #football"
      - we won again lol
      - "It works.\n\nThanks for your help\nSam"

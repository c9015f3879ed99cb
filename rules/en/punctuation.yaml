version: 2
language: en

lists:
  # Followed by a comma when a clause comes next.
  openers: [yes, yeah, okay, ok, oh, ah, hey, hi, hello, wow, um, uh, hmm, ugh, oops, haha, lol, well,
    anyway, honestly, basically, actually, unfortunately, fortunately, luckily, sadly, hopefully,
    obviously, seriously, personally, apparently, also, besides, otherwise, meanwhile,
    sorry, thanks, damn, dude, bro, brother, for real, by the way, to be honest, in my opinion, in fact, of course,
    for example, for instance, first of all, in conclusion, on the other hand, as a result,
    in addition, furthermore, moreover, nevertheless, if I remember correctly, oh my God, never mind,
    yep, yup, nope, nah, lmao, alright, all right, ideally, currently, recently, lately, finally,
    eventually, initially, originally, thankfully, frankly, surprisingly, additionally,
    long story short, that being said, either way, at this point, to be fair, not going to lie,
    for your information, for context, for reference, hm, hmmm, umm, uhh, ahh, ohh, aw, aww, oof, yikes,
    whoa, woah, huh, meh, welp, geez, jeez, gosh, anyhow, overall, interestingly, strangely, at first, in general,
    in short, in the end, in the meantime, at the moment, to be clear, on a side note, second of all,
    for some reason, for the record, oh well, oh no, oh yeah, oh wait, no offense, no offence,
    hi guys, hey guys, hi all, hi everyone, hello everyone, hey everyone, hi there, hey there]

define: |
  define lead = ^ ((@linkers | @openers) ","?){0,2}
  define last_word = [kind=word|number|version|term|code] | ")" | "%"
  define any_ideas = "any" ("idea" | "ideas" | "thoughts" | "suggestions" | "advice" | "tips" | "recommendations")
  # A verb before its subject, or a question word before a verb.
  define asking =
    (@auxiliaries & !("do" | "have" | "had" | "may" | "were")) "not"?
      (@subject_pronouns | "there" | "this" | "that" | "anyone" | "anybody" | "someone")
    | ("do" | "have" | "were" | "may") "not"? ("i" | "you" | "we" | "they")
    | @question_words ("the" ("hell" | "fuck") | "else" | "much" _? | "many" _ | "long" | "kind of" _)? (@auxiliaries | "'s")
    | ("how" | "what") ("about" | "come") | "why not"
    | any_ideas
  # These open a question even with no comma before them.
  define late_question = ("what" | "how") ("do" | "should" | "can") "i" | any_ideas $
  define asks(x) = sentence contains lead asking
  # No heading, list item or table cell, no label for what comes next, and nothing cut off.
  define ends_prose(x) =
    not x precedes [kind=emoji|hashtag|symbol|punct] & !"," and x is [in=paragraph, in!=lead_in|link|style|quotes]
    and not x is (@article_forms | @possessives & !"her" | "and" | "or" | "but" | "because" | "as")
    and not (x is (@prepositions | "is" | "are" | "like") and x is [in!=last])
    and not (x is [in=brackets] & !")" and x is [in!=last]) and not sentence contains ("=" | ">")
    and not (x is ")" and (x follows (")" | /[.!?]+/) or not before(x) contains _ "("))

rules:
  - id: punctuation-spacing
    about: Removes the space before a punctuation mark, and adds the one after it.
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      match   ([kind=word|number] | ")") p:("," | "." | ";" | /[?!]+/) & [space=before]
      where   p is [space=after] or p precedes $ or p is "," and p precedes [kind=word]
      replace p with p

      match   [kind=word] & /.{2,}/ p:("," | "." | "?" | "!" | "...") & [space!=before] & [space!=after]
              [kind=word, known=yes] & /.{2,}|[iIa]/
      replace p with p

      match   [kind=word] p:("..." | "…") & [space=before]
      where   noise >= hasty
      replace p with p

      match   p:"(" & [space=after] [kind=word]
      replace p with p

      match   [kind=word|number] p:")" & [space=before]
      where   before(p) contains "("
      replace p with p
    guards: unless quoted(p) or p follows (@article_forms | "with" | "use")
    examples:
      It froze ,then it rebooted.Now it works .: It froze, then it rebooted. Now it works.
      It broke ( twice ) , I think !: It broke (twice), I think!
      It broke ; it is old.: It broke; it is old.
      i tried ... twice: i tried... twice
    keeps:
      - Enter "red,green" there.
      - Put a ; there.
      - It is a .NET tool.
      - I won ) today.
      - We tried ... twice.
      - It ends in ?x here.

  - id: repeated-punctuation
    about: Reduces a run of marks to one, and a run of dots to three.
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      match   [kind=word|number] p:/[!?.]*\?[!?.]*/ & /.{2,}/ & !"?!"
      replace p with "?"

      match   [kind=word|number] p:/!{2,}/
      unless  p precedes [kind=number] & [space!=before]
      replace p with "!"

      match   [kind=word] & /.{2,}/ p:/\.\.|\.{4,}/
      # A parent folder.
      unless  p is ".." & [space=before] and p follows ("cd" | "to" | "with")
      replace p with "..."

      match   [kind=word|number] p:("," ","+)
      replace p with ","
    examples:
      Why??? It works!! Well.....: Why? It works! Well...
      Yes,, it does.: Yes, it does.
    keeps: [Go to .. first., It runs at 10..15 FPS., It is over 9000!!1!]

  - id: question-mark
    about: Ends a question with a question mark.
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      match   x:last_word $
      where   ends_prose(x) and asks(x) and words(sentence) <= 25
      # A handle is the subject, the question is the subject, or a statement follows.
      unless  sentence contains ([kind=mention] ("is" | "was" | "has") | lead ("what" _ | "any") _+ ("is" | "was" | "would") !@subject_pronouns)
      unless  sentence contains [kind=word] _ _ pause (@subject_pronouns | "thanks" | "please")
      insert  "?" after x

      # "It broke, what should I do"
      match   x:last_word $
      where   ends_prose(x) and sentence contains "," "so"? q:asking and not after(q) contains pause
      unless  q contains ("which" | "who" | "where" | "when") or noise < hasty
      insert  "?" after x

      match   lead @question_words @auxiliaries ("i" | "you" | "we") [kind=word]{1,8} x:"." $
      replace x with "?"
    examples:
      does anyone know why: does anyone know why?
      it broke, what should I do: it broke, what should I do?
      What should I do.: What should I do?
    keeps:
      - "# How does it work"
      - What a day
      - "@ann is this year the best host"
      - Any advice would be welcome
      - What is odd is the price
      - is it on, I cannot tell
      - is it on, thanks
      - i sold the car, which is fine
      - We left, is it said

  - id: full-stop
    about: Ends a personal or hasty sentence with a full stop. Headlines, list items and signatures get none.
    phenomenon: punctuation
    stage: punctuation
    rewrite: |
      match   x:last_word $
      where   ends_prose(x) and not x precedes ","
      where   words(sentence) >= 3 and sentence contains (@subject_pronouns | @auxiliaries & [case=lower] | "my" | "me" | "please")
           or words(sentence) >= 2 and noise >= hasty and x is [case=lower] and not technical(x)
      # A greeting or a farewell, or a laugh, which closes a line as an emoticon does.
      unless  sentence contains ^ ("hi" | "hello" | "hey" | "dear" | "best" | "kind" | "sent from" | "thanks" | "thank you")
          and words(sentence) <= 4 and not x is [in=first, in=last]
      unless  x is @laughs or sentence contains ((lead | "," "so"?) asking | late_question)
      insert  "." after x

      match   x:last_word & [in=last] comma:"," $
      where   ends_prose(x) and words(sentence) >= 4 and not asks(x)
      replace comma with "."
    examples:
      I tried it twice: I tried it twice.
      great update: great update.
      We tried it twice,: We tried it twice.
      We won again: We won again.
      The bus is late: The bus is late.
    keeps:
      - Council approves new budget after long debate
      - "- I tried another cable"
      - "I ran this\n\n    make"
      - does it work
      - "We won #football"
      - we won again lol
      - "It works.\n\nThanks for my gift\nSam"
      - It broke, what is it
      - It is on what should I do
      - Yours truly,

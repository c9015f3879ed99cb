# Subjects that writers leave out, and engines then guess.
version: 1
language: en

lists:
  # With no subject, these have a dropped "I".
  dropped_i: [hope, wish, wanted, thought, figured, noticed, realized, realised, tried, decided, forgot,
    wondered, appreciate, bought, ended up, went, came, saw, got, had, felt, finished, started, played,
    passed, drove, joined, spent, lost, missed, heard, loved, wanna, could not, cannot, never thought,
    haven't, have not, have been, can't, couldn't, didn't, don't know, don't think, don't want,
    don't have, don't really, don't see, don't understand, need, love, want, am,
    would love, would appreciate, would like, would really, would prefer, didn't know, don't even, don't care,
    don't like, don't feel, feel like, used to, have a question, have tried, have no, have never, had never,
    was wondering, was hoping, was thinking, was told, was playing, was just, have to say, have to admit, think, know,
    worked there, worked at, worked for, will be posting, will update, will try, will let, will keep, should have known,
    should've known, can not believe]
  dropped_i_am: [not sure, not really sure, wondering, just wondering, just curious, hoping, just looking,
    just trying, still trying, still waiting, still not sure, not gonna, glad, so glad, so excited,
    so happy, so tired, so sick of, so confused, so proud, so sorry, pretty sure, curious, probably going to,
    not going to be, not really having, not having,
    currently trying, currently using, currently working, currently looking, looking for, looking to,
    thinking of, thinking about, planning on, planning to, trying to, going to, starting to, about to,
    new to, new here, tired of, sick of, excited to, having trouble, having a, feeling, still feeling,
    kind of new, fairly new, pretty new, really looking, honestly looking, not really feeling, just starting,
    just getting, struggling to, struggling with, looking forward]
  dropped_i_have: [been, just been, never been, never had, never seen, never done, never heard, always been,
    always wanted]
  # Past forms that seldom open a sentence as a participle.
  own_past: [asked, woke, met, ran, ate, drank, took, gave, fell, knew, told, talked, texted, messaged, called,
    watched, checked, ordered, received, found, made, picked, moved, switched, upgraded, reinstalled, applied,
    broke, grew, quit, slept, stayed, walked, worked, looked, searched, googled, learned, discovered, managed]
  befallen: [banned, fired, dumped, kicked, accepted, rejected, diagnosed, hired, scammed, ghosted, married, engaged,
    lucky, bored]
  dropped_it: [took us, seems, looks like, sounds like, feels like, turns out, turned out, keeps, makes me,
    depends, says, took me, takes forever, wouldn't let, won't let, doesn't work, doesn't seem, doesn't matter]

rules:
  - id: dropped-subject
    about: Restores a subject that was left out at the start of a sentence.
    phenomenon: grammar
    rewrite: |
      match   ^ (("hey" | "hi" | "so" | "well" | "yeah" | "anyway") ("guys" | "all" | "everyone")? ",")?
             (i:(("just" | "also" | "recently" | "finally" | "really" | "still" | "never" | "already" | "kind of"
                   | "accidentally" | "literally" | "honestly")? (@dropped_i | @own_past)) | am:@dropped_i_am
               | have:@dropped_i_have | it:@dropped_it) next:_
      where   next is [kind=word] or am is (_* ("sure" | "wondering" | "curious" | "here"))
      # Tweets are telegraphic by custom, and the missing subject is often someone else.
      where   not sentence contains [kind=mention|hashtag|url]
      # "Trying to fix it broke it": the opening words may be the subject, or lead to one.
      where   not am contains ([form=VBG] | "tired" | "sick" | "new")
           or am contains ("wondering" | "hoping" | "just" | "still" | "currently")
           or not after(am) contains ("is" | "was" | "has" | "can" | "will" | "would" | "makes" | "gives" | "seems"
               | "results" | "causes" | "fails" | "works" | "does" | "did" | "," (@subject_pronouns | @determiners))
      where   not i is (_? @own_past) or (next is (@possessives | @object_pronouns | "a" | "an" | "the" | "this" | "up"
                 | "out") and not after(i) contains ("by" | "," "i") and not technical(i))
      where   not i is (_? ("think" | "know")) or (next is ("i" | "it") (@auxiliaries | "'s")?
               and next precedes (@auxiliaries | "'s") and not next precedes _ "not"? "your")
      where   not (i is _? "wish" and next is ("me" | "us" | "him" | "her" | "them"))
      where   not have is _+ or next is ([form=VBG] | "a" | "to" | "this" | "in" | "on")
          and not after(have) contains "done that"
      unless  i is _+ and next is ("me" | "us") and not i is (_? ("got" | "bought"))
      unless  next is [in=heading|item|cell|link|quotes|continuation] or (question(next) and not am is _)
      # "Hope is all we have", "Had I known", "Thought experiments are fun", "Can't open file"
      unless  i is _+ and (next is ("i" | "of" | "is" | "was" | "has" | "are" | "and" | "or")
               and not i is (_? ("hope" | "wish" | "thought" | "figured" | "think" | "know" | "realized" | "realised"
                   | "noticed" | "decided" | "forgot") | _ _ "think")
           or next is @subject_pronouns and i is ("had" | "am" | _ "not"))
           or i is (_? ("hope" | "wish" | "thought" | "need" | "love" | "want" | "got" | "had" | "saw" | "felt"
                 | "played" | "finished" | "started" | "came" | "went" | "bought" | "tried"))
              and not next is (object_start | @subject_pronouns | "to" | "that" | "u" | "ur" | "help" | "advice"
                  | "suggestions" | "opinions" | "recommendations" | "how" | "you" | "never" | "into" | "back" | "home"
                  | [form=VBG] | [kind=number] | @befallen)
           or (i is (_? ("went" | "came" | "started" | "finished" | "had" | "got" | "felt" | "passed" | "drove"
                   | "joined" | "spent" | "lost" | "missed" | "heard" | "loved")) and not informal(next)
               and not next is @befallen)
           or (i is _? ("passed" | "joined" | "spent" | "lost" | "missed" | "heard" | "loved")
               and not next is (object_start | "about" | [case=title]))
           or (i is (("can" | "could" | "did") "not") and (next
                 is ("work" | "be" | "happen" | "help" | "hurt" | "go" | "seem" | "take" | "make" | "change" | "fix"
                   | "compile" | "build") or sentence contains ([kind=path|identifier|code] | "file" | "directory")))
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
    keeps: ["Need a hand?", Hope is all we have., Didn't work., Had I known that., Told me to wait.]

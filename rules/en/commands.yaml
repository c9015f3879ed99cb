# How to tell a command. The tagger often takes its first word for a noun, so the words around it
# have a say.
version: 1
language: en

lists:
  # At the start of a sentence these have a dropped "I" or "it", ask for no action, or are no verb.
  not_requests: [hope, wish, thank, guess, bet, suppose, imagine, assume, pretend, picture, want,
    need, love, like, hate, prefer, appreciate, agree, disagree, wonder, doubt, reckon, mean, know,
    understand, believe, seem, sound, appear, happen, depend, matter, belong, exist, miss, welcome,
    bless, damn, fuck, screw, piss, behold, beware, suffice, beg, dare, promise, swear, recommend, suggest,
    apologize, apologise, please, can, will, may, must, ought, shall, well, till, except, enjoy,
    congratulate, cheer, ditto, long, last, best, better, further, still, okay, even, down, up, off,
    out, over, while, found, saw, felt, fell, ground, lay, bore, wound, man, boy, bar, near, round,
    second]
  # Verbs of instructions. Each may be a noun too, but seldom at the start of a sentence.
  instruction_verbs: [add, adjust, allow, apply, ask, attach, avoid, bake, boil, bring, browse, call,
    change, check, choose, clean, clear, click, close, combine, compare, compile, configure, confirm,
    connect, consider, contact, convert, copy, cover, create, cut, delete, dig, disable, disconnect,
    double-click, download, drag, drain, draw, drink, drop, email, enable, ensure, enter, fill, fold,
    follow, freeze, heat, hold, insert, install, keep, launch, leave, locate, log, look, mention, mix,
    move, navigate, open, paste, pick, pinch, place, plug, pour, prepare, press, pull, push, read,
    reboot, refer, reinstall, remove, rename, repeat, replace, reply, restart, right-click, rinse,
    run, save, scroll, search, select, send, serve, shake, skip, spread, sprinkle, start, stir, stop,
    store, switch, tap, tick, try, turn, type, uncheck, uninstall, unplug, untick, unzip, upload, use,
    verify, visit, wait, wash, watch, wear, wipe, wrap, write]

define: |
  define base_verb = ([form=VB] | @instruction_verbs) & !@not_requests
  define object_start = @possessives | "the" | "a" | "an" | "these" | "those" | "some" | "any" | "each"
    | "all" | "both" | "another" | "every" | "it" | "them" | "me" | "us" | "him" | "yourself"
    | "yourselves" | "everything" | "something" | "anything" | "this" | "sure"
  define takes_object(v) = v precedes ("up" | "out" | "off" | "down")? object_start

  define subject_before(v) = v -nsubj|nsubjpass|expl|csubj-> subject:_ and subject < v

  # The word starts the subject of a later verb: "Update failed", "Use of it is free".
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

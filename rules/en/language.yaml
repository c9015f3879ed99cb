# What the engine needs to know about English. All lists are model-written.
script: Latin
pipeline: en_core_web_sm
full_stop: "."

# Endings that are tokens of their own, with the word that each stands for.
# 's and 'd stand for several words, so they are never spelt out.
clitics: {"n't": not, "'m": am, "'re": are, "'ve": have, "'ll": will, "'s": "'s", "'d": "'d",
  nt: not, not: not, m: am, re: are, ve: have, ll: will, s: "'s"}
# These stay on a new host only if it is a regular one: no "willn't".
bound_clitics: ["n't", nt, not]
regular_hosts: do does did is are was were has have had could would should
# Hosts that are not words on their own.
hosts: {ca: can, wo: will, sha: shall}
# Contractions that have no apostrophe to split at.
contractions: [can|not, do|nt, does|nt, did|nt, is|nt, are|nt, was|nt, were|nt, has|nt, have|nt,
  had|nt, ca|nt, wo|nt, could|nt, would|nt, should|nt, must|nt, i|m, i|ve, you|re, you|ve, you|ll,
  they|re, they|ve, they|ll, we|ve, it|ll, that|s, there|s, what|s, he|s, she|s]

# A full stop after one of these does not end a sentence.
abbreviations: >-
  mr mrs ms dr prof st jr sr vs cf eg ie viz approx ca fig figs vol pp dept inc ltd corp co gen gov
  sen rep rev lt col sgt capt mt ft jan feb aug sept oct nov dec esp incl resp ver
  misc avg diff mem lib dir min max sec
# After one of these, it does so only before a capital.
final_abbreviations: etc no temp gal tab cap ref doc med meds trans auto ave apt sig reg vet info
# Any other word of this shape that the dictionary lacks may be an abbreviation too. Before a word in lower case, its
# dot ends a sentence only if that word is one of the openers.
abbreviation_shape: '[a-z]{1,6}'
sentence_openers: i im ive it its he she we they you u there this thats my please thanks anyone anyway
# The dictionary lacks these, but they are no abbreviations.
whole_words: me us myself itself off yes ok okay else since until those each both none though tho

# A line that ends in one of these goes on in the next line.
unfinished: >-
  a an the my your his her its our their of to in on at by for from with into about as than and or
  but if because that which who when while is are was were be been am have has had will would can
  could should must may might not very i we they he she called named

# The items of a list go on from the sentence before it, if that matches one of these in lower case.
lead_ins:
  # "You can:", "It lets you:", "Features"
  - '\b(to|can|could|will|would|should|must|may|might|i|we|they|you|us|me|is|are|was|were|that|which|features|todo|goals|plans|roadmap|changelog|changes)\W*(?<!\.)$'
  # "It cannot do these things:"
  - "\\b(cannot|can't|unable|allows?|lets|supports)\\b.*:$"
  # "This is what I did:"
  - '^(?!.*\b(you|your|suggest|recommend|advise|advice|would|try)\b).*\b(i|my|we)\b.*(:|\.\.|…)$'

always_capital: i

# Evidence that a text is English. Words that neighbouring languages share are left out.
function_words: >-
  the and of to is it you that this with for are have has had not but they we he she his him her
  our your their my its be been were would could should can what which who when where why how if
  there here from at by or about than then just any some all does did don doesn didn isn
  get got going like know think need want only very too out up now these those them because i
  it's i'm thanks please works still again

# The indefinite article, by the word after it. The first pattern that matches wins; where none
# does, the sound is unclear and the rule abstains.
articles:
  an: >-
    (?![A-Z]{2})(?i:(?!eu|ewe|one\b|once|uni(?!mp|nf|nt|ns|nv|nh|de)|unani|u[bfklrstv][aeiou]|u\b)[aeiou]|hour|honest|hono|heir)|8|1[18]\b|[AEIO][A-Z]
  a: >-
    (?![A-Z]{2})(?i:(?!herb|[fhlmnrsx][b-df-hj-np-tv-xz]*\b)[b-df-hj-np-tv-z]|eu|ewe|one\b|once|uni|unani|u[bfklrstv][aeiou])|[2-79]|1(?![18])|[BCDGJKPQTUVWYZ][A-Z]

# What the parser sees in place of a protected span. Other kinds are hidden from it.
stand_ins: {code: Xyz, url: Xyz, email: Xyz, path: Xyz, identifier: Xyz, placeholder: Xyz,
  term: Xyz, hashtag: Xyz, mention: John, version: "2.0"}

parts_of_speech:
  ADJ: JJ JJR JJS AFX
  ADP: IN RP
  ADV: RB RBR RBS WRB
  AUX: MD
  CCONJ: CC
  DET: DT PDT WDT
  INTJ: UH
  NOUN: NN NNS
  NUM: CD
  PART: TO POS
  PRON: PRP PRP$ WP WP$ EX
  PROPN: NNP NNPS
  PUNCT: ". , : `` '' -LRB- -RRB- HYPH NFP"
  SYM: SYM $
  VERB: VB VBD VBG VBN VBP VBZ
  X: ADD FW LS XX
part_by_label:
  aux: {VERB: AUX}
  auxpass: {VERB: AUX}
  mark: {ADP: SCONJ}
  neg: {ADV: PART}
  nsubj: {DET: PRON}
  nsubjpass: {DET: PRON}
  dobj: {DET: PRON}
  pobj: {DET: PRON}
# Verbs with another part of speech.
part_by_word:
  AUX: be am is are was were been being 's

labels: >-
  ROOT acl acomp advcl advmod agent amod appos attr aux auxpass case cc ccomp compound conj csubj
  csubjpass dative dep det dobj expl intj mark meta neg nmod npadvmod nsubj nsubjpass nummod oprd
  parataxis pcomp pobj poss preconj predet prep prt punct quantmod relcl xcomp

dictionary:
  source: lemminflect
  # Where these have several forms for one tag, the choice depends on the subject or the sense.
  unclear: be lie hang ring shine wind bear bid cleave speed weave
  # These replace the source's entries.
  entries:
    be: {VB: be, VBP: am are, VBZ: is 's, VBD: was were, VBN: been, VBG: being}
    have: {VB: have, VBP: have, VBZ: has, VBD: had, VBN: had, VBG: having}
    do: {VB: do, VBP: do, VBZ: does, VBD: did, VBN: done, VBG: doing}
    uninstall: {VB: uninstall, VBP: uninstall, VBZ: uninstalls, VBD: uninstalled, VBN: uninstalled, VBG: uninstalling}

# These look like identifiers but are prose: a missing space after a full stop, a censored word.
prose_shapes:
  - '[a-z]{2,}\.(?:I|A|The|This|That|These|There|It|Its|We|You|They|He|She|My|But|And|So|Now|Then|Also|If|When|What|How|Why|Is|Can|Does|Do|Any|Anyone|Please|Thanks|Thank|However|In|For|After|Here|Both|Each|Every|All|No|Not|Very|Only|Just|Our|Your|Had|Has|Have|Was|Would|Will|Could|Should|At|On|With|As|Since|Some|Other|Overall|Great|Good|Love|[A-Z][a-z]{3,}ly)(?![\w(]|\.\w)'
  - '[a-z]{2,}\.(?:i|im|its|the|but|he|she|we|they|you|thanks|please|anyone|however|maybe|because)(?=[ ''’][a-z])'
  - '(?i:f\*{1,2}c?k(?:ing|in|ed|s)?|fu\*k(?:ing|ed)?|f\*{3}(?:ing|ed)|sh?\*{1,2}t(?:ty)?|b\*{1,3}t?c?h|d\*{1,2}m?n|a\*\*hole)\b'

# How carelessly a post is typed: the weights of its signs in a hundred words. Rules read it as `noise`.
noise:
  # So many careful words are added to each post, lest one sign in a short one decide.
  benefit_of_doubt: 16
  entries_of: {chat-acronyms: 2, chat-shortforms: 4, spoken-forms: 2, phrase-acronyms: 3, slang-words: 2, clipped-words: 4,
    sound-spellings: 4, missing-apostrophes: 2, common-misspellings: 4}
  # A word that the speller is sure to correct.
  typo: 4
  words:
    1: i
    3: lol lmao lmfao haha hahaha bro rn bc idk dunno gotta cuz coz
    4: u ur
  shapes:
    # No capital on a sentence.
    '(?:^|[a-z]{3}[.?!] )[a-z]{2}': 1
    # "!!", "..", and a space before a mark.
    '[!?]{2,}|(?<![./])\.\.(?![./])|\.{4,}| [,?!](?!\S)': 1
    # Each word of a shouted phrase.
    '\b[A-Z]{2,}(?= [A-Z\x27’]+ [A-Z]{2,}\b)': 3
    # A stretched word.
    '([a-vx-z])\1\1+': 3

spelling:
  counts:
    words: symspellpy/frequency_dictionary_en_82_765.txt
    rare_words: spellchecker/resources/en.json.gz
    pairs: symspellpy/frequency_bigramdictionary_en_243_342.txt
    # The least frequency, on the Zipf scale, of a word that a correction may be, of a name that it may be, of a
    # word that competes with those, and of one that shows what words look like.
    least: {correction: 2.3, name: 4.3, rival: 1.8, model: 1.8}
    # Real words that the list lacks.
    more_words: >-
      oh ah eh uh um hi yo mr mrs ms dr vs i a okay ok app apps wifi emoji emojis selfie selfies podcast podcasts smartphone smartphones
      texted texting tweeted retweet meme memes gamer gamers gameplay multiplayer livestream
      online offline login logout username usernames website websites plugin plugins backend frontend
      codebase repo repos config configs runtime runtimes shader shaders lightmap lightmaps viewport
      mipmap voxel voxels async enum enums struct structs bool int ints const param params args init
      regex linter parser parsers middleware dropdown checkbox tooltip scrollbar workaround
      workarounds workflow workflows screenshot screenshots changelog timestamp namespace callback
      callbacks hashtag influencer vegan vlog subreddit noob noobs haha hehe lol lmao hmm yay
      foreach ifdef typedef sizeof gradle cmake ccache clang nginx systemd lerp slerp mutex malloc printf sudo distro distros
      inlined lambda lambdas iterator iterators iterable vertices texel texels impl util utils eval
      stdin stdout stderr bitmask bitwise hotfix bugfix devs nerf nerfed respawn spawner modded modding
      upvote upvotes upvoted upvoting downvote downvotes downvoted downvoting subreddits redditor redditors
      repost reposts reposted reposting crosspost shitpost shitposting megathread throwaway clickbait
      asshole assholes badass dumbass douchebag batshit shithole clusterfuck shitshow shittier shite
      bitcoin crypto blockchain vape vapes vaping keto carb carbs gif gifs ebook ebooks audiobook
      cooldown cooldowns playthrough loadout debuff debuffs respawns respawned cutscene cutscenes minimap
      hitbox hitboxes gamepad jungler laning gank ganked tanky laggy glitched glitchy speedrun speedrunning
      roleplay roleplaying matchup matchups esports platformer roguelike metagame masteries respec griefing
      unranked teleported teleporting minigame walkthrough leaderboard preorder preordered wishlist
      framerate fullscreen hotspot bootloader chipset heatsink trackpad touchpad uptime dataset
      fanfiction fanart cosplayer cosplaying mixtape dubstep rewatch rewatched rewatching storylines
      overthink overthinking gaslighting ghosted ghosting cringey cringy trippy weirded angsty snuck
      transphobic transphobia nonbinary pansexual cisgender polyamorous sexting friendzone friendzoned
      lockdown lockdowns coronavirus quarantining homeschooled grandkids stepdad stepmom wellbeing
      deadlift deadlifts pullups glutes offseason timeframe tradeoff impactful relatable improv homogenous
      unfollow unfollowed unfriend unfriended retweeted retweets vlogs vlogger livestreams influencers
      onboard onboarding shoutout photoshoot selfcare skincare chai boba woah hahaha ooh aww ew eww oof
      meh yikes ha bae thot simp yeet uwu owo tis
      performant changeset changesets bools refactor refactored refactoring serializable deserialize
      nullable hardcoded hardcode recompile recompiled unhandled threadsafe scriptable pathfinding
      raycast raycasts skybox heightmap tilemap spritesheet keyframe keyframes framebuffer rigidbody
      subclass subclassing superclass accessor getter getters setter setters tuple tuples boolean booleans
      addon addons subfolder filesystem toolchain favicon iframe localhost captcha
    # Misspellings that the list or the dictionary has.
    not_words: >-
      occured occuring refering refered targetting targetted incase miniscule momento momentos lense
      developement develope programing programed trolly vender hinderance desireable dependance
      debateable humourous surprize cigaret dizzyness subtlely todays halfs selfs eery gell actin
  letters: abcdefghijklmnopqrstuvwxyz
  vowels: aeiou
  alike: aeiouy csz ckq gj dt mn fv bp
  close: iy ck cs sz
  # Often written and not heard.
  quiet: eh
  keyboard: qwertyuiop asdfghjkl zxcvbnm
  # Applied in order, these give words that sound alike the same key.
  sounds: {ph: f, "(?<=.)gh": "", "wh": w, "c(?=[eiy])|z": s, "ck|c|q": k, x: ks, "(?<=.)[aeiouyh]": "",
    "^[aeiou]": a, '(.)\1+': '\1'}
  # How sounds are spelt by ear, each with the usual spellings.
  by_ear: {'vv?(?=er|$)|ff?': th, '^d(?=[aeio])': th, 'ff?': gh ph, '(?<=..)(ah?|uh|ur)(?=s?$)': er or, '(?<=..)r$': er,
    'ite(?=s?$)|yte?$': ight, 'y(?=[^aeiou]e?$)': i, 'zz?': s se ce, 'x(?=$)': cks ks, 'kk?': c ck ch, 'kw': qu,
    '^w(?=[aeiou])': wh, '^r': wr, '^n(?=[aeio])': kn, '^(?=[aeiou])': h, 'ee': ea ie e y, 'oo': o u ou ew, 'ai|ay': a ei,
    'u(?=[^aeiou])': o oo ou oul a, '(?<=[^aeiou])[ue]l(?=s?$)': le al, 'sh[uoe]?n': tion sion, 'sh': ch s, 'i$': y,
    '(?<=..)n$': ing, '(?<=[^aeiou])[td]$': ed, 'j': g dg, 'aw': o ou au, 'chur|cher': ture, '(?<=[aeiou])[sc]e?s$': ce}
  clipped_endings: {in: ing, ys: ies, yed: ied}
  read_as: {1: one, 2: two, 4: four, u: you}
  # What a digit inside a word may stand for, by sound or by shape.
  digit_sounds: {'8$': ate ait eight aight, '8(?=[a-z])': ate at ait, '^4|(?<=be)4': for fore, '^2': to,
    '3(?=[a-z])': e, '0(?=[a-z0])': o, '(?<=[a-z])1(?=[a-z])': i, '(?<=[a-z])4(?=[a-z])': a}
  # A word that is made from a known one is meant, unless a slight slip parts it from a listed word.
  derivations:
    most_affixes: 2
    shortest_stem: 4
    prefixes: >-
      un re de pre post sub non multi mis dis over under anti auto semi super hyper hypo meta micro macro mini mega
      inter intra co bi tri poly mono pseudo ultra neo bio eco geo cyber out up
    # By what the stem ends in when it stands alone.
    suffixes:
      "-": s es ed ing er or ly ness less ful able ish ist ism ize ise ify ment al ic ity esque wise like ship hood
      e: ed ing er or able ist ism ize ise ation ion ic ive al
      y: ies ied ier ily iness ic ist ize
      le: ly
      ize: ization
  slight_slips: dropped_double added_double added_quiet clipped_ending transposed last_letter stretched_end cut_short
  # A word that one of these turns into a known one is a regional spelling.
  variants: {'is(?=(?:e|ed|es|er|ing|ation)s?$)': iz, 'our(?=s?$|ed$|ing$|ful$|able$)': or}
  # No correction adds these, unless the typed word is one of them cut short.
  never_guessed: '.*(fuck|shit|bitch|cunt|whore|slut|nigg|fagg?ot|asshole|bastard|retard).*|dicks?|cocks?|puss(y|ies)|ass|rape[sd]?'
  # Words of one letter, which a correction must not drop from the start or the end.
  glued_letters: {before: a i u, after: u}
  # Run-together words are parted only if one of these is first or last.
  glue_words: >-
    a i the of to in is it be do my me we he so as at if on or by no you and for that this with what
    are was not but have how can its they will would
  # Probabilities: that the word is a slip, for a correction (`sure`), for a guess (`likely`) and to keep it from being
  # cut (`rival_to_parts`); and the best candidate's `share` of all. Each point of noise, up to `most_noise`, takes
  # `share_of_noise` from that, and the log odds `odds_of_noise` from the word as typed. A `short_word` needs a
  # larger share. That, `long_word`, `very_long_word` and `compound_length` are lengths, and the rest are on the Zipf scale.
  limits: {sure: 0.87, likely: 0.68, share: 0.93, share_of_noise: 0.005, odds_of_noise: 0.07, most_noise: 60,
    rival_to_parts: 0.1, established: 4.7, stem: 2.5, best_fit: 2.0,
    in_use: 2.4, short_word: 7, share_in_short_word: 0.06, very_long_word: 11,
    long_word: 5, compound_length: 8, rival: 1.8, slip_rarity: 3.0, common_word: 4.0, stretched_word: 3.0,
    lead_over_joined: 3.3, lead_over_real_word: 1.5, lead_of_word: 2.3, lead_of_short_form: 1.8, lead_over_rival: 0.7,
    least_fit: -0.3, least_fit_of_clipped: -0.9}
  # Log odds, fitted by studies/speller_weights.py.
  weights:
    careful: {added_consonant: -5.42, added_double: -3.2, added_next_key: -4.03, added_quiet: -3.88,
      added_vowel: -4.23, again_by_ear: -2.53, alike: -3.06, by_ear: -2.42, clipped_ending: 2.25, cut_short: 0.71,
      dropped_consonant: -1.81, dropped_double: -1.61, dropped_quiet: -1.21, dropped_vowel: -1.31,
      first_letter: -2.08, fit: 1.48, frequency: 1.28, in_use_beside: -1.15, last_letter: -1.1, misfit: -0.69,
      next_key: -2.98, other_letter: -5.74, other_vowel: -3.48, same_sound: 0.43, same_sounding: -3.14,
      several_in_short_word: -0.2, stretched_end: 0.43, transposed: -2.01, typed: 9.95, typed_frequency: 1.08,
      typed_length: -0.93, typed_mean_oddness: -1.63, typed_oddness: -0.28, typed_often: -0.77, typed_shortness: 0.22,
      very_frequent: -0.13}
    noisy: {added_consonant: -5.54, added_double: -3.13, added_next_key: -4.11, added_quiet: -3.94,
      added_vowel: -4.37, again_by_ear: -1.86, alike: -2.93, by_ear: -1.95, clipped_ending: 2.54, cut_short: 0.49,
      dropped_consonant: -1.61, dropped_double: -1.38, dropped_quiet: -0.88, dropped_vowel: -1.03,
      first_letter: -1.78, fit: 1.43, frequency: 1.53, in_use_beside: -1.12, last_letter: -0.91, misfit: -1.08,
      next_key: -2.99, other_letter: -4.77, other_vowel: -3.33, same_sound: 0.53, same_sounding: -2.82,
      several_in_short_word: 0.05, stretched_end: 0.55, transposed: -1.89, typed: 11.26, typed_frequency: 0.97,
      typed_length: -0.94, typed_mean_oddness: -1.65, typed_oddness: -0.32, typed_often: -0.35, typed_shortness: 0.26,
      very_frequent: -0.24}

# How the language of a post is told. Model-written.

# What a post is taken for where nothing tells.
assumed: en
# With `auto`, the confidence that any other language needs.
sure: 0.5
# How many times likelier a language is than one not listed, before the post is read. The identifier
# learnt from edited text, so it takes noisy English for something rare unless English leads.
priors:
  30: en
  10: de fr es pt it nl ru ja zh ko ar
  4: tr pl id sv da no uk hi th vi fa

# Accented words that many languages use, and so prove nothing.
borrowed: >-
  café cafés naïve résumé résumés fiancé fiancée cliché clichés pokémon jalapeño jalapeños façade
  décor sauté sautéed rosé entrée touché voilà piñata açaí beyoncé

# Frequent words by which a language is known. Outside `en`, words that English posts also use (die,
# was, on, an, no, me, so, as, per, plus, son, con, war, pour) are left out. Close kin share a list, and the
# identifier alone chooses among them.
words:
  en: >-
    the and of to is it you that this with for are have has had not but they we he she his him her
    our your their my its be been were would could should can what which who when where why how if
    there here from at by or about than then just any some does did don doesn didn isn
    get got going like know think need want only very too out up now these those them because
    thanks please works again dont cant wont didnt youre thats gonna wanna gotta ur idk
    mean really people good never something someone anyone much right today tomorrow cuz ppl
  de: >-
    der das und ist nicht ich du sie wir ihr ein eine einen einem einer den dem des mit von zu zum zur
    auf für aber auch noch schon wie wenn dass sind habe hab haben wird werden kann nur oder bei nach
    aus mir dich mich dir sich mein meine kein keine sehr gut bitte danke jetzt hier mal doch geht nein
    diese dieser dieses ihn ihm ihre sein seine keinen gerade heute gegen über vor beim vom immer alle
    nich nix nen vllt iwie gehts gibts fuer weil denn dann warum bist wieder echt ganz nichts mehr hallo
  fr: >-
    le la les un une des du et est pas je tu il elle nous vous ils ne que qui dans sur avec mais ce
    cette ça sont suis au aux mon mes ses moi toi tout très trop bien merci oui fait faire être
    comme quand même aussi rien ai de en se si qu ou bon
    quoi pourquoi leur depuis avoir jamais
    jai cest jsuis mdr ptdr bcp pcq tkt stp svp bonjour salut ouais vraiment toujours déjà
  es ca gl: >-
    el la los las un una que de en por para es está están pero como más muy tu él ella nos se
    su sus mi lo al del este esta esto eso tengo tiene puedo gracias hola cuando porque también
    todo nada bien si sí qué funciona
  pt: >-
    uma que de para por não nao é está mas como mais muito eu você voce ele ela nós se seu
    sua meu minha das na nas isso esse essa tem tenho foi obrigado obrigada quando porque
    também tudo bem já pra
  it: >-
    il lo la gli le un una che di è sono ma più molto lui lei noi voi si mi ti ci del della
    dei nel nella questo questa quando perché anche tutto bene grazie ciao hai alla sul cosa
  nl af: >-
    de het een en niet ik je jij wij zij op voor maar ook nog wel dit zijn heb heeft wordt
    kan geen naar bij als er mijn hoe deze heel goed bedankt werkt
  sv da no nn: >-
    och att det är inte jag du han hon vi en ett på av för med som har kan ska från mycket tack
    också bara när eller og ikke jeg er af på ikkje meget veldig takk hvad hva
  fi: >-
    ja ei että se minä sinä hän mutta kun niin myös ovat oli olen tämä mitä kiitos vain jos tai kuin
    nyt hyvä voi
  pl: >-
    nie jest się że na jak ale czy tak już tylko mnie jestem przez dla bardzo może tego dziękuję
    mam działa jeszcze
  cs sk sl hr bs sr: >-
    je se na že jsem není jak ale tak už jen jsou být také nebo když děkuji prosím som nije kako
    što ali samo hvala
  ro: >-
    și si nu este sunt că de la pe pentru dar mai foarte eu acest această mulțumesc când
  hu: >-
    az és nem hogy egy meg csak már még nagyon vagy köszönöm ez mert
  tr: >-
    bir bu için çok değil ama sen ne gibi daha yok ile teşekkürler nasıl şey olarak mı
  id ms: >-
    yang ini itu tidak saya aku kamu dengan untuk dari bisa sudah juga apa tapi terima kasih
    gak banget
  tl: >-
    ang ng mga ako ikaw siya hindi naman lang yung ito kasi talaga salamat sa na ko
  vi: >-
    và là không của tôi bạn có được này cho với một rất
  hi: >-
    hai hain nahi nahin kya mera meri mujhe aur bhi yeh kaise bahut tum aap kar raha rahi
  sw: >-
    na wa kwa ni katika hii sana lakini kama asante hapa

# The sentence on which a local model is tried before its first use, by source language.
# Model-written.
af: Die kinders gaan elke oggend skool toe, want hulle wil iets nuuts leer.
ar: يذهب الأطفال إلى المدرسة كل صباح لأنهم يريدون أن يتعلموا شيئا جديدا.
az: Uşaqlar hər səhər məktəbə gedirlər, çünki yeni bir şey öyrənmək istəyirlər.
bg: Децата ходят на училище всяка сутрин, защото искат да научат нещо ново.
bn: শিশুরা প্রতিদিন সকালে স্কুলে যায়, কারণ তারা নতুন কিছু শিখতে চায়।
ca: Els nens van a l'escola cada matí perquè volen aprendre alguna cosa nova.
cs: Děti chodí každé ráno do školy, protože se chtějí naučit něco nového.
da: Børnene går i skole hver morgen, fordi de gerne vil lære noget nyt.
de: Die Kinder gehen jeden Morgen zur Schule, weil sie etwas Neues lernen wollen.
el: Τα παιδιά πηγαίνουν στο σχολείο κάθε πρωί, επειδή θέλουν να μάθουν κάτι καινούργιο.
en: The children go to school every morning because they want to learn something new.
eo: La infanoj iras al la lernejo ĉiumatene, ĉar ili volas lerni ion novan.
es: Los niños van a la escuela todas las mañanas porque quieren aprender algo nuevo.
et: Lapsed lähevad igal hommikul kooli, sest nad tahavad midagi uut õppida.
eu: Haurrak goizero joaten dira eskolara, zerbait berria ikasi nahi dutelako.
fa: بچه‌ها هر روز صبح به مدرسه می‌روند، چون می‌خواهند چیز تازه‌ای یاد بگیرند.
fi: Lapset menevät kouluun joka aamu, koska he haluavat oppia jotain uutta.
fr: Les enfants vont à l'école tous les matins parce qu'ils veulent apprendre quelque chose.
ga: Téann na páistí ar scoil gach maidin mar ba mhaith leo rud nua a fhoghlaim.
gl: Os nenos van á escola todas as mañás porque queren aprender algo novo.
he: הילדים הולכים לבית הספר בכל בוקר כי הם רוצים ללמוד משהו חדש.
hi: बच्चे हर सुबह स्कूल जाते हैं क्योंकि वे कुछ नया सीखना चाहते हैं।
hr: Djeca svako jutro idu u školu jer žele naučiti nešto novo.
hu: A gyerekek minden reggel iskolába mennek, mert valami újat akarnak tanulni.
id: Anak-anak pergi ke sekolah setiap pagi karena mereka ingin belajar sesuatu yang baru.
is: Börnin fara í skólann á hverjum morgni af því að þau vilja læra eitthvað nýtt.
it: I bambini vanno a scuola ogni mattina perché vogliono imparare qualcosa di nuovo.
ja: 子供たちは新しいことを学びたいので、毎朝学校に行きます。
ko: 아이들은 새로운 것을 배우고 싶어서 매일 아침 학교에 갑니다.
lt: Vaikai kiekvieną rytą eina į mokyklą, nes nori išmokti ko nors naujo.
lv: Bērni katru rītu iet uz skolu, jo viņi vēlas iemācīties kaut ko jaunu.
ms: Kanak-kanak pergi ke sekolah setiap pagi kerana mereka mahu belajar sesuatu yang baharu.
nb: Barna går på skolen hver morgen fordi de vil lære noe nytt.
nl: De kinderen gaan elke ochtend naar school, omdat ze iets nieuws willen leren.
pl: Dzieci codziennie rano chodzą do szkoły, ponieważ chcą nauczyć się czegoś nowego.
pt: As crianças vão à escola todas as manhãs porque querem aprender algo novo.
ro: Copiii merg la școală în fiecare dimineață, pentru că vor să învețe ceva nou.
ru: Дети каждое утро ходят в школу, потому что хотят узнать что-то новое.
sk: Deti chodia každé ráno do školy, pretože sa chcú naučiť niečo nové.
sl: Otroci gredo vsako jutro v šolo, ker se želijo naučiti nekaj novega.
sq: Fëmijët shkojnë në shkollë çdo mëngjes, sepse duan të mësojnë diçka të re.
sr: Деца свако јутро иду у школу јер желе да науче нешто ново.
sv: Barnen går till skolan varje morgon eftersom de vill lära sig något nytt.
sw: Watoto huenda shuleni kila asubuhi kwa sababu wanataka kujifunza kitu kipya.
th: เด็กๆ ไปโรงเรียนทุกเช้าเพราะพวกเขาอยากเรียนรู้สิ่งใหม่
tl: Pumapasok ang mga bata sa paaralan tuwing umaga dahil gusto nilang matuto ng bago.
tr: Çocuklar her sabah okula gidiyor, çünkü yeni bir şey öğrenmek istiyorlar.
uk: Діти щоранку ходять до школи, тому що хочуть дізнатися щось нове.
ur: بچے ہر صبح اسکول جاتے ہیں کیونکہ وہ کچھ نیا سیکھنا چاہتے ہیں۔
vi: Trẻ em đi học mỗi buổi sáng vì chúng muốn học một điều gì đó mới.
zh-Hans: 孩子们每天早上去学校，因为他们想学习新的东西。
zh-Hant: 孩子們每天早上去學校，因為他們想學習新的東西。

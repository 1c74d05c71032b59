id: pBv1Ed3ZQ1OvMEh7
identifier: rampart
type: cover
icon: earth-spit
name: { en: Rampart, ru: Земляной вал }
description:
  en: |
    The best armor is the planet.

    Rating 3: it absorbs up to that much damage from each hit that strikes it. It has 5 × rating points (15), loses
    what it absorbs and is gone at 0.

    It covers 100% of someone lying behind it, 50% of someone crouching and none of someone standing. At 100% every
    hit strikes it, and you must peek, which makes it 90%, to shoot. Below that, a hit strikes it on a d10 at or under
    a tenth of the share, and a called shot passes it by. Each further use of Trench Warfare adds 3 rating and 15
    points.

    It shields whoever is adjacent when the line from the attacker or the blast crosses it, even against melee. Only
    the best cover counts.
  ru: |
    Лучшая броня — это планета.

    Поглощение 3: столько урона укрытие забирает из каждого пришедшегося в него попадания. Прочность впятеро больше
    поглощения (15); она убывает на поглощённый урон, и на нуле укрытие исчезает.

    Лежащего вал закрывает на 100%, сидящего — на 50%, стоящего не закрывает. При 100% в него идут все попадания, а
    для стрельбы нужно выглянуть, и доля станет 90%. При меньшей доле он ловит попадание, если d10 не выше её десятой
    части; прицельная атака его минует. Каждое новое применение «Окопной войны» добавляет 3 поглощения и 15 прочности.

    Защищает тех, кто рядом, если оказывается на линии атаки или взрыва, в том числе в рукопашной. Из нескольких
    укрытий действует лучшее.
system:
  rating: 3
  share: null
  plant: false
  rampart: true

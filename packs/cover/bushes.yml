id: Y39UFi6nBto7EMKb
identifier: bushes
type: cover
icon: berry-bush
name: { en: Bushes, ru: Кусты }
description:
  en: |
    Chiefly moral support, with berries.

    Rating 2: it absorbs up to that much damage from each hit that strikes it. It has 5 × rating points (10), loses
    what it absorbs and is gone at 0.

    We suggest a share of 60% of the body; the rules give none. A hit then strikes it on a d10 of 6 or less, and a
    called shot passes it by.

    It shields whoever is adjacent when the line from the attacker or the blast crosses it, but not against melee.
    Only the best cover counts. It is a plant, so Wither destroys it.
  ru: |
    Защита в основном моральная, зато с ягодами.

    Поглощение 2: столько урона укрытие забирает из каждого пришедшегося в него попадания. Прочность впятеро больше
    поглощения (10); она убывает на поглощённый урон, и на нуле укрытие исчезает.

    Предлагаем считать, что оно закрывает 60% тела; в правилах доля не указана. Тогда укрытие ловит попадание, если на
    d10 выпало не больше 6, а прицельная атака его минует.

    Защищает тех, кто рядом, если оказывается на линии атаки или взрыва; в рукопашной не помогает. Из нескольких
    укрытий действует лучшее. Это растение, и «Увядание» его уничтожает.
system:
  rating: 2
  share: 60
  plant: true
  rampart: false

id: MgghPtJir9NLO825
identifier: tree
type: cover
icon: oak
name: { en: Tree, ru: Дерево }
description:
  en: |
    It grew for a century to be here for you today.

    Rating 4: it absorbs up to that much damage from each hit that strikes it. It has 5 × rating points (20), loses
    what it absorbs and is gone at 0.

    We suggest a share of 70% of the body; the rules give none. A hit then strikes it on a d10 of 7 or less, and a
    called shot passes it by.

    It shields whoever is adjacent when the line from the attacker or the blast crosses it, but not against melee.
    Only the best cover counts. It is a plant, so Wither destroys it.
  ru: |
    Сто лет росло, чтобы сегодня вас выручить.

    Поглощение 4: столько урона укрытие забирает из каждого пришедшегося в него попадания. Прочность впятеро больше
    поглощения (20); она убывает на поглощённый урон, и на нуле укрытие исчезает.

    Предлагаем считать, что оно закрывает 70% тела; в правилах доля не указана. Тогда укрытие ловит попадание, если на
    d10 выпало не больше 7, а прицельная атака его минует.

    Защищает тех, кто рядом, если оказывается на линии атаки или взрыва; в рукопашной не помогает. Из нескольких
    укрытий действует лучшее. Это растение, и «Увядание» его уничтожает.
system:
  rating: 4
  share: 70
  plant: true
  rampart: false

id: DOHdlEiVwztXL6Ev
identifier: tank-armor
type: cover
icon: metal-plate
name: { en: Tank Armor, ru: Броня танка }
description:
  en: |
    Even a tank that will never move again is good company.

    Rating 9: it absorbs up to that much damage from each hit that strikes it. It may be anything from 6 to 12. It has
    5 × rating points (45), loses what it absorbs and is gone at 0.

    We suggest a share of 100% of the body; the rules give none. At 100% every hit strikes it, and you must peek to
    shoot. While you peek the share is 90%: a hit strikes it on a d10 of 9 or less, and a called shot passes it by.

    It shields whoever is adjacent when the line from the attacker or the blast crosses it, but not against melee.
    Only the best cover counts.
  ru: |
    Даже навсегда заглохший танк — хороший сосед.

    Поглощение 9: столько урона укрытие забирает из каждого пришедшегося в него попадания. Допустимо значение от 6 до
    12. Прочность впятеро больше поглощения (45); она убывает на поглощённый урон, и на нуле укрытие исчезает.

    Предлагаем считать, что оно закрывает 100% тела; в правилах доля не указана. Тогда в укрытие идут все попадания, а
    для стрельбы нужно выглянуть. Выглянувший закрыт на 90%: укрытие ловит попадание, если на d10 выпало не больше 9,
    а прицельная атака его минует.

    Защищает тех, кто рядом, если оказывается на линии атаки или взрыва; в рукопашной не помогает. Из нескольких
    укрытий действует лучшее.
system:
  rating: 9
  share: 100
  plant: false
  rampart: false

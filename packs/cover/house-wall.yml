id: l1CUgsp9zaQANBki
identifier: house-wall
type: cover
icon: stone-wall
name: { en: House Wall, ru: Стена дома }
description:
  en: |
    Somebody had only just finished the wallpaper.

    Rating 4: it absorbs up to that much damage from each hit that strikes it. It may be anything from 3 to 6. It has
    5 × rating points (20), loses what it absorbs and is gone at 0.

    We suggest a share of 100% of the body; the rules give none. At 100% every hit strikes it, and you must peek to
    shoot. While you peek the share is 90%: a hit strikes it on a d10 of 9 or less, and a called shot passes it by.

    It shields whoever is adjacent when the line from the attacker or the blast crosses it, but not against melee.
    Only the best cover counts.
  ru: |
    А ведь кто-то только что поклеил обои.

    Поглощение 4: столько урона укрытие забирает из каждого пришедшегося в него попадания. Допустимо значение от 3 до
    6. Прочность впятеро больше поглощения (20); она убывает на поглощённый урон, и на нуле укрытие исчезает.

    Предлагаем считать, что оно закрывает 100% тела; в правилах доля не указана. Тогда в укрытие идут все попадания, а
    для стрельбы нужно выглянуть. Выглянувший закрыт на 90%: укрытие ловит попадание, если на d10 выпало не больше 9,
    а прицельная атака его минует.

    Защищает тех, кто рядом, если оказывается на линии атаки или взрыва; в рукопашной не помогает. Из нескольких
    укрытий действует лучшее.
system:
  rating: 4
  share: 100
  plant: false
  rampart: false

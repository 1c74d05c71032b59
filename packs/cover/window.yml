id: QH9CON42vcuxfJKz
identifier: window
type: cover
icon: window
name: { en: Window, ru: Окно }
description:
  en: |
    An excellent view of whoever is shooting at you.

    Rating 1: it absorbs up to that much damage from each hit that strikes it. It has 5 × rating points (5), loses
    what it absorbs and is gone at 0.

    We suggest a share of 50% of the body; the rules give none. A hit then strikes it on a d10 of 5 or less, and a
    called shot passes it by.

    It shields whoever is adjacent when the line from the attacker or the blast crosses it, but not against melee.
    Only the best cover counts.
  ru: |
    Отличный вид на того, кто в вас стреляет.

    Поглощение 1: столько урона укрытие забирает из каждого пришедшегося в него попадания. Прочность впятеро больше
    поглощения (5); она убывает на поглощённый урон, и на нуле укрытие исчезает.

    Предлагаем считать, что оно закрывает 50% тела; в правилах доля не указана. Тогда укрытие ловит попадание, если на
    d10 выпало не больше 5, а прицельная атака его минует.

    Защищает тех, кто рядом, если оказывается на линии атаки или взрыва; в рукопашной не помогает. Из нескольких
    укрытий действует лучшее.
system:
  rating: 1
  share: 50
  plant: false
  rampart: false

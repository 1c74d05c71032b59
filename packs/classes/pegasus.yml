id: NXtEq8NROHvPXD9d
identifier: pegasus
type: class
icon: pegasus
name: { en: Pegasus, ru: Пегас }
description:
  en: |
    Hard to shoot down, and you feel terrible for trying.

    Combat 2, Endurance 5, Cuteness 2. 20 hits and 10 carrying slots.

    Abilities: Flight, Magic of Friendship and Sturdy Body. Natural weapon: hooves.

    A pony has no hands. It can hold one pistol or knife-type weapon in its teeth; other weapons must be strapped on
    by a fairy or held by Spectral Hand. It attacks at −2 with them, except by Spectral Hand. Natural weapons and the
    Dragon Breath Potion need no help and take no penalty.
  ru: |
    Сбить трудно, а пытаться стыдно.

    Бой 2, Выносливость 5, Няшность 2. 20 хитов и 10 ячеек снаряжения.

    Особые манёвры: «Полёт», «Магия дружбы» и «Крепкое тело». Природное оружие — копыта.

    Рук у пони нет. В зубах помещается один пистолет или что-то вроде ножа; остальное оружие должна примотать фея или
    держать «Бестелесная длань». Атаки таким оружием идут со штрафом −2, если только его не держит длань. Природное
    оружие и зелье дыхания дракона обходятся без помощи и без штрафа.
system:
  faction: pony
  side: equestria
  stats: { combat: 2, endurance: 5, presence: 2 }
  grants: [flight, magic-of-friendship, sturdy-body, hooves]
  choice: []
  psy: 0
  powers: 0
  hates: ""

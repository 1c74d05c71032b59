id: eauKj8tqyEUdtiiW
identifier: earth-pony
type: class
icon: horse-head
name: { en: Earth Pony, ru: Земной пони }
description:
  en: |
    No wings, no horn, no brakes.

    Combat 4, Endurance 3, Cuteness 2. 16 hits and 6 carrying slots.

    Abilities: Brony, Cavalry and Sturdy Body. Natural weapon: hooves.

    A pony has no hands. It can hold one pistol or knife-type weapon in its teeth; other weapons must be strapped on
    by a fairy or held by Spectral Hand. It attacks at −2 with them, except by Spectral Hand. Natural weapons and the
    Dragon Breath Potion need no help and take no penalty.
  ru: |
    Ни крыльев, ни рога, ни тормозов.

    Бой 4, Выносливость 3, Няшность 2. 16 хитов и 6 ячеек снаряжения.

    Особые манёвры: «Броня», «Кавалерийский бонус» и «Крепкое тело». Природное оружие — копыта.

    Рук у пони нет. В зубах помещается один пистолет или что-то вроде ножа; остальное оружие должна примотать фея или
    держать «Бестелесная длань». Атаки таким оружием идут со штрафом −2, если только его не держит длань. Природное
    оружие и зелье дыхания дракона обходятся без помощи и без штрафа.
system:
  faction: pony
  side: equestria
  stats: { combat: 4, endurance: 3, presence: 2 }
  grants: [brony, cavalry, sturdy-body, hooves]
  choice: []
  psy: 0
  powers: 0
  hates: ""

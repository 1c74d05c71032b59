id: qRSt0klfZw7qgja7
identifier: unicorn
type: class
icon: unicorn
name: { en: Unicorn, ru: Единорог }
description:
  en: |
    Field artillery with an immaculate mane.

    Combat 2, Endurance 3, Cuteness 4. 16 hits and 6 carrying slots.

    Abilities: Dazzling Entrance and Sturdy Body. Natural weapons: hooves, horn and rainbow beam. Psy rating 1, with
    one power of your choice.

    A pony has no hands. It can hold one pistol or knife-type weapon in its teeth; other weapons must be strapped on
    by a fairy or held by Spectral Hand. It attacks at −2 with them, except by Spectral Hand. Natural weapons and the
    Dragon Breath Potion need no help and take no penalty.
  ru: |
    Полевая артиллерия с безупречной укладкой.

    Бой 2, Выносливость 3, Няшность 4. 16 хитов и 6 ячеек снаряжения.

    Особые манёвры: «Ослепительное появление» и «Крепкое тело». Природное оружие — копыта, рог и луч радуги.
    Пси-рейтинг 1 и одна психосила на выбор.

    Рук у пони нет. В зубах помещается один пистолет или что-то вроде ножа; остальное оружие должна примотать фея или
    держать «Бестелесная длань». Атаки таким оружием идут со штрафом −2, если только его не держит длань. Природное
    оружие и зелье дыхания дракона обходятся без помощи и без штрафа.
system:
  faction: pony
  side: equestria
  stats: { combat: 2, endurance: 3, presence: 4 }
  grants: [dazzling-entrance, sturdy-body, hooves, horn, rainbow-beam]
  choice: []
  psy: 1
  powers: 1
  hates: ""

id: KChRFh65K7N6UUC7
identifier: rainbow-beam
type: weapon
icon: rainbow-star
name: { en: Rainbow Beam, ru: Луч радуги }
description:
  en: |
    Seven colours, all of which hurt.

    Ranged weapon. Damage 1d10 + Combat. Needs no ammunition.

    Natural: it fills no slot, and a pony uses it with no penalty.
  ru: |
    Семь цветов, и от каждого больно.

    Оружие дальнего боя. Урон: 1d10 + Бой. Боеприпасы не нужны.

    Природное: не занимает ячейку, и пони пользуется им без штрафа.
system:
  kind: ranged
  damage: 1d10+C
  traits: [natural]
  blast: 0
  hands: 0
  capacity: 0
  loaded: 0

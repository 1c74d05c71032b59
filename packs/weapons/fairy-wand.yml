id: RJu1ibOFuVAeChDH
identifier: fairy-wand
type: weapon
icon: fairy-wand
name: { en: Fairy Wand, ru: Волшебная палочка феи }
description:
  en: |
    The star on the tip is the muzzle.

    Ranged weapon, one hand. Damage 1d10 + 2. Needs no ammunition.

    Defiled: no servant of the Imperium will use it.
  ru: |
    Звёздочка на конце — это дульный срез.

    Оружие дальнего боя, одноручное. Урон: 1d10 + 2. Боеприпасы не нужны.

    Осквернено: слуги Империума им не пользуются.
system:
  kind: ranged
  damage: 1d10+2
  traits: [defiled]
  blast: 0
  hands: 1
  capacity: 0
  loaded: 0

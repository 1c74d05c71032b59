id: Rh1mQ6L1msYOo11C
identifier: fairy-protector
type: ability
icon: winged-shield
name: { en: Fairy Protector, ru: Защитник фей }
description:
  en: |
    Wings tear so easily, and you were standing there anyway.

    Reaction, costing no action: when anyone of the fairy faction within your Endurance in squares is hit, you may
    take any or all of that attack's hits instead. Their damage is worked out again with your own Endurance.
  ru: |
    Крылья рвутся так легко, а вы всё равно стояли рядом.

    Реакция, действия не тратит. Когда попадают в кого-то из фракции фей, а клеток между вами не больше вашей
    Выносливости, вы можете забрать себе любые попадания этой атаки, хоть все. Их урон пересчитывается по вашей
    Выносливости.
system:
  steps:
    - { kind: protect, amount: E, when: fairy, until: always }

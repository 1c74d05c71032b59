id: SiawlhEmWbUW2EdR
identifier: injury-65
type: injury
icon: pierced-heart
name: { en: Pierced Heart, ru: Проникающее ранение в сердце }
description:
  en: |
    There is just time to look surprised.

    You die at once, and nothing can prevent it.
  ru: |
    Времени хватает только удивиться.

    Вы погибаете на месте, помочь нельзя.
system:
  roll: 65
  deadline: instant
  stabilize: 0
  healing: 0
  stun: 0
  drops: false
  falls: false
  unconscious: false
  penalty: 0
  skills: []
  halfSpeed: false
  exertion: false
  bleeds: ""
  oneHanded: false
  paralysis: ""
  maims: false

id: C5k9fgm51PBcGNJ5
identifier: injury-66
type: injury
icon: headshot
name: { en: Pierced Brain, ru: Проникающее ранение в мозг }
description:
  en: |
    The thought goes unfinished.

    You die at once, and nothing can prevent it.
  ru: |
    Мысль остаётся недодуманной.

    Вы погибаете на месте, помочь нельзя.
system:
  roll: 66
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

id: sHRYv7A8AtSXzbxm
identifier: injury-13
type: injury
icon: hand-bandage
name: { en: Sprained Wrist, ru: Растяжение запястья }
description:
  en: |
    It does not usually bend that way.

    Whatever you hold is dropped. Until it heals, −1 to Ranged Combat and Melee Combat. Not lethal. Heals in d6 days.
  ru: |
    Обычно оно в эту сторону не гнётся.

    Руки разжимаются, и всё из них падает. Пока не заживёт, штраф −1: стрельба и ближний бой. Не смертельно. Заживает
    за d6 дней.
system:
  roll: 13
  deadline: ""
  stabilize: 0
  healing: 1
  stun: 0
  drops: true
  falls: false
  unconscious: false
  penalty: -1
  skills: [ranged-combat, melee-combat]
  halfSpeed: false
  exertion: false
  bleeds: ""
  oneHanded: false
  paralysis: ""
  maims: false

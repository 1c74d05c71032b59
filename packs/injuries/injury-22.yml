id: PxnRSRF0jYIJNdeH
identifier: injury-22
type: injury
icon: skeletal-hand
name: { en: Broken Hand, ru: Перелом кисти }
description:
  en: |
    So many small bones, and you can feel each one.

    Whatever you hold is dropped. Until it heals, −2 to Ranged Combat and Melee Combat. Not lethal. Heals in 2d6 days.
  ru: |
    Сколько же там косточек, и каждая даёт о себе знать.

    Руки разжимаются, и всё из них падает. Пока не заживёт, штраф −2: стрельба и ближний бой. Не смертельно. Заживает
    за 2d6 дней.
system:
  roll: 22
  deadline: ""
  stabilize: 0
  healing: 2
  stun: 0
  drops: true
  falls: false
  unconscious: false
  penalty: -2
  skills: [ranged-combat, melee-combat]
  halfSpeed: false
  exertion: false
  bleeds: ""
  oneHanded: false
  paralysis: ""
  maims: false

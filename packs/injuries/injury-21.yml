id: pcKZlBrI7o6TMAEo
identifier: injury-21
type: injury
icon: nose-side
name: { en: Broken Nose, ru: Перелом носа }
description:
  en: |
    It is hard to sound charming through it.

    You are stunned for 1 turn. Until it heals, −2 to Manipulation. Not lethal. Heals in d6 days.
  ru: |
    Трудно очаровывать, когда гнусавишь.

    Шок: вы теряете 1 ход. Пока не заживёт, штраф −2: влияние. Не смертельно. Заживает за d6 дней.
system:
  roll: 21
  deadline: ""
  stabilize: 0
  healing: 1
  stun: 1
  drops: false
  falls: false
  unconscious: false
  penalty: -2
  skills: [manipulation]
  halfSpeed: false
  exertion: false
  bleeds: ""
  oneHanded: false
  paralysis: ""
  maims: false

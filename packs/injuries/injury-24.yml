id: VPyMuoPVolwn7YPP
identifier: injury-24
type: injury
icon: jawbone
name: { en: Broken Jaw, ru: Перелом челюсти }
description:
  en: |
    Soup and silence for a while.

    You are stunned for 1 turn. Until it heals, −2 to Manipulation. Not lethal. Heals in 2d6 days.
  ru: |
    Впереди бульон и молчание.

    Шок: вы теряете 1 ход. Пока не заживёт, штраф −2: влияние. Не смертельно. Заживает за 2d6 дней.
system:
  roll: 24
  deadline: ""
  stabilize: 0
  healing: 2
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

id: y2dSPkOIttCEqLTd
identifier: injury-23
type: injury
icon: foot-plaster
name: { en: Broken Foot, ru: Перелом стопы }
description:
  en: |
    That boot will have to be cut off.

    You are stunned for 1 turn. Until it heals, −2 to Dexterity and Infiltration. Not lethal. Heals in 2d6 days.
  ru: |
    Ботинок придётся срезать.

    Шок: вы теряете 1 ход. Пока не заживёт, штраф −2: проворство и скрытность. Не смертельно. Заживает за 2d6 дней.
system:
  roll: 23
  deadline: ""
  stabilize: 0
  healing: 2
  stun: 1
  drops: false
  falls: false
  unconscious: false
  penalty: -2
  skills: [dexterity, infiltration]
  halfSpeed: false
  exertion: false
  bleeds: ""
  oneHanded: false
  paralysis: ""
  maims: false

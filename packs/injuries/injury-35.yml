id: mtjfTH6q2VMJX4XJ
identifier: injury-35
type: injury
icon: bleeding-eye
name: { en: Injured Eye, ru: Травма глаза }
description:
  en: |
    Everything is red and rather flat.

    You are stunned for 1 turn. Until it heals, −2 to Ranged Combat and Observation. Not lethal. Heals in 3d6 days.
  ru: |
    Всё вокруг красное и какое-то плоское.

    Шок: вы теряете 1 ход. Пока не заживёт, штраф −2: стрельба и наблюдательность. Не смертельно. Заживает за 3d6
    дней.
system:
  roll: 35
  deadline: ""
  stabilize: 0
  healing: 3
  stun: 1
  drops: false
  falls: false
  unconscious: false
  penalty: -2
  skills: [ranged-combat, observation]
  halfSpeed: false
  exertion: false
  bleeds: ""
  oneHanded: false
  paralysis: ""
  maims: false

id: W0XlCHru82DoWn1t
identifier: injury-11
type: injury
icon: wind-hole
name: { en: Winded, ru: Сбитое дыхание }
description:
  en: |
    All the air leaves at once.

    You are stunned for 1 turn. Not lethal.
  ru: |
    Весь воздух вышел разом.

    Шок: вы теряете 1 ход. Не смертельно.
system:
  roll: 11
  deadline: ""
  stabilize: 0
  healing: 0
  stun: 1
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

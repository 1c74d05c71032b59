id: BXI2pKqQdt05TvSs
identifier: injury-34
type: injury
icon: human-ear
name: { en: Torn Ear, ru: Разрыв уха }
description:
  en: |
    Half the world is now a whistle.

    You are stunned for 1 turn. Until it heals, −2 to Observation. Neglected, it scars badly. Not lethal. Heals in 3d6
    days.
  ru: |
    Полмира превратилось в звон.

    Шок: вы теряете 1 ход. Пока не заживёт, штраф −2: наблюдательность. Запущенная рана безобразно зарубцуется. Не
    смертельно. Заживает за 3d6 дней.
system:
  roll: 34
  deadline: ""
  stabilize: 0
  healing: 3
  stun: 1
  drops: false
  falls: false
  unconscious: false
  penalty: -2
  skills: [observation]
  halfSpeed: false
  exertion: false
  bleeds: ""
  oneHanded: false
  paralysis: ""
  maims: false

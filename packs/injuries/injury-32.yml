id: Q3riBmuhS3XtIL9O
identifier: injury-32
type: injury
icon: arm-bandage
name: { en: Broken Arm, ru: Перелом руки }
description:
  en: |
    You heard it before you felt it.

    You are stunned for 1 turn. Until it heals, −3 to Ranged Combat and Melee Combat. Not lethal. Heals in 3d6 days.
  ru: |
    Сначала вы это услышали, потом почувствовали.

    Шок: вы теряете 1 ход. Пока не заживёт, штраф −3: стрельба и ближний бой. Не смертельно. Заживает за 3d6 дней.
system:
  roll: 32
  deadline: ""
  stabilize: 0
  healing: 3
  stun: 1
  drops: false
  falls: false
  unconscious: false
  penalty: -3
  skills: [ranged-combat, melee-combat]
  halfSpeed: false
  exertion: false
  bleeds: ""
  oneHanded: false
  paralysis: ""
  maims: false

id: IKTcRoycw8CGUIzY
identifier: injury-43
type: injury
icon: forearm
name: { en: Shattered Arm, ru: Сложный перелом руки }
description:
  en: |
    It has one elbow too many.

    You are stunned for 1 turn. Until it heals, −2 to Force and Melee Combat. Two-handed weapons are beyond you.
    Lethal: you die in d6 days unless stabilized, which takes 3 AP and a Medicurgy roll (−2 on yourself). Heals in 4d6
    days.
  ru: |
    На один локоть больше, чем нужно.

    Шок: вы теряете 1 ход. Пока не заживёт, штраф −2: сила и ближний бой. Двуручное оружие вам недоступно. Смертельно:
    у вас d6 дней. Спасёт только неотложная помощь: 3 ОД и успех в медикургии (самому себе — с −2). Заживает за 4d6
    дней.
system:
  roll: 43
  deadline: days
  stabilize: 0
  healing: 4
  stun: 1
  drops: false
  falls: false
  unconscious: false
  penalty: -2
  skills: [force, melee-combat]
  halfSpeed: false
  exertion: false
  bleeds: ""
  oneHanded: true
  paralysis: ""
  maims: false

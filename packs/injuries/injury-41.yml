id: HdbzPOUAUfgrfnWf
identifier: injury-41
type: injury
icon: kidneys
name: { en: Ruptured Kidney, ru: Разрыв почки }
description:
  en: |
    A dull ache that means business.

    You are stunned for 2 turns. Rolling Force, Dexterity or Melee Combat costs you 1 damage each time. Lethal: you
    die in d6 days unless stabilized, which takes 3 AP and a Medicurgy roll (−2 on yourself). Heals in 3d6 days.
  ru: |
    Боль тупая, но настроена серьёзно.

    Шок: вы теряете 2 хода. Каждая проверка силы, проворства или ближнего боя наносит вам 1 пункт урона.
    Смертельно: у вас d6 дней. Спасёт только неотложная помощь: 3 ОД и успех в медикургии (самому себе — с −2).
    Заживает за 3d6 дней.
system:
  roll: 41
  deadline: days
  stabilize: 0
  healing: 3
  stun: 2
  drops: false
  falls: false
  unconscious: false
  penalty: 0
  skills: []
  halfSpeed: false
  exertion: true
  bleeds: ""
  oneHanded: false
  paralysis: ""
  maims: false

id: w0HUm2UZH1p8HA0N
identifier: injury-36
type: injury
icon: lungs
name: { en: Pierced Lung, ru: Сквозное ранение лёгкого }
description:
  en: |
    Each breath buys less than the last.

    You are stunned for 1 turn. Until it heals, −3 to Dexterity. Lethal: you die in d6 days unless stabilized, which
    takes 3 AP and a Medicurgy roll (−2 on yourself). Heals in 2d6 days.
  ru: |
    Каждого вдоха хватает на всё меньшее.

    Шок: вы теряете 1 ход. Пока не заживёт, штраф −3: проворство. Смертельно: у вас d6 дней. Спасёт только неотложная
    помощь: 3 ОД и успех в медикургии (самому себе — с −2). Заживает за 2d6 дней.
system:
  roll: 36
  deadline: days
  stabilize: 0
  healing: 2
  stun: 1
  drops: false
  falls: false
  unconscious: false
  penalty: -3
  skills: [dexterity]
  halfSpeed: false
  exertion: false
  bleeds: ""
  oneHanded: false
  paralysis: ""
  maims: false

id: WBfjkvVKvoDqufnD
identifier: injury-53
type: injury
icon: stomach
name: { en: Belly Wound, ru: Проникающее ранение в живот }
description:
  en: |
    Two hands are not enough to cover it.

    Until stabilized, you take 1 damage as each of your turns starts. Lethal: you die in d6 minutes unless stabilized,
    which takes 3 AP and a Medicurgy roll (−2 on yourself). Heals in d6 days.
  ru: |
    Двух ладоней не хватает, чтобы зажать.

    До неотложной помощи вы теряете 1 пункт здоровья в начале каждого своего хода. Смертельно: у вас d6 минут. Спасёт
    только неотложная помощь: 3 ОД и успех в медикургии (самому себе — с −2). Заживает за d6 дней.
system:
  roll: 53
  deadline: minutes
  stabilize: 0
  healing: 1
  stun: 0
  drops: false
  falls: false
  unconscious: false
  penalty: 0
  skills: []
  halfSpeed: false
  exertion: false
  bleeds: turn
  oneHanded: false
  paralysis: ""
  maims: false

id: yavR90mkSjnNWSOO
identifier: injury-46
type: injury
icon: internal-organ
name: { en: Damaged Organs, ru: Повреждение внутренних органов }
description:
  en: |
    From the outside it hardly shows.

    You are stunned for 1 turn. Until stabilized, you take 1 damage an hour. Lethal: you die in d6 hours unless
    stabilized, which takes 3 AP and a Medicurgy roll (−2 on yourself). Heals in 2d6 days.
  ru: |
    Снаружи почти ничего не видно.

    Шок: вы теряете 1 ход. До неотложной помощи вы теряете 1 пункт здоровья в час. Смертельно: у вас d6 часов. Спасёт
    только неотложная помощь: 3 ОД и успех в медикургии (самому себе — с −2). Заживает за 2d6 дней.
system:
  roll: 46
  deadline: hours
  stabilize: 0
  healing: 2
  stun: 1
  drops: false
  falls: false
  unconscious: false
  penalty: 0
  skills: []
  halfSpeed: false
  exertion: false
  bleeds: hour
  oneHanded: false
  paralysis: ""
  maims: false

id: Ei6NNIIw3KXQqc3L
identifier: injury-45
type: injury
icon: bandaged
name: { en: Fractured Face, ru: Перелом лицевой кости }
description:
  en: |
    You will need new papers.

    You are out cold for d6 hours. Until it heals, −2 to Manipulation. Lethal: you die in d6 hours unless stabilized,
    which takes 3 AP and a Medicurgy roll. Heals in 4d6 days.
  ru: |
    Фото в документах придётся менять.

    Вы лежите без сознания d6 часов. Пока не заживёт, штраф −2: влияние. Смертельно: у вас d6 часов. Спасёт только
    неотложная помощь: 3 ОД и успех в медикургии. Заживает за 4d6 дней.
system:
  roll: 45
  deadline: hours
  stabilize: 0
  healing: 4
  stun: 0
  drops: false
  falls: false
  unconscious: true
  penalty: -2
  skills: [manipulation]
  halfSpeed: false
  exertion: false
  bleeds: ""
  oneHanded: false
  paralysis: ""
  maims: false

id: DKCWRhKaavvQvLiI
identifier: injury-52
type: injury
icon: neck-bite
name: { en: Broken Neck, ru: Перелом шеи }
description:
  en: |
    Nothing hurts, and that is the bad news.

    You are out cold for d6 hours. All but your head is paralyzed, and stays so for good unless you are treated.
    Lethal: you die in d6 hours unless stabilized, which takes 3 AP and a Medicurgy roll. Heals in 4d6 days.
  ru: |
    Ничего не болит, и это плохая новость.

    Вы лежите без сознания d6 часов. Парализовано всё, кроме головы; если вас не лечить, то навсегда. Смертельно: у
    вас d6 часов. Спасёт только неотложная помощь: 3 ОД и успех в медикургии. Заживает за 4d6 дней.
system:
  roll: 52
  deadline: hours
  stabilize: 0
  healing: 4
  stun: 0
  drops: false
  falls: false
  unconscious: true
  penalty: 0
  skills: []
  halfSpeed: false
  exertion: false
  bleeds: ""
  oneHanded: false
  paralysis: body
  maims: false

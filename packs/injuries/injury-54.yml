id: rvak7CvHCzTu3tmN
identifier: injury-54
type: injury
icon: internal-injury
name: { en: Internal Bleeding, ru: Внутреннее кровотечение }
description:
  en: |
    So pale, and not a drop on the floor.

    You are out cold for d6 hours. Rolling Force, Dexterity or Melee Combat costs you 1 damage each time. Lethal: you
    die in d6 minutes unless stabilized, which takes 3 AP and a Medicurgy roll at −1. Heals in 2d6 days.
  ru: |
    Лицо белое, а на полу ни капли.

    Вы лежите без сознания d6 часов. Каждая проверка силы, проворства или ближнего боя наносит вам 1 пункт урона.
    Смертельно: у вас d6 минут. Спасёт только неотложная помощь: 3 ОД и успех в медикургии со штрафом −1. Заживает за
    2d6 дней.
system:
  roll: 54
  deadline: minutes
  stabilize: -1
  healing: 2
  stun: 0
  drops: false
  falls: false
  unconscious: true
  penalty: 0
  skills: []
  halfSpeed: false
  exertion: true
  bleeds: ""
  oneHanded: false
  paralysis: ""
  maims: false

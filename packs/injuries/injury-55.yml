id: hMYVd6zjeU8jqXqz
identifier: injury-55
type: injury
icon: cut-palm
name: { en: Bleeding Arm, ru: Кровотечение (рука) }
description:
  en: |
    The sleeve grows warm and heavy.

    You are out cold for d6 hours. Until it heals, −1 to Dexterity. Lethal: you die in d6 minutes unless stabilized,
    which takes 3 AP and a Medicurgy roll at −1. Heals in d6 days.
  ru: |
    Рукав теплеет и тяжелеет.

    Вы лежите без сознания d6 часов. Пока не заживёт, штраф −1: проворство. Смертельно: у вас d6 минут. Спасёт только
    неотложная помощь: 3 ОД и успех в медикургии со штрафом −1. Заживает за d6 дней.
system:
  roll: 55
  deadline: minutes
  stabilize: -1
  healing: 1
  stun: 0
  drops: false
  falls: false
  unconscious: true
  penalty: -1
  skills: [dexterity]
  halfSpeed: false
  exertion: false
  bleeds: ""
  oneHanded: false
  paralysis: ""
  maims: false

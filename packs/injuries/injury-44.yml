id: cp5s0WC2JsdoACUF
identifier: injury-44
type: injury
icon: knee-cap
name: { en: Broken Kneecap, ru: Перелом коленной чашечки }
description:
  en: |
    A small bone on which a lot depended.

    You are stunned for 1 turn. You are knocked prone. Until it heals, −3 to Dexterity and Infiltration. You move at
    half speed. Lethal: you die in d6 hours unless stabilized, which takes 3 AP and a Medicurgy roll (−2 on yourself).
    Heals in 4d6 days.
  ru: |
    Косточка маленькая, а держалось на ней многое.

    Шок: вы теряете 1 ход. Вас сбивает с ног. Пока не заживёт, штраф −3: проворство и скрытность. Двигаетесь вы вдвое
    медленнее. Смертельно: у вас d6 часов. Спасёт только неотложная помощь: 3 ОД и успех в медикургии (самому себе — с
    −2). Заживает за 4d6 дней.
system:
  roll: 44
  deadline: hours
  stabilize: 0
  healing: 4
  stun: 1
  drops: false
  falls: true
  unconscious: false
  penalty: -3
  skills: [dexterity, infiltration]
  halfSpeed: true
  exertion: false
  bleeds: ""
  oneHanded: false
  paralysis: ""
  maims: false

id: fa18eyd8aeYFXh4V
identifier: chameleon
type: power
icon: chameleon-glyph
name: { en: Chameleon, ru: Хамелеон }
description:
  en: |
    For once, you match the wallpaper on purpose.

    Attacks on you are at −2.

    Half action: roll a d10 for each point of psy rating and add Pathos or Cuteness. Threshold 7; a 9 on any die also
    brings a phenomenon. Range: self. Duration: half Pathos or Cuteness in rounds, rounded up.
  ru: |
    В кои-то веки вы нарочно одеты в тон обоям.

    Все, кто вас атакует, получают штраф −2.

    Частичное действие: бросьте по d10 за единицу пси-рейтинга и прибавьте Пафос или Няшность. Порог 7; девятка на любом
    кубике вдобавок вызывает феномен. Дальность: на себя. Длительность: половина Пафоса или Няшности в раундах
    (округляется вверх).
system:
  use: { threshold: 7, rounds: P/2 }
  steps:
    - { kind: exposure, on: self, amount: "-2", scope: attack }

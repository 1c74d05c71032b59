id: Kk2oL6q7pJjp7n8x
identifier: alluring-form
type: power
icon: charm
name: { en: Alluring Form, ru: Соблазнительный облик }
description:
  en: |
    It is hard to aim while composing a sonnet.

    The target resists with a check of Pathos or Cuteness at −1. On a failure they have −1 on all checks, and a
    further −1 to attack you. Inflict Pain ends this power.

    Equestria only. Half action: roll a d10 for each point of psy rating and add Cuteness. Threshold 8; a 9 on any die
    also brings a phenomenon. Range: twice Cuteness in squares. Duration: Cuteness in rounds.
  ru: |
    Трудно целиться, когда в голове складывается сонет.

    Цель сопротивляется проверкой Пафоса или Няшности с −1. При провале все её проверки идут со штрафом −1, а атаки по
    вам — ещё с −1. Отрезвить её можно силой «Причинить боль».

    Только для Эквестрии. Частичное действие: бросьте по d10 за единицу пси-рейтинга и прибавьте Няшность. Порог 8;
    девятка на любом кубике вдобавок вызывает феномен. Дальность: Няшность × 2 в клетках. Длительность: Няшность в
    раундах.
system:
  use: { threshold: 8, side: equestria, target: creature, range: 2P, rounds: P, resist: presence, resistBonus: -1 }
  steps:
    - { kind: bonus, amount: "-1", scope: any }
    - { kind: bonus, amount: "-1", scope: attack, when: source }

id: d0T2llKuGcw2Zp3A
identifier: inflict-pain
type: power
icon: voodoo-doll
name: { en: Inflict Pain, ru: Причинить боль }
description:
  en: |
    Every tooth at once.

    The target resists with a check of Pathos or Cuteness at −1. On a failure they have −1 on all checks, and Alluring
    Form on them ends. Dull Pain ends this power.

    Imperium only. Half action: roll a d10 for each point of psy rating and add Pathos. Threshold 8; a 9 on any die
    also brings a phenomenon. Range: twice Pathos in squares. Duration: Pathos in rounds.
  ru: |
    Все зубы разом.

    Цель сопротивляется проверкой Пафоса или Няшности с −1. При провале все её проверки идут со штрафом −1, а
    «Соблазнительный облик» перестаёт на неё действовать. Снять эффект можно силой «Приглушить боль».

    Только для Империума. Частичное действие: бросьте по d10 за единицу пси-рейтинга и прибавьте Пафос. Порог 8; девятка
    на любом кубике вдобавок вызывает феномен. Дальность: Пафос × 2 в клетках. Длительность: Пафос в раундах.
system:
  use: { threshold: 8, side: imperium, target: creature, range: 2P, rounds: P, resist: presence, resistBonus: -1 }
  steps:
    - { kind: bonus, amount: "-1", scope: any }
    - { kind: end, scope: alluring-form }

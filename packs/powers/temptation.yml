id: gj7qn1TcKkYGWYKS
identifier: temptation
type: power
icon: shiny-apple
name: { en: Temptation, ru: Соблазн }
description:
  en: |
    Put the gun down, there is tea and cake.

    The target resists with a check of Pathos or Cuteness. On a failure they lose their next turn, and 1 point of that
    stat for the battle.

    Equestria only. Half action: roll a d10 for each point of psy rating and add Cuteness. Threshold 10; a 9 on any
    die also brings a phenomenon. Range: twice Cuteness in squares. Duration: 1 round.
  ru: |
    Положи ружьё, у нас тут чай с пирогом.

    Цель сопротивляется проверкой Пафоса или Няшности. Провал стоит ей следующего хода и 1 единицы этой характеристики на
    весь бой.

    Только для Эквестрии. Частичное действие: бросьте по d10 за единицу пси-рейтинга и прибавьте Няшность. Порог 10;
    девятка на любом кубике вдобавок вызывает феномен. Дальность: Няшность × 2 в клетках. Длительность: 1 раунд.
system:
  use: { threshold: 10, side: equestria, target: creature, range: 2P, resist: presence, stacks: true }
  steps:
    - { kind: lose-actions, amount: "2", until: next-turn }
    - { kind: stat, amount: "-1", scope: presence, until: battle }

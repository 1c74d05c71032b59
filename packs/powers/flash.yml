id: deFDGmJZOh6QiWCH
identifier: flash
type: power
icon: sun
name: { en: Flash, ru: Вспышка }
description:
  en: |
    Everybody smile.

    Pick a point in range. Everyone within your Pathos or Cuteness in squares of it, friend or foe, checks Pathos or
    Cuteness at +2. Whoever fails is stunned and takes no actions on their next turn.

    Half action: roll a d10 for each point of psy rating and add Pathos or Cuteness. Threshold 6; a 9 on any die also
    brings a phenomenon. Range: twice Pathos or Cuteness in squares. Duration: instant.
  ru: |
    Улыбочку!

    Выберите точку; радиус вспышки в клетках равен вашему Пафосу или Няшности. Свои и чужие в этом радиусе проверяют
    Пафос или Няшность с бонусом +2. Провалившие оказываются в шоке и пропускают следующий ход.

    Частичное действие: бросьте по d10 за единицу пси-рейтинга и прибавьте Пафос или Няшность. Порог 6; девятка на любом
    кубике вдобавок вызывает феномен. Дальность: Пафос или Няшность × 2 в клетках. Длительность: мгновенно.
system:
  use: { threshold: 6, target: area, range: 2P, radius: P, resist: presence, resistBonus: 2 }
  steps:
    - { kind: condition, scope: stunned, until: next-turn }

id: LogtjMif0ethHTk6
identifier: luck
type: power
icon: shamrock
name: { en: Luck, ru: Удача }
description:
  en: |
    That one did not count.

    You may reroll any one of your own rolls this turn. The new result stands, better or worse.

    Half action: roll a d10 for each point of psy rating and add Pathos or Cuteness. Threshold 6; a 9 on any die also
    brings a phenomenon. Range: self. Duration: this turn.
  ru: |
    Это был пробный бросок.

    Один из своих бросков в этом ходу можно повторить. В счёт идёт второй результат, каким бы он ни вышел.

    Частичное действие: бросьте по d10 за единицу пси-рейтинга и прибавьте Пафос или Няшность. Порог 6; девятка на любом
    кубике вдобавок вызывает феномен. Дальность: на себя. Длительность: этот ход.
system:
  use: { threshold: 6 }
  steps:
    - { kind: grant, on: self, scope: luck, until: this-turn }

id: OtBEVAmFLUYoOl6e
identifier: inspiring-aura
type: power
icon: sunrise
name: { en: Inspiring Aura, ru: Вдохновляющая аура }
description:
  en: |
    Next to you, it all seems likely to end well.

    Friends in range have +2 on checks against fear and suppressive fire.

    Half action: roll a d10 for each point of psy rating and add Pathos or Cuteness. Threshold 6; a 9 on any die also
    brings a phenomenon. Range: Pathos or Cuteness in squares. Duration: Pathos or Cuteness in rounds.
  ru: |
    Рядом с вами верится, что всё обойдётся.

    Пока союзники в пределах дальности, их проверки против страха и огня на подавление идут с бонусом +2.

    Частичное действие: бросьте по d10 за единицу пси-рейтинга и прибавьте Пафос или Няшность. Порог 6; девятка на любом
    кубике вдобавок вызывает феномен. Дальность: Пафос или Няшность в клетках. Длительность: Пафос или Няшность в
    раундах.
system:
  use: { threshold: 6, radius: P, rounds: P }
  steps:
    - { kind: bonus, on: allies-aura, amount: "2", scope: resist-fear }

id: JUsyESkChQ4lBunc
identifier: jam
type: power
icon: gears
name: { en: Jam, ru: Клин }
description:
  en: |
    Click.

    The weapon you pick cannot be used until someone clears it with Repair. If you pick a vehicle, it instead takes
    damage equal to your Pathos or Cuteness, which Endurance does not reduce.

    Half action: roll a d10 for each point of psy rating and add Pathos or Cuteness. Threshold 8; a 9 on any die also
    brings a phenomenon. Range: Pathos or Cuteness in squares. Duration: instant.
  ru: |
    Щёлк.

    Выбранным оружием нельзя пользоваться, пока к нему не применят «Починку». Если выбрать технику, она вместо этого
    получит столько урона, сколько у вас Пафоса или Няшности, без вычета Выносливости.

    Частичное действие: бросьте по d10 за единицу пси-рейтинга и прибавьте Пафос или Няшность. Порог 8; девятка на любом
    кубике вдобавок вызывает феномен. Дальность: Пафос или Няшность в клетках. Длительность: мгновенно.
system:
  use: { threshold: 8, target: thing, range: P }
  steps:
    - { kind: jam, amount: P }

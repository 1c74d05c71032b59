id: Ys8emEljfeqSGQsM
identifier: deja-vu
type: power
icon: backward-time
name: { en: Deja Vu, ru: Дежавю }
description:
  en: |
    Have you read this before? Have you read this before?

    A target you can see resists with a check of Pathos or Cuteness. On a failure they spend their next turn repeating
    the actions of their last one, however pointless these have become, unless doing so would kill them.

    Half action: roll a d10 for each point of psy rating and add Pathos or Cuteness. Threshold 8; a 9 on any die also
    brings a phenomenon. Range: Pathos or Cuteness in squares. Duration: 1 round.
  ru: |
    Кажется, вы это уже читали. Кажется, вы это уже читали.

    Видимая вам цель сопротивляется проверкой Пафоса или Няшности. Провалив её, она тратит следующий ход на повторение
    предыдущего, даже если смысла в этом уже нет. Исключение одно: действия, которые её убьют.

    Частичное действие: бросьте по d10 за единицу пси-рейтинга и прибавьте Пафос или Няшность. Порог 8; девятка на любом
    кубике вдобавок вызывает феномен. Дальность: Пафос или Няшность в клетках. Длительность: 1 раунд.
system:
  use: { threshold: 8, target: creature, range: P, resist: presence, special: deja-vu }

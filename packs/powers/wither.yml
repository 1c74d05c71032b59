id: s6AJUckouZI6FECj
identifier: wither
type: power
icon: dead-wood
name: { en: Wither, ru: Увядание }
description:
  en: |
    Autumn has been brought forward by decree.

    The plant you pick is gone next round, and so is any cover it gave. This also ends Bloom.

    Imperium only. Half action: roll a d10 for each point of psy rating and add Pathos. Threshold 6; a 9 on any die
    also brings a phenomenon. Range: Pathos in squares. Duration: instant.
  ru: |
    Осень перенесена на сегодня особым указом.

    К следующему раунду от выбранного растения не остаётся ничего, в том числе укрытия. Так же уничтожается и всё, что
    вырастило «Цветение».

    Только для Империума. Частичное действие: бросьте по d10 за единицу пси-рейтинга и прибавьте Пафос. Порог 6; девятка
    на любом кубике вдобавок вызывает феномен. Дальность: Пафос в клетках. Длительность: мгновенно.
system:
  use: { threshold: 6, side: imperium, target: thing, range: P, special: wither }
  steps:
    - { kind: end, scope: bloom }

id: nZAIxJOqkAyK9CtD
identifier: dull-pain
type: power
icon: pill
name: { en: Dull Pain, ru: Приглушить боль }
description:
  en: |
    A kiss on the bruise, delivered at a distance.

    The target heals 1 wound and regains 1 lost stat point. Inflict Pain on them ends.

    Half action: roll a d10 for each point of psy rating and add Pathos or Cuteness. Threshold 8; a 9 on any die also
    brings a phenomenon. Range: half Pathos or Cuteness in squares, rounded up. Duration: instant.
  ru: |
    Подуть на ушиб, только дистанционно.

    У цели заживает 1 рана и возвращается 1 потерянная единица характеристики. Действие силы «Причинить боль» на неё
    прекращается.

    Частичное действие: бросьте по d10 за единицу пси-рейтинга и прибавьте Пафос или Няшность. Порог 8; девятка на любом
    кубике вдобавок вызывает феномен. Дальность: половина Пафоса или Няшности в клетках (округляется вверх).
    Длительность: мгновенно.
system:
  use: { threshold: 8, target: creature, range: P/2 }
  steps:
    - { kind: heal, amount: "1" }
    - { kind: restore, amount: "1" }
    - { kind: end, scope: inflict-pain }

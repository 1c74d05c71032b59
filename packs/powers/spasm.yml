id: zxMgHl6u4XwRlCpa
identifier: spasm
type: power
icon: back-pain
name: { en: Spasm, ru: Спазм }
description:
  en: |
    The knees resign without notice.

    The target resists with a check of Pathos or Cuteness, or falls prone. If they fall holding a gun, it goes off:
    they check Combat at −2, and a success hits whoever or whatever is nearest. A fall from the air does 1d10 a level,
    which Endurance does not reduce.

    Half action: roll a d10 for each point of psy rating and add Pathos or Cuteness. Threshold 7; a 9 on any die also
    brings a phenomenon. Range: Pathos or Cuteness in squares. Duration: instant.
  ru: |
    Колени увольняются без предупреждения.

    Цель сопротивляется проверкой Пафоса или Няшности, иначе валится наземь. Стрелковое оружие у неё в руках при этом
    срабатывает: проверка Боя с −2, и успех означает попадание в то, что окажется ближе всего. Упавший с воздуха
    получает по 1d10 урона за уровень без вычета Выносливости.

    Частичное действие: бросьте по d10 за единицу пси-рейтинга и прибавьте Пафос или Няшность. Порог 7; девятка на любом
    кубике вдобавок вызывает феномен. Дальность: Пафос или Няшность в клетках. Длительность: мгновенно.
system:
  use: { threshold: 7, target: creature, range: P, resist: presence, special: spasm }
  steps:
    - { kind: condition, scope: prone, until: removed }

id: Q6wdFfcnhaIt9BEX
identifier: healer
type: power
icon: healing
name: { en: Healer, ru: Лекарь }
description:
  en: |
    Do not exceed the stated dose.

    The target heals wounds equal to your Pathos or Cuteness, critical ones included, and their temporary critical
    effects end. Permanent ones stay.

    If you use it on the same target again within your Pathos or Cuteness in rounds, they check Pathos or Cuteness. On
    a success they are healed and the count starts over. On a failure they take that amount as damage instead, and
    Endurance does not reduce it.

    Half action: roll a d10 for each point of psy rating and add Pathos or Cuteness. Threshold 7; a 9 on any die also
    brings a phenomenon. Range: Pathos or Cuteness in squares. Duration: instant.
  ru: |
    Не превышайте рекомендованную дозу.

    Цель избавляется от стольких ран, сколько у вас Пафоса или Няшности, в том числе критических, и от всех временных
    критических эффектов. Постоянные остаются.

    Столько же раундов нужно выждать, прежде чем вы сможете без риска лечить её снова. Если поспешить, цель проверяет
    Пафос или Няшность. Успех — лечение срабатывает, а отсчёт идёт заново. Провал — то же число становится уроном,
    который Выносливость не снижает.

    Частичное действие: бросьте по d10 за единицу пси-рейтинга и прибавьте Пафос или Няшность. Порог 7; девятка на любом
    кубике вдобавок вызывает феномен. Дальность: Пафос или Няшность в клетках. Длительность: мгновенно.
system:
  use: { threshold: 7, target: creature, range: P, rounds: P, special: healer }
  steps:
    - { kind: heal, amount: P }
    - { kind: end, scope: temporary-critical }

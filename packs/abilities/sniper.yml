id: BoEZ3VIHigU6NOM0
identifier: sniper
type: ability
icon: eye-target
name: { en: Sniper, ru: Снайперская стрельба }
description:
  en: |
    One breath, one shot, one thing fewer to worry about.

    When your attack is a single shot, aiming gives you 1 more: +2 after a half action, +3 after a full one.
  ru: |
    Один выдох, один выстрел, одной заботой меньше.

    Для одиночного выстрела прицеливание даёт на 1 больше: +2 за частичное действие и +3 за полное.
system:
  use: { action: aim }
  steps:
    - { kind: bonus, amount: "1", scope: aimed-shot, until: always }

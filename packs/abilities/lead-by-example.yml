id: hh3ldpdVTEnZZjpG
identifier: lead-by-example
type: ability
icon: flying-flag
name: { en: Lead by Example, ru: Личный пример }
description:
  en: |
    Watch closely. The demonstration will not be repeated.

    Half action, after you have hit a target this turn, even for no damage. Allies who are within your Pathos in
    squares at that moment have +2 to attack that target until your next turn starts.
  ru: |
    Показываю один раз.

    Частичное действие после того, как в этом ходу вы попали в цель, пусть и без урона. Союзники, которые сейчас стоят
    в радиусе вашего Пафоса, атакуют эту цель с бонусом +2 до начала вашего следующего хода.
system:
  use: { cost: half, target: allies, radius: P, requires: hit }
  steps:
    - { kind: bonus, amount: "2", scope: attack, when: subject, until: user-turn }

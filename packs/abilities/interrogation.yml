id: fYTrUCAD7M8GjiEa
identifier: interrogation
type: ability
icon: manacles
name: { en: Interrogation, ru: Допрос }
description:
  en: |
    Why wait for the battle to end? The questions are ready now.

    After a hit whose damage, with everything subtracted, comes to 0 or more, you may check Pathos at no cost in
    actions. On a success the victim loses 1 Cuteness or Pathos for the battle.

    If you fail by 4 or more, doubt creeps in: spend your next turn on a litany, a full action, or lose 1 Pathos for
    the battle.
  ru: |
    Зачем ждать конца боя, если вопросы готовы уже сейчас?

    После попадания, урон которого за всеми вычетами не ушёл в минус, можно проверить Пафос, не тратя действия. Успех
    отнимает у жертвы 1 единицу Няшности или Пафоса до конца боя.

    Провал на 4 и больше рождает сомнения: либо отдайте следующий ход литании (полное действие), либо ваш Пафос до
    конца боя снизится на 1.
system:
  use: { cost: rider, check: presence, target: enemy, requires: felt, stacks: true }
  steps:
    - { kind: stat, amount: "-1", scope: presence, until: battle }
    - { kind: stat, on: self, amount: "-1", scope: presence, until: unless-atoned, after: fumble }

id: bXnNZr5z06k25E9k
identifier: deaths-favorite
type: ability
icon: grim-reaper
name: { en: Death's Favorite, ru: Любимец смерти }
description:
  en: |
    At last, things are going to plan.

    Half action, only while your wounds exceed your hits: check Pathos. A success cancels one critical effect and
    raises your Combat by 1 for the scene, for damage and ranges as well as checks. Each critical wound you have taken
    allows one success; failed tries use up nothing.
  ru: |
    Наконец-то всё идёт по плану.

    Частичное действие, только пока ран у вас больше, чем хитов: проверка Пафоса. Успех отменяет один критический
    эффект и до конца сцены повышает на 1 сам Бой — для проверок, урона и дальности. Каждое критическое ранение даёт
    право на один успех; провалы это право не расходуют.
system:
  use: { cost: half, check: presence, requires: critical, uses: K, stacks: true }
  steps:
    - { kind: end, on: self, amount: "1", scope: critical }
    - { kind: stat, on: self, amount: "1", scope: combat, until: battle }

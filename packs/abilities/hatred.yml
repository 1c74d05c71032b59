id: V4ShSAziDicvB0ew
identifier: hatred
type: ability
icon: angry-eyes
name: { en: Hatred, ru: Ненависть }
description:
  en: |
    The one supply that never runs short.

    You have +1 on every check made to harm the kind you hate. An Inquisitor hates witches, meaning the whole fairy
    faction; a Battle Sister hates mutants, meaning ponies.
  ru: |
    Единственный припас, который никогда не кончается.

    Любая проверка, цель которой — навредить тем, кого вы ненавидите, идёт с бонусом +1. Инквизитор ненавидит ведьм,
    то есть всю фракцию фей, а Сестра Битвы — мутантов, то есть пони.
system:
  steps:
    - { kind: bonus, amount: "1", scope: harm, when: hated, until: always }

id: uPnWulDdBdNTgE7n
identifier: overcome
type: ability
icon: fist
name: { en: Overcome!, ru: Превозмогать! }
description:
  en: |
    Nobody has given you permission to die.

    Half action: check Pathos. On a success, for one round, allies within your Pathos in squares ignore critical
    effects and fear. One of them, whom you choose, cannot die; you may even choose one who is dead already, and they
    act while it lasts.

    You can renew it each turn with another half action and check, but for that one ally alone. When it runs out or a
    check fails, everything held off applies at once, including new critical wounds and death.
  ru: |
    Приказа умирать не было.

    Частичное действие: проверка Пафоса. При успехе союзники в радиусе вашего Пафоса один раунд не замечают
    критических эффектов и страха. Один из них, по вашему выбору, не может умереть; выбрать можно и уже погибшего — он
    будет действовать, пока манёвр в силе.

    Каждый ход манёвр можно продлевать новым частичным действием с проверкой, но только для этого бойца. Как только
    срок вышел или проверка провалена, всё отложенное наступает разом, в том числе новые критические ранения и смерть.
system:
  use: { cost: half, check: presence, target: allies, radius: P, special: overcome }
  steps:
    - { kind: suppress, scope: critical }
    - { kind: suppress, scope: fear }

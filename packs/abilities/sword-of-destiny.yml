id: Nl6oQP50wGwXAEG6
identifier: sword-of-destiny
type: ability
icon: sword-altar
name: { en: Sword of Destiny, ru: Меч предназначения }
description:
  en: |
    Of all the enemies in the world, it had to be this one.

    Full action: name a foe. That foe's Endurance does not reduce the damage of your melee hits, while every other
    enemy has +1 to attack you. This lasts until the foe falls, you name another, or the battle ends.
  ru: |
    Врагов много, но этот — судьба.

    Полное действие: назовите противника. Его Выносливость больше не снижает урон от ваших ударов в ближнем бою, зато
    прочие враги атакуют вас с бонусом +1. Так продолжается, пока он не падёт, вы не назовёте другого или не кончится
    бой.
system:
  use: { cost: full, target: enemy }
  steps:
    - { kind: pierce, on: self, scope: melee, when: subject, until: battle }
    - { kind: exposure, on: self, amount: "1", scope: attack, when: not-subject, until: battle }

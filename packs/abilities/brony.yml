id: E4EFgjwbxXhtbeqK
identifier: brony
type: ability
icon: three-friends
name: { en: Brony, ru: Броня }
description:
  en: |
    There is always someone who would do anything for an autograph.

    Half action: check Cuteness, at +1 if you are wounded, or +2 instead if critically wounded. On a success a fan
    runs up and takes the next hit on you whole, whatever it is. Each fan stops one hit, and you may gather any
    number. After a failure you cannot try again until you have been hit.
  ru: |
    Всегда найдётся тот, кто ради автографа готов на всё.

    Частичное действие: проверка Няшности, с бонусом +1, если вы ранены, или +2, если ранены критически. При успехе
    прибегает фанат и целиком принимает на себя следующее попадание по вам, каким бы оно ни было. Одного фаната
    хватает на одно попадание, а копить их можно без счёта. После провала новая попытка доступна, лишь когда в вас
    попадут.
system:
  use: { cost: half, check: presence, stacks: true }
  steps:
    - { kind: grant, on: self, scope: decoy, until: battle }
    - { kind: forbid, on: self, scope: own, until: hit, after: failure }
    - { kind: bonus, amount: "1", scope: own, when: wounded, until: always }
    - { kind: bonus, amount: "2", scope: own, when: critical, until: always }

id: f4bDc1V1lU9OlGBE
identifier: dazzling-entrance
type: ability
icon: sparkles
name: { en: Dazzling Entrance, ru: Ослепительное появление }
description:
  en: |
    A toss of the mane, and they forget what they were shooting at.

    Full action: check Cuteness. On a success, everyone who has attacked you since your last turn loses a half action
    on their next turn, and so cannot take a full one.
  ru: |
    Один взмах гривы — и стрелки забывают, зачем пришли.

    Полное действие: проверка Няшности. Если она удалась, каждый, кто нападал на вас после вашего прошлого хода, в
    свой следующий ход лишается частичного действия, а значит, не может совершить и полное.
system:
  use: { cost: full, check: presence, target: attackers, stacks: true }
  steps:
    - { kind: lose-actions, amount: "1", until: next-turn }

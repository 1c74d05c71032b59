id: v2fgKD0f6YYIgrCO
identifier: ready-pegasus
type: character
icon: pegasus
name: { en: Gale the Pegasus, ru: Пегас Шквал }
description:
  en: |
    Nobody is faster or harder to kill. Close in and use the potion point-blank, or fly up a level, out of reach of
    every sword.
  ru: |
    Быстрее и живучее вас никого нет. Подлетите и плесните зельем в упор или поднимитесь на уровень вверх, куда не
    достанет ни один меч.
disposition: friendly
linked: true
kit:
  class: pegasus
  held: [dragon-breath-potion, knife]
  stowed: [ammunition, ammunition, cupcake]
system: {}

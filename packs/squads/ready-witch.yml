id: ylvuhfJXqIEnomef
identifier: ready-witch
type: character
icon: pointy-hat
name: { en: Morra the Witch, ru: Ведьма Морра }
description:
  en: |
    The potion sets people on fire. Spasm drops a gunner and may fire the gun; Bloom grows cover, or roots a foe to
    the spot.
  ru: |
    Зелье поджигает. «Спазм» валит стрелка с ног и может нажать за него на спуск; «Цветение» выращивает укрытие или
    приковывает врага к месту.
disposition: friendly
linked: true
kit:
  class: witch
  held: [dragon-breath-potion, staff]
  stowed: [ammunition]
  known: [spasm, bloom]
system: {}

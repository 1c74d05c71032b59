id: tbdHvqpR670VY9gu
identifier: summon-creatures
type: power
icon: rat
name: { en: Summon Creatures, ru: Призыв существ }
description:
  en: |
    Everything small and furry within earshot reports for duty.

    A swarm surrounds you and gives 70% cover of rating 2 on all sides. The GM may also let the creatures do whatever
    comes naturally to them.

    Half action: roll a d10 for each point of psy rating and add Pathos or Cuteness. Threshold 9; a 9 on any die also
    brings a phenomenon. Range: self. Duration: 1 round.
  ru: |
    Всё мелкое и пушистое в округе является по повестке.

    Стая окружает вас и со всех сторон даёт укрытие на 70% с поглощением 2. С разрешения мастера зверьки могут заодно
    заняться тем, что умеют от природы.

    Частичное действие: бросьте по d10 за единицу пси-рейтинга и прибавьте Пафос или Няшность. Порог 9; девятка на любом
    кубике вдобавок вызывает феномен. Дальность: на себя. Длительность: 1 раунд.
system:
  use: { threshold: 9 }
  steps:
    - { kind: cover, on: self, amount: "2", scope: "70" }

id: o2GOEJjTOTm4nJQW
identifier: sermon
type: ability
icon: public-speaker
name: { en: Sermon, ru: Проповедь }
description:
  en: |
    It is hard to hear the whispers of the warp over that voice.

    Full action: check Pathos. On a success, you and allies within your Pathos in squares have +2 to resist powers.

    The radius is measured when you begin and as each of your turns starts. You can keep it up without a new check for
    as many turns as your Pathos. Each takes a full action, which includes a move of up to your Endurance in squares;
    any other action ends it.
  ru: |
    За таким голосом шёпота варпа попросту не слышно.

    Полное действие: проверка Пафоса. Успех даёт вам и союзникам поблизости +2 к сопротивлению психосилам; радиус в
    клетках равен вашему Пафосу.

    Кто попал в радиус, определяется при активации и в начале каждого вашего хода. Без новой проверки манёвр можно
    поддерживать столько ходов, сколько у вас Пафоса. Каждый такой ход — полное действие, куда входит и перемещение не
    дальше Выносливости в клетках; любое другое действие всё прерывает.
system:
  use: { cost: full, check: presence, radius: P, rounds: P }
  steps:
    - { kind: bonus, on: allies-aura, amount: "2", scope: resist-power, until: sustained }

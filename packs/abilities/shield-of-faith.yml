id: dNQHZDcstMqEvly7
identifier: shield-of-faith
type: ability
icon: templar-shield
name: { en: Shield of Faith, ru: Щит веры }
description:
  en: |
    Lighter than armor, and the quartermaster cannot run out of it.

    Full action: check Pathos. On a success, you and allies within your Pathos in squares take 1 less damage from
    every hit.

    The radius is measured when you begin and as each of your turns starts. You can keep it up without a new check for
    as many turns as your Pathos. Each takes a full action, which includes a move of up to your Endurance in squares;
    any other action ends it.
  ru: |
    Легче брони, и на складе никогда не заканчивается.

    Полное действие: проверка Пафоса. При успехе каждое попадание наносит вам и союзникам поблизости на 1 меньше
    урона; радиус в клетках равен вашему Пафосу.

    Кто попал в радиус, определяется при активации и в начале каждого вашего хода. Без новой проверки манёвр можно
    поддерживать столько ходов, сколько у вас Пафоса. Каждый такой ход — полное действие, куда входит и перемещение не
    дальше Выносливости в клетках; любое другое действие всё прерывает.
system:
  use: { cost: full, check: presence, radius: P, rounds: P }
  steps:
    - { kind: soak, on: allies-aura, amount: "1", until: sustained }

id: D63vW9oaCxpSrdFK
identifier: flight
type: ability
icon: angel-wings
name: { en: Flight, ru: Полёт }
description:
  en: |
    The war looks much tidier from above.

    Climbing one level is a full action; descending one is a half action. Between fighters one level apart there is no
    melee, and other attacks are at −1 both ways. At two levels or more, neither can attack the other. A charge may
    cross one level, which counts as its whole run.

    A fall does 1d10 damage for each level, and nothing reduces it.
  ru: |
    Сверху война выглядит куда опрятнее.

    Подъём на уровень — полное действие, спуск на уровень — частичное. При разнице в один уровень рукопашная
    невозможна, а прочие атаки в обе стороны идут со штрафом −1. При разнице в два уровня и больше атаковать друг
    друга нельзя. Атакой с разгону можно преодолеть один уровень, и на это уходит весь разгон.

    Падение наносит 1d10 урона за уровень, и этот урон ничем не снижается.
system:
  use: { action: flight }
  steps:
    - { kind: grant, scope: flight, until: always }

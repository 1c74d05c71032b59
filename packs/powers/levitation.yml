id: ScsQ8Jppny10n1tw
identifier: levitation
type: power
icon: balloons
name: { en: Levitation, ru: Левитация }
description:
  en: |
    All the freedom of a lift.

    You can fly, but only straight up and down: a full action to rise a level, a half action to sink one. A flyer may
    tow you, or shove you twice their Endurance in squares.

    One level apart there is no melee and other attacks are at −1; two apart, no attacks at all. A fall does 1d10 a
    level, which nothing reduces.

    Half action: roll a d10 for each point of psy rating and add Pathos or Cuteness. Threshold 8; a 9 on any die also
    brings a phenomenon. Range: self. Duration: half Pathos or Cuteness in rounds, rounded up.
  ru: |
    Свобода полёта, как у лифта.

    Вы летаете, но только вверх (уровень за полное действие) и вниз (уровень за частичное). Тот, кто умеет летать,
    может тащить вас за собой или толкнуть на свою удвоенную Выносливость в клетках.

    Разница в один уровень исключает рукопашную и даёт −1 прочим атакам, разница в два исключает любые атаки. Падение
    наносит 1d10 ничем не снижаемого урона за уровень.

    Частичное действие: бросьте по d10 за единицу пси-рейтинга и прибавьте Пафос или Няшность. Порог 8; девятка на любом
    кубике вдобавок вызывает феномен. Дальность: на себя. Длительность: половина Пафоса или Няшности в раундах
    (округляется вверх).
system:
  use: { threshold: 8, rounds: P/2 }
  steps:
    - { kind: grant, on: self, scope: levitation }

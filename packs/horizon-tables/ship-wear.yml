id: JGEn8ebPSsMoZxci
identifier: ship-wear
icon: clockwork
name: { en: Ship Wear, ru: Износ корабля }
description:
  en: |
    It has always made that noise.

    Rolled when maintenance fails. Each later success clears one result, the oldest first. The GM can make a worn
    system fail for 1 Darkness Point.
  ru: |
    Оно всегда так стучало.

    Бросается, если техобслуживание не удалось. Каждое следующее удачное снимает один износ, начиная с самого
    старого. Отказ изношенной системы стоит мастеру 1 пункт тьмы.
formula: 2d6
rows:
  - id: T2tmCJMfPvHk9VFp
    range: [2, 3]
    name: { en: Worn Sensors, ru: Износ сенсоров }
    description:
      en: |
        −1 to the sensor operator's rolls.
      ru: |
        −1 к броскам на посту штурмана-оператора.
    mechanics: { identifier: worn-sensors, system: sensors, sensors: -1 }
  - id: Y1CzH05xMHzMfKhV
    range: [4, 5]
    name: { en: Worn Reactor, ru: Износ реактора }
    description:
      en: |
        Energy −1.
      ru: |
        Энергия −1.
    mechanics: { identifier: worn-reactor, system: reactor, energy: -1 }
  - id: pR9tCuT65VZD83Tv
    range: [6, 7]
    name: { en: Worn Engines, ru: Износ двигателей }
    description:
      en: |
        −1 to the pilot's rolls.
      ru: |
        −1 к броскам пилота.
    mechanics: { identifier: worn-engines, system: engines, pilot: -1 }
  - id: CgCXcFC20D74PZNb
    range: [8, 9]
    name: { en: Worn Weapon, ru: Износ орудия }
    description:
      en: |
        −1 to fire with one random weapon.
      ru: |
        −1 к огню из одного орудия, выбранного наугад.
    mechanics: { identifier: worn-weapon, system: weapon, penalty: -1 }
  - id: qRPw6owIzQbhbnJn
    range: [10, 10]
    name: { en: Worn Graviton Generator, ru: Износ гравитонного генератора }
    description:
      en: |
        Whatever the pilot does takes 1 more energy.
      ru: |
        Что бы ни делал пилот, энергии уходит на 1 больше.
    mechanics: { identifier: worn-gravity, system: gravity, pilotEnergy: 1 }
  - id: RlMWGX1JZluHVLuc
    range: [11, 12]
    name: { en: Worn Module, ru: Износ модуля }
    description:
      en: |
        −1 to rolls with one random module. One that helps no roll just works badly.
      ru: |
        −1 к броскам, в которых помогает один модуль наугад. Если он ни в чём не помогает, то просто работает хуже.
    mechanics: { identifier: worn-module, system: module, penalty: -1 }

id: n7bX8tRyna1QtkcQ
identifier: ship-criticals
icon: cracked-glass
name: { en: Ship Critical Damage, ru: Критические повреждения корабля }
description:
  en: |
    Something important used to be where that hole is.

    Rolled when a gunner buys a critical result and some damage gets through the armor. Penalties add up. The
    engineer mends one result with each successful repair.
  ru: |
    На месте этой дыры было что-то важное.

    Бросается, когда бортстрелок оплатил критическое повреждение, а урон прошёл сквозь броню. Штрафы складываются.
    Удачный ремонт убирает одно повреждение.
formula: 2d6
rows:
  - id: GcpnVPcMSFY4sY9u
    range: [2, 2]
    name: { en: Leak, ru: Течь }
    description:
      en: |
        Air hisses out of the bridge or a habitable module. As each round opens, a six on one die rips it wide, and
        those inside face decompression.
      ru: |
        Из мостика или жилого отсека со свистом уходит воздух. Каждый новый раунд шестёрка на одном кубике разрывает
        обшивку, и всех внутри ждёт декомпрессия.
    mechanics: { identifier: leak, effect: leak }
  - id: oduesdFGYvNDj2ZC
    range: [3, 3]
    name: { en: Buckled Frame, ru: Повреждён каркас }
    description:
      en: |
        Armor −2, signature +2.
      ru: |
        Броня −2, заметность +2.
    mechanics: { identifier: frame, armor: -2, signature: 2 }
  - id: TjzbMyoVPuU1lDny
    range: [4, 4]
    name: { en: Damaged Sensors, ru: Повреждены сенсоры }
    description:
      en: |
        −2 to the sensor operator's rolls.
      ru: |
        −2 ко всем броскам на посту штурмана-оператора.
    mechanics: { identifier: sensors, sensors: -2 }
  - id: imTs5xAU2dpabZYD
    range: [5, 5]
    name: { en: Damaged Thrusters, ru: Повреждены маневровые }
    description:
      en: |
        Maneuverability −2.
      ru: |
        Маневрирование −2.
    mechanics: { identifier: thrusters, maneuverability: -2 }
  - id: I3tNPcYb0OzJPblh
    range: [6, 6]
    name: { en: Burnt Wiring, ru: Сгорела проводка }
    description:
      en: |
        Energy −2.
      ru: |
        Энергия −2.
    mechanics: { identifier: wiring, energy: -2 }
  - id: UHS7Pm8EFJXHWftc
    range: [7, 7]
    name: { en: Module Destroyed, ru: Разрушен модуль }
    description:
      en: |
        A random module is out of action, and each person in it is attacked with 6 dice.
      ru: |
        Один модуль, выбранный наугад, больше не работает, а каждого, кто в нём был, взрыв атакует шестью кубиками.
    mechanics: { identifier: module, effect: module }
  - id: qvzoJaKGGBxqSTwr
    range: [8, 8]
    name: { en: Weapon Broken, ru: Сломано орудие }
    description:
      en: |
        A random weapon falls silent until it is repaired. With none to break, roll again.
      ru: |
        Одно орудие наугад молчит до ремонта. Если ломать нечего, бросьте заново.
    mechanics: { identifier: weapon, effect: weapon }
  - id: Br0LDwoYaDqb1d5F
    range: [9, 9]
    name: { en: Engines Out, ru: Встали двигатели }
    description:
      en: |
        The pilot can do nothing. Antimatter engines detonate the reactor instead.
      ru: |
        Пилот бессилен. Двигатели на антивеществе вместо этого подрывают реактор.
    mechanics: { identifier: engines, effect: engines, antimatter: detonation }
  - id: lqCHY1dujK4uKBG5
    range: [10, 10]
    name: { en: Bridge Destroyed, ru: Разрушен мостик }
    description:
      en: |
        The captain, pilot and sensor operator lose their posts, and whoever was on the bridge faces decompression.
      ru: |
        Посты капитана, пилота и штурмана-оператора потеряны, а тем, кто был на мостике, грозит декомпрессия.
    mechanics: { identifier: bridge, effect: bridge }
  - id: LKHkHUXnKMNlGQm1
    range: [11, 11]
    name: { en: Chain Reaction, ru: Цепная реакция }
    description:
      en: |
        Two more rolls on this table, and both count.
      ru: |
        Ещё два броска по этой таблице, и оба в силе.
    mechanics: { identifier: chain, effect: chain }
  - id: EmEOt3gwVvFMeeBH
    range: [12, 12]
    name: { en: Reactor Detonation, ru: Детонация реактора }
    description:
      en: |
        There is no energy. Each person aboard is attacked with 6 dice and faces decompression. With antimatter
        engines, a module is destroyed instead.
      ru: |
        Энергии больше нет. Каждого на корабле взрыв атакует шестью кубиками, затем — декомпрессия. С двигателями на
        антивеществе вместо этого гибнет один модуль.
    mechanics: { identifier: detonation, effect: detonation, antimatter: module }

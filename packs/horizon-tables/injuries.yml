id: Qbyxcr4o8xY3EaVJ
identifier: injuries
icon: stitched-wound
name: { en: Injuries, ru: Травмы }
description:
  en: |
    Low is a story to tell; high is a story told about you.

    Roll d66, one die for the tens and one for the units, when a crit is bought and some damage gets past armor. Each
    further six spent on the crit gives the attacker another roll to choose from.
  ru: |
    Выпадет мало — будет что рассказать. Выпадет много — расскажут о вас.

    Бросьте d66 (один кубик — десятки, другой — единицы), если травма оплачена и урон прошёл сквозь броню. За каждую
    шестёрку сверх порога атакующий получает ещё один бросок на выбор.
formula: 1d6*10+1d6
rows:
  - id: vBhcOPAzBdkb61xG
    range: [11, 11]
    name: { en: Winded, ru: Сбитое дыхание }
    description:
      en: |
        You are stunned for 1 turn. Not lethal.
      ru: |
        Шок: вы теряете 1 ход. Не смертельно.
    mechanics: { injury: injury-11 }
  - id: FBibbHSYLKc4uXhW
    range: [12, 12]
    name: { en: Disoriented, ru: Дезориентация }
    description:
      en: |
        You are stunned for 1 turn. Not lethal.
      ru: |
        Шок: вы теряете 1 ход. Не смертельно.
    mechanics: { injury: injury-12 }
  - id: Lv6RC7k0HwcPTush
    range: [13, 13]
    name: { en: Sprained Wrist, ru: Растяжение запястья }
    description:
      en: |
        Whatever you hold is dropped. Until it heals, −1 to Ranged Combat and Melee Combat. Not lethal. Heals in d6
        days.
      ru: |
        Руки разжимаются, и всё из них падает. Пока не заживёт, штраф −1: стрельба и ближний бой. Не смертельно.
        Заживает за d6 дней.
    mechanics: { injury: injury-13 }
  - id: dPDSCdZtWbgTLTRJ
    range: [14, 14]
    name: { en: Sprained Ankle, ru: Растяжение лодыжки }
    description:
      en: |
        You are knocked prone. Until it heals, −1 to Dexterity and Infiltration. Not lethal. Heals in d6 days.
      ru: |
        Вас сбивает с ног. Пока не заживёт, штраф −1: проворство и скрытность. Не смертельно. Заживает за d6 дней.
    mechanics: { injury: injury-14 }
  - id: bG7uuVAGOErk5bdM
    range: [15, 15]
    name: { en: Concussion, ru: Сотрясение мозга }
    description:
      en: |
        You are stunned for 1 turn. Until it heals, −1 to every advanced skill. Not lethal. Heals in d6 days.
      ru: |
        Шок: вы теряете 1 ход. Пока не заживёт, штраф −1: все специальные навыки. Не смертельно. Заживает за d6 дней.
    mechanics: { injury: injury-15 }
  - id: i01fEWNHY7J22g42
    range: [16, 16]
    name: { en: Bruised Foot, ru: Ушиб стопы }
    description:
      en: |
        You are knocked prone. Until it heals, −1 to Dexterity and Infiltration. Not lethal. Heals in 2d6 days.
      ru: |
        Вас сбивает с ног. Пока не заживёт, штраф −1: проворство и скрытность. Не смертельно. Заживает за 2d6 дней.
    mechanics: { injury: injury-16 }
  - id: ZPK6SuIPMV64thEm
    range: [21, 21]
    name: { en: Broken Nose, ru: Перелом носа }
    description:
      en: |
        You are stunned for 1 turn. Until it heals, −2 to Manipulation. Not lethal. Heals in d6 days.
      ru: |
        Шок: вы теряете 1 ход. Пока не заживёт, штраф −2: влияние. Не смертельно. Заживает за d6 дней.
    mechanics: { injury: injury-21 }
  - id: tFP6ubgry24gOmfA
    range: [22, 22]
    name: { en: Broken Hand, ru: Перелом кисти }
    description:
      en: |
        Whatever you hold is dropped. Until it heals, −2 to Ranged Combat and Melee Combat. Not lethal. Heals in 2d6
        days.
      ru: |
        Руки разжимаются, и всё из них падает. Пока не заживёт, штраф −2: стрельба и ближний бой. Не смертельно.
        Заживает за 2d6 дней.
    mechanics: { injury: injury-22 }
  - id: rkBF6uC94rODGdzj
    range: [23, 23]
    name: { en: Broken Foot, ru: Перелом стопы }
    description:
      en: |
        You are stunned for 1 turn. Until it heals, −2 to Dexterity and Infiltration. Not lethal. Heals in 2d6 days.
      ru: |
        Шок: вы теряете 1 ход. Пока не заживёт, штраф −2: проворство и скрытность. Не смертельно. Заживает за 2d6
        дней.
    mechanics: { injury: injury-23 }
  - id: uVnhkuZAMWr7e1Ve
    range: [24, 24]
    name: { en: Broken Jaw, ru: Перелом челюсти }
    description:
      en: |
        You are stunned for 1 turn. Until it heals, −2 to Manipulation. Not lethal. Heals in 2d6 days.
      ru: |
        Шок: вы теряете 1 ход. Пока не заживёт, штраф −2: влияние. Не смертельно. Заживает за 2d6 дней.
    mechanics: { injury: injury-24 }
  - id: BBLwfbf7Bwhy6uor
    range: [25, 25]
    name: { en: Blow to the Groin, ru: Ушиб паховой области }
    description:
      en: |
        You are stunned for 2 turns. Rolling Force, Dexterity or Melee Combat costs you 1 damage each time. Not
        lethal. Heals in 2d6 days.
      ru: |
        Шок: вы теряете 2 хода. Каждая проверка силы, проворства или ближнего боя наносит вам 1 пункт урона. Не
        смертельно. Заживает за 2d6 дней.
    mechanics: { injury: injury-25 }
  - id: DP5NU5uX5OSGY6cn
    range: [26, 26]
    name: { en: Dislocated Shoulder, ru: Вывих плеча }
    description:
      en: |
        You are stunned for 1 turn. Until it heals, −3 to Force and Melee Combat. Not lethal. Heals in d6 days.
      ru: |
        Шок: вы теряете 1 ход. Пока не заживёт, штраф −3: сила и ближний бой. Не смертельно. Заживает за d6 дней.
    mechanics: { injury: injury-26 }
  - id: qzNDFGa1zPljCG1f
    range: [31, 31]
    name: { en: Broken Ribs, ru: Перелом рёбер }
    description:
      en: |
        You are stunned for 2 turns. Until it heals, −2 to Dexterity and Melee Combat. Not lethal. Heals in 2d6 days.
      ru: |
        Шок: вы теряете 2 хода. Пока не заживёт, штраф −2: проворство и ближний бой. Не смертельно. Заживает за 2d6
        дней.
    mechanics: { injury: injury-31 }
  - id: tmyRjypqrsaIOtgH
    range: [32, 32]
    name: { en: Broken Arm, ru: Перелом руки }
    description:
      en: |
        You are stunned for 1 turn. Until it heals, −3 to Ranged Combat and Melee Combat. Not lethal. Heals in 3d6
        days.
      ru: |
        Шок: вы теряете 1 ход. Пока не заживёт, штраф −3: стрельба и ближний бой. Не смертельно. Заживает за 3d6 дней.
    mechanics: { injury: injury-32 }
  - id: YXpRvaZm8pb2UavW
    range: [33, 33]
    name: { en: Broken Leg, ru: Перелом ноги }
    description:
      en: |
        You are knocked prone. Until it heals, −2 to Dexterity and Infiltration. You move at half speed. Not lethal.
        Heals in 3d6 days.
      ru: |
        Вас сбивает с ног. Пока не заживёт, штраф −2: проворство и скрытность. Двигаетесь вы вдвое медленнее. Не
        смертельно. Заживает за 3d6 дней.
    mechanics: { injury: injury-33 }
  - id: ZyMchyVbZnaLfZRU
    range: [34, 34]
    name: { en: Torn Ear, ru: Разрыв уха }
    description:
      en: |
        You are stunned for 1 turn. Until it heals, −2 to Observation. Neglected, it scars badly. Not lethal. Heals in
        3d6 days.
      ru: |
        Шок: вы теряете 1 ход. Пока не заживёт, штраф −2: наблюдательность. Запущенная рана безобразно зарубцуется. Не
        смертельно. Заживает за 3d6 дней.
    mechanics: { injury: injury-34 }
  - id: cOfcF1kAAsQHltYq
    range: [35, 35]
    name: { en: Injured Eye, ru: Травма глаза }
    description:
      en: |
        You are stunned for 1 turn. Until it heals, −2 to Ranged Combat and Observation. Not lethal. Heals in 3d6
        days.
      ru: |
        Шок: вы теряете 1 ход. Пока не заживёт, штраф −2: стрельба и наблюдательность. Не смертельно. Заживает за 3d6
        дней.
    mechanics: { injury: injury-35 }
  - id: hu3KT57yjLoy7B5I
    range: [36, 36]
    name: { en: Pierced Lung, ru: Сквозное ранение лёгкого }
    description:
      en: |
        You are stunned for 1 turn. Until it heals, −3 to Dexterity. Lethal: you die in d6 days unless stabilized,
        which takes 3 AP and a Medicurgy roll (−2 on yourself). Heals in 2d6 days.
      ru: |
        Шок: вы теряете 1 ход. Пока не заживёт, штраф −3: проворство. Смертельно: у вас d6 дней. Спасёт только
        неотложная помощь: 3 ОД и успех в медикургии (самому себе — с −2). Заживает за 2d6 дней.
    mechanics: { injury: injury-36 }
  - id: Cgi28Tqxou56mQyO
    range: [41, 41]
    name: { en: Ruptured Kidney, ru: Разрыв почки }
    description:
      en: |
        You are stunned for 2 turns. Rolling Force, Dexterity or Melee Combat costs you 1 damage each time. Lethal:
        you die in d6 days unless stabilized, which takes 3 AP and a Medicurgy roll (−2 on yourself). Heals in 3d6
        days.
      ru: |
        Шок: вы теряете 2 хода. Каждая проверка силы, проворства или ближнего боя наносит вам 1 пункт урона.
        Смертельно: у вас d6 дней. Спасёт только неотложная помощь: 3 ОД и успех в медикургии (самому себе — с −2).
        Заживает за 3d6 дней.
    mechanics: { injury: injury-41 }
  - id: Vhqni5we6p8q3t8m
    range: [42, 42]
    name: { en: Shattered Leg, ru: Сложный перелом ноги }
    description:
      en: |
        You are knocked prone. Until it heals, −3 to Dexterity and Infiltration. You move at half speed. Lethal: you
        die in d6 days unless stabilized, which takes 3 AP and a Medicurgy roll (−2 on yourself). Heals in 4d6 days.
      ru: |
        Вас сбивает с ног. Пока не заживёт, штраф −3: проворство и скрытность. Двигаетесь вы вдвое медленнее.
        Смертельно: у вас d6 дней. Спасёт только неотложная помощь: 3 ОД и успех в медикургии (самому себе — с −2).
        Заживает за 4d6 дней.
    mechanics: { injury: injury-42 }
  - id: QIicCRQONs7UBg2r
    range: [43, 43]
    name: { en: Shattered Arm, ru: Сложный перелом руки }
    description:
      en: |
        You are stunned for 1 turn. Until it heals, −2 to Force and Melee Combat. Two-handed weapons are beyond you.
        Lethal: you die in d6 days unless stabilized, which takes 3 AP and a Medicurgy roll (−2 on yourself). Heals in
        4d6 days.
      ru: |
        Шок: вы теряете 1 ход. Пока не заживёт, штраф −2: сила и ближний бой. Двуручное оружие вам недоступно.
        Смертельно: у вас d6 дней. Спасёт только неотложная помощь: 3 ОД и успех в медикургии (самому себе — с −2).
        Заживает за 4d6 дней.
    mechanics: { injury: injury-43 }
  - id: lf8cUZy62hFfZ7TZ
    range: [44, 44]
    name: { en: Broken Kneecap, ru: Перелом коленной чашечки }
    description:
      en: |
        You are stunned for 1 turn. You are knocked prone. Until it heals, −3 to Dexterity and Infiltration. You move
        at half speed. Lethal: you die in d6 hours unless stabilized, which takes 3 AP and a Medicurgy roll (−2 on
        yourself). Heals in 4d6 days.
      ru: |
        Шок: вы теряете 1 ход. Вас сбивает с ног. Пока не заживёт, штраф −3: проворство и скрытность. Двигаетесь вы
        вдвое медленнее. Смертельно: у вас d6 часов. Спасёт только неотложная помощь: 3 ОД и успех в медикургии
        (самому себе — с −2). Заживает за 4d6 дней.
    mechanics: { injury: injury-44 }
  - id: mgxNyXvwv29ilERx
    range: [45, 45]
    name: { en: Fractured Face, ru: Перелом лицевой кости }
    description:
      en: |
        You are out cold for d6 hours. Until it heals, −2 to Manipulation. Lethal: you die in d6 hours unless
        stabilized, which takes 3 AP and a Medicurgy roll. Heals in 4d6 days.
      ru: |
        Вы лежите без сознания d6 часов. Пока не заживёт, штраф −2: влияние. Смертельно: у вас d6 часов. Спасёт только
        неотложная помощь: 3 ОД и успех в медикургии. Заживает за 4d6 дней.
    mechanics: { injury: injury-45 }
  - id: v07lFq6ZBHZEd5fp
    range: [46, 46]
    name: { en: Damaged Organs, ru: Повреждение внутренних органов }
    description:
      en: |
        You are stunned for 1 turn. Until stabilized, you take 1 damage an hour. Lethal: you die in d6 hours unless
        stabilized, which takes 3 AP and a Medicurgy roll (−2 on yourself). Heals in 2d6 days.
      ru: |
        Шок: вы теряете 1 ход. До неотложной помощи вы теряете 1 пункт здоровья в час. Смертельно: у вас d6 часов.
        Спасёт только неотложная помощь: 3 ОД и успех в медикургии (самому себе — с −2). Заживает за 2d6 дней.
    mechanics: { injury: injury-46 }
  - id: VBUhLqjOIFoV683o
    range: [51, 51]
    name: { en: Broken Back, ru: Перелом позвоночника }
    description:
      en: |
        You are out cold for d6 hours. Your legs are paralyzed, and stay so for good unless you are treated. Lethal:
        you die in d6 hours unless stabilized, which takes 3 AP and a Medicurgy roll. Heals in 4d6 days.
      ru: |
        Вы лежите без сознания d6 часов. Ноги парализованы; если вас не лечить, то навсегда. Смертельно: у вас d6
        часов. Спасёт только неотложная помощь: 3 ОД и успех в медикургии. Заживает за 4d6 дней.
    mechanics: { injury: injury-51 }
  - id: rsMrKgxpfz9fd1t2
    range: [52, 52]
    name: { en: Broken Neck, ru: Перелом шеи }
    description:
      en: |
        You are out cold for d6 hours. All but your head is paralyzed, and stays so for good unless you are treated.
        Lethal: you die in d6 hours unless stabilized, which takes 3 AP and a Medicurgy roll. Heals in 4d6 days.
      ru: |
        Вы лежите без сознания d6 часов. Парализовано всё, кроме головы; если вас не лечить, то навсегда. Смертельно:
        у вас d6 часов. Спасёт только неотложная помощь: 3 ОД и успех в медикургии. Заживает за 4d6 дней.
    mechanics: { injury: injury-52 }
  - id: uwfOGDk77jXsGyuw
    range: [53, 53]
    name: { en: Belly Wound, ru: Проникающее ранение в живот }
    description:
      en: |
        Until stabilized, you take 1 damage as each of your turns starts. Lethal: you die in d6 minutes unless
        stabilized, which takes 3 AP and a Medicurgy roll (−2 on yourself). Heals in d6 days.
      ru: |
        До неотложной помощи вы теряете 1 пункт здоровья в начале каждого своего хода. Смертельно: у вас d6 минут.
        Спасёт только неотложная помощь: 3 ОД и успех в медикургии (самому себе — с −2). Заживает за d6 дней.
    mechanics: { injury: injury-53 }
  - id: dnhyUx9WhqcmWzfT
    range: [54, 54]
    name: { en: Internal Bleeding, ru: Внутреннее кровотечение }
    description:
      en: |
        You are out cold for d6 hours. Rolling Force, Dexterity or Melee Combat costs you 1 damage each time. Lethal:
        you die in d6 minutes unless stabilized, which takes 3 AP and a Medicurgy roll at −1. Heals in 2d6 days.
      ru: |
        Вы лежите без сознания d6 часов. Каждая проверка силы, проворства или ближнего боя наносит вам 1 пункт
        урона. Смертельно: у вас d6 минут. Спасёт только неотложная помощь: 3 ОД и успех в медикургии со штрафом −1.
        Заживает за 2d6 дней.
    mechanics: { injury: injury-54 }
  - id: TDfanb1vFb0W1PqV
    range: [55, 55]
    name: { en: Bleeding Arm, ru: Кровотечение (рука) }
    description:
      en: |
        You are out cold for d6 hours. Until it heals, −1 to Dexterity. Lethal: you die in d6 minutes unless
        stabilized, which takes 3 AP and a Medicurgy roll at −1. Heals in d6 days.
      ru: |
        Вы лежите без сознания d6 часов. Пока не заживёт, штраф −1: проворство. Смертельно: у вас d6 минут. Спасёт
        только неотложная помощь: 3 ОД и успех в медикургии со штрафом −1. Заживает за d6 дней.
    mechanics: { injury: injury-55 }
  - id: hHs5Na8dKWF35uRK
    range: [56, 56]
    name: { en: Bleeding Leg, ru: Кровотечение (нога) }
    description:
      en: |
        You are out cold for d6 hours. Until it heals, −2 to Dexterity. Lethal: you die in d6 minutes unless
        stabilized, which takes 3 AP and a Medicurgy roll at −1. Heals in d6 days.
      ru: |
        Вы лежите без сознания d6 часов. Пока не заживёт, штраф −2: проворство. Смертельно: у вас d6 минут. Спасёт
        только неотложная помощь: 3 ОД и успех в медикургии со штрафом −1. Заживает за d6 дней.
    mechanics: { injury: injury-56 }
  - id: qxjT5LGz9CrWGDIk
    range: [61, 61]
    name: { en: Lost Arm, ru: Травматическая ампутация руки }
    description:
      en: |
        You are out cold for d6 hours. Until it heals, −2 to Dexterity. Two-handed weapons are beyond you. That much
        stays with you after healing. Lethal: you die in d6 minutes unless stabilized, which takes 3 AP and a
        Medicurgy roll at −1. Heals in 3d6 days.
      ru: |
        Вы лежите без сознания d6 часов. Пока не заживёт, штраф −2: проворство. Двуручное оружие вам недоступно. Это
        останется и после выздоровления. Смертельно: у вас d6 минут. Спасёт только неотложная помощь: 3 ОД и успех в
        медикургии со штрафом −1. Заживает за 3d6 дней.
    mechanics: { injury: injury-61 }
  - id: bnuIjFsRWqGwwHNC
    range: [62, 62]
    name: { en: Lost Leg, ru: Травматическая ампутация ноги }
    description:
      en: |
        You are out cold for d6 hours. Until it heals, −2 to Dexterity. You move at half speed. That much stays with
        you after healing. Lethal: you die in d6 minutes unless stabilized, which takes 3 AP and a Medicurgy roll at
        −1. Heals in 3d6 days.
      ru: |
        Вы лежите без сознания d6 часов. Пока не заживёт, штраф −2: проворство. Двигаетесь вы вдвое медленнее. Это
        останется и после выздоровления. Смертельно: у вас d6 минут. Спасёт только неотложная помощь: 3 ОД и успех в
        медикургии со штрафом −1. Заживает за 3d6 дней.
    mechanics: { injury: injury-62 }
  - id: ebAzStxnbfDKUckY
    range: [63, 63]
    name: { en: Torn Jugular, ru: Разрыв ярёмной вены }
    description:
      en: |
        You are out cold for d6 hours. Until it heals, −1 to Dexterity. Lethal: you die in d6 minutes unless
        stabilized, which takes 3 AP and a Medicurgy roll at −1. Heals in d6 days.
      ru: |
        Вы лежите без сознания d6 часов. Пока не заживёт, штраф −1: проворство. Смертельно: у вас d6 минут. Спасёт
        только неотложная помощь: 3 ОД и успех в медикургии со штрафом −1. Заживает за d6 дней.
    mechanics: { injury: injury-63 }
  - id: CS2dZO8xI9NSFV0M
    range: [64, 64]
    name: { en: Torn Aorta, ru: Разрыв аорты }
    description:
      en: |
        You are out cold for d6 hours. Until it heals, −2 to Dexterity. Lethal: you die in d6 minutes unless
        stabilized, which takes 3 AP and a Medicurgy roll at −1. Heals in 2d6 days.
      ru: |
        Вы лежите без сознания d6 часов. Пока не заживёт, штраф −2: проворство. Смертельно: у вас d6 минут. Спасёт
        только неотложная помощь: 3 ОД и успех в медикургии со штрафом −1. Заживает за 2d6 дней.
    mechanics: { injury: injury-64 }
  - id: iRwmXSLhAdhCjAcP
    range: [65, 65]
    name: { en: Pierced Heart, ru: Проникающее ранение в сердце }
    description:
      en: |
        You die at once, and nothing can prevent it.
      ru: |
        Вы погибаете на месте, помочь нельзя.
    mechanics: { injury: injury-65 }
  - id: GpuEigKbdIScjvS3
    range: [66, 66]
    name: { en: Pierced Brain, ru: Проникающее ранение в мозг }
    description:
      en: |
        You die at once, and nothing can prevent it.
      ru: |
        Вы погибаете на месте, помочь нельзя.
    mechanics: { injury: injury-66 }

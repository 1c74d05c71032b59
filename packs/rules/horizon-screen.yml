id: auOOITS1DNDiY8ut
identifier: horizon-screen
name: { en: "Horizon: GM screen", ru: "Horizon: ширма мастера" }
screen: true
pages:
  - id: RZvY9X6LhW9KdpqU
    name: { en: "Horizon: GM screen", ru: "Horizon: ширма мастера" }
    text:
      en: |
        ## Rolls

        ((B pool: Attribute + skill + gear in d6.)) **A six succeeds**; three are critical. No dice: two, and both must
        be sixes. A prayer ((B prayer: rerolls all but the sixes)), for 1 Darkness Point. Help is +1 each, ((B helpers:
        up to three)).

        {{skills-by-attribute: Attribute | Skills (★ needs 1)}}

        ## The turn

        ((B initiative: Initiative is d6 + weapon, and +2 with surprise.)) 3 AP a round, reactions included; a defense
        is 1.

        {{horizon-costs: Costs | Actions}}

        ## Harm

        Armor and cover dice stop 1 a six. At 0 health or mind: out for d6 hours, or first aid. Tables: {{injuries}},
        {{mania}}.

        {{horizon-cover: Cover | ((B one-suit: Dice))}}

        ## Attacks

        {{horizon-maneuvers: Attack | Costs | Dice}}

        {{bands: Range | Up to, m | Dice}}

        Close: engaged −3, helpless target +3. Past the weapon's range −3. Size −1, +1, +2. From cover +1. Darkness −3.

        **Spare sixes:** +1 damage, injury (crit rating), stress, +2 initiative, disarm, grapple. **Defense:** block,
        counter, disarm, initiative.

        ## Ships

        ((B posts: Phases: captain, engineer, pilot, sensors, gunner. Spare energy is dice. Fire with no lock −2.))
        Jump: paid 0, own plot −1, blind −3. Tables: {{ship-criticals}}, {{ship-wear}}, {{jump-mishaps}}.

        ## Darkness: gains

        {{gains-by-price: Points | Cause}}

        ## Darkness: spends

        {{spends-by-price: ((B darkness-costs: Points)) | Trouble}}

        ## Conditions

        ((R edges: An edge is +1 die and a bane −1)), at most two of each.

        {{conditions: Condition | Effect}}
      ru: |
        ## Проверки

        ((B pool: Атрибут + навык + снаряжение в d6.)) **Шестёрка — успех**, три — безусловный. Ноль кубиков: бросьте
        два, нужны обе шестёрки. Молитва ((B prayer: перебрасывает всё, кроме шестёрок)), за пункт тьмы. Помощь: по +1,
        ((B helpers: до трёх)).

        {{skills-by-attribute: Атрибут | Навыки (★ — от 1)}}

        ## Ход

        ((B initiative: Инициатива: d6 + оружие, внезапность +2.)) На раунд 3 ОД, включая ответные действия; защита
        стоит 1.

        {{horizon-costs: Цена | Действия}}

        ## Урон

        Броня и укрытие гасят по пункту за шестёрку. Ноль здоровья или рассудка: d6 часов или первая помощь. Таблицы:
        {{injuries}}, {{mania}}.

        {{horizon-cover: Укрытие | ((B one-suit: Кубики))}}

        ## Атаки

        {{horizon-maneuvers: Атака | Цена | Кубики}}

        {{bands: Дистанция | До, м | Кубики}}

        Вблизи: в рукопашной −3, по беспомощному +3. Дальше дистанции оружия −3. Размер −1, +1, +2. Упор +1. Темнота −3.

        **Лишние шестёрки:** +1 к урону, травма (порог оружия), стресс, +2 к инициативе, разоружение, захват.
        **Защита:** блок, контратака, разоружение, инициатива.

        ## Корабли

        ((B posts: Фазы: капитан, бортинженер, пилот, штурман-оператор, бортстрелок. Лишняя энергия даёт кубики. Огонь
        без захвата −2.)) Прыжок: с пошлиной 0, по расчёту −1, вслепую −3. Таблицы: {{ship-criticals}}, {{ship-wear}},
        {{jump-mishaps}}.

        ## Тьма: начисления

        {{gains-by-price: Пункты | За что}}

        ## Тьма: траты

        {{spends-by-price: ((B darkness-costs: Пункты)) | На что}}

        ## Состояния

        ((R edges: Преимущество +1 кубик, помеха −1)), тех и других не больше двух.

        {{conditions: Состояние | Действие}}

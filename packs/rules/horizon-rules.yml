id: CpS5AEmAL2YxVU7i
identifier: horizon-rules
name: { en: "Horizon: rules", ru: "Horizon: правила" }
pages:
  - id: pUCjGaS8d6uzzLB1
    name: { en: "Skills and prayer", ru: "Навыки и молитва" }
    text:
      en: |
        Horizon is space adventure with six-sided dice. Distances are in metres, and a square is usually 2 m.

        A character has four attributes from 1 to 5, and skills from 0 to 5. **Health** is strength plus agility, and
        **mind** is wits plus empathy.

        ## A roll

        Roll a d6 for each point of attribute, skill and gear, give or take the modifiers. **Each six is a success.**
        One or two make a limited success, and three or more a critical one. With no dice left, roll two and hope: both
        must be sixes.

        A skill with a ★ is advanced, and can't be rolled at 0.

        {{skills: Skill | Attribute | Prays to}}

        ## Prayer

        Once a roll, you may pray to the skill's Icon: keep the sixes and roll the rest again. The GM gains a Darkness
        Point. A preparatory prayer to that Icon adds a die to the reroll, or two if it was said in a chapel. Armor and
        defenses can't be prayed over.

        {{pool-odds: Dice | Chance | With a prayer}}

        ## With and against others

        - **Opposed:** each of the other side's sixes cancels one of yours, and you need one left. Only you may pray.
        - **Help:** each friend who has the skill adds a die, up to three.
        - **Command:** each six is a die for those who follow the order.
        - **Manipulation** is opposed. The dialog lists what speaks for and against you, and adds the difference in
          reputation. A critical success also does a point of stress for each six.
        - **Infiltration** is opposed by observation. A critical success gives +2 to a sneak attack made at once.
      ru: |
        Horizon — космические приключения на шестигранных кубиках. Расстояния меряются в метрах, клетка обычно равна 2
        м.

        У персонажа четыре атрибута от 1 до 5 и навыки от 0 до 5. **Здоровье** складывается из телосложения и ловкости,
        **рассудок** — из смекалки и эмпатии.

        ## Проверка

        Возьмите по d6 за каждый пункт атрибута, навыка и снаряжения и учтите модификаторы. **Каждая шестёрка — успех.**
        Одна или две дают условный успех, три и больше — безусловный. Если кубиков не осталось, бросьте два: шестёрки
        нужны на обоих.

        Навык со звёздочкой ★ при нулевом значении проверять нельзя.

        {{skills: Навык | Атрибут | Кому молиться}}

        ## Молитва

        Раз за проверку можно помолиться Лику этого навыка: шестёрки остаются, прочее перебрасывается. Мастер за это
        получает пункт тьмы. Предварительная молитва тому же Лику добавляет к перебросу кубик, а прочитанная в часовне —
        два. Броню и защиту молитвой не перебрасывают.

        {{pool-odds: Кубиков | Шанс | С молитвой}}

        ## Вместе и друг против друга

        - **Встречная проверка:** каждая шестёрка соперника гасит одну вашу, и хотя бы одна должна уцелеть. Молиться
          можете только вы.
        - **Помощь:** каждый друг, владеющий навыком, даёт кубик, всего до трёх.
        - **Приказ:** сколько шестёрок, столько кубиков получат те, кто послушался.
        - **Влияние** проверяется встречно. Диалог перечисляет доводы за и против и учитывает разницу репутаций.
          Безусловный успех вдобавок наносит по пункту стресса за шестёрку.
        - **Скрытности** противостоит наблюдательность. Безусловный успех даёт +2, если тут же напасть исподтишка.
  - id: q2hTOaWV2LZULjnZ
    name: { en: "The turn", ru: "Ход" }
    text:
      en: |
        Initiative is a d6, rolled once a fight, plus the bonus of your weapon. Surprise adds 2 in the first round.

        Everyone has **3 action points** (AP), which come back as each round starts. Reactions are paid from the same
        three, so a point kept is a defense in hand. An NPC's reaction also costs the GM a Darkness Point. Rolling armor
        is free.

        {{horizon-actions: Action | Costs | What it does}}

        ## Sneaking up

        Roll infiltration once, for the range that you want to reach. An ambush adds 2. Success gives you surprise and
        one free action of 2 AP before the fight.

        {{sneaking: How near | Dice}}

        ## Surroundings

        The GM switches these on for a scene in the Darkness panel.

        - **Darkness:** roll observation before you act. Attacks have −3, shots reach short range at most, and speed is
          halved.
        - **Zero gravity:** roll dexterity before a move or a hard action, or lose its AP.
        - **Rough ground** halves speed, as crawling and sneaking do. Together they still halve it only once.
      ru: |
        Инициатива бросается раз за схватку: d6 плюс бонус оружия. Внезапность прибавляет 2 в первом раунде.

        У каждого **3 очка действия** (ОД), и в начале раунда они восстанавливаются. Ответные действия оплачиваются из
        тех же трёх, так что сбережённое очко — это защита про запас. Ответное действие НИП стоит мастеру ещё и пункта
        тьмы. Броня бросается бесплатно.

        {{horizon-actions: Действие | Цена | Что делает}}

        ## Как подкрасться

        Скрытность проверяется один раз, с поправкой на дистанцию, до которой вы хотите добраться. Засада даёт +2. При
        успехе у вас внезапность и одно бесплатное действие за 2 ОД до начала схватки.

        {{sneaking: Куда | Кубики}}

        ## Обстановка

        Мастер включает её для сцены на панели тьмы.

        - **Темнота:** перед действием проверьте наблюдательность. Атаки идут с −3, выстрелы не дальше средней
          дистанции, скорость вдвое ниже.
        - **Невесомость:** перед перемещением или трудным действием проверьте проворство, иначе ОД пропадут.
        - **Трудная местность** замедляет вдвое, как и движение ползком или крадучись. Между собой эти замедления не
          складываются.
  - id: mubBfitmkhwRUhZX
    name: { en: "Attacks", ru: "Атаки" }
    text:
      en: |
        Roll melee combat or ranged combat, with the weapon's bonus. The first six is a hit, and does the weapon's
        damage.

        {{horizon-maneuvers: Attack | Costs | Dice | Rule}}

        ## Shooting

        {{bands: Range | Up to, m | Dice}}

        - At close range you have −3 if you are engaged in melee, and +3 if the target is unaware or can't move.
        - One band past the weapon's range is a further −3. Two is out of reach.
        - A small target is −1, a large one +1 and a huge one +2.
        - Shooting from cover is +1, except with a quick shot.

        ## Spare sixes

        Spend the sixes after the first before armor is rolled. Those that you leave go to damage.

        {{attack-spends: Buy | Effect}}

        ## Defense

        Against melee, the target may pay 1 AP before the dice are rolled, and roll melee combat too: at −2 if unarmed
        against a weapon. The defender spends sixes after the attacker has prayed.

        {{defense-spends: Buy | Effect}}

        ## Armor and cover

        Roll a die for each point of your best armor, and against a shot, of the cover that you have taken. Each six
        stops 1 damage. If no damage is left, there is no injury either.

        {{armor: Armor | Dice}}

        {{horizon-cover: Cover | Dice}}
      ru: |
        Проверьте ближний бой или стрельбу с бонусом оружия. Первая шестёрка — попадание, оно наносит урон оружия.

        {{horizon-maneuvers: Атака | Цена | Кубики | Правило}}

        ## Стрельба

        {{bands: Дистанция | До, м | Кубики}}

        - На ближней дистанции у вас −3, если вы в рукопашной, и +3, если цель вас не замечает или неподвижна.
        - Шаг за дистанцию оружия стоит ещё −3. На два шага дальше оно не достаёт.
        - Мелкая цель даёт −1, крупная +1, гигантская +2.
        - Укрытие служит упором и даёт +1, кроме быстрого выстрела.

        ## Лишние шестёрки

        Шестёрки после первой тратятся до броска брони. Нераспределённые уходят в урон.

        {{attack-spends: На что | Что даёт}}

        ## Защита

        Против ближней атаки цель может ещё до бросков заплатить 1 ОД и тоже проверить ближний бой; с голыми руками
        против оружия — с −2. Свои шестёрки защитник тратит после молитвы атакующего.

        {{defense-spends: На что | Что даёт}}

        ## Броня и укрытия

        Бросьте по кубику за каждый пункт своей лучшей брони, а против выстрела — ещё и занятого укрытия. Каждая
        шестёрка гасит пункт урона. Если урона не осталось, нет и травмы.

        {{armor: Броня | Кубики}}

        {{horizon-cover: Укрытие | Кубики}}
  - id: wF7LOFFtHI54QeBD
    name: { en: "Weapons and load", ru: "Оружие и груз" }
    text:
      en: |
        **Crit** is how many spare sixes an injury costs, so lower is deadlier. Shots are not counted: a weapon runs
        empty after three quick shots in a round, on a 1 under automatic fire, or when the GM pays for it.

        {{arms: Weapon | Bonus | Initiative | Damage | Crit | Range | Traits}}

        {{horizon-traits: Trait | Rule}}

        ## Load

        You can carry twice your strength. A heavy thing counts as two, a normal one as one, a light one as a half, and
        a tiny one as nothing. Of several tools for one skill, only the best helps.
      ru: |
        **Порог** показывает, сколько лишних шестёрок стоит травма: чем он ниже, тем оружие опаснее. Патроны не считают.
        Магазин пустеет после трёх быстрых выстрелов за раунд, от единицы при автоматическом огне или когда за это
        платит мастер.

        {{arms: Оружие | Бонус | Инициатива | Урон | Порог | Дистанция | Свойства}}

        {{horizon-traits: Свойство | Правило}}

        ## Груз

        Унести можно вдвое больше своего телосложения. Тяжёлая вещь идёт за две, обычная за одну, лёгкая за половину,
        мелочь не в счёт. Из нескольких инструментов для одного навыка помогает только лучший.
  - id: zEJL42A1YoQQgpGw
    name: { en: "Harm and healing", ru: "Урон и лечение" }
    text:
      en: |
        Damage takes health, and stress takes mind.

        - At **0 health** you are broken: no actions and no rolls.
        - At **0 mind** you break down: no rolls. Afterwards, a 1 on a d6 lowers your maximum mind for good.
        - Either passes after d6 hours, and leaves you 1 point. **First aid** is quicker, works only at 0, and restores
          a point for each six of medicurgy. For mind, command will do too.
        - Rest then restores a point of each an hour.

        ## Injuries

        An injury is a roll of d66: one die for the tens, and one for the units. A lethal one kills when its time runs
        out, unless someone **stabilizes** you with medicurgy: at −2 on yourself, and at −1 for the gravest. Healing and
        deadlines follow the world's clock, and stasis stops them.

        {{injuries: Injury | d66 | Kills in}}
      ru: |
        Урон отнимает здоровье, стресс — рассудок.

        - При **нуле здоровья** вы небоеспособны: ни действий, ни проверок.
        - При **нуле рассудка** у вас нервный срыв: проверок нет. После него единица на d6 навсегда снижает запас
          рассудка.
        - То и другое проходит через d6 часов и оставляет вам 1 пункт. **Первая помощь** быстрее: она действует только
          на нуле и возвращает по пункту за шестёрку медикургии. Для рассудка годится и лидерство.
        - Дальше отдых восстанавливает по пункту того и другого в час.

        ## Травмы

        Травму определяет d66: один кубик даёт десятки, другой единицы. Смертельная травма убивает, когда выйдет срок,
        если не успеет **неотложная помощь**. Это проверка медикургии: самому себе с −2, при самых тяжёлых травмах с −1.
        Заживление и сроки идут по часам мира, а в криостазисе стоят.

        {{injuries: Травма | d66 | Смерть через}}
  - id: M4624GCDv3uEjxKj
    name: { en: "The Darkness", ru: "Тьма" }
    text:
      en: |
        The GM keeps one pool of **Darkness Points**. The players fill it, mostly by praying, and the GM spends it on
        making their lives harder. It never goes below 0.

        Prayers, mystic powers and NPCs' rerolls and reactions are counted for you. The rest are buttons in the Darkness
        panel, which also keeps a ledger.

        ## Gains

        {{darkness-gains: Cause | Points}}

        ## Spends

        A lost item, an empty magazine, a jam, a {{mania|mania}} and seizing the initiative take effect by themselves.
        The others are the GM's to tell.

        {{darkness-spends: Trouble | Points}}
      ru: |
        У мастера один общий запас **пунктов тьмы**. Пополняют его игроки, в основном молитвами, а мастер тратит, чтобы
        осложнить им жизнь. Ниже нуля запас не опускается.

        Молитвы, практики, перебросы и ответные действия НИП учитываются сами. Для остального есть кнопки на панели
        тьмы, там же ведётся журнал.

        ## Начисления

        {{darkness-gains: За что | Пункты}}

        ## Траты

        Пропажа, пустой магазин, осечка, {{mania|мания}} и перехват инициативы срабатывают сами. Остальное описывает
        мастер.

        {{darkness-spends: На что | Пункты}}

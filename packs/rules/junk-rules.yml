id: D6FuSf0aES266Bh0
identifier: junk-rules
name: { en: "Junk: rules", ru: "Junk: правила" }
pages:
  - id: EMioncaHsqW1ZLnq
    name: { en: "Stats and checks", ru: "Характеристики и проверки" }
    text:
      en: |
        Junk is a skirmish on a square grid: the fairies and ponies of Equestria against an imperial expedition. All
        distances are in squares, and a diagonal step usually counts as one.

        ## Three stats

        - **Combat** hits things, and adds to melee damage.
        - **Endurance** softens every hit, and sets your hits, speed and carrying slots.
        - **Pathos**, for the Imperium, or **Cuteness**, for Equestria, drives powers, inspires and resists. They are
          one stat under two names.

        Some effects lower a stat, though never below 0. Hits and slots go by the base value, and all else by the
        current one.

        ## A check

        Roll a d10, and subtract the stat and any bonus. At **0 or less** you succeed, and how far below 0 you are is
        your **margin**. Above 0 you fail by that much. So low dice are good, and a bonus of +1 always helps. A 1 always
        succeeds, and a 10 always fails.

        With Combat 5 and a +1 bonus, a die of 4 gives 4 − 5 − 1 = −2: a success with a margin of 2. Try it: [[/check
        combat]], [[/check endurance]], [[/check presence]].

        {{check-odds: Stat + bonus | Chance}}
      ru: |
        Junk — стычка на поле в клетку: феи и пони Эквестрии против имперской экспедиции. Все расстояния меряются
        клетками, шаг по диагонали обычно считается за одну.

        ## Три характеристики

        - **Бой** нужен, чтобы попадать, и прибавляется к урону в рукопашной.
        - **Выносливость** смягчает каждое попадание и задаёт хиты, скорость и число ячеек снаряжения.
        - **Пафос** у Империума и **Няшность** у Эквестрии питают психосилы, воодушевляют и помогают сопротивляться. Это
          одна характеристика с двумя именами.

        Некоторые эффекты снижают характеристику, но не ниже 0. Хиты и ячейки считаются от базового значения, всё
        остальное — от текущего.

        ## Проверка

        Бросьте d10 и вычтите характеристику и бонусы. **0 и меньше** — успех, а то, насколько вы ушли ниже нуля,
        называется **запасом**. Больше 0 — провал на эту величину. Значит, чем меньше выпало, тем лучше, а бонус +1
        всегда на пользу. Единица — всегда успех, десятка — всегда провал.

        При Бое 5 и бонусе +1 четвёрка даёт 4 − 5 − 1 = −2: успех с запасом 2. Попробуйте: [[/check combat]], [[/check
        endurance]], [[/check presence]].

        {{check-odds: Характеристика + бонус | Шанс}}
  - id: vzgDVVDj4v8q4yOK
    name: { en: "The turn", ru: "Ход" }
    text:
      en: |
        Initiative is a d10 plus Combat, highest first, with ties to the higher Combat.

        In your turn, take **two half actions or one full action**. Only a move may be taken twice. Every kind of attack
        counts as the same action, and so do all powers. If you have lost a half action, you can't take a full one.

        {{junk-actions: Action | Takes | What it does}}

        ## Durations

        Something that lasts N rounds ends with its user's Nth turn after this one. The end of the battle ends all that
        is counted in turns or rounds. Critical wounds, the Endurance lost to a trip and conditions that last until
        removed all outlast it.
      ru: |
        Инициатива равна d10 плюс Бой. Первым ходит тот, у кого она выше, а при равенстве — у кого выше Бой.

        За ход можно сделать **два частичных действия или одно полное**. Повторять разрешено только перемещение. Все
        виды атак считаются одним и тем же действием, все психосилы тоже. Кто потерял частичное действие, полного уже не
        сделает.

        {{junk-actions: Действие | Цена | Что делает}}

        ## Длительности

        Эффект на N раундов кончается вместе с N-м ходом применившего, не считая текущего. Конец боя снимает всё, что
        отсчитывается в ходах и раундах. Остаются критические ранения, Выносливость, отнятая подсечкой, и состояния
        «пока не снимут».
  - id: Gnqgis1zXMf27x4U
    name: { en: "Attacks", ru: "Атаки" }
    text:
      en: |
        An attack is a Combat check with one maneuver and any riders. Melee reaches adjacent squares at your own
        altitude. Guns reach whatever you can see.

        {{junk-maneuvers: Maneuver | Takes | Check | Rule}}

        {{junk-riders: Rider | Rule}}

        ## Guns and melee

        - **With an enemy beside you**, a pistol fires as usual. Any other gun has −2, and that enemy has +2 against you
          until your next turn.
        - **Into someone else's melee**, choose before you roll: carefully at −2, or at +2 with the victim drawn at
          random from all who are in it.
        - Grenades and powers ignore both. Walking out of a melee costs nothing extra.

        ## Grenades

        A grenade is thrown with a free hand or a launcher, and takes no riders. It explodes where it lands, hit or
        miss. Damage is rolled once, and each victim has their own cover and Endurance against it.

        ## Flight

        One level apart, there is no melee and other attacks have −1, both ways. At two levels there are no attacks at
        all. A charge may cross one level as its whole run. A fall does a d10 for each level, which nothing reduces.
      ru: |
        Атака — это проверка Боя с одним манёвром и любыми модификациями. Оружие ближнего боя достаёт до соседних клеток
        на вашей высоте. Стрелковое — до всего, что вы видите.

        {{junk-maneuvers: Манёвр | Цена | Проверка | Правило}}

        {{junk-riders: Модификация | Правило}}

        ## Стрельба и рукопашная

        - **Если враг стоит рядом**, пистолет стреляет как обычно. Любое другое оружие получает −2, а этот враг — +2
          против вас до вашего следующего хода.
        - **Стреляя в чужую рукопашную**, выберите до броска: осторожно, с −2, или в кого попало, с +2. Во втором случае
          жертву среди дерущихся определяет жребий.
        - На гранаты и психосилы оба правила не действуют. Выход из рукопашной ничего не стоит сверх перемещения.

        ## Гранаты

        Гранату бросают свободной рукой или из гранатомёта, без модификаций. Она взрывается там, куда упала, даже при
        промахе. Урон бросается один раз, а укрытие и Выносливость у каждой жертвы свои.

        ## Полёт

        При разнице высот в один уровень рукопашной нет, а прочие атаки в обе стороны идут с −1. При разнице в два
        уровня атаковать нельзя совсем. Атака с разгону может потратить весь разбег на один уровень высоты. Падение
        наносит d10 за уровень, и этот урон ничем не уменьшается.
  - id: Ucl61rUxq39onajZ
    name: { en: "Damage and wounds", ru: "Урон и раны" }
    text:
      en: |
        ## Each hit, in order

        1. Roll the weapon's damage. Melee adds your Combat.
        2. Cover that was struck absorbs up to its rating.
        3. Subtract the target's Endurance, down to 0 at the least.
        4. Multiply, for a called shot or {{cavalry}}.
        5. Add {{furious-faith}}, once an attack.

        What is left is wounds. A lasgun's 9 against a tree that absorbs 4 and Endurance 3 makes 2.

        ## Hits and death

        You have **10 + Endurance** hits, and a pony has 10 + twice its Endurance. Wounds count up from 0, and do
        nothing until they pass your hits. From then on you are **critical**: every loss that leaves you there, the
        first included, is also a critical wound. The GM names its effect or draws from {{critical}}. At **hits + 8**
        wounds you die.

        ## Healing

        {{medicine}} heals wounds, removes a critical effect or restores a stat point, and gets harder with each try on
        the same patient. {{healer}} and {{dull-pain}} heal at a distance. Vehicles and jammed weapons need {{repair}}.
      ru: |
        ## Каждое попадание по порядку

        1. Бросьте урон оружия. В рукопашной прибавьте свой Бой.
        2. Укрытие, если попало в него, поглощает сколько может.
        3. Вычтите Выносливость цели, но не ниже 0.
        4. Умножьте, если атака прицельная или действует {{cavalry}}.
        5. Раз за атаку прибавляется {{furious-faith}}.

        Остаток становится ранами. Лазган выбросил 9, дерево поглотило 4, Выносливость сняла 3: выходят 2 раны.

        ## Хиты и смерть

        Хитов у вас **10 + Выносливость**, а у пони 10 + удвоенная Выносливость. Раны копятся от нуля и ничем не мешают, пока
        их не больше, чем хитов. Дальше начинается **критическое состояние**: каждый урон, после которого ран больше,
        чем хитов, в том числе первый, даёт критическое ранение. Его эффект мастер называет сам или берёт из таблицы
        {{critical}}. Когда ран набирается **на 8 больше, чем хитов**, персонаж погибает.

        ## Лечение

        {{medicine}} лечит раны, снимает критический эффект или возвращает единицу характеристики, но каждая новая попытка
        на том же пациенте труднее. {{healer}} и {{dull-pain}} лечат на расстоянии. Машинам и заклинившему оружию нужна
        {{repair}}.
  - id: D424O45lMx9e2QEs
    name: { en: "Cover", ru: "Укрытия" }
    text:
      en: |
        Cover has a **rating**, the damage that it absorbs from a hit, and a **share** of your body that it hides. For
        each hit a d10 decides: at 70%, a 7 or less strikes the cover. At 100% everything does. A called shot passes any
        cover short of 100%.

        {{junk-cover: Cover | Absorbs | Hides}}

        The shares are this project's suggestions, and each cover's sheet can change both numbers.

        - Cover on the map shields you if you are **beside it** and the line from the attacker, or from a blast's
          centre, crosses it. That takes no action. Only the best cover counts, and against melee only a rampart does.
        - Cover wears out. It has five times its rating in points, and loses what it absorbs.
        - Nobody shoots from behind full cover without **peeking**, which lowers it to 90% until they take cover again.
          Someone wholly hidden can be shot at only by those who know that they are there.
        - If you start and end your turn in cover, you were covered all the way.
        - With no map, use **Take cover** and say what you hide behind.
      ru: |
        У укрытия два числа: **поглощение**, то есть сколько урона оно снимает с попадания, и **доля** тела, которую оно
        закрывает. Для каждого попадания бросается d10: при доле 70% в укрытие уходят семёрка и меньше. При 100% туда
        уходит всё. Прицельная атака обходит любое неполное укрытие.

        {{junk-cover: Укрытие | Поглощение | Доля тела}}

        Доли предложены нами; оба числа меняются на листе укрытия.

        - Укрытие на карте защищает, если вы стоите **рядом с ним** и линия от стрелка или от центра взрыва проходит
          через него. Действие на это не тратится. Считается только лучшее укрытие, а от рукопашной спасает лишь
          земляной вал.
        - Укрытие изнашивается. Его прочность впятеро больше поглощения и убывает на всё поглощённое.
        - Чтобы стрелять из полного укрытия, надо **выглянуть**: доля падает до 90%, пока вы не укроетесь снова. По
          тому, кто скрыт целиком, стреляют только те, кто знает, где он.
        - Кто начал и закончил ход в укрытии, был укрыт всю дорогу.
        - Без карты нажмите **«Укрыться»** и укажите, за чем прячетесь.
  - id: cLmU77Gny5zjqFPY
    name: { en: "Classes", ru: "Классы" }
    text:
      en: |
        A class gives your stats and abilities. The stats are Combat, Endurance, and Pathos or Cuteness. Where two
        abilities have a slash between them, choose one.

        {{classes: Class | Faction | Stats | Powers | Abilities}}

        Fairies and ponies are Equestria, and the other two factions are the Imperium. Where a rule says “fairy”, it
        means the whole faction, witches and specialists too.

        ## Ponies

        A pony's Endurance counts twice for hits and slots. It has no hands: its teeth hold one pistol or knife, and
        anything else but the {{dragon-breath-potion}} must be strapped on by a fairy. It has −2 with all but its
        natural weapons and that potion.

        ## Vehicles

        A {{pilot}} aboard a vehicle uses its Endurance and its weapons, and hits land on the vehicle. If it is
        destroyed, the pilot's wounds rise to their hits, plus a d10 for each level of altitude. These numbers are this
        project's suggestions.

        {{junk-vehicles: Vehicle | Endurance | Hits}}
      ru: |
        Класс задаёт характеристики и особые манёвры. Характеристики идут в таком порядке: Бой, Выносливость, Пафос или
        Няшность. Из двух манёвров через косую черту выбирается один.

        {{classes: Класс | Фракция | Характеристики | Психосилы | Особые манёвры}}

        Феи и пони воюют за Эквестрию, две другие фракции — за Империум. Слово «фея» в правилах означает всю фракцию,
        включая ведьм и специалистов.

        ## Пони

        Для хитов и ячеек Выносливость пони удваивается. Рук у него нет: в зубах помещается один пистолет или нож, а
        остальное должна примотать фея. Всем, кроме природного оружия, пони атакует с −2. Исключение из обоих правил —
        {{dragon-breath-potion}}.

        ## Техника

        {{pilot}} в машине пользуется её Выносливостью и оружием, и попадания достаются ей. Если машина уничтожена, раны
        пилота поднимаются до числа его хитов и ещё на d10 за каждый уровень высоты. Числа в таблице предложены нами.

        {{junk-vehicles: Машина | Выносливость | Хиты}}
  - id: cwcwMbGVZDaoGfZU
    name: { en: "Weapons and kit", ru: "Оружие и снаряжение" }
    text:
      en: |
        You have as many **slots** as your Endurance, and a pony twice as many. A weapon fills one. So do 15 spare
        shots, or two grenades. A gun comes loaded, and natural weapons fill no slot.

        Before each new room you may **refit**: swap any powers, weapons and ammunition.

        {{junk-traits: Trait | Rule}}

        {{weapons: Weapon | Kind | Damage | Traits}}
      ru: |
        **Ячеек** снаряжения у вас столько, какова Выносливость, а у пони вдвое больше. Одну ячейку занимает оружие, 15
        запасных патронов или две гранаты. Стрелковое оружие выдаётся заряженным, природное ячеек не занимает.

        Перед каждой новой комнатой можно **сменить снаряжение**: любые психосилы, оружие и боеприпасы.

        {{junk-traits: Свойство | Правило}}

        {{weapons: Оружие | Вид | Урон | Свойства}}
  - id: g1eee89oMdoPwGub
    name: { en: "Powers and fear", ru: "Психосилы и страх" }
    text:
      en: |
        Casting is a half action, and here **high dice are good**. Roll a d10 for each point of psy rating and add
        Pathos or Cuteness. Reach the power's threshold, or the action is lost. Whatever modifies that stat's checks
        modifies the cast.

        A **9** on any die also stirs up a phenomenon, which never cancels the power. The GM is whispered a draw from
        {{phenomena}}.

        A target who may resist makes a Pathos or Cuteness check. Halves round up.

        {{powers: Power | Threshold | Only for}}

        ## Fear

        An enemy who starts a turn within reach of something fearsome checks Pathos or Cuteness, at −1 for each point of
        its rating above 1. It is tested once for each use of the power or ability. Whoever fails draws from {{fear}},
        and mostly runs or loses the turn.
      ru: |
        Психосила требует частичного действия, и здесь **чем больше выпало, тем лучше**. Бросьте по d10 за каждую единицу
        пси-рейтинга и прибавьте Пафос или Няшность. Не набрали порог — действие пропало. Модификаторы к проверкам этой
        характеристики действуют и тут.

        **Девятка** на любом кубике вдобавок вызывает феномен, который силу не отменяет. Мастеру приходит шёпотом
        результат из таблицы {{phenomena}}.

        Цель, которая может сопротивляться, проверяет Пафос или Няшность. Половины округляются вверх.

        {{powers: Психосила | Порог | Только для стороны}}

        ## Страх

        Враг, начавший ход в пределах действия страха, проверяет Пафос или Няшность, с −1 за каждую единицу рейтинга
        страха сверх первой. На одно применение силы или манёвра приходится одна проверка. Проваливший бросает по
        таблице {{fear}} и чаще всего бежит или теряет ход.

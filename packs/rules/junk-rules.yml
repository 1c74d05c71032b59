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
        - **Pathos**, for the Imperium, or **Cuteness**, for Equestria, drives powers, inspires and resists. ((R
          one-stat: They are one stat under two names.))

        Some effects lower a stat, though never below 0. ((R base-hits: Hits and slots go by the base value)), and all
        else by the current one.

        ## A check

        Roll a d10, and subtract the stat and any bonus. At **0 or less** you succeed, and how far below 0 you are is
        your **margin**. Above 0 you fail by that much. So low dice are good, and a bonus of +1 always helps. A 1 always
        succeeds, ((R margin-of-one: with a margin of at least 0)), and a 10 always fails, ((R failure-of-ten: by at
        least 1)).

        With Combat 5 and a +1 bonus, a die of 4 gives 4 − 5 − 1 = −2: a success with a margin of 2. Try it: [[/check
        combat]], [[/check endurance]], [[/check presence]].

        {{check-odds: Stat + bonus | Chance}}
      ru: |
        Junk — стычка на поле в клетку: феи и пони Эквестрии против имперской экспедиции. Все расстояния меряются
        клетками, шаг по диагонали обычно считается за одну.

        ## Три характеристики

        - **Бой** нужен, чтобы попадать, и прибавляется к урону в рукопашной.
        - **Выносливость** смягчает каждое попадание и задаёт хиты, скорость и число ячеек снаряжения.
        - **Пафос** у Империума и **Няшность** у Эквестрии питают психосилы, воодушевляют и помогают сопротивляться. ((R
          one-stat: Это одна характеристика с двумя именами.))

        Некоторые эффекты снижают характеристику, но не ниже 0. ((R base-hits: Хиты и ячейки считаются от базового
        значения)), всё остальное — от текущего.

        ## Проверка

        Бросьте d10 и вычтите характеристику и бонусы. **0 и меньше** — успех, а то, насколько вы ушли ниже нуля,
        называется **запасом**. Больше 0 — провал на эту величину. Значит, чем меньше выпало, тем лучше, а бонус +1
        всегда на пользу. Единица — всегда успех, ((R margin-of-one: с запасом не меньше 0)), десятка — всегда провал,
        ((R failure-of-ten: не меньше чем на 1)).

        При Бое 5 и бонусе +1 четвёрка даёт 4 − 5 − 1 = −2: успех с запасом 2. Попробуйте: [[/check combat]], [[/check
        endurance]], [[/check presence]].

        {{check-odds: Характеристика + бонус | Шанс}}
  - id: vzgDVVDj4v8q4yOK
    name: { en: "The turn", ru: "Ход" }
    text:
      en: |
        ((R initiative: Initiative is a d10 plus Combat, highest first, with ties to the higher Combat.))

        In your turn, take **two half actions or one full action**. Only a move may be taken twice. Every kind of attack
        counts as the same action, ((R one-cast: and so do all powers)). If you have lost a half action, you can't take
        a full one.

        {{junk-actions: Action | Takes | What it does}}

        - ((R aims: Aims don't add up: the better one stands, and helps one check only.))
        - ((R dodge: A dodge hinders only the attacks that are made on the dodger.))
        - ((R inspire: Inspiring and demoralizing leave the stat as it is. They modify the next roll of it, which spends
          them.))
        - ((R small-actions: Stowing, strapping, boarding, leaving and shoving are half actions. Grabs come from the
          conditions.))

        ## Durations

        ((R rounds: Something that lasts N rounds ends with its user's Nth turn after this one.)) The end of the battle
        ends all that is counted in turns or rounds. Critical wounds, the Endurance lost to a trip and conditions that
        last until removed all outlast it.
      ru: |
        ((R initiative: Инициатива равна d10 плюс Бой. Первым ходит тот, у кого она выше, а при равенстве — у кого выше
        Бой.))

        За ход можно сделать **два частичных действия или одно полное**. Повторять разрешено только перемещение. Все
        виды атак считаются одним и тем же действием, ((R one-cast: все психосилы тоже)). Кто потерял частичное
        действие, полного уже не сделает.

        {{junk-actions: Действие | Цена | Что делает}}

        - ((R aims: Прицеливания не складываются: остаётся лучшее, и помогает оно одной проверке.))
        - ((R dodge: Уклонение мешает только атакам по самому уклоняющемуся.))
        - ((R inspire: Воодушевление и деморализация не меняют характеристику. Это модификатор, который тратится на её
          ближайший бросок.))
        - ((R small-actions: Убрать или примотать вещь, сесть в машину, выйти из неё и толкнуть — частичные действия.
          Захваты взяты из состояний.))

        ## Длительности

        ((R rounds: Эффект на N раундов кончается вместе с N-м ходом применившего, не считая текущего.)) Конец боя
        снимает всё, что отсчитывается в ходах и раундах. Остаются критические ранения, Выносливость, отнятая подсечкой,
        и состояния «пока не снимут».
  - id: Gnqgis1zXMf27x4U
    name: { en: "Attacks", ru: "Атаки" }
    text:
      en: |
        An attack is a Combat check with one maneuver and any riders. ((R melee-reach: Melee reaches adjacent squares at
        your own altitude.)) Guns reach whatever you can see.

        {{junk-maneuvers: Maneuver | Takes | Check | Rule}}

        - After a charge, attacks on you have +1 ((R charge-exposure: until your next turn starts)).
        - ((R point-blank-burst: A point-blank shot can't be a burst.))
        - ((R burst-rounds: A burst needs all three of its rounds.)) ((R burst-hits: Each of its hits rolls its own
          cover die and its own damage.))
        - A throw that misses goes astray ((R scatter: in the direction that a d8 shows)).

        {{junk-riders: Rider | Rule}}

        - ((R trip-once: A trip takes 1 Endurance for the whole attack, however many hits it scores.))
        - A called shot names a body part. ((R body-parts: It is the head, the torso, an arm or a leg, and a critical
          wound from that attack is drawn among the rows that suit it.))

        ## Guns and melee

        - **With an enemy beside you**, a pistol fires as usual. Any other gun has −2, and that enemy has +2 against you
          ((R melee-opening: until your next turn)).
        - **Into someone else's melee**, choose before you roll: carefully at −2, or at +2 with the victim drawn at
          random from all who are in it.
        - ((R leaving-melee: Grenades and powers ignore both. Walking out of a melee costs nothing extra.))

        ## Grenades

        A grenade is thrown with a free hand or a launcher, ((R grenade-riders: and takes no riders)). It explodes where
        it lands, hit or miss. ((R blast: Damage is rolled once, and each victim has their own cover and Endurance
        against it.)) ((R blast-wear: Cover in the blast loses what it absorbs, or if it shields nobody, as much as one
        hit takes from it.))

        ## Flight

        One level apart, there is no melee and other attacks have −1, both ways. At two levels there are no attacks at
        all. A charge may cross one level as its whole run. ((R descending: Coming down a level is a half action. Any
        fall does a d10 for each level, which nothing reduces.))
      ru: |
        Атака — это проверка Боя с одним манёвром и любыми модификациями. ((R melee-reach: Оружие ближнего боя достаёт
        до соседних клеток на вашей высоте.)) Стрелковое — до всего, что вы видите.

        {{junk-maneuvers: Манёвр | Цена | Проверка | Правило}}

        - После атаки с разгону по вам бьют с +1 ((R charge-exposure: до начала вашего следующего хода)).
        - ((R point-blank-burst: Выстрел в упор нельзя совместить с очередью.))
        - ((R burst-rounds: Для очереди нужны все три патрона.)) ((R burst-hits: Укрытие и урон бросаются для каждого её
          попадания отдельно.))
        - Брошенное мимо улетает ((R scatter: в ту сторону, которую покажет d8)).

        {{junk-riders: Модификация | Правило}}

        - ((R trip-once: Подсечка отнимает 1 Выносливость за всю атаку, сколько бы ни было попаданий.))
        - Прицельная атака называет часть тела. ((R body-parts: Это голова, корпус, рука или нога; критическое ранение
          от такой атаки берётся из подходящих строк таблицы.))

        ## Стрельба и рукопашная

        - **Если враг стоит рядом**, пистолет стреляет как обычно. Любое другое оружие получает −2, а этот враг — +2
          против вас ((R melee-opening: до вашего следующего хода)).
        - **Стреляя в чужую рукопашную**, выберите до броска: осторожно, с −2, или в кого попало, с +2. Во втором случае
          жертву среди дерущихся определяет жребий.
        - ((R leaving-melee: На гранаты и психосилы оба правила не действуют. Выход из рукопашной ничего не стоит сверх
          перемещения.))

        ## Гранаты

        Гранату бросают свободной рукой или из гранатомёта, ((R grenade-riders: без модификаций)). Она взрывается там,
        куда упала, даже при промахе. ((R blast: Урон бросается один раз, а укрытие и Выносливость у каждой жертвы
        свои.)) ((R blast-wear: Укрытие в радиусе взрыва теряет всё, что поглотило, а если никого не прикрыло — столько
        же, сколько от одного попадания.))

        ## Полёт

        При разнице высот в один уровень рукопашной нет, а прочие атаки в обе стороны идут с −1. При разнице в два
        уровня атаковать нельзя совсем. Атака с разгону может потратить весь разбег на один уровень высоты. ((R
        descending: Спуск на уровень — частичное действие. Любое падение наносит d10 за уровень, и этот урон ничем не
        уменьшается.))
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
        first included, is also a critical wound. The GM names its effect ((R own-tables: or draws from {{critical}})).
        At **hits + 8** wounds you die.

        ((R unconscious: Someone whom the GM marks **unconscious** takes no actions, and fails without a roll whatever
        they would resist. They let go of a grab, keep up no aura, hinder no shooter, and fall if they were flying.))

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

        Хитов у вас **10 + Выносливость**, а у пони 10 + удвоенная Выносливость. Раны копятся от нуля и ничем не мешают,
        пока их не больше, чем хитов. Дальше начинается **критическое состояние**: каждый урон, после которого ран
        больше, чем хитов, в том числе первый, даёт критическое ранение. Его эффект мастер называет сам ((R own-tables:
        или берёт из таблицы {{critical}})). Когда ран набирается **на 8 больше, чем хитов**, персонаж погибает.

        ((R unconscious: Тот, кому мастер поставил метку **«Без сознания»**, не действует и проваливает любое
        сопротивление без броска. Он отпускает схваченного, не держит ауру, не мешает стрелкам, а если летел — падает.))

        ## Лечение

        {{medicine}} лечит раны, снимает критический эффект или возвращает единицу характеристики, но каждая новая
        попытка на том же пациенте труднее. {{healer}} и {{dull-pain}} лечат на расстоянии. Машинам и заклинившему
        оружию нужна {{repair}}.
  - id: D424O45lMx9e2QEs
    name: { en: "Cover", ru: "Укрытия" }
    text:
      en: |
        Cover has a **rating**, the damage that it absorbs from a hit, and a **share** of your body that it hides. For
        each hit a d10 decides: at 70%, a 7 or less strikes the cover. At 100% everything does. A called shot passes any
        cover short of 100%.

        {{junk-cover: Cover | Absorbs | Hides}}

        The shares are this project's suggestions, and each cover's sheet can change both numbers.

        - ((R cover-line: Cover on the map shields you if you are **beside it** and the line from the attacker, or from
          a blast's centre, crosses it. That takes no action. Only the best cover counts, and against melee only a
          rampart does.))
        - Cover wears out. ((R cover-points: It has five times its rating in points, and loses what it absorbs.))
        - ((R peeking: Nobody shoots or throws from behind full cover without **peeking**, which lowers it to 90% until
          they take cover again.)) Someone wholly hidden can be shot at only by those who know that they are there.
        - If you start and end your turn in cover, you were covered all the way.
        - With no map, use **Take cover** and say what you hide behind.
      ru: |
        У укрытия два числа: **поглощение**, то есть сколько урона оно снимает с попадания, и **доля** тела, которую оно
        закрывает. Для каждого попадания бросается d10: при доле 70% в укрытие уходят семёрка и меньше. При 100% туда
        уходит всё. Прицельная атака обходит любое неполное укрытие.

        {{junk-cover: Укрытие | Поглощение | Закрывает тело на}}

        Доли предложены нами; оба числа меняются на листе укрытия.

        - ((R cover-line: Укрытие на карте защищает, если вы стоите **рядом с ним** и линия от стрелка или от центра
          взрыва проходит через него. Действие на это не тратится. Считается только лучшее укрытие, а от рукопашной
          спасает лишь земляной вал.))
        - Укрытие изнашивается. ((R cover-points: Его прочность впятеро больше поглощения и убывает на всё
          поглощённое.))
        - ((R peeking: Чтобы стрелять или бросать из полного укрытия, надо **выглянуть**: доля падает до 90%, пока вы не
          укроетесь снова.)) По тому, кто скрыт целиком, стреляют только те, кто знает, где он.
        - Кто начал и закончил ход в укрытии, был укрыт всю дорогу.
        - Без карты нажмите **«Укрыться»** и укажите, за чем прячетесь.
  - id: cLmU77Gny5zjqFPY
    name: { en: "Classes", ru: "Классы" }
    text:
      en: |
        A class gives your stats and abilities. The stats are Combat, Endurance, and Pathos or Cuteness. ((R
        specialist-choice: Where two abilities have a slash between them, choose one.))

        {{classes: Class | Faction | Stats | Powers | Abilities}}

        Fairies and ponies are Equestria, and the other two factions are the Imperium. ((R hated: Where a rule says
        “fairy”, it means the whole faction, witches and specialists too. To {{hatred}}, that whole faction is witches,
        and the ponies are mutants.))

        ## Abilities in detail

        Each ability's own entry has its whole rule. These are the parts that the source leaves open.

        | Ability | Detail
        | {{repair}} | A vehicle heals ((R repair: the check's margin + 1)).
        | {{sword-of-destiny}} | ((R sword-of-destiny: It lasts until that foe falls, another is named, or the battle ends.))
        | {{fairy-protector}} | ((R protector: A hit that you take is worked out again with your own Endurance.))
        | {{medicine}} | It is ((R medicine-cost: a half action)). ((R medicine-hits: Healing wounds leaves critical effects in place.)) ((R medicine-tries: Failed tries add to the penalty too, and the patient is you or someone adjacent.))
        | {{shield-of-faith}} | ((R shield-of-faith: Its radius, upkeep and walking pace are those of {{sermon}}, and both cover their user.))
        | {{furious-faith}} | ((R furious-faith: Every check spends a use, passed or not.))
        | {{suppressive-fire}} | It spends ((R suppression-rounds: 3 rounds)). ((R suppression-hit: One check at −3 is made against a random enemy in the cone, and hits as a burst does.))
        | {{trench-warfare}} | ((R trench-standing: The rampart hides nothing of someone who stands.))
        | {{deaths-favorite}} | ((R deaths-favorite: The +1 raises Combat itself, and so melee damage too.))
        | {{lead-by-example}} | ((R lead-by-example: It goes to the allies who are in range at that moment, until your next turn starts.))
        | {{ram}} | ((R ram-damage: Endurance doesn't reduce its damage.)) ((R ram-recoil: The vehicle's half is rounded up, and is taken only on a hit.))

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
        Няшность. ((R specialist-choice: Из двух манёвров через косую черту выбирается один.))

        {{classes: Класс | Фракция | Характеристики | Психосилы | Особые манёвры}}

        Феи и пони воюют за Эквестрию, две другие фракции — за Империум. ((R hated: Слово «фея» в правилах означает всю
        фракцию, включая ведьм и специалистов. Для манёвра {{hatred}} ведьмы — вся эта фракция, а мутанты — пони.))

        ## Подробности особых манёвров

        Правило каждого манёвра целиком приведено в его статье. Здесь собрано то, о чём исходный текст молчит.

        | Манёвр | Подробность
        | {{repair}} | Машина восстанавливает ((R repair: запас проверки + 1)).
        | {{sword-of-destiny}} | ((R sword-of-destiny: Действует, пока этот враг не падёт, не назван другой или не кончился бой.))
        | {{fairy-protector}} | ((R protector: Принятое на себя попадание пересчитывается с вашей Выносливостью.))
        | {{medicine}} | Это ((R medicine-cost: частичное действие)). ((R medicine-hits: Лечение ран не снимает критических эффектов.)) ((R medicine-tries: Штраф растёт и от неудачных попыток, а лечить можно себя или соседа.))
        | {{shield-of-faith}} | ((R shield-of-faith: Радиус, поддержание и шаг те же, что у манёвра {{sermon}}; оба действуют и на самого применившего.))
        | {{furious-faith}} | ((R furious-faith: Применение тратится при любом исходе проверки.))
        | {{suppressive-fire}} | Уходят ((R suppression-rounds: 3 патрона)). ((R suppression-hit: По случайному врагу в секторе делается одна проверка с −3, попадания считаются как у очереди.))
        | {{trench-warfare}} | ((R trench-standing: Стоящего вал не закрывает совсем.))
        | {{deaths-favorite}} | ((R deaths-favorite: Прибавка +1 идёт к самому Бою, а значит, и к урону в рукопашной.))
        | {{lead-by-example}} | ((R lead-by-example: Бонус получают союзники, которые сейчас в радиусе, до начала вашего следующего хода.))
        | {{ram}} | ((R ram-damage: Выносливость этот урон не уменьшает.)) ((R ram-recoil: Половина, которую получает машина, округляется вверх и берётся только при попадании.))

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
        shots, or two grenades. ((R loaded-guns: A gun comes loaded with 15, natural weapons fill no slot, and grenades
        fill only the slot of their pair.))

        Before each new room you may **refit**: swap any powers, weapons and ammunition.

        {{junk-traits: Trait | Rule}}

        Whoever is burning takes a wound as each of their turns starts, ((R burning: and then checks Endurance again to
        put the fire out)).

        {{weapons: Weapon | Kind | Damage | Traits}}
      ru: |
        **Ячеек** снаряжения у вас столько, какова Выносливость, а у пони вдвое больше. Одну ячейку занимает оружие, 15
        запасных патронов или две гранаты. ((R loaded-guns: Стрелковое оружие выдаётся с 15 патронами, природное ячеек
        не занимает, а гранатам хватает одной на пару.))

        Перед каждой новой комнатой можно **сменить снаряжение**: любые психосилы, оружие и боеприпасы.

        {{junk-traits: Свойство | Правило}}

        Горящий получает рану в начале каждого своего хода, ((R burning: а затем снова проверяет Выносливость, чтобы
        сбить пламя)).

        {{weapons: Оружие | Вид | Урон | Свойства}}
  - id: g1eee89oMdoPwGub
    name: { en: "Powers and fear", ru: "Психосилы и страх" }
    text:
      en: |
        Casting is a half action, and here **high dice are good**. Roll a d10 for each point of psy rating and add
        Pathos or Cuteness. Reach the power's threshold, or the action is lost. ((R cast-modifiers: Whatever modifies
        that stat's checks modifies the cast, but a 1 or a 10 decides nothing by itself.))

        A **9** on any die also stirs up a phenomenon, which never cancels the power. ((R own-tables: The GM is
        whispered a draw from {{phenomena}}.))

        A target who may resist makes a Pathos or Cuteness check. Halves round up.

        {{powers: Power | Threshold | Only for}}

        - {{healer}} is risky to repeat only ((R healer: for the same caster on the same target)).
        - {{spectral-hand}} puts Pathos or Cuteness in place of Combat ((R spectral-hand: for both the check and the
          damage)).
        - {{jam}} does damage to a vehicle ((R jam: that its Endurance doesn't reduce)).

        ## Fear

        ((R fear-timing: An enemy who starts a turn within reach)) of something fearsome checks Pathos or Cuteness, at
        −1 for each point of its rating above 1. ((R fear-timing: It is tested once for each use of the power or
        ability.)) ((R own-tables: Whoever fails draws from {{fear}}, and mostly runs or loses the turn.))
      ru: |
        Психосила требует частичного действия, и здесь **чем больше выпало, тем лучше**. Бросьте по d10 за каждую
        единицу пси-рейтинга и прибавьте Пафос или Няшность. Не набрали порог — действие пропало. ((R cast-modifiers:
        Модификаторы к проверкам этой характеристики действуют и тут, а вот единица и десятка сами ничего не решают.))

        **Девятка** на любом кубике вдобавок вызывает феномен, который силу не отменяет. ((R own-tables: Мастеру
        приходит шёпотом результат из таблицы {{phenomena}}.))

        Цель, которая может сопротивляться, проверяет Пафос или Няшность. Половины округляются вверх.

        {{powers: Психосила | Порог | Только для стороны}}

        - {{healer}}: повтор опасен, только ((R healer: если тот же псайкер лечит ту же цель)).
        - {{spectral-hand}}: Пафос или Няшность заменяет Бой ((R spectral-hand: и в проверке, и в уроне)).
        - {{jam}}: урон машине ((R jam: не уменьшается её Выносливостью)).

        ## Страх

        ((R fear-timing: Враг, начавший ход в пределах действия страха,)) проверяет Пафос или Няшность, с −1 за каждую
        единицу рейтинга страха сверх первой. ((R fear-timing: На одно применение силы или манёвра приходится одна
        проверка.)) ((R own-tables: Проваливший бросает по таблице {{fear}} и чаще всего бежит или теряет ход.))

id: SSkW8Mp6j16xedJy
identifier: how-to-play
name: { en: "How to play", ru: "Как играть" }
pages:
  - id: ql2Vew4G6e7JJBvH
    name: { en: "Three clicks", ru: "Три щелчка" }
    text:
      en: |
        The system does the arithmetic and says where each number came from. The rules themselves are in {{junk-rules}}
        and {{horizon-rules}}.

        1. **Click** a weapon, a power or an action on the bar above the hotbar.
        2. **Aim** on the map: each enemy shows your chance, and a click rolls. With no map, or from a sheet, a dialog
          asks for the target and lists every modifier.
        3. **Apply.** Your own actions and ammunition were spent with the roll. What you do to others waits for this
          button.

        **Undo** takes back one card, costs included, even after others have been played.

        ## When the rules say no

        A forbidden choice is folded away, with the reason. The rules only advise: the GM can tick **Allow it anyway**,
        and a world setting gives players the same right. The card then says which rule was set aside.

        ## When a card asks

        A defense, a prayer or a roll to resist appears on the card as a button for whoever must choose. The GM can
        answer for anyone. Point at a dotted word on a card or a sheet to read its rule.

        ## Turns

        Use the combat tracker. The sheet and the tracker show the actions that you have left, and dragging your token
        in your turn spends moves. Burning, saves and durations are handled as turns pass. Outside a combat, actions are
        not counted and rounds don't pass, but range, ammunition and effects all hold.
      ru: |
        Считает система, и она же объясняет, откуда взялось каждое число. Сами правила собраны в журналах {{junk-rules}}
        и {{horizon-rules}}.

        1. **Щёлкните** по оружию, психосиле или действию на панели над макросами.
        2. **Прицельтесь** на карте: над каждым врагом виден шанс, а щелчок делает бросок. Без карты или с листа цель
          спросит диалог; в нём же перечислены все модификаторы.
        3. **«Применить».** Ваши действия и патроны списаны уже при броске. Всё, что вы делаете с другими, ждёт этой
          кнопки.

        **«Отменить»** откатывает одну карточку вместе с затратами, даже если после неё сыграны другие.

        ## Если правила против

        Запрещённый вариант свёрнут, рядом указана причина. Правила лишь советуют: мастер может отметить **«Всё
        равно разрешить»**, а настройка мира даёт то же право игрокам. На карточке останется запись о нарушенном
        правиле.

        ## Если карточка спрашивает

        Защита, молитва или проверка на сопротивление появляются на карточке кнопкой у того, кому решать. Мастер может
        ответить за любого. Наведите курсор на слово с пунктиром на карточке или листе, чтобы прочесть правило.

        ## Ходы

        Ведите бой в трекере. Оставшиеся действия видны в нём и на листе, а перетаскивание токена в свой ход тратит
        перемещения. Горение, спасброски и длительности отсчитываются сами. Вне боя действия не считаются и раунды не
        идут, но дальность, патроны и эффекты учитываются по-прежнему.
  - id: k3pCLLCi1Ht9HtCD
    name: { en: "Conditions", ru: "Состояния" }
    text:
      en: |
        Nine conditions work in both rulesets. Add one from the token's menu, from the Effects tab, or by selecting a
        token and clicking its name here. They are written in another game's terms, so ((R condition-terms: how those
        terms carry over)), here and in the table of words below, is ours.

        {{conditions: Condition | Effect}}

        ## Edges and banes

        ((R edges: An edge is +1 to a Junk check or cast, or one more die in Horizon.)) A bane is the opposite. Count
        each kind up to two, then cancel one against the other. A double bane counts as two, and the same condition from
        several sources counts once.

        | ((R condition-terms: Word)) | In Junk | In Horizon
        | Ability | An attack, a cast, or the check of a maneuver or an ability | An attack, a defense, or a roll aimed at someone
        | Bodily roll | A Combat or Endurance check | A strength or agility skill
        | Major action | An attack, a cast, or any full action | An action of 2 or 3 AP
        | Bleeding costs | d6 wounds, plus the character's level | 1 health
        | Might | Endurance − 2 | Strength − 2

        Nothing reduces bleeding. The size of an edge and the cost of bleeding are world settings.

        ## Grabs

        You hold one victim at a time: no larger than you, or, with a Might of 2 or more, of a size up to your Might.
        Dragging someone halves your speed unless you are the larger. The grab ends on an escape, on a teleport, or when
        you are no longer adjacent. Only the GM can teleport a creature or move it by force, and a victim who walks off
        stays grabbed.

        ## How long

        A condition lasts until it is removed, to the end of the victim's next turn, for a number of rounds, to the end
        of the battle, or until a save: 6 or more on a d10, rolled as each of the victim's turns ends.

        ## Other marks on a token

        {{states: State | Meaning}}

        ## Notice

        {{=Notice}}
      ru: |
        Девять состояний действуют в обеих играх. Наложить состояние можно из меню токена, со вкладки «Эффекты» или
        прямо отсюда: выделите токен и щёлкните по названию. Они описаны в терминах другой игры, поэтому ((R
        condition-terms: перенос этих терминов)), здесь и в таблице понятий ниже, сделан нами.

        {{conditions: Состояние | Действие}}

        ## Преимущества и помехи

        ((R edges: Преимущество даёт +1 к проверке или психосиле в Junk и лишний кубик в Horizon.)) Помеха столько же
        отнимает. Тех и других засчитывается не больше двух, после чего они гасят друг друга. Двойная помеха идёт за
        две, а одно состояние от нескольких источников — за одно.

        | ((R condition-terms: Понятие)) | В Junk | В Horizon
        | Манёвр, действие против кого-то | Атака, психосила или проверка манёвра | Атака, защита или проверка, у которой есть цель
        | Телесная проверка | Бой или Выносливость | Навык телосложения или ловкости
        | Крупное действие | Атака, психосила или любое полное действие | Действие за 2 или 3 ОД
        | Цена кровотечения | d6 ран плюс уровень персонажа | 1 пункт здоровья
        | Мощь | Выносливость − 2 | Телосложение − 2

        Урон от кровотечения ничем не уменьшается. Его величину и величину преимущества задают настройки мира.

        ## Захваты

        Держать можно только одного: не крупнее себя, а при Мощи от 2 — размером до своей Мощи. С жертвой вы движетесь
        вдвое медленнее, если сами не крупнее её. Захват кончается, когда жертва вырвалась, телепортировалась или
        оказалась не рядом с вами. Телепортирует и перемещает силой только мастер, а жертва, которая просто ушла,
        остаётся в захвате.

        ## Длительность

        Состояние держится, пока его не снимут, до конца ближайшего хода жертвы, несколько раундов, до конца боя или до
        спасброска: 6 и больше на d10 в конце каждого хода жертвы.

        ## Прочие отметки на токене

        {{states: Отметка | Что значит}}

        ## Уведомление о лицензии

        {{=Notice}}
  - id: SQ2xQzcAT1hJlQCe
    name: { en: "Hotbar and links", ru: "Панель макросов и ссылки" }
    text:
      en: |
        ## The hotbar

        Drag a stat, skill, weapon, power or action from your sheet to the hotbar. The slot then does what that button
        does, however you rename things. If the character has several tokens, select the one that acts.

        ## Links in your own texts

        Write these in a journal, a description or the chat, in double square brackets. A link acts on the selected
        tokens, or on your own character.

        | Write | To get
        | `/check endurance -1` | [[/check endurance -1]]
        | `/check observation` | [[/check observation]]
        | `/damage 1d10+2` | [[/damage 1d10+2]]
        | `/heal 3` | [[/heal 3]]
        | `/stress 1` | [[/stress 1]]
        | `/condition prone` | [[/condition prone]]
        | `/condition slowed 2` | [[/condition slowed 2]]
        | `/condition dazed save-ends` | [[/condition dazed save-ends]]

        Armor, cover and Endurance don't reduce a link's damage. Put `{your words}` straight after a link to rename it.
        A link with a mistake is drawn with a dashed border, and its tooltip lists the words that would do.
      ru: |
        ## Панель макросов

        Перетащите с листа на панель характеристику, навык, оружие, психосилу или действие. Ячейка будет делать то же,
        что эта кнопка, как бы вы ни переименовывали персонажа и вещи. Если у персонажа несколько токенов, выделите тот,
        который действует.

        ## Ссылки в ваших текстах

        Их можно писать в журнале, описании или чате, в двойных квадратных скобках. Ссылка действует на выделенные
        токены, а если их нет, то на вашего персонажа.

        | Напишите | Получится
        | `/check endurance -1` | [[/check endurance -1]]
        | `/check observation` | [[/check observation]]
        | `/damage 1d10+2` | [[/damage 1d10+2]]
        | `/heal 3` | [[/heal 3]]
        | `/stress 1` | [[/stress 1]]
        | `/condition prone` | [[/condition prone]]
        | `/condition slowed 2` | [[/condition slowed 2]]
        | `/condition dazed save-ends` | [[/condition dazed save-ends]]

        Урон по ссылке не уменьшают ни броня, ни укрытие, ни Выносливость. Чтобы подписать ссылку по-своему, поставьте
        сразу за ней `{свои слова}`. Ссылка с ошибкой обведена пунктиром, а в её подсказке перечислены подходящие слова.
  - id: Pb5tYm9KqE3wLd7R
    name: { en: "Play by post", ru: "Игра по переписке" }
    text:
      en: |
        The GM and the players needn't be online together. The GM sets **Turn order** to **By sides** in the settings.

        1. Act at any time in your side's turn, and press **End turn**. The tracker shows who is still to post, and the
          GM can **Close the side's turn** without them.
        2. With no GM online, **Apply** is queued. It is made when one comes.
        3. Leave **Standing answers** on your sheet, and no card will wait for you to resist, defend or protect.
        4. When you come back, **Since you were here** shows what has happened and what waits for you.

        The feather, **Copy as a post**, turns a card, a round or a sheet into text for a forum, with only what every player may see.
        After the fight, the GM can press **Recap in the journal**.
      ru: |
        Мастеру и игрокам не обязательно быть в сети одновременно. В настройке **«Порядок ходов»** мастер выбирает
        **«По сторонам»**.

        1. Действуйте в любой момент хода своей стороны и нажмите **«Закончить ход»**. Трекер показывает, кого ещё ждут,
          а мастер может **«Закрыть ход стороны»** и без них.
        2. Если мастера нет в сети, **«Применить»** встанет в очередь и сработает, когда он придёт.
        3. Оставьте на листе **«Ответы заранее»**, и карточки не будут ждать, пока вы решите сопротивляться, защищаться
          или заслонить друга.
        4. Когда вы вернётесь, окно **«Пока вас не было»** покажет, что произошло и что вас ждёт.

        Перо, **«Скопировать как пост»**, превращает карточку, раунд или лист в текст для форума; в нём только то, что
        видно всем игрокам. После боя мастер может нажать **«Итоги боя в журнал»**.

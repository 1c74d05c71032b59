id: Gm7qLw2ZtR5vNc8X
identifier: for-the-gm
name: { en: "For the GM", ru: "Как вести" }
pages:
  - id: Fh3sKp9WdY6bQe1T
    name: { en: "A fight", ru: "Бой" }
    text:
      en: |
        You act as the players do (see {{how-to-play}}), and may press any button in anyone's place.

        1. Give each player a character: right-click it in the Actors sidebar and set its ownership, or press **Build a
          character** there.
        2. **Place enemies**, in the same sidebar, puts ready opponents on the map, several at once. Cover is under
          **Browse everything**, in the Compendium sidebar.
        3. **Forecast**, on the combat tracker, shows each side's chances, and what more or fewer enemies would change.
        4. Add everyone to a combat and start it. **Group** gives several NPCs one turn.
        5. In an enemy's turn, press **Play this turn** and then **Accept**, or play it yourself.
        6. End the combat. Its effects end, and a card lists the loot.

        | To | Do this
        | Take back a mistake | **Undo** on its card, even after later ones
        | Allow what the rules forbid | Tick **Allow it anyway** in the dialog
        | Deal damage, heal, or add a condition | Use the sheet's Effects tab, or type in the token's bar
        | Answer for an absent player | Press that player's button on the card
        | Lay an ambush | Hide the token: players' cards then say "Someone"
      ru: |
        Вы действуете так же, как игроки (см. {{how-to-play}}), и любую кнопку можете нажать за кого угодно.

        1. Выдайте каждому игроку персонажа: щёлкните по нему на боковой панели правой кнопкой и настройте права или
          нажмите там же **«Собрать персонажа»**.
        2. Соседняя кнопка **«Выставить врагов»** ставит на карту готовых противников, сразу по нескольку. За укрытиями
          нажмите **«Открыть каталог»** на вкладке библиотек.
        3. **«Прогноз боя»** в трекере покажет шансы сторон и то, как они изменятся, если врагов станет больше или меньше.
        4. Добавьте всех в бой и начните его. Кнопка **«В группу»** даёт нескольким НИП общий ход.
        5. В ход врага нажмите **«Сыграть ход»** и **«Принять»** или сходите за него вручную.
        6. Завершите бой. Его эффекты снимутся, а в чате появится добыча.

        | Задача | Что сделать
        | Исправить ошибку | Нажать **«Отменить»** на её карточке, даже если были и другие
        | Разрешить запрещённое | Отметить в диалоге **«Всё равно разрешить»**
        | Нанести урон, вылечить, наложить состояние | Открыть вкладку «Эффекты» или изменить полосу токена
        | Ответить за игрока, которого нет | Нажать его кнопку на карточке
        | Устроить засаду | Скрыть токен: на карточках игроки прочтут «Кто-то»
  - id: Bz4nVx8JcM2uHa6S
    name: { en: "Between fights", ru: "Между боями" }
    text:
      en: |
        **Party**, in the Actors sidebar, shows the players' characters, with **Request a roll**, **Rest** and **Pass
        time**. In Junk, **Next room** lets everyone refit. In Horizon it has **Award experience**.

        ## In Horizon

        - The Darkness panel counts prayers and mystic powers by itself. Unfold it to spend the points or move the clock.
        - For a shop, create a **Merchant**, drag wares onto its sheet, and press **Open it to players**.
        - Drag characters onto a ship's posts. Its **Voyage** tab has journeys, money and cargo.

        ## Your own content

        Create an NPC or an item in the sidebar, or import one from a compendium, and edit it on its sheet. An item's
        steps say what it does. Players find it once you press **Show to players**.

        ## If something doesn't work

        Press **Check this Foundry** in the game's settings. It tries the system with your modules, and writes a report.
      ru: |
        Кнопка **«Отряд»** на вкладке персонажей показывает героев игроков. Там можно **«Запросить бросок»**, устроить
        **«Отдых»** и **«Промотать время»**. В Junk **«Следующая комната»** даёт всем сменить снаряжение, а в Horizon
        можно **«Выдать опыт»**.

        ## В Horizon

        - Панель тьмы сама считает молитвы и практики. Разверните её, чтобы потратить пункты или перевести часы.
        - Для лавки создайте персонажа типа **«Торговец»**, перетащите на его лист товары и нажмите **«Открыть игрокам»**.
        - Перетащите персонажей на посты корабля. Перелёты, деньги и груз — на его вкладке **«В пути»**.

        ## Свои враги и вещи

        Создайте НИП или предмет на боковой панели либо импортируйте из библиотеки и правьте на листе. Действие предмета
        задают его шаги. Игроки найдут его, когда вы нажмёте **«Открыть игрокам»**.

        ## Если что-то не работает

        Нажмите **«Проверить систему»** в настройках игры. Самопроверка испытает систему с вашими модулями и составит отчёт.
